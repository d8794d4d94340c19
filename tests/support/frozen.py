"""The files that each release stored, and what they held when they were made."""

import gzip
import json


def held_in(folder):
    return json.loads(gzip.decompress((folder / "held.json.gz").read_bytes()))


def within(now, then):
    """`now` without the keys that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list | tuple) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now
