"""A claim's equations as polynomials in its variables. What would be large is given up."""

from __future__ import annotations

import math
from collections.abc import Iterable

from lakatos.algebra.ring import Polynomial, Ring, atoms, denominator, is_small
from lakatos.evaluate.guards import coefficients, mentions
from lakatos.kernel.sorts import is_number
from lakatos.kernel.terms import Num, Op, Term, Var, free_variables, op

_MOST_RESULTANT_DEGREE = 256


def ring_in(variables: Iterable[Var]) -> Ring:
    return Ring(variables, ordering="lex", bounded=True)


def equations(ring: Ring, conditions: Iterable[Term]) -> list[Polynomial]:
    """For each equation of rational functions, a polynomial with whole coefficients that vanishes where it holds."""
    sides = [c.args for c in conditions if isinstance(c, Op) and c.name == "eq" and is_number(c.args[0].sort)]
    quotients = [ring.rational_function(Op("sub", args)) for args in sides]
    return [cleared(q.numerator) for q in quotients if q and not q.numerator.is_constant()]


def rationalised(gap: Term) -> Term | None:
    """A term that vanishes wherever this one does, and is a polynomial in one of its variables.

    Fractions are cleared. If that is not enough, one root or absolute value is put on a side and raised to its power.
    """
    ring = Ring(atoms(gap, quotients=True), ordering="lex", bounded=True)
    if (quotient := ring.rational_function(gap)) is None:
        return None
    found = [ring.written(quotient.numerator)]
    for atom in reversed(ring.atoms_of(quotient.numerator)):
        rest, *factors = map(ring.written, ring.coefficients(quotient.numerator, atom))
        if len(factors) == 1 and (power := _power_of(atom)) is not None:
            order, value = power
            found.append(op("pow", factors[0], order) * value - op("pow", op("neg", rest), order))
    for term in found:
        if any(mentions(term, var) and coefficients(term, var) for var in free_variables(gap)):
            return term
    return None


def _power_of(atom: Term) -> tuple[int, Term] | None:
    """An exponent that undoes a root or an absolute value, and that power of it."""
    match atom:
        case Op("sqrt", (radicand,)):
            return 2, radicand
        case Op("abs", (inner,)):
            return 2, op("pow", inner, 2)
        case Op("pow", (base, Op("div", (Num(above), Num(below))))) if above > 0 and below > 0:
            return below, op("pow", base, above)
    return None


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
