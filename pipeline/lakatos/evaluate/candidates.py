"""The values that guards leave to a variable, once the variables before it have theirs."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from flint import fmpq_poly, fmpz, fmpz_poly

from lakatos.evaluate.algebraic import Algebraic, Value, real_roots
from lakatos.evaluate.guards import MIRROR, coefficients, mentions
from lakatos.evaluate.intervals import Intervals
from lakatos.evaluate.rationals import from_flint
from lakatos.evaluate.values import Datum, bits, has_sort
from lakatos.evaluate.writer import Writer
from lakatos.kernel.errors import TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.sorts import Scalar, is_integer, is_number
from lakatos.kernel.terms import Num, Op, Term, Var, cons, free_variables, nil

_BLOCK = 16
"""Trying so many integers costs about as much as one try at ruling them out."""
_FAR = 1 << 200
"""If intervals show no end to the candidates by here, they hardly will."""
_SHORT_TERMS, _LONGEST_TERMS = 1 << 12, 1 << 16
"""Bits of a coefficient up to which Python's own arithmetic solves a quadratic, and FLINT any equation, in a moment."""


class Candidates:
    """Gives every value of `var` at which all the guards are true, and perhaps more.

    The methods take the values of `known`. Any other variable in a guard may have any value of its type.
    `block` integers, at least 2, are tried one by one sooner than ruled out together.
    """

    def __init__(
        self, writer: Writer, var: Var, known: Sequence[Var], guards: Sequence[Term], block: int = _BLOCK
    ) -> None:
        self._machine, self._var, self._block = writer.machine, var, block
        self._bounds: list[tuple[str, Callable[..., Any]]] = []
        self._equations: list[list[Callable[..., Any]]] = []
        self._multiples: list[Callable[..., Any]] = []
        self._lists: list[Callable[..., Any]] = []
        others = []
        for guard in guards:
            readable = mentions(guard, var) and all(v == var or v in known for v in free_variables(guard))
            match guard if readable else None:
                case Op("member", (member, Op("range", ends) as span)) if member == var and not mentions(span, var):
                    self._bounds += [("ge", writer.function(ends[0], known)), ("le", writer.function(ends[1], known))]
                case Op("member", (member, members)) if member == var and not mentions(members, var):
                    self._lists.append(writer.function(members, known))
                case Op("eq", (a, b)) if not is_number(var.sort):
                    if var in (a, b) and not mentions(other := b if a == var else a, var):
                        self._lists.append(writer.function(cons(other, nil(other.sort)), known))
                case Op("eq", args) if (terms := coefficients(Op("sub", args), var)) and len(terms) > 1:
                    self._equations.append([writer.function(term, known) for term in terms])
                case Op("lt" | "le" | "gt" | "ge" as name, (a, b)) if a == var and not mentions(b, var):
                    self._bounds.append((name, writer.function(b, known)))
                case Op("lt" | "le" | "gt" | "ge" as name, (a, b)) if b == var and not mentions(a, var):
                    self._bounds.append((MIRROR[name], writer.function(a, known)))
                case Op("dvd", (d, n)) | Op("eq", (Op("mod", (n, d)), Num(0))) if d == var and not mentions(n, var):
                    self._multiples.append(writer.function(n, known))
                    others.append(guard)
                case _:
                    others.append(guard)
        self._intervals = Intervals(writer, var, known, others)

    def few(self, *values: Datum) -> list[Any] | None:
        """The members of a list, the roots of an equation or the divisors of a number, where a guard gives them."""
        try:
            for members in self._lists:
                return [member for member in dict.fromkeys(members(*values)) if has_sort(member, self._var.sort)]
            for equation in self._equations:
                if any(terms := [coefficient(*values) for coefficient in equation]):
                    return self._roots(terms)
            if is_integer(self._var.sort):
                low, high = self.span(*values)
                if low is not None and high is not None and high - low <= _BLOCK:
                    return None
                for multiple in self._multiples:
                    if type(n := multiple(*values)) is int and n:
                        divisors = self._machine.divisors(abs(n))
                        return [v for d in divisors for v in ((d,) if self._var.sort is Scalar.NAT else (d, -d))]
        except UndefinedError:
            return []
        return None

    def span(self, *values: Datum) -> tuple[int | None, int | None]:
        """The least and the greatest integer that plain bounds allow; `None` where there is no bound."""
        low, high = 0 if self._var.sort is Scalar.NAT else None, None
        for name, bound in self._bounds:
            try:
                value = bound(*values)
            except UndefinedError:
                return 0, -1
            if name in ("lt", "le"):
                end = math.floor(value) if name == "le" else math.ceil(value) - 1
                high = end if high is None else min(high, end)
            else:
                end = math.ceil(value) if name == "ge" else math.floor(value) + 1
                low = end if low is None else max(low, end)
        return low, high

    def blocks(self, *values: Value, patience: int) -> Iterator[range]:
        """The runs of both `rays`, in turn."""
        rays = self.rays(*values, patience=patience)
        return rays[0] if len(rays) == 1 else _alternating(rays)

    def rays(self, *values: Datum, patience: int) -> list[Iterator[range]]:
        """Runs of integers from 0 up, and from -1 down, without those that interval arithmetic rules out.

        A ray raises `UndecidedError` after `patience` integers if no end is in sight.
        """
        low, high = self.span(*values)
        up = self._ray(values, 1, 0 if low is None else max(low, 0), high, patience)
        if low is not None and low >= 0:
            return [up]
        first = 1 if high is None else max(-high, 1)
        return [up, self._ray(values, -1, first, None if low is None else -low, patience)]

    def _ray(self, values: Sequence[Any], sign: int, first: int, last: int | None, patience: int) -> Iterator[range]:
        """The integers `sign * k` for `k` from `first` to `last`."""

        def run(a: int, b: int) -> range:
            return range(sign * a, sign * (b + 1), sign)

        def possible(a: int, b: int | None) -> bool:
            end = math.inf if b is None else b
            return self._intervals.possible(values, *((a, end) if sign > 0 else (-end, -a)))

        yield run(first, first + self._block - 1 if last is None else min(last, first + self._block - 1))
        first += self._block
        stride = leaf = self._block
        if last is None:
            reach = self._block
            while (endless := possible(first + reach, None)) and reach < _FAR << sum(map(bits, values)):
                reach *= reach
            last = None if endless else first + reach
        while last is None or first <= last:
            if last is None and (patience <= 0 or stride > _FAR):
                raise UndecidedError(f"{self._var.name} has no bound, and no value that was tried settles it")
            if last is not None and not possible(first, last):
                return
            pending = [(first, first + stride - 1 if last is None else min(last, first + stride - 1))]
            first, stride = first + stride, 2 * stride
            while pending and (last is not None or patience > 0):
                a, b = pending.pop()
                if not possible(a, b):
                    leaf = self._block
                elif b - a < leaf:
                    patience -= b - a + 1
                    leaf = min(2 * leaf, self._block**3)  # the longer nothing is ruled out, the less often we ask
                    yield run(a, b)
                else:
                    pending += [((a + b) // 2 + 1, b), (a, (a + b) // 2)]

    def _roots(self, terms: list[Any]) -> list[Value]:
        while not terms[-1]:
            terms.pop()
        kind, length = self._var.sort, max(map(bits, terms))
        self._machine.charge(len(terms) ** 2 * (1 + (length >> 5)))
        if kind is Scalar.REAL or any(isinstance(term, Algebraic) for term in terms):
            self._machine.charge(20 if len(terms) <= 2 else len(terms) ** 2 * (100 + length))
            return [root for root in real_roots(terms) if has_sort(root, kind)]
        if any(type(term) is not int for term in terms):
            common = math.lcm(*(term.denominator for term in terms))
            terms = [int(term * common) for term in terms]
        if kind is Scalar.RAT:
            self._machine.charge(len(terms) ** 2 * (10 + length // 4))
            return sorted(from_flint(x) for x, _ in fmpq_poly(terms).roots())
        roots = self._integer_roots(terms, length)
        return sorted((root for root in roots if kind is not Scalar.NAT or root >= 0), key=lambda n: (abs(n), n < 0))

    def _integer_roots(self, terms: list[int], length: int) -> list[int]:
        """And perhaps more, since a quotient or a root is just rounded. The `length` of the terms is in bits."""
        if len(terms) == 1:
            return []
        if len(terms) == 2:
            return [self._machine.floordiv(-terms[0], terms[1])]
        if len(terms) == 3 and length < _SHORT_TERMS:
            c, b, a = terms
            discriminant = b * b - 4 * a * c
            root = math.isqrt(max(discriminant, 0))
            return list({(root - b) // (2 * a), (-root - b) // (2 * a)}) if root * root == discriminant else []
        if not any(terms[1:-1]):
            root = int(fmpz(abs(self._machine.floordiv(terms[0], terms[-1]))).root(len(terms) - 1))
            return [root, -root] if root else [0]
        if length > _LONGEST_TERMS:
            raise TooCostlyError("an equation has coefficients too long to solve it")
        self._machine.charge(len(terms) ** 2 * (20 + length))
        return [int(root) for root, _ in fmpz_poly(terms).roots()]


def _alternating(rays: list[Iterator[range]]) -> Iterator[range]:
    undecided = None
    while rays:
        ray = rays.pop(0)
        try:
            yield next(ray)
            rays.append(ray)
        except StopIteration:
            pass
        except UndecidedError as error:
            undecided = error
    if undecided:
        raise undecided
