"""Theorems as Lean modules that a person can read.

The modules are runs of theorems in the order given, each after those that it cites, and a definition stands before its
first use. So adding theorems at the end changes only the last module, and Lake rebuilds no other.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lakatos.kernel import gate, plain, translator
from lakatos.kernel.statement import Statement
from lakatos.kernel.terms import Term, functions_used

ROOT = "Proofs"
THEOREMS_PER_MODULE = 100

# The limits of `Checker/Elaborate.lean`, under which these proofs were admitted.
_OPENING = f"""set_option maxHeartbeats {gate.HEARTBEATS}
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option synthInstance.maxSize 4000
set_option linter.all false

noncomputable section

namespace Lakatos"""


@dataclass(frozen=True)
class Entry:
    """A theorem as it was stored. None of it is trusted: what gets written is the fresh translation of the claim."""

    claim: Term
    negated: bool
    name: str
    statement_text: str
    proof: str
    uses: Sequence[str] = ()

    @cached_property
    def statement(self) -> Statement:
        return translator.translate(self.claim, negated=self.negated)

    @cached_property
    def cited(self) -> tuple[str, ...]:
        return gate.cited(self.proof)


@dataclass(frozen=True)
class Module:
    """`starts` has, for each entry, the line at which its text begins, the definitions that it introduces included."""

    name: str
    text: str
    entries: tuple[Entry, ...]
    starts: tuple[int, ...]

    @property
    def path(self) -> str:
        return self.name.replace(".", "/") + ".lean"


def in_citation_order(entries: Sequence[Entry]) -> list[Entry]:
    """The given order, except that what an entry cites is moved before it. A cycle is cut where it closes."""
    unplaced = {entry.name: entry for entry in entries}
    ordered = []
    for first in entries:
        path = [unplaced.pop(first.name)] if first.name in unplaced else []
        while path:
            if ancestor := next((name for name in path[-1].cited if name in unplaced), None):
                path.append(unplaced.pop(ancestor))
            else:
                ordered.append(path.pop())
    return ordered


def lay_out(ordered: Sequence[Entry], omitted: frozenset[str] = frozenset()) -> list[Module]:
    """The modules for entries in citation order. An omitted entry keeps its place, so no other changes module."""
    homes: dict[str, str] = {}
    modules = []
    for number, start in enumerate(range(0, len(ordered), THEOREMS_PER_MODULE), 1):
        if run := [entry for entry in ordered[start : start + THEOREMS_PER_MODULE] if entry.name not in omitted]:
            modules.append(_module(f"{ROOT}.Part{number:03}", run, homes))
    return modules


def unproved(name: str, claims: Sequence[Term]) -> Module:
    """A module that states the claims, each with `sorry` for its proof. No project builds it."""
    return _module(name, [Entry(claim, False, translator.theorem_name(claim), "", "sorry") for claim in claims], {})


def _module(name: str, entries: Sequence[Entry], homes: dict[str, str]) -> Module:
    """`homes` says which module declares each name so far, and gains this module's."""
    imports: set[str] = set()
    blocks = []
    for entry in entries:
        new = [definition for definition in entry.statement.definitions if definition.names[0] not in homes]
        homes |= dict.fromkeys([entry.name, *(definition.names[0] for definition in new)], name)
        imports |= {homes[definition.names[0]] for definition in entry.statement.definitions}
        imports |= {homes[theorem] for theorem in entry.cited}
        spelt = plain.definitions(functions_used(entry.claim)).strip() if new else ""
        introduction = [f"/-!\n```\n{_inert(spelt)}\n```\n-/"] if spelt else []
        blocks.append("\n\n".join([*introduction, *(definition.text for definition in new), _theorem(entry)]))
    header = "".join(f"import {module}\n" for module in ["Lakatos", *sorted(imports - {name})]) + "\n" + _OPENING
    starts = [header.count("\n") + 3]
    for block in blocks[:-1]:
        starts.append(starts[-1] + block.count("\n") + 2)
    return Module(name, "\n\n".join([header, *blocks, "end Lakatos\n"]), tuple(entries), tuple(starts))


def _theorem(entry: Entry) -> str:
    """The proof is laid out just as `Checker.parseProof` read it."""
    claim = f"`{_inert(plain.plain(entry.claim))}`"
    proof = entry.proof.replace("\n", "\n  ")
    return (
        f"/-- {f'It is false that {claim}.' if entry.negated else claim} -/\n"
        f"theorem {entry.name} :\n    {entry.statement.text} := by\n  {proof}"
    )


def _inert(text: str) -> str:
    """Text that can neither open nor close a comment."""
    return re.sub("(?<=/)(?=-)|(?<=-)(?=/)", " ", text)
