"""Reasoning among the residues modulo a prime, which form a field.

The claim is denied. Whatever the prime does not divide gets an inverse, and the ideal of the prime, with the theorems
of Fermat and Wilson among its generators, is searched for a numeral. If that is 1, it is the contradiction; any other
leaves a few primes to try. By the Nullstellensatz this decides what follows from polynomial congruences in every field:
Euclid's lemma in all its forms, for one. Two terms are coprime if no prime divides both.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from lakatos.algebra.operations import has_quantifier
from lakatos.kernel.terms import (
    FALSE,
    Num,
    Op,
    Term,
    Var,
    children,
    disjunction,
    forall,
    free_variables,
    implication,
    op,
)
from lakatos.prove.computation import constant
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers.congruences import periodic, residues
from lakatos.prove.integers.divisibility import quotients
from lakatos.prove.integers.divisibility.ideals import numeral_multiple
from lakatos.prove.integers.goals import by_divisibility, facts_named, operations, primes_of
from lakatos.prove.integers.moves import with_inverses, with_sizes
from lakatos.prove.laws import powers, primes
from lakatos.prove.proof import signs
from lakatos.prove.proof.cases import on_alternatives, on_condition
from lakatos.prove.proof.connectives import normalised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import solved
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import (
    Assumption,
    Intro,
    Part,
    Proof,
    Stated,
    absurd,
    instance,
    lemma,
    restated,
    term,
)
from lakatos.prove.protocol import Session

_MOST_SPLITS = 4
_LARGEST_NUMERAL = 10**8
"""Its prime divisors are found by trying those up to its square root."""


def close(goal: Goal, session: Session) -> Proof | None:
    match goal.target:
        case Op("eq", (Op("gcd", (a, b)) as gcd, Num(1))) if any(
            symbol(node) in ("prime", "ipow") for node in goal.nodes
        ):
            denied = goal.refuting()
            common = primes.COMMON.at(a=a, b=b).proof(restated(op("ne", gcd, 1), denied.facts[-1]))
            later = with_sizes(denied.without(denied.facts[-1:]).obtaining(common))
            proof = modulo(later, later.variables[-1], session)
            if proof is None and any(has_quantifier(fact.statement) for fact in goal.facts):
                proof = session.ask(later, using=["logic"])  # a hypothesis may speak of all primes
            return proof and goal.back_from(later, proof)
    divisors = [node.args[0] for node in operations(goal, "dvd")] + [node.args[1] for node in operations(goal, "emod")]
    proofs = (modulo(goal, p, session) for p, _ in primes_of(goal) if p in divisors)
    return next(filter(None, proofs), None)


def modulo(goal: Goal, p: Term, session: Session) -> Proof | None:
    """The closer for a goal among whose facts is that `p` is prime."""
    prime = goal.fact(op("prime", p))
    assert prime is not None
    denied = normalised(goal.refuting())
    denied = denied.given(*_like_powers(denied, p))
    reason = law("the definition of a prime")
    later = denied.moved(lambda proof: lemma(FALSE, reason, "Prime.not_dvd_one", Stated(prime), proof), op("dvd", p, 1))
    bases = [power.args[0] for power in operations(later, "ipow") if constant(power.args[0]) not in (1, -1)]
    bases = [children(base)[0] if symbol(base) == "npow" else base for base in bases]
    terms = list(dict.fromkeys([*(q for q, _ in primes_of(later) if q != p), *bases]))
    proof = _divides_one(later, terms[:_MOST_SPLITS], session)
    return proof and goal.back_from(later, proof)


def _like_powers(goal: Goal, p: Term) -> Iterator[Proof]:
    """Where a fact says that a base is congruent to another term, so are their powers."""
    for power, (_, (d, dividend)) in itertools.product(operations(goal, "ipow"), facts_named(goal, "dvd")):
        base, exponent = power.args
        if d == p and symbol(dividend) == "sub" and base in children(dividend) and free_variables(base):
            a, b = children(dividend)
            yield powers.DIFFERENCE.at(a=a, b=b, n=exponent).proof()


def _divides_one(goal: Goal, terms: Sequence[Term], session: Session) -> Proof | None:
    """The target says that the prime divides 1. The cases are on whether it divides each of the terms."""
    session.meter.check()
    p = children(goal.target)[0]
    multiples = [(fact, a) for fact, (d, a) in facts_named(goal, "dvd") if d == p and isinstance(a, Var)]
    if clash := goal.given(*(primes.SIZE.at(a=p, b=a).proof(fact) for fact, a in multiples)).linear(FALSE):
        return absurd(goal.target, clash)
    goal = goal.given(*_not_dividing(goal, p))
    if proof := goal.via(with_inverses(goal, p), lambda at: _from_numeral(at, session)):
        return proof
    in_scope = [each for each in terms if set(free_variables(each)) <= set(goal.variables)]
    terms = [each for each in in_scope if not goal.fact(op("not", op("dvd", p, each)))]
    if not terms:
        return None
    split = on_condition(goal, op("dvd", p, terms[0]))
    multiple, other = split.goals
    apart = _divides_one(other, terms[1:], session)
    return apart and split.join([_at_multiple(multiple, p, terms, session), apart])


def _at_multiple(goal: Goal, p: Term, terms: Sequence[Term], session: Session) -> Proof | None:
    """The prime divides the first term, and so is that term if it is prime too."""
    same, divides = signs.apply(goal, primes.OF_PRIME.at(p=p, q=terms[0])), goal.fact(op("dvd", p, terms[0]))
    later = goal
    if same and divides:
        equal = instance(Part(op("implies", *children(same.statement)), same, 1), divides)
        later = solved(goal.without([divides]).given(equal))
    return goal.via(later, lambda at: _divides_one(at, terms[1:], session))


def _not_dividing(goal: Goal, p: Term) -> Iterator[Proof]:
    """From congruences that fail, however they are spelled; and a power of what the prime does not divide."""
    for fact in goal.facts:
        match fact.statement:
            case Op("not", (Op("eq", sides),)) | Op("ne", sides):
                yield from _denied_congruence(goal.towards(Op("eq", sides)), fact, p)
    for power in operations(goal, "ipow"):
        apart = goal.fact(op("not", op("dvd", p, power.args[0])))
        if apart and (prime := goal.fact(op("prime", p))):
            statement = op("not", op("dvd", p, power))
            yield term(statement, law("Euclid's lemma"), "mt (Prime.dvd_of_dvd_pow {}) {}", prime, apart)


def _denied_congruence(goal: Goal, denial: Proof, p: Term) -> Iterator[Proof]:
    supposed: list[Assumption] = []

    def suppose(d: Term, a: Term) -> Proof | None:
        supposed.append(Assumption(op("dvd", d, a)))
        return supposed[0] if d == p else None

    if congruence := by_divisibility(goal, suppose, lambda end: end.linear(end.target)):
        yield Intro(op("not", supposed[0].statement), (supposed[0],), instance(denial, congruence))


def _from_numeral(goal: Goal, session: Session) -> Proof | None:
    for later, known in quotients.stages(goal):
        multiple = numeral_multiple(children(later.target)[0], known)
        if multiple and multiple.statement == later.target:
            return goal.back_from(later, multiple)
        if multiple and (proof := _at_each_prime(later, multiple, session)):
            return goal.back_from(later, proof)
    return None


def _at_each_prime(goal: Goal, multiple: Proof, session: Session) -> Proof | None:
    p, numeral = children(multiple.statement)
    c, prime, q = constant(numeral) or 1, goal.fact(op("prime", p)), Var("p", p.sort)
    if prime is None or c > _LARGEST_NUMERAL:
        return None
    values = disjunction(op("eq", q, factor) for factor, _ in prime_powers(c))
    listed = session.ask(Goal(forall([q], implication([op("prime", q), op("dvd", q, c)], values))), using=["bounded"])

    def refute(case: Goal) -> Proof | None:
        clash = case.linear(FALSE) or residues.close(case.towards(FALSE)) or periodic.close(case.towards(FALSE))
        return clash and absurd(case.target, clash)

    def close_case(case: Goal) -> Proof | None:
        return case.via(solved(case), refute) if not case.entails(FALSE) else refute(case)

    return listed and on_alternatives(goal, instance(listed, p, prime, multiple)).by(close_case)
