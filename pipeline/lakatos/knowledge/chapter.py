"""A workspace in the order of a text: definitions, theorems in sections, counterexamples, and open conjectures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import groupby, takewhile

from lakatos.algebra.operations import sum_of
from lakatos.evaluate.evaluator import QUICK, compile_term
from lakatos.evaluate.spelling import spell
from lakatos.evaluate.tables import Gap, cell
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.plain import distinct_names
from lakatos.kernel.sorts import Data, Scalar, is_integer, is_number
from lakatos.kernel.terms import Call, Function, Num, Op, Term, Var, functions_used, op, subterms, types_used
from lakatos.knowledge.exports.publication import Publication, Published, publish
from lakatos.knowledge.listing import Filter, Listed, listed
from lakatos.knowledge.store import Store
from lakatos.language.sequent import Sequent
from lakatos.language.show.latex import equations

_MOST_CONJECTURES = 20
"""Of those that were discovered and not proved, with each verdict. A user's own claims are all shown."""
_VALUES, _LONGEST_VALUE = 10, 12
"""Of a sequence: how many are tabulated, and the characters of one."""
_N = Var("n", Scalar.NAT)


class Title(StrEnum):
    """Of the sections, in their order."""

    IDENTITIES = "Identities"
    SUMS = "Sums and products"
    DIVISIBILITY = "Divisibility"
    INEQUALITIES = "Inequalities"
    OTHERS = "Further theorems"


@dataclass(frozen=True)
class ShownDefinition:
    """Of a function of the user's, or of a built-in sequence."""

    name: str
    equations: Sequence[Term]
    term: Term | None
    """Of a sequence: its term at `n`."""
    values: Mapping[int, str]


@dataclass(frozen=True)
class Section:
    theory: str | None
    """None for theorems that came up in no discovery."""
    title: Title
    theorems: Sequence[Published]


@dataclass(frozen=True)
class Unproved:
    about: Listed
    formula: Term


@dataclass(frozen=True)
class Chapter:
    publication: Publication
    sections: Sequence[Section]
    """Each theorem comes after those that its proof cites."""
    refuted: Sequence[Unproved]
    open: Sequence[Unproved]
    left_out: int
    """How many more conjectures are refuted or open."""

    @property
    def theorems(self) -> list[Published]:
        return [theorem for section in self.sections for theorem in section.theorems]

    @cached_property
    def formulas(self) -> list[Term]:
        """The theorems come first and the oldest first, so that functions are named as in the other exports."""
        unproved = [each.formula for each in (*self.open, *self.refuted)]
        return [each.formula for each in self.publication.theorems] + unproved

    @cached_property
    def names(self) -> Mapping[Function, str]:
        return distinct_names(functions_used(*self.formulas))

    @property
    def types(self) -> Sequence[Data]:
        return types_used(*self.formulas)

    @cached_property
    def definitions(self) -> list[ShownDefinition]:
        defined = [_defined(function, name) for function, name in self.names.items()]
        terms = [*self.formulas, *(equation for each in defined for equation in each.equations)]
        used = dict.fromkeys(node.name for term in terms for node in subterms(term) if isinstance(node, Op))
        return [*(_built_in(name) for name in used if OPERATORS[name].recurrence), *defined]


def chapter(store: Store, only: str | None = None) -> Chapter:
    """Of the whole workspace, or of one theorem with all that its proof rests on."""
    publication = publish(store, only)
    if only is not None:
        return Chapter(publication, _sections(publication), [], [], 0)
    refuted, more_refuted = _unproved(store, "refuted")
    unsettled, more_unsettled = _unproved(store, "open")
    return Chapter(publication, _sections(publication), refuted, unsettled, more_refuted + more_unsettled)


def _unproved(store: Store, verdict: str) -> tuple[list[Unproved], int]:
    """Those that are shown, and how many conjectures are left out."""
    claims = listed(store, Filter(verdict))
    discovered = [each.id for each in claims if each.kind != "claim"]
    passed_over = set(discovered[_MOST_CONJECTURES:])
    formulas = ((each, store.readable(each.id)) for each in claims if each.id not in passed_over)
    return [Unproved(each, formula) for each, formula in formulas if formula is not None], len(passed_over)


def _sections(publication: Publication) -> list[Section]:
    """The best theorems come first. One that is needed before its turn goes in the section that needs it."""
    headings = {each.about.id: (each.theory, _title(each.formula)) for each in publication.theorems}
    theories = publication.theories

    def place(theorem: Published) -> tuple[int, int]:
        theory, title = headings[theorem.about.id]
        return theories.index(theory), list(Title).index(title)

    groups = groupby(sorted(publication.best_first, key=place), lambda theorem: headings[theorem.about.id])
    wanted = {heading: list(theorems) for heading, theorems in groups}
    runs = publication.in_runs(wanted.values())
    return [Section(theory, title, run) for (theory, title), run in zip(wanted, runs, strict=True) if run]


def _title(claim: Term) -> Title:
    nodes = list(subterms(Sequent.of(claim).conclusion))
    names = {node.name if isinstance(node, Op) else getattr(node, "kind", None) for node in nodes}
    if names & {"dvd", "congruent", "gcd", "lcm", "mod", "even", "odd", "prime"}:
        return Title.DIVISIBILITY
    match nodes[0]:
        case Op("lt" | "le" | "gt" | "ge"):
            return Title.INEQUALITIES
        case Op("eq"):
            return Title.SUMS if names & {"sum", "prod"} else Title.IDENTITIES
    return Title.OTHERS


def _defined(function: Function, name: str) -> ShownDefinition:
    is_sequence = len(function.parameters) == 1 and is_integer(function.parameters[0]) and is_number(function.sort)
    term = Call(function, (_N,)) if is_sequence else None
    return ShownDefinition(name, equations(function), term, _first_values(term) if term else {})


def _built_in(name: str) -> ShownDefinition:
    recurrence = OPERATORS[name].recurrence
    assert recurrence is not None
    first, weights = recurrence
    terms = [op(name, _N + shift if shift else _N) for shift in range(len(weights) + 1)]
    summands = [term if weight == 1 else weight * term for weight, term in zip(weights, terms, strict=False)]
    starts = [op("eq", op(name, Num(index)), value) for index, value in enumerate(first)]
    step = op("eq", terms[-1], sum_of(reversed(summands)))
    return ShownDefinition(name, [*starts, step], terms[0], _first_values(terms[0]))


def _first_values(term: Term) -> dict[int, str]:
    """Those that are defined, for as long as they are short."""
    compiled = compile_term(term, [_N], allowance=QUICK)
    cells = ((n, cell(compiled, [n])) for n in range(_VALUES))
    spelt = ((n, spell(value)) for n, value in cells if not isinstance(value, Gap))
    return dict(takewhile(lambda pair: len(pair[1]) <= _LONGEST_VALUE, spelt))
