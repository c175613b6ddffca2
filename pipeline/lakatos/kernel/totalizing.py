"""From written expressions and statements to total ones. This is where the meaning of "undefined" is fixed.

An expression becomes a total value and the conditions under which it has that value. A statement becomes a proposition
that holds just where the statement is true, rather than false or undefined. Both are exact wherever the scope's facts
hold, and those are always hypotheses in force at that place in the result.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import assert_never

from lakatos.kernel.casts import alike, as_quotient, times, widened
from lakatos.kernel.errors import InputError, NoValueError
from lakatos.kernel.facts import Facts, about_member, inhabits, instance
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.powers import is_whole, rational_power
from lakatos.kernel.sorts import (
    Arrow,
    Constructor,
    Domain,
    ListOf,
    Scalar,
    Sort,
    is_integer,
    join,
    member_of,
    signed,
    within,
)
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Degree,
    Function,
    If,
    Interval,
    Members,
    Num,
    Onward,
    Op,
    Quantified,
    Range,
    Span,
    Term,
    Var,
    conjunction,
    cons,
    free_variables,
    fresh,
    implication,
    map_range,
    op,
    operands,
    substitute,
)

SERIES_VARIABLE = Op("series_variable")
_SERIES_FUEL = 100_000


@dataclass(frozen=True)
class Totalized:
    """A written function as a total one, and the proposition over its variables that says where they agree."""

    function: Function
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

    def bind(self, var: Var, sort: Sort | None = None) -> tuple[Var, Scope]:
        total = fresh(Var(var.name, sort or signed(var.sort)), self.bound)
        return total, replace(self, values={**self.values, var: total}, bound=(*self.bound, total))


def truth(statement: Term, scope: Scope) -> Term:
    match statement:
        case Quantified(kind, var, body):
            return _quantify(kind, var, scope, lambda inner: truth(body, inner))
        case Binder(kind):
            return _bounded(kind, statement, scope, truth)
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
        case Binder(kind):
            return _bounded("exists" if kind == "forall" else "forall", statement, scope, _falsity)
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
    needs: list[Term] = []
    match statement:
        case Quantified("exists"):
            return True
        case Quantified(_, var, body):
            total, inner = scope.bind(var)
            return _two_valued(body, inner.given(*inhabits(total, var.sort)))
        case Binder(_, _, _, body):
            _, _, inner = _enter(statement, scope, needs)
            return not needs and _two_valued(body, inner)
        case Op("not" | "iff", parts):
            return all(_two_valued(part, scope) for part in parts)
        case Op("and" | "or" | "implies" as name, (p, q)):
            first = truth(p, scope)
            rest = scope.given(op("not", first) if name == "or" else first)
            return (name == "implies" or _two_valued(p, scope)) and _two_valued(q, rest)
    _atom(statement, scope, needs)
    return not needs


def _quantify(kind: str, var: Var, scope: Scope, body: Callable[[Scope], Term]) -> Term:
    total, inner = scope.bind(var)
    limits = inhabits(total, var.sort)
    inside = body(inner.given(*limits))
    if kind == "forall":
        return Quantified("forall", total, implication(limits, inside))
    return Quantified("exists", total, conjunction([*limits, inside]))


def _bounded(kind: str, binder: Binder, scope: Scope, read: Callable[[Term, Scope], Term]) -> Term:
    needs: list[Term] = []
    var, over, inside = _enter(binder, scope, needs)
    body = read(binder.body, inside)
    return conjunction([*needs, _throughout(var, over, body) if kind == "forall" else _somewhere(var, over, body)])


def _throughout(var: Var, over: Range, body: Term) -> Term:
    if isinstance(over, Members):
        return Binder("forall", var, over, body)
    return Quantified("forall", var, implication(about_member(var, over), body))


def _somewhere(var: Var, over: Range, body: Term) -> Term:
    if isinstance(over, Members | Onward):
        return Binder("exists", var, over, body)
    low, high = about_member(var, over)
    return Quantified("exists", var, op("and", low, op("and", high, body)))


def _decided(statement: Term, scope: Scope, needs: list[Term]) -> Term:
    """A statement as a value: it needs to be either true or false."""
    holds = truth(statement, scope)
    if not _two_valued(statement, scope):
        _need(op("or", holds, _falsity(statement, scope)), scope, needs)
    return holds


def _atom(statement: Term, scope: Scope, needs: list[Term]) -> Term:
    if not isinstance(statement, Op):
        return value(statement, scope, needs)
    args = _arguments(statement, scope, needs)
    match statement.name:
        case "gt" | "ge" as name:
            return Op("lt" if name == "gt" else "le", args[::-1])
        case "even" | "odd" as name:
            return op("eq", op("emod", args[0], 2), int(name == "odd"))
        case "congruent":
            return op("dvd", args[2], args[0] - args[1])
        case "member":
            sort = join(args[0].sort, member_of(args[1].sort))
            return op("member", widened(args[0], sort), widened(args[1], ListOf(sort)))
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
        case Apply(unknown, args):
            total = scope.values[unknown]
            assert isinstance(total, Var) and isinstance(unknown.sort, Arrow)
            return Apply(total, _fitted_all(args, unknown.sort.parameters, scope, needs))
        case Construct(Constructor("::"), args):
            head, tail = (value(arg, scope, needs) for arg in args)
            sort = join(head.sort, member_of(tail.sort))
            return cons(widened(head, sort), widened(tail, ListOf(sort)))
        case Construct(constructor, args):
            return Construct(constructor, _fitted_all(args, constructor.fields, scope, needs))
        case If():
            return _choice(term, scope, needs)
        case Quantified() | Binder("forall" | "exists") | Op("not" | "and" | "or" | "implies" | "iff"):
            return _decided(term, scope, needs)
        case Binder():
            return _binder(term, scope, needs)
        case Op(name) if OPERATORS[name].result is Scalar.PROP:
            return _atom(term, scope, needs)
        case Op("div" | "pow" | "series_sqrt" | "exp" | "log") if term.sort is Scalar.SERIES:
            return _series(term, scope, needs)
        case Op("nth"):
            xs, place = _arguments(term, scope, needs)
            _need(op("lt", place, op("len", xs)), scope, needs)
            return op("nth", xs, place)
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
    assert_never(term)


def _arguments(term: Op, scope: Scope, needs: list[Term]) -> tuple[Term, ...]:
    args, domains = [], OPERATORS[term.name].domains
    for arg, domain in zip(term.args, domains, strict=True):
        args.append(total := (_integer if domain.whole else value)(arg, scope, needs))
        if domain.never_zero:
            _need(op("ne", total, 0), scope, needs)
        if domain.least is not None:
            _need(op("lt", 0, total) if domain.least == 1 else op("le", domain.least, total), scope, needs)
        if domain is Domain.SOME_NUMBERS:
            _need(op("lt", 0, op("len", total)), scope, needs)
    mixed = Domain.LIST in domains and term.name != "append"
    return alike(*args) if args and not mixed else tuple(args)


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
    if call.sort is Scalar.SERIES:
        inner = widened(value(call.args[0], scope, needs), Scalar.SERIES)
        if inner == SERIES_VARIABLE:
            return Call(target.function, ())
        _need_of_series(call, op("eq", op("coeff", Num(0), inner), 0), scope, needs)
        return op("compose", Call(target.function, ()), inner)
    sorts = [Scalar.INT if sort is Scalar.NAT else sort for sort in call.function.parameters]  # the domain has the rest
    args = _fitted_all(call.args, sorts, scope, needs)
    _need(instance(target.function.variables, target.domain, args), scope, needs)
    return Call(target.function, args)


def _fitted_all(args: Sequence[Term], sorts: Sequence[Sort], scope: Scope, needs: list[Term]) -> tuple[Term, ...]:
    pairs = zip(args, sorts, strict=True)
    return tuple(_fitted(value(arg, scope, needs), sort, scope, needs) for arg, sort in pairs)


def _fitted(total: Term, sort: Sort, scope: Scope, needs: list[Term]) -> Term:
    """An argument in the sort of its parameter. It needs to be of that sort by its value."""
    if is_integer(sort):
        total = _as_integer(total, scope, needs)
    elif not within(total.sort, signed(sort)):
        raise InputError(f"a {total.sort} is given where a {sort} is taken\nDeclare the parameter as `{total.sort}`.")
    total = widened(total, signed(sort))
    _need(conjunction(inhabits(total, sort)), scope, needs)
    return total


def _choice(choice: If, scope: Scope, needs: list[Term]) -> Term:
    condition = _decided(choice.condition, scope, needs)
    branches = []
    for branch, taken in (choice.then, condition), (choice.otherwise, op("not", condition)):
        inner: list[Term] = []
        branches.append(value(branch, scope.given(taken), inner))
        if inner:
            _need(op("implies", taken, conjunction(inner)), scope, needs)
    return If(condition, *alike(*branches))


def _enter(binder: Binder, scope: Scope, needs: list[Term]) -> tuple[Var, Range, Scope]:
    """The total variable and range, and the scope of the body."""
    sort: Sort = Scalar.INT
    match over := binder.over:
        case Members(xs):
            over = Members(value(xs, scope, needs))
            sort = member_of(over.of.sort)
        case Interval():
            over, sort = map_range(lambda end: widened(value(end, scope, needs), Scalar.REAL), over), Scalar.REAL
        case _:
            over = map_range(lambda end: _integer(end, scope, needs), over)
    var, inside = scope.bind(binder.var, sort)
    return var, over, inside.given(*about_member(var, over))


def _binder(binder: Binder, scope: Scope, needs: list[Term]) -> Term:
    kind = binder.kind
    if isinstance(binder.over, Degree):
        if any(var.sort is Scalar.SERIES for var in free_variables(binder)):
            raise InputError("a `coeff` cannot use the variable of the series around it")
        degree = _integer(binder.over.of, scope, needs)
        series = value(binder.body, replace(scope, values={**scope.values, binder.var: SERIES_VARIABLE}), needs)
        return op("coeff", degree, widened(series, Scalar.SERIES))
    var, over, inside = _enter(binder, scope, needs)
    if kind == "least":
        holds = truth(binder.body, inside)
        _need(_somewhere(var, over, holds), scope, needs)
        return Binder(kind, var, over, holds)
    inner: list[Term] = []
    body = value(binder.body, inside, inner)
    if inner:
        _need(_throughout(var, over, conjunction(inner)), scope, needs)
    match over:
        case Interval():
            body, best = widened(body, Scalar.REAL), fresh(var, [*inside.bound, *free_variables(body)])
            at_best = substitute(body, {var: best})
            beats = op("le", at_best, body) if kind == "minimum" else op("le", body, at_best)
            _need(_somewhere(best, over, _throughout(var, over, beats)), scope, needs)
        case Span() if kind == "count":
            return Binder("sum", var, over, If(body, Num(1), Num(0)))
        case Span(low, high) if kind not in ("sum", "prod"):
            over = Members(op("range", low, high))
        case Members() if kind in ("sum", "prod"):
            return op(f"list_{kind}", Binder("map", var, over, body))
    return Binder(kind, var, over, body)


def _series(term: Op, scope: Scope, needs: list[Term]) -> Term:
    """An operation on power series that may be undefined."""
    a, *rest = (value(arg, scope, needs) for arg in term.args)
    a = widened(a, Scalar.SERIES)
    first = op("coeff", Num(0), a)
    match term.name, rest:
        case "div", [b] if b.sort is Scalar.SERIES:
            total, condition = a / b, op("divides", b, a)
        case "div", [b]:
            total, condition = a * widened(op("div", 1, widened(b, Scalar.RAT)), Scalar.SERIES), op("ne", b, 0)
        case "pow", [exponent]:
            if not is_whole(exponent, scope.facts):
                raise InputError("the exponent of a power series must be an integer\nFor `^(1/2)`, write `sqrt`.")
            exponent = _as_integer(exponent, scope, needs)
            total = op("npow" if isinstance(exponent, Num) and exponent.value >= 0 else "zpow", a, exponent)
            condition = op("or", op("le", 0, exponent), op("ne", first, 0))
        case _:
            total, condition = op(term.name, a), op("eq", first, int(term.name != "exp"))
    _need_of_series(term, condition, scope, needs)
    return total


def _need_of_series(series: Term, condition: Term, scope: Scope, needs: list[Term]) -> None:
    """No condition is needed for a fixed series that the interpreter can expand."""
    whole = constant_term(series)
    if not free_variables(whole):
        with suppress(NoValueError):
            interpret(whole, fuel=_SERIES_FUEL)
            return
    _need(condition, scope, needs)


def constant_term(series: Term) -> Term:
    """Of a written series."""
    x = next((var for var in free_variables(series) if var.sort is Scalar.SERIES), Var("x", Scalar.SERIES))
    return Binder("coeff", x, Degree(Num(0)), series)
