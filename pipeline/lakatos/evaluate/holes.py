"""Cells of a list that are not chosen yet, so that a condition can be judged on a prefix.

Whatever evaluation does without reading a hole, it does alike for every way of filling it. Reading one leaves the value
undecided, and `and`, `or` and the quantifiers go on to look for a part that decides them.
"""

from __future__ import annotations

from typing import Any, NoReturn

from lakatos.kernel.errors import UndecidedError


class Hole:
    """It may be put into lists and taken out of them. Any other use of it raises `UnchosenError`."""

    __slots__ = ("owner", "place")

    def __init__(self, owner: object, place: int) -> None:
        self.owner, self.place = owner, place

    def read(self, *_: object) -> NoReturn:
        raise UnchosenError(self)

    def __hash__(self) -> int:
        return hash((id(self), "hole"))  # like no number's, so that looking up a call does not compare the two

    __getattr__ = __bool__ = __index__ = __len__ = __iter__ = __getitem__ = __contains__ = read
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = read
    __neg__ = __abs__ = __floor__ = __ceil__ = __and__ = read
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = __divmod__ = __pow__ = read
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __rmod__ = __rdivmod__ = __rpow__ = read


class UnchosenError(UndecidedError):
    """Its argument is the hole that was read."""


def chosen(value: Any) -> Any:
    """For code that goes by the class of a value, and so would not notice a hole."""
    return value.read() if type(value) is Hole else value
