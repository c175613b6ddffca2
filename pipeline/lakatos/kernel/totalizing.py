"""From written expressions and statements to total ones. This is where the meaning of "undefined" is fixed.

An expression becomes a total value and the conditions under which it has that value. A statement becomes a proposition
that holds just where the statement is true, rather than false or undefined. Both are exact wherever the scope's facts
hold, and those are always hypotheses in force at that place in the result.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import assert_never

from lakatos.kernel.casts import alike, as_quotient, times, widened
from lakatos.kernel.errors import InputError
from lakatos.kernel.facts import Facts, instance
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.powers import is_whole, rational_power
from lakatos.kernel.sorts import Scalar, is_integer, signed, within
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Apply,
    Binder,
    Call,
    Construct,
    Function,
    If,
    Interval,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    operands,
    substitute,
)


@dataclass(frozen=True)
class Totalized:
    """A written function as a total one, and the proposition over its parameters that says where they agree."""

    function: Function
    parameters: tuple[Var, ...]
    domain: Term


@dataclass(frozen=True)
class Scope:
    resolve: Callable[[Function], Totalized]
    values: Mapping[Var, Term]
    """The total term that each written variable stands for."""
    bound: tuple[Var, ...]
    """The total variables in scope. No other gets one of their names, so no fact can be captured."""
    facts: Facts

    def given(self, *propositions: Term) -> Scope:
        return replace(self, facts=self.facts.given(*propositions))

    def bind(self, var: Var) -> tuple[Var, Scope]:
        total = fresh(Var(var.name, signed(var.sort)), self.bound)
        return total, replace(self, values={**self.values, var: total}, bound=(*self.bound, total))


def truth(statement: Term, scope: Scope) -> Term:
    match statement:
        case Quantified(kind, var, body):
            return _quantify(kind, var, scope, lambda inner: truth(body, inner))
        case Op("not", (p,)):
            return _falsity(p, scope)
        case Op("iff", (p, q)):
            return op("iff", truth(p, scope), truth(q, scope))
        case Op("and" | "or" | "implies" as name, (p, q)):
            first = truth(p, scope)
            return op(name, first, truth(q, scope.given(op("not", first) if name == "or" else first)))
    needs: list[Term] = []
    atom = _atom(statement, scope, needs)
    return conjunction([*needs, atom]) if needs else atom


def _falsity(statement: Term, scope: Scope) -> Term:
    """Holds just where the statement is false."""
    if _two_valued(statement, scope):
        return op("not", truth(statement, scope))
    match statement:
        case Quantified(_, var, body):
            return _quantify("exists", var, scope, lambda inner: _falsity(body, inner))
        case Op("not", (p,)):
            return truth(p, scope)
        case Op("and" | "or" as name, (p, q)):
            return op("or" if name == "and" else "and", _falsity(p, scope), _falsity(q, scope))
        case Op("implies", (p, q)):
            return op("and", first := truth(p, scope), _falsity(q, scope.given(first)))
        case Op("iff", (p, q)):
            return _falsity(op("and", op("implies", p, q), op("implies", q, p)), scope)
    needs: list[Term] = []
    atom = _atom(statement, scope, needs)
    return conjunction([*needs, op("not", atom)])


def _two_valued(statement: Term, scope: Scope) -> bool:
    """Whether it is plainly never undefined. An undefined point is no witness and meets no hypothesis."""
    match statement:
        case Quantified("exists"):
            return True
        case Quantified(_, var, body):
            total, inner = scope.bind(var)
            return _two_valued(body, inner.given(*_range(var, total)))
        case Op("not" | "iff", parts):
            return all(_two_valued(part, scope) for part in parts)
        case Op("and" | "or" | "implies" as name, (p, q)):
            first = truth(p, scope)
            rest = scope.given(op("not", first) if name == "or" else first)
            return (name == "implies" or _two_valued(p, scope)) and _two_valued(q, rest)
    needs: list[Term] = []
    _atom(statement, scope, needs)
    return not needs


def _range(written: Var, total: Var) -> list[Term]:
    return [op("le", 0, total)] if written.sort is Scalar.NAT else []


def _quantify(kind: str, var: Var, scope: Scope, body: Callable[[Scope], Term]) -> Term:
    total, inner = scope.bind(var)
    limits = _range(var, total)
    inside = body(inner.given(*limits))
    if kind == "forall":
        return Quantified("forall", total, implication(limits, inside))
    return Quantified("exists", total, conjunction([*limits, inside]))


def _atom(statement: Term, scope: Scope, needs: list[Term]) -> Term:
    assert isinstance(statement, Op), statement
    args = _arguments(statement, scope, needs)
    match statement.name:
        case "gt" | "ge" as name:
            return Op("lt" if name == "gt" else "le", args[::-1])
        case "even" | "odd" as name:
            return op("eq", op("emod", args[0], 2), int(name == "odd"))
        case "congruent":
            return op("dvd", args[2], args[0] - args[1])
    return Op(statement.name, args)


def value(term: Term, scope: Scope, needs: list[Term]) -> Term:
    """The total value of an expression. The conditions for its being defined are added to `needs`."""
    match term:
        case Num(number):
            return Num(number)
        case Var():
            return scope.values[term]
        case Call():
            return _call(term, scope, needs)
        case If():
            return _choice(term, scope, needs)
        case Binder("sum" | "prod" | "minimum" | "maximum", _, Span() | Interval()):
            return _ranged(term, scope, needs)
        case Op("root"):
            return term
        case Op("pow", (base, exponent)):
            return _power(value(base, scope, needs), value(exponent, scope, needs), scope, needs)
        case Op("div" | "floordiv" | "mod" as name):
            a, b = _arguments(term, scope, needs)
            return _exact_quotient(a, b, scope) if name == "div" else _rounded(name, a, b, scope)
        case Op("floor"):
            (x,) = _arguments(term, scope, needs)
            quotient = as_quotient(x)
            return x if x.sort is Scalar.INT else _rounded("floordiv", *quotient, scope) if quotient else op("floor", x)
        case Op("ceil", (x,)):
            return value(-op("floor", -x), scope, needs)
        case Op(name):
            args = _arguments(term, scope, needs)
            return Op(name, alike(*args, at_least=Scalar.REAL) if OPERATORS[name].result is Scalar.REAL else args)
        case Quantified() | Binder() | Apply() | Construct():
            raise InputError("this form has no translation to Lean")
    assert_never(term)


def _arguments(term: Op, scope: Scope, needs: list[Term]) -> tuple[Term, ...]:
    args = []
    for arg, domain in zip(term.args, OPERATORS[term.name].domains, strict=True):
        args.append(total := (_integer if domain.whole else value)(arg, scope, needs))
        if domain.never_zero:
            _need(op("ne", total, 0), scope, needs)
        if domain.least is not None:
            _need(op("lt", 0, total) if domain.least == 1 else op("le", domain.least, total), scope, needs)
    return alike(*args) if args else ()


def _need(condition: Term, scope: Scope, needs: list[Term]) -> None:
    for part in operands("and", condition):
        if part not in needs and not scope.facts.entails(part):
            needs.append(part)


def _integer(term: Term, scope: Scope, needs: list[Term]) -> Term:
    return _as_integer(value(term, scope, needs), scope, needs)


def _as_integer(total: Term, scope: Scope, needs: list[Term]) -> Term:
    if quotient := as_quotient(total):
        numerator, denominator = quotient
        if denominator == Num(1):
            return numerator
        _need(op("dvd", denominator, numerator), scope, needs)
        return op("ediv", numerator, denominator)
    whole = op("floor", total)
    _need(op("eq", widened(whole, total.sort), total), scope, needs)
    return whole


def _exact_quotient(a: Term, b: Term, scope: Scope) -> Term:
    """It stays an integer if the hypotheses make it one, as in `if even(n) then n/2 else 3*n + 1`."""
    if a.sort is Scalar.INT and isinstance(b, Num) and b.value > 1:
        exact = op("dvd", b, a)
        if scope.facts.entails(exact) and not Facts().entails(exact):
            return op("ediv", a, b)
    return Op("div", alike(a, b, at_least=Scalar.RAT))


def _rounded(name: str, a: Term, b: Term, scope: Scope) -> Term:
    """`a // b` or `a % b`, where `b` is not 0."""
    if a.sort is Scalar.INT:
        simple = scope.facts.positive(b)
        return op(("e" if simple else "f") + ("div" if name == "floordiv" else "mod"), a, b)
    if (left := as_quotient(a)) and (right := as_quotient(b)):
        (p, q), (r, s) = left, right
        whole = _rounded(name, times(p, s), times(q, r), scope)
        return whole if name == "floordiv" else Op("div", alike(whole, times(q, s), at_least=Scalar.RAT))
    whole = op("floor", a / b)
    return whole if name == "floordiv" else a - b * widened(whole, a.sort)


def _power(base: Term, exponent: Term, scope: Scope, needs: list[Term]) -> Term:
    if not is_whole(exponent, scope.facts):
        power, conditions = rational_power(base, exponent, scope.facts)
        _need(conjunction(conditions), scope, needs)
        return power
    exponent = _as_integer(exponent, scope, needs)
    if isinstance(exponent, Num) and exponent.value >= 0:
        return op("npow", base, exponent)
    natural = scope.facts.nonnegative(exponent)
    if base.sort is Scalar.INT and (natural or base in (Num(1), Num(-1))):
        return op("ipow", base, exponent)
    if not natural:
        nonzero = op("ne", base, 0)
        _need(nonzero if isinstance(exponent, Num) else op("or", nonzero, op("le", 0, exponent)), scope, needs)
    return op("zpow", widened(base, Scalar.RAT), exponent)


def _call(call: Call, scope: Scope, needs: list[Term]) -> Term:
    target = scope.resolve(call.function)
    args = []
    for arg, sort in zip(call.args, call.function.parameters, strict=True):
        total = _integer(arg, scope, needs) if is_integer(sort) else widened(value(arg, scope, needs), sort)
        if not within(total.sort, signed(sort)):
            raise InputError(f"{call.function.name} takes a rat but is given a real; declare its parameter as real")
        args.append(total)
    _need(instance(target.parameters, target.domain, tuple(args)), scope, needs)
    return Call(target.function, tuple(args))


def _choice(choice: If, scope: Scope, needs: list[Term]) -> Term:
    condition = truth(choice.condition, scope)
    if not _two_valued(choice.condition, scope):
        _need(op("or", condition, _falsity(choice.condition, scope)), scope, needs)
    branches = []
    for branch, taken in (choice.then, condition), (choice.otherwise, op("not", condition)):
        inner: list[Term] = []
        branches.append(value(branch, scope.given(taken), inner))
        if inner:
            _need(op("implies", taken, conjunction(inner)), scope, needs)
    return If(condition, *alike(*branches))


def _ranged(ranged: Binder, scope: Scope, needs: list[Term]) -> Term:
    assert isinstance(ranged.over, Span | Interval)
    discrete = ranged.kind in ("sum", "prod")
    low, high = (
        _integer(end, scope, needs) if discrete else widened(value(end, scope, needs), Scalar.REAL)
        for end in (ranged.over.low, ranged.over.high)
    )
    var, inside = scope.bind(ranged.var)
    inside_range = [op("le", low, var), op("le", var, high)]
    inner: list[Term] = []
    body = value(ranged.body, inside.given(*inside_range), inner)
    if inner:
        _need(forall([var], implication(inside_range, conjunction(inner))), scope, needs)
    if not discrete:
        body = widened(body, Scalar.REAL)
        best = fresh(var, [*inside.bound, *free_variables(body)])
        at_best = substitute(body, {var: best})
        beats = op("le", at_best, body) if ranged.kind == "minimum" else op("le", body, at_best)
        attained = [op("le", low, best), op("le", best, high), forall([var], implication(inside_range, beats))]
        _need(Quantified("exists", best, conjunction(attained)), scope, needs)
    return Binder(ranged.kind, var, type(ranged.over)(low, high), body)


def cases(branches: list[tuple[Term, Term]], otherwise: Term) -> Term:
    """The value, or proposition, of the first branch whose condition holds."""
    for condition, result in reversed(branches):
        trivial = condition == TRUE or (result == otherwise and result in (TRUE, FALSE))
        otherwise = result if trivial else If(condition, result, otherwise)
    return otherwise
