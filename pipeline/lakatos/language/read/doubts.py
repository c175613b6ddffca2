"""Formulas that the grammar reads in one way and people in two. They are put back to the user with both readings.

These questions are for what a person typed. A stored claim is the printer's text, and means what the grammar says.
"""

from collections.abc import Callable, Collection, Iterator

from lakatos.kernel.sorts import Sort, is_number
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import BINDERS, QUANTIFIERS, Node, free_names, walk


def check(formula: Node, free: Collection[str] = ()) -> None:
    """`free` are the variables that the user left unquantified."""
    for node in walk(formula):
        if node.kind in QUANTIFIERS:
            _check_reach(node, free)
        elif node.kind in BINDERS:
            _check_ranges(node)
        elif node.applies("and", "or"):
            _check_modulus(node)
        elif node.applies("div"):
            _check_exponent(node)
        elif node.applies("eq", "ne"):
            _check_floors(node)
        _check_sets(node)


def check_intervals(formula: Node, shape: Callable[[Node], Sort]) -> None:
    """In a claim, `x in [0, 1]` may be an interval. Within a count, a sum or a comprehension all ranges are lists."""
    if formula.kind in QUANTIFIERS and not formula.is_unbounded:
        _check_interval(formula.args[0], formula.name, formula.kind, shape)
    elif formula.applies("member") and not _is_plainly_integer(formula.args[0]):
        _check_interval(formula.args[1], formula.args[0].span.text, None, shape)
    elif formula.kind in BINDERS and formula.kind not in QUANTIFIERS:
        return
    for arg in formula.args:
        check_intervals(arg, shape)


def _is_plainly_integer(node: Node) -> bool:
    return node.kind == "number" or node.applies("mod", "floordiv", "gcd", "nth", "len", "mobius")


def _check_interval(members: Node, member: str, quantifier: str | None, shape: Callable[[Node], Sort]) -> None:
    if members.kind != "list" or len(members.args) != 2 or not is_number(shape(members.args[0])):
        return
    if all(end.kind == "number" for end in members.args) and members.args[0].value >= members.args[1].value:
        return
    low, high = (end.span.text for end in members.args)
    interval = f"{low} <= {member} <= {high}"
    if quantifier:
        interval = f"{quantifier} {member}: real, {interval} {'->' if quantifier == 'forall' else 'and'} ..."
    advice = f"Write `{{{low}, {high}}}` for the two numbers, `{low}..{high}` for the integers, or `{interval}`."
    raise members.span.error(f"`{members.span.text}` may be a list or an interval", advice)


def _check_ranges(binder: Node) -> None:
    """In `sum(d in 1..9, d | n, d)` the second range would hide the first, but is meant as a condition."""
    first, later = binder.variable, binder.args[-1]
    while first and later.kind in BINDERS and later.span.start <= first.start < later.span.end:
        if later.name == binder.name and later.variable:
            advice = "A condition is written `[d for d in 1..9 if d | n]`, or `count(d in 1..9, d | n and odd(d))`."
            raise later.variable.error(f"`{later.name}` is given a second range", advice)
        later = later.args[-1]


def _check_floors(equation: Node) -> None:
    """Older texts write `[n/2]` for the floor. Only where both sides are such could they be taken for lists."""
    left, right = equation.args
    singles = all(side.kind == "list" and len(side.args) == 1 for side in equation.args)
    if singles and any(node.applies("div", "sqrt", "pow") for node in walk(equation)):
        floors = [(side.span, f"floor({side.args[0].span.text})") for side in (left, right)]
        span = left.span.to(right.span)
        raise span.ambiguous(span.edited(floors), span.edited([(left.span, f"({left.args[0].span.text}) :: []")]))


def _check_sets(node: Node) -> None:
    """Braces stand for a list only where neither order nor repeats count."""
    for position, arg in enumerate(node.args):
        if arg.kind == "set" and not (node.kind in QUANTIFIERS or (node.applies("member") and position == 1)):
            advice = "Write a list, as `[1, 2, 3]`, or group with round parentheses."
            raise arg.span.error("a set may stand only after the `in` of a statement or a quantifier", advice)


def _check_reach(quantifier: Node, free: Collection[str]) -> None:
    """Whether a quantifier ends before an arrow. It hardly ever makes sense for `exists` to reach over one."""
    names, body = set(), quantifier
    while body.kind == quantifier.kind and (body is quantifier or body.form != "("):
        names.add(body.name)
        body = body.args[-1]
    while body.form == "bound":
        body = body.args[1]
    if not body.is_bare("implies", "iff") or body.span.start <= quantifier.span.start:
        return
    premise, conclusion = body.args
    concluded = {each.name for each in free_names(conclusion)}
    if not quantifier.is_unbounded and names & concluded:
        return
    span = _without_brackets(quantifier)
    wide = span.edited([(body.span.before, "("), (body.span.after, ")")])
    narrow = span.edited([(span.before, "("), (premise.span.after, ")")])
    if quantifier.kind != "forall" and names & concluded:
        universal = span.edited([(span._replace(end=(quantifier.variable or span).start), "forall ")])
        raise span.ambiguous(universal, wide)
    assumed = {each.name for each in free_names(premise)}
    if quantifier.kind != "forall" or (names & assumed and concluded & set(free) and not names & concluded):
        raise span.ambiguous(narrow, wide)


def _without_brackets(quantifier: Node) -> Span:
    text, start = quantifier.span.item.text, quantifier.span.start
    while text[start] in "( \n":
        start += 1
    return Span(quantifier.span.item, start, quantifier.args[-1].span.end)


def _check_modulus(junction: Node) -> None:
    """In `a = 0 or a = 1 (mod 4)`, whether the modulus is for both equations."""
    first, *later = _members(junction)
    if not first.is_bare("eq", "ne") or first.span.end > later[0].span.start:  # the links of a chain overlap
        return
    for position, member in enumerate(later):
        if (member.applies("congruent") and not member.form) or member.form == "!=":
            modulus = (member if member.applies("congruent") else member.args[0]).args[2].span.text
            equations = [each for each in (first, *later[:position]) if each.is_bare("eq", "ne")]
            span = first.span.to(member.span)
            shared = span.edited((each.span.after, f" (mod {modulus})") for each in equations)
            raise span.ambiguous(shared, span.edited([(member.span.before, "("), (member.span.after, ")")]))


def _members(junction: Node) -> Iterator[Node]:
    if junction.form == "bound":
        yield from (junction, junction)
        return
    yield junction.args[0]
    rest = junction.args[1]
    while rest.is_bare(junction.name):
        yield rest.args[0]
        rest = rest.args[1]
    yield rest


def _check_exponent(quotient: Node) -> None:
    """Nobody writes `x^1` for `x`, so `x^1/2` is probably a root."""
    power, divisor = quotient.args
    if power.form == "^" and power.args[1].kind == "number" and power.args[1].value == 1 and not power.args[1].form:
        base = power.args[0].span.text
        raise quotient.span.ambiguous(f"{base}^(1/{divisor.span.text})", f"({base}^1)/{divisor.span.text}")
