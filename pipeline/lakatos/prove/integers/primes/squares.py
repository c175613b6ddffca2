"""Claims that a term is, or is not, a square modulo an odd prime `p = 2*h + 1`.

By Euler's criterion (`Prime.square_iff`), `a` is a square unless `p | a^h + 1`. That is put for each such existence,
and the congruences that are left go to the other procedures. Nothing is known here of quadratic reciprocity.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lakatos.algebra.ring import is_tame, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    operands,
    substitute,
)
from lakatos.prove import laws
from lakatos.prove.integers.goals import Prime, facts_named, is_about_integers, primes_of
from lakatos.prove.integers.moves import applied, exact_quotient, with_sizes
from lakatos.prove.proof.cases import in_parts, on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import if_plausible, side, solved, with_quotient
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.steps import Proof, Stated, computation, every, lemma, term
from lakatos.prove.protocol import Session

_SHARE = 0.9


def prove(goal: Goal, session: Session) -> Proof | None:
    for p, prime in primes_of(goal) if is_about_integers(goal) else ():
        bases = {children(node)[0] for node in goal.nodes if symbol(node) == "ipow"}
        is_raised = any(a in bases for _, _, a in _roots(goal, p))
        if (is_raised or any(_squares(goal, p))) and session.plausible(goal.closed()):
            return _at_prime(with_sizes(goal), (p, prime), session)
    return None


def _squares(goal: Goal, p: Term) -> Iterator[tuple[Quantified, Term]]:
    """Each `exists x` that asks for `p | x^2 - a`, with its `a`."""
    for node in goal.nodes:
        if not isinstance(node, Quantified) or node.kind != "exists" or node.var.sort is not Scalar.INT:
            continue
        if not set(free_variables(node)) <= set(goal.variables):
            continue
        for part in operands("and", node.body):
            if (a := _radicand(part, node.var, p)) is not None:
                yield node, a
                break


def _roots(goal: Goal, p: Term) -> Iterator[tuple[Proof, Var, Term]]:
    """Each fact `p | x^2 - a`, with its `x` and `a`."""
    for fact, (_, value) in facts_named(goal, "dvd"):
        for x in free_variables(value):
            if x not in free_variables(p) and (a := _radicand(fact.statement, x, p)) is not None:
                yield fact, x, a
                break


def _radicand(statement: Term, x: Var, p: Term) -> Term | None:
    match statement:
        case Op("dvd", (modulus, value)) if modulus == p and is_tame(value):
            options = normal(op("npow", x, 2) - value), normal(op("npow", x, 2) + value)
            return next((a for a in options if x not in free_variables(a)), None)
    return None


def _at_prime(goal: Goal, known: Prime, session: Session) -> Proof | None:
    p, _ = known
    odd = goal.towards(op("dvd", 2, p - 1))
    if not session.plausible(odd.closed()):
        split = on_condition(goal, op("eq", p, 2))
        two, other = split.goals
        rest = None if goal.entails(op("ne", p, 2)) else _at_prime(other, known, session)
        return rest and split.join([two.via(solved(two), lambda at: session.ask(at)), rest])
    plain = odd.without(fact for fact in goal.facts if free_variables(fact.statement) != free_variables(p))
    even = plain.linear(odd.target) or side(plain, session)
    return even and goal.via(with_quotient(goal, even), lambda at: _by_criterion(at, known, session))


def _by_criterion(goal: Goal, known: Prime, session: Session) -> Proof | None:
    """The goal's last variable is `h`."""
    (p, prime), h = known, goal.variables[-1]
    odd = goal.linear(op("eq", p, 2 * h + 1))
    if odd is None:
        return None
    half = exact_quotient(goal, computation(op("ne", Num(2), 0)))
    later = goal.without(goal.facts[-1:]).rewriting(half).given(odd)
    for existence, a in list(_squares(later, p)):
        same = _criterion(later, existence, a, prime, odd, session)
        if same is None:
            return None
        later = later.rewriting(same)
    for fact, x, a in list(_roots(later, p)):
        y = fresh(x, later.variables)
        existence = Quantified("exists", y, substitute(fact.statement, {x: y}))
        if same := _criterion(later, existence, a, prime, odd, session):
            later = later.given(term(children(same.statement)[1], LOGIC, "Iff.mp {} ⟨{}, {}⟩", Stated(same), x, fact))
    return goal.via(later, lambda at: _among_powers(at, h, session))


def _criterion(goal: Goal, existence: Quantified, a: Term, prime: Proof, odd: Proof, session: Session) -> Proof | None:
    """What the existence asks of `x` must make it a root, and hold of each root from 0 to `p - 1`."""
    (p,), x, h = children(prime.statement), existence.var, goal.variables[-1]
    is_root = op("dvd", p, op("npow", x, 2) - a)
    sound = forall([x], op("implies", existence.body, is_root))
    complete = forall([x], implication([op("le", 0, x), op("lt", x, p), is_root], existence.body))

    def show(statement: Term) -> Proof | None:
        start = Goal(statement, goal.variables)
        return start.via(start.opened(), lambda at: at.linear(at.target) or if_plausible(at, session))

    spelled = every(map(show, (sound, complete)))
    if spelled is None:
        return None
    same = op("iff", existence, op("not", op("dvd", p, op("ipow", a, h) + 1)))
    return lemma(same, law("Euler's criterion"), "Prime.square_iff", prime, *map(Stated, [odd, *spelled]))


def _among_powers(goal: Goal, h: Var, session: Session) -> Proof | None:
    """A power of -1 is taken by the parity of `h`, and an equivalence by its directions."""
    sign = op("ipow", -1, h)
    split = in_parts(goal)
    if sign in goal.nodes:
        split = on_condition(goal, op("eq", op("emod", h, 2), 0)).then(partial(_with_sign, sign))
    if split:
        return split.by(lambda part: _among_powers(part, h, session))
    return session.ask(goal, using=["primes"]) or session.ask(goal, share=_SHARE)


def _with_sign(sign: Term, goal: Goal) -> Goal:
    by_parity = [each for each in laws.about(sign, laws.IDENTITY) if each.conditions]
    (value,) = applied(goal, by_parity)
    return goal.rewriting(value)
