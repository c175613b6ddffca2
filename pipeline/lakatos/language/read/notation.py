"""Notation whose meaning takes judgement: products without a sign, the word `mod`, and chains of comparisons.

Where people use one spelling for two things it is refused, with both readings shown. A guess could give a theorem
that is not what the user wrote.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from lakatos.language.read.source import Span
from lakatos.language.read.syntax import Node, Token, walk
from lakatos.language.read.vocabulary import built_in

_CONGRUENCES = {"eq": True, "congruent": True, "ne": False, "not congruent": False}
_DOUBLE_ARROWS = ("=>", "==>", "⇒", "⟹", r"\Rightarrow", r"\Longrightarrow", r"\implies")
_LABEL = re.compile(r"\(([0-9.]+|[A-Za-z]+)\)")
_SIGNS = {"div": "/", "floordiv": "//", "mod": "%"}


def apply(name: str, *args: Node, span: Span | None = None, form: str = "") -> Node:
    return Node("op", span or args[0].span.to(args[-1].span), args, name, form=form)


def infix(left: Node, sign: Token, right: Node) -> Node:
    if sign.value != "implies" or sign.span.text not in _DOUBLE_ARROWS:
        return apply(sign.value, left, right)
    if right.form == "=>":  # on paper these arrows chain the steps of an argument
        p, q, r = (side.span.text for side in (left, *right.args))
        raise left.span.to(right.span).ambiguous(f"({p} -> {q}) and ({q} -> {r})", f"{p} -> {q} -> {r}")
    return apply("implies", left, right, form="=>")


def denial(sign: Span, operand: Node) -> Node:
    span = sign.to(operand.span)
    if sign.text == "!" and operand.is_bare("eq", "ne", "lt", "le", "gt", "ge", "dvd", "congruent"):
        advice = f"Write `not {operand.span.text}`. The subfactorial is not built in: define it with `def`."
        raise span.error("this `!` may deny the statement, or be the subfactorial of its first number", advice)
    return apply("not", operand, span=span)


def numeral(token: Token) -> Node:
    value = Fraction(token.value)
    top = Node("number", token.span, value=value.numerator)
    if value.denominator == 1:
        return top
    return apply("div", top, Node("number", token.span, value=value.denominator), form=".")


def negative(sign: Span, operand: Node) -> Node:
    """`-3` is a numeral and `-0.5` is `-1/2`, but `-(3)` and `-3^2` are negations."""
    span = sign.to(operand.span)
    if operand.kind == "number" and operand.value > 0 and not operand.form:
        return Node("number", span, value=-operand.value)
    if operand.form == "." and operand.args[0].value > 0:
        return apply("div", negative(sign, operand.args[0]), operand.args[1], span=span, form=".")
    return apply("neg", operand, span=span)


def beside(left: Node, right: Node, opens: str) -> Node:
    """A product without a sign. `opens` is the token with which its right factor starts."""
    _check_label(left, right)
    if left.is_bare(*_SIGNS):
        top, bottom, sign = left.args[0].span.text, left.args[1].span.text, _SIGNS[left.name]
        one, other = f"({top}{sign}{bottom})*{right.span.text}", f"{top}{sign}({bottom}*{right.span.text})"
        raise left.span.to(right.span).ambiguous(one, other)
    return apply("mul", _before_factor(left, right, opens), right, form="beside")


def _check_label(left: Node, right: Node) -> None:
    """A pasted formula may bring its number along, as `(a)` before it or `(2.1)` after it."""
    text = left.span.item.text
    if not text[left.span.end : right.span.start].isspace():
        return
    opens = left.span.start == 0 or text.endswith(": ", 0, left.span.start)
    for factor, is_outermost in (left, opens), (right, right.span.end == len(text)):
        if is_outermost and _LABEL.fullmatch(factor.span.text):
            advice = "Leave it out, or put it after `#`. For a product, write `*`."
            raise factor.span.error(f"`{factor.span.text}` may be a factor, or a label", advice)


def _before_factor(left: Node, right: Node, opens: str) -> Node:
    """Check the factor in which `left` ends, and mark it if it is a name that looks as if it were called."""
    if left.is_bare("mul", "neg"):
        return replace(left, args=(*left.args[:-1], _before_factor(left.args[-1], right, opens)))
    span, factor = left.span.to(right.span), right.span.text
    if left.form == "^" and left.args[1].form != "(":
        base, exponent = left.args
        plainly_ends = exponent.kind == "number" and opens != "NAME" and not _is_constant(base)  # n^2(n + 1)
        if not plainly_ends:
            raise span.ambiguous(f"{left.span.text}*{factor}", f"{base.span.text}^({exponent.span.text}*{factor})")
    if left.form == "√" and left.args[0].form != "(" and opens != "ROOT":
        radicand = left.args[0].span.text
        raise span.ambiguous(f"sqrt({radicand})*{factor}", f"sqrt({radicand}*{factor})")
    return replace(left, form="applied") if left.kind == "name" and not left.form and opens == "OPEN" else left


def root(sign: Span, radicand: Node) -> Node:
    if radicand.is_bare("pow", "factorial", "doublefactorial"):
        inner = radicand.args[0].span
        rest = Span(inner.item, inner.end, radicand.span.end).text
        raise sign.to(radicand.span).ambiguous(f"sqrt({inner.text}){rest}", f"sqrt({radicand.span.text})")
    return apply("sqrt", radicand, span=sign.to(radicand.span), form="√")


def factorial(operand: Node, sign: Span) -> Node:
    span = operand.span.to(sign)
    if operand.is_bare("doublefactorial"):
        raise span.error("the triple factorial is not built in", "Define it with `def`, or write `(n!!)!`.")
    if operand.is_bare("factorial"):
        return apply("doublefactorial", operand.args[0], span=span)
    return apply("factorial", operand, span=span)


def indexed(members: Node, place: Node, span: Span) -> Node:
    if members.kind == "number":
        inside = place.span.text
        raise span.ambiguous(f"{members.span.text}*floor({inside})", f"{members.span.text}*({inside})")
    return apply("nth", members, place, span=span)


def remainder(node: Node) -> Node:
    """Settle that a `mod` at the top of `node` means `%`. On paper it binds loosely, in programs tightly."""
    if node.form != "mod":
        return node
    left, right = node.args
    compound = right.is_bare("add", "sub", "mul", *_SIGNS) and right.form != "beside"  # `n mod 2k` has one reading
    if left.is_bare("add", "sub") or compound:
        divisor = f"({right.span.text})" if right.form == "beside" else right.span.text
        raise node.span.ambiguous(_loosely(left, right), f"{left.span.text} % {divisor}")
    return replace(node, form="")


def comparison(sides: Sequence[Node], signs: Sequence[Token], modulus: Node | None, span: Span) -> Node:
    """A chain of relations as the conjunction of its links, perhaps to a modulus."""
    if modulus is None and sides[-1].form == "mod" and _ends_in_modulus(sides, signs, span):
        last, modulus = sides[-1].args
        sides = [*sides[:-1], last]
    sides = [remainder(side) for side in sides]
    if len(signs) > 1:
        _check_chain(signs, modulus)
    links = [_link(*link, modulus) for link in zip(sides, signs, sides[1:], strict=False)]
    chain = links.pop()
    while links:
        chain = apply("and", links.pop(), chain)
    return replace(chain, span=span)


def _ends_in_modulus(sides: Sequence[Node], signs: Sequence[Token], span: Span) -> bool:
    """Whether `a = b mod m` is a congruence. It may as well give the value of `a` if that is a name or the like."""
    if signs[-1].value not in ("eq", "ne"):
        return signs[-1].value in _CONGRUENCES
    left, (right, modulus) = sides[-2], sides[-1].args
    if left.kind == "op" and left.name == "mod":
        return False
    defined = left.kind == "call" and not built_in(left.name) and all(each.name != left.name for each in walk(right))
    mixed = any(each.kind == "op" and each.name == "mod" for each in walk(left))
    if len(signs) > 1 or ((left.kind in ("name", "number") or defined or mixed) and not _is_constant(right)):
        head = f"{left.span.text} {signs[-1].span.text}"
        value = _loosely(right, modulus)
        raise span.ambiguous(f"{head} {value}", f"{head} {right.span.text} (mod {modulus.span.text})")
    return True


def _check_chain(signs: Sequence[Token], modulus: Node | None) -> None:
    for sign in signs:
        if sign.value.endswith("dvd"):
            advice = "Join the statements with `and`. For an absolute value after a factor, write `2*abs(x)`."
            raise sign.span.error("divisibility cannot be part of a chain", advice)
        if sign.value in ("in", "not member"):
            raise sign.span.error("`in` cannot be part of a chain", "Join the statements with `and`.")
        if modulus is not None and sign.value != "congruent":
            raise sign.span.error("it is unclear which links the modulus is for", "Join the statements with `and`.")
    if sum(sign.value == "ne" for sign in signs) > 1:
        cause = "a chain of `!=` may compare neighbours only, or every pair"
        raise signs[-1].span.error(cause, "Write each pair: `a != b and b != c and a != c`.")


def _link(left: Node, sign: Token, right: Node, modulus: Node | None) -> Node:
    if modulus is not None:
        if sign.value not in _CONGRUENCES:
            raise sign.span.error(f"`{sign.span.text}` takes no modulus", "Write `a = b (mod m)`, or use `%`.")
        form = "≡" if sign.value.endswith("congruent") else ""
        congruence = apply("congruent", left, right, modulus, form=form)
        return congruence if _CONGRUENCES[sign.value] else apply("not", congruence, form=form or "!=")
    if sign.value.endswith("congruent"):
        raise sign.span.error("this congruence has no modulus", "Write `a ≡ b (mod m)`, or `=` for equality.")
    name = "member" if sign.value == "in" else sign.value
    link = apply(name.removeprefix("not "), left, right)
    return apply("not", link) if name.startswith("not ") else link


def _is_constant(node: Node) -> bool:
    return all(each.kind != "name" for each in walk(node))


def _loosely(*sides: Node) -> str:
    """The remainder of one whole side by the other."""
    compound = ("add", "sub", "mul", *_SIGNS)
    return " % ".join(f"({side.span.text})" if side.is_bare(*compound) else side.span.text for side in sides)
