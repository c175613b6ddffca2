"""Text to tokens. The many spellings of a symbol end here, and a product written without a sign gets a token."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from lakatos.errors import InputError
from lakatos.language.read import limits
from lakatos.language.read.source import Span
from lakatos.language.read.vocabulary import KEYWORDS, RANGED, SYMPY_RANGED


class Token(NamedTuple):
    type: str
    """A terminal of the grammar."""
    value: str
    """A name, the digits of a numeral, or the name of an operator."""
    span: Span


_SPELLINGS = {
    ("FORALL", "forall"): "∀",
    ("EXISTS", "exists"): "∃",
    ("IFF", "iff"): "<-> <=> <--> <==> ↔ ⇔ ⟺ ⟷",
    ("IMPLIES", "implies"): "-> => --> ==> → ⇒ ⟹ ⟶",
    ("OR", "or"): "|| ∨ \\/",
    ("AND", "and"): "&& ∧ /\\",
    ("NOT", "not"): "¬",
    ("EQUALS", "eq"): "= == :=",
    ("RELATION", "ne"): "!= ≠ <>",
    ("RELATION", "lt"): "<",
    ("RELATION", "le"): "<= ≤ ⩽ ≦",
    ("RELATION", "gt"): ">",
    ("RELATION", "ge"): ">= ≥ ⩾ ≧",
    ("RELATION", "dvd"): "| ∣",
    ("RELATION", "not dvd"): "∤",
    ("RELATION", "congruent"): "≡",
    ("RELATION", "not congruent"): "≢",
    ("PLUS", "add"): "+",
    ("MINUS", "sub"): "-",
    ("TIMES", "mul"): "* × · ⋅ ∙ ∗",
    ("TIMES", "div"): "/ ÷ ∕",
    ("TIMES", "floordiv"): "//",
    ("TIMES", "mod"): "%",
    ("CARET", "pow"): "^ **",
    ("BANG", "factorial"): "!",
    ("ROOT", "sqrt"): "√",
    ("OPEN", "("): "(",
    ("CLOSE", ")"): ")",
    ("OPEN_SQUARE", "["): "[",
    ("CLOSE_SQUARE", "]"): "]",
    ("OPEN_FENCE", "floor"): "⌊",
    ("CLOSE_FENCE", "floor"): "⌋",
    ("COMMA", ","): ",",
    ("COLON", ":"): ":",
    ("DOTS", ".."): "..",
    ("IN", "in"): "∈",
    ("NAME", "nat"): "ℕ",
    ("NAME", "int"): "ℤ",
    ("NAME", "rat"): "ℚ",
    ("NAME", "real"): "ℝ",
}
_SYMBOLS = {spelling: token for token, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱʲᵏᵐᵖ", "₀₁₂₃₄₅₆₇₈₉"
_LEVELLED = str.maketrans(_RAISED + _LOWERED, "0123456789+-()nijkmp0123456789")
_TOKEN = re.compile(
    r"(?P<number>[0-9]+(?:\.[0-9]+)?|(?<!\.)\.[0-9]+)"
    r"|(?P<modulus>\(\s*mod(?![A-Za-z_]))"
    r"|(?P<phrase>(?:for\s+all|there\s+exists)\b)"
    rf"|(?P<word>mod(?=[0-9])|[A-Za-z][A-Za-z0-9_{_LOWERED}]*|[α-ω][0-9_{_LOWERED}]*)"
    rf"|(?P<raised>[{_RAISED}]+)"
    rf"|(?P<symbol>!(?===)|{'|'.join(map(re.escape, sorted(_SYMBOLS, key=len, reverse=True)))})"
    r"|(?P<stray>\S)"
)
_CLOSERS = {
    "OPEN": "CLOSE",
    "OPEN_MOD": "CLOSE",
    "OPEN_RAISED": "CLOSE",
    "OPEN_SQUARE": "CLOSE_SQUARE",
    "OPEN_FENCE": "CLOSE_FENCE",
}
ENDS_OPERAND = ("NUMBER", "NAME", "CLOSE", "CLOSE_FENCE", "BANG", "TRUTH")
_STARTS_FACTOR = ("NAME", "FUNCTION", "OPEN", "OPEN_FENCE", "ROOT", "SUM", "EXTREMUM", "SYMPY_SUM")
_ADVICE = {
    "&": "Write `and`.",
    "~": "Write `not`.",
    "{}": "Group with round parentheses, as in `2^(n + 1)`.",
    "\\$": "LaTeX is not read: write `a/b`, `a <= b`, `sqrt(x)` and so on.",
    "_": "A name starts with a letter, and a numeral has no separators.",
    "'′’": "A name has letters, digits and `_` only: write `x1` for a second `x`.",
    '"“”`‘': "Leave the quotation marks out.",
    ".。": "A range is written `1..n`, a decimal `0.5`, and a claim ends without a full stop.",
    "∑Σ": "Write `sum(k = 1..n, k^2)`.",
    "∏Π": "Write `prod(k = 1..n, k + 1)`.",
    "½⅓¼¾": "Write a quotient, as in `1/2`.",
    "∞": "Ranges are finite: state the claim for every bound `n`.",
    "±": "Write the two cases with `or`.",
    "\0": "Save the file as plain UTF-8 text.",
}


def tokens(span: Span) -> list[Token]:
    found = list(islice(_scan(span, span.item.text), limits.SIZE * 3))
    if len(found) == limits.SIZE * 3:
        raise span.error(limits.TOO_LARGE, limits.SHORTEN)
    return list(_with_products(_with_separators(_with_functions(_with_brackets(found)))))


def _scan(within: Span, text: str) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, within.start, within.end):
        span, spelling = Span(within.item, *match.span()), match[0]
        match match.lastgroup:
            case "number":
                _check_numeral(span, spelling)
                yield Token("NUMBER", spelling, span)
            case "modulus":
                yield Token("OPEN_MOD", "(", span)
            case "phrase":
                word = "forall" if spelling.startswith("for") else "exists"
                yield Token(KEYWORDS[word], word, span)
            case "word":
                yield Token(KEYWORDS.get(spelling, "NAME"), _name(span, spelling), span)
            case "raised":
                yield Token("OPEN_RAISED", "(", span)
                for token in _scan(Span(span.item, 0, len(spelling)), spelling.translate(_LEVELLED)):
                    if token.type == "NAME" and len(token.value) > 1:
                        advice = "Write the exponent after `^`, as in `a^(m*n)` or `2^(n^2)`."
                        raise span.error(f"`{token.value}` would be a variable of its own", advice)
                    yield token._replace(span=span)
                yield Token("CLOSE", ")", span)
            case "symbol":
                yield Token(*_SYMBOLS[spelling], span)
            case _:
                raise _stray(span, spelling)


def _name(span: Span, spelling: str) -> str:
    """Names are kept in ASCII: `α` is `alpha` and `x₁` is `x1`."""
    if len(spelling) > limits.NAME_LENGTH:
        raise span.error(f"this name has more than {limits.NAME_LENGTH} characters", "Choose a shorter one.")
    if not spelling[0].isascii():
        spelling = unicodedata.name(spelling[0]).split()[-1].lower().replace("lamda", "lambda") + spelling[1:]
    return spelling.translate(_LEVELLED)


def _check_numeral(span: Span, digits: str) -> None:
    if len(digits) > limits.DIGITS:
        raise span.error(f"this numeral has more than {limits.DIGITS:,} digits", "Write a formula, as in `10^5000`.")
    if re.match("0[0-9]", digits):
        raise span.error("a numeral starts with 0", "Leave out leading zeros and separators of thousands.")
    if not digits.isascii() or span.item.text[span.start : span.end] != digits:
        return
    after = span.item.text[span.end : span.end + 12]
    if power := re.match("[eE]([+-]?[0-9]+)", after):
        whole = Span(span.item, span.start, span.end + power.end())
        raise whole.ambiguous(f"{digits}*10^({power[1]})", f"{digits}*{power[0]}")
    if digits == "0" and re.match("[xob][0-9a-fA-F]", after):
        raise span.error("numerals are read in base 10 only", "Write the number in base 10, or a product with `*`.")


def _stray(span: Span, char: str) -> InputError:
    if char == "…" or "..." in span.item.text[max(0, span.start - 2) : span.end + 2]:
        return span.error("dots cannot stand for more terms", "Write `sum(k = 1..n, k)` for `1 + 2 + ... + n`.")
    advice = next((advice for chars, advice in _ADVICE.items() if char in chars), None)
    usual = "Write names with the letters a to z, digits and `_`." if char.isalnum() else "Remove or replace it."
    shown = f"`{char}`" if char.isprintable() else f"the character U+{ord(char):04X}"
    return span.error(f"{shown} has no meaning here", advice or usual)


def _with_brackets(found: list[Token]) -> list[Token]:
    """Match the brackets, and settle what `|` and `!` mean by whether an operand comes before them."""
    result: list[Token] = []
    opened: list[Token] = []
    for token in found:
        after_operand = bool(result) and result[-1].type in ENDS_OPERAND
        if token.value == "dvd" and token.type == "RELATION":
            if not after_operand:
                token = Token("OPEN_FENCE", "abs", token.span)
            elif opened and opened[-1].value == "abs":
                token = Token("CLOSE_FENCE", "abs", token.span)
        elif token.type == "BANG" and not after_operand:
            token = Token("NOT", "not", token.span)
        elif token.type == "BANG" and token.span.item.text.startswith("!==", token.span.start):
            left = result[-1].span.text
            raise token.span.error("`!==` has two readings here", f"Write `{left} != ...` or `{left}! = ...`.")
        elif after_operand and token.span.start == result[-1].span.end and token.span.text == "!=":
            left = result[-1].span.text
            raise token.span.error("`!=` has two readings here", f"Write `{left} != ...` or `{left}! = ...`.")
        if token.type in _CLOSERS:
            opened.append(token)
            if len(opened) > limits.DEPTH:
                raise token.span.error(limits.TOO_DEEP, limits.SHORTEN)
        elif token.type.startswith("CLOSE"):
            if not opened:
                raise token.span.error(f"`{token.span.text}` closes nothing", "Remove it, or open it further left.")
            opener = opened.pop()
            if _CLOSERS[opener.type] != token.type or (token.type == "CLOSE_FENCE" and opener.value != token.value):
                cause = f"`{opener.span.text}` is closed by `{token.span.text}`"
                raise token.span.error(cause, "Brackets come in pairs, and an interval has both ends: `[a, b]`.")
        result.append(token)
    if opened:
        advice = "Close it. If the formula goes on in the next line, indent that line."
        raise opened[-1].span.error(f"`{opened[-1].span.text}` is never closed", advice)
    return result


def _with_functions(found: list[Token]) -> list[Token]:
    """A name before `(` is a function, unless the item also uses it alone, as in `n(n + 1)`."""
    applied = [after.type == "OPEN" for after in found[1:]] + [False]
    alone = {token.value for token, call in zip(found, applied, strict=False) if token.type == "NAME" and not call}
    result = []
    for token, call in zip(found, applied, strict=False):
        if token.type == "NAME" and call:
            if token.value in RANGED:
                token = token._replace(type=RANGED[token.value])
            elif token.value in SYMPY_RANGED:
                token = Token("SYMPY_SUM", SYMPY_RANGED[token.value], token.span)
            elif token.value not in alone:
                token = token._replace(type="FUNCTION")
        result.append(token)
    return result


def _with_separators(found: list[Token]) -> list[Token]:
    """Tell the commas within `a, b: int, n: nat` from the one that ends it, which takes unbounded look-ahead."""
    result = list(found)
    comma = None
    binding = bool(found) and found[0].span.item.text.startswith("solve")
    for index, token in enumerate(found):
        if binding and token.type in ("COMMA", "COLON", "IN"):
            if comma is not None and index > comma + 1:
                result[comma] = found[comma]._replace(type="SEPARATOR")
            comma = index if token.type == "COMMA" else None
        elif token.type != "NAME":
            binding, comma = token.type in ("FORALL", "EXISTS"), None
    return result


def _with_products(found: list[Token]) -> Iterator[Token]:
    """Two names side by side (`sin x`) are no product, nor is anything across a line's end or before a numeral."""
    yield from found[:1]
    for before, token in pairwise(found):
        if before.type in ENDS_OPERAND and token.type in _STARTS_FACTOR and not before.type == token.type == "NAME":
            gap = Span(token.span.item, before.span.end, token.span.start)
            if "\n" not in gap.item.text[gap.start : gap.end]:
                yield Token("BESIDE", token.type, gap)
        yield token
