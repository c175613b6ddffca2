"""A model as a reader of prose. Here it writes the statement, so all that follows is marked as about its reading."""

from __future__ import annotations

from lakatos.budget import Budget, BudgetSpentError
from lakatos.errors import InputError, SetupError
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import definitions, plain, source
from lakatos.kernel.terms import forall, functions_used
from lakatos.knowledge.reading import Reading
from lakatos.language.read.parser import read
from lakatos.outside.models import prompts
from lakatos.outside.models.client import Client, aloud, code_in, conversation

_REPAIRS = 3
_SECONDS = 300
_LONGEST_PROSE = 10_000


def read_prose(prose: str, client: Client, *, problem: bool) -> Reading:
    """As one claim or, if `problem`, as one `solve` line."""
    prose = prose.strip().encode(errors="replace").decode()
    if not 0 < len(prose) <= _LONGEST_PROSE:
        raise InputError(f"the prose must be one problem, of 1 to {_LONGEST_PROSE} characters")
    instructions = prompts.PROBLEM_READER if problem else prompts.CLAIM_READER
    meter, repair = Budget(_SECONDS).start(), list[str]()
    for _ in range(1 + _REPAIRS):
        try:
            reply = client.ask(conversation(instructions, prose, *repair), meter)
        except BudgetSpentError as spent:
            raise SetupError(f"the prose was not read: {spent.reason}") from None
        if reply is None:
            raise SetupError(f"the prose was not read: {client.silence}")
        cut_off = reply.cut_off or aloud(reply.text).count("```") % 2 == 1  # half a claim may read as another claim
        try:
            if cut_off:
                raise InputError(prompts.CUT_OFF)
            return Reading(prose=prose, text=_respelt(code_in(reply.text), problem), model=client.model.name)
        except InputError as error:
            repair = [reply.text.strip() or "(nothing)", str(error)]
    if cut_off:
        raise InputError("the model's reading was cut off; raise --reply-tokens, or write the claim yourself")
    raise InputError(
        f"the model did not put this into the claim language; reword it, or write the claim yourself.\n"
        f"It was last told: {repair[1]}"
    )


def _respelt(text: str, problem: bool) -> str:
    """As we print what was parsed, so that no name, comment or layout of the model's can mislead the user."""
    theory = read(text.strip())
    if (len(theory.claims), len(theory.problems)) != ((0, 1) if problem else (1, 0)):
        raise InputError(f"Reply with exactly one {'`solve` line' if problem else 'claim'}, after any definitions.")
    if not problem:
        formula = theory.claims[0].formula
        lower(formula)
        return source(formula)
    unknowns, condition = theory.problems[0].unknowns, theory.problems[0].condition
    lower(forall(unknowns, condition))
    line = f"solve {', '.join(f'{var.name}: {var.sort!s}' for var in unknowns)}, {plain(condition)}"
    return "\n".join(filter(None, (definitions(functions_used(condition)), line)))
