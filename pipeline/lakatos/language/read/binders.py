"""The ways to bind a variable, each brought to nested nodes that bind one: ranges, comprehensions, `for` and `let`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from lakatos.kernel.sorts import Sort
from lakatos.language.read.notation import apply, comparison
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import BINDERS, Binding, Node, Token, free_names, walk

_BOUNDS = ("lt", "le", "gt", "ge", "ne")


class Range(NamedTuple):
    variable: Node
    members: Node


def range_of(node: Node) -> Range | None:
    """`x in xs`, `k = a..b` or `d | n`."""
    if not node.applies("member", "eq", "dvd") or node.args[0].kind != "name":
        return None
    variable, members = node.args
    if node.name == "dvd":
        if variable.name == "p":  # on paper this mostly ranges over primes
            number = members.span.text
            raise node.span.ambiguous(f"p in [d for d | {number} if prime(d)]", f"p in divisors({number})")
        return Range(variable, apply("divisors", members))
    return Range(variable, members) if node.name == "member" or members.applies("range") else None


def over(kind: str, ranged: Range, body: Node, span: Span) -> Node:
    return Node(kind, span, (ranged.members, body), ranged.variable.name, variable=ranged.variable.span)


def rounded(way: str, end: Node) -> Node:
    """The `floor` or `ceil` of an end of a range. Elaboration drops it if the end is plainly an integer."""
    return apply(way, end, span=end.span, form="end")


def quantified(quantifier: Token, bindings: Sequence[Binding], limit: tuple[Token, Node] | None, body: Node) -> Node:
    """`limit` is the `> 0` of `forall x y > 0, P`, or the `in xs` of `forall x y in xs, P`."""
    kind, span = quantifier.value, quantifier.span.to(body.span)
    is_range = limit is not None and limit[0].type in ("IN", "EQUALS")
    if kind == "exists!" and (is_range or len(bindings) > 1):
        advice = "Write `exists! x: real, P`, or `count(x in xs, P) = 1`."
        raise quantifier.span.error("`exists!` takes one variable, and no range", advice)
    variables = [Node("name", binding.span, name=binding.name) for binding in bindings]
    if limit is not None and is_range:
        if any(binding.declared for binding in bindings) or not (limit[0].type == "IN" or limit[1].applies("range")):
            advice = f"Write `{kind} x in xs, P`, `{kind} k = 1..n, P` or `{kind} x: int, P`."
            raise limit[0].span.error(f"`{limit[0].span.text}` is not expected here", advice)
        for variable in reversed(variables):
            body = over(kind, Range(variable, limit[1]), body, span)
        return body
    if limit is not None:
        _check_shared(variables[:-1], limit[1])
        for variable in reversed(variables):
            condition = comparison([variable, limit[1]], limit[:1], None, variable.span.to(limit[1].span))
            body = apply("implies" if kind == "forall" else "and", condition, body, form="bound")
    for binding in reversed(bindings):
        body = Node(kind, span, (body,), binding.name, declared=binding.declared, variable=binding.span)
    return body


def comprehension(element: Node, ranges: Sequence[Node], condition: Node | None, span: Span) -> Node:
    found = []
    for node in ranges:
        if (ranged := range_of(node)) is None:
            raise node.span.error(f"`{node.span.text}` is not a range", "Write `[x^2 for x in xs, y in 1..n if P]`.")
        found.append(ranged)
    last = found.pop()
    if condition is not None:
        last = Range(last.variable, over("filter", last, condition, span))
    result = over("map", last, element, span)
    for ranged in reversed(found):
        result = over("flatmap", ranged, result, span)
    return result


def written_out(let: Node) -> Node:
    """The body of a `let`, with the value in place of the name."""
    value, body = let.args
    names = {each.name for each in free_names(value)}

    def replaced(node: Node, hidden: frozenset[str]) -> Node:
        if node.kind == "name" and node.name == let.name:
            if captured := names & hidden:
                cause = f"`{let.name}` speaks of `{min(captured)}`, which is another variable here"
                raise node.span.error(cause, "Rename one of the two.")
            return replace(value, form="(")
        args = [replaced(arg, hidden) for arg in node.args[:-1]]
        for last in node.args[-1:]:
            binds = {node.name} if node.kind in BINDERS else set()
            args.append(last if let.name in binds else replaced(last, hidden | binds))
        return replace(node, args=tuple(args))

    return replace(replaced(body, frozenset()), span=let.span)


Condition = Node | tuple[list[Node], Sort]
"""What follows `for`: a statement, a bare name, or names with a type."""


def check_comma(statement: Node, conditions: Sequence[Condition]) -> None:
    """After a bare comma only bounds may stand, as in `n! > 2^n, n >= 4`, lest a list of claims be taken for one."""
    for condition in conditions:
        if isinstance(condition, Node) and (_is_bound(statement) or not _is_bound(condition)):
            advice = "Join statements with `and` or `->`. A decimal has a point, and a numeral has no separators."
            if statement.kind in BINDERS:
                advice = "A quantifier takes one range: `forall x in xs, forall y in ys, P`. " + advice
            raise condition.span.error("it is unclear what the comma before this means", advice)


def _is_bound(node: Node) -> bool:
    """As `n >= 4` or `0 <= k <= n`."""
    if node.applies("and"):
        return all(link.applies(*_BOUNDS) and "name" in (side.kind for side in link.args) for link in node.args)
    if node.applies("member"):
        return node.args[0].kind == "name" and node.args[1].applies("range")
    if not node.applies(*_BOUNDS):
        return False
    return any(side.kind == "name" and not any(free_names(other)) for side, other in (node.args, node.args[::-1]))


def conditioned(statement: Node, conditions: Sequence[Condition]) -> Node:
    """`P for n >= 5` is `n >= 5 -> P`. In `for x, y > 0` and `for x, y: real`, what is said of `y` is said of `x`."""
    typed: list[Binding] = []
    hypotheses: list[Node] = []
    waiting: list[Node] = []
    for before, after in pairwise(conditions):
        _check_between(before, after)
    for condition in conditions:
        if not isinstance(condition, Node):
            names, sort = condition
            typed += [Binding(each.name, sort, each.span) for each in waiting + names]
        elif condition.kind == "name":
            waiting.append(condition)
            continue
        elif condition.args[1:] and condition.args[0].kind == "name" and condition.kind == "op":
            _check_shared(waiting, condition.args[1])
            hypotheses += [
                replace(condition, args=(each, *condition.args[1:])) for each in (*waiting, condition.args[0])
            ]
        elif waiting:
            raise condition.span.error(f"it is unclear whether this is said of `{waiting[0].name}`", "Say it of each.")
        else:
            hypotheses.append(condition)
        waiting = []
    last = conditions[-1]
    span = statement.span.to(last.span if isinstance(last, Node) else last[0][-1].span)
    result = _assuming(statement, hypotheses, typed, span)
    for binding in reversed(typed):
        result = Node("forall", span, (result,), binding.name, declared=binding.declared, variable=binding.span)
    return result


def _check_between(before: Condition, after: Condition) -> None:
    """In `0 < x, y < 1` each bound may be for both variables."""
    if not (isinstance(before, Node) and isinstance(after, Node) and before.applies(*_BOUNDS)):
        return
    continues = after.kind == "name" or (after.applies(*_BOUNDS) and after.args[0].kind == "name")
    if continues and before.args[1].kind == "name" and before.args[0].kind != "name":
        span = before.span.to(after.span)
        raise span.error(f"in `{span.text}` a bound may be for one variable or for both", "Join the bounds with `and`.")


def _check_shared(earlier: Sequence[Node], bound: Node) -> None:
    """`n k < n` cannot mean that `n < n`."""
    for name in free_names(bound):
        if any(variable.name == name.name for variable in earlier):
            raise name.span.error(f"this bound would be for `{name.name}` too", "Quantify one variable at a time.")


def _assuming(statement: Node, hypotheses: Sequence[Node], typed: Sequence[Binding], span: Span) -> Node:
    """The hypotheses go under the leading `forall`s, whose variables they may speak of."""
    typed_names = {binding.name for binding in typed}
    if (statement.kind == "forall" and statement.name not in typed_names) or statement.form == "bound":
        return replace(statement, args=(*statement.args[:-1], _assuming(statement.args[-1], hypotheses, typed, span)))
    bound = {node.name for node in walk(statement) if node.kind in BINDERS}
    bound -= {node.name for node in free_names(statement)}
    spoken: list[Node | Binding] = [name for hypothesis in hypotheses for name in free_names(hypothesis)]
    for name in spoken + list(typed):
        if name.name in bound:
            raise name.span.error(f"`{name.name}` is bound further left", "Put this beside its quantifier.")
    for hypothesis in reversed(hypotheses):
        if not hypothesis.applies("dvd") and (ranged := range_of(hypothesis)):
            statement = over("forall", ranged, replace(statement, form="("), span)
        else:
            statement = apply("implies", hypothesis, statement, span=span, form="(")
    return statement
