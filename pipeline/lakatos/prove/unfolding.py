"""One step of computing a built-in or defined function, as an equation between total terms with its Lean proof."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.ring import split_offset
from lakatos.kernel.facts import Facts, instance
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Num,
    Op,
    Span,
    Term,
    conjunction,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import function_name
from lakatos.prove.script import applied

_STARTS = {"fib": (0, 1), "lucas": (2, 1)}


@dataclass(frozen=True)
class Unfolding:
    """`term = value` where the `conditions` hold. Indices are left as Lean gets them, as in `fib(n + 2 - 1)`."""

    term: Term
    value: Term
    conditions: tuple[Term, ...]
    template: str
    """A Lean term that proves the equation, with a `{}` for the proof of each condition."""

    @property
    def condition(self) -> Term:
        return conjunction(self.conditions)

    @property
    def equation(self) -> Term:
        return op("eq", self.term, self.value)

    def proof(self, *proofs: str) -> str:
        """A Lean term for `have h : equation := …`, from a term for each condition; by default, `by omega`."""
        return self.template.format(*(f"({text})" for text in proofs or ["by omega"] * len(self.conditions)))


def unfoldings(term: Term) -> tuple[Unfolding, ...]:
    """One for each case, starting values first. None if the term's head has no recursion and no definition."""
    return tuple(_unfoldings(term))


def unfold(term: Term, facts: Facts) -> Unfolding | None:
    """The case that plainly holds, if one does."""
    return next((case for case in _unfoldings(term) if all(map(facts.entails, case.conditions))), None)


def _unfoldings(term: Term) -> Iterator[Unfolding]:
    def case(value: Term, condition: Term, lemma: str) -> Unfolding:
        return Unfolding(term, value, (condition,), f"{lemma} {{}}")

    match term:
        case Op("fib" | "lucas" as name, (n,)):
            for index, word in enumerate(("zero", "one")):
                yield case(Num(_STARTS[name][index]), op("eq", n, index), f"{name}_of_eq_{word}")
            yield case(op(name, n - 1) + op(name, n - 2), op("le", 2, n), f"{name}_of_two_le")
        case Op("factorial", (n,)):
            yield case(Num(1), op("le", n, 0), "factorial_of_nonpos")
            yield case(n * op("factorial", n - 1), op("le", 1, n), "factorial_pred")
        case Op("ipow" | "zpow" as name, (base, e)):
            stem = name.removeprefix("i")
            yield case(Num(1, term.sort), op("eq", e, 0), f"{stem}_of_eq_zero _")
            yield case(op(name, base, e - 1) * base, op("le", 1, e), f"{stem}_pred _")
        case Op("binomial", (n, k)):
            yield case(Num(0), op("or", op("lt", k, 0), op("lt", n, k)), "binomial_of_outside")
            at_an_end = op("and", op("le", 0, n), op("or", op("eq", k, 0), op("eq", k, n)))
            yield case(Num(1), at_an_end, "binomial_of_end")
            pascal = op("binomial", n - 1, k) + op("binomial", n - 1, k - 1)
            yield case(pascal, op("le", 1, n), "binomial_pred _")
        case Binder("sum" | "prod" as kind, var, Span(low, high), body):
            yield case(Num(int(kind == "prod"), term.sort), op("lt", high, low), f"{kind}_empty _")
            parts = Binder(kind, var, Span(low, high - 1), body), substitute(body, {var: high})
            yield case(Op("add" if kind == "sum" else "mul", parts), op("le", low, high), f"{kind}_last _")
        case Call(function, args):
            (equation,) = function.equations
            definition = applied(f"{function_name(function)}.eq_1", args)
            yield from _branches(term, instance(equation.patterns, equation.body, args), (), [definition])
        case If():
            yield from _branches(term, term, (), [])


def _branches(term: Term, body: Term, conditions: tuple[Term, ...], steps: list[str]) -> Iterator[Unfolding]:
    """The leaves of a tree of `if`s. `steps` prove, one after another, that `term` is `body`."""
    if isinstance(body, If):
        yield from _branches(term, body.then, (*conditions, body.condition), [*steps, "if_pos {}"])
        yield from _branches(term, body.otherwise, (*conditions, op("not", body.condition)), [*steps, "if_neg {}"])
    else:
        yield Unfolding(term, body, conditions, " <| ".join([*(f"({step}).trans" for step in steps[:-1]), steps[-1]]))


@dataclass(frozen=True)
class Recurrence:
    """A group of functions that step down in the argument at `position`, and pass the others on as they are.

    Once that argument is at least `start`, each function is its `steps` entry, a term over its own parameters
    (`function.equations[0].patterns`), in which calls within the group reach back by at most `order`.
    """

    position: int
    start: int
    order: int
    steps: Mapping[Function, Term]


@lru_cache(maxsize=1024)
def recurrence(function: Function) -> Recurrence | None:
    """How a recursive total function, with its mutual group, is a recurrence in one argument; if it is."""
    if not function.measure or any(f.parameters != function.parameters for f in function.group):
        return None
    for position, sort in enumerate(function.parameters):
        ends = {f: _eventually(f, position) for f in function.group} if sort is Scalar.INT else {}
        steps = {f: step for f, (_, step) in ends.items()}
        reaches = [_reach(f, call, position) for f in steps for call in subterms(steps[f]) if _within(call, f.group)]
        if reaches and None not in reaches:
            start = max(start for start, _ in ends.values())
            return Recurrence(position, start, max(reach or 0 for reach in reaches), steps)
    return None


def _within(term: Term, group: tuple[Function, ...]) -> bool:
    return isinstance(term, Call) and term.function in group


def _eventually(function: Function, position: int) -> tuple[int, Term]:
    """The least bound on an argument from which the same branch is taken, and that branch, which may branch again."""
    (equation,) = function.equations
    declared = function.source.parameters if function.source else function.parameters
    index, body = equation.patterns[position], equation.body
    others = [p for p, sort in zip(equation.patterns, declared, strict=True) if sort is Scalar.NAT and p != index]
    tests = [node.condition for node in subterms(body) if isinstance(node, If)]
    numerals = {0} | {node.value for test in tests for node in subterms(test) if isinstance(node, Num)}
    steps = {}
    for start in sorted(numerals | {value + 1 for value in numerals}):
        facts, step = Facts().given(op("le", start, index), *(op("le", 0, p) for p in others)), body
        while isinstance(step, If) and (case := unfold(If(step.condition, Num(1), Num(0)), facts)):
            step = step.then if case.value == Num(1) else step.otherwise
        steps[start] = step
    return next((start, step) for start in steps if steps[start] == step)


def _reach(caller: Function, call: Term, position: int) -> int | None:
    assert isinstance(call, Call)
    parameters = caller.equations[0].patterns
    base, offset = split_offset(call.args[position])
    passed_on = (*call.args[:position], base, *call.args[position + 1 :]) == parameters
    return -offset if passed_on and offset <= 0 else None
