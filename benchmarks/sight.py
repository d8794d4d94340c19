"""What sight adds to a command's cost: `python benchmarks/sight.py MAP.dd2vtt`.

Twenty combatants, half of them played, stand at random on the map. The tactics play the fights
once. Their commands are then submitted again with sight and without, each time on a map that has
answered no question yet.
"""

import sys
from random import Random
from time import process_time

from vambrace import GM, Encounter, import_map, load_scenario
from vambrace.components.grid.board import _shared_board
from vambrace.formats.wire import to_json_ready

FIGHTS, COMMANDS, COMBATANTS, REPEATS = 5, 100, 20, 3


def fight_on(plan, seed, sight):
    squares = [[x, y] for x in range(plan["width"]) for y in range(plan["height"])]
    sheets = {
        f"c{number}": {"position": square, "weapons": ["colt-m1911", "knife"], "hit_points": 30}
        | ({"side": "party", "player": f"p{number}"} if number % 2 else {"side": "foes"})
        for number, square in enumerate(Random(seed).sample(squares, COMBATANTS))
    }
    source = {"rules": {"preset": "modern"}, "map": plan, "combatants": sheets}
    return Encounter(load_scenario(source | {"table": {"sight": sight}}), seed)


def commands_of(plan, seed):
    fight = fight_on(plan, seed, "all")
    while len(fight.steps) <= COMMANDS and not fight.over:
        fight.auto()
    sent = (to_json_ready(step.command) for step in fight.steps[1:])
    return [command for command in sent if command["do"] != "answer"]


def seconds(plan, seed, sight, commands):
    _shared_board.cache_clear()
    fight = fight_on(plan, seed, sight)
    start = process_time()
    for command in commands:
        fight.submit(command, by=GM)
        while fight.pending:
            fight.auto()
    return process_time() - start


def main(path):
    plan, totals, count = import_map(path), {"all": 0.0, "side": 0.0}, 0
    for seed in range(FIGHTS):
        commands = commands_of(plan, seed)
        count += len(commands)
        for sight in totals:
            totals[sight] += min(seconds(plan, seed, sight, commands) for _ in range(REPEATS))
    for sight, total in totals.items():
        print(f'sight = "{sight}": {total / count * 1e6:.0f} µs a command, over {count}')
    print(f"ratio: {totals['side'] / totals['all']:.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
