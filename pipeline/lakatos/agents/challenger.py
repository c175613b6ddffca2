"""The challenger keeps a run from circling: it attacks open conjectures, and spawns specialists.

Its share of the budget is a count: each round, a few attacks, one neglected concept and one rich one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from lakatos.agents.board import Board
from lakatos.errors import InputError
from lakatos.kernel.identity import claim_id
from lakatos.kernel.terms import Function, functions_used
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

    def attack(self, subjects: Sequence[Subject], gained: int = 0) -> int:
        """Call for a deeper hunt and every prover on the best open conjectures. Returns how many.

        One attack costs as much as dozens of new conjectures. So none is made while those pay: while the last round
        `gained` more theorems than there are conjectures to attack.
        """
        store, targets = self._store, []
        for subject in subjects:
            known = len(claims_of(store, subject.key, "proved", dropped=True))
            for record in claims_of(store, subject.key, "open"):
                has_grown = known > _GROWTH * record.evidence.get("attacked_with", -1)
                if has_grown and Role.PROVER not in awaited(store, record.id) and store.readable(record.id):
                    targets.append((record, subject, known))
        if gained > len(targets):
            return 0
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

    def specialists(self, subjects: Sequence[Subject]) -> list[Subject]:
        """The given concept with the fewest theorems, a round ahead of its theory, and the formed one with the most."""
        store = self._store
        neglected: list[tuple[int, Subject]] = []
        rich: list[tuple[int, Subject]] = []
        for subject in subjects:
            theorems = [store.formula(record.id) for record in claims_of(store, subject.key, "proved")]
            counts = Counter(found for theorem in theorems for found in concepts(theorem))
            for given in subject.concepts if theorems and len(subject.concepts) > 1 else ():
                neglected.append((counts[concept(given)], _dwelling_on(given, subject, rounds_had(store, subject) + 1)))
            for formed in set(functions_used(*theorems)).difference(subject.concepts):
                if counts[concept(formed)] >= _RICH:
                    rich.append((-counts[concept(formed)], _dwelling_on(formed, subject)))
        spawned = []
        for status, ranked in ("neglected concept", neglected), ("rich concept", rich):
            alive = [
                (count, each.key, each)
                for count, each in ranked
                if rounds_had(store, each) < _SPECIALIST_ROUNDS and not has_run_dry(store, each)
            ]
            if alive:
                spawned.append(specialist := min(alive, key=lambda entry: entry[:2])[2])
                self._board.post(Role.CHALLENGER, "spawn", status, queue=specialist.queue, specialist=specialist.name)
        return spawned


def _dwelling_on(focus: Function | str, subject: Subject, round: int | None = None) -> Subject:
    beside = tuple(each for each in subject.concepts if each != focus)
    return Subject(f"{subject.name}/{concept(focus).name}", (focus,), subject.key, beside, round)
