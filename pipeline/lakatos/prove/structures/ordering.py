"""Which of two equal terms is the simpler: the lexicographic path ordering, so that rewriting comes to an end."""

from __future__ import annotations

from functools import lru_cache

from lakatos.kernel.operators import OPERATORS, SUM
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Binder,
    Call,
    Construct,
    Function,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    subterms,
)

_TRANSLATING = 20
"""A function into another sort, such as a length, is pushed inwards: `len(xs ++ ys)` becomes a sum of lengths."""
_ACCUMULATING = 100
"""A function with an accumulator gives way to those without, which are better suited to induction."""


@lru_cache(maxsize=1 << 16)
def greater(a: Term, b: Term, ground: bool = True) -> bool:
    """If not `ground`, whether it is so whatever is put for the variables. Otherwise they count as constants."""
    if a == b:
        return False
    if isinstance(a, Var):
        return ground and isinstance(b, Var) and a.name > b.name
    if isinstance(b, Var):
        return ground or b in free_variables(a)
    ours, theirs = _parts(a), _parts(b)
    if any(part == b or greater(part, b, ground) for part in ours):
        return True
    if _precedence(a) < _precedence(b) or not all(greater(a, part, ground) for part in theirs):
        return False
    differences = (greater(p, q, ground) for p, q in zip(ours, theirs, strict=False) if p != q)
    return _precedence(a) > _precedence(b) or next(differences, False)


def _parts(term: Term) -> tuple[Term, ...]:
    """The argument that a function takes apart is compared first."""
    if isinstance(term, Call) and term.function.measure and term.function.measure[0] in term.function.variables:
        place = term.function.variables.index(term.function.measure[0])
        return term.args[place], *term.args[:place], *term.args[place + 1 :]
    return children(term)


def _precedence(term: Term) -> tuple[int, int, str]:
    match term:
        case Num(value):
            return 0, abs(value), str(value)
        case Construct(constructor):
            return 1, len(constructor.fields), constructor.name
        case Op(name) if OPERATORS[name].level is not None and name not in ("append", "range", "member"):
            return 2, int((OPERATORS[name].level or 0) > SUM), name
        case Op(name):
            return 3, 0 if name == "append" else 1 + (term.sort is Scalar.PROP or is_number(term.sort)), name
        case Binder(kind):
            return 3, 1 + (term.sort is Scalar.PROP or is_number(term.sort)), kind
        case Call(function):
            return 4, _weight(function), function.name
    return 2, 0, ""


@lru_cache(maxsize=1024)
def _weight(function: Function) -> int:
    """More than that of each function that it rests on."""
    calls = [
        (equation, node)
        for member in function.group or (function,)
        for equation in member.equations
        for node in subterms(equation.body)
        if isinstance(node, Call)
    ]
    weight = 1 + max((_weight(call.function) for _, call in calls if call.function not in function.group), default=0)
    if any(sort != function.sort for sort in function.parameters):
        weight += _TRANSLATING
    for equation, call in calls:
        pairs = zip(equation.patterns, call.args, strict=False) if call.function == function else ()
        if any(isinstance(old, Var) and old != new and old in free_variables(new) for old, new in pairs):
            return weight + _ACCUMULATING
    return weight
