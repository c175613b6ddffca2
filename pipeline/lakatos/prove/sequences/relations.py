"""Equations that fix an atom only up to a factor, and so cannot be rules: quotients, binomials, hypotheses.

Binomials that differ by constants are all raised to one that lies below them in Pascal's triangle. That divides by tops
alone, which are positive, so no identity among them has an exception at the edge of the triangle.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lakatos.algebra.ring import Polynomial, TooLargeError, split_offset
from lakatos.kernel.terms import Binder, Num, Op, Span, Term, children, conjunction, op, substitute
from lakatos.kernel.translator import lean
from lakatos.prove.laws import Inference
from lakatos.prove.laws.binomial import TO_BELOW, TO_BELOW_RIGHT, TO_LEFT
from lakatos.prove.sequences.attempt import Attempt
from lakatos.prove.sequences.context import Known
from lakatos.prove.sequences.rewriting import Rewriter
from lakatos.prove.unfolding import tidied

Corners = Mapping[tuple[Term, Term], tuple[int, int]]
"""For each family of `binomial(j + k, k)`, the greatest constants in `j` and in `k`."""

_TERMS = 6000


@dataclass(frozen=True)
class Reduction:
    """`scale * p = remainder + sum of cofactor * (left - right)`, for the polynomial `p` that was reduced."""

    scale: Polynomial
    remainder: Polynomial
    cofactors: Mapping[Known, Polynomial]


@dataclass(frozen=True)
class Relation:
    """`polynomial` is the sum of `cofactor * (left - right)`. Its leading coefficient in the atom is not 0."""

    index: int
    polynomial: Polynomial
    cofactors: Mapping[Known, Polynomial]


def leading(polynomial: Polynomial, index: int) -> tuple[int, Polynomial]:
    """The degree in one generator, and the coefficient of that power."""
    degree = max(0, int(polynomial.degrees()[index]))
    return degree, polynomial // polynomial.context().gen(index) ** degree


def reduced(polynomial: Polynomial, relations: Iterable[Relation], attempt: Attempt) -> Reduction:
    """Pseudo-division by each relation in turn, which scales by no more than it must."""
    scale, cofactors = polynomial.context().constant(1), dict[Known, Polynomial]()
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
            attempt.spend(5 + (len(polynomial) + sum(map(len, cofactors.values()))) // 20)
            if len(polynomial) > _TERMS:
                raise TooLargeError
    return Reduction(scale, polynomial, cofactors)


def corners(atoms: Iterable[Term]) -> Corners:
    found: dict[tuple[Term, Term], tuple[int, int]] = {}
    for atom in atoms:
        if isinstance(atom, Op) and atom.name == "binomial":
            family, (j, k) = _place(atom)
            most = found.get(family, (j, k))
            found[family] = max(j, most[0]), max(k, most[1])
    return found


def _place(binomial: Op) -> tuple[tuple[Term, Term], tuple[int, int]]:
    n, k = binomial.args
    (j_base, j_offset), (k_base, k_offset) = split_offset(n - k), split_offset(k)
    return (j_base, k_base), (j_offset, k_offset)


def ratio(atom: Term, rewriter: Rewriter, targets: Corners) -> tuple[Term, Known] | None:
    """An equation `factor * atom = …` with its factor, for a binomial or for a product that starts late."""
    normal = rewriter.normal

    def equation(factor: Term, right: Term, lemma: str, *conditions: Term) -> tuple[Term, Known] | None:
        proof = rewriter.context.cite(lemma, *conditions)
        return None if proof is None else (factor, Known(op("eq", factor * atom, right), proof))

    def neighbour(law: Inference) -> tuple[Term, Known] | None:
        law, proofs = tidied(law), [rewriter.context.justify(each) or "" for each in law.conditions]
        if not all(proofs):
            return None
        return children(law.left)[0], Known(law.conclusion, f"({law.lean(*proofs)} : {lean(law.conclusion)})")

    match atom:
        case Op("binomial", (n, Num(k))) if k > 0:
            return neighbour(TO_LEFT.at(n=n, k=k))
        case Op("binomial", (n, bottom)):
            family, place = _place(atom)
            corner = targets.get(family, place)
            if place[0] < corner[0]:
                return neighbour(TO_BELOW.at(n=n, k=bottom))
            if place[1] < corner[1]:
                return neighbour(TO_BELOW_RIGHT.at(n=n, k=bottom))
        case Binder("prod", var, Span(low, high), body):
            base, offset = split_offset(low)
            if offset > rewriter.starts.get(("prod", body, base), offset):
                earlier = normal(low - 1)
                condition = conjunction([op("le", earlier, high), op("eq", low, earlier + 1)])
                lemma = "Eq.symm <| prod_extend"
                return equation(substitute(body, {var: earlier}), atom.spanning(low=earlier), lemma, condition)
    return None
