"""Seeded random commands for an `Engine`. None of them reveals a name or accepts an offer."""

from contextlib import suppress

from tests.support.engine import RefusalError


def play_randomly(engine, rng, change_count):
    """Make `change_count` attempts at any kind of change. Some are refused or change nothing."""
    for _ in range(change_count):
        ships = [ship for ship in engine.get_encounter()["participants"] if not ship["isRemoved"]]
        ship, side = rng.choice(ships), rng.choice(("ours", "theirs"))
        with suppress(RefusalError):
            match rng.randrange(8):
                case 0:
                    engine.change("advanceRound")
                case 1:
                    engine.change("rollForSide", side)
                case 2:
                    engine.change("shareContacts", side)
                case 3 | 4:
                    _act_randomly(engine, rng, ships[0])
                case 5:
                    _act_randomly(engine, rng, ship)
                case _ if ship is not ships[0]:
                    change_ship_randomly(engine, rng, ship["id"])
                case _:
                    _set_random_state(engine, rng, ship["id"])


def change_ship_randomly(engine, rng, ship_id):
    """Edit, move, copy or remove one ship, or have it act. No other ship does anything."""
    ship = engine.get_encounter()["participants"][ship_id]
    commands = [
        ("copyShip",),
        ("splitShip",),
        ("restoreShip",) if ship["isRemoved"] else ("removeShip",),
        ("setCount", rng.randint(1, 5)),
        ("setArrival", rng.choice(("", "", "later", 3))),
        ("setEngaging", True),
        ("renameShip", f"Secret {rng.randrange(1000)}?" if ship["side"] == "theirs" else "Ally"),
        ("setShipValues", "fieldOverrides", {"appears_as": "Freighter", "clues": "One.\nTwo."}),
        ("setClueRevealed", 0, rng.random() < 0.7),
    ]
    if engine.select("usesDistances"):
        position = {"distance": rng.choice((0, 1.125, 9, 20_000)), "bearing": rng.randrange(360)}
        commands += [
            ("moveShip", position),
            ("stepShip", rng.random() < 0.5),
            ("setMovement", rng.choice((-1000, 2.5))),
            ("setPairDistance", 0, rng.choice((None, 7))),
        ]
    name, *values = rng.choice(commands)
    with suppress(RefusalError):
        match rng.randrange(4):
            case 0:
                _set_random_state(engine, rng, ship_id)
            case 1:
                _act_randomly(engine, rng, ship)
            case _:
                engine.change(name, ship_id, *values)


def _set_random_state(engine, rng, ship_id):
    fields = [field for field in engine.ruleset["schemas"]["state"] if "options" in field["type"]]
    field = rng.choice(fields)
    value = rng.choice([None, *(value for _, value in field["type"]["options"])])
    engine.change("setShipValues", ship_id, "state", {field["name"]: value})


def _act_randomly(engine, rng, ship):
    """Have `ship` use an action on an opponent, or set one of its statuses by hand."""
    if opponents := engine.select("listOpponents", ship):
        ids = ship["id"], rng.choice(opponents)["id"]
        inspection = engine.select("inspectDirection", *ids)
        if rng.random() < 0.5:
            engine.change("performAction", rng.choice(inspection["actions"])["attempt"])
        else:
            status = rng.choice(inspection["statusFields"])
            value = not status["value"] if isinstance(status["value"], bool) else rng.choice((0, 5))
            engine.change("setStatus", *ids, status["field"]["name"], value)
