"""Terms that are, piece by piece, rational functions of one real variable.

Near a rational sample, such a term is one quotient of polynomials, and it stays that quotient until one of the
polynomials whose signs chose the branches has a root. So the line falls into finitely many cells. On each a statement
keeps its truth value; and a number, once the roots of its derivative are cuts too, only rises or only falls.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from lakatos.evaluate.algebraic import MOST_DEGREE, Algebraic, Value, between, real_roots, value_at
from lakatos.evaluate.bodies import body_at, is_formula
from lakatos.evaluate.guards import NEGATION
from lakatos.evaluate.values import bits
from lakatos.evaluate.writer import Writer
from lakatos.kernel.errors import TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, If, Op, Span, Term, Var, free_variables, range_parts

_Polynomial = tuple[Value, ...]
"""From the constant up, and without leading zeros."""
_Quotient = tuple[_Polynomial, _Polynomial]
_MOST_CELLS = 250
"""A `floor` cuts an unbounded line into infinitely many."""


@dataclass(frozen=True)
class _Cell:
    """An open interval, a rational in it, and the term there: `None` for a statement, or where it has no value."""

    low: Value | None
    high: Value | None
    sample: Value
    piece: _Quotient | None


def representatives(writer: Writer, statement: Term, var: Var, point: dict[Var, Value]) -> list[Value]:
    """Ascending values of `var` among which the statement takes each truth value that it takes on the reals.

    Each cell has a rational among them. Raises `UndecidedError` if the statement is not of this module's kind.
    """
    cells = list(_Line(writer, statement, var, point).cells(None, None))
    return [value for cell in cells for value in (cell.sample, cell.high) if value is not None]


def extremum(writer: Writer, term: Binder, point: dict[Var, Value]) -> Value:
    """A `minimum` or `maximum`. It is undefined if its body is, anywhere in the interval."""
    ends = range_parts(term.over)
    low, high = (writer.value(end, point) for end in ends)
    if low > high:
        raise UndefinedError(f"the interval of a {term.kind} is empty", Op("le", ends))
    point = {var: value for var, value in point.items() if var != term.var}
    line = _Line(writer, term.body, term.var, point)
    cells = list(line.cells(low, high)) if low < high else []
    places = [low, *(place for cell in cells for place in (cell.sample, cell.high))]
    pick = min if term.kind == "minimum" else max
    best: Value = pick(writer.value(term.body, {**point, term.var: place}) for place in places)
    for cell in cells:
        for end in (cell.low, cell.high):
            assert end is not None and cell.piece is not None
            limit = line.limit(cell.piece, end, cell.sample, best)
            if pick(best, limit) != best:
                raise UndefinedError(f"the {term.kind} is not attained")
    return best


class _Line:
    def __init__(self, writer: Writer, term: Term, var: Var, point: dict[Var, Value]) -> None:
        self._writer, self._machine = writer, writer.machine
        self._term, self._var, self._point = term, var, point
        self._sample: Value = 0
        self._signs: list[_Polynomial] = []
        self._roots: dict[_Polynomial, list[Value]] = {}

    def cells(self, low: Value | None, high: Value | None) -> Iterator[_Cell]:
        """In ascending order. With the points between them they make up the open interval."""
        pending = [(low, high)]
        for _ in range(_MOST_CELLS):
            low, high = pending.pop()
            self._sample, self._signs, piece = between(low, high), [], None
            if self._term.sort is Scalar.PROP:
                self._watch(self._term, self._point)
            else:
                with suppress(UndefinedError):
                    top, below = piece = self._local(self._term, self._point)
                    slopes = self._times(self._slope(top), below), self._times(top, self._slope(below))
                    self._signs.append(self._minus(*slopes))
            roots = {root for sign in self._signs for root in self._solve(sign)}
            if cuts := sorted(r for r in roots if (low is None or low < r) and (high is None or r < high)):
                pending += reversed(list(pairwise([low, *cuts, high])))
            else:
                yield _Cell(low, high, self._sample, piece)
            if not pending:
                return
        raise UndecidedError(f"a term changes its form too often as {self._var.name} varies")

    def limit(self, piece: _Quotient, end: Value, inside: Value, level: Value) -> Value:
        """The limit at the end of a cell. For a pole, any number on the side of `level` to which the piece runs."""
        top, below = piece
        while (divisor := value_at(below, end)) == 0:
            if value_at(top, end) != 0:
                nearer = between(*sorted((end, inside)))
                a, b = (self._machine.div(value_at(piece[0], x), value_at(piece[1], x)) for x in (inside, nearer))
                return self._machine.add(level, 1 if b > a else -1)
            top, below = self._slope(top), self._slope(below)
        return self._machine.div(value_at(top, end), divisor)

    def _solve(self, polynomial: _Polynomial) -> list[Value]:
        if len(polynomial) > 1 and polynomial not in self._roots:
            degree = len(polynomial) * math.prod(c.degree for c in set(polynomial) if isinstance(c, Algebraic))
            self._machine.charge(degree**2 * (200 + max(map(bits, polynomial))))
            self._roots[polynomial] = real_roots(polynomial)
        return self._roots.get(polynomial, [])

    def _value(self, term: Term, point: dict[Var, Value]) -> Value:
        value: Value = self._writer.value(term, {**point, self._var: self._sample})
        return value

    def _watch(self, statement: Term, point: dict[Var, Value]) -> None:
        """Note the polynomials whose signs settle the statement near the sample."""
        if self._var not in free_variables(statement):
            return
        match statement:
            case Op("and" | "or" | "not" | "implies" | "iff", args):
                for arg in args:
                    self._watch(arg, point)
            case Op(name, args) if name in NEGATION:
                with suppress(UndefinedError):
                    self._sign(self._local(Op("sub", args), point))
            case _:
                raise self._beyond()

    def _beyond(self) -> UndecidedError:
        return UndecidedError(f"a term is not a piecewise rational function of {self._var.name}")

    def _sign(self, quotient: _Quotient) -> int:
        self._signs.append(quotient[0])
        top, below = (value_at(part, self._sample) for part in quotient)
        if top == 0:
            return 0
        return 1 if (top > 0) == (below > 0) else -1

    def _local(self, term: Term, point: dict[Var, Value]) -> _Quotient:
        """The term near the sample. Its denominator does not vanish at the sample."""
        self._machine.charge(60)
        if self._var not in free_variables(term):
            return _constant(self._value(term, point))
        match term:
            case Var():
                return (0, 1), (1,)
            case If(condition, then, otherwise):
                self._watch(condition, point)
                return self._local(then if self._value(condition, point) else otherwise, point)
            case Op("pow" | "npow" | "zpow", (base, exponent)) if self._var not in free_variables(exponent):
                return self._power(self._local(base, point), self._value(exponent, point))
            case Op(name, args):
                return self._applied(name, *(self._local(arg, point) for arg in args))
            case Binder("sum" | "prod" as kind, index, Span(low, high), body) if index != self._var:
                if self._var in free_variables(Op("add", (low, high))):
                    raise self._beyond()
                first, last = self._value(low, point), self._value(high, point)
                if not isinstance(first, int) or not isinstance(last, int):
                    raise UndefinedError("a bound must be an integer")
                total = _constant(int(kind == "prod"))
                for k in range(first, last + 1):
                    part = self._local(body, {**point, index: k})
                    total = self._applied("add" if kind == "sum" else "mul", total, part)
                return total
            case Call(function, args) if is_formula(function) and set(function.parameters) == {Scalar.REAL}:
                for arg in args:
                    self._local(arg, point)
                return self._local(body_at(term), point)
        raise self._beyond()

    def _applied(self, name: str, a: _Quotient, b: _Quotient = ((), (1,))) -> _Quotient:
        match name:
            case "to_rat" | "to_real":
                return a
            case "neg":
                return self._minus((), a[0]), a[1]
            case "sub" if a[1] == b[1]:
                return self._minus(a[0], b[0]), a[1]
            case "sub":
                return self._minus(self._times(a[0], b[1]), self._times(b[0], a[1])), self._times(a[1], b[1])
            case "add":
                return self._applied("sub", a, self._applied("neg", b))
            case "mul":
                return self._times(a[0], b[0]), self._times(a[1], b[1])
            case "div":
                if self._sign(b) == 0:
                    raise UndefinedError("division by zero")
                return self._applied("mul", a, (b[1], b[0]))
            case "abs":
                return a if self._sign(a) >= 0 else self._applied("neg", a)
            case "min" | "max":
                return a if (self._sign(self._applied("sub", a, b)) <= 0) == (name == "min") else b
            case "floor":
                whole = self._machine.floordiv(*(value_at(part, self._sample) for part in a))
                for step in (whole, whole + 1):
                    self._sign(self._applied("sub", a, _constant(step)))
                return _constant(whole)
            case "floordiv":
                return self._applied("floor", self._applied("div", a, b))
            case "mod":
                return self._applied("sub", a, self._applied("mul", b, self._applied("floordiv", a, b)))
        raise self._beyond()

    def _power(self, base: _Quotient, exponent: Value) -> _Quotient:
        if not isinstance(exponent, int):
            raise self._beyond()
        power = _constant(1)
        for _ in range(abs(exponent)):
            power = self._applied("mul" if exponent > 0 else "div", power, base)
        return power

    def _minus(self, p: _Polynomial, q: _Polynomial) -> _Polynomial:
        terms = [self._machine.sub(a, b) for a, b in zip_longest(p, q, fillvalue=0)]
        while terms and terms[-1] == 0:
            terms.pop()
        return tuple(terms)

    def _times(self, p: _Polynomial, q: _Polynomial) -> _Polynomial:
        if len(p) + len(q) > MOST_DEGREE:
            raise TooCostlyError("a polynomial has too high a degree")
        self._machine.charge(10 + 3 * len(p) * len(q))
        terms: list[Value] = [0] * (len(p) + len(q) - 1 if p and q else 0)
        for i, a in enumerate(p):
            for j, b in enumerate(q):
                terms[i + j] = self._machine.add(terms[i + j], self._machine.mul(a, b))
        return tuple(terms)

    def _slope(self, p: _Polynomial) -> _Polynomial:
        return tuple(self._machine.mul(k, c) for k, c in enumerate(p) if k)


def _constant(value: Value) -> _Quotient:
    return (value,) if value else (), (1,)
