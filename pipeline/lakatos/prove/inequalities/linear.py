"""Certificates that are nonnegative combinations of given facts, found by linear programming over their monomials."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from flint import fmpq, fmpq_mat

from lakatos.algebra.ring import Exponents, Polynomial
from lakatos.prove.inequalities.derivation import NONZERO, POSITIVE, ZERO, Fact, Rational, term, total
from lakatos.prove.inequalities.ideals import Ideal
from lakatos.prove.inequalities.system import Setting, System

_EXACT_SIZE = 750
"""Of a larger table, floating point chooses the columns first."""
_MOST_PRODUCTS = 1200
_SHORT = 8
"""An inequality with no more terms costs the simplex method less than it costs to find it useless."""


_Column: TypeAlias = dict[int, Rational]
"""Its entries, by row."""


def farkas(system: System) -> Fact | dict[int, Rational]:
    """An absurdity that is linear in the monomials, or else values of the variables that show that there is none."""
    facts = _cancellable(system)
    if not facts:
        return {}
    one = facts[0].poly ** 0
    facts += [fact.scaled(-1) for fact in facts if fact.sign is ZERO]
    monomials = dict.fromkeys(powers for fact in facts for powers in fact.poly.monoms() if sum(powers) > 1)
    signs = (system.sign_of(one.context().term(1, powers)) for powers in monomials)
    facts += [term(one), *(known for known in signs if known and known.sign.ordered)]
    rows, table = _table([fact.poly for fact in facts], [fact.sign is POSITIVE for fact in facts])
    weights, prices = _simplex(table, system.setting)
    if weights is not None:
        return total(facts[column].scaled(weight) for column, weight in weights.items())
    unit = prices[rows[one.monomial(0)]]
    return {powers.index(1): prices[row] / unit for powers, row in rows.items() if sum(powers) == 1}


def _cancellable(system: System) -> list[Fact]:
    """Without the inequalities that have a term to themselves which may be positive. Those can have no weight."""
    facts = [fact for fact in system.facts if fact.sign is not NONZERO]
    counts = Counter(powers for fact in facts for powers in fact.poly.monoms())

    def stays(fact: Fact) -> bool:
        if fact.sign is ZERO or len(fact.poly) <= _SHORT:
            return True
        for powers, value in fact.poly.terms():
            if sum(powers) > 1 and counts[powers] == 1:
                known = system.sign_of(fact.poly.context().term(1, powers))
                if known is None or known.poly.leading_coefficient() * value > 0:
                    return False
        return True

    return list(filter(stays, facts))


def products(system: System, ideal: Ideal, degree: int) -> Fact | None:
    """An absurdity that is linear in the products, up to this degree, of inequalities and squares of variables."""
    one = term(system.facts[0].poly ** 0)
    factors = [fact**2 if fact.sign is NONZERO else fact for fact in system.facts if fact.sign is not ZERO]
    factors += [term(one.poly.context().gen(var)) ** 2 for var in system.variables]
    facts, layer = [one], [(one, 0)]
    while layer and len(facts) < _MOST_PRODUCTS:
        choices = [
            (fact, index)
            for fact, start in layer
            for index in range(start, len(factors))
            if fact.degree + factors[index].degree <= degree
        ]
        layer = [(fact * factors[index], index) for fact, index in choices[: _MOST_PRODUCTS - len(facts)]]
        facts += [fact for fact, _ in layer]
    system.setting.spend(sum(1 + len(fact.poly) // 10 for fact in facts))
    polys = [ideal.remainder(fact.poly) for fact in facts]
    is_small = len(facts) * max(map(len, polys)) < _EXACT_SIZE
    chosen = range(len(facts)) if is_small else _support(polys, facts, system.setting.meter.seconds_left)
    if not chosen:
        return None
    _, table = _table([polys[c] for c in chosen], [facts[c].sign is POSITIVE for c in chosen])
    weights, _ = _simplex(table, system.setting)
    if weights is None:
        return None
    result = ideal.reduce(total(facts[chosen[column]].scaled(weight) for column, weight in weights.items()))
    return result if result.absurd else None


def _table(polys: Sequence[Polynomial], strict: Sequence[bool]) -> tuple[dict[Exponents, int], list[_Column]]:
    """The row of each monomial, and the columns. Row 0 adds up the weights of the strict facts."""
    rows: dict[Exponents, int] = {}
    columns = [{rows.setdefault(powers, len(rows) + 1): value for powers, value in poly.terms()} for poly in polys]
    return rows, [{**column, 0: fmpq(int(flag))} for column, flag in zip(columns, strict, strict=True)]


def _support(polys: Sequence[Polynomial], facts: Sequence[Fact], seconds: float) -> Sequence[int]:
    """The columns that HiGHS uses, preferring those with few terms."""
    from scipy.optimize import linprog
    from scipy.sparse import coo_array

    rows, columns = _table(polys, [False] * len(polys))
    sizes = [max(map(abs, column.values())) or 1 for column in columns]
    entries = [
        (float(value / size) if row else float(fact.sign is POSITIVE), row, index)
        for index, (column, size, fact) in enumerate(zip(columns, sizes, facts, strict=True))
        for row, value in column.items()
    ]
    values, *places = zip(*entries, strict=True)
    matrix = coo_array((values, tuple(places)), shape=(len(rows) + 1, len(columns)))
    costs, sums = [len(column) for column in columns], [1] + [0] * len(rows)
    result = linprog(costs, A_eq=matrix, b_eq=sums, method="highs-ds", options={"time_limit": seconds})
    return [index for index, weight in enumerate(result.x) if weight > 0] if result.status == 0 else []


def _simplex(columns: Sequence[_Column], setting: Setting) -> tuple[dict[int, Rational] | None, list[Rational]]:
    """Nonnegative weights that give 1 in row 0 and 0 in the others; or else the rows' prices, which forbid them.

    It is the first phase of the simplex method, in exact arithmetic and by Bland's rule.
    """
    height, width = 1 + max(row for column in columns for row in column), len(columns)
    last = width + height
    table = fmpq_mat(height + 1, last + 1)
    for index, column in enumerate(columns):
        for row, value in column.items():
            table[row, index] = value
        table[height, index] = sum(column.values())
    for row in range(height):
        table[row, width + row] = 1
    table[0, last] = table[height, last] = 1
    basis = list(range(width, last))
    while table[height, last] > 0:
        setting.spend(1 + height * last // 400)
        entering = next((index for index in range(width) if table[height, index] > 0), None)
        if entering is None:
            return None, [table[height, width + row] + 1 for row in range(height)]
        through = [table[row, entering] for row in range(height + 1)]
        *_, leaving = min(
            (table[row, last] / through[row], basis[row], row) for row in range(height) if through[row] > 0
        )
        pivot = fmpq_mat(1, last + 1, [table[leaving, index] for index in range(last + 1)]) / through[leaving]
        through[leaving] -= 1
        table -= fmpq_mat(height + 1, 1, through) * pivot
        basis[leaving] = entering
    return {index: table[row, last] for row, index in enumerate(basis) if index < width and table[row, last]}, []
