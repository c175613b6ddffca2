"""A closed statement taken apart into variables, hypotheses and a conclusion."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lakatos.kernel.terms import FALSE, Op, Quantified, Term, Var, forall, fresh, implication, substitute


@dataclass(frozen=True)
class Sequent:
    """`binders` are the variables and hypotheses in the order in which the statement introduces them."""

    binders: tuple[Term, ...]
    conclusion: Term

    @staticmethod
    def of(statement: Term) -> Sequent:
        """Strip `forall` and `->`, written or total. A variable that hides an earlier one is renamed."""
        binders: list[Term] = []
        while True:
            match statement:
                case Quantified("forall", var, body):
                    binders.append(new := fresh(var, (b for b in binders if isinstance(b, Var))))
                    statement = body if new == var else substitute(body, {var: new})
                case Op("implies", (hypothesis, rest)):
                    binders.append(hypothesis)
                    statement = rest
                case _:
                    return Sequent(tuple(binders), statement)

    @property
    def variables(self) -> tuple[Var, ...]:
        return tuple(binder for binder in self.binders if isinstance(binder, Var))

    @property
    def hypotheses(self) -> tuple[Term, ...]:
        return tuple(binder for binder in self.binders if not isinstance(binder, Var))

    @property
    def statement(self) -> Term:
        """The closed statement again."""
        closed = self.conclusion
        for binder in reversed(self.binders):
            closed = forall([binder], closed) if isinstance(binder, Var) else implication([binder], closed)
        return closed


def contradiction(claim: Term) -> Term | None:
    """The claim that nothing meets this one's hypotheses, if it has any and says something else."""
    sequent = Sequent.of(claim)
    return replace(sequent, conclusion=FALSE).statement if sequent.hypotheses and sequent.conclusion != FALSE else None
