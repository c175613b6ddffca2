"""The result of `solve`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Self

from lakatos.agents import solutions
from lakatos.api.notebook import cards
from lakatos.api.results.claims import definitions_in, term_of
from lakatos.kernel.terms import Op, Quantified, Term, Var, forall
from lakatos.language.show.latex import latex

if TYPE_CHECKING:
    import sympy

_TYPED = re.compile(r"\w+: \w+")
"""A problem is spelt `solve x: real, y: int, condition`."""


class Solution(solutions.Solution):
    """The verdict on a problem or, in an audit, on the answer that was `given`. Its fields are those of `--json`."""

    _definitions = ""
    _symbols: Sequence[sympy.Symbol] = ()

    @classmethod
    def of(cls, record: solutions.Solution, folder: Path, symbols: Sequence[sympy.Symbol]) -> Self:
        solution = cls(**vars(record))
        solution._definitions = definitions_in(folder, [record.id])[record.id] if record.id else ""
        solution._symbols = symbols
        return solution

    @property
    def sympy(self) -> sympy.Basic | None:
        """The `answer`, as a condition on the unknowns: on the caller's own symbols, if the problem was SymPy's."""
        from lakatos.api.symbolic import writing

        unknowns, sides = self._equivalence()
        return writing.tree(sides[1], dict(zip(unknowns, self._symbols, strict=False))) if sides else None

    @property
    def latex(self) -> str | None:
        """The `answer`, for math mode."""
        _, sides = self._equivalence()
        return latex(sides[1]) if sides else None

    def _equivalence(self) -> tuple[list[Var], tuple[Term, ...]]:
        """The unknowns, and the problem's condition with its answer. Without an answer there is neither."""
        problem = self.problem.removeprefix("solve ")
        typed = list(takewhile(_TYPED.fullmatch, problem.split(", ")))
        opening, condition = "".join(f"forall {each}, " for each in typed), problem.split(", ", len(typed))[-1]
        term = term_of(f"{opening}({condition}) <-> ({self.answer})", self._definitions) if self.answer else None
        unknowns = []
        while isinstance(term, Quantified):
            unknowns.append(term.var)
            term = term.body
        return unknowns, term.args if isinstance(term, Op) else ()

    def _repr_html_(self) -> str:
        unknowns, sides = self._equivalence()
        is_theorem = sides and self.verdict == "proved"  # an audit may fail
        theorem = forall(unknowns, Op("iff", sides)) if is_theorem else None
        stated = cards.statement(theorem, self.problem, self._definitions)
        return cards.card(self.verdict, self.name, stated, cards.notes(solutions.explain(self)))

    def _repr_latex_(self) -> str | None:
        _, sides = self._equivalence()
        return cards.latex_line(self.verdict, latex(Op("iff", sides))) if sides and self.verdict == "proved" else None
