"""Theorems as Lean modules that a person can read.

Each theorem comes after those that it cites, and a definition stands before its first use. An export has a module for
each theory. For checking, modules are runs of theorems in the order given, so that adding theorems at the end changes
only the last module, and Lake rebuilds no other.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lakatos.kernel import gate, plain, translator
from lakatos.kernel.statement import Statement
from lakatos.kernel.terms import Term, functions_used
from lakatos.lean.imports import needed, path_of

ROOT = "Proofs"
THEOREMS_PER_MODULE = 100
_LONGEST_NAME = 60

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
    title: str | None = None
    """What the user calls it."""
    theory: str | None = None
    library: Sequence[str] = ()
    """The lemmas of our library in its proof's term."""

    @cached_property
    def statement(self) -> Statement:
        return translator.translate(self.claim, negated=self.negated)

    @cached_property
    def cited(self) -> tuple[str, ...]:
        return gate.cited(self.proof)

    @property
    def text(self) -> str:
        """All its Lean: the definitions, the statement and the proof."""
        return "\n".join([*(each.text for each in self.statement.definitions), self.statement.text, self.proof])


@dataclass(frozen=True)
class Module:
    """`starts` has, for each entry, the line at which its text begins, the definitions that it introduces included."""

    name: str
    text: str
    entries: tuple[Entry, ...]
    starts: tuple[int, ...]
    library: frozenset[str]
    """The modules of our library that it imports."""

    @property
    def path(self) -> str:
        return path_of(self.name)


def in_citation_order(entries: Sequence[Entry]) -> list[Entry]:
    """The given order, except that what an entry cites is moved before it. A cycle is cut where it closes."""
    return in_runs(entries, [[entry.name for entry in entries]])[0]


def in_runs(entries: Sequence[Entry], groups: Iterable[Iterable[str]]) -> list[list[Entry]]:
    """For each group of names, its entries and what they cite, in citation order. No entry comes in two runs."""
    unplaced = {entry.name: entry for entry in entries}
    runs: list[list[Entry]] = []
    for group in groups:
        runs.append([])
        for first in group:
            path = [unplaced.pop(first)] if first in unplaced else []
            while path:
                if ancestor := next((name for name in path[-1].cited if name in unplaced), None):
                    path.append(unplaced.pop(ancestor))
                else:
                    runs[-1].append(path.pop())
    return runs


def by_theory(entries: Sequence[Entry], names: Mapping[str, str]) -> list[Module]:
    """A module for each theory, which imports only what it needs. `names` gives the user's for generated ones."""
    groups: dict[str, list[str]] = {}
    for entry in sorted(entries, key=lambda entry: (entry.theory is None, entry.theory or "")):
        groups.setdefault(_module_name(entry.theory), []).append(entry.name)
    homes: dict[str, str] = {}
    runs = zip(groups, in_runs(entries, groups.values()), strict=True)
    return [_module(name, run, homes, _needed_by(run), names) for name, run in runs if run]


def _module_name(theory: str | None) -> str:
    """Names that differ only in case would be one file on some systems, so they are one module."""
    word = "".join(map(str.capitalize, re.findall("[A-Za-z0-9]+", theory or "")))[:_LONGEST_NAME].capitalize()
    return f"{ROOT}.{word if word[:1].isalpha() else f'Claims{word}'}"


def _needed_by(entries: Sequence[Entry]) -> frozenset[str]:
    lemmas = (lemma for entry in entries for lemma in entry.library)
    return frozenset(needed("\n".join(entry.text for entry in entries), lemmas))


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


def _module(
    name: str,
    entries: Sequence[Entry],
    homes: dict[str, str],
    library: frozenset[str] = frozenset(["Lakatos"]),
    names: Mapping[str, str] = {},
) -> Module:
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
        declared = (_renamed(definition.text, names) + _generated(definition.names, names) for definition in new)
        blocks.append("\n\n".join([*introduction, *declared, _theorem(entry, names)]))
    header = "".join(f"import {module}\n" for module in [*sorted(library), *sorted(imports - {name})]) + "\n" + _OPENING
    starts = [header.count("\n") + 3]
    for block in blocks[:-1]:
        starts.append(starts[-1] + block.count("\n") + 2)
    return Module(name, "\n\n".join([header, *blocks, "end Lakatos\n"]), tuple(entries), tuple(starts), library)


def _theorem(entry: Entry, names: Mapping[str, str]) -> str:
    """The proof is laid out just as `Checker.parseProof` read it."""
    claim = f"`{_inert(plain.plain(entry.claim))}`"
    proof = entry.proof.replace("\n", "\n  ")
    theorem = _renamed(f"theorem {entry.name} :\n    {entry.statement.text} := by\n  {proof}", names)
    comment = f"It is false that {claim}." if entry.negated else claim
    return f"/-- {comment} -/\n{theorem}{_generated([entry.name], names)}"


def _renamed(text: str, names: Mapping[str, str]) -> str:
    return re.sub(r"(?<!\w)(?<!\w\.)\w+", lambda found: names.get(found[0], found[0]), text) if names else text


def _generated(declared: Iterable[str], names: Mapping[str, str]) -> str:
    """The other exports refer to a declaration by its generated name, so that stays good."""
    return "".join(f"\n\nabbrev {name} := @{names[name]}" for name in declared if name in names)


def _inert(text: str) -> str:
    """Text that can neither open nor close a comment."""
    return re.sub("(?<=/)(?=-)|(?<=-)(?=/)", " ", text)


def standing_alone(declarations: str) -> str:
    """A file that holds them, for a project that has our library and the theorems that they cite."""
    return f"import Lakatos\n\n{_OPENING}\n\n{declarations}\n\nend Lakatos"
