"""Finding why a group of recursive total functions ends. Lean checks the measure again, so this is not trusted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import chain, islice, product

from lakatos.kernel.facts import Facts, instance
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Term,
    children,
    free_variables,
    op,
    subterms,
)

_MOST_ASSIGNMENTS = 400


@dataclass(frozen=True)
class _Step:
    """A recursive call, with the conditions under which Lean knows that it is made."""

    caller: Function
    call: Call
    facts: Facts

    def compare(self, measure: Mapping[Function, Term]) -> str | None:
        callee = self.call.function
        before, after = measure[self.caller], instance(callee.equations[0].patterns, measure[callee], self.call.args)
        if self.facts.entails(op("lt", after, before)) and self.facts.positive(before):
            return "falls"
        return "stays" if self.facts.entails(op("le", after, before)) else None


def find_measures(group: Sequence[Function]) -> dict[Function, tuple[Term, ...]] | None:
    """For each function, terms whose natural parts fall lexicographically at each recursive call."""
    steps = [step for f in group for step in _steps(f, f.equations[0].body, group, Facts())]
    levels: list[Mapping[Function, Term]] = []
    while steps:
        if ranks := _ranks(group, steps):
            levels.append(ranks)
            break
        for measure in islice(_assignments(group), _MOST_ASSIGNMENTS):
            if all(step.compare(measure) for step in steps):
                left = [step for step in steps if step.compare(measure) != "falls"]
                if len(left) < len(steps):
                    levels.append(measure)
                    steps = left
                    break
        else:
            return None
    return {f: tuple(level[f] for level in levels) for f in group}


def _steps(caller: Function, term: Term, group: Sequence[Function], facts: Facts) -> Iterator[_Step]:
    match term:
        case If(condition, then, otherwise):
            parts = [(condition, facts), (then, facts.given(condition)), (otherwise, facts.given(op("not", condition)))]
        case Op("implies", (hypothesis, rest)):
            parts = [(hypothesis, facts), (rest, facts.given(hypothesis))]
        case _:
            parts = [(child, facts) for child in children(term)]
    if isinstance(term, Call) and term.function in group:
        yield _Step(caller, term, facts)
    for part, known in parts:
        yield from _steps(caller, part, group, known)


def _ranks(group: Sequence[Function], steps: list[_Step]) -> dict[Function, Term] | None:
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
    """The integer parameters, their sum, and the gaps that the function's own comparisons test."""
    equation = function.equations[0]
    whole = [p for p in equation.patterns if p.sort is Scalar.INT]
    gaps: list[Term] = [sum(whole[1:], whole[0])] if whole else []
    for node in subterms(equation.body):
        if isinstance(node, Op) and node.name in ("lt", "le", "eq", "ne") and node.args[0].sort is Scalar.INT:
            simple = not any(isinstance(part, Call | Binder | Quantified | If) for part in subterms(node))
            if simple and set(free_variables(node)) <= set(whole):
                gaps += [node.args[0] - node.args[1], node.args[1] - node.args[0]]
    return list(dict.fromkeys([*whole, *(p + 1 for p in whole), *gaps, *(gap + 1 for gap in gaps)]))
