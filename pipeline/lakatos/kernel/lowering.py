"""From written claims and definitions to total ones: the first half of the translation to Lean (see `terms`)."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from lakatos.kernel.casts import widened
from lakatos.kernel.errors import InputError
from lakatos.kernel.facts import Facts
from lakatos.kernel.powers import RealExponentError
from lakatos.kernel.sorts import Scalar, Sort, join, signed
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Call,
    Equation,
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
    free_variables,
    fresh,
    map_children,
    op,
    subterms,
)
from lakatos.kernel.totalizing import Scope, Totalized, cases, truth, value

_Group = Mapping[Function, Totalized]
_NEVER_NEGATIVE = TRUE, False


@lru_cache(maxsize=4096)
def lower(claim: Term) -> Term:
    """The total proposition that holds just where the written one is true. A free `nat` is taken to be at least 0."""
    scope = Scope(_resolve, {}, (), Facts())
    for var in free_variables(claim):
        total, scope = scope.bind(var)
        scope = scope.given(op("le", 0, total)) if var.sort is Scalar.NAT else scope
    return truth(claim, scope)


def lower_value(term: Term, at_least: Sort = Scalar.INT) -> Term:
    """The total value of a closed written expression that is defined."""
    return widened(value(term, Scope(_resolve, {}, (), Facts()), []), at_least)


def lower_function(function: Function) -> Function:
    """The total function that agrees with this one wherever it has a value. Refuses one that may not end."""
    return _resolve(function).function


def _resolve(function: Function) -> Totalized:
    return _lower_group(function.group or (function,))[function]


@lru_cache(maxsize=4096)
def _lower_group(group: tuple[Function, ...]) -> _Group:
    try:
        return _lowered(group, natural=False)
    except RealExponentError:  # in `a(n+1) = 2^a(n)`, the exponent is whole only because no value is negative
        return _lowered(group, natural=True)


def _lowered(group: tuple[Function, ...], natural: bool) -> _Group:
    """If `natural`, the values are lowered as if none were negative, which then has to follow by induction."""
    recursive = any(_calls(equation.body, group) for f in group for equation in f.equations)
    types: dict[Function, Sort] = dict.fromkeys(group, Scalar.INT)
    while True:  # the least types that hold the values
        known = {f: _shell(f, types[f], natural) for f in group}
        branches = {f: [(test, result) for test, result, _ in _branches(f, known)] for f in group}
        wider = {f: join(types[f], *(result.sort for _, result in branches[f])) for f in group}
        if wider == types:
            break
        types = wider
    totals = tuple(known[f].function for f in group)
    for f, total in zip(group, totals, strict=True):
        *early, (test, last) = [(test, widened(result, types[f])) for test, result in branches[f]]
        body = cases([*early, (test, last)], Num(0, types[f])) if recursive else cases(early, last)
        total.equations, total.signs = (Equation(known[f].parameters, _tidied(body, totals)),), ()
    _close(totals)
    _find_signs(known)
    if natural and any(_NEVER_NEGATIVE not in total.signs for total in totals):
        raise RealExponentError
    exact = _with_domains(known, recursive)
    _check_conditions(known, exact)
    return exact


def _check_conditions(everywhere: _Group, exact: _Group) -> None:
    """The values were lowered as if the group's own calls were always defined, since the domains come after them.

    Mostly an undefined call makes its caller undefined, or has no say. But as a hypothesis or under `exists` it counts
    as false, where Lean would go by an arbitrary value.
    """
    for f in exact:
        nodes = (node for equation in f.equations for node in subterms(equation.body))
        if any(_calls(part, list(exact)) for node in nodes for part in _false_if_undefined(node)):
            assumed, meant = ([result for _, result, _ in _branches(f, known)] for known in (everywhere, exact))
            if assumed != meant:
                raise InputError(
                    f"a condition in {f.name} has a recursive call that may be undefined, before `->`, beside `<->` or"
                    " under `exists`\nWrite the condition with `and`, `or` and `not`, or keep the call in its domain."
                )


def _false_if_undefined(term: Term) -> tuple[Term, ...]:
    match term:
        case Op("implies", (part, _)) | Quantified("exists", _, part):
            return (part,)
        case Op("iff", sides):
            return sides
    return ()


def _shell(function: Function, sort: Sort, natural: bool) -> Totalized:
    """A total function with no equation yet, whose parameters are named after the variables of the written one."""
    parameters: list[Var] = []
    for index, declared in enumerate(function.parameters):
        names = [var.name for equation in function.equations for var in free_variables(equation.patterns[index])]
        parameters.append(fresh(Var(names[-1] if names else "n", signed(declared)), parameters))
    types = tuple(parameter.sort for parameter in parameters)
    total = Function(function.name, types, sort, digest=function.digest, source=function)
    if natural:
        total.equations, total.signs = (Equation(tuple(parameters), Num(0)),), (_NEVER_NEGATIVE,)
    return Totalized(total, tuple(parameters), TRUE)


def _branches(function: Function, known: _Group) -> Iterator[tuple[Term, Term, Term]]:
    """For each equation: when it matches, its value, and when that is defined."""
    parameters = known[function].parameters
    facts = Facts()
    for equation in function.equations:
        tests: list[Term] = []
        values: dict[Var, Term] = {}
        for pattern, parameter, sort in zip(equation.patterns, parameters, function.parameters, strict=True):
            match pattern:
                case Num(number):
                    tests.append(op("eq", parameter, number))
                case Op("add", (Var() as var, Num(offset))) if var not in values:
                    tests.append(op("le", offset, parameter))
                    values[var] = parameter - offset
                case Var() if pattern not in values:
                    tests += [op("le", 0, parameter)] if sort is Scalar.NAT else []
                    values[pattern] = parameter
                case _:
                    raise InputError(f"a pattern of {function.name} is no numeral, new variable or `n + numeral`")
        test = conjunction(tests)
        needs: list[Term] = []
        scope = Scope(lambda f: known.get(f) or _resolve(f), values, parameters, facts.given(test))
        yield test, value(equation.body, scope, needs), conjunction(needs)
        facts = facts.given(op("not", test))


def _calls(term: Term, group: Sequence[Function]) -> bool:
    return any(isinstance(node, Call) and node.function in group for node in subterms(term))


def _tidied(term: Term, group: Sequence[Function]) -> Term:
    """Writes `n - 2 + 1` as `n - 1`, and shows Lean the range of a sum whose terms recurse."""
    match term := map_children(lambda child: _tidied(child, group), term):
        case Op("add" | "sub" as name, (Op("sub", (base, Num(taken, sort))), Num(added))):
            offset = (added if name == "add" else -added) - taken
            return op("add" if offset > 0 else "sub", base, Num(abs(offset), sort)) if offset else base
        case Binder(kind, var, Span(low, high) | Interval(low, high) as over, body) if _calls(body, group):
            within = op("and", op("le", low, var), op("le", var, high))
            return Binder(kind, var, over, If(within, body, Num(0, body.sort)))
    return term


def _close(group: tuple[Function, ...]) -> None:
    source = group[0].source
    measures = source.find_measures(group) if source and source.find_measures else None
    if measures is None:
        whole = any(f.source and Scalar.INT in f.source.parameters for f in group)
        raise InputError(
            f"cannot show that {' and '.join(f.name for f in group)} ends: each recursive call must bring an integer"
            " argument closer to a bound that stops the recursion"
            + ("; if a parameter is never negative, declare it, as in `n: nat`" if whole else "")
        )
    for function in group:
        function.group, function.measure = group, measures[function]


def _find_signs(known: _Group) -> None:
    """Records the signs that follow by induction, so that `1/a(n)` or `fib(a(n))` needs no condition."""
    totals = [entry.function for entry in known.values()]
    matched = {entry.function: _lower_bounds(f, entry.parameters, False) for f, entry in known.items()}
    for strict in False, True:
        before = {f: f.signs for f in totals}
        for f in totals:
            f.signs = (*f.signs, (matched[f] if strict else TRUE, strict))
        if not all(
            Facts().given(f.signs[-1][0]).entails(op("lt" if strict else "le", 0, f.equations[0].body)) for f in totals
        ):
            for f in totals:
                f.signs = before[f]


def _with_domains(known: _Group, recursive: bool) -> _Group:
    """The domain is the one solution of a recursive condition. It is mostly just a lower bound on each parameter."""
    for literal in False, True:
        guess = {f: replace(entry, domain=_lower_bounds(f, entry.parameters, literal)) for f, entry in known.items()}
        pairs = [(entry.domain, _defined(f, guess)) for f, entry in guess.items()]
        if all(Facts().given(a).entails(b) and Facts().given(b).entails(a) for a, b in pairs):
            return guess
    if not recursive:
        return {f: replace(entry, domain=_defined(f, known)) for f, entry in known.items()}
    predicates = {
        f: Function(f.name, entry.function.parameters, Scalar.PROP, digest=f.digest, source=f)
        for f, entry in known.items()
    }
    exact = {f: replace(entry, domain=Call(predicates[f], entry.parameters)) for f, entry in known.items()}
    for f, predicate in predicates.items():
        predicate.equations = (Equation(known[f].parameters, _tidied(_defined(f, exact), ())),)
    _close(tuple(predicates.values()))
    return exact


def _defined(function: Function, known: _Group) -> Term:
    return cases([(test, defined) for test, _, defined in _branches(function, known)], FALSE)


def _lower_bounds(function: Function, parameters: tuple[Var, ...], literal: bool) -> Term:
    """Each `nat` parameter is at least the least value that a pattern matches or, if `literal`, that one names."""
    bounds = []
    for index, sort in enumerate(function.parameters):
        if sort is Scalar.NAT:
            patterns = [equation.patterns[index] for equation in function.equations]
            named = [pattern for pattern in patterns if isinstance(pattern, Num)]
            least = min(
                next((node.value for node in subterms(pattern) if isinstance(node, Num)), 0)
                for pattern in (named if literal and named else patterns)
            )
            bounds.append(op("le", least, parameters[index]))
    return conjunction(bounds)
