"""The linear recurrence of a sequence: fitted to its values, and proved by whichever prover can."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.fitting.recurrences import find_recurrence
from lakatos.algebra.operations import sum_of
from lakatos.algebra.ring import cast, narrowed, normal
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, Num, Term, children, forall, free_variables, op
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.definitions import chosen
from lakatos.prove.sequences.guessing import N, in_n, sequences_in
from lakatos.prove.series.convolutions import is_about_series
from lakatos.prove.series.equations import OutOfClassError
from lakatos.prove.series.names import INDEX, TermSequence

_TERMS, _MOST_UNKNOWNS = 64, 40
"""The terms fix so many unknown numbers, with some to spare as a test."""
_LATEST_FIRST = 4
"""A sequence must have a value below this index."""


@dataclass(frozen=True)
class FittedRecurrence:
    """For `N` from `start` on, each weight times the sequence at its index, added up, is `forcing`."""

    start: int
    terms: tuple[tuple[Term, Term], ...]
    forcing: Term

    def statement(self, sequence: TermSequence) -> Term:
        """Among the integers, if the sequence is a function with integer values."""
        total = sum_of(weight * sequence.at(index) for weight, index in reversed(self.terms))
        left, right = narrowed(total), narrowed(self.forcing)
        equation = op("eq", left, right) if left and right else op("eq", total, self.forcing)
        return forall([N], op("implies", op("le", self.start, N), equation))


@lru_cache(maxsize=256)
def first_index(function: Function) -> int:
    """The least natural number at which it has a value."""
    for start in range(_LATEST_FIRST):
        with suppress(NoValueError):
            TermSequence(function(INDEX), start).values(1)
            return start
    raise OutOfClassError


@lru_cache(maxsize=256)
def fitted(sequence: TermSequence) -> FittedRecurrence | None:
    one = Num(1, Scalar.RAT)
    if not free_variables(sequence.term):
        return FittedRecurrence(sequence.start, ((-one, N), (one, N + 1)), Num(0, Scalar.RAT))
    try:
        found = find_recurrence(sequence.values(_TERMS), sequence.start, _MOST_UNKNOWNS)
    except NoValueError:
        return None
    if found is None:
        return None
    found = found.whole
    terms = [(in_n(weight, Scalar.RAT), normal(N + shift)) for shift, weight in enumerate(found.coefficients) if weight]
    return FittedRecurrence(found.start, tuple(terms), in_n(found.forcing, Scalar.RAT))


def proved_recurrence(sequence: TermSequence, session: Session) -> tuple[FittedRecurrence, Proof]:
    recurrence = fitted(TermSequence(sequence.term, sequence.start))
    if recurrence is None:
        raise OutOfClassError
    statement = recurrence.statement(sequence)
    if not free_variables(sequence.term):
        start = Goal(statement)
        goal = start.opened()
        left, right = children(goal.target)
        return recurrence, start.back_from(goal, by_algebra(left, right))
    file_recurrences(sequence.term, session)
    proof = session.ask(Goal(statement), share=0.7)
    if proof is None:
        raise OutOfClassError
    return recurrence, proof


def file_recurrences(term: Term, session: Session) -> None:
    """As lemmas, for its functions that are defined by series or by convolution with themselves, and have none yet."""
    known = {each.call.function for each in chosen(term, (premise.proof for premise in session.premises(term)))}
    for function in sequences_in(term):
        if function not in known and is_about_series(function(N)):
            with suppress(OutOfClassError):
                sequence = TermSequence(cast(function(INDEX), Scalar.RAT), first_index(function))
                if recurrence := fitted(sequence):
                    session.lemma(recurrence.statement(sequence), using=["series"])
