"""Makes one self-contained web page of the front end and its data."""

import gzip
import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Literal

from msgspec import Struct, to_builtins

Kind = Literal["replay", "check", "odds", "table"]

_STATIC = Path(__file__).with_name("static")
"""Built from `web/` by `make web`."""


@cache
def _read(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def _allowed(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _packed(data: Struct | None) -> str:
    """A long fight shrinks tenfold, and no text in base 64 can end the element that holds it."""
    text = json.dumps(to_builtins(data), separators=(",", ":"))
    return b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()


def page(kind: Kind, title: str, data: Struct | None = None) -> str:
    """The page runs only its own script, and fetches nothing but a table's own server."""
    script, style = _read(f"{kind}.js"), _read(f"{kind}.css")
    policy = f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; "
    policy += "img-src data:; base-uri 'none'; form-action 'none'"
    policy += "; connect-src 'self'" if kind == "table" else ""
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>{style}</style>
<body>
<noscript>This page needs JavaScript.</noscript>
<script id="data" type="application/gzip">{_packed(data)}</script>
<script>{script}</script>
</body>
</html>
"""
