"""`loops`: equations in one induction variable between integer programs that count down.

The certificate is an invariant `I k` on the state of all the loops in block `k` (see `LoopPlan`), made of polynomial
equations and congruences, with a derivation from it of the goal throughout the block and of `I (k + 1)`.
`Lakatos.induction_in_blocks` checks it. Up to the limits on size, it finds one for every true equation between
polynomials in `n`, in loops with affine counts and polynomial steps, and in their quotients and remainders by numerals,
provided those remainders are eventually periodic.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import TooLargeError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    If,
    Op,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    fresh,
    functions_used,
    op,
    operands,
    size,
    substitute,
    subterms,
)
from lakatos.prove.loops.execution import Execution, Frontier
from lakatos.prove.loops.generalisation import generalisations
from lakatos.prove.loops.invariant import Invariant
from lakatos.prove.loops.plan import Floors, LoopPlan, RefineError, StuckError
from lakatos.prove.loops.summaries import Summaries
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct_in_blocks
from lakatos.prove.proof.matching import arguments, is_general
from lakatos.prove.proof.moves import in_integers
from lakatos.prove.proof.reasons import COMPUTATION
from lakatos.prove.proof.steps import Assumption, Proof, Tactic, all_of, all_steps, instance, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.unfolding import computation, counting_variables, loop, recursive

_SAMPLES = 56
"""The points at which relations are fitted. There must be well more of them than a relation has monomials."""
_SHORT_STRIDE, _LONG_STRIDE = 6, 40
"""A proof grows with its stride, so the long one is a last resort."""
_LONGEST_DELAY = 12
_EXACT_PLANS = (0, False), (0, True), (1, False), (2, False)
"""In the order in which they are tried: by how much the start is put off, and whether monomials go by degree."""
_LOOSE_PLANS = (Floors.OPAQUE, 0), (Floors.ASSUMED, 0), (Floors.OPAQUE, 2), (Floors.ASSUMED, 2)
"""Those that need `grind`, each with its delay."""
_FAR_LONGER = 3
"""An exact proof is preferred unless it is so many times as long."""
_SLOW_TO_CHECK = 5_000
"""Lean takes a second or two over each thousand nodes. `recurrences` may use a period without spelling it out."""
_GRIND_HEARTBEATS, _HEARTBEATS_A_NODE = 6_000, 4
"""For the trial of a loose proof: for its searches, and for each node of its statements."""
_DEEPEST_SUMMARY = 3


@dataclass(frozen=True)
class _Problem:
    """An equation to prove for each `n` from `low` on. `goal` is `start`, opened."""

    start: Goal
    goal: Goal
    n: Var
    low: int
    summaries: Summaries
    session: Session


def proofs(statement: Term, session: Session, depth: int = 0) -> Iterator[Proof]:
    start = Goal(statement)
    goal = start.opened()
    goal = in_integers(goal) or goal
    if not _in_class(goal):
        return

    def lemma(summary: Term) -> Proof | None:
        return next(proofs(summary, session, depth + 1), None) if depth < _DEEPEST_SUMMARY else None

    summaries = Summaries(functions_used(statement), lemma)
    for n in counting_variables(goal.target):
        if (low := goal.least(n)) is not None:
            problem = _Problem(start, goal, n, low, summaries, session)
            if exact := _exactly(problem):
                yield exact
            if depth == 0:
                yield from _more_generally(problem)
            yield from _at_greater_cost(problem)


def _more_generally(problem: _Problem) -> Iterator[Proof]:
    other = fresh(Var("p", Scalar.INT), problem.goal.variables)
    for target in generalisations(problem.goal.target, problem.n, other):
        wider = problem.goal.towards(target)
        general = forall([other], wider.closed())
        if problem.session.plausible(general):
            for proof in proofs(general, problem.session, depth=1):
                yield problem.start.back_from(problem.goal, wider.from_closed(instance(proof, problem.n)))


def _in_class(goal: Goal) -> bool:
    conclusion = goal.target
    if not (isinstance(conclusion, Op) and conclusion.name == "eq"):
        return False
    if any(is_general(fact.statement) for fact in goal.facts):
        return False
    bodies = [conclusion, *(function.equations[0].body for function in functions_used(conclusion))]
    nodes = [node for body in bodies for node in subterms(body)]
    return any(map(loop, nodes)) and all(
        node.sort in (Scalar.INT, Scalar.PROP) and (loop(node) or not recursive(node) or not free_variables(node))
        for node in nodes
    )


def _exactly(problem: _Problem) -> Proof | None:
    plans = (LoopPlan(Floors.EXACT, problem.low + delay, graded=graded) for delay, graded in _EXACT_PLANS)
    return next(filter(None, (_settle(problem, plan, _SHORT_STRIDE) for plan in plans)), None)


def _at_greater_cost(problem: _Problem) -> Iterator[Proof]:
    """An exact plan with a long stride is certain, but others get their turn before a far longer proof."""
    goal, low = problem.start.target, problem.low
    long = _settle(problem, LoopPlan(Floors.EXACT, low), _LONG_STRIDE)
    loose_plans = _LOOSE_PLANS if functions_used(goal) else ()
    for floors, delay in loose_plans:
        loose = _settle(problem, LoopPlan(floors, low + delay), _LONG_STRIDE)
        if long and (delay or (loose and _length(long) < _FAR_LONGER * _length(loose))):
            break
        if loose is None:
            continue
        heartbeats = _GRIND_HEARTBEATS + _HEARTBEATS_A_NODE * _length(loose)
        if problem.session.check(goal, loose, heartbeats=heartbeats).ok:
            yield loose
    if long is None:
        return
    if _length(long) > _SLOW_TO_CHECK and (shorter := problem.session.ask(problem.start, using=["recurrences"])):
        yield shorter
    yield long


def _length(proof: Proof) -> int:
    return sum(size(step.statement) for step in all_steps(proof))


def _settle(problem: _Problem, plan: LoopPlan, longest_stride: int) -> Proof | None:
    """Refines a plan until it works or grows too large."""
    k = fresh(Var("k", Scalar.INT), problem.goal.variables)
    parameters = [var for var in free_variables(problem.goal.target) if var != problem.n]
    samples = Samples.counting(k, parameters, _SAMPLES)
    frontier: Frontier = {}
    while plan.stride <= longest_stride and plan.start <= problem.low + _LONGEST_DELAY:
        invariant = Invariant(samples, [*parameters, k], plan.graded)
        try:
            return _induct(problem, Execution(k, plan, invariant, frontier, problem.summaries, problem.session.meter))
        except RefineError as hint:
            refined = replace(plan, start=plan.start + hint.delay, stride=plan.stride * hint.stretch)
            if refined != plan:
                plan, frontier = refined, {}
        except (StuckError, TooLargeError):
            return None
    return None


def _induct(problem: _Problem, run: Execution) -> Proof:
    """Shows the goal in block `k`, then each part of the invariant that a proof so far has cited in block `k + 1`."""
    goals = [substitute(problem.goal.target, {problem.n: n}) for n in run.plan.blocks.members(run.k)]
    if run.plan.floors is Floors.ASSUMED:
        for goal in goals:
            (left, right), _ = run.values(*arguments(goal))
            if left != right:
                run.invariant.assume_zero(left - right)
    shown = [run.show(goal) for goal in goals]
    kept: dict[Assumption, tuple[Proof, bool]] = {}
    while True:
        steps = [*shown, *kept.values()]
        needs_all = any(takes_all for _, takes_all in steps)
        if needs_all:
            _saturate(run)
        parts = [part.assumption for part in run.invariant.parts]
        due = [part for part in parts if part not in kept and (needs_all or any(part in p.free for p, _ in steps))]
        if not due:
            break
        for part in due:
            kept[part] = run.show(substitute(part.statement, {run.k: run.k + 1}))
    parts = [part for part in parts if part in kept]
    induction = induct_in_blocks(problem.goal, problem.n, problem.low, run.k, run.plan.blocks, run.natural, parts)

    def finished(proof: Proof, takes_all: bool) -> Proof:
        assert isinstance(proof, Tactic)
        return replace(proof, given=(*proof.given, *parts)) if takes_all else proof

    first = [_directly(problem, run, goal.target) for goal in induction.goals[: -len(shown) - 1]]
    later = [all_of([finished(*kept[part]) for part in parts]), *(finished(*each) for each in shown)]
    return problem.start.back_from(problem.goal, induction.assemble([*first, *later]))


def _saturate(run: Execution) -> None:
    """There is no telling what `grind` will need, so it gets each relation, and each sign if signs matter."""
    invariant, ring = run.invariant, run.ring
    inside = [ring.polynomial(arg) for atom in ring.atoms if atom in invariant.opaque for arg in arguments(atom)]
    invariant.guess(monomial for polynomial in inside for monomial in polynomial.monoms())
    if any(isinstance(atom, If) for atom in ring.atoms) or any(part.difference is None for part in invariant.parts):
        for atom in (atom for atom in ring.atoms if loop(atom) and atom not in invariant.opaque):
            (successor,), _ = run.values(substitute(atom, {run.k: run.k + 1}))
            values = invariant.samples.column(atom) if successor.total_degree() <= 1 else []  # `grind` cannot multiply
            if values and min(values) >= 0:
                invariant.assume(op("le", min(1, *values), atom))
            elif values and max(values) <= 0:
                invariant.assume(op("le", atom, max(-1, *values)))


def _directly(problem: _Problem, run: Execution, statement: Term) -> Proof:
    """A proof of a conjunction about the first few counts."""
    if statement == conjunction([]):
        return all_of([])
    facts = problem.goal.forgetting(problem.n).facts
    if not any(recursive(atom) and run.k not in free_variables(atom) for atom in run.ring.atoms):
        return tactic(statement, COMPUTATION, "{} <;> grind", computation(statement), given=facts)
    # A loop whose count is a parameter would send `simp` on for ever.
    invariant = Invariant(run.invariant.samples)
    direct = Execution(run.k, run.plan, invariant, {}, problem.summaries, problem.session.meter)
    _, rewriting = direct.values(*(side for part in operands("and", statement) for side in arguments(part)))
    proof = (rewriting + "grind").proving(statement, COMPUTATION, *facts)
    if any(part.assumption in proof.free for part in invariant.parts):
        raise StuckError
    return proof
