"""The errors that a user can cause."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from vambrace.ecs.text import printable

MAX_ERRORS = 50


def quoted(value: object) -> str:
    """`value` quoted for a message. Unlike `repr`, it leaves a no-break space as it is."""
    return f"'{printable(value[:100])}'" if isinstance(value, str) else repr(value)[:100]


class VambraceError(Exception):
    """The base of every error that a user can cause."""


class Rejected(VambraceError):
    """An illegal command. Nothing has changed. `code` is stable; `reason` is for people."""

    def __init__(self, code: str, reason: str, rule: str | None = None) -> None:
        super().__init__(code, reason, rule)
        self.code = code
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


class BadInput(VambraceError):
    """A file or mapping that cannot be used: which one, where in it, and why.

    Where several things are wrong, this is the first, and `errors` has them all.
    """

    def __init__(
        self, cause: str, place: str = "", file: str = "", others: Sequence["BadInput"] = ()
    ) -> None:
        super().__init__(cause, place, file)
        self.cause = cause
        self.place = place
        self.file = file
        self._others = list(others)

    @property
    def errors(self) -> list["BadInput"]:
        """Each error by itself."""
        return [type(self)(self.cause, self.place, self.file), *self._others]

    def __str__(self) -> str:
        parts = ((each.file, each.place, each.cause) for each in (self, *self._others))
        return "\n".join(": ".join(filter(None, line)) for line in parts)

    def in_file(self, file: object) -> "BadInput":
        """The same error, naming `file` unless it names one already."""
        others = [each.in_file(file) for each in self._others]
        return type(self)(self.cause, self.place, self.file or str(file), others)


class Errors:
    """Gathers errors, so that one run reports them all. `with errors:` notes one and goes on."""

    def __init__(self) -> None:
        self._found: dict[str, BadInput] = {}
        self.count = 0
        """How many were noted, repeats too, so that a change shows that something failed."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, BadInput):
            self.add(error)
        return isinstance(error, BadInput)

    def add(self, error: BadInput) -> None:
        """Note an error. Past the limit it raises, since each "did you mean" is slow to find."""
        self.count += 1
        for each in error.errors:
            self._found.setdefault(str(each), each)
        if len(self._found) > MAX_ERRORS:
            first = list(self._found.values())[:MAX_ERRORS]
            raise _as_one([*first, BadInput(f"there are more errors than these {MAX_ERRORS}")])

    def raise_any(self) -> None:
        if self._found:
            raise _as_one(self._found.values())


def _as_one(errors: Iterable[BadInput]) -> BadInput:
    first, *others = errors
    return type(first)(first.cause, first.place, first.file, others)


@contextmanager
def errors_in_file(file: object) -> Iterator[None]:
    """A `BadInput` from the block names `file`, unless it names one already."""
    try:
        yield
    except BadInput as error:
        raise error.in_file(file) from error
