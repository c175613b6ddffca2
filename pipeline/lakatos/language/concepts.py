"""What a claim is about: the defined and built-in functions that it names."""

from __future__ import annotations

from typing import NamedTuple

from lakatos.kernel.operators import ON_LISTS, ON_SERIES, WRITTEN
from lakatos.kernel.terms import Binder, Call, Function, Op, Term, functions_used, subterms

_FUNCTIONS = [declared for declared in (*WRITTEN, *ON_LISTS, *ON_SERIES) if declared.level is None and declared.domains]
_NAMED = {declared.name for declared in _FUNCTIONS if declared.symbol is None and declared.lean is not None} - {"nth"}
_NAMED |= {"sum", "prod", "minimum", "maximum", "count", "least", "coeff"}


class Concept(NamedTuple):
    """`key` tells apart two definitions of one name."""

    name: str
    key: str


ARITHMETIC = Concept("arithmetic", "arithmetic")


def concept(of: Function | str) -> Concept:
    return Concept(of, of) if isinstance(of, str) else Concept(of.name, f"{of.name}:{of.digest}")


def concepts(term: Term) -> tuple[Concept, ...]:
    """In order of appearance, and the same for a written term and its total one. Never empty."""
    found: list[Concept] = []
    for node in subterms(term):
        match node:
            case Call(function):
                found.append(concept(function))
            case Binder(name) | Op(name) if name in _NAMED:
                found.append(concept(name))
    return tuple(dict.fromkeys(found)) or (ARITHMETIC,)


def underlying_concepts(term: Term) -> tuple[Concept, ...]:
    """The term's concepts, then those of the definitions that it rests on."""
    bodies = [equation.body for function in functions_used(term) for equation in function.equations]
    deeper = [found for body in bodies for found in concepts(body) if found != ARITHMETIC]
    return tuple(dict.fromkeys([*concepts(term), *deeper]))
