"""A claim's equations as polynomials in its variables. What would be large is given up."""

from __future__ import annotations

import math
from collections.abc import Iterable

from lakatos.algebra.ring import Polynomial, Ring, denominator, is_small
from lakatos.kernel.terms import Op, Term, Var

_MOST_RESULTANT_DEGREE = 256


def ring_in(variables: Iterable[Var]) -> Ring:
    return Ring(variables, ordering="lex", bounded=True)


def equations(ring: Ring, conditions: Iterable[Term]) -> list[Polynomial]:
    """For each equation of rational functions, a polynomial with whole coefficients that vanishes where it holds."""
    sides = [c.args for c in conditions if isinstance(c, Op) and c.name == "eq"]
    quotients = [ring.rational_function(Op("sub", args)) for args in sides]
    return [cleared(q.numerator) for q in quotients if q and not q.numerator.is_constant()]


def variables_of(ring: Ring, polynomial: Polynomial) -> list[Var]:
    return [atom for atom in ring.atoms_of(polynomial) if isinstance(atom, Var)]


def resultant(ring: Ring, p: Polynomial, q: Polynomial, var: Var) -> Polynomial | None:
    """It vanishes wherever both do, is free of `var`, and has no repeated factor. FLINT cannot be interrupted, so a
    pair is declined if its degrees and its other variables suggest more than some milliseconds."""
    position = ring.index(var)
    degree, others = p.total_degree() * q.total_degree(), len({*ring.atoms_of(p), *ring.atoms_of(q)}) - 1
    if min(p.degrees()[position], q.degrees()[position]) > 1 and degree ** min(others, 4) > 2500:
        return None
    if degree > _MOST_RESULTANT_DEGREE or (others > 2 and (len(p) * len(q) > 400 or degree > 8)):
        return None
    found = p.resultant(q, position)
    if not is_small(found):
        return None
    if found.is_constant():
        return found
    return math.prod((factor for factor, _ in found.factor_squarefree()[1]), start=ring.constant(1))


def cleared(polynomial: Polynomial) -> Polynomial:
    """A multiple with whole coefficients."""
    return polynomial * denominator(polynomial)
