"""Claims, their verdicts, and the proofs and edges of the graph. A claim becomes `proved` only through `admit`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from lakatos.errors import InputError, SetupError, TextError
from lakatos.kernel.identity import claim_id, fingerprint
from lakatos.kernel.plain import plain, source
from lakatos.kernel.terms import Term
from lakatos.knowledge.database import Database
from lakatos.knowledge.records import ClaimRecord, Kind, ProofRecord, Verdict
from lakatos.language.concepts import Concept, concepts
from lakatos.language.read.sources import read_source
from lakatos.outcomes import Witness

if TYPE_CHECKING:
    from lakatos.kernel.gate import Theorem

_ID_LENGTH = 12
_SUSPENDED = ""
"""The stamp of a proof that does not pass the gate, or rests on one that does not."""
_LATEST_REFUTED = 500
"""Counterexamples are taken from so many claims. Each search asks for them, so reading all would be quadratic."""
_NO_WITNESS = dict.fromkeys(Witness.__match_args__)


class UnreadableClaimError(SetupError):
    """A claim's stored text does not read as that claim: the language has changed since, or the text was altered."""

    def __init__(self, identity: str, reason: str) -> None:
        super().__init__(f"the stored claim {identity} cannot be used, as {reason}")
        self.reason = reason


class Printed(NamedTuple):
    """A claim's spelling, and its source, which reads back as the same tree."""

    claim: str
    source: str


class Store:
    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.database = Database(folder, create=create)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        self.database.close()

    def add(self, formula: Term, kind: Kind, name: str | None = None, texts: Printed | None = None) -> ClaimRecord:
        """The record of this claim, up to renaming; a new one is `open`. One that a user states becomes theirs.

        `texts` are what `printed` made of it, if a worker has done that already.
        """
        identity, digest = claim_id(formula), fingerprint(formula)
        with self.database.transaction():
            known = self.database.column("SELECT fingerprint FROM claims WHERE id = ?", identity)
            if not known:
                texts = texts or printed(formula)
                sql = "INSERT INTO claims (id, fingerprint, claim, source, name, kind) VALUES (?, ?, ?, ?, ?, ?)"
                seq = self.database.execute(sql, identity, digest, texts.claim, texts.source, name, kind)
                rows = [(concept.key, seq, concept.name) for concept in concepts(formula)]
                self.database.execute_many("INSERT INTO concepts VALUES (?, ?, ?)", rows)
            elif known != [digest]:
                raise InputError(f"a different claim in this workspace has the id {identity}; use another workspace")
            elif kind == "claim":
                sql = "UPDATE claims SET kind = 'claim', dropped = NULL, name = coalesce(?, name) WHERE id = ?"
                self.database.execute(sql, name, identity)
            if known and self.readable(identity) is None:
                sql = "UPDATE claims SET claim = ?, source = ? WHERE id = ?"
                self.database.execute(sql, *printed(formula), identity)
            return self.claim(identity)

    def admit(self, theorem: Theorem, prover: str) -> None:
        """File what the gate made. A proof already filed stays, unless it was checked by another Lean or library."""
        from lakatos.kernel.gate import Theorem  # reading a workspace loads nothing of Lean

        if type(theorem) is not Theorem:
            raise TypeError("the store accepts only a Theorem, which only the gate can make")
        with self.database.transaction():
            record = self.find(claim_id(theorem.claim))
            if record is None or record.fingerprint != fingerprint(theorem.claim):
                record = self.add(theorem.claim, "lemma")
            verdict: Verdict = "refuted" if theorem.negated else "proved"
            stamp = theorem.lean_version, theorem.library_version
            if record.verdict not in ("open", verdict):
                self._overturn(record, "Lean accepts a proof of the opposite")
            elif old := self.proof(record.id):
                if (old.lean_version, old.library_version, old.negated) == (*stamp, theorem.negated):
                    return
                self._forget_proof(record.id)
            lean = theorem.statement.name, theorem.statement.text, theorem.proof
            evidence = json.dumps(theorem.library), json.dumps(theorem.axioms), theorem.heartbeats
            sql = "INSERT INTO proofs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            self.database.execute(sql, record.id, theorem.negated, *lean, prover, *evidence, *stamp)
            edges = [(record.id, id_in(name)) for name in theorem.uses]
            self.database.execute_many("INSERT INTO edges VALUES (?, ?)", edges)
            self._judge(record.id, verdict, checked_by="lean", stuck=None, stopped=None)

    def refute(self, identity: str, witness: Witness) -> None:
        """File a counterexample that has just been confirmed."""
        with self.database.transaction():
            record = self.claim(identity)
            if record.verdict == "proved":
                self._overturn(record, "it has a counterexample")
            checked_by = "lean" if self.proof(identity) else "computation"
            self._judge(identity, "refuted", **vars(witness), checked_by=checked_by, stuck=None, stopped=None)

    def suspend(self, identity: str) -> None:
        """Until they pass the gate again, a proof and those that rest on it are shown as open and offered to nobody."""
        sql = """WITH RECURSIVE above (id) AS (SELECT ? UNION SELECT claim FROM edges JOIN above ON uses = id)
                 UPDATE proofs SET library_version = ? WHERE claim IN above"""
        self.database.execute(sql, identity, _SUSPENDED)

    def withdraw(self, identity: str, reason: str) -> None:
        """Make a claim open again. Its proof and its counterexample go, but stay in the log."""
        with self.database.transaction():
            verdict = self.claim(identity).verdict
            self.suspend(identity)
            self._forget_proof(identity)
            self._judge(identity, "open", **_NO_WITNESS, checked_by=None, vacuous=None)
            if verdict != "open":
                self.note(identity, withdrawn=verdict, withdrawn_because=reason)

    def withdraw_proof(self, identity: str, reason: str) -> None:
        """A counterexample outlives the proof that Lean had of it, but has then to be confirmed afresh."""
        with self.database.transaction():
            record = self.claim(identity)
            if record.verdict != "refuted" or record.witness is None:
                return self.withdraw(identity, reason)
            self.suspend(identity)
            self._forget_proof(identity)
            self.note(identity, checked_by="computation", confirmed_by=None)

    def withdraw_counterexample(self, identity: str, reason: str) -> None:
        """If Lean has a proof that the claim fails, only the point goes."""
        with self.database.transaction():
            stored = self.proof(identity)
            if stored is not None and stored.library_version != _SUSPENDED:
                self.note(identity, **_NO_WITNESS)
            else:
                self.withdraw(identity, f"its counterexample does not confirm, as {reason}")

    def forget(self, identity: str) -> None:
        """Remove a claim that no proof uses. Its traces stay."""
        with self.database.transaction():
            self._forget_proof(identity)
            for sql in (
                "DELETE FROM concepts WHERE claim = (SELECT seq FROM claims WHERE id = ?)",
                "DELETE FROM theory_claims WHERE claim = ?",
                "DELETE FROM outlines WHERE claim = ?",
                "DELETE FROM inbox WHERE trace IN (SELECT seq FROM traces WHERE output_link = ?)",
                "UPDATE claims SET parent = NULL WHERE parent = ?",
                "DELETE FROM claims WHERE id = ?",
            ):
                self.database.execute(sql, identity)

    def _overturn(self, record: ClaimRecord, reason: str) -> None:
        """Fresh evidence outweighs a stored verdict, unless today's Lean and library have accepted that too."""
        from lakatos.lean.build import library_version

        stored = self.proof(record.id)
        if stored and stored.negated == (record.verdict == "refuted") and stored.library_version == library_version():
            raise SetupError(
                f"{record.id} is stored as {record.verdict}, with a proof, yet {reason}. Either the workspace was"
                f" altered, which `lakatos verify` would show, or this is a bug; please report it: {record.claim}"
            )
        self.withdraw(record.id, reason)

    def _judge(self, identity: str, verdict: Verdict, **evidence: Any) -> None:
        self.database.execute("UPDATE claims SET verdict = ? WHERE id = ?", verdict, identity)
        self.note(identity, **evidence)

    def _forget_proof(self, identity: str) -> None:
        self.database.execute("DELETE FROM edges WHERE claim = ?", identity)
        self.database.execute("DELETE FROM proofs WHERE claim = ?", identity)

    def note(self, identity: str, **evidence: Any) -> None:
        """Update a claim's evidence; `None` removes an entry."""
        with self.database.transaction():
            (old,) = self.database.column("SELECT evidence FROM claims WHERE id = ?", identity)
            merged = {key: value for key, value in (json.loads(old) | evidence).items() if value is not None}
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
        record = self.claim(identity)
        try:
            formula = read_source(record.source)
        except InputError as error:
            cause = error.cause if isinstance(error, TextError) else error
            raise UnreadableClaimError(identity, f"its text is refused: {cause}") from None
        if fingerprint(formula) != record.fingerprint or not record.fingerprint.startswith(identity):
            reason = f"its text was altered, or has another meaning today: it reads as {plain(formula)}"
            raise UnreadableClaimError(identity, reason)
        return formula

    def readable(self, identity: str) -> Term | None:
        """The `formula`, if there is one."""
        try:
            return self.formula(identity)
        except UnreadableClaimError:
            return None

    def select(self, where: str, *parameters: Any, order: str = "seq", limit: int = -1) -> list[ClaimRecord]:
        """`where` and `order` are SQL of our own; users' text goes in `parameters`."""
        sql = f"SELECT * FROM claims WHERE {where} ORDER BY {order} LIMIT {limit:d}"
        return [ClaimRecord.of(row) for row in self.database.rows(sql, *parameters)]

    def ranked(self, verdict: Verdict, limit: int = -1) -> list[ClaimRecord]:
        """Best first."""
        shown = "verdict = ? AND dropped IS NULL AND kind != 'canary'"
        return self.select(shown, verdict, order="merit DESC, seq", limit=limit)

    def proof(self, identity: str) -> ProofRecord | None:
        return next(iter(self.proofs("claim = ?", identity)), None)

    def keep_outline(self, identity: str, proof: str, outline: str) -> None:
        """Unless the stored proof is another one."""
        stored = self.proof(identity)
        if stored is not None and stored.proof == proof:
            self.database.execute("INSERT OR REPLACE INTO outlines VALUES (?, ?, ?)", identity, _digest(proof), outline)

    def outline(self, identity: str) -> str | None:
        stored = self.proof(identity)
        if stored is None:
            return None
        sql = "SELECT outline FROM outlines WHERE claim = ? AND proof = ?"
        return next(iter(self.database.column(sql, identity, _digest(stored.proof))), None)

    def proofs(self, where: str = "1", *parameters: Any) -> list[ProofRecord]:
        """Each comes after those that it uses."""
        rows = self.database.rows(f"SELECT * FROM proofs WHERE {where} ORDER BY seq", *parameters)
        return [ProofRecord.of(row) for row in rows]

    def stale_proofs(self, library_version: str, lean_version: str) -> list[ProofRecord]:
        """Three ranges of one index, so that finding none costs nothing in a large workspace."""
        where = "library_version < ?1 OR library_version > ?1 OR (library_version = ?1 AND lean_version != ?2)"
        return self.proofs(where, library_version, lean_version)

    def computed_refutations(self, *, unconfirmed: bool = False) -> list[ClaimRecord]:
        """The refuted claims that Lean has not checked; if `unconfirmed`, those that this version has not either."""
        where = "verdict = 'refuted' AND kind != 'canary' AND id NOT IN (SELECT claim FROM proofs)"
        return self.select(f"{where} AND json_extract(evidence, '$.confirmed_by') IS NULL" if unconfirmed else where)

    def open_claims(self) -> list[ClaimRecord]:
        return self.select("verdict = 'open' AND dropped IS NULL AND kind != 'canary'")

    def citing(self, identity: str) -> list[ClaimRecord]:
        """The claims whose proofs use it, or merely name it."""
        named = "SELECT claim FROM proofs WHERE instr(proof, '_' || ?1) AND claim != ?1"
        return self.select(f"id IN (SELECT claim FROM edges WHERE uses = ?1 UNION {named})", identity)

    def count_canaries(self) -> int:
        return int(self.database.column("SELECT count(*) FROM claims WHERE kind = 'canary'")[0])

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
               WHERE seq IN (SELECT seq FROM claims WHERE verdict = 'refuted' ORDER BY seq DESC LIMIT ?)
                   AND kind != 'canary' AND point IS NOT NULL
               GROUP BY point ORDER BY max(seq) DESC LIMIT ?""",
            _LATEST_REFUTED,
            most,
        )
        return [json.loads(point) for point in points]


def printed(formula: Term) -> Printed:
    """The printer is trusted and the parser is not, so the two must agree."""
    text = source(formula)
    try:
        reads_back = fingerprint(read_source(text)) == fingerprint(formula)
    except InputError:
        reads_back = False
    if not reads_back:
        raise InputError(f"this claim cannot be stored, as its printed form does not read back as itself: {text}")
    return Printed(plain(formula), text)


def _digest(proof: str) -> str:
    return sha256(proof.encode()).hexdigest()


def id_in(lean_name: str) -> str:
    """A theorem's Lean name ends in its claim's id."""
    return lean_name[-_ID_LENGTH:]
