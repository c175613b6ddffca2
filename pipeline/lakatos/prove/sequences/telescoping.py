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

from lakatos.algebra.dependence import dependence
from lakatos.algebra.operations import is_ring_operation, product_of, sum_of
from lakatos.algebra.ring import (
    CASTS,
    Monomial,
    Polynomial,
    Quotient,
    TooLargeError,
    affine,
    cast,
    combination,
    common_denominator,
    composed,
    content,
    numerators,
    primitive,
    rank,
)
from lakatos.kernel.sorts import Arrow, Scalar
from lakatos.kernel.terms import (
    Apply,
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
from lakatos.kernel.translator import lean, type_name, variable
from lakatos.prove.proof.matching import arguments, symbol
from lakatos.prove.proof.reasons import Remark, auxiliary, certificate
from lakatos.prove.proof.steps import Proof, term
from lakatos.prove.proof.summands import Within, linearity
from lakatos.prove.sequences.certificates import Algebra
from lakatos.prove.sequences.rules import inside_sum
from lakatos.prove.sequences.triangles import is_entry

# The most that `G` may have: monomials, unknown coefficients, and inner sums among the monomials.
_MONOMIALS, _UNKNOWNS, _INNER_SUMS = 40, 400, 4
_SPARE_DEGREE = 2
"""By so much its polynomials may exceed the degree of the summands: one for summing, and one for a ratio."""
UNUSED = Var("#n", Scalar.INT)
"""For the variable of the induction, where there is none."""


class NeedsFieldError(Exception):
    """The certificate divides, so the identity must be cast from the integers to the rationals."""


@dataclass(frozen=True)
class Telescoped:
    """`proof` gives the sums in `sum of coefficients[i] * p_i`. There is none if `G` may have a pole."""

    coefficients: tuple[Term, ...]
    proof: Proof | None


def is_moving(atom: Term, var: Var) -> bool:
    """Whether it is a sum whose terms change with the variable."""
    return is_indexed(atom) and atom.kind == "sum" and atom.var != var and var in free_variables(atom.body)


def moves_with_its_end(node: Term) -> bool:
    """Whether it is a sum whose end varies, and whose terms depend on more than its index."""
    if not is_indexed(node) or node.kind != "sum":
        return False
    return bool(free_variables(node.span.high)) and any(var != node.var for var in free_variables(node.body))


def _hides_moving(atom: Term, var: Var) -> bool:
    """Whether unfolding it further may bring out moving sums."""
    if var not in free_variables(atom) or is_moving(atom, var):
        return False
    parts = [*children(atom), *(function.equations[0].body for function in functions_used(atom))]
    return any(moves_with_its_end(node) for part in parts for node in subterms(part))


def telescope(outer: Algebra, shifts: Sequence[Quotient], var: Var, targets: Collection[Term]) -> Telescoped | None:
    """Removes those of the `targets`, which are sums, that have one range."""
    ring, sort = outer.ring, outer.sort
    atoms = list(dict.fromkeys(atom for shift in shifts for atom in ring.atoms_of(shift.numerator)))
    moving = [atom for atom in atoms if is_indexed(atom) and atom in targets]
    last = ring.atoms_of(shifts[-1].numerator)
    first = max(moving, key=lambda atom: (atom in last, rank(atom.body)[0]))
    low, high = first.span.low, first.span.high
    # The last terms of a double sum are single sums over the same range. They are left for an identity of their own.
    alike = [atom for atom in moving if atom.span == first.span and _is_double(atom) == _is_double(first)]
    sums = [atom for atom in alike if atom == first or _is_linear(outer, shifts, atom, first)]
    hiding = [atom for atom in atoms if atom not in sums and _hides_moving(atom, var)]
    weights = [[_weight(outer, shift, atom, sums) for atom in (*sums, *hiding)] for shift in shifts]
    within = Within.of(outer.goal, first.var, first.span)
    k, inner = within.index, Algebra(within.goal, outer.work, sort, related, rules=inside_sum(within.index))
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
    ordered = outer.justify(op("le", low, high + 1))
    if termwise is None or ordered is None:
        return Telescoped(coefficients, None)
    each, added = within.each(termwise), linearity([sums[index] for index in kept], sort)
    name = auxiliary("G", Arrow((Scalar.INT,), sort), [equation, g])
    here, after = Apply(name, (k,)), Apply(name, (k + 1,))
    remark = Remark("So the term at {0} is {1}, where {2}.", (k, after - here, op("eq", here, g)))
    reason = certificate("telescoping", remarks=[remark])
    steps = f"(fun {variable(k)} : Int => typed% {type_name(sort)}, {lean(g)})"
    return Telescoped(
        coefficients, term(equation, reason, "telescopes {} {} {} ({}) {} {}", low, high, steps, added, ordered, each)
    )


def related(algebra: Algebra, earlier: Sequence[Term], atom: Term) -> Proof | None:
    """A moving sum by earlier ones over the same range, and the terms at its ends. So it obeys a recurrence too."""
    assert is_indexed(atom)
    if not any(var != atom.var and var.sort is Scalar.INT for var in free_variables(atom.body)):
        return None
    sums = [*(other for other in earlier if is_indexed(other) and other.span == atom.span), atom]
    try:
        found = telescope(algebra, [Quotient.of(algebra.ring.generator(each)) for each in sums], UNUSED, sums)
    except TooLargeError:
        return None
    return None if found is None else found.proof


def _is_double(total: Term) -> bool:
    return any(is_indexed(node) and node is not total and moves_with_its_end(node) for node in subterms(total))


def _is_linear(algebra: Algebra, shifts: Sequence[Quotient], atom: Term, other: Term) -> bool:
    """Whether the sum is multiplied neither by itself nor by the other."""
    weights = (shift.numerator.derivative(algebra.ring.index(atom)) for shift in shifts)
    return all({atom, other}.isdisjoint(algebra.ring.atoms_of(weight)) for weight in weights)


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
    unit = algebra.ring.constant(content(quotient.numerator, quotient.denominator))
    above, below = algebra.factored(quotient.numerator / unit), quotient.denominator / unit
    return above if below.is_one() else above / algebra.factored(below)


def _weighted(weights: Sequence[Term], terms: Sequence[Term]) -> Term:
    products: list[Term] = [weight * part for weight, part in zip(weights, terms, strict=False)]
    return sum_of(products)


@dataclass(frozen=True)
class _Form:
    """`G` is sought as the sum of the `monomials`, each times a polynomial in `k`, over `poles` times `divisor`."""

    monomials: Sequence[Term]
    degree: int
    """Of those polynomials."""
    poles: Polynomial
    """A polynomial in `k` and the scalars."""
    divisor: Term | None
    """The sequences that divide the summands."""

    def basis(self, poles: Term | None = None) -> list[Term]:
        below = [part for part in (poles, self.divisor) if part is not None]
        return [monomial / product_of(below) if below else monomial for monomial in self.monomials]


def _form(algebra: Algebra, summands: Sequence[Polynomial], var: Var, k: Var) -> _Form:
    ring, sort = algebra.ring, algebra.sort
    quotients = algebra.quotients(summands)
    above = numerators(quotients)
    poles, divisor = ring.constant(1), ring.constant(1)
    for factor, exponent in common_denominator(quotients).factor()[1]:
        if not all(_is_scalar(atom, var, k) or atom == k for atom in ring.atoms_of(factor)):
            divisor *= factor**exponent
        elif k in ring.atoms_of(factor):
            poles *= factor**exponent
    monomials = [_lifted(combination([(m, 1)], sort), k) for m in _monomials(algebra, above, var, k)]
    if sort is Scalar.INT and not divisor.is_one():
        raise NeedsFieldError
    degree = _SPARE_DEGREE + max(int(polynomial.degrees()[ring.index(k)]) for polynomial in (poles, *above))
    if len(monomials) * degree > _UNKNOWNS:
        raise TooLargeError
    under = None if divisor.is_one() else _lifted(ring.term(primitive(divisor), sort), k)
    return _Form(monomials, degree, poles, under)


def _certificate(
    algebra: Algebra, summands: Sequence[Polynomial], obstacles: Sequence[Polynomial], var: Var, k: Var
) -> tuple[tuple[Term, ...], Term] | None:
    """The `c_i` and `G`."""
    ring, x = algebra.ring, algebra.ring.generator(k)
    form = _form(algebra, summands, var, k)
    ends = [algebra.value(end) for element in form.basis() for end in (element, substitute(element, {k: k + 1}))]
    quotients = algebra.quotients([*ends, *(a + b for a, b in zip(summands, obstacles, strict=True))])
    next_poles = composed(form.poles, (x, x + 1))
    for index in range(len(ends)):
        quotients[index] /= Quotient.of(next_poles if index % 2 else form.poles)
    cleared = numerators(quotients)
    pairs = [(cleared[index], cleared[index + 1]) for index in range(0, len(ends), 2)]
    powers = range(form.degree + 1)
    differences = [x**power * here - (x + 1) ** power * there for power in powers for here, there in pairs]
    *earlier, last = cleared[len(ends) :]
    scalars = {index for index, atom in enumerate(ring.atoms) if _is_scalar(atom, var, k)}
    solution = dependence([*differences, *reversed(earlier), last], scalars, algebra.work.spend)
    if solution is None:
        return None
    parts = [
        sum((x**power * solution[power * len(pairs) + index] for power in powers), ring.constant(0))
        for index in range(len(pairs))
    ]
    *backwards, top = solution[len(differences) :]
    return _in_lowest_terms(algebra, form, parts, [*reversed(backwards), top])


def _in_lowest_terms(
    algebra: Algebra, form: _Form, parts: Sequence[Polynomial], coefficients: Sequence[Polynomial]
) -> tuple[tuple[Term, ...], Term]:
    """The `c_i` and `G` as terms with whole numbers. `parts` are the polynomials by which its monomials are taken."""
    ring, sort = algebra.ring, algebra.sort
    common = reduce(Polynomial.gcd, parts, form.poles)
    poles = primitive(form.poles / common)
    parts = [part / (form.poles / poles) for part in parts]
    if sort is Scalar.INT and not poles.is_one():
        raise NeedsFieldError
    unit = ring.constant(content(*parts, *coefficients))
    products = []
    for part, element in zip(parts, form.basis(None if poles.is_one() else algebra.factored(poles)), strict=True):
        if part:
            factor = algebra.factored(part / unit)
            products.append(factor if element == Num(1, sort) else factor * element)
    return tuple(ring.term(coefficient / unit, sort) for coefficient in coefficients), sum_of(products, Num(0, sort))


def _is_scalar(atom: Term, var: Var, k: Var) -> bool:
    marker = isinstance(atom, Var) and atom.name.startswith("#")
    return atom == var or not (marker or {var, k}.intersection(free_variables(atom)))


def _monomials(algebra: Algebra, summands: Sequence[Polynomial], var: Var, k: Var) -> list[Monomial]:
    """Those of the summands, without scalars and `k`, and those that their recurrences in `k` lead to."""

    def of(polynomial: Polynomial) -> list[Monomial]:
        return [
            tuple((atom, power) for atom, power in monomial if atom != k and not _is_scalar(atom, var, k))
            for monomial, _ in algebra.ring.monomials(polynomial)
        ]

    def image(monomial: Monomial, nested: bool) -> Polynomial:
        steps = {atom: _direction(atom, k) for atom, _ in monomial if nested or not is_moving(atom, k)}
        moved = [(substitute(a, {k: k + steps[a]}) if steps.get(a) else a, power) for a, power in monomial]
        return algebra.value(combination([(tuple(moved), 1)], algebra.sort))

    first = list(dict.fromkeys(monomial for summand in summands for monomial in of(summand)))
    known = {atom for monomial in first for atom, _ in monomial}

    def closure(nested: bool) -> list[Monomial] | None:
        """Entries of triangles never close up, so new ones are left out. Unless `nested`, so are new inner sums."""
        found = first
        for _ in range(_MONOMIALS):
            # In one call, so that the binomials of a family come out as the same one.
            images = algebra.quotients([*map(algebra.ring.product, found), *(image(m, nested) for m in found)])
            every = dict.fromkeys(monomial for each in images for monomial in of(each.numerator))
            new = {atom for monomial in every for atom, _ in monomial} - known
            endless = {atom for atom in new if is_entry(atom) or (is_moving(atom, k) and not nested)}
            closed = [monomial for monomial in every if endless.isdisjoint(atom for atom, _ in monomial)]
            if set(closed) == set(found):
                return found or [()]
            inner = {atom for monomial in closed for atom, _ in monomial if is_moving(atom, k)}
            if len(closed) > _MONOMIALS or (nested and len(inner) > _INNER_SUMS):
                break
            found = closed
        return None

    if found := closure(nested=True) or closure(nested=False):
        return found
    raise TooLargeError


def _direction(atom: Term, k: Var) -> int:
    """1 or -1 as the index of a sequence rises or falls with `k`; 0 for any other atom."""
    if symbol(atom) == "binomial" or (symbol(atom) in ("ipow", "zpow") and k in free_variables(children(atom)[0])):
        return 0
    indices = [atom.span.high - atom.span.low] if is_indexed(atom) else arguments(atom)
    for index in indices:
        match index.sort is Scalar.INT and affine(index, k):
            case (Num(slope), _) if slope:
                return 1 if slope > 0 else -1
    return 1 if is_moving(atom, k) else 0


def _lifted(part: Term, k: Var) -> Term:
    """With each sequence whose index falls moved back a step, so that it is still in range at `k + 1`."""
    if isinstance(part, Op) and (is_ring_operation(part) or part.name in CASTS):
        return Op(part.name, tuple(_lifted(arg, k) for arg in part.args))
    return substitute(part, {k: k - 1}) if _direction(part, k) < 0 else part
