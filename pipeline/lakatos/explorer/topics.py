"""The overview by concept: what each is, what is known about it, and which others its theorems link it with."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import combinations

from lakatos.kernel.terms import Function
from lakatos.knowledge.browsing import all_concepts, best_about, counts_by_concepts
from lakatos.knowledge.listing import Listed, described
from lakatos.knowledge.lookup import definition_of
from lakatos.knowledge.store import Store

_BEST = 3
_MOST_CARDS = 28
_MOST_CHORDS = 80


@dataclass(frozen=True)
class Topic:
    key: str
    tag: str
    label: str
    """Its name, numbered if other definitions share it."""


@dataclass(frozen=True)
class Card:
    topic: Topic
    function: Function | None
    counts: Mapping[str, int]
    best: Sequence[Listed]


@dataclass(frozen=True)
class Map:
    """The concepts stand on the unit circle, and a chord joins two that share theorems."""

    places: Sequence[tuple[Card, float, float]]
    chords: Sequence[tuple[int, int, int]]
    """Two indices of `places`, and the number of theorems."""


@dataclass(frozen=True)
class Survey:
    cards: Sequence[Card]
    """The concepts with the most theorems."""
    others: Sequence[Topic]
    map: Map | None


def file_name(tag: str) -> str:
    """`P` and `p` must not share a file where case is ignored, and a user's name is no path."""
    return sha256(tag.encode()).hexdigest()[:12]


def topics(store: Store) -> list[Topic]:
    """By name, and the oldest of a name first."""
    found, seen = [], Counter[str]()
    for key, tag, name in all_concepts(store):
        seen[name] += 1
        found.append(Topic(key, tag, name if seen[name] == 1 else f"{name} ({seen[name]})"))
    return found


def survey(store: Store) -> Survey:
    counts, links = defaultdict[str, Counter[str]](Counter), Counter[tuple[str, str]]()
    for tags, verdict, number in counts_by_concepts(store):
        for tag in tags:
            counts[tag][verdict] += number
        if verdict == "proved":
            links.update(dict.fromkeys(combinations(sorted(tags), 2), number))
    shown = sorted((each for each in topics(store) if each.tag in counts), key=lambda each: -counts[each.tag]["proved"])
    cards = [
        Card(each, definition_of(store, each.key), dict(counts[each.tag]), _best(store, each.key))
        for each in shown[:_MOST_CARDS]
    ]
    return Survey(cards, shown[_MOST_CARDS:], _map(cards, links))


def _map(cards: Sequence[Card], shared: Mapping[tuple[str, str], int]) -> Map | None:
    by_tag = {card.topic.tag: card for card in cards if "proved" in card.counts}
    links = [(one, other, n) for (one, other), n in shared.items() if one in by_tag and other in by_tag]
    links = sorted(links, key=lambda link: -link[2])[:_MOST_CHORDS]
    if not links:
        return None
    order = _linked_together(list(by_tag), links)
    angles = [2 * math.pi * index / len(order) for index in range(len(order))]
    return Map(
        [(by_tag[tag], -math.cos(angle), -math.sin(angle)) for tag, angle in zip(order, angles, strict=True)],
        [(order.index(one), order.index(other), n) for one, other, n in links],
    )


def _linked_together(tags: list[str], links: Sequence[tuple[str, str, int]]) -> list[str]:
    """A walk along the strongest links, so that most chords are short."""
    import networkx as nx

    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(tags)
    graph.add_weighted_edges_from(links)
    return list(nx.dfs_preorder_nodes(nx.maximum_spanning_tree(graph)))


def _best(store: Store, key: str) -> list[Listed]:
    return [each for each in described(store, best_about(store, key, _BEST)).values() if each.verdict == "proved"]
