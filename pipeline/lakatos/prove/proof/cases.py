"""The ways to split a goal into cases."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from lakatos.algebra.exploration import variable
from lakatos.kernel.sorts import Constructor, Scalar, constructors
from lakatos.kernel.terms import (
    Construct,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    disjunction,
    exists,
    free_variables,
    fresh,
    op,
    substitute,
)
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.reasons import ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import Assumption, Cases, Proof, every, lemma, tactic, term


@dataclass(frozen=True)
class Split:
    """Goals from which another follows. `assemble` takes a proof for each, as a closer gives them."""

    goals: tuple[Goal, ...]
    assemble: Callable[[Sequence[Proof]], Proof]

    def join(self, proofs: Iterable[Proof | None]) -> Proof | None:
        """The proofs are drawn only until one is missing."""
        found = every(proofs)
        return None if found is None else self.assemble(found)

    def by(self, close: Closer) -> Proof | None:
        return self.join(map(close, self.goals))

    def then(self, move: Callable[[Goal], Goal]) -> Split:
        """With the same move made in each goal."""
        later = tuple(map(move, self.goals))
        return Split(later, lambda proofs: self.assemble(list(map(Goal.back_from, self.goals, later, proofs))))


def by_moving(goal: Goal, later: Goal) -> Split:
    """The one goal to which moves have led."""
    return Split((later,), lambda proofs: goal.back_from(later, proofs[0]))


def on_condition(goal: Goal, condition: Term) -> Split:
    """Where it holds, and where it does not."""
    return _split(goal, None, (), [condition, op("not", condition)])


def on_alternatives(goal: Goal, alternatives: Proof, *, values_of: Var | None = None) -> Split:
    """One case for each of `exists witnesses, A or B or …`. The witnesses are the last of each case's `variables`.

    With `values_of`, each alternative reads `value = var`, and its case has the value for the variable.
    """
    body, witnesses = alternatives.statement, list[Var]()
    while isinstance(body, Quantified) and body.kind == "exists":
        witnesses.append(fresh(body.var, [*goal.variables, *witnesses]))
        body = substitute(body.body, {body.var: witnesses[-1]})
    statements = []
    while isinstance(body, Op) and body.name == "or":
        statements.append(body.args[0])
        body = body.args[1]
    return _split(goal, alternatives, witnesses, [*statements, body], substituting=values_of is not None)


def on_residues(goal: Goal, var: Var, modulus: int) -> Split:
    """`modulus * q + r` for the variable, for each `r` from 0 up."""
    q = fresh(Var("q", Scalar.INT), goal.variables)
    values = [modulus * q + residue if residue else modulus * q for residue in range(modulus)]
    statement = exists([q], disjunction(op("eq", value, var) for value in values))
    alternatives = term(statement, ARITHMETIC, "⟨{} / {}, (by omega)⟩", var, modulus)
    return on_alternatives(goal, alternatives, values_of=var)


def on_values(goal: Goal, var: Var, values: Iterable[Term]) -> Split:
    """One case for each value. Linear arithmetic must leave the variable no other."""
    statement = disjunction(op("eq", value, var) for value in values)
    alternatives = tactic(statement, ARITHMETIC, "omega", given=goal.towards(statement).linked().facts)
    return on_alternatives(goal, alternatives, values_of=var)


def on_range(goal: Goal, var: Var, low: int, high: int) -> Split:
    return on_values(goal, var, map(Num, range(low, high + 1)))


def on_sign(goal: Goal, var: Var) -> Split:
    """`q` and `-q - 1` for the variable, where `q` is a natural number."""
    q = fresh(Var("q", Scalar.INT), goal.variables)
    either = op("or", op("eq", q, var), op("eq", -q - 1, var))
    named = goal.obtaining(
        lemma(exists([q], op("and", op("le", 0, q), either)), ARITHMETIC, "natural_or_negative", var)
    )
    split = on_alternatives(named.without(named.facts[-1:]), named.facts[-1], values_of=var)
    return Split(split.goals, lambda proofs: goal.back_from(named, split.assemble(proofs)))


def on_constructors(goal: Goal, subject: Term) -> Split:
    """One case for each way to build a list or data. Each has the fact `subject = shape`, with new variables."""
    shapes = [shape_of(constructor, goal.variables) for constructor in constructors(subject.sort)]
    statement = disjunction(exists(free_variables(shape), op("eq", subject, shape)) for shape in shapes)
    return on_alternatives(goal, tactic(statement, LOGIC, "cases {} <;> simp", subject))


def shape_of(constructor: Constructor, taken: Sequence[Var]) -> Construct:
    """The constructor at new variables."""
    fields: list[Var] = []
    for sort in constructor.fields:
        fields.append(next(var for index in count() if fresh(var := variable(sort, index), [*taken, *fields]) == var))
    return Construct(constructor, tuple(fields))


def counted_from(goal: Goal, var: Var, start: Term) -> Goal:
    """With `start + k` for a variable that the goal `entails` to be at least that. `k` is the last of `variables`."""
    k = fresh(var, goal.variables)
    equation = op("eq", start + k, var)
    statement = exists([k], op("and", op("le", 0, k), equation))
    bound = goal.linear(op("le", start, var))
    assert bound is not None
    named = goal.obtaining(lemma(statement, ARITHMETIC, "exists_offset", bound))
    return named.substituting(named.facts[-1])


def in_parts(goal: Goal, *, cumulative: bool = False) -> Split | None:
    """The sides of a conjunction, or directions of an equivalence. If `cumulative`, the second may use the first."""
    targets: tuple[Term, Term]
    match goal.target:
        case Op("and", (first, second)) if cumulative:
            targets, opening = (first, op("implies", first, second)), "apply and_of_imp"
        case Op("and", (first, second)):
            targets, opening = (first, second), "constructor"
        case Op("iff", (first, second)):
            targets, opening = (op("implies", first, second), op("implies", second, first)), "constructor"
        case _:
            return None
    parts = tuple(goal.towards(target).opened() for target in targets)

    def assemble(proofs: Sequence[Proof]) -> Proof:
        return tactic(goal.target, LOGIC, opening, then=map(goal.back_from, parts, proofs))

    return Split(parts, assemble)


def _split(
    goal: Goal, alternatives: Proof | None, witnesses: Sequence[Var], statements: list[Term], substituting: bool = False
) -> Split:
    inside = goal
    for witness in witnesses:
        _, inside = inside.binding(witness)
    assumptions = [Assumption(statement) for statement in statements]
    goals = tuple(inside.substituting(each) if substituting else inside.given(each) for each in assumptions)

    def assemble(proofs: Sequence[Proof]) -> Proof:
        cases = zip(assumptions, map(goal.back_from, goals, proofs), strict=True)
        return Cases(goal.target, alternatives, tuple(witnesses), tuple(cases))

    return Split(goals, assemble)
