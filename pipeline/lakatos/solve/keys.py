"""An answer key: lines `name: answer`, or problems with their answers beside them after `# =>`."""

from __future__ import annotations

import re

from lakatos.errors import InputError
from lakatos.kernel.terms import Term
from lakatos.language.read.parser import read_condition
from lakatos.language.theory import Theory

_NAMED = re.compile(r"(\w+)\s*:(.*)")
_PROBLEM = re.compile(r"solve\s+(\w+)")
_BESIDE = re.compile(r"#\s*=>(.*)")


def read_key(text: str, theory: Theory, source: str) -> dict[str, Term]:
    """The answers by the names of their problems."""
    problems = {problem.name: problem for problem in theory.problems if problem.name}
    lines = text.splitlines()
    beside = any(map(_PROBLEM.match, lines))
    key: dict[str, Term] = {}
    name: str | None = None
    for number, line in enumerate(lines, 1):
        content, place = line.partition("#")[0].strip(), f"{source}, line {number}"
        if beside:
            if content and not line[0].isspace():
                name = found[1] if (found := _PROBLEM.match(line)) else None
            if not (content and name and (found := _BESIDE.search(line))):
                continue
            answer = found[1]
        elif not content:
            continue
        elif found := _NAMED.fullmatch(content):
            name, answer = found[1], found[2]
        else:
            raise InputError(f"{place}: write the problem's name and its answer, as in `q1: x = 2 or x = 3`")
        if name not in problems:
            raise InputError(f"{place}: no problem is named `{name}`")
        if name in key:
            raise InputError(f"{place}: `{name}` has two answers")
        try:
            key[name] = read_condition(answer.strip(), problems[name].unknowns, theory.functions)
        except InputError as error:
            raise InputError(f"{place}: {str(error).removeprefix('line 1: ')}") from None
    if not key:
        raise InputError(f"{source} holds no answer; write `q1: x = 2`, or `# => x = 2` beside a named problem")
    return key
