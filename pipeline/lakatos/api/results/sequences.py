"""The results of `values` and `guess`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from flint import fmpz

from lakatos.api import guessing, values
from lakatos.api.notebook import cards
from lakatos.api.results.claims import Result, definitions_in
from lakatos.errors import InputError
from lakatos.kernel.terms import Function, Num, Term, children
from lakatos.knowledge.results import explain
from lakatos.language.read.parser import read, read_expression
from lakatos.language.show.latex import equations, latex

if TYPE_CHECKING:
    import sympy

_MOST_SHOWN = 100


class Values(values.Values):
    """Of one definition or expression. Its fields are those of `--json`, and values are in the plain spelling."""

    @property
    def sympy(self) -> list[sympy.Basic | None]:
        """The `values`, each exact. `None` stands where there is none, or where it is no number or truth value."""
        from lakatos.api.symbolic import writing

        return [None if term is None else writing.tree(term) for term in map(_value, self.values)]

    @property
    def latex(self) -> str:
        return r",\; ".join(r"\square" if term is None else latex(term) for term in map(_value, self.values))

    def _repr_html_(self) -> str:
        shown = [cards.formula(_value(text), text or "none") for text in self.values[:_MOST_SHOWN]]
        places = [", ".join(point) for point in self.arguments or ()]
        if self.arguments is None and self.offset is not None:
            places = [str(self.offset + place) for place in range(len(shown))]
        more = [f"and {len(self.values) - len(shown):,} more"] if len(self.values) > len(shown) else []
        table = cards.table([cards.texts(places[: len(shown)]), shown])
        return cards.card(None, self.name, table, cards.notes(filter(None, [*more, self.undefined, self.stopped])))


def _value(text: str | None) -> Term | None:
    if text is None:
        return None
    if text.removeprefix("-").isdecimal():  # it may be longer than a numeral that the reader takes
        return Num(int(fmpz(text)))
    try:
        return read_expression(text)
    except InputError:  # data, whose type is not at hand
        return None


class Formula(guessing.Formula):
    """One guess. Exact numbers are strings."""

    @property
    def sympy(self) -> sympy.Basic | list[sympy.Basic] | None:
        """A closed form is an expression in `n`, and any other definition the list of its equations."""
        from lakatos.api.symbolic import writing

        stated = self._equations()
        if len(stated) == 1:
            return writing.tree(children(stated[0])[1])
        trees = [writing.tree(each) for each in stated]
        return trees if trees and None not in trees else None

    @property
    def latex(self) -> str:
        return r",\quad ".join(map(latex, self._equations()))

    def _equations(self) -> list[Term]:
        """There are none if its numbers are too long to read back."""
        try:
            sequence: Function = read(self.definition).functions["a"]
        except InputError:
            return []
        return equations(sequence)

    def _repr_html_(self) -> str:
        stated = cards.formulas(self._equations(), self.definition)
        lines = [f"it predicted {self.held_out} terms that were held out; next come {', '.join(self.next)}"]
        if self.result:
            lines += explain(self.result)
        return cards.card(self.verdict, self.kind, stated, cards.notes(lines))


class Guesses(guessing.Guesses):
    """The formulas for one sequence, the plainest first. Its fields are those of `--json`."""

    guesses: Sequence[Formula]

    @classmethod
    def of(cls, record: guessing.Guesses, folder: Path) -> Self:
        definitions = definitions_in(folder, [each.result.id for each in record.guesses if each.result])
        formulas = []
        for each in record.guesses:
            result = each.result and Result.of(each.result, definitions[each.result.id])
            formulas.append(Formula(**vars(replace(each, result=result))))
        return cls(**vars(replace(record, guesses=formulas)))

    @property
    def sympy(self) -> sympy.Basic | list[sympy.Basic] | None:
        """Of the plainest formula, if there is one."""
        return self.guesses[0].sympy if self.guesses else None

    @property
    def latex(self) -> str | None:
        return self.guesses[0].latex if self.guesses else None

    def _repr_html_(self) -> str:
        heading = f"{self.name or 'The sequence'}, from {self.terms} terms" + ("" if self.guesses else ": no formula")
        return cards.section(heading, [each._repr_html_() for each in self.guesses], len(self.guesses))
