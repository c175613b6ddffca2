"""Nested sums as one weight on lattice points, with the proof of that for `Rational.nest`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, If, Num, Op, Span, Term, Var, children, conjunction, free_variables, op
from lakatos.kernel.translator import argument, variable
from lakatos.prove.counting.boxes.linearising import Lineariser, Remainder, is_affine
from lakatos.prove.counting.boxes.unrolling import MOST_CELLS
from lakatos.prove.counting.boxes.weights import BeyondError, Form, Weight, add, atom, minus, mul
from lakatos.prove.proof.layout import bullet
from lakatos.prove.proof.signs import follows_linearly
from lakatos.prove.reflection import formula, node

_TESTS = {"le": "nonneg", "lt": "positive", "eq": "null"}
_SIGNS = {"add": ("plus", add), "sub": ("minus", minus), "mul": ("times", mul)}
_HIGHEST_POWER = 16
_EARLIEST = 200
"""How far before its start a sum may be begun."""


@dataclass(frozen=True)
class Nest:
    start: int
    cells: int
    weight: Weight
    text: str
    """The weight, for Lean."""
    tactics: list[str]


def nest(term: Term, parameter: Var, start: int) -> Nest:
    """For nested sums with no list in them. The first coordinate is the parameter, from `start` on or earlier."""
    cells, bounds = [parameter], list[Term]()
    while isinstance(term, Binder) and isinstance(term.over, Span):
        cells.append(term.var)
        bounds += [op("le", term.over.low, term.var), op("le", term.var, term.over.high)]
        term = term.body
    if term.sort is not Scalar.INT:
        raise BeyondError
    first = _first(bounds, parameter, start)
    bounds.insert(0, op("le", first, parameter))
    lineariser = Lineariser(bounds)
    inside, summand = [lineariser.formula(bound) for bound in bounds], lineariser.summand(term)
    region, remainders = conjunction([*inside, *lineariser.definitions]), list(lineariser.remainders.values())
    named = lineariser.quotients | {term: remainder.cell for term, remainder in lineariser.remainders.items()}
    if len(cells) + len(named) > MOST_CELLS + 1 or any(each.cell in free_variables(region) for each in remainders):
        raise BeyondError
    lines = [
        f"intro {variable(parameter)}",
        *(f"refine Polyhedra.Nest.sum fun {variable(cell)} => ?_" for cell in cells[1:]),
        *(f"refine Polyhedra.Nest.name {argument(value)} fun {variable(cell)} => ?_" for value, cell in named.items()),
        *(f"have := {hint}" for hint in lineariser.hints),
        "refine Polyhedra.Nest.point ?_ fun hinside => ?_",
        *bullet(_about_region(remainders)),
        "· mirror" if named or lineariser.hints else "· clear hinside; mirror",
    ]
    cells += named.values()
    for remainder in remainders:
        region = op("and", region, remainder.definition)
    mirror = _Mirror(cells)
    weight, text = mirror.weight(summand)
    weight = mul(mirror.tests(region)[0], weight)
    return Nest(first, len(cells) - 1, weight, node("choice", mirror.formula(region), text, "(.const 0)"), lines)


def _first(bounds: Sequence[Term], parameter: Var, start: int) -> int:
    """The start, or the earlier one that the ranges imply. A cut through them would leave many points to list."""
    if not follows_linearly(bounds, op("le", start - _EARLIEST, parameter)):
        return start
    return next(first for first in count(start, -1) if follows_linearly(bounds, op("le", first, parameter)))


def _about_region(remainders: Sequence[Remainder]) -> list[str]:
    if not remainders:
        return ["mirror_leaf"]
    *earlier, last = remainders
    opening = f"refine Polyhedra.Mirrors.remainder ({last.low}) ({last.high}) ?_ (fun _ => ?_) ?_"
    return [opening, *bullet(_about_region(earlier)), "· omega", "· unroll []; mirror"]


@dataclass(frozen=True)
class _Mirror:
    """Linear terms and formulas as the data of `Lakatos/Polyhedra/Mirrors.lean`, and what that makes of them."""

    cells: Sequence[Var]

    def form(self, term: Term) -> Form:
        coefficients = linear_form(term)
        return Form(tuple(int(coefficients.get(cell, 0)) for cell in self.cells), int(coefficients.get(None, 0)))

    def _text(self, term: Term) -> str:
        slopes, constant = self.form(term)
        return f"⟨{constant}, [{','.join(map(str, slopes))}]⟩"

    def formula(self, statement: Term) -> str:
        return formula(statement, self._test, [])

    def _test(self, tree: Term) -> str:
        match tree:
            case Op("true" | "false" as truth):
                return node("sure", truth)
            case Op(relation, (_, side)):
                return node(_TESTS[relation], self._text(side))
        return node("branch", *map(self._test, children(tree)))

    def tests(self, statement: Term) -> tuple[Weight, Weight]:
        """The weights of the formula and of its denial."""
        if not isinstance(statement, Op):
            (holds, fails), yes, no = map(self.tests, children(statement))
            return add(mul(holds, yes[0]), mul(fails, no[0])), add(mul(holds, yes[1]), mul(fails, no[1]))
        match statement.name, statement.args:
            case "true" | "false", _:
                return (1, 0) if statement.name == "true" else (0, 1)
            case "eq", (_, side):
                null = atom("null", self.form(side))
                return null, minus(1, null)
            case "le" | "lt", (_, side):
                form = self.form(side).offset(-1 if statement.name == "lt" else 0)
                return atom("nonneg", form), atom("nonneg", form.denied())
            case "not", (part,):
                return self.tests(part)[::-1]
        (f, not_f), (g, not_g) = map(self.tests, statement.args)
        match statement.name:
            case "and":
                return mul(f, g), minus(1, mul(f, g))
            case "or":
                return add(f, mul(not_f, g)), mul(not_f, not_g)
            case "implies":
                return minus(1, mul(f, not_g)), mul(f, not_g)
        return add(mul(f, g), mul(not_f, not_g)), add(mul(f, not_g), mul(not_f, g))

    def weight(self, term: Term) -> tuple[Weight, str]:
        if is_affine(term):
            return atom("value", self.form(term)), node("linear", self._text(term))
        match term:
            case If(test, then, otherwise):
                yes, no = self.tests(test)
                (a, first), (b, second) = self.weight(then), self.weight(otherwise)
                return add(mul(yes, a), mul(no, b)), node("choice", self.formula(test), first, second)
            case Op("neg", (part,)):
                a, text = self.weight(part)
                return mul(-1, a), node("neg", text)
            case Op("npow", (base, Num(exponent))) if exponent <= _HIGHEST_POWER:
                a, text = self.weight(base)
                power: Weight = 1
                for _ in range(exponent):
                    power = mul(power, a)
                return power, node("power", text, exponent)
            case Op(name, sides) if name in _SIGNS:
                (a, first), (b, second) = map(self.weight, sides)
                constructor, sign = _SIGNS[name]
                return sign(a, b), node(constructor, first, second)
        raise BeyondError
