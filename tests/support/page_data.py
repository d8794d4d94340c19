"""Reads what a web page holds, which is packed, so that a search of it can find something."""

import gzip
import re
from base64 import b64decode


def unpacked(page):
    """The page's text, with its data as JSON."""
    before, packed, after = re.split(r'<script id="data"[^>]*>([^<]*)', page)
    return before + gzip.decompress(b64decode(packed)).decode() + after
