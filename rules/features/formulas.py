"""Reads a formula into a tree, and turns the tree into a function. Nothing here runs as code."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, NoReturn, TypeVar

from vambrace.ecs.errors import quoted
from vambrace.formats.reading import MAX_NUMBER
from vambrace.formats.spelling import hint

MAX_LENGTH = 500
MAX_NESTING = 20
_MAX_PRODUCT = MAX_NUMBER**2

T = TypeVar("T")


class Node(NamedTuple):
    op: str
    """An operator or a function, or else "number", "name" or "mark" for a leaf."""
    parts: tuple["Node", ...] = ()
    text: str = ""

    def leaves(self) -> Iterator["Node"]:
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.leaves()


def _within(value: int, limit: int) -> int:
    return max(-limit, min(value, limit))


_COMPARISONS: Mapping[str, Callable[[int, int], int]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_BINARY: Mapping[str, Callable[[int, int], int]] = {
    **_COMPARISONS,
    "+": operator.add,
    "-": operator.sub,
    "*": lambda left, right: _within(left * right, _MAX_PRODUCT),
    "/": lambda left, right: left // right if right else 0,
    "%": lambda left, right: left % right if right else 0,
}
_OF_SEVERAL: Mapping[str, Callable[[Iterator[int]], int]] = {
    "min": min,
    "max": max,
    "and": all,
    "or": any,
}
_FUNCTIONS = ("min", "max", "has", "target.has")
_SPELLINGS = {
    "//": "/",
    "=": "==",
    "true": "1",
    "false": "0",
    "\N{MINUS SIGN}": "-",
    "\N{MULTIPLICATION SIGN}": "*",
    "\N{LESS-THAN OR EQUAL TO}": "<=",
    "\N{GREATER-THAN OR EQUAL TO}": ">=",
}
_TOKEN = re.compile(r"""[\w.]+|'[^']*'|"[^"]*"|//|[<>=!]=|\S""")
_NAME = re.compile(r"[^\W\d]\w*(\.\w+)*")


class _Reader:
    """One method for each level of precedence, the loosest first."""

    def __init__(self, text: str) -> None:
        words = _TOKEN.findall(text.lower())
        self._tokens = ["", *(_SPELLINGS.get(word, word) for word in reversed(words))]
        self._depth = 0

    def whole(self) -> Node:
        tree = self._either()
        if self._tokens[-1]:
            self._expected("an operator")
        return tree

    def _take(self, *wanted: str) -> str:
        return self._tokens.pop() if self._tokens[-1] in wanted else ""

    def _expected(self, what: str) -> NoReturn:
        found = self._tokens[-1]
        raise ValueError(f"expected {what} {f'before {quoted(found)}' if found else 'at the end'}")

    def _nested(self, read: Callable[[], Node]) -> Node:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise ValueError(f"a formula is nested at most {MAX_NESTING} deep")
        tree = read()
        self._depth -= 1
        return tree

    def _several(self, separator: str, read: Callable[[], Node]) -> tuple[Node, ...]:
        parts = [read()]
        while self._take(separator):
            parts.append(read())
        return tuple(parts)

    def _either(self) -> Node:
        return _joined("or", self._several("or", self._both))

    def _both(self) -> Node:
        return _joined("and", self._several("and", self._negation))

    def _negation(self) -> Node:
        if self._take("not"):
            return Node("==", (self._nested(self._negation), _ZERO))
        return self._comparison()

    def _comparison(self) -> Node:
        left = self._sum()
        tests: list[Node] = []
        while op := self._take(*_COMPARISONS):
            right = self._sum()
            if tests and left.parts:
                # Each level of such chains would double the work.
                raise ValueError("join these comparisons with `and`")
            tests.append(Node(op, (left, right)))
            left = right
        return _joined("and", tuple(tests)) if tests else left

    def _sum(self) -> Node:
        tree = self._product()
        while op := self._take("+", "-"):
            tree = Node(op, (tree, self._product()))
        return tree

    def _product(self) -> Node:
        tree = self._signed()
        while op := self._take("*", "/", "%"):
            tree = Node(op, (tree, self._signed()))
            if op != "*" and tree.parts[1] == _ZERO:
                raise ValueError("it divides by 0")
        return tree

    def _signed(self) -> Node:
        if op := self._take("+", "-"):
            return Node(op, (_ZERO, self._nested(self._signed)))
        return self._atom()

    def _atom(self) -> Node:
        if self._take("("):
            return self._closed(self._nested(self._either))
        word = self._tokens[-1]
        if word[:1].isdigit():
            return _number(self._tokens.pop())
        if not _NAME.fullmatch(word) or word in ("and", "or", "not"):
            self._expected("a number or a name")
        self._tokens.pop()
        return self._closed(self._call(word)) if self._take("(") else Node("name", text=word)

    def _call(self, function: str) -> Node:
        if function not in _FUNCTIONS:
            raise ValueError(f"unknown function {quoted(function)}; {hint(function, _FUNCTIONS)}")
        if function in _OF_SEVERAL:
            return Node(function, self._several(",", lambda: self._nested(self._either)))
        if len(self._tokens[-1]) < 3 or self._tokens[-1][0] not in "'\"":
            self._expected("a name in quotes")
        return Node("mark", text=function.removesuffix("has") + self._tokens.pop()[1:-1])

    def _closed(self, tree: Node) -> Node:
        if not self._take(")"):
            self._expected("')'")
        return tree


_ZERO = Node("number", text="0")


def _joined(op: str, parts: tuple[Node, ...]) -> Node:
    return parts[0] if len(parts) == 1 else Node(op, parts)


def _number(word: str) -> Node:
    if re.fullmatch(r"\d+d\d+", word):
        raise ValueError(f"a formula rolls no dice; give {word} under a key that takes dice")
    if not (word.isascii() and word.isdigit()):
        raise ValueError(f"{quoted(word)} is no whole number; write one and a half as * 3 / 2")
    if int(word) > MAX_NUMBER:
        raise ValueError(f"a number is at most {MAX_NUMBER:,}")
    return Node("number", text=str(int(word)))


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    """Raises ValueError with the cause."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a formula has at most {MAX_LENGTH} characters")
    return _Reader(text).whole()


def function_of(tree: Node, leaf: Callable[[Node], Callable[[T], int]]) -> Callable[[T], int]:
    """`leaf` gives the function for a name or a mark. The result is within the number limit."""
    inner = _function(tree, leaf)
    return lambda scope: int(_within(inner(scope), MAX_NUMBER))


def _function(tree: Node, leaf: Callable[[Node], Callable[[T], int]]) -> Callable[[T], int]:
    if tree.op == "number":
        value = int(tree.text)
        return lambda _: value
    if not tree.parts:
        return leaf(tree)
    parts = [_function(part, leaf) for part in tree.parts]
    if over := _OF_SEVERAL.get(tree.op):
        return lambda scope: over(part(scope) for part in parts)
    op, (left, right) = _BINARY[tree.op], parts
    return lambda scope: op(left(scope), right(scope))
