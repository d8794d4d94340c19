"""What harms a vehicle or a starship."""

from vambrace.rules.core.vehicles.motion import SPUTTERING, VEHICLE, Craft, craft_of
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.conditions import POOLS_CHANGED, set_conditions
from vambrace.rules.kit.creatures import SHEET_ALLOWED, HitPoints, WeaponFields
from vambrace.rules.kit.damage import DAMAGE_TAKEN, Harm
from vambrace.rules.kit.healing import REST_BEGUN, break_rest
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.movement import SPEED


class HullPiercing(WeaponFields, frozen=True, tag="hull-piercing"):
    ap: Count


def _armor_against(harm: Harm) -> int:
    piercing = harm.strike.weapon.get(HullPiercing) if harm.strike else None
    return max(0, craft_of(harm.target).vehicle_armor - (piercing.ap if piercing else 0))


class VehicleDamage(Rule, frozen=True):
    """A vehicle takes its `vehicle_armor` off the damage of any weapon that is not `heavy`.

    At half its hit points its Speed is halved. One that is `heavy_only` is harmed only by heavy
    weapons that are not `low-tech`, and by ships' guns.
    """

    id = "core.vehicle-damage"
    reads = ("weapon.ap", "trait:heavy", "trait:low-tech", "trait:ship-class")
    ruling = "A weapon's `ap` lowers the armor. Rest does not mend a vehicle."

    limps_at_percent: Count = 50

    @SHEET_ALLOWED.forbids(when=Craft, unless=VEHICLE)
    def not_a_vehicle(self, creature: Entity) -> str:
        return 'a sheet with a vehicle\'s figures needs body = "vehicle"'

    @DAMAGE_TAKEN.adjusts(when="attack", target=VEHICLE, unless_target="starship")
    def armor(self, harm: Harm, amount: int) -> int:
        heavy = "heavy" in harm.traits
        advanced = "ship-class" in harm.traits or (heavy and "low-tech" not in harm.traits)
        if craft_of(harm.target).heavy_only and not advanced:
            return 0
        return amount if heavy else max(0, amount - _armor_against(harm))

    @POOLS_CHANGED.reacts(when=VEHICLE, after="core.mortal-wounds")
    def limp(self, vehicle: Entity) -> None:
        pool = vehicle[HitPoints]
        limps = 0 < pool.current * 100 <= pool.maximum * self.limps_at_percent
        set_conditions(vehicle, [SPUTTERING] if limps and "starship" not in vehicle.marks else [])

    @SPEED.adjusts(when=SPUTTERING.name, stage="scale")
    def sputtering(self, vehicle: Entity, speed: int) -> int:
        return speed // 2

    @REST_BEGUN.reacts(when=VEHICLE, after="core.rest")
    def stand_idle(self, vehicle: Entity) -> None:
        break_rest(vehicle)


class StarshipDamage(Rule, frozen=True):
    """A `starship` takes its `vehicle_armor`, less the weapon's `ap`, off the damage.

    Only `ship-class` weapons, `demolition` charges and a vehicle's `heavy` weapons harm it.
    """

    id = "core.starship-damage"
    reads = (
        "sheet.starship",
        "sheet.vehicle_armor",
        "sheet.heavy_only",
        "weapon.ap",
        "trait:heavy",
        "trait:demolition",
        "trait:ship-class",
    )

    @DAMAGE_TAKEN.adjusts(when="attack", target="starship")
    def hull(self, harm: Harm, amount: int) -> int:
        mounted = "heavy" in harm.traits and VEHICLE in harm.actor.marks
        if mounted or harm.traits & {"ship-class", "demolition"}:
            return max(0, amount - _armor_against(harm))
        return 0
