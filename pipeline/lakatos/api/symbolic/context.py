"""What is known at a place in a term. SymPy and we agree on many forms only where a sign is known."""

from __future__ import annotations

from dataclasses import dataclass

from lakatos.kernel.facts import Facts
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Span, Term, Var, implication, op


@dataclass(frozen=True)
class Assumed:
    """The variables in sight, and the written statements that hold of them."""

    variables: tuple[Var, ...] = ()
    hypotheses: tuple[Term, ...] = ()

    def binding(self, *variables: Var) -> Assumed:
        signs = [op("le", 0, var) for var in variables if var.sort is Scalar.NAT]
        return Assumed((*self.variables, *variables), (*self.hypotheses, *signs))

    def given(self, *hypotheses: Term) -> Assumed:
        return Assumed(self.variables, (*self.hypotheses, *hypotheses))

    def ranging(self, index: Var, span: Span) -> Assumed:
        return self.binding(index).given(op("le", span.low, index), op("le", index, span.high))

    def shows(self, statement: Term) -> bool:
        """By linear arithmetic and signs. "No" only means that it is not plain."""
        return Facts().entails(lower(implication(self.hypotheses, statement)))

    def nonnegative(self, term: Term) -> bool:
        return self.shows(op("le", 0, term))

    def runs_forwards(self, span: Span) -> bool:
        """Whether a sum over it is SymPy's too. That is minus the terms between its ends, if they are further apart."""
        return self.shows(op("le", span.low, span.high + 1))
