# Written by `make docs` from the source.
# ruff: noqa
# fmt: off
"""The types of views, events, options and commands. At run time they are plain dicts."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, TypeVar


class CorrectionFields(TypedDict):
    of: Literal["action", "order", "pool", "result", "skip", "total"]
    who: str
    purpose: NotRequired[str]
    count: NotRequired[int]
    by: NotRequired[int]
    succeeds: NotRequired[bool]
    row: NotRequired[int | None]
    cause: NotRequired[str]


class ActivateCommand(TypedDict):
    do: Literal["activate"]
    actor: str
    feature: str
    target: NotRequired[str | None]
    at: NotRequired[Sequence[int] | None]
    defensively: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class AddCombatantCommand(TypedDict):
    do: Literal["add-combatant"]
    target: str
    sheet: Mapping[str, Any]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class AddDoorCommand(TypedDict):
    do: Literal["add-door"]
    door: str
    at: Sequence[int | str]
    open: NotRequired[bool]
    locked: NotRequired[bool]
    kind: NotRequired[Literal["door", "secret", "window"]]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class AddModifierCommand(TypedDict):
    do: Literal["add-modifier"]
    target: str
    name: str
    value: int
    on: Sequence[Literal["attacks", "damage", "defense", "saves", "skills", "speed"]]
    duration: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class AddWallCommand(TypedDict):
    do: Literal["add-wall"]
    at: Sequence[int | str]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class AddZoneCommand(TypedDict):
    do: Literal["add-zone"]
    zone: str
    terrain: Mapping[str, Any]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class AdmitCommand(TypedDict):
    do: Literal["admit"]
    target: str
    bonus: NotRequired[int]
    on: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class AidAnotherCommand(TypedDict):
    do: Literal["aid-another"]
    actor: str
    target: str
    ally: str
    help: NotRequired[Literal["attack", "defense"]]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class AnswerCommand(TypedDict):
    do: Literal["answer"]
    choice: str | int | bool | Sequence[int]
    prompt: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class AttackCommand(TypedDict):
    do: Literal["attack"]
    actor: str
    target: NotRequired[str | None]
    weapon: NotRequired[str | None]
    aim: NotRequired[str | None]
    options: NotRequired[Sequence[str] | Mapping[str, str | int | bool] | None]
    at: NotRequired[Sequence[int] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class AwardAlignmentCommand(TypedDict):
    do: Literal["award-alignment"]
    target: str
    light: NotRequired[int]
    dark: NotRequired[int]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class BindCommand(TypedDict):
    do: Literal["bind"]
    actor: str
    target: str
    weapon: NotRequired[str | None]
    catch: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class BindDisarmCommand(TypedDict):
    do: Literal["bind-disarm"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class BraceCommand(TypedDict):
    do: Literal["brace"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class BreakBindCommand(TypedDict):
    do: Literal["break-bind"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class BreakFreeCommand(TypedDict):
    do: Literal["break-free"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class TakeBreatherCommand(TypedDict):
    do: Literal["breather"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ChargeCommand(TypedDict):
    do: Literal["charge"]
    actor: str
    target: str
    weapon: NotRequired[str | None]
    options: NotRequired[Sequence[str] | Mapping[str, str | int | bool] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RollCheckCommand(TypedDict):
    do: Literal["check"]
    actor: str
    skill: NotRequired[str | None]
    save: NotRequired[str | None]
    dc: NotRequired[int | None]
    options: NotRequired[Sequence[str] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ClearJamCommand(TypedDict):
    do: Literal["clear-jam"]
    actor: str
    weapon: str
    quick: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class CloseCommand(TypedDict):
    do: Literal["close"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class CloseDoorCommand(TypedDict):
    do: Literal["close-door"]
    actor: str
    door: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class CoupDeGraceCommand(TypedDict):
    do: Literal["coup-de-grace"]
    actor: str
    target: str
    weapon: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DamageCommand(TypedDict):
    do: Literal["damage"]
    target: str
    amount: int | str
    type: NotRequired[str | None]
    part: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class DeadAimCommand(TypedDict):
    do: Literal["dead-aim"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DeclareCommand(TypedDict):
    do: Literal["declare"]
    actor: str
    maneuvers: Sequence[str]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DelayCommand(TypedDict):
    do: Literal["delay"]
    actor: str
    after: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DirectFireCommand(TypedDict):
    do: Literal["direct-fire"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DismountCommand(TypedDict):
    do: Literal["dismount"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DisplayCommand(TypedDict):
    do: Literal["display"]
    actor: str
    synergy: NotRequired[Literal["intimidate", "perform"] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DisplayContestCommand(TypedDict):
    do: Literal["display-contest"]
    actor: str
    rivals: Sequence[str]
    synergy: NotRequired[Literal["intimidate", "perform"] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DodgeCommand(TypedDict):
    do: Literal["dodge"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DrawCommand(TypedDict):
    do: Literal["draw"]
    actor: str
    weapon: str
    hands: NotRequired[int | None]
    arm: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DropCommand(TypedDict):
    do: Literal["drop"]
    actor: str
    weapon: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class DropProneCommand(TypedDict):
    do: Literal["drop-prone"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class EditCombatantCommand(TypedDict):
    do: Literal["edit-combatant"]
    target: str
    sheet: Mapping[str, Any]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class EmbarkCommand(TypedDict):
    do: Literal["embark"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class EndFightCommand(TypedDict):
    do: Literal["end-fight"]
    reason: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class EndRageCommand(TypedDict):
    do: Literal["end-rage"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class EndSessionCommand(TypedDict):
    do: Literal["end-session"]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class EndTurnCommand(TypedDict):
    do: Literal["end-turn"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class EvadeCommand(TypedDict):
    do: Literal["evade"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ExecuteCommand(TypedDict):
    do: Literal["execute"]
    actor: str
    target: str
    weapon: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class FallCommand(TypedDict):
    do: Literal["fall"]
    target: str
    distance: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class FeintCommand(TypedDict):
    do: Literal["feint"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class FindRangeCommand(TypedDict):
    do: Literal["find-range"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class FirstAidCommand(TypedDict):
    do: Literal["first-aid"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class FleeCommand(TypedDict):
    do: Literal["flee"]
    actor: str
    to: NotRequired[Sequence[int] | None]
    path: NotRequired[Sequence[Sequence[int]] | None]
    gait: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class FullAttackCommand(TypedDict):
    do: Literal["full-attack"]
    actor: str
    target: str
    weapon: NotRequired[str | None]
    options: NotRequired[Sequence[str] | Mapping[str, str | int | bool] | None]
    then: NotRequired[Sequence[str] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class GuardCommand(TypedDict):
    do: Literal["guard"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class HeadsUpCommand(TypedDict):
    do: Literal["heads-up"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class HealCommand(TypedDict):
    do: Literal["heal"]
    target: str
    amount: int | str
    hit_points: NotRequired[bool]
    temporary: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class HeroicSurgeCommand(TypedDict):
    do: Literal["heroic-surge"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class HideCommand(TypedDict):
    do: Literal["hide"]
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class HoldActionCommand(TypedDict):
    do: Literal["hold-action"]
    actor: str
    target: str
    until: Literal["attacks", "comes-into-reach", "comes-into-sight", "moves"]
    weapon: NotRequired[str | None]
    watch: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class LetGoCommand(TypedDict):
    do: Literal["let-go"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class GiveLifeSupportCommand(TypedDict):
    do: Literal["life-support"]
    actor: str
    target: str
    transport: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class LowerCommand(TypedDict):
    do: Literal["lower"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ManeuverCommand(TypedDict):
    do: Literal["maneuver"]
    actor: str
    target: str
    kind: Literal["disarm", "escape", "grab", "pin", "shove", "squeeze", "sunder", "trip"]
    weapon: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class MatchCourseCommand(TypedDict):
    do: Literal["match-course"]
    target: str
    other: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class MendWeakSpotCommand(TypedDict):
    do: Literal["mend-weak-spot"]
    actor: str
    armor: str
    part: NotRequired[str | None]
    target: NotRequired[str | None]
    options: NotRequired[Sequence[str] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class MountCommand(TypedDict):
    do: Literal["mount"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class MoveCommand(TypedDict):
    do: Literal["move"]
    actor: str
    to: NotRequired[Sequence[int] | None]
    path: NotRequired[Sequence[Sequence[int]] | None]
    gait: NotRequired[str | None]
    elevation: NotRequired[float | str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class MoveGrappleCommand(TypedDict):
    do: Literal["move-grapple"]
    actor: str
    to: NotRequired[Sequence[int] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class OfferBlocksCommand(TypedDict):
    do: Literal["offer-blocks"]
    actor: str
    on: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class OpenDoorCommand(TypedDict):
    do: Literal["open-door"]
    actor: str
    door: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class OverrunCommand(TypedDict):
    do: Literal["overrun"]
    actor: str
    target: str
    to: NotRequired[Sequence[int] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ParryCommand(TypedDict):
    do: Literal["parry"]
    actor: str
    points: NotRequired[int]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RestFields(TypedDict):
    bed: NotRequired[bool]
    tended: NotRequired[bool]
    sanitary: NotRequired[bool]
    who: NotRequired[Sequence[str] | None]
    caregiver: NotRequired[str | None]
    care: NotRequired[Literal["advanced", "basic"] | None]


class PassTimeCommand(TypedDict):
    do: Literal["pass-time"]
    duration: str
    rest: NotRequired[bool | RestFields]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class PickUpCommand(TypedDict):
    do: Literal["pick-up"]
    actor: str
    weapon: str
    hands: NotRequired[int | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class PutOnCommand(TypedDict):
    do: Literal["put-on"]
    actor: str
    armor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ReadyPointCommand(TypedDict):
    do: Literal["ready-point"]
    actor: str
    point: NotRequired[Literal["action-point", "mastery-point"]]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ReconstructCommand(TypedDict):
    do: Literal["reconstruct"]
    actor: str
    target: str
    assistants: NotRequired[Sequence[str] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RecoverCommand(TypedDict):
    do: Literal["recover"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RedoCommand(TypedDict):
    do: Literal["redo"]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class ReleaseCommand(TypedDict):
    do: Literal["release"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ReloadCommand(TypedDict):
    do: Literal["reload"]
    actor: str
    weapon: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RemoveCombatantCommand(TypedDict):
    do: Literal["remove-combatant"]
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class RemoveDoorCommand(TypedDict):
    do: Literal["remove-door"]
    door: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class RemoveModifierCommand(TypedDict):
    do: Literal["remove-modifier"]
    target: str
    name: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class RemoveWallCommand(TypedDict):
    do: Literal["remove-wall"]
    at: Sequence[int | str]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class RemoveZoneCommand(TypedDict):
    do: Literal["remove-zone"]
    zone: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class RepairArmorCommand(TypedDict):
    do: Literal["repair-armor"]
    actor: str
    armor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]
    target: NotRequired[str | None]
    options: NotRequired[Sequence[str] | None]


class RepairWeaponCommand(TypedDict):
    do: Literal["repair-weapon"]
    actor: str
    weapon: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]
    target: NotRequired[str | None]
    options: NotRequired[Sequence[str] | None]


class ReplacePartCommand(TypedDict):
    do: Literal["replace-part"]
    actor: str
    target: str
    part: str
    assistants: NotRequired[Sequence[str] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RestoreCommand(TypedDict):
    do: Literal["restore"]
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class ResuscitateCommand(TypedDict):
    do: Literal["resuscitate"]
    actor: str
    target: str
    assistants: NotRequired[Sequence[str] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RevealCommand(TypedDict):
    do: Literal["reveal"]
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class ReviveCommand(TypedDict):
    do: Literal["revive"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RiseCommand(TypedDict):
    do: Literal["rise"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class RouseCommand(TypedDict):
    do: Literal["rouse"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class TakeSecondWindCommand(TypedDict):
    do: Literal["second-wind"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class SetConditionCommand(TypedDict):
    do: Literal["set-condition"]
    target: str
    condition: str
    on: NotRequired[bool]
    duration: NotRequired[str | None]
    label: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetControlCommand(TypedDict):
    do: Literal["set-control"]
    target: str
    players: NotRequired[Sequence[str] | None]
    side: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class AliasFields(TypedDict):
    id: str
    name: NotRequired[str]


class SetDisguiseCommand(TypedDict):
    do: Literal["set-disguise"]
    target: str
    disguise: NotRequired[AliasFields | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetDoorCommand(TypedDict):
    do: Literal["set-door"]
    door: str
    open: NotRequired[bool | None]
    locked: NotRequired[bool | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetGravityCommand(TypedDict):
    do: Literal["set-gravity"]
    gravity: Literal["high", "low", "normal", "zero"]
    zone: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetMapCommand(TypedDict):
    do: Literal["set-map"]
    map: Mapping[str, Any]
    positions: NotRequired[Mapping[str, Sequence[int]]]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetOwnDiceCommand(TypedDict):
    do: Literal["set-own-dice"]
    player: str
    on: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetPositionCommand(TypedDict):
    do: Literal["set-position"]
    target: str
    to: Sequence[int]
    elevation: NotRequired[float | str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetRulesCommand(TypedDict):
    do: Literal["set-rules"]
    rules: Mapping[str, Any]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetTurnCommand(TypedDict):
    do: Literal["set-turn"]
    target: str
    next_round: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class SetValueCommand(TypedDict):
    do: Literal["set-value"]
    target: str
    name: str
    value: int
    part: NotRequired[str | None]
    weapon: NotRequired[str | None]
    armor: NotRequired[str | None]
    item: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class ShelterCommand(TypedDict):
    do: Literal["shelter"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ShoulderCommand(TypedDict):
    do: Literal["shoulder"]
    actor: str
    weapon: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class SightCommand(TypedDict):
    do: Literal["sight"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class SightInCommand(TypedDict):
    do: Literal["sight-in"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class SnapAttackCommand(TypedDict):
    do: Literal["snap-attack"]
    actor: str
    target: NotRequired[str | None]
    weapon: NotRequired[str | None]
    aim: NotRequired[str | None]
    options: NotRequired[Sequence[str] | Mapping[str, str | int | bool] | None]
    at: NotRequired[Sequence[int] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class SpotGapCommand(TypedDict):
    do: Literal["spot-weak-point"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class SpringAttackCommand(TypedDict):
    do: Literal["spring-attack"]
    actor: str
    target: str
    to: NotRequired[Sequence[int] | None]
    weapon: NotRequired[str | None]
    options: NotRequired[Sequence[str] | Mapping[str, str | int | bool] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class StabilizeCommand(TypedDict):
    do: Literal["stabilize"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class StalkCommand(TypedDict):
    do: Literal["stalk"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class StandUpCommand(TypedDict):
    do: Literal["stand-up"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class StandingAnswerCommand(TypedDict):
    do: Literal["standing-answer"]
    actor: str
    kind: str
    choice: NotRequired[str | int | bool | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class StareDownCommand(TypedDict):
    do: Literal["stare-down"]
    actor: str
    rivals: Sequence[str]
    synergy: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class StartFightCommand(TypedDict):
    do: Literal["start-fight"]
    who: NotRequired[Sequence[str] | None]
    groups: NotRequired[Sequence[str | Sequence[str]]]
    surprised: NotRequired[Sequence[str]]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class StowCommand(TypedDict):
    do: Literal["stow"]
    actor: str
    weapon: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class OperateCommand(TypedDict):
    do: Literal["surgery"]
    actor: str
    target: str
    part: NotRequired[str | None]
    assistants: NotRequired[Sequence[str] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class SurrenderCommand(TypedDict):
    do: Literal["surrender"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class SuspendCommand(TypedDict):
    do: Literal["suspend"]
    actor: str
    target: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class TakeAimCommand(TypedDict):
    do: Literal["take-aim"]
    actor: str
    target: str
    weapon: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class TakeOffCommand(TypedDict):
    do: Literal["take-off"]
    actor: str
    armor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class ThrottleCommand(TypedDict):
    do: Literal["throttle"]
    actor: str
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class TrampleCommand(TypedDict):
    do: Literal["trample"]
    actor: str
    target: str
    to: NotRequired[Sequence[int] | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class UndoCommand(TypedDict):
    do: Literal["undo"]
    reroll: NotRequired[bool]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]


class UseCommand(TypedDict):
    do: Literal["use"]
    actor: str
    item: str
    target: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class WhirlwindAttackCommand(TypedDict):
    do: Literal["whirlwind-attack"]
    actor: str
    weapon: NotRequired[str | None]
    dice: NotRequired[Mapping[str, Sequence[int]] | None]
    corrections: NotRequired[Sequence[CorrectionFields] | None]
    id: NotRequired[str | None]
    revision: NotRequired[int | None]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str | None]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"] | None]
    flanking: NotRequired[bool | None]
    into_melee: NotRequired[bool | None]
    targets: NotRequired[Sequence[str] | None]
    openings: NotRequired[Sequence[str] | None]
    flanked_by: NotRequired[Sequence[str] | None]


class AbilitiesLimitedEvent(TypedDict):
    event: Literal["abilities-limited"]
    limit: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AbilitiesRestoredEvent(TypedDict):
    event: Literal["abilities-restored"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AbilityChangedEvent(TypedDict):
    event: Literal["ability-changed"]
    ability: NotRequired[str]
    score: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AbilityDamagedEvent(TypedDict):
    event: Literal["ability-damaged"]
    ability: NotRequired[str]
    amount: NotRequired[int]
    score: NotRequired[int]
    healed: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AbilityUsedEvent(TypedDict):
    event: Literal["ability-used"]
    ability: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ActionHeldEvent(TypedDict):
    event: Literal["action-held"]
    watch: NotRequired[str]
    until: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AimLostEvent(TypedDict):
    event: Literal["aim-lost"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AimTakenEvent(TypedDict):
    event: Literal["aim-taken"]
    weapon: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AlignmentAwardedEvent(TypedDict):
    event: Literal["alignment-awarded"]
    light: NotRequired[int]
    dark: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class Modifier(TypedDict):
    rule: str
    name: str
    value: int
    kind: NotRequired[str]
    lost: NotRequired[int]
    secret: NotRequired[bool]


class AlignmentRolledEvent(TypedDict):
    event: Literal["alignment-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    moved: NotRequired[bool]
    alignment: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class AllowedEvent(TypedDict):
    event: Literal["allowed"]
    what: NotRequired[Literal["action", "order", "pool", "result", "skip", "total"]]
    row: NotRequired[int]
    logged: NotRequired[int | str]
    right: NotRequired[int | str]
    cause: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AmountRolledEvent(TypedDict):
    event: Literal["amount-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    purpose: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class AnsweredEvent(TypedDict):
    event: Literal["answered"]
    kind: NotRequired[str]
    choice: NotRequired[str | int | bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AppearedEvent(TypedDict):
    event: Literal["appeared"]
    position: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ArmorBypassedEvent(TypedDict):
    event: Literal["armor-bypassed"]
    armor: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ArmorChangedEvent(TypedDict):
    event: Literal["armor-changed"]
    armor: NotRequired[str]
    worn: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ArmorRepairedEvent(TypedDict):
    event: Literal["armor-repaired"]
    armor: NotRequired[str]
    ac: NotRequired[int]
    dr: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ArmorSavedEvent(TypedDict):
    event: Literal["armor-saved"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    armor: NotRequired[str]
    dc: NotRequired[int]
    holds: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class ArmorStruckEvent(TypedDict):
    event: Literal["armor-struck"]
    armor: NotRequired[list[str]]
    dr: NotRequired[int]
    modifiers: NotRequired[list[Modifier]]
    through: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ArmorWornEvent(TypedDict):
    event: Literal["armor-worn"]
    armor: NotRequired[str]
    ac: NotRequired[int]
    dr: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class AttackRolledEvent(TypedDict):
    event: Literal["attack-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    weapon: NotRequired[str]
    outcome: NotRequired[str]
    defense: NotRequired[int]
    defense_modifiers: NotRequired[list[Modifier]]
    aim: NotRequired[str]
    at: NotRequired[list[int]]
    options: NotRequired[list[str]]
    cause: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class BenefitGainedEvent(TypedDict):
    event: Literal["benefit-gained"]
    flaw: NotRequired[str]
    benefit: NotRequired[str]
    amount: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class BindTriedEvent(TypedDict):
    event: Literal["bind-tried"]
    caught: NotRequired[str]
    won: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class BlockedEvent(TypedDict):
    event: Literal["blocked"]
    means: NotRequired[str]
    stopped: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class BlocksOfferedEvent(TypedDict):
    event: Literal["blocks-offered"]
    on: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class BrokeOffEvent(TypedDict):
    event: Literal["broke-off"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CarriedEvent(TypedDict):
    event: Literal["carried-along"]
    at: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CaughtInAreaEvent(TypedDict):
    event: Literal["caught-in-area"]
    outcome: NotRequired[str]
    share: NotRequired[str]
    defense: NotRequired[int]
    defense_modifiers: NotRequired[list[Modifier]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CheckComparedEvent(TypedDict):
    event: Literal["check-compared"]
    dc: NotRequired[int]
    outcome: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CheckRolledEvent(TypedDict):
    event: Literal["check-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    check: NotRequired[str]
    dc: NotRequired[int]
    outcome: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class ClassSkillsSetEvent(TypedDict):
    event: Literal["class-skills-set"]
    skills: NotRequired[list[str]]
    most: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CombatantChangedEvent(TypedDict):
    event: Literal["combatant-changed"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class JoinedEvent(TypedDict):
    event: Literal["combatant-joined"]
    side: NotRequired[str]
    position: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class LeftEvent(TypedDict):
    event: Literal["combatant-left"]
    name: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CommandDroppedEvent(TypedDict):
    event: Literal["command-dropped"]
    actor_gone: NotRequired[bool]
    reason: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CommandRestartedEvent(TypedDict):
    event: Literal["command-restarted"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ConcealmentRolledEvent(TypedDict):
    event: Literal["concealment-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    chance: NotRequired[int]
    missed: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class ConditionEndedEvent(TypedDict):
    event: Literal["condition-ended"]
    condition: NotRequired[str]
    part: NotRequired[str]
    words: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ConditionGainedEvent(TypedDict):
    event: Literal["condition-gained"]
    condition: NotRequired[str]
    part: NotRequired[str]
    seconds: NotRequired[int]
    words: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ConfirmRolledEvent(TypedDict):
    event: Literal["confirm-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    critical: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class ContestedEvent(TypedDict):
    event: Literal["contest-decided"]
    won: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ContestDeclinedEvent(TypedDict):
    event: Literal["contest-declined"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ControlChangedEvent(TypedDict):
    event: Literal["control-changed"]
    side: NotRequired[str]
    players: NotRequired[list[str]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CorrectedEvent(TypedDict):
    event: Literal["corrected"]
    what: NotRequired[Literal["action", "order", "pool", "result", "skip", "total"]]
    row: NotRequired[int]
    logged: NotRequired[int | str]
    right: NotRequired[int | str]
    cause: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CoupDeliveredEvent(TypedDict):
    event: Literal["coup-delivered"]
    weapon: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CourseSetEvent(TypedDict):
    event: Literal["course-set"]
    matching: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DamageAdjustedEvent(TypedDict):
    event: Literal["damage-adjusted"]
    before: NotRequired[int]
    amount: NotRequired[int]
    modifiers: NotRequired[list[Modifier]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DamageRolledEvent(TypedDict):
    event: Literal["damage-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    type: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class DamagedEvent(TypedDict):
    event: Literal["damaged"]
    pool: NotRequired[str]
    amount: NotRequired[int]
    left: NotRequired[int]
    source: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DeathAvertedEvent(TypedDict):
    event: Literal["death-averted"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DeclarationMadeEvent(TypedDict):
    event: Literal["declaration-made"]
    maneuvers: NotRequired[list[str]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DeclarationRevealedEvent(TypedDict):
    event: Literal["declaration-revealed"]
    maneuvers: NotRequired[list[str]]
    by: NotRequired[int]
    initiative: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DefenseTestedEvent(TypedDict):
    event: Literal["defense-tested"]
    against: NotRequired[str]
    defense: NotRequired[int]
    outcome: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DelayedEvent(TypedDict):
    event: Literal["delayed"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DestinySpentEvent(TypedDict):
    event: Literal["destiny-spent"]
    points: NotRequired[int]
    natural: NotRequired[int]
    left: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DiceRaisedEvent(TypedDict):
    event: Literal["dice-raised"]
    weapon: NotRequired[str]
    damage: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DiceUnusedEvent(TypedDict):
    event: Literal["dice-unused"]
    faces: NotRequired[dict[str, list[int]]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DisguisedEvent(TypedDict):
    event: Literal["disguised"]
    cover_id: NotRequired[str]
    cover_name: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DisplayWonEvent(TypedDict):
    event: Literal["display-won"]
    winners: NotRequired[list[str]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DoorChangedEvent(TypedDict):
    event: Literal["door-changed"]
    door: NotRequired[str]
    stands: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DoorFoundEvent(TypedDict):
    event: Literal["door-found"]
    door: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DoorMovedEvent(TypedDict):
    event: Literal["door-moved"]
    door: NotRequired[str]
    now: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DoorSeenEvent(TypedDict):
    event: Literal["door-seen"]
    door: NotRequired[str]
    now: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class DoorSetEvent(TypedDict):
    event: Literal["door-set"]
    door: NotRequired[str]
    now: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class EffectCameEvent(TypedDict):
    event: Literal["effect-came"]
    feature: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class EmbarkedEvent(TypedDict):
    event: Literal["embarked"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class EscapeFailedEvent(TypedDict):
    event: Literal["escape-failed"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class EscapedEvent(TypedDict):
    event: Literal["escaped"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ExecutedEvent(TypedDict):
    event: Literal["execution-attack"]
    weapon: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ExertedEvent(TypedDict):
    event: Literal["exerted"]
    effort: NotRequired[str]
    left: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FallPreventedEvent(TypedDict):
    event: Literal["fall-prevented"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FallRolledEvent(TypedDict):
    event: Literal["fall-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    defense: NotRequired[int]
    outcome: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class FeatureLostEvent(TypedDict):
    event: Literal["feature-lost"]
    feature: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FeatureRestoredEvent(TypedDict):
    event: Literal["feature-restored"]
    feature: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FeatureTriggeredEvent(TypedDict):
    event: Literal["feature-triggered"]
    feature: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FeatureUsedEvent(TypedDict):
    event: Literal["feature-used"]
    feature: NotRequired[str]
    spell: NotRequired[bool]
    targets: NotRequired[list[str]]
    at: NotRequired[list[int]]
    defensively: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FellEvent(TypedDict):
    event: Literal["fell"]
    feet: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FightEndedEvent(TypedDict):
    event: Literal["fight-ended"]
    winner: NotRequired[str]
    reason: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FightResumedEvent(TypedDict):
    event: Literal["fight-resumed"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FightStartedEvent(TypedDict):
    event: Literal["fight-started"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FireDirectedEvent(TypedDict):
    event: Literal["fire-directed"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FistsSizedEvent(TypedDict):
    event: Literal["fists-sized"]
    damage: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FoeWatchedEvent(TypedDict):
    event: Literal["foe-watched"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FollowedThroughEvent(TypedDict):
    event: Literal["followed-through"]
    feat: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class FootworkTriedEvent(TypedDict):
    event: Literal["footwork"]
    move: NotRequired[str]
    won: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class GapSpottedEvent(TypedDict):
    event: Literal["gap-spotted"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class GaveUpEvent(TypedDict):
    event: Literal["gave-up"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class GearStruckEvent(TypedDict):
    event: Literal["gear-struck"]
    gear: NotRequired[str]
    amount: NotRequired[int]
    hardness: NotRequired[int]
    left: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class GlancedEvent(TypedDict):
    event: Literal["glanced"]
    armor: NotRequired[list[str]]
    defense: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class GmRolledEvent(TypedDict):
    event: Literal["gm-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    purpose: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class GravityChangedEvent(TypedDict):
    event: Literal["gravity-changed"]
    gravity: NotRequired[str]
    zone: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class HabitsChangedEvent(TypedDict):
    event: Literal["habits-changed"]
    own_dice: NotRequired[bool]
    standing_answers: NotRequired[dict[str, str | int | bool]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class HealedEvent(TypedDict):
    event: Literal["healed"]
    pool: NotRequired[str]
    amount: NotRequired[int]
    left: NotRequired[int]
    source: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class HeldActionTakenEvent(TypedDict):
    event: Literal["held-action-taken"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class HeldBackEvent(TypedDict):
    event: Literal["held-back"]
    weapon: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class HeldOffEvent(TypedDict):
    event: Literal["held-off"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class HidEvent(TypedDict):
    event: Literal["hid"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class HitPointsShiftedEvent(TypedDict):
    event: Literal["hit-points-shifted"]
    amount: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class InAreaEvent(TypedDict):
    event: Literal["in-area"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class InitiativeRolledEvent(TypedDict):
    event: Literal["initiative-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class InitiativeShiftedEvent(TypedDict):
    event: Literal["initiative-shifted"]
    by: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class InterruptedEvent(TypedDict):
    event: Literal["interrupted"]
    action: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ItemUsedEvent(TypedDict):
    event: Literal["item-used"]
    item: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class LandedEvent(TypedDict):
    event: Literal["landed"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    weapon: NotRequired[str]
    at: NotRequired[list[int]]
    corner: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class LevelDrainedEvent(TypedDict):
    event: Literal["level-drained"]
    levels: NotRequired[int]
    points: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class LimbTrackMovedEvent(TypedDict):
    event: Literal["limb-track-moved"]
    part: NotRequired[str]
    steps: NotRequired[int]
    track: NotRequired[int]
    damage: NotRequired[int]
    threshold: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class LoadCountedEvent(TypedDict):
    event: Literal["load-counted"]
    readied: NotRequired[int]
    most_readied: NotRequired[int]
    stowed: NotRequired[int]
    most_stowed: NotRequired[int]
    modifiers: NotRequired[list[Modifier]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class LocationRolledEvent(TypedDict):
    event: Literal["location-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    part: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class LostFromSightEvent(TypedDict):
    event: Literal["lost-from-sight"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ManeuverDecidedEvent(TypedDict):
    event: Literal["maneuver-decided"]
    kind: NotRequired[str]
    outcome: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ManeuverRolledEvent(TypedDict):
    event: Literal["maneuver-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    kind: NotRequired[str]
    outcome: NotRequired[str]
    defense: NotRequired[int]
    defense_modifiers: NotRequired[list[Modifier]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class MapChangedEvent(TypedDict):
    event: Literal["map-changed"]
    width: NotRequired[int]
    height: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class MissToldEvent(TypedDict):
    event: Literal["miss-told"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ModifierAddedEvent(TypedDict):
    event: Literal["modifier-added"]
    name: NotRequired[str]
    value: NotRequired[int]
    on: NotRequired[list[str]]
    seconds: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ModifierEndedEvent(TypedDict):
    event: Literal["modifier-ended"]
    name: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class MortalBlowEvent(TypedDict):
    event: Literal["mortal-blow"]
    damage: NotRequired[int]
    threshold: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class MovedEvent(TypedDict):
    event: Literal["moved"]
    path: NotRequired[list[list[int]]]
    feet: NotRequired[int]
    gait: NotRequired[str]
    elevation: NotRequired[int]
    speed: NotRequired[int]
    speed_modifiers: NotRequired[list[Modifier]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class NoEffectEvent(TypedDict):
    event: Literal["no-effect"]
    feature: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class NoOpeningEvent(TypedDict):
    event: Literal["no-opening"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class NonlethalChangedEvent(TypedDict):
    event: Literal["nonlethal-changed"]
    amount: NotRequired[int]
    total: NotRequired[int]
    healed: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class OnlyALabelEvent(TypedDict):
    event: Literal["only-a-label"]
    condition: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class OperationBegunEvent(TypedDict):
    event: Literal["operation-begun"]
    operation: NotRequired[str]
    seconds: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class OpportunityTakenEvent(TypedDict):
    event: Literal["opportunity-taken"]
    reason: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class OpposedAttackRolledEvent(TypedDict):
    event: Literal["opposed-attack-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    weapon: NotRequired[str]
    purpose: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class ParryBegunEvent(TypedDict):
    event: Literal["parry-begun"]
    points: NotRequired[int]
    attacks: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PartHurtEvent(TypedDict):
    event: Literal["part-hurt"]
    part: NotRequired[str]
    health: NotRequired[int | None]
    hit_points: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PartReplacedEvent(TypedDict):
    event: Literal["part-replaced"]
    part: NotRequired[str]
    item: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PartTreatedEvent(TypedDict):
    event: Literal["part-treated"]
    part: NotRequired[str]
    left: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PatchedUpEvent(TypedDict):
    event: Literal["patched-up"]
    points: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PatientAdmittedEvent(TypedDict):
    event: Literal["patient-admitted"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PatientDischargedEvent(TypedDict):
    event: Literal["patient-discharged"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PerformedEvent(TypedDict):
    event: Literal["performed"]
    grade: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PlacedEvent(TypedDict):
    event: Literal["placed"]
    position: NotRequired[list[int]]
    elevation: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PointReadiedEvent(TypedDict):
    event: Literal["point-readied"]
    point: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PointSpentEvent(TypedDict):
    event: Literal["point-spent"]
    point: NotRequired[str]
    left: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PoolSetEvent(TypedDict):
    event: Literal["pool-set"]
    pool: NotRequired[str]
    maximum: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PromptWithdrawnEvent(TypedDict):
    event: Literal["prompt-withdrawn"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class PromptedEvent(TypedDict):
    event: Literal["prompted"]
    prompt: NotRequired[str]
    kind: NotRequired[str]
    options: NotRequired[list[str | int | bool]]
    details: NotRequired[dict[str, int | str]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class RangeFoundEvent(TypedDict):
    event: Literal["range-found"]
    points: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ReconstructedEvent(TypedDict):
    event: Literal["reconstructed"]
    before: NotRequired[int]
    experience: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class RecoveryAdvancedEvent(TypedDict):
    event: Literal["recovery-advanced"]
    actions: NotRequired[int]
    needed: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class RecurredEvent(TypedDict):
    event: Literal["recurred"]
    kind: NotRequired[str]
    subject: NotRequired[str]
    times: NotRequired[int]
    passes: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class RedoneEvent(TypedDict):
    event: Literal["redone"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ReloadedEvent(TypedDict):
    event: Literal["reloaded"]
    weapon: NotRequired[str]
    loaded: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ResistanceTestedEvent(TypedDict):
    event: Literal["resistance-tested"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    resistance: NotRequired[int]
    overcome: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class RestoredEvent(TypedDict):
    event: Literal["restored"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ResuscitatedEvent(TypedDict):
    event: Literal["resuscitated"]
    hit_points: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class RetchedEvent(TypedDict):
    event: Literal["retched"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class RevealedEvent(TypedDict):
    event: Literal["revealed"]
    position: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class RoundStartedEvent(TypedDict):
    event: Literal["round-started"]
    round: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class RulesSetEvent(TypedDict):
    event: Literal["rules-set"]
    added: NotRequired[list[str]]
    dropped: NotRequired[list[str]]
    tuned: NotRequired[list[str]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SeatChangedEvent(TypedDict):
    event: Literal["seat-changed"]
    mounted: NotRequired[bool]
    at: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SecondWindTakenEvent(TypedDict):
    event: Literal["second-wind-taken"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SecretDieRolledEvent(TypedDict):
    event: Literal["secret-die-rolled"]
    dice: NotRequired[str]
    faces: NotRequired[list[int]]
    modifiers: NotRequired[list[Modifier]]
    total: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]
    given: NotRequired[int]


class SessionEndedEvent(TypedDict):
    event: Literal["session-ended"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SheetChangedEvent(TypedDict):
    event: Literal["sheet-changed"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SheetEditedEvent(TypedDict):
    event: Literal["sheet-edited"]
    keys: NotRequired[list[str]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SheetIgnoredEvent(TypedDict):
    event: Literal["sheet-ignored"]
    place: NotRequired[str]
    cause: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ShockedEvent(TypedDict):
    event: Literal["shock-dealt"]
    amount: NotRequired[int]
    modifiers: NotRequired[list[Modifier]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ShotDeflectedEvent(TypedDict):
    event: Literal["shot-deflected"]
    caught: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SightedEvent(TypedDict):
    event: Literal["sighted"]
    position: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SightingChangedEvent(TypedDict):
    event: Literal["sighting-changed"]
    optics: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class StalkedEvent(TypedDict):
    event: Literal["stalked"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class StayedUpEvent(TypedDict):
    event: Literal["stayed-up"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SteppedAsideEvent(TypedDict):
    event: Literal["stepped-aside"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class StoneTookEvent(TypedDict):
    event: Literal["stoneskin-took"]
    amount: NotRequired[int]
    left: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class StunTrackedEvent(TypedDict):
    event: Literal["stun-tracked"]
    amount: NotRequired[int]
    stun: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class SurgedEvent(TypedDict):
    event: Literal["surged"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class CaughtUnawareEvent(TypedDict):
    event: Literal["surprised"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class TechniqueUsedEvent(TypedDict):
    event: Literal["technique-used"]
    technique: NotRequired[str]
    ranks: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class BufferChangedEvent(TypedDict):
    event: Literal["temporary-hit-points-set"]
    points: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ThrottledEvent(TypedDict):
    event: Literal["throttled"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class TimePassedEvent(TypedDict):
    event: Literal["time-passed"]
    seconds: NotRequired[int]
    rest: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class TrackMovedEvent(TypedDict):
    event: Literal["track-moved"]
    steps: NotRequired[int]
    track: NotRequired[int]
    modifiers: NotRequired[list[Modifier]]
    damage: NotRequired[int]
    threshold: NotRequired[int]
    threshold_modifiers: NotRequired[list[Modifier]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class TreatmentHeldEvent(TypedDict):
    event: Literal["treatment-held"]
    points: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class TurnStartedEvent(TypedDict):
    event: Literal["turn-started"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class TurnedAsideEvent(TypedDict):
    event: Literal["turned-aside"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class TwistedEvent(TypedDict):
    event: Literal["twisted"]
    outcome: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class UnaffectedEvent(TypedDict):
    event: Literal["unaffected"]
    immunity: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class UndoneEvent(TypedDict):
    event: Literal["undone"]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class UnmaskedEvent(TypedDict):
    event: Literal["unmasked"]
    cover_id: NotRequired[str]
    cover_name: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class UrgedEvent(TypedDict):
    event: Literal["urged"]
    deed: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ValueSetEvent(TypedDict):
    event: Literal["value-set"]
    name: NotRequired[str]
    value: NotRequired[int]
    part: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class VanishedEvent(TypedDict):
    event: Literal["vanished"]
    position: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WallChangedEvent(TypedDict):
    event: Literal["wall-changed"]
    at: NotRequired[list[int | str]]
    stands: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WeakSpotMadeEvent(TypedDict):
    event: Literal["weak-spot-made"]
    armor: NotRequired[str]
    part: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WeakSpotMendedEvent(TypedDict):
    event: Literal["weak-spot-mended"]
    armor: NotRequired[str]
    part: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WeaponDroppedEvent(TypedDict):
    event: Literal["weapon-dropped"]
    weapon: NotRequired[str]
    at: NotRequired[list[int]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WeaponHandledEvent(TypedDict):
    event: Literal["weapon-handled"]
    weapon: NotRequired[str]
    arms: NotRequired[list[str]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WeaponNeglectedEvent(TypedDict):
    event: Literal["weapon-neglected"]
    weapon: NotRequired[str]
    fumble: NotRequired[int]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WeaponRepairedEvent(TypedDict):
    event: Literal["weapon-repaired"]
    weapon: NotRequired[str]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WeaponShoulderedEvent(TypedDict):
    event: Literal["weapon-shouldered"]
    weapon: NotRequired[str]
    raised: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class WeighedEvent(TypedDict):
    event: Literal["weighed"]
    grams: NotRequired[int]
    capacity: NotRequired[int]
    modifiers: NotRequired[list[Modifier]]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class ZoneChangedEvent(TypedDict):
    event: Literal["zone-changed"]
    zone: NotRequired[str]
    stands: NotRequired[bool]
    actor: NotRequired[str]
    target: NotRequired[str]
    rule: NotRequired[str]
    audience: NotRequired[list[str]]
    withheld: NotRequired[list[str]]
    sight: NotRequired[dict[str, dict[str, Any] | None]]


class Actions(TypedDict):
    standard: int
    move: int
    swift: int
    feet: int


class Prompt(TypedDict):
    id: str
    kind: str
    combatant: str | None
    asks: list[str]
    options: list[str | int | bool]
    default: str | int | bool
    subject: str | None
    details: dict[str, int | str]
    rule: str | None


class Part(TypedDict):
    conditions: list[str]
    ability_damage: NotRequired[dict[str, int]]
    ability_limit: NotRequired[int]
    ac: NotRequired[int]
    alignment: NotRequired[int]
    allowances: NotRequired[Any]
    binds: NotRequired[str]
    closed_with: NotRequired[str]
    damage: NotRequired[int]
    damage_reduction: NotRequired[Any]
    dark_side_points: NotRequired[int]
    declared: NotRequired[Any]
    destiny_points: NotRequired[int]
    disguise: NotRequired[Any]
    doses: NotRequired[int]
    dr: NotRequired[int]
    evading: NotRequired[str]
    experience: NotRequired[int]
    experience_to_regain: NotRequired[int]
    facility_bonus: NotRequired[int]
    fast_heal: NotRequired[int]
    fatigue_points: NotRequired[int]
    features: NotRequired[Any]
    flaw: NotRequired[Any]
    force_points: NotRequired[int]
    fumble: NotRequired[int]
    gravity: NotRequired[Literal["high", "low", "normal", "zero"]]
    health: NotRequired[int]
    hit_points: NotRequired[int]
    hold_on: NotRequired[str]
    holds_until: NotRequired[Literal["attacks", "comes-into-reach", "comes-into-sight", "moves"]]
    id: NotRequired[Any]
    immune: NotRequired[Any]
    light_side_points: NotRequired[int]
    loaded: NotRequired[int]
    max_fatigue_points: NotRequired[int]
    max_health: NotRequired[int]
    max_hit_points: NotRequired[int]
    meta: NotRequired[Any]
    modifiers: NotRequired[Any]
    name: NotRequired[Any]
    negative_levels: NotRequired[int]
    nonlethal: NotRequired[int]
    notes: NotRequired[Any]
    on: NotRequired[Any]
    organs_owed: NotRequired[int]
    overcome_by: NotRequired[str]
    own_dice: NotRequired[bool]
    recharging: NotRequired[list[str]]
    regeneration: NotRequired[int]
    replaced: NotRequired[Any]
    resist: NotRequired[Any]
    shouldered: NotRequired[str]
    sighting: NotRequired[bool]
    spare: NotRequired[None | int]
    speeds: NotRequired[Any]
    standing_answers: NotRequired[Any]
    stun: NotRequired[int]
    surgeries_owed: NotRequired[int]
    temporary_hit_points: NotRequired[int]
    track: NotRequired[int]
    types: NotRequired[Any]
    unplayed: NotRequired[Any]
    uses: NotRequired[dict[str, int]]
    value: NotRequired[Any]
    vulnerable: NotRequired[Any]
    weak_spots: NotRequired[Any]
    worn: NotRequired[Any]


class ArmorPiece(TypedDict):
    conditions: list[str]
    covers: list[str]
    max_ac: NotRequired[int]
    max_dr: NotRequired[int]
    ability_damage: NotRequired[dict[str, int]]
    ability_limit: NotRequired[int]
    ac: NotRequired[int]
    alignment: NotRequired[int]
    allowances: NotRequired[Any]
    binds: NotRequired[str]
    closed_with: NotRequired[str]
    damage: NotRequired[int]
    damage_reduction: NotRequired[Any]
    dark_side_points: NotRequired[int]
    declared: NotRequired[Any]
    destiny_points: NotRequired[int]
    disguise: NotRequired[Any]
    doses: NotRequired[int]
    dr: NotRequired[int]
    evading: NotRequired[str]
    experience: NotRequired[int]
    experience_to_regain: NotRequired[int]
    facility_bonus: NotRequired[int]
    fast_heal: NotRequired[int]
    fatigue_points: NotRequired[int]
    features: NotRequired[Any]
    flaw: NotRequired[Any]
    force_points: NotRequired[int]
    fumble: NotRequired[int]
    gravity: NotRequired[Literal["high", "low", "normal", "zero"]]
    health: NotRequired[int]
    hit_points: NotRequired[int]
    hold_on: NotRequired[str]
    holds_until: NotRequired[Literal["attacks", "comes-into-reach", "comes-into-sight", "moves"]]
    id: NotRequired[Any]
    immune: NotRequired[Any]
    light_side_points: NotRequired[int]
    loaded: NotRequired[int]
    max_fatigue_points: NotRequired[int]
    max_health: NotRequired[int]
    max_hit_points: NotRequired[int]
    meta: NotRequired[Any]
    modifiers: NotRequired[Any]
    name: NotRequired[Any]
    negative_levels: NotRequired[int]
    nonlethal: NotRequired[int]
    notes: NotRequired[Any]
    on: NotRequired[Any]
    organs_owed: NotRequired[int]
    overcome_by: NotRequired[str]
    own_dice: NotRequired[bool]
    recharging: NotRequired[list[str]]
    regeneration: NotRequired[int]
    replaced: NotRequired[Any]
    resist: NotRequired[Any]
    shouldered: NotRequired[str]
    sighting: NotRequired[bool]
    spare: NotRequired[None | int]
    speeds: NotRequired[Any]
    standing_answers: NotRequired[Any]
    stun: NotRequired[int]
    surgeries_owed: NotRequired[int]
    temporary_hit_points: NotRequired[int]
    track: NotRequired[int]
    types: NotRequired[Any]
    unplayed: NotRequired[Any]
    uses: NotRequired[dict[str, int]]
    value: NotRequired[Any]
    vulnerable: NotRequired[Any]
    weak_spots: NotRequired[Any]
    worn: NotRequired[Any]


class Combatant(TypedDict):
    name: str
    side: str
    size: str
    body: str
    position: list[int] | None
    elevation: int
    hidden: bool
    out_of_sight: NotRequired[bool]
    conditions: list[str]
    holding: dict[str, str]
    limbs: dict[str, Part]
    armor: dict[str, ArmorPiece]
    weapons: dict[str, Part]
    items: NotRequired[dict[str, Part]]
    speed: NotRequired[int]
    defense: NotRequired[int]
    fortitude: NotRequired[int]
    will: NotRequired[int]
    threshold: NotRequired[int]
    action_points: NotRequired[int]
    mastery_points: NotRequired[int]
    hit_points: NotRequired[int]
    max_hit_points: NotRequired[int]
    meta: NotRequired[Any]
    ability_damage: NotRequired[dict[str, int]]
    ability_limit: NotRequired[int]
    ac: NotRequired[int]
    alignment: NotRequired[int]
    allowances: NotRequired[Any]
    binds: NotRequired[str]
    closed_with: NotRequired[str]
    damage: NotRequired[int]
    damage_reduction: NotRequired[Any]
    dark_side_points: NotRequired[int]
    declared: NotRequired[Any]
    destiny_points: NotRequired[int]
    disguise: NotRequired[Any]
    doses: NotRequired[int]
    dr: NotRequired[int]
    evading: NotRequired[str]
    experience: NotRequired[int]
    experience_to_regain: NotRequired[int]
    facility_bonus: NotRequired[int]
    fast_heal: NotRequired[int]
    fatigue_points: NotRequired[int]
    features: NotRequired[Any]
    flaw: NotRequired[Any]
    force_points: NotRequired[int]
    fumble: NotRequired[int]
    gravity: NotRequired[Literal["high", "low", "normal", "zero"]]
    health: NotRequired[int]
    hold_on: NotRequired[str]
    holds_until: NotRequired[Literal["attacks", "comes-into-reach", "comes-into-sight", "moves"]]
    id: NotRequired[Any]
    immune: NotRequired[Any]
    light_side_points: NotRequired[int]
    loaded: NotRequired[int]
    max_fatigue_points: NotRequired[int]
    max_health: NotRequired[int]
    modifiers: NotRequired[Any]
    negative_levels: NotRequired[int]
    nonlethal: NotRequired[int]
    notes: NotRequired[Any]
    on: NotRequired[Any]
    organs_owed: NotRequired[int]
    overcome_by: NotRequired[str]
    own_dice: NotRequired[bool]
    recharging: NotRequired[list[str]]
    regeneration: NotRequired[int]
    replaced: NotRequired[Any]
    resist: NotRequired[Any]
    shouldered: NotRequired[str]
    sighting: NotRequired[bool]
    spare: NotRequired[None | int]
    speeds: NotRequired[Any]
    standing_answers: NotRequired[Any]
    stun: NotRequired[int]
    surgeries_owed: NotRequired[int]
    temporary_hit_points: NotRequired[int]
    track: NotRequired[int]
    types: NotRequired[Any]
    unplayed: NotRequired[Any]
    uses: NotRequired[dict[str, int]]
    value: NotRequired[Any]
    vulnerable: NotRequired[Any]
    weak_spots: NotRequired[Any]
    worn: NotRequired[Any]


class DoorSeen(TypedDict):
    at: list[float]
    open: bool
    kind: NotRequired[Literal["secret", "window"]]
    locked: NotRequired[bool]


class Zone(TypedDict):
    area: list[int]
    gravity: Literal["high", "low", "normal", "zero"] | None
    elevation: int | None
    difficult: bool
    solid: bool
    cover: Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"]
    concealment: Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"]
    water: bool


class DroppedWeapon(TypedDict):
    weapon: str
    position: list[int]


class Map(TypedDict):
    width: int
    height: int
    gravity: Literal["high", "low", "normal", "zero"]
    walls: list[list[float]]
    doors: dict[str, DoorSeen]
    zones: dict[str, Zone]
    dropped: list[DroppedWeapon]


class View(TypedDict):
    fighting: bool
    round: int | None
    time: int
    turn: str | Any
    actions: Actions | None
    order: list[str]
    over: bool
    winner: str | None
    pending: Prompt | None
    combatants: dict[str, Combatant]
    map: Map | None
    meta: NotRequired[Any]


class Correction(TypedDict):
    of: Literal["action", "order", "pool", "result", "skip", "total"]
    who: str
    purpose: NotRequired[str]
    count: NotRequired[int]
    by: NotRequired[int]
    succeeds: NotRequired[bool]
    row: NotRequired[int]
    cause: NotRequired[str]


class Cost(TypedDict):
    standard: NotRequired[int]
    move: NotRequired[int]
    swift: NotRequired[int]
    feet: NotRequired[int]


class OptionInfo(TypedDict):
    cost: Cost
    does: NotRequired[str]
    feet: NotRequired[int]
    reach: NotRequired[int]
    dice: NotRequired[str]
    bonus: NotRequired[int]
    modifiers: NotRequired[list[Modifier]]
    distance: NotRequired[int]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"]]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"]]
    defense: NotRequired[int]
    odds: NotRequired[float]
    aims: NotRequired[list[str]]
    amounts: NotRequired[dict[str, int]]
    range: NotRequired[int]
    radius: NotRequired[int]
    area: NotRequired[dict[str, int]]
    uses: NotRequired[int]
    most_targets: NotRequired[int]
    states: NotRequired[list[str]]


class Option(TypedDict):
    do: str
    info: OptionInfo
    actor: NotRequired[str]
    feature: NotRequired[str]
    target: NotRequired[str]
    at: NotRequired[list[int]]
    defensively: NotRequired[bool]
    dice: NotRequired[dict[str, list[int]]]
    corrections: NotRequired[list[Correction]]
    id: NotRequired[str]
    revision: NotRequired[int]
    meta: NotRequired[Any]
    end_turn: NotRequired[bool]
    distance: NotRequired[int | str]
    cover: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"]]
    concealment: NotRequired[Literal["half", "nine-tenths", "none", "quarter", "three-quarters", "total"]]
    flanking: NotRequired[bool]
    into_melee: NotRequired[bool]
    targets: NotRequired[list[str]]
    openings: NotRequired[list[str]]
    flanked_by: NotRequired[list[str]]
    ally: NotRequired[str]
    help: NotRequired[Literal["attack", "defense"]]
    choice: NotRequired[str | int | bool | list[int]]
    prompt: NotRequired[str]
    weapon: NotRequired[str]
    aim: NotRequired[str]
    options: NotRequired[list[str] | dict[str, str | int | bool]]
    catch: NotRequired[str]
    skill: NotRequired[str]
    save: NotRequired[str]
    dc: NotRequired[int]
    quick: NotRequired[bool]
    door: NotRequired[str]
    maneuvers: NotRequired[list[str]]
    after: NotRequired[str]
    synergy: NotRequired[Literal["intimidate", "perform"] | bool]
    rivals: NotRequired[list[str]]
    hands: NotRequired[int]
    arm: NotRequired[str]
    to: NotRequired[list[int]]
    path: NotRequired[list[list[int]]]
    gait: NotRequired[str]
    then: NotRequired[list[str]]
    until: NotRequired[Literal["attacks", "comes-into-reach", "comes-into-sight", "moves"]]
    watch: NotRequired[str]
    transport: NotRequired[bool]
    kind: NotRequired[Literal["disarm", "escape", "grab", "pin", "shove", "squeeze", "sunder", "trip"] | str]
    armor: NotRequired[str]
    part: NotRequired[str]
    elevation: NotRequired[int]
    on: NotRequired[bool]
    points: NotRequired[int]
    point: NotRequired[Literal["action-point", "mastery-point"]]
    assistants: NotRequired[list[str]]
    item: NotRequired[str]


class Preview(TypedDict):
    info: OptionInfo
    squares: NotRequired[list[list[int]]]
    caught: NotRequired[list[str]]
    path: NotRequired[list[list[int]]]
    provokes: NotRequired[list[str]]
    reach: NotRequired[list[list[int]]]
    in_range: NotRequired[list[list[int]]]


Command: TypeAlias = (
    ActivateCommand
    | AddCombatantCommand
    | AddDoorCommand
    | AddModifierCommand
    | AddWallCommand
    | AddZoneCommand
    | AdmitCommand
    | AidAnotherCommand
    | AnswerCommand
    | AttackCommand
    | AwardAlignmentCommand
    | BindCommand
    | BindDisarmCommand
    | BraceCommand
    | BreakBindCommand
    | BreakFreeCommand
    | TakeBreatherCommand
    | ChargeCommand
    | RollCheckCommand
    | ClearJamCommand
    | CloseCommand
    | CloseDoorCommand
    | CoupDeGraceCommand
    | DamageCommand
    | DeadAimCommand
    | DeclareCommand
    | DelayCommand
    | DirectFireCommand
    | DismountCommand
    | DisplayCommand
    | DisplayContestCommand
    | DodgeCommand
    | DrawCommand
    | DropCommand
    | DropProneCommand
    | EditCombatantCommand
    | EmbarkCommand
    | EndFightCommand
    | EndRageCommand
    | EndSessionCommand
    | EndTurnCommand
    | EvadeCommand
    | ExecuteCommand
    | FallCommand
    | FeintCommand
    | FindRangeCommand
    | FirstAidCommand
    | FleeCommand
    | FullAttackCommand
    | GuardCommand
    | HeadsUpCommand
    | HealCommand
    | HeroicSurgeCommand
    | HideCommand
    | HoldActionCommand
    | LetGoCommand
    | GiveLifeSupportCommand
    | LowerCommand
    | ManeuverCommand
    | MatchCourseCommand
    | MendWeakSpotCommand
    | MountCommand
    | MoveCommand
    | MoveGrappleCommand
    | OfferBlocksCommand
    | OpenDoorCommand
    | OverrunCommand
    | ParryCommand
    | PassTimeCommand
    | PickUpCommand
    | PutOnCommand
    | ReadyPointCommand
    | ReconstructCommand
    | RecoverCommand
    | RedoCommand
    | ReleaseCommand
    | ReloadCommand
    | RemoveCombatantCommand
    | RemoveDoorCommand
    | RemoveModifierCommand
    | RemoveWallCommand
    | RemoveZoneCommand
    | RepairArmorCommand
    | RepairWeaponCommand
    | ReplacePartCommand
    | RestoreCommand
    | ResuscitateCommand
    | RevealCommand
    | ReviveCommand
    | RiseCommand
    | RouseCommand
    | TakeSecondWindCommand
    | SetConditionCommand
    | SetControlCommand
    | SetDisguiseCommand
    | SetDoorCommand
    | SetGravityCommand
    | SetMapCommand
    | SetOwnDiceCommand
    | SetPositionCommand
    | SetRulesCommand
    | SetTurnCommand
    | SetValueCommand
    | ShelterCommand
    | ShoulderCommand
    | SightCommand
    | SightInCommand
    | SnapAttackCommand
    | SpotGapCommand
    | SpringAttackCommand
    | StabilizeCommand
    | StalkCommand
    | StandUpCommand
    | StandingAnswerCommand
    | StareDownCommand
    | StartFightCommand
    | StowCommand
    | OperateCommand
    | SurrenderCommand
    | SuspendCommand
    | TakeAimCommand
    | TakeOffCommand
    | ThrottleCommand
    | TrampleCommand
    | UndoCommand
    | UseCommand
    | WhirlwindAttackCommand
)


Event: TypeAlias = (
    AbilitiesLimitedEvent
    | AbilitiesRestoredEvent
    | AbilityChangedEvent
    | AbilityDamagedEvent
    | AbilityUsedEvent
    | ActionHeldEvent
    | AimLostEvent
    | AimTakenEvent
    | AlignmentAwardedEvent
    | AlignmentRolledEvent
    | AllowedEvent
    | AmountRolledEvent
    | AnsweredEvent
    | AppearedEvent
    | ArmorBypassedEvent
    | ArmorChangedEvent
    | ArmorRepairedEvent
    | ArmorSavedEvent
    | ArmorStruckEvent
    | ArmorWornEvent
    | AttackRolledEvent
    | BenefitGainedEvent
    | BindTriedEvent
    | BlockedEvent
    | BlocksOfferedEvent
    | BrokeOffEvent
    | CarriedEvent
    | CaughtInAreaEvent
    | CheckComparedEvent
    | CheckRolledEvent
    | ClassSkillsSetEvent
    | CombatantChangedEvent
    | JoinedEvent
    | LeftEvent
    | CommandDroppedEvent
    | CommandRestartedEvent
    | ConcealmentRolledEvent
    | ConditionEndedEvent
    | ConditionGainedEvent
    | ConfirmRolledEvent
    | ContestedEvent
    | ContestDeclinedEvent
    | ControlChangedEvent
    | CorrectedEvent
    | CoupDeliveredEvent
    | CourseSetEvent
    | DamageAdjustedEvent
    | DamageRolledEvent
    | DamagedEvent
    | DeathAvertedEvent
    | DeclarationMadeEvent
    | DeclarationRevealedEvent
    | DefenseTestedEvent
    | DelayedEvent
    | DestinySpentEvent
    | DiceRaisedEvent
    | DiceUnusedEvent
    | DisguisedEvent
    | DisplayWonEvent
    | DoorChangedEvent
    | DoorFoundEvent
    | DoorMovedEvent
    | DoorSeenEvent
    | DoorSetEvent
    | EffectCameEvent
    | EmbarkedEvent
    | EscapeFailedEvent
    | EscapedEvent
    | ExecutedEvent
    | ExertedEvent
    | FallPreventedEvent
    | FallRolledEvent
    | FeatureLostEvent
    | FeatureRestoredEvent
    | FeatureTriggeredEvent
    | FeatureUsedEvent
    | FellEvent
    | FightEndedEvent
    | FightResumedEvent
    | FightStartedEvent
    | FireDirectedEvent
    | FistsSizedEvent
    | FoeWatchedEvent
    | FollowedThroughEvent
    | FootworkTriedEvent
    | GapSpottedEvent
    | GaveUpEvent
    | GearStruckEvent
    | GlancedEvent
    | GmRolledEvent
    | GravityChangedEvent
    | HabitsChangedEvent
    | HealedEvent
    | HeldActionTakenEvent
    | HeldBackEvent
    | HeldOffEvent
    | HidEvent
    | HitPointsShiftedEvent
    | InAreaEvent
    | InitiativeRolledEvent
    | InitiativeShiftedEvent
    | InterruptedEvent
    | ItemUsedEvent
    | LandedEvent
    | LevelDrainedEvent
    | LimbTrackMovedEvent
    | LoadCountedEvent
    | LocationRolledEvent
    | LostFromSightEvent
    | ManeuverDecidedEvent
    | ManeuverRolledEvent
    | MapChangedEvent
    | MissToldEvent
    | ModifierAddedEvent
    | ModifierEndedEvent
    | MortalBlowEvent
    | MovedEvent
    | NoEffectEvent
    | NoOpeningEvent
    | NonlethalChangedEvent
    | OnlyALabelEvent
    | OperationBegunEvent
    | OpportunityTakenEvent
    | OpposedAttackRolledEvent
    | ParryBegunEvent
    | PartHurtEvent
    | PartReplacedEvent
    | PartTreatedEvent
    | PatchedUpEvent
    | PatientAdmittedEvent
    | PatientDischargedEvent
    | PerformedEvent
    | PlacedEvent
    | PointReadiedEvent
    | PointSpentEvent
    | PoolSetEvent
    | PromptWithdrawnEvent
    | PromptedEvent
    | RangeFoundEvent
    | ReconstructedEvent
    | RecoveryAdvancedEvent
    | RecurredEvent
    | RedoneEvent
    | ReloadedEvent
    | ResistanceTestedEvent
    | RestoredEvent
    | ResuscitatedEvent
    | RetchedEvent
    | RevealedEvent
    | RoundStartedEvent
    | RulesSetEvent
    | SeatChangedEvent
    | SecondWindTakenEvent
    | SecretDieRolledEvent
    | SessionEndedEvent
    | SheetChangedEvent
    | SheetEditedEvent
    | SheetIgnoredEvent
    | ShockedEvent
    | ShotDeflectedEvent
    | SightedEvent
    | SightingChangedEvent
    | StalkedEvent
    | StayedUpEvent
    | SteppedAsideEvent
    | StoneTookEvent
    | StunTrackedEvent
    | SurgedEvent
    | CaughtUnawareEvent
    | TechniqueUsedEvent
    | BufferChangedEvent
    | ThrottledEvent
    | TimePassedEvent
    | TrackMovedEvent
    | TreatmentHeldEvent
    | TurnStartedEvent
    | TurnedAsideEvent
    | TwistedEvent
    | UnaffectedEvent
    | UndoneEvent
    | UnmaskedEvent
    | UrgedEvent
    | ValueSetEvent
    | VanishedEvent
    | WallChangedEvent
    | WeakSpotMadeEvent
    | WeakSpotMendedEvent
    | WeaponDroppedEvent
    | WeaponHandledEvent
    | WeaponNeglectedEvent
    | WeaponRepairedEvent
    | WeaponShoulderedEvent
    | WeighedEvent
    | ZoneChangedEvent
)


RejectionCode: TypeAlias = Literal[
    "bad-command",
    "bad-option",
    "bad-target",
    "bad-aim",
    "impossible-face",
    "unknown-arm",
    "unknown-armor",
    "unknown-catch",
    "unknown-combatant",
    "unknown-command",
    "unknown-condition",
    "unknown-door",
    "unknown-feature",
    "unknown-gait",
    "unknown-held-weapon",
    "unknown-item",
    "unknown-later-combatant",
    "unknown-maneuver",
    "unknown-modifier",
    "unknown-option",
    "unknown-part",
    "unknown-player",
    "unknown-purpose",
    "unknown-skill",
    "unknown-technique",
    "unknown-value",
    "unknown-wall",
    "unknown-weak-spot",
    "unknown-weapon",
    "unknown-weapon-within-reach",
    "unknown-zone",
    "gm-only",
    "not-yours",
    "not-your-turn",
    "own-turn",
    "unwilling",
    "prompt-open",
    "no-prompt",
    "stale-prompt",
    "bad-choice",
    "no-longer-legal",
    "stale-revision",
    "id-reused",
    "bad-cursor",
    "nothing-to-undo",
    "nothing-to-redo",
    "no-such-step",
    "cannot-amend",
    "no-archive",
    "cannot-act",
    "no-action",
    "already-acted",
    "nobody-later",
    "not-declared",
    "no-point",
    "no-uses",
    "no-hands",
    "no-leg",
    "cannot-see",
    "untrained",
    "not-heroic",
    "groggy",
    "persistent",
    "busy",
    "in-combat",
    "too-soon",
    "too-late",
    "no-change",
    "forbidden",
    "cannot-move",
    "cannot-run",
    "cannot-stand",
    "already-moved",
    "gait-fixed",
    "too-slow",
    "not-weightless",
    "no-route",
    "no-way-out",
    "occupied",
    "needs-map",
    "has-map",
    "off-map",
    "locked",
    "out-of-reach",
    "too-close",
    "no-line",
    "no-weapon",
    "wrong-weapon",
    "weapon-useless",
    "not-carried",
    "not-in-hand",
    "not-shouldered",
    "not-set-up",
    "no-ammunition",
    "no-optics",
    "no-spotter",
    "no-item",
    "no-such-attack",
    "no-such-maneuver",
    "aware",
    "armored-part",
    "no-gap",
    "no-weak-spot",
    "no-hold",
    "not-bound",
    "dead",
    "wrecked",
    "not-dead",
    "beyond-revival",
    "dying",
    "unconscious",
    "no-health",
    "no-kit",
    "no-doses",
    "no-facility",
    "no-part",
    "cannot-assist",
    "bad-rules",
    "bad-sheet",
    "bad-map",
    "bad-value",
    "id-taken",
    "no-fight",
    "no-foes",
    "engaged",
    "not-hidden",
    "endless-feature",
    "too-many",
    "too-long",
    "over",
    "no-command",
    "endless-turn",
    "bad-message",
    "bad-input",
    "too-deep",
    "too-large",
    "too-frequent",
    "too-many-sockets",
    "unauthorized",
    "service-only",
    "unknown-fight",
    "unknown-seat",
    "rules-changed",
    "unavailable",
    "internal",
]


class Missed(TypedDict):
    events: list[Event]
    revision: int


class FieldOfAKnownCommand:
    """No value is one. mypy asks for it of a dict that is written in place and fits no command."""


Sendable: TypeAlias = Command | Option | Mapping[str, FieldOfAKnownCommand]

# As a plain member of that union it would let every misspelt command pass. mypy does not fit a
# dict that is written in place to a type variable, so only mappings made elsewhere get in by it.
MadeElsewhere = TypeVar("MadeElsewhere", bound=Mapping[str, object])
