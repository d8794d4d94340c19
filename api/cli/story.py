"""A fight as a GM reads it: round by round, then a table of how everyone came out."""

from collections.abc import Iterator

from rich import box
from rich.table import Table
from rich.text import Text
from typer import echo

from vambrace.cli.terminal import console, print_json
from vambrace.ecs.labels import Label
from vambrace.ecs.text import printable
from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.views.legend import Legend, legend_of
from vambrace.encounters.views.visibility import Wire

_STYLES = {
    "": "dim",
    "deed": "",
    "harm": "red",
    "relief": "green",
    "setback": "yellow",
    "question": "magenta",
    "slip": "bold red",
}


def tell(
    name: str, events: list[Wire], view: Wire, as_json: bool, legend: Legend | None = None
) -> None:
    """Print the fight whose last view is `view`. `legend` words its values."""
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
    output.print(_summary_table(view, legend or legend_of(()), narrator))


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


def _gauge(entry: Wire, label: Label) -> str:
    return "/".join(str(entry[key]) for key in (label.key, label.maximum) if key in entry)


def _details(entry: Wire, legend: Legend) -> Iterator[str]:
    if entry["conditions"]:
        yield ", ".join(entry["conditions"])
    for name, limb in entry["limbs"].items():
        if notes := [*legend.notes(limb), *limb["conditions"]]:
            yield f"{name}: {', '.join(notes)}"
    for name, piece in entry["armor"].items():
        notes = [*legend.notes(piece), *piece["conditions"]]
        yield f"{name}: {', '.join(notes)}" if notes else name


def _summary_table(view: Wire, legend: Legend, narrator: Narrator) -> Table:
    rows = [
        {
            "Combatant": [narrator.name(id)],
            "Side": [entry["side"]],
            **{label.name: [_gauge(entry, label)] for label in legend.labels if label.gauge},
            # As three columns, these would not fit a terminal that is 80 wide.
            "Conditions, limbs and armor": list(_details(entry, legend)),
        }
        for id, entry in view["combatants"].items()
    ]
    columns = [name for name in (rows[0] if rows else ()) if any(any(row[name]) for row in rows)]
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for name in columns:
        table.add_column(Text(printable(name)), overflow="fold")
    for row in rows:
        table.add_row(*(Text("\n".join(map(printable, row[name]))) for name in columns))
    return table
