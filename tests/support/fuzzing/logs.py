"""A table's logs: rows in CSV and in workbooks, and each program's chat."""

import csv
import json
from datetime import datetime
from functools import cache
from io import BytesIO, StringIO
from zipfile import ZipFile

import chat_logs as chat
from openpyxl import Workbook
from paths import ROOT

from fuzzing.damage import NUMBERS, corrupted, mistyped, mutated, saved
from fuzzing.stored import evening
from vambrace import Recording, audit, import_log, load_scenario, recording_csv

MILL = ROOT / "examples" / "mill"
ROLLS = [("Ada", "Initiative", 20, 15), ("Garrick", "Initiative", 20, 11)]
ROLLS += [("Ada", "Longsword vs Garrick", 20, 12), ("Ada", "Damage", 8, 5)]


@cache
def _mill():
    return load_scenario(MILL / "mill.toml")


def _cells(text):
    return list(csv.reader(StringIO(text)))


def _audit(name, content, scenario=None):
    with saved(name, content) as path:
        str(audit(scenario or _mill(), path))


def _import(content):
    with saved("chat.txt", content) as path:
        import_log(path, _mill())
        str(audit(_mill(), path))


def csv_text(random):
    text = mistyped((MILL / "mill.csv").read_text("utf-8"), random)
    _audit("log.csv", random.choice([text, text, corrupted(text.encode() + b"\n", random)]))


def csv_cells(random):
    """The rows of a random fight, with cells that are moved or wrong."""
    fight, out = evening(random.randrange(4)), StringIO()
    rows = _cells(random.choice([recording_csv(Recording.of(fight)), ""]))
    scenario = fight.scenario if rows else _mill()
    rows = rows or _cells((MILL / "mill.csv").read_text("utf-8"))
    for _ in range(random.randint(1, 3)):
        row, other = random.choices(rows[1:], k=2)
        at = random.randrange(len(row))
        row[at] = random.choice([other[at], mistyped(row[at], random), random.choice(NUMBERS)])
    csv.writer(out).writerows(rows)
    _audit("log.csv", out.getvalue(), scenario)


def workbook(random):
    rows, book, whole, out = (
        _cells((MILL / "mill.csv").read_text("utf-8")),
        Workbook(),
        BytesIO(),
        BytesIO(),
    )
    odd = [datetime(2026, 3, 4), True, 1.5, -3, 1e300, "=1+2", "=A1", "#REF!"]
    random.choice(rows)[random.randrange(len(rows[0]))] = random.choice(odd)
    for row in rows:
        book.active.append(row)
    book.save(whole)
    with ZipFile(whole) as parts, ZipFile(out, "w") as damaged:
        chosen = random.choice([*parts.namelist(), *["xl/worksheets/sheet1.xml"] * 9])
        for name in parts.namelist():
            text = parts.read(name).decode()
            damaged.writestr(name, mistyped(text, random) if name == chosen else text)
    _audit("log.xlsx", random.choice([whole, out, out]).getvalue())


def posts(random):
    _import(mistyped((MILL / "posts.txt").read_text("utf-8"), random))


def foundry_text(random):
    messages = [
        (f"3/14/2026, 8:41:0{n} PM", who, f"{label}\n1d{sides} + 1 = {face} + 1 = {face + 1}")
        for n, (who, label, sides, face) in enumerate(ROLLS)
    ]
    _import(mistyped(chat.exported(*messages), random))


def _json_ready(data):
    return json.loads(json.dumps(data, default=repr))


def foundry_db(random):
    plus = [{"class": "OperatorTerm", "operator": "+"}, {"class": "NumericTerm", "number": 1}]
    messages = []
    for n, (who, label, sides, face) in enumerate(ROLLS):
        roll = chat.roll(f"1d{sides} + 1", face + 1, chat.die(sides, face), *plus)
        messages.append(json.loads(chat.stored(f"m{n}", n, who, flavor=label, rolls=[roll])))
    text = "\n".join(map(json.dumps, _json_ready(mutated(messages, random))))
    _import(mistyped(text, random) if random.random() < 0.2 else text)


def roll20_page(random):
    rolls = [chat.rolled(f"1d{s} {label}", s, [f], f, who=who) for who, label, s, f in ROLLS]
    inline = chat.said("Greataxe " + chat.inline("1d20+5", 15, "+5", 20), "Garrick")
    _import(mistyped(chat.page(*rolls, inline), random))


def roll20_data(random):
    messages = [
        {
            "who": who,
            "type": "general",
            ".priority": 1_773_000_000_000 + n,
            "content": f"{{{{name={label}}}}} {{{{roll=$[[0]]}}}}",
            "inlinerolls": [{"expression": f"1d{s}+1", "results": chat.result(face + 1, s, face)}],
        }
        for n, (who, label, s, face) in enumerate(ROLLS)
    ]
    typed = json.dumps(_json_ready(mutated(chat.result(16, 20, 15), random)))
    last = {"who": "Garrick", "type": "rollresult", "origRoll": "1d20+1", "content": typed}
    _import(chat.packed(*_json_ready(mutated(messages, random)), last))


FUZZERS = [csv_text, csv_cells, workbook, posts, foundry_text, foundry_db, roll20_page, roll20_data]
