"""A formula for a term in one integer: its definitions written out, and its automata and sums in closed form."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from lakatos.budget import Meter
from lakatos.kernel.sorts import Arrow, Scalar, is_number
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Function,
    If,
    Term,
    Var,
    children,
    free_variables,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.language.sequent import Sequent
from lakatos.prove.classes.automata import automaton_of, pattern_in
from lakatos.prove.classes.indicators import collapsed
from lakatos.prove.counting.boxes.equations import closed_form, solved_for
from lakatos.prove.counting.boxes.tallies import Deriver
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.proof.equations import chained, continued, unused, value_in
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import outside_binders
from lakatos.prove.proof.reasons import DEFINITION, LOGIC
from lakatos.prove.proof.steps import (
    Argument,
    Assumption,
    Proof,
    Stated,
    code,
    instance,
    introducing,
    tactic,
    term,
)
from lakatos.prove.reflection import function
from lakatos.prove.unfolding import unrolled


@lru_cache(maxsize=1024)
def written_out(number: Term) -> Term:
    """Without the functions of numbers that do not call themselves."""
    number = map_children(written_out, number)
    if isinstance(number, Call) and not number.function.measure and is_number(number.sort):
        return written_out(unrolled(number)) if all(map(is_number, number.function.parameters)) else number
    return number


def automata_in(number: Term) -> list[Function]:
    called = dict.fromkeys(node.function for node in subterms(number) if isinstance(node, Call))
    return list(filter(automaton_of, called))


def formula_for(sequence: Term, n: Var, start: int, meter: Meter) -> Proof | None:
    """`forall n, start <= n -> sequence = formula`. Sums that `boxes` cannot do are left as they are."""
    late = Assumption(op("le", start, n))
    goal = Goal(late.statement, (n,)).given(late)
    equation: Proof = term(op("eq", sequence, written_out(sequence)), DEFINITION, "rfl")
    for cell in automata_in(value_in(equation)):
        pattern = pattern_in(value_in(equation), cell)
        if pattern is None:
            return None
        equation = chained(equation, _with_pattern(value_in(equation), cell, pattern, goal))
    for total in sums_in(value_in(equation)):
        if shorter := collapsed(total, goal):
            equation = continued(equation, shorter)
    for total in sums_in(value_in(equation)):
        with suppress(BeyondError):
            closed = instance(closed_form(total, start, Deriver(n, meter)), n, late)
            equation = continued(equation, solved_for(total, closed))
    return introducing((n, late), equation)


def sums_in(number: Term) -> list[Term]:
    """The outermost ones, each once."""
    found = (node for node in outside_binders(number) if isinstance(node, Binder) and free_variables(node))
    return list(dict.fromkeys(found))


def _with_pattern(number: Term, cell: Function, pattern: Proof, goal: Goal) -> Proof:
    """That the number stays the same if the pattern is put for the automaton, inside its sums too.

    The cases for times that the goal rules out are dropped.
    """
    sequent = Sequent.of(pattern.statement)
    tree, arity = children(sequent.conclusion)[1], len(sequent.variables)  # a column has no variable for the place
    hole = unused(Arrow(cell.parameters[:arity], Scalar.INT), number)

    def with_cells(part: Term, value: Callable[[tuple[Term, ...]], Term]) -> Term:
        part = map_children(lambda child: with_cells(child, value), part)
        return value(part.args[:arity]) if isinstance(part, Call) and part.function == cell else part

    context = with_cells(number, lambda args: Apply(hole, args))
    result = with_cells(number, lambda args: substitute(tree, dict(zip(sequent.variables, args, strict=True))))
    tests = dict.fromkeys(node.condition for node in subterms(result) if isinstance(node, If))
    denials: dict[Term, Proof] = {}
    for test in tests:
        if set(free_variables(test)) <= set(goal.variables) and (denial := goal.linear(op("not", test))):
            denials[test] = denial

    def pruned(part: Term) -> Term:
        if isinstance(part, If) and part.condition in denials:
            return pruned(part.otherwise)
        return map_children(pruned, part)

    names = list(map(variable, sequent.variables))
    pointwise = "".join(f"funext fun {name} => " for name in names) + f"pattern {' '.join(names)}"
    around = function([hole], context)
    lines = "have pattern := {}", "have same := congrArg {} ({})", "simp -failIfUnchanged only {} at same", "exact same"
    rules: list[Argument] = [code("if_neg {}", Stated(denial)) for denial in denials.values()]
    return tactic(op("eq", number, pruned(result)), LOGIC, "\n".join(lines), Stated(pattern), around, pointwise, rules)
