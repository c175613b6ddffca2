"""The values of a count of words or permutations, from its automaton."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from lakatos.evaluate.words.automaton import automaton_of
from lakatos.evaluate.words.machine import counted_words, machine_for
from lakatos.evaluate.words.moments import Compile
from lakatos.evaluate.words.permutations import LONGEST, displacements
from lakatos.evaluate.words.rewrites import IrregularError
from lakatos.evaluate.writer import Writer
from lakatos.kernel.errors import InputError, NoValueError
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import ListOf, member_of
from lakatos.kernel.terms import (
    Binder,
    Members,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    functions_used,
    op,
    operands,
    substitute,
)

_FEWEST_ROWS, _FEWEST_LETTERS = 3, 7
"""For shorter arrays and words, enumeration is about as quick as finding an automaton."""
_MOST_MOVES = 60_000
_ALLOWANCE = 30_000_000
"""For finding an automaton, which is done once and is not charged to the value that first needs it."""


class Tally:
    """For a count over words or permutations whose length has one variable, `n`. It takes the values of `variables`."""

    def __init__(self, writer: Writer, term: Binder, n: Var) -> None:
        self._writer, self._term = writer, term
        self._least = _FEWEST_ROWS if isinstance(member_of(term.var.sort), ListOf) else _FEWEST_LETTERS
        self.variables = (n, *(var for var in free_variables(term) if var != n))

    def value(self, n: Any, *others: Any) -> int | None:
        """None if it is left to enumeration, as it is where the count is undefined."""
        if any(type(each) is not int for each in (n, *others)) or not self._least <= n <= LONGEST:
            return None
        fixed = substitute(self._term, {var: Num(each) for var, each in zip(self.variables[1:], others, strict=True)})
        sequences = _sequences(fixed, type(self._writer))
        if not sequences or any(not 0 <= n - each.first <= LONGEST for each in sequences):
            return None
        self._writer.machine.charge(sum(each.price(n) for each in sequences))
        *failures, count = (each.at(n) for each in sequences)
        return None if any(failures) else count


class _Sequence:
    def __init__(self, count: Term, compile_: Compile) -> None:
        if words := counted_words(count, compile_):
            machine = machine_for(words, compile_)
            self.first, automaton = machine.first, automaton_of(machine, compile_, _MOST_MOVES)
        elif moves := displacements(count, compile_):
            self.first, automaton = moves.first, moves.automaton(_MOST_MOVES)
        else:
            raise IrregularError("it is no count of words or permutations of length `n + c`")
        self._bits = len(automaton.letters).bit_length()
        self._additions = 10 + sum(1 + len(following) for _, following in automaton.kinds)
        self._known: list[int] = []
        self._later = automaton.totals()

    def price(self, n: int) -> int:
        """As if no value were known."""
        return n * self._additions * (2 + (n * self._bits >> 11)) // 2

    def at(self, n: int) -> int:
        while len(self._known) <= n - self.first:
            self._known.append(next(self._later))
        return self._known[n - self.first]


@lru_cache(maxsize=32)
def _sequences(term: Term, kind_of_writer: type[Writer]) -> Sequence[_Sequence]:
    """The counts of the words at which the condition is undefined, and last the count itself. Empty if one has none."""
    writer = kind_of_writer()
    writer.machine.left = _ALLOWANCE
    try:
        is_total = any(function.source for function in functions_used(term))
        *needs, equation = operands("and", op("eq", term, 0) if is_total else lower(op("eq", term, 0)))
        counts = [*map(_failures, filter(lambda need: not _holds_onward(need), needs)), children(equation)[0]]
        return [_Sequence(count, writer.function) for count in counts]
    except (IrregularError, InputError, NoValueError):
        return []


def _holds_onward(need: Term) -> bool:
    """Whether it only asks that `n` be at least a small number."""
    match need:
        case Op("le", (Num(0), Var())):
            return True
        case Op("le", (Num(0), Op("add" | "sub", (Var(), Num(offset))))):
            return abs(offset) <= _FEWEST_ROWS
    return False


def _failures(need: Term) -> Term:
    match need:
        case Binder("forall", var, Members(Op("words")) as over, condition):
            return Binder("count", var, over, op("not", condition))
    raise IrregularError("the count may be undefined")
