"""Plays a log of commands: one JSON object to a line, or one JSON array of them."""

from collections import Counter
from collections.abc import Iterator
from json import JSONDecodeError
from pathlib import Path
from typing import Any

from vambrace.components.commands.gm import AddCombatant
from vambrace.components.creature import COMBATANT
from vambrace.ecs.errors import BadInput, Errors, Rejected
from vambrace.encounters.edits.newcomers import possible_ids
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.command_input import parse_command
from vambrace.encounters.play.dice_labels import require_declared
from vambrace.encounters.views.visibility import GM
from vambrace.formats.files import parse_json, parsing, read_text
from vambrace.formats.measures import counted
from vambrace.systems.lookup import choose


def play_log(fight: Encounter, path: Path) -> None:
    """Send each command as the GM. Each that is bad is named by its place.

    Play stops at the first. The rest are checked for all that does not depend on the play.
    """
    errors, steps = Errors(), len(fight.steps)
    newcomers: list[str] = []
    for place, command in _entries(path, errors):
        try:
            if errors.count:
                _check_without_playing(command, fight, newcomers)
            else:
                fight.submit(command, by=GM)
        except Rejected as rejection:
            for cause in _explained(rejection, fight).split("\n"):
                errors.add(BadInput(cause, place, str(path)))
        if errors.count:
            newcomers += _newcomer(command, fight)
    errors.raise_any()
    if len(fight.steps) == steps:
        raise BadInput("it holds no command", file=str(path))


def _entries(path: Path, errors: Errors) -> Iterator[tuple[str, Any]]:
    text = read_text(path)
    if text.lstrip().startswith("["):
        with parsing(path):
            commands = parse_json(text)
        yield from ((f"command {number}", each) for number, each in enumerate(commands, start=1))
        return
    lines = {f"line {n}": line for n, line in enumerate(text.split("\n"), start=1) if line.strip()}
    # A file of another kind is one error, and not one for each line.
    is_a_log = any(line.lstrip().startswith("{") for line in lines.values())
    for place, line in lines.items():
        try:
            command = _parse_line(line, path, place)
        except BadInput as error:
            errors.add(error)
        else:
            yield place, command
        if not is_a_log:
            break


def _parse_line(line: str, path: Path, place: str) -> Any:
    with parsing(path, place):
        try:
            return parse_json(line)
        except JSONDecodeError as error:
            raise ValueError(f"{error.msg} at column {error.colno}") from error


def _newcomer(sent: Any, fight: Encounter) -> list[str]:
    try:
        command = parse_command(sent, fight.runner.rulebook)
    except Rejected:
        return []
    return possible_ids(command) if isinstance(command, AddCombatant) else []


def _check_without_playing(sent: Any, fight: Encounter, newcomers: list[str]) -> None:
    ids = [*fight.runner.fight.scene.owned(COMBATANT), *newcomers]
    command = parse_command(sent, fight.runner.rulebook)
    for key in () if isinstance(command, AddCombatant) else ("actor", "target"):
        if name := getattr(command, key, None):
            choose(name, ids, "combatant")
    require_declared(command, fight.runner.fight)


def _explained(rejection: Rejected, fight: Encounter) -> str:
    if rejection.code == "prompt-open" and (prompt := fight.pending):
        return f"{rejection}: {prompt.kind}, one of {', '.join(map(str, prompt.options))}"
    if rejection.code == "not-your-turn":
        return f"{rejection}, but {fight.view(GM)['turn']}'s"
    return str(rejection)


def dice_report(fight: Encounter) -> str:
    """How many rolls the seed made, and how many given faces no roll took."""
    # By key, since a roll that was undone and made again is one roll.
    rolls = {roll.key: roll for step in fight.steps for roll in step.rolls}
    seeded = Counter(key[2] for key, roll in rolls.items() if roll.given < len(roll.faces))
    events = [event for step in fight.steps for event in step.wire_for(GM)]
    left = [event["faces"] for event in events if event["event"] == "dice-unused"]
    if pause := fight.runner.pause:
        left.append(pause.faces_left)
    unused = Counter(label for each in left for label, faces in each.items() for _ in faces)
    return f"Dice: {_format_counts(seeded, 'seed roll')}, {_format_counts(unused, 'unused face')}."


def _format_counts(counts: Counter[str], what: str) -> str:
    each = ", ".join(f"{count} {label}" for label, count in counts.most_common())
    return counted(counts.total(), what) + (f" ({each})" if each else "")
