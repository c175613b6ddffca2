"""Forms that an unknown function may take. Each is a formula with unknown coefficients, which the search then seeks.

Where a hypothesis defines the function, as `forall n: nat, a(n + 1) = 2*a(n) + 1` does from 1 on, a form keeps to that.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import combinations_with_replacement, count, islice

from lakatos.algebra.ring import Ring, TooLargeError, atoms, expanded
from lakatos.evaluate.enumeration import small_tuples
from lakatos.evaluate.guards import always_defined, mentions
from lakatos.evaluate.spelling import exact_term
from lakatos.kernel.sorts import Arrow, ListOf, Scalar, Sort, is_integer, is_number, within
from lakatos.kernel.terms import (
    Apply,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    conjunction,
    free_variables,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent

_MOST_KEYS = 24
"""Of a table. Each entry is one more variable of the search."""


@dataclass(frozen=True)
class Template:
    parameters: tuple[Var, ...]
    body: Term
    """It may mention coefficients, the claim's other variables, and the function itself."""


def templates(function: Var, sequent: Sequent) -> list[Template]:
    """Simplest first, and those that keep to the hypotheses before those that do not."""
    arrow = function.sort
    assert isinstance(arrow, Arrow)
    parameters = [Var(f"argument {place}", sort) for place, sort in enumerate(arrow.parameters)]
    forms = list(_Forms(function, arrow.result, parameters, _keys(function, sequent)))
    cases = list(_cases(function, parameters, sequent))
    kept = [reduce(lambda rest, case: If(case[0], case[1], rest), reversed(cases), form) for form in forms]
    return [Template(tuple(parameters), body) for body in dict.fromkeys([*kept, *forms])]


def _keys(function: Var, sequent: Sequent) -> list[tuple[Term, ...]]:
    """The arguments at which the claim itself calls the function, the closed ones first."""
    numbers = {var for var in sequent.variables if not isinstance(var.sort, Arrow)}
    parts = [part for each in (*sequent.hypotheses, sequent.conclusion) for part in operands("and", each)]
    nodes = [node for part in parts if not isinstance(part, Quantified) for node in subterms(part)]
    calls = [node for node in nodes if isinstance(node, Apply) and node.function == function]
    used = {call.args: {var for arg in call.args for var in free_variables(arg)} for call in calls}
    keys = [args for args, free in used.items() if free <= numbers and (not free or all(map(always_defined, args)))]
    return sorted(keys, key=lambda args: len(used[args]))


class _Forms:
    def __init__(self, function: Var, result: Sort, parameters: list[Var], keys: list[tuple[Term, ...]]) -> None:
        self._name, self._result, self._parameters, self._keys = function.name, result, parameters, keys

    def __iter__(self) -> Iterator[Term]:
        measures = [each for var in self._parameters if (each := self._measure(var)) is not None]
        yield self._table(0)
        if measures:
            yield self._combination(measures)
        yield self._table(3)
        if measures:
            yield self._combination([*measures, *(a * b for a, b in combinations_with_replacement(measures, 2))])
            x = measures[0]
            yield If(op("lt", x, self._coefficient(2)), self._coefficient(0), self._coefficient(1))
            yield self._combination([*measures, op("abs", x - self._coefficient(len(measures) + 2))])
            yield self._combination([*measures, op("pow", x, 3)])
            if is_integer(x.sort):
                yield self._combination([*measures, op("mod", x, 2)])
            if x.sort is Scalar.NAT:
                yield self._coefficient(0) * op("pow", self._coefficient(1), x)
            if not is_integer(self._result):
                yield If(op("eq", x, 0), self._coefficient(0), self._coefficient(1) / x)
        yield self._table(8)

    def _coefficient(self, index: int) -> Var:
        """No name of the user's has a space."""
        return Var(f"{self._name} {index}", self._result)

    def _measure(self, var: Var) -> Term | None:
        """A number of the result's sort that tells values of the parameter apart."""
        if not is_number(self._result):
            return None
        if not is_number(var.sort):
            return op("len", var) if isinstance(var.sort, ListOf) else None
        if within(var.sort, self._result):
            return var
        whole = var if is_integer(var.sort) else op("floor", var)
        return op("abs", whole) if self._result is Scalar.NAT else whole

    def _combination(self, basis: Sequence[Term]) -> Term:
        return sum((self._coefficient(index) * each for index, each in enumerate(basis, 1)), self._coefficient(0))

    def _table(self, more: int) -> Term:
        """An entry for each key and for so many of the simplest arguments, and one value elsewhere."""
        sorts = [var.sort for var in self._parameters]
        simplest = [tuple(map(exact_term, args, sorts)) for args in islice(small_tuples(sorts), more)]
        keys = list(dict.fromkeys([*simplest, *self._keys]))[:_MOST_KEYS]
        table: Term = self._coefficient(0)
        for index, key in reversed(list(zip(count(1), keys))):
            here = [op("eq", var, arg) for var, arg in zip(self._parameters, key, strict=True)]
            table = If(conjunction(here), self._coefficient(index), table)
        return table


def _cases(function: Var, parameters: list[Var], sequent: Sequent) -> Iterator[tuple[Term, Term]]:
    """Conditions on the parameters, each with the value that some hypothesis gives the function there."""
    place = sequent.variables.index(function)
    later = [var for var in sequent.variables[place + 1 :] if isinstance(var.sort, Arrow)]
    for hypothesis in (part for each in sequent.hypotheses for part in operands("and", each)):
        law = Sequent.of(hypothesis)
        if not law.variables or any(mentions(condition, function) for condition in law.hypotheses):
            continue
        for equation in operands("and", law.conclusion):
            for call, value in islice(_solutions(equation, function, law.variables), 1):
                shifted = _shifted(call.args, parameters, law.variables)
                if shifted is not None and not any(
                    mentions(each, g) for each in (value, *law.hypotheses) for g in later
                ):
                    values, bounds = shifted
                    conditions = [substitute(condition, values) for condition in law.hypotheses]
                    yield conjunction([*bounds, *conditions]), substitute(value, values)


def _solutions(equation: Term, function: Var, variables: Sequence[Var]) -> Iterator[tuple[Apply, Term]]:
    """The equation solved for a call of the function. The call that is shifted the furthest comes first."""
    if not isinstance(equation, Op) or equation.name != "eq":
        return
    calls = [node for node in subterms(equation) if isinstance(node, Apply) and node.function == function]
    offsets = {call: [_offset(arg, variables) for arg in call.args] for call in calls}
    plain = [call for call, found in offsets.items() if None not in found]
    for call in sorted(plain, key=lambda call: -sum(found[1] for found in offsets[call] if found)):
        left, right = equation.args
        if call in (left, right):
            yield call, right if call == left else left
        elif is_number(call.sort) and is_number(left.sort):
            with suppress(TooLargeError):
                ring = Ring([call, *atoms(left - right)], bounded=True)
                rest, *factors = ring.coefficients(ring.polynomial(left - right), call)
                if len(factors) == 1 and factors[0].is_constant():
                    yield call, ring.written(-rest / factors[0].leading_coefficient())


def _offset(arg: Term, variables: Sequence[Var]) -> tuple[Var, int] | None:
    """The argument as one of the variables and an integer added to it."""
    match arg:
        case Var() if arg in variables:
            return arg, 0
        case Op("add", (Var() as var, Num(step))) | Op("add", (Num(step), Var() as var)) if var in variables:
            return var, step
        case Op("sub", (Var() as var, Num(step))) if var in variables:
            return var, -step
    return None


def _shifted(
    args: Sequence[Term], parameters: Sequence[Var], variables: Sequence[Var]
) -> tuple[dict[Var, Term], list[Term]] | None:
    """Values of the variables at which the arguments are the parameters, and what keeps those within their sorts."""
    values: dict[Var, Term] = {}
    bounds: list[Term] = []
    for arg, parameter in zip(args, parameters, strict=True):
        offset = _offset(arg, variables)
        assert offset is not None
        var, step = offset
        if var in values or not (within(parameter.sort, var.sort) or is_integer(parameter.sort)):
            return None
        values[var] = expanded(parameter - step) if step else parameter
        if var.sort is Scalar.NAT and (step > 0 or parameter.sort is not Scalar.NAT):
            bounds.append(op("ge", parameter, step))
    return (values, bounds) if len(values) == len(variables) else None
