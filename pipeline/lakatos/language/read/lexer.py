"""Text to tokens. The many spellings of a symbol end here. What a token means in its place is for `marking` to say."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from lakatos.errors import InputError
from lakatos.language.read import limits
from lakatos.language.read.source import Item, Source, Span
from lakatos.language.read.syntax import Token
from lakatos.language.read.vocabulary import KEYWORDS

_SPELLINGS = {
    ("FORALL", "forall"): "∀",
    ("EXISTS", "exists"): "∃",
    ("EXISTS", "exists!"): "∃!",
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
    ("RELATION", "not member"): "∉",
    ("JOIN", "cons"): "::",
    ("JOIN", "append"): "++",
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
    ("OPEN_FENCE", "ceil"): "⌈",
    ("CLOSE_FENCE", "ceil"): "⌉",
    ("OPEN_CURLY", "{"): "{",
    ("CLOSE_CURLY", "}"): "}",
    ("COMMA", ","): ",",
    ("COLON", ":"): ":",
    ("DOTS", "range"): "..",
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
    r"|(?P<phrase>(?:there\s+)?exists!|(?:for\s+all|there\s+exists)\b)"
    rf"|(?P<word>mod(?=[0-9])|[A-Za-z][A-Za-z0-9_{_LOWERED}]*|[α-ω][0-9_{_LOWERED}]*|(?<![0-9])_(?![\w{{]))"
    rf"|(?P<raised>[{_RAISED}]+)"
    r"|(?P<command>\\(?:[A-Za-z]+|[][(){},;:! %])|[$∑Σ∏Π])"
    r"|(?P<under>(?<=[\w}∑∏])_(?=[\w{\\]))"
    r"|(?P<stop>(?<=[\w)}!$])\.$)"
    rf"|(?P<symbol>!(?===)|{'|'.join(map(re.escape, sorted(_SYMBOLS, key=len, reverse=True)))})"
    r"|(?P<stray>\S)"
)
_BIG_OPERATORS = {"∑": "sum", "Σ": "sum", "∏": "prod", "Π": "prod"}
_ADVICE = {
    "&": "Write `and`.",
    "~": "Write `not`.",
    "_": "A name starts with a letter, and a numeral has no separators.",
    "'′’": "A name has letters, digits and `_` only: write `x1` for a second `x`.",
    '"“”`‘': "Leave the quotation marks out.",
    ".。": "A range is written `1..n`, and a decimal `0.5`. Items are parted by `;` or a line's end.",
    "½⅓¼¾": "Write a quotient, as in `1/2`.",
    "∞": "Ranges are finite: state the claim for every bound `n`.",
    "±": "Write the two cases with `or`.",
    "\0": "Save the file as plain UTF-8 text.",
}


def tokens(span: Span) -> list[Token]:
    found = list(islice(_scan(span, span.item.text), limits.TOKENS))
    if len(found) == limits.TOKENS:
        raise span.error(limits.TOO_LARGE, limits.SHORTEN)
    return found


def spelled(text: str, span: Span) -> list[Token]:
    """The tokens of a text of ours, which stands for what the user typed at `span`."""
    return [token._replace(span=span) for token in tokens(Item(text, Source(text), 0).span)]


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
                yield Token(KEYWORDS[word], word + "!" if spelling.endswith("!") else word, span)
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
            case "command":
                yield Token("COMMAND", _BIG_OPERATORS.get(spelling, spelling.removeprefix("\\")), span)
            case "under":
                if not re.search(r"[\\∑Σ∏Π]", text):
                    raise _stray(span, spelling)
                yield Token("UNDER", "_", span)
            case "stop":
                pass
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
