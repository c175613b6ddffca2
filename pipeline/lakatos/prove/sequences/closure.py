"""The prover `closure`: identities among sums whose terms depend on their bounds, where `recurrences` has given up.

Each sequence that is defined by such a sum first gets its least recurrence, which is fitted to its values and proved,
from the innermost outwards. With those as second definitions a sum of sums is a single one, and a claimed recurrence
that is a multiple of the least follows by algebra. The certificates are those of `recurrences`, and may be far larger.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.terms import Term, functions_used, subterms
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.goals import has_identity
from lakatos.prove.sequences.guessing import fitted, is_sequence, stated
from lakatos.prove.sequences.identities import by_definitions
from lakatos.prove.sequences.telescoping import moves_with_its_end

_WORK = 400_000
"""About twenty seconds. Lean could not check the certificate of a longer search in a minute."""


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    sums = [function for function in functions_used(statement) if _has_moving_sum(function.equations[0].body)]
    if not has_identity(statement) or not (sums or _has_moving_sum(statement)):
        return
    known: list[Proof] = []
    for function in filter(is_sequence, sums):
        guess = fitted(function)
        if guess and (recurrence := by_definitions(stated(function, guess), session, known, most_work=_WORK)):
            known.append(recurrence)
    if proof := by_definitions(statement, session, known, most_work=_WORK):
        yield proof


def _has_moving_sum(term: Term) -> bool:
    return any(map(moves_with_its_end, subterms(term)))
