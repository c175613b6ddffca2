"""A sentence at its place in a proof, and the form in which it is stored."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Function,
    Term,
    Var,
    forall,
    free_variables,
    implication,
    op,
    operands,
    size,
    substitute,
)
from lakatos.language.lifting import lift
from lakatos.language.show.outline import Formula, Sentence, TableRow
from lakatos.prove.proof.linear import Omega
from lakatos.prove.proof.reasons import Table
from lakatos.prove.proof.steps import Assumption, Proof
from lakatos.prove.telling.letters import relettered
from lakatos.prove.telling.tidying import tidied
from lakatos.prove.telling.wording import LARGEST_FORMULA, Binders, Phrase

_LARGEST_CLAIM = 8 * LARGEST_FORMULA


@dataclass(frozen=True)
class Place:
    depth: int = 0
    variables: tuple[Var, ...] = ()
    assumptions: tuple[Assumption, ...] = ()
    names: Mapping[Proof, str] = field(default_factory=dict)
    """What a reader calls some of the assumptions, as "the induction hypothesis"."""
    aliases: Mapping[Var, Var] = field(default_factory=dict)
    """Variables that are shown as others."""

    def binding(self, binders: Binders) -> Place:
        new = [binder for binder in binders if isinstance(binder, Var)]
        assumed = [binder for binder in binders if isinstance(binder, Assumption)]
        kept = [each for each in self.assumptions if each.free.isdisjoint(new)]
        place = replace(
            self,
            variables=(*(var for var in self.variables if var not in new), *new),
            assumptions=(*kept, *assumed),
            aliases={var: alias for var, alias in self.aliases.items() if var not in new and alias not in new},
        )
        return place.naming((each for each in assumed if each.is_inductive), "the induction hypothesis")

    def naming(self, facts: Iterable[Proof], name: str) -> Place:
        return replace(self, names={**self.names, **dict.fromkeys(facts, name)})

    @property
    def deeper(self) -> Place:
        return replace(self, depth=self.depth + 1)

    @cached_property
    def omega(self) -> Omega:
        return Omega(each.statement for each in self.assumptions)

    def assumes(self, statement: Term) -> bool:
        parts = (part for each in self.assumptions for part in operands("and", each.statement))
        return tidied(statement) in map(tidied, parts)

    def closing(self, statement: Term) -> Term:
        whole = implication((each.statement for each in self.assumptions), statement)
        return forall((var for var in self.variables if var in free_variables(whole)), whole)


@dataclass(frozen=True)
class Line:
    place: Place
    phrase: Phrase
    shows: Term | None = None
    """The statement of the step that it establishes."""
    table: Table = ()

    @property
    def terms(self) -> list[Term]:
        """The written terms that it shows."""
        return [self._written(total) for total in (*self.phrase.terms, *(heading for heading, _ in self.table))]

    def sentence(self, names: Mapping[Function, str], letters: Mapping[str, str]) -> Sentence:
        def formula(total: Term) -> Formula:
            return _formula(relettered(self._written(total), letters), names)

        numbers = count()
        words = re.sub(
            r"\{\{|\}\}|\{\}", lambda found: f"{{{next(numbers)}}}" if found[0] == "{}" else found[0], self.phrase.words
        )
        formulas = tuple(map(formula, self.phrase.terms))
        rows = tuple(TableRow(formula(heading), tuple(map(str, values))) for heading, values in self.table)
        return Sentence(self.place.depth, words, formulas, self._claim(names), self.phrase.theorem, rows)

    def _claim(self, names: Mapping[Function, str]) -> str | None:
        if self.shows is None:
            return None
        closed = self.place.closing(self.shows)
        return None if free_variables(closed) or size(closed) > _LARGEST_CLAIM else plain(lift(closed), names)

    def _written(self, total: Term) -> Term:
        return tidied(substitute(total, self.place.aliases))


def _formula(written: Term, names: Mapping[Function, str]) -> Formula:
    variables, is_statement = free_variables(written), written.sort is Scalar.PROP
    closed = forall(variables, written if is_statement else op("eq", written, written))
    return Formula(plain(written, names), plain(closed, names), len(variables), is_statement)
