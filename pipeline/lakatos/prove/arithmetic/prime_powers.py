"""A claim about products over the primes, from the same claim at each power of one prime."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from lakatos.algebra.ring import TooLargeError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    If,
    Num,
    Op,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    op,
    subterms,
)
from lakatos.prove.arithmetic.exponents import Local, WithinSums
from lakatos.prove.arithmetic.products import Pivot, ProductReader
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.digits.closing import Allowance
from lakatos.prove.digits.family import Moves
from lakatos.prove.digits.forms import parts
from lakatos.prove.digits.goals import simplified
from lakatos.prove.digits.settling import RULES, Settling
from lakatos.prove.digits.simplifier import Simplifier
from lakatos.prove.integers.goals import operations
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import outside_binders
from lakatos.prove.proof.moves import generalised, solved
from lakatos.prove.proof.reasons import ARITHMETIC, certificate, law
from lakatos.prove.proof.steps import Argument, Proof, Stated, code, instance, lemma, term
from lakatos.prove.protocol import Session

_LARGEST_PIVOT = 1000


@dataclass(frozen=True)
class _Reduction:
    """The lemma gives the target from its `arguments` and a proof that `local` holds at every prime."""

    local: Term
    lemma: str
    arguments: Sequence[Argument]


def by_prime_powers(goal: Goal, session: Session) -> Proof | None:
    plain = reader_for(goal, session)
    p = plain.place.p
    for reader in (plain, *(replace(plain, pivot=pivot) for pivot in _pivots(goal))):
        for found in _reductions(goal.target, reader):
            if proof := reader.at_primes(goal.towards(_of_primes(p, found.local))):
                reason = certificate("going prime by prime, where it reads {0}", proof.statement)
                return lemma(goal.target, reason, found.lemma, *found.arguments, Stated(proof))
    return None


def reader_for(goal: Goal, session: Session) -> ProductReader:
    """It knows what the goal's facts say of each prime."""
    bound = [node.var for node in goal.nodes if isinstance(node, Binder)]
    p = fresh(Var("p", Scalar.INT), [*goal.variables, *bound])
    place, facts = WithinSums(goal, p), list[Proof]()
    for fact in goal.facts:
        reader = ProductReader(place, partial(_at_primes, (), session))
        if free_variables(fact.statement) and (said := reader.condition(fact.statement)):
            reason = law("what a hypothesis says of each prime")
            facts.append(term(_of_primes(p, said.term), reason, "(Locally.iff {}).1 {}", said.proof, fact))
            place = replace(place, known=(*place.known, Local(said.term, Stated(facts[-1]))))
    return ProductReader(place, partial(_at_primes, facts, session))


def _of_primes(p: Var, statement: Term) -> Term:
    return forall([p], op("implies", op("prime", p), statement))


def in_exponents(goal: Goal) -> set[Var]:
    """The variables that stand in an exponent."""
    powers = [node for node in goal.nodes if isinstance(node, Op) and node.name == "ipow"]
    return {var for power in powers for var in free_variables(power.args[1]) if var in goal.variables}


def _pivots(goal: Goal) -> Iterator[Pivot]:
    """The variables that are primes, and the small primes of the claim's numerals."""
    constants = frozenset(in_exponents(goal))
    for var, _ in _primes(goal):
        yield Pivot(var, constants | {var})
    numerals = {node.value for node in goal.nodes if isinstance(node, Num) and 1 < node.value <= _LARGEST_PIVOT}
    for q in sorted({q for value in numerals for q, _ in prime_powers(value)}):
        yield Pivot(Num(q), constants)


def _reductions(target: Term, reader: ProductReader) -> Iterator[_Reduction]:
    match target:
        case Op("le" | "lt" as name, (Num(0), x)) if x.sort is Scalar.INT and (c := reader.product(x)):
            yield _Reduction(op(name, 0, c.term), "Euler.nonneg" if name == "le" else "Euler.pos", [c.proof])
        case Op("eq", (x, Num(0))) if x.sort is Scalar.INT and reader.pivot and (c := reader.product(x)):
            q = reader.pivot.prime
            if prime := reader.place.prime(q):
                vanishes = op("implies", op("eq", reader.place.p, q), op("eq", c.term, 0))
                yield _Reduction(vanishes, "Euler.eq_zero", [Stated(prime), c.proof])
        case Op("dvd", (Num() as m, Op("sub", (x, y)))) if (c := reader.product(x)) and (d := reader.product(y)):
            yield _Reduction(op("dvd", m, c.term - d.term), "Euler.congruent", [m, c.proof, d.proof])
        case Op("eq" | "le" | "dvd" as name, (x, y)) if x.sort is Scalar.INT:
            if (c := reader.product(x)) and (d := reader.product(y)):
                compared = op(name, c.term, d.term)
                local = op("and", op("le", 0, c.term), compared) if name == "le" else compared
                yield _Reduction(local, f"Euler.{name}", [c.proof, d.proof])
            if name != "dvd" and not reader.pivot and (c := reader.sum(x)) and (d := reader.sum(y)):
                yield _Reduction(op(name, c.term, d.term), f"Additive.{name}", [c.proof, d.proof])
        case Op("iff", (a, b)) if not reader.pivot and (c := reader.condition(a)) and (d := reader.condition(b)):
            yield _Reduction(op("iff", c.term, d.term), "Locally.equivalent", [c.proof, d.proof])
    if not reader.pivot and (c := reader.condition(target)):
        yield _Reduction(c.term, "Iff.mpr", [code("(Locally.iff {})", c.proof)])


def _at_primes(known: Sequence[Proof], session: Session, start: Goal) -> Proof | None:
    """The closer for `forall p, prime(p) -> …`. Each valuation in it becomes a variable."""
    goal = start.opened()
    p = goal.variables[-1]
    prime = goal.fact(op("prime", p))
    assert prime is not None
    goal = goal.given(*(instance(each, p, prime) for each in known))
    goal = goal.given(*(lemma(op("le", 2, var), ARITHMETIC, "Prime.two_le", fact) for var, fact in _primes(goal)))
    for node in operations(goal, "valuation"):
        if node.args[0] == p:
            goal = goal.given(lemma(op("le", 0, node), ARITHMETIC, "valuation_nonneg _ _"))
            goal = generalised(goal, node, "e")
    goal = goal.linked()
    if not session.plausible(goal.closed()):
        return None
    try:
        return start.via(goal, partial(_by_cases, Settling(None, _moves, Allowance(session))))
    except TooLargeError:
        return None


def _primes(goal: Goal) -> Iterator[tuple[Var, Proof]]:
    for var in goal.variables:
        if var.sort is Scalar.INT and (fact := goal.fact(op("prime", var))):
            yield var, fact


def _by_cases(settling: Settling, goal: Goal) -> Proof | None:
    """On whether the prime is one that the claim names, and on which of two exponents is the less."""
    tests = (node for node in goal.nodes if isinstance(node, Op) and node.name == "eq")
    primes = [var for var, _ in _primes(goal)]
    for test in tests:
        p, q = test.args
        if p in primes and p != q and not goal.entails(op("ne", p, q)):
            split = on_condition(goal, op("eq", q, p))
            same, other = split.goals
            proof = same.via(same.substituting(same.facts[-1]), partial(_by_cases, settling))
            return proof and split.join([proof, _by_cases(settling, other)])
    later, _ = simplified(goal, Simplifier(goal, RULES, None, settling.allowance.session.meter))
    for node in reversed([node for each in later.statements for node in outside_binders(each)]):
        if isinstance(node, Op) and node.name in ("min", "max") and all(map(is_linear, node.args)):
            proof = on_condition(later, op("le", *node.args)).by(partial(_by_cases, settling))
            return proof and goal.back_from(later, proof)
    return goal.via(solved(later), settling)


def _moves(goal: Goal) -> Moves | None:
    """The first exponent on which the length of a sum depends, or else a case of a definition, or else a sign."""
    nodes = list(subterms(goal.target))
    ends = [part for node in nodes if isinstance(node, Binder) for part in parts(node)]
    tests = [node.condition for node in nodes if isinstance(node, If)]
    signs = [node.args[1] for node in nodes if isinstance(node, Op) and node.name == "ipow" and _is_sign(node)]
    candidates = (var for each in (*ends, *tests, *signs) for var in free_variables(each) if var in goal.variables)
    return next((Moves((var,)) for var in candidates), None)


def _is_sign(power: Op) -> bool:
    return power.args[0] == Num(-1)
