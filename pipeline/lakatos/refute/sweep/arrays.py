"""A claim in one integer variable, evaluated on whole arrays of machine words.

This is a filter. It settles a point only where every step was exact; an atom that might overflow, or that is
undefined anywhere in the array, is unknown throughout, and the points that depend on it are left to the evaluator.
"""

from __future__ import annotations

import math
import operator
from dataclasses import dataclass

import numpy as np

from lakatos.algebra.recurrences import LinearRecurrence, linear_recurrence
from lakatos.evaluate.bodies import body_at, is_formula
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Binder, Call, Function, If, Num, Op, Term, Var, conjunction, subterms
from lakatos.language.sequent import Sequent
from lakatos.refute.judge import Tally
from lakatos.refute.sweep.sieves import Integers, Truths, multiplicative, primality
from lakatos.refute.sweep.tabulation import Tables

_WORD = 1 << 62
"""The sum of two numbers below this still fits 64 bits."""
_EXACT_FLOAT = 1 << 50
"""Below this a float's quotient or square root is right to within 1."""
_MOST_SIEVE = 1 << 22
"""The length of a stretch that is sieved: some tens of MB."""
_COMPARISONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_SAFE = {"neg": np.negative, "abs": np.abs, "min": np.minimum, "max": np.maximum, "gcd": np.gcd}


class _InexactError(Exception):
    pass


@dataclass(frozen=True)
class Sifted:
    left: list[int]
    """The points that are not settled, by absolute value."""
    unmet: Integers
    held: Integers
    steps: int

    def before(self, end: int) -> Tally:
        unmet, held = (int(np.count_nonzero(np.abs(points) < end)) for points in (self.unmet, self.held))
        return Tally(unmet + held, held)


def sift(sequent: Sequent, runs: list[range], tables: Tables) -> Sifted | None:
    """`None` if too few points are settled for this to be worth its while."""
    if any(max(abs(run.start), abs(run.stop), run.step) >= _WORD for run in runs):
        return None
    points = np.concatenate([np.arange(run.start, run.stop, run.step, dtype=np.int64) for run in runs])
    arrays = _Arrays(sequent.variables[0], tables)
    met, unmet = arrays.truth(conjunction(sequent.hypotheses), points)
    held = np.zeros_like(met)
    held[met] = arrays.truth(sequent.conclusion, points[met])[0]
    left = points[~(unmet | held)]
    if 4 * len(left) > 3 * len(points):
        return None
    order = np.lexsort((left < 0, np.abs(left)))
    return Sifted(left[order].tolist(), points[unmet], points[held], arrays.steps + len(points) // 8)


def _require(condition: object) -> None:
    if not condition:
        raise _InexactError


def _is_plain(function: Function) -> bool:
    """Whether it has one equation, which matches everything and has no call or sum in it."""
    nodes = subterms(function.equations[0].body)
    return is_formula(function) and not any(isinstance(node, Call | Binder) for node in nodes)


def _most(values: Integers) -> int:
    return max(int(values.max(initial=0)), -int(values.min(initial=0)))


class _Arrays:
    def __init__(self, var: Var, tables: Tables) -> None:
        self._var, self._tables, self.steps = var, tables, 0

    def _pay(self, n: Integers, passes: int = 1) -> None:
        self.steps += passes * (30 + len(n) // 32)

    def truth(self, term: Term, n: Integers) -> tuple[Truths, Truths]:
        """Where the statement is surely true, and where it is surely false."""
        match term:
            case Op("not", (a,)):
                return self.truth(a, n)[::-1]
            case Op("or", (a, b)):
                return self.truth(Op("and", (Op("not", (a,)), Op("not", (b,)))), n)[::-1]
            case Op("implies", (a, b)):
                return self.truth(Op("and", (a, Op("not", (b,)))), n)[::-1]
            case Op("iff", (a, b)):
                (p, not_p), (q, not_q) = self.truth(a, n), self.truth(b, n)
                return (p & q) | (not_p & not_q), (p & not_q) | (not_p & q)
            case Op("and", (a, b)):
                true, false = self.truth(a, n)
                rest = np.flatnonzero(~false)
                also, false[rest] = self.truth(b, n[rest])
                true[rest] &= also
                return true, false
        try:
            _require(len(n))
            true = self._atom(term, n)
        except _InexactError:
            return np.zeros(len(n), np.bool_), np.zeros(len(n), np.bool_)
        return true, ~true

    def _atom(self, term: Term, n: Integers) -> Truths:
        true: Truths
        match term:
            case Op("true" | "false" as name):
                true = np.full(len(n), name == "true")
            case Op(name, (a, b)) if name in _COMPARISONS:
                true = _COMPARISONS[name](self._value(a, n), self._value(b, n))
            case Op("even" | "odd" as name, (a,)):
                true = self._residue(a, n, np.full(len(n), 2)) == int(name == "odd")
            case Op("dvd", (d, a)):
                true = self._residue(a, n, np.abs(self._value(d, n))) == 0
            case Op("congruent", (a, b, m)):
                true = self._atom(Op("dvd", (m, Op("sub", (a, b)))), n)
            case Op("prime", (a,)):
                values = np.maximum(self._value(a, n), 0)
                low, high = self._stretch(values, 1)
                true = primality(low, high)[values - low]
            case _:
                raise _InexactError
        return true

    def _stretch(self, values: Integers, passes: int) -> tuple[int, int]:
        low, high = int(values.min()), int(values.max())
        _require(high - low < _MOST_SIEVE and high < 1 << 40)
        self.steps += passes * ((high - low) // 32 + math.isqrt(high))
        return low, high

    def _value(self, term: Term, n: Integers) -> Integers:
        self._pay(n)
        match term:
            case Num(value) if abs(value) < _WORD:
                return np.full(len(n), value)
            case Var() if term == self._var:
                return n
            case If(condition, then, otherwise):
                true, false = self.truth(condition, n)
                _require((true | false).all())
                values = np.zeros_like(n)
                for branch, taken in ((then, true), (otherwise, false)):
                    values[taken] = self._value(branch, n[taken]) if taken.any() else 0
                return values
            case Op("mod", (a, m)):
                return self._residue(a, n, self._value(m, n))
            case Op("pow", (a, Num(exponent))) if 0 <= exponent < 64:
                _require(_most(base := self._value(a, n)) ** exponent < _WORD)
                return base**exponent
            case Op(name, args) if args:
                return self._applied(name, *(self._value(arg, n) for arg in args))
            case Call(function, (arg,)) if is_integer(function.sort) and not _is_plain(function):
                return self._tabulated(function, self._value(arg, n))
        return self._value(self._unfolded(term, n), n)

    def _tabulated(self, function: Function, points: Integers) -> Integers:
        before = self._tables.steps
        values = self._tables.at(function, points)
        self.steps += self._tables.steps - before
        if values is None or _most(values) >= _WORD:
            raise _InexactError
        return values

    def _unfolded(self, term: Term, n: Integers) -> Term:
        if not isinstance(term, Call) or not _is_plain(term.function):
            raise _InexactError
        for kind, arg in zip(term.function.parameters, term.args, strict=True):
            _require(self._value(arg, n).min() >= 0 or kind is not Scalar.NAT)
        return body_at(term)

    def _applied(self, name: str, a: Integers, *others: Integers) -> Integers:
        b = others[0] if others else a
        result: Integers
        match name:
            case "add" | "sub":
                _require(_most(a) + _most(b) < _WORD)
                return a + b if name == "add" else a - b
            case "mul":
                _require(_most(a) * _most(b) < _WORD)
                return a * b
            case "pow":
                _require(_most(a) == 1 and a.all())
                return np.where(b & 1, a, 1)
            case "floordiv" | "div":
                _require(b.all() and (name == "floordiv" or not (a % b).any()))
                return a // b
            case "isqrt":
                _require(a.min() >= 0 and a.max() < _EXACT_FLOAT)
                result = np.sqrt(a).astype(np.int64)
            case "digitsum":
                _require(a.min() >= 0)
                self._pay(a, 2 * (places := len(str(a.max()))))
                result = np.sum([a // 10**place % 10 for place in range(places)], axis=0)
            case "sigma" | "tau" | "totient":
                _require(a.min() > 0)
                low, high = self._stretch(a, 12)
                return multiplicative(name, low, high)[a - low]
            case _:
                _require(name in _SAFE)
                self._pay(a, 30 if name == "gcd" else 0)
                result = _SAFE[name](a, *others)
        return result

    def _residue(self, term: Term, n: Integers, m: Integers) -> Integers:
        _require(m.min() > 0)
        self._pay(n, 2)
        match term if m.max() < _EXACT_FLOAT else None:
            case Op("add" | "sub" | "mul" as name, (a, b)):
                x, y = self._residue(a, n, m), self._residue(b, n, m)
                return self._times(x, y, m) if name == "mul" else (x + y if name == "add" else x - y) % m
            case Op("neg", (a,)):
                return -self._residue(a, n, m) % m
            case Op("pow", (a, e)):
                base, exponent, power = self._residue(a, n, m), self._value(e, n), 1 % m
                _require(exponent.min() >= 0)
                for bit in reversed(range(_most(exponent).bit_length())):
                    power = self._times(power, power, m)
                    if (taken := exponent >> bit & 1).any():
                        power = self._times(power, np.where(taken, base, 1), m)
                return power
            case Op(sequence, (a,)) | Call(sequence, (a,)) if found := linear_recurrence(sequence):
                return self._recurrent(found, self._value(a, n) - found.start, m)
        return self._value(term, n) % m

    def _times(self, a: Integers, b: Integers, m: Integers) -> Integers:
        """Of two residues. A float gives the quotient to within 1, and the product may then wrap around."""
        self._pay(a, 2)
        if m.max() < 1 << 31:
            return a * b % m
        return (a * b - (a.astype(np.float64) * b / m).astype(np.int64) * m) % m

    def _recurrent(self, recurrence: LinearRecurrence, index: Integers, m: Integers) -> Integers:
        """As `LinearRecurrence.residue`, squaring once for each bit of the index."""
        weights, order, most = recurrence.weights, len(recurrence.weights), _most(m)
        _require(index.min() >= 0 and max(map(abs, recurrence.first)) < _WORD)
        _require(most * (most * order + sum(map(abs, weights))) < _WORD)
        zero = np.zeros_like(m)
        power = [1 % m, *[zero] * (order - 1)]
        for bit in reversed(range(_most(index).bit_length())):
            self._pay(m, order * (order + 3))
            square = [zero] * (2 * order - 1)
            for i, a in enumerate(power):
                for j, b in enumerate(power):
                    square[i + j] = square[i + j] + a * b
            taken = (index >> bit & 1).astype(np.bool_)
            power = [np.where(taken, lower, c) for lower, c in zip([zero, *square], [*square, zero], strict=True)]
            while len(power) > order:
                top = power.pop() % m
                for place, weight in enumerate(weights, len(power) - order):
                    power[place] = power[place] + weight * top if weight else power[place]
            power = [c % m for c in power]
        return sum((c * (first % m) for c, first in zip(power, recurrence.first, strict=True)), zero) % m
