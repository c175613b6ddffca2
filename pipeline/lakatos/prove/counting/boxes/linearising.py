"""Removes minima, maxima, quotients and remainders from a summand. The tactic `mirror` checks the result.

Connectives and products stay where they are. Each comparison becomes a formula in comparisons of linear forms with 0,
and each quotient that cannot be cleared becomes one more cell.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from lakatos.algebra.operations import CONNECTIVES
from lakatos.kernel.linear import Form, combine, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    If,
    Num,
    Op,
    Term,
    Var,
    conjunction,
    disjunction,
    map_children,
    op,
)
from lakatos.kernel.translator import argument
from lakatos.prove.counting.boxes.comparisons import Case, by_values, compared, form_term
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.proof.signs import follows_linearly

_MOST_STEPS = 20_000
_MOST_MULTIPLES = 12
"""Of a modulus that grows, on each side of 0. Each is a case."""
_MOST_RESIDUES = 6
"""Of a factor of a product. Each is a case."""


def is_affine(term: Term) -> bool:
    """Whether it is a linear form in the cells, with no quotient or extremum."""
    return all(atom is None or isinstance(atom, Var) for atom in linear_form(term))


def _with(form: Form, atom: Term, value: Term) -> Form:
    """With the value for the atom."""
    return combine({other: c for other, c in form.items() if other != atom}, 1, linear_form(value), form[atom])


def _plain(statement: Term) -> Term:
    match statement:
        case Op("dvd", (Num() as divisor, a)):
            return op("eq", op("emod", a, divisor), 0)
    return statement


@dataclass(frozen=True)
class Remainder:
    cell: Var
    low: int
    high: int
    """The least and the greatest value of the quotient."""
    definition: Term


@dataclass
class Lineariser:
    bounds: Sequence[Term]
    """What is known of the cells."""
    quotients: dict[Term, Var] = field(default_factory=dict)
    definitions: list[Term] = field(default_factory=list)
    """Linear formulas that give each quotient's cell its value."""
    remainders: dict[Term, Remainder] = field(default_factory=dict)
    hints: dict[str, None] = field(default_factory=dict)
    """Lean terms: facts about remainders of products, which `omega` does not know."""
    steps: int = 0

    def formula(self, statement: Term) -> Term:
        match _plain(statement):
            case Op(name) if name in CONNECTIVES:
                return map_children(self.formula, statement)
            case Op("eq" | "lt" | "le" as relation, (a, b)) if a.sort in (Scalar.INT, Scalar.RAT):
                is_whole = a.sort is Scalar.INT
                found = self._comparison(relation, linear_form(b - a), is_whole)
                return by_values(found) if is_whole else found
        raise BeyondError

    def summand(self, term: Term) -> Term:
        match term:
            case Num() | Var():
                return term
            case Op("add" | "sub" | "mul" | "neg" | "npow"):
                return map_children(self.summand, term)
            case If(test, then, otherwise):
                return If(self.formula(test), self.summand(then), self.summand(otherwise))
        return self.summand(self._spelled(term))

    def _spelled(self, atom: Term) -> Term:
        """The same by `if` and further cells."""
        match atom:
            case If():
                return atom
            case Op("min" | "max" as name, (a, b)):
                return If(op("le", a, b), a, b) if name == "min" else If(op("le", a, b), b, a)
            case Op("ediv", (a, Num(divisor))) if divisor > 0:
                return self._quotient(a, divisor)
            case Op("emod", (a, Num(modulus))) if modulus > 0:
                return self._by_residues(a, modulus) or a - modulus * op("ediv", a, modulus)
            case Op("emod", (a, modulus)):
                return self._remainder(a, modulus)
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
            case = op("emod", form_term(_with(form, product, residue * b)), modulus)
            chain = case if chain is None else If(op("eq", op("emod", a, modulus), residue), case, chain)
        return chain

    def _remainder(self, dividend: Term, modulus: Term) -> Var:
        """A cell for the remainder by a modulus that grows, if the quotient has only a few values."""

        def surely(statement: Term) -> bool:
            return follows_linearly(self.bounds, statement)

        term = op("emod", dividend, modulus)
        if term not in self.remainders:
            steps = range(_MOST_MULTIPLES)
            low = next((-j for j in steps if surely(op("le", -j * modulus, dividend))), None)
            high = next((j for j in steps if surely(op("lt", dividend, (j + 1) * modulus))), None)
            if low is None or high is None or not surely(op("lt", 0, modulus)):
                raise BeyondError
            cell = Var(f"remainder{len(self.remainders)}", Scalar.INT)
            values = disjunction(op("eq", cell, dividend - j * modulus) for j in range(low, high + 1))
            definition = self.formula(conjunction([op("le", 0, cell), op("lt", cell, modulus), values]))
            self.remainders[term] = Remainder(cell, low, high, definition)
        return self.remainders[term].cell

    def _quotient(self, dividend: Term, divisor: int) -> Var:
        quotient = op("ediv", dividend, divisor)
        if quotient not in self.quotients:
            cell = self.quotients[quotient] = Var(f"quotient{len(self.quotients)}", Scalar.INT)
            ends = op("le", divisor * cell, dividend), op("lt", dividend, divisor * cell + divisor)
            self.definitions += map(self.formula, ends)
        return self.quotients[quotient]

    def _comparison(self, relation: str, form: Form, is_whole: bool) -> Term:
        """Of 0 with the form. An inequality sheds what it can before it is decided case by case."""
        self._step()
        if relation != "eq" and (shorter := self._shed(relation, form, is_whole)):
            return shorter
        return self._resolved(form, Case(), lambda linear, case: case.decided(compared(relation, linear)))

    def _shed(self, relation: str, form: Form, is_whole: bool) -> Term | None:
        """An inequality without one of its extrema or quotients, where that needs no cases and no new cell."""
        pieces = [atom for atom in form if not isinstance(atom, Var | None)]
        for atom in pieces:
            match atom:
                case Op("min" | "max" as name, sides):
                    is_either = (name == "max") == (form[atom] > 0)
                    if not is_either or (len(pieces) == 1 and all(map(is_affine, sides))):
                        cases = (self._comparison(relation, _with(form, atom, side), is_whole) for side in sides)
                        return disjunction(cases) if is_either else conjunction(cases)
                case Op("ediv", (a, Num(divisor))) if divisor > 0 and abs(form[atom]) == 1 and is_whole:
                    slack = divisor - 1 if form[atom] < 0 else 0
                    if relation == "lt":
                        slack -= divisor
                    cleared = combine(combine(_with(form, atom, Num(0)), divisor), 1, linear_form(a), form[atom])
                    return self._comparison("le", combine(cleared, 1, {None: Fraction(slack)}), is_whole)
        return None

    def _step(self) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise BeyondError

    def _resolved(self, form: Form, case: Case, then: Callable[[Form, Case], Term]) -> Term:
        """A tree of decisions, with what `then` makes of the form's linear value at each leaf."""
        self._step()
        atom = next((atom for atom in form if not isinstance(atom, Var | None)), None)
        if atom is None:
            return then(form, case)

        def at(value: Term) -> Callable[[Case], Term]:
            return lambda inner: self._resolved(_with(form, atom, value), inner, then)

        match self._spelled(atom):
            case If(test, first, second):
                return self._tree(test, case, at(first), at(second))
            case spelled:
                return at(spelled)(case)

    def _tree(self, test: Term, case: Case, yes: Callable[[Case], Term], no: Callable[[Case], Term]) -> Term:
        match _plain(test):
            case Op("true" | "false" as truth):
                return yes(case) if truth == "true" else no(case)
            case Op("not", (a,)):
                return self._tree(a, case, no, yes)
            case Op("and", (a, b)):
                return self._tree(a, case, lambda inner: self._tree(b, inner, yes, no), no)
            case Op("or", (a, b)):
                return self._tree(a, case, yes, lambda inner: self._tree(b, inner, yes, no))
            case Op("implies", (a, b)):
                return self._tree(a, case, lambda inner: self._tree(b, inner, yes, no), yes)
            case Op("eq" | "lt" | "le" as relation, (a, b)):
                return self._resolved(
                    linear_form(b - a), case, lambda linear, inner: inner.split(compared(relation, linear), yes, no)
                )
        raise BeyondError
