"""What compiled terms run on: checks of domains, a stack of calls and a bounded memory of their results."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Generator
from fractions import Fraction
from itertools import islice
from typing import Any, NoReturn

from lakatos.evaluate.algebraic import Value, canonical
from lakatos.evaluate.metered import Metered, bits, total_bits
from lakatos.evaluate.spelling import abridged
from lakatos.kernel.errors import TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.operators import MOST_BITS
from lakatos.kernel.sorts import Domain
from lakatos.kernel.terms import Binder, Call, Function, Num, Op, Term, Var, children, op, substitute

Key = tuple[Any, ...]
"""The number of a function, then its arguments."""
Frame = Generator[Key, Any, Any]
"""A call under way. It yields the calls that it needs, and returns its value or, as a last call, another `Key`."""

_MEMO_BITS = 8 * 64_000_000
_STACK_BITS = 8 * 256_000_000
_ENTRY_BITS = 8 * 200
_FRAME_BITS = 8 * 400
_CHECKPOINTS = 4
_POWERS = ("pow", "npow", "ipow", "zpow")


class NoResidueError(Exception):
    """Some part of a term is no integer, so the term cannot be reduced part by part."""


class Machine(Metered):
    """A `site` numbers an argument of a node, so that compiled code can blame it without holding any text."""

    def __init__(self) -> None:
        super().__init__()
        self.sites: list[tuple[Term, int]] = []
        self.functions: list[Function] = []
        self.bodies: dict[int, tuple[Callable[..., Frame], int]] = {}
        """The compiled body of each function, and the price of running it once."""
        self.forget()

    def forget(self) -> None:
        """Drop all remembered values, after which prices are those of a fresh start."""
        self._memo: dict[Key, Any] = {}
        self._held = 0
        self._partial: dict[int, deque[tuple[Key, int, Value]]] = defaultdict(lambda: deque(maxlen=_CHECKPOINTS))

    def call(self, key: Key, site: int) -> Any:
        """Run a defined function. Frames are kept in a list, so recursion goes as deep as memory allows."""
        value = self._memo.get(key)
        if value is not None:
            self.charge(2 + (bits(value) >> 11))
            return value
        stack: list[tuple[Frame, Key, int]] = []
        room, memo, goal, wanted = _STACK_BITS, self._memo, key, key
        error: UndefinedError | UndecidedError | None = None
        while True:
            # Open a frame for `wanted`, whose value is to be remembered as that of `goal`.
            body, price = self.bodies[wanted[0]]
            length = total_bits(wanted)
            self.charge(price + (length >> 10))
            if length > MOST_BITS or room < 0:
                raise TooCostlyError("a recursion takes more memory than is allowed")
            frame, value = body(*wanted), None
            while True:
                try:
                    thrown, error = error, None
                    wanted = frame.send(value) if thrown is None else frame.throw(thrown)
                except StopIteration as stop:
                    value = stop.value
                    if type(value) is tuple and (value := memo.get(wanted := value)) is None:
                        break
                    self._remember(goal, value)
                    if not stack:
                        return value
                except (UndefinedError, UndecidedError) as raised:
                    error = raised.with_traceback(None)
                    if thrown is not error and isinstance(error, UndefinedError):
                        self._locate(error, goal, site if not stack and goal is wanted else None)
                    if not stack:
                        raise error from None
                else:
                    if (value := memo.get(wanted)) is None:
                        stack.append((frame, goal, length))
                        room -= _FRAME_BITS + length
                        goal = wanted
                        break
                    self.charge(2 + (bits(value) >> 11))
                    continue
                frame, goal, length = stack.pop()
                room += _FRAME_BITS + length

    def _remember(self, key: Key, value: Any) -> None:
        """When memory is full the older half goes: a recurrence mostly looks at what was computed last."""
        length = total_bits((value, *key))
        if length > 2048:
            self.charge(length >> 11)
            if length > 2 * MOST_BITS:
                raise TooCostlyError("a number has more than five million digits")
        self._held += _ENTRY_BITS + length
        if self._held > _MEMO_BITS:
            for old in list(islice(self._memo, (len(self._memo) + 1) // 2)):
                self._held -= _ENTRY_BITS + total_bits((self._memo.pop(old), *old))
        self._memo[key] = value

    def _locate(self, error: UndefinedError, key: Key, site: int | None) -> None:
        """Name the call in which a value was missing, and restate the guard for the caller at `site`, if any."""
        function = self.functions[key[0]]
        call, guard = None if site is None else self.sites[site][0], error.guard
        error.cause = f"{function.name}({', '.join(map(abridged, key[1:]))}) has no value: {error.cause}"
        error.args, error.guard = (error.cause,), None
        if not isinstance(call, Call):
            return
        patterns = [equation.patterns for equation in function.equations]
        if guard is not None and len(patterns) == 1:
            pairs = list(zip(patterns[0], call.args, strict=True))
            if all(isinstance(pattern, Var) for pattern, _ in pairs):
                error.guard = substitute(guard, {p: argument for p, argument in pairs if isinstance(p, Var)})
        elif guard is None:
            for position, column in enumerate(zip(*patterns, strict=True)):
                least = min(p.value if isinstance(p := (children(q) or (q,))[-1], Num) else 0 for q in column)
                if 0 <= key[1 + position] < least:
                    error.guard = op("ge", call.args[position], least)

    def unmatched(self) -> NoReturn:
        raise UndefinedError("no equation matches")

    def resume(self, site: int, key: Key, low: int, high: int, empty: int) -> tuple[int, Value]:
        """The first index still to do in a sum or product, and the total before it, going by earlier runs."""
        start: tuple[int, Value] = low, empty
        for other, last, total in self._partial.get(site, ()):
            if start[0] <= last <= high and other == key:
                start = last + 1, total
                if last >= high - 1:
                    break
        self.charge(8 + (bits(start[1]) >> 11))
        return start

    def checkpoint(self, site: int, key: Key, high: int, total: Value) -> Value:
        self._partial[site].appendleft((key, high, total))
        return total

    def whole(self, value: Any) -> int:
        if type(value) is not int:
            raise NoResidueError
        return value

    def power_residue(self, base: int, exponent: int, modulus: int) -> int:
        if exponent < 0:
            raise NoResidueError
        length = modulus.bit_length()
        self.charge(exponent.bit_length() * (1 + (length * length >> 14)) >> (length <= 30))
        return pow(base, exponent, modulus)

    def given(self, value: Any) -> Value:
        """The caller's value of a variable, in its one form."""
        self.charge(bits(value) >> 6)
        return canonical(value)

    def integer(self, value: Any, site: int) -> int:
        return value if type(value) is int else self._outside(Domain.INTEGER, value, site)

    def natural(self, value: Any, site: int) -> int:
        return value if type(value) is int and value >= 0 else self._outside(Domain.NATURAL, value, site)

    def positive(self, value: Any, site: int) -> int:
        return value if type(value) is int and value > 0 else self._outside(Domain.POSITIVE, value, site)

    def nonzero(self, value: Any, site: int) -> Any:
        return value or self._outside(Domain.NONZERO, value, site)

    def nonnegative(self, value: Any, site: int) -> Any:
        return value if value >= 0 else self._outside(Domain.NONNEGATIVE, value, site)

    def admitted(self, value: Any, site: int, domain: Domain) -> Any:
        return value if domain.holds(value) else self._outside(domain, value, site)

    def rational(self, value: Any, site: int) -> Any:
        if hasattr(value, "denominator"):
            return value
        raise UndefinedError(f"{_role(*self.sites[site])} must be rational, and is {abridged(value)}")

    def power(self, base: Any, exponent: Any, site: int) -> Value:
        if exponent < 0 and base == 0:
            node, index = children(self.sites[site][0])
            guard = op("ge", index, 0) if isinstance(node, Num) else Op("ne", (node, Num(0)))
            raise UndefinedError("0 is raised to a negative power", guard)
        if type(exponent) is int:
            return self.pow(base, exponent)
        if type(exponent) is not Fraction:
            raise UndecidedError("an exponent is irrational")
        if base < 0 and exponent.denominator % 2 == 0:
            guard = Op("ge", (children(self.sites[site][0])[0], Num(0)))
            raise UndefinedError(f"{abridged(base)} is negative, so it has no power {abridged(exponent)}", guard)
        whole, part = divmod(exponent.numerator, exponent.denominator)
        return self.mul(self.pow(base, whole), self.pow(self.radical(exponent.denominator, base), part))

    def _outside(self, domain: Domain, value: Value, site: int) -> NoReturn:
        node, position = self.sites[site]
        argument = (children(node) or (node,))[position]
        if domain is Domain.NONZERO:
            raise UndefinedError("division by zero", Op("ne", (argument, Num(0))))
        guard = Op("ne" if domain.never_zero else "ge", (argument, Num(domain.least or 0)))
        if domain.whole and type(value) is not int:
            guard = Op("eq", (Op("floor", (argument,)), argument))
        raise UndefinedError(f"{_role(node, position)} must be {domain.words}, and is {abridged(value)}", guard)


def _role(node: Term, position: int) -> str:
    match node:
        case Var(name):
            return name
        case Binder(kind):
            return f"a bound of a {'product' if kind == 'prod' else kind}"
        case Op(name) if name in _POWERS:
            return "an exponent"
        case Op("dvd" | "congruent" as name):
            return f"each part of a {'divisibility' if name == 'dvd' else 'congruence'}"
        case Op(name, args) | Call(Function(name=name), args):
            return f"the argument of {name}" if len(args) == 1 else f"argument {position + 1} of {name}"
    return "a value"
