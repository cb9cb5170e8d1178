"""A scene in the terminal: the throws of each of our ships, and then the readouts."""

from collections.abc import Iterator, Sequence

import click

from generator.cli.terminal import print_table
from generator.formula.formatting import format_percent
from generator.model.ruleset import RuleModel
from generator.model.scene import TRY_COUNTS, DetectionAttempt, Participant, Scene
from generator.presentation.readout_text import build_target_readout, describe_readout_rules
from generator.presentation.scene_text import (
    describe_conditions,
    describe_participant,
    describe_position,
    format_participant,
    join_details,
    summarize_attempt,
)


def print_scene(scene: Scene[RuleModel]) -> None:
    if scene.gm_notes:
        click.echo(f"GM notes: {scene.gm_notes}\n")
    tries = f"Any, in {'/'.join(map(str, TRY_COUNTS))} tries"
    header = ["Ship", "", scene.ruleset.encounter.main_outcome.label, tries, "Also"]
    conditions = describe_conditions(scene)
    descriptions = {item: describe_participant(scene, item) for item in scene.participants}
    attempts_by_target: dict[Participant, list[DetectionAttempt]] = {
        target: [] for target in scene.list_side("theirs")
    }
    for our_ship in scene.list_side("ours"):
        rows: list[list[str] | None] = []
        for target, our_attempts in attempts_by_target.items():
            our_attempts.append(ours := scene.create_attempt(our_ship, target))
            theirs = scene.create_attempt(target, our_ship)
            details = filter(None, (describe_position(scene, ours), descriptions[target]))
            rows += [
                [format_participant(scene, target), "We find it", *_format_attempt(ours)],
                ["\n".join(details), "It finds us", *_format_attempt(theirs)],
                None,
            ]
        name = f"{scene.name}: {format_participant(scene, our_ship)}"
        print_table(join_details((name, descriptions[our_ship], conditions)), header, rows[:-1])
    if scene.ruleset.readout.levels:
        _print_readouts(scene, list(attempts_by_target.values()))


def _format_attempt(attempt: DetectionAttempt) -> Iterator[str]:
    summary = summarize_attempt(attempt)
    yield summary.no_throw_reason or f"{summary.throw}  {format_percent(summary.chance)}"
    yield " / ".join(map(format_percent, summary.repeated_chances))
    cells = [*summary.other_outcomes, *summary.closing_ranges, *summary.alternatives]
    lines = [f"{label}: {cell.throw} {format_percent(cell.chance)}" for label, cell in cells]
    yield "\n".join(" ".join(line.split()) for line in (summary.note, *lines) if line)


def _print_readouts(
    scene: Scene[RuleModel], attempts_by_target: Sequence[Sequence[DetectionAttempt]]
) -> None:
    rows: list[list[str] | None] = []
    for attempts in attempts_by_target:
        readout = build_target_readout(scene, attempts)
        ship = "\n".join(filter(None, (readout.name, readout.description)))
        for index, (label, lines, note) in enumerate(readout.rows):
            text = "\n".join([*lines, f"({note})"] if note else lines)
            rows.append(["" if index else ship, label, text])
        rows.append(None)
    print_table("What the players are shown", ["Ship", "Result", "Read out"], rows[:-1])
    click.echo(describe_readout_rules(scene))
