"""Claims, their verdicts, and the proofs and edges of the graph. A claim becomes `proved` only through `admit`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self

from lakatos.errors import InputError, SetupError
from lakatos.kernel.identity import claim_id, fingerprint
from lakatos.kernel.plain import plain, source
from lakatos.kernel.terms import Term
from lakatos.knowledge.database import Database
from lakatos.knowledge.records import ClaimRecord, Kind, ProofRecord, Verdict
from lakatos.language.concepts import Concept, concepts
from lakatos.language.read.sources import read_source

if TYPE_CHECKING:
    from lakatos.kernel.gate import Theorem

_ID_LENGTH = 12


class Store:
    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.database = Database(folder, create=create)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        self.database.close()

    def add(self, formula: Term, kind: Kind, name: str | None = None) -> ClaimRecord:
        """The record of this claim, up to renaming; a new one is `open`. One that a user states becomes theirs."""
        identity, digest = claim_id(formula), fingerprint(formula)
        with self.database.transaction():
            known = self.database.column("SELECT fingerprint FROM claims WHERE id = ?", identity)
            if not known:
                seq = self.database.execute(
                    "INSERT INTO claims (id, fingerprint, claim, source, name, kind) VALUES (?, ?, ?, ?, ?, ?)",
                    *(identity, digest, plain(formula), source(formula), name, kind),
                )
                rows = [(concept.key, seq, concept.name) for concept in concepts(formula)]
                self.database.execute_many("INSERT INTO concepts VALUES (?, ?, ?)", rows)
            elif known != [digest]:
                raise InputError(f"a different claim in this workspace has the id {identity}; use another workspace")
            elif kind == "claim":
                self.database.execute(
                    "UPDATE claims SET kind = 'claim', dropped = NULL, name = coalesce(?, name) WHERE id = ?",
                    *(name, identity),
                )
            return self.claim(identity)

    def admit(self, theorem: Theorem, prover: str) -> None:
        """File what the gate made. A proof already filed stays, unless it was checked by another Lean or library."""
        from lakatos.kernel.gate import Theorem  # reading a workspace loads nothing of Lean

        if type(theorem) is not Theorem:
            raise TypeError("the store accepts only a Theorem, which only the gate can make")
        with self.database.transaction():
            record = self.add(theorem.claim, "lemma")
            verdict = "refuted" if theorem.negated else "proved"
            if record.verdict not in ("open", verdict):
                raise SetupError(
                    f"{record.id} is stored as {record.verdict}, yet Lean accepts the opposite. Either the workspace"
                    f" was altered or this is a bug in Lakatos; please report the claim: {record.claim}"
                )
            stamp = theorem.lean_version, theorem.library_version
            if (old := self.proof(record.id)) and (old.lean_version, old.library_version) == stamp:
                return
            self._forget_proof(record.id)
            self.database.execute(
                "INSERT INTO proofs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(record.id, theorem.negated, theorem.statement.name, theorem.statement.text, theorem.proof, prover),
                *(json.dumps(theorem.library), json.dumps(theorem.axioms), theorem.heartbeats, *stamp),
            )
            edges = [(record.id, id_in(name)) for name in theorem.uses]
            self.database.execute_many("INSERT INTO edges VALUES (?, ?)", edges)
            self.database.execute("UPDATE claims SET verdict = ? WHERE id = ?", verdict, record.id)
            self.note(record.id, checked_by="lean", stuck=None, stopped=None)

    def refute(self, identity: str, evidence: Mapping[str, Any]) -> None:
        """File a counterexample that the evaluator confirmed."""
        with self.database.transaction():
            record = self.claim(identity)
            if record.verdict == "proved":
                raise SetupError(
                    f"{identity} is stored as proved, yet it has a counterexample; run `lakatos verify`: {record.claim}"
                )
            self.database.execute("UPDATE claims SET verdict = 'refuted' WHERE id = ?", identity)
            checked_by = "lean" if self.proof(identity) else "computation"
            self.note(identity, **evidence, checked_by=checked_by, stuck=None, stopped=None)

    def reopen(self, identity: str) -> None:
        """Withdraw a proof that no longer passes the gate; its text stays on the board. What rests on it is stale."""
        with self.database.transaction():
            self.database.execute(
                """WITH RECURSIVE above (id) AS (SELECT ? UNION SELECT claim FROM edges JOIN above ON uses = id)
                   UPDATE proofs SET library_version = '' WHERE claim IN above""",
                identity,
            )
            self._forget_proof(identity)
            computed = bool(self.claim(identity).evidence.get("counterexample") is not None)
            self.database.execute(
                "UPDATE claims SET verdict = ? WHERE id = ?", "refuted" if computed else "open", identity
            )
            self.note(identity, checked_by="computation" if computed else None, vacuous=None)

    def _forget_proof(self, identity: str) -> None:
        self.database.execute("DELETE FROM edges WHERE claim = ?", identity)
        self.database.execute("DELETE FROM proofs WHERE claim = ?", identity)

    def note(self, identity: str, **evidence: Any) -> None:
        """Update a claim's evidence; `None` removes an entry."""
        with self.database.transaction():
            merged = {k: v for k, v in {**self.claim(identity).evidence, **evidence}.items() if v is not None}
            self.database.execute("UPDATE claims SET evidence = ? WHERE id = ?", json.dumps(merged), identity)

    def set_aside(self, identity: str, reason: str) -> None:
        self.database.execute("UPDATE claims SET dropped = ? WHERE id = ?", reason, identity)

    def fold(self, identity: str, parent: str) -> None:
        self.database.execute("UPDATE claims SET parent = ? WHERE id = ?", parent, identity)

    def rank(self, identity: str, merit: float, reasons: Sequence[str]) -> None:
        self.database.execute(
            "UPDATE claims SET merit = ?, reasons = ? WHERE id = ?", merit, json.dumps(reasons), identity
        )

    def rename(self, identity: str, name: str) -> None:
        self.database.execute("UPDATE claims SET name = ? WHERE id = ?", name, identity)

    def find(self, identity: str) -> ClaimRecord | None:
        return next(iter(self.select("id = ?", identity)), None)

    def claim(self, identity: str) -> ClaimRecord:
        if (record := self.find(identity)) is None:
            raise SetupError(f"the workspace at {self.database.folder} is damaged: the claim {identity} is missing")
        return record

    def formula(self, identity: str) -> Term:
        """The claim's term, read from its stored text, which must still be the claim with this id."""
        for text, digest in self.database.rows("SELECT source, fingerprint FROM claims WHERE id = ?", identity):
            with suppress(InputError):
                if fingerprint(formula := read_source(text)) == digest and digest.startswith(identity):
                    return formula
        raise SetupError(f"the workspace at {self.database.folder} is damaged: the claim {identity} was altered")

    def select(self, where: str, *parameters: Any, order: str = "seq", limit: int = -1) -> list[ClaimRecord]:
        """`where` and `order` are SQL of our own; users' text goes in `parameters`."""
        sql = f"SELECT * FROM claims WHERE {where} ORDER BY {order} LIMIT ?"
        return [ClaimRecord.of(row) for row in self.database.rows(sql, *parameters, limit)]

    def ranked(self, verdict: Verdict, limit: int = -1) -> list[ClaimRecord]:
        """Best first."""
        shown = "verdict = ? AND dropped IS NULL AND kind != 'canary'"
        return self.select(shown, verdict, order="merit DESC, seq", limit=limit)

    def proof(self, identity: str) -> ProofRecord | None:
        return next(iter(self.proofs("claim = ?", identity)), None)

    def proofs(self, where: str = "1", *parameters: Any) -> list[ProofRecord]:
        """Each comes after those that it uses."""
        rows = self.database.rows(f"SELECT * FROM proofs WHERE {where} ORDER BY seq", *parameters)
        return [ProofRecord.of(row) for row in rows]

    def uses(self, identity: str) -> list[str]:
        return self.database.column("SELECT uses FROM edges WHERE claim = ? ORDER BY uses", identity)

    def used_by(self, identity: str) -> list[str]:
        return self.database.column("SELECT claim FROM edges WHERE uses = ? ORDER BY claim", identity)

    def theorems_about(self, about: Iterable[Concept], most: int) -> dict[str, str]:
        """Sources by Lean name: for each concept, its `most` earliest theorems, which are basic, and its latest."""
        sql = """SELECT lean_name, source FROM concepts CROSS JOIN claims ON claims.seq = concepts.claim
                 CROSS JOIN proofs ON proofs.claim = claims.id
                 WHERE key = ? AND NOT negated AND library_version != '' ORDER BY concepts.claim"""
        return {
            name: text
            for concept in about
            for direction in ("ASC", "DESC")
            for name, text in self.database.rows(f"{sql} {direction} LIMIT ?", concept.key, most)
        }

    def counterexamples(self, most: int = 50) -> list[Mapping[str, str]]:
        """The latest distinct ones, as the values' spellings by variable name."""
        points = self.database.column(
            """SELECT json_extract(evidence, '$.counterexample') AS point FROM claims
               WHERE verdict = 'refuted' AND kind != 'canary' AND point IS NOT NULL
               GROUP BY point ORDER BY max(seq) DESC LIMIT ?""",
            most,
        )
        return [json.loads(point) for point in points]


def id_in(lean_name: str) -> str:
    """A theorem's Lean name ends in its claim's id."""
    return lean_name[-_ID_LENGTH:]
