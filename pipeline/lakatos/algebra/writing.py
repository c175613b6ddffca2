"""Terms as a person would write them: no `1*x` or `x + -2`, factored where that is shorter, one fraction bar."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from flint import fmpq, fmpq_poly

from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import Ring, TooLargeError, constant_term
from lakatos.evaluate.rationals import Rational, from_flint, to_flint
from lakatos.kernel.sorts import Scalar, width
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    map_children,
    number,
    op,
    operands,
    size,
    substitute,
    subterms,
)

M, N, R = (Var(name, Scalar.NAT) for name in "mnr")
K = Var("k", Scalar.INT)
"""The index of a sum."""
ZERO, ONE = Num(0), Num(1)


def magnitude(value: Rational) -> Rational:
    return value if value >= 0 else -value


def fib(index: Term) -> Term:
    return op("fib", index)


def power(base: Term | Rational, exponent: Term | int) -> Term:
    if isinstance(base, Fraction) and base.denominator > 1:
        return power(base.numerator, exponent) / power(base.denominator, exponent)
    base = number(base) if isinstance(base, int | Fraction) else base
    if exponent in (0, ZERO) or base == ONE:
        return ONE
    return base if exponent in (1, ONE) else op("pow", base, exponent)


def product(factors: Iterable[Term]) -> Term:
    """Flat, without ones, with equal factors gathered into a power, and with one fraction bar."""
    flat = [leaf for factor in factors for leaf in operands("mul", factor) if leaf != ONE]
    if any(map(is_quotient, flat)):
        above, below = zip(*map(over_and_under, flat), strict=True)
        return product(above) / product(below)
    gathered = [power(factor, flat.count(factor)) for factor in dict.fromkeys(flat)]
    return product_of(gathered, ONE)


def quotient(numerator: Term, denominator: Term) -> Term:
    return numerator if denominator == ONE else numerator / denominator


def _times(coefficient: int, term: Term) -> Term:
    match term:
        case Op("div", (numerator, denominator)):
            return _times(coefficient, numerator) / denominator
        case Num(value):
            return Num(coefficient * value)
    first, *rest = operands("mul", term)
    return product([-first, *rest] if coefficient == -1 else [Num(coefficient), term])


def combination(parts: Iterable[tuple[Rational, Term]]) -> Term:
    """The sum of multiples, in the order given, except that it opens with a positive one if it can."""
    kept: list[tuple[Rational, Term]] = [(coefficient, term) for coefficient, term in parts if coefficient]
    if not kept:
        return ZERO
    denominator = math.lcm(*[coefficient.denominator for coefficient, _ in kept])
    lead, first = kept.pop(next((i for i, (coefficient, _) in enumerate(kept) if coefficient > 0), 0))
    total = _times(int(lead * denominator), first)
    for coefficient, term in kept:
        total = op("add" if coefficient > 0 else "sub", total, _times(abs(int(coefficient * denominator)), term))
    return quotient(total, Num(denominator))


def _monomials(polynomial: fmpq_poly, var: Term) -> list[tuple[Rational, Term]]:
    return [(from_flint(c), power(var, degree)) for degree, c in reversed(list(enumerate(polynomial.coeffs()))) if c]


def factored(polynomial: fmpq_poly, var: Term) -> tuple[Rational, Term]:
    """A number and a product of polynomials with whole coefficients, or one such polynomial if that is much shorter."""
    content, factors = polynomial.numer().factor()
    factors.sort(key=lambda pair: (pair[0].degree(), pair[0][0] != 0, pair[0].coeffs()[::-1]))
    split = product(power(combination(_monomials(fmpq_poly(f), var)), int(e)) for f, e in factors)
    scale = fmpq(content, polynomial.denom())
    sparse = len(_monomials(polynomial, var)) <= 2
    whole = combination(_monomials(polynomial / scale, var)) if scale else ONE
    return from_flint(scale), whole if sparse and size(whole) + 4 <= size(split) else split


def _in_n(term: Term) -> fmpq_poly | None:
    """The term as a polynomial in `n` with whole coefficients, if it is one."""
    if any(is_quotient(node) for node in subterms(term)):
        return None
    ring = Ring([N])
    try:
        return fmpq_poly([to_flint(constant_term(c)) for c in ring.coefficients(ring.polynomial(term), N)])
    except TooLargeError:
        return None


def collected(parts: Iterable[tuple[Rational, Term]]) -> Term:
    """A combination with like terms gathered under a polynomial in `n`, and the bare polynomial last."""
    gathered: dict[Term, fmpq_poly] = {}
    for coefficient, term in parts:
        polynomial, others = fmpq_poly([to_flint(coefficient)]), []
        for factor in operands("mul", term):
            if (found := _in_n(factor)) is None:
                others.append(factor)
            else:
                polynomial *= found
        if any(factor == M for factor in others):
            polynomial, others = fmpq_poly([to_flint(coefficient)]), [term]  # `m*n` keeps its order
        gathered[product(others)] = gathered.get(product(others), 0) + polynomial
    return expression([(gathered[term], term) for term in sorted(gathered, key=lambda term: term == ONE)])


def expression(parts: Sequence[tuple[fmpq_poly, Term]], var: Term = N) -> Term:
    """The sum of terms, each multiplied by a polynomial in `var`."""
    parts = [(polynomial, term) for polynomial, term in parts if polynomial]
    summands: list[tuple[Rational, Term]] = []
    for polynomial, term in parts:
        scale, factors = factored(polynomial, var)
        if term == ONE and isinstance(factors, Op) and factors.name in ("add", "sub"):
            summands += _monomials(polynomial, var)
        else:
            summands.append((scale, product([factors, term])))
    if any(is_quotient(term) for _, term in summands):  # no fraction within a fraction
        return combination((scale.numerator, _over(term, scale.denominator)) for scale, term in summands)
    denominator = math.lcm(*(scale.denominator for scale, _ in summands))
    if len(summands) == 1 and (lowered := _lowered(summands[0][1], denominator)):
        return _times(summands[0][0].numerator, lowered)
    whole = _grouped([(int(scale * denominator), term) for scale, term in summands])
    return quotient(combination(_absorbed(scale, term, len(whole) == 1) for scale, term in whole), Num(denominator))


def _lowered(term: Term, denominator: int) -> Term | None:
    """`n*2^n/4` is written `n*2^(n - 2)`."""
    factors = operands("mul", term)
    for (place, factor), less in itertools.product(enumerate(factors), range(1, 6)):
        match factor:
            case Op("pow", (Num(base), exponent)) if base > 1 and base**less == denominator:
                return product([*factors[:place], power(base, tidy(exponent - less)), *factors[place + 1 :]])
    return None


def is_quotient(term: Term) -> bool:
    return isinstance(term, Op) and term.name == "div"


def over_and_under(term: Term) -> tuple[Term, ...]:
    return term.args if isinstance(term, Op) and is_quotient(term) else (term, ONE)


def _over(term: Term, denominator: int) -> Term:
    above, below = over_and_under(term)
    return quotient(above, product([Num(denominator), below]))


def _grouped(summands: list[tuple[int, Term]]) -> list[tuple[int, Term]]:
    """Take out a first factor, like `(-1)^n` or `n + 1`, that several terms share."""
    groups: dict[Term, list[tuple[int, Term]]] = {}
    for scale, term in summands:
        first, *rest = operands("mul", term)
        shared = rest and isinstance(first, Op) and (first.name == "add" or isinstance(first.args[0], Num))
        groups.setdefault(first if shared else term, []).append((scale, term))
    found: list[tuple[int, Term]] = []
    for first, group in groups.items():
        common = math.gcd(*(scale for scale, _ in group)) * (1 if max(scale for scale, _ in group) > 0 else -1)
        inner = combination((scale // common, product(operands("mul", term)[1:])) for scale, term in group)
        found += [(common, first * inner)] if len(group) > 1 else group
    return found


def _absorbed(scale: int, term: Term, alone: bool) -> tuple[int, Term]:
    """`4*2^n` is written `2^(n+2)`, and `-(-1)^n` with nothing to be subtracted from is written `(-1)^(n+1)`."""
    factors = operands("mul", term)
    for place, factor in enumerate(factors):
        match factor:
            case Op("pow", (Num(-1), exponent)) if alone and scale < 0:
                factors[place] = power(-1, tidy(exponent + 1))
                return -scale, product(factors)
            case Op("pow", (Num(base), exponent)) if base > 1:
                for extra in (extra for extra in range(1, 5) if abs(scale) == base**extra):
                    factors[place] = power(base, tidy(exponent + extra))
                    return scale // base**extra, product(factors)
    return scale, term


@lru_cache(maxsize=1 << 16)
def affine(term: Term) -> tuple[tuple[tuple[Term, int], ...], int]:
    """A term as whole multiples of its parts, and a constant."""
    scaled: list[tuple[int, Term]]
    match term:
        case Num(value):
            return (), value
        case Op("add" | "sub" as name, (left, right)):
            scaled = [(1, left), (1 if name == "add" else -1, right)]
        case Op("neg", (inner,)):
            scaled = [(-1, inner)]
        case Op("mul", (Num(value), inner)) | Op("mul", (inner, Num(value))):
            scaled = [(value, inner)]
        case _:
            return ((term, 1),), 0
    parts: dict[Term, int] = {}
    constant = 0
    for scale, inner in scaled:
        inner_parts, inner_constant = affine(inner)
        constant += scale * inner_constant
        for part, coefficient in inner_parts:
            parts[part] = parts.get(part, 0) + scale * coefficient
    return tuple((part, coefficient) for part, coefficient in parts.items() if coefficient), constant


@lru_cache(maxsize=1 << 16)
def tidy(term: Term) -> Term:
    """Collect sums of variables and numerals, as substitution leaves them: `2*(n+1) + 1` becomes `2*n + 3`."""
    parts, constant = affine(term)
    if all(isinstance(part, Var) for part, _ in parts):
        ordered = sorted(parts, key=lambda pair: (pair[0] == K, getattr(pair[0], "name", "")))
        return combination([*((coefficient, part) for part, coefficient in ordered), (constant, ONE)])
    if isinstance(term, Op) and term.name in ("add", "sub") and term.args[1] == ZERO:
        return tidy(term.args[0])
    return map_children(tidy, term)


def instance(term: Term, values: Mapping[Var, Term]) -> Term:
    return tidy(substitute(term, values))


def closed(conclusion: Term, *hypotheses: Term) -> Term:
    """The claim for all values of its variables, which are bound by type and then by name."""
    body = op("implies", conjunction(hypotheses), conclusion) if hypotheses else conclusion
    return forall(sorted(free_variables(body), key=lambda var: (-width(var.sort), var.name)), body)
