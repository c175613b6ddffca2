"""Trying a claim at a point: quickly, for the search, and plainly, for the record."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from lakatos.algebra.recurrences import linear_recurrence
from lakatos.evaluate.algebraic import Algebraic, Value
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.evaluator import evaluate
from lakatos.evaluate.metered import Metered
from lakatos.kernel.errors import NoValueError, TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.operators import OPERATORS, TOTAL_ONLY
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import (
    Binder,
    Call,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    implication,
    map_children,
    size,
    subterms,
)
from lakatos.language.lifting import lift
from lakatos.language.sequent import Sequent
from lakatos.refute.report import Counterexample

Point = tuple[Value, ...]
"""Values of the claim's variables, in their order."""
_FAR = 300_000


class Outcome(Enum):
    UNMET = auto()
    HOLDS = auto()
    FAILS = auto()
    COSTLY = auto()
    UNDECIDED = auto()


@dataclass
class Tally:
    tried: int = 0
    met: int = 0
    costly: int = 0
    undecided: int = 0

    @property
    def skipped(self) -> int:
        return self.costly + self.undecided

    def count(self, outcome: Outcome) -> None:
        self.tried += 1
        self.met += outcome in (Outcome.HOLDS, Outcome.FAILS)
        self.costly += outcome is Outcome.COSTLY
        self.undecided += outcome is Outcome.UNDECIDED

    def add(self, other: Tally) -> None:
        self.tried += other.tried
        self.met += other.met
        self.costly += other.costly
        self.undecided += other.undecided


class Judge:
    """The claim, compiled. If it is `total`, an undefined conclusion is no evidence either way."""

    def __init__(self, sequent: Sequent, compiler: Compiler, total: bool = False) -> None:
        self.machine, self.total = compiler.machine, total
        self.hypotheses = compiler.function(conjunction(sequent.hypotheses), sequent.variables)
        self.conclusion = compiler.function(sequent.conclusion, sequent.variables)
        self.price = 4 + size(sequent.statement) // 3
        """The cost of a point beyond what the machine meters."""

    def outcome(self, point: Point, allowance: int) -> Outcome:
        """What is left of the allowance is the machine's `left`."""
        self.machine.left = allowance
        met = False
        try:
            if not (met := self.hypotheses(*point)):
                return Outcome.UNMET
            return Outcome.HOLDS if self.conclusion(*point) else Outcome.FAILS
        except (NoValueError, RecursionError) as error:
            return self.interrupted(error, met)

    def interrupted(self, error: Exception, met: bool) -> Outcome:
        if isinstance(error, UndefinedError):
            return Outcome.UNDECIDED if self.total else Outcome.FAILS if met else Outcome.UNMET
        return Outcome.UNDECIDED if isinstance(error, UndecidedError) else Outcome.COSTLY


def fits(value: Value, var: Var) -> bool:
    """Whether the variable ranges over this value."""
    if is_integer(var.sort):
        return type(value) is int and (var.sort is Scalar.INT or value >= 0)
    return var.sort is Scalar.REAL or not isinstance(value, Algebraic)


def confirm(sequent: Sequent, values: Point, method: str, allowance: int, total: bool = False) -> Counterexample | None:
    """The only maker of counterexamples. It trusts nothing but exact evaluation, run afresh."""
    point = dict(zip(sequent.variables, values, strict=True))
    try:
        if not all(map(fits, values, point)):
            return None
        if not _holds(conjunction(sequent.hypotheses), point, allowance, total):
            return None
    except NoValueError:
        return None
    try:
        if _holds(sequent.conclusion, point, allowance, total):
            return None
    except UndefinedError as error:
        guard = error.guard and _closed(error.guard, sequent.conclusion, sequent.variables)
        return None if total else Counterexample(point, method, error.cause, _shown(guard) if guard else None)
    except (TooCostlyError, UndecidedError):
        return None
    return Counterexample(point, method)


def failing_relation(conclusion: Term, point: dict[Var, Value], allowance: int) -> tuple[str | None, Point]:
    """The atom that makes a false conclusion false, and the values of its sides."""
    try:
        while isinstance(conclusion, Op) and conclusion.args:
            match conclusion:
                case Op("and", (a, b)):
                    conclusion = b if _exactly(a, point, allowance) else a
                case Op("or" | "not" | "implies" | "iff", args):
                    conclusion = args[-1]
                case _:
                    sides = tuple(_exactly(side, point, allowance) for side in conclusion.args[:2])
                    return _shown(conclusion), sides
    except NoValueError:
        pass
    return None, ()


def _holds(statement: Term, point: dict[Var, Value], allowance: int, total: bool) -> bool:
    """Nested quantifiers over the reals are beyond the evaluator, and go to the decision procedure."""
    try:
        return bool(_exactly(statement, point, allowance))
    except UndecidedError:
        from lakatos.algebra.decision.truth import truth_at

        if total or (truth := truth_at(statement, point, allowance // 400)) is None:
            raise
        return truth


def _exactly(term: Term, point: dict[Var, Value], allowance: int) -> Value:
    """By the plain evaluator. Only a term of a linear recurrence too far out to step to is first put in by value."""

    def filled(node: Term) -> Term:
        if isinstance(node, Binder | Quantified):
            return node
        if isinstance(node := map_children(filled, node), Call) and (found := linear_recurrence(node.function)):
            with suppress(UndefinedError, UndecidedError):
                index = evaluate(node.args[0], point, allowance=allowance)
                if isinstance(index, int) and index > max(_FAR, found.start):
                    machine = Metered()
                    machine.left = allowance
                    return Num(found.term(index, machine))
        return node

    far = any(isinstance(value, int) and abs(value) > _FAR // 8 for value in point.values())
    return evaluate(filled(term) if far else term, point, allowance=allowance)


def _shown(term: Term) -> str:
    """A written term is left just as the user wrote it."""
    total = any(isinstance(node, Op) and OPERATORS[node.name] in TOTAL_ONLY for node in subterms(term))
    return plain(lift(term) if total else term)


def _closed(guard: Term, conclusion: Term, variables: Sequence[Var]) -> Term | None:
    """A guard on the index of a sum is asked of its whole range. One on another bound variable is dropped."""
    for node in reversed(list(subterms(conclusion))):
        if isinstance(node, Binder) and node.var in free_variables(guard) and node.var not in variables:
            within = conjunction([Op("le", (node.over.low, node.var)), Op("le", (node.var, node.over.high))])
            guard = forall([node.var], implication([within], guard))
    free = free_variables(guard)
    return guard if free and all(var in variables for var in free) else None
