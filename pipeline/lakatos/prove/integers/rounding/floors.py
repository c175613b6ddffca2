"""Floor divisions by numerals, by residue classes.

On each class `n = M*q + r` a floor division of a polynomial by a numeral is a polynomial in `q`, a remainder is a
numeral, and so is `(-1)^n`. So a claim with these is finitely many claims without them, which go to the other
procedures. `ediv_eq_of_eq` checks each quotient. For an equation `a // d = q` between sequences, the remainder is found
to be periodic.
"""

from __future__ import annotations

from lakatos.algebra.ring import Ring, atoms, constant_term, content, is_tame
from lakatos.kernel.terms import TRUE, Num, Op, Term, Var, children, free_variables, op
from lakatos.prove import laws
from lakatos.prove.integers.divisibility.ideals import dividing, equations
from lakatos.prove.integers.goals import by_recurrences, is_about_integers, operations, samples
from lakatos.prove.proof.cases import on_residues
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.moves import by_conjuncts, side
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, Stated, all_of, every, lemma, symmetric
from lakatos.prove.protocol import Session

_MOST_CLASSES = 24
_DIVISION = law("division with remainder")


def prove(goal: Goal, session: Session) -> Proof | None:
    nonlinear = goal.without(fact for fact in goal.facts if is_linear(fact.statement))
    nonlinear = nonlinear.towards(TRUE) if is_linear(goal.target) else nonlinear
    if not (_floors(nonlinear) or operations(nonlinear, "ediv", "emod", "fmod")):
        return None
    if not session.plausible(goal.closed()):
        return None
    return _by_classes(goal, session) or by_conjuncts(goal, lambda part: _by_remainders(part, session), session)


def _floors(goal: Goal) -> list[tuple[Op, Term, int]]:
    """Each floor division, remainder or sign, with the term that is divided and the divisor; the innermost first."""
    found = []
    for node in reversed(operations(goal, "ediv", "emod", "ipow")):
        match node:
            case Op("ediv" | "emod", (a, Num(d))) if d > 0 and free_variables(a) and is_tame(a):
                found.append((node, a, d))
            case Op("ipow", (Num(-1), a)) if free_variables(a) and is_tame(a):
                found.append((node, a, 2))
    return found


def _resolved(node: Op, a: Term, d: int) -> Proof | None:
    """The node's value, if `a` is a numeral and a multiple of `d`."""
    ring = Ring.of(a)
    polynomial = ring.polynomial(a)
    r = int(constant_term(polynomial)) % d
    quotient = (polynomial - r) / d
    if content(quotient).denominator != 1:
        return None
    q = ring.term(quotient)
    same = Stated(by_algebra(a, d * q + r))
    if node.name == "ediv":
        return lemma(op("eq", node, q), _DIVISION, "ediv_eq_of_eq", same)
    remainder = lemma(op("eq", op("emod", a, d), r), _DIVISION, "emod_eq_of_eq", same)
    if node.name == "emod":
        return remainder
    return next(sign.proof(remainder) for sign in laws.about(node) if sign.conditions == (remainder.statement,))


def _vanishing(goal: Goal, remainder: Op) -> Proof | None:
    """That a remainder by a term is 0."""
    a, d = remainder.args
    divides = dividing(d, a, equations(goal.facts)) if free_variables(d) and is_tame(remainder) else None
    return divides and lemma(op("eq", remainder, 0), _DIVISION, f"Int.{remainder.name}_eq_zero_of_dvd", divides)


def _simplified(goal: Goal) -> Goal:
    for node in operations(goal, "emod", "fmod"):
        if equation := _vanishing(goal, node):
            return _simplified(goal.rewriting(equation))
    for node, a, d in _floors(goal):
        if equation := _resolved(node, a, d):
            return _simplified(goal.rewriting(equation))
    return goal


def _by_classes(goal: Goal, session: Session, classes: int = 1) -> Proof | None:
    simpler = _simplified(goal)
    for _, a, d in _floors(simpler):
        if all(isinstance(atom, Var) for atom in atoms(a)):
            ring = Ring.of(a)
            in_the_way = [(powers, c) for powers, c in ring.monomials(ring.polynomial(a)) if powers and c % d]
            monomial, coefficient = in_the_way[-1]
            var, power = monomial[0]
            assert isinstance(var, Var)
            m = next(m for m in range(2, d + 1) if d % m == 0 and coefficient * m**power % d == 0)
            if classes * m > _MOST_CLASSES:
                return None
            split = on_residues(simpler, var, m)
            proof = split.join(_by_classes(case, session, classes * m) for case in split.goals)
            return proof and goal.back_from(simpler, proof)
    return goal.via(simpler, lambda rest: session.ask(rest, share=0.7)) if simpler is not goal else None


def _by_remainders(goal: Goal, session: Session) -> Proof | None:
    match goal.target:
        case Op("eq", (Op("ediv", (a, d)), q)):
            pass
        case Op("eq", (q, Op("ediv") as division)):
            proof = _by_remainders(goal.towards(op("eq", division, q)), session)
            return proof and symmetric(proof)
        case _:
            return None
    if not isinstance(d, Num):
        r = a - d * q
        ends = every(side(goal.towards(end), session) for end in (op("le", 0, r), op("lt", r, d)))
        same = Stated(by_algebra(a, d * q + r))
        return lemma(goal.target, _DIVISION, "ediv_eq_of_eq", same, all_of(ends)) if ends else None
    if len(goal.variables) != 1 or not is_about_integers(goal):
        return None
    found = samples(goal, 2 * _MOST_CLASSES)
    remainders = dict(zip((n for (n,) in found.points), found.full_column(a - d * q) or [], strict=False))
    for m in range(1, _MOST_CLASSES // 2) if remainders else ():
        table = {n % m: r for n, r in remainders.items()}
        if len(table) == m and all(table[n % m] == r for n, r in remainders.items()):
            if m == 1:
                return _with_remainder(goal, table[0], session)
            split = on_residues(goal, goal.variables[0], m)
            return split.join(_with_remainder(case, table[r], session) for r, case in enumerate(split.goals))
    return None


def _with_remainder(goal: Goal, r: int, session: Session) -> Proof | None:
    division, q = children(goal.target)
    a, d = children(division)
    natural = goal.linear(op("le", 0, goal.variables[-1]))
    identity = by_recurrences(goal.given(*filter(None, [natural])).towards(op("eq", a, d * q + r)), session)
    return identity and lemma(goal.target, _DIVISION, "ediv_eq_of_eq", Stated(identity))
