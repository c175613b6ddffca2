"""A prime as a divisor: Euclid's lemma, the theorems of Fermat and Wilson, and the inner binomial coefficients."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from lakatos.algebra.ring import atoms, normal
from lakatos.kernel.arithmetic import prime as is_prime
from lakatos.kernel.terms import Num, Op, Term, free_variables, op
from lakatos.prove import laws
from lakatos.prove.computation import constant
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers import quotients
from lakatos.prove.integers.ideals import factors, product
from lakatos.prove.integers.shapes import facts_named, operations
from lakatos.prove.laws import Inference, primes
from lakatos.prove.proof import signs
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import checked
from lakatos.prove.proof.reasons import AUTOMATION, LOGIC, law
from lakatos.prove.proof.steps import Proof, Stated, tactic, term
from lakatos.prove.protocol import Session

Prime: TypeAlias = tuple[Term, Proof]
"""A term, and the proof that it is prime."""

_MOST_FACTORS = 15


def primes_of(goal: Goal) -> list[Prime]:
    """Those that hold a variable."""
    return [(p, fact) for fact, (p,) in facts_named(goal, "prime") if free_variables(p)]


def with_sizes(goal: Goal) -> Goal:
    for p, prime in primes_of(goal):
        goal = goal.given(*(bound.proof(prime) for bound in laws.about(prime.statement, laws.BOUND)))
        match p:
            case Op("max", (a, Num(0))):  # the truncated difference of two naturals
                goal = goal.given(tactic(op("eq", p, a), LOGIC, "omega", given=goal.facts[-1:]))
    return goal


def as_divisors(goal: Goal, session: Session) -> Proof | None:
    for p, prime in primes_of(goal):
        remainders = [node for node in operations(goal, "emod") if node.args[1] == p]
        dividends = [node.args[1] for node in operations(goal, "dvd") if node.args[0] == p]
        dividends += [node.args[0] for node in remainders]
        if not dividends:
            continue
        known = goal.given(*_not_dividing(goal, p, prime))
        if proof := quotients.close(known, session):
            return proof
        found = [law for a in dict.fromkeys(dividends) for law in _euclid(p, a)]
        facts = [signs.apply_partly(known, law) for law in dict.fromkeys(found)]
        for node in remainders:
            same = op("iff", op("eq", node, 0), op("dvd", p, node.args[0]))
            facts.append(term(same, LOGIC, "Int.dvd_iff_emod_eq_zero.symm"))
        if proof := checked(goal, tactic(goal.target, AUTOMATION, "grind only", given=[*known.facts, *facts]), session):
            return proof
    return None


def _not_dividing(goal: Goal, p: Term, prime: Proof) -> Iterator[Proof]:
    """What the prime does not divide, from other ways of saying so."""
    reason = law("the definition of a prime")
    for fact in goal.facts:
        match fact.statement:
            case Op("eq", (Op("gcd", (a, b)), Num(1))) if a == p:
                yield term(op("not", op("dvd", p, b)), reason, "{}.coprime_iff.1 {}", Stated(prime), fact)
            case Op("eq", (Op("gcd", (a, b)), Num(1))) if b == p:
                template = "{}.coprime_iff.1 ((gcd_comm _ _).trans {})"
                yield term(op("not", op("dvd", p, a)), reason, template, Stated(prime), Stated(fact))
            case Op("ne", (Op("emod", (a, d)), Num(0))) if d == p:
                yield term(op("not", op("dvd", p, a)), LOGIC, "mt Int.emod_eq_zero_of_dvd {}", fact)
    for power in operations(goal, "ipow"):
        a = power.args[0]
        if (low := goal.linear(op("lt", 0, a))) and (high := goal.linear(op("lt", a, p))):
            template = "mt (Int.le_of_dvd {}) (Int.not_le.2 {})"
            yield term(op("not", op("dvd", p, a)), LOGIC, template, Stated(low), Stated(high))


def _euclid(p: Term, a: Term) -> Iterator[Inference]:
    """What it means for the prime to divide `a`, in terms of the factors of `a`."""
    yield from (law for atom in dict.fromkeys([a, *atoms(a)]) for law in laws.dividing(p, atom))
    if isinstance(a, Num) and is_prime(a.value):
        yield primes.OF_PRIME.at(p=p, q=a)
    elif isinstance(a, Op) and a.name == "ipow":
        yield from _euclid(p, a.args[0])
    scale, parts = (constant(a) or 1, []) if constant(a) is not None else factors(a)
    parts = [*(Num(q) for q, e in prime_powers(abs(scale)) for _ in range(e)), *parts]
    if scale < 0 and parts:
        parts[0] = normal(-parts[0])
    if 1 < len(parts) <= _MOST_FACTORS:
        first, rest = parts[0], normal(product(parts[1:]))
        yield primes.OF_FACTORS.at(p=p, n=a, a=first, b=rest)
        yield from _euclid(p, first)
        yield from _euclid(p, rest)
