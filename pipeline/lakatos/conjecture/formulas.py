"""Closed forms and recurrences of the sequences themselves, and of the rows, columns and middles of tables."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.conjecture.formation import studies, tables
from lakatos.conjecture.guessing import Guess, guess
from lakatos.conjecture.libraries import elementary
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.questions import Question, weight
from lakatos.conjecture.relations import settle
from lakatos.conjecture.subjects import apply, heads, run_of
from lakatos.conjecture.writing import N
from lakatos.language.terms import Function, Term

HEAVIEST = 60


def formulas_for(term: Term, most_unknowns: int = 12) -> list[Guess]:
    """The short formulas for a term in `n`, without radicals."""
    start, values = run_of(term, 16 + 2 * most_unknowns)
    found = guess(values, start, most_unknowns=most_unknowns)
    return [
        each for each in found if not each.radicals and weight(each.formula) <= HEAVIEST and each.start <= start + 3
    ]


def formulas(world: World) -> Iterator[Conjecture]:
    for study in studies(world):
        f = study.subject
        if study.depth == 0 and f.parameters:
            yield from settle([Question((f(N), f(N + 1)), tuple(elementary([f])), "a closed form")])
        elif study.depth == 0:
            found = [each for each in formulas_for(f.term, 20) if each.order or not heads(f.term) & heads(each.formula)]
            yield from (Conjecture(each.claim(f.term), f"a guessed {each.kind}") for each in found[: 1 + study.formed])
    for table in tables(world) if world.round == 0 else ():
        columns = [apply(table, N, column) for column in (1, 2, 3)]
        rows = [apply(table, row, N) for row in (1, 2, 3)]
        for term in (
            [apply(table, N, N), apply(table, N + 1, N), *columns, *rows] if isinstance(table, Function) else ()
        ):
            closed = [each for each in formulas_for(term) if each.order == 0 and any(each.next)]
            yield from (Conjecture(each.claim(term), f"a guessed {each.kind} along a line") for each in closed)
        middle = apply(table, 2 * N, N)
        yield from (
            Conjecture(each.claim(middle), f"a guessed {each.kind}") for each in formulas_for(middle) if each.order
        )
