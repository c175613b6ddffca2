"""The instances of a functional equation that lead from the numbers at which a function is known to those wanted.

With `f(x*y) = f(x) + f(y)`, and `f(2)` and `f(3)` known, the way to `f(72)` is through 4, 8 and 9. An instance counts
if all of its arguments but one have been reached. The search works outwards, and aims only its last step.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, product
from typing import Any

from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import Term, Var, children, conjunction, free_variables, number, operands
from lakatos.language.sequent import Sequent
from lakatos.prove.logic.unknowns.recursions import calls_in
from lakatos.prove.proof.connectives import specialised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import is_general, symbol
from lakatos.prove.proof.steps import Proof

_ROUNDS = 6
_WIDTH = 24
"""How many of the numbers that are reached in a round, the simplest, are kept."""
_Point = tuple[Rational, Rational]


class _Equation:
    """A fact about all pairs of numbers, as a function from a pair to the arguments that it speaks of."""

    def __init__(self, fact: Proof, function: Var) -> None:
        general = Sequent.of(fact.statement)
        self.fact, self.variables = fact, general.variables
        self._holds = compile_term(conjunction(general.hypotheses), self.variables, allowance=QUICK)
        self._sides: list[list[Callable[..., Any]]] = [
            [compile_term(call.args[0], self.variables, allowance=QUICK) for call in calls_in([side], function)]
            for side in children(operands("and", general.conclusion)[-1])
        ]

    @staticmethod
    def fits(fact: Proof, function: Var) -> bool:
        general = Sequent.of(fact.statement)
        calls = calls_in([general.conclusion], function)
        parts = [*general.hypotheses, *(arg for call in calls for arg in call.args)]
        return (
            len(general.variables) == 2
            and all(is_number(var.sort) for var in general.variables)
            and symbol(operands("and", general.conclusion)[-1]) == "eq"
            and len(calls) > 1
            and all(len(call.args) == 1 for call in calls)
            and all(set(free_variables(part)) <= set(general.variables) for part in parts)
        )

    def link(self, point: _Point, reached: Collection[Rational]) -> tuple[Rational, _Link] | None:
        """The one argument at this point that is new. On both sides of the equation it might cancel."""
        if any(var.sort is Scalar.INT and x.denominator != 1 for var, x in zip(self.variables, point, strict=True)):
            return None
        with suppress(NoValueError):
            left, right = ({argument(*point) for argument in side} for side in self._sides)
            new = (left | right).difference(reached)
            is_rational = all(isinstance(value, int | Fraction) for value in new)
            if len(new) == 1 and is_rational and not new <= left & right and self._holds(*point):
                return min(new), _Link(self, point, frozenset((left | right) - new))
        return None

    def points(self, fixed: Rational, wanted: Rational) -> Iterator[_Point]:
        """Those with one coordinate fixed at which some argument, if it is linear in the other, is the wanted one."""
        for argument, order in product(chain(*self._sides), (1, -1)):
            with suppress(NoValueError):
                one, two = (argument(*(fixed, free)[::order]) for free in (1, 2))
                if isinstance(one, int | Fraction) and isinstance(two, int | Fraction) and one != two:
                    free = 1 + Fraction(wanted - one) / (two - one)
                    solved = free.numerator if free.denominator == 1 else free
                    yield (fixed, solved) if order == 1 else (solved, fixed)

    def at(self, point: _Point) -> Proof:
        return specialised(self.fact, {v: number(x, v.sort) for v, x in zip(self.variables, point, strict=True)})


@dataclass(frozen=True)
class _Link:
    """The instance that reaches a number, from others."""

    equation: _Equation
    point: _Point
    earlier: frozenset[Rational]


def chained(goal: Goal, function: Var) -> list[Proof]:
    """The instances, if they reach each number at which the target speaks of the function."""
    equations = [_Equation(fact, function) for fact in goal.facts if _Equation.fits(fact, function)]
    if not equations:
        return []
    known = _numbers([each for each in goal.statements[:-1] if not is_general(each)], function)
    wanted = _numbers([goal.target], function)
    links: dict[Rational, _Link | None] = dict.fromkeys(known)
    for _ in range(_ROUNDS):
        aimed = ((e, point) for e in equations for x, to in product([*links], wanted) for point in e.points(x, to))
        links |= {value: link for value, link in _reached(aimed, links).items() if value in wanted}
        if wanted and all(value in links for value in wanted):
            return [link.equation.at(link.point) for link in _way(wanted, links)]
        seeds = list(dict.fromkeys([*links, 0, 1]))
        found = _reached(((e, point) for e in equations for point in product(seeds, seeds)), links)
        links |= {value: found[value] for value in _most_promising(list(found), wanted)}
    return []


def _numbers(statements: Sequence[Term], function: Var) -> list[Rational]:
    arguments = (call.args[0] for call in calls_in(statements, function) if not free_variables(call.args[0]))
    values = []
    for argument in arguments:
        with suppress(NoValueError):
            values.append(compile_term(argument, [], allowance=QUICK)())
    return [value for value in values if isinstance(value, int | Fraction)]


def _reached(
    instances: Iterator[tuple[_Equation, _Point]], links: dict[Rational, _Link | None]
) -> dict[Rational, _Link]:
    found: dict[Rational, _Link] = {}
    for equation, point in instances:
        if reaching := equation.link(point, links):
            found.setdefault(*reaching)
    return found


def _most_promising(values: list[Rational], wanted: Sequence[Rational]) -> list[Rational]:
    """The simplest, and those nearest to what is wanted."""
    simplest = sorted(values, key=lambda value: abs(value.numerator) + value.denominator)
    nearest = sorted(values, key=lambda value: min((abs(Fraction(value - each)) for each in wanted), default=0))
    return list(dict.fromkeys([*simplest[: _WIDTH // 2], *nearest[: _WIDTH // 2]]))


def _way(wanted: Sequence[Rational], links: dict[Rational, _Link | None]) -> list[_Link]:
    needed = list(wanted)
    for value in needed:  # the list grows by the numbers that each one is reached from
        if link := links[value]:
            needed += [each for each in sorted(link.earlier) if each not in needed]
    return [link for value in reversed(needed) if (link := links[value])]
