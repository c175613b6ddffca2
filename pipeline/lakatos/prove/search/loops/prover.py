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

from lakatos.language.sequent import Sequent
from lakatos.language.terms import (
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
    substitute,
    subterms,
)
from lakatos.language.types import Type
from lakatos.lean.translator import lean, variable
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, bullet, hypothesis_names, intro
from lakatos.prove.search.atoms import Atoms, TooLargeError
from lakatos.prove.search.bounds import lower_bound
from lakatos.prove.search.instances import is_general
from lakatos.prove.search.loops.derivation import Tactics
from lakatos.prove.search.loops.execution import Execution, Frontier
from lakatos.prove.search.loops.invariant import WHOLE, Invariant, Part
from lakatos.prove.search.loops.plan import Floors, Plan, RefineError, StuckError
from lakatos.prove.search.loops.summaries import Summaries
from lakatos.prove.search.samples import Samples
from lakatos.prove.search.unrolling import arguments, computation, loop

_SAMPLES = 56
_SHORT_STRIDE, _LONG_STRIDE, _LONGEST_DELAY = 6, 40, 12
_GRIND_HEARTBEATS = 60_000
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
    """Exact plans come first, as they are certain; but `grind` gets its turn before those that make long proofs."""
    sequent = Sequent.of(goal)
    functions = functions_used(goal)
    everything = [goal, *(function.equations[0].body for function in functions)]
    loops = [node for term in everything for node in subterms(term) if loop(node)]
    whole = all(node.type in (Type.INT, Type.PROP) for term in everything for node in subterms(term))
    if any(map(is_general, sequent.hypotheses)):
        return
    if not (loops and whole and isinstance(sequent.conclusion, Op) and sequent.conclusion.name == "eq"):
        return

    def lemma(statement: Term) -> str | None:
        return next(proofs(statement, session, depth + 1), None) if depth < _DEEPEST_SUMMARY else None

    summaries = Summaries(functions, lemma)
    for n in reversed(sequent.variables):
        if (low := lower_bound(sequent, n)) is None:
            continue
        problem = _Problem(sequent, n, low, summaries, session)
        short = (
            _settle(problem, Plan(Floors.EXACT, low + delay, graded=graded), _SHORT_STRIDE)
            for delay, graded in ((0, False), (0, True), (1, False), (2, False))
        )
        if proof := next(filter(None, short), None):
            yield proof
        if not functions:
            continue
        tried = set()
        for floors, delay in (Floors.OPAQUE, 0), (Floors.ASSUMED, 0), (Floors.EXACT, 0), (Floors.OPAQUE, 2):
            proof = _settle(problem, Plan(floors, low + delay), _LONG_STRIDE)
            if proof and proof not in tried:
                tried.add(proof)
                if floors is Floors.EXACT or session.check(goal, proof, heartbeats=_GRIND_HEARTBEATS).ok:
                    yield proof


def _settle(problem: _Problem, plan: Plan, longest_stride: int) -> str | None:
    """Refines a plan until it works or grows too large."""
    k = fresh(Var("k", Type.INT), problem.sequent.variables)
    parameters = [var for var in free_variables(problem.sequent.conclusion) if var != problem.n]
    samples = Samples.counting(k, parameters, _SAMPLES)
    frontier: Frontier = {}
    while plan.stride <= longest_stride and plan.start <= problem.low + _LONGEST_DELAY:
        invariant = Invariant(Atoms([*parameters, k], plan.graded), samples)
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
    """There is no telling what `grind` will need, so it gets each relation, and each sign if there is an `if`."""
    invariant, atoms = run.invariant, run.atoms
    inside = [atoms.polynomial(arg) for atom in atoms.known if atom in invariant.opaque for arg in arguments(atom)]
    invariant.guess(monomial for polynomial in inside for monomial in polynomial.monoms())
    if any(isinstance(atom, If) for atom in atoms.known):
        for atom in (atom for atom in atoms.known if loop(atom) and atom not in invariant.opaque):
            values = invariant.samples.column(atom)
            if values and min(values) >= 0:
                invariant.assume(op("le", min(1, *values), atom))
            elif values and max(values) <= 0:
                invariant.assume(op("le", atom, max(-1, *values)))


def _script(problem: _Problem, run: Execution, parts: list[Part], shown: list[Tactics], needed: set[str]) -> str:
    sequent, plan, n, k = problem.sequent, run.plan, variable(problem.n), variable(run.k)
    invariant = conjunction(part.statement for part in parts)
    compute = f"{computation(sequent.conclusion)} <;> grind"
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
        cases = " ∨ ".join(lean(op("eq", problem.n, value)) for value in values)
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
    return block(
        *problem.summaries.lines(needed),
        opening,
        f"refine induction_in_blocks {cut} (fun {k} => {lean(invariant)}) ?_ ?_ ?_",
        bullet(block(each(small), f"all_goals {compute}") if small else "omega"),
        bullet(compute if parts else "trivial"),
        bullet(step),
    )
