"""What an export holds: theorems that passed the gate, with all that they rest on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lakatos.errors import InputError, SetupError
from lakatos.kernel.gate import cited
from lakatos.kernel.plain import definitions, distinct_names, plain
from lakatos.kernel.terms import Function, Term, functions_used
from lakatos.knowledge.lake.layout import Entry
from lakatos.knowledge.listing import Filter, Listed, described, listed
from lakatos.knowledge.records import ProofRecord
from lakatos.knowledge.store import Store, id_in


@dataclass(frozen=True)
class Published:
    about: Listed
    formula: Term
    proof: ProofRecord
    uses: Sequence[str]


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

    @property
    def entries(self) -> list[Entry]:
        """As the Lean layer takes them."""
        names = {each.about.id: each.proof.lean_name for each in self.theorems}
        entries = []
        for each in self.theorems:
            proof, uses = each.proof, [names[used] for used in each.uses]
            entries.append(Entry(each.formula, False, proof.lean_name, proof.statement, proof.proof, uses))
        return entries

    @property
    def definitions(self) -> str:
        return definitions(self.functions, self.names)

    def claim(self, theorem: Published) -> str:
        return plain(theorem.formula, self.names)


def publish(store: Store, only: str | None = None) -> Publication:
    """Every theorem that was not set aside or, given an id, that theorem alone; and their ancestors."""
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
            about |= described(store, reached)
            for claim in reached:
                if claim not in about or about[claim].verdict != "proved":
                    raise SetupError(f"a stored proof rests on {claim}, which is no theorem; run `lakatos verify`")
        return Publication(
            [Published(about[key], store.formula(key), proofs[key], uses[key]) for key in proofs if key in about]
        )
