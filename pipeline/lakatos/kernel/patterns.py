"""Equations are tried from the top, and may overlap. A total function has one for each of some *shapes*, which do not.

A shape is a pattern for each parameter, made of constructors and variables alone. Numerals become conditions.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lakatos.kernel.errors import InputError
from lakatos.kernel.sorts import Data, ListOf, Scalar, Sort, constructors, signed
from lakatos.kernel.terms import Construct, Function, Num, Op, Term, Var, free_variables, fresh, op, substitute

Shape = tuple[Term, ...]
_Pairs = list[tuple[Term, Term]]


def variable_for(sort: Sort, patterns: Sequence[Term], taken: Sequence[Var]) -> Var:
    """A total variable for a place, named after the last variable that stands there in these patterns."""
    whole = [var for pattern in patterns if not isinstance(pattern, Construct) for var in free_variables(pattern)]
    names = [var.name for var in whole if not var.name.startswith("_")]
    usual = "xs" if isinstance(sort, ListOf) else "t" if isinstance(sort, Data) else "n"
    return fresh(Var(names[-1] if names else usual, signed(sort)), taken)


def shapes(function: Function, shape: Shape) -> Iterator[Shape]:
    """Splits a shape until no equation that may be the first to match looks any deeper."""
    pairs = [pair for _, found in _reached(function, shape) for pair in found]
    part = next((part for pattern, part in pairs if isinstance(pattern, Construct)), None)
    if not isinstance(part, Var):
        yield shape
        return
    for constructor in constructors(part.sort):
        alike = [
            p for p, at in pairs if at == part and isinstance(p, Construct) and p.constructor.name == constructor.name
        ]
        taken = [var for each in shape for var in free_variables(each) if var != part]
        fields: list[Var] = []
        for index, sort in enumerate(constructor.fields):
            fields.append(variable_for(sort, [pattern.args[index] for pattern in alike], [*taken, *fields]))
        split = {part: Construct(constructor, tuple(fields))}
        yield from shapes(function, tuple(substitute(each, split) for each in shape))


def matches(function: Function, shape: Shape) -> Iterator[tuple[list[Term], dict[Var, Term], Term]]:
    """For each equation that may be the first to match one of the `shapes`: when, with what values, and its body."""
    naturals = [part for part, sort in zip(shape, function.parameters, strict=True) if sort is Scalar.NAT]
    for body, pairs in _reached(function, shape):
        tests: list[Term] = []
        values: dict[Var, Term] = {}
        for pattern, part in pairs:
            match pattern:
                case Num(number):
                    tests.append(op("eq", part, number))
                case Op("add", (Var() as var, Num(offset))) if var not in values:
                    tests.append(op("le", offset, part))
                    values[var] = part - offset
                case Var() if pattern not in values:
                    tests += [op("le", 0, part)] if part in naturals else []
                    values[pattern] = part
                case _:
                    raise InputError(f"a pattern of {function.name} is no numeral, new variable or `n + numeral`")
        yield tests, values, body


def _reached(function: Function, shape: Shape) -> Iterator[tuple[Term, _Pairs]]:
    for equation in function.equations:
        if (pairs := paired(equation.patterns, shape)) is not None:
            yield equation.body, pairs
            if all(isinstance(pattern, Var) for pattern, _ in pairs):
                return


def paired(patterns: Sequence[Term], parts: Sequence[Term]) -> _Pairs | None:
    """What is left of each side where both have the same constructors; `None` if they have different ones."""
    pairs: _Pairs = []
    for pattern, part in zip(patterns, parts, strict=True):
        if isinstance(pattern, Construct) and isinstance(part, Construct):
            inner = paired(pattern.args, part.args) if pattern.constructor.name == part.constructor.name else None
            if inner is None:
                return None
            pairs += inner
        else:
            pairs.append((pattern, part))
    return pairs
