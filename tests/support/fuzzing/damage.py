"""Small random damage to plain data, to text and to bytes."""

import re
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

ODD = [None, True, False, 0, 1, -1, 7, 10**6, -(10**6), 2**62, 1.5, float("nan"), float("inf")]
ODD += ["", " ", "x", "vex", "head", "\0", "é", "999999d999999", "1000000 years", "x" * 2000]
ODD += [[], [[]], [0], ["x"], [1, 2], ["combatant", "nobody"], {}, {"x": 1}, {"": {}}, b"\xff"]
NUMBERS = ["0", "-1", "1", "2", "20", "999", "1000000", "9" * 30, "9" * 5000, "1e999", "nan", "0.5"]
NUMBERS += ["²", "٣", "½", "1/0", "1,000", ""]
MARKS = [
    *"()[]{}<>\"'`,;:.+-*/%=$#&\\|_ \t\n\r\0—\xd7é\u2028\ufeff",
    "..",
    "d",
    "d0",
    " or ",
    " and ",
]
_TOKEN = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)


def _places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from _places(data[key])


def mutated(data, random):
    """A copy with one value replaced, dropped, renamed, or swapped for another of the copy's.

    Most often the value keeps its type, so that it gets past the first check.
    """
    data = deepcopy(data)
    if not (places := list(_places(data))):
        return data
    holder, key = random.choice(places)
    chance, old = random.random(), holder[key]
    if chance < 0.15:
        del holder[key]
    elif chance < 0.2 and isinstance(holder, dict):
        holder[random.choice([each for each in ODD if isinstance(each, str)])] = holder.pop(key)
    elif chance < 0.3 and isinstance(old, str):
        holder[key] = mistyped(old, random)
    elif chance < 0.9:
        pool = [each[its_key] for each, its_key in places] if chance < 0.5 else ODD
        alike = [each for each in pool if type(each) is type(old)]
        holder[key] = deepcopy(random.choice(alike or ODD))
    else:
        holder[key] = deepcopy(random.choice(ODD))
    return data


def mistyped(text, random):
    """The text with a few of its numbers, words, marks or stretches changed."""
    tokens = _TOKEN.findall(text)
    for _ in range(random.choice([1, 1, 2, 4])):
        tokens = tokens or [""]
        at, chance = random.randrange(len(tokens)), random.random()
        end = at + random.choice([1, 1, 3, 20])
        if chance < 0.35 and (numbers := [n for n, each in enumerate(tokens) if each.isdigit()]):
            tokens[random.choice(numbers)] = random.choice(NUMBERS)
        elif chance < 0.55:
            del tokens[at:end]
        elif chance < 0.7:
            tokens.insert(at, random.choice(MARKS))
        elif chance < 0.8:
            tokens[at:end] *= random.choice([2, 2, 300])
        else:
            tokens[at] = random.choice(tokens)
    return "".join(tokens)


def corrupted(data, random):
    at = random.randrange(len(data))
    return data[:at] + random.randbytes(random.randint(0, 2)) + data[at + random.randint(0, 2) :]


@contextmanager
def saved(name, content):
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        yield path
