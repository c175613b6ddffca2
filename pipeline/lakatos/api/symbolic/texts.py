"""SymPy objects as text in the claim language, which every command takes.

Each text is read back, and refused unless it gives the very terms that were meant. So no name can be misread.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import TypeAlias

import sympy

from lakatos.api.inputs import Source, problems_in, stored_definitions, tell_of
from lakatos.api.symbolic import stating
from lakatos.api.symbolic.reading import check_size
from lakatos.errors import InputError
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.naming import Naming
from lakatos.kernel.plain import OWN_NAMES, definitions, plain
from lakatos.kernel.terms import Function, Term, forall
from lakatos.language.read.parser import read, read_condition, read_expression

Item: TypeAlias = str | sympy.Basic


def claims(items: Sequence[Item], folder: Path | None) -> tuple[str, dict[str, sympy.Basic]]:
    """The text; and each SymPy claim, by the spelling of its reading."""
    defined, recalled = _definitions(items, folder)
    terms = {place: stating.claim(item, defined) for place, item in enumerate(items) if not isinstance(item, str)}
    lines = [f"claim: {plain(terms[place])}" if place in terms else item for place, item in enumerate(items)]
    text = "\n".join([*lines, recalled])
    _check_read_back(terms.values(), [each.formula for each in read(text).claims])
    return text, {plain(term): items[place] for place, term in terms.items()}


def problem(items: Sequence[Item], wanted: Sequence[sympy.Symbol], folder: Path) -> tuple[str, list[sympy.Symbol]]:
    """The SymPy items are one system, as for SymPy's `solve`. Returns the symbols for its unknowns too."""
    defined, recalled = _definitions(items, folder)
    asked, unknowns = stating.problem(_trees(items), wanted, defined)
    names = Naming.of([asked.condition, *asked.unknowns], OWN_NAMES).variables
    typed = ", ".join(f"{names[var]}: {var.sort}" for var in asked.unknowns)
    text = "\n".join([*_texts(items), recalled, f"solve {typed}, {plain(asked.condition)}"])
    *others, found = read(text).problems
    if others:
        raise InputError("a list with SymPy in it is one system, so its texts may only be definitions")
    _check_read_back([forall(asked.unknowns, asked.condition)], [forall(found.unknowns, found.condition)])
    return text, unknowns


def answer(given: sympy.Basic, source: Source, unknowns: Sequence[sympy.Symbol], folder: Path) -> str:
    """To the problem in `source`."""
    check_size(given)
    theory = problems_in(source, folder)
    asked = theory.problems[0]
    term = stating.answer(given, asked, unknowns, theory.functions)
    found = read_condition(plain(term), asked.unknowns, theory.functions)
    _check_read_back([forall(asked.unknowns, term)], [forall(asked.unknowns, found)])
    return plain(term)


def sequences(items: Sequence[Item], folder: Path) -> str:
    """Definitions of `seq`, `seq1`, …, with a line that explores just those. A lone constant stays an expression."""
    defined, recalled = _definitions(items, folder)
    trees, context = _trees(items), [*_texts(items), recalled]
    if len(trees) == 1 and not trees[0].free_symbols and not isinstance(trees[0], sympy.Lambda):
        term = stating.constant(trees[0], defined)
        text = "\n".join([*context, plain(term)])
        _check_read_back([term], [read_expression(text)])
        return text
    taken = {*defined, *(symbol.name for tree in trees for symbol in tree.atoms(sympy.Symbol))}
    names = (name for name in (f"seq{number or ''}" for number in count()) if name not in taken)
    functions = [stating.sequence(tree, next(names), defined) for tree in trees]
    lines = [definitions([function]).splitlines()[-1] for function in functions]
    text = "\n".join([*context, *lines, f"explore {', '.join(function.name for function in functions)}"])
    if not set(functions) <= set(read(text).functions.values()):
        raise _misread("; ".join(lines))
    return text


def _texts(items: Sequence[Item]) -> list[str]:
    return [item for item in items if isinstance(item, str)]


def _trees(items: Sequence[Item]) -> list[sympy.Basic]:
    return [item for item in items if not isinstance(item, str)]


def _definitions(items: Sequence[Item], folder: Path | None) -> tuple[Mapping[str, Function], str]:
    """Those of the texts, and those of the workspace that are called; and the lines that define the latter."""
    for tree in _trees(items):
        check_size(tree)
    text = "\n".join(_texts(items))
    calls = [f"{name}()" for tree in _trees(items) for name in sorted(stating.names_to_look_up(tree))]
    stored = stored_definitions(folder, "\n".join([text, *calls])) if text or calls else {}
    if stored:
        tell_of(stored)
    return read(text, known=stored).functions, definitions(stored.values())


def _check_read_back(meant: Iterable[Term], found: Iterable[Term]) -> None:
    digests = set(map(fingerprint, found))
    for term in meant:
        if fingerprint(term) not in digests:
            raise _misread(plain(term))


def _misread(text: str) -> InputError:
    return InputError(f"`{text}` would be read otherwise than SymPy means it; rename any definition that it names")
