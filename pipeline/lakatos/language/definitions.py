"""Making a `Function` from terms, or a `Data` from constructors: its group, its digest, and the check that it ends."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from lakatos.errors import InputError
from lakatos.evaluate.bodies import least_matched
from lakatos.kernel import identity
from lakatos.kernel.lowering import lower_function
from lakatos.kernel.sorts import Constructor, Data, Scalar, Sort, constructors, join, signed
from lakatos.kernel.terms import (
    Apply,
    Call,
    Construct,
    Equation,
    Function,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    map_children,
    subterms,
)
from lakatos.language.read.vocabulary import is_function_name
from lakatos.language.termination import find_ending


def define(
    name: str, parameters: Sequence[Sort], equations: Callable[[Function], Iterable[Equation]], sort: Sort = Scalar.INT
) -> Function:
    """A function from written terms. `equations` is handed the function itself, so that they can call it.

    >>> n = Var("n", Scalar.NAT)
    >>> a = define("a", [Scalar.NAT], lambda a: [Equation((Num(0),), Num(1)), Equation((n + 1,), 2 * a(n))])

    The result equals what the parser makes of the same equations. Raises `InputError` if it cannot be shown to end.
    """
    if not is_function_name(name):
        raise InputError(f"`{name}` cannot be the name of a function")
    function = Function(name, tuple(parameters), sort)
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
    """Finish functions that have their equations and are all mutually recursive, or one that stands alone.

    The `sort` of each is widened until it holds the values, so it must start as the narrowest of the right kind.
    """
    members = tuple(sorted(group, key=lambda function: function.name))
    widened = True
    while widened:
        widened = False
        for function in members:
            widest = join(function.sort, *(equation.body.sort for equation in function.equations))
            widened |= widest != function.sort
            function.sort = widest
    for function, digest in zip(members, identity.digests(members), strict=True):
        function.group, function.digest, function.find_ending = members, digest, find_ending
    lower_function(members[0])


def complete_types(group: Iterable[Data]) -> None:
    """Finish types that have their constructors and are all mutually recursive, or one that stands alone."""
    members = tuple(sorted(group, key=lambda data: data.name))
    empty = set(members)
    while filled := {data for data in empty if any(empty.isdisjoint(each.fields) for each in data.constructors)}:
        empty -= filled
    for data in members:
        if data in empty:
            raise InputError(f"`{data}` has no finite value\nGive it a constructor that does not hold a `{data}`.")
        if any(signed(field) != field for each in data.constructors for field in each.fields):
            raise InputError(f"a field of `{data}` cannot be a `nat`\nDeclare it `int`.")
    for data, digest in zip(members, identity.type_digests(members), strict=True):
        data.group, data.digest = members, digest


def with_calls(term: Term, functions: Mapping[Var, Function]) -> Term:
    """With calls of the definitions for the unknown functions. It means the same if each is total and of its sort."""
    if isinstance(term, Quantified) and term.var in functions:
        functions = {var: function for var, function in functions.items() if var != term.var}
    term = map_children(lambda child: with_calls(child, functions), term)
    return Call(functions[term.function], term.args) if isinstance(term, Apply) and term.function in functions else term


def never_matches(equation: Equation, earlier: Sequence[Equation]) -> bool:
    """Whether the earlier equations between them take every argument that this one would."""
    return _covered(equation.patterns, [each.patterns for each in earlier])


def _covered(patterns: Sequence[Term], rows: list[tuple[Term, ...]]) -> bool:
    """Rows can only start or stop matching at a numeral or a constructor in them, so those are all there is to try."""
    if not rows or not patterns:
        return bool(rows)
    first = patterns[0]
    if isinstance(first, Construct) or any(isinstance(row[0], Construct) for row in rows):
        opened = [(_opened(patterns, each), [_opened(row, each) for row in rows]) for each in constructors(first.sort)]
        return all(own is None or _covered(own, [row for row in left if row is not None]) for own, left in opened)
    edges = {least_matched(first)} | {least_matched(row[0]) + step for row in rows for step in (0, 1)}
    if first.sort is not Scalar.NAT:
        edges.add(min(edges) - 1)
    cases = {tuple(row[1:] for row in rows if _matches(row[0], value)) for value in edges if _matches(first, value)}
    return all(_covered(patterns[1:], list(case)) for case in sorted(cases, key=len))


def _opened(row: Sequence[Term], constructor: Constructor) -> tuple[Term, ...] | None:
    """The row with the fields of its first pattern in place of it, if that pattern takes this constructor."""
    first, *rest = row
    if not isinstance(first, Construct):
        return *(Var("_", sort) for sort in constructor.fields), *rest
    return (*first.args, *rest) if first.constructor.name == constructor.name else None


def _matches(pattern: Term, value: int) -> bool:
    if isinstance(pattern, Var):
        return True
    return value == pattern.value if isinstance(pattern, Num) else value >= least_matched(pattern)


def _is_well_formed(equation: Equation, parameters: tuple[Sort, ...]) -> bool:
    if len(equation.patterns) != len(parameters) or not all(map(_fits, equation.patterns, parameters)):
        return False
    variables = [node for pattern in equation.patterns for node in subterms(pattern) if isinstance(node, Var)]
    return len(set(variables)) == len(variables) and set(free_variables(equation.body)) <= set(variables)


def _fits(pattern: Term, sort: Sort, nested: bool = False) -> bool:
    """A numeral makes a parameter a `nat`, but within a constructor it may match an `int`."""
    counts = sort is Scalar.NAT or (nested and sort is Scalar.INT)
    match pattern:
        case Var():
            return pattern.sort == sort
        case Op("add", (Var(_, Scalar.NAT), Num(step))):
            return counts and step > 0
        case Num(value):
            return counts and (value >= 0 or sort is Scalar.INT)
        case Construct(constructor, args) if signed(sort) == signed(constructor.sort):
            (fields,) = [each.fields for each in constructors(sort) if each.name == constructor.name]
            return all(_fits(arg, field, nested=True) for arg, field in zip(args, fields, strict=True))
    return False
