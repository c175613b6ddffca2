"""Steps that carry an equation further."""

from __future__ import annotations

from lakatos.kernel.sorts import Sort
from lakatos.kernel.terms import Term, Var, children, fresh, op, substitute, subterms
from lakatos.kernel.translator import argument, type_name, variable
from lakatos.prove.proof.goal import replaced
from lakatos.prove.proof.reasons import LOGIC, Reason
from lakatos.prove.proof.steps import Application, Proof, code


def value_in(equation: Proof) -> Term:
    return children(equation.statement)[1]


def chained(first: Proof, second: Proof, reason: Reason = LOGIC) -> Proof:
    """`a = c`, from `a = b` and `b = c`. Both stand in place, as `b` may be long and Lean can infer it."""
    statement = op("eq", children(first.statement)[0], value_in(second))
    return Application(statement, reason, code("Eq.trans ({}) ({})", first, second), states_premises=True)


def within(context: Term, hole: Var, equation: Proof) -> Proof:
    """The equation, with each side put for the hole."""
    sides = (substitute(context, {hole: side}) for side in children(equation.statement))
    function = f"(fun {variable(hole)} : {type_name(hole.sort)} => {argument(context)})"
    return Application(op("eq", *sides), LOGIC, code("congrArg {} ({})", function, equation), states_premises=True)


def continued(equation: Proof, inner: Proof) -> Proof:
    """With the right side of `inner` for its left, in the right side of the equation."""
    old = children(inner.statement)[0]
    if old == value_in(equation):
        return chained(equation, inner)
    hole = unused(old.sort, equation.statement)
    return chained(equation, within(replaced(value_in(equation), old, hole), hole, inner))


def unused(sort: Sort, beside: Term) -> Var:
    return fresh(Var("z", sort), (node for node in subterms(beside) if isinstance(node, Var)))
