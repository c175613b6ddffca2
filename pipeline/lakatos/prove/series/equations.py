"""Steps on equations that the whole family uses: differentiating, unfolding and respelling."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from lakatos.algebra.operations import is_ring_operation, sum_of
from lakatos.algebra.ring import TooLargeError, atoms, normal
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, map_children, op
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove import reflection
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import arguments, with_arguments
from lakatos.prove.proof.moves import side
from lakatos.prove.proof.reasons import LOGIC, Reason, law
from lakatos.prove.proof.steps import Application, Code, Proof, Stated, Tactic, code, every, term
from lakatos.prove.protocol import Session
from lakatos.prove.unfolding import congruence, tidied, unfoldings

ZERO, ONE = Num(0, Scalar.SERIES), Num(1, Scalar.SERIES)
COMPUTED = "(by decide +kernel)"


class OutOfClassError(Exception):
    """The claim is not one that differential equations settle."""


class UndecidedCaseError(OutOfClassError):
    """The facts do not say which case of a definition holds."""


DECLINING = (OutOfClassError, TooLargeError, NoValueError)


def theta(series: Term) -> Term:
    return op("theta", series)


def atoms_of(statement: Term) -> list[Term]:
    """The series in it that are no arithmetic, but for `x`."""
    return [atom for atom in dict.fromkeys(atoms(statement)) if atom != X]


def with_atoms(statement: Term, values: Mapping[Term, Term]) -> Term:
    """With values for its outermost atoms."""
    if statement.sort is Scalar.PROP or is_ring_operation(statement):
        return map_children(lambda part: with_atoms(part, values), statement)
    return values.get(statement, statement)


def differentiated(equation: Proof, partials: Mapping[Term, Term]) -> Proof:
    """By the chain rule, from the partial derivatives of the left side less the right."""
    listed = atoms_of(equation.statement)
    # `theta` of one atom may be another, so the checker's places for them are told apart by stand-ins.
    stand_ins = {atom: Var(f"#{place}", Scalar.SERIES) for place, atom in enumerate(listed)}
    jet = [*(each for pair in stand_ins.items() for each in pair), X]
    parts = (stand_ins.get(a, X) if c == ONE else c * stand_ins.get(a, X) for a, c in partials.items() if c != ZERO)
    total = sum_of(parts)
    statement = op("eq", with_atoms(total, {stand_in: theta(atom) for atom, stand_in in stand_ins.items()}), ZERO)
    places = {atom: place for place, atom in enumerate(jet)}
    sides = (reflected(each, places) for each in (*children(equation.statement), total))
    template = "Series.theta_equation ({} :) {} {} {} {} {}"
    return term(statement, law("applying theta = x*d/dx"), template, [*listed], len(listed), *sides, Stated(equation))


def because(reason: Reason, identity: Proof) -> Proof:
    """A step of algebra that a reader should not miss."""
    assert isinstance(identity, Application | Tactic)
    return replace(identity, reason=reason)


def linear(goal: Goal, statement: Term) -> Proof:
    proof = goal.linear(statement)
    if proof is None:
        raise OutOfClassError
    return proof


def unfolded(goal: Goal, atom: Term) -> Proof:
    """One step of its definition, in the case that the goal entails."""
    for case in unfoldings(atom):
        conditions = every(map(goal.linear, case.conditions))
        if conditions is not None:
            return (tidied(case) if isinstance(atom, Op) else case).proof(*conditions)
    raise UndecidedCaseError


def respelled(goal: Goal, one: Term, other: Term) -> Proof:
    """That two terms with the same `normal` form are equal."""
    statement = op("eq", one, other)
    if one == other:
        return term(statement, LOGIC, "rfl")
    if one.sort is Scalar.INT and (proof := goal.linear(statement)):
        return proof
    if list(atoms(statement)) == [one, other] and with_arguments(one, arguments(other)) == other:
        same = congruence(one, other)
        return same.proof(*(respelled(goal, *children(condition)) for condition in same.conditions))
    odd = [atom for atom in atoms(statement) if atom != normal(atom)]
    if one in odd and other == normal(one):
        raise OutOfClassError
    return by_algebra(one, other, values={atom: respelled(goal, atom, normal(atom)) for atom in odd})


def nonzero(goal: Goal, number: Term, session: Session) -> Proof:
    arithmetic = goal.without(fact for fact in goal.facts if not is_linear(fact.statement))
    proof = side(arithmetic.towards(op("ne", number, 0)), session)
    if proof is None:
        raise OutOfClassError
    return proof


def reflected(polynomial: Term, places: Mapping[Term, int]) -> Code:
    text = reflection.signed(polynomial, lambda atom: f"(.atom {places[atom]})" if atom in places else None)
    return code("(certificate% {})", text)
