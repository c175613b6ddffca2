"""Runs of tokens, for the passes that spell other people's notation in our own."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from lakatos.language.read import limits
from lakatos.language.read.lexer import spelled
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import Token

Run: TypeAlias = list[Token]


def written(template: str, span: Span, *parts: Sequence[Token]) -> Run:
    """The tokens of a text in our notation, with the parts for its `@`s. They point at what the user typed."""
    first, *rest = template.split("@")
    run = spelled(first, span)
    for part, text in zip(parts, rest, strict=True):
        run += [*part, *spelled(text, span)]
    if len(run) > limits.TOKENS:
        raise span.error(limits.TOO_LARGE, limits.SHORTEN)
    return run


def called(name: str, argument: Sequence[Token]) -> Run:
    """A call by a name that nobody can type, which `foreign_calls` resolves."""
    return written("@(@)", span_of(argument), [Token("NAME", name, span_of(argument))], argument)


def rounded(way: str, end: Sequence[Token]) -> Run:
    """See `binders.rounded`."""
    return called(f"{way} of an end", end) if end else []


def _change_of_depth(token: Token) -> int:
    return token.type.startswith("OPEN") - token.type.startswith("CLOSE")


def check_depth(run: Sequence[Token]) -> None:
    depth = 0
    for token in run:
        depth += _change_of_depth(token)
        if depth > limits.DEPTH:
            raise token.span.error(limits.TOO_DEEP, limits.SHORTEN)


def end_of_group(run: Sequence[Token], start: int) -> int:
    """The place after the bracket that closes the one at `start`."""
    depth = 0
    for place in range(start, len(run)):
        depth += _change_of_depth(run[place])
        if depth == 0:
            return place + 1
    raise run[start].span.error(f"`{run[start].span.text}` is never closed", "Close it.")


def outermost(run: Sequence[Token]) -> Iterator[int]:
    """The places that no bracket encloses; of a pair of brackets, that of the first."""
    place = 0
    while place < len(run):
        yield place
        place = end_of_group(run, place) if _change_of_depth(run[place]) > 0 else place + 1


def split(run: Sequence[Token], at: Callable[[Token], bool]) -> list[Run]:
    cuts = [place for place in outermost(run) if at(run[place])]
    return [list(run[start + 1 : end]) for start, end in zip([-1, *cuts], [*cuts, len(run)], strict=True)]


def at_commas(run: Sequence[Token]) -> list[Run]:
    return split(run, lambda token: token.type == "COMMA")


def span_of(run: Sequence[Token]) -> Span:
    return Span(run[0].span.item, min(token.span.start for token in run), max(token.span.end for token in run))
