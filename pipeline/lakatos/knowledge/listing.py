"""Claims as they are shown: filtered, best first, and called `proved` only where a proof that stands is stored.

Nothing here parses a claim, so a listing is quick however large the workspace is.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, get_args

from lakatos.errors import InputError
from lakatos.knowledge.records import Kind, Verdict
from lakatos.knowledge.store import Store

VERDICTS: Sequence[Verdict] = ("proved", "open", "refuted")
"""In the order in which they are shown."""

_STANDING = "SELECT claim FROM proofs WHERE NOT negated AND library_version != ''"
"""A proof's stamp is blank while it rests on one that was withdrawn."""
_UNFOUNDED = f"claims.id IN (SELECT id FROM claims WHERE verdict = 'proved' EXCEPT {_STANDING} ORDER BY 1)"
"""It merges two indexes once a query, which for many claims is far quicker than looking up each proof."""
THEOREM = f"(claims.verdict = 'proved' AND NOT {_UNFOUNDED})"
VERDICT = f"iif({_UNFOUNDED}, 'open', claims.verdict)"
FOLDED = """(claims.parent IS NOT NULL AND claims.kind != 'claim' AND EXISTS (
    SELECT 1 FROM claims AS above
    WHERE above.id = claims.parent AND above.verdict = claims.verdict AND above.dropped IS NULL))"""
"""SQL. A user's own claim is never hidden, nor is one whose parent met another fate."""
BEST_FIRST = "claims.merit DESC, claims.seq"
NO_CANARY = "edges.claim NOT IN (SELECT id FROM claims WHERE kind = 'canary')"
"""SQL, of an edge. The refutation of a canary may use a theorem."""

_HAVING = {
    "proved": THEOREM,
    "open": f"(claims.verdict = 'open' OR {_UNFOUNDED})",
    "refuted": "claims.verdict = 'refuted'",
}
_COLUMNS = f"""claims.*,
    iif(verdict = 'proved' AND NOT EXISTS ({_STANDING} AND claim = claims.id), 'open', verdict) AS shown,
    (SELECT lean_name FROM proofs WHERE claim = claims.id) AS lean_name,
    (SELECT group_concat(name, ' ') FROM concepts WHERE claim = claims.seq) AS concepts,
    (SELECT count(*) FROM edges WHERE uses = claims.id AND {NO_CANARY}) AS dependents,
    (SELECT count(*) FROM claims AS below
     WHERE below.parent = claims.id AND below.verdict = claims.verdict AND below.dropped IS NULL) AS corollaries"""


@dataclass(frozen=True, kw_only=True)
class Listed:
    """A stored claim. Its fields are those of `list --json`."""

    id: str
    name: str | None
    claim: str
    definitions: str
    """The `def` lines that `claim` needs."""
    verdict: Verdict
    vacuous: bool
    """Lean has shown that nothing meets the hypotheses."""
    counterexample: Mapping[str, str] | None
    lean_name: str | None
    kind: Kind
    """`claim` if a user stated it, `conjecture` if it was discovered, `lemma` if a proof needed it."""
    concepts: Sequence[str]
    merit: float
    reasons: Sequence[str]
    """Why it ranks where it does."""
    parent: str | None
    """The claim of which it is a corollary."""
    corollaries: int
    dependents: int
    """How many proofs use it directly."""
    dropped: str | None
    """Why the critic set it aside."""
    undefined: str | None
    """Why it has no value at its counterexample."""
    stopped: str | None
    """Of an open claim, why the search for a proof ended. `None` if no prover has tried it."""

    def as_json(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def marked(self, heading: str) -> str:
        return f"{heading} (vacuous)" if self.vacuous else heading


@dataclass(frozen=True)
class Filter:
    verdict: str | None = None
    concept: str | None = None
    text: str | None = None
    """A part of the claim, its name or its id. Spaces and case are ignored."""
    dropped: bool = False
    """The claims that the critic set aside, in place of the others."""
    folded: bool = False
    """Leave out corollaries, for which their parents stand."""

    def __post_init__(self) -> None:
        if self.verdict not in (None, *get_args(Verdict)):
            raise InputError(f"there is no verdict {self.verdict!r}; choose one of {', '.join(VERDICTS)}")

    def sql(self) -> tuple[str, list[str]]:
        conditions = ["claims.kind != 'canary'", f"claims.dropped IS {'NOT NULL' if self.dropped else 'NULL'}"]
        parameters = []
        if self.concept is not None:
            conditions.append("claims.seq IN (SELECT claim FROM concepts WHERE name = ?)")
            parameters.append(self.concept)
        if self.text is not None:
            whole = "claims.claim || char(10) || coalesce(claims.name, '') || char(10) || claims.id"
            conditions.append(f"instr(lower(replace({whole}, ' ', '')), lower(?))")
            parameters.append("".join(self.text.split()))
        if self.folded:
            conditions.append(f"NOT {FOLDED}")
        if self.verdict is not None:
            conditions.append(_HAVING[self.verdict])
        return " AND ".join(conditions), [each.encode(errors="replace").decode() for each in parameters]


def listed(store: Store, wanted: Filter, limit: int | None = None) -> list[Listed]:
    """Best first."""
    if limit is not None and limit < 0:
        raise InputError("the limit must not be negative")
    where, parameters = wanted.sql()
    chosen = f"SELECT seq FROM claims WHERE {where} ORDER BY {BEST_FIRST} LIMIT ?"
    return _select(store, f"seq IN ({chosen})", *parameters, -1 if limit is None else min(limit, 2**62))


def count(store: Store, wanted: Filter) -> int:
    where, parameters = wanted.sql()
    sql = f"SELECT count(*) FROM claims NOT INDEXED WHERE {where}"  # the table is read faster in its own order
    return int(store.database.column(sql, *parameters)[0])


def described(store: Store, identities: Iterable[str]) -> dict[str, Listed]:
    """These claims by id, best first."""
    found = _select(store, "id IN (SELECT value FROM json_each(?)) AND kind != 'canary'", json.dumps(list(identities)))
    return {each.id: each for each in found}


def concept_names(store: Store) -> list[str]:
    sql = """SELECT DISTINCT concepts.name FROM concepts JOIN claims ON seq = concepts.claim
             WHERE kind != 'canary' ORDER BY 1"""
    return store.database.column(sql)


def _select(store: Store, where: str, *parameters: Any) -> list[Listed]:
    rows = store.database.rows(f"SELECT {_COLUMNS} FROM claims WHERE {where} ORDER BY {BEST_FIRST}", *parameters)
    return [_of(row) for row in rows]


def _of(row: sqlite3.Row) -> Listed:
    evidence = json.loads(row["evidence"])
    definitions, _, claim = row["source"].rpartition("\n")
    return Listed(
        id=row["id"],
        name=row["name"],
        claim=claim,
        definitions=definitions,
        verdict=row["shown"],
        vacuous=row["shown"] == "proved" and bool(evidence.get("vacuous")),
        counterexample=evidence.get("counterexample"),
        lean_name=row["lean_name"],
        kind=row["kind"],
        concepts=sorted((row["concepts"] or "").split()),
        merit=row["merit"],
        reasons=json.loads(row["reasons"]),
        parent=row["parent"],
        corollaries=row["corollaries"],
        dependents=row["dependents"],
        dropped=row["dropped"],
        undefined=evidence.get("undefined"),
        stopped=evidence.get("stopped") if row["shown"] == "open" else None,
    )
