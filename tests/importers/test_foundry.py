import json

import pytest

MODES = {"passive": (15, 0), "scan": (30, 4), "search": ("45", "8"), "focus": (2, 10)}
HERON = {
    "game": "d6",
    "name": "Heron",
    "passive": "15/0D",
    "scan": "30/1D+1",
    "search": "45/2D+2",
    "focus": "2/3D+1",
    "scale": "starfighter",
    "space": 6,
}


def build_starship(name="Heron", scale=18, **modes):
    types = {mode: {"range": r, "score": s} for mode, (r, s) in (MODES | modes).items()}
    system = {"sensors": {"types": types}, "scale": {"score": scale}, "move": {"value": 6}}
    return {"name": name, "type": "starship", "system": system}


def build_hardware(name, rating, system="sensor"):
    return {"name": name, "system": {"hardware": {"system": system, "rating": rating}}}


def build_spacecraft(*items, **changes):
    craft = {"tl": 13, "dtons": 300, "mdrive": 4, "hullOptions": "light basicStealth"} | changes
    actor = {"name": "Egret", "type": "spacecraft", "system": {"spacecraft": craft}}
    return json.dumps(actor | {"items": items})


def format_pack(*actors):
    return "".join(f"{json.dumps(actor)}\n" for actor in actors)


@pytest.mark.parametrize("key", ["system", "data"])
def test_opend6_starship_is_parsed(import_text, key):
    assert import_text(json.dumps(build_starship(), indent=2).replace("system", key)).ship == HERON


def test_embedded_pilot_ship_is_ignored(import_text):
    actor = build_starship()
    actor["system"]["embedded_pilot"] = {"actor": build_starship("Other", scan=(99, 9))}
    assert import_text(format_pack(actor)).ship == HERON


def test_zero_range_and_score_mean_missing_mode(import_text):
    assert "focus" not in import_text(format_pack(build_starship(focus=(0, 0)))).ship
    assert (
        "has no sensors"
        in import_text(format_pack(build_starship(**dict.fromkeys(MODES, (0, 0))))).rejection
    )


@pytest.mark.parametrize(
    "scan",
    [
        (0, 3),
        (30, -1),
        (30, 1.5),
        (30, True),
        (float("nan"), 3),
        ([30], 3),
        (None, 3),
        (10**400, 3),
    ],
)
def test_invalid_mode_is_rejected(import_text, scan):
    assert "stdin:1: Heron: scan" in import_text(format_pack(build_starship(scan=scan))).rejection


def test_scales_are_parsed(import_text):
    result = import_text(
        format_pack(build_starship("A", 36), build_starship("B", 72), build_starship("C", 6))
    )
    assert [ship["scale"] for ship in result.ships] == ["capital", "death-star"]
    assert "stdin:3: C: scale: found a score of 6" in result.errors


def test_corrupted_pack_line_does_not_affect_other_lines(import_text):
    result = import_text(
        format_pack(build_starship("A")) + '{"name": "B", \n' + format_pack(build_starship("C"))
    )
    assert (result.exit_code, result.names) == (1, ["A", "C"])
    assert "stdin:2: is not JSON" in result.errors


def test_pack_applies_revisions_and_deletions(import_text):
    first, deleted = build_starship() | {"_id": "a"}, build_starship("Gone") | {"_id": "b"}
    revised = build_starship(scale=36) | {"_id": "a"}
    result = import_text(format_pack(first, deleted, revised, {"_id": "b", "$$deleted": True}))
    assert result.ship == HERON | {"scale": "capital"}


def test_list_diagnostics_have_actor_line_numbers(import_text):
    actors = [build_starship(), {"name": "Pilot", "type": "npc"}, 7]
    result = import_text("[\n" + ",\n".join(map(json.dumps, actors)) + "\n]\n")
    assert result.ships == [HERON]
    assert "stdin:3: Pilot: is skipped" in result.notes
    assert "stdin:4: is not a Foundry actor" in result.errors


def test_truncated_list_is_reported(import_text):
    result = import_text(json.dumps([build_starship()]).removesuffix("]"))
    assert (result.exit_code, result.ships) == (1, [HERON])


def test_mgt2e_spacecraft_is_parsed(import_text):
    result = import_text(
        build_spacecraft(
            build_hardware("Countermeasures", 4), build_hardware("Improved Sensors", "1")
        )
    )
    assert result.ship == {
        "game": "mongoose",
        "name": "Egret",
        "tl": 13,
        "sensors": "improved",
        "countermeasures": "suite",
        "stealth": "basic",
        "thrust": 4,
        "tons": 300,
    }


def test_unset_thrust_is_read_from_drive_item(import_text):
    text = build_spacecraft(
        build_hardware("Eyes", -2), build_hardware("Drive", 2, "m-drive"), mdrive=0
    )
    assert import_text(text).ship["thrust"] == 2


@pytest.mark.parametrize(
    ("actor", "field"),
    [
        (build_spacecraft(), "sensors"),
        (build_spacecraft(build_hardware("Eyes", 3)), "sensors"),
        (build_spacecraft(build_hardware("Eyes", 0), build_hardware("Ears", 2)), "sensors"),
        (build_spacecraft(build_hardware("Eyes", 0), tl=None), "tl"),
        (build_spacecraft(build_hardware("Eyes", 0), mdrive={}), "thrust"),
        (
            build_spacecraft(build_hardware("Eyes", 0), hullOptions="basicStealth advancedStealth"),
            "stealth",
        ),
        (build_spacecraft(build_hardware("Eyes", 0), hullOptions=7), "stealth"),
    ],
)
def test_invalid_spacecraft_is_rejected(import_text, actor, field):
    assert f"Egret: {field}: " in import_text(actor).rejection


def test_mgt2e_options_and_reaction_drive_are_parsed(import_text):
    items = [
        build_hardware("Military Grade", 0),
        build_hardware("Enhanced Signal Processing", 4),
        build_hardware("Military Countermeasures Suite", 6, "general"),
        build_hardware("Life Scanner", 1),
    ]
    result = import_text(build_spacecraft(*items, rdrive=3))
    fields = ("sensors", "signal_processing", "countermeasures", "thrust")
    assert [result.ship[field] for field in fields] == ["military", "enhanced", "military", 7]
    assert '"Life Scanner" is left out' in result.notes


@pytest.mark.parametrize(
    ("name", "rating"), [("Extended Array", 2), ("Countermeasures", 0), ("Civilian Grade", 1)]
)
def test_mgt2e_rating_that_is_no_grade_is_rejected(import_text, name, rating):
    text = build_spacecraft(build_hardware(name, rating))
    assert "Egret: sensors: " in import_text(text).rejection


@pytest.mark.parametrize("scale", [3, {"score": 3}, {"score": "10"}])
def test_opend6_plain_scale_is_assumed_to_be_starfighter(import_text, scale):
    actor = build_starship()
    actor["system"]["scale"] = scale
    result = import_text(format_pack(actor))
    assert result.ship["scale"] == "starfighter"
    assert "so starfighter is assumed" in result.notes


@pytest.mark.parametrize(
    ("name", "rating", "expected", "has_warning"),
    [
        ("Civilian Grade", 0, "civilian", True),
        ("Military Grade", -4, "military", True),
        ("Advanced sensor suite (TL15)", -4, "advanced", True),
        ("Basic", -4, "basic", False),
        ("Military Grade", 0, "military", False),
    ],
)
def test_mgt2e_name_overrides_default_rating(import_text, name, rating, expected, has_warning):
    result = import_text(build_spacecraft(build_hardware(name, rating)))
    assert result.ship["sensors"] == expected
    assert ("so the name is used" in result.notes) == has_warning


def build_twodsix_ship(*components, thrust=2):
    stats = {"mass": {"max": 300}, "drives": {"mDrive": {"rating": thrust}}}
    items = [
        {"name": name, "system": {"subtype": subtype, "rating": rating}}
        for name, subtype, rating in components
    ]
    system = {"techLevel": 11, "shipStats": stats}
    return json.dumps({"name": "Rail", "type": "ship", "system": system, "items": items})


def test_twodsix_ship_with_book_2_computer_is_classic_by_default(import_text):
    text = build_twodsix_ship(("Avionics", "electronics", "Model/3, DM+1"))
    common = {"name": "Rail", "tons": 300, "thrust": 2}
    assert import_text(text).ship == common | {
        "game": "classic",
        "computer": 3,
        "sensors": "military",
    }
    mongoose = import_text(text, "--game", "mongoose").ship
    assert mongoose == common | {"game": "mongoose", "tl": 11, "sensors": "improved"}


def test_twodsix_components_are_parsed(import_text):
    text = build_twodsix_ship(
        ("Civilian Grade", "sensor", ""),
        ("Improved Signal Processing", "sensor", "DM+2"),
        ("Countermeasures Suite", "cargo", ""),
        ("Stealth (basic)", "hull", ""),
        ("m-drive", "drive", "3-G"),
        ("Reaction Drive", "drive", "2"),
        thrust=0,
    )
    ship = import_text(text).ship
    fields = ("sensors", "signal_processing", "countermeasures", "stealth", "thrust")
    assert [ship.get(field) for field in fields] == ["civilian", "improved", None, "basic", 5]


@pytest.mark.parametrize(("name", "rating"), [("Advanced", ""), ("Eyes", "2"), ("Eyes", "DM+3")])
def test_twodsix_ambiguous_sensors_are_rejected(import_text, name, rating):
    assert "Rail: sensors: " in import_text(build_twodsix_ship((name, "sensor", rating))).rejection


def add_twodsix_components(subtype, components):
    actor = json.loads(build_twodsix_ship(("Eyes", "sensor", "DM+1")))
    actor["items"] += [
        {"name": name, "system": {"subtype": subtype, **values}} for name, values in components
    ]
    return json.dumps(actor)


@pytest.mark.parametrize(
    ("drives", "expected"),
    [
        ([("Thruster Plates", {"driveType": "mdrive", "rating": "4"})], 4),
        ([("M-Drive", {"rating": "5G"}), ("Backup M-Drive", {"rating": 1})], 5),
        ([("M-Drive", {"rating": 5, "status": "destroyed"}), ("MDrive B", {"rating": 1})], 1),
        ([("M-Drive", {"rating": 5, "status": "damaged"})], 5),
        ([("M-Drive", {"rating": 5, "status": "off"})], 0),
        ([("Jump Drive", {"driveType": "jdrive", "rating": 6})], 2),
    ],
)
def test_twodsix_thrust_is_highest_working_drive(import_text, drives, expected):
    assert import_text(add_twodsix_components("drive", drives)).ship["thrust"] == expected


def test_twodsix_tons_come_from_base_hull(import_text):
    hulls = [("Hull", {"isBaseHull": True, "weight": 250, "quantity": 2}), ("Fins", {"weight": 9})]
    assert import_text(add_twodsix_components("hull", hulls)).ship["tons"] == 500


def test_ship_of_unknown_system_is_reported(import_text):
    result = import_text(format_pack(build_starship(), {"name": "Rail", "type": "ship"}))
    assert (result.exit_code, result.names) == (1, ["Heron"])
    assert 'stdin:2: Rail: is an actor of type "ship"' in result.errors


@pytest.mark.parametrize("name", ["", "000005.ldb"])
def test_leveldb_pack_gets_export_advice(import_text, tmp_path, name):
    (tmp_path / "000005.ldb").write_bytes(bytes(range(256)))
    errors = import_text("", str(tmp_path / name)).rejection
    assert "is a LevelDB pack" in errors
    assert "export each actor" in errors


def test_number_that_a_catalog_cannot_hold_is_omitted(import_text):
    text = build_spacecraft(build_hardware("Eyes", 0), dtons=3.5e-282)
    assert "tons" not in import_text(text).ship
