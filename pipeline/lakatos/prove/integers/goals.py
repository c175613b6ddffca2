"""What the procedures look for in a goal, and two closers that several of them use."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import atoms
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, conjunction, free_variables, op
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Proof, Stated, both, code, every, lemma, symmetric
from lakatos.prove.protocol import Session

Prime: TypeAlias = tuple[Term, Proof]
"""A term, and the proof that it is prime."""


def is_about_integers(goal: Goal) -> bool:
    return all(var.sort is Scalar.INT for var in goal.variables)


def operations(goal: Goal, *names: str) -> list[Op]:
    """The applications of these operators in the goal that hold no bound variable."""
    named = [node for node in goal.nodes if isinstance(node, Op) and node.name in names]
    return [node for node in named if set(free_variables(node)) <= set(goal.variables)]


def facts_named(goal: Goal, name: str) -> list[tuple[Proof, tuple[Term, ...]]]:
    """The facts that apply one relation, each with its arguments."""
    return [(f, f.statement.args) for f in goal.facts if isinstance(f.statement, Op) and f.statement.name == name]


def coprime_pairs(goal: Goal) -> list[tuple[Proof, Term, Term]]:
    """The facts `gcd(a, b) = 1`, each with `a` and `b`."""
    found = []
    for fact in goal.facts:
        match fact.statement:
            case Op("eq", (Op("gcd", (a, b)), Num(1))):
                found.append((fact, a, b))
    return found


def primes_of(goal: Goal) -> list[Prime]:
    """The terms that a fact says to be prime, if they hold a variable."""
    return [(p, fact) for fact, (p,) in facts_named(goal, "prime") if free_variables(p)]


def samples(goal: Goal, count: int) -> Samples:
    """Values of the variables, small ones first, at which the facts hold."""
    return Samples.meeting(conjunction(fact.statement for fact in goal.facts), goal.variables, count)


def lower_bound(goal: Goal, var: Var) -> Term | None:
    """The best that the facts give: a linear one in other variables, or else the greatest numeral."""
    bounds = goal.lower_bounds(var)
    for bound in bounds:
        is_best = not isinstance(bounds[-1], Num) or goal.entails(op("le", bounds[-1], bound))
        if is_best and is_linear(bound) and goal.entails(op("le", bound, var)):
            return bound
    return None


def by_recurrences(goal: Goal, session: Session) -> Proof | None:
    """The closer for an equation between sequences, which spares it the provers that come before its own."""
    return session.ask(goal, using=["ansatz", "recurrences"], share=0.7) or session.ask(goal)


def by_divisibility(goal: Goal, close: Callable[[Term, Term], Proof | None], compare: Closer) -> Proof | None:
    """A congruence in any spelling, from a proof that `d` divides `a`. `compare` shows that a remainder is in range."""
    match goal.target:
        case Op("dvd", (d, Op("sub", (a, Num(0))))):
            proof = close(d, a)
            return proof and lemma(goal.target, LOGIC, "Int.dvd_sub", Stated(proof), code("(Int.dvd_zero _)"))
        case Op("dvd", (d, a)):
            return close(d, a)
        case Op("eq", (Op("emod", (a, d)), Num(0))):
            proof = close(d, a)
            return proof and lemma(goal.target, LOGIC, "Int.emod_eq_zero_of_dvd", proof)
        case Op("eq", (Op("emod", (a, d)), Op("emod", (b, same)))) if d == same:
            proof = close(d, a - b)
            return proof and lemma(goal.target, LOGIC, "dvd_sub_iff_emod_eq.1", proof)
        case Op("eq", (Op("emod", (a, d)), r)):
            proof = close(d, a - r)
            ends = proof and every(compare(goal.towards(end)) for end in (op("le", 0, r), op("lt", r, d)))
            return lemma(goal.target, LOGIC, "emod_eq_of_dvd_sub", proof, both(*ends)) if proof and ends else None
        case Op("eq", (r, Op("emod") as remainder)):
            proof = by_divisibility(goal.towards(op("eq", remainder, r)), close, compare)
            return proof and symmetric(proof)
    return None


def is_atom(term: Term) -> bool:
    return term.sort is Scalar.INT and tuple(atoms(term)) == (term,)
