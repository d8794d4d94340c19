"""The errors that a user can cause."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from vambrace.ecs.reasons import Naming, Reason, Worded, by_id
from vambrace.ecs.text import quoted as quoted

MAX_ERRORS = 50


class VambraceError(Exception):
    """The base of every error that a user can cause."""


class Rejected(VambraceError):
    """An illegal command. Nothing has changed. `code` is stable; `reason` is for people.

    Given parameters, the reason is a template for them: see `Reason`.
    """

    _worded: Worded | None = None
    faults: Sequence["BadInput"] = ()
    """If a field could not be read, each `cause` with its `place` in the command."""

    def __init__(
        self, code: str, reason: str | Reason, rule: str | None = None, **params: object
    ) -> None:
        self.code = code
        self.why = Reason(reason, **params) if isinstance(reason, str) else reason
        self.rule = rule

    @classmethod
    def of_input(
        cls, code: str, error: Exception, rule: str | None = None, field: str = "", root: str = ""
    ) -> "Rejected":
        """For what could not be read. The error's places call the command's `field` by `root`."""
        rejection = cls(code, str(error), rule)
        rejection.faults = [
            BadInput(each.cause, field + each.place.removeprefix(root))
            if each.place.startswith(root)
            else each
            for each in (error.errors if isinstance(error, BadInput) else ())
        ]
        return rejection

    @property
    def reason(self) -> str:
        return self._words().text

    @property
    def params(self) -> dict[str, Any]:
        """What the reason speaks of, ready for JSON: combatants and gear by id, and numbers."""
        return self._words().params

    @property
    def names(self) -> dict[str, str]:
        """The name that the reason gives each combatant among its `params`, if not the id."""
        return self._words().names

    @property
    def template(self) -> str:
        """The reason before its `params` are filled in."""
        return self.why.template

    def wire(self) -> dict[str, Any]:
        """Ready for JSON, as the server sends it."""
        text, params, names = self._words()
        filled = {"template": self.template, "params": params, "names": names} if params else {}
        faults = [{"place": each.place, "reason": each.cause} for each in self.faults]
        placed = {"faults": faults} if faults else {}
        return {"code": self.code, "reason": text, "rule": self.rule, **filled, **placed}

    def word(self, naming: Naming) -> None:
        """Settle the reason and the parameters, unless that is done, and let go of the fight."""
        if self._worded is None:
            self._worded = self.why.worded(naming)
            self.why = Reason(self.template)
            self.args = (self.code, self._worded.text, self.rule)

    def _words(self) -> Worded:
        return self._worded or self.why.worded(by_id)

    def __reduce__(self) -> tuple[object, ...]:
        self.word(by_id)
        return type(self), (self.code, self.reason, self.rule), vars(self)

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
