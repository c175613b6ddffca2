"""The ways in which a term is refused, or gets no value."""

from typing import Any


class LakatosError(Exception):
    """A failure whose message names the cause and, where there is one, the remedy."""


class InputError(LakatosError, ValueError):
    """The user's text, file or option is at fault. The command line exits with 2."""


class NoValueError(Exception):
    """Evaluation gave no value. Only `UndefinedError` says anything about the mathematics."""


class UndefinedError(NoValueError):
    """The term has no value at the point.

    `cause` says why, in words. `guard` is a written statement, false at the point, that rules the cause out. It may
    mention variables that are bound around the culprit.
    """

    def __init__(self, cause: str, guard: Any = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.guard = guard


class TooCostlyError(NoValueError):
    """The value would take more work or memory than was allowed."""


class UndecidedError(NoValueError):
    """The value is beyond the method, as that of an unbounded quantifier is when it shows no witness."""
