"""Induction on the integers. A prover chooses the variable, the start and the depth; this makes the goals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, Var, forall, free_variables, fresh, implication, op, substitute
from lakatos.kernel.translator import argument, variable
from lakatos.prove.proof.cases import Split
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import Omega
from lakatos.prove.proof.reasons import LOGIC, Kind, Reason
from lakatos.prove.proof.steps import (
    DECIDE,
    Assumption,
    Intro,
    Part,
    Proof,
    Stated,
    Tactic,
    both,
    computation,
    instance,
    tactic,
    term,
)


@dataclass(frozen=True)
class Induction(Split):
    """The goals are the first cases, and then the step. `hypotheses` are among the step's facts, the earliest first."""

    hypotheses: tuple[Proof, ...]

    @property
    def bases(self) -> tuple[Goal, ...]:
        return self.goals[:-1]

    @property
    def step(self) -> Goal:
        return self.goals[-1]


def induct(
    goal: Goal,
    var: Var,
    start: Term,
    *,
    depth: int = 1,
    general: Sequence[Var] = (),
    carrying: Sequence[Proof] | None = None,
) -> Induction | None:
    """From each `depth` integers in a row to the next. None unless the goal `entails` that `start <= var`.

    What is shown for each integer is `forall general, carrying -> target`. By default it carries each fact about those
    variables that does not follow from `start <= var`. To strengthen it, start from another target.
    """
    bound = op("le", start, var)
    reached = goal.linear(bound)
    if reached is None:
        return None
    outside = goal.forgetting(var, *general)
    if carrying is None:
        running = Omega([bound, *(fact.statement for fact in outside.facts)])
        carrying = [fact for fact in _about(goal, [var, *general]) if not running.proves(fact.statement)]
    motive = forall(general, implication((fact.statement for fact in carrying), goal.target))
    fixed = replace(outside, variables=tuple(other for other in goal.variables if other not in (var, *general)))

    bases = [fixed.towards(substitute(motive, {var: _plus(start, offset)})).opened() for offset in range(depth)]
    *earlier, next_case = (substitute(motive, {var: _plus(var, offset)}) for offset in range(depth + 1))
    in_range = Assumption(bound)
    assumed, hypotheses = _hypotheses(earlier)
    step = replace(fixed, variables=(*fixed.variables, var)).given(in_range, *hypotheses).towards(next_case).opened()

    def assemble(proofs: Sequence[Proof]) -> Proof:
        *first, last = map(fixed.back_from, [*bases, step], proofs)
        conditions = [bound, *(assumption.statement for assumption in assumed)]
        passing = Intro(forall([var], implication(conditions, next_case)), (var, in_range, *assumed), last)
        reason = Reason(Kind.INDUCTION, "induction on {0} from {1}", (var, start))
        whole = _by_principle(forall([var], op("implies", bound, motive)), reason, start, first, passing)
        return instance(whole, var, reached, *general, *carrying)

    return Induction((*bases, step), assemble, hypotheses)


def induct_on_measure(goal: Goal, measure: Term, moving: Sequence[Var]) -> Induction:
    """Strong induction: while the measure is positive, the claim may be assumed wherever it is smaller.

    The one hypothesis reads `forall others, 0 < measure -> measure at others < measure -> facts -> target`, with the
    facts that speak of the `moving` variables.
    """
    carrying = _about(goal, moving)
    claim = implication((fact.statement for fact in carrying), goal.target)
    others: dict[Var, Var] = {}
    for var in moving:
        others[var] = fresh(var, [*goal.variables, *others.values()])
    smaller = substitute(measure, others)
    falls = [op("lt", 0, measure), op("lt", smaller, measure)]
    hypothesis = Assumption(forall(others.values(), implication(falls, substitute(claim, others))))
    outside = goal.forgetting(*moving)
    step = outside.given(hypothesis).towards(claim).opened()

    def assemble(proofs: Sequence[Proof]) -> Proof:
        statement = forall(moving, op("implies", hypothesis.statement, claim))
        passing = Intro(statement, (*moving, hypothesis), outside.back_from(step, proofs[0]))
        size = fresh(Var("t", Scalar.INT), [*goal.variables, *others.values()])
        own, earlier = " ".join(map(variable, moving)), " ".join(map(variable, others.values()))
        whole = tactic(
            forall([size, *moving], op("implies", op("eq", measure, size), claim)),
            Reason(Kind.INDUCTION, "strong induction on {0}", (measure,)),
            "exact measure_induction fun _ ih {0} _ => {1} {0} fun {2} _ _ => ih {3} (by omega) (by omega) {2} rfl",
            own,
            Stated(passing),
            earlier,
            argument(smaller),
        )
        return instance(whole, measure, *moving, term(op("eq", measure, measure), LOGIC, "rfl"), *carrying)

    return Induction((step,), assemble, (hypothesis,))


def _about(goal: Goal, variables: Sequence[Var]) -> list[Proof]:
    return [fact for fact in goal.facts if set(variables).intersection(free_variables(fact.statement))]


def _plus(index: Term, offset: int) -> Term:
    if isinstance(index, Num):
        return Num(index.value + offset)
    return index + offset if offset else index


def _hypotheses(earlier: Sequence[Term]) -> tuple[list[Assumption], tuple[Proof, ...]]:
    """What the step assumes, and the cases in that. Beyond two, they come as one conjunction grouped to the left."""
    if len(earlier) <= 2:
        assumed = [Assumption(case) for case in earlier]
        return assumed, tuple(assumed)
    windows = list(accumulate(earlier, lambda window, case: op("and", window, case)))
    whole = Assumption(windows[-1])
    rest: Proof = whole
    cases: list[Proof] = []
    for window, case in zip(windows[-2::-1], earlier[:0:-1], strict=True):
        cases.append(Part(case, rest, 2))
        rest = Part(window, rest, 1)
    return [whole], (rest, *reversed(cases))


def _by_principle(statement: Term, reason: Reason, start: Term, first: Sequence[Proof], step: Proof) -> Proof:
    if len(first) == 1:
        return tactic(statement, reason, "refine induction_from {} ?_ ?_", start, then=[first[0], step])
    if len(first) == 2:
        then = [first[0], _shown(first[1]), step]
        return tactic(statement, reason, "refine two_step_induction_from {} ?_ ?_ ?_", start, then=then)
    window = reduce(both, first)
    if all(map(_is_computed, first)):
        window = computation(window.statement)
    template = "refine window_induction _ {} {} ?_ ?_"
    return tactic(statement, reason, template, start, len(first) - 1, then=[Stated(window), Stated(step)])


def _is_computed(proof: Proof) -> bool:
    return isinstance(proof, Tactic) and proof.code == DECIDE


def _shown(base: Proof) -> Proof | Stated:
    """The principle spells the case as `0 + 1`, which only the kernel takes for 1."""
    return base if _is_computed(base) else Stated(base)
