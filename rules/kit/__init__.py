"""Everything that a rule is written with. Our rules use it, and so does a host's own."""

from vambrace.components.commands import Attack, Delay, EndTurn, Move, RollCheck
from vambrace.components.conditions import (
    BLINDED,
    CANNOT_ACT,
    CRAWLS,
    DAZED,
    DEAD,
    DISABLED,
    DROPS,
    DYING,
    EXHAUSTED,
    FALLS,
    FATIGUED,
    FLAT_FOOTED,
    FLOATING,
    GONE,
    HELPLESS,
    IMMOBILE,
    IMPOSABLE,
    KNOCKED_OUT,
    NO_DODGE,
    NO_REACTIONS,
    NO_RUN,
    ONE_ACTION,
    OUT,
    PARALYZED,
    PRONE,
    REVIVABLE,
    SHAKEN,
    STABLE,
    STUNNED,
    UNCONSCIOUS,
    USELESS,
    WALK_ONLY,
    Condition,
    Conditions,
    imposable,
)
from vambrace.components.creature import (
    ABILITY_NAMES,
    COMBATANT,
    LIMB,
    SIZES,
    WIDTHS,
    Ability,
    Body,
    Creature,
    Hands,
    HitPoints,
    Limb,
    Size,
    StatedHitPoints,
)
from vambrace.components.events import (
    AmountRolled,
    DamageAdjusted,
    Damaged,
    Healed,
    InitiativeRolled,
    Interrupted,
    PoolSet,
    Rolled,
)
from vambrace.components.gear import (
    ARMOR,
    ITEM,
    UNARMED,
    WEAPON,
    Ammunition,
    Armor,
    Dropped,
    Item,
    Protection,
    TakenOff,
    Weapon,
)
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import (
    Diagonals,
    around,
    distance,
    middle,
    side_of,
    sides_of,
    span,
)
from vambrace.components.grid.place import (
    DEGREES,
    ZONE,
    Degree,
    Gravity,
    InGravity,
    Position,
    Square,
    Zone,
    footprint,
)
from vambrace.components.stated import (
    ArmorFields,
    ItemFields,
    SheetFields,
    WeaponFields,
    ZoneFields,
)
from vambrace.components.turns import (
    Cost,
    Delaying,
    Initiative,
    Order,
    Outcome,
    Resting,
    Timer,
    Turn,
)
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.dice import OWN_ACTION
from vambrace.ecs.errors import Rejected, quoted
from vambrace.ecs.events import Event, Modifier
from vambrace.ecs.fight import Fight
from vambrace.ecs.hooks import (
    COMMAND,
    Binding,
    Bonus,
    Mechanic,
    Menu,
    Moment,
    Poll,
    Situation,
    Tally,
    Veto,
)
from vambrace.ecs.marks import NO_MARKS, any_of, combined
from vambrace.ecs.notation import MAX_DICE, Dice
from vambrace.ecs.prompts import Choice
from vambrace.ecs.rule import Rule, table
from vambrace.ecs.world import Component, Entity
from vambrace.formats.measures import (
    DAY,
    HOUR,
    MINUTE,
    POUND,
    ROUND,
    SQUARE,
    Count,
    Feet,
    Grams,
    Name,
    Positive,
    Reach,
    Seconds,
    counted,
)
from vambrace.formats.reading import misspelling
from vambrace.systems.abilities import (
    ABILITY_MODIFIER,
    ABILITY_SCORE,
    USUAL_SCORE,
    Score,
    ability_modifier,
    ability_score,
    shift_ability,
)
from vambrace.systems.advice import (
    ANSWER_TACTICS,
    APPROACH_TACTICS,
    ATTACK_TACTICS,
    FOLLOW_UP_TACTICS,
    OPTIONS,
    SHOWN,
    TACTICS,
    Decision,
    Opening,
)
from vambrace.systems.attack.checks import (
    attempt,
    make_check,
    natural_of,
    new_check,
    report_roll,
    roll_amount,
    save,
    skill_check,
    throw,
)
from vambrace.systems.attack.command import plan_attack, weapon_for
from vambrace.systems.attack.hooks import (
    AFTER_ROLL,
    AIMING,
    AREA_ATTACK,
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_ENDED,
    ATTACK_HIT,
    ATTACK_JUDGED,
    ATTACK_MISSED,
    ATTACK_OPTION,
    ATTACK_OUTCOME,
    ATTACK_PLANNED,
    BEFORE_ROLL,
    CHECK_ALLOWED,
    CHECK_BONUS,
    CHECK_OPTION,
    CHECK_OUTCOME,
    CHECK_PLANNED,
    CHECKED,
    D20,
    DAMAGE_BONUS,
    DAMAGE_ROLLS,
    DEFENSE,
    DICE_SEEN,
    HIT_CONTESTED,
    Cast,
    Check,
    Strike,
    Trial,
)
from vambrace.systems.attack.planning import LOBBED, option_amount, plan_strike, standing_defense
from vambrace.systems.attack.system import deliver, roll_attack, roll_damage
from vambrace.systems.condition.hooks import (
    COMING_ROUND,
    CONDITION_ENDED,
    CONDITION_GAINED,
    FIGHT_ENDED,
    LEAVING,
    POOLS_CHANGED,
    SESSION_ENDED,
    WOUNDED,
    ConditionChange,
    Reassess,
)
from vambrace.systems.condition.states import conditions_of, impose, lift, set_conditions
from vambrace.systems.damage.hooks import (
    DAMAGE_ARRIVING,
    DAMAGE_POOLS,
    DAMAGE_TAKEN,
    HIT_POINTS_LOST,
    PART_HURT,
    Harm,
    PoolShift,
)
from vambrace.systems.damage.system import hurt, lose_hit_points
from vambrace.systems.gm.hooks import DIALS, VALUE_SET, Dial, pool_dials
from vambrace.systems.gm.modifiers import modifiers_on
from vambrace.systems.gravity.hooks import (
    CAPACITY,
    FALL,
    FALL_ALLOWED,
    LOAD_CHANGED,
    Alight,
    Falling,
    Load,
    Reweigh,
)
from vambrace.systems.habits import has_standing_answer
from vambrace.systems.hands import (
    arms_by_fitness,
    arms_holding,
    carried_weapons,
    drop,
    drop_from,
    hand_over,
    has_item,
    held_weapons,
    hold,
    is_usable,
    parts_of,
    ready_weapons,
    require_in_hand,
    worn_armor,
)
from vambrace.systems.healing.hooks import (
    HEALING_POOLS,
    HIT_POINTS_REGAINED,
    REST_BEGUN,
    TEMPORARY,
    Healing,
    Regained,
)
from vambrace.systems.healing.rest import break_rest
from vambrace.systems.healing.system import Interval, heal, regain_hit_points
from vambrace.systems.initiative.budget import (
    can_afford,
    is_restricted,
    require_peace,
    spend,
    turn_of,
)
from vambrace.systems.initiative.hooks import (
    ACTION_ALLOWED,
    ACTION_TAKEN,
    EXERTED,
    FIGHT_BEGUN,
    INITIATIVE,
    ROUND_STARTING,
    TIMER_DUE,
    TURN_BUDGET,
    TURN_ENDED,
    TURN_STARTED,
    TURN_STARTING,
    Alarm,
    Attempt,
    Budget,
    NewRound,
)
from vambrace.systems.initiative.order import (
    place_before_actor,
    roll_order,
    shift_initiative,
    shifted_order,
)
from vambrace.systems.initiative.timers import start_long_timer, start_timer, stop_timer, timer_of
from vambrace.systems.lookup import (
    are_allies,
    choose,
    combatants,
    find_combatant,
    find_owned,
    is_hidden,
    is_open_to,
    knows_of,
    measured,
    require_consent,
)
from vambrace.systems.movement.forced import push
from vambrace.systems.movement.hooks import (
    DIAGONALS,
    GAIT,
    MOVE_ALLOWED,
    MOVE_ENDED,
    MOVE_STARTED,
    PASSAGE,
    PROVOKED,
    SPEED,
    SQUARE_ENTERED,
    THREAT_ALLOWED,
    Journey,
    Provocation,
    Threat,
)
from vambrace.systems.movement.lines import feet_along, straight_line
from vambrace.systems.movement.planning import new_journey, pay_for, route, speed_of
from vambrace.systems.movement.routes import Router
from vambrace.systems.movement.space import (
    beyond,
    can_see,
    can_touch,
    cover_between,
    diagonals_of,
    feet_between,
    longest_reach,
    near,
    provoke,
    reach_of,
    require_touch,
    reveal,
    threatening_weapon,
)
from vambrace.systems.reduction.hooks import (
    ARMOR_APPLIES,
    ARMOR_HIT,
    PIECE_DR,
    TOTAL_DR,
    Blow,
    Impact,
    Layer,
)
from vambrace.systems.reduction.system import armor_at, covers, new_layer
from vambrace.systems.sheets import (
    SHEET,
    SHEET_ALLOWED,
    SHEET_IGNORED,
    STARTING_HIT_POINTS,
    STORED_STATE,
    set_hit_points,
)
