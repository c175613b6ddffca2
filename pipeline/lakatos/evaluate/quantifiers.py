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
from itertools import islice
from typing import Any

from lakatos.evaluate.algebraic import Algebraic, Value
from lakatos.evaluate.candidates import Candidates
from lakatos.evaluate.enumeration import small_values
from lakatos.evaluate.guards import coefficients, guards, mentions
from lakatos.evaluate.metered import weight
from lakatos.evaluate.piecewise import representatives
from lakatos.evaluate.spelling import abridged
from lakatos.evaluate.writer import Writer, graver
from lakatos.kernel.errors import NoValueError, UndecidedError, UndefinedError
from lakatos.kernel.sorts import Arrow, Scalar, is_integer, is_number, within
from lakatos.kernel.terms import Binder, Onward, Op, Quantified, free_variables, fresh, op, size, substitute, subterms

_PATIENCE = 1024
"""How many values of an unbounded variable are tried. Nested ones each get fewer."""
_NEAR = 64
"""The least integer is mostly among the first few, which are tried before anything is ruled out."""
_SIMPLE: tuple[Value, ...] = (0, 1, -1, 2, -2, Fraction(1, 2), Fraction(-1, 2), 3, -3, 10, -10, Fraction(1, 10), 1000)


class Quantifier:
    def __init__(self, writer: Writer, term: Quantified) -> None:
        self._writer, self._term = writer, term
        self._known = free_variables(term)
        self._price = 3 + size(term) // 2
        self._nested = sum(isinstance(node, Quantified) for node in subterms(term))
        self._patience = _PATIENCE if self._nested == 1 else 32
        self._idle = not mentions(term.body, term.var)

    @cached_property
    def _body(self) -> Callable[..., Any]:
        return self._writer.function(self._term.body, (*self._known, self._term.var))

    @cached_property
    def _candidates(self) -> Candidates:
        term = self._term
        needed = guards(term.body, term.kind == "exists", frozenset((*self._known, term.var)))
        return Candidates(self._writer, term.var, self._known, needed, 16 if self._nested < 3 else 2)

    @cached_property
    def _swapped(self) -> Callable[..., Any] | None:
        """The same statement with the next variable outside, if an equation leaves that one far fewer values."""
        term = self._term
        if not isinstance(inner := term.body, Quantified) or inner.kind != term.kind or inner.var == term.var:
            return None
        if not is_number(term.var.sort):
            return None
        for guard in guards(inner, term.kind == "exists", frozenset((*self._known, term.var))):
            if isinstance(guard, Op) and guard.name == "eq":
                own, other = (coefficients(Op("sub", guard.args), var) for var in (term.var, inner.var))
                if own is None or not 1 < len(own) < (math.inf if other is None else len(other)):
                    return None
                return self._writer.function(replace(inner, body=replace(term, body=inner.body)), self._known)
        return None

    def decide(self, *values: Value) -> bool:
        """The truth of the statement, given the values of its free variables."""
        if self._swapped is not None:
            with suppress(UndecidedError):
                return bool(self._swapped(*values))
        body, decisive = self._body, self._term.kind == "exists"
        charge, price = self._writer.machine.charge, self._price * weight(*values)
        error: NoValueError | None = None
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
                    error = graver(error, undecided)
        if error:
            raise error
        return not decisive

    def _blocks(self, values: tuple[Value, ...]) -> Iterable[Iterable[Value]]:
        if self._idle:
            return [[0]]
        if (few := self._candidates.few(*values)) is not None:
            return [few]
        if not is_number(self._term.var.sort):
            return self._small(values)
        if is_integer(self._term.var.sort):
            return self._candidates.blocks(*values, patience=self._patience)
        return self._line(values)

    def _small(self, values: tuple[Any, ...]) -> Iterator[Iterable[Any]]:
        """For a list, a datum or a function: the values of the free variables, and the smallest of all."""
        var = self._term.var
        yield [value for known, value in zip(self._known, values, strict=True) if within(known.sort, var.sort)]
        smallest = small_values(var.sort)
        yield self._writer.machine.paid(islice(smallest, self._patience), 100)
        if isinstance(var.sort, Arrow) or next(smallest, None) is not None:
            raise UndecidedError(f"{var.name} has no bound, and no value that was tried settles it")

    def _line(self, values: tuple[Value, ...]) -> Iterator[Iterable[Value]]:
        term = self._term
        numbers = [value for known, value in zip(self._known, values, strict=True) if is_number(known.sort)]
        rational = [value for value in numbers if not isinstance(value, Algebraic)]
        yield _SIMPLE[:3]
        try:
            points = representatives(self._writer, term.body, term.var, dict(zip(self._known, values, strict=True)))
        except UndecidedError:
            yield _SIMPLE[3:]
            yield [*(numbers if term.var.sort is Scalar.REAL else rational)]
            yield [near for v in rational for near in self._around(v)]
            raise
        yield [point for point in points if term.var.sort is Scalar.REAL or not isinstance(point, Algebraic)]

    def _around(self, value: Value) -> list[Value]:
        machine = self._writer.machine
        return [-value, machine.add(value, 1), machine.sub(value, 1), machine.div(value, 2)]


class Least:
    """`least(k >= a, P)`. A point at which `P` is undefined is not one at which it is true."""

    def __init__(self, writer: Writer, term: Binder) -> None:
        assert isinstance(term.over, Onward)
        self._writer, self._term, self._low = writer, term, term.over.low
        self._outer = free_variables(term)
        self._var = fresh(term.var, self._outer)
        self._condition = substitute(term.body, {term.var: self._var})
        self._price = 3 + size(term.body) // 2
        self._site = writer.site(term)

    @cached_property
    def _candidates(self) -> Candidates:
        needed = guards(self._condition, True, frozenset((*self._outer, self._var)))
        return Candidates(self._writer, self._var, self._outer, [*needed, op("ge", self._var, self._low + _NEAR)])

    def find(self, *values: Any) -> int:
        machine, price = self._writer.machine, self._price * weight(*values)
        machine.charge(20)
        holds = self._writer.function(self._condition, (*self._outer, self._var))
        low = machine.integer(self._writer.function(self._low, self._outer)(*values), self._site)
        for block in self._blocks(low, values):
            for k in block:
                machine.charge(price)
                try:
                    if holds(*values, k):
                        return k
                except UndefinedError:
                    machine.charge(40)
        raise UndefinedError(f"no {self._term.var.name} from {abridged(low)} on has the property")

    def _blocks(self, low: int, values: tuple[Any, ...]) -> Iterator[Iterable[int]]:
        yield range(low, low + _NEAR)
        if (few := self._candidates.few(*values)) is not None:
            yield sorted(k for k in few if isinstance(k, int) and k >= low + _NEAR)
        else:
            yield range(low + _NEAR, 0)
            yield from self._candidates.rays(*values, patience=self._writer.machine.left)[0]
