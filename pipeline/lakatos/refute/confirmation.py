"""Confirming a counterexample: every method of search, and the store, merely suggests points."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from typing import Any, Literal

from lakatos.algebra.operations import has_quantifier
from lakatos.algebra.recurrences import linear_recurrence
from lakatos.budget import BudgetSpentError
from lakatos.evaluate.evaluator import AMPLE, evaluate
from lakatos.evaluate.guards import mentions
from lakatos.evaluate.metered import Metered
from lakatos.evaluate.spelling import exact_term
from lakatos.evaluate.values import Datum
from lakatos.kernel.errors import NoValueError, TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.operators import OPERATORS, TOTAL_ONLY
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Arrow, is_number
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    implication,
    is_indexed,
    map_children,
    substitute,
    subterms,
)
from lakatos.language.definitions import with_calls
from lakatos.language.lifting import lift
from lakatos.language.read.points import read_point
from lakatos.language.sequent import Sequent
from lakatos.outcomes import Confirmer, Witness
from lakatos.refute.judge import Point, fits
from lakatos.refute.points.goals import opened
from lakatos.refute.report import Counterexample

_FAR = 300_000
"""A term of a linear recurrence beyond this index is not stepped to."""
_FUEL = 500_000
"""For the plain interpreter: about a second."""
_DECISION_PRICE = 400
"""Units of the evaluator's work in one of the decision procedure's."""


class Doubt(Enum):
    """Why a point is not taken for a counterexample."""

    HOLDS = "the claim holds there"
    UNMET = "it does not meet the hypotheses"
    OUTSIDE = "it is not a point of the claim's variables"
    COSTLY = "it is too costly to evaluate"
    UNDECIDED = "the claim cannot be decided there"
    DISPUTED = "the fast evaluator and the plain interpreter disagree about it"


class DisagreementError(Exception):
    """Two of our evaluators differ, so one of them has a bug."""


def confirm(
    sequent: Sequent, values: Point, method: str, allowance: int, total: bool = False
) -> Counterexample | Doubt:
    """The only maker of counterexamples: by exact evaluation, run afresh, with none of the search's short cuts."""
    if len(values) != len(sequent.variables) or not all(map(fits, values, sequent.variables)):
        return Doubt.OUTSIDE
    point = dict(zip(sequent.variables, values, strict=True))
    evaluation, met = _Evaluation(point, allowance, total), False
    try:
        if not (met := evaluation.holds(conjunction(sequent.hypotheses))):
            return Doubt.UNMET
        if evaluation.holds(sequent.conclusion):
            return Doubt.HOLDS
    except UndefinedError as error:
        if total or not met:
            return Doubt.UNDECIDED if total else Doubt.UNMET
        guard = error.guard and _closed(error.guard, sequent.conclusion, sequent.variables)
        return Counterexample(point, method, evaluation.basis, error.cause, _shown(guard) if guard else None)
    except TooCostlyError:
        return Doubt.COSTLY
    except UndecidedError:
        return Doubt.UNDECIDED
    return Counterexample(point, method, evaluation.basis)


def confirm_stored(claim: Term, stored: Witness, allowance: int = AMPLE) -> Witness | Doubt:
    """The values go to the variables by their order, so the answer is in this claim's names, whatever was stored."""
    sequent = Sequent.of(claim)
    whole, count = opened(sequent) if stored.inner else sequent, len(sequent.variables)
    spellings = [*stored.counterexample.values(), *(stored.inner or {}).values()]
    try:
        values = read_point(spellings, whole, allowance)
    except NoValueError as error:
        return Doubt.COSTLY if isinstance(error, TooCostlyError) else Doubt.OUTSIDE
    if values is None or len(stored.counterexample) != count:
        return Doubt.OUTSIDE
    found = confirm(whole, values, "an earlier search", allowance)
    if isinstance(found, Doubt):
        return found
    found = replace(explained(whole, found, allowance), least=bool(stored.least)).narrowed(sequent.variables)
    try:
        return witness_of(claim, found)
    except DisagreementError:
        return Doubt.DISPUTED


def witness_of(claim: Term, found: Counterexample) -> Witness:
    """As it is reported: confirmed by the kernel's plain interpreter, unless that declines the point.

    The interpreter shares no code with the fast evaluator but the operators' own. Raises `DisagreementError`.
    """
    if found.confirmed_by == "recurrence":  # the interpreter would have to step there
        return found.spelt()
    sequent = opened(Sequent.of(claim)) if found.inner else Sequent.of(claim)
    point = dict(zip(sequent.variables, [*found.point.values(), *found.inner.values()], strict=True))
    try:
        met = _interpreted(conjunction(sequent.hypotheses), point) == "true"
        conclusion = _interpreted(sequent.conclusion, point) if met else None
    except (TooCostlyError, UndecidedError, BudgetSpentError):
        return found.spelt()
    if conclusion != ("undefined" if found.undefined else "false"):
        other = f"its conclusion {conclusion}" if met else "its hypotheses unmet"
        raise DisagreementError(f"the fast evaluator finds the claim {found}, yet the plain interpreter finds {other}")
    return replace(found, confirmed_by="interpreter").spelt()


def _interpreted(statement: Term, point: dict[Var, Datum]) -> Literal["true", "false", "undefined"]:
    try:
        values = {var: _plain_value(value, var) for var, value in point.items()}
        return "true" if interpret(statement, values, _FUEL) else "false"
    except UndefinedError:
        return "undefined"


def _plain_value(value: Datum, var: Var) -> Any:
    """The interpreter has lists and data of its own."""
    return value if is_number(var.sort) or isinstance(value, Function) else interpret(exact_term(value, var.sort))


def at_point(term: Term, point: Mapping[Var, Datum]) -> Term:
    """With the values put in. An unknown function becomes its definition, which means the same if that is total."""
    functions = {var: value for var, value in point.items() if isinstance(value, Function)}
    others = {var: exact_term(value, var.sort) for var, value in point.items() if var not in functions}
    return with_calls(substitute(term, others), functions)


def meets_hypotheses(sequent: Sequent, values: Point, allowance: int) -> bool:
    """False too if that cannot be told."""
    evaluation = _Evaluation(dict(zip(sequent.variables, values, strict=True)), allowance)
    try:
        return evaluation.holds(conjunction(sequent.hypotheses))
    except NoValueError:
        return False


def explained(sequent: Sequent, found: Counterexample, allowance: int) -> Counterexample:
    """With the atom that makes a false conclusion false, and the values of its sides, if they can be afforded."""
    if found.undefined:
        return found
    conclusion, evaluation = sequent.conclusion, _Evaluation(found.point, allowance)
    with suppress(NoValueError, BudgetSpentError):
        while isinstance(conclusion, Op) and conclusion.args:
            match conclusion:
                case Op("and", (a, b)):
                    conclusion = b if evaluation.value(a) else a
                case Op("or" | "not" | "implies" | "iff", args):
                    conclusion = args[-1]
                case _:
                    sides = tuple(map(evaluation.value, conclusion.args[:2]))
                    return replace(found, relation=_shown(conclusion), sides=sides)
        if isinstance(conclusion, Call) and len(conclusion.args) == 1 and not isinstance(conclusion.args[0], Var):
            return replace(found, relation=_shown(conclusion), sides=(evaluation.value(conclusion.args[0]),))
    return found


class _Evaluation:
    """Exact values at one point. `basis` is the least trusted thing that any of them rested on."""

    def __init__(self, point: dict[Var, Any], allowance: int, total: bool = False) -> None:
        self._point, self._allowance, self._total = point, allowance, total
        self.basis: Confirmer = "evaluator"

    def holds(self, statement: Term) -> bool:
        """Laws of functions, and nested quantifiers over the reals, are for the decision procedure."""
        truth = self._of_functions(statement)
        if truth is None:
            try:
                return bool(self.value(statement))
            except UndecidedError:
                if (truth := self._of_numbers(statement)) is None:
                    raise
        self.basis = "decision procedure"
        return truth

    def _of_numbers(self, statement: Term) -> bool | None:
        from lakatos.algebra.decision.truth import truth_at

        point = {var: value for var, value in self._point.items() if mentions(statement, var)}
        if self._total or not all(is_number(var.sort) for var in point):
            return None
        return truth_at(statement, point, self._allowance // _DECISION_PRICE)

    def _of_functions(self, statement: Term) -> bool | None:
        """It goes before the evaluator, which would spend its allowance on the instances of a law."""
        functions = {self._point[var]: var.sort for var in free_variables(statement) if isinstance(var.sort, Arrow)}
        if self._total or not functions or not has_quantifier(statement):
            return None
        from lakatos.refute.functions.identities import truth_of

        work = self._allowance // _DECISION_PRICE
        return truth_of(at_point(statement, self._point), functions, self._allowance, work)

    def value(self, term: Term) -> Datum:
        far = any(isinstance(value, int) and abs(value) > _FAR // 8 for value in self._point.values())
        return evaluate(self._filled(term) if far else term, self._point, allowance=self._allowance)

    def _filled(self, node: Term) -> Term:
        """With each far term of a linear recurrence put in by value."""
        if isinstance(node, Binder | Quantified):
            return node
        node = map_children(self._filled, node)
        if isinstance(node, Call) and (recurrence := linear_recurrence(node.function)):
            with suppress(UndefinedError, UndecidedError):
                index = evaluate(node.args[0], self._point, allowance=self._allowance)
                if isinstance(index, int) and index > max(_FAR, recurrence.start):
                    if self.basis == "evaluator":
                        self.basis = "recurrence"
                    return Num(recurrence.term(index, Metered(self._allowance)))
        return node


def _shown(term: Term) -> str:
    """A written term is left just as the user wrote it."""
    total = any(isinstance(node, Op) and OPERATORS[node.name] in TOTAL_ONLY for node in subterms(term))
    return plain(lift(term) if total else term)


def _closed(guard: Term, conclusion: Term, variables: Sequence[Var]) -> Term | None:
    """A guard on the index of a sum is asked of its whole range. One on another bound variable is dropped."""
    for node in reversed(list(subterms(conclusion))):
        if is_indexed(node) and node.var in free_variables(guard) and node.var not in variables:
            within = conjunction([Op("le", (node.span.low, node.var)), Op("le", (node.var, node.span.high))])
            guard = forall([node.var], implication([within], guard))
    free = free_variables(guard)
    return guard if free and all(var in variables for var in free) else None
