"""A model as a prover. It proposes a proof or lemmas, hears what Lean says, and may repair and start afresh."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from itertools import islice

from lakatos.errors import InputError
from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import Term
from lakatos.kernel.translator import lean
from lakatos.language.lifting import lift
from lakatos.outside.models import prompts
from lakatos.outside.models.client import Client, aloud, code_in, conversation
from lakatos.outside.models.endpoint import Reply
from lakatos.outside.models.settings import NAME
from lakatos.outside.views import Goal, Vocabulary, goal_view, tactic_block
from lakatos.prove.proof.steps import Proof, written
from lakatos.prove.protocol import Prover, Session

STARTS = 2
REPAIRS = 3
_PREMISES = 8
_LEMMAS = 3
_LEMMA_SHARE = 0.3
_LONGEST_ERROR = 1_000


def model_prover(client: Client, helpers: Sequence[str]) -> Prover:
    """`helpers` name the provers that take on its lemmas."""
    return Prover(NAME, partial(_proofs, client, helpers), cost=60_000, speculative=True, any_sort=True)


def _proofs(client: Client, helpers: Sequence[str], goal: Term, session: Session) -> Iterator[Proof]:
    for _ in range(STARTS):
        task, repair = _task(goal_view(goal, session)), list[str]()
        for _ in range(1 + REPAIRS):
            if (reply := client.ask(conversation(prompts.PROVER, task, *repair), session.meter)) is None:
                return
            feedback = yield from _try(reply, goal, session, helpers)
            repair = [aloud(reply.text).strip() or "(nothing)", feedback]
            task = _task(goal_view(goal, session))  # with any new lemma


def _task(goal: Goal) -> str:
    premises = "\n".join(f"{name} : {statement}" for name, statement in islice(goal.premises.items(), _PREMISES))
    parts = (
        "\n".join(filter(None, ("The claim:", goal.definitions, goal.claim))),
        premises and f"Known theorems:\n{premises}",
        goal.lean_definitions,
        f"theorem goal : {goal.statement} := by",
    )
    return "\n\n".join(filter(None, parts))


def _try(reply: Reply, goal: Term, session: Session, helpers: Sequence[str]) -> Generator[Proof, None, str]:
    """Yields the reply's proof, if it has one, and returns what to tell the model if that was not the end."""
    if reply.cut_off:
        return prompts.CUT_OFF
    if lemmas := re.findall(r"(?m)^\s*lemma: *(.+)", aloud(reply.text)):
        verdicts = [_lemma(text, goal, session, helpers) for text in lemmas[:_LEMMAS]]
        return "\n".join([*verdicts, "Now prove the theorem."])
    if not (text := _tactics(code_in(reply.text))):
        return prompts.EMPTY
    proof = written(goal, text)
    yield proof
    return f"Lean says:\n{session.check(goal, proof).error[:_LONGEST_ERROR]}\nReply with a whole corrected proof."


def _tactics(code: str) -> str:
    """Models like to repeat the theorem. Whatever statement they give is dropped unread."""
    return tactic_block(re.sub(r"(?s)\A(?:.*\n)??\s*(?:theorem|example)\b.*?:=\s*(?=by\s)", "", code))


def _lemma(text: str, goal: Term, session: Session, helpers: Sequence[str]) -> str:
    try:
        statement = lower(Vocabulary.of(lift(goal)).read(text.strip("` ")))
    except InputError as error:
        return f"That lemma cannot be read: {str(error)[:_LONGEST_ERROR]}"
    if not session.plausible(statement):
        return f"This is false: {text}"
    if statement == goal or (premise := session.lemma(statement, using=helpers, share=_LEMMA_SHARE)) is None:
        return f"This could not be proved: {text}"
    return f"You may cite {premise.name} : {lean(premise.statement)}"
