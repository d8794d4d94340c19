"""Turns what a client sent into a typed command that its sender may give."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from vambrace.components.commands import Answer, Redo, Undo
from vambrace.components.creature import COMBATANT
from vambrace.components.preferences import option_named
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Choice
from vambrace.encounters.play.steps import Prompt
from vambrace.encounters.play.table_dice import FROM_THE_SEED, ROLL, faces_in
from vambrace.encounters.views.disguises import with_true_ids
from vambrace.encounters.views.state import visible_combatants
from vambrace.encounters.views.visibility import GM, Roster, Viewer, Wire, roster_of
from vambrace.formats.measures import kebab
from vambrace.formats.reading import read, table_of
from vambrace.formats.wire import to_json_ready, to_wire
from vambrace.systems.lookup import choose

OF_THE_TABLE: Mapping[str, type[Command]] = {"answer": Answer, "undo": Undo, "redo": Redo}
_IGNORED_IN_RETRY = ("revision", "meta", "dice", "prompt", "choice")


def parse_command(sent: Command | Mapping[str, Any], rulebook: Rulebook) -> Command:
    data = to_wire(sent) if isinstance(sent, Command) else sent
    if not isinstance(data, Mapping):
        raise Rejected("bad-command", "a command is a mapping with a `do` key")
    name = next((data[key] for key in data if key == "do" or kebab(str(key)) == "do"), None)
    if not isinstance(name, str):
        raise Rejected("bad-command", "a command names what to do under `do`")
    kinds = OF_THE_TABLE if name in OF_THE_TABLE else rulebook.commands
    if name not in kinds:
        rulebook.refuse_set_aside(COMMAND, kebab(name))
        kinds = {**kinds, **OF_THE_TABLE}
    kind = kinds[choose(name, kinds, "command")]
    try:
        fields = table_of(data, ("do", "info", *kind.__struct_fields__), "")
        del fields["do"]
        fields.pop("info", None)
        return read(fields, kind)
    except BadInput as error:
        raise Rejected.of_input("bad-command", error) from None


def authorize(
    command: Command, by: Viewer, fight: Fight, pending: Prompt | None, *, stored: bool = False
) -> Command:
    """`command` with its actor's exact id, if `by` may send it now.

    One that was `stored` has true ids already, in the place of any covers.
    """
    if pending is not None and not isinstance(command, Answer | Undo):
        raise Rejected("prompt-open", "a prompt must be answered first")
    if isinstance(command, Action | Answer) and (guises := roster_of(fight).fooling(by)):
        known = visible_combatants(fight, by)
        # The disguise of one whom they do not know of must not change how they are refused.
        if not stored and any(name in known for name in guises):
            command = with_true_ids(command, guises, known)
    if isinstance(command, Action):
        actor = choose(command.actor, visible_combatants(fight, by), "combatant")
        if by is not GM and by not in roster_of(fight).players.get(actor, ()):
            raise Rejected(
                "not-yours", "you do not control {actor}", actor=fight.scene.owned(COMBATANT)[actor]
            )
        command = replace(command, actor=actor)
    elif isinstance(command, Answer):
        if pending is None or (by is not GM and by not in pending.asks):
            raise Rejected("no-prompt", "there is nothing for you to answer")
        if command.prompt not in (None, pending.id):
            raise Rejected("stale-prompt", "that prompt is not the open one", prompt=command.prompt)
        command = replace(command, choice=_option_meant(command.choice, pending))
    else:
        require_gm(by)
    if command.corrections:
        require_gm(by)
        if isinstance(command, Answer | Undo | Redo):
            raise Rejected("bad-command", "`corrections` go with the command that they correct")
    if command.dice and by is not GM and not _rolls_own_dice(by, roster_of(fight)):
        raise Rejected("gm-only", "only the GM, and those who roll their own dice, may give faces")
    if command.dice and by is not GM and isinstance(command, Answer):
        raise Rejected("gm-only", "give faces as the `choice` when you are asked for them")
    return command


def require_gm(viewer: Viewer) -> None:
    if viewer is not GM:
        raise Rejected("gm-only", "only the GM may do that")


def is_same_request(command: Command, earlier: Command | Wire) -> bool:
    """Whether two commands are equal, apart from what a retry or `authorize` may change."""

    def gist(fields: Wire) -> Wire:
        actor = {"actor": kebab(fields.get("actor", ""))}
        return {key: value for key, value in fields.items() if key not in _IGNORED_IN_RETRY} | actor

    return gist(to_json_ready(command)) == gist(to_json_ready(earlier))


def _rolls_own_dice(player: str, roster: Roster) -> bool:
    own = (name for name, preferences in roster.preferences.items() if preferences.own_dice)
    return any(player in roster.players.get(name, ()) for name in own)


def _option_meant(choice: Choice | list[int], prompt: Prompt) -> Choice:
    if prompt.kind == ROLL and kebab(str(choice)) != FROM_THE_SEED:
        sides = [int(die) for die in str(prompt.details["sides"]).split()]
        if faces := faces_in(choice, sides):
            return " ".join(map(str, faces))
        dice = ", ".join(f"d{die}" for die in sides)
        raise Rejected(
            "impossible-face",
            "give a face for each of {dice}, or {from_the_seed}",
            dice=dice,
            from_the_seed=FROM_THE_SEED,
        )
    if (option := option_named(choice, prompt.options)) is None:
        choices = ", ".join(kebab(str(each)) for each in prompt.options)
        raise Rejected("bad-choice", "the choices are {choices}", choices=choices)
    return option
