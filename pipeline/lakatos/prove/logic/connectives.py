"""Takes a claim apart at its connectives, and hands the pieces to the procedures.

Negations are pushed inwards, witnesses of hypotheses are named, and a hypothesis `P -> Q` gives `Q` if some procedure
proves `P`. A general hypothesis is tried at a few terms in sight. Then one split is made: of the target, of an `if`, or
of a hypothesis with `or`. Each piece comes back here if no procedure proves it, so the splits go as deep as the budget
allows.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, permutations

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Op, Quantified, Term, Var, children, free_variables, functions_used, op, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.cases import Split, in_parts, on_alternatives, on_condition
from lakatos.prove.proof.connectives import normalised, pushed, specialised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import opaque_atoms
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import side, unrolled
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, instance, lemma, tactic
from lakatos.prove.protocol import Session

_SHARE = 0.9
_MOST_INSTANCES = 4


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    start = Goal(statement)
    opened = unrolled(start).opened()
    match opened.target:
        case Op("not", (Quantified() | Op("and" | "or" | "implies" | "iff" | "not"),)):
            goal = opened.opened(negations=True)
        case _:
            goal = opened
    goal = normalised(goal)
    is_simpler = goal is not opened or len(goal.variables) > _leading(statement)
    if not (is_simpler or _has_structure(goal)) or not session.plausible(statement):
        return
    detached = _detached(goal, session)
    is_new = is_simpler or detached is not goal
    if is_new:
        proof = session.ask(detached, share=_SHARE)
    else:
        proof = _by_instances(goal, session) or _by_one_split(goal, session)
    if proof:
        yield start.back_from(detached, proof)


def _leading(statement: Term) -> int:
    """How many variables the statement introduces before its conclusion."""
    match statement:
        case Quantified("forall", _, body):
            return 1 + _leading(body)
        case Op("implies", (_, conclusion)):
            return _leading(conclusion)
    return 0


def _has_structure(goal: Goal) -> bool:
    """A claim about a recursion is left whole, as its parts may need each other in an induction."""
    if any(function.measure for function in functions_used(*goal.statements)):
        return False
    return any(map(_is_compound, goal.statements)) or _choice(goal) is not None or bool(_general_facts(goal))


def _is_compound(statement: Term) -> bool:
    """Whether it has a connective at its head, and more than linear arithmetic beneath."""
    is_joined = isinstance(statement, Op) and statement.name in ("and", "or", "implies", "iff")
    return is_joined and opaque_atoms(statement) != ()


def _detached(goal: Goal, session: Session) -> Goal:
    """With `Q` in place of each fact `P -> Q` whose `P` can be proved from the others."""
    for fact in goal.facts:
        match fact.statement:
            case Op("implies", (condition, _)) if _is_compound(fact.statement):
                others = goal.without([fact])
                needed = others.towards(condition)
                if session.plausible(needed.closed()) and (met := side(needed, session)):
                    return _detached(normalised(others.given(instance(fact, met))), session)
    return goal


def _general_facts(goal: Goal) -> list[Proof]:
    return [fact for fact in goal.facts if isinstance(fact.statement, Quantified) and fact.statement.kind == "forall"]


def _by_instances(goal: Goal, session: Session) -> Proof | None:
    """With one instance of a general fact in place of them all."""
    general = _general_facts(goal)
    cases = (specialised(fact, values) for fact in general for values in _places(goal, Sequent.of(fact.statement)))
    for case in islice(cases, _MOST_INSTANCES):
        later = normalised(goal.without(general).given(case))
        if _general_facts(later) or not session.plausible(later.closed()):
            continue
        later = _detached(later, session)
        if proof := session.ask(later, share=_SHARE):
            return goal.back_from(later, proof)
    return None


def _places(goal: Goal, general: Sequent) -> Iterator[dict[Var, Term]]:
    """Values for its variables: the sides of the target, and the goal's variables, that it does not yet speak of."""
    sides = children(goal.target) if symbol(goal.target) in ("eq", "le", "lt", "dvd") else ()
    candidates = dict.fromkeys([*sides, *goal.variables])
    terms = [each for each in candidates if free_variables(each) and each not in free_variables(general.statement)]
    if any(op("le", 0, var) in general.hypotheses for var in general.variables):  # it speaks of natural numbers
        signed = [var for var in goal.variables if var in terms and var.sort is Scalar.INT]
        terms += [op("abs", var) for var in signed if not goal.entails(op("le", 0, var))]
    for values in permutations(terms, len(general.variables)):
        if all(var.sort == value.sort for var, value in zip(general.variables, values, strict=True)):
            yield dict(zip(general.variables, values, strict=True))


def _choice(goal: Goal) -> If | None:
    nodes = (node for statement in reversed(goal.statements) for node in subterms(statement))
    return next((n for n in nodes if isinstance(n, If) and set(free_variables(n)) <= set(goal.variables)), None)


def _by_one_split(goal: Goal, session: Session) -> Proof | None:
    def ask(piece: Goal) -> Proof | None:
        return session.ask(piece, share=_SHARE)

    if split := in_parts(goal):
        return split.by(ask)
    if choice := _choice(goal):
        return on_condition(goal, choice.condition).by(lambda case: _in_branch(case, choice, session))
    if split := _on_hypothesis(goal):
        return split.by(ask)
    match goal.target:
        case Op("or", (p, q)):
            for denied, rest, rule in (p, q, "left"), (q, p, "right"):
                if proof := goal.via(_other_side(goal, denied, rest, rule), ask):
                    return proof
    return None


def _in_branch(case: Goal, choice: If, session: Session) -> Proof | None:
    holds = justify(case, choice.condition)
    name, value = ("if_pos", choice.then) if holds else ("if_neg", choice.otherwise)
    test = holds or case.fact(op("not", choice.condition))
    if test is None:
        return None
    taken = lemma(op("eq", choice, value), LOGIC, name, test)
    return case.via(case.rewriting(taken), lambda later: session.ask(later, share=_SHARE))


def _on_hypothesis(goal: Goal) -> Split | None:
    for fact in filter(lambda each: _is_compound(each.statement), goal.facts):
        either = pushed(fact) or fact
        if symbol(either.statement) == "or":
            return on_alternatives(goal.without([fact]), either)
    return None


def _other_side(goal: Goal, denied: Term, rest: Term, rule: str) -> Goal:
    """One side of a disjunction, to be shown where the other fails."""
    step = f"apply Classical.or_iff_not_imp_{rule}.2"
    moved = goal.moved(
        lambda proof: tactic(goal.target, LOGIC, step, then=[proof]), op("implies", op("not", denied), rest)
    )
    return moved.opened()
