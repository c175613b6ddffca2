"""Steps that carry an equation further."""

from __future__ import annotations

from lakatos.algebra.operations import replaced
from lakatos.kernel.sorts import Sort
from lakatos.kernel.terms import Term, Var, children, fresh, op, substitute, subterms
from lakatos.prove.proof.reasons import LOGIC, Reason
from lakatos.prove.proof.steps import Application, Proof, Stated, code, lemma
from lakatos.prove.reflection import function


def value_in(equation: Proof) -> Term:
    """The right side."""
    return children(equation.statement)[1]


def chained(first: Proof, second: Proof, reason: Reason = LOGIC) -> Proof:
    """`a = c`, from `a = b` and `b = c`."""
    return lemma(_ends(first, second), reason, "Eq.trans", Stated(first), second)


def chained_in_place(first: Proof, second: Proof) -> Proof:
    """Like `chained`, where `b` may be long and Lean can infer it from the first proof. It is not stated."""
    return Application(_ends(first, second), LOGIC, code("Eq.trans ({}) ({})", first, second), states_premises=True)


def _ends(first: Proof, second: Proof) -> Term:
    return op("eq", children(first.statement)[0], value_in(second))


def within(context: Term, hole: Var, equation: Proof) -> Proof:
    """The equation, with each side put for the hole."""
    sides = (substitute(context, {hole: side}) for side in children(equation.statement))
    congruence = code("congrArg {} ({})", function([hole], context), equation)
    return Application(op("eq", *sides), LOGIC, congruence, states_premises=True)


def continued(equation: Proof, inner: Proof) -> Proof:
    """With the right side of `inner` for its left, in the right side of the equation."""
    old = children(inner.statement)[0]
    if old == value_in(equation):
        return chained_in_place(equation, inner)
    hole = unused(old.sort, equation.statement)
    return chained_in_place(equation, within(replaced(value_in(equation), old, hole), hole, inner))


def unused(sort: Sort, beside: Term) -> Var:
    """A variable for a hole in the term."""
    return fresh(Var("z", sort), (node for node in subterms(beside) if isinstance(node, Var)))
