"""Choosing a number that meets conditions: it keeps to its bounds, its residue classes and, if asked, the primes."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import count, islice
from typing import Any

from lakatos.evaluate.algebraic import Algebraic, Value, canonical
from lakatos.evaluate.candidates import Candidates
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.enumeration import numbers_of_size
from lakatos.evaluate.piecewise import representatives
from lakatos.evaluate.values import Datum
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Op, Term, Var, conjunction, free_variables
from lakatos.refute.judge import Point, fits, may_hold
from lakatos.refute.points.choices import Chooser, complexity, pick, rational
from lakatos.refute.points.congruences import Classes, congruence, roots

_ATTEMPTS = 3
"""Blind draws, before the values that meet the conditions are worked out."""
_PATIENCE = 1 << 62
"""No limit: whoever takes the values stops when their work is spent."""


class NumberStep:
    """The choice of one number. Its methods take the values of the variables before it."""

    def __init__(self, compiler: Compiler, var: Var, known: Sequence[Var], conditions: Sequence[Term]) -> None:
        self.var, self._known, self._compiler = var, tuple(known), compiler
        ready = [c for c in conditions if (free := set(free_variables(c))) <= {var, *known} and var in free]
        self._condition = conjunction(ready)
        self._check = compiler.function(self._condition, (*known, var)) if ready else None
        self._prime = Op("prime", (var,)) in ready
        self.candidates = Candidates(compiler, var, known, conditions)
        self._congruences: list[list[Callable[..., Any]]] = [
            [compiler.function(term, known) for term in (found[0], *found[1])]
            for condition in ready
            if is_integer(var.sort) and (found := congruence(condition, var))
        ]

    def allows(self, known: Point, value: Datum) -> bool:
        return self._check is None or may_hold(self._check, *known, value)

    def classes(self, known: Point) -> Classes:
        found = Classes()
        for parts in self._congruences:
            with suppress(NoValueError):
                modulus, *terms = (part(*known) for part in parts)
                found &= roots(self._compiler.machine, terms, modulus)
        return found

    def ascending(self, known: Point) -> Iterable[Value]:
        """Simplest first. It ends only if it has given every value that meets the conditions."""
        if (few := self.candidates.few(*known)) is not None:
            return sorted(few, key=complexity)
        if not is_integer(self.var.sort):
            return (value for size in count() for value in numbers_of_size(Scalar.RAT, size))
        if (classes := self.classes(known)).modulus == 1:
            rays = self.candidates.rays(*known, patience=_PATIENCE) if classes.residues else []
            lines = [(n for run in ray for n in run) for ray in rays]
        else:
            low, high = self.candidates.span(*known)
            down = (-classes).upwards(1 if high is None else max(1, -high), None if low is None else -low)
            lines = [(n for n in classes.upwards(max(low or 0, 0), high)), (-n for n in down)]
        return lines[0] if len(lines) == 1 else heapq.merge(*lines, key=abs)

    def line(self, known: Point) -> list[Value]:
        """For a real or rational variable, values of each kind that the conditions tell apart."""
        values = representatives(self._compiler, self._condition, self.var, dict(zip(self._known, known, strict=True)))
        return sorted((value for value in values if fits(value, self.var)), key=complexity)

    def simplest(self, known: Point) -> Value | None:
        found = next((v for v in islice(self.ascending(known), 24) if self.allows(known, v)), None)
        if found is None and not is_integer(self.var.sort):
            return next((v for v in self.line(known) if self.allows(known, v)), None)
        return found

    def draw(self, known: Point, source: Chooser) -> Value | None:
        if (few := self.candidates.few(*known)) is not None:
            return pick([value for value in few if self.allows(known, value)], source)
        for _ in range(_ATTEMPTS):
            value = self._integer(known, source) if is_integer(self.var.sort) else rational(source)
            if value is not None and self.allows(known, value):
                return value
        if is_integer(self.var.sort):
            return pick([v for v in islice(self.ascending(known), 16) if self.allows(known, v)], source)
        line = sorted(self.line(known))
        if (place := pick([k for k, value in enumerate(line) if self.allows(known, value)], source)) is None:
            return None
        # Move from the sample of a cell towards one of its ends.
        chosen, end = line[place], line[min(max(0, place + 2 * source.below(2) - 1), len(line) - 1)]
        if isinstance(chosen, Algebraic) or isinstance(end, Algebraic):
            return chosen
        moved = canonical(chosen + (end - chosen) * Fraction(source.below(64), 64))
        return moved if self.allows(known, moved) else chosen

    def _integer(self, known: Point, source: Chooser) -> int | None:
        (low, high), classes = self.candidates.span(*known), self.classes(known)
        if not classes.residues or (low is not None and high is not None and low > high):
            return None
        offset = source.magnitude() * classes.modulus + (source.below(classes.modulus) if classes.modulus > 1 else 0)
        if low is not None and high is not None:
            start = low + (offset % (high - low + 1) if source.below(2) == 0 else source.below(high - low + 1))
        elif low is None and high is None:
            start = -offset if source.below(2) else offset
        else:
            start = low + offset if low is not None else (high or 0) - offset
        members = islice(classes.upwards(max(start, 2) if self._prime else start, high), 1000)
        return next((n for n in members if not self._prime or self._compiler.machine.prime(n)), None)
