"""The residues of a recurrent sequence, which are eventually periodic.

The sequence is one entry of a *state*, a list of terms in `n` of which each at `n + 1` is a polynomial in all at `n`.
The certificate is those polynomials and the residues of one state that comes back; `Cycle.describes` checks it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.operations import RING_OPERATIONS
from lakatos.algebra.ring import normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Num,
    Op,
    Span,
    Term,
    Var,
    children,
    forall,
    free_variables,
    fresh,
    map_children,
    op,
    size,
    substitute,
    subterms,
)
from lakatos.kernel.translator import function_name, lean, variable
from lakatos.prove import laws
from lakatos.prove.computation.dry_run import BeyondKernelError, DryRun, constant
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import by_identity
from lakatos.prove.proof.matching import arguments, symbol, with_arguments
from lakatos.prove.proof.reasons import ALGEBRA
from lakatos.prove.proof.steps import Assumption, Code, Intro, Proof, Stated, all_of, code, every, tactic
from lakatos.prove.recursions import linear_recursion
from lakatos.prove.reflection import closed, node, operation

_INDEX = Var("n", Scalar.INT)
_LARGEST_STATE = 12
_MOST_UNFOLDINGS = 60
_LONGEST_ORBIT = 6000
_LATEST_START = 400
_LARGEST_STEP = 400
"""Nodes in the term for an entry at `n + 1`."""
_FIRST_STATE = 2000
"""What the kernel may spend on the exact state at the start of the cycle."""
_LONGEST_EXACT = 150
"""So many terms of a linear recurrence cost the kernel less than a proof of the steps of its system."""

_Transition = tuple[str, Callable[[Sequence[int], int], int]]


@dataclass(frozen=True)
class StateSystem:
    """From `n = 0` on, each of `state` at `n + 1` is its entry in `steps`, a term over `state`."""

    state: tuple[Term, ...]
    steps: tuple[Term, ...]
    proof: Proof


@dataclass(frozen=True)
class Cycle:
    """Lean's `Modular.Cycle` for the first entry of a system. `first` are the residues of the state at `start`."""

    system: StateSystem
    modulus: int
    start: int
    values: tuple[int, ...]
    first: tuple[int, ...]

    @property
    def function(self) -> str:
        match self.system.state[0]:
            case Call(function, (Var(),)):
                return function_name(function)
            case Op(name, (Var(),)):
                return name
        return f"(fun {variable(_INDEX)} : Int => {lean(self.system.state[0])})"

    def code(self, name: str) -> Code:
        """Tactics that give the cycle this name, and its description that name after an `h`."""
        state = self.system.state
        opening = "let {0} : Modular.Cycle := ⟨{1}, {2}, {3}⟩\nhave h{0} : {0}.Describes {4} := "
        described = name, self.modulus, self.start, str(list(self.values)), self.function
        if (recursion := linear_recursion(state[0])) and self.start + len(self.values) <= _LONGEST_EXACT:
            template = opening + "Ansatz.Sequence.describes {5} {0} (by decide +kernel)"
            return code(template, *described, recursion.text)
        return code(
            opening + "{0}.describes (fun {5} => [{6}]) [{7}]\n"
            "  {8} (by decide +kernel) (by decide +kernel) fun {5} (_ : {2} ≤ {5}) => {9} {5} (by omega)",
            *described,
            variable(_INDEX),
            ", ".join(map(lean, state)),
            ", ".join(_step(step, state)[0] for step in self.system.steps),
            str(list(self.first)),
            Stated(self.system.proof),
        )


@lru_cache(maxsize=1024)
def cycle_of(term: Term, m: int) -> tuple[Cycle, Term] | None:
    """The cycle, modulo a multiple of `m`, of the sequence of which this is a term; and the term's index."""
    if (found := _sequence(term)) is None or (system := system_of(found[0])) is None:
        return None
    cycle = _cycle(system, m)
    return (cycle, found[1]) if cycle else None


def sequences_in(known: Sequence[Var], *terms: Term) -> list[Term]:
    """For each sequence in the terms and each variable of its index, the terms of the sequence's state there."""
    found: list[Term] = []
    for part in (part for term in terms for part in subterms(term) if part.sort is Scalar.INT):
        if variables := [var for var in free_variables(part) if var in known]:
            if isinstance(part, Op) and part.name == "ipow":
                found += [op("ipow", part.args[0], var) for var in variables if var in free_variables(part.args[1])]
            if (sequence := _sequence(part)) and (system := system_of(sequence[0])):
                found += [substitute(term, {_INDEX: var}) for var in variables for term in system.state]
    return [t for t in dict.fromkeys(found) if set(free_variables(t)) <= {*known} and not isinstance(t, Var)]


def _sequence(term: Term) -> tuple[Term, Term] | None:
    """The term with `n` for its index, and the index."""
    match term:
        case Binder("sum" | "prod" as kind, var, Span(low, high), body) if term.sort is Scalar.INT:
            if not free_variables(low) and set(free_variables(body)) <= {var}:
                k = fresh(var, [_INDEX])
                return Binder(kind, k, Span(low, _INDEX), substitute(body, {var: k})), high
        case Call() | Op() if term.sort is Scalar.INT and arguments(term) and laws.about(term, laws.UNFOLDING):
            args = arguments(term)
            place, *others = [place for place, arg in enumerate(args) if free_variables(arg)] or [0]
            if not others and args[place].sort is Scalar.INT and symbol(term) != "ipow":
                return with_arguments(term, (*args[:place], _INDEX, *args[place + 1 :])), args[place]
    return None


@lru_cache(maxsize=1024)
def system_of(sequence: Term) -> StateSystem | None:
    """Each term at `n + 1` is unfolded as far as holds for every `n`. What is left over joins the state."""
    state = [sequence]
    steps: list[Term] = []
    natural = Assumption(op("le", 0, _INDEX))
    goal = Goal(natural.statement, (_INDEX,), (natural,))
    known: dict[Term, Term] = {normal(sequence): sequence}
    used: list[Proof] = []

    def over_state(term: Term) -> Term:
        if isinstance(term, Num) or _is_arithmetic(term):
            return map_children(over_state, term)
        if (term := normal(term)) not in known:
            case = unfolded(goal, term) if len(used) < _MOST_UNFOLDINGS else None
            if case is None:
                state.append(term)
            else:
                used.append(case)
            known[term] = term if case is None else normal(over_state(children(case.statement)[1]))
        return known[term]

    while len(steps) < len(state):
        if len(state) > _LARGEST_STATE or any(term.sort is not Scalar.INT for term in state):
            return None
        step = over_state(substitute(state[len(steps)], {_INDEX: _INDEX + 1}))
        if size(step) > _LARGEST_STEP:
            return None
        steps.append(normal(step))
    state = [normal(term) for term in state]
    equations = [
        op("eq", substitute(term, {_INDEX: _INDEX + 1}), step) for term, step in zip(state, steps, strict=True)
    ]
    proofs = [by_identity(*each.args) or tactic(each, ALGEBRA, "grind only", given=used) for each in equations]
    follows = all_of([*proofs, all_of([])])
    general = Intro(forall([_INDEX], op("implies", natural.statement, follows.statement)), (_INDEX, natural), follows)
    return StateSystem(tuple(state), tuple(steps), general)


def unfolded(goal: Goal, term: Term) -> Proof | None:
    """The case of the term's definition that holds by linear arithmetic."""
    for case in laws.about(term, laws.UNFOLDING):
        if (met := every(map(goal.linear, case.conditions))) is not None:
            return case.proof(*met)
    return None


def _is_arithmetic(term: Term) -> bool:
    match term:
        case Op("emod", (_, Num(divisor))):
            return divisor > 0
    return isinstance(term, Op) and term.name in RING_OPERATIONS


@lru_cache(maxsize=1024)
def _cycle(system: StateSystem, m: int) -> Cycle | None:
    for part in (part for step in system.steps for part in subterms(step)):
        if isinstance(part, Op) and part.name == "emod":
            m = math.lcm(m, constant(part.args[1]) or 1)
    steps = [_step(step, system.state)[1] for step in system.steps]
    try:
        run = DryRun(_FIRST_STATE)
        residues = tuple(run.value(term, {_INDEX: 0}) % m for term in system.state)
        orbit: dict[tuple[int, ...], int] = {}
        while residues not in orbit:
            if len(orbit) * len(steps) > _LONGEST_ORBIT:
                return None
            orbit[residues] = len(orbit)
            residues = tuple(step(residues, m) for step in steps)
        if (start := orbit[residues]) > _LATEST_START:
            return None
        for term in system.state:
            run.value(term, {_INDEX: start})
    except BeyondKernelError:
        return None
    period = len(orbit) - start
    values = {index % period: state[0] for state, index in orbit.items()}
    return Cycle(system, m, start, tuple(values[r] for r in range(period)), residues)


def _step(term: Term, state: tuple[Term, ...]) -> _Transition:
    """Lean's `Expr` for a term over the state, and its residue."""
    if term in state:
        place = state.index(term)
        return node("atom", place), lambda rs, m: rs[place]
    if isinstance(term, Num):
        return closed(term), lambda rs, m: term.value % m
    assert isinstance(term, Op), term
    left, x = _step(term.args[0], state)
    match term:
        case Op("neg"):
            return node("neg", left), lambda rs, m: -x(rs, m) % m
        case Op("npow", (_, Num(k))):
            return node("pow", left, k), lambda rs, m: pow(x(rs, m), k, m)
        case Op("emod", (_, Num(d))):
            return operation(node("emod", d), left), lambda rs, m: x(rs, m) % d
    right, y = _step(term.args[1], state)
    sign = -1 if term.name == "sub" else 1
    if term.name == "mul":
        return node("mul", left, right), lambda rs, m: x(rs, m) * y(rs, m) % m
    return node(term.name, left, right), lambda rs, m: (x(rs, m) + sign * y(rs, m)) % m
