"""The commands that set who rolls their own dice, and what is answered without asking."""

from collections.abc import Iterable

from msgspec.structs import replace

from vambrace.components.commands import SetOwnDice, StandingAnswer
from vambrace.components.creature import Creature
from vambrace.components.events import HabitsChanged
from vambrace.components.preferences import DEFAULT, Preferences, option_named
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.errors import quoted
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Choice
from vambrace.ecs.world import Entity
from vambrace.formats.spelling import misspelling
from vambrace.systems.lookup import choose, combatants
from vambrace.systems.sheets import SHEET_ALLOWED
from vambrace.systems.usage import Usage, declares

MAX_STANDING_ANSWERS = 100
_OF_THE_SYSTEMS: dict[str, tuple[Choice, ...]] = {"roll": ("auto",)}


def has_standing_answer(creature: Entity, kind: str) -> bool:
    """Whether it has one. A rule that decides for the GM's creatures must then still ask."""
    return Preferences in creature and kind in creature[Preferences].standing_answers


def _problem(
    kind: str, choice: Choice, rules: Iterable[Rule | type[Rule]], fight: Fight
) -> str | None:
    """Why none of these rules could ever use a standing answer, if that is so."""
    asked = {
        **_OF_THE_SYSTEMS,
        **{name: each for rule in rules for name, each in rule.asks.items()},
    }
    if kind not in asked:
        # A host's rule may ask without declaring it.
        prompts = ", ".join(sorted(asked))
        unknown = f"no rule asks a combatant for {quoted(kind)}; the prompts are {prompts}"
        return misspelling([kind], asked, "prompt") or (
            None if fight.rulebook.has_plugins else unknown
        )
    options = [*asked[kind], DEFAULT]
    if asked[kind] and option_named(choice, options) is None:
        return f"an answer to {kind} is one of {', '.join(str(each).lower() for each in options)}"
    return None


def _change(creature: Entity, preferences: Preferences) -> None:
    creature.set(preferences)
    event = HabitsChanged(
        preferences.own_dice, dict(preferences.standing_answers), actor=creature.name
    )
    creature.fight.emit(event)


class PreferenceCommands(Rule, frozen=True):
    @SHEET_ALLOWED.forbids(when=Preferences)
    def unusable_answer(self, creature: Entity) -> str | None:
        """A sheet must load under any rules, so an answer to any known prompt will do."""
        for kind, choice in creature[Preferences].standing_answers.items():
            if problem := _problem(kind, choice, Rule.declared.values(), creature.fight):
                return f"standing_answers: {problem}"
        return None

    @COMMAND.handles(SetOwnDice)
    def set_own_dice(self, scene: Entity, command: SetOwnDice) -> None:
        everyone = combatants(scene.fight)
        players = [name for creature in everyone for name in creature[Creature].player]
        player = choose(command.player, dict.fromkeys(players), "player")
        for creature in everyone:
            if player in creature[Creature].player:
                _change(
                    creature,
                    replace(creature.get(Preferences) or Preferences(), own_dice=command.on),
                )

    @COMMAND.handles(StandingAnswer)
    @declares(Usage(variants=("kind", "choice")))
    def set_standing_answer(self, actor: Entity, command: StandingAnswer) -> None:
        preferences = actor.get(Preferences) or Preferences()
        answers = {
            kind: each
            for kind, each in preferences.standing_answers.items()
            if kind != command.kind
        }
        if command.choice is not None:
            fight = actor.fight
            if problem := _problem(command.kind, command.choice, fight.rulebook.rules, fight):
                fight.reject("bad-choice", problem)
            answers[command.kind] = command.choice
        if len(answers) > MAX_STANDING_ANSWERS:
            actor.fight.reject(
                "too-many", "the limit is {limit} standing answers", limit=MAX_STANDING_ANSWERS
            )
        _change(actor, replace(preferences, standing_answers=answers))
