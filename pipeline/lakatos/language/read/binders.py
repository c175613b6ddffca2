"""The ways to bind variables, as nested nodes that each bind one: ranges, quantifiers, comprehensions and `let`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from lakatos.language.read.notation import apply, comparison
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import BINDERS, Binding, Node, Token, free_names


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
        return Range(variable, apply("divisors", members, form="|"))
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
        if limit[0].value == "dvd" and not bindings[-1].declared:
            name, number = bindings[-1].name, limit[1].span.text
            cause = f"`{name} | {number}` may range over the positive divisors, over all, or over the primes"
            advice = f"Write `{kind} {name} in divisors({number})`, or give `{name}` a type and a condition."
            raise bindings[-1].span.to(limit[1].span).error(cause, advice)
        check_shared(variables[:-1], limit[1])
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


def check_shared(earlier: Sequence[Node], bound: Node) -> None:
    """`n k < n` cannot mean that `n < n`."""
    for name in free_names(bound):
        if any(variable.name == name.name for variable in earlier):
            raise name.span.error(f"this bound would be for `{name.name}` too", "Quantify one variable at a time.")
