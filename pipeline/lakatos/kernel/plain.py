"""Written terms in the plain spelling, as a person would type them. What is printed reads back as the same tree.

The exceptions keep the meaning and the fingerprint: a variable is renamed if its name would be misread, and numerals
and indices come back with their usual types.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from itertools import count, pairwise
from types import MappingProxyType
from typing import assert_never

from lakatos.kernel.naming import Naming
from lakatos.kernel.operators import ATOM, IFF, IMPLIES, JOIN, NOT, OPERATORS, OR, POWER, RANGE, RELATION, SIGN, SUM
from lakatos.kernel.roots import polynomial_of
from lakatos.kernel.sorts import Constructor, Data, ListOf, Scalar, is_number, member_of
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Degree,
    Equation,
    Function,
    If,
    Interval,
    Members,
    Num,
    Onward,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    free_variables,
    fresh,
    functions_used,
    types_used,
)

OWN_NAMES: Mapping[Function, str] = MappingProxyType({})
_TIGHT = ("mul", "div", "pow", "range")


def plain(term: Term, names: Mapping[Function, str] = OWN_NAMES) -> str:
    """`names` renames defined functions. A free variable is printed as it is."""
    return _text(term, Naming.of([term], names))


def definitions(functions: Iterable[Function], names: Mapping[Function, str] = OWN_NAMES) -> str:
    """The lines that define these functions and all that they rest on."""
    return "\n".join(_declarations([Call(function, ()) for function in functions], names))


def source(claim: Term) -> str:
    """A text that stands by itself: the definitions that the claim uses, and then the claim."""
    names = distinct_names(functions_used(claim))
    return "\n".join([*_declarations([claim], names), plain(claim, names)])


def distinct_names(functions: Iterable[Function]) -> dict[Function, str]:
    """A name of its own for each function and all that it rests on. The first of a name keeps it, the next is `a_2`.

    A digest covers the name, so a renamed function reads back with the same values but as another function.
    """
    closure = functions_used(*(Call(function, ()) for function in functions))
    taken = {function.name for function in closure}
    names: dict[Function, str] = {}
    for function in closure:
        name = function.name
        if name in names.values():
            name = next(new for n in count(2) if (new := f"{function.name[:90]}_{n}") not in taken)
            taken.add(name)
        names[function] = name
    return names


def chain(term: Term) -> list[Op] | None:
    """The links of a conjunction such as `0 <= a and a < 2`, if they join up and all point one way."""
    links = []
    while isinstance(term, Op) and term.name == "and":
        links.append(term.args[0])
        term = term.args[1]
    links.append(term)
    for direction in (("lt", "le"), ("gt", "ge")):
        found = [link for link in links if isinstance(link, Op) and link.name in direction]
        if len(found) == len(links) > 1 and all(left.args[1] == right.args[0] for left, right in pairwise(found)):
            return found
    return None


def digits(value: int) -> str:
    """Unlike `str`, it has no limit on their number."""
    return str(Decimal(value))


def _declarations(terms: list[Term], names: Mapping[Function, str]) -> Iterator[str]:
    for data in types_used(*terms):
        cases = [_called(each.name, map(str, each.fields)) for each in data.constructors]
        yield f"type {data.name} = {' | '.join(cases)}"
    for function in functions_used(*terms):
        yield from (_equation(function, equation, names) for equation in function.equations)


def _equation(function: Function, equation: Equation, names: Mapping[Function, str]) -> str:
    """A place shows its type if no pattern there tells it. That of a list that is taken apart is shown once."""
    naming = Naming.of([Call(function, equation.patterns), equation.body], names)
    unused = {var: "_" for var in naming.variables if var.name[:1] == "_" and var not in free_variables(equation.body)}
    naming = replace(naming, variables={**naming.variables, **unused})
    parameters = []
    for index, (pattern, sort) in enumerate(zip(equation.patterns, function.parameters, strict=True)):
        if any(not isinstance(each.patterns[index], Var) for each in function.equations):
            typed = isinstance(sort, ListOf) and equation is function.equations[0]
        else:
            typed = sort is not Scalar.SERIES
        parameters.append(f"{_text(pattern, naming, ATOM)}: {sort}" if typed else _text(pattern, naming))
    heading = "series" if function.sort is Scalar.SERIES else "def"
    head = _called(naming.function(function), parameters)
    if (
        isinstance(function.sort, ListOf)
        and function.sort.member is not Scalar.INT
        and equation is function.equations[0]
    ):
        head += f": {function.sort}"  # `[]` does not tell it
    return f"{heading} {head} = {_text(equation.body, naming)}"


def _called(name: str, args: Iterable[str]) -> str:
    inside = ", ".join(args)
    return f"{name}({inside})" if inside else name


def listed(term: Term) -> tuple[list[Term], Term | None]:
    """The members that `::` puts in front, and the list behind them unless that is `[]`."""
    members = []
    while isinstance(term, Construct) and term.constructor.name == "::":
        members.append(term.args[0])
        term = term.args[1]
    return members, None if isinstance(term, Construct) and term.constructor.name == "[]" else term


def _level(term: Term) -> int:
    match term:
        case Num(value) if value < 0:
            return SIGN
        case Op("and") if chain(term):
            return RELATION
        case Op(name):
            return OPERATORS[name].level or ATOM
        case Construct(Constructor("::")) if listed(term)[1] is not None:
            return JOIN
        case If() | Quantified() | Binder("forall" | "exists"):
            return 0
    return ATOM


def _text(term: Term, naming: Naming, level: int = 0, last: bool = True) -> str:
    """In parentheses unless it binds as tightly as `level`. A quantifier needs none if it comes `last`."""
    if _level(term) < level and not (last and _level(term) == 0 and not isinstance(term, If)):
        return f"({_text(term, naming)})"
    match term:
        case Num(value):
            return digits(value)
        case Var():
            return naming.variables[term]
        case Call(function, args):
            return _called(naming.function(function), [_text(arg, naming) for arg in args])
        case Apply(unknown, args):
            return _called(naming.variables[unknown], [_text(arg, naming) for arg in args])
        case Construct(Constructor(name, _, Data()), args):
            return _called(name, [_text(arg, naming) for arg in args])
        case Construct():
            members, rest = listed(term)
            if rest is None and len(members) == 1 and _level(members[0]) == RANGE:
                return f"[({_text(members[0], naming)})]"  # `[a..b]` is `a..b`
            if rest is None:
                return f"[{', '.join([_text(member, naming) for member in members])}]"
            return " :: ".join([*(_text(member, naming, RANGE) for member in members), _text(rest, naming, JOIN)])
        case If(condition, then, otherwise):
            test, first = _text(condition, naming, IFF, False), _text(then, naming, IFF)
            return f"if {test} then {first} else {_text(otherwise, naming)}"
        case Binder("map" | "filter" | "flatmap"):
            return "[{} for {}]".format(*_comprehension(term, naming))
        case Binder():
            return _binder(term, naming)
        case Quantified():
            return _quantified(term, naming)
        case Op("root", (Num(index), *_)):
            return f"root({plain(polynomial_of(term))}, {index})"
        case Op():
            return _operation(term, naming, last)
    assert_never(term)


def _range(term: Binder, naming: Naming, inner: Naming) -> str:
    name = inner.variables[term.var]
    match term.over:
        case Span(low, high):
            joint = "=" if term.kind in ("sum", "prod") and not counts(term) else "in"
            return f"{name} {joint} {_text(low, naming, SUM)}..{_text(high, naming, SUM)}"
        case Interval(low, high):
            return f"{name} in [{_text(low, naming, SUM)}, {_text(high, naming, SUM)}]"
        case Members(members) if term.kind in ("forall", "exists"):
            return f"{name} in {_set(members, naming)}"
        case Members(Op("divisors", (number,))) if name != "p":  # `p | n` looks like a range of primes
            return f"{name} | {_text(number, naming, SUM)}"
        case Members(members):
            return f"{name} in {_text(members, naming, JOIN)}"
        case Onward(low):
            return f"{name} >= {_text(low, naming, SUM)}"
        case Degree(degree):
            return f"{name}^{_text(degree, naming, ATOM)}"
    assert_never(term.over)


def _set(term: Term, naming: Naming) -> str:
    """A list after `in`. Two numbers are put in braces, lest they look like an interval."""
    members, rest = listed(term)
    text = _text(term, naming, JOIN)
    return f"{{{text[1:-1]}}}" if rest is None and len(members) == 2 and is_number(members[0].sort) else text


def counts(term: Term) -> bool:
    """Whether it is a `count` over one range or more."""
    return isinstance(term, Binder) and (term.kind == "count" or (term.kind == "sum" and counts(term.body)))


def _binder(term: Binder, naming: Naming) -> str:
    inner = naming.binding(term.var, term.body)
    over = _range(term, naming, inner)
    if term.kind in ("forall", "exists"):
        return f"{term.kind} {over}, {_claimed(term.kind, term.body, inner)}"
    if term.kind == "sum" and counts(term.body):
        return f"count({over}, {_text(term.body, inner.reserving(term.var)).removeprefix('count(')}"
    return f"{term.kind}({over}, {_text(term.body, inner)})"


def _comprehension(term: Binder, naming: Naming) -> tuple[str, str]:
    """What stands before `for`, and what after."""
    var, body = term.var, term.body
    match term.kind, term.over, body:
        case "filter", _, _:
            inner = naming.binding(var, body)
            return inner.variables[var], f"{_range(term, naming, inner)} if {_text(body, inner)}"
        case "map", Members(Binder("filter", kept, _, condition) as source), _ if kept == var:
            inner = naming.binding(var, Op("and", (condition, body)))
            return _text(body, inner), f"{_range(source, naming, inner)} if {_text(condition, inner)}"
        case "map", _, _:
            inner = naming.binding(var, body)
            return _text(body, inner), _range(term, naming, inner)
    inner = naming.binding(var, body)
    if not (isinstance(body, Binder) and body.kind in ("map", "filter", "flatmap")):
        member = fresh(Var("y", member_of(body.sort)), [var, *free_variables(body)])
        body = Binder("map", member, Members(body), member)
    element, later = _comprehension(body, inner.reserving(var))
    return element, f"{_range(term, naming, inner)}, {later}"


def _claimed(kind: str, body: Term, naming: Naming) -> str:
    return _text(body, naming, OR if kind == "exists" and _level(body) in (IFF, IMPLIES) else 0)


def _quantified(first: Quantified, naming: Naming) -> str:
    term: Term = first
    shown = []
    while isinstance(term, Quantified) and (term.kind, term.var.sort) == (first.kind, first.var.sort):
        naming = naming.binding(term.var, term.body)
        shown.append(naming.variables[term.var])
        term = term.body
    body = _claimed(first.kind, term, naming)
    return f"{first.kind} {' '.join(shown)}: {first.var.sort!s}, {body}"


def _junction(term: Op, naming: Naming, last: bool) -> str:
    """A congruence after an equation is put in parentheses, lest its modulus seem to be for both."""
    members: list[Term] = []
    rest: Term = term
    while isinstance(rest, Op) and rest.name == term.name and not chain(rest):
        members.append(rest.args[0])
        rest = rest.args[1]
    members.append(rest)
    shown, after_equation = [], False
    for position, member in enumerate(members, 1):
        name = member.name if isinstance(member, Op) else None
        level = SUM if name == "congruent" and after_equation else _level(term) + 1
        shown.append(_text(member, naming, level, last and position == len(members)))
        after_equation |= name in ("eq", "ne")
    return f" {term.name} ".join(shown)


def _operation(term: Op, naming: Naming, last: bool) -> str:
    operator, args = OPERATORS[term.name], term.args
    if term.name == "nth":
        return f"{_text(args[0], naming, ATOM)}[{_text(args[1], naming)}]"
    if operator.level is None:
        return _called(operator.symbol or term.name, [_text(arg, naming) for arg in args])
    if term.name == "and" and (links := chain(term)):
        rest = [f" {OPERATORS[link.name].symbol} {_text(link.args[1], naming, SUM)}" for link in links]
        return _text(links[0].args[0], naming, SUM) + "".join(rest)
    match term.name:
        case "and" | "or":
            return _junction(term, naming, last)
        case "div" if isinstance(args[0], Op) and args[0].name == "pow" and args[0].args[1] == Num(1):
            return f"({_text(args[0], naming)})/{_text(args[1], naming, POWER, last)}"  # `x^1/2` looks like a root
        case "eq" | "ne" if all(listed(arg)[1] is None and len(listed(arg)[0]) == 1 for arg in args):
            only = _text(listed(args[0])[0][0], naming, RANGE)  # `[a/2] = [b/2]` looks like an equation of floors
            return f"{only} :: [] {operator.symbol} {_text(args[1], naming)}"
        case "member":
            return f"{_text(args[0], naming, JOIN)} in {_set(args[1], naming)}"
        case "congruent":
            return "{} = {} (mod {})".format(*[_text(arg, naming, SUM) for arg in args])
        case "not":
            return f"not {_text(args[0], naming, SUM if _level(args[0]) == RELATION else NOT, last)}"
        case "neg":
            numeral = isinstance(args[0], Num) and args[0].value > 0  # `-3` would read back as one numeral
            return f"-({_text(args[0], naming)})" if numeral else f"-{_text(args[0], naming, POWER)}"
    level = operator.level
    left_level = level + (level in (IFF, IMPLIES, RELATION, JOIN, RANGE, POWER))
    right_level = level + (level not in (IMPLIES, JOIN, POWER))
    if level > SUM and term.name in _TIGHT and isinstance(args[0], Op) and args[0].name in ("mod", "floordiv"):
        left_level = ATOM  # `a % b*c` would look like `a % (b*c)`
    left, right = _text(args[0], naming, left_level, False), _text(args[1], naming, right_level, last)
    if level >= SUM and right.startswith("-"):
        right = f"({right})"
    return f"{left}{operator.symbol}{right}" if term.name in _TIGHT else f"{left} {operator.symbol} {right}"
