"""Walks the HTML of one message."""

from collections.abc import Callable, Iterator

from lxml import etree

from vambrace.replays.logs.chat.formulas import Unreadable

Element = etree._Element
_IN_A_WORD = frozenset({"a", "b", "em", "i", "strong", "u"})


class Markup:
    """A parser, which is for one thread."""

    def __init__(self) -> None:
        self._parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)

    def parse(self, html: str) -> Element:
        """The page's body."""
        page = etree.fromstring(b"<body>" + html.encode(errors="replace"), self._parser)
        if self._parser.error_log.filter_from_fatals():
            raise Unreadable("its HTML is too long or nested too deeply")
        return page[0]


def classes(element: Element) -> list[str]:
    return element.get("class", "").lower().split()


def text_of(element: Element) -> str:
    return "".join(element.itertext())


def pieces(element: Element, is_whole: Callable[[Element], bool]) -> Iterator[str | Element]:
    """The text in reading order, with each element that `is_whole` in place of its text."""
    if element.text:
        yield element.text
    for child in element:
        if is_whole(child):
            yield child
        elif child.tag in _IN_A_WORD:
            yield from pieces(child, is_whole)
        elif child.tag not in ("script", "style"):
            yield " "
            yield from pieces(child, is_whole)
            yield " "
        if child.tail:
            yield child.tail
