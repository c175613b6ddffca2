"""Answers in terms of parameters: an equation of degree 1 or 2 in the last unknown is solved for it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.algebra.decision.regions import Clause, comparison, written
from lakatos.algebra.decision.space import Factor
from lakatos.algebra.decision.truth import relaxed
from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.terms import Num, Op, Term, Var, conjunction, free_variables, op


def solved_cases(reasoner: Reasoner, clause: Clause, unknowns: Sequence[Var]) -> list[Term] | None:
    """Cases whose union is the clause. `None` if it has no such equation, or one that is solved already."""
    equations = [factor for factor, signs in clause.items() if signs == (0,) and factor.depth == len(unknowns) - 1]
    if not equations:
        return None
    equation = min(equations, key=lambda factor: factor.degree)
    if equation.degree > 2 or (equation.degree == 1 and equation.coefficients[1].is_constant()):
        return None
    others = {factor: signs for factor, signs in clause.items() if factor is not equation}
    before, after = (
        [comparison(factor, signs, unknowns) for factor, signs in others.items() if _on_last(factor, unknowns) == last]
        for last in (False, True)
    )
    cases = []
    for tests, value in _roots(equation.coefficients, unknowns):
        given = list(before)
        for test in tests:
            if _can_hold(reasoner, [*given, op("not", test)], unknowns):
                given.append(test)
        case = [*given, *([] if value is None else [op("eq", unknowns[-1], value)]), *after]
        if _can_hold(reasoner, case, unknowns):
            cases.append(conjunction(case))
    return cases


def _on_last(factor: Factor, unknowns: Sequence[Var]) -> bool:
    return factor.depth == len(unknowns) - 1


def _roots(coefficients: Sequence[Any], unknowns: Sequence[Var]) -> Iterator[tuple[list[Term], Term | None]]:
    """Conditions on the parameters, each with a root under them. `None` stands for every number."""
    *lower, leading = coefficients
    sign = -1 if leading.leading_coefficient() < 0 else 1
    if not lower:
        yield [op("eq", written(sign * leading, unknowns), 0)], None
        return
    if not leading.is_zero():
        nonzero: Term = op("ne", written(sign * leading, unknowns), 0)
        if len(lower) == 1:
            yield [nonzero], _quotient(written(-sign * lower[0], unknowns), sign * leading, unknowns)
        else:
            yield from _quadratic_roots(sign * leading, sign * lower[1], sign * lower[0], nonzero, unknowns)
    if leading.is_zero() or not leading.is_constant():
        zero = [] if leading.is_zero() else [op("eq", written(sign * leading, unknowns), 0)]
        yield from (([*zero, *tests], value) for tests, value in _roots(lower, unknowns))


def _quadratic_roots(
    a: Any, b: Any, c: Any, nonzero: Term, unknowns: Sequence[Var]
) -> Iterator[tuple[list[Term], Term]]:
    halved = all(coefficient % 2 == 0 for coefficient in map(int, b.coeffs()))
    middle, discriminant, bottom = (-b / 2, b * b / 4 - a * c, a) if halved else (-b, b * b - 4 * a * c, 2 * a)
    radicand = written(discriminant, unknowns)
    radical = op("sqrt", radicand)
    tops: tuple[Term, Term] = op("neg", radical), radical
    if not middle.is_zero():
        tops = written(middle, unknowns) - radical, written(middle, unknowns) + radical
    for top in tops:
        yield [nonzero, op("ge", radicand, 0)], _quotient(top, bottom, unknowns)


def _quotient(top: Term, bottom: Any, unknowns: Sequence[Var]) -> Term:
    return top if bottom.is_one() or top == Num(0) else Op("div", (top, written(bottom, unknowns)))


def _can_hold(reasoner: Reasoner, parts: Sequence[Term], unknowns: Sequence[Var]) -> bool:
    if not all(evaluate(part) for part in parts if not free_variables(part)):
        return False
    open_parts = [part for part in parts if free_variables(part)]
    if not open_parts:
        return True
    goal = relaxed(reasoner, conjunction(open_parts), unknowns)
    return any(cell.reason.holds for cell in reasoner.cells(partial(reasoner.explain, goal), len(unknowns)))
