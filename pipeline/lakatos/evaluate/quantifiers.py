"""Deciding a quantifier inside a term.

A witness settles it at once. Without one, the answer is definite only if every point that the guards allow was tried,
or one point of each stretch of the real line on which the body does not change.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from lakatos.evaluate.algebraic import Algebraic, Value
from lakatos.evaluate.candidates import Candidates
from lakatos.evaluate.guards import coefficients, guards, mentions
from lakatos.evaluate.metered import weight
from lakatos.evaluate.piecewise import representatives
from lakatos.evaluate.protocol import Evaluator
from lakatos.kernel.errors import UndecidedError, UndefinedError
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Op, Quantified, free_variables, size, subterms

_PATIENCE = 1024
"""How many values of an unbounded variable are tried. Nested ones each get fewer."""
_SIMPLE: tuple[Value, ...] = (0, 1, -1, 2, -2, Fraction(1, 2), Fraction(-1, 2), 3, -3, 10, -10, Fraction(1, 10), 1000)


class Quantifier:
    def __init__(self, evaluator: Evaluator, term: Quantified) -> None:
        self._evaluator, self._term = evaluator, term
        self._known = free_variables(term)
        self._price = 3 + size(term) // 2
        self._nested = sum(isinstance(node, Quantified) for node in subterms(term))
        self._patience = _PATIENCE if self._nested == 1 else 32
        self._idle = not mentions(term.body, term.var)

    @cached_property
    def _body(self) -> Callable[..., Any]:
        return self._evaluator.function(self._term.body, (*self._known, self._term.var))

    @cached_property
    def _candidates(self) -> Candidates:
        term = self._term
        needed = guards(term.body, term.kind == "exists", frozenset((*self._known, term.var)))
        return Candidates(self._evaluator, term.var, self._known, needed, 16 if self._nested < 3 else 2)

    @cached_property
    def _swapped(self) -> Callable[..., Any] | None:
        """The same statement with the next variable outside, if an equation leaves that one far fewer values."""
        term = self._term
        if not isinstance(inner := term.body, Quantified) or inner.kind != term.kind or inner.var == term.var:
            return None
        for guard in guards(inner, term.kind == "exists", frozenset((*self._known, term.var))):
            if isinstance(guard, Op) and guard.name == "eq":
                own, other = (coefficients(Op("sub", guard.args), var) for var in (term.var, inner.var))
                if own is None or not 1 < len(own) < (math.inf if other is None else len(other)):
                    return None
                return self._evaluator.function(replace(inner, body=replace(term, body=inner.body)), self._known)
        return None

    def decide(self, *values: Value) -> bool:
        """The truth of the statement, given the values of its free variables."""
        if self._swapped is not None:
            with suppress(UndecidedError):
                return bool(self._swapped(*values))
        body, decisive = self._body, self._term.kind == "exists"
        charge, price = self._evaluator.machine.charge, self._price * weight(*values)
        error: UndefinedError | UndecidedError | None = None
        charge(30)
        for block in self._blocks(values):
            for value in block:
                charge(price)
                try:
                    if body(*values, value) == decisive:
                        return decisive
                except UndefinedError as undefined:
                    charge(40)
                    error = error if decisive else error or undefined
                except UndecidedError as undecided:
                    error = undecided
        if error:
            raise error
        return not decisive

    def _blocks(self, values: tuple[Value, ...]) -> Iterable[Iterable[Value]]:
        if self._idle:
            return [[0]]
        if (few := self._candidates.few(*values)) is not None:
            return [few]
        if is_integer(self._term.var.sort):
            return self._candidates.blocks(*values, patience=self._patience)
        return self._line(values)

    def _line(self, values: tuple[Value, ...]) -> Iterator[Iterable[Value]]:
        term = self._term
        rational = [value for value in values if not isinstance(value, Algebraic)]
        yield _SIMPLE[:3]
        try:
            points = representatives(self._evaluator, term.body, term.var, dict(zip(self._known, values, strict=True)))
        except UndecidedError:
            yield _SIMPLE[3:]
            yield [*(values if term.var.sort is Scalar.REAL else rational)]
            yield [near for v in rational for near in self._around(v)]
            raise
        yield [point for point in points if term.var.sort is Scalar.REAL or not isinstance(point, Algebraic)]

    def _around(self, value: Value) -> list[Value]:
        machine = self._evaluator.machine
        return [-value, machine.add(value, 1), machine.sub(value, 1), machine.div(value, 2)]
