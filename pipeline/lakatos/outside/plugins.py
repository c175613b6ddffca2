"""Provers and conjecturers that other packages register as entry points.

A plugin is loaded when it is first needed. Whatever goes wrong in it is reported once, and ends only its own turn.
"""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points

from lakatos.budget import BudgetSpentError
from lakatos.conjecture.protocol import Conjecture, Conjecturer, World
from lakatos.errors import InputError
from lakatos.kernel.terms import Term
from lakatos.outside.models.settings import NAME
from lakatos.outside.views import Goal, Snapshot, goal_view, tactic_block, world_view
from lakatos.prove.proof.steps import Proof, written
from lakatos.prove.protocol import Prover, Session

_COST = 10_000
"""Puts them after the built-in provers."""
_RESERVED = NAME, "user", "counterexample", "contradiction"
_MOST_UNREAD = 100


def provers(taken: Collection[str]) -> list[Prover]:
    found = _registered("lakatos.provers", taken)
    return [Prover(entry.name, partial(_proofs, entry), _COST, speculative=True, any_sort=True) for entry in found]


def conjecturers(taken: Collection[str]) -> list[Conjecturer]:
    found = _registered("lakatos.conjecturers", taken)
    return [Conjecturer(entry.name, partial(_conjectures, entry)) for entry in found]


def _registered(group: str, taken: Collection[str]) -> Iterator[EntryPoint]:
    names = {*taken, *_RESERVED}
    for entry in sorted(entry_points(group=group), key=lambda entry: (entry.name, entry.value)):
        if entry.name in names:
            _warn(entry, "is left out, as its name is taken")
        else:
            names.add(entry.name)
            yield entry


def _proofs(entry: EntryPoint, goal: Term, session: Session) -> Iterator[Proof]:
    for text in _texts(entry, goal_view(goal, session)):
        session.meter.check()
        yield written(goal, tactic_block(text))


def _conjectures(entry: EntryPoint, world: World) -> Iterator[Conjecture]:
    snapshot, vocabulary = world_view(world)
    unread = 0
    for text in _texts(entry, snapshot):
        try:
            yield Conjecture(vocabulary.read(text, defining=True), f"proposed by {entry.name}")
        except InputError as error:
            if not unread:
                _warn(entry, f"proposed what cannot be read: {error}")
            unread += 1
            if unread == _MOST_UNREAD:
                return


def _texts(entry: EntryPoint, view: Goal | Snapshot) -> Iterator[str]:
    try:
        answer = entry.load()(view)
        for text in [answer] if isinstance(answer, str) else answer or ():
            if not isinstance(text, str):
                raise TypeError(f"it must yield text, not {type(text).__name__}")
            yield text
    except BudgetSpentError:
        raise
    except (Exception, SystemExit) as error:
        _warn(entry, f"failed: {type(error).__name__}: {error}")


@cache
def _warn(entry: EntryPoint, message: str) -> None:
    print(f"warning: the plugin {entry.name} ({entry.value}) {message}", file=sys.stderr, flush=True)
