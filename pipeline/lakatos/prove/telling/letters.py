"""The letters of a proof. A prover may name a variable as the user named a function, and a reader must tell them apart.

`kernel.naming` does that within one formula. Here a variable gets one name for all the sentences.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count

from lakatos.kernel.naming import Naming, is_variable_name
from lakatos.kernel.sorts import is_integer
from lakatos.kernel.terms import Apply, Binder, Function, Quantified, Term, Var, map_children, subterms

_SPARE = "mnrsuvwNMpqxyz"
_WORD = re.compile("[a-z]{3,}")


def new_letters(written: Sequence[Term], functions: Mapping[Function, str], claim: Term) -> dict[str, str]:
    """For each variable that would be misread, or that a prover named by a word, a name that these terms lack."""
    called = Naming.of(written, functions).called | set(functions.values())
    names = dict.fromkeys(var.name for term in written for var in _variables(term))
    taken = {*called, *names}
    unused = (name for name in chain(_SPARE, map("u{}".format, count(1))) if name not in taken)
    integers = {var.name for term in written for var in _variables(term) if is_integer(var.sort)}
    words = set(filter(_WORD.fullmatch, integers)) - {var.name for var in _variables(claim)}
    return {name: next(unused) for name in names if name in called or name in words or not is_variable_name(name)}


def relettered(term: Term, letters: Mapping[str, str]) -> Term:
    """Bound variables too. Nothing is captured, as the letters are new."""

    def renamed(var: Var) -> Var:
        return Var(letters.get(var.name, var.name), var.sort)

    match term := map_children(lambda child: relettered(child, letters), term):
        case Var():
            return renamed(term)
        case Binder() | Quantified():
            return replace(term, var=renamed(term.var))
        case Apply():
            return replace(term, function=renamed(term.function))
    return term


def _variables(term: Term) -> Iterator[Var]:
    for node in subterms(term):
        match node:
            case (Var() as var) | Binder(_, var) | Quantified(_, var) | Apply(var):
                yield var
