"""Guessing a set of integers from its members: stretches on which it is periodic, and points besides."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

_SHORT = 20_000
"""A gap between two marks that is no longer than this is gone through in full."""
_FEW = 12
"""So many members of a gap are listed, and no pattern is sought in them."""


@dataclass(frozen=True)
class Stretch:
    """The integers from `low` to `high` with one of these residues. `None` is no end."""

    low: int | None
    high: int | None
    modulus: int = 1
    residues: tuple[int, ...] = (0,)

    def matches(self, n: int) -> bool:
        return n % self.modulus in self.residues

    def __contains__(self, n: int) -> bool:
        return (self.low is None or self.low <= n) and (self.high is None or n <= self.high) and self.matches(n)

    def members(self, most: int) -> list[int] | None:
        """`None` if there are more."""
        if self.low is None or self.high is None:
            return None
        if (self.high - self.low) // self.modulus * len(self.residues) > most:
            return None
        starts = (self.low + (r - self.low) % self.modulus for r in self.residues)
        found = sorted(n for start in starts for n in range(start, self.high + 1, self.modulus))
        return found if len(found) <= most else None


def guess_set(
    member: Callable[[int], bool], marks: Iterable[int], reach: int, least: int | None
) -> tuple[list[Stretch], bool]:
    """The stretches, ascending, and whether every gap showed a pattern. Nothing is below `least`.

    The set is expected to be regular farther than `reach` from the `marks`, with a period of a third of that at most.
    """
    posts = sorted({0, *(mark for mark in marks if least is None or mark >= least)})
    ends: list[int | None] = [None, *posts, None] if least is None else [*posts, None]
    stretches: list[Stretch] = []
    points, regular = {post for post in posts if member(post)}, True
    start: int | None
    stop: int | None
    for low, high in pairwise(ends):
        if low is not None and high is not None and high - low <= max(_SHORT, 3 * reach):
            start, stop, window = low + 1, high - 1, range(low + 1, high)
            found = list(filter(member, window))
            pattern = _pattern(member, window) if len(found) > _FEW else None
        else:
            start, stop = None if low is None else low + reach, None if high is None else high - reach
            near = [range(end, end + reach) for end in (low, stop) if end is not None]
            window = range(start, start + reach) if start is not None else range((stop or 0) - reach, stop or 0)
            found = list(filter(member, chain(*near, window)))
            pattern = _pattern(member, window)
            regular = regular and pattern is not None
        points.update(found)
        if pattern and pattern.residues:
            stretches.append(replace(pattern, low=start, high=stop))
    stretches = _joined(member, stretches, least)
    for n in sorted(n for n in points if not any(n in stretch for stretch in stretches)):
        if stretches and stretches[-1].modulus == 1 and stretches[-1].high == n - 1:
            stretches[-1] = replace(stretches[-1], high=n)
        else:
            stretches.append(Stretch(n, n))
    return sorted(stretches, key=lambda stretch: (stretch.low is not None, stretch.low or 0)), regular


def _pattern(member: Callable[[int], bool], window: range) -> Stretch | None:
    """With the least period that repeats three times."""
    marks = bytes(map(member, window))
    period = marks.find(marks[: len(marks) - len(marks) // 3], 1)
    if period < 1 or marks[period:] != marks[:-period]:
        return None
    return Stretch(None, None, period, tuple(sorted(n % period for n in window[:period] if member(n))))


def _joined(member: Callable[[int], bool], stretches: Sequence[Stretch], least: int | None) -> list[Stretch]:
    """Each grown for as long as its pattern holds, and then cut back to end on members."""
    joined: list[Stretch] = []
    for stretch, following in zip(stretches, [*stretches[1:], None], strict=False):
        low, high = stretch.low, stretch.high
        floor = joined[-1].high if joined else None if least is None else least - 1
        while low is not None and low - 1 != floor and member(low - 1) == stretch.matches(low - 1):
            low -= 1
        ceiling = following and following.low
        while high is not None and high + 1 != ceiling and member(high + 1) == stretch.matches(high + 1):
            high += 1
        if joined and low is not None and replace(stretch, low=joined[-1].low, high=low - 1) == joined[-1]:
            low = joined.pop().low
        joined.append(replace(stretch, low=low, high=high))
    return [_trimmed(stretch) for stretch in joined]


def _trimmed(stretch: Stretch) -> Stretch:
    low, high, modulus = stretch.low, stretch.high, stretch.modulus
    return replace(
        stretch,
        low=None if low is None else low + min((r - low) % modulus for r in stretch.residues),
        high=None if high is None else high - min((high - r) % modulus for r in stretch.residues),
    )
