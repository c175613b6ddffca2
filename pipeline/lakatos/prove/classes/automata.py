"""Cellular automata in one or two dimensions: that each cell is as the pattern says, by induction on the time.

The step is an identity between piecewise linear functions, and `Cones.automaton` checks it. Where there is no pattern,
the middle column may still have one, which `Columns.column` checks.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    TRUE,
    Call,
    Function,
    If,
    Num,
    Term,
    Var,
    children,
    forall,
    free_variables,
    functions_used,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import function_name, variable
from lakatos.prove.classes.columns import Column, column_of
from lakatos.prove.classes.patterns import PLACES, TIME, Automaton, pattern_of
from lakatos.prove.classes.piecewise import is_piecewise, piecewise
from lakatos.prove.laws.defined import definition_lemma
from lakatos.prove.proof.equations import chained, value_in
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import AUTOMATION, DEFINITION, LOGIC, Remark, certificate
from lakatos.prove.proof.steps import (
    Assumption,
    Proof,
    Stated,
    introducing,
    lemma,
    tactic,
    term,
)
from lakatos.prove.reflection import function, literals
from lakatos.prove.unfolding import unrolled

_FARTHEST_NEIGHBOUR = 2
_COORDINATES = TIME, *PLACES


def _unfolded(call: Term, goal: Goal) -> Proof:
    """The definition, as far as the goal decides its tests."""
    assert isinstance(call, Call)
    equation: Proof = term(op("eq", call, unrolled(call)), DEFINITION, definition_lemma(call.function) + " ..")
    while isinstance(body := value_in(equation), If):
        if holds := goal.linear(body.condition):
            branch = lemma(op("eq", body, body.then), LOGIC, "if_pos", holds)
        elif fails := goal.linear(op("not", body.condition)):
            branch = lemma(op("eq", body, body.otherwise), LOGIC, "if_neg", fails)
        else:
            break
        equation = chained(equation, branch, DEFINITION)
    return equation


def _generic(cell: Function) -> Call:
    """The cell at any time and place."""
    return Call(cell, _COORDINATES[: len(cell.parameters)])


def _value(cell: Function, when: Term) -> Term:
    """The case of the definition for the times that meet a condition."""
    call = _generic(cell)
    return value_in(_unfolded(call, Goal(when, free_variables(call)).given(Assumption(when))))


def _calls(rule: Term, cell: Function) -> list[Call]:
    return list(dict.fromkeys(node for node in subterms(rule) if isinstance(node, Call) and node.function == cell))


@lru_cache(maxsize=256)
def automaton_of(cell: Function) -> Automaton | None:
    """If the function's first argument is a time, and its value depends only on nearby values at the time before."""
    is_whole = all(sort is Scalar.INT for sort in (*cell.parameters, cell.sort))
    if not cell.measure or cell.group != (cell,) or not is_whole or len(cell.parameters) not in (2, 3):
        return None
    first, rule = substitute(_value(cell, op("eq", TIME, 0)), {TIME: Num(0)}), _value(cell, op("le", 1, TIME))
    if functions_used(first) or _value(cell, op("lt", TIME, 0)) != Num(0):
        return None
    neighbours, offsets = list[Var](), []
    for call in _calls(rule, cell):
        time, *place = call.args
        bases, offset = zip(*map(split_offset, place), strict=True)
        is_near = bases == _generic(cell).args[1:] and max(map(abs, offset)) <= _FARTHEST_NEIGHBOUR
        if time != TIME - 1 or not is_near or not all(map(is_piecewise, place)):
            return None
        neighbours.append(Var(f"x{len(neighbours) + 1}", Scalar.INT))
        offsets.append(tuple(offset))
        rule = replaced(rule, call, neighbours[-1])
    if not neighbours or not set(free_variables(rule)) <= set(neighbours):
        return None
    return Automaton(first, rule, tuple(neighbours), tuple(offsets))


def pattern_in(formula: Term, cell: Function) -> Proof | None:
    """A pattern for all the cells. If the formula reads only the middle ones, theirs comes first, as it is cheaper."""
    is_middle = all(call.args[1:] == (Num(0),) for call in _calls(formula, cell))
    column = _middle_column(cell) if is_middle else None
    return column or described(cell)


@lru_cache(maxsize=64)
def described(cell: Function) -> Proof | None:
    """`forall t i, cell(t, i) = pattern`, if the function is an automaton that settles into a pattern."""
    automaton = automaton_of(cell)
    pattern = pattern_of(automaton) if automaton else None
    if automaton is None or pattern is None:
        return None
    call, is_flat = _generic(cell), len(automaton.places) == 1
    statement = forall(free_variables(call), op("eq", call, If(op("lt", TIME, 0), Num(0), pattern)))
    remark = Remark("The first generations show a pattern: {0} is {1}.", (call, pattern))
    reason = certificate("induction on {0}, as the rule keeps this pattern", TIME, remarks=[remark])
    template = "fun {0} => Cones.automaton {1} {2} {3} {4} {5} {6} {7} {8} (by decide +kernel) {0}"
    if is_flat:
        template += " 0"  # for the second place, which the lemma has in any case
    return term(
        statement,
        reason,
        template,
        " ".join(map(variable, free_variables(call))),
        function(_COORDINATES, call),
        str(is_flat).lower(),
        _rule(automaton),
        _neighbourhood(cell),
        literals(piecewise(pattern, _COORDINATES)),
        Stated(_whenever(op("lt", TIME, 0), call)),
        Stated(_at_first(call, pattern)),
        Stated(_whenever(op("le", 1, TIME), call)),
    )


@lru_cache(maxsize=64)
def _middle_column(cell: Function) -> Proof | None:
    """`forall t, cell(t, 0) = pattern`."""
    automaton = automaton_of(cell)
    column = column_of(automaton) if automaton else None
    if automaton is None or column is None:
        return None
    call, middle, i = _generic(cell), cell(TIME, 0), PLACES[0]
    from_left = [var for _, var in sorted(zip(automaton.offsets, automaton.neighbours, strict=True))]
    first = _unfolded(cell(0, i), Goal(TRUE, (i,)))
    remark = Remark("Whatever the other cells do, {0} is {1}.", (middle, column.value))
    return lemma(
        forall([TIME], op("eq", middle, If(op("lt", TIME, 0), Num(0), column.value))),
        certificate("listing what may stand at each place and at its mirror image", remarks=[remark]),
        "Columns.column",
        function_name(cell),
        function(from_left, automaton.rule),
        function([i], value_in(first)),
        function([TIME], column.value),
        column.cycle,
        _windows(column),
        Stated(_whenever(op("lt", TIME, 0), call, (TIME, i))),
        Stated(introducing([i], first)),
        Stated(_whenever(op("le", 1, TIME), call, (TIME, i))),
        "(by grind only [abs, Int.max_def]) (by grind only [Columns.phase]) (by decide +kernel)",
    )


def _windows(column: Column) -> str:
    def at(time: int, place: int) -> str:
        texts = (
            ", ".join(f"⟨{own}, {mirror}⟩" for own, mirror in each) for each in sorted(column.windows[time, place])
        )
        return f"[{', '.join(f'⟨{text}⟩' for text in texts)}]"

    rows = (", ".join(at(time, place) for place in column.phases) for time in column.phases)
    return f"[{', '.join(f'[{row}]' for row in rows)}]"


def _rule(automaton: Automaton) -> str:
    """As a Lean function of the list of the neighbours' states."""
    states = " ".join(f"(around.getD {place} 0)" for place in range(len(automaton.neighbours)))
    return f"(fun around => {function(automaton.neighbours, automaton.rule)} {states})"


def _neighbourhood(cell: Function) -> str:
    """The two coordinates of each neighbour. In one dimension the second is 0."""
    pairs = []
    for neighbour in _calls(_value(cell, op("le", 1, TIME)), cell):
        i, j = (*neighbour.args[1:], Num(0))[:2]
        pairs.append(f"({piecewise(i, _COORDINATES)}, {piecewise(j, _COORDINATES)})")
    return literals(f"[{', '.join(pairs)}]")


def _whenever(condition: Term, call: Call, variables: Sequence[Var] = _COORDINATES) -> Proof:
    """The definition at the times that meet the condition."""
    assumed = Assumption(condition)
    return introducing((*variables, assumed), _unfolded(call, Goal(condition, tuple(variables)).given(assumed)))


def _at_first(call: Call, pattern: Term) -> Proof:
    """That the pattern is right at time 0."""
    start = Goal(forall(PLACES, substitute(op("eq", call, pattern), {TIME: Num(0)})))
    goal = start.opened()
    first, tree = children(goal.target)
    unfolded = _unfolded(first, goal)
    same = tactic(op("eq", value_in(unfolded), tree), AUTOMATION, "grind (splits := 200) only [abs, Int.max_def]")
    return start.back_from(goal, chained(unfolded, same))
