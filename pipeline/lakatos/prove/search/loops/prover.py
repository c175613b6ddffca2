"""`loops`: equations in one induction variable between integer programs that count down.

The certificate is an invariant `I k` on the state of all the loops in block `k` (see `Plan`), made of polynomial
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
    Num,
    Op,
    Term,
    Var,
    conjunction,
    free_variables,
    fresh,
    functions_used,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.kernel.translator import lean, variable
from lakatos.language.sequent import Sequent
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, bullet, hypothesis_names, intro
from lakatos.prove.search.bounds import lower_bound
from lakatos.prove.search.cases import in_integers
from lakatos.prove.search.instances import is_general
from lakatos.prove.search.loops.derivation import Tactics
from lakatos.prove.search.loops.execution import Execution, Frontier
from lakatos.prove.search.loops.generalisation import generalisations
from lakatos.prove.search.loops.invariant import WHOLE, Invariant, Part
from lakatos.prove.search.loops.plan import Floors, Plan, RefineError, StuckError
from lakatos.prove.search.loops.summaries import Summaries
from lakatos.prove.search.schemes import counting_variables
from lakatos.prove.search.unrolling import arguments, computation, loop, recursive

_SAMPLES = 56
_SHORT_STRIDE, _LONG_STRIDE, _LONGEST_DELAY = 6, 40, 12
_EXACT_PLANS = (0, False), (0, True), (1, False), (2, False)
_LOOSE_PLANS = (Floors.OPAQUE, 0), (Floors.ASSUMED, 0), (Floors.OPAQUE, 2), (Floors.ASSUMED, 2)
_FAR_LONGER = 3
_GRIND_HEARTBEATS = 6_000
_DEEPEST_SUMMARY = 3


@dataclass(frozen=True)
class _Problem:
    """An equation to prove for each `n` from `low` on."""

    sequent: Sequent
    n: Var
    low: int
    summaries: Summaries
    session: Session


def proofs(goal: Term, session: Session, depth: int = 0) -> Iterator[str]:
    sequent = Sequent.of(goal)
    if whole := in_integers(sequent):
        yield from (whole.proof([proof]) for proof in proofs(whole.subgoals[0], session, depth))
    if not _in_class(sequent):
        return

    def lemma(statement: Term) -> str | None:
        return next(proofs(statement, session, depth + 1), None) if depth < _DEEPEST_SUMMARY else None

    summaries = Summaries(functions_used(goal), lemma)
    for n in counting_variables(sequent):
        if (low := lower_bound(sequent, n)) is not None:
            problem = _Problem(sequent, n, low, summaries, session)
            if exact := _exactly(problem):
                yield exact
            for general in generalisations(sequent, n) if not depth else ():
                if session.plausible(general.subgoals[0]):
                    yield from (general.proof([proof]) for proof in proofs(general.subgoals[0], session, depth + 1))
            yield from _at_greater_cost(problem)


def _in_class(sequent: Sequent) -> bool:
    conclusion = sequent.conclusion
    if not (isinstance(conclusion, Op) and conclusion.name == "eq") or any(map(is_general, sequent.hypotheses)):
        return False
    bodies = [conclusion, *(function.equations[0].body for function in functions_used(conclusion))]
    nodes = [node for body in bodies for node in subterms(body)]
    return any(map(loop, nodes)) and all(
        node.sort in (Scalar.INT, Scalar.PROP) and (loop(node) or not recursive(node) or not free_variables(node))
        for node in nodes
    )


def _exactly(problem: _Problem) -> str | None:
    plans = (Plan(Floors.EXACT, problem.low + delay, graded=graded) for delay, graded in _EXACT_PLANS)
    return next(filter(None, (_settle(problem, plan, _SHORT_STRIDE) for plan in plans)), None)


def _at_greater_cost(problem: _Problem) -> Iterator[str]:
    """An exact plan with a long stride is certain, but `grind` gets its turn before a far longer proof."""
    goal, low = problem.sequent.statement, problem.low
    long = _settle(problem, Plan(Floors.EXACT, low), _LONG_STRIDE)
    for floors, delay in _LOOSE_PLANS if functions_used(goal) else ():
        loose = _settle(problem, Plan(floors, low + delay), _LONG_STRIDE)
        if long and (delay or (loose and len(long) < _FAR_LONGER * len(loose))):
            break
        if loose and problem.session.check(goal, loose, heartbeats=_GRIND_HEARTBEATS + len(loose)).ok:
            yield loose
    if long:
        yield long


def _settle(problem: _Problem, plan: Plan, longest_stride: int) -> str | None:
    """Refines a plan until it works or grows too large."""
    k = fresh(Var("k", Scalar.INT), problem.sequent.variables)
    parameters = [var for var in free_variables(problem.sequent.conclusion) if var != problem.n]
    samples = Samples.counting(k, parameters, _SAMPLES)
    frontier: Frontier = {}
    while plan.stride <= longest_stride and plan.start <= problem.low + _LONGEST_DELAY:
        invariant = Invariant(samples, [*parameters, k], plan.graded)
        try:
            return _induct(problem, Execution(k, plan, invariant, frontier, problem.summaries, problem.session.meter))
        except RefineError as hint:
            refined = replace(plan, start=plan.start + hint.delay, stride=plan.stride * hint.stretch)
            plan, frontier = refined, frontier if refined == plan else {}
        except (StuckError, TooLargeError):
            return None
    return None


def _induct(problem: _Problem, run: Execution) -> str:
    """Shows the goal in block `k`, then each part of the invariant that a proof so far has cited in block `k + 1`."""
    goals = [substitute(problem.sequent.conclusion, {problem.n: n}) for n in run.plan.block(run.k)]
    if run.plan.floors is Floors.ASSUMED:
        for goal in goals:
            (left, right), _ = run.values(*arguments(goal))
            if left != right:
                run.invariant.assume_zero(left - right)
    shown = [run.show(goal) for goal in goals]
    kept: dict[str, Tactics] = {}
    while True:
        needed = run.derivation.needed([*shown, *kept.values()])
        if WHOLE in needed:
            _saturate(run)
        due = [part for part in run.invariant.parts if part.name not in kept and {part.name, WHOLE} & needed]
        if not due:
            break
        for part in due:
            kept[part.name] = run.show(substitute(part.statement, {run.k: run.k + 1}))
    parts = [part for part in run.invariant.parts if part.name in kept]
    return _script(problem, run, parts, [*(kept[part.name] for part in parts), *shown], needed)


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


def _script(problem: _Problem, run: Execution, parts: list[Part], shown: list[Tactics], needed: set[str]) -> str:
    sequent, plan, n, k = problem.sequent, run.plan, variable(problem.n), variable(run.k)
    invariant = conjunction(part.statement for part in parts)
    bounds = [
        name
        for name, hypothesis in zip(hypothesis_names(sequent), sequent.hypotheses, strict=True)
        if problem.n in free_variables(hypothesis)
    ]
    opening = f"{intro(sequent)}\nhave hn : {lean(op('le', problem.low, problem.n))} := by omega\n"
    opening += f"clear {' '.join(bounds)}\nrevert {n}"
    if sequent.binders[-2:] == (problem.n, op("le", problem.low, problem.n)) and len(bounds) == 1:
        opening = intro(Sequent(sequent.binders[:-2], sequent.conclusion))

    def each(values: list[Term]) -> str:
        cases = " ∨ ".join(lean(op("eq", value, problem.n)) for value in values)
        return f"intro {n} hlow hhigh\nobtain {' | '.join(['rfl'] * len(values))} : {cases} := by omega"

    small: list[Term] = [Num(value) for value in range(problem.low, plan.start)]
    names = ", ".join(part.name for part in parts)
    holes = ", ".join("?_" for _ in parts)
    step = block(
        f"intro {k} hk {WHOLE}",
        f"obtain ⟨{names}⟩ := {WHOLE}.1" if len(parts) > 1 else f"have {names} := {WHOLE}.1" if parts else "",
        f"set_aside {names.replace(',', '')}" if parts else "",
        *run.derivation.lines(needed),
        f"refine ⟨{f'⟨{holes}⟩' if len(parts) > 1 else holes or 'trivial'}, ?_⟩",
        *(bullet(str(proof)) for proof in shown[: len(parts)]),
        each(plan.block(run.k)),
        *(bullet(str(proof)) for proof in shown[len(parts) :]),
    )
    cut = " ".join(f"({value})" if value < 0 else str(value) for value in (problem.low, plan.start, plan.stride))
    early = [_directly(problem, run, substitute(sequent.conclusion, {problem.n: value}), needed) for value in small]
    base = _directly(problem, run, substitute(invariant, {run.k: Num(0)}), needed) if parts else "trivial"
    cases = [f"all_goals {early[0]}"] if len(set(early)) == 1 and "\n" not in early[0] else map(bullet, early)
    return block(
        *problem.summaries.lines(needed),
        opening,
        f"refine induction_in_blocks {cut} (fun {k} => {lean(invariant)}) ?_ ?_ ?_",
        bullet(block(each(small), *cases) if small else "omega"),
        bullet(base),
        bullet(step),
    )


def _directly(problem: _Problem, run: Execution, statement: Term, needed: set[str]) -> str:
    """A proof of a conjunction about the first few counts. It adds the summaries that it cites to `needed`."""
    if not any(recursive(atom) and run.k not in free_variables(atom) for atom in run.ring.atoms):
        return f"{computation(statement)} <;> grind"
    # A loop whose count is a parameter would send `simp` on for ever.
    invariant = Invariant(run.invariant.samples)
    direct = Execution(run.k, run.plan, invariant, {}, problem.summaries, problem.session.meter)
    _, rewriting = direct.values(*(side for part in operands("and", statement) for side in arguments(part)))
    needed |= (own := direct.derivation.needed([rewriting])) - direct.derivation.names
    return block(*direct.derivation.lines(own), str(rewriting + "grind"))
