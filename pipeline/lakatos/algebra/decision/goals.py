"""Formulas with their negations moved inwards and their definitions spelt out.

This follows `Formula.goal` and `Term.goal` of Elimination/Formula.lean case by case, as a certificate has their shape.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, TypeAlias

from lakatos.algebra.decision.formulas import Depth, FormulaNode, Part, node
from lakatos.algebra.decision.space import MOST_BITS, MOST_DEGREE, RING, Product, Space
from lakatos.algebra.ring import Polynomial
from lakatos.kernel.errors import TooCostlyError

_SIGNS = {"eq": (0,), "ne": (-1, 1), "lt": (1,), "le": (0, 1)}
_MOST_TERMS = 100_000
_ZERO = node("num", 0)


@dataclass(frozen=True, eq=False)
class Compare:
    """It holds where the sign of the `difference` is among `signs`."""

    difference: Product
    signs: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Joined:
    both: bool
    left: Goal
    right: Goal

    @cached_property
    def plain(self) -> bool:
        return is_plain(self.left) and is_plain(self.right)


@dataclass(frozen=True, eq=False)
class Quantify:
    every: bool
    depth: int
    body: Goal
    unique: bool = False
    """The body is a conjunction whose first part holds at one value at most."""


Goal: TypeAlias = bool | Compare | Joined | Quantify
_Bound: TypeAlias = Literal["exact", "below", "above"]
"""Where a term is to lie, beside the variable that stands for it."""


def is_plain(goal: Goal) -> bool:
    """Whether it has no quantifier."""
    return goal.plain if isinstance(goal, Joined) else not isinstance(goal, Quantify)


@lru_cache(maxsize=256)
def exists(goal: Goal, first: int, count: int) -> Goal:
    """That the goal holds for some values of its variables from the depth `first` on. It has `count` in all."""
    return Quantify(False, first, exists(goal, first + 1, count)) if first < count else goal


def _and(left: Goal, right: Goal) -> Goal:
    return Joined(True, left, right)


def _or(left: Goal, right: Goal) -> Goal:
    return Joined(False, left, right)


class Goals:
    """Equal formulas get the very same goal, so that they share their proofs."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._formulas: dict[tuple[Part, bool], Goal] = {}
        self._terms: dict[tuple[Part, Depth, _Bound], Goal] = {}

    def of(self, formula: Part, truth: bool) -> Goal:
        if (formula, truth) not in self._formulas:
            self._formulas[formula, truth] = self._formula(formula, truth)
        return self._formulas[formula, truth]

    def _formula(self, formula: Part, truth: bool) -> Goal:
        match formula:
            case FormulaNode("compare", (a, FormulaNode(relation), b)):
                return self._compare(a, relation, b, truth)
            case FormulaNode("true" | "false" as kind):
                return truth == (kind == "true")
            case FormulaNode("not", (f,)):
                return self.of(f, not truth)
            case FormulaNode("and" | "or" as kind, (f, g)):
                return Joined(truth == (kind == "and"), self.of(f, truth), self.of(g, truth))
            case FormulaNode("implies", (f, g)):
                return Joined(not truth, self.of(f, not truth), self.of(g, truth))
            case FormulaNode("iff", (f, g)):
                return _or(_and(self.of(f, True), self.of(g, truth)), _and(self.of(f, False), self.of(g, not truth)))
            case FormulaNode("all" | "some" as kind, (Depth(depth), f)):
                return Quantify(truth == (kind == "all"), depth, self.of(f, truth))
            case FormulaNode("define", (Depth() as v, term, f)):
                return Quantify(False, v.value, _and(self._pin(term, v, "exact"), self.of(f, truth)), unique=True)
        raise ValueError(formula)

    def _compare(self, a: Part, relation: str, b: Part, truth: bool = True) -> Goal:
        signs = tuple(sign for sign in (-1, 0, 1) if (sign in _SIGNS[relation]) == truth)
        return Compare(self._space.product(_polynomial(b) - _polynomial(a)), signs)

    def _branch(self, a: Part, relation: str, b: Part, yes: Goal, no: Goal) -> Goal:
        return _or(_and(self._compare(a, relation, b), yes), _and(self._compare(a, relation, b, False), no))

    def _pin(self, term: Part, v: Depth, bound: _Bound) -> Goal:
        """That the term is the variable of this depth, or lies on that side of it."""
        if (term, v, bound) not in self._terms:
            self._terms[term, v, bound] = self._term(term, v, bound)
        return self._terms[term, v, bound]

    def _term(self, term: Part, v: Depth, bound: _Bound) -> Goal:
        value, compare = node("atom", v), self._compare

        def equals(a: Part) -> Goal:
            return compare(a, "eq", value)

        match term:
            case FormulaNode("expr", (e,)) if bound == "above":
                return compare(value, "le", e)
            case FormulaNode("expr", (e,)):
                return equals(e) if bound == "exact" else compare(e, "le", value)
            case FormulaNode("define", (Depth() as u, inner, body)):
                return Quantify(False, u.value, _and(self._pin(inner, u, "exact"), self._pin(body, v, bound)), True)
            case FormulaNode("sqrt", (a,)):
                root = _and(compare(_ZERO, "le", value), compare(node("pow", value, 2), "eq", a))
                return self._branch(_ZERO, "le", a, root, equals(_ZERO))
            case FormulaNode("radical", (order, a)):
                return compare(node("pow", value, order), "eq", a)
            case FormulaNode("abs", (a,)):
                return self._branch(a, "le", node("neg", a), equals(node("neg", a)), equals(a))
            case FormulaNode("div", (a, b)):
                return self._branch(_ZERO, "eq", b, equals(_ZERO), compare(a, "eq", node("mul", b, value)))
            case FormulaNode("min", (a, b)):
                return self._branch(a, "le", b, equals(a), equals(b))
            case FormulaNode("max", (a, b)):
                return self._branch(a, "le", b, equals(b), equals(a))
            case FormulaNode("ite", (a, FormulaNode(relation), b, then, otherwise)):
                return self._branch(a, relation, b, self._pin(then, v, bound), self._pin(otherwise, v, bound))
            case FormulaNode("minimum" | "maximum" as kind, (Depth() as u, low, high, body)):
                x = node("atom", u)
                within = _and(compare(low, "le", x), compare(x, "le", high))
                outside = _or(compare(low, "le", x, False), compare(x, "le", high, False))
                bounded = self._pin(body, v, "above" if kind == "minimum" else "below")
                attained = Quantify(False, u.value, _and(within, self._pin(body, v, "exact")))
                return _and(attained, Quantify(True, u.value, _or(outside, bounded)))
            case FormulaNode("firstRoot" | "nextRoot", (Depth() as u, *after, e)):
                x, yes, no = node("atom", u), compare(e, "eq", _ZERO), compare(e, "eq", _ZERO, False)
                for earlier in after:
                    yes, no = _and(compare(earlier, "lt", x), yes), _or(compare(earlier, "lt", x, False), no)
                attained = Quantify(False, u.value, _and(compare(value, "eq", x), yes))
                return _and(attained, Quantify(True, u.value, _or(compare(value, "le", x), no)))
        raise ValueError(term)


def _polynomial(expr: Part) -> Polynomial:
    match expr:
        case FormulaNode("atom", (Depth(depth),)):
            return RING.gen(depth)
        case FormulaNode("num", (int(value),)):
            return RING.constant(value)
        case FormulaNode("neg", (a,)):
            return -_polynomial(a)
        case FormulaNode("pow", (a, int(exponent))):
            base = _polynomial(a)
            degree, bits = int(base.total_degree()), max((c.height_bits() for c in base.coeffs()), default=0)
            if (
                exponent * degree > MOST_DEGREE
                or exponent * bits > MOST_BITS
                or math.comb(len(base) + exponent, exponent) > _MOST_TERMS
            ):
                raise TooCostlyError("a power is too large")
            return base**exponent
        case FormulaNode("add", (a, b)):
            return _polynomial(a) + _polynomial(b)
        case FormulaNode("sub", (a, b)):
            return _polynomial(a) - _polynomial(b)
        case FormulaNode("mul", (a, b)):
            left, right = _polynomial(a), _polynomial(b)
            if len(left) * len(right) > _MOST_TERMS:
                raise TooCostlyError("a product is too large")
            return left * right
        case FormulaNode("div", (a, b)):
            return _polynomial(a) / _polynomial(b)
    raise ValueError(expr)
