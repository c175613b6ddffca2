"""From written claims and definitions to total ones: the first half of the translation to Lean (see `terms`)."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from lakatos.kernel.casts import arbitrary, widened
from lakatos.kernel.errors import InputError, NoValueError
from lakatos.kernel.facts import Facts, about_member, inhabits
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.patterns import Shape, matches, shapes, variable_for
from lakatos.kernel.powers import RealExponentError
from lakatos.kernel.sorts import ListOf, Scalar, Sort, is_number, join
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Call,
    Equation,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    calls,
    conjunction,
    free_variables,
    is_arithmetic,
    map_children,
    op,
    operands,
    subterms,
)
from lakatos.kernel.totalizing import SERIES_VARIABLE, Scope, Totalized, constant_term, truth, value

_Group = Mapping[Function, Totalized]
_Branch = tuple[Term, Term, Term]
"""Of one equation: when it matches, its value, and when that is defined."""
_NEVER_NEGATIVE = TRUE, False
_MOST_SHAPES = 1000


@lru_cache(maxsize=4096)
def lower(claim: Term) -> Term:
    """The total proposition that holds just where the written one is true. A free `nat` is taken to be at least 0."""
    scope = Scope(_resolve, {}, (), Facts())
    for var in free_variables(claim):
        total, scope = scope.bind(var)
        scope = scope.given(*inhabits(total, var.sort))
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
    if any(f.sort is Scalar.SERIES for f in group):
        return _lowered_series(group)
    try:
        return _lowered(group, natural=False)
    except RealExponentError:  # in `a(n+1) = 2^a(n)`, the exponent is whole only because no value is negative
        return _lowered(group, natural=True)


def _lowered(group: tuple[Function, ...], natural: bool) -> _Group:
    """If `natural`, the values are lowered as if none were negative, which then has to follow by induction."""
    recursive = any(calls(equation.body, group) for f in group for equation in f.equations)
    sorts = {f: _narrowest(f.sort) for f in group}
    while True:  # the least sorts that hold the values
        known = {f: _shell(f, sorts[f], natural) for f in group}
        branches = {f: _branches(f, known) for f in group}
        wider = {f: join(sorts[f], *(b[1].sort for own in branches[f].values() for b in own)) for f in group}
        if wider == sorts:
            break
        sorts = wider
    totals = tuple(known[f].function for f in group)
    for f in group:
        _fill(known[f].function, branches[f], totals if recursive else ())
    if any(calls(part, group) for f in group for each in f.equations for part in _false_if_undefined(each.body)):
        exact, predicates = _with_domains(known, recursive, boolean=True)
        for f in group:
            _fill(known[f].function, _branches(f, exact), totals)
        _close(totals + predicates)
    else:
        _close(totals)
        _find_signs({f: entry for f, entry in known.items() if is_number(f.sort)})
        exact, predicates = _with_domains(known, recursive, boolean=not is_arithmetic(Call(group[0], ())))
        _close(predicates)
    if natural and any(_NEVER_NEGATIVE not in total.signs for total in totals):
        raise RealExponentError
    return exact


def _false_if_undefined(term: Term) -> Iterator[Term]:
    """Mostly an undefined call makes its caller undefined, or has no say, so values are lowered before domains.

    In these parts it counts as false, so a value that has a recursive call there rests on the domain too.
    """
    for node in subterms(term):
        match node:
            case Op("implies", (part, _)) | Quantified("exists", _, part) | Binder("least", _, _, part):
                yield part
            case Op("iff", sides):
                yield from sides


def _narrowest(sort: Sort) -> Sort:
    return ListOf(_narrowest(sort.member)) if isinstance(sort, ListOf) else Scalar.INT if is_number(sort) else sort


def _shell(function: Function, sort: Sort, natural: bool) -> Totalized:
    """A total function with no equation yet."""
    variables: list[Var] = []
    for index, declared in enumerate(function.parameters):
        variables.append(variable_for(declared, [each.patterns[index] for each in function.equations], variables))
    total = Function(function.name, tuple(var.sort for var in variables), sort, digest=function.digest, source=function)
    total.variables, total.signs = tuple(variables), (_NEVER_NEGATIVE,) if natural else ()
    total.boolean = sort is Scalar.PROP
    return Totalized(total, TRUE)


def _branches(function: Function, known: _Group) -> dict[Shape, list[_Branch]]:
    found: dict[Shape, list[_Branch]] = {}
    for shape in islice(shapes(function, known[function].function.variables), _MOST_SHAPES):
        bound, facts, found[shape] = tuple(var for part in shape for var in free_variables(part)), Facts(), []
        for tests, values, body in matches(function, shape):
            test, needs = conjunction(tests), list[Term]()
            scope = Scope(lambda f: known.get(f) or _resolve(f), values, bound, facts.given(test))
            found[shape].append((test, value(body, scope, needs), conjunction(needs)))
            facts = facts.given(op("not", test))
    if len(found) == _MOST_SHAPES:
        raise InputError(f"the patterns of {function.name} make too many cases\nSplit it into smaller definitions.")
    return found


def _fill(total: Function, branches: Mapping[Shape, list[_Branch]], recursing: Collection[Function]) -> None:
    """Where no equation matches the value is arbitrary, so the last one may serve if that cannot go on for ever."""
    total.equations, total.signs = (), ()
    for shape, own in branches.items():
        results = [(test, widened(result, total.sort)) for test, result, _ in own]
        otherwise = results.pop()[1] if results and not recursing else arbitrary(total.sort)
        total.equations += (Equation(shape, _tidied(_cases(results, otherwise), recursing)),)


def _cases(branches: list[tuple[Term, Term]], otherwise: Term) -> Term:
    """The value, or proposition, of the first branch whose condition holds."""
    for condition, result in reversed(branches):
        trivial = condition == TRUE or (result == otherwise and result in (TRUE, FALSE))
        otherwise = result if trivial else If(condition, result, otherwise)
    return otherwise


def _tidied(term: Term, group: Collection[Function]) -> Term:
    """Writes `n - 2 + 1` as `n - 1`, and shows Lean the range of a sum whose terms recurse."""
    match term := map_children(lambda child: _tidied(child, group), term):
        case Op("add" | "sub" as name, (Op("sub", (base, Num(taken, sort))), Num(added))):
            offset = (added if name == "add" else -added) - taken
            return op("add" if offset > 0 else "sub", base, Num(abs(offset), sort)) if offset else base
        case Binder("sum" | "prod" | "minimum" | "maximum", var, over, body) if calls(body, group):
            return replace(term, body=If(conjunction(about_member(var, over)), body, arbitrary(body.sort)))
    return term


def _guarded(term: Term, group: Collection[Function], known: tuple[Term, ...] = ()) -> Term:
    """Shows Lean, at each recursive call, what the conditions and ranges around it say wherever its value matters."""

    def given(part: Term, *more: Term) -> Term:
        plain = [fact for each in more for fact in operands("and", each) if not calls(fact, group)]
        return _guarded(part, group, (*known, *plain))

    match term:
        case Call(function) if function in group and known:
            return op("guarded", conjunction(known), map_children(given, term), arbitrary(term.sort))
        case Op("and" | "or" | "implies" as name, (p, q)):
            return op(name, given(p), given(q, op("not", p) if name == "or" else p))
        case If(condition, then, otherwise):
            return If(given(condition), given(then, condition), given(otherwise, op("not", condition)))
        case Binder(_, var, _, body) | Quantified(_, var, body):
            outside = map_children(given, replace(term, body=TRUE))
            assert isinstance(outside, Binder | Quantified)
            known = tuple(fact for fact in known if var not in free_variables(fact))
            about = about_member(var, term.over) if isinstance(term, Binder) else []
            return replace(outside, body=given(body, *about))
    return map_children(given, term)


def _close(group: tuple[Function, ...]) -> None:
    if not group:
        return
    sources = list(dict.fromkeys(f.source for f in group if f.source))
    find_ending = sources[0].find_ending
    assert find_ending is not None
    ending = find_ending(group)
    if ending is None:
        for f in group:
            f.equations = tuple(replace(each, body=_guarded(each.body, group)) for each in f.equations)
        ending = find_ending(group)
    if ending is None:
        whole = any(Scalar.INT in f.parameters for f in sources)
        raise InputError(
            f"cannot show that {' and '.join(f.name for f in sources)} ends: each recursive call must bring an integer"
            " argument closer to a bound that stops the recursion, or take a part of an argument, or a shorter list"
            + ("; if a parameter is never negative, declare it, as in `n: nat`" if whole else "")
        )
    for f in group:
        f.group, f.measure, f.hints = group, ending.measures[f], ending.hints


def _find_signs(known: _Group) -> None:
    """Records the signs that follow by induction, so that `1/a(n)` or `fib(a(n))` needs no condition."""
    for strict in False, True:
        before = {entry.function: entry.function.signs for entry in known.values()}
        for f, entry in known.items():
            entry.function.signs += ((_lower_bounds(f, entry, False) if strict else TRUE, strict),)
        bodies = [(Facts().given(f.signs[-1][0]), each.body) for f in before for each in f.equations]
        if not all(facts.entails(op("lt" if strict else "le", 0, body)) for facts, body in bodies):
            for total, signs in before.items():
                total.signs = signs


def _with_domains(known: _Group, recursive: bool, boolean: bool) -> tuple[_Group, tuple[Function, ...]]:
    """The domain is the one solution of a recursive condition. It is mostly just a lower bound on each parameter.

    If it is not, it may take functions of its own, which are returned too.
    """
    for literal in False, True:
        guess = {f: replace(entry, domain=_lower_bounds(f, entry, literal)) for f, entry in known.items()}
        pairs = [(entry.domain, each.body) for f, entry in guess.items() for each in _defined(f, guess)]
        if all(Facts().given(a).entails(b) and Facts().given(b).entails(a) for a, b in pairs):
            return guess, ()
    if not recursive and all(
        entry.function.equations[0].patterns == entry.function.variables for entry in known.values()
    ):
        return {f: replace(entry, domain=_defined(f, known)[0].body) for f, entry in known.items()}, ()
    predicates = {
        f: replace(entry.function, sort=Scalar.PROP, is_domain=True, boolean=boolean, signs=())
        for f, entry in known.items()
    }
    exact = {f: replace(known[f], domain=Call(predicate, predicate.variables)) for f, predicate in predicates.items()}
    for f, predicate in predicates.items():
        predicate.equations = tuple(replace(each, body=_tidied(each.body, ())) for each in _defined(f, exact))
    return exact, tuple(predicates.values())


def _defined(function: Function, known: _Group) -> list[Equation]:
    return [
        Equation(shape, _cases([(test, defined) for test, _, defined in own], FALSE))
        for shape, own in _branches(function, known).items()
    ]


def _lower_bounds(function: Function, total: Totalized, literal: bool) -> Term:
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
            bounds.append(op("le", least, total.function.variables[index]))
    return conjunction(bounds)


def _lowered_series(group: tuple[Function, ...]) -> _Group:
    """A named series is a constant. The interpreter refuses equations that do not have just one solution."""
    if any(f.sort is not Scalar.SERIES for f in group):
        raise InputError("the equation of a series cannot take a number from that series")
    totals = tuple(Function(f.name, (), Scalar.SERIES, digest=f.digest, source=f) for f in group)
    known = {f: Totalized(total, TRUE) for f, total in zip(group, totals, strict=True)}
    for f, total in zip(group, totals, strict=True):
        (equation,) = f.equations
        try:
            interpret(constant_term(Call(f, equation.patterns)))
        except NoValueError as error:
            raise InputError(f"cannot make a power series of {f.name}: {error}\nMend its equation.") from None
        values = {var: SERIES_VARIABLE for pattern in equation.patterns for var in free_variables(pattern)}
        scope = Scope(lambda f: known.get(f) or _resolve(f), values, (), Facts())
        body = widened(value(equation.body, scope, []), Scalar.SERIES)
        total.equations, total.group = (Equation((), _by_inverses(body) if calls(body, totals) else body),), totals
    return known


def _by_inverses(term: Term) -> Term:
    """Lean's `/` looks ahead for the first term of a divisor, which a guess at the solution may lack."""
    match term := map_children(_by_inverses, term):
        case Op("div", (a, b)) if b.sort is Scalar.SERIES:
            return a * Op("zpow", (b, Num(-1)))
    return term
