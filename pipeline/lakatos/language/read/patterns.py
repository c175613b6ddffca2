"""The left sides of equations. Patterns with a stride, such as `2n + 1`, become one equation that tells the cases."""

from collections.abc import Mapping, Sequence
from itertools import count, product
from math import lcm, prod
from typing import NamedTuple

from lakatos.errors import InputError
from lakatos.kernel.sorts import Constructor, Scalar, Sort, constructors, is_integer, is_number
from lakatos.kernel.terms import Construct, Equation, If, Num, Term, Var, conjunction, fresh, op, substitute
from lakatos.language.read import limits
from lakatos.language.read.syntax import Clause, Node, walk


class Progression(NamedTuple):
    """The pattern `stride*name + offset`. A numeral has the stride 0."""

    name: str
    stride: int
    offset: int

    def matches(self, value: int) -> bool:
        if self.stride == 0:
            return value == self.offset
        return value >= self.offset and (value - self.offset) % self.stride == 0


def progression(pattern: Node) -> Progression | None:
    if pattern.kind == "name":
        return Progression(pattern.name, 1, 0)
    if pattern.kind == "number":
        return Progression("", 0, pattern.value) if pattern.value >= 0 else None
    if not pattern.applies("add", "sub", "mul"):
        return None
    first, second = pattern.args
    if first.kind == "number" and pattern.name != "sub":
        first, second = second, first
    inner = progression(first)
    if second.kind != "number" or second.value < 0 or inner is None or inner.offset or not inner.stride:
        return None
    if pattern.name == "mul":
        return inner._replace(stride=second.value) if first.kind == "name" and second.value else None
    if pattern.name == "sub":
        return inner._replace(offset=-second.value) if inner.stride > 1 else None
    return inner._replace(offset=second.value)


def check(clause: Clause) -> None:
    for pattern in clause.patterns:
        _check_form(pattern, outermost=True)
    seen = set()
    for node in (node for pattern in clause.patterns for node in walk(pattern) if node.kind == "name"):
        if node.name in seen and node.name != "_":
            raise node.span.error(f"`{node.name}` names two parameters", "Use two names, and compare them with `if`.")
        seen.add(node.name)


def _check_form(pattern: Node, outermost: bool) -> None:
    if pattern.kind in ("list", "construct") or pattern.applies("cons"):
        for part in pattern.args:
            _check_form(part, outermost=False)
    elif (found := progression(pattern)) is None or (found.stride > 1 and not outermost):
        advice = "A pattern is like `0`, `n + 2`, `2n + 1`, `x :: xs` or `Node(l, _, r)`. Tell other cases with `if`."
        raise pattern.span.error(f"`{pattern.span.text}` is not a pattern", advice)


def has_stride(clause: Clause) -> bool:
    return any((found := progression(pattern)) and found.stride > 1 for pattern in clause.patterns)


def terms(clause: Clause, parameters: Sequence[Sort]) -> tuple[tuple[Term, ...], dict[str, Var]]:
    """Its patterns, without their strides, and their variables."""
    scope: dict[str, Var] = {}
    wildcards = count(1)

    def term(pattern: Node, sort: Sort) -> Term:
        if found := progression(pattern):
            if pattern.kind != "name" and not is_integer(sort):
                raise pattern.span.error(f"a `{sort}` cannot be matched against a numeral", "Compare it with `if`.")
            if not found.name:
                return Num(found.offset)
            name = f"_{next(wildcards)}" if found.name == "_" else found.name
            scope[name] = Var(name, sort if pattern.kind == "name" else Scalar.NAT)
            return scope[name] + found.offset if found.offset > 0 else scope[name]
        by_name = {each.name: each for each in constructors(sort)}
        if pattern.kind == "list":
            members = [term(member, by_name["::"].fields[0]) for member in pattern.args]
            return _listed(members, by_name)
        constructor = by_name["::" if pattern.kind == "op" else pattern.name]
        return Construct(constructor, tuple(map(term, pattern.args, constructor.fields)))

    return tuple(map(term, clause.patterns, parameters)), scope


def _listed(members: Sequence[Term], by_name: Mapping[str, Constructor]) -> Term:
    result = Construct(by_name["[]"])
    for member in reversed(members):
        result = Construct(by_name["::"], (member, result))
    return result


def never_applies(clause: Clause) -> InputError:
    advice = "Equations are tried from the top: put the special cases first, or remove this one."
    return clause.span.error(f"this equation never applies, as those above it cover `{clause.span.text}`", advice)


def merged(own: Sequence[Clause], bodies: Sequence[Term], parameters: Sequence[Sort], recursive: bool) -> Equation:
    """One equation for the last clauses, which have these bodies. The first of them has a stride."""
    first = len(own) - len(bodies)
    rows = [_row(clause) for clause in own]
    columns = list(zip(*rows, strict=True))
    # After `a(1) = 1`, the equation `a(2n) = a(n)` is not meant for 0, where it would call itself for ever.
    starts = [_least_numeral(column) if recursive else 0 for column in columns]
    covered = _check_cases(own, rows, starts)
    variables: list[Var] = []
    for pattern, sort in zip(rows[first], parameters, strict=True):
        variables.append(fresh(Var(pattern.name.strip("_") or "n", sort), variables))
    branches = []
    for row, body in zip(rows[first:], bodies, strict=True):
        test = conjunction(test for pair in zip(row, variables, strict=True) for test in _tests(*pair))
        values = {Var(each.name, var.sort): _index(each, var) for each, var in zip(row, variables, strict=True)}
        branches.append((test, substitute(body, values)))
    undefined = op("floordiv", 1, 0)
    if not is_number(bodies[0].sort) and (not covered or any(starts)):
        raise own[-1].span.error("these equations leave out some arguments", "Add an equation for the others.")
    result = branches.pop()[1] if covered else undefined
    for test, body in reversed(branches):
        result = If(test, body, result)
    for var, start in zip(variables, starts, strict=True):
        if start:
            result = If(op("lt", var, start), undefined, result)
    return Equation(tuple(variables), result)


def _least_numeral(column: Sequence[Progression]) -> int:
    return min((each.offset for each in column if not each.stride), default=0)


def _row(clause: Clause) -> list[Progression]:
    row = [found for pattern in clause.patterns if (found := progression(pattern))]
    if len(row) < len(clause.patterns):
        cause = "a function with a pattern such as `2n` cannot take a list or data apart too"
        raise clause.span.error(cause, "Tell the numbers apart with `if even(n) then ... else ...`.")
    return row


def _check_cases(own: Sequence[Clause], rows: Sequence[Sequence[Progression]], starts: Sequence[int]) -> bool:
    """Refuse an equation that never applies, and say whether one always does. The cases repeat after a period."""
    ends = [
        max(0, *(each.offset for each in column)) + lcm(*(each.stride or 1 for each in column)) + 1
        for column in zip(*rows, strict=True)
    ]
    if prod(ends) > limits.STRIDE_CASES:
        cause = f"these patterns tell more than {limits.STRIDE_CASES:,} cases apart"
        raise own[-1].span.error(cause, "Tell them apart with `if`.")
    cases = set(product(*map(range, starts, ends)))
    for clause, row in zip(own, rows, strict=True):
        matched = {case for case in cases if all(map(Progression.matches, row, case))}
        if not matched:
            raise never_applies(clause)
        cases -= matched
    return not cases


def _tests(pattern: Progression, var: Var) -> list[Term]:
    _, stride, offset = pattern
    if stride == 0:
        return [op("eq", var, offset)]
    tests: list[Term] = [op("ge", var, offset)] if offset >= stride else []
    if stride == 2:
        tests.append(op("odd" if offset % 2 else "even", var))
    elif stride > 2:
        tests.append(op("eq", op("mod", var, stride), offset % stride))
    return tests


def _index(pattern: Progression, var: Var) -> Term:
    """The value of the pattern's variable where it matches."""
    stride = pattern.stride or 1
    quotient = op("floordiv", var, stride) if stride > 1 else var
    shift = pattern.offset // stride
    if shift == 0:
        return quotient
    return quotient - shift if shift > 0 else quotient + abs(shift)
