"""Formulas in `n` for a list of terms: quasi-polynomials, sums of exponentials, and quotients of factorials."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from flint import fmpq, fmpq_poly

from lakatos.algebra.fitting.recurrences import Recurrence, convincing
from lakatos.algebra.linear import solve
from lakatos.algebra.writing import ONE, N, combination, expression, factored, fib, power, product, quotient, tidy
from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.rationals import Rational, from_flint, to_flint
from lakatos.kernel import arithmetic
from lakatos.kernel.terms import If, Num, Term, op, size

MOST_PERIOD = 12
MOST_DEGREE = 30
MOST_STEP = 4
"""Of the indices of Fibonacci numbers in a formula."""
X = fmpq_poly([0, 1])

_LARGEST_DISCRIMINANT = 10**6
"""Its square part is found by trial."""
_LARGEST_MULTIPLE = 6
"""Of `n` in a factorial, as in `factorial(6*n)`."""
_WIDEST_GAP = 20
"""Between a root above and a root below that cancel in a product of ratios."""


@dataclass(frozen=True)
class ClosedForm:
    """`formula` gives the terms from the index `start` on."""

    formula: Term
    kind: str
    start: int
    held_out: int
    following: tuple[Rational, ...]


def quasi_polynomial(terms: Sequence[Rational], offset: int, ahead: int) -> ClosedForm | None:
    """A polynomial on each residue class, for the least period that allows it. A period of 1 is a polynomial."""
    for period in range(1, min(MOST_PERIOD, len(terms) // 2) + 1):
        classes: dict[int, fmpq_poly] = {}
        for first in range(period):
            if (fitted := _interpolate(terms[first::period], offset + first, period)) is None:
                break
            classes[(offset + first) % period] = fitted
        else:
            unknowns = period * (max(0, *(polynomial.degree() for polynomial in classes.values())) + 1)
            held_out, end = len(terms) - unknowns, offset + len(terms)
            if held_out >= period and convincing(terms, held_out, unknowns):
                following = tuple(from_flint(classes[n % period](n)) for n in range(end, end + ahead))
                formula = _by_residue([classes[r] for r in range(period)])
                kind = "polynomial" if period == 1 else "quasi-polynomial"
                return ClosedForm(formula, kind, offset, held_out, following)
    return None


def _interpolate(values: Sequence[Rational], first: int, step: int) -> fmpq_poly | None:
    """Newton's forward differences, if a row of them vanishes."""
    total, basis, row = fmpq_poly(0), fmpq_poly(1), list(values[: 2 * MOST_DEGREE])
    for degree in range(min(MOST_DEGREE + 2, len(values))):
        if not any(row):
            return total if all(total(first + step * i) == to_flint(v) for i, v in enumerate(values)) else None
        total += basis * to_flint(row[0])
        basis *= (X - first - step * degree) / (step * (degree + 1))
        row = [after - before for before, after in pairwise(row)]
    return None


def _by_residue(classes: list[fmpq_poly]) -> Term:
    period = len(classes)
    written = [expression([(polynomial, ONE)]) for polynomial in classes]
    formula = written[-1]
    for r in reversed(range(period - 1)):
        if written[r] != written[-1]:
            formula = If(op("eq", op("mod", N, period), r), written[r], formula)
    forms = [formula]
    if period == 2:
        forms.append(expression([((classes[0] + classes[1]) / 2, ONE), ((classes[0] - classes[1]) / 2, power(-1, N))]))
    if period > 1 and all((polynomial - classes[0]).degree() <= 0 for polynomial in classes):
        top = max(classes, key=lambda polynomial: polynomial[0])
        whole = all(p(n).q == 1 for r, p in enumerate(classes) for n in range(r, r + period * len(p) + 1, period))
        if whole and top.denom() > 1 and all(top[0] - polynomial[0] < 1 for polynomial in classes):
            forms.append(op("floordiv", expression([(top * top.denom(), ONE)]), int(top.denom())))
    return min(forms, key=size)


def solved(recurrence: Recurrence, terms: Sequence[Rational], offset: int, ahead: int) -> ClosedForm | None:
    """A formula for the solution of a recurrence that begins with these terms."""
    following = recurrence.extend(terms, offset, ahead)
    values = [*terms, *following][recurrence.start - offset :]
    formula: Term | None = None
    if recurrence.order == 0:
        formula = _fraction(recurrence.forcing, recurrence.coefficients[0], [], [])
    elif recurrence.constant:
        formula = _exponential(recurrence.characteristic, values, recurrence.start)
        if formula is None and all(
            factor.numer().is_cyclotomic() for factor, _ in recurrence.characteristic.factor()[1]
        ):
            longer = [*values, *recurrence.extend(values, recurrence.start, MOST_PERIOD * (recurrence.order + 2))]
            if periodic := quasi_polynomial(longer, recurrence.start, ahead):
                return replace(periodic, held_out=recurrence.held_out, following=tuple(following))
    elif recurrence.order == 1 and recurrence.forcing.is_zero() and recurrence.start >= 0:
        formula = _hypergeometric(-recurrence.coefficients[0], recurrence.coefficients[1], values[0], recurrence.start)
    if formula is None:
        return None
    return ClosedForm(formula, "closed form", recurrence.start, recurrence.held_out, tuple(following))


def _solutions(factor: fmpq_poly) -> Iterator[tuple[Term, Callable[[int], Rational]]]:
    """A basis of the sequences that an irreducible polynomial annihilates, if the language has names for them."""
    if factor.degree() == 1:
        root = Fraction(from_flint(-factor[0] / factor[1]))
        yield power(root, N), lambda n: root**n
    for step in range(1, MOST_STEP + 1):
        if factor == X**2 - arithmetic.lucas(step) * X + (-1) ** step:
            for term in fib(tidy(step * N)), op("lucas", tidy(step * N)):
                yield term, compile_term(term, [N])


def _exponential(characteristic: fmpq_poly, values: Sequence[Rational], start: int) -> Term | None:
    factors = characteristic.factor()[1]
    factors.sort(key=lambda pair: (-pair[0].degree(), -abs(pair[0][0] / pair[0].leading_coefficient()), -pair[0][0]))
    if len(factors) == 1 and factors[0][1] == 1 and characteristic.degree() == 2 and not any(_solutions(factors[0][0])):
        return _binet(characteristic, values, start)
    basis = [(term, value, int(count)) for factor, count in factors for term, value in _solutions(factor)]
    if sum(count for _, _, count in basis) != characteristic.degree():
        return None
    if start < 0 and any(factor.degree() > 1 for factor, _ in factors):
        return None
    points = range(start, start + min(len(values), characteristic.degree() + 2))
    columns = [[n**j * value(n) for n in points] for _, value, count in basis for j in range(count)]
    if (found := solve(columns, values[: len(points)])) is None:
        return None
    weights = map(to_flint, found)
    parts = [(fmpq_poly([next(weights) for _ in range(count)]), term) for term, _, count in basis]
    return min((expression(_without_lucas(parts, step)) for step in range(MOST_STEP + 1)), key=size)


def _without_lucas(parts: list[tuple[fmpq_poly, Term]], step: int) -> list[tuple[fmpq_poly, Term]]:
    """The same sum by `lucas(n) = 2*fib(n+1) - fib(n)`, with one Fibonacci number further on if that is all it is."""
    index = tidy(step * N)
    weights = {term: polynomial for polynomial, term in parts}
    of_fib, of_lucas = (weights.pop(term, fmpq_poly(0)) for term in (fib(index), op("lucas", index)))
    here, after = of_fib - of_lucas, 2 * of_lucas
    pair = [(after, fib(index + 1)), (here, fib(index))]
    for shift in range(2, 8):
        if here * arithmetic.fib(shift) == after * arithmetic.fib(shift - 1):
            pair = [(after / arithmetic.fib(shift), fib(index + shift))]
    return [*pair, *((polynomial, term) for term, polynomial in weights.items())]


def _binet(characteristic: fmpq_poly, values: Sequence[Rational], start: int) -> Term | None:
    """`(u + v*sqrt(d))*(p + q*sqrt(d))^n` plus its conjugate, for real roots."""
    c, b, a = (int(coefficient) for coefficient in characteristic.numer().coeffs())
    discriminant = b * b - 4 * a * c
    if not 0 < discriminant < _LARGEST_DISCRIMINANT or start < 0:
        return None
    square = max(s for s in range(1, math.isqrt(discriminant) + 1) if discriminant % (s * s) == 0)
    d, p, q = discriminant // square**2, Fraction(-b, 2 * a), Fraction(square, 2 * abs(a))
    powers = [(Fraction(1), Fraction(0))]
    for _ in range(start + 1):
        x, y = powers[-1]
        powers.append((x * p + y * q * d, x * q + y * p))
    found = solve([[2 * x for x, _ in powers[-2:]], [2 * d * y for _, y in powers[-2:]]], values[:2])
    if found is None:
        return None
    (u, v), root = found, op("sqrt", d)
    up, down = (power(combination([(p, ONE), (sign * q, root)]), N) for sign in (1, -1))
    if not v:
        return combination([(u, up), (u, down)])
    if not u:
        return combination([(v.numerator, up), (-v.numerator, down)]) * root / v.denominator
    scale = math.lcm(u.denominator, v.denominator)
    first, second = (combination([(u * scale, ONE), (sign * v * scale, root)]) for sign in (1, -1))
    return quotient(first * up + second * down, Num(scale))


def _hypergeometric(above: fmpq_poly, below: fmpq_poly, first: Rational, start: int) -> Term | None:
    """A term with the ratio `above/below`, as a rational function times a power and factorials of multiples of `n`."""
    without_factorials = _factorials(above, below)
    if without_factorials is None:
        return None
    counts, above, below = without_factorials
    base = above.leading_coefficient() / below.leading_coefficient()
    if (telescoped := _telescope(above / base, below)) is None:
        return None
    top, bottom = telescoped
    value = base**start * math.prod(fmpq(math.factorial(step * start)) ** count for step, count in counts.items())
    if top(start) == 0 or any(root.q == 1 and root >= start for root, _ in bottom.roots()):
        return None
    top *= to_flint(first) * bottom(start) / (value * top(start))
    upper, lower = [power(int(base.p), N)], [power(int(base.q), N)]
    for step in sorted(counts, reverse=True):
        needed = 2 if step == 2 else 1  # `binomial(2*n, n)` has `n!` twice below
        while step > 1 and counts[step] > 0 and -counts[1] >= needed and counts[step - 1] < 0:
            counts[step] -= 1
            counts.update([step - 1, 1])
            upper.append(op("binomial", step * N, N))
    for step, count in counts.items():
        if count > 0:
            factorial, top, bottom = _absorbing(step, count, start, top, bottom)
            upper.append(factorial)
        elif count < 0:
            factorial, bottom, top = _absorbing(step, -count, start, bottom, top)
            lower.append(factorial)
    return _fraction(top, bottom, upper, lower)


def _factorials(above: fmpq_poly, below: fmpq_poly) -> tuple[Counter[int], fmpq_poly, fmpq_poly] | None:
    """For each `step`, the power of `(step*n)!` in a term with this ratio; and the ratio without those."""
    counts: Counter[int] = Counter()
    while fractions := [root.q for p in (above, below) for root, _ in p.roots() if _excess(above, below, root)]:
        step = int(max(fractions))
        count = _excess(above, below, fmpq(1, step))
        if not count or step > _LARGEST_MULTIPLE or step in counts:
            return None
        counts[step] = count
        ratio = math.prod((step * X + j for j in range(1, step + 1)), start=fmpq_poly(1)) ** abs(count)
        above, below = (above, below * ratio) if count > 0 else (above * ratio, below)
    return counts, above, below


def _absorbing(
    step: int, count: int, start: int, beside: fmpq_poly, across: fmpq_poly
) -> tuple[Term, fmpq_poly, fmpq_poly]:
    """`(step*n)!^count`, shifted to take in factors from its side of the bar or to cancel them across; and the rest."""
    shift = 0
    while not beside % (step * X + shift + 1) ** count:
        shift += 1
        beside //= (step * X + shift) ** count
    while step * start + shift > 0 and not across % (step * X + shift) ** count:
        across //= (step * X + shift) ** count
        shift -= 1
    return power(op("factorial", tidy(step * N + shift)), count), beside, across


def _excess(above: fmpq_poly, below: fmpq_poly, root: fmpq) -> int:
    """How many more roots `above` has than `below` that differ from this one by a whole number."""
    return sum(sign * int(e) for sign, p in ((1, above), (-1, below)) for r, e in p.roots() if (r - root).q == 1)


def _telescope(above: fmpq_poly, below: fmpq_poly) -> tuple[fmpq_poly, fmpq_poly] | None:
    """The rational function `r` with `r(n+1)/r(n) = above/below`."""
    top = bottom = fmpq_poly(1)
    for gap in sorted(range(-_WIDEST_GAP, _WIDEST_GAP + 1), key=abs):
        common = above.gcd(below(X + gap))
        above, below = above // common, below // common(X - gap)
        for step in range(abs(gap)):
            top, bottom = (top * common(X - step - 1), bottom) if gap > 0 else (top, bottom * common(X + step))
    common = top.gcd(bottom)
    return (top // common, bottom // common) if above == below else None


def _fraction(top: fmpq_poly, bottom: fmpq_poly, upper: list[Term], lower: list[Term]) -> Term:
    scale, factors = factored(bottom, N)
    top /= to_flint(scale)
    numerator = expression([(top * top.denom(), product(upper))])
    return quotient(numerator, product([Num(int(top.denom())), factors, *lower]))
