"""Taking a goal apart into its identities and the conditions for their being defined."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from lakatos.algebra.ring import TooLargeError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Num, Op, Quantified, Term, operands, substitute, subterms
from lakatos.kernel.translator import variable
from lakatos.language.sequent import Sequent
from lakatos.prove.script import block, bullet
from lakatos.prove.sequences.certificates import Algebra
from lakatos.prove.sequences.context import Context

_SEQUENCES = ("ipow", "zpow", "fib", "lucas", "factorial", "binomial", "ediv")
GIVING_UP = (TooLargeError, RecursionError)


def has_identity(goal: Term) -> bool:
    """Whether the conclusion is, or has as a conjunct, an equation with a sequence in it."""
    return any(map(_is_identity, operands("and", Sequent.of(goal).conclusion)))


def _is_identity(goal: Term) -> bool:
    return (
        isinstance(goal, Op)
        and goal.name == "eq"
        and any(isinstance(n, Call | Binder) or (isinstance(n, Op) and n.name in _SEQUENCES) for n in subterms(goal))
    )


def by_parts(context: Context, goal: Term, identity: Callable[[Context, Term], str | None]) -> str | None:
    """A proof that gives each identity to `identity`, and sees to the rest."""
    names = []
    while (isinstance(goal, Quantified) and goal.kind == "forall") or (isinstance(goal, Op) and goal.name == "implies"):
        if isinstance(goal, Quantified):
            var, context = context.bind(goal.var)
            name, goal = variable(var), substitute(goal.body, {goal.var: var})
        else:
            (name, context), goal = context.assume(goal.args[0]), goal.args[1]
        names.append(name)
    if isinstance(goal, Op) and goal.name == "and":
        second = by_parts(context, goal.args[1], identity)  # conditions come first in a goal, and are tried last
        first = second and by_parts(context, goal.args[0], identity)
        proof = first and second and block("constructor", bullet(first), bullet(second))
    elif _is_identity(goal):
        proof = identity(context, goal)
    else:
        term = context.justify(goal) or _nonzero(context, goal) or context.delegate(goal)
        proof = term and (term.removeprefix("by ") if term.startswith("by ") else f"exact {term}")
    return proof and block(" ".join(["intro", *names]) if names else "", proof)


def _nonzero(context: Context, goal: Term) -> str | None:
    match goal:
        case Op("ne", (term, Num(0))):
            with suppress(*GIVING_UP):
                proof = Algebra(context, term.sort).nonzero(term)
                return proof and f"Algebra.Regular.{'int' if term.sort is Scalar.INT else 'field'}_ne_zero ({proof})"
    return None
