"""`solve`, as the command line needs it: solutions come one by one."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from lakatos.agents import solving
from lakatos.agents.solutions import Solution
from lakatos.api.inputs import Source, check_limits, problems_in
from lakatos.errors import InputError
from lakatos.kernel.terms import Term
from lakatos.knowledge.reading import Reading, about_prose
from lakatos.knowledge.store import Store
from lakatos.language.read.files import text_of
from lakatos.language.read.parser import read_condition
from lakatos.language.theory import Theory
from lakatos.solve.keys import read_key


def solve(
    folder: Path, problems: Source | Reading, *, time: float, answer: str | None = None, answers: Source | None = None
) -> Iterator[Solution]:
    """A problem that the key of `answers` leaves out is solved."""
    check_limits(time=time)
    reading = problems if isinstance(problems, Reading) else None
    theory = problems_in(problems.text if isinstance(problems, Reading) else problems)
    tasks = list(zip(theory.problems, _given(theory, answer, answers), strict=True))
    with Store(folder, create=True) as store:
        for solution in solving.solve(store, tasks, time):
            yield about_prose(solution, reading)


def _given(theory: Theory, answer: str | None, answers: Source | None) -> list[Term | None]:
    if answer is not None:
        if answers is not None or len(theory.problems) > 1:
            raise InputError("--answer is for one problem; for several, give just a key, with --answers")
        return [read_condition(answer, theory.problems[0].unknowns, theory.functions)]
    if answers is None:
        key = {}
    elif isinstance(answers, str):
        key = read_key(answers, theory, "the key")
    else:
        key = read_key(text_of(answers), theory, os.fspath(answers))
    return [key.get(problem.name or "") for problem in theory.problems]
