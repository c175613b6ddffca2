"""Claims about primes. A conclusion that a term is not prime becomes the hypothesis that it is.

- A prime that factors as a polynomial has a unit among its factors (`Prime.unit_of_eq_mul`).
- A prime is one of a few small primes or is prime to their product (`Prime.coprime_or_oneOf`), and residues do the
  rest. With powers this is a covering congruence; the primes are found from sample values.
- As a divisor, a prime makes a field of the residues: see `modulo_prime`.
- A number that is not prime has two proper factors.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import atoms, is_tame, normal
from lakatos.kernel.arithmetic import prime as is_prime
from lakatos.kernel.terms import (
    FALSE,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    disjunction,
    forall,
    free_variables,
    fresh,
    op,
    substitute,
)
from lakatos.prove.computation import constant
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.computation.quantifiers import one_of
from lakatos.prove.integers.bounds import bounded
from lakatos.prove.integers.congruences import periodic
from lakatos.prove.integers.congruences.modular import ModularReading
from lakatos.prove.integers.divisibility.expansion import Expansion
from lakatos.prove.integers.divisibility.generators import multiples
from lakatos.prove.integers.divisibility.ideals import equations, numeral_multiple
from lakatos.prove.integers.goals import Prime, facts_named, is_about_integers, operations, primes_of, samples
from lakatos.prove.integers.moves import counted_from_zero, gcd_facts, with_sizes
from lakatos.prove.integers.polynomials import factors
from lakatos.prove.integers.primes import modulo_prime
from lakatos.prove.laws import primes as table
from lakatos.prove.proof import signs
from lakatos.prove.proof.cases import on_alternatives, on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import by_conjuncts, side, solved
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC, law
from lakatos.prove.proof.steps import Assumption, Proof, Stated, all_of, every, lemma, tactic, term
from lakatos.prove.protocol import Session

_SMALL_PRIMES = [p for p in range(2, 700) if is_prime(p)]
_MOST_COVERING = 12
_SAMPLES, _EARLY_SAMPLES = 150, 6
"""A covering need not hold at the first few samples, where a term may be a small prime itself."""
_DEEPEST = 3
_DEFINITION = law("the definition of a prime")


def prove(goal: Goal, session: Session) -> Proof | None:
    speaks_of_primes = operations(goal, "prime") or operations(goal.without(goal.facts), "gcd")
    if not goal.variables or not is_about_integers(goal) or not speaks_of_primes:
        return None
    if isinstance(goal.target, Quantified) or not session.plausible(goal.closed()):
        return None
    return by_conjuncts(goal, lambda part: part.via(with_sizes(solved(part)), lambda at: _start(at, session)), session)


def _start(goal: Goal, session: Session) -> Proof | None:
    proof = modulo_prime.close(goal, session)
    if primes_of(goal):
        proof = proof or _close(goal, session, 0) or _of_index(goal, session) or _by_divisor(goal, session)
    return proof or _by_factors(goal, session)


def _by_factors(goal: Goal, session: Session) -> Proof | None:
    """From the factors of a number that is not prime, each of which may be seen to divide a numeral."""
    later = goal.refuting() if symbol(goal.target) == "prime" else goal
    for fact, (denied,) in facts_named(later, "not"):
        factored = symbol(denied) == "prime" and signs.apply(later, table.FACTORS.at(n=children(denied)[0]))
        if factored:
            later = later.without([fact]).obtaining(factored)
            small = (numeral_multiple(d, equations([*later.facts, *multiples(later, d)])) for d in later.variables[-2:])
            return goal.via(later.given(*filter(None, small)), lambda rest: side(rest, session))
    return None


def _close(goal: Goal, session: Session, depth: int) -> Proof | None:
    session.meter.check()
    if depth and (proof := goal.linear(goal.target) or bounded.close(goal)):
        return proof
    if depth > _DEEPEST:
        return None
    goal = with_sizes(goal)
    proof = _factored(goal, session, depth) or _as_product(goal, session, depth) or _sieved(goal, session, depth)
    if proof or not depth:
        return proof
    return session.ask(goal, using=["omega", "residues", "periodic", "inequalities", "growth"])


def _in_each_case(goal: Goal, equations: Proof, session: Session, depth: int) -> Proof | None:
    def close(case: Goal) -> Proof | None:
        return case.via(solved(case), lambda later: _close(later, session, depth + 1))

    return on_alternatives(goal, equations).by(close)


def _factored(goal: Goal, session: Session, depth: int) -> Proof | None:
    for later in dict.fromkeys([goal, counted_from_zero(goal)]) if depth <= 1 else ():
        for p, prime in primes_of(later):
            value, used = Expansion(later).expanded(p)
            scale, parts = factors(value) if is_tame(value) else (1, [])
            if abs(scale) > 1:
                parts.append(Num(scale))
            if len(parts) < 2:
                continue
            a, b = parts[0] if scale != -1 else -parts[0], product_of(parts[1:])
            options = [op("eq", part, unit) for part in (a, b) for unit in (1, -1)]
            if any(map(later.fact, options)):
                continue
            same = tactic(op("eq", p, a * b), ALGEBRA, "grobner", given=used) if used else by_algebra(p, a * b)
            units = lemma(disjunction(options), _DEFINITION, "Prime.unit_of_eq_mul", Stated(prime), Stated(same))
            if proof := _in_each_case(later.without([prime] if used else []), units, session, depth):
                return goal.back_from(later, proof)
    return None


def _as_product(goal: Goal, session: Session, depth: int) -> Proof | None:
    """Cases on a divisor of a prime."""
    known = goal if depth else goal.given(*gcd_facts(goal))
    for (p, prime), (fact, (d, multiple)) in itertools.product(primes_of(goal), facts_named(known, "dvd")):
        if multiple == p and constant(d) not in (1, -1):
            options = disjunction(op("eq", d, value) for value in (Num(1), Num(-1), p, op("neg", p)))
            values = lemma(options, _DEFINITION, "Prime.eq_of_dvd", prime, fact)
            natural = signs.known_of(goal, d)
            return _in_each_case(goal.without([fact]).given(*natural), values, session, depth)
    return None


def _sieved(goal: Goal, session: Session, depth: int) -> Proof | None:
    known = primes_of(goal)
    for small in _sieves(goal, known):
        w = math.prod(small)
        chosen = list(known)
        if not _sieve_works(goal, chosen, w):
            continue
        for each in reversed(known):
            fewer = [other for other in chosen if other != each]
            if fewer and _sieve_works(goal, fewer, w):
                chosen = fewer
        if proof := _sieve(goal, chosen, small, session, depth):
            return proof
    return None


def _sieve_works(goal: Goal, chosen: Sequence[Prime], w: int) -> bool:
    return periodic.by_residues(goal.given(*(Assumption(op("eq", op("gcd", p, w), 1)) for p, _ in chosen))) is not None


def _sieve(goal: Goal, chosen: Sequence[Prime], small: list[int], session: Session, depth: int) -> Proof | None:
    if not chosen:
        return periodic.by_residues(goal)
    (p, prime), w = chosen[0], math.prod(small)
    coprime = op("eq", op("gcd", p, w), 1)
    split = on_condition(goal, coprime)
    apart, other = split.goals
    shares = other.fact(op("not", coprime))
    assert shares is not None
    template = "(Prime.coprime_or_oneOf {} {} {} (by decide +kernel)).resolve_left {}"
    listed = term(one_of(p, small), _DEFINITION, template, Stated(prime), str(small), w, shares)
    values = tactic(disjunction(op("eq", p, q) for q in small), LOGIC, "simpa only [or_false] using {}", Stated(listed))
    other = other.without([shares])
    exceptions = bounded.close(other.given(listed)) or _in_each_case(other, values, session, depth)
    return exceptions and split.join([_sieve(apart, chosen[1:], small, session, depth), exceptions])


def _sieves(goal: Goal, known: Sequence[Prime]) -> Iterator[list[int]]:
    """Sets of small primes: those of the moduli in sight, those that cover the samples, and then the least few."""
    moduli = [d for statement in goal.statements for d in ModularReading(1).moduli_in(statement) if d > 1]
    options = [sorted({p for d in moduli for p, _ in prime_powers(d) if p in _SMALL_PRIMES})]
    options += [[2], [3], _covering(goal, [p for p, _ in known]), [5], [2, 3], [7]]
    yield from (list(small) for small in dict.fromkeys(map(tuple, options)) if small and known)


def _covering(goal: Goal, terms: Sequence[Term]) -> list[int]:
    """A few primes of which one divides some term at each sample."""
    if len(goal.variables) != 1 or not terms:
        return []
    others = goal.without(fact for fact, _ in facts_named(goal, "prime"))
    late = Samples(goal.variables, samples(others, _SAMPLES).points[_EARLY_SAMPLES:])
    left = [math.prod(row) for row in zip(*(late.full_column(each) or [] for each in terms), strict=False)]
    chosen: list[int] = []
    while left and len(chosen) < _MOST_COVERING:
        if any(all(value % p for p in _SMALL_PRIMES) for value in left):
            return []
        best = max(_SMALL_PRIMES, key=lambda p: (sum(value % p == 0 for value in left), -p))
        chosen.append(best)
        left = [value for value in left if value % best]
    return [] if left else sorted(chosen)


def _of_index(goal: Goal, session: Session) -> Proof | None:
    """That `n` is prime if `U(n)` is, where `U(a)` properly divides `U(a*b)`."""
    match goal.target:
        case Op("prime", (Var() as n,)):
            pass
        case _:
            return None
    for p, prime in primes_of(goal):
        if free_variables(p) == (n,) and p != n:
            if (large := session.ask(goal.towards(op("le", 2, n)), using=["bounded", "omega"])) is None:
                return None
            a = fresh(Var("a", n.sort), goal.variables)
            proper = conjunction([op("le", 2, a), op("lt", a, n), op("dvd", a, n)])
            start = goal.given(large).towards(forall([a], op("not", proper)))
            inner = start.opened(negations=True)
            if composite := _composite(inner, (p, prime), substitute(p, {n: a}), session):
                none = start.back_from(inner, composite)
                return lemma(goal.target, _DEFINITION, "prime_of_no_proper_divisor", large, none)
    return None


def _by_divisor(goal: Goal, session: Session) -> Proof | None:
    """If the claim failed, a prime would have a proper divisor: one of its variables, or a neighbour of a base."""
    denied = goal.refuting()
    for p, prime in primes_of(denied):
        bases = [children(atom)[0] for atom in atoms(p) if symbol(atom) == "ipow"]
        neighbours = [normal(base + step) for base in bases for step in (-1, 1)]
        for d in dict.fromkeys([*free_variables(p), *neighbours]):
            if d != p and (proof := _composite(denied, (p, prime), d, session)):
                return goal.back_from(denied, proof)
    return None


def _composite(goal: Goal, known: Prime, d: Term, session: Session) -> Proof | None:
    """A contradiction from a proper divisor of the prime."""
    p, prime = known
    parts = [goal.without([prime]).towards(part) for part in (op("dvd", d, p), op("lt", 1, d), op("lt", d, p))]
    proper = all(session.plausible(part.closed()) for part in parts) and every(side(part, session) for part in parts)
    return lemma(FALSE, _DEFINITION, "not_prime_of_dvd", d, all_of(proper), Stated(prime)) if proper else None
