"""Recognising sequences that obey a linear recurrence with constant coefficients.

The shape of a definition shows that it obeys one, and bounds its order. Twice that many values then determine the
recurrence, so nothing here is a guess.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from operator import mul
from typing import TypeVar

from flint import fmpz_mat, fmpz_mod_poly, fmpz_mod_poly_ctx, nmod_poly

from lakatos.algebra.operations import calls_of
from lakatos.algebra.ring import Quotient
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.evaluate.guards import coefficients, mentions
from lakatos.evaluate.metered import Metered
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Call, Function, If, Num, Op, Term, Var, calls, free_variables

_MOST_ORDER = 24
_WORD = 1 << 63
"""Below it, FLINT keeps a residue in one machine word."""
_Field = TypeVar("_Field", Fraction, Quotient)


@dataclass(frozen=True)
class LinearRecurrence:
    """From index `start` on, each term is the `weights` times the terms before it, the earliest first."""

    start: int
    first: tuple[int, ...]
    weights: tuple[int, ...]

    def residue(self, index: int, modulus: int) -> int:
        """Reduce `x^index` by the characteristic polynomial, and read each power of `x` as a term."""
        if modulus == 1:
            return 0
        characteristic = [*(-weight % modulus for weight in self.weights), 1]
        if max(modulus, index) < _WORD:
            power: nmod_poly | fmpz_mod_poly = nmod_poly([0, 1], modulus).pow_mod(
                index - self.start, nmod_poly(characteristic, modulus)
            )
        else:
            ring = fmpz_mod_poly_ctx(modulus)
            power = ring([0, 1]).pow_mod(index - self.start, ring([*characteristic]))
        return int(sum(map(mul, map(int, power.coeffs()), self.first)) % modulus)

    def term(self, index: int, machine: Metered) -> int:
        """The whole value, by a power of the companion matrix."""
        order = len(self.weights)
        step = fmpz_mat([[int(j == i + 1) for j in range(order)] for i in range(order - 1)] + [list(self.weights)])
        power = step**0
        for digit in f"{index - self.start:b}":
            length = 2 * max(entry.bit_length() for entry in power.entries())
            machine.make(length)
            machine.charge(order**3 * (1 + (length >> 7)))
            power = power * power * step ** int(digit)
        return int(sum(power[0, k] * first for k, first in enumerate(self.first)))

    def price(self, index: int, modulus: int) -> int:
        """Of a `residue`, in the evaluator's steps: a product of polynomials for each bit of the index."""
        wide = 1 if max(modulus, index) < _WORD else 10 + (modulus.bit_length() >> 6) ** 2
        return (40 + index.bit_length() * len(self.weights) ** 2 // 6) * wide


@lru_cache(maxsize=256)
def linear_recurrence(sequence: Function | str) -> LinearRecurrence | None:
    """Of a defined function with integer values, or of the built-in function of this name."""
    if isinstance(sequence, str):
        declared = OPERATORS[sequence].recurrence
        return None if declared is None else LinearRecurrence(0, *declared)
    members = sequence.group or (sequence,)
    shapes = [shape for shape in map(_shape, members) if shape is not None]
    order = sum(own for _, own in shapes)
    if len(shapes) < len(members) or order > _MOST_ORDER:
        return None
    start = max(first for first, _ in shapes) + order
    n = Var("n", Scalar.NAT)
    run = compile_term(sequence(n), [n], allowance=QUICK)
    try:
        values = [run(start + k) for k in range(2 * order + 4)]
    except NoValueError:
        return None
    if not all(type(value) is int for value in values):
        return None
    weights = shortest_recurrence([Fraction(value) for value in values], Fraction(1))
    if not 1 <= len(weights) <= order or any(weight.denominator != 1 for weight in weights):
        return None
    padding = [0] if len(weights) == 1 else []  # so that `x` is already reduced
    return LinearRecurrence(start, tuple(values[: max(2, len(weights))]), (*padding, *map(int, weights)))


def built_in_solutions(weights: Sequence[Rational]) -> list[str]:
    """The names of the built-in sequences that obey the recurrence with these weights."""
    return [name for name in OPERATORS if (found := linear_recurrence(name)) and list(found.weights) == list(weights)]


def shortest_recurrence(values: Sequence[_Field], one: _Field) -> list[_Field]:
    """The fewest weights that give each value from those before it, the earliest first, by Berlekamp and Massey.

    The values may be numbers or rational functions. There is one answer if they are twice as many as the weights.
    """
    zero = one - one
    connection, order = [one], 0
    earlier, earlier_error, shift = [one], one, 1
    for n, value in enumerate(values):
        error = sum((c * values[n - i] for i, c in enumerate(connection) if 0 < i <= order), value)
        if error != zero:
            correction = [zero] * shift + [c * error / earlier_error for c in earlier]
            mended = [a - b for a, b in zip_longest(connection, correction, fillvalue=zero)]
            if 2 * order <= n:
                order, earlier, earlier_error, shift = n + 1 - order, connection, error, 0
            connection = mended
        shift += 1
    return [-connection[i] if i < len(connection) else zero for i in range(order, 0, -1)]


def _shape(function: Function) -> tuple[int, int] | None:
    """An index beyond which one linear formula gives the function, and what that adds to the order of its group."""
    if len(function.parameters) != 1 or not is_integer(function.parameters[0]):
        return None
    start = 0
    for equation in function.equations:
        match equation.patterns[0]:
            case Num(value):
                start = max(start, value + 1)
                continue
            case Op("add", (Var() as var, Num(offset))):
                pass
            case Var() as var:
                offset = 0
            case _:
                return None
        body = equation.body
        while isinstance(body, If):
            match body.condition:
                case Op("eq" | "lt" | "le", (tested, Num(value))) if tested == var:
                    start, body = max(start, offset + value + 1), body.otherwise
                case Op("gt" | "ge" | "ne", (tested, Num(value))) if tested == var:
                    start, body = max(start, offset + value + 1), body.then
                case _:
                    return None
        group = function.group or (function,)
        lags = [_lag(call.args[0], var, offset) for call in calls_of(body, group)]
        if not lags or None in lags or (forcing := _forcing(body, var, group)) is None:
            return None
        return max(start, offset), len(group) * max(lag for lag in lags if lag is not None) + forcing
    return None


def _lag(index: Term, var: Var, offset: int) -> int | None:
    match coefficients(index, var):
        case [Num(shift), Num(1)] if shift <= offset:
            return offset - shift
    return None


def _forcing(term: Term, var: Var, group: tuple[Function, ...]) -> int | None:
    """If the term is a constant combination of the group's calls plus a rest, a bound on the order of the rest."""
    if not calls(term, group):
        return _order(term, var)
    match term:
        case Call(function) if function in group:
            return 0
        case Op("add" | "sub" | "neg", args):
            orders = [_forcing(arg, var, group) for arg in args]
            return None if None in orders else sum(order or 0 for order in orders)
        case Op("mul", (Num(), other)) | Op("mul", (other, Num())):
            return _forcing(other, var, group)
    return None


def _order(term: Term, var: Var) -> int | None:
    if terms := coefficients(term, var):
        return len(terms)
    match term:
        case Op("add" | "sub" | "mul" as name, (a, b)):
            left, right = _order(a, var), _order(b, var)
            if left and right:
                return left * right if name == "mul" else left + right
        case Op("pow", (base, index)) if not free_variables(base) and _rising(index, var):
            return 1
        case Op(name, (index,)) if (found := linear_recurrence(name)) and _rising(index, var):
            return len(found.weights)
    return None


def _rising(index: Term, var: Var) -> bool:
    match coefficients(index, var) if mentions(index, var) else None:
        case [Num(), Num(slope)]:
            return slope > 0
    return False
