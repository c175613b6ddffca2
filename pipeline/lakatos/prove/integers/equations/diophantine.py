"""Polynomial equations among the hypotheses, turned into simpler ones for the other procedures.

- A form that has only the trivial zero modulo a power of some prime has no other: each solution would be that prime
  times a smaller one. This infinite descent shows every irrational root to be so.
- An equation whose two sides differ by a product is one case for each factor.
- In `b*q + r = 0` the remainder is a multiple of `b`, and so is 0 if it is smaller.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

from lakatos.algebra.operations import product_of, sum_of
from lakatos.algebra.ring import Polynomial, Ring, affine, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, Var, children, conjunction, forall, free_variables, op, substitute
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers.congruences import residues
from lakatos.prove.integers.divisibility.ideals import dividing, equal
from lakatos.prove.integers.goals import facts_named
from lakatos.prove.integers.polynomials import factors
from lakatos.prove.laws import primes
from lakatos.prove.proof.cases import on_alternatives, on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.induction import induct_on_measure
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.moves import side, solved, with_quotient
from lakatos.prove.proof.reasons import ALGEBRA, ARITHMETIC, law
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, Stated, all_of, both, conjuncts, every, instance, lemma, tactic, term
from lakatos.prove.protocol import Session

_MODULI = (2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 37, 41, 43, 47, 53, 59, 61)
_MOST_RESIDUES = 5000


def prove(goal: Goal, session: Session) -> Proof | None:
    if not any(_equations(goal)):
        return None
    for fact, difference in _equations(goal):
        others = goal.without([fact])
        if trivial := descended(fact):
            return others.via(solved(others.given(trivial)), lambda rest: side(rest, session))
        if cases := _by_factors(fact, difference) or _by_remainder(goal, fact, difference):
            split = on_alternatives(others, cases)
            return split.by(lambda case: _rest(case, session)) if session.plausible(goal.closed()) else None
    return None


def _rest(case: Goal, session: Session) -> Proof | None:
    return case.linear(case.target) or case.via(solved(case), lambda rest: side(rest, session))


def _equations(goal: Goal) -> Iterator[tuple[Proof, Term]]:
    for fact, (a, b) in facts_named(goal, "eq"):
        if a.sort is Scalar.INT and is_tame(fact.statement) and not is_linear(fact.statement):
            yield fact, a - b


def _by_factors(fact: Proof, difference: Term) -> Proof | None:
    scale, parts = factors(difference)
    if len(parts) < 2:
        return None
    first, rest = parts[0], product_of([Num(scale), *parts[1:]] if scale != 1 else parts[1:])
    vanishes = by_algebra(first * rest, Num(0), [(Num(1), fact)])
    cases = op("or", op("eq", first, 0), op("eq", rest, 0))
    return term(cases, law("a product is 0 only if a factor is"), "Int.mul_eq_zero.1 {}", Stated(vanishes))


def _by_remainder(goal: Goal, fact: Proof, difference: Term) -> Proof | None:
    for b in free_variables(difference):
        quotient, r = affine(difference, b) or (Num(0), Num(0))
        divides = free_variables(quotient) and free_variables(r) and is_linear(r) and dividing(b, r, [fact])
        if divides and (zero := goal.given(primes.SIZE.at(a=b, b=r).proof(divides)).linear(op("eq", r, 0))):
            return both(zero, by_algebra(b * quotient, Num(0), [(Num(1), fact), (Num(-1), zero)]))
    return None


def descended(equation: Proof) -> Proof | None:
    """That each variable is 0, if the equation is homogeneous and has no other solution modulo some prime power."""
    left, right = children(equation.statement)
    ring = Ring.of(left, right)
    form = ring.polynomial(left - right)
    variables = [atom for atom in ring.atoms_of(form) if isinstance(atom, Var)]
    if len(variables) != len(ring.atoms) or len(variables) < 2 or len({sum(powers) for powers in form.monoms()}) != 1:
        return None
    modulus = next((m for m in _MODULI if m ** len(variables) <= _MOST_RESIDUES and _has_no_zero(form, m)), None)
    if modulus is None:
        return None
    start = Goal(forall(variables, op("implies", equation.statement, conjunction(op("eq", x, 0) for x in variables))))
    measure = sum_of(op("abs", x) for x in variables)
    goal = start.opened()
    induction = induct_on_measure(goal, measure, variables)
    split = on_condition(induction.step, op("lt", 0, measure))
    large, small = split.goals
    descent = _descent(large, induction.hypotheses[0], equation.statement, modulus, int(form.total_degree()))
    none = every(justify(small, op("le", op("abs", x), 0)) for x in variables) or []
    pairs = zip(variables, none, strict=True)
    zeros = [lemma(op("eq", x, 0), ARITHMETIC, "eq_zero_of_abs_nonpos", bound) for x, bound in pairs]
    proof = induction.join([split.join([descent, all_of(zeros)])])
    return proof and instance(start.back_from(goal, proof), *variables, equation)


def _has_no_zero(form: Polynomial, modulus: int) -> bool:
    """Whether its zeros are all multiples of the prime of which the modulus is a power."""
    p = prime_powers(modulus)[0][0]
    terms = [(int(c), powers) for powers, c in form.terms()]
    for point in itertools.product(range(modulus), repeat=len(terms[0][1])):
        value = sum(c * math.prod(x ** int(k) for x, k in zip(point, powers, strict=True)) for c, powers in terms)
        if value % modulus == 0 and any(x % p for x in point):
            return False
    return True


def _descent(goal: Goal, smaller: Proof, equation: Term, modulus: int, degree: int) -> Proof | None:
    """The prime divides each variable, and the quotients are a `smaller` solution."""
    ((p, _),) = prime_powers(modulus)
    variables, holds, large = goal.variables, goal.fact(equation), goal.facts[-1]
    multiple = holds and dividing(Num(modulus), op("sub", *children(equation)), [holds])
    common = multiple and residues.close(Goal(conjunction(op("dvd", p, x) for x in variables), variables, (multiple,)))
    if not holds or not common:
        return None
    later = goal.without(goal.facts)
    for divides in conjuncts(common):
        later = with_quotient(later, divides)
    quotients = later.variables[len(variables) :]
    at_quotients = dict(zip(variables, quotients, strict=True))
    left, right = children(substitute(equation, at_quotients))
    scaled = equal(p**degree * left, p**degree * right, [holds, *later.facts])
    if scaled is None:
        return None
    again = term(op("eq", left, right), ALGEBRA, "Int.eq_of_mul_eq_mul_left (by decide) {}", Stated(scaled))
    measure = children(large.statement)[1]
    sizes = [
        lemma(op("eq", op("abs", x), p * op("abs", k)), ARITHMETIC, "abs_of_eq_mul", Stated(same))
        for (x, k), same in zip(at_quotients.items(), later.facts, strict=True)
    ]
    falls = tactic(op("lt", substitute(measure, at_quotients), measure), ARITHMETIC, "omega", given=[large, *sizes])
    zeros = instance(smaller, *quotients, large, falls, again)
    return goal.back_from(later, tactic(goal.target, ARITHMETIC, "omega", given=[zeros, *later.facts]))
