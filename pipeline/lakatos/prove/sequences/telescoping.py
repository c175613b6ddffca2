"""Creative telescoping: a recurrence for sums whose terms depend on the variable of the induction.

Given the shifts `p_0 … p_d` of an identity, each linear in sums over one range, it finds polynomials `c_i` in the
variable and a term `G` such that the summands of `sum of c_i * p_i` add up to `G(k + 1) - G(k)`. Summands may be any
polynomial in binomials, factorials, powers, recurrent sequences and partial sums, over a denominator. The unknown `G`
is a combination of the monomials that occur in them, with rational coefficients in `k`. For one hypergeometric term
this is Zeilberger's algorithm, and with `d = 0` it is Gosper's. Lean checks the equation between summands, and
`telescopes` sums it.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import reduce
from textwrap import indent

from lakatos.algebra.dependence import dependence
from lakatos.algebra.ring import Monomial, Polynomial, Quotient, TooLargeError, affine, cast, combination, content, rank
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    functions_used,
    is_indexed,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.prove.sequences.certificates import Algebra, common_denominator
from lakatos.prove.sequences.context import function, is_sum, mentions, settled

_MONOMIALS, _UNKNOWNS = 40, 400


class NeedsFieldError(Exception):
    """The certificate divides, so the identity must be cast from the integers to the rationals."""


@dataclass(frozen=True)
class Telescoped:
    """`equation` gives the sums in `sum of coefficients[i] * p_i`. It has no `proof` if `G` may have a pole."""

    coefficients: tuple[Term, ...]
    equation: Term
    proof: str | None


def is_moving(atom: Term, var: Var) -> bool:
    """Whether it is a sum whose terms change with the variable."""
    return is_indexed(atom) and is_sum(atom) and atom.var != var and mentions(atom.body, var)


def _hides_moving(atom: Term, var: Var) -> bool:
    """Whether unfolding it further may bring out moving sums."""
    if not mentions(atom, var) or is_moving(atom, var):
        return False
    parts = [*children(atom), *(function.equations[0].body for function in functions_used(atom))]
    sums = (node for part in parts for node in subterms(part) if is_indexed(node) and is_sum(node))
    return any(set(free_variables(node.body)) - {node.var} and free_variables(node.span.high) for node in sums)


def telescope(outer: Algebra, shifts: Sequence[Quotient], var: Var, targets: Collection[Term]) -> Telescoped | None:
    """Removes those of the `targets`, which are sums, that have one range."""
    ring, sort = outer.ring, outer.sort
    atoms = list(dict.fromkeys(atom for shift in shifts for atom in ring.atoms_of(shift.numerator)))
    moving = [atom for atom in atoms if is_indexed(atom) and atom in targets]
    last = ring.atoms_of(shifts[-1].numerator)
    first = max(moving, key=lambda atom: (atom in last, rank(atom.body)[0]))
    low, high = first.span.low, first.span.high
    sums = [atom for atom in moving if (atom.span.low, atom.span.high) == (low, high)]
    hiding = [atom for atom in atoms if atom not in sums and _hides_moving(atom, var)]
    weights = [[_weight(outer, shift, atom, sums) for atom in (*sums, *hiding)] for shift in shifts]
    k, context = outer.context.bind(first.var)
    above, context = context.assume(op("le", low, k))
    below, context = context.assume(op("le", k, high))
    inner = Algebra(context, sort)
    bodies = [cast(substitute(atom.body, {atom.var: k}), sort) for atom in sums]
    markers = [Var(f"#{index}", sort) for index in range(len(hiding))]  # their coefficients must vanish outright
    rows = [[_term(outer, weight) for weight in row] for row in weights]
    summands = [inner.value(_weighted(row, bodies)) for row in rows]
    obstacles = [inner.value(_weighted(row[len(sums) :], markers)) for row in rows]
    if (found := _certificate(inner, summands, obstacles, var, k)) is None:
        return None
    coefficients, g = found
    factors = [Quotient.of(outer.value(coefficient)) for coefficient in coefficients]
    totals = [reduce(Quotient.__add__, map(Quotient.__mul__, factors, column)) for column in zip(*weights, strict=True)]
    kept = [index for index in range(len(sums)) if totals[index].numerator] or [0]
    scales = [_term(outer, totals[index]) for index in kept]
    left = _weighted(scales, [cast(sums[index], sort) for index in kept])
    equation = op("eq", left, substitute(g, {k: high + 1}) - substitute(g, {k: low}))
    termwise = inner.prove(
        op("eq", _weighted(scales, [bodies[index] for index in kept]), substitute(g, {k: k + 1}) - g)
    )
    if termwise is None or (ordered := outer.context.justify(op("le", low, high + 1))) is None:
        return Telescoped(coefficients, equation, None)
    each = ["rfl" if sums[index].sort is sort else "(sum_of_casts _ _ _)" for index in kept]
    added = reduce(lambda rest, one: f"add_weighted_sum ({rest}) _ {one}", each[1:], f"weighted_sum _ {each[0]}")
    head = f"telescopes {settled(low)} {settled(high)} {function(k, g)}"
    proof = f"{head} ({added}) ({ordered})\n" + indent(f"fun {variable(k)} {above} {below} => {termwise}", " " * 6)
    return Telescoped(coefficients, equation, proof)


def _weight(algebra: Algebra, shift: Quotient, atom: Term, sums: Sequence[Term]) -> Quotient:
    weight = Quotient.of(shift.numerator.derivative(algebra.ring.index(atom)), shift.denominator)
    if any(other in sums for part in (weight.numerator, shift.denominator) for other in algebra.ring.atoms_of(part)):
        raise TooLargeError  # a product or quotient of such sums
    return weight


def _term(algebra: Algebra, quotient: Quotient) -> Term:
    if algebra.sort is Scalar.INT and (
        not quotient.denominator.is_one() or content(quotient.numerator).denominator > 1
    ):
        raise NeedsFieldError
    return algebra.ring.quotient_term(quotient, algebra.sort)


def _weighted(weights: Sequence[Term], terms: Sequence[Term]) -> Term:
    products: list[Term] = [weight * term for weight, term in zip(weights, terms, strict=False)]
    return reduce(lambda a, b: a + b, products) if products else Num(0)


def _certificate(
    algebra: Algebra, summands: Sequence[Polynomial], obstacles: Sequence[Polynomial], var: Var, k: Var
) -> tuple[tuple[Term, ...], Term] | None:
    """The `c_i` and `G`."""
    ring, sort, x = algebra.ring, algebra.sort, algebra.ring.generator(k)
    quotients = algebra.quotients(summands)
    denominator = common_denominator(quotients)
    numerators = [quotient.numerator * (denominator / quotient.denominator) for quotient in quotients]
    poles, divisor = ring.constant(1), ring.constant(1)
    for factor, exponent in denominator.factor()[1]:
        if not all(_is_scalar(atom, var, k) or atom == k for atom in ring.atoms_of(factor)):
            divisor *= factor**exponent
        elif k in ring.atoms_of(factor):
            poles *= factor**exponent
    monomials = [_lifted(combination([(m, 1)], sort), k) for m in _monomials(algebra, numerators, var, k)]
    under = _lifted(ring.term(divisor / ring.constant(content(divisor)), sort), k)
    if sort is Scalar.INT and not divisor.is_one():
        raise NeedsFieldError
    basis = [monomial if divisor.is_one() else monomial / under for monomial in monomials]
    degree = 2 + max(int(polynomial.degrees()[ring.index(k)]) for polynomial in (poles, *numerators))
    if len(basis) * degree > _UNKNOWNS:
        raise TooLargeError
    ends = [algebra.value(term) for element in basis for term in (element, substitute(element, {k: k + 1}))]
    quotients = algebra.quotients([*ends, *(a + b for a, b in zip(summands, obstacles, strict=True))])
    next_poles = poles.compose(*(gen + 1 if gen == x else gen for gen in ring.context.gens()))
    for index in range(len(ends)):
        quotients[index] /= Quotient.of(next_poles if index % 2 else poles)
    denominator = common_denominator(quotients)
    cleared = [quotient.numerator * (denominator / quotient.denominator) for quotient in quotients]
    pairs = [(cleared[index], cleared[index + 1]) for index in range(0, len(ends), 2)]
    differences = [x**power * here - (x + 1) ** power * there for power in range(degree + 1) for here, there in pairs]
    *earlier, last = cleared[len(ends) :]
    scalars = {index for index, atom in enumerate(ring.atoms) if _is_scalar(atom, var, k)}
    if (
        solution := dependence([*differences, *reversed(earlier), last], scalars, algebra.context.attempt.spend)
    ) is None:
        return None
    parts = [
        sum((x**power * solution[power * len(basis) + index] for power in range(degree + 1)), ring.constant(0))
        for index in range(len(basis))
    ]
    common = reduce(lambda a, b: a.gcd(b), parts, poles)
    *backwards, top = solution[len(differences) :]
    poles, parts, coefficients = poles / common, [part / common for part in parts], [*reversed(backwards), top]
    poles, parts = poles / ring.constant(content(poles)), [part / ring.constant(content(poles)) for part in parts]
    unit = ring.constant(content(*parts, *coefficients))
    kept = [(algebra.factored(part / unit), monomial) for part, monomial in zip(parts, monomials, strict=True) if part]
    products = [part if monomial == Num(1, sort) else part * monomial for part, monomial in kept]
    g = reduce(lambda a, b: a + b, products) if kept else Num(0, sort)
    if kept and not (poles.is_one() and divisor.is_one()):
        if sort is Scalar.INT:
            raise NeedsFieldError
        g = g / (algebra.factored(poles) if divisor.is_one() else algebra.factored(poles) * under)
    return tuple(ring.term(coefficient / unit, sort) for coefficient in coefficients), g


def _is_scalar(atom: Term, var: Var, k: Var) -> bool:
    marker = isinstance(atom, Var) and atom.name.startswith("#")
    return atom == var or not (marker or mentions(atom, var) or mentions(atom, k))


def _monomials(algebra: Algebra, numerators: Sequence[Polynomial], var: Var, k: Var) -> list[Monomial]:
    """Those of the summands, without scalars and `k`, and those that their recurrences in `k` lead to."""

    def of(polynomial: Polynomial) -> list[Monomial]:
        return [
            tuple((atom, power) for atom, power in monomial if atom != k and not _is_scalar(atom, var, k))
            for monomial, _ in algebra.ring.monomials(polynomial)
        ]

    found = list(dict.fromkeys(monomial for numerator in numerators for monomial in of(numerator)))
    for monomial in found:  # grows as it goes
        fixed = [(atom, power) for atom, power in monomial if not _direction(atom, k)]
        moved = [(substitute(a, {k: k + step}), power) for a, power in monomial if (step := _direction(a, k))]
        (image,) = algebra.quotients([algebra.value(combination([(tuple(moved), 1)], algebra.sort))])
        known = {atom for each in found for atom, _ in each}
        for new in of(image.numerator * algebra.ring.product(tuple(fixed))):
            if new not in found and all(atom in known or not is_moving(atom, k) for atom, _ in new):
                found.append(new)
        if len(found) > _MONOMIALS:
            raise TooLargeError
    return found or [()]


def _direction(atom: Term, k: Var) -> int:
    """1 or -1 as the index of a sequence rises or falls with `k`; 0 for any other atom."""
    if (isinstance(atom, Op) and atom.name == "binomial") or is_moving(atom, k):
        return 0
    indices = [atom.span.high] if is_indexed(atom) else children(atom) if isinstance(atom, Op | Call) else []
    for index in indices:
        match index.sort is Scalar.INT and affine(index, k):
            case (Num(slope), _) if slope:
                return 1 if slope > 0 else -1
    return 0


def _lifted(term: Term, k: Var) -> Term:
    """With each sequence whose index falls moved back a step, so that it is still in range at `k + 1`."""
    if isinstance(term, Op) and term.name in ("add", "sub", "mul", "neg", "npow", "to_rat", "to_real"):
        return Op(term.name, tuple(_lifted(arg, k) for arg in term.args))
    return substitute(term, {k: k - 1}) if _direction(term, k) < 0 else term
