"""The ranks fight, kept going for as long as is wanted."""

from pathlib import Path

from vambrace import Encounter, Tactics, load_scenario
from vambrace.components.commands import EndFight
from vambrace.formats.files import read_file

RANKS = Path(__file__).with_name("ranks.toml")


class Tireless(Tactics):
    """They call no stalemate, however many rounds have gone by."""

    def commands(self, fight):
        return (each for each in super().commands(fight) if not isinstance(each, EndFight))


TIRELESS = Tireless()


def long_fight(commands, seed=1):
    """Nobody has few enough health to drop."""
    scenario = read_file(RANKS)
    scenario["templates"]["soldier"].update(health=50_000, hit_points=50_000)
    fight = Encounter(load_scenario(scenario, {"without": ["saga.*"]}), seed)
    while len(fight.steps) < commands:
        fight.auto(TIRELESS)
    return fight
