"""What an export holds: theorems that passed the gate, with all that they rest on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lakatos.errors import InputError, SetupError
from lakatos.kernel.gate import cited
from lakatos.kernel.plain import definitions, distinct_names, plain
from lakatos.kernel.terms import Function, Term, functions_used
from lakatos.knowledge.lake.layout import Entry, in_runs
from lakatos.knowledge.listing import Filter, Listed, described, listed
from lakatos.knowledge.records import ProofRecord
from lakatos.knowledge.store import Store, id_in


@dataclass(frozen=True)
class Published:
    about: Listed
    formula: Term
    proof: ProofRecord
    uses: Sequence[str]
    theory: str | None
    """The name of the first theory in whose discovery it came up."""

    @property
    def kind(self) -> str:
        if self.about.kind == "lemma":
            return "lemma"
        return "corollary" if self.about.parent in self.uses else "theorem"


@dataclass(frozen=True)
class Publication:
    """It is closed: whatever one of its proofs uses or cites is in it."""

    theorems: Sequence[Published]
    """Oldest first."""

    @cached_property
    def best_first(self) -> list[Published]:
        return sorted(self.theorems, key=lambda theorem: -theorem.about.merit)

    @cached_property
    def functions(self) -> tuple[Function, ...]:
        return functions_used(*(theorem.formula for theorem in self.theorems))

    @cached_property
    def names(self) -> Mapping[Function, str]:
        """The oldest definition of a name keeps it, so a later export renames nothing."""
        return distinct_names(self.functions)

    @cached_property
    def theories(self) -> list[str | None]:
        """By name, and last None, for the theorems that belong to none."""
        return sorted({each.theory for each in self.theorems}, key=lambda theory: (theory is None, theory or ""))

    def in_runs(self, groups: Iterable[Sequence[Published]]) -> list[list[Published]]:
        """The groups again, with each theorem once and after those that it cites, which are brought forward."""
        wanted = [[each.proof.lean_name for each in group] for group in groups]
        by_name = {each.proof.lean_name: each for each in self.theorems}
        return [[by_name[entry.name] for entry in run] for run in in_runs(self.entries, wanted)]

    @cached_property
    def entries(self) -> list[Entry]:
        """As the Lean layer takes them."""
        names = {each.about.id: each.proof.lean_name for each in self.theorems}
        return [
            Entry(
                claim=each.formula,
                negated=False,
                name=each.proof.lean_name,
                statement_text=each.proof.statement,
                proof=each.proof.proof,
                uses=[names[used] for used in each.uses],
                title=each.about.name,
                theory=each.theory,
                library=each.proof.library,
            )
            for each in self.theorems
        ]

    @property
    def definitions(self) -> str:
        return definitions(self.functions, self.names)

    def claim(self, theorem: Published) -> str:
        return plain(theorem.formula, self.names)


def publish(store: Store, only: str | None = None) -> Publication:
    """Every theorem that was not set aside, or `only` one; and their ancestors."""
    with store.database.transaction(write=False):
        about = described(store, [only]) if only else {each.id: each for each in listed(store, Filter("proved"))}
        if only and about[only].verdict != "proved":
            raise InputError(f"{only} is {about[only].verdict}, and only theorems are exported: {about[only].claim}")
        proofs = {proof.claim: proof for proof in store.proofs("NOT negated")}
        uses = defaultdict[str, list[str]](list)
        for claim, used in store.database.rows("SELECT claim, uses FROM edges ORDER BY claim, uses"):
            uses[claim].append(used)
        reached = list(about)
        while reached:
            needed = {each for claim in reached for each in (*uses[claim], *map(id_in, cited(proofs[claim].proof)))}
            reached = sorted(needed - about.keys())
            about |= _ancestors(store, reached)
        theories = store.database.pairs(
            "SELECT claim, name FROM theory_claims JOIN theories ON theory = key ORDER BY theories.rowid DESC"
        )
        theorems = [
            Published(about[claim], store.formula(claim), proof, uses[claim], theories.get(claim))
            for claim, proof in proofs.items()
            if claim in about
        ]
    return Publication(theorems)


def _ancestors(store: Store, identities: Sequence[str]) -> dict[str, Listed]:
    """A proof rests on each of these, so each must be a theorem."""
    about = described(store, identities)
    for claim in identities:
        if claim not in about or about[claim].verdict != "proved":
            raise SetupError(f"a stored proof rests on {claim}, which is no theorem; run `lakatos verify`")
    return about
