"""A sentence of an entry as formulas in `n`. One with any word that is not understood is not read at all."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from lakatos.algebra.operations import has_operation
from lakatos.algebra.writing import N, affine, tidy
from lakatos.conjecture.entries import familiar
from lakatos.conjecture.entries.spellings import in_our_words, in_series_notation
from lakatos.errors import InputError, TextError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Equation,
    Function,
    Num,
    Op,
    Term,
    Var,
    calls,
    map_children,
    operands,
    substitute,
    subterms,
)
from lakatos.language.definitions import define
from lakatos.language.read.parser import read_condition

SEQUENCE = define("a", [Scalar.NAT], lambda _: [Equation((N,), N)])
"""Stands for the entry's sequence until that has a definition."""

_SERIES = re.compile(
    r"(?i)(?:expansion of )?(?:the )?(?:(?P<exponential>e\.g\.f\.?|exponential generating function)"
    r"|(?:o\.)?g\.f\.?|(?:ordinary )?generating function)\s*(?:is\b)?\s*[:=]?\s*|expansion of "
)
_NAMED_SERIES = re.compile(r"(?:(?:\w\(\w\) )?satisfies:? )?([A-Za-z]\w*)\(([a-z])\)\s*=(.*)")
_GLOSS = re.compile(r"\s*(?:is )?(?:the )?(?:o\.)?g\.f\. (?:of|for) (?:the \w+ numbers,? )?\(?(A\d{6})\)?$")
_COEFFICIENT = re.compile(r"(a\(n\)\s*=\s*(?:n!\s*\*?)?)\s*\[x\^n\](.*)")
_SEPARATOR = re.compile(r"(?i)[,;:]|\b(?=(?:for|if|when)\b)|\b(?:with|where|and|thereafter)\b")
_CONDITION = re.compile(r"(?i)(?:for|if|when)\b(?: all| any| each| every)?\s*")
_INITIAL = re.compile(r"((?:a\(\d{1,6}\)\s*=\s*)+)(-?\d{1,999})")

Kind = Literal["relation", "g.f.", "e.g.f."]


class UnreadError(Exception):
    """Says why a sentence is not read."""


@dataclass(frozen=True)
class EntryFormula:
    """A generating function is read as the `statement` that `a(n)` is its coefficient."""

    kind: Kind
    statement: Term
    least: int | None = None
    """The least `n` that the sentence speaks of, if it says."""
    conditions: tuple[Term, ...] = ()
    """What else it asks of `n`."""
    initial: Mapping[int, int] = field(default_factory=dict)


def about(term: Term, function: Function) -> Term:
    """With the function for the entry's sequence."""
    term = map_children(lambda child: about(child, function), term)
    return Call(function, term.args) if isinstance(term, Call) and term.function is SEQUENCE else term


def shifted(term: Term, by: int) -> Term:
    """At `n + by`. Only the sums in `n` are collected, so that the rest stays as the entry spells it."""

    def tidied(part: Term) -> Term:
        is_index = [atom for atom, _ in affine(part)[0]] == [N]
        return tidy(part) if is_index else map_children(tidied, part)

    return tidied(substitute(term, {N: N + by})) if by else term


def terms_in(term: Term, function: Function = SEQUENCE) -> list[Call]:
    """The calls of the sequence, from left to right."""
    return [node for node in subterms(term) if isinstance(node, Call) and node.function is function]


def formulas(text: str, known: Mapping[str, Function]) -> list[EntryFormula]:
    """`known` has the functions that it may call, and `SEQUENCE` under each of its names."""
    if "#" in text:
        raise UnreadError("`#` is not read")
    text = in_our_words(text)
    known = {**familiar.called_in(text), **known}
    if other := next((name for name in re.findall(r"\bA\d{6}(?=\()", text) if name not in known), None):
        raise UnreadError(f"it needs a definition of {other}")
    if label := _SERIES.match(text):
        return [_generating("e.g.f." if label["exponential"] else "g.f.", text[label.end() :], known)]
    return _relations(_clauses(text), known)


def _clauses(text: str) -> list[str]:
    """Cut at the commas and joining words that stand in no brackets."""
    depths = [0]
    for character in text:
        depths.append(depths[-1] + (character in "([{") - (character in ")]}"))
    if depths[-1] or min(depths) < 0:
        raise UnreadError("its brackets do not match")
    clauses, start = [], 0
    for cut in _SEPARATOR.finditer(text):
        if not depths[cut.start()]:
            clauses.append(text[start : cut.start()])
            start = cut.end()
    return [clause.strip() for clause in (*clauses, text[start:]) if clause.strip()]


def _statement(text: str, known: Mapping[str, Function], variable: str = "n") -> Term:
    var = Var(variable, Scalar.NAT)
    try:
        return substitute(read_condition(text, [var], known), {var: N})
    except TextError as error:
        raise UnreadError(error.cause.replace("is not an unknown", "has no meaning here")) from None
    except InputError as error:
        raise UnreadError(str(error).splitlines()[0]) from None


def _generating(kind: Kind, text: str, known: Mapping[str, Function]) -> EntryFormula:
    """As `1/(1 - x*c(x)), where c(x) = ...`, or `A(x) satisfies A(x) = 1 + x*A(x)^2`."""
    clauses = _clauses(re.sub(r" in powers of [a-z]$", "", in_series_notation(text)).replace("satisfies:", "satisfies"))
    if not clauses:
        raise UnreadError("it gives no series")
    series, *helpers = clauses
    if named := _NAMED_SERIES.fullmatch(series):
        name, argument, series = named.groups()
        if f"{name}(" in series:
            helpers.append(f"{name}({argument}) = {series}")
            series = f"{name}({argument})"
    x = next((name for name in "xztq" if re.search(rf"(?<![A-Za-z]){name}\b", series)), "x")
    scale = "factorial(n)*" if kind == "e.g.f." else ""
    statement = _statement("\n".join([*map(_helper, helpers), f"a(n) = {scale}coeff({x}^n, {series})"]), known)
    if re.search(r"\bn\b", series) and not re.search(r"_\{n\b", series):
        raise UnreadError("its series depends on n")
    return EntryFormula(kind, statement)


def _helper(clause: str) -> str:
    """The line that defines a series which a generating function names."""
    gloss = _GLOSS.search(clause)
    rest = clause[: gloss.start()] if gloss else clause
    if named := _NAMED_SERIES.fullmatch(rest):
        return f"series {named[1]}({named[2]}) = {named[3]}"
    if gloss and gloss[1] in familiar.SERIES and (head := re.fullmatch(r"(\w+)\([a-z]\)(?:\s*=)?", rest)):
        return f"series {head[1]}(x) = {familiar.SERIES[gloss[1]].format(head[1])}"
    raise UnreadError(f"`{clause}` is not read")


def _relations(clauses: Sequence[str], known: Mapping[str, Function]) -> list[EntryFormula]:
    """Several in one sentence are read if it is plain which range goes with which."""
    initial: dict[int, int] = {}
    leading: list[str] = []
    stated: list[tuple[str, list[str]]] = []
    names = "|".join(name for name, function in known.items() if function is SEQUENCE)
    for clause in clauses:
        if given := _INITIAL.fullmatch(clause):
            initial |= {int(index): int(given[2]) for index in re.findall(r"\d+", given[1])}
        elif re.search(rf"(?<![A-Za-z_])({names})\(", clause) and not _CONDITION.match(clause):
            stated.append((clause, []))
        else:
            (stated[-1][1] if stated else leading).append(clause)
    if not stated:
        raise UnreadError("it is no formula for a(n)")
    if len(stated) > 1 and (leading or len({bool(own) for _, own in stated}) > 1):
        raise UnreadError("it is not plain which of its formulas the range is for")
    return [_relation(text, [*leading, *own], initial, known) for text, own in stated]


def _relation(
    text: str, ranges: Sequence[str], initial: Mapping[int, int], known: Mapping[str, Function]
) -> EntryFormula:
    if coefficient := _COEFFICIENT.fullmatch(text):
        text = f"{coefficient[1]} {'*' if coefficient[1].strip().endswith('!') else ''}coeff(x^n, {coefficient[2]})"
    index = re.search(r"\ba\([\d*]*([kmp])\b", text)
    variable = index[1] if index and not re.search(r"(?<![A-Za-z])n\b", text) else "n"
    statement = _statement(text, known, variable)
    if not calls(statement, [SEQUENCE]):
        raise UnreadError("it is no formula for a(n)")
    if has_operation(statement, "iff", "or") and not all(each.lower().startswith("for") for each in ranges):
        raise UnreadError("it is not plain where the statement ends and its range begins")
    parts = [part for each in ranges for part in operands("and", _condition(each, known, variable))]
    if variable == "p" and Op("prime", (N,)) not in parts:
        raise UnreadError("it does not say whether p is a prime")
    bounds = [bound for part in parts if (bound := _lower_bound(part)) is not None]
    others = tuple(part for part in parts if _lower_bound(part) is None)
    return EntryFormula("relation", statement, max(bounds, default=None), others, initial)


def _condition(clause: str, known: Mapping[str, Function], variable: str) -> Term:
    """As `for n > 3`, `for n odd` or `for primes p >= 5`."""
    text = _CONDITION.sub("", clause, count=1)
    if parity := re.fullmatch(rf"(?:{variable} (?:is )?)?(even|odd|prime)s?(?: {variable}\b(.*))?", text):
        text = f"{parity[1]}({variable})" + (f" and {variable} {parity[2]}" if parity[2] else "")
    if text == variable:
        text = "true"
    elif not re.search(rf"(?<![A-Za-z]){variable}\b", text) or re.fullmatch(rf"{variable}\s*=\s*\d+", text):
        raise UnreadError(f"`{clause}` is not read")  # `n=3:` heads a row of a table, and `for n = 1, 2, ...` goes on
    try:
        condition = _statement(text, known, variable)
    except UnreadError:
        raise UnreadError(f"`{clause}` is not read") from None
    if terms_in(condition):
        raise UnreadError("its range depends on the terms")
    return condition


def _lower_bound(condition: Term) -> int | None:
    match condition:
        case Op("ge", (Var(), Num(bound))) | Op("le", (Num(bound), Var())):
            return bound
        case Op("gt", (Var(), Num(bound))) | Op("lt", (Num(bound), Var())):
            return bound + 1
    return None
