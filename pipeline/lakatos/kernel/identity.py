"""What makes two claims, or two definitions, the same.

Workspaces store these hashes, so the canonical text below is a stored format: changing it orphans every theorem. It
is taken from the tree, never from a printer. A bound variable is the number of binders outside its own, and the type
of a numeral, an index or `[]`, which means nothing in a written term, is left out.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import assert_never

from lakatos.kernel.sorts import Arrow, Constructor, Data, ListOf, Sort, is_number
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Equation,
    Function,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    children,
    free_variables,
)


@lru_cache(maxsize=1024)
def fingerprint(claim: Term) -> str:
    """The same for claims that differ only in the names of bound variables. It covers the definitions used."""
    return _hash(_canonical(claim, {}, 0, ()))


def claim_id(claim: Term) -> str:
    return fingerprint(claim)[:12]


def digests(group: Sequence[Function]) -> list[str]:
    """For each of some mutually recursive functions, given in the order of their names."""
    names = {function.name: function for function in group}
    text = " ".join(
        f"(def {function.name} ({' '.join(map(_sort, function.parameters))})"
        f"{'' if is_number(function.sort) else _sort(function.sort)}"
        f" {' '.join(_equation(equation, names.values()) for equation in function.equations)})"
        for function in group
    )
    return [_hash(f"{function.name} in {text}") for function in group]


def type_digests(group: Sequence[Data]) -> list[str]:
    """For each of some mutually recursive types that have none yet, given in the order of their names."""
    text = " ".join(
        f"({data.name} {each.name} {' '.join(map(_sort, each.fields))})" for data in group for each in data.constructors
    )
    return [_hash(f"{data.name} in {text}") for data in group]


def _sort(sort: Sort) -> str:
    match sort:
        case ListOf(member):
            return f"(list {_sort(member)})"
        case Arrow(parameters, result):
            return f"(-> {' '.join(map(_sort, (*parameters, result)))})"
    return f"%{sort.name}.{sort.digest}" if isinstance(sort, Data) else str(sort)


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _equation(equation: Equation, group: Collection[Function]) -> str:
    patterns = equation.patterns
    nested = [var for pattern in patterns if isinstance(pattern, Construct) for var in free_variables(pattern)]
    levels = {var: level for level, pattern in enumerate((*patterns, *nested)) for var in free_variables(pattern)}
    parts = (_canonical(term, levels, len(patterns) + len(nested), group) for term in (*patterns, equation.body))
    return f"(= {' '.join(parts)})"


def _canonical(term: Term, levels: Mapping[Var, int], depth: int, group: Collection[Function]) -> str:
    binds = None
    match term:
        case Num(value):
            return hex(value)
        case Var(name, sort):
            return f"#{levels[term]}" if term in levels else f"{name!r}:{_sort(sort)}"
        case Op(name):
            head = name
        case Call(function):
            head = f"@{function.name}" if any(function is member for member in group) else f"${function.digest}"
        case Apply(unknown):
            head = f"apply {_canonical(unknown, levels, depth, group)}"
        case Construct(Constructor(name, _, sort)):
            head = f"{_sort(sort)}.{name}" if isinstance(sort, Data) else name
        case If():
            head = "if"
        case Binder(_, _, Members(Op("range", (low, high)))):
            return _canonical(replace(term, over=Span(low, high)), levels, depth, group)
        case Binder(kind, var):
            head, binds = kind, var
        case Quantified(kind, var):
            head, binds = f"{kind} {_sort(var.sort)}", var
        case _:
            assert_never(term)
    outside = children(term)[:-1] if binds else children(term)
    parts = [_canonical(child, levels, depth, group) for child in outside]
    if binds:
        parts.append(_canonical(children(term)[-1], {**levels, binds: depth}, depth + 1, group))
    return f"({' '.join([head, *parts])})"
