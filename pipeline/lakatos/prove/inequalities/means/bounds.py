"""Which of the classical inequalities are worth having about some sums of monomials, and some products."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations, product

from lakatos.algebra.ring import Polynomial, Ring, cast, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Apply, Op, Term, children, free_variables, op, subterms
from lakatos.prove.inequalities.means.family import Family
from lakatos.prove.inequalities.sums import closed_form
from lakatos.prove.laws import SIGN, Inference, about, means
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import ARITHMETIC, law
from lakatos.prove.proof.steps import Proof, Stated, lemma

_Gap = tuple[Term, Proof]
"""A term, and the proof that it is at least 0."""


def of_quotients(family: Family, monomials: Iterable[Term]) -> Iterator[Inference]:
    """Cauchy and Schwarz, with a sum that clears the denominators: that of `r*d` for that of `u^2*r/d`."""
    for monomial in monomials:
        ring = Ring.of(monomial, quotients=True)
        quotient = ring.rational_function(monomial)
        if quotient is None or quotient.denominator.is_constant():
            continue
        root, rest = ring.constant(1), quotient.numerator
        for factor, exponent in quotient.numerator.factor()[1]:
            root, rest = root * factor ** (exponent // 2), rest / factor ** (exponent - exponent % 2)
        f, g = (ring.term(part, family.sort) for part in (root * rest, rest * quotient.denominator))
        yield family.at(means.CAUCHY_SCHWARZ, f=f, g=g, h=monomial)


def of_products(family: Family, factors: Sequence[Term], statements: Iterable[Term]) -> Iterator[Inference]:
    """The `n`-th powers and roots in the statements say in which forms the inequality of the means is wanted."""
    nodes = [node for statement in statements for node in subterms(statement)]
    powers = (children(node) for node in nodes if symbol(node) == "zpow" and node.sort is family.sort)
    bases = list(dict.fromkeys(base for base, exponent in powers if normal(exponent) == family.count))
    for f in factors:
        yield from (family.at(means.WEIERSTRASS, f=f, x=side) for side in (1, -1))
        if cast(family.count, family.sort) in bases:
            yield family.at(means.MEANS, f=f)
            continue
        if family.sort is Scalar.REAL and any(symbol(node) == "rpow" for node in nodes):
            yield family.at(means.OF_ROOT, f=f)
        for base, general in product(bases or [family.one], (means.OF_SMALL_SUM, means.OF_LARGE_PRODUCT)):
            yield family.at(general, f=f, x=base)
    for f, g in permutations(factors, 2):
        yield family.at(means.FACTORS, f=f, g=g)
        yield from (family.at(means.SQUARED_FACTORS, f=f, g=g, x=base) for base in bases)


def of_triples(family: Family, monomials: Sequence[Term], *, is_ordered: bool) -> Iterator[Inference]:
    """Where one monomial is a geometric mean of two others; or their product, if the terms are known to be in order."""
    sizes = {monomial: abs(size) for monomial in monomials if (size := family.sizes.of(monomial))}
    for f, g, h in permutations(sizes, 3):
        is_first = monomials.index(g) < monomials.index(h)
        for degree, general in means.HOLDER.items():
            if math.isclose(sizes[f] ** degree, sizes[g] ** (degree - 1) * sizes[h]) and (is_first or degree > 2):
                yield family.at(general, f=f, g=g, h=h)
        if is_ordered and is_first and math.isclose(sizes[f], sizes[g] * sizes[h]):
            yield from (family.at(means.CHEBYSHEV, f=g, g=either) for either in (h, -h))


def of_pairs(family: Family, monomials: Sequence[Term]) -> Iterator[Inference]:
    """Cauchy and Schwarz with a third sum that is not spoken of: the root of a square, or the square of a cofactor."""
    ring = Ring.of(*monomials)
    for (g, first), (h, second) in permutations(zip(monomials, map(ring.polynomial, monomials), strict=True), 2):
        if monomials.index(g) < monomials.index(h) and _is_square(first * second):
            yield family.at(means.CAUCHY_SCHWARZ, f=ring.term((first * second).sqrt(), family.sort), g=g, h=h)
        if family.one not in (g, h) and _is_square(second) and (first**2 % second).is_zero():
            yield family.at(means.CAUCHY_SCHWARZ, f=g, g=ring.term(first**2 / second, family.sort), h=h)


def _is_square(monomial: Polynomial) -> bool:
    return all(degree % 2 == 0 for degree in monomial.degrees())


def of_signs(family: Family, monomials: Sequence[Term]) -> Iterator[Proof]:
    """The sign or value of each sum; the sums of what is known of each term; and those of products of such facts."""
    known = {gap: proof for gap in _gaps(family, monomials) if (proof := _nonnegative(family, gap))}
    singles = list(known.items())
    for monomial in monomials:
        if monomial == family.one:
            continue
        total = family.total(monomial)
        yield from family.applied([*about(total, SIGN), *closed_form(total)])
        below = family.at(means.TERM, f=monomial, m=family.k)
        if each := family.of_each(below.conditions[0]):
            bounded = family.inside.given(below.proof(each, *family.within.bounds))
            gap: Term = total - monomial
            if proof := family.close(bounded.towards(op("le", 0, gap))):
                known[gap] = proof
    quotients = [(gap, proof) for gap, proof in singles if symbol(gap) == "div"]
    pairs = list(_products(combinations(known.items(), 2)))
    wanted = {*monomials, family.one}
    for gap, proof in [*singles, *pairs, *_products(product(pairs, quotients))]:
        parts = family.multiples(gap)
        if len(parts) > 1 and wanted.issuperset(parts):
            statement = op("le", 0, family.total(gap))
            yield lemma(statement, law("no term is negative"), "sum_nonneg", Stated(family.within.each(proof)))


def _gaps(family: Family, monomials: Sequence[Term]) -> Iterator[Term]:
    """Terms that may be at least 0: by a hypothesis about each term, by themselves, or beside an absolute value."""
    for fact in family.inside.facts:
        match fact.statement:
            case Op("le" | "lt", (small, large)) if any(isinstance(n, Apply) for n in subterms(fact.statement)):
                if small.sort in (Scalar.INT, family.sort) and family.k in free_variables(fact.statement):
                    yield from (cast(large, family.sort) - cast(side, family.sort) for side in _at_most(small))
    yield from (monomial for monomial in monomials if monomial != family.one)
    for monomial in monomials:
        if symbol(monomial) == "abs":
            (inner,) = children(monomial)
            yield from (monomial - inner, monomial + inner)


def _at_most(term: Term) -> list[Term]:
    """The term itself, and the two that an absolute value bounds."""
    match term:
        case Op("abs", (inner,)):
            return [term, inner, -inner]
    return [term]


def _nonnegative(family: Family, gap: Term) -> Proof | None:
    return family.close(family.inside.towards(op("le", 0, gap)))


def _products(pairs: Iterable[tuple[_Gap, _Gap]]) -> Iterator[_Gap]:
    for (a, p), (b, q) in pairs:
        yield a * b, lemma(op("le", 0, a * b), ARITHMETIC, "mul_nonneg", Stated(p), Stated(q))
