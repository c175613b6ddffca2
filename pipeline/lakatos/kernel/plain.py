"""Written terms in the plain spelling, as a person would type them. What is printed reads back as the same tree.

The exceptions keep the meaning and the fingerprint: a variable is renamed if its name would be misread, and numerals
and indices come back with their usual types.
"""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import count, pairwise
from types import MappingProxyType
from typing import assert_never

from lakatos.kernel.naming import Naming
from lakatos.kernel.operators import ATOM, IFF, IMPLIES, NOT, OPERATORS, OR, POWER, RELATION, SIGN, SUM
from lakatos.kernel.roots import polynomial_of
from lakatos.kernel.terms import (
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
    functions_used,
)

OWN_NAMES: Mapping[Function, str] = MappingProxyType({})
_TIGHT = ("mul", "div", "pow")


def plain(term: Term, names: Mapping[Function, str] = OWN_NAMES) -> str:
    """`names` renames defined functions. A free variable is printed as it is."""
    return _text(term, Naming.of([term], names))


def definitions(functions: Iterable[Function], names: Mapping[Function, str] = OWN_NAMES) -> str:
    """The `def` lines of these functions and of all that they rest on."""
    return "\n".join(
        _equation(function, equation, names) for function in _closure(functions) for equation in function.equations
    )


def source(claim: Term) -> str:
    """A text that stands by itself: the definitions that the claim uses, and then the claim."""
    functions = functions_used(claim)
    names = distinct_names(functions)
    return "\n".join(filter(None, (definitions(functions, names), plain(claim, names))))


def distinct_names(functions: Iterable[Function]) -> dict[Function, str]:
    """A name of its own for each function and all that it rests on. The first of a name keeps it, the next is `a_2`.

    A digest covers the name, so a renamed function reads back with the same values but as another function.
    """
    closure = _closure(functions)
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


def _closure(functions: Iterable[Function]) -> tuple[Function, ...]:
    return functions_used(*(Call(function, ()) for function in functions))


def _equation(function: Function, equation: Equation, names: Mapping[Function, str]) -> str:
    naming = Naming.of([Call(function, equation.patterns), equation.body], names)
    parameters = []
    for index, pattern in enumerate(equation.patterns):
        matched = any(not isinstance(each.patterns[index], Var) for each in function.equations)
        parameters.append(_text(pattern, naming) + ("" if matched else f": {function.parameters[index]!s}"))
    return f"def {naming.function(function)}({', '.join(parameters)}) = {_text(equation.body, naming)}"


def _level(term: Term) -> int:
    match term:
        case Num(value) if value < 0:
            return SIGN
        case Op("and") if chain(term):
            return RELATION
        case Op(name):
            return OPERATORS[name].level or ATOM
        case If() | Quantified():
            return 0
    return ATOM


def _text(term: Term, naming: Naming, level: int = 0, last: bool = True) -> str:
    """In parentheses unless it binds as tightly as `level`. A quantifier needs none if it comes `last`."""
    if _level(term) < level and not (last and isinstance(term, Quantified)):
        return f"({_text(term, naming)})"
    match term:
        case Num(value):
            return digits(value)
        case Var():
            return naming.variables[term]
        case Call(function, args):
            return f"{naming.function(function)}({', '.join([_text(arg, naming) for arg in args])})"
        case If(condition, then, otherwise):
            test, first = _text(condition, naming, IFF, False), _text(then, naming, IFF)
            return f"if {test} then {first} else {_text(otherwise, naming)}"
        case Binder(kind, var, Span(low, high) | Interval(low, high), body):
            inner, start, end = naming.binding(var, body), _text(low, naming, SUM), _text(high, naming, SUM)
            over = f"= {start}..{end}" if kind in ("sum", "prod") else f"in [{start}, {end}]"
            return f"{kind}({inner.variables[var]} {over}, {_text(body, inner)})"
        case Quantified():
            return _quantified(term, naming)
        case Op("root", (Num(index), *_)):
            return f"root({plain(polynomial_of(term))}, {index})"
        case Op():
            return _operation(term, naming, last)
    assert_never(term)


def _quantified(first: Quantified, naming: Naming) -> str:
    term: Term = first
    shown = []
    while isinstance(term, Quantified) and (term.kind, term.var.sort) == (first.kind, first.var.sort):
        naming = naming.binding(term.var, term.body)
        shown.append(naming.variables[term.var])
        term = term.body
    body = _text(term, naming, OR if first.kind == "exists" and _level(term) in (IFF, IMPLIES) else 0)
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
    if operator.level is None:
        return f"{term.name}({', '.join([_text(arg, naming) for arg in args])})" if args else term.name
    if term.name == "and" and (links := chain(term)):
        rest = [f" {OPERATORS[link.name].symbol} {_text(link.args[1], naming, SUM)}" for link in links]
        return _text(links[0].args[0], naming, SUM) + "".join(rest)
    match term.name:
        case "and" | "or":
            return _junction(term, naming, last)
        case "div" if isinstance(args[0], Op) and args[0].name == "pow" and args[0].args[1] == Num(1):
            return f"({_text(args[0], naming)})/{_text(args[1], naming, POWER, last)}"  # `x^1/2` looks like a root
        case "congruent":
            return "{} = {} (mod {})".format(*[_text(arg, naming, SUM) for arg in args])
        case "not":
            return f"not {_text(args[0], naming, SUM if _level(args[0]) == RELATION else NOT, last)}"
        case "neg":
            numeral = isinstance(args[0], Num) and args[0].value > 0  # `-3` would read back as one numeral
            return f"-({_text(args[0], naming)})" if numeral else f"-{_text(args[0], naming, POWER)}"
    level = operator.level
    left_level = level + (level in (IFF, IMPLIES, RELATION, POWER))
    right_level = level + (level not in (IMPLIES, POWER))
    if term.name in _TIGHT and isinstance(args[0], Op) and args[0].name in ("mod", "floordiv"):
        left_level = ATOM  # `a % b*c` would look like `a % (b*c)`
    left, right = _text(args[0], naming, left_level, False), _text(args[1], naming, right_level, last)
    if level >= SUM and right.startswith("-"):
        right = f"({right})"
    return f"{left}{operator.symbol}{right}" if term.name in _TIGHT else f"{left} {operator.symbol} {right}"
