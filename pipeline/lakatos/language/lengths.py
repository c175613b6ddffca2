"""How long the list that a function returns can be: the reason why merge sort ends. Lean proves each bound again."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from lakatos.kernel.facts import Facts, instance
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.kernel.terms import Call, Function, If, Term, calls, conjunction, forall, functions_used, op, subterms

_Bounds = Mapping[Function, Sequence[Term]]


def hints_for(args: Sequence[Term], group: Collection[Function]) -> tuple[Term, ...]:
    """Closed statements of the bounds on the functions that these arguments rest on, each after those that it needs."""
    hints = []
    for others in dict.fromkeys(f.group for f in functions_used(*_finished_calls(args, group))):
        variables = others[0].variables
        bounds = [instance(f.variables, bound, variables) for f, own in _bounds(others).items() for bound in own]
        if bounds:
            hints.append(forall(variables, conjunction(bounds)))
    return tuple(hints)


def bounds_in(terms: Sequence[Term], group: Collection[Function]) -> list[Term]:
    """The bounds on the calls in these terms of functions outside the group."""
    return [bound for call in _finished_calls(terms, group) for bound in _at(call, _bounds(call.function.group))]


def _finished_calls(terms: Sequence[Term], group: Collection[Function]) -> list[Call]:
    return [node for term in terms for node in subterms(term) if isinstance(node, Call) and not calls(node, group)]


def _at(call: Call, bounds: _Bounds) -> list[Term]:
    return [instance(call.function.variables, bound, call.args) for bound in bounds.get(call.function, ())]


@lru_cache(maxsize=1024)
def _bounds(group: tuple[Function, ...]) -> _Bounds:
    """The largest set of guesses that follows from itself by induction."""
    if any(not isinstance(f.sort, ListOf) or f.parameters != group[0].parameters for f in group):
        return {}
    bounds = {f: list(_guesses(f)) for f in group}
    while True:
        kept = {f: [bound for bound in bounds[f] if _follows(f, bound, bounds)] for f in group}
        if kept == bounds:
            return bounds
        bounds = kept


def _guesses(function: Function) -> Iterator[Term]:
    """Those of a filter, a half, a tail, and of taking or dropping `n` members."""
    length = op("len", function(*function.variables))
    counts = [var for var in function.variables if var.sort is Scalar.INT]
    for given in (op("len", var) for var in function.variables if isinstance(var.sort, ListOf)):
        yield from (op("le", length, given), op("le", 2 * length, given + 1), op("le", 2 * length, given))
        yield op("implies", op("lt", 0, given), op("lt", length, given))
        for n in counts:
            yield op("implies", op("le", 0, n), op("le", length, n))
            yield op("implies", op("and", op("le", 0, n), op("le", n, given)), op("le", length, given - n))


def _follows(function: Function, bound: Term, assumed: _Bounds) -> bool:
    for equation in function.equations:
        goal = instance(function.variables, bound, equation.patterns)
        for facts, value in _cases(equation.body, Facts()):
            inner = [node for node in subterms(value) if isinstance(node, Call)]
            known = [*bounds_in([value], function.group), *(each for call in inner for each in _at(call, assumed))]
            unfolded = op("eq", op("len", Call(function, equation.patterns)), op("len", value))
            if not facts.given(unfolded, *known).entails(goal):
                return False
    return True


def _cases(body: Term, facts: Facts) -> Iterator[tuple[Facts, Term]]:
    if isinstance(body, If):
        yield from _cases(body.then, facts.given(body.condition))
        yield from _cases(body.otherwise, facts.given(op("not", body.condition)))
    else:
        yield facts, body
