"""The three ways in which evaluation ends without a value."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lakatos.kernel.terms import Term


class NoValueError(Exception):
    """Evaluation gave no value. Only `UndefinedError` says anything about the mathematics."""


class UndefinedError(NoValueError):
    """The term has no value at the point.

    `cause` says why, in words. `guard` is a written statement, false at the point, that rules the cause out. It may
    mention variables that are bound around the culprit.
    """

    def __init__(self, cause: str, guard: Term | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.guard = guard


class TooCostlyError(NoValueError):
    """The value would take more work or memory than was allowed."""


class UndecidedError(NoValueError):
    """The value rests on infinitely many points, such as those of an unbounded quantifier that showed no witness."""
