"""A fight as a GM reads it: round by round, then a table of how everyone came out."""

from collections.abc import Iterable, Iterator

from rich import box
from rich.table import Table
from rich.text import Text
from typer import echo

from vambrace.cli.terminal import console, print_json
from vambrace.encounters.narration.narrator import Narrator, printable
from vambrace.encounters.views.visibility import Wire
from vambrace.rules.loading.library import known_rules

_STYLES = {
    "": "dim",
    "deed": "",
    "harm": "red",
    "relief": "green",
    "setback": "yellow",
    "question": "magenta",
}


def tell(
    name: str, events: list[Wire], view: Wire, as_json: bool, rules: Iterable[str] = ()
) -> None:
    """Print the fight whose last view is `view`, and which was played under `rules`."""
    if as_json:
        print_json({"name": name, "events": events, "view": view})
        return
    output = console()
    output.print(Text(printable(name), "bold underline"))
    narrator = Narrator({key: entry["name"] for key, entry in view["combatants"].items()})
    if output.is_terminal:
        output.print(Text("\n").join(_story(narrator, events)), soft_wrap=True)
    else:
        # Rich takes as long to lay out a long story as the fight took to play.
        echo("\n".join(line.plain for line in _story(narrator, events)))
    known = known_rules()
    has_dr = any("armor.dr" in known[rule].inherited("reads") for rule in rules if rule in known)
    output.print(_summary_table(view, has_dr))


def _story(narrator: Narrator, events: list[Wire]) -> Iterator[Text]:
    for event, text in narrator.lines(events):
        kind = narrator.order.kind_of(event)
        if kind.story == "heading":
            yield Text(f"\n{text}", "bold")
        elif kind.story == "turn":
            yield Text(f"  {text}", "bold cyan")
        else:
            line = Text(f"    {text}", _STYLES[kind.tone])
            line.highlight_regex(r"→ .*", "bold")
            yield line.append(f"  ({printable(event['rule'])})", "dim") if "rule" in event else line


def _pool(entry: Wire, pool: str) -> str:
    return f"{entry[pool]}/{entry[f'max_{pool}']}" if pool in entry else ""


def _conditions(entry: Wire) -> list[str]:
    return [", ".join(entry["conditions"])] if entry["conditions"] else []


def _limbs(entry: Wire) -> Iterator[str]:
    for name, limb in entry["limbs"].items():
        notes = [
            f"{_pool(limb, pool)}{unit}"
            for pool, unit in (("health", ""), ("hit_points", " hp"))
            if limb.get(pool) != limb.get(f"max_{pool}")
        ]
        notes += [f"{key} {limb[key]}" for key in ("track", "damage") if limb.get(key)]
        if notes := notes + limb["conditions"]:
            yield f"{name}: {', '.join(notes)}"


def _armor(entry: Wire, has_dr: bool) -> Iterator[str]:
    for name, piece in entry["armor"].items():
        notes = [f"AC {piece['ac']}"] if "ac" in piece else []
        notes += [f"DR {piece['dr']}"] if has_dr and "dr" in piece else []
        notes += piece["conditions"]
        notes += [f"weak at {part}" for part in piece.get("weak_spots", ())]
        yield f"{name}: {', '.join(notes)}" if notes else name


def _summary_table(view: Wire, has_dr: bool) -> Table:
    rows = [
        {
            "Combatant": [entry["name"]],
            "Side": [entry["side"]],
            "Health": [_pool(entry, "health")],
            "Hit points": [_pool(entry, "hit_points")],
            "Track": [str(entry.get("track", ""))],
            # As three columns, these would not fit a terminal that is 80 wide.
            "Conditions, limbs and armor": [
                *_conditions(entry),
                *_limbs(entry),
                *_armor(entry, has_dr),
            ],
        }
        for entry in view["combatants"].values()
    ]
    columns = [name for name in (rows[0] if rows else ()) if any(any(row[name]) for row in rows)]
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for name in columns:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*(Text("\n".join(map(printable, row[name]))) for name in columns))
    return table
