"""`solve`, as the command line needs it: solutions come one by one."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from lakatos.agents.solutions import Solution
from lakatos.agents.solving import Solver
from lakatos.agents.upkeep import refresh
from lakatos.api.inputs import OnFault, Source, check_limits, problems_in
from lakatos.api.running import Options, running
from lakatos.api.standby import Standby
from lakatos.errors import InputError
from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import TRUE, Term
from lakatos.knowledge.reading import Reading, about_prose
from lakatos.knowledge.store import Store
from lakatos.language.read.files import text_of
from lakatos.language.read.parser import read_condition
from lakatos.language.theory import Theory
from lakatos.solve.keys import read_key
from lakatos.solve.statements import exactly


def solve(
    folder: Path,
    problems: Source | Reading,
    *,
    time: float,
    jobs: int = 1,
    answer: str | None = None,
    answers: Source | None = None,
    on_fault: OnFault | None = None,
    standby: Standby | None = None,
) -> Iterator[Solution]:
    """A problem that the key of `answers` leaves out is solved."""
    check_limits(time=time, jobs=jobs)
    reading = problems if isinstance(problems, Reading) else None
    theory = problems_in(problems.text if isinstance(problems, Reading) else problems, folder, on_fault)
    if not theory.problems:
        return
    tasks = list(zip(theory.problems, _given(theory, answer, answers), strict=True))
    for problem, given in tasks:
        lower(exactly(problem, given or TRUE))  # what cannot be translated is refused before anything starts
    with Store(folder, create=True) as store, running(store, "solve", Options(jobs=jobs, standby=standby)) as run:
        refresh(run)
        for problem, given in tasks:
            solver = Solver(run, problem, time)
            yield about_prose(solver.solve() if given is None else solver.audit(given), reading)
        run.board.finish(problems=len(tasks))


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
