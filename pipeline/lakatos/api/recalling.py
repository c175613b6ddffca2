"""Coming back to one's work: stored claims by their ids, the workspace's definitions, and forgetting."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from lakatos.api.inputs import OnFault, Source, claims_in
from lakatos.errors import InputError
from lakatos.knowledge.database import exists
from lakatos.knowledge.flags import alone_in
from lakatos.knowledge.listing import Listed, described
from lakatos.knowledge.lookup import is_word, resolve
from lakatos.knowledge.records import ClaimRecord
from lakatos.knowledge.standing import screened
from lakatos.knowledge.store import Store, UnreadableClaimError
from lakatos.language.theory import Claim


def asked_for(
    folder: Path, given: Sequence[Source], *, open: bool = False, on_fault: OnFault | None = None
) -> tuple[Sequence[Claim], bool]:
    """What `prove` is to settle, and whether these are stored claims: one text or file, or ids, or the open ones."""
    if open == bool(given):
        raise InputError("say what to prove: a text, a file, the ids of stored claims, or else --open")
    if open:
        return _open_claims(folder), True
    if len(given) == 1 and not (isinstance(given[0], str) and _is_reference(folder, given[0])):
        return claims_in(given[0], folder, on_fault), False
    return _stored_claims(folder, [os.fspath(each) for each in given]), True


def _is_reference(folder: Path, text: str) -> bool:
    """One word can only be an id or a name, but for the two claims that are one word."""
    return is_word(text) and text not in ("true", "false") and exists(folder)


def _stored_claims(folder: Path, references: Sequence[str]) -> list[Claim]:
    if stray := next((each for each in references if not is_word(each)), None):
        raise InputError(f"`{stray}` is no id or name; give one text in quotes, or else only ids and names")
    with screened(folder) as store:
        try:
            return [_claim(store, resolve(store, reference)) for reference in references]
        except UnreadableClaimError as error:
            raise InputError(str(error)) from None


def _open_claims(folder: Path) -> list[Claim]:
    """In their order of arrival, and without those that the critic set aside."""
    claims = []
    with screened(folder) as store:
        for record in store.open_claims():
            try:
                claims.append(_claim(store, record))
            except UnreadableClaimError as error:
                print(f"{record.id} is left out, as {error.reason}", file=sys.stderr)
    return claims


def forget(folder: Path, reference: str) -> Listed:
    """Remove a claim, unless a proof rests on it. Returns it as it was."""
    from lakatos.agents.board import Board
    from lakatos.knowledge.traces import Role

    with Store(folder) as store, alone_in(folder), store.database.transaction():
        identity = resolve(store, reference).id
        citing = store.citing(identity)
        if users := [record for record in citing if record.kind != "canary"]:
            lines = "".join(f"\n  {record.id}  {record.claim}" for record in users)
            raise InputError(f"{identity} cannot be forgotten before the claims whose proofs cite it:{lines}")
        listed, board = described(store, [identity])[identity], Board(store, "forget")
        for canary in citing:
            store.forget(canary.id)
        store.forget(identity)
        board.post(Role.USER, "claim", "forgotten", claim=identity)
        board.finish()
    return listed


def _claim(store: Store, record: ClaimRecord) -> Claim:
    return Claim(store.formula(record.id), record.name)
