"""A workspace in the order of a text: definitions, theorems in sections, counterexamples, and open conjectures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, takewhile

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

_IDENTITIES, _SUMS, _DIVISIBILITY, _INEQUALITIES, _OTHERS = _TITLES = (
    "Identities",
    "Sums and products",
    "Divisibility",
    "Inequalities",
    "Further theorems",
)
_MOST_CONJECTURES = 20
"""Of those that were discovered and not proved, with each verdict. A user's own claims are all shown."""
_VALUES, _LONGEST_VALUE = 10, 12
_N = Var("n", Scalar.NAT)


@dataclass(frozen=True)
class ShownDefinition:
    """Of a function of the user's, or of a built-in sequence."""

    name: str
    equations: Sequence[Term]
    term: Term | None
    """Of a sequence: its term at `n`."""
    values: Mapping[int, str]
    function: Function | None = None


@dataclass(frozen=True)
class Section:
    theory: str | None
    """None for theorems that came up in no discovery."""
    title: str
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
        return [each.formula for each in self.publication.theorems] + [e.formula for e in (*self.open, *self.refuted)]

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


def chapter(store: Store, only: str | None = None, concept: str | None = None) -> Chapter:
    """Of the whole workspace, of one concept, or of one theorem; with all that their proofs rest on."""
    publication = publish(store, only, concept)
    unproved: dict[str, list[Unproved]] = {"refuted": [], "open": []}
    left_out = 0
    for verdict, shown in unproved.items() if only is None else ():
        claims = listed(store, Filter(verdict, concept))
        discovered = [each.id for each in claims if each.kind != "claim"]
        passed_over = set(discovered[_MOST_CONJECTURES:])
        left_out += len(passed_over)
        formulas = ((each, store.readable(each.id)) for each in claims if each.id not in passed_over)
        shown += [Unproved(each, formula) for each, formula in formulas if formula is not None]
    return Chapter(publication, _sections(publication), unproved["refuted"], unproved["open"], left_out)


def _sections(publication: Publication) -> list[Section]:
    """The best theorems come first. One that is needed before its turn goes in the section that needs it."""
    headings = {each.about.id: (each.theory, _title(each.formula)) for each in publication.theorems}
    theories = publication.theories

    def place(theorem: Published) -> tuple[int, int]:
        theory, title = headings[theorem.about.id]
        return theories.index(theory), _TITLES.index(title)

    groups = groupby(sorted(publication.best_first, key=place), lambda theorem: headings[theorem.about.id])
    wanted = {heading: list(theorems) for heading, theorems in groups}
    runs = publication.in_runs(wanted.values())
    return [Section(theory, title, run) for (theory, title), run in zip(wanted, runs, strict=True) if run]


def _title(claim: Term) -> str:
    nodes = list(subterms(Sequent.of(claim).conclusion))
    names = {node.name if isinstance(node, Op) else getattr(node, "kind", None) for node in nodes}
    if names & {"dvd", "congruent", "gcd", "lcm", "mod", "even", "odd", "prime"}:
        return _DIVISIBILITY
    match nodes[0]:
        case Op("lt" | "le" | "gt" | "ge"):
            return _INEQUALITIES
        case Op("eq"):
            return _SUMS if names & {"sum", "prod"} else _IDENTITIES
    return _OTHERS


def _defined(function: Function, name: str) -> ShownDefinition:
    is_sequence = len(function.parameters) == 1 and is_integer(function.parameters[0]) and is_number(function.sort)
    term = Call(function, (_N,)) if is_sequence else None
    return ShownDefinition(name, equations(function), term, _first_values(term) if term else {}, function)


def _built_in(name: str) -> ShownDefinition:
    recurrence = OPERATORS[name].recurrence
    assert recurrence is not None
    first, weights = recurrence
    terms = [op(name, _N + shift if shift else _N) for shift in range(len(weights) + 1)]
    *earlier, total = [term if weight == 1 else weight * term for weight, term in zip(weights, terms, strict=False)]
    for term in reversed(earlier):
        total += term
    starts = [op("eq", op(name, Num(index)), value) for index, value in enumerate(first)]
    return ShownDefinition(name, [*starts, op("eq", terms[-1], total)], terms[0], _first_values(terms[0]))


def _first_values(term: Term) -> dict[int, str]:
    """Those that are defined, for as long as they are short."""
    compiled = compile_term(term, [_N], allowance=QUICK)
    cells = ((n, cell(compiled, [n])) for n in range(_VALUES))
    spelt = ((n, spell(value)) for n, value in cells if not isinstance(value, Gap))
    return dict(takewhile(lambda pair: len(pair[1]) <= _LONGEST_VALUE, spelt))
