"""The values of a count or a sum over words, or of a count of permutations, from its machine."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from lakatos.evaluate.words.automaton import MOST_STEPS, Automaton, Moves, State, automaton_of
from lakatos.evaluate.words.machine import Machine, machine_for, weighed_words
from lakatos.evaluate.words.permutations import LONGEST, displacements
from lakatos.evaluate.words.rewrites import IrregularError
from lakatos.evaluate.writer import Writer
from lakatos.kernel.errors import InputError, NoValueError
from lakatos.kernel.linear import linear_form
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
    size,
    substitute,
)

_FEWEST_ROWS, _FEWEST_LETTERS = 3, 7
"""For shorter arrays and words, enumeration is about as quick as finding an automaton."""
_MOST_MOVES = 60_000
_ALLOWANCE = 30_000_000
"""For finding an automaton, which is done once and is not charged to the value that first needs it."""


class MachineTotal:
    """For a count or a sum over a `family` whose length has one variable, `n`. It takes the values of `variables`."""

    def __init__(self, writer: Writer, term: Term, family: Term, n: Var) -> None:
        self._writer, self._term = writer, term
        self._least = _FEWEST_ROWS if isinstance(member_of(member_of(family.sort)), ListOf) else _FEWEST_LETTERS
        self.variables = (n, *(var for var in free_variables(term) if var != n))

    def value(self, n: Any, *others: Any) -> int | None:
        """None if it is left to enumeration, as it is where the term is undefined."""
        if any(type(each) is not int for each in (n, *others)) or not self._least <= n <= LONGEST:
            return None
        fixed = substitute(self._term, {var: Num(each) for var, each in zip(self.variables[1:], others, strict=True)})
        sequences = _sequences(fixed, type(self._writer))
        if not sequences or any(not 0 <= n - each.first <= LONGEST for each in sequences):
            return None
        *failures, total = (each.at(n, self._writer.machine.charge) for each in sequences)
        return total if all(each == 0 for each in failures) else None


class _Finite:
    """The counts that an automaton gives. Each is charged for as if none were known."""

    def __init__(self, first: int, automaton: Automaton) -> None:
        self.first, self._bits = first, len(automaton.letters).bit_length()
        self._additions = 10 + sum(1 + len(following) for _, following in automaton.kinds)
        self._known: list[int] = []
        self._later = automaton.totals()

    def at(self, n: int, charge: Callable[[int], None]) -> int:
        charge(n * self._additions * (2 + (n * self._bits >> 11)) // 2)
        while len(self._known) <= n - self.first:
            self._known.append(next(self._later))
        return self._known[n - self.first]


class _Stage(NamedTuple):
    """What the words of one length come to."""

    total: int | None
    """`None` if the weight of one of them has no value, which says nothing of longer words."""
    states: int


class _Unbounded:
    """The values for a machine with heights or weights, from how many words of each length lead to each state."""

    def __init__(self, machine: Machine, writer: Writer) -> None:
        self.first, self._writer, self._moves = machine.first, writer, Moves(machine, writer.function)
        self._output = writer.function(self._moves.output, self._moves.variables)
        self._price = len(self._moves.letters) * (10 + sum(map(size, self._moves.updates)))
        self._ways = Counter(self._moves.live(self._moves.openings))
        self._known = [self._stage()]

    def at(self, n: int, charge: Callable[[int], None]) -> int | None:
        machine = self._moves.machine
        length = machine.words.stride * n + machine.words.offset - machine.head
        for read in range(length):
            states = self._known[read].states
            if states * len(self._moves.letters) > _MOST_MOVES:
                return None
            charge(states * self._price)
            try:
                if len(self._known) == read + 1:
                    self._advance()
            except NoValueError:  # a register may be undefined at a word that is not counted
                return None
        return self._known[length].total

    def _advance(self) -> None:
        self._writer.machine.left = _ALLOWANCE
        later = Counter[State]()
        for state, ways in self._ways.items():
            for each in self._moves.live(self._moves.following(state)):
                later[each] += ways
        self._ways = later
        self._known.append(self._stage())

    def _stage(self) -> _Stage:
        try:
            total = sum(ways * self._output(*state) for state, ways in self._ways.items())
        except NoValueError:
            total = None
        return _Stage(total, len(self._ways))


@lru_cache(maxsize=32)
def _sequences(term: Term, kind_of_writer: type[Writer]) -> Sequence[_Finite | _Unbounded]:
    """The counts of the words at which the term is undefined, and last the term itself. Empty if one has no machine."""
    writer = kind_of_writer()
    try:
        is_total = any(function.source for function in functions_used(term))
        *needs, equation = operands("and", op("eq", term, 0) if is_total else lower(op("eq", term, 0)))
        failures = [_failures(need) for need in needs if not _holds_onward(need)]
        return [_sequence(count, writer) for count in (*failures, children(equation)[0])]
    except (IrregularError, InputError, NoValueError):
        return []


def _sequence(term: Term, writer: Writer) -> _Finite | _Unbounded:
    writer.machine.left = _ALLOWANCE
    if moves := displacements(term, writer.function):
        return _Finite(moves.first, moves.automaton(_MOST_MOVES))
    words = weighed_words(term, writer.function)
    if words is None:
        raise IrregularError("it is no count or sum over words of length `k*n + c` in a fixed alphabet")
    machine = machine_for(words, writer.function)
    if words.weight == Num(1) and words.stride == 1:
        with suppress(IrregularError):
            return _Finite(machine.first, automaton_of(machine, writer.function, _MOST_MOVES))
    if len(words.letters) > MOST_STEPS:
        raise IrregularError("there are too many states")
    return _Unbounded(machine, writer)


def _holds_onward(need: Term) -> bool:
    """Whether it only asks that `n` be at least a small number."""
    match need:
        case Op("le", (Num(0), length)):
            form = linear_form(length)
            offset, slopes = form.pop(None, 0), [slope for var, slope in form.items() if isinstance(var, Var)]
            return len(slopes) == len(form) == 1 and slopes[0] > 0 and slopes[0] * _FEWEST_ROWS + offset >= 0
    return False


def _failures(need: Term) -> Term:
    match need:
        case Binder("forall", var, Members(Op("words")) as over, condition):
            return Binder("count", var, over, op("not", condition))
        case Binder("forall", _, Members(Binder("filter", var, Members(Op("words")) as over, kept)), condition):
            return Binder("count", var, over, op("and", kept, op("not", substitute(condition, {need.var: var}))))
    raise IrregularError("the count may be undefined")
