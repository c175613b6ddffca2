"""The closed forms of some sequences on each residue class, for a period and a start that serve them all."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from lakatos.algebra.ring import atoms, rank
from lakatos.budget import Meter
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Num,
    Quantified,
    Term,
    Var,
    children,
    free_variables,
    op,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.classes.numerals import closed_numeral
from lakatos.prove.classes.polynomials import (
    NoPolynomialError,
    Q,
    TooCoarseError,
    TooEarlyError,
    as_polynomial,
    is_irregular,
    is_readable,
)
from lakatos.prove.digits.forms import evaluated, offset, tidy
from lakatos.prove.proof.equations import chained_in_place, continued, value_in, within
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import ARITHMETIC
from lakatos.prove.proof.steps import Assumption, Proof, conjuncts, instance, introducing, restated, tactic

_LONGEST_PERIOD = 60
_LONGEST_DELAY = 200
"""The cases before the start are computed one by one."""
_INDEX = Var("m", Scalar.INT)


@dataclass(frozen=True)
class Classes:
    period: int
    start: int
    forms: Mapping[Term, Sequence[Proof]]
    """For a sequence and each `r`: `forall q m, 0 <= q and m = period * q + start + r -> sequence at m = form`."""

    def at(self, sequence: Term, index: Term, q: Var, goal: Goal) -> Proof:
        """The closed form at an index that is `period * q` and a numeral, and that the goal puts after the start."""
        laps, residue = divmod(offset(index) - self.start, self.period)
        form, member = self.forms[sequence][residue], tidy(q + Num(laps))
        (condition,) = Sequent.of(form.statement).hypotheses
        met = tactic(substitute(condition, {Q: member, _INDEX: index}), ARITHMETIC, "omega", given=goal.facts)
        return instance(form, member, index, met)


def classes_for(formulas: Mapping[Term, Proof], first: int, meter: Meter) -> Classes | None:
    """From formulas that hold from `first` on. The period grows, and the start is put off, as the rules ask."""
    period, start = 1, first
    while period <= _LONGEST_PERIOD and start <= first + _LONGEST_DELAY:
        forms: dict[Term, list[Proof]] = {sequence: [] for sequence in formulas}
        try:
            for lowest in range(start, start + period):
                meter.check()
                for sequence, formula in formulas.items():
                    form = _on_class(formula, period, lowest)
                    if form is None:
                        return None
                    forms[sequence].append(form)
        except TooCoarseError as error:
            period *= error.factor
        except NoPolynomialError:
            return None
        except TooEarlyError:
            start = lowest + 1
        else:
            return Classes(period, start, forms)
    return None


def _on_class(formula: Proof, period: int, lowest: int) -> Proof | None:
    """The closed form at `period * Q + lowest`, as `Classes.forms` has it."""
    member, general = tidy(period * Q + Num(lowest)), Sequent.of(formula.statement)
    (n,), (late,), (sequence, _) = general.variables, general.hypotheses, children(general.conclusion)
    assumed = Assumption(op("and", op("le", 0, Q), op("eq", _INDEX, member)))
    natural, is_member = conjuncts(assumed)
    goal = Goal(natural.statement, (Q,)).given(natural)
    reached = goal.linear(substitute(late, {n: member}))
    assert reached is not None
    equation = chained_in_place(within(sequence, n, is_member), instance(formula, member, reached))
    for part in sorted(set(_readable_parts(value_in(equation))), key=rank, reverse=True):
        equation = continued(equation, as_polynomial(part, natural))
    value = value_in(equation)
    if not isinstance(value, Binder):
        equation = restated(op("eq", children(equation.statement)[0], evaluated(value)), equation)
    if numeral := closed_numeral(value_in(equation), natural, period):
        equation = chained_in_place(within(op("to_rat", n), n, equation), numeral)
    if any(is_irregular(node) or isinstance(node, Binder) for node in subterms(value_in(equation))):
        return None
    return introducing((Q, _INDEX, assumed), equation)


def _readable_parts(number: Term) -> Iterator[Term]:
    """The outermost integers that are to become polynomials."""
    if number.sort is Scalar.INT and is_readable(number):
        if free_variables(number) and set(atoms(number)) != {Q}:
            yield number
    elif not isinstance(number, Binder | Quantified):
        for child in children(number):
            yield from _readable_parts(child)
