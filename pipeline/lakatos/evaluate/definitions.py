"""Code for calls of defined and of unknown functions, and for the equations of definitions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from lakatos.evaluate.calls import Routine
from lakatos.evaluate.values import has_sort
from lakatos.evaluate.writer import MOST_NESTING, Code, Writer, applied, tupled
from lakatos.kernel.errors import UndecidedError, UndefinedError
from lakatos.kernel.plain import listed
from lakatos.kernel.sorts import Arrow, ListOf, is_number
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    size,
)


def call(writer: Writer, term: Call, inside: bool) -> Code:
    """Arguments at which a value is remembered were checked when it was computed."""
    routine, args = _routine(writer, term.function), [writer.code(arg, inside) for arg in term.args]
    if not _takes_numbers(term.function):
        return applied(term, f"call({_request(writer, term, args)}, {writer.constant(term)})", args)
    kept = [replace(arg, text="k" if len(args) == 1 else f"k[{place}]") for place, arg in enumerate(args)]
    recalled = f"{writer.constant(routine.short.get)}(k := {_key([arg.text for arg in args])})"
    return applied(term, f"({recalled} or call({_request(writer, term, kept)}, {writer.constant(term)}))", args)


def apply(writer: Writer, term: Apply, inside: bool) -> Code:
    arrow, args = term.function.sort, [writer.code(arg, inside) for arg in term.args]
    assert isinstance(arrow, Arrow)
    run = writer.constant(partial(_applied, writer, term.function.name, arrow))
    return applied(
        term, f"{run}({writer.variable(term.function)}, {', '.join(writer.passed(term, args, arrow.parameters))})", args
    )


def _applied(writer: Writer, name: str, arrow: Arrow, function: Any, *args: Any) -> Any:
    """A function that is not of its variable's sort says nothing of the claim, so the point is then undecided."""
    writer.machine.traverse(args)
    writer.machine.charge(20)
    try:
        if isinstance(function, Function):
            point = {
                Var(f"x{place}", sort): arg
                for place, (sort, arg) in enumerate(zip(arrow.parameters, args, strict=True))
            }
            value = writer.value(Call(function, tuple(point)), point)
        else:
            value = function(*args)
    except UndefinedError as error:
        raise UndecidedError(f"the function given for {name} is partial: {error.cause}") from None
    if not has_sort(writer.machine.traverse(value), arrow.result):
        raise UndecidedError(f"the function given for {name} has a value that is no {arrow.result}")
    return value


def _key(texts: Sequence[str]) -> str:
    return texts[0] if len(texts) == 1 else tupled(texts)


def _request(writer: Writer, term: Call, args: Sequence[Code]) -> str:
    """The routine of a call, and its key."""
    routine, key = _routine(writer, term.function), _key(writer.passed(term, args, term.function.parameters))
    if routine.remembers and not _takes_numbers(term.function):
        key = f"traverse({key})"  # to hash it
    return f"{writer.constant(routine)}, {key}"


def _routine(writer: Writer, function: Function) -> Routine:
    """A list is seldom met twice, unless a recursion branches; remembering each would only crowd out what is."""
    routines = writer.machine.calls.routines
    if function not in routines:
        bodies = [equation.body for equation in function.equations]
        branches = any(_recursions(body, function.group or (function,)) > 1 for body in bodies)
        price = 10 + max(map(size, bodies), default=0) // 2
        routines[function] = Routine(function, price, remembers=_takes_numbers(function) or branches)
        writer.postponed.append(partial(_write_body, writer, routines[function]))
    return routines[function]


def _takes_numbers(function: Function) -> bool:
    return all(map(is_number, function.parameters))


def _recursions(term: Term, group: tuple[Function, ...]) -> int:
    """How many calls within the group one evaluation of the term may make. One in a loop counts as two."""
    counts = [_recursions(child, group) for child in children(term)]
    if isinstance(term, If):
        return counts[0] + max(counts[1:])
    if isinstance(term, Binder | Quantified):
        return sum(counts) + counts[-1]
    if isinstance(term, Call) and term.function in group:
        return sum(counts) + 1
    return sum(counts)


def _write_body(writer: Writer, routine: Routine) -> None:
    names = [f"a{position}" for position in range(len(routine.function.parameters))]
    lines = [f"{_key(names)} = key"]
    for equation in routine.function.equations:
        tests, bindings = ["True"], list[str]()
        for pattern, name in zip(equation.patterns, names, strict=True):
            _match(writer, pattern, name, tests, bindings)
        lines += [f"if {' and '.join(tests)}:", *(f"    {line}" for line in (*bindings, *_tail(writer, equation.body)))]
    routine.body = writer.defined(writer.define("key", [*lines, "unmatched()"]))


def _match(writer: Writer, pattern: Term, value: str, tests: list[str], bindings: list[str]) -> None:
    """Adds the tests under which the pattern matches the value, and the statements that then bind its variables."""
    match pattern:
        case Var():
            bindings.append(f"{writer.variable(pattern)} = {value}")
        case Num():
            tests.append(f"{value} == {writer.code(pattern, True).text}")
        case Op("add", (rest, Num() as offset)):
            tests.append(f"{value} >= {writer.code(offset, True).text}")
            _match(writer, rest, f"({value} - {writer.code(offset, True).text})", tests, bindings)
        case Construct() if isinstance(pattern.sort, ListOf):
            heads, tail = listed(pattern)
            tests.append(f"len({value}) {'==' if tail is None else '>='} {len(heads)}")
            for place, head in enumerate(heads):
                _match(writer, head, f"{value}[{place}]", tests, bindings)
            if isinstance(tail, Var):
                bindings += [f"charge(len({value}) >> 4)", f"{writer.variable(tail)} = {value}[{len(heads)}:]"]
        case Construct(constructor, fields):
            tests.append(f"{value}.name == {writer.constant(constructor.name)}")
            for place, field in enumerate(fields):
                _match(writer, field, f"{value}.fields[{place}]", tests, bindings)
        case _:
            raise AssertionError(f"{pattern} is no pattern")


def _tail(writer: Writer, body: Term, depth: int = 0) -> list[str]:
    """Statements that return the body's value or, if that is the value of a call, ask for that call."""
    lines = []
    while isinstance(body, If) and depth < MOST_NESTING:
        lines.append(f"if {writer.code(body.condition, True).text}:")
        lines += [f"    {line}" for line in _tail(writer, body.then, depth + 1)]
        body = body.otherwise
    if isinstance(body, Call):
        return [*lines, f"return [{_request(writer, body, [writer.code(arg, True) for arg in body.args])}]"]
    return [*lines, f"return {writer.code(body, True).text}"]
