"""Removes minima, maxima, quotients and remainders from a summand. The tactic `mirror` checks the result.

Connectives and products stay where they are. Each comparison becomes a formula in comparisons of linear forms with 0,
and each quotient that cannot be cleared becomes one more cell.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from lakatos.algebra.ring import combination
from lakatos.kernel.linear import Form, combine, constant, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    If,
    Num,
    Op,
    Term,
    Var,
    conjunction,
    disjunction,
    map_children,
    op,
    subterms,
)
from lakatos.kernel.translator import argument
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.proof.signs import follows_linearly
from lakatos.prove.reflection import CONNECTIVES

_MOST_COMPARISONS = 5000
_MOST_VALUES = 5
"""A comparison that holds, or fails, at no more values of one form than this is written with equations. They remove a
coordinate at once, where a pair of bounds would tie two together."""
_MOST_WINDOWS = 12
_MOST_RESIDUES = 6


def is_linear(term: Term) -> bool:
    return all(atom is None or isinstance(atom, Var) for atom in linear_form(term))


def _term(form: Form) -> Term:
    """A form with whole coefficients."""
    return combination((() if atom is None else ((atom, 1),), value) for atom, value in form.items())


def _with(form: Form, atom: Term, value: Term) -> Form:
    return combine({other: c for other, c in form.items() if other != atom}, 1, linear_form(value), form[atom])


def _compared(relation: str, form: Form) -> Term:
    """`0 <= form`, `0 < form` or `0 = form`, for a form in the cells."""
    if (value := constant(form)) is not None:
        return TRUE if {"le": value >= 0, "lt": value > 0, "eq": value == 0}[relation] else FALSE
    return op(relation, 0, _term(combine(form, math.lcm(*(c.denominator for c in form.values())))))


def _truth(formula: Term, at: dict[Term, Fraction]) -> bool:
    """`at` has the value of the right side of each comparison."""
    assert isinstance(formula, Op)
    if formula.name not in CONNECTIVES:
        value = at[formula.args[1]]
        return {"le": value >= 0, "lt": value > 0, "eq": value == 0}[formula.name]
    parts = [_truth(part, at) for part in formula.args]
    return not parts[0] if formula.name == "not" else (all if formula.name in ("and", "true") else any)(parts)


def _by_values(formula: Term) -> Term:
    """If the formula speaks of one form alone, and holds or fails at only a few of its values, it names those."""
    comparisons = [node for node in subterms(formula) if isinstance(node, Op) and node.sort is Scalar.PROP]
    if any(node.name in ("implies", "iff") for node in comparisons):
        return formula
    forms = {node.args[1]: linear_form(node.args[1]) for node in comparisons if node.name not in CONNECTIVES}
    if len(forms) < 2:
        return formula
    slopes: Form = {atom: c for atom, c in next(iter(forms.values())).items() if atom is not None}
    unit = combine(slopes, Fraction(1, math.gcd(*map(int, slopes.values()))))
    cell = next(iter(unit))
    lines = {side: (form.get(cell, 0) / unit[cell], form.get(None, Fraction(0))) for side, form in forms.items()}
    if any(constant(combine(forms[side], 1, unit, -slope)) is None for side, (slope, _) in lines.items()):
        return formula
    roots = [-offset / slope for slope, offset in lines.values()]
    low, high = math.floor(min(roots)) - 1, math.ceil(max(roots)) + 1
    if high - low > 20 * _MOST_VALUES:
        return formula
    truths = {x: _truth(formula, {side: a * x + b for side, (a, b) in lines.items()}) for x in range(low, high + 1)}
    values = [x for x, truth in truths.items() if truth != truths[low]]
    if truths[low] != truths[high] or len(values) > _MOST_VALUES:
        return formula
    named = disjunction(_compared("eq", combine(unit, 1, {None: Fraction(x)}, -1)) for x in values)
    return op("not", named) if truths[low] else named


@dataclass
class Lineariser:
    bounds: Sequence[Term]
    """What is known of the cells."""
    quotients: dict[Term, Var] = field(default_factory=dict)
    definitions: list[Term] = field(default_factory=list)
    """Linear formulas that give each quotient's cell its value."""
    hints: dict[str, None] = field(default_factory=dict)
    """Lean terms: facts about remainders that `omega` does not know."""
    comparisons: int = 0

    def formula(self, statement: Term) -> Term:
        match statement:
            case Op(name) if name in CONNECTIVES:
                return map_children(self.formula, statement)
            case Op("dvd", (Num() as divisor, a)):
                return self.formula(op("eq", op("emod", a, divisor), 0))
            case Op("eq" | "lt" | "le" as relation, (a, b)) if a.sort in (Scalar.INT, Scalar.RAT):
                is_whole = a.sort is Scalar.INT
                found = self._comparison(relation, linear_form(b - a), {}, is_whole)
                return _by_values(found) if is_whole else found
        raise BeyondError

    def summand(self, term: Term) -> Term:
        match term:
            case Num() | Var():
                return term
            case Op("add" | "sub" | "mul" | "neg" | "npow"):
                return map_children(self.summand, term)
            case If(test, then, otherwise):
                return If(self.formula(test), self.summand(then), self.summand(otherwise))
            case Op("ediv", (a, Num(divisor))) if divisor > 0:
                return self._quotient(a, divisor)
        return self.summand(self._spelled(term))

    def _spelled(self, atom: Term) -> Term:
        """The same by `if` and quotients."""
        match atom:
            case If():
                return atom
            case Op("min" | "max" as name, (a, b)):
                return If(op("le", a, b), a, b) if name == "min" else If(op("le", a, b), b, a)
            case Op("emod", (a, Num(modulus))) if modulus > 0:
                return self._by_residues(a, modulus) or a - modulus * op("ediv", a, modulus)
            case Op("emod", (a, modulus)):
                return self._by_windows(a, modulus)
        raise BeyondError

    def _by_residues(self, dividend: Term, modulus: int) -> Term | None:
        """The remainder of a term with a product in it, by the residue of the first factor."""
        form = linear_form(dividend)
        product = next((atom for atom in form if isinstance(atom, Op) and atom.name == "mul"), None)
        if product is None or modulus > _MOST_RESIDUES:
            return None
        a, b = product.args
        chain: Term | None = None
        for residue in range(modulus):
            self.hints[f"Polyhedra.emod_product {argument(a)} {argument(b)} {modulus} {residue}"] = None
            case = op("emod", _term(_with(form, product, residue * b)), modulus)
            chain = case if chain is None else If(op("eq", op("emod", a, modulus), residue), case, chain)
        return chain

    def _by_windows(self, dividend: Term, modulus: Term) -> Term:
        """The remainder by a modulus that grows, if the quotient has only a few values."""

        def surely(statement: Term) -> bool:
            return follows_linearly(self.bounds, statement)

        steps = range(_MOST_WINDOWS)
        low = next((-j for j in steps if surely(op("le", -j * modulus, dividend))), None)
        high = next((j for j in steps if surely(op("lt", dividend, (j + 1) * modulus))), None)
        if low is None or high is None:
            raise BeyondError
        chain: Term = dividend - low * modulus
        for j in range(low, high + 1):
            self.hints[f"Polyhedra.emod_window {argument(dividend)} {argument(modulus)} ({j})"] = None
            if j > low:
                chain = If(op("le", j * modulus, dividend), dividend - j * modulus, chain)
        return chain

    def _quotient(self, dividend: Term, divisor: int) -> Var:
        quotient = op("ediv", dividend, divisor)
        if quotient not in self.quotients:
            cell = self.quotients[quotient] = Var(f"quotient{len(self.quotients)}", Scalar.INT)
            ends = op("le", divisor * cell, dividend), op("lt", dividend, divisor * cell + divisor)
            self.definitions += map(self.formula, ends)
        return self.quotients[quotient]

    def _comparison(self, relation: str, form: Form, known: dict[Term, bool], is_whole: bool) -> Term:
        """Of 0 with the form, in the case in which the `known` tests have these truth values."""
        self.comparisons += 1
        if self.comparisons > _MOST_COMPARISONS:
            raise BeyondError
        atom = next((atom for atom in form if not isinstance(atom, Var | None)), None)
        if atom is None:
            return _compared(relation, form)

        def at(value: Term, *decided: tuple[Term, bool]) -> Term:
            return self._comparison(relation, _with(form, atom, value), known | dict(decided), is_whole)

        match atom:
            case Op("min" | "max" as name, sides) if relation != "eq":
                return (disjunction if (name == "max") == (form[atom] > 0) else conjunction)(map(at, sides))
            case Op("ediv", (a, Num(divisor))) if divisor > 0:
                if relation == "eq" or abs(form[atom]) != 1 or not is_whole:
                    return at(self._quotient(a, divisor))
                slack = (divisor - 1 if form[atom] < 0 else 0) - (divisor if relation == "lt" else 0)
                cleared = combine(combine(_with(form, atom, Num(0)), divisor), 1, linear_form(a), form[atom])
                return self._comparison("le", combine(cleared, 1, {None: Fraction(slack)}), known, is_whole)
        match self._spelled(atom):
            case If(test, then, otherwise) if test in known:
                return at(then if known[test] else otherwise)
            case If(test, then, otherwise):
                holds, cases = self.formula(test), (at(then, (test, True)), at(otherwise, (test, False)))
                guarded = zip((holds, op("not", holds)), cases, strict=True)
                return disjunction(conjunction([guard, case]) for guard, case in guarded if case != FALSE)
            case spelled:
                return at(spelled)
