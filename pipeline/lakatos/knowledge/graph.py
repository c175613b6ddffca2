"""Questions about which proof uses which. An edge goes from a claim to a theorem that its proof term uses.

SQLite picks out the part of the graph that a question touches, and NetworkX answers on that part.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from lakatos.knowledge.listing import BEST_FIRST, NO_CANARY, Filter
from lakatos.knowledge.store import Store

if TYPE_CHECKING:
    import networkx as nx

_READER = ""
"""A node that no claim is, from which a walk can start at several."""
_ABOVE = f"""WITH RECURSIVE above (id) AS (
    SELECT ? UNION SELECT claim FROM edges JOIN above ON uses = id WHERE {NO_CANARY} LIMIT ?)"""
"""A claim and those that rest on it, breadth first."""


class Visit(NamedTuple):
    id: str
    depth: int
    """How many edges lie between it and the claim that was asked about."""
    repeated: bool = False
    """It came up before, and what lies under it is not given again."""


def tree(store: Store, identity: str) -> list[Visit]:
    """The claim and, depth first, all that it rests on."""
    import networkx as nx

    steps, depths = [Visit(identity, 0)], {identity: 0}
    for user, used, label in nx.dfs_labeled_edges(_below(store, [identity]), identity):
        if user != used and label in ("forward", "nontree"):
            depths.setdefault(used, depths[user] + 1)
            steps.append(Visit(used, depths[user] + 1, label == "nontree"))
    return steps


def dependents(store: Store, identity: str, limit: int | None = None) -> list[Visit]:
    """Everything that rests on the theorem, nearest first."""
    import networkx as nx

    sql = f"{_ABOVE} SELECT uses, claim FROM above CROSS JOIN edges ON uses = id WHERE {NO_CANARY}"
    upwards = _graph([identity], store.database.rows(sql, identity, -1 if limit is None else limit))
    layers = nx.bfs_layers(upwards, identity)
    return [Visit(each, depth) for depth, layer in enumerate(layers) if depth for each in layer][:limit]


def count_dependents(store: Store, identity: str) -> int:
    return int(store.database.column(f"{_ABOVE} SELECT count(*) - 1 FROM above", identity, -1)[0])


def path(store: Store, first: str, second: str) -> list[str]:
    """A shortest chain in which each claim's proof uses the next, whichever of the two is on top; or nothing."""
    import networkx as nx

    graph = _below(store, [first, second])
    for top, bottom in (first, second), (second, first):
        if nx.has_path(graph, top, bottom):
            return list(nx.shortest_path(graph, top, bottom))
    return []


def most_used(store: Store, limit: int | None = None) -> list[str]:
    """The theorems that other proofs use, by how many do so directly."""
    sql = f"SELECT uses FROM edges WHERE {NO_CANARY} GROUP BY uses ORDER BY count(*) DESC, uses LIMIT ?"
    return store.database.column(sql, -1 if limit is None else limit)


def foundations(store: Store, limit: int) -> dict[str, int]:
    """The theorems on which most rests, each with the number of claims that do, the weightiest first."""
    import networkx as nx

    graph = _graph([], store.database.rows(f"SELECT claim, uses FROM edges WHERE {NO_CANARY}"))
    above = defaultdict[str, int](int)  # the places of the claims that rest on each, as the bits of a number
    weights = {}
    for place, claim in enumerate(nx.topological_sort(graph)):
        resting = above.pop(claim, 0)
        if resting:
            weights[claim] = resting.bit_count()
        resting |= 1 << place
        for used in graph[claim]:
            above[used] |= resting
    return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0]))[:limit])


def reading_order(store: Store, identity: str | None = None, limit: int | None = None) -> list[str]:
    """Each theorem after all that it uses, and the best as early as that allows. With an id, its ancestors and it."""
    where, _ = Filter("proved").sql()
    sql = f"SELECT id FROM claims WHERE {where} ORDER BY {BEST_FIRST} LIMIT ?"
    goals = [identity] if identity else store.database.column(sql, -1 if limit is None else limit)
    return with_ancestors(store, goals)[:limit]


def with_ancestors(store: Store, goals: Sequence[str]) -> list[str]:
    """The theorems in their order, each after all that it rests on."""
    import networkx as nx

    graph = _below(store, goals)
    graph.add_node(_READER)
    graph.add_edges_from((_READER, goal) for goal in goals)
    return list(nx.dfs_postorder_nodes(graph, _READER))[:-1]


def _below(store: Store, tops: Sequence[str]) -> nx.DiGraph[str]:
    sql = """WITH RECURSIVE below (id) AS (
                 SELECT value FROM json_each(?) UNION SELECT uses FROM edges JOIN below ON claim = id)
             SELECT claim, uses FROM below CROSS JOIN edges ON claim = id"""
    return _graph(tops, store.database.rows(sql, json.dumps(tops)))


def _graph(nodes: Iterable[str], edges: Iterable[Iterable[str]]) -> nx.DiGraph[str]:
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from((start, end) for start, end in edges)
    return graph
