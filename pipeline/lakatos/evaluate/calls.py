"""Calls of defined functions: remembered in bounded memory, and nested as deep as that memory allows.

Calls nest on Python's own stack, which is fastest. When they get too deep for it, those under way are abandoned and
made again one by one, the innermost first, each knowing the outcome of the call that it was waiting for.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeAlias

from lakatos.evaluate.bodies import is_formula, least_matched
from lakatos.evaluate.metered import Metered
from lakatos.evaluate.spelling import abridged
from lakatos.evaluate.values import bits
from lakatos.kernel.errors import NoValueError, TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.facts import instance
from lakatos.kernel.terms import Call, Function, Term, op

Key: TypeAlias = Any
"""The arguments of a call: the one argument itself, or else their tuple."""

_MEMO_BITS = 8 * 64_000_000
_STACK_BITS = 8 * 256_000_000
_ENTRY_BITS = 8 * 200
"""What a remembered call takes, a short value included."""
_FRAME_BITS = 8 * 400
_SHORT = 2048
"""Arithmetic on a value of up to this many bits costs about as much as on a word."""
_KEPT = 12
"""Calls down to this depth are never abandoned, so a long loop in one of them does not start again."""
_DEEPEST = 40
"""A call may take some twenty of Python's frames, of which there are a thousand."""


@dataclass(eq=False)
class Routine:
    """A definition, compiled. `body` returns the value or, for a last call, the list `[routine, key]`."""

    function: Function
    price: int
    remembers: bool
    body: Callable[[Key], Any] = field(init=False)
    short: dict[Key, Any] = field(default_factory=dict)
    """Remembered values that are free to use. Compiled code looks here itself."""
    long: dict[Key, Any] = field(default_factory=dict)


class _TooDeepError(Exception):
    def __init__(self) -> None:
        self.abandoned: list[tuple[Routine, Key]] = []


class Calls:
    def __init__(self, meter: Metered) -> None:
        self._meter = meter
        self.routines: dict[Function, Routine] = {}
        self._held = self._depth = 0
        self._awaited: dict[tuple[Routine, Key], Any] = {}
        self._located: UndefinedError | None = None

    def forget(self) -> None:
        for routine in self.routines.values():
            routine.short.clear()
            routine.long.clear()
        self._held = 0

    def call(self, routine: Routine, key: Key, node: Call) -> Any:
        """The value at arguments of the right types. `node` is the call as the user wrote it."""
        if routine.remembers:
            if key in routine.short:
                return routine.short[key]
            if routine.long and key in routine.long:
                return self._recalled(routine, key)
        if self._depth < _KEPT:
            return self._run(routine, key, node)
        if self._depth == _KEPT:
            return self._descend(routine, key)
        if self._awaited and (routine, key) in self._awaited:
            return _given(self._awaited[routine, key])
        try:
            if self._depth > _DEEPEST:
                raise _TooDeepError
            return self._run(routine, key, None)
        except _TooDeepError as deep:
            deep.abandoned.append((routine, key))
            raise

    def _recalled(self, routine: Routine, key: Key) -> Any:
        value = routine.long[key]
        self._meter.charge(2 + (value.bit_length() >> 11 if type(value) is int else 0))
        return value

    def _run(self, routine: Routine, key: Key, node: Call | None) -> Any:
        meter = self._meter
        if routine.price > meter.left:
            meter.charge(routine.price)
        meter.left -= routine.price
        self._depth += 1
        try:
            value = routine.body(key)
            if type(value) is list:
                node = None
                value = self._last_calls(*value)
        except UndefinedError as error:
            self._locate(error, routine.function, key, node)
            raise
        finally:
            self._depth -= 1
        if routine.remembers:
            both_whole = type(key) is int is type(value)  # the commonest case, and `bits` costs as much as a short body
            length = key.bit_length() + value.bit_length() if both_whole else bits(key) + bits(value)
            room = _ENTRY_BITS if length <= _SHORT else _ENTRY_BITS + length
            self._held += room
            if self._held > _MEMO_BITS:
                self._evict(room)
            if length <= _SHORT:
                routine.short[key] = value
            else:
                self._pay_for(length)
                routine.long[key] = value
        return value

    def _last_calls(self, routine: Routine, key: Key) -> Any:
        """Each takes the place of its caller and is not remembered, so an accumulator is held only once."""
        while True:
            if routine.remembers:
                if key in routine.short:
                    return routine.short[key]
                if key in routine.long:
                    return self._recalled(routine, key)
                self._pay_for(bits(key))
            self._meter.charge(routine.price)
            value = routine.body(key)
            if type(value) is not list:
                return value
            routine, key = value

    def _pay_for(self, length: int) -> None:
        self._meter.charge(length >> 10)
        if length > _MEMO_BITS // 2:
            raise TooCostlyError("a value takes more memory than is allowed")

    def _descend(self, routine: Routine, key: Key) -> Any:
        """Makes a call, and before it whichever calls it has to abandon."""
        waiting: list[tuple[Routine, Key, dict[tuple[Routine, Key], Any], int]] = [(routine, key, {}, _STACK_BITS)]
        while True:
            routine, key, self._awaited, room = waiting[-1]
            try:
                outcome = self._run(routine, key, None)
            except _TooDeepError as deep:
                for routine, key in reversed(deep.abandoned):
                    length = bits(key)
                    self._meter.charge(length >> (10 if type(key) is int else 7))
                    room -= _FRAME_BITS + length
                    waiting.append((routine, key, {}, room))
                if room < 0:
                    raise TooCostlyError("a recursion takes more memory than is allowed") from None
                continue
            except (UndefinedError, UndecidedError) as error:
                outcome = error
            waiting.pop()
            if not waiting:
                return _given(outcome)
            waiting[-1][2][routine, key] = outcome

    def _evict(self, coming: int) -> None:
        """The older half goes: a recurrence mostly looks at what was computed last."""
        self._held = coming
        for routine in self.routines.values():
            for memo in routine.short, routine.long:
                newer = dict(islice(memo.items(), (len(memo) + 1) // 2, None))
                memo.clear()
                memo.update(newer)
                self._held += _ENTRY_BITS * len(memo)
            self._held += sum(map(bits, routine.long)) + sum(map(bits, routine.long.values()))

    def _locate(self, error: UndefinedError, function: Function, key: Key, node: Call | None) -> None:
        """Name the innermost call in which a value was missing. A guard is kept only if that call's `node` is given."""
        guard, error.guard = error.guard, None
        if error is self._located:
            return
        args = (key,) if len(function.parameters) == 1 else key
        error.cause = f"{function.name}({', '.join(map(abridged, args))}) has no value: {error.cause}"
        error.args, self._located = (error.cause,), error
        if node is not None:
            error.guard = _restated(guard, node, args)


def _given(outcome: Any) -> Any:
    if isinstance(outcome, NoValueError):
        raise outcome.with_traceback(None)
    return outcome


def _restated(guard: Term | None, call: Call, args: tuple[Any, ...]) -> Term | None:
    """A guard within a definition, in the words of its caller; or one that keeps the call to the first equations."""
    if guard is not None:
        return instance(call.function.equations[0].patterns, guard, call.args) if is_formula(call.function) else None
    patterns = [equation.patterns for equation in call.function.equations]
    for position, column in enumerate(zip(*patterns, strict=True)):
        least = min(map(least_matched, column))
        if least > 0 and 0 <= args[position] < least:
            return op("ge", call.args[position], least)
    return None
