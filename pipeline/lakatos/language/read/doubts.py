"""Formulas that the grammar reads in one way and people in two. They are put back to the user with both readings.

These questions are for what a person typed. A stored claim is the printer's text, and means what the grammar says.
"""

from collections.abc import Collection, Iterator

from lakatos.language.read.source import Span
from lakatos.language.read.syntax import QUANTIFIERS, Node, free_names, walk


def check(formula: Node, free: Collection[str] = ()) -> None:
    """`free` are the variables that the user left unquantified."""
    for node in walk(formula):
        if node.kind in QUANTIFIERS:
            _check_reach(node, free)
        elif node.applies("and", "or"):
            _check_modulus(node)
        elif node.applies("div"):
            _check_exponent(node)


def _check_reach(quantifier: Node, free: Collection[str]) -> None:
    """Whether a quantifier ends before an arrow. It hardly ever makes sense for `exists` to reach over one."""
    names, body = set(), quantifier
    while body.kind == quantifier.kind and (body is quantifier or body.form != "("):
        names.add(body.name)
        body = body.args[-1]
    while body.form == "bound":
        body = body.args[1]
    if not body.is_bare("implies", "iff"):
        return
    premise, conclusion = body.args
    concluded = {each.name for each in free_names(conclusion)}
    span = _without_brackets(quantifier)
    wide = span.edited([(body.span.before, "("), (body.span.after, ")")])
    narrow = span.edited([(span.before, "("), (premise.span.after, ")")])
    if quantifier.kind == "exists" and names & concluded:
        universal = span.edited([(span._replace(end=span.start + len(_keyword(span))), "forall")])
        raise span.ambiguous(universal, wide)
    assumed = {each.name for each in free_names(premise)}
    if quantifier.kind == "exists" or (names & assumed and concluded & set(free) and not names & concluded):
        raise span.ambiguous(narrow, wide)


def _without_brackets(quantifier: Node) -> Span:
    text, start = quantifier.span.item.text, quantifier.span.start
    while text[start] in "( \n":
        start += 1
    return Span(quantifier.span.item, start, quantifier.args[-1].span.end)


def _keyword(quantified: Span) -> str:
    text = quantified.item.text[quantified.start :]
    return text[:1] if text.startswith("∃") else text[: text.index("exists") + len("exists")]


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
