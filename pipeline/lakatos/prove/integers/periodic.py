"""Congruences that hold powers and recurrent sequences, whose residues are eventually periodic.

Complete, up to the length of the periods, for the class of `residues` with these among its terms: powers with any base
and exponent, towers too, and sequences with a `cycles.System`. The check is that of `residues`. It needs each exponent
and index to be past the start of its cycle, so the few values before that are cases of their own.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Num, Op, Term, Var, free_variables, op, subterms
from lakatos.kernel.translator import lean
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.integers import bounded, boxes, residues
from lakatos.prove.integers.cycles import Cycle
from lakatos.prove.integers.deciding import decision
from lakatos.prove.integers.modular import Divisor
from lakatos.prove.integers.residues import Check
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, by

_MOST_CASES = 8
_LATEST = 512


def proofs(goal: Term, session: Session) -> Iterator[str]:
    if any(map(_is_sequence, subterms(goal))) and (proof := close(Scene.of(goal))):
        yield proof


def _is_sequence(term: Term) -> bool:
    names = ("ipow", "fib", "lucas", "factorial", "binomial")
    return isinstance(term, Call | Binder) or (isinstance(term, Op) and term.name in names)


def close(scene: Scene) -> str | None:
    return residues.search(scene, True, _finish)


def _finish(scene: Scene, check: Check) -> str | None:
    cycles, reasons = check.reading.cycles, []
    for need in check.reading.needs:
        if isinstance(need, Cycle):
            reasons.append(f"hcycle{cycles.index(need) + 1}")
        elif isinstance(need, Divisor):
            reasons.append(need.proof)
        elif (reason := _reason(scene, need)) is None:
            return _early_and_late(scene, check, need)
        elif "\n" in reason:
            reasons.append(scene.next_name)
            scene = scene.have(need, reason)
        else:
            reasons.append(f"show {lean(need)} {by(reason)}")
    steps = [step for index, cycle in enumerate(cycles, 1) for step in cycle.steps(f"cycle{index}")]
    return scene.close(*steps, check.step(reasons))


def _reason(scene: Scene, need: Term) -> str | None:
    """A proof that an index is at least a numeral."""
    assert isinstance(need, Op)
    least, index = need.args
    if scene.plainly(need):
        return "omega"
    if not free_variables(need) and (proof := decision(need, 2000)):
        return proof
    if isinstance(index, Op) and index.name == "ipow" and (constant(index.args[0]) or 0) >= 2:
        if least == Num(0):
            return "exact pow_nonneg (by decide) _"
        if inner := _reason(scene, op("le", least, index.args[1])):
            return block("apply le_pow_of_le (by decide) (by decide)", inner)
    return boxes.refute(scene.towards(need), most_cuts=20)


def _early_and_late(scene: Scene, check: Check, need: Term) -> str | None:
    """Cases on whether a variable of the index is large enough for the need to be met."""
    variables = [var for var in free_variables(need) if var.sort is Scalar.INT]

    def met(start: int) -> bool:
        return _reason(scene.given(*(Fact(op("le", start, var), "_") for var in variables)), need) is not None

    if not variables or not met(_LATEST):
        return None
    start = next(start for start in (*range(32), 64, 128, 256, _LATEST) if met(start))
    var = next((var for var in variables if not scene.plainly(op("le", start, var))), None)
    if var is None:
        return None
    late = op("le", start, var)

    def both() -> Iterator[str | None]:
        yield _finish(scene.assuming(late), check)
        yield _early(scene.assuming(op("not", late)), var, start)

    return scene.cases(f"by_cases {scene.next_name} : {lean(late)}", both())


def _early(scene: Scene, var: Var, start: int) -> str | None:
    if proof := bounded.close(scene):
        return proof
    least = next((k for k in range(start - 1, start - _MOST_CASES - 1, -1) if scene.plainly(op("le", k, var))), None)
    if least is None:
        return None
    return bounded.each_value(scene, var, least, start - 1, lambda case: close(case) or bounded.close(case))
