"""Laws in several variables, as QuickSpec finds them: list terms by size, and group them by their values.

A term with the values of an earlier one gives a law, and is not built upon. So no law contains another's larger side.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lakatos.algebra.writing import ONE, ZERO, M, N, R, magnitude, product
from lakatos.conjecture.generic import vanishes
from lakatos.conjecture.patterns.formation import given
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import Grid, Values, guarded, sample, variables_of
from lakatos.conjecture.subjects import LATTICE, Concept, apply, heads, signature
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Op, Term, Var, children, op, size, substitute

VARIABLES = (M, N, R)
GRID = Grid(
    VARIABLES,
    (
        *((2, 1, 3), (1, 2, 2), (3, 2, 1), (2, 3, 2), (2, 4, 3), (4, 2, 1), (3, 3, 4), (3, 6, 2), (6, 4, 3), (5, 3, 6)),
        *(
            (4, 6, 8),
            (8, 4, 2),
            (6, 9, 4),
            (9, 3, 6),
            (7, 5, 10),
            (10, 4, 5),
            (4, 8, 6),
            (12, 8, 9),
            (5, 10, 4),
            (9, 12, 8),
        ),
    ),
)
"""Points with every kind of order and of common factor among their coordinates."""
FEWEST_POINTS = 12
MOST_CONCEPTS = 8
MOST_LAWS = 10
LARGEST_INDEX = 150


@dataclass
class _Classes:
    """The first term found with each list of values, and the laws that later ones gave."""

    first: dict[Values, Term] = field(default_factory=dict)
    laws: list[tuple[Term, Term]] = field(default_factory=list)

    def add(self, terms: Sequence[Term]) -> list[Term]:
        """The terms whose values are new."""
        new = []
        for term in sorted(dict.fromkeys(terms), key=lambda term: (size(term), -len(variables_of(term)))):
            values = sample(term, GRID)
            if len(values) < FEWEST_POINTS or None in values:
                continue
            if (earlier := self.first.setdefault(values, term)) is term:
                new.append(term)
            elif len(set(values)) > 4 and not self._known(term, earlier):
                self.laws.append((term, earlier))
        return new

    def _known(self, left: Term, right: Term) -> bool:
        if any(_match(larger, left, {}) for larger, _ in self.laws):
            return True
        return vanishes(left - right, unfold=True)


def _match(pattern: Term, term: Term, found: dict[Var, Term]) -> bool:
    """Whether the term is an instance of the pattern, up to the order of the arguments of symmetric operations."""
    if isinstance(pattern, Var):
        return found.setdefault(pattern, term) == term
    if not isinstance(pattern, Op | Call) or not isinstance(term, Op | Call):
        return pattern == term
    head, other = (each.name if isinstance(each, Op) else each.function for each in (pattern, term))
    for args in [term.args, term.args[::-1]][: 1 + (head in ("add", "mul", *LATTICE))] if head == other else ():
        trial = dict(found)
        if all(_match(part, arg, trial) for part, arg in zip(children(pattern), args, strict=True)):
            found.update(trial)
            return True
    return False


def _applications(concept: Concept, arguments: Sequence[Term], others: Sequence[Term]) -> Iterator[Term]:
    """With one argument from the first list, and the rest from the second."""
    types = signature(concept)
    for place, argument, rest in itertools.product(
        range(len(types)), arguments, itertools.product(others, repeat=len(types) - 1)
    ):
        if types[place] is Scalar.NAT and any(
            magnitude(value or 0) > LARGEST_INDEX for value in sample(argument, GRID)
        ):
            continue  # a sequence at a large index costs much and says little
        args = [*rest[:place], argument, *rest[place:]]
        yield apply(concept, *(sorted(args, key=lambda arg: (size(arg), plain(arg))) if concept in LATTICE else args))


def _affordable(concept: Concept) -> bool:
    return len(sample(apply(concept, *VARIABLES[: len(signature(concept))]), GRID)) == len(GRID.points)


def laws(world: World) -> Iterator[Conjecture]:
    concepts = [concept for concept in world.concepts if 0 < len(signature(concept)) <= 3]
    concepts = [concept for concept in concepts if _affordable(concept)][:MOST_CONCEPTS]
    if world.round > 1 or not concepts:
        return
    classes = _Classes()
    simple = [M + N, M + R, N + R, M * N, M * R, N * R]
    classes.add([ZERO, ONE, *VARIABLES, *simple, M * N * R])
    atoms = classes.add([term for concept in concepts for term in _applications(concept, VARIABLES, VARIABLES)])
    classes.add([product(pair) for pair in itertools.product(VARIABLES, atoms)])
    classes.add([op(name, *pair) for name in ("mul", "add") for pair in itertools.combinations(atoms, 2)])
    arguments = {concept: simple[:3] if concept in LATTICE else simple for concept in concepts}
    wider = classes.add(
        [term for concept in concepts for term in _applications(concept, arguments[concept], VARIABLES)]
    )
    operations = [concept for concept in concepts if concept in LATTICE]
    for like in (simple[:3], simple[3:]):
        classes.add([term for concept in operations for term in _applications(concept, like, like)])
    before = len(classes.laws) if world.round else 0
    if world.round == 1:
        classes.add([term for concept in concepts for term in _applications(concept, atoms, VARIABLES)])
        for concept in operations:
            others = [atom for atom in atoms if concept not in heads(atom)]
            classes.add(list(_applications(concept, others, others)))
        wider = [term for term in wider if heads(term).isdisjoint(LATTICE)]
        classes.add([product(pair) for pair in itertools.product([*VARIABLES, *atoms], wider)])
        unary = [atom for atom in atoms if len(children(atom)) == 1]
        pairs = [a * b for a, b in itertools.combinations(unary, 2) if heads(a) == heads(b)]
        classes.add([product(pair) for pair in itertools.product(pairs, [w for w in wider if len(children(w)) == 2])])
    partial = any(f.start for f in given(world))
    claims = (guarded(_renamed(op("eq", left, right)), most=partial) for left, right in classes.laws[before:])
    for claim in itertools.islice(filter(None, claims), MOST_LAWS):
        yield Conjecture(claim, "two terms with the same values")


def _renamed(law: Term) -> Term:
    used = variables_of(law)
    return substitute(law, dict(zip(used, (N,) if len(used) == 1 else VARIABLES, strict=False)))
