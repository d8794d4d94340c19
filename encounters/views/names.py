"""The names by which people know combatants, with namesakes told apart."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import sha256

_NUMBERED = re.compile(r"[^\W\d]+(?:[- ][^\W\d]+)*[-_ ]?([0-9]{1,3})")
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Names by id, with a mark after each that is shared: `Goblin 2`, or `Goblin K42`.

    A mark comes from its bearer's own id. So it is the same for every viewer, it does not change
    as others come and go, and it counts nobody. Give only those whom the viewer knows of.
    """
    apart = dict(names)
    marks = {id: _marks(id) for id in _namesakes(names)}
    while clashing := [id for id in _namesakes(apart) if id in marks]:
        for id in clashing:
            if mark := next(marks[id], None):
                apart[id] = f"{names[id]} {mark}"
            else:
                del marks[id]
    return apart


def marked_names(names: Mapping[str, str]) -> dict[str, str]:
    """Only those that `told_apart` changes."""
    return {id: name for id, name in told_apart(names).items() if name != names[id]}


def _namesakes(names: Mapping[str, str]) -> list[str]:
    bearers = Counter(name.casefold() for name in names.values())
    return [id for id, name in names.items() if bearers[name.casefold()] > 1]


def _marks(id: str) -> Iterator[str]:
    """Each is for when the one before it is shared too."""
    if numbered := _NUMBERED.fullmatch(id):
        yield numbered[1]
    digest = sha256(id.encode(errors="surrogatepass")).digest()
    digits = str(int.from_bytes(digest[1:]))[::-1]
    for length in (2, 4, 12):
        yield _LETTERS[digest[0] % len(_LETTERS)] + digits[:length]
