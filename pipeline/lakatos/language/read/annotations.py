"""Types as people write them, after a colon or in a `type` line."""

from collections.abc import Mapping, Sequence

from lakatos.errors import InputError
from lakatos.kernel.sorts import Arrow, ListOf, Sort
from lakatos.language.read import limits
from lakatos.language.read.faults import rests_on_fault
from lakatos.language.read.syntax import Token

Types = Mapping[str, Sort | None]
"""What each name of a type stands for; `None` if its declaration is faulty."""

_USAGE = "The types are `nat`, `int`, `rat`, `real`, `list(int)`, `nat -> real` and those declared with `type`."


def sort_at(tokens: Sequence[Token], start: int, types: Types) -> tuple[Sort, int]:
    """The type that starts at this token, which is not the first, and the position after it."""
    if _type_at(tokens, start) == "OPEN":
        parts, end = several_at(tokens, start, types)
        if _type_at(tokens, end) != "IMPLIES":
            raise _misfit(tokens, end)
    else:
        first, end = _plain_at(tokens, start, types, 0)
        parts = [first]
    while _type_at(tokens, end) == "IMPLIES":
        part, end = _plain_at(tokens, end + 1, types, 0)
        parts.append(part)
    if len(parts) > limits.PARAMETERS + 1:
        raise tokens[start].span.error(f"a function has at most {limits.PARAMETERS} parameters", "Use a list.")
    return Arrow(tuple(parts[:-1]), parts[-1]) if len(parts) > 1 else parts[0], end


def several_at(tokens: Sequence[Token], start: int, types: Types) -> tuple[list[Sort], int]:
    """The types between the parenthesis at `start` and its partner."""
    parts, end = [], start
    while end == start or _type_at(tokens, end) == "COMMA":
        part, end = _plain_at(tokens, end + 1, types, 0)
        parts.append(part)
    if _type_at(tokens, end) != "CLOSE":
        raise _misfit(tokens, end)
    return parts, end + 1


def _plain_at(tokens: Sequence[Token], start: int, types: Types, depth: int) -> tuple[Sort, int]:
    if _type_at(tokens, start) != "NAME":
        raise _misfit(tokens, start)
    token = tokens[start]
    if token.value in types:
        if (sort := types[token.value]) is None:
            raise rests_on_fault(token.value, token.span)
        return sort, start + 1
    if token.value not in ("list", "List"):
        raise token.span.error(f"`{token.span.text}` is not a type", _USAGE)
    if depth == limits.NESTING:
        raise token.span.error(f"lists are nested more than {limits.NESTING} deep here", "Declare a `type` instead.")
    closer = {"OPEN": "CLOSE", "OPEN_SQUARE": "CLOSE_SQUARE"}.get(_type_at(tokens, start + 1))
    member, end = _plain_at(tokens, start + (2 if closer else 1), types, depth + 1)
    if closer and _type_at(tokens, end) != closer:
        raise _misfit(tokens, end)
    return ListOf(member), end + 1 if closer else end


def _type_at(tokens: Sequence[Token], position: int) -> str:
    return tokens[position].type if position < len(tokens) else "$END"


def _misfit(tokens: Sequence[Token], position: int) -> InputError:
    if position >= len(tokens):
        return tokens[-1].span.after.error("the type ends too soon", _USAGE)
    return tokens[position].span.error(f"`{tokens[position].span.text}` is not expected in a type", _USAGE)
