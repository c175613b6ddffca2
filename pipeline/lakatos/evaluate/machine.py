"""What compiled terms run on: checks of domains, calls of defined functions and a memory of partial sums."""

from __future__ import annotations

from collections import defaultdict, deque
from fractions import Fraction
from typing import Any, NoReturn

from lakatos.evaluate.algebraic import Value, canonical
from lakatos.evaluate.calls import Calls
from lakatos.evaluate.metered import Metered, bits
from lakatos.evaluate.spelling import abridged
from lakatos.kernel.errors import UndecidedError, UndefinedError
from lakatos.kernel.sorts import Domain
from lakatos.kernel.terms import Binder, Call, Function, Num, Op, Term, Var, children, op

_CHECKPOINTS = 4
_POWERS = ("pow", "npow", "ipow", "zpow")


class NoResidueError(Exception):
    """Some part of a term is no integer, so the term cannot be reduced part by part."""


class Machine(Metered):
    """A `site` numbers an argument of a node, so that compiled code can blame it without holding any text."""

    def __init__(self) -> None:
        super().__init__()
        self.sites: list[tuple[Term, int]] = []
        self.calls = Calls(self)
        self.forget()

    def forget(self) -> None:
        """Drop all remembered values, after which prices are those of a fresh start."""
        self.calls.forget()
        self._partial: dict[int, deque[tuple[object, int, Value]]] = defaultdict(lambda: deque(maxlen=_CHECKPOINTS))

    def unmatched(self) -> NoReturn:
        raise UndefinedError("no equation matches")

    def resume(self, site: int, key: object, low: int, high: int, empty: int) -> tuple[int, Value]:
        """The first index still to do in a sum or product, and the total before it, going by earlier runs."""
        start: tuple[int, Value] = low, empty
        for other, last, total in self._partial.get(site, ()):
            if start[0] <= last <= high and other == key:
                start = last + 1, total
                if last >= high - 1:
                    break
        self.charge(8 + (bits(start[1]) >> 11))
        return start

    def checkpoint(self, site: int, key: object, high: int, total: Value) -> Value:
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
