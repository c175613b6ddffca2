"""A count that has an automaton, and proofs of the recurrences that it obeys."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import TypeAlias

from lakatos.algebra.linear import relations
from lakatos.algebra.operations import sum_of
from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.words.automaton import Automaton, automaton_of
from lakatos.evaluate.words.folds import written_out
from lakatos.evaluate.words.machine import counted_words, machine_for
from lakatos.evaluate.words.permutations import displacements
from lakatos.evaluate.words.rewrites import IrregularError, Rewrite
from lakatos.evaluate.words.spellings import by_columns
from lakatos.kernel.terms import Binder, Call, Members, Num, Op, Term, Var, conjunction, forall, op, substitute
from lakatos.prove.counting.words import certificates
from lakatos.prove.proof.layout import wrapped
from lakatos.prove.proof.reasons import Reason, Remark, certificate
from lakatos.prove.proof.steps import Proof, tactic
from lakatos.prove.reflection import function

Weights: TypeAlias = Mapping[int, int]
"""A recurrence: the weight on the term at each lag. None is 0."""

_MOST_MOVES = 20_000
"""States times letters. The kernel takes one or two milliseconds over each."""
_FIRST_ORDER, _HIGHEST_ORDER = 8, 128
"""The bound on the order of a recurrence is doubled until one is found."""


def unfolded_count(term: Term) -> Rewrite | None:
    """If the term is a count of words or permutations, or a call of one. Rows that grow are read as columns."""
    change = written_out(term)
    if turned := by_columns(change.after):
        change = change.then(turned)
    match change.after:
        case Binder("count", _, Members(Op("words" | "permutations"))):
            return change
    return None


def divided_count(term: Term) -> tuple[Term, int] | None:
    """The count and the numeral, if the term is a call of a function such as "half the number of"."""
    match written_out(term).after:
        case Op("div", (Op("to_rat", (count,)), Num(divisor))) if isinstance(term, Call) and divisor > 0:
            return (count, divisor) if unfolded_count(count) else None
    return None


def recurrence(term: Term, n: Var, start: int, weights: Weights) -> Term:
    """As `Words.Recurs` unfolds."""
    parts: list[Term] = [Num(weights[lag], term.sort) * substitute(term, {n: n - lag}) for lag in sorted(weights)]
    total = sum_of(parts, Num(0, term.sort))
    return forall([n], op("implies", op("le", start, n), op("eq", term, total)))


def equations(term: Term, n: Var, values: Mapping[int, int]) -> Term:
    """As `Words.Values` unfolds."""
    return conjunction(op("eq", substitute(term, {n: Num(at)}), value) for at, value in values.items())


def lagged(weights: Weights) -> str:
    """As the list that `Words.Recurs` takes."""
    return paired((weights[lag], lag) for lag in sorted(weights, reverse=True))


def paired(pairs: Iterable[tuple[int, int]]) -> str:
    return f"[{', '.join(f'({a}, {b})' for a, b in pairs)}]"


@dataclass(frozen=True)
class Count:
    term: Term
    n: Var
    first: int
    """The least `n` for which the automaton counts."""
    automaton: Automaton
    counts: list[str]
    """The tactics that prove this."""

    @staticmethod
    def of(term: Term, n: Var) -> Count:
        """Raises `IrregularError` if the term is no count with an automaton."""
        meaning = unfolded_count(term)
        if meaning is None:
            raise IrregularError("it is no count of words or permutations")
        if words := counted_words(meaning.after, compile_term):
            machine = machine_for(words, compile_term)
            automaton = automaton_of(machine, compile_term, _MOST_MOVES)
            return Count(term, n, machine.first, automaton, certificates.counts(machine, meaning))
        if moves := displacements(meaning.after, compile_term):
            tactics = certificates.permutation_counts(moves, meaning)
            return Count(term, n, moves.first, moves.automaton(_MOST_MOVES), tactics)
        raise IrregularError("it is no count of words or permutations of length `n + c`")

    def values(self, low: int, stop: int) -> dict[int, int]:
        first = self.first
        value = compile_term(self.term, [self.n])
        early = {at: int(value(at)) for at in range(low, min(first, stop))}
        later = zip(range(first, stop), self.automaton.totals(), strict=False)
        return early | {at: value for at, value in later if at >= low}

    @cached_property
    def _common(self) -> tuple[int, Weights]:
        """The order and weights of the shortest recurrence that the numbers of all kinds obey."""
        order = _FIRST_ORDER
        while order <= _HIGHEST_ORDER:
            if found := _first_relation([[*ways, 0] for ways in islice(self.automaton.ways(), order + 1)]):
                return found
            order *= 2
        raise IrregularError("the order of its recurrence is too high")

    @cached_property
    def shortest(self) -> tuple[int, Weights]:
        """The count's own recurrence, and an `n` from which it holds."""
        most = self._common[0]
        totals = list(islice(self.automaton.totals(), 2 * most + 1))
        found = _first_relation([totals[shift : shift + most + 1] for shift in range(most + 1)])
        assert found is not None
        return self.first + found[0], found[1]

    def obeys(self, start: int, weights: Weights, listed: range = range(0)) -> Proof | None:
        """Of the recurrence, and of the values at the `listed` places. None if it is false."""
        if not self._holds(start, weights):
            return None
        values = self.values(listed.start, listed.stop)
        statement = op("and", recurrence(self.term, self.n, start, weights), equations(self.term, self.n, values))
        lines = self._tactics(function([self.n], self.term), start, weights, values)
        return tactic(statement, self._reason(self._stop(start, weights) - start), "{}", wrapped(lines))

    def vanishes_from(self, start: int) -> Proof:
        """For a count of the words that fail a condition: that from `start` on, all words meet it."""
        assert isinstance(self.term, Binder) and isinstance(self.term.body, Op)
        if not self._holds(start, {}):
            raise IrregularError("some word fails the condition")
        every = replace(self.term, kind="forall", body=self.term.body.args[0])
        statement = forall([self.n], op("implies", op("le", start, self.n), every))
        lines = ["refine Words.every_word ?_", *self._tactics("_", start, {}, {})]
        return tactic(statement, self._reason(self._stop(start, {}) - start), "{}", wrapped(lines))

    def _stop(self, start: int, weights: Weights) -> int:
        """A recurrence that holds from `start` up to here goes on holding."""
        return max(start, self.first + max(weights, default=0)) + self._common[0]

    def _holds(self, start: int, weights: Weights) -> bool:
        stop = self._stop(start, weights)
        known = self.values(start - max(weights, default=0), stop)
        return all(known[at] == sum(c * known[at - lag] for lag, c in weights.items()) for at in range(start, stop))

    def _tactics(self, sequence: str, start: int, weights: Weights, values: Mapping[int, int]) -> list[str]:
        order, common = self._common
        bounds = f"({self.first}) ({start}) ({self._stop(start, weights)})"
        data = (
            f"{lagged(weights)} {paired(values.items())} {lagged(common)} {order} {certificates.table(self.automaton)}"
        )
        opening = f"refine Words.recurs {sequence} {bounds} {data} ?_ (by decide +kernel)"
        return [opening, *self.counts]

    def _reason(self, cases: int) -> Reason:
        states, letters = len(self.automaton.states), len(self.automaton.letters)
        remark = Remark(
            f"An automaton with {states:,} states checks the condition, reading one of {letters:,} letters at a time."
            f" The numbers of words accepted from each state all obey one recurrence, of order {self._common[0]}."
        )
        return certificate(f"computing the first {cases} cases with the automaton", remarks=[remark])


def _first_relation(columns: Sequence[Sequence[int]]) -> tuple[int, Weights] | None:
    """The first column that earlier ones span, and their weights, which are whole for powers of an integer matrix."""
    for place, weights in relations(columns).items():
        return place, {lag: -weights[place - lag] for lag in range(1, place + 1) if weights[place - lag]}
    return None
