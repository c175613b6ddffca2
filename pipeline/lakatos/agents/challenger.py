"""The challenger keeps a run from circling: it attacks open conjectures, and spawns specialists.

Its share of the budget is a count: each round one rich concept and, when they are due, a few attacks and one neglected
concept.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from lakatos.agents.board import Board
from lakatos.errors import InputError
from lakatos.kernel.identity import claim_id
from lakatos.kernel.terms import Function, Term, functions_used
from lakatos.knowledge.records import ClaimRecord
from lakatos.knowledge.theories import Subject, claims_of, file_under, has_run_dry, rounds_had
from lakatos.knowledge.traces import Role, Trace, awaited, leave_waiting
from lakatos.language.concepts import concept, concepts
from lakatos.language.read.parser import read_printed

_ATTACKS = 4
_GROWTH = 1.5
"""An open conjecture is attacked again once its theory has this many times the theorems."""
_RICH = 3
_SPECIALIST_ROUNDS = 2


class Challenger:
    def __init__(self, board: Board) -> None:
        self._board, self._store = board, board.store

    def is_due(self, subjects: Sequence[Subject], gained: int) -> bool:
        """Whether the last round `gained` no more theorems than the provers have left open.

        Until then new conjectures pay better than hard ones, of which one costs as much as dozens.
        """
        return gained <= sum(len(self._left_open(subject)) for subject in subjects)

    def _left_open(self, subject: Subject) -> list[ClaimRecord]:
        store, records = self._store, claims_of(self._store, subject.key, "open")
        return [each for each in records if Role.PROVER not in awaited(store, each.id) and store.readable(each.id)]

    def attack(self, subjects: Sequence[Subject]) -> int:
        """Call for a deeper hunt and every prover on the best open conjectures. Returns how many."""
        store, targets = self._store, []
        for subject in subjects:
            known = len(claims_of(store, subject.key, "proved", dropped=True))
            for record in self._left_open(subject):
                if known > _GROWTH * record.evidence.get("attacked_with", -1):
                    targets.append((record, subject, known))
        targets.sort(key=lambda target: ("attacked_with" in target[0].evidence, -target[0].merit))
        chosen = {target[0].id: target for target in targets[:_ATTACKS]}
        with store.database.transaction():
            for record, subject, known in chosen.values():
                store.note(record.id, attacked_with=known)
                attack = self._board.post(
                    Role.CHALLENGER, "challenge", "attacked", claim=record.id, queue=subject.key, to=Role.CHALLENGER
                )
                leave_waiting(store, attack)
                self._take_up_stuck_goal(record, attack)
        return len(chosen)

    def _take_up_stuck_goal(self, record: ClaimRecord, attack: Trace) -> None:
        """A specialist lives for one goal, at which the last search stuck, and has a budget to itself."""
        store = self._store
        if record.kind == "lemma" or "stuck" not in record.evidence:
            return
        known = {function.name: function for function in functions_used(store.formula(record.id))}
        try:
            goal = read_printed(record.evidence["stuck"], known)
            if store.find(claim_id(goal)) is not None:
                return
            identity = store.add(goal, "lemma").id
        except InputError:
            return
        store.set_aside(identity, "it is only a step at which a search stuck")
        file_under(store, attack.queue, identity)
        spawned = self._board.post(
            "challenger:specialist", "spawn", "stuck goal", claim=identity, after=attack, to=Role.CHALLENGER
        )
        leave_waiting(store, spawned)

    def neglected(self, subjects: Sequence[Subject]) -> list[Subject]:
        """A specialist for the given concept with the fewest theorems, a round ahead of its theory."""
        candidates = []
        for subject in subjects:
            theorems, ahead = self._theorems(subject), rounds_had(self._store, subject) + 1
            counts = Counter(found for theorem in theorems for found in concepts(theorem))
            for given in subject.concepts if theorems and len(subject.concepts) > 1 else ():
                candidates.append((counts[concept(given)], _dwelling_on(given, subject, ahead)))
        return self._spawned("neglected concept", candidates)

    def rich(self, subjects: Sequence[Subject]) -> list[Subject]:
        """A specialist for the formed concept with the most theorems."""
        candidates = []
        for subject in subjects:
            theorems = self._theorems(subject)
            counts = Counter(found for theorem in theorems for found in concepts(theorem))
            for formed in set(functions_used(*theorems)).difference(subject.concepts):
                if counts[concept(formed)] >= _RICH:
                    candidates.append((-counts[concept(formed)], _dwelling_on(formed, subject)))
        return self._spawned("rich concept", candidates)

    def _theorems(self, subject: Subject) -> list[Term]:
        return [self._store.formula(record.id) for record in claims_of(self._store, subject.key, "proved")]

    def _spawned(self, status: str, candidates: Sequence[tuple[int, Subject]]) -> list[Subject]:
        """The one with the least number, among those that have rounds left."""
        for _, each in sorted(candidates, key=lambda candidate: (candidate[0], candidate[1].key)):
            if rounds_had(self._store, each) < _SPECIALIST_ROUNDS and not has_run_dry(self._store, each):
                self._board.post(Role.CHALLENGER, "spawn", status, queue=each.queue, specialist=each.name)
                return [each]
        return []


def _dwelling_on(focus: Function | str, subject: Subject, round: int | None = None) -> Subject:
    beside = tuple(each for each in subject.concepts if each != focus)
    return Subject(f"{subject.name}/{concept(focus).name}", (focus,), subject.key, beside, round)
