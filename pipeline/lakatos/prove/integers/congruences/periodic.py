"""Congruences that hold powers and recurrent sequences, whose residues are eventually periodic.

Complete, up to the length of the periods, for the class of `residues` with these among its terms: powers with any base
and exponent, towers too, and sequences with a `StateSystem`. The check is that of `residues`. It needs each exponent
and index to be past the start of its cycle, so the few values before that are cases of their own.
"""

from __future__ import annotations

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, Var, free_variables, op
from lakatos.prove import laws
from lakatos.prove.computation import constant
from lakatos.prove.integers.bounds import bounded, boxes
from lakatos.prove.integers.congruences import residues
from lakatos.prove.integers.congruences.cycles import Cycle
from lakatos.prove.integers.congruences.residues import ResidueCheck
from lakatos.prove.proof.cases import on_condition, on_range
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import ARITHMETIC
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Application, Argument, Assumption, Proof, Stated, tactic, term
from lakatos.prove.protocol import Session

_MOST_CASES = 8
_MOST_CUTS = 20
_STARTS = (*range(32), 64, 128, 256, 512)


def prove(goal: Goal, _: Session) -> Proof | None:
    return close(goal) if any(laws.about(node, laws.UNFOLDING) for node in goal.nodes) else None


def close(goal: Goal) -> Proof | None:
    return residues.search(goal, _finish, periodic=True)


def by_residues(goal: Goal) -> Proof | None:
    """With periods only if plain residues will not do."""
    return residues.close(goal) or close(goal)


def _finish(goal: Goal, check: ResidueCheck) -> Proof | None:
    names = {cycle: f"cycle{place}" for place, cycle in enumerate(check.reading.cycles, 1)}
    met: list[Argument] = []
    for need in check.reading.needs:
        if isinstance(need, Cycle):
            met.append("h" + names[need])
        elif isinstance(need, Proof):
            met.append(Stated(need))
        elif proof := _at_least(goal, need):
            met.append(Stated(proof))
        else:
            return _early_and_late(goal, check, need)
    if not names:
        return Application(goal.target, check.reason, check.code(met))
    cycles = [cycle.code(name) for cycle, name in names.items()]
    return tactic(goal.target, check.reason, "{}\n" * len(cycles) + "exact {}", *cycles, check.code(met))


def _at_least(goal: Goal, need: Term) -> Proof | None:
    """That an index is at least a numeral."""
    if proof := justify(goal, need):
        return proof
    match need:
        case Op("le", (least, Op("ipow", (base, exponent)))) if (constant(base) or 0) >= 2:
            if inner := _at_least(goal, op("le", least, exponent)):
                return term(need, ARITHMETIC, "le_pow_of_le (by decide) (by decide) {}", inner)
    return boxes.refute(goal.towards(need), _MOST_CUTS)


def _early_and_late(goal: Goal, check: ResidueCheck, need: Term) -> Proof | None:
    """Cases on whether a variable of the index is large enough for the need to be met."""
    variables = [var for var in free_variables(need) if var.sort is Scalar.INT]

    def is_met(start: int) -> bool:
        return _at_least(goal.given(*(Assumption(op("le", start, var)) for var in variables)), need) is not None

    if not variables or not is_met(_STARTS[-1]):
        return None
    start = next(filter(is_met, _STARTS))
    var = next((var for var in variables if not goal.entails(op("le", start, var))), None)
    if var is None:
        return None
    split = on_condition(goal, op("le", start, var))
    late = _finish(split.goals[0], check)
    return late and split.join([late, _early(split.goals[1], var, start)])


def _early(goal: Goal, var: Var, start: int) -> Proof | None:
    if proof := bounded.close(goal):
        return proof
    least = goal.least(var)
    if least is None or not 0 < start - least <= _MOST_CASES:
        return None
    return on_range(goal, var, least, start - 1).by(lambda case: close(case) or bounded.close(case))
