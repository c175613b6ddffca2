"""The values of every sort. A number is a `Value`, a list is a tuple, and a statement's value is a `bool`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeAlias, assert_never

from lakatos.evaluate.algebraic import Algebraic, Value
from lakatos.evaluate.holes import chosen
from lakatos.kernel.sorts import Arrow, Constructor, Data, ListOf, Scalar, Sort, is_integer
from lakatos.kernel.terms import Function

MEMBER_BITS = 64
"""The room that a place in a list takes, besides what is in it."""


@dataclass(frozen=True, eq=False, repr=False)
class Built:
    """A value of a type that the user declared. It knows its `room` and its hash, as its parts may be shared."""

    constructor: Constructor
    fields: tuple[Datum, ...] = ()
    name: str = field(init=False)
    room: int = field(init=False)
    _hash: int = field(init=False)

    def __post_init__(self) -> None:
        name = self.constructor.name
        vars(self).update(name=name, room=MEMBER_BITS + bits(self.fields), _hash=hash((name, self.fields)))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Built):
            return NotImplemented
        return self.name == other.name and self.fields == other.fields

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.fields))})" if self.fields else self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return Built, (self.constructor, self.fields)  # the hash of a string differs between processes


@dataclass(frozen=True)
class Table:
    """An unknown function: its values at some tuples of arguments, and its one value at all others."""

    entries: Mapping[tuple[Datum, ...], Datum]
    default: Datum

    def __call__(self, *args: Datum) -> Datum:
        return self.entries.get(tuple(map(settled, args)), self.default)

    def __hash__(self) -> int:
        return hash((frozenset(self.entries.items()), self.default))


Datum: TypeAlias = "Value | tuple[Datum, ...] | Built | Table | Function | Callable[..., Datum]"
"""What a variable may have for its value. For an unknown function, a definition or any callable serves as a table."""


def bits(value: Any) -> int:
    """The room that a value takes."""
    kind = type(value)
    if kind is int:
        return int.bit_length(value)
    if kind is tuple:
        try:
            return MEMBER_BITS * len(value) + sum(map(int.bit_length, value))
        except TypeError:
            return MEMBER_BITS * len(value) + sum(map(bits, value))
    if kind is Fraction:
        return int(value.numerator.bit_length() + value.denominator.bit_length())
    if kind is Algebraic:
        return int(value.degree * value.height)
    return int(value.room) if kind is Built else 0


def settled(value: Any) -> Any:
    """The value, which must have no hole anywhere in it."""
    if type(chosen(value)) in (tuple, Built):
        for part in value if type(value) is tuple else value.fields:
            settled(part)
    return value


def has_sort(value: Any, sort: Sort) -> bool:
    """Whether a variable of this sort ranges over the value. Of a function, that shows only when it is called."""
    kind = type(chosen(value))
    match sort:
        case Scalar() if is_integer(sort):
            return kind is int and (sort is Scalar.INT or value >= 0)
        case Scalar():
            return kind in (int, Fraction) or (kind is Algebraic and sort is Scalar.REAL)
        case ListOf(member):
            return kind is tuple and all(has_sort(each, member) for each in value)
        case Data():
            if kind is not Built or value.constructor not in sort.constructors:
                return False
            fields = value.constructor.fields
            return len(value.fields) == len(fields) and all(map(has_sort, value.fields, fields))
        case Arrow():
            return value.parameters == sort.parameters if isinstance(value, Function) else callable(value)
    assert_never(sort)
