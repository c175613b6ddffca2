"""No claim is proved from a hypothesis that may be undefined at some point, whatever the other variables are.

Nothing meets such a hypothesis, so anything follows from it, while a reader merely skips the point. Trying values finds
most gaps (`language/read/gaps.py`), but not that of `forall n: nat, x < 1/(2^n - 4096)`. So the provers must show
that there is none. Only conditions on numbers are asked for: one on an unknown function is part of what is assumed.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from lakatos.budget import BudgetSpentError
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import plain
from lakatos.kernel.terms import (
    TRUE,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    conjunction,
    disjunction,
    exists,
    forall,
    free_variables,
    implication,
    is_arithmetic,
    op,
    operands,
    subterms,
)
from lakatos.language.lifting import lift
from lakatos.language.rules import Rule, rules, universal_hypotheses
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.goal import Goal
from lakatos.prove.protocol import Session

_SHARE = 0.3
"""Of what is left, what each question gets. The claim itself comes after."""


@dataclass(frozen=True)
class _Demand:
    """In total terms: the other variables with what is known of them, and what a rule needs at each of its points."""

    setting: Sequent
    points: Sequent

    def always(self) -> Term:
        return Sequent((*self.setting.binders, *self.points.binders), self.points.conclusion).statement

    def sometimes(self) -> Term:
        return exists(self.setting.variables, conjunction([*self.setting.hypotheses, self.points.statement]))


def possible_gap(claim: Term, session: Session) -> str | None:
    """In words, a gap in a hypothesis of the written claim that the provers cannot rule out."""
    for hypothesis in _assumed(claim):
        for rule in rules(hypothesis):
            demand = _demand(rule, _bounds(claim))
            if demand is not None and not _is_shown(demand, session):
                need = plain(lift(demand.points.conclusion))
                return (
                    f"`{plain(hypothesis)}` is defined only if `{need}` at each of its points, which could not be"
                    f" shown. Leave the others out, by the condition `{need} ->`"
                )
    return None


def _assumed(claim: Term) -> Iterator[Term]:
    """A `forall` that is to be proved needs no such care, as its proof shows that it is defined."""
    match claim:
        case Quantified(_, _, body):
            yield from _assumed(body)
        case Op("implies", (hypothesis, conclusion)):
            yield from universal_hypotheses(hypothesis, assumed=True)
            yield from _assumed(conclusion)
        case Op("and" | "or", parts):
            for part in parts:
                yield from _assumed(part)
        case _:
            yield from universal_hypotheses(claim)


def _bounds(claim: Term) -> list[Term]:
    """The claim's hypotheses on numbers that have no quantifier."""
    parts = [part for hypothesis in Sequent.of(claim).hypotheses for part in operands("and", hypothesis)]
    return [part for part in parts if is_arithmetic(part) and not any(universal_hypotheses(part, assumed=True))]


def _demand(rule: Rule, bounds: Sequence[Term]) -> _Demand | None:
    if not all(map(is_arithmetic, rule.conditions)):
        return None  # an unknown function can fail them at a gap
    whole = forall(rule.variables, implication(rule.conditions, rule.statement))
    others = free_variables(whole)
    known = [bound for bound in bounds if set(free_variables(bound)) <= set(others)]
    total = Sequent.of(lower(forall(others, implication(known, whole))))
    own = total.variables[len(others) :]
    need = _need(total.conclusion, own)
    if need == TRUE:
        return None
    first = total.binders.index(own[0])
    setting = tuple(binder for binder in total.binders[:first] if is_arithmetic(binder))
    return _Demand(Sequent(setting, TRUE), Sequent(total.binders[first:], need))


def _need(statement: Term, own: Sequence[Var]) -> Term:
    """Of a total statement. Lowering puts the conditions for being defined before each comparison, joined by `and`."""
    cases = [operands("and", case) for case in operands("or", statement)]
    if all(len(parts) == 1 for parts in cases):
        return TRUE
    needs = [_on_numbers(parts[:-1] or parts, own) for parts in cases]
    return TRUE if TRUE in needs else disjunction(needs)


def _on_numbers(conditions: Sequence[Term], own: Sequence[Var]) -> Term:
    parts = [part for condition in conditions for part in _by_factors(condition)]
    return conjunction(part for part in parts if is_arithmetic(part) and set(own) & set(subterms(part)))


def _by_factors(condition: Term) -> list[Term]:
    match condition:
        case Op("ne", (product, Num(0) as zero)):
            return [op("ne", factor, zero) for factor in operands("mul", product)]
    return [condition]


def _is_shown(demand: _Demand, session: Session) -> bool:
    questions = [demand.always(), demand.sometimes()] if demand.setting.binders else [demand.always()]
    with suppress(BudgetSpentError):
        return any(session.ask(Goal(question), share=_SHARE) for question in questions)
    return False
