"""A guess as a line for the formula section of an OEIS entry. `prove` reads such a line back."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lakatos.algebra.writing import N, instance, quotient
from lakatos.conjecture.guess.guessing import Guess
from lakatos.evaluate.spelling import spell
from lakatos.kernel.plain import plain
from lakatos.kernel.terms import Binder, If, Op, Term, functions_used, map_children, op

_SPELLINGS = (
    (r"\bfactorial\(n\)", "n!"),
    (r"\bfactorial(\([^()]*\))", r"\1!"),
    (r"\bfib\(", "Fibonacci("),
    (r"\blucas\(", "Lucas("),
    (r"\b(a\(n) ([-+]) ", r"\1\2"),
    (" % ", " mod "),
)


def in_oeis_style(found: Guess) -> str:
    if isinstance(found.formula, Binder):
        named = [f"A(x) = {plain(each.equations[0].body)}" for each in functions_used(found.formula)]
        series = plain(found.formula.body)
        if series == "A(x)":
            return f"G.f. A(x) satisfies {named[0]}."
        return f"G.f.: {', where '.join([series, *named])}."
    value = _with_floors(instance(quotient(found.formula, found.divisor), {N: N - found.order}))
    bounds = [f"n > {found.start + found.order - 1}"] if found.initial else []
    text = "; ".join(_cases(value, [], bounds))
    if found.initial:
        first = (f"a({index}) = {spell(term)}" for index, term in enumerate(found.initial, found.offset))
        text += f", with {', '.join(first)}"
    for ours, theirs in _SPELLINGS:
        text = re.sub(ours, theirs, text)
    return f"{text}."


def _with_floors(term: Term) -> Term:
    term = map_children(_with_floors, term)
    return op("floor", op("div", *term.args)) if isinstance(term, Op) and term.name == "floordiv" else term


def _cases(value: Term, excluded: list[str], bounds: list[str]) -> Iterator[str]:
    """A quasi-polynomial has one for each residue class, and a last for the classes that are left."""
    if isinstance(value, If):
        yield f"a(n) = {plain(value.then)} for {' and '.join([plain(value.condition), *bounds])}"
        yield from _cases(value.otherwise, [*excluded, plain(value.condition).replace(" = ", " != ")], bounds)
    else:
        conditions = " and ".join([*excluded, *bounds])
        yield f"a(n) = {plain(value)}" + (f" for {conditions}" if conditions else "")
