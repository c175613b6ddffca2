"""A layered drawing of a small acyclic graph, from left to right, after Sugiyama.

A long edge gets a waypoint in each layer that it crosses. Then each layer in turn is ordered and placed by the mean
height of its neighbours.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

WIDTH, HEIGHT, LOW = 236, 68, 30
"""Of a box, and the height of one that holds only a line of text."""
_ACROSS, _DOWN, _MARGIN = 56, 12, 16
"""The gaps between layers, between boxes, and around the whole, in pixels."""
_SWEEPS = 4
"""There and back through the layers."""


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    corners: Mapping[str, tuple[int, int]]
    curves: Mapping[tuple[str, str], str]
    """An SVG path for each edge."""


def lay_out(layers: Mapping[str, int], heights: Mapping[str, int], edges: Sequence[tuple[str, str]]) -> Layout:
    """Each edge must go to a higher layer. Nodes start in the order given."""
    layer, sizes = dict(layers), dict(heights)
    routes = {}
    for start, end in edges:
        waypoints = {f"{start} {end} {each}": each for each in range(layers[start] + 1, layers[end])}
        layer |= waypoints
        sizes |= dict.fromkeys(waypoints, 0)
        routes[start, end] = [start, *waypoints, end]
    neighbours: dict[str, list[str]] = {node: [] for node in layer}
    for left, right in (pair for route in routes.values() for pair in pairwise(route)):
        neighbours[left].append(right)
        neighbours[right].append(left)
    columns = [[node for node in layer if layer[node] == each] for each in sorted(set(layer.values()))]
    middle: dict[str, float] = {}
    for column in columns:
        middle |= _placed(dict.fromkeys(column, 0.0), sizes)
    for column in [*columns, *reversed(columns)] * _SWEEPS:
        middle |= _placed({node: fmean(middle[each] for each in neighbours[node] or [node]) for node in column}, sizes)

    top, first = min(middle[node] - sizes[node] / 2 for node in layer) - _MARGIN, min(layer.values())
    x = {node: _MARGIN + (layer[node] - first) * (WIDTH + _ACROSS) for node in layer}
    y = {node: round(middle[node] - top) for node in layer}
    return Layout(
        max(x.values()) + WIDTH + _MARGIN,
        max(y[node] + sizes[node] // 2 for node in layer) + _MARGIN,
        {node: (x[node], y[node] - sizes[node] // 2) for node in layers},
        {edge: _curve([(x[node], y[node]) for node in route]) for edge, route in routes.items()},
    )


def _placed(wanted: Mapping[str, float], sizes: Mapping[str, int]) -> dict[str, float]:
    """As near to the wanted heights as they can be without overlapping: adjacent violators are pooled."""
    order = sorted(wanted, key=wanted.__getitem__)
    offsets = [0.0]
    for above, below in pairwise(order):
        offsets.append(offsets[-1] + (sizes[above] + sizes[below]) / 2 + _DOWN)
    pools: list[list[float]] = []
    for node, offset in zip(order, offsets, strict=True):
        pools.append([wanted[node] - offset])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    shifts = [fmean(pool) for pool in pools for _ in pool]
    return {node: shift + offset for node, shift, offset in zip(order, shifts, offsets, strict=True)}


def _curve(points: Sequence[tuple[int, int]]) -> str:
    """Through the left middles of the boxes and waypoints."""
    parts: list[str] = []
    for (left, high), (right, low) in pairwise(points):
        bend = right - _ACROSS // 2
        parts.append(f"{'L' if parts else 'M'}{left + WIDTH} {high}C{bend} {high} {bend} {low} {right - 1} {low}")
    return "".join(parts)
