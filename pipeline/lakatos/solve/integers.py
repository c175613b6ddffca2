"""Solution sets over the integers: polynomial conditions, congruences, linear and bounded equations.

What a condition says of the reals is exact. The rest is guessed from the values at which it holds.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice, product

from lakatos.algebra.decision.formulas import OutsideError
from lakatos.algebra.decision.goals import Goal, exists
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.algebra.decision.truth import relaxed
from lakatos.algebra.writing import ONE, affine, combination
from lakatos.evaluate.evaluator import AMPLE, QUICK, NoValueError, compile_term, evaluate
from lakatos.evaluate.guards import NEGATION
from lakatos.evaluate.metered import Metered
from lakatos.kernel.linear import linear_form
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import (
    TRUE,
    Num,
    Op,
    Term,
    Var,
    conjunction,
    disjunction,
    free_variables,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.refute.points.congruences import Classes, congruence, roots
from lakatos.solve.answers import MOST_POINTS, SHOWN, Answer, Kind, PuncturedInterval, of_cases, of_points
from lakatos.solve.lines import intervals
from lakatos.solve.patterns import Stretch, guess_set

_LISTED = 4
"""A range with no more members than this is listed."""
_MOST_RESIDUES = 40_000
_LEAST_REACH = 240
"""It shows a period of up to 80 that no modulus of the condition announces, as that of a power's residues."""
_PERIODS_AWAY = 7
"""Where a point is tried again: beyond the small bounds that a condition may also have."""


def integer_answer(reasoner: Reasoner, unknowns: Sequence[Var], condition: Term) -> Answer:
    """Raises `OutsideError`."""
    if condition == TRUE:
        return of_cases("everything", [TRUE])
    if len(unknowns) == 1:
        return _of_stretches(unknowns[0], *_stretches(reasoner, unknowns[0], condition))
    for part in operands("and", condition):
        if isinstance(part, Op) and part.name == "eq" and (form := _linear(Op("sub", part.args), unknowns)):
            last = min((u for u in reversed(unknowns) if u in form), key=lambda u: abs(form[u]) != 1)
            rest = [(form[u], u) for u in (*unknowns, None) if u in form and u != last]
            return _eliminating(reasoner, unknowns, condition, part, _Graph.of(form[last], last, rest))
    with suppress(OutsideError):
        return of_points(unknowns, islice(_bounded(reasoner, unknowns, condition), MOST_POINTS + 1))
    for part in operands("and", condition):
        if graph := _graph(part, unknowns):
            return _eliminating(reasoner, unknowns, condition, part, graph)
    return _periodic(reasoner, unknowns, condition)


def _stretches(reasoner: Reasoner, unknown: Var, condition: Term) -> tuple[list[Stretch], bool]:
    least = 0 if unknown.sort is Scalar.NAT else None
    with suppress(OutsideError):
        return _runs(intervals(reasoner, relaxed(reasoner, condition, [unknown])), least), True
    if (progression := _progression(unknown, condition)) is None:
        return [], True
    start, step = progression
    marks = [(mark - start) // step + near for mark in _marks(reasoner, unknown, condition) for near in (0, 1)]
    holds, period = _test(reasoner, [unknown], condition), _period(condition)
    reach = min(max(3 * period // math.gcd(period, step), _LEAST_REACH), 3 * _MOST_RESIDUES)
    found, regular = guess_set(cache(lambda t: holds(start + step * t)), marks, reach, least)

    def placed(t: int | None) -> int | None:
        return None if t is None else start + step * t

    return [
        Stretch(placed(s.low), placed(s.high), s.modulus * step, tuple(start + step * r for r in s.residues))
        for s in found
    ], regular


def _runs(found: Sequence[PuncturedInterval], least: int | None) -> list[Stretch]:
    """The integers in some intervals."""
    runs: list[Stretch] = []
    for each in found:
        low, high = each.integer_ends
        if least is not None:
            low = least if low is None else max(low, least)
        if low is None or high is None or low <= high:
            touching = runs and low is not None and runs[-1].high == low - 1
            runs.append(Stretch(runs.pop().low if touching else low, high))
    return runs


def _marks(reasoner: Reasoner, unknown: Var, condition: Term) -> Iterator[int]:
    """Where a comparison of polynomials in the unknown changes."""
    for part in subterms(condition):
        if isinstance(part, Op) and part.name in NEGATION and free_variables(part) == (unknown,):
            with suppress(OutsideError):
                for each in intervals(reasoner, relaxed(reasoner, part, [unknown])):
                    yield from (math.floor(end) for end in (each.low, each.high) if end is not None)


def _linear(term: Term, unknowns: Sequence[Var]) -> dict[Var | None, int] | None:
    """The coefficients, if it is linear in the unknowns over the integers and no constant."""
    total = lower(Op("eq", (term, Num(0))))
    if not isinstance(total, Op) or total.name != "eq":
        return None
    named: dict[Term | None, Var | None] = {None: None} | {Var(u.name, Scalar.INT): u for u in unknowns}
    form = linear_form(total.args[0])
    if any(atom not in named or c.denominator != 1 for atom, c in form.items()) or not any(form):
        return None
    return {named[atom]: c.numerator for atom, c in form.items()}


def _progression(unknown: Var, condition: Term) -> tuple[int, int] | None:
    """The least start and the step of the integers that meet the condition's linear congruences, if any do."""
    classes = Classes()
    for part in operands("and", condition):
        match congruence(part, unknown):
            case modulus, [constant, slope]:
                with suppress(NoValueError):
                    classes &= roots(Metered(AMPLE), [evaluate(constant), evaluate(slope)], evaluate(modulus))
    return (classes.residues[0], classes.modulus) if classes.residues else None


def _period(condition: Term) -> int:
    moduli = []
    for part in subterms(condition):
        match part:
            case Op("dvd", (Num(m), _)) | Op("congruent", (_, _, Num(m))) | Op("mod" | "floordiv", (_, Num(m))):
                moduli.append(m)
            case Op("gcd", (_, Num(m))) | Op("gcd", (Num(m), _)):
                moduli.append(m)
            case Op("even" | "odd"):
                moduli.append(2)
    return math.lcm(*filter(None, moduli))


def _test(reasoner: Reasoner, unknowns: Sequence[Var], condition: Term) -> Callable[..., bool]:
    """A point at which the condition cannot be computed is taken to be no solution."""
    compiled = compile_term(condition, unknowns, allowance=QUICK)

    def holds(*point: int) -> bool:
        reasoner.space.spend(1)
        try:
            return bool(compiled(*point))
        except NoValueError:
            return False

    return holds


def _of_stretches(unknown: Var, stretches: Sequence[Stretch], regular: bool) -> Answer:
    listed = [stretch.members(MOST_POINTS) for stretch in stretches]
    few = None not in listed and sum(len(members or ()) for members in listed) <= MOST_POINTS
    points = [(n,) for members in listed for n in members or ()]
    if not regular or len(stretches) > MOST_POINTS:
        return of_points([unknown], sorted(points, key=lambda point: abs(point[0]))[:SHOWN], partial=True)
    if few and all(s.members(_LISTED if s.modulus == 1 else 2 * _LISTED) is not None for s in stretches):
        return of_points([unknown], points)
    cases = [case for stretch in stretches for case in _cases(unknown, stretch)]
    periodic = any(stretch.modulus > 1 and stretch.members(1) is None for stretch in stretches)
    kind: Kind = "interval" if len(stretches) == 1 else "union"
    if periodic:
        kind = "residue classes"
    return Answer(kind, tuple(cases), tuple(points)) if few else of_cases(kind, cases)


def _cases(unknown: Var, stretch: Stretch) -> list[Term]:
    if (members := stretch.members(2)) is not None:
        return [Op("eq", (unknown, Num(n))) for n in members]
    low = None if unknown.sort is Scalar.NAT and stretch.low == stretch.residues[0] else stretch.low
    bounds = PuncturedInterval(low, stretch.high).statement(unknown)
    if stretch.modulus == 1:
        return [bounds]
    classes = _classes(stretch.modulus, set(stretch.residues))
    if stretch.modulus <= _MOST_RESIDUES:
        barred = _classes(stretch.modulus, set(range(stretch.modulus)) - set(stretch.residues))
        if len(barred) < len(classes):
            return [conjunction([bounds, *(Op("ne", (Op("mod", (unknown, Num(m))), Num(r))) for r, m in barred)])]
    congruences: list[Term] = [Op("congruent", (unknown, Num(r), Num(m))) for r, m in classes]
    return congruences if low is None and stretch.high is None else [conjunction([bounds, disjunction(congruences)])]


def _classes(modulus: int, residues: set[int]) -> list[tuple[int, int]]:
    """Residues with their moduli, which are as small as can be, that cover these."""
    left, found = set(residues), []
    for count in range(len(residues), 0, -1):
        if modulus % count == 0:
            for r in sorted({r % (modulus // count) for r in left}):
                if (members := set(range(r, modulus, modulus // count))) <= residues and members & left:
                    found.append((r, modulus // count))
                    left -= members
    return found


@dataclass(frozen=True)
class _Graph:
    """`scale * unknown = top`, where `top` is an integer that does not depend on the unknown."""

    scale: int
    unknown: Var
    top: Term

    @staticmethod
    def of(coefficient: int, unknown: Var, rest: Sequence[tuple[int, Term | None]]) -> _Graph:
        """From a multiple of the unknown and multiples of other terms, which add up to 0."""
        sign = -1 if coefficient > 0 else 1
        return _Graph(abs(coefficient), unknown, combination((sign * c, term or ONE) for c, term in rest))


def _graph(equation: Term, unknowns: Sequence[Var]) -> _Graph | None:
    if not isinstance(equation, Op) or equation.name != "eq" or not all(is_integer(s.sort) for s in equation.args):
        return None
    parts, constant = affine(Op("sub", equation.args))
    for unknown in reversed(unknowns):
        if [part for part, _ in parts if unknown in free_variables(part)] == [unknown]:
            rest = [(c, part) for part, c in parts if part != unknown]
            return _Graph.of(dict(parts)[unknown], unknown, [*rest, (constant, None)])
    return None


def _eliminating(reasoner: Reasoner, unknowns: Sequence[Var], condition: Term, equation: Term, graph: _Graph) -> Answer:
    """The equation gives one unknown, and the rest of the condition is solved for the others."""
    scale, last, top = graph.scale, graph.unknown, graph.top
    others = [u for u in unknowns if u != last]
    value = top if scale == 1 else Op("div", (top, Num(scale)))
    rest = [substitute(part, {last: value}) for part in operands("and", condition) if part != equation]
    if last.sort is Scalar.NAT:
        rest = [Op("ge", (top, Num(0))), *rest]
    if scale > 1:
        rest = [Op("dvd", (Num(scale), top)), *rest]
    answer = integer_answer(reasoner, others, conjunction(rest))
    if answer.points is None:
        return of_cases("region", [conjunction([case, Op("eq", (last, value))]) for case in answer.cases])
    points = [dict(zip(others, point, strict=True)) for point in answer.points]
    whole = [tuple(point[u] if u != last else evaluate(value, point) for u in unknowns) for point in points]
    return of_points(unknowns, whole, answer.partial)


def _bounded(reasoner: Reasoner, unknowns: Sequence[Var], condition: Term) -> Iterator[tuple[int, ...]]:
    """Goes through the integer points that the condition's polynomial parts allow, if they bound each unknown."""
    parts: list[Term] = [Op("ge", (u, Num(0))) for u in unknowns if u.sort is Scalar.NAT]
    for part in operands("and", condition):
        with suppress(OutsideError):
            relaxed(reasoner, part, unknowns)
            parts.append(part)
    goal: Goal = relaxed(reasoner, conjunction(parts), unknowns)
    holds = _test(reasoner, unknowns, condition)

    def extended(point: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if len(point) == len(unknowns):
            if holds(*point):
                yield point
            return
        for run in _runs(intervals(reasoner, exists(goal, len(point) + 1, len(unknowns)), point), None):
            if run.low is None or run.high is None:
                raise OutsideError
            for n in range(run.low, run.high + 1):
                yield from extended((*point, n))

    return extended(())


def _periodic(reasoner: Reasoner, unknowns: Sequence[Var], condition: Term) -> Answer:
    """Classes modulo the condition's own moduli, if a step of the period in any unknown is seen to change nothing."""
    period, holds = _period(condition), _test(reasoner, unknowns, condition)
    if period == 1 or period ** len(unknowns) > _MOST_RESIDUES:
        raise OutsideError
    cases: list[Term] = []
    for point in product(range(period), repeat=len(unknowns)):
        shifted = [(*point[:k], point[k] + _PERIODS_AWAY * period, *point[k + 1 :]) for k in range(len(point))]
        if any(holds(*other) != holds(*point) for other in shifted) or len(cases) > MOST_POINTS:
            raise OutsideError
        if holds(*point):
            cases.append(conjunction(op("congruent", u, r, period) for u, r in zip(unknowns, point, strict=True)))
    return of_cases("residue classes", [TRUE] if len(cases) == period ** len(unknowns) else cases)
