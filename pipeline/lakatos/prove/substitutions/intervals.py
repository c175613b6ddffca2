"""The least intervals that hold the heights before each letter of the limit word.

A height is the sum of the steps of a prefix. If the substitution multiplies heights by a factor, then a letter at
height `y` gives the letters of its image at the heights `factor*y + rise`. So each end of an interval is such an image
of another.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from lakatos.prove.substitutions.definitions import Word
from lakatos.prove.substitutions.surds import Surd

End: TypeAlias = tuple[int, int]
"""A letter, and 1 for the upper end of its interval or -1 for the lower."""


class _Edge(NamedTuple):
    source: End
    rise: Surd


def contraction(images: Mapping[int, Word], steps: Mapping[int, Surd]) -> Surd | None:
    """The factor, if there is one and it shrinks."""
    letter = next((each for each in images if steps[each].sign), None)
    if letter is None:
        return None
    factor = _heights(images[letter], steps)[-1] / steps[letter]
    scales = all(_heights(image, steps)[-1] == factor * steps[each] for each, image in images.items())
    return factor if scales and factor * factor < factor.rational(1) else None


def hull(images: Mapping[int, Word], steps: Mapping[int, Surd], factor: Surd) -> dict[End, Surd] | None:
    """By policy iteration: each end takes the edge that leads farthest out, until none leads farther."""
    edges: dict[End, list[_Edge]] = {(letter, side): [] for letter in images for side in (-1, 1)}
    for letter, image in images.items():
        for each, rise in zip(image, _heights(image, steps), strict=False):
            for side in (-1, 1):
                edges[each, side].append(_Edge((letter, side * (factor.sign or 1)), rise))
    if not all(edges.values()):
        return None
    chosen = {end: options[0] for end, options in edges.items()}
    while True:
        ends = {end: _fixed_point(end, chosen, factor) for end in edges}
        better = dict(_farther(edges, ends, factor))
        if not better:
            return ends
        chosen |= better


def _heights(word: Word, steps: Mapping[int, Surd]) -> list[Surd]:
    """Before each letter, and after the last."""
    return list(accumulate((steps[letter] for letter in word), initial=steps[word[0]].rational(0)))


def _farther(edges: Mapping[End, list[_Edge]], ends: Mapping[End, Surd], factor: Surd) -> Iterator[tuple[End, _Edge]]:
    for end, options in edges.items():
        for edge in options:
            if (factor * ends[edge.source] + edge.rise - ends[end]).sign == end[1]:
                yield end, edge


def _fixed_point(end: End, chosen: Mapping[End, _Edge], factor: Surd) -> Surd:
    """The edges are followed into a cycle. At each end on the way, the first is `total + scale * that`."""
    total, scale, seen = factor.rational(0), factor.rational(1), dict[End, tuple[Surd, Surd]]()
    while end not in seen and scale.sign:
        seen[end] = total, scale
        total, scale, end = total + scale * chosen[end].rise, scale * factor, chosen[end].source
    if not scale.sign:
        return total
    earlier_total, earlier_scale = seen[end]
    return total + scale * (total - earlier_total) / (earlier_scale - scale)
