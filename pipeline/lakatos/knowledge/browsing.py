"""The questions that the explorer's pages ask of the store, besides those of `listing`."""

from __future__ import annotations

from typing import Literal
from zlib import crc32

from lakatos.knowledge.listing import BEST_FIRST, FOLDED, VERDICT
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import latest_trace

_TAG = "substr(concepts.key, 1, length(concepts.name) + 9)"
"""SQL: a concept's name and, for a definition, the start of its digest."""
_SHOWN = "claims.kind != 'canary' AND claims.dropped IS NULL"


def pulse(store: Store) -> str:
    """It changes when a page may have: with each trace, and with a new name, which leaves none."""
    (names,) = store.database.column(
        "SELECT coalesce(group_concat(seq || name), '') FROM claims WHERE name IS NOT NULL"
    )
    return f"{latest_trace(store)}-{crc32(names.encode(errors='replace'))}"


def places(store: Store) -> dict[str, int]:
    """The ids of all claims that are shown, each with its place in the order of arrival."""
    return store.database.pairs("SELECT id, seq FROM claims WHERE kind != 'canary' ORDER BY seq")


def ids_between(store: Store, first: int, last: int) -> list[str]:
    return store.database.column("SELECT id FROM claims WHERE seq BETWEEN ? AND ?", first, last)


def search_entries(store: Store, block: int) -> str:
    """A JSON array with, for each claim in the order of arrival: its id, its merit, the block of so many that it
    arrived in, its shelf, whether it is folded, its text without spaces, its names (its own, Lean's and its
    theories'), its concepts' tags, and whether a prover has tried it.
    """
    sql = f"""SELECT json_array(id, merit, seq / ?, iif(dropped IS NULL, {VERDICT}, 'dropped'),
                  dropped IS NULL AND {FOLDED}, lower(replace(claim, ' ', '')),
                  coalesce(name, '') || coalesce(' ' || (SELECT lean_name FROM proofs WHERE claim = claims.id), '')
                      || coalesce(' ' || theories, ''),
                  (SELECT group_concat({_TAG}, ' ') FROM concepts WHERE concepts.claim = seq),
                  json_extract(evidence, '$.stopped') IS NOT NULL)
              FROM claims LEFT JOIN (SELECT claim AS member, group_concat(name, ' ') AS theories
                                     FROM theory_claims JOIN theories ON key = theory GROUP BY claim) ON member = id
              WHERE kind != 'canary' ORDER BY seq"""
    return f"[{','.join(store.database.column(sql, block))}]"


def tags_of(store: Store, identity: str) -> list[tuple[str, str]]:
    """The name and the tag of each of a claim's concepts."""
    sql = f"SELECT name, {_TAG} FROM concepts WHERE claim = (SELECT seq FROM claims WHERE id = ?) ORDER BY name"
    return [(name, tag) for name, tag in store.database.rows(sql, identity)]


def all_concepts(store: Store) -> list[tuple[str, str, str]]:
    """The key, the tag and the name of each: by name, and the oldest of a name first."""
    sql = f"""SELECT key, {_TAG}, name
              FROM (SELECT key, name, min(claim) AS first FROM concepts GROUP BY key) AS concepts
              WHERE EXISTS (SELECT 1 FROM concepts AS use JOIN claims ON seq = use.claim
                            WHERE use.key = concepts.key AND kind != 'canary')
              ORDER BY lower(name), name, first"""
    return [(key, tag, name) for key, tag, name in store.database.rows(sql)]


def counts_by_concepts(store: Store) -> list[tuple[list[str], str, int]]:
    """For each set of concepts, by their tags, and each verdict: how many claims there are."""
    sql = f"""SELECT (SELECT group_concat({_TAG}, ' ') FROM concepts WHERE claim = seq), {VERDICT}, count(*)
              FROM claims WHERE {_SHOWN} GROUP BY 1, 2"""
    return [(tags.split(), verdict, number) for tags, verdict, number in store.database.rows(sql)]


def best_about(store: Store, key: str, most: int) -> list[str]:
    sql = f"""SELECT id FROM concepts CROSS JOIN claims ON seq = concepts.claim
              WHERE key = ? AND {_SHOWN} AND verdict = 'proved' ORDER BY {BEST_FIRST} LIMIT ?"""
    return store.database.column(sql, key, most)


def count_about(store: Store, key: str) -> int:
    sql = f"""SELECT count(*) FROM concepts CROSS JOIN claims ON seq = concepts.claim
              WHERE key = ? AND {_SHOWN} AND verdict = 'proved'"""
    return int(store.database.column(sql, key)[0])


def neighbours(store: Store, identity: str, side: Literal["below", "above"]) -> list[str]:
    """The theorems that its proof uses, or the claims whose proofs use it. Best first."""
    near, far = ("claim", "uses") if side == "below" else ("uses", "claim")
    sql = f"""SELECT id FROM edges JOIN claims ON id = edges.{far}
              WHERE edges.{near} = ? AND kind != 'canary' ORDER BY {BEST_FIRST}"""
    return store.database.column(sql, identity)
