"""Which of the classical inequalities are worth having about some sums of monomials, and some products."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, permutations, product

from lakatos.algebra.ring import Ring, cast, normal
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Apply, Num, Op, Term, Var, children, free_variables, map_children, op, subterms
from lakatos.prove.inequalities.means.family import Family
from lakatos.prove.laws import SIGN, Inference, about, means
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import ARITHMETIC, law
from lakatos.prove.proof.steps import Proof, Stated, lemma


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
    for (f, g), base in product(permutations(factors, 2), bases):
        yield family.at(means.SQUARED_FACTORS, f=f, g=g, x=base)


def of_triples(family: Family, monomials: Sequence[Term], *, is_ordered: bool) -> Iterator[Inference]:
    """Where one monomial is a geometric mean of two others; or their product, if the terms are known to be in order."""
    point: dict[Term, int] = {}
    sizes = {monomial: size for monomial in monomials if (size := _size(monomial, point))}
    for f, g, h in permutations(sizes, 3):
        is_first = monomials.index(g) < monomials.index(h)
        for degree, general in means.HOLDER.items():
            if math.isclose(sizes[f] ** degree, sizes[g] ** (degree - 1) * sizes[h]) and (is_first or degree > 2):
                yield family.at(general, f=f, g=g, h=h)
        if is_ordered and is_first and math.isclose(sizes[f], sizes[g] * sizes[h]):
            yield family.at(means.CHEBYSHEV, f=g, g=h)


def _size(monomial: Term, point: dict[Term, int]) -> float | None:
    """Its absolute value where the unknowns have unrelated values. Those are added to the point."""

    def placed(part: Term) -> Term:
        if isinstance(part, Apply | Var):
            return Num(point.setdefault(part, 7 + 6 * len(point) ** 2), part.sort)
        return map_children(placed, part)

    with suppress(NoValueError, OverflowError):
        if not any(isinstance(node, Op) and node.name == "rpow" for node in subterms(monomial)):
            return abs(float(evaluate(placed(monomial), allowance=QUICK)))
    return None


def of_signs(family: Family, monomials: Sequence[Term]) -> Iterator[Proof]:
    """The sign of each sum; and the sums of what is known of each term, and of the products of two such facts."""
    known = {gap: proof for gap in _gaps(family, monomials) if (proof := _nonnegative(family, gap))}
    singles = list(known.items())
    for monomial in monomials:
        if monomial == family.one:
            continue
        signs = [family.apply(sign) for sign in about(family.total(monomial), SIGN)]
        yield from filter(None, signs)
        below = family.at(means.TERM, f=monomial, m=family.k)
        if each := family.of_each(below.conditions[0]):
            bounded = family.inside.given(below.proof(each, *family.within.bounds))
            gap = family.total(monomial) - monomial
            if proof := family.close(bounded.towards(op("le", 0, gap))):
                known[gap] = proof
    wanted = {*monomials, family.one}
    for gap, proof in [*singles, *_products(known)]:
        parts = family.multiples(gap)
        if len(parts) > 1 and wanted.issuperset(parts):
            statement = op("le", 0, family.total(gap))
            yield lemma(statement, law("no term is negative"), "sum_nonneg", Stated(family.within.each(proof)))


def _gaps(family: Family, monomials: Sequence[Term]) -> Iterator[Term]:
    """Terms that are at least 0, by a hypothesis about each term or by the nature of an absolute value."""
    for fact in family.inside.facts:
        match fact.statement:
            case Op("le" | "lt", (small, large)) if any(isinstance(n, Apply) for n in subterms(fact.statement)):
                if small.sort in (Scalar.INT, family.sort) and family.k in free_variables(fact.statement):
                    yield cast(large, family.sort) - cast(small, family.sort)
    for monomial in monomials:
        if symbol(monomial) == "abs":
            (inner,) = children(monomial)
            yield from (monomial - inner, monomial + inner)


def _nonnegative(family: Family, gap: Term) -> Proof | None:
    return family.close(family.inside.towards(op("le", 0, gap)))


def _products(known: dict[Term, Proof]) -> Iterator[tuple[Term, Proof]]:
    for (a, p), (b, q) in combinations(known.items(), 2):
        yield a * b, lemma(op("le", 0, a * b), ARITHMETIC, "mul_nonneg", Stated(p), Stated(q))
