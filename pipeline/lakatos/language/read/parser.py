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
from lakatos.language.read.elaboration import Definitions, Elaborator, checked
from lakatos.language.read.files import text_of, too_long
from lakatos.language.read.inference import likeliest
from lakatos.language.read.source import Item, Source, Span, items
from lakatos.language.read.syntax import Binding, Node, free_names
from lakatos.language.read.uses import Variable, survey
from lakatos.language.read.vocabulary import HEADINGS, built_in
from lakatos.language.theory import Claim, Problem, Theory

_NOTHING: Mapping[str, Function] = MappingProxyType({})
_HEADING = re.compile(rf"({'|'.join(HEADINGS)})(?![\w(])")
_CLAIM_NAME = re.compile(r"\s*(\w[\w.'-]*)?\s*:(?!=)")


def read(text: str, *, source: str | None = None, known: Mapping[str, Function] = _NOTHING) -> Theory:
    """`source` names the text in messages. It may call the `known` functions, or define others of the same names."""
    return _theory(text, source, known, printed=False)


def read_printed(text: str, known: Mapping[str, Function] = _NOTHING) -> Term:
    """A claim that `plain` printed. Each symbol there has one meaning, so nothing is asked."""
    return _only_claim(_theory(text, None, known, printed=True))


def _theory(text: str, source: str | None, known: Mapping[str, Function], printed: bool) -> Theory:
    if len(text) > limits.FILE_BYTES:
        raise too_long(source or "the text")
    headed = [(_heading(item), item) for item in items(Source(text, source))]
    lines = tuple(item for heading, item in headed if heading == "def")
    definitions = _definitions(lines, tuple(known.items()), printed)
    defined = definitions.meanings
    claims: list[Claim] = []
    problems: list[Problem] = []
    explore: list[Function | str] = []
    names: set[str] = set()
    above = ""
    for heading, item in headed:
        if above == "solve" and not heading:
            _check_not_continued(problems[-1], item)
        name, above = None, heading
        if heading == "explore":
            explore += _explored(item, defined)
        elif heading == "solve":
            problems.append(_problem(item, Elaborator(definitions)))
            name = problems[-1].name
        elif heading != "def":
            claims.append(_claim(item, heading, Elaborator(definitions)))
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
    return _only_claim(read(text, known=known))


def _only_claim(theory: Theory) -> Term:
    claims = theory.claims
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
    elaborator = Elaborator(_definitions((), tuple(known.items()), False))
    elaborator.scope(node, [Variable(var.name, "unknown", node.span, var.sort) for var in unknowns], node.span)
    return checked(elaborator.statement(node, scope), node)


def _heading(item: Item) -> str:
    return match[1] if (match := _HEADING.match(item.text)) else ""


def _split(item: Item, heading: str) -> tuple[Span, Span]:
    return Span(item, 0, len(heading)), Span(item, len(heading), len(item.text))


@lru_cache(maxsize=512)
def _definitions(lines: tuple[Item, ...], known: tuple[tuple[str, Function], ...], printed: bool) -> Definitions:
    """Cached by their text, since every stored claim repeats the definitions that it uses."""
    return clauses.build([grammar.parse_clause(*_split(item, "def")) for item in lines], dict(known), printed)


def _claim(item: Item, heading: str, elaborator: Elaborator) -> Claim:
    rest, name = _split(item, heading)[1], None
    if heading and (named := _CLAIM_NAME.match(item.text, rest.start)):
        rest, name = rest._replace(start=named.end()), named[1]
        if name and len(name) > 2 * limits.NAME_LENGTH:
            raise item.span.error(f"this name has more than {2 * limits.NAME_LENGTH} characters", "Shorten it.")
    return Claim(elaborator.claim(grammar.parse_formula(rest)), name)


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
    unknowns: dict[str, Variable] = {}
    for each in bindings:
        if each.name in unknowns:
            raise each.span.error(f"the unknown `{each.name}` is listed twice", "List it once.")
        unknowns[each.name] = Variable(each.name, "unknown", each.span, each.declared)
    parameters = elaborator.free(body, unknowns)
    if parameters:
        elaborator.check_strays(body, [*parameters, *unknowns.values()])
        raise _parameter_question(parameters, bindings, body, elaborator)
    scope = elaborator.scope(body, list(unknowns.values()), item.span)
    return Problem(tuple(scope.values()), checked(elaborator.statement(body, scope), body), name)


def _parameter_question(
    parameters: Sequence[Variable], unknowns: Sequence[Binding], body: Node, elaborator: Elaborator
) -> InputError:
    survey(body, {each.name: each for each in parameters}, elaborator.signature)
    typed = ", ".join(f"{each.name}: {likeliest(each)!s}" for each in parameters)
    whole = body.span.item.span
    in_terms = whole.edited([(unknowns[0].span.before, f"{typed}, ")])
    for_all = whole.edited([(body.span.before, f"forall {typed}, ")])
    advice = f"For the answer in terms of it, write `{in_terms}`. For what holds whatever it is, `{for_all}`."
    return parameters[0].span.error(f"`{parameters[0].name}` is neither an unknown nor quantified", advice)


def _check_not_continued(problem: Problem, item: Item) -> None:
    """A bare statement about the unknowns, right after a problem, may be a further equation of it."""
    unknowns = {unknown.name for unknown in problem.unknowns}
    if any(each.name in unknowns for each in free_names(grammar.parse_formula(item.span))):
        advice = "Join it to the problem with `and`, or start it with `claim`."
        raise item.span.error("this may be a further condition of the problem before it, or a claim", advice)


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
