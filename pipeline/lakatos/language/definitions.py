"""Making a `Function` from terms: its type, its group and its digest, and the check that it ends."""

from collections.abc import Callable, Iterable, Sequence

from lakatos.errors import InputError
from lakatos.kernel import identity
from lakatos.kernel.lowering import lower_function
from lakatos.kernel.sorts import Scalar, Sort, join
from lakatos.kernel.terms import Equation, Function, Num, Op, Term, Var, free_variables
from lakatos.language.read.vocabulary import is_function_name
from lakatos.language.termination import find_measures


def define(name: str, parameters: Sequence[Sort], equations: Callable[[Function], Iterable[Equation]]) -> Function:
    """A function from written terms. `equations` is handed the function itself, so that they can call it.

    >>> n = Var("n", Scalar.NAT)
    >>> a = define("a", [Scalar.NAT], lambda a: [Equation((Num(0),), Num(1)), Equation((n + 1,), 2 * a(n))])

    The result equals what the parser makes of the same equations. Raises `InputError` if it cannot be shown to end.
    """
    if not is_function_name(name):
        raise InputError(f"`{name}` cannot be the name of a function")
    function = Function(name, tuple(parameters))
    function.equations = tuple(equations(function))
    if not function.equations or not parameters:
        raise InputError(f"`{name}` needs a parameter and an equation")
    for index, equation in enumerate(function.equations):
        if not _is_well_formed(equation, function.parameters):
            raise InputError(f"equation {index + 1} of `{name}` does not fit its parameters")
        if never_matches(equation, function.equations[:index]):
            raise InputError(f"equation {index + 1} of `{name}` can never match")
    complete([function])
    return function


def complete(group: Iterable[Function]) -> None:
    """Finish functions that have their equations and are all mutually recursive, or one that stands alone."""
    members = tuple(sorted(group, key=lambda function: function.name))
    widened = True
    while widened:
        widened = False
        for function in members:
            widest = join(function.sort, *(equation.body.sort for equation in function.equations))
            widened |= widest != function.sort
            function.sort = widest
    for function, digest in zip(members, identity.digests(members), strict=True):
        function.group, function.digest, function.find_measures = members, digest, find_measures
    lower_function(members[0])


def never_matches(equation: Equation, earlier: Sequence[Equation]) -> bool:
    """Whether the earlier equations between them take every argument that this one would."""
    return _covered(equation.patterns, [each.patterns for each in earlier])


def _covered(patterns: Sequence[Term], rows: list[tuple[Term, ...]]) -> bool:
    """Rows can only start or stop matching at a numeral in them, so those are all the arguments to try."""
    if not rows or not patterns:
        return bool(rows)
    edges = {_least(patterns[0])} | {_least(row[0]) + step for row in rows for step in (0, 1)}
    cases = {
        tuple(row[1:] for row in rows if _matches(row[0], value)) for value in edges if _matches(patterns[0], value)
    }
    return all(_covered(patterns[1:], list(case)) for case in sorted(cases, key=len))


def _least(pattern: Term) -> int:
    match pattern:
        case Num(value) | Op("add", (_, Num(value))):
            return value
    return 0


def _matches(pattern: Term, value: int) -> bool:
    return value == pattern.value if isinstance(pattern, Num) else value >= _least(pattern)


def _is_well_formed(equation: Equation, parameters: tuple[Sort, ...]) -> bool:
    if len(equation.patterns) != len(parameters) or equation.body.sort is Scalar.PROP:
        return False
    variables = []
    for pattern, sort in zip(equation.patterns, parameters, strict=True):
        match pattern:
            case Var() if pattern.sort is sort:
                variables.append(pattern)
            case Op("add", (Var(_, Scalar.NAT) as variable, Num(step))) if sort is Scalar.NAT and step > 0:
                variables.append(variable)
            case Num(value) if sort is Scalar.NAT and value >= 0:
                pass
            case _:
                return False
    return len(set(variables)) == len(variables) and set(free_variables(equation.body)) <= set(variables)
