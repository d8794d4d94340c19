"""Fills rows in from one command's events: its rolls, answers and what they left of hit points."""

from collections.abc import Callable, Iterator

from vambrace.ecs.catalog import by_tag
from vambrace.ecs.commands import Command
from vambrace.ecs.rolling.dice import Roll
from vambrace.encounters.play.table_dice import SECRET
from vambrace.encounters.views.visibility import Wire
from vambrace.replays.logs.recorded.map_facts import attack_facts, is_own_attack
from vambrace.replays.logs.rows.row import ROLL_SUFFIX
from vambrace.rules.loading.ruleset import FEATURES

Draft = Wire
"""A row's cells by field, with combatants as ids, and `facts` in place of notes."""

_PURPOSES = {
    "attack-rolled": "attack",
    "armor-saved": "armor-save",
    "concealment-rolled": "miss-chance",
    "confirm-rolled": "confirm",
    "damage-rolled": "damage",
    "fall-rolled": "fall-attack",
    "initiative-rolled": "initiative",
    "landed": "scatter",
    "location-rolled": "location",
    "maneuver-rolled": "maneuver",
    "secret-die-rolled": "secret-die",
}
"""What an event's roll is for, where it has no field that says so."""
_RESULTS = {"threat": "hit", "pass": "success", "fail": "failure"}
_ASKED_NO_RULE = ("opportunity", "roll")


class RollRows:
    """`action` is the command's own row, where the viewer knows the command."""

    def __init__(
        self, action: Draft | None, rolls: list[Roll], add: Callable[[Draft], Draft]
    ) -> None:
        self._action, self._rolls, self._add = action, [*rolls], add
        self._attack: Draft | None = None
        self._opening: Draft | None = None
        self._extras: list[tuple[str, Draft]] = []
        self._bearers: dict[str, Draft] = {}
        """For each combatant, the row whose `HP left` is about it."""
        if action is not None:
            self._bearers[action.get("target") or action["who"]] = action

    def turn_passes(self) -> None:
        self._action = self._attack = None
        self._bearers.clear()

    def note_left(self, event: Wire) -> None:
        if (row := self._bearers.get(event["target"])) is not None:
            row["hp_left"] = event["left"]

    def hurt(self) -> dict[str, Draft]:
        """The last row that gives each combatant's hit points."""
        return {who: row for who, row in self._bearers.items() if "hp_left" in row}

    def take(self, event: Wire) -> None:
        kind, who = event["event"], event.get("actor")
        if kind == "opportunity-taken":
            self._opening = self._add(
                {"who": who, "does": "opportunity", "target": event["target"]}
            )
        elif kind == "answered" and event.get("kind", "roll") not in _ASKED_NO_RULE:
            choice = event["choice"]
            result = ("no", "yes")[choice] if isinstance(choice, bool) else str(choice)
            self._add({"who": who, "does": "answer", "using": event["kind"], "result": result})
        elif kind == "attack-rolled":
            self._attacks(event)
        elif "faces" in event and "total" in event:
            self._rolled(event)
        elif kind == "check-rolled":
            self._add({"who": who, "does": event["check"]})
        elif self._action is None and kind == "moved":
            facts = {"distance": event["feet"], "gait": event.get("gait")}
            self._add({"who": who, "does": "move", "facts": facts})
        elif self._action is None and kind == "feature-used":
            row = {"who": who, "does": "activate", "using": event["feature"]}
            self._add(
                row | {"target": event.get("target"), "facts": {"targets": event.get("targets")}}
            )

    def untold(self) -> Iterator[Draft]:
        """The rolls that no event tells of, such as the roll-off of a tie."""
        for roll in self._rolls:
            if roll.faces:
                yield {"who": roll.key[1], "does": _does(roll.key[2]), "roll": roll.faces}

    def _attacks(self, event: Wire) -> None:
        self._roll_of(event)
        who, target, action = event["actor"], event.get("target"), self._action
        if self._opening and self._opening["who"] == who and not is_own_attack(event):
            row, self._opening = self._opening, None
            row |= {"using": event["weapon"], "facts": attack_facts(event)}
        elif self._is_the_actions(event) and action is not None:
            row = action
            if row["does"] in ("attack", "charge"):
                row["using"] = event["weapon"]
        else:
            does = "attack" if action is None and is_own_attack(event) else _does("attack")
            row = {"who": who, "does": does, "target": target, "using": event["weapon"]}
            self._add(row)["facts"] = attack_facts(event)
        # What comes of a later attack, or after it, is no longer the earlier one's.
        self._bearers = {who: it for who, it in self._bearers.items() if it is not self._attack}
        self._attack = row
        row |= _figures(event)
        row.pop("hp_left", None)
        self._bearers[row.get("target") or who] = row

    def _is_the_actions(self, event: Wire) -> bool:
        action = self._action
        return (
            action is not None
            and "total" not in action
            and is_own_attack(event)
            and action["who"] == event["actor"]
            and event.get("target") in (None, action.get("target"))
        )

    def _rolled(self, event: Wire) -> None:
        roll, kind = self._roll_of(event), event["event"]
        who = roll.key[1] if roll else event.get("actor") or event.get("target")
        purpose = roll.key[2] if roll else _purpose_of(event)
        action, is_damage = self._action or {}, kind in ("damage-rolled", "gm-rolled")
        blow = self._attack if self._attack and self._attack["who"] == who else None
        # A second roll for `damage` is no rider: it may hang on a save that comes in between.
        if is_damage and blow and not (purpose == "damage" and "damage" in blow):
            self._add_damage(blow, event)
        elif (
            (is_damage or (purpose == "healing" and action.get("does") == "activate"))
            and not blow
            and "damage" not in action
            and who == (action.get("who") or action.get("target"))
        ):
            self._add_damage(action, event)
        elif kind == "check-rolled" and action.get("does") == "check" and "total" not in action:
            action |= _figures(event)
        else:
            target = None if event.get("target") == who else event.get("target")
            does = _does(purpose, is_feature=event.get("rule") == FEATURES + purpose)
            row = self._add({"who": who, "does": does, "target": target})
            row |= _figures(event)
            if is_damage and who != action.get("who"):
                # Another's lasting effect, which works before the next turn is said to start.
                self._bearers.clear()
            elif kind == "amount-rolled":
                self._extras.append((purpose, row))
            elif kind == "check-rolled" and target is None and who is not None:
                self._bearers.setdefault(who, row)

    def _add_damage(self, row: Draft, event: Wire) -> None:
        """Extra dice are told of first, and then stand among the damage's modifiers."""
        faces, named = [*event["faces"]], {each["name"] for each in event["modifiers"]}
        for purpose, extra in self._extras:
            if purpose in named and extra["who"] == row["who"]:
                faces += extra["roll"]
                extra.clear()
        self._extras.clear()
        row["damage_dice"] = [*row.get("damage_dice", ()), *faces]
        row["damage"] = row.get("damage", 0) + event["total"]

    def _roll_of(self, event: Wire) -> Roll | None:
        rollers, purpose = (event.get("actor"), event.get("target")), _purpose_of(event)
        alike = [roll for roll in self._rolls if roll.faces == event.get("faces")]
        if not alike:
            return None
        roll = min(alike, key=lambda each: (each.key[1] not in rollers, each.key[2] != purpose))
        self._rolls.remove(roll)
        return roll


def _purpose_of(event: Wire) -> str:
    kind: str = event["event"]
    return _PURPOSES.get(kind) or event.get("purpose") or event.get("check") or kind


def _does(purpose: str, is_feature: bool = False) -> str:
    if purpose.removeprefix(SECRET) in ("damage", "healing"):
        purpose = purpose.removeprefix(SECRET)
    is_an_action = is_feature or purpose in by_tag(Command)
    return (purpose + ROLL_SUFFIX).replace("-", " ") if is_an_action else purpose


def _figures(event: Wire) -> Draft:
    result = event.get("outcome") or event.get("part") or ""
    return {
        "roll": event.get("faces", ()),
        "total": event.get("total"),
        "result": _RESULTS.get(result, result),
    }
