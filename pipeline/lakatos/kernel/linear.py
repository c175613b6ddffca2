"""Linear inequalities over opaque atoms, and Fourier-Motzkin elimination to show that some have no solution."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from lakatos.kernel.sorts import is_integer
from lakatos.kernel.terms import Num, Op, Term

Form = dict[Term | None, Fraction]
"""A coefficient for each atom, and under `None` the constant. No coefficient is 0."""

_MOST_ROWS = 300


def linear_form(term: Term) -> Form:
    """A total term as a linear combination of the subterms that are not linear."""
    match term:
        case Num(value):
            return {None: Fraction(value)} if value else {}
        case Op("to_rat" | "to_real", (inner,)):
            return linear_form(inner)
        case Op("add" | "sub" as name, (a, b)):
            return combine(linear_form(a), 1, linear_form(b), 1 if name == "add" else -1)
        case Op("neg", (a,)):
            return combine(linear_form(a), -1)
        case Op("mul" | "div" as name, (a, b)):
            left, right = linear_form(a), linear_form(b)
            if (factor := constant(right)) is not None and (factor or name == "mul"):
                return combine(left, factor if name == "mul" else 1 / factor)
            if (factor := constant(left)) is not None and name == "mul":
                return combine(right, factor)
    return {term: Fraction(1)}


def constant(form: Form) -> Fraction | None:
    return form.get(None, Fraction(0)) if all(atom is None for atom in form) else None


def combine(a: Form, x: Fraction | int, b: Form | None = None, y: Fraction | int = 1) -> Form:
    """`x*a + y*b`."""
    total = {atom: x * c for atom, c in a.items()}
    for atom, c in (b or {}).items():
        total[atom] = total.get(atom, 0) + y * c
    return {atom: c for atom, c in total.items() if c}


@dataclass(frozen=True)
class Row:
    """`form >= 0`, or `form > 0` if `strict`."""

    form: Form
    strict: bool = False

    def tightened(self) -> Row:
        """Scaled to coprime integer coefficients and, if all atoms are integers, rounded."""
        atoms = {atom: c for atom, c in self.form.items() if atom is not None}
        if not atoms:
            return self
        scale = Fraction(
            math.lcm(*(c.denominator for c in atoms.values())), math.gcd(*(c.numerator for c in atoms.values()))
        )
        if any(not is_integer(atom.sort) for atom in atoms):
            return Row(combine(self.form, scale), self.strict)
        offset = scale * self.form.get(None, 0)
        whole = math.ceil(offset) - 1 if self.strict else math.floor(offset)
        return Row(combine(self.form, scale, {None: whole - offset}))


def infeasible(rows: Iterable[Row]) -> bool:
    """True only if no values of the atoms meet all the rows. False may mean that it gave up."""
    pending = list(rows)
    while len(pending) <= _MOST_ROWS:
        distinct: dict[object, Row] = {}
        for row in map(Row.tightened, pending):
            if (value := constant(row.form)) is None:
                distinct[frozenset(row.form.items()), row.strict] = row
            elif value < 0 or (row.strict and value == 0):
                return True
        sides: dict[Term, tuple[list[Row], list[Row]]] = {}
        for row in distinct.values():
            for atom, c in row.form.items():
                if atom is not None:
                    sides.setdefault(atom, ([], []))[c < 0].append(row)
        if not sides:
            return False
        atom = min(sides, key=lambda a: _cost(a, *sides[a]))
        above, below = sides[atom]
        pending = [row for row in distinct.values() if atom not in row.form] + [
            Row(combine(p.form, -n.form[atom], n.form, p.form[atom]), p.strict or n.strict)
            for p in above
            for n in below
        ]
    return False


def _cost(atom: Term, above: list[Row], below: list[Row]) -> tuple[bool, int]:
    """Atoms with unit coefficients go first, as eliminating them loses nothing over the integers."""
    pairs = len(above) * len(below)
    return pairs > 0 and any(abs(row.form[atom]) != 1 for row in above + below), pairs
