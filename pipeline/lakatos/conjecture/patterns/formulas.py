"""Closed forms and recurrences of the sequences themselves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lakatos.algebra.writing import N
from lakatos.conjecture.guess.guessing import Guess, guess
from lakatos.conjecture.measures import weight
from lakatos.conjecture.patterns.formation import studies
from lakatos.conjecture.patterns.libraries import elementary
from lakatos.conjecture.patterns.questions import Question, answered
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.subjects import heads, run_of
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.terms import Term

_HEAVIEST = 60
_SPARE_VALUES = 16
_MOST_EXCEPTIONS = 3
"""A formula may fail for so many first terms."""


def formulas_for(term: Term, most_unknowns: int = 12) -> list[Guess]:
    """The short formulas for a term in `n`, without radicals."""
    start, values = run_of(term, _SPARE_VALUES + 2 * most_unknowns)
    return formulas_from(values, start, most_unknowns)


def formulas_from(values: Sequence[Rational], start: int, most_unknowns: int = 12) -> list[Guess]:
    found = guess(values, start, most_unknowns=most_unknowns)
    short = (each for each in found if not each.radicals and weight(each.formula) <= _HEAVIEST)
    return [each for each in short if each.start <= start + _MOST_EXCEPTIONS]


def formulas(world: World) -> Iterator[Conjecture]:
    for study in studies(world):
        f = study.subject
        if study.depth == 0 and f.parameters:
            yield from answered([Question((f(N), f(N + 1)), tuple(elementary([f])), "a closed form")])
        elif study.depth == 0:
            found = [each for each in formulas_for(f.term, 20) if each.order or not heads(f.term) & heads(each.formula)]
            for each in found[: 2 if study.formed else 1]:
                yield Conjecture(each.claim(f.term), f"a guessed {each.kind}")
