"""Finding why a group of recursive total functions ends. Lean checks the answer again, so this is not trusted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from graphlib import CycleError, TopologicalSorter
from itertools import chain, combinations, islice, product

from lakatos.kernel.facts import Facts, instance
from lakatos.kernel.sorts import ListOf, Scalar, is_number
from lakatos.kernel.terms import (
    Binder,
    Call,
    Construct,
    Ending,
    Function,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    free_variables,
    map_children,
    op,
    subterms,
)
from lakatos.language.lengths import bounds_in, hints_for

_MOST_ASSIGNMENTS = 400
"""Of a measure to each function of a group. Their number is exponential in its size, and the likely ones come first."""
_Measure = Mapping[Function, Term]


class _Sight(IntEnum):
    """Which conditions Lean sees at a call. The instance that decides a statement repeats its calls without them."""

    NONE = 0
    VALUES = 1
    """Those of an `if` between values, as within the condition of another `if`."""
    CASES = 2
    """Those of any `if`, as at the top of a `Bool`."""
    ALL = 3


@dataclass(frozen=True)
class _RecursiveCall:
    """A recursive call in the equation of a shape, with the conditions under which Lean knows that it is made."""

    caller: Function
    shape: tuple[Term, ...]
    call: Call
    facts: Facts

    def lowers(self, measure: _Measure) -> bool:
        before, after = self._measured(measure)
        return self.facts.entails(op("lt", after, before)) and self.facts.positive(before)

    def never_raises(self, measure: _Measure) -> bool:
        before, after = self._measured(measure)
        return self.lowers(measure) or self.facts.entails(op("le", after, before))

    def _measured(self, measure: _Measure) -> tuple[Term, Term]:
        callee = self.call.function
        before = instance(self.caller.variables, measure[self.caller], self.shape)
        return _counted(before), _counted(instance(callee.variables, measure[callee], self.call.args))


def find_ending(group: Sequence[Function]) -> Ending | None:
    """A parameter of which each recursive call takes a part, or terms whose natural parts fall lexicographically."""
    steps = [
        _RecursiveCall(f, equation.patterns, call, facts)
        for f in group
        for equation in f.equations
        for call, facts in _calls(equation.body, Facts(), _Sight.CASES if f.boolean else _Sight.ALL)
        if call.function in group
    ]
    if steps and (index := _structural(group, steps)) is not None:
        return Ending({f: (f.variables[index],) for f in group})
    if (measures := _measures(group, steps)) is not None:
        return Ending(measures)
    args = [arg for step in steps for arg in step.call.args]
    if not (hints := hints_for(args, group)):
        return None
    steps = [replace(step, facts=step.facts.given(*bounds_in(step.call.args, group))) for step in steps]
    measures = _measures(group, steps)
    return None if measures is None else Ending(measures, hints)


def _calls(term: Term, facts: Facts, sight: _Sight) -> Iterator[tuple[Call, Facts]]:
    if isinstance(term, Call):
        yield term, facts
    match term:
        case Op("guarded", (condition, call, _)):
            parts = [(call, facts.given(condition), sight)]
        case If(condition, then, otherwise):
            parts = [(condition, facts, min(sight, _Sight.VALUES)), (then, facts, sight), (otherwise, facts, sight)]
            if sight >= (_Sight.CASES if term.sort is Scalar.PROP else _Sight.VALUES):
                parts[1:] = (then, facts.given(condition), sight), (otherwise, facts.given(op("not", condition)), sight)
        case Op("implies", (hypothesis, rest)) if sight is _Sight.ALL:
            parts = [(hypothesis, facts, sight), (rest, facts.given(hypothesis), sight)]
        case Binder("map" | "flatmap", var, Members(Var() as xs), body) if sight is not _Sight.NONE:
            parts = [(body, facts.given(op("member", var, xs)), sight)]
        case Binder(_, _, _, body) | Quantified(_, _, body) if body.sort is Scalar.PROP:
            inside = sight if sight is _Sight.ALL and term.sort is Scalar.PROP else _Sight.NONE
            parts = [(child, facts, inside) for child in children(term)]
        case _:
            decided = sight is _Sight.CASES and isinstance(term, Op) and term.sort is Scalar.PROP
            parts = [(child, facts, _Sight.NONE if decided else sight) for child in children(term)]
    for part, known, inner in parts:
        yield from _calls(part, known, inner)


def _structural(group: Sequence[Function], steps: list[_RecursiveCall]) -> int | None:
    for index in range(min(len(f.variables) for f in group)):
        if all(step.call.args[index] in _parts(step.shape[index]) for step in steps):
            return index
    return None


def _parts(pattern: Term) -> list[Term]:
    """Those of its own sort, at any depth."""
    own = [arg for arg in pattern.args if arg.sort == pattern.sort] if isinstance(pattern, Construct) else []
    return own + [part for arg in own for part in _parts(arg)]


def _measures(group: Sequence[Function], steps: list[_RecursiveCall]) -> dict[Function, tuple[Term, ...]] | None:
    steps = [replace(step, facts=step.facts.given(*_smaller_members(step))) for step in steps]
    levels: list[_Measure] = []
    while steps:
        if ranks := _ranks(group, steps):
            levels.append(ranks)
            if len(levels) == 2 and not any(all(map(is_number, f.parameters)) for f in group):
                return _as_one(*levels)
            break
        for measure in islice(_assignments(group), _MOST_ASSIGNMENTS):
            if all(step.never_raises(measure) for step in steps):
                left = [step for step in steps if not step.lowers(measure)]
                if len(left) < len(steps):
                    levels.append(measure)
                    steps = left
                    break
        else:
            return None
    return {f: tuple(level[f] for level in levels) for f in group}


def _as_one(sizes: _Measure, ranks: _Measure) -> dict[Function, tuple[Term, ...]]:
    """The kernel computes a function whose measure is one number, and not one whose measure is a pair."""
    return {f: (len(ranks) * op("max", sizes[f], 0) + ranks[f],) for f in ranks}


def _smaller_members(step: _RecursiveCall) -> Iterator[Term]:
    lists = [node for part in step.shape for node in subterms(part) if isinstance(node.sort, ListOf)]
    for arg, xs in product(step.call.args, lists):
        if step.facts.states(Op("member", (arg, xs))):
            yield _counted(op("lt", op("size", arg), op("size", xs)))


def _counted(term: Term) -> Term:
    """With the size of each constructor written out."""
    match term:
        case Op("size", (Construct(_, args),)):
            return sum((_counted(op("size", arg)) for arg in args), Num(1))
    return map_children(_counted, term)


def _ranks(group: Sequence[Function], steps: list[_RecursiveCall]) -> dict[Function, Term] | None:
    """Numbers that fall along these calls, if they form no cycle."""
    calls = {f: [step.call.function for step in steps if step.caller == f] for f in group}
    try:
        return {f: Num(rank) for rank, f in enumerate(TopologicalSorter(calls).static_order())}
    except CycleError:
        return None


def _assignments(group: Sequence[Function]) -> Iterator[dict[Function, Term]]:
    candidates = [_candidates(f) for f in group]
    for choice in chain(zip(*candidates, strict=False), product(*candidates)):
        yield dict(zip(group, choice, strict=True))


def _candidates(function: Function) -> list[Term]:
    """Lengths and sizes, the integer parameters, the sum of each kind, and the gaps that its own comparisons test."""
    whole: list[Term] = [var for var in function.variables if var.sort is Scalar.INT]
    lengths: list[Term] = [op("len", var) for var in function.variables if isinstance(var.sort, ListOf)]
    sizes: list[Term] = [op("size", var) for var in function.variables if not is_number(var.sort)]
    gaps = _sum(whole)
    for node in (node for equation in function.equations for node in subterms(equation.body)):
        if isinstance(node, Op) and node.name in ("lt", "le", "eq", "ne") and node.args[0].sort is Scalar.INT:
            simple = not any(isinstance(part, Call | Binder | Quantified | If) for part in subterms(node))
            if simple and set(free_variables(node)) <= set(function.variables):
                gaps += [node.args[0] - node.args[1], node.args[1] - node.args[0]]
    counts = [*whole, *(p + 1 for p in whole), *gaps, *(gap + 1 for gap in gaps)]
    sums_of_sizes = [total for some in _subsets(sizes) for total in _sum(some)]
    return list(dict.fromkeys([*_sum(lengths), *lengths, *sums_of_sizes, *counts]))


def _subsets(terms: list[Term]) -> Iterator[list[Term]]:
    """All of them, and then a few at a time."""
    yield terms
    for count in (1, 2):
        yield from map(list, combinations(terms, count))


def _sum(terms: list[Term]) -> list[Term]:
    return [sum(terms[1:], terms[0])] if terms else []
