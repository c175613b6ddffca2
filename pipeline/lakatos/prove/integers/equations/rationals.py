"""Claims about rationals and real roots, as claims about integers.

The rational variables are put over one denominator (`exists_common_denominator`). Resultants eliminate the roots and
the real variables from the equations, the denominators are cleared, and `inequalities` proves that the relations so
found follow. That the square root of 2 is no fraction thus becomes `p^2 != 2*q^2`, however it was said.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import partial

from lakatos.algebra.ring import Polynomial, Ring, atoms, cast, is_tame, primitive, rank
from lakatos.kernel.sorts import Scalar, join
from lakatos.kernel.terms import (
    FALSE,
    Op,
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    exists,
    free_variables,
    fresh,
    op,
    subterms,
)
from lakatos.prove import laws
from lakatos.prove.integers.equations.diophantine import descended
from lakatos.prove.integers.goals import facts_named
from lakatos.prove.laws import gcd
from lakatos.prove.laws.notation import FIELDS
from lakatos.prove.proof.connectives import normalised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import if_plausible, taking, with_quotient
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Argument, Proof, absurd, lemma, symmetric
from lakatos.prove.protocol import Session

_MOST_ROOTS = 4
_HIGHEST_DEGREE = 16


def prove(goal: Goal, session: Session) -> Proof | None:
    rationals = [var for var in goal.variables if var.sort is Scalar.RAT]
    if not any(var.sort in (Scalar.INT, Scalar.RAT) for var in goal.variables) or not any(_comparisons(goal)):
        return None
    plain = normalised(goal)
    if len(rationals) == 1 and (proof := _as_integer(plain, rationals[0], session)):
        return goal.back_from(plain, proof)
    later, fractions = _over_one_denominator(plain, rationals)
    statements = [*_equations(later, fractions), *_inequalities(later)]
    if not statements or not session.plausible(goal.closed()):
        return None
    found = [proof for each in statements if (proof := session.ask(later.towards(each), using=["inequalities"]))]
    zeros = [proof for each in found if symbol(each.statement) == "eq" and (proof := descended(each))]
    proof = _close(later.given(*found, *zeros), fractions, bool(zeros), session) if found else None
    return proof and goal.back_from(later, proof)


def _as_integer(goal: Goal, x: Var, session: Session) -> Proof | None:
    """A rational root of a monic polynomial with integer parameters has the denominator 1 in lowest terms."""
    later = goal.obtaining(gcd.REDUCED_FRACTION.at(x=x).proof())
    n, d = later.variables[-2:]
    positive, reduced, fraction = later.facts[-3:]
    for equation in _equations(later, {x: (n, d)}):
        if not ({n, d} < set(free_variables(equation)) and _is_monic(equation, n)):
            continue
        cleared = session.ask(later.towards(equation), using=["inequalities"])
        if cleared is None:
            continue
        if one := session.ask(Goal(op("eq", d, 1), later.variables, (positive, reduced, cleared)), using=["coprime"]):
            spent = [fact for fact in later.facts if not _is_whole(fact.statement) and fact is not fraction]
            rest = later.without([*spent, positive, reduced]).given(cleared).substituting(symmetric(one))
            return goal.via(rest, partial(_at_integer, n, session))
    return None


def _is_monic(equation: Term, n: Var) -> bool:
    ring = Ring.of(equation)
    *lower, leading = ring.coefficients(ring.polynomial(op("sub", *children(equation))), n)
    return len(lower) > 1 and (leading * leading).is_one()


def _at_integer(n: Var, session: Session, goal: Goal) -> Proof | None:
    """The goal's one rational is `n`, which is also the likeliest witness."""
    if isinstance(goal.target, Quantified) and goal.target.kind == "exists" and goal.target.var.sort is Scalar.INT:
        options = [taking(goal, n), taking(goal, op("abs", n))]
    else:
        options = [goal]
    for rest in options:
        if _is_whole(rest.target):
            proof = if_plausible(rest.without(f for f in rest.facts if not _is_whole(f.statement)), session, share=0.8)
        else:
            proof = session.ask(rest, using=["inequalities"])
        if proof:
            return goal.back_from(rest, proof)
    return None


def _close(goal: Goal, fractions: Mapping[Term, tuple[Var, Var]], has_zeros: bool, session: Session) -> Proof | None:
    if clash := goal.linear(FALSE):
        return absurd(goal.target, clash)
    whole = goal.without(fact for fact in goal.facts if not _is_whole(fact.statement))
    match goal.target:
        case _ if has_zeros:
            return session.ask(goal, using=["inequalities", "grind"])
        case Quantified("exists", k, Op("eq", sides)) if k.sort is Scalar.INT and (r := _other(sides, k)) in fractions:
            numerator, denominator = fractions[r]
            divides = session.ask(whole.towards(op("dvd", denominator, numerator)))
            named = divides and with_quotient(goal, divides)
            rest = named and taking(named, named.variables[-1])
            return goal.via(rest, lambda at: session.ask(at, using=["inequalities"])) if rest else None
    if _is_whole(goal.target):
        return session.ask(whole, share=0.8)
    if restated := _among_integers(goal, goal.target):
        shown = session.ask(whole.towards(restated), share=0.8)
        return shown and session.ask(goal.given(shown), using=["inequalities"])
    clash = if_plausible(whole.towards(FALSE), session)
    return clash and absurd(goal.target, clash)


def _other(sides: tuple[Term, ...], k: Var) -> Term:
    return sides[0] if free_variables(sides[1]) == (k,) else sides[1]


def _is_whole(statement: Term) -> bool:
    return all(node.sort not in FIELDS for node in subterms(statement))


def _comparisons(goal: Goal) -> Iterator[Op]:
    for name in "eq", "le", "lt":
        for fact, sides in facts_named(goal, name):
            if sides[0].sort in FIELDS and is_tame(fact.statement):
                yield Op(name, sides)


def _over_one_denominator(goal: Goal, rationals: list[Var]) -> tuple[Goal, dict[Term, tuple[Var, Var]]]:
    """For each rational, its numerator and denominator."""
    if not rationals:
        return goal, {}
    d, n = (fresh(Var(name, Scalar.INT), goal.variables) for name in "dn")
    each = [exists([n], op("eq", q * cast(d, q.sort), cast(n, q.sort))) for q in rationals]
    listed: list[Argument] = [*rationals]
    statement = exists([d], conjunction([*each, op("lt", 0, d)]))
    reason = law("fractions have a common denominator")
    later = goal.obtaining(lemma(statement, reason, "exists_common_denominator", listed))
    return later, {q: (top, d) for q, top in zip(rationals, later.variables[-len(rationals) :], strict=True)}


def _equations(goal: Goal, fractions: Mapping[Term, tuple[Var, Var]]) -> Iterator[Term]:
    """Those among integers that are left when all other atoms are eliminated."""
    equations: list[Term] = [each for each in _comparisons(goal) if each.name == "eq"]
    for equation in equations:  # the list grows by the definitions of the roots that it holds
        for atom in atoms(equation, quotients=True):
            described = (law.conclusion for law in laws.about(atom, laws.DESCRIPTION) if atom.sort is Scalar.REAL)
            equations += [each for each in described if symbol(each) == "eq" and each not in equations]
    ring = Ring.of(*equations, quotients=True)
    others = sorted((atom for atom in ring.atoms if atom.sort is not Scalar.INT), key=rank, reverse=True)
    quotients = [ring.rational_function(op("sub", *children(each))) for each in equations]
    if len(others) > _MOST_ROOTS + len(fractions) or None in quotients:
        return
    polynomials = [each.numerator for each in quotients if each and each.numerator]
    for atom in others:
        place = ring.index(atom)
        holding = sorted((p for p in polynomials if p.degrees()[place] > 0), key=lambda p: (p.degrees()[place], len(p)))
        polynomials = [p for p in polynomials if p.degrees()[place] <= 0]
        resultants = (holding[0].resultant(other, place) for other in holding[1:])
        polynomials += [_essential(goal, ring, p) for p in resultants if p and p.total_degree() <= 2 * _HIGHEST_DEGREE]
    for polynomial in polynomials:
        if 0 < (whole := _essential(goal, ring, polynomial)).total_degree() <= _HIGHEST_DEGREE:
            yield _balanced(ring, primitive(whole))


def _essential(goal: Goal, ring: Ring, polynomial: Polynomial) -> Polynomial:
    """Without repeated factors, and those that are plainly not 0. One that two share would make their resultant 0."""
    parts = [f for f, _ in polynomial.factor()[1] if not justify(goal, op("ne", _primitive(ring, f), 0))]
    return math.prod(parts, start=ring.constant(1))


def _primitive(ring: Ring, polynomial: Polynomial) -> Term:
    sort = join(Scalar.INT, *(atom.sort for atom in ring.atoms_of(polynomial)))
    return ring.term(primitive(polynomial), sort)


def _balanced(ring: Ring, polynomial: Polynomial) -> Term:
    """That it is 0, with its negative terms on the other side."""
    above = ring.from_terms((powers, c) for powers, c in polynomial.terms() if c > 0)
    return op("eq", ring.term(above), ring.term(above - polynomial))


def _inequalities(goal: Goal) -> Iterator[Term]:
    found = (_among_integers(goal, comparison) for comparison in _comparisons(goal) if comparison.name != "eq")
    return filter(None, found)


def _among_integers(goal: Goal, comparison: Term) -> Term | None:
    """A comparison between quotients of integers, times their denominators."""
    if symbol(comparison) not in ("eq", "le", "lt") or not is_tame(comparison):
        return None
    a, b = children(comparison)
    ring = Ring.of(a, b, quotients=True)
    is_whole = ring.atoms and all(atom.sort is Scalar.INT for atom in ring.atoms)
    gap = ring.rational_function(b - a) if is_whole else None
    if gap and gap.numerator and justify(goal, op("lt", 0, _primitive(ring, gap.denominator))):
        return op(symbol(comparison), 0, _primitive(ring, gap.numerator))
    return None
