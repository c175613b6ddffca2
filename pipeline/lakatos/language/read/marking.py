"""What a token means in its place: the passes between the lexer and the grammar, for what LALR cannot see."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from lakatos.kernel.sorts import Arrow
from lakatos.language.read import limits
from lakatos.language.read.annotations import Types, sort_at
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import Token
from lakatos.language.read.vocabulary import RANGED, SYMPY_RANGED

_CLOSERS = {
    "OPEN": "CLOSE",
    "OPEN_MOD": "CLOSE",
    "OPEN_RAISED": "CLOSE",
    "OPEN_SQUARE": "CLOSE_SQUARE",
    "OPEN_CURLY": "CLOSE_CURLY",
    "OPEN_FENCE": "CLOSE_FENCE",
}
ENDS_OPERAND = ("NUMBER", "NAME", "CLOSE", "CLOSE_SQUARE", "CLOSE_CURLY", "CLOSE_FENCE", "BANG", "TRUTH")
_STARTS_FACTOR = ("NAME", "FUNCTION", "OPEN", "OPEN_FENCE", "ROOT", "SYMPY_SUM")
_BINDS = ("FORALL", "EXISTS", "SOLVE")


def marked(tokens: Sequence[Token], types: Types) -> list[Token]:
    found = _with_brackets(_without_groups(_with_sorts(tokens, types)))
    return list(_with_products(_with_functions(_with_words(_with_separators(found)))))


def _with_sorts(tokens: Sequence[Token], types: Types) -> list[Token]:
    """Each `: type` becomes one token, and so does `in N`, unless `N` is also a variable."""
    variables = {after.value for before, after in pairwise(tokens) if before.type not in ("IN", "COLON", "IMPLIES")}
    result: list[Token] = []
    position, declares = 0, False
    while position < len(tokens):
        token, following = tokens[position], tokens[position + 1 : position + 2]
        declares |= token.type in (*_BINDS, "DEF") or token.value == "for"
        is_type = any(each.type == "NAME" and each.value in types and each.value not in variables for each in following)
        if (token.type == "COLON" and declares) or (token.type == "IN" and is_type):
            sort, position = sort_at(tokens if token.type == "COLON" else tokens[: position + 2], position + 1, types)
            result.append(Token("SORT", "", token.span.to(tokens[position - 1].span), sort))
        else:
            result.append(token)
            position += 1
    return result


def _without_groups(tokens: Sequence[Token]) -> list[Token]:
    """Drop the parentheses of `∀ (a b : ℕ) (x : ℝ), P`."""
    dropped: set[int] = set()
    for start, token in enumerate(tokens):
        if token.type == "OPEN" and start and (tokens[start - 1].type in _BINDS or start - 1 in dropped):
            end = start + 1
            while end < len(tokens) and tokens[end].type == "NAME":
                end += 1
            if [each.type for each in tokens[end : end + 2]] == ["SORT", "CLOSE"]:
                dropped |= {start, end + 1}
    return [token for position, token in enumerate(tokens) if position not in dropped]


def _with_brackets(tokens: Sequence[Token]) -> list[Token]:
    """Match the brackets, and settle what `|`, `||` and `!` mean by whether an operand comes before them."""
    result: list[Token] = []
    opened: list[Token] = []
    for token in tokens:
        after_operand = bool(result) and result[-1].type in ENDS_OPERAND
        in_bars = bool(opened) and opened[-1].value == "abs"
        if token.type == "OR" and token.span.text == "||" and (in_bars or not after_operand):
            closes = (after_operand, after_operand and len(opened) > 1 and opened[-2].value == "abs")
            places = (token.span._replace(end=token.span.start + 1), token.span._replace(start=token.span.start + 1))
            parts = [_bar(place, closing) for place, closing in zip(places, closes, strict=True)]
        elif token.type == "RELATION" and token.value == "dvd" and (in_bars or not after_operand):
            parts = [_bar(token.span, after_operand)]
        elif token.type == "BANG" and not after_operand:
            parts = [Token("NOT", "not", token.span)]
        else:
            if after_operand:
                _check_factorial(result[-1], token)
            parts = [token]
        for part in parts:
            _match(part, opened)
        result += parts
    if opened:
        advice = "Close it. If the formula goes on in the next line, indent that line."
        raise opened[-1].span.error(f"`{opened[-1].span.text}` is never closed", advice)
    return result


def _bar(span: Span, closes: bool) -> Token:
    return Token("CLOSE_FENCE" if closes else "OPEN_FENCE", "abs", span)


def _check_factorial(before: Token, token: Token) -> None:
    advice = f"Write `{before.span.text} != ...` or `{before.span.text}! = ...`."
    if token.type == "BANG" and token.span.item.text.startswith("!==", token.span.start):
        raise token.span.error("`!==` has two readings here", advice)
    if token.span.start == before.span.end and token.span.text == "!=":
        raise token.span.error("`!=` has two readings here", advice)


def _match(token: Token, opened: list[Token]) -> None:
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
            raise token.span.error(
                cause, "Brackets come in pairs. For an interval with an open end, write `a <= x < b`."
            )


def _with_separators(tokens: Sequence[Token]) -> list[Token]:
    """Mark the names after a quantifier, and tell the commas within `a, b: int, n: nat` from the one that ends it."""
    result = list(tokens)
    comma, binding = None, False
    for position, token in enumerate(tokens):
        if binding and token.type in ("COMMA", "SORT"):
            if comma is not None and position > comma + 1:
                result[comma] = tokens[comma]._replace(type="SEPARATOR")
            comma = position if token.type == "COMMA" else None
        elif token.type != "NAME":
            if binding and comma is not None and _bounds_all(tokens, comma, position):
                result[comma] = tokens[comma]._replace(type="SEPARATOR")
            postfix = position > 0 and tokens[position - 1].type in ENDS_OPERAND  # `P for all n`
            binding, comma = token.type in _BINDS and not postfix, None
    return result


def _bounds_all(tokens: Sequence[Token], comma: int, sign: int) -> bool:
    """As in `forall x, y > 0, P`."""
    following = [token.type for token in tokens[sign : sign + 4] if token.type != "MINUS"]
    if sign == comma + 1 or following[:3] != ["RELATION", "NUMBER", "COMMA"]:
        return False
    earlier = takewhile(lambda token: token.type not in _BINDS, reversed(tokens[:comma]))
    return all(token.type != "SORT" and token.value != tokens[sign - 1].value for token in earlier)


def _with_words(tokens: Sequence[Token]) -> list[Token]:
    """`for` and `let` are words of the language only where a variable of that name could not stand."""
    result: list[Token] = []
    lets: list[int] = []
    depth, binding = 0, False
    for position, token in enumerate(tokens):
        after_operand = bool(result) and result[-1].type in ENDS_OPERAND and not binding
        ahead = [each.type for each in tokens[position + 1 : position + 3]]
        depth += (token.type in _CLOSERS) - token.type.startswith("CLOSE")
        if after_operand and (token.type == "FORALL" or (token.type, token.value) == ("NAME", "for")):
            token = token._replace(type="FOR")
        elif (token.type, token.value) == ("NAME", "let") and ahead == ["NAME", "EQUALS"] and not binding:
            token = token._replace(type="LET")
            lets.append(depth)
        elif lets and lets[-1] == depth and token.type in ("IN", "COMMA"):
            token = token._replace(type="LET_IN")
            lets.pop()
        elif token.type == "IN" and result and result[-1].type == "NOT":
            token = Token("RELATION", "not member", result.pop().span.to(token.span))
        binding = token.type in _BINDS or (binding and token.type in ("NAME", "SORT", "SEPARATOR"))
        result.append(token)
    return result


def _with_functions(tokens: Sequence[Token]) -> list[Token]:
    """A name before `(` is a function, unless the item also uses it alone, as in `n(n + 1)`."""
    applied = [after.type == "OPEN" for after in tokens[1:]] + [False]
    alone = {token.value for token, call in zip(tokens, applied, strict=False) if token.type == "NAME" and not call}
    alone -= {*_unknown_functions(tokens), *RANGED}
    result = []
    for token, call in zip(tokens, applied, strict=False):
        if token.type == "NAME" and call:
            if token.value in SYMPY_RANGED:
                token = Token("SYMPY_SUM", SYMPY_RANGED[token.value], token.span)
            elif token.value not in alone:
                token = token._replace(type="FUNCTION")
        result.append(token)
    return result


def _unknown_functions(tokens: Sequence[Token]) -> Iterator[str]:
    declared = False
    for token in reversed(tokens):
        if token.type == "NAME" and declared:
            yield token.value
        elif token.type != "SEPARATOR":
            declared = isinstance(token.sort, Arrow)


def _with_products(tokens: Sequence[Token]) -> Iterator[Token]:
    """Two names side by side (`sin x`) are no product, nor is anything across a line's end or before a numeral."""
    yield from tokens[:1]
    for before, token in pairwise(tokens):
        if before.type in ENDS_OPERAND and token.type in _STARTS_FACTOR and not before.type == token.type == "NAME":
            gap = Span(token.span.item, before.span.end, token.span.start)
            if "\n" not in gap.item.text[gap.start : gap.end]:
                yield Token("BESIDE", token.type, gap)
        yield token
