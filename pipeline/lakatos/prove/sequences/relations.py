"""Equations between neighbouring binomials or products. They fix an atom only up to a factor, and so are no rules.

Binomials that differ by constants are all raised to one that lies below them in Pascal's triangle. That divides by tops
alone, which are positive, so no identity among them has an exception at the edge of the triangle.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache

from lakatos.algebra.ring import split_offset
from lakatos.kernel.terms import Binder, Num, Op, Span, Term, children, is_indexed
from lakatos.prove.laws import Inference, binomial
from lakatos.prove.proof.matching import symbol
from lakatos.prove.sequences.ranges import from_earlier
from lakatos.prove.sequences.rewriting import Rewriter
from lakatos.prove.unfolding import tidied

Corners = Mapping[tuple[Term, Term], tuple[int, int]]
"""For each family of `binomial(j + k, k)`, the greatest constants in `j` and `k`; of products, the earliest start."""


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
