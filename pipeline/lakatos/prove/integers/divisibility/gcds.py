"""Greatest common divisors, by Bézout certificates.

A combination of the arguments that is a numeral `c` shows that the gcd divides `c` (`gcd_dvd_of_eq`), and then residues
modulo `c` fix it. That is complete for polynomials in one variable, where `c` is small enough. For recurrent sequences
the combination is fitted to values. An equation between a gcd and another term is two divisibilities.
"""

from __future__ import annotations

import math

from lakatos.algebra.fitting.combinations import fit, weighted
from lakatos.algebra.operations import has_operation
from lakatos.algebra.ring import is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, children, disjunction, free_variables, op
from lakatos.prove import laws
from lakatos.prove.computation import constant, decision
from lakatos.prove.integers.congruences import periodic
from lakatos.prove.integers.congruences.cycles import sequences_in
from lakatos.prove.integers.divisibility import quotients
from lakatos.prove.integers.divisibility.generators import generators
from lakatos.prove.integers.divisibility.ideals import numeral_multiple
from lakatos.prove.integers.divisibility.quotients import by_ideal
from lakatos.prove.integers.goals import by_recurrences, is_about_integers, operations, samples
from lakatos.prove.integers.moves import counted_from_zero, with_bezout
from lakatos.prove.integers.polynomials import bezout
from lakatos.prove.proof.cases import on_alternatives
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.moves import by_conjuncts, side, solved
from lakatos.prove.proof.reasons import ARITHMETIC, law
from lakatos.prove.proof.steps import Proof, Stated, every, lemma, tactic, term
from lakatos.prove.protocol import Session

_LARGEST_LISTED = 1000
"""A gcd that divides a smaller numeral is taken value by value."""
_RATIOS = (1, -1, 2, -2, 3, -3, 4, 5, -5, 6, -6, 7, -7)
"""Those tried for `q` in `u*a + v*b = c * q^n`. As a rule it is the determinant of a recurrence."""
_COMBINATION = law("a gcd divides each combination of its arguments")


def prove(goal: Goal, session: Session) -> Proof | None:
    def close(part: Goal) -> Proof | None:
        later = solved(part)
        proof = later.via(counted_from_zero(later), lambda counted: _by_multiples(counted, session))
        proof = proof or (by_antisymmetry(later, _divides, session) if has_gcd(later.target) else None)
        return proof and part.back_from(later, proof)

    if _open_gcds(goal) and is_about_integers(goal) and session.plausible(goal.closed()):
        return by_conjuncts(goal, close, session)
    return None


def has_gcd(statement: Term) -> bool:
    return has_operation(statement, "gcd", "lcm")


def _open_gcds(goal: Goal) -> list[Op]:
    return [gcd for gcd in operations(goal, "gcd") if free_variables(gcd) and is_tame(gcd)]


def _by_multiples(goal: Goal, session: Session) -> Proof | None:
    gcds = [gcd for gcd in _open_gcds(goal) if all(constant(arg) is None for arg in gcd.args)]
    gcds = [gcd for gcd in gcds if not goal.fact(op("eq", gcd, 1))]
    multiples = [proof for gcd in gcds if (proof := _multiple(goal, gcd, session))]
    if not multiples:
        return None
    goal = goal.given(*multiples)
    for divides in multiples:
        gcd, multiple = children(divides.statement)
        c = constant(multiple) or 1
        if c == 1:
            goal = goal.given(lemma(op("eq", gcd, 1), ARITHMETIC, "gcd_eq_one_of_dvd", divides))
        at_most = term(op("le", gcd, c), ARITHMETIC, "Int.le_of_dvd (by decide) {}", divides)
        if proof := goal.given(at_most).linear(goal.target):
            return proof
        match goal.target:
            case Op("dvd", (same, Num(whole))) if same == gcd and whole % c == 0:
                return term(goal.target, ARITHMETIC, "Int.dvd_trans {} (by decide)", Stated(divides))
            case Op("dvd", (same, Num(whole))) if same == gcd and c < _LARGEST_LISTED:
                values = disjunction(op("eq", gcd, d) for d in range(1, c) if math.gcd(whole, c) % d == 0)
                listed = periodic.by_residues(goal.towards(values))
                return listed and on_alternatives(goal.without(goal.facts), listed).by(_at_value)
    return periodic.by_residues(goal) or session.ask(goal, using=["omega", "grind"])


def _at_value(case: Goal) -> Proof | None:
    return case.via(case.rewriting(case.facts[-1]), lambda ground: decision(ground.target))


def _multiple(goal: Goal, gcd: Op, session: Session) -> Proof | None:
    """That the gcd divides a positive numeral."""
    if fact := numeral_multiple(gcd, generators(with_bezout(goal, but=gcd), gcd)):
        start = goal.towards(fact.statement)  # the coefficients of other gcds get their names within its proof
        inner = with_bezout(start, but=gcd)
        return start.via(inner, lambda at: numeral_multiple(gcd, generators(at, gcd))) if inner is not start else fact
    a, b = gcd.args
    if found := bezout(a, b):
        u, v, value = found
        identity = by_algebra(u * a + v * b, Num(value))
        return lemma(op("dvd", gcd, value), _COMBINATION, "gcd_dvd_of_eq", Stated(identity))
    return _fitted(goal, gcd, session) or _by_remainder(goal, gcd, session)


def _by_remainder(goal: Goal, gcd: Op, session: Session) -> Proof | None:
    """From one argument's leaving the same remainder whenever the other divides it, as with Fermat numbers."""
    if len(free_variables(gcd)) <= 1:
        return None
    found = samples(goal, 8 * len(goal.variables))
    for a, b in gcd.args, gcd.args[::-1]:
        divisors, dividends = found.column(a), found.column(b)
        if divisors and dividends and (d := max(divisors[: len(dividends)])) > 1:
            r = (dividends[divisors.index(d)] + d // 2) % d - d // 2  # the remainder nearest to 0
            claim = goal.towards(op("dvd", a, b - r))
            if r and session.plausible(claim.closed()) and (proof := quotients.close(claim, session)):
                return by_ideal(goal.given(proof).towards(op("dvd", gcd, abs(r))))
    return None


def _fitted(goal: Goal, gcd: Op, session: Session) -> Proof | None:
    """From an identity `u*a + v*b = c * q^n`, where `q` is prime to one of `a` and `b`."""
    a, b = gcd.args
    variables, sequences = free_variables(gcd), sequences_in(goal.variables, a, b)
    if len(variables) != 1 or not sequences or not goal.entails(op("le", 0, variables[0])):
        return None
    (n,), points = variables, samples(goal, 4 * len(sequences) + 12)
    basis: list[Term] = [Num(1), *sequences]
    multiples: list[Term] = [each * argument for each in basis for argument in (a, b)]
    for q in _RATIOS:
        if (found := fit(points.column(op("ipow", q, n)), multiples, points)) is None:
            continue
        c, u, v = found.scale, weighted(found.weights[::2], basis), weighted(found.weights[1::2], basis)
        right = Num(c) if q == 1 else c * op("ipow", q, n)
        if (identity := by_recurrences(goal.towards(op("eq", u * a + v * b, right)), session)) is None:
            return None
        divides = lemma(op("dvd", gcd, right), _COMBINATION, "gcd_dvd_of_eq", Stated(identity))
        if q == 1:
            return divides
        either = op("or", *(op("eq", op("gcd", argument, abs(q)), 1) for argument in (a, b)))
        coprime = tactic(either, ARITHMETIC, "simp [gcd]") if q == -1 else periodic.close(goal.towards(either))
        if coprime:
            template = "gcd_dvd_of_dvd_mul_pow {} {}"
            return term(op("dvd", gcd, c), law("Euclid's lemma"), template, Stated(divides), Stated(coprime))
    return None


def by_antisymmetry(goal: Goal, divides: Closer, session: Session) -> Proof | None:
    """An equation between natural numbers, each of which divides the other."""
    match goal.target:
        case Op("eq", (a, b)) if a.sort is Scalar.INT:
            halves = every(divides(goal.towards(op("dvd", x, y))) for x, y in ((a, b), (b, a)))
            signs = halves and every(side(goal.towards(op("le", 0, each)), session) for each in (a, b))
            if halves and signs:
                return lemma(goal.target, law("each divides the other"), "Int.dvd_antisymm", *signs, *halves)
    return None


def _divides(goal: Goal) -> Proof | None:
    match goal.target:
        case Op("dvd", (d, Op("gcd") as gcd)):
            (common,) = laws.dividing(d, gcd)
            parts = every(_divides(goal.towards(part)) for part in common.conditions)
            return common.proof(*parts) if parts else None
    return by_ideal(goal)
