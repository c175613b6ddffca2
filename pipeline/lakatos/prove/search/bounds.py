"""The least value that the hypotheses of a sequent allow a variable."""

from __future__ import annotations

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, operands
from lakatos.language.sequent import Sequent


def lower_bound(sequent: Sequent, var: Var) -> int | None:
    """From the hypotheses, and their conjuncts, that compare an integer variable with a numeral."""
    facts = [fact for hypothesis in sequent.hypotheses for fact in operands("and", hypothesis)]
    return max((bound for fact in facts if (bound := bound_in(fact, var)) is not None), default=None)


def bound_in(fact: Term, var: Var) -> int | None:
    match fact:
        case Op("le" | "lt" as name, (Num(value), bounded)) if bounded == var and var.sort is Scalar.INT:
            return value + (name == "lt")
    return None
