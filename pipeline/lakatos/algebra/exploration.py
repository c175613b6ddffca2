"""Theory exploration, as in QuickSpec: all well-sorted terms by size, in classes by their values.

A term whose values are those of an earlier one gives an equation, and is not built on. So no equation is found that
merely puts another into a context. Nothing here is known to be true, and the caller prunes what follows from the rest.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, islice, product

from lakatos.algebra.numbering import UNKNOWN
from lakatos.algebra.trials import Column, Trials, Truth
from lakatos.kernel.sorts import Data, ListOf, Scalar, Sort, constructors, is_number
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Construct,
    Op,
    Term,
    Var,
    children,
    free_variables,
    implication,
    op,
    size,
    substitute,
)

COMMUTATIVE = ("add", "mul", "gcd", "lcm", "min", "max")

_VARIABLES = 3
"""Of each sort: enough for associativity. A sort that no symbol makes gets one fewer."""
_LETTERS: dict[type, Sequence[str]] = {ListOf: ("xs", "ys", "zs"), Data: "abc"}
_MOST_TERMS = 2_500
"""Of one size."""
_MOST_UNKNOWN = 1 / 4
"""A term that has no value at more of the points would seem equal to too many others."""
_LARGEST_CONDITION = 3
_LARGEST_PART = 4
"""Of the statements that are joined by a connective."""
_FEWEST_POINTS = 8
"""At which a condition must hold, and a conclusion fail, for the one to be taken to imply the other."""


@dataclass(frozen=True)
class Symbol:
    """A way to build a term: `body`, with terms for the `parameters`. A variable is a symbol that has none."""

    parameters: tuple[Var, ...]
    body: Term
    sort: Sort
    """That of the parameters for which its terms may stand. So `nat` keeps lengths apart from the members of lists."""

    @staticmethod
    def of(body: Term, sort: Sort | None = None) -> Symbol:
        named = renamed(body)
        return Symbol(free_variables(named), named, sort or body.sort)

    def __call__(self, *args: Term) -> Term:
        return substitute(self.body, dict(zip(self.parameters, args, strict=True)))


def variable(sort: Sort, index: int) -> Var:
    """`xs, ys, zs` are lists, `a, b, c` are data, `m, n, r` are natural numbers, and `x, y, z` are the rest."""
    letters = _LETTERS.get(type(sort), "mnr" if sort is Scalar.NAT else "xyz")
    turn, place = divmod(index, len(letters))
    return Var(f"{letters[place]}{turn or ''}", sort)


def variables_for(symbols: Sequence[Symbol]) -> list[Symbol]:
    """Some of each sort that the symbols take."""
    variables: list[Var] = []
    for sort in dict.fromkeys(var.sort for symbol in symbols for var in symbol.parameters):
        count = _VARIABLES if any(symbol.sort == sort for symbol in symbols) else _VARIABLES - 1
        first = sum(type(var.sort) is type(sort) for var in variables)
        variables += [variable(sort, first + index) for index in range(count)]
    return [Symbol((), var, var.sort) for var in variables]


def depth(term: Term) -> int:
    """How many applications it nests."""
    return max((1 + depth(child) for child in children(term)), default=0)


def renamed(term: Term) -> Term:
    """With its free variables named in the order in which they occur, so that two spellings of a law become one."""
    return substitute(term, usual_names(free_variables(term)))


def usual_names(variables: Iterable[Var]) -> dict[Var, Var]:
    names: dict[Var, Var] = {}
    for var in variables:
        taken = {each.name for each in names.values()}
        candidates = (variable(var.sort, index) for index in range(len(names) + 1))
        names[var] = next(each for each in candidates if each.name not in taken)
    return names


def constructors_of(sort: Sort) -> list[Symbol]:
    """Those of a list or of data."""
    return [
        Symbol.of(Construct(each, tuple(Var(f"x{place}", field) for place, field in enumerate(each.fields))))
        for each in constructors(sort)
    ]


class Exploration:
    """The laws are statements with free variables. A symbol whose body is a statement is a predicate.

    Of two terms of one size, that with the earlier symbol stands for its class. So the variables come first.
    """

    def __init__(self, symbols: Sequence[Symbol], trials: Trials, deepest: float = math.inf) -> None:
        self.size = 0
        self._symbols, self._trials, self._deepest = symbols, trials, deepest
        self._sorts = list(dict.fromkeys(symbol.sort for symbol in symbols if symbol.sort is not Scalar.PROP))
        self._terms: dict[tuple[Sort, int], list[Term]] = defaultdict(list)
        """The first of each class, by sort and size."""
        self._classes: dict[tuple[Sort, Column], dict[Column, Term]] = defaultdict(dict)
        self._statements: dict[Truth, Term] = {trials.truth(TRUE): TRUE, trials.truth(FALSE): FALSE}
        self._seen: set[Term] = set()

    def grow(self) -> list[Term]:
        """The equations and equivalences whose larger side has the next size, the most general first."""
        self.size += 1
        found = []
        for term, sort in islice(self._next_terms(), _MOST_TERMS):
            column = self._trials.column(term)
            if column.count(UNKNOWN) > _MOST_UNKNOWN * len(column):
                continue
            law = self._equivalence(term) if term.sort is Scalar.PROP else self._equation(term, column)
            if law is not None:
                found.append(law)
            elif depth(term) < self._deepest:
                self._terms[sort, self.size].append(term)
        return self._new(found)

    def conditional(self, largest: int = _LARGEST_CONDITION) -> list[Term]:
        """The laws among terms up to about this size that hold where one predicate does, or fails, or two hold."""
        conditions = [each for each in self._literals(largest) if not _is_equality(each)]
        found = [law for condition in conditions for law in self._given(condition, largest)]
        return self._new([*found, *self._chains()])

    def _literals(self, largest: int) -> list[Term]:
        atoms = self._up_to(Scalar.PROP, largest)
        return [*atoms, *(op("not", atom) for atom in atoms)]

    def _chains(self) -> Iterator[Term]:
        """Laws like transitivity and antisymmetry, among relations between two variables."""
        pairs = {each: set(free_variables(each)) for each in self._literals(_LARGEST_CONDITION)}
        pairs = {each: variables for each, variables in pairs.items() if len(variables) == 2}
        atoms = [atom for atom in self._up_to(Scalar.PROP, _LARGEST_CONDITION) if not _is_equality(atom)]
        for first, second in combinations([atom for atom in atoms if atom in pairs], 2):
            ends = pairs[first] ^ pairs[second] or pairs[first]
            for conclusion in (each for each in pairs if pairs[each] == ends):
                needs_both = not self._implies(first, conclusion) and not self._implies(second, conclusion)
                if needs_both and self._implies(op("and", first, second), conclusion):
                    yield implication([first, second], conclusion)

    def _new(self, laws: Iterable[Term]) -> list[Term]:
        new = [law for law in dict.fromkeys(map(renamed, laws)) if law not in self._seen]
        self._seen.update(new)
        return sorted(new, key=lambda law: (-len(free_variables(law)), size(law)))

    def _next_terms(self) -> Iterator[tuple[Term, Sort]]:
        """The symbols take turns, so that none is left out when there are too many terms."""
        waiting = [self._applications(symbol) for symbol in self._symbols]
        while waiting:
            batches = [list(islice(terms, _MOST_TERMS // len(self._symbols))) for terms in waiting]
            yield from (term for batch in batches for term in batch)
            waiting = [terms for terms, batch in zip(waiting, batches, strict=True) if batch]

    def _applications(self, symbol: Symbol) -> Iterator[tuple[Term, Sort]]:
        if _is_equality(symbol.body) and self.size > _LARGEST_CONDITION:
            return  # the classes say which larger terms are equal
        for sizes in _compositions(self.size - 1, len(symbol.parameters)):
            choices = [self._terms[var.sort, each] for var, each in zip(symbol.parameters, sizes, strict=True)]
            arguments: Iterable[tuple[Term, ...]] = product(*choices)
            if _commutes(symbol) and sizes[0] > sizes[1]:
                continue
            if _commutes(symbol) and sizes[0] == sizes[1]:
                arguments = combinations_with_replacement(choices[0], 2)
            yield from ((symbol(*args), symbol.sort) for args in arguments)

    def _equation(self, term: Term, column: Column) -> Term | None:
        """Two terms are taken to be equal if they are wherever both have values."""
        alike = self._classes[Scalar.INT if is_number(term.sort) else term.sort, self._trials.at_tiny_points(column)]
        earlier = alike.get(column)
        if earlier is None:
            others = (other for other in alike if UNKNOWN in column or UNKNOWN in other)
            earlier = next((alike[other] for other in others if all(map(_may_be_equal, column, other))), None)
        if earlier is None:
            alike[column] = term
            return None
        return op("eq", term, earlier)

    def _equivalence(self, atom: Term) -> Term | None:
        truth = self._trials.truth(atom)
        earlier = self._statements.get(truth)
        if earlier is None and ~truth in self._statements:
            earlier = op("not", self._statements[~truth])
        earlier = earlier or self._joined(atom, truth)
        if earlier is None:
            self._statements[truth] = atom
            return None
        if earlier == TRUE:
            return atom
        return op("not", atom) if earlier == FALSE else op("iff", atom, earlier)

    def _joined(self, atom: Term, truth: Truth) -> Term | None:
        """A conjunction or disjunction of two smaller statements that has these values."""
        smaller = [
            (each, self._trials.truth(each)) for each in self._up_to(Scalar.PROP, min(self.size - 1, _LARGEST_PART))
        ]
        stronger = [pair for pair in smaller if not pair[1].holds & truth.fails]
        weaker = [pair for pair in smaller if not pair[1].fails & truth.holds]
        for name, parts, join in ("or", stronger, Truth.__or__), ("and", weaker, Truth.__and__):
            for (p, first), (q, second) in combinations(parts, 2):
                if join(first, second) == truth and set(free_variables(op(name, p, q))) <= set(free_variables(atom)):
                    return op(name, p, q)
        return None

    def _given(self, condition: Term, largest: int) -> Iterator[Term]:
        holds, variables = self._trials.truth(condition).holds, set(free_variables(condition))
        points = [point for point in range(self._trials.count) if holds >> point & 1]
        if len(points) < _FEWEST_POINTS:
            return
        for conclusion in dict.fromkeys([*self._literals(largest), *self._up_to(Scalar.PROP, largest + 1)]):
            is_implied = conclusion != condition and self._implies(condition, conclusion)
            if is_implied and variables <= set(free_variables(conclusion)):
                yield op("implies", condition, conclusion)
        for sort in self._sorts:
            classes: dict[Column, Term] = {}
            for term in self._up_to(sort, largest):
                column = self._trials.column(term)
                earlier = classes.setdefault(tuple(column[point] for point in points), term)
                if earlier is not term and variables == set(free_variables(term)):
                    yield op("implies", condition, op("eq", term, earlier))

    def _implies(self, condition: Term, conclusion: Term) -> bool:
        holds, fails = self._trials.truth(condition).holds, self._trials.truth(conclusion).fails
        return not holds & fails and min(holds.bit_count(), fails.bit_count()) >= _FEWEST_POINTS

    def _up_to(self, sort: Sort, largest: int) -> list[Term]:
        return [term for each in range(1, largest + 1) for term in self._terms[sort, each]]


def _may_be_equal(a: int, b: int) -> bool:
    return a == b or UNKNOWN in (a, b)


def _commutes(symbol: Symbol) -> bool:
    """Whether it is a built-in operation of which one order of the arguments is enough."""
    match symbol.body:
        case Op(name, (Var() as a, Var() as b)):
            return name in COMMUTATIVE and a != b and a.sort == b.sort
    return False


def _is_equality(statement: Term) -> bool:
    return isinstance(statement, Op) and statement.name == "eq"


def _compositions(total: int, parts: int) -> Iterator[tuple[int, ...]]:
    if parts == 0:
        if total == 0:
            yield ()
        return
    for first in range(total - parts + 1, 0, -1):
        yield from ((first, *rest) for rest in _compositions(total - first, parts - 1))
