"""Reading the claim language. Whatever the text, the result is written terms or an `InputError` that points at it.

The way of a text: `source` cuts it into items, `lexer` and `grammar` make a syntax tree of each, `clauses` builds the
definitions, and `elaboration` turns the other trees into terms.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType

from lakatos.errors import InputError
from lakatos.kernel.terms import Function, Term, Var
from lakatos.language.read import clauses, grammar, limits
from lakatos.language.read.elaboration import Elaborator
from lakatos.language.read.files import text_of, too_long
from lakatos.language.read.inference import infer
from lakatos.language.read.source import Item, Source, Span, items
from lakatos.language.read.syntax import free_names
from lakatos.language.read.vocabulary import HEADINGS, built_in
from lakatos.language.theory import Claim, Problem, Theory

_NOTHING: Mapping[str, Function] = MappingProxyType({})
_HEADING = re.compile(rf"({'|'.join(HEADINGS)})(?![\w(])")
_CLAIM_NAME = re.compile(r"\s*(\w[\w.'-]*)?\s*:(?!=)")


def read(text: str, *, source: str | None = None, known: Mapping[str, Function] = _NOTHING) -> Theory:
    """`source` names the text in messages. It may call the `known` functions, or define others of the same names."""
    if len(text) > limits.FILE_BYTES:
        raise too_long(source or "the text")
    headed = [(_heading(item), item) for item in items(Source(text, source))]
    defined = _definitions(tuple(item for heading, item in headed if heading == "def"), tuple(known.items()))
    claims: list[Claim] = []
    problems: list[Problem] = []
    explore: list[Function | str] = []
    names: set[str] = set()
    for heading, item in headed:
        name = None
        if heading == "explore":
            explore += _explored(item, defined)
        elif heading == "solve":
            problems.append(_problem(item, Elaborator(defined)))
            name = problems[-1].name
        elif heading != "def":
            claims.append(_claim(item, heading, Elaborator(defined)))
            name = claims[-1].name
        if name is not None:
            if name in names:
                raise item.span.error(f"the name `{name}` is used twice", "Give each claim and problem its own.")
            names.add(name)
    functions = {name: each for name, each in defined.items() if isinstance(each, Function)}
    return Theory(functions, tuple(claims), tuple(problems), tuple(dict.fromkeys(explore or functions.values())))


def read_file(path: str | os.PathLike[str]) -> Theory:
    return read(text_of(path), source=os.fspath(path))


def read_claim(text: str, known: Mapping[str, Function] = _NOTHING) -> Term:
    """The one claim of a text, which may also hold definitions."""
    claims = read(text, known=known).claims
    if len(claims) != 1:
        raise InputError(f"expected one claim, such as `2 | n^2 + n`, but found {len(claims) or 'none'}")
    return claims[0].formula


def read_condition(text: str, unknowns: Sequence[Var], known: Mapping[str, Function] = _NOTHING) -> Term:
    """One statement about the unknowns, with no other free variable."""
    found = list(items(Source(text))) if len(text) <= limits.FILE_BYTES else []
    if len(found) != 1:
        raise InputError(f"expected one statement, such as `x = 1 or x > 2`, but found {len(found) or 'none'}")
    node, scope = grammar.parse_formula(found[0].span), {var.name: var for var in unknowns}
    if stray := next((each for each in free_names(node) if each.name not in scope), None):
        raise stray.span.error(f"`{stray.name}` is not an unknown", f"Speak only of {', '.join(scope)}.")
    return Elaborator(_definitions((), tuple(known.items()))).closed(node, scope)


def _heading(item: Item) -> str:
    return match[1] if (match := _HEADING.match(item.text)) else ""


def _split(item: Item, heading: str) -> tuple[Span, Span]:
    return Span(item, 0, len(heading)), Span(item, len(heading), len(item.text))


@lru_cache(maxsize=512)
def _definitions(lines: tuple[Item, ...], known: tuple[tuple[str, Function], ...]) -> clauses.Defined:
    """Cached by their text, since every stored claim repeats the definitions that it uses."""
    return clauses.build([grammar.parse_clause(*_split(item, "def")) for item in lines], dict(known))


def _claim(item: Item, heading: str, elaborator: Elaborator) -> Claim:
    rest, name = _split(item, heading)[1], None
    if heading and (named := _CLAIM_NAME.match(item.text, rest.start)):
        rest, name = rest._replace(start=named.end()), named[1]
        if name and len(name) > 2 * limits.NAME_LENGTH:
            raise item.span.error(f"this name has more than {2 * limits.NAME_LENGTH} characters", "Shorten it.")
    return Claim(elaborator.closed(grammar.parse_formula(rest), {}), name)


def _problem(item: Item, elaborator: Elaborator) -> Problem:
    """In `solve a b: real, P` the first word is the problem's name, unless `P` speaks of it."""
    bindings, body = grammar.parse_problem(*_split(item, "solve"))
    first, *others = bindings
    name = None
    if others and item.text[first.span.end : others[0].span.start].isspace():
        repeated = any(other.name == first.name for other in others)
        if repeated or all(node.name != first.name for node in free_names(body)):
            name, bindings = first.name, others
    if len(bindings) > limits.PARAMETERS:
        raise item.span.error(f"a problem has at most {limits.PARAMETERS} unknowns", "Split it into several.")
    scope: dict[str, Var] = {}
    for each in bindings:
        if each.name in scope:
            raise each.span.error(f"the unknown `{each.name}` is listed twice", "List it once.")
        sort = infer(each.name, body, elaborator.signature) if each.declared is None else each.declared
        scope[each.name] = Var(each.name, sort)
    return Problem(tuple(scope.values()), elaborator.closed(body, scope), name)


def _explored(item: Item, defined: clauses.Defined) -> Iterator[Function | str]:
    advice = "List defined or built-in functions, as in `explore P, fib`."
    words = list(re.compile(r"[^\s,]+").finditer(item.text, len("explore")))
    if not words:
        raise item.span.error("`explore` names no function", advice)
    for word in words:
        if isinstance(function := defined.get(word[0]), Function):
            yield function
        elif function is None and (operator := built_in(word[0])):
            yield operator.name
        else:
            span = Span(item, *word.span())
            raise span.error(f"there is no function `{span.text}` to explore", advice)
