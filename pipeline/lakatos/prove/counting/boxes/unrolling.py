"""Writes a count over words of a fixed length as nested sums of a term with no list in it, as the tactic `unroll` does.

Lean simplifies both terms by the same rules and finds them equal, so the two need only agree on what is written out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from typing import TypeAlias

from lakatos.evaluate.words.folds import spanned
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import ListOf, Scalar, Sort
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Call,
    Construct,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    conjunction,
    cons,
    disjunction,
    free_variables,
    functions_used,
    nil,
    op,
    subterms,
)
from lakatos.kernel.translator import function_name
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.proof.matching import match_exactly

Value: TypeAlias = "Term | tuple[Value, ...]"
"""A number or a statement; or a list, whose length is known."""
Scope: TypeAlias = Mapping[Var, Value]
Summand: TypeAlias = Callable[[Value], Term]

MOST_CELLS = 12
_MOST_STEPS = 60_000
_LONGEST_LIST = 64
_MOST_FORKS = 128
_DEEPEST_CALL = 24
_HIGHEST_POWER = 64
_COMPUTED = ("add", "sub", "mul", "neg", "npow", "ediv", "emod", "min", "max", "eq", "lt", "le", "dvd")


@dataclass(frozen=True)
class Unrolled:
    term: Term
    tactics: list[str]
    """They prove that the given term equals this one."""


def unrolled(term: Term) -> Unrolled:
    unroller = _Unroller()
    result, rules = unroller.term(term, {}), definitions(term)
    lines = [f"unroll [{', '.join(rules)}]"]
    if any(unroller.forks):
        lines += ["refine sum_congr fun _ _ _ => ?_" for node in subterms(result) if isinstance(node, Binder)]
        lines += _by_forks(iter(unroller.forks), rules, 0)
    else:
        lines.append("all_goals rfl")  # two tests may still be decided by instances that only unfold to the same
    return Unrolled(result, lines)


def definitions(term: Term) -> list[str]:
    return [function_name(function) for function in functions_used(term)]


def _by_forks(forks: Iterator[bool], rules: list[str], depth: int) -> list[str]:
    if not next(forks):
        return [f"· unroll [{', '.join(rules)}]"]
    fact = f"hfork{depth}"
    cases = [line for _ in range(2) for line in _by_forks(forks, [*rules, fact], depth + 1)]
    return [f"refine Polyhedra.fork (fun {fact} => ?_) fun {fact} => ?_", *cases]


class _UndecidedError(Exception):
    """The length of a list depends on this test."""

    def __init__(self, test: Term) -> None:
        self.test = test


def _all(parts: Iterable[Term]) -> Term:
    found = []
    for part in parts:
        if part == FALSE:
            return FALSE
        found.append(part)
    return conjunction(found)


def _any(parts: Iterable[Term]) -> Term:
    found = []
    for part in parts:
        if part == TRUE:
            return TRUE
        found.append(part)
    return disjunction(found)


def _not(statement: Term) -> Term:
    if statement in (TRUE, FALSE):
        return FALSE if statement == TRUE else TRUE
    return op("not", statement)


def _term(value: Value) -> Term:
    if isinstance(value, tuple):
        raise BeyondError
    return value


def _numeral(value: Value) -> int:
    if not isinstance(value, Num):
        raise BeyondError
    return value.value


def _applied(name: str, *values: Value) -> Term:
    """An operator on numbers. Numerals are worked out, and a factor of a sum goes inside it."""
    args = tuple(map(_term, values))
    if name in _COMPUTED and all(isinstance(arg, Num) and arg.sort is Scalar.INT for arg in args):
        compute, numbers = OPERATORS[name].compute, [_numeral(arg) for arg in args]
        is_undefined = name in ("ediv", "emod") and not numbers[1]
        if compute is None or is_undefined or (name == "npow" and numbers[1] > _HIGHEST_POWER):
            raise BeyondError
        result = compute(*numbers)
        if isinstance(result, bool):
            return TRUE if result else FALSE
        return Num(int(result))
    match name, args:
        case "mul", (factor, Binder(kind, var, over, body)):
            return Binder(kind, var, over, _applied(name, factor, body))
        case "mul", (Binder(kind, var, over, body), factor):
            return Binder(kind, var, over, _applied(name, body, factor))
    return Op(name, args)


def _choice(test: Term, then: Term, otherwise: Term) -> Term:
    if then.sort is Scalar.PROP:
        return _any([_all([test, then]), _all([_not(test), otherwise])])
    if isinstance(then, Binder) and otherwise == Num(0):
        return Binder(then.kind, then.var, then.over, _choice(test, then.body, otherwise))
    return If(test, then, otherwise)


def _equal(a: Value, b: Value) -> Term:
    if isinstance(a, tuple) and isinstance(b, tuple):
        return _all(map(_equal, a, b)) if len(a) == len(b) else FALSE
    return TRUE if a == b else _applied("eq", a, b)


def _added(terms: Sequence[Value], sort: Sort) -> Term:
    if len(terms) <= 1:
        return _term(terms[0]) if terms else Num(0, sort)
    return _applied("add", terms[0], _added(terms[1:], sort))


def _sorted(members: tuple[Value, ...]) -> tuple[Value, ...]:
    """By a network of minima and maxima."""
    if not members:
        return ()
    carried, placed = members[0], []
    for member in _sorted(members[1:]):
        placed.append(_applied("min", carried, member))
        carried = _applied("max", carried, member)
    return (*placed, carried)


def _shape(value: Value, sort: Sort, members: dict[Var, Value]) -> Term:
    """The value as constructors, with a variable for each number. `members` gains what those stand for."""
    if isinstance(value, tuple) and isinstance(sort, ListOf):
        shapes = [_shape(member, sort.member, members) for member in value]
        return reduce(lambda rest, first: cons(first, rest), reversed(shapes), nil(sort.member))
    name = Var(f"#{len(members)}", sort)
    members[name] = value
    return name


@dataclass
class _Unroller:
    decided: dict[Term, bool] = field(default_factory=dict)
    forks: list[bool] = field(default_factory=list)
    """For each node of the tree of cases in the innermost sum, parents first, whether it forks."""
    cells: int = 0
    steps: int = 0
    calls: int = 0

    def term(self, term: Term, scope: Scope) -> Term:
        return _term(self.value(term, scope))

    def members(self, term: Term, scope: Scope) -> tuple[Value, ...]:
        value = self.value(term, scope)
        if not isinstance(value, tuple) or len(value) > _LONGEST_LIST:
            raise BeyondError
        return value

    def value(self, term: Term, scope: Scope) -> Value:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise BeyondError
        match term:
            case Num():
                return term
            case Var():
                return scope.get(term, term)
            case Construct(_, args) if isinstance(term.sort, ListOf):
                return (self.value(args[0], scope), *self.members(args[1], scope)) if args else ()
            case If(condition, then, otherwise):
                test = self.term(condition, scope)
                if test in (TRUE, FALSE) or isinstance(term.sort, ListOf):
                    return self.value(then if self._holds(test) else otherwise, scope)
                return _choice(test, self.term(then, scope), self.term(otherwise, scope))
            case Call():
                return self._call(term, scope)
            case Quantified() if span := spanned(term):
                return self.value(span[0].term, scope)
            case Binder():
                return self._binder(term, scope)
            case Op():
                return self._statement(term, scope) if term.sort is Scalar.PROP else self._operation(term, scope)
        raise BeyondError

    def _holds(self, test: Term) -> bool:
        if test in (TRUE, FALSE):
            return test == TRUE
        if test not in self.decided:
            raise _UndecidedError(test) if self.cells else BeyondError
        return self.decided[test]

    def _call(self, call: Call, scope: Scope) -> Value:
        if self.calls >= _DEEPEST_CALL:
            raise BeyondError
        members: dict[Var, Value] = {}
        shape = Call(call.function, tuple(_shape(self.value(arg, scope), arg.sort, members) for arg in call.args))
        for equation in call.function.equations:
            pattern = Call(call.function, equation.patterns)
            if (parts := match_exactly(pattern, shape, free_variables(pattern))) is not None:
                inner = {var: self.value(part, members) for var, part in parts.items()}
                self.calls += 1
                try:
                    return self.value(equation.body, inner)
                finally:
                    self.calls -= 1
        raise BeyondError

    def _binder(self, binder: Binder, scope: Scope) -> Value:
        def at(member: Value) -> Scope:
            return {**scope, binder.var: member}

        body = binder.body
        match binder.kind, binder.over:
            case "sum", Span(low, high):
                return self._over(op("range", low, high), scope, lambda k: self.term(body, at(k)), body.sort)
            case "count", Members(of):
                return self._over(of, scope, lambda x: self.term(If(body, Num(1), Num(0)), at(x)))
            case "forall" | "exists", Members(of):
                parts = (self.term(body, at(x)) for x in self.members(of, scope))
                return _all(parts) if binder.kind == "forall" else _any(parts)
            case "map", Members(of):
                return tuple(self.value(body, at(x)) for x in self.members(of, scope))
            case "filter", Members(of):
                return tuple(x for x in self.members(of, scope) if self._holds(self.term(body, at(x))))
            case "flatmap", Members(of):
                return tuple(y for x in self.members(of, scope) for y in self.members(body, at(x)))
        raise BeyondError

    def _statement(self, statement: Op, scope: Scope) -> Term:
        match statement.name, statement.args:
            case "and" | "or", parts:
                return (_all if statement.name == "and" else _any)(self.term(part, scope) for part in parts)
            case "not", (part,):
                return _not(self.term(part, scope))
            case "implies", (first, second):
                premise = self.term(first, scope)
                if premise == FALSE:  # the conclusion may then read outside a list
                    return TRUE
                conclusion = self.term(second, scope)
                return conclusion if TRUE in (premise, conclusion) else op("implies", premise, conclusion)
            case "ne", sides:
                return _not(self.term(Op("eq", sides), scope))
            case ("eq", (a, Op("sort", (b,)))) | ("eq", (Op("sort", (a,)), b)) if a == b:
                members = self.members(a, scope)
                return _all(_applied("le", x, y) for x, y in pairwise(members))
            case "eq", (a, b):
                return _equal(self.value(a, scope), self.value(b, scope))
            case "member", (x, Op("range", (low, high))):
                return self.term(op("and", op("le", low, x), op("le", x, high)), scope)
            case "member", (x, of):
                wanted = self.value(x, scope)
                return _any(_equal(wanted, member) for member in self.members(of, scope))
        return _applied(statement.name, *(self.value(arg, scope) for arg in statement.args))

    def _operation(self, term: Op, scope: Scope) -> Value:
        match term.name, term.args:
            case "len", (of,):
                return self._over(of, scope, lambda _: Num(1))
            case "list_sum", (of,) if term.sort is Scalar.INT:
                return self._over(of, scope, _term)
            case "list_sum", (of,):
                return _added(self.members(of, scope), term.sort)
            case "range", ends:
                low, high = (_numeral(self.value(end, scope)) for end in ends)
                return tuple(map(Num, range(low, min(high, low + _LONGEST_LIST) + 1)))
            case "nth", (of, place):
                index, members = max(_numeral(self.value(place, scope)), 0), self.members(of, scope)
                if index >= len(members):
                    raise BeyondError
                return members[index]
            case "append", (first, second):
                return self.members(first, scope) + self.members(second, scope)
            case "reverse", (of,):
                return self.members(of, scope)[::-1]
            case "sort", (of,):
                return _sorted(self.members(of, scope))
            case "list_min" | "list_max", (of,) if members := self.members(of, scope):
                return reduce(lambda a, b: _applied(term.name.removeprefix("list_"), a, b), members)
            case "abs", (a,):
                return self.value(op("max", a, op("neg", a)), scope)
            case "ipow", (Num(-1), exponent):
                return self.value(If(op("eq", op("emod", exponent, 2), 0), Num(1), Num(-1)), scope)
        if isinstance(term.sort, ListOf):
            raise BeyondError
        return _applied(term.name, *(self.value(arg, scope) for arg in term.args))

    def _over(self, of: Term, scope: Scope, summand: Summand, sort: Sort = Scalar.INT) -> Term:
        """The sum over a list, whose length need not be known."""
        match of:
            case Op("range", ends):
                low, high = (self.term(end, scope) for end in ends)
                if not (isinstance(low, Num) and isinstance(high, Num)):
                    return self._cell(Span(low, high), summand)
            case Op("words", (length, letters)):
                count = _numeral(self.value(length, scope))
                if count > MOST_CELLS:
                    raise BeyondError

                def extended(word: tuple[Value, ...]) -> Term:
                    if len(word) >= count:
                        return summand(word)
                    return self._over(letters, scope, lambda letter: extended((*word, letter)))

                return extended(())
            case Binder("map", var, Members(inner), body):
                return self._over(inner, scope, lambda x: summand(self.value(body, {**scope, var: x})))
            case Binder("flatmap", var, Members(inner), body):
                return self._over(inner, scope, lambda x: self._over(body, {**scope, var: x}, summand))
            case Binder("filter", var, Members(inner), body):

                def kept(member: Value) -> Term:
                    test = self.term(body, {**scope, var: member})
                    if test in (TRUE, FALSE):
                        return summand(member) if test == TRUE else Num(0)
                    return _choice(test, summand(member), Num(0))

                return self._over(inner, scope, kept)
        return _added([summand(member) for member in self.members(of, scope)], sort)

    def _cell(self, span: Span, summand: Summand) -> Term:
        if self.cells >= MOST_CELLS:
            raise BeyondError
        self.cells += 1
        cell = Var(f"cell{self.cells}", Scalar.INT)
        body = self._in_cases(lambda: summand(cell))
        self.cells -= 1
        return Binder("sum", cell, span, body)

    def _in_cases(self, summand: Callable[[], Term]) -> Term:
        """The summand, in one case for each way that the tests can go on which the length of a list depends."""
        try:
            term = summand()
        except _UndecidedError as undecided:
            test = undecided.test
        else:
            if self.decided:
                self.forks.append(False)
            return term
        if self.forks.count(True) >= _MOST_FORKS:
            raise BeyondError
        self.forks.append(True)
        cases = []
        for truth in (True, False):
            self.decided[test] = truth
            cases.append(self._in_cases(summand))
        del self.decided[test]
        return If(test, *cases)
