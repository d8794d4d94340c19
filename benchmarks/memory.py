"""What a fight of eight holds by its end, beside the peer's; and what dropped fights leave behind.

Both are Python's live allocations after a collection, on seeds that the warm-up did not use.
"""

import gc
import sys
import tracemalloc

import peer
from attacks import mindless

from vambrace import Encounter

SCENARIO = mindless("ranks")
WARM_UP = KEPT = 100


def fight(seed):
    encounter = Encounter(SCENARIO, seed)
    while not encounter.over:
        encounter.auto()
    return encounter


def kib_each(play):
    for seed in range(WARM_UP):
        play(seed)
    gc.collect()
    tracemalloc.start()
    kept = [play(WARM_UP + seed) for seed in range(KEPT)]
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held / len(kept) / 1024


def blocks_after(seeds):
    """The interpreter's allocated blocks, once these fights have been played and dropped."""
    for seed in seeds:
        fight(seed)
    gc.collect()
    return sys.getallocatedblocks()


def main(count):
    print(f"    vambrace: {kib_each(fight):4.0f} KiB a fight, with its whole history")
    print(f"dnd5e-engine: {kib_each(peer.unended_fight):4.0f} KiB a fight, before `end_combat`")
    fifth = count // 5
    for end in range(fifth, count + 1, fifth):
        print(f"{end:6,} made and dropped: {blocks_after(range(end - fifth, end)):,} blocks")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
