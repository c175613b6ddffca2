"""What follows a claim, after `for` or a bare comma: `P for n >= 5` is `n >= 5 -> P`."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from lakatos.kernel.sorts import Sort
from lakatos.language.read.binders import check_shared, over, range_of
from lakatos.language.read.notation import apply
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import BINDERS, QUANTIFIERS, Binding, Node, free_names, walk
from lakatos.language.read.vocabulary import TYPES

PROPERTIES = ("even", "odd", "prime")
_BOUNDS = ("lt", "le", "gt", "ge", "ne")


class Typed(NamedTuple):
    """`x y: real`."""

    names: Sequence[Node]
    sort: Sort
    span: Span


class Described(NamedTuple):
    """`odd n` or `real x`."""

    word: str
    name: Node
    span: Span


Condition = Node | Typed | Described
"""A `Node` is a statement or a bare name."""


def check_comma(statement: Node, conditions: Sequence[Condition]) -> None:
    """After a bare comma only bounds may stand, as in `n! > 2^n, n >= 4`, lest a list of claims be taken for one.

    After a quantifier, as in `forall x, x > 1, x > 0`, the hypothesis may as well come first.
    """
    quantified = statement.kind in QUANTIFIERS and statement.form != "("
    for condition in conditions:
        if isinstance(condition, Node) and (quantified or _is_bound(statement) or not _is_bound(condition)):
            advice = "Join statements with `and` or `->`. A decimal has a point, and a numeral has no separators."
            if quantified:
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
    typed, hypotheses = _sorted_out(_with_shared_words(conditions))
    _check_compatible(hypotheses)
    span = statement.span.to(conditions[-1].span)
    result = _assuming(statement, hypotheses, typed, span, ())
    said = (each for each in (*conditions, *hypotheses) if isinstance(each, Node))
    _check_reach(statement, {name.name for each in said for name in free_names(each)} | {each.name for each in typed})
    for binding in reversed(typed):
        result = Node("forall", span, (result,), binding.name, declared=binding.declared, variable=binding.span)
    return result


def _subject(condition: Condition) -> Node | None:
    """The `x` of `x > 0` or `x in xs`."""
    if isinstance(condition, Node) and condition.kind == "op" and len(condition.args) > 1:
        return condition.args[0] if condition.args[0].kind == "name" else None
    return None


def _with_shared_words(conditions: Sequence[Condition]) -> list[Condition]:
    """In `for odd m, n` both are odd. In `real a, b > 0` and `0 < x, y < 1`, each may or may not be said of both."""
    result = [conditions[0]]
    for condition in conditions[1:]:
        before, subject = result[-1], _subject(condition)
        bare = condition if isinstance(condition, Node) and condition.kind == "name" else None
        if isinstance(before, Described) and bare:
            result.append(Described(before.word, bare, bare.span))
            continue
        if isinstance(before, Described):
            unclear = subject is not None and subject.name != before.name.name
        else:
            continues = bare or (subject and isinstance(condition, Node) and condition.applies(*_BOUNDS))
            unclear = bool(continues) and _ends_in_its_variable(before)
        if unclear:
            span = before.span.to(condition.span)
            advice = "Say each of one variable, as in `for a: real, odd(n) and 0 < a and n < 9`."
            raise span.error(f"in `{span.text}` a bound may be for one variable or for both", advice)
        result.append(condition)
    return result


def _ends_in_its_variable(condition: Condition) -> bool:
    """As `0 < x`."""
    if not isinstance(condition, Node) or not condition.applies(*_BOUNDS):
        return False
    return condition.args[0].kind != "name" and condition.args[1].kind == "name"


def _sorted_out(conditions: Sequence[Condition]) -> tuple[list[Binding], list[Node]]:
    """The types and the hypotheses. In `for x, y > 0` and `for x, y: real`, what is said of `y` is said of `x`."""
    typed: list[Binding] = []
    hypotheses: list[Node] = []
    waiting: list[Node] = []
    for condition in conditions:
        if isinstance(condition, Typed):
            typed += [Binding(each.name, condition.sort, each.span) for each in (*waiting, *condition.names)]
        elif isinstance(condition, Described) and condition.word in PROPERTIES:
            hypotheses.append(apply(condition.word, condition.name, span=condition.span))
        elif isinstance(condition, Described):
            typed.append(Binding(condition.name.name, TYPES[condition.word], condition.name.span))
        elif condition.kind == "name":
            waiting.append(condition)
            continue
        elif condition.is_bare("implies", "iff"):
            advice = "Put the quantifier first, as in `(forall x > 0, P) -> Q`; or put parentheses around this."
            raise condition.span.error("the condition after `for` may end before this arrow, or not", advice)
        elif subject := _subject(condition):
            check_shared(waiting, condition.args[1])
            hypotheses += [replace(condition, args=(each, *condition.args[1:])) for each in (*waiting, subject)]
        elif waiting:
            raise condition.span.error(f"it is unclear whether this is said of `{waiting[0].name}`", "Say it of each.")
        else:
            hypotheses.append(condition)
        waiting = []
    return typed, hypotheses


def _check_compatible(hypotheses: Sequence[Node]) -> None:
    """`for n = 1 and n = 2` lists cases. As one hypothesis nothing would meet it."""
    bounds = [each for hypothesis in hypotheses for each in _numeral_bounds(hypothesis)]
    for one, other in pairwise(bounds):
        low, high = sorted(each.args[1].value for each in (one, other))
        places = (low - 1, low, Fraction(low + high, 2), high, high + 1)
        if one.args[0].name == other.args[0].name and not any(_meets(x, one) and _meets(x, other) for x in places):
            cause = f"no number meets both `{one.span.text}` and `{other.span.text}`"
            raise one.span.to(other.span).error(cause, "To speak of both cases, join them with `or`.")


def _numeral_bounds(hypothesis: Node) -> Iterator[Node]:
    if hypothesis.applies("and"):
        for part in hypothesis.args:
            yield from _numeral_bounds(part)
    elif hypothesis.applies("eq", *_BOUNDS) and [side.kind for side in hypothesis.args] == ["name", "number"]:
        yield hypothesis


def _meets(value: int | Fraction, bound: Node) -> bool:
    return bool(getattr(operator, bound.name)(value, bound.args[1].value))


def _check_reach(statement: Node, variables: set[str]) -> None:
    """`exists c, n^2 <= c*n for n >= 1` may ask for one `c`, or one for each `n`; and likewise after `<->`."""
    node, crossed = statement, None
    while node.form != "(" and (node.kind in QUANTIFIERS or node.applies("implies", "iff", "and", "or", "not")):
        if crossed and node.form != "bound" and node.kind not in QUANTIFIERS:
            break
        if not crossed and (node.kind in ("exists", "exists!") or node.applies("iff")):
            crossed = "<->" if node.applies("iff") else node.kind
        variables = variables - {name.name for part in node.args[:-1] for name in free_names(part)}
        if node.kind in QUANTIFIERS:
            variables -= {node.name}
        node = node.args[-1]
    for name in free_names(node):
        if crossed and name.name in variables:
            advice = f"Write `forall {name.name}` where it is meant; or put parentheses around `{statement.span.text}`."
            raise name.span.error(f"`{name.name}` may be quantified before the `{crossed}`, or after it", advice)


def _assuming(
    statement: Node, hypotheses: Sequence[Node], typed: Sequence[Binding], span: Span, outside: Sequence[Node]
) -> Node:
    """The hypotheses go under the leading `forall`s, whose variables they may speak of. Their ranges are `outside`."""
    typed_names = {binding.name for binding in typed}
    if (statement.kind == "forall" and statement.name not in typed_names) or statement.form == "bound":
        *ranges, body = statement.args
        return replace(statement, args=(*ranges, _assuming(body, hypotheses, typed, span, (*outside, *ranges))))
    bound = {node.name for node in walk(statement) if node.kind in BINDERS}
    bound -= {node.name for node in free_names(statement)}
    spoken: list[Node | Binding] = [name for hypothesis in hypotheses for name in free_names(hypothesis)]
    for name in spoken + list(typed):
        if name.name in bound:
            raise name.span.error(f"`{name.name}` is bound further left", "Put this beside its quantifier.")
    for position, hypothesis in reversed(list(enumerate(hypotheses))):
        if not hypothesis.applies("dvd") and (ranged := range_of(hypothesis)):
            _check_first_use(ranged.variable, (*outside, *hypotheses[:position]))
            statement = over("forall", ranged, replace(statement, form="("), span)
        else:
            statement = apply("implies", hypothesis, statement, span=span, form="(")
    return statement


def _check_first_use(variable: Node, earlier: Sequence[Node]) -> None:
    """In `for k = 0..n, n = 1..5`, the range of `n` would not reach back to that of `k`."""
    for name in (name for each in earlier for name in free_names(each)):
        if name.name == variable.name:
            raise name.span.error(f"`{name.name}` is given its range further right", "Put that range first.")
