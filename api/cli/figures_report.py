"""A simulation's figures for each combatant and each rule, in the terminal."""

from collections.abc import Iterator, Mapping

from rich import box
from rich.cells import cell_len
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from vambrace.ecs.dispatch.rule import is_base_game
from vambrace.ecs.text import printable
from vambrace.simulation.combatants import MEANS, RATES, CombatantFigures, Supply
from vambrace.simulation.estimates import Estimate
from vambrace.simulation.odds import Simulation

_HEADINGS = {
    "dropped": "Drops",
    "died": "Dies",
    "fled": "Flees",
    "surrendered": "Yields",
    "damage_dealt": "Deals",
    "damage_taken": "Takes",
}
_ALWAYS_SHOWN = ("dropped", "died", *MEANS)
_UNITS = {"ammunition": " rounds", "loaded": " loaded"}

Figures = Mapping[str, CombatantFigures]


def combatant_tables(result: Simulation, width: int) -> Iterator[Table]:
    own = result.odds.combatants
    yield _fates(own, "Combatant", result.fights, signed=False)
    yield _left(own, "Combatant", width, signed=False)
    if result.difference and result.differing:
        figures = result.difference.combatants
        yield _fates(figures, "Difference", result.fights, signed=True)
        if any(each.mean.excludes_zero for who in figures.values() for each in who.left):
            yield _left(figures, "Difference", width, signed=True)


def _by_side(figures: Figures) -> list[list[tuple[str, CombatantFigures]]]:
    sides: dict[str, list[tuple[str, CombatantFigures]]] = {}
    for name, each in figures.items():
        sides.setdefault(each.side, []).append((name, each))
    return list(sides.values())


def _fates(figures: Figures, heading: str, fights: int, signed: bool) -> Table:
    columns = [
        key
        for key in _HEADINGS
        if key in _ALWAYS_SHOWN or any(getattr(each, key).value for each in figures.values())
    ]
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    table.add_column(Text(heading), overflow="fold")
    for key in columns:
        table.add_column(_HEADINGS[key], justify="right", no_wrap=True)
    for side in _by_side(figures):
        table.add_row(Text(printable(side[0][1].side), "bold"))
        for name, each in side:
            absent = f" (in {each.fights:,})" if each.fights < fights else ""
            cells = (_cell(getattr(each, key), key in RATES, signed) for key in columns)
            table.add_row(Text(f" {printable(name)}{absent}"), *cells)
    return table


def _cell(estimate: Estimate, is_rate: bool, signed: bool) -> Text:
    """`±` is the further of the two bounds, so it never claims more than the interval does."""
    scale, digits = (100, 0) if is_rate else (1, 1)
    value = f"{estimate.value * scale:{'+' if signed else ''}z.{digits}f}{'%' if is_rate else ''}"
    star = "*" if signed and estimate.excludes_zero else ""
    if estimate.low is None:
        return Text(value)
    margin = max(abs(bound - estimate.value) for bound in estimate.bounds) * scale
    # In a rate, a margin that rounds to 0 would read as certainty.
    shown = f"±{max(margin, is_rate):.{digits}f}"
    return Text.assemble(value, star or " ", (f"{shown:<{3 if is_rate else 4}}", "dim"))


def _left(figures: Figures, heading: str, width: int, signed: bool) -> Table:
    """A difference lists only what is starred."""
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    names = min(max(cell_len(each) for each in (heading, *figures)), width // 3)
    table.add_column(Text(heading), overflow="fold", max_width=names)
    table.add_column("Left at the end", overflow="fold")
    for name, each in (entry for side in _by_side(figures) for entry in side):
        listed = [supply for supply in each.left if not signed or supply.mean.excludes_zero]
        if listed:
            told = _packed([_supply(supply, signed) for supply in listed], width - names - 4)
            table.add_row(Text(printable(name)), told)
    return table


def _packed(items: list[Text], width: int) -> Text:
    """A list whose lines break between its items."""
    lines = [items[0]]
    for item in items[1:]:
        if lines[-1].cell_len + item.cell_len + len(", ,") <= width:
            lines[-1] += Text(", ") + item
        else:
            lines.append(item)
    return Text(",\n").join(lines)


def _supply(supply: Supply, signed: bool) -> Text:
    name = printable(supply.name).replace("_", " ") + _UNITS.get(supply.kind, "")
    amount = _cell(supply.mean, False, signed)
    amount.rstrip()
    return Text.assemble(f"{name} ", amount, "" if signed else f" of {round(supply.start, 1):.10g}")


def firing_lines(result: Simulation, against: str, width: int) -> Iterator[RenderableType]:
    """The base game's rules are many, so they are listed only where they are compared."""
    if result.compared and result.fired_against is not None:
        table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
        table.add_column("Fights in which it fired", overflow="fold")
        for heading in ("These rules", printable(against), ""):
            table.add_column(Text(heading), justify="right", overflow="fold")
        for rule in result.compared:
            counts = (each.get(rule) for each in (result.fired, result.fired_against))
            cells = ("off" if count is None else f"{count:,}" for count in counts)
            table.add_row(Text(rule), *cells, "unused" if rule in (result.unused or ()) else "")
        yield table
    listed = {
        rule: count
        for rule, count in result.fired.items()
        if not is_base_game(rule) and rule not in (result.compared or ())
    }
    fired = sorted((rule for rule in listed if listed[rule]), key=lambda rule: -listed[rule])
    if fired:
        yield Text("Fights in which each house rule and feature fired (--json has all rules):")
        told = _packed([Text(f"{rule} {listed[rule]:,}") for rule in fired], width - 2)
        yield Padding(told, (0, 0, 0, 2), expand=False)
    if idle := len(listed) - len(fired):
        yield Text(f"House rules and features that no event named: {idle} (see --json).")
