"""The part of the graph around one claim, small enough to read: its nearest and best ancestors and dependents."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import networkx as nx

from lakatos.explorer.layout import HEIGHT, LOW, Layout, lay_out
from lakatos.knowledge.browsing import neighbours
from lakatos.knowledge.listing import Listed, described
from lakatos.knowledge.store import Store

_MOST_A_SIDE = 18
_FAN = (7, 3, 2, 2, 1, 1)
"""How many new neighbours a claim brings in, by its distance from the centre."""


@dataclass(frozen=True)
class Drawing:
    """An edge goes from what is used to what uses it."""

    layout: Layout
    claims: Mapping[str, Listed]
    lemmas: Sequence[str]
    """Of the Lean library."""
    unseen: Mapping[str, tuple[int, int]]
    """For each claim, how many of the theorems that it uses, and of its users, were left out on its far side."""


def drawings(store: Store, identity: str, library: Sequence[str]) -> list[Drawing]:
    """One without the library lemmas that the claim's proof uses and, if there are any, one with them."""
    below, unseen_below = _side(store, identity, "below")
    above, unseen_above = _side(store, identity, "above")
    layers = {node: -depth for node, depth in _depths(below).items()} | _depths(above)
    edges = [*((used, user) for user, used in below.edges), *above.edges]
    edges = [(start, end) for start, end in edges if layers[start] < layers[end]]
    claims = described(store, layers)
    unseen = {node: (unseen_below.get(node, 0), unseen_above.get(node, 0)) for node in layers}

    def drawing(lemmas: Sequence[str]) -> Drawing:
        heights = dict.fromkeys(layers, HEIGHT) | dict.fromkeys(lemmas, LOW)
        arrows = [*edges, *((lemma, identity) for lemma in lemmas)]
        return Drawing(lay_out(layers | dict.fromkeys(lemmas, -1), heights, arrows), claims, lemmas, unseen)

    return [drawing(()), drawing(library)] if library else [drawing(())]


def drawing_of(store: Store, identities: Sequence[str]) -> list[Drawing]:
    """Those of some theorems that use or are used by another of them, if any do."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_edges_from((used, user) for user in identities for used in store.uses(user) if used in identities)
    if not graph:
        return []
    layers = _depths(graph)
    laid = lay_out(layers, dict.fromkeys(layers, HEIGHT), list(graph.edges))
    return [Drawing(laid, described(store, layers), (), dict.fromkeys(layers, (0, 0)))]


def _side(store: Store, centre: str, side: Literal["below", "above"]) -> tuple[nx.DiGraph[str], dict[str, int]]:
    """Breadth first, with edges that lead away from the centre; and how many neighbours each node has beyond it."""
    distance, beyond = {centre: 0}, {}
    queue = [centre]
    for node in queue:
        beyond[node] = neighbours(store, node, side)
        room = min(_FAN[distance[node]] if distance[node] < len(_FAN) else 0, _MOST_A_SIDE + 1 - len(distance))
        new = [each for each in beyond[node] if each not in distance][:room]
        distance |= dict.fromkeys(new, distance[node] + 1)
        queue += new
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(distance)
    graph.add_edges_from((node, each) for node in distance for each in beyond[node] if each in distance)
    return graph, {node: len(beyond[node]) - len(graph[node]) for node in distance}


def _depths(graph: nx.DiGraph[str]) -> dict[str, int]:
    return {node: depth for depth, generation in enumerate(nx.topological_generations(graph)) for node in generation}
