"""The round as the modern book plays it: declarations, then initiative."""

from collections.abc import Iterator

from vambrace.rules.core.maneuvers.public import MANEUVER, Maneuver
from vambrace.rules.kit.actions import (
    ACTION_ALLOWED,
    COMMAND,
    Action,
    Attempt,
    Usage,
    choose,
    combatants,
    declares,
    turn_of,
)
from vambrace.rules.kit.advice import ATTACK_TACTICS, OPTIONS, TACTICS, Opening
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_OPTION, Attack, Strike
from vambrace.rules.kit.basics import Entity, Event, Objection, Reason, Rule
from vambrace.rules.kit.creatures import SHEET_ALLOWED, Creature
from vambrace.rules.kit.gear import held_weapons
from vambrace.rules.kit.turns import (
    ROUND_STARTING,
    Initiative,
    NewRound,
    roll_order,
    shifted_order,
    turns_have_begun,
)
from vambrace.rules.modern.injuries.called_shot import CALLED_SHOT
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    Declare,
    Declared,
    Intent,
    any_weapon,
    declarable,
    is_melee,
    quick_attack,
    shoots,
    undeclared,
    with_trait,
)

_BASE_OPTIONS = (
    Declarable("autofire", fits=with_trait("automatic", "autofire-only")),
    Declarable("bull-rush", fits=is_melee),
)
_BASE_MANEUVERS = (
    Declarable("disarm", fits=is_melee),
    *(Declarable(kind, fits=any_weapon) for kind in ("trip", "grab", "shove")),
)
_FIRE_MODES = ("autofire", "burst", "double-tap")


class DeclarationMade(Event, tag="declaration-made"):
    maneuvers: list[str]
    told = "{actor} makes a secret declaration for next round[: {maneuvers}]."
    public = None


class DeclarationRevealed(Event, tag="declaration-revealed"):
    maneuvers: list[str]
    by: int
    initiative: int
    told = "{actor} has declared {maneuvers}[: initiative {by:+}, to {initiative}]."
    public = ("maneuvers",)


class CombatSequence(Rule, frozen=True):
    """Each round, declarations are made in secret and then initiative is rolled anew.

    A point, a technique, a called shot or a special attack can be used only in a round for which
    it was declared. The command `declare` may be sent at any time and binds for the next round; a
    sheet's `declare` does so for the first.
    """

    id = "modern.combat-sequence"
    ruling = (
        "The special attacks are the book's ways of striking and firing, the bind, and the base "
        "game's autofire, trip, disarm, grab and shove; a charge, a power attack and fighting "
        "defensively are not. Who declares nothing is not asked. Only what one has the weapon, "
        "training and points for can be declared, and it lapses if they are gone by the roll. All "
        "learn a declaration once initiative is rolled. It moves initiative whether or not it is "
        "then used. One quick attack at most can be declared, and it must be that turn's first "
        "attack, held or not. A sheet's `initiative` stands for every roll. Once the fight is "
        "over, nothing needs declaring."
    )

    @SHEET_ALLOWED.forbids(when=Intent)
    def unknown_maneuver(self, creature: Entity) -> Objection:
        known = declarable(creature)
        for name in creature[Intent].declare:
            if name not in known:
                return f"{name} cannot be declared; these can: {', '.join(known)}"
        return _objection(creature, [known[name] for name in sorted(set(creature[Intent].declare))])

    @DECLARABLE.offers()
    def of_the_base_game(self, creature: Entity) -> Iterator[Declarable]:
        options, kinds = ATTACK_OPTION.names(creature.fight), MANEUVER.names(creature.fight)
        yield from (each for each in _BASE_OPTIONS if each.name in options)
        yield from (each for each in _BASE_MANEUVERS if each.name in kinds)

    @COMMAND.handles(Declare)
    @declares(Usage(variants=("maneuvers",)))
    def declare(self, actor: Entity, command: Declare) -> None:
        known = declarable(actor)
        names = sorted({choose(name, known, "maneuver") for name in command.maneuvers})
        if reason := _objection(actor, [known[name] for name in names]):
            actor.fight.reject("forbidden", reason)
        actor.set(Intent(tuple(names)))
        actor.fight.emit(DeclarationMade(names, actor=actor.name, audience=[actor[Creature].side]))

    @OPTIONS.offers()
    def could_declare(self, creature: Entity) -> Iterator[Action]:
        return (Declare(creature.name, [name]) for name in declarable(creature))

    @ROUND_STARTING.reacts()
    def roll_anew(self, new_round: NewRound) -> None:
        fight, shifts = new_round.fight, new_round.shifts
        # The first round's initiative was rolled as the fight began.
        if turns_have_begun(fight):
            roll_order(fight)
        playing = set(new_round.order)
        for creature in combatants(fight):
            if creature.name in playing and Intent in creature:
                shifts[creature.name] = _reveal(creature, shifts.get(creature.name, 0))
            elif creature.get(Declared) != Declared():
                creature.set(Declared())
        new_round.order = [name for name in shifted_order(fight, shifts) if name in playing]

    @ATTACK_ALLOWED.forbids(unless="held", actor=Declared)
    def as_declared(self, strike: Strike) -> Objection:
        actor = strike.actor
        used = [*strike.options, *([CALLED_SHOT] if "aimed" in strike.traits else [])]
        known = declarable(actor) if used else {}
        for name in used:
            if name in known and (reason := undeclared(actor, name)):
                return reason
        opens = turn_of(actor) and not strike.number and "opportunity" not in strike.traits
        if opens and (quick := quick_attack(actor)) and quick not in used:
            return Reason("{actor} declared {quick}, and is bound to it", actor=actor, quick=quick)
        return None

    @ACTION_ALLOWED.forbids(when=Maneuver, actor=Declared)
    def maneuver_as_declared(self, attempt: Attempt) -> Objection:
        assert isinstance(attempt.command, Maneuver)
        actor, kind = attempt.actor, attempt.command.kind
        return undeclared(actor, kind) if kind in declarable(actor) else None

    @TACTICS.offers(when=Declared, unless=Intent, stage="prepare", after="core.prone")
    def keep_fire_modes_open(self, creature: Entity) -> Iterator[Action]:
        """They cost nothing to declare."""
        guns = [each for each in held_weapons(creature) if shoots(each)]
        known = declarable(creature) if guns else {}
        modes = [known[name] for name in _FIRE_MODES if name in known]
        usable = [mode.name for mode in modes if any(mode.works_with(creature, g) for g in guns)]
        if usable:
            yield Declare(creature.name, usable)

    @ATTACK_TACTICS.offers(actor=Declared)
    def keep_ones_word(self, opening: Opening) -> Iterator[Action]:
        actor = opening.actor
        if quick := quick_attack(actor):
            yield Attack(actor.name, opening.target.name, opening.weapon.name, options=[quick])


def _objection(creature: Entity, maneuvers: list[Declarable]) -> Objection:
    """Why the creature cannot declare these together."""
    quick = [each.name for each in maneuvers if each.quick]
    if len(quick) > 1:
        return f"one quick attack at most can be declared, not {' and '.join(quick)}"
    return next(filter(None, (each.hindrance(creature) for each in maneuvers)), None)


def _reveal(creature: Entity, shift: int) -> int:
    """Put a creature's declaration in force, and return all that now shifts its initiative."""
    known = declarable(creature)
    maneuvers: list[Declarable] = []
    for name in dict.fromkeys(creature[Intent].declare):
        # A weapon or the last point may have been lost since.
        if name in known and not _objection(creature, [*maneuvers, known[name]]):
            maneuvers.append(known[name])
    names, score = [each.name for each in maneuvers], creature[Initiative].score
    creature.remove(Intent)
    creature.set(Declared(tuple(names)))
    fixed = [each.to for each in maneuvers if each.to is not None]
    shift = min(fixed) - score if fixed else shift + sum(each.by for each in maneuvers)
    if names:
        creature.fight.emit(DeclarationRevealed(names, shift, score + shift, actor=creature.name))
    return shift
