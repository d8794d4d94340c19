"""Reads what a web page holds, which is packed, so that a search of it can find something."""

import gzip
import json
import re
from base64 import b64decode


def _split(page):
    before, packed, after = re.split(r'<script id="data"[^>]*>([^<]*)', page)
    return before, gzip.decompress(b64decode(packed)).decode(), after


def unpacked(page):
    """The page's text, with its data as JSON."""
    return "".join(_split(page))


def data_of(page):
    return json.loads(_split(page)[1])
