"""The residues of a recurrent sequence, which are eventually periodic.

The sequence is one entry of a *state*, a list of terms in `n` of which each at `n + 1` is a polynomial in all at `n`.
The certificate is those polynomials and the residues of one state that comes back; `Cycle.describes` checks it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.ring import normal
from lakatos.kernel.facts import Facts
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Num,
    Op,
    Span,
    Term,
    Var,
    free_variables,
    fresh,
    map_children,
    op,
    size,
    substitute,
    subterms,
)
from lakatos.kernel.translator import function_name, lean, variable
from lakatos.prove.computation.dry_run import BeyondKernelError, Run, constant
from lakatos.prove.integers.deciding import DECIDE
from lakatos.prove.laws import Inference
from lakatos.prove.reflection import closed, node, operation
from lakatos.prove.script import block, have
from lakatos.prove.unfolding import unfold

_INDEX = Var("n", Scalar.INT)
_LARGEST_STATE = 12
_MOST_UNFOLDINGS = 60
_LONGEST_ORBIT = 6000
_LATEST_START = 400

_Step = tuple[str, Callable[[Sequence[int], int], int]]


@dataclass(frozen=True)
class System:
    """From `n = 0` on, each of `state` at `n + 1` is its entry in `steps`, a term over `state`, by the `unfoldings`."""

    state: tuple[Term, ...]
    steps: tuple[Term, ...]
    unfoldings: tuple[Inference, ...]


@dataclass(frozen=True)
class Cycle:
    """Lean's `Modular.Cycle` for the first entry of a system. `first` are the residues of the state at `start`."""

    system: System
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

    def steps(self, name: str) -> list[str]:
        """Steps that give the cycle this name, and prove `h` followed by that name."""
        system, n = self.system, variable(_INDEX)
        equations = [
            op("eq", substitute(term, {_INDEX: _INDEX + 1}), step)
            for term, step in zip(system.state, system.steps, strict=True)
        ]
        polynomials = ", ".join(_step(step, system.state)[0] for step in system.steps)
        proof = block(
            f"refine {name}.describes (fun {n} => [{', '.join(map(lean, system.state))}]) [{polynomials}]",
            f"  {list(self.first)} (by {DECIDE}) (by {DECIDE}) fun {n} ({_bound(self.start)}) => ?_",
            *(f"have : {lean(each.conclusion)} := {each.lean()}" for each in system.unfoldings),
            *(have(f"hs{index}", equation, "grind only") for index, equation in enumerate(equations)),
            f"exact ⟨{''.join(f'hs{index}, ' for index in range(len(equations)))}trivial⟩",
        )
        return [
            f"let {name} : Modular.Cycle := ⟨{self.modulus}, {self.start}, {list(self.values)}⟩",
            f"have h{name} : {name}.Describes {self.function} := by\n  " + proof.replace("\n", "\n  "),
        ]


def _bound(start: int) -> str:
    return f"hn : {lean(op('le', start, _INDEX))}"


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
        case Op("fib" | "lucas" | "factorial" as name, (index,)):
            return op(name, _INDEX), index
        case Op("binomial", (index, Num() as column)):
            return op("binomial", _INDEX, column), index
        case Binder("sum" | "prod" as kind, var, Span(low, high), body) if term.sort is Scalar.INT:
            if not free_variables(low) and set(free_variables(body)) <= {var}:
                k = fresh(var, [_INDEX])
                return Binder(kind, k, Span(low, _INDEX), substitute(body, {var: k})), high
        case Call(function, args) if term.sort is Scalar.INT and args:
            moving = [place for place, arg in enumerate(args) if free_variables(arg)] or [0]
            if len(moving) == 1 and args[place := moving[0]].sort is Scalar.INT:
                return Call(function, (*args[:place], _INDEX, *args[place + 1 :])), args[place]
    return None


@lru_cache(maxsize=1024)
def system_of(sequence: Term) -> System | None:
    """Each term at `n + 1` is unfolded as far as holds for every `n`. What is left over joins the state."""
    state = [sequence]
    steps: list[Term] = []
    facts = Facts().given(op("le", 0, _INDEX))
    known: dict[Term, Term] = {normal(sequence): sequence}
    used: list[Inference] = []

    def over_state(term: Term) -> Term:
        if isinstance(term, Num) or _is_arithmetic(term):
            return map_children(over_state, term)
        if (term := normal(term)) not in known:
            case = unfold(term, facts) if len(used) < _MOST_UNFOLDINGS else None
            if case is None:
                state.append(term)
            else:
                used.append(case)
            known[term] = term if case is None else normal(over_state(case.value))
        return known[term]

    while len(steps) < len(state):
        if len(state) > _LARGEST_STATE or any(term.sort is not Scalar.INT for term in state):
            return None
        step = over_state(substitute(state[len(steps)], {_INDEX: _INDEX + 1}))
        if size(step) > 400:
            return None
        steps.append(normal(step))
    return System(tuple(map(normal, state)), tuple(steps), tuple(used))


def _is_arithmetic(term: Term) -> bool:
    match term:
        case Op("emod", (_, Num(divisor))):
            return divisor > 0
    return isinstance(term, Op) and term.name in ("add", "sub", "mul", "neg", "npow")


@lru_cache(maxsize=1024)
def _cycle(system: System, m: int) -> Cycle | None:
    for part in (part for step in system.steps for part in subterms(step)):
        if isinstance(part, Op) and part.name == "emod":
            m = math.lcm(m, constant(part.args[1]) or 1)
    steps = [_step(step, system.state)[1] for step in system.steps]
    try:
        run = Run(2000)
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


def _step(term: Term, state: tuple[Term, ...]) -> _Step:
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
