"""Equations that fix an atom only up to a factor, and so cannot be rules: quotients, binomials, hypotheses.

Binomials that differ by constants are all raised to one that lies below them in Pascal's triangle. That divides by tops
alone, which are positive, so no identity among them has an exception at the edge of the triangle.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.ring import Polynomial, TooLargeError, split_offset
from lakatos.kernel.terms import Binder, Num, Op, Span, Term, children, is_indexed
from lakatos.prove.laws import Inference, binomial
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.steps import Proof
from lakatos.prove.sequences.ranges import from_earlier
from lakatos.prove.sequences.rewriting import Rewriter
from lakatos.prove.sequences.work import Work
from lakatos.prove.unfolding import tidied

Corners = Mapping[tuple[Term, Term], tuple[int, int]]
"""For each family of `binomial(j + k, k)`, the greatest constants in `j` and `k`; of products, the earliest start."""

_TERMS = 6000


@dataclass(frozen=True)
class Reduction:
    """`scale * p = remainder + sum of cofactor * (left - right)`, for the polynomial `p` that was reduced."""

    scale: Polynomial
    remainder: Polynomial
    cofactors: Mapping[Proof, Polynomial]


@dataclass(frozen=True)
class Relation:
    """`polynomial` is the sum of `cofactor * (left - right)`. Its leading coefficient in the atom is not 0."""

    index: int
    polynomial: Polynomial
    cofactors: Mapping[Proof, Polynomial]


def leading(polynomial: Polynomial, index: int) -> tuple[int, Polynomial]:
    """The degree in one generator, and the coefficient of that power."""
    degree = max(0, int(polynomial.degrees()[index]))
    return degree, polynomial // polynomial.context().gen(index) ** degree


def reduced(polynomial: Polynomial, relations: Iterable[Relation], work: Work) -> Reduction:
    """Pseudo-division by each relation in turn, which scales by no more than it must."""
    scale, cofactors = polynomial.context().constant(1), dict[Proof, Polynomial]()
    for relation in relations:
        order, lead = leading(relation.polynomial, relation.index)
        while (top := leading(polynomial, relation.index))[0] >= order:
            common = lead.gcd(top[1]) * lead.leading_coefficient()
            factor, multiple = (
                lead / common,
                top[1] / common * polynomial.context().gen(relation.index) ** (top[0] - order),
            )
            polynomial, scale = factor * polynomial - multiple * relation.polynomial, factor * scale
            cofactors = {known: factor * cofactor for known, cofactor in cofactors.items()}
            for known, cofactor in relation.cofactors.items():
                cofactors[known] = cofactors.get(known, 0) + multiple * cofactor
            work.spend(5 + (len(polynomial) + sum(map(len, cofactors.values()))) // 20)
            if len(polynomial) > _TERMS:
                raise TooLargeError
    return Reduction(scale, polynomial, cofactors)


def corners(atoms: Iterable[Term]) -> Corners:
    found: dict[tuple[Term, Term], tuple[int, int]] = {}
    for atom in atoms:
        if symbol(atom) in ("binomial", "prod"):
            family, (j, k) = _place(atom)
            most = found.get(family, (j, k))
            found[family] = max(j, most[0]), max(k, most[1])
    return found


@lru_cache(maxsize=4096)
def _place(atom: Term) -> tuple[tuple[Term, Term], tuple[int, int]]:
    if is_indexed(atom):
        base, offset = split_offset(atom.span.low)
        return (atom.body, base), (-offset, 0)
    n, k = children(atom)
    (j_base, j_offset), (k_base, k_offset) = split_offset(n - k), split_offset(k)
    return (j_base, k_base), (j_offset, k_offset)


def ratio(atom: Term, rewriter: Rewriter, targets: Corners) -> tuple[Term, Inference] | None:
    """An equation with `factor * atom` for one side, and that factor: for a binomial, or a product that starts late."""
    if symbol(atom) not in ("binomial", "prod"):
        return None
    family, place = _place(atom)
    corner = targets.get(family, place)
    match atom:
        case Op("binomial", (n, k)):
            if isinstance(k, Num) and k.value > 0:
                law = binomial.TO_LEFT
            elif place == corner:
                return None
            else:
                law = binomial.TO_BELOW if place[0] < corner[0] else binomial.TO_BELOW_RIGHT
            inference = tidied(law.at(n=n, k=k))
            return children(inference.left)[0], inference
        case Binder("prod", _, Span()) if place != corner:
            inference = from_earlier(atom)
            return children(inference.value)[0], inference
    return None
