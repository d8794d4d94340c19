"""The engine's version, which the build reads from here."""

VERSION = "0.2.0"

FORMAT_VERSION = 2
"""Of all that is stored. Raise it when the last release could not read what this one writes."""
READABLE_FORMATS = (1, 2)


def unknown_format(what: str, version: object) -> str:
    """Why something of another format cannot be opened."""
    return (
        f"{what} format {version!r:.40} is not known to this version, "
        f"which reads formats up to {FORMAT_VERSION}; upgrade Vambrace"
    )
