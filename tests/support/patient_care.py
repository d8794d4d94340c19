"""A fight that is over, in which `doc` looks after `pat`."""

from scripted_hits import trackless

from vambrace.testing import Table

DOC = {"skills": {"treat-injury": 5}, "feats": ["surgery"], "items": ["surgery-kit"]}
PAT = {"health": 50, "hit_points": 50, "abilities": {"con": 14}}
NURSES = {name: {"skills": {"treat-injury": 1}} for name in ("nan", "ned")}
ADVANCED = {"bed": True, "caregiver": "doc", "care": "advanced"}


def clinic(rules=None, *, doc=None, pat=None, **others):
    """Doc has +5 on Treat Injury, and it is Doc's turn."""
    sheets = {"doc": {**DOC, **(doc or {})}, "pat": {**PAT, **(pat or {})}, **others}
    return Table(
        rules or trackless("modern.massive-*"),
        **{name: {"side": "crew", **sheet} for name, sheet in sheets.items()},
    )


def bleed(table, hit_points):
    """Leave the unhurt Pat with this many hit points, and no health."""
    pat = table["pat"]
    return table.do(
        "damage", target="pat", amount=pat["health"] + 10 + pat["hit_points"] - hit_points
    )


def wait(table, duration, rest=False, **faces):
    """Let time pass. `doc_treat_injury=[3]` scripts that roll of Doc's."""
    dice = {key.replace("_", ".", 1).replace("_", "-"): each for key, each in faces.items()}
    return table.do("pass-time", duration=duration, rest=rest, dice=dice or None)


def hit_points(table):
    return table["pat"]["hit_points"]


def has(table, condition):
    return condition in table["pat"]["conditions"]


def dead(rules=None, **sheets):
    table = clinic(rules, **sheets, **NURSES)
    bleed(table, -10)
    return table


def no_help(checks):
    return {f"{name}_treat_injury": [1] * checks for name in NURSES}


def resuscitate(table, checks=(15, 15), coma=(1, 1, 1, 1, 1), support=(1, 1, 1), rest=False):
    """A 4-hour operation. By default, 25 hours of life support and 5 days of coma follow."""
    table.do("admit", target="pat")
    table.do("resuscitate", "doc", target="pat", assistants=[*NURSES], dice={"hours": [1] * 4})
    after = {"pat_coma": list(coma), "pat_life_support": list(support)} if len(checks) > 1 else {}
    return wait(table, "4 h", rest, doc_treat_injury=list(checks), **no_help(len(checks)), **after)
