"""The prover `redefinition`: any claim about a sequence that obeys a linear recurrence, but is not defined by one.

It defines a *twin* by that recurrence, proves as a lemma that the two agree, and hands the claim about the twin to the
other provers. So what they know of linear recurrences applies to `a(n+2) = (a(n+1)^2 + 2) // a(n)`, or to a count.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from flint import fmpq_poly

from lakatos.algebra.fitting.recurrences import Recurrence
from lakatos.algebra.ring import cast, narrowed
from lakatos.algebra.writing import expression, quotient
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Arrow, Scalar
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Function,
    Num,
    Op,
    Term,
    Var,
    calls,
    children,
    forall,
    free_variables,
    functions_used,
    op,
    subterms,
)
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.cases import on_condition, on_range
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct_on_measure
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import with_atoms_cast
from lakatos.prove.proof.reasons import ARITHMETIC, law
from lakatos.prove.proof.signs import apply, justify
from lakatos.prove.proof.steps import Proof, Stated, conjuncts, every, instance, lemma
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.definitions import is_numeric, is_sealed
from lakatos.prove.sequences.goals import each_part, has_identity
from lakatos.prove.sequences.guessing import first_values, fitted, proved, sequences_in
from lakatos.prove.sequences.identities import by_definitions
from lakatos.prove.unfolding import recurrence, unfoldings

_EXACT = {"ediv": "Int.ediv_eq_of_eq_mul_right", "fdiv": "Int.fdiv_eq_of_eq_mul_right"}


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    if not is_numeric(statement) or not free_variables(Sequent.of(statement).conclusion):
        return
    agreements = {}
    for function in filter(_is_irregular, sequences_in(statement)):
        guess = fitted(function)
        if guess and (agreement := _agreement(function, guess, session)):
            agreements[function] = agreement

    def at(goal: Goal, call: Call) -> Proof | None:
        general = next((each for function, each in agreements.items() if function.source == call.function.source), None)
        natural = general and justify(goal, op("le", 0, call.args[0]))
        return general and natural and instance(general, call.args[0], natural)

    if agreements and (proof := _Transfer(at, list(agreements.values()), session).close(Goal(statement))):
        yield proof


def _is_irregular(function: Function) -> bool:
    """Whether it is a count, a coefficient, a sum whose terms move, or a recursion that is not linear."""
    if is_sealed(function):
        return True
    for node in subterms(function.equations[0].body):
        match node:
            case Binder(body=body) if function.variables[0] in free_variables(body):
                return True
            case Op("div" | "ediv" | "fdiv", (_, inner)) | Op("npow", (inner, _)) if calls(inner, [function]):
                return True
            case Op("mul", parts) if all(calls(part, [function]) for part in parts):
                return True
    return False


def _agreement(function: Function, guess: Recurrence, session: Session) -> Proof | None:
    """That at each natural number the function is defined, and is its twin."""
    assert function.source is not None
    twin = _twin(function, guess)
    n = Var("n", Scalar.NAT)
    statement = lower(forall([n], op("eq", function.source(n), twin(n))))
    if recurrence(function):
        proof = by_definitions(statement, session) if function.sort is Scalar.RAT else None
        proof = proof or _by_recursion(statement, function, session)
    else:
        linear = proved(function, guess, session)
        proof = linear and by_definitions(statement, session, [linear])
    premise = session.filed(proof) if proof else None
    return premise.proof if premise else None


def _twin(function: Function, guess: Recurrence) -> Function:
    """As a user would write it."""
    name, taken = f"{function.name}_linear", {each.name for each in functions_used(function(0))}
    while name in taken:
        name += "_"
    start = guess.start + guess.order
    shift = fmpq_poly([guess.start, 1])
    *earlier, last, forcing = (each(shift) for each in (*guess.coefficients, guess.forcing))
    unknown = Var(name, Arrow((Scalar.INT,), Scalar.INT))
    indices = (expression([(fmpq_poly([guess.start + step, 1]), Num(1))]) for step in range(guess.order))
    parts: list[tuple[fmpq_poly, Term]] = [(-c, Apply(unknown, (at,))) for c, at in zip(earlier, indices, strict=True)]
    value = quotient(expression([*reversed(parts), (forcing, Num(1))]), expression([(last, Num(1))]))
    lines = [f"def {name}({n}) = {first}" for n, first in enumerate(first_values(function)[:start])]
    lines.append(f"def {name}(n + {start}) = {plain(value)}")
    return functions_used(read_claim("\n".join([*lines, f"{name}(0) = 0"])))[-1]


def _by_recursion(statement: Term, function: Function, session: Session) -> Proof | None:
    """By strong induction, whose step says that the twin obeys the function's own recursion."""
    shape, start = recurrence(function), Goal(statement)
    goal = start.opened()
    assert shape is not None
    (n,) = goal.variables
    induction = induct_on_measure(goal, n, [n])
    (hypothesis,) = induction.hypotheses
    split = on_condition(induction.step.without([hypothesis]), op("le", shape.start, n))
    late, early = split.goals

    def earlier(place: Goal, call: Call) -> Proof | None:
        index = call.args[0]
        if call.function.source != function.source:
            return None
        met = every(map(place.linear, [op("lt", 0, n), op("lt", index, n), op("le", 0, index)]))
        return None if met is None else instance(hypothesis, index, *met)

    unfolded = late
    for call in _own_calls(goal.target, function):
        case = next(filter(None, (apply(late, each) for each in unfoldings(call))), None)
        if case is None:
            return None
        unfolded = unfolded.rewriting(case)
    step = late.via(unfolded, _Transfer(earlier, (), session).close)
    proof = step and induction.join([split.join([step, on_range(early, n, 0, shape.start - 1).by(session.ask)])])
    return proof and start.back_from(goal, proof)


def _own_calls(term: Term, function: Function) -> list[Call]:
    """Those of the function, and of the statement that it is defined."""
    found = (node for node in subterms(term) if isinstance(node, Call))
    return list(dict.fromkeys(call for call in found if call.function.source == function.source))


@dataclass(frozen=True)
class _Transfer:
    """`at` gives the agreement at a call's index. The `general` ones serve for the calls inside sums."""

    at: Callable[[Goal, Call], Proof | None]
    general: Sequence[Proof]
    session: Session

    def close(self, start: Goal) -> Proof | None:
        return each_part(start, self._part)

    def _part(self, goal: Goal) -> Proof | None:
        found = (node for each in goal.statements for node in subterms(each) if isinstance(node, Call))
        plain = (call for call in dict.fromkeys(found) if set(free_variables(call)) <= set(goal.variables))
        agreements = filter(None, map(partial(self.at, goal), plain))
        known = {part.statement: part for agreement in agreements for part in conjuncts(agreement)}
        if goal.target in known:
            return known[goal.target]
        later = goal.without(fact for fact in goal.facts if fact.statement in known)
        for statement, equation in known.items():
            if symbol(statement) == "eq":
                later = with_atoms_cast(later) if children(statement)[0] != _call_in(statement) else later
                later = later.rewriting(equation)
        return goal.via(_without_floors(later), self._about_twins)

    def _about_twins(self, goal: Goal) -> Proof | None:
        if proof := justify(goal, goal.target):
            return proof
        match goal.target:
            case Op("ne", (value, Num(0))) if positive := self.session.ask(goal.towards(op("lt", 0, value))):
                return lemma(goal.target, ARITHMETIC, "pos_ne_zero", positive)
            case Op("eq", (Op("ediv" | "fdiv" as name, (dividend, divisor)), result)):
                conditions = op("ne", divisor, 0), op("eq", dividend, divisor * result)
                if met := every(self._about_twins(goal.towards(each)) for each in conditions):
                    return lemma(goal.target, law("exact division"), _EXACT[name], *met)
        closed = goal.closed()
        if self.general and has_identity(closed) and (proof := by_definitions(closed, self.session, self.general)):
            return goal.from_closed(proof)
        return self.session.ask(goal, share=0.8)


def _call_in(equation: Term) -> Term:
    return next(node for node in subterms(equation) if isinstance(node, Call))


def _without_floors(goal: Goal) -> Goal:
    """A claim that treats a rational as an integer takes its floor. That of a twin is the twin."""
    for node in dict.fromkeys(node for each in goal.statements for node in subterms(each) if symbol(node) == "floor"):
        (value,) = children(node)
        is_plain = value.sort is Scalar.RAT and set(free_variables(node)) <= set(goal.variables)
        whole = narrowed(value) if is_plain else None
        if whole is not None and (same := justify(goal, op("eq", cast(whole, Scalar.RAT), value))):
            goal = goal.rewriting(lemma(op("eq", node, whole), ARITHMETIC, "floor_of_cast", Stated(same)))
    return goal
