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
from lakatos.conjecture.protocol import Conjecture
from lakatos.conjecture.sampling import Grid, guarded, sample, scatter, variables_of
from lakatos.conjecture.subjects import Concept, heads
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.terms import Num, Op, Term, Var, children, op, size

SPARE_POINTS = 4
MOST_CANDIDATES = 40
LARGEST_SEARCH = {1: 400, 2: 400, 3: 48, 4: 20}
"""Among how many columns the sets of each size are searched."""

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
    answers: int = 1
    balanced: bool = False
    """Whether the terms of the target's own degree join it on the left."""
    conditions: tuple[Term, ...] = ()
    """The answer need hold only where these do."""


@lru_cache(maxsize=1 << 14)
def weight(term: Term) -> float:
    """How much there is to read. A square or a shift adds little, and a coefficient adds more the longer it is."""
    match term:
        case Num(value):
            return 1 + math.log2(1 + abs(value)) / 2
        case Op("pow", (inner, Num(small))) | Op("add" | "sub", (inner, Num(small))) if 0 < small <= 3:
            return weight(inner) + 0.5 + small / 4
    return 1 + sum(map(weight, children(term)))


def settle(questions: Iterable[Question]) -> Iterator[Conjecture]:
    return (Conjecture(claim, question.origin) for question in questions for claim in answer(question))


def answer(question: Question) -> list[Term]:
    """The best claims that settle it. None of them follows from the definitions by algebra alone."""
    found = [
        (len(parts), weight(equation), equation)
        for target in question.targets
        for parts in _combinations(target, question)
        for equation in [_equation(target, parts, question.balanced)]
    ]
    found.sort(key=lambda each: 2 * each[0] + each[1])
    claims = (guarded(equation, *question.conditions, most=3) for _, _, equation in found[:6])
    kept = [claim for claim in claims if claim is not None]
    # One with a threshold loses to one that is nearly as short.
    return sorted(kept[: question.answers + 1], key=_has_guard)[: question.answers]


def _has_guard(claim: Term) -> bool:
    return has_operation(claim, "implies")


@lru_cache(maxsize=1 << 13)
def _residues(term: Term, grid: Grid) -> tuple[int | None, ...]:
    return tuple([None if value is None else residue(value) for value in sample(term, grid)])


@lru_cache(maxsize=256)
def _points(variables: tuple[Var, ...], conditions: tuple[Term, ...]) -> Grid:
    count = 56 if len(variables) == 1 else 90
    grid = scatter(variables, count * (2 if conditions else 1))
    met = zip(grid.points, *(sample(condition, grid) for condition in conditions), strict=False)
    return Grid(variables, tuple(point for point, *truths in met if all(truths))) if conditions else grid


def _table(target: Term, library: Sequence[Term], grid: Grid) -> tuple[list[Term], list[int], list[list[int]]]:
    """The usable terms, the points at which all of them have values, and those values; the target comes last."""
    columns = {term: _residues(term, grid) for term in library}
    wanted = _residues(target, grid)
    lengths = sorted(map(len, columns.values()))
    length = min(len(wanted), lengths[len(lengths) // 3])
    columns = {t: column for t, column in columns.items() if len(column) >= length >= 4 * column[:length].count(None)}
    gaps = [column for column in (*columns.values(), wanted) if None in column]
    rows = [row for row in range(length) if all(column[row] is not None for column in gaps)]
    return list(columns), rows, [[column[row] or 0 for row in rows] for column in (*columns.values(), wanted)]


def _combinations(target: Term, question: Question) -> Iterator[Parts]:
    variables = variables_of(target)
    library = [term for term in dict.fromkeys(question.library) if term != target]
    library = sorted((term for term in library if set(variables_of(term)) <= set(variables)), key=size)
    if not library or not variables:
        return
    grid = _points(variables, question.conditions)
    terms, rows, columns = _table(target, library, grid)
    if len(rows) <= SPARE_POINTS or not terms:
        return
    pivots, (*coordinates, wanted) = echelon(columns)
    used = [place for place, entry in enumerate(wanted) if entry]
    trusted = len(rows) - SPARE_POINTS
    if len(terms) in pivots or any(place >= trusted for place in used):
        return

    def exact(support: Iterable[int]) -> Parts | None:
        chosen = [terms[place] for place in support]
        if not question.needs <= heads(*chosen):
            return None
        few = rows[: len(chosen) + 24]
        *values, goal = ([sample(term, grid)[row] or 0 for row in few] for term in (*chosen, target))
        coefficients = solve(values, goal) if chosen else []
        if coefficients is None or not all(coefficients):
            return None
        parts: Parts = list(zip(coefficients, chosen, strict=True))
        return None if vanishes(target - collected(parts), unfold=True) else parts

    related = _related(used, coordinates, trusted)
    short, goal = _project([coordinates[place] for place in related], wanted)
    for count in range(1, min(question.most_terms, 4) + 1):
        sets = ([related[i] for i in found] for found in supports(goal, short[: LARGEST_SEARCH[count]], count))
        needed = (each for each in islice(sets, 2000) if question.needs <= heads(*(terms[place] for place in each)))
        ranked = sorted(needed, key=lambda each: sum(weight(terms[place]) for place in each))[:MOST_CANDIDATES]
        if found := list(islice(filter(None, map(exact, ranked)), 8)):
            yield from found
            return
    if len(used) <= question.most_terms and (parts := exact(pivots[place] for place in used)) is not None:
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
    """Six random combinations of the coordinates keep every relation among five columns, and make no other."""
    chance = random.Random(0)
    mixers = [[chance.getrandbits(48) for _ in range(6)] for _ in target]

    def mix(column: list[int]) -> list[int]:
        present = [(entry, mixer) for entry, mixer in zip(column, mixers, strict=True) if entry]
        return [sum(entry * mixer[row] for entry, mixer in present) % PRIME for row in range(6)]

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
    like = [(-coefficient, term) for coefficient, term in parts if _degree(term) == _degree(target)]
    right = [(coefficient, term) for coefficient, term in parts if _degree(term) != _degree(target)]
    if balanced and like and right and len(like) + len(right) <= 3 - (_degree(right[0][1]) == 0 and len(right) > 1):
        sign = -1 if all(coefficient < 0 for coefficient, _ in right) and min(c for c, _ in like) < 0 else 1
        return op(
            "eq", *(collected((sign * c, term) for c, term in side) for side in ([(scale, target), *like], right))
        )
    return op("eq", product([Num(scale), target]), collected(parts))
