"""The value of a term when nothing is known of its functions but the laws of a ring and, if asked, their definitions.

Variables, and calls that cannot be unfolded, get pseudo-random values in each of a few worlds. So two terms have equal
values when algebra alone, or algebra and unfolding, shows them equal; and a linear relation between values is one that
holds for that shallow reason. It stands in for a normal form, at the cost of one pass and with division for free.
"""

from __future__ import annotations

import hashlib
import math
import operator
import struct
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from flint import fmpz

from lakatos.algebra.linear import residue
from lakatos.algebra.operations import calls_of, has_operation
from lakatos.algebra.recurrences import linear_recurrence
from lakatos.algebra.writing import affine, combination, instance, tidy
from lakatos.conjecture.sampling import box, sample
from lakatos.conjecture.subjects import LATTICE, indices
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    children,
    free_variables,
    functions_used,
    map_children,
    op,
    operands,
    substitute,
    subterms,
)

WORLDS = 10
MOST_UNFOLDINGS = 16
LONGEST_SHIFT = 8
"""An index or a bound is moved by so much at most."""
_FURTHEST = 64
"""A call at `n + c` takes `c` steps to unfold, so it is left alone if `c` is beyond this."""
_LARGEST_FACTORED, _HIGHEST_POWER = 10**12, 600

Generic: TypeAlias = tuple[Rational, ...]


def _random(*key: object) -> Generic:
    return struct.unpack(f"<{WORLDS}I", hashlib.blake2b(repr(key).encode(), digest_size=4 * WORLDS).digest())


def residues(values: Generic) -> tuple[int, ...]:
    return tuple(map(residue, values))


def vanishes(term: Term, unfold: bool) -> bool:
    start = first_index(term) if unfold else 0
    term = substitute(term, {var: var + start for var in free_variables(term) if start and var.sort is Scalar.NAT})
    return not any(generic(term, MOST_UNFOLDINGS if unfold else 0))


def first_index(term: Term) -> int:
    """Where the latest of its sequences begins. Their equations apply only once the variables are moved up so far."""
    sequences = (function for function in functions_used(term) if len(function.parameters) == 1)
    return max((min(affine(each.patterns[0])[1] for each in function.equations) for function in sequences), default=0)


@lru_cache(maxsize=1 << 16)
def generic(term: Term, fuel: int) -> Generic:
    """`fuel` bounds the depth to which definitions by cases are unfolded; with none, no definition is."""
    match term:
        case Num(value):
            return (value,) * WORLDS
        case Var(name):
            return _random(name)
        case Op("add" | "sub" | "mul" | "neg" as name, args):
            return tuple(map(getattr(operator, name), *(generic(arg, fuel) for arg in args)))
        case Op("div", (above, below)) if all(generic(below, fuel)):
            return tuple(map(Fraction, generic(above, fuel), generic(below, fuel)))
        case Op("pow", (base, exponent)) if all(generic(base, fuel)) and abs(affine(exponent)[1]) <= _FURTHEST:
            return _power(base, exponent, fuel)
    if not free_variables(term) and (values := sample(term, box(()))) and values[0] is not None:
        return (values[0],) * WORLDS
    if fuel and (unfolded := _unfold(term)) is not None:
        may_go_on_for_ever = isinstance(term, Call) and not _by_patterns(term.function)
        return generic(unfolded, fuel - 1 if may_go_on_for_ever else fuel)
    return _opaque(term, fuel)


def _opaque(term: Term, fuel: int) -> Generic:
    if isinstance(term, Binder | Quantified):
        depth = sum(isinstance(node, Binder | Quantified) for node in subterms(term))
        body = substitute(term.body, {term.var: Var(f"#{depth}", term.var.sort)})
        return _random(term.kind, *(residues(generic(part, fuel)) for part in (*children(term)[:-1], body)))
    if isinstance(term, Op) and term.name in LATTICE:  # order, grouping and repetition do not matter
        distinct = {generic(operand, fuel) for operand in operands(term.name, term)}
        return distinct.pop() if len(distinct) == 1 else _random(term.name, sorted(map(residues, distinct)))
    arguments = [residues(generic(child, fuel)) for child in children(term)]
    if isinstance(term, Op):
        return _random(term.name, arguments)
    if isinstance(term, Apply):
        return _random(term.function.name, arguments)
    if isinstance(term, Call):
        return _random(term.function.name, term.function.digest, arguments)
    return _random(arguments)


def _power(base: Term, exponent: Term, fuel: int) -> Generic:
    """The laws of exponents hold, and a numeral base splits into its sign and its primes."""
    parts, constant = affine(exponent)
    factors = [(generic(base, fuel), constant)]
    for part, count in parts:
        key = residues(generic(part, fuel))
        if not affine(base)[0] and abs(value := affine(base)[1]) < _LARGEST_FACTORED:
            factors += [(_random("power", int(p), key), count * int(e)) for p, e in fmpz(value).factor()]
            if value < 0:
                signs = (-1 if bits % 2 else 1 for bits in _random("sign", key)[2:])
                factors.append(((1, -1, *signs), count % 2))  # each sign is sure of a world
        else:
            factors.append((_random("power", residues(generic(base, fuel)), key), count))
    if any(abs(count) > _HIGHEST_POWER for _, count in factors):
        return _opaque(op("pow", base, exponent), fuel)
    powers = [_raised(values, count) for values, count in factors]
    return tuple(map(math.prod, zip(*powers, strict=True)))


def _raised(values: Generic, exponent: int) -> Generic:
    return tuple(value**exponent if exponent >= 0 else Fraction(value) ** exponent for value in values)


def _unfold(term: Term) -> Term | None:
    """One step by a definition, towards arguments with no constant added."""
    match term:
        case Op(name, (index,)) if (found := linear_recurrence(name)) and len(found.weights) <= affine(index)[
            1
        ] <= _FURTHEST:
            lags = enumerate(reversed(found.weights), 1)
            return combination((weight, op(name, tidy(index - lag))) for lag, weight in lags)
        case Op("factorial", (index,)) if 1 <= affine(index)[1] <= _FURTHEST:
            return index * op("factorial", tidy(index - 1))
        case Binder("sum" | "prod", _, Span()):
            return _peel(term)
        case Call(function, args) if all(abs(affine(arg)[1]) <= _FURTHEST for arg in args):
            return _apply(function, args)
    return None


def _peel(term: Binder) -> Term | None:
    """One step towards a sum or product of one part, with its index unshifted, from 1 to a bound with no constant."""
    k, low, high, body = term.var, term.span.low, term.span.high, term.body
    parts, constant = affine(body)
    if term.kind == "sum" and (parts, constant) != (((body, 1),), 0):
        return combination((count, replace(term, body=part)) for part, count in parts) + constant * (high - low + 1)
    shift = _least_shift(body, k)
    if 0 < abs(shift) <= LONGEST_SHIFT:
        return Binder(term.kind, k, Span(tidy(low + shift), tidy(high + shift)), instance(body, {k: k - shift}))
    join, remove = ("add", "sub") if term.kind == "sum" else ("mul", "div")
    if isinstance(low, Num) and 0 < abs(low.value - 1) <= LONGEST_SHIFT:
        if low.value < 1:
            return op(join, term.spanning(low=Num(low.value + 1)), instance(body, {k: low}))
        return op(remove, term.spanning(low=Num(low.value - 1)), instance(body, {k: low - 1}))
    if 0 < affine(high)[1] <= _FURTHEST:
        return op(join, term.spanning(high=tidy(high - 1)), instance(body, {k: high}))
    if -LONGEST_SHIFT <= affine(high)[1] < 0:
        return op(remove, term.spanning(high=tidy(high + 1)), instance(body, {k: high + 1}))
    return None


def _least_shift(body: Term, k: Var) -> int:
    """By how many steps of `k` the earliest of its indices is ahead: 1 for `f(2*k + 3)`."""
    shifts = []
    for index in indices(body):
        match affine(index):
            case ((part, step),), constant if part == k and step > 0:
                shifts.append(constant // step)
    return min(shifts, default=0)


def _by_patterns(function: Function) -> bool:
    return any(isinstance(pattern, Op) for equation in function.equations for pattern in equation.patterns)


def _apply(function: Function, args: tuple[Term, ...]) -> Term | None:
    """The body of the equation that large values of the variables select."""
    for equation in function.equations:
        pairs = list(zip(equation.patterns, args, strict=True))
        if any(isinstance(pattern, Num) and pattern != tidy(arg) for pattern, arg in pairs):
            continue
        values: dict[Var, Term] = {}
        for pattern, arg in pairs:
            for var in free_variables(pattern):
                if (step := affine(pattern)[1]) > max(0, affine(arg)[1]):
                    return None
                values[var] = arg - step if step else arg
        body = _select(instance(equation.body, values))
        group = function.group or (function,)
        calls = calls_of(body, group)
        descends = all(_plain_argument(arg) for call in calls for arg in call.args)
        return body if descends or _by_patterns(function) else None
    return None


def _plain_argument(arg: Term) -> bool:
    """Unfolding at a quotient would never end, and with several calls in the body the tree would double each time."""
    divided = has_operation(arg, "floordiv", "div")
    return affine(arg)[1] >= 0 and not divided


def _select(term: Term) -> Term:
    """Divide what divides, and take the branches that large values of the variables take."""
    match term := map_children(_select, term):
        case Op("floordiv" | "mod" as name, (arg, Num(divisor))) if divisor > 0:
            parts, constant = affine(arg)
            if all(count % divisor == 0 for _, count in parts):
                whole = tidy(combination((count // divisor, part) for part, count in parts) + constant // divisor)
                return whole if name == "floordiv" else Num(constant % divisor)
        case Op("div", (arg, Num(divisor))) if divisor > 0 and _select(op("mod", arg, divisor)) == Num(0):
            return _select(op("floordiv", arg, divisor))
        case Op("even" | "odd" as name, (arg,)):
            return op("eq", _select(op("mod", arg, 2)), int(name == "odd"))
        case If(Op("eq" | "ne" | "lt" | "le" | "gt" | "ge" as name, (left, right)), then, otherwise):
            parts, constant = affine(left - right)
            compare = OPERATORS[name].compute
            grows = all(isinstance(part, Var) and part.sort is Scalar.NAT and count > 0 for part, count in parts)
            if compare and grows:
                return then if compare(1 if parts else constant, 0) else otherwise
    return tidy(term)
