"""The CPU time and peak memory of reading a Roll20 archive of a given size.

    python benchmarks/chat_logs.py MEGABYTES

Every message is a roll, which is more than a real archive has.
"""

import random
import resource
import sys
import tempfile
import time
from pathlib import Path

from vambrace.replays.logs.chat.reading import read_chat

MESSAGE = (
    '<div class="message rollresult"><div class="spacer"></div>'
    '<span class="tstamp">March 14, 2026 8:{minute:02}PM</span><span class="by">Ada:</span>'
    '<div class="formula">rolling 1d20+{bonus} axe</div><div class="clear"></div>'
    '<div class="formula formattedformula"><div class="dicegrouping">(<div class="diceroll d20">'
    '<div class="dicon"><div class="didroll">{face}</div><div class="backing"></div></div></div>)'
    '</div>+{bonus}</div><strong>=</strong><div class="rolled">{total}</div></div>\n'
)


def main() -> None:
    size, dice = float(sys.argv[1]) * 1e6, random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "archive.html")
        with path.open("w") as file:
            while size > 0:
                face, bonus, minute = dice.randint(1, 20), dice.randrange(15), dice.randrange(60)
                size -= file.write(
                    MESSAGE.format(minute=minute, bonus=bonus, face=face, total=face + bonus)
                )
        start = time.process_time()
        rolls = len(read_chat(path).rolls)
        seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"{rolls:,} rolls in {seconds:.1f} s of CPU, with {peak} MiB at the peak")


if __name__ == "__main__":
    main()
