"""What compiled terms run on: checks of domains, the price of lists and loops, and a memory of earlier work."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any, NoReturn

from lakatos.evaluate.algebraic import Value, canonical
from lakatos.evaluate.calls import Calls
from lakatos.evaluate.families import length
from lakatos.evaluate.holes import Hole, chosen
from lakatos.evaluate.metered import Metered
from lakatos.evaluate.spelling import abridged
from lakatos.evaluate.truncated import Truncated
from lakatos.evaluate.values import Built, bits, has_sort
from lakatos.kernel.errors import TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.sorts import Constructor, Domain, Sort
from lakatos.kernel.terms import Apply, Binder, Call, Construct, Function, Num, Op, Term, Var, children, op

MOST_LIST_BITS = 8 * 20_000_000
"""The room of one list or datum with all that is in it: over two million small numbers."""
_CHUNK = 16
"""So many members are made before their room is looked at."""
_FEW = 32
"""A loop of so few turns is paid for in advance, even if it may stop early."""
_CHECKPOINTS = 4
"""For each sum: an identity often has it at a few neighbouring bounds."""
POWERS = ("pow", "npow", "ipow", "zpow")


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
        self.expansions: dict[object, tuple[object, Truncated]] = {}
        """The last expansion of each power series, and the values of its variables."""
        self._partial: dict[int, deque[tuple[object, int, Value]]] = defaultdict(lambda: deque(maxlen=_CHECKPOINTS))

    def unmatched(self) -> NoReturn:
        raise UndefinedError("no equation matches")

    def resume(self, site: int, key: tuple[Any, ...], members: range, empty: int) -> tuple[range, Value]:
        """The indices still to do in a sum or product, and the total before them, going by earlier runs."""
        start = members.start
        total: Value = empty
        for other, stop, earlier in self._partial.get(site, ()):
            if start < stop <= members.stop and other == key:
                start, total = stop, earlier
                if stop >= members.stop - 1:
                    break
        self.charge(12 + (bits(total) >> 11))
        return range(start, members.stop), total

    def checkpoint(self, site: int, key: tuple[Any, ...], stop: int, total: Value) -> Value:
        if Hole not in map(type, key):
            self._partial[site].appendleft((key, stop, total))
        return total

    def paid(self, members: Iterable[Any], price: int) -> Iterable[Any]:
        """For a loop that goes through them all, at this price each."""
        if type(members) is range or type(members) is tuple:
            self.charge(4 + price * length(members))
            return members
        return self._paying(members, price)

    def paid_as_it_goes(self, members: Sequence[Any], price: int) -> Iterable[Any]:
        """For a loop that may stop early."""
        count = length(members)
        if count > _FEW:
            return self._paying(members, price)
        self.charge(4 + price * count)
        return members

    def _paying(self, members: Iterable[Any], price: int) -> Iterator[Any]:
        for member in members:
            self.charge(price)
            yield member

    def admit(self, room: int) -> None:
        if room > MOST_LIST_BITS:
            raise TooCostlyError("a list or tree takes more than 20 MB, as two million numbers do")

    def traverse(self, value: Any) -> Any:
        """Pay for going through a list or datum once."""
        self.charge(3 + (bits(value) >> 7))
        return value

    def made(self, members: tuple[Any, ...]) -> tuple[Any, ...]:
        self.admit(room := bits(members))
        self.charge(4 + (room >> 7))
        return members

    def gathered(self, members: Iterable[Any]) -> tuple[Any, ...]:
        found: list[Any] = []
        rest, room = iter(members), 0
        while chunk := tuple(islice(rest, _CHUNK)):
            more = bits(chunk)
            self.charge(8 + (more >> 7))
            self.admit(room := room + more)
            found += chunk
        return tuple(found)

    def built(self, constructor: Constructor, fields: tuple[Any, ...]) -> Built:
        value = Built(constructor, fields)
        self.charge(15 + sum(bits(field) >> 7 for field in fields if type(field) is not Built))
        self.admit(value.room)
        return value

    def beyond(self, members: tuple[Any, ...], place: int, site: int) -> NoReturn:
        whole, index = children(self.sites[site][0])
        guard = op("ge", index, 0) if place < 0 else op("lt", index, op("len", whole))
        raise UndefinedError(f"a list of length {len(members):,} has no place {abridged(place)}", guard)

    def some(self, extreme: Value | None, site: int) -> Value:
        if extreme is None:
            (members,) = children(self.sites[site][0])
            raise UndefinedError("an empty list has no least or greatest member", op("ge", op("len", members), 1))
        return extreme

    def of_sort(self, value: Any, site: int, sort: Sort) -> Any:
        if has_sort(self.traverse(value), sort):
            return value
        raise UndefinedError(f"{_role(*self.sites[site])} must be a {sort}, and is {abridged(value)}")

    def whole(self, value: Any) -> int:
        if type(value) is not int:
            raise NoResidueError
        return value

    def power_residue(self, base: int, exponent: int, modulus: int) -> int:
        if exponent < 0:
            raise NoResidueError
        length = modulus.bit_length()
        work = exponent.bit_length() * (1 + (length * length >> 14))
        self.charge(work if length > 30 else work // 2)  # Python keeps 30 bits in one digit
        return pow(base, exponent, modulus)

    def given(self, value: Any) -> Any:
        """The caller's value of a variable, in its one form."""
        if isinstance(value, tuple | list):
            return self.made(tuple(map(self.given, value)))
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
        if type(chosen(exponent)) is not Fraction:
            raise UndecidedError("an exponent is irrational")
        if base < 0 and exponent.denominator % 2 == 0:
            guard = Op("ge", (children(self.sites[site][0])[0], Num(0)))
            raise UndefinedError(f"{abridged(base)} is negative, so it has no power {abridged(exponent)}", guard)
        whole, part = divmod(exponent.numerator, exponent.denominator)
        return self.mul(self.pow(base, whole), self.pow(self.radical(exponent.denominator, base), part))

    def _outside(self, domain: Domain, value: Value, site: int) -> NoReturn:
        chosen(value)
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
        case Binder("sum" | "prod" as kind):
            return f"a bound of a {'product' if kind == 'prod' else kind}"
        case Binder() | Op("range"):
            return "a bound of a range"
        case Op("nth"):
            return "a place in a list"
        case Op(name) if name in POWERS:
            return "an exponent"
        case Op("dvd" | "congruent" as name):
            return f"each part of a {'divisibility' if name == 'dvd' else 'congruence'}"
        case (
            Op(name, args)
            | Call(Function(name=name), args)
            | Apply(Var(name), args)
            | Construct(Constructor(name), args)
        ):
            return f"the argument of {name}" if len(args) == 1 else f"argument {position + 1} of {name}"
    return "a value"
