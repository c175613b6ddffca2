"""The one method behind most identities: write a term as the sparsest combination of others that its values allow."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from lakatos.algebra.linear import PRIME, echelon, residue, solve, supports
from lakatos.algebra.operations import has_operation
from lakatos.algebra.writing import collected, is_quotient, product
from lakatos.conjecture.generic import vanishes
from lakatos.conjecture.measures import weight
from lakatos.conjecture.protocol import Conjecture
from lakatos.conjecture.sampling import Grid, guarded, sample, scatter, variables_of
from lakatos.conjecture.subjects import Concept, heads
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.terms import Num, Op, Term, Var, op, size

_POINTS_ON_A_LINE, _POINTS_IN_SPACE = 56, 90
_SPARE_POINTS = 4
"""A relation is believed only if there are so many more points than it takes to fix it."""
_EXACT_POINTS = 24
"""Beyond those that fix the coefficients, the points at which they are checked in exact arithmetic."""
_LARGEST_SEARCH = {1: 400, 2: 400, 3: 48, 4: 20}
"""Among how many columns the sets of each size are searched."""
_MOST_FOUND, _MOST_SOLVED, _MOST_KEPT, _MOST_TESTED = 2000, 40, 8, 6
"""Each step is dearer than the one before, and takes only the shortest of what that one gave."""
_MIXTURES = 6
"""One more than the columns in a relation that is searched for."""

Parts = list[tuple[Rational, Term]]


@dataclass(frozen=True)
class Question:
    """What is one of the `targets`, in terms of the `library`? The answer for any one of them settles it."""

    targets: tuple[Term, ...]
    library: tuple[Term, ...]
    origin: str
    needs: frozenset[Concept] = frozenset()
    """Functions that the answer must use."""
    most_terms: int = 5
    balanced: bool = False
    """Whether the terms of the target's own degree join it on the left."""
    conditions: tuple[Term, ...] = ()
    """The answer need hold only where these do."""


def answered(questions: Iterable[Question]) -> Iterator[Conjecture]:
    for question in questions:
        if (claim := answer(question)) is not None:
            yield Conjecture(claim, question.origin)


def answer(question: Question) -> Term | None:
    """The best claim that settles it, among those that do not follow from the definitions by algebra alone."""
    lengths: dict[Term, float] = {}
    for target in question.targets:
        for parts in _combinations(target, question):
            equation = _equation(target, parts, question.balanced)
            lengths.setdefault(equation, 2 * len(parts) + weight(equation))
    shortest = sorted(lengths, key=lengths.__getitem__)[:_MOST_TESTED]
    claims = filter(None, (guarded(equation, *question.conditions, most=3) for equation in shortest))
    return min(islice(claims, 2), key=_has_guard, default=None)  # one with a threshold loses to the next shortest


def _has_guard(claim: Term) -> bool:
    return has_operation(claim, "implies")


@lru_cache(maxsize=1 << 13)
def _residues(term: Term, grid: Grid) -> tuple[int | None, ...]:
    return tuple([None if value is None else residue(value) for value in sample(term, grid)])


@lru_cache(maxsize=256)
def _points(variables: tuple[Var, ...], conditions: tuple[Term, ...]) -> Grid:
    count = _POINTS_ON_A_LINE if len(variables) == 1 else _POINTS_IN_SPACE
    grid = scatter(variables, count * (2 if conditions else 1))
    met = zip(grid.points, *(sample(condition, grid) for condition in conditions), strict=False)
    return Grid(variables, tuple(point for point, *truths in met if all(truths))) if conditions else grid


def _table(target: Term, library: Sequence[Term], grid: Grid) -> tuple[list[Term], list[int], list[list[int]]]:
    """The usable terms, the points at which all of them have values, and those values; the target comes last."""
    columns = {term: _residues(term, grid) for term in library}
    wanted = _residues(target, grid)
    lengths = sorted(map(len, columns.values()))
    length = min(len(wanted), lengths[len(lengths) // 3])  # the costliest third may be given up for more points

    def is_usable(column: tuple[int | None, ...]) -> bool:
        return len(column) >= length and column[:length].count(None) <= length / 4

    columns = {term: column for term, column in columns.items() if is_usable(column)}
    gaps = [column for column in (*columns.values(), wanted) if None in column]
    rows = [row for row in range(length) if all(column[row] is not None for column in gaps)]
    return list(columns), rows, [[column[row] or 0 for row in rows] for column in (*columns.values(), wanted)]


def _combinations(target: Term, question: Question) -> Iterator[Parts]:
    """Those with the fewest terms. They are sought modulo a prime, and only the likeliest are solved exactly."""
    variables = variables_of(target)
    library = [term for term in dict.fromkeys(question.library) if term != target]
    library = sorted((term for term in library if set(variables_of(term)) <= set(variables)), key=size)
    if not library or not variables:
        return
    grid = _points(variables, question.conditions)
    terms, rows, columns = _table(target, library, grid)
    if len(rows) <= _SPARE_POINTS or not terms:
        return
    pivots, (*coordinates, wanted) = echelon(columns)
    used = [place for place, entry in enumerate(wanted) if entry]
    trusted = len(rows) - _SPARE_POINTS
    if len(terms) in pivots or any(place >= trusted for place in used):
        return

    def meets_needs(chosen: Sequence[Term]) -> bool:
        return question.needs <= heads(*chosen)

    def exact(chosen: Sequence[Term]) -> Parts | None:
        few = rows[: len(chosen) + _EXACT_POINTS]
        *values, goal = ([sample(term, grid)[row] or 0 for row in few] for term in (*chosen, target))
        coefficients = solve(values, goal) if chosen else []
        if coefficients is None or not all(coefficients):
            return None
        parts: Parts = list(zip(coefficients, chosen, strict=True))
        return None if vanishes(target - collected(parts), unfold=True) else parts

    related = _related(used, coordinates, trusted)
    short, goal = _project([coordinates[place] for place in related], wanted)
    for count, largest in islice(_LARGEST_SEARCH.items(), question.most_terms):
        places = islice(supports(goal, short[:largest], count), _MOST_FOUND)
        sets = ([terms[related[place]] for place in support] for support in places)
        ranked = sorted(filter(meets_needs, sets), key=lambda chosen: sum(map(weight, chosen)))
        if found := list(islice(filter(None, map(exact, ranked[:_MOST_SOLVED])), _MOST_KEPT)):
            yield from found
            return
    basis = [terms[pivots[place]] for place in used]
    if len(basis) <= question.most_terms and meets_needs(basis) and (parts := exact(basis)) is not None:
        yield parts


def _related(used: list[int], coordinates: list[list[int]], trusted: int) -> list[int]:
    """The columns joined to the target by a chain of relations. No other can be in a least combination for it."""
    masks = [sum(1 << place for place, entry in enumerate(column) if entry) for column in coordinates]
    masks = [mask if mask >> trusted == 0 else 0 for mask in masks]
    reached, before = sum(1 << place for place in used), 0
    while reached != before:
        before = reached
        for mask in masks:
            reached |= mask if mask & reached else 0
    return [place for place, mask in enumerate(masks) if mask & reached]


def _project(columns: list[list[int]], target: list[int]) -> tuple[list[list[int]], list[int]]:
    """A few random combinations of the coordinates keep every relation among fewer columns, and make no other."""
    chance = random.Random(0)
    mixers = [[chance.getrandbits(48) for _ in range(_MIXTURES)] for _ in target]

    def mix(column: list[int]) -> list[int]:
        present = [(entry, mixer) for entry, mixer in zip(column, mixers, strict=True) if entry]
        return [sum(entry * mixer[row] for entry, mixer in present) % PRIME for row in range(_MIXTURES)]

    return [mix(column) for column in columns], mix(target)


def _degree(term: Term) -> int:
    match term:
        case Op("mul", args):
            return sum(map(_degree, args))
        case Op("pow", (base, Num(exponent))):
            return _degree(base) * exponent
    return int(bool(heads(term)))


def _equation(target: Term, parts: Parts, balanced: bool) -> Term:
    """Denominators are cleared, unless the right side is a closed form or has fractions anyway."""
    parts = sorted(parts, key=lambda part: (-_degree(part[1]), -weight(part[1])))
    if not any(heads(term) for _, term in parts) or any(is_quotient(term) for _, term in parts):
        return op("eq", target, collected(parts))
    scale = math.lcm(*(coefficient.denominator for coefficient, _ in parts))
    parts = [(coefficient * scale, term) for coefficient, term in parts]
    if balanced and (equation := _balanced([(scale, target)], parts)) is not None:
        return equation
    return op("eq", product([Num(scale), target]), collected(parts))


def _balanced(left: Parts, parts: Parts) -> Term | None:
    """With the terms of the left side's degree brought over, as in Cassini's identity, if the whole is that short."""
    degree = _degree(left[0][1])
    like = [(-coefficient, term) for coefficient, term in parts if _degree(term) == degree]
    right = [(coefficient, term) for coefficient, term in parts if _degree(term) != degree]
    if not like or not right:
        return None
    has_long_closed_form = len(right) > 1 and _degree(right[0][1]) == 0
    if len(parts) > 3 or has_long_closed_form:
        return None
    is_negated = all(coefficient < 0 for coefficient, _ in right) and any(coefficient < 0 for coefficient, _ in like)
    sides = [*left, *like], right
    return op("eq", *(collected((-c if is_negated else c, term) for c, term in side) for side in sides))
