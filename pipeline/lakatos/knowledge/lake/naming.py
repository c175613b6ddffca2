"""The user's own names for definitions and theorems in an exported project, wherever Lean can take them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from lakatos.kernel.statement import Statement
from lakatos.kernel.terms import functions_used, types_used
from lakatos.kernel.translator import function_name, type_name
from lakatos.knowledge.lake.layout import Entry
from lakatos.lean.checker import Checker
from lakatos.lean.imports import names_in

_PROBE = Statement("probe", "True")
_HEARTBEATS, _SECONDS = 1000, 60.0


def own_names(entries: Sequence[Entry], checker: Checker) -> dict[str, str]:
    """For a generated name, the user's. That must be new to Lean, and no variable may hide it where it is used."""
    users = defaultdict[str, set[str]](set)  # for each name, the entries in whose text it stands
    for entry in entries:
        for name in names_in(entry.text):
            users[name.partition(".")[0]].add(entry.name)
    claims = [entry.claim for entry in entries]
    wanted = {type_name(data): data.name for data in types_used(*claims)}
    wanted |= {function_name(function): function.name for function in functions_used(*claims)}
    wanted |= {entry.name: re.sub("[.-]", "_", entry.title) for entry in entries if entry.title}
    chosen: dict[str, str] = {}
    for generated, name in wanted.items():
        is_hidden = not users[generated].isdisjoint(users[name])
        if not is_hidden and name not in chosen.values() and name not in wanted and _is_free(name, checker):
            chosen[generated] = name
    return chosen


def _is_free(name: str, checker: Checker) -> bool:
    """Whether it is a name, and no keyword, and nothing has it."""

    def is_accepted(proof: str) -> bool:
        return checker.attempt(_PROBE, proof, assumed=(), heartbeats=_HEARTBEATS, seconds=_SECONDS).ok

    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_']*", name):
        return False
    return is_accepted(f"have {name} := trivial\nexact {name}") and not is_accepted(f"have _ := @{name}\ntrivial")
