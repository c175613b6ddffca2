"""Congruences `a^k = 1`, as divisibilities among the exponents.

The powers of `a` that are 1 modulo `m` are those to the multiples of one number `d`, its order (`exists_order`). So
each such congruence that the facts decide, or Fermat's or Euler's, says whether `d` divides an exponent; and a fact
that no smaller power is 1 says what `d` is. The base may be hidden: a prime that divides `x^2 + x + 1` divides
`x^3 - 1`. What is then to be shown about the exponents goes to the other procedures.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from lakatos.algebra.operations import has_quantifier
from lakatos.algebra.ring import normal
from lakatos.kernel.terms import (
    FALSE,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.integers.divisibility.quotients import by_ideal
from lakatos.prove.integers.goals import facts_named, is_about_integers
from lakatos.prove.integers.moves import applied, with_sizes
from lakatos.prove.integers.primes.bases import bases_of, mentions, power_pairs, prepared
from lakatos.prove.integers.primes.modulo_prime import modulo
from lakatos.prove.laws import powers, primes
from lakatos.prove.proof import signs
from lakatos.prove.proof.cases import in_parts, on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import checked, if_plausible, side, solved
from lakatos.prove.proof.reasons import ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import (
    Assumption,
    Intro,
    Part,
    Proof,
    Stated,
    absurd,
    every,
    instance,
    lemma,
    tactic,
    term,
)
from lakatos.prove.protocol import Session

_MOST_BASES = 2
_SHARE = 0.8


@dataclass(frozen=True)
class _Order:
    """`law` says of each natural `k` that `modulus | base^k - 1 <-> d | k`."""

    base: Term
    modulus: Term
    d: Var
    law: Proof

    def is_one(self, exponent: Term) -> Term:
        return op("dvd", self.modulus, op("ipow", self.base, exponent) - 1)

    def direction(self, goal: Goal, exponent: Term, way: int) -> Proof | None:
        """From the congruence to the divisibility, if the way is 1; or back."""
        natural = signs.justify(goal, op("le", 0, exponent))
        if natural is None:
            return None
        same = instance(self.law, exponent, natural)
        p, q = children(same.statement)
        return Part(op("implies", p, q) if way == 1 else op("implies", q, p), same, way)


def prove(goal: Goal, session: Session) -> Proof | None:
    if not is_about_integers(goal) or not any(bases_of(goal)) or not session.plausible(goal.closed()):
        return None
    return _by_parts(goal, session)


def _by_parts(goal: Goal, session: Session) -> Proof | None:
    """The last part of a conjunction or an equivalence comes first, and must yield to orders."""
    opened = goal.opened(negations=True)
    split = in_parts(opened)
    if split is None:
        return goal.via(prepared(opened), lambda at: _without_opposites(at, session))
    first, rest = split.goals
    last = _by_parts(rest, session)
    other = last and (signs.justify(first, first.target) or _by_parts(first, session) or side(first, session))
    proof = split.join([other, last])
    return proof and goal.back_from(opened, proof)


def _without_opposites(goal: Goal, session: Session) -> Proof | None:
    """Of the bases `a` and `-a`, one is kept whose order a fact may give. The other's exponents are even or odd."""
    general = [fact.statement for fact in goal.facts if has_quantifier(fact.statement)]
    described = {children(node)[0] for each in general for node in subterms(each) if symbol(node) == "ipow"}
    found = list(bases_of(goal))
    for (m, b, exponents), (_, a, _) in itertools.permutations(found, 2):
        if b in described or normal(a + b) != Num(0) or len(exponents) != 1:
            continue
        (n,) = exponents
        parities = [law.at(m=m, a=a, b=b, n=n) for law in (powers.OPPOSITE_EVEN, powers.OPPOSITE_ODD)]
        if same := applied(goal, parities):
            return goal.via(goal.rewriting(same[0]), lambda at: _without_opposites(at, session))
        even = parities[0].conditions[-1]
        if not goal.fact(even) and not goal.fact(op("not", even)):
            return on_condition(goal, even).by(lambda case: _without_opposites(case, session))
    return _close(goal, session)


def _close(goal: Goal, session: Session) -> Proof | None:
    found = [(m, base, own) for m, base, own in bases_of(goal) if symbol(base) != "ediv"]
    if not found:
        return None
    modulus = found[0][0]
    bases = list(dict.fromkeys(base for m, base, _ in found if m == modulus))[:_MOST_BASES]
    stated = [exponent for m, _, own in found if m == modulus for exponent in own]
    exponents = _telling_exponents(goal, modulus, stated)
    plain = goal.given(*(case for fact in goal.facts for e in exponents if (case := _instance(goal, fact, e))))
    if clash := _clash(plain):
        return clash
    if len(bases) > 1:
        plain = plain.given(*_raised(goal, modulus, stated))
    later, orders = goal, []
    for base in bases:
        later = later.obtaining(powers.ORDER.at(a=base, m=modulus).proof())
        order = _Order(base, modulus, later.variables[-1], later.facts[-1])
        later = later.given(*_of_pairs(later, order)).without([order.law])
        orders.append(order.d)
        for exponent in exponents:
            later = later.given(*_decided(plain, later, order, exponent, session))
            if clash := _clash(later):
                return goal.back_from(later, clash)
        later = later.given(*filter(None, (_least(later, order, fact) for fact in goal.facts)))
    paired = [exponent for _, _, e, r in power_pairs(goal) for exponent in (e, r)]
    wanted = {*orders, *(var for each in (*exponents, *paired, goal.target) for var in free_variables(each))}
    wanted.update(var for fact, _ in facts_named(goal, "eq") for var in free_variables(fact.statement))
    later = later.without(fact for fact in later.facts if not _is_among(fact.statement, wanted, modulus, bases))
    return goal.via(later, lambda at: _among_exponents(at, orders, session))


def _clash(goal: Goal) -> Proof | None:
    """The target, if one fact denies another."""
    for denial, (denied,) in facts_named(goal, "not"):
        if holds := goal.fact(denied):
            return absurd(goal.target, instance(denial, holds))
    return None


def _raised(goal: Goal, modulus: Term, exponents: Sequence[Term]) -> Iterator[Proof]:
    """The powers of a product that is 1, which relate the orders of its factors."""
    for _, (m, dividend) in facts_named(goal, "dvd"):
        match dividend:
            case Op("sub", (Op("mul") as product, Num(1))) if m == modulus:
                yield from (powers.DIFFERENCE.at(a=product, b=1, n=exponent).proof() for exponent in exponents)


def _of_pairs(goal: Goal, order: _Order) -> Iterator[Proof]:
    """What the facts that two powers agree, or do not, say of the order."""
    for m, a, e, r in power_pairs(goal):
        if (m, a) != (order.modulus, order.base):
            continue
        law = powers.EQUAL_POWERS.at(m=m, a=a, d=order.d, e=e, r=r)
        if met := every(signs.justify(goal, each) for each in law.conditions[1:]):
            same = law.proof(order.law, *met)
            if agree := goal.fact(law.left):
                yield lemma(law.value, LOGIC, "Iff.mp", Stated(same), agree)
            elif differ := goal.fact(op("not", law.left)):
                yield term(op("not", law.value), LOGIC, "(not_congr {}).1 {}", Stated(same), differ)


def _telling_exponents(goal: Goal, modulus: Term, stated: Sequence[Term]) -> list[Term]:
    """Those that the order may divide."""
    exponents = list(stated)
    if any(goal.fact(op("prime", exponent)) for exponent in stated):
        exponents.append(Num(1))
    exponents.append(modulus - 1 if goal.fact(op("prime", modulus)) else op("totient", modulus))
    forms = set(map(normal, stated))
    return list(dict.fromkeys(each for each in exponents if each in stated or normal(each) not in forms))


def _is_among(statement: Term, exponents: set[Var], modulus: Term, bases: Sequence[Term]) -> bool:
    """Whether it speaks of the exponents alone."""
    if has_quantifier(statement) or any(mentions(statement, modulus, base) for base in bases):
        return False
    return exponents.issuperset(free_variables(statement))


def _instance(goal: Goal, fact: Proof, value: Term) -> Proof | None:
    """A fact about each integer, at a value that plainly meets its conditions."""
    general = Sequent.of(fact.statement)
    if general.variables != general.binders[:1] or [var.sort for var in general.variables] != [value.sort]:
        return None
    met = every(signs.justify(goal, substitute(each, {general.variables[0]: value})) for each in general.hypotheses)
    return None if met is None else instance(fact, value, *met)


def _decided(plain: Goal, goal: Goal, order: _Order, exponent: Term, session: Session) -> Iterator[Proof]:
    """Whether the order divides the exponent, if the facts of `plain` tell."""
    is_one = order.is_one(exponent)

    def show(statement: Term) -> Proof | None:
        asked = plain.towards(statement)
        if not plain.fact(op("prime", order.modulus)):
            return plain.fact(statement) or (by_ideal(asked) if statement == is_one else _is_minus_one(asked, order))
        return plain.fact(statement) or modulo(asked, order.modulus, session)

    forward, back = order.direction(goal, exponent, 1), order.direction(goal, exponent, 2)
    if not forward or not back:
        return
    other = plain.fact(op("not", is_one))
    one = show(is_one)
    if one:
        yield instance(forward, one)
    elif other is None:
        other = show(op("not", is_one))
    if other:
        yield lemma(op("not", op("dvd", order.d, exponent)), LOGIC, "mt", Stated(back), Stated(other))


def _is_minus_one(goal: Goal, order: _Order) -> Proof | None:
    """That a power is not 1, as otherwise a modulus above 2 would divide 2."""
    if not goal.entails(op("lt", 2, order.modulus)):
        return None
    denied = goal.refuting()
    small = by_ideal(denied.towards(op("dvd", order.modulus, 2)))
    clash = small and denied.given(primes.SIZE.at(a=order.modulus, b=2).proof(small)).linear(FALSE)
    return clash and goal.back_from(denied, clash)


def _least(goal: Goal, order: _Order, fact: Proof) -> Proof | None:
    """What a fact says of the order, if it denies that the base is 1 at a range of exponents, or at each `n / q`."""
    general = Sequent.of(fact.statement)
    if len(general.variables) != 1 or general.variables != general.binders[:1]:
        return None
    (k,), d = general.variables, order.d
    if general.conclusion == op("not", order.is_one(k)):
        back = order.direction(goal, d, 2)
        guards = [Assumption(substitute(each, {k: d})) for each in general.hypotheses]
        one = back and instance(back, lemma(op("dvd", d, d), LOGIC, "Int.dvd_refl", d))
        conditions = [guard.statement for guard in guards]
        denial = op("not", conditions.pop()) if conditions else FALSE  # `omega` makes no use of `P -> false`
        statement = implication(conditions, denial)
        return one and Intro(statement, tuple(guards), instance(fact, d, *guards, one))
    for _, (divisor, n) in facts_named(goal, "dvd"):
        if divisor == d and general.conclusion == op("not", order.is_one(op("ediv", n, k))):
            start = goal.towards(op("eq", d, n))
            return start.via(start.refuting(), partial(_at_maximal_divisor, order, n, fact))
    return None


def _at_maximal_divisor(order: _Order, n: Term, fact: Proof, goal: Goal) -> Proof | None:
    proper = signs.apply(goal, primes.MAXIMAL_DIVISOR.at(d=order.d, n=n))
    if proper is None:
        return None
    later = with_sizes(goal.obtaining(proper))
    q = later.variables[-1]
    quotient = op("ediv", n, q)
    other, back = _instance(later, fact, q), order.direction(later, quotient, 2)
    divides = later.fact(op("dvd", order.d, quotient))
    return goal.back_from(later, instance(other, instance(back, divides))) if other and back and divides else None


def _pinned(goal: Goal, d: Var, session: Session) -> Proof | None:
    """That the order is a multiple of it, none of whose proper divisors is left."""
    for fact, (divisor, n) in facts_named(goal, "dvd"):
        if divisor != d:
            continue
        own = {d, *free_variables(n)}
        few = goal.without(each for each in goal.facts if not own.issuperset(free_variables(each.statement)))
        few = few.without(each for each, _ in facts_named(few, "dvd") if each is not fact).towards(op("eq", d, n))
        if same := few.given(primes.SIZE.at(a=d, b=n).proof(fact)).linear(few.target):
            return same
        is_narrowed = any(d in free_variables(denied) for _, (denied,) in facts_named(few, "not"))
        if is_narrowed and (same := if_plausible(few, session)):
            return same
    return None


def _by_first_multiples(goal: Goal, session: Session) -> Proof | None:
    """An exponent below a few times the order is one of its first multiples, which linear arithmetic can list."""
    dividing = [pair for _, pair in facts_named(goal, "dvd") if free_variables(pair[0]) and pair[0] != pair[1]]
    listed = applied(goal, (primes.FIRST_MULTIPLES.at(m=m, n=n) for m, n in dividing))
    if not listed:
        return None
    apart = [children(denied) for _, (denied,) in facts_named(goal, "not") if symbol(denied) == "dvd"]
    excluded = applied(goal, (primes.NO_MULTIPLE.at(m=m, n=n) for m, n in apart))
    return checked(goal, tactic(goal.target, ARITHMETIC, "omega", given=[*goal.facts, *listed, *excluded]), session)


def _among_exponents(goal: Goal, orders: Sequence[Var], session: Session) -> Proof | None:
    later = solved(goal.given(*filter(None, (_pinned(goal, d, session) for d in orders))))
    sizes = [primes.SIZE.at(a=a, b=b).proof(fact) for fact, (a, b) in facts_named(later, "dvd") if free_variables(a)]
    proof = later.given(*sizes).linear(later.target) or _by_first_multiples(later, session)
    denials = [(fact, denied) for fact, (denied,) in facts_named(later, "not") if symbol(denied) == "dvd"]
    if not proof and later.target == FALSE and len(denials) == 1:
        ((fact, denied),) = denials
        shown = if_plausible(later.without([fact]).towards(denied), session, _SHARE)
        proof = shown and instance(fact, shown)
    proof = proof or if_plausible(later, session, _SHARE)
    return proof and goal.back_from(later, proof)
