"""Users' text, made safe to print."""

import re

# Control codes, line separators, overrides of the text's direction, and what is no character.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """`text` with anything that a terminal would obey, and not show, spelled out."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(value: object) -> str:
    """`value` quoted for a message. Unlike `repr`, it leaves a no-break space as it is."""
    return f"'{printable(value[:100])}'" if isinstance(value, str) else repr(value)[:100]
