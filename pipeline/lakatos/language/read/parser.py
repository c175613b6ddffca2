"""Reading the claim language. Whatever the text, the result is written terms or an `InputError` that points at it.

The way of a text: `source` cuts it into items, and `lexer`, `marking` and `grammar` make a syntax tree of each.
`resolution` says what its names stand for, and `shapes` which parts are numbers, lists or data. Then `functions` makes
the definitions and `elaboration` the other terms, with the types of the numbers from `inference`.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from types import MappingProxyType
from typing import TypeVar

from lakatos.errors import InputError
from lakatos.kernel.sorts import Data, Sort
from lakatos.kernel.terms import Call, Function, Term, Var, types_used
from lakatos.language.read import clauses, datatypes, functions, grammar, limits, problems
from lakatos.language.read.abbreviations import PREDEFINED, Abbreviation
from lakatos.language.read.context import Context
from lakatos.language.read.elaboration import Elaborator, checked
from lakatos.language.read.faults import Faults
from lakatos.language.read.files import text_of, too_long
from lakatos.language.read.problems import Request
from lakatos.language.read.shapes import STATEMENT, Shape, Shapes, Undetermined, shape_of, signature_of
from lakatos.language.read.source import Item, Source, Span, items
from lakatos.language.read.syntax import Node, free_names
from lakatos.language.read.uses import Variable
from lakatos.language.read.vocabulary import HEADINGS, built_in
from lakatos.language.theory import Claim, Problem, Theory

Known = Mapping[str, Function]
_T = TypeVar("_T")

_NOTHING: Known = MappingProxyType({})
_HEADING = re.compile(rf"({'|'.join(HEADINGS)})(?![\w(])|(type)\s+\w+\s*=|(series)\s+\w+\s*\(")
_DEFINING = ("def", "series", "type")
_TYPED_UNKNOWNS = re.compile(r"(?!(forall|exists)\b)\w[\w ,]*:\s*\w+\s*,")
_CLAIM_NAME = re.compile(r"\s*(\w[\w.'-]*)?\s*:(?![=:])")


def read(
    text: str, *, source: str | None = None, known: Known = _NOTHING, types: Iterable[Data] = (), lenient: bool = False
) -> Theory:
    """`source` names the text in messages. It may use the `known` functions and `types`, or define others so named.

    If `lenient`, a faulty item is left out, with every item that uses it, and the theory lists their `faults`.
    """
    found = _items(text, source)
    faults = Faults()
    draft = _Draft.of([item for item in found if _heading(item) in _DEFINING], known, types, faults)
    statements = _statements(found, draft, faults)
    theory = draft.finished(lambda context, later: _theory(statements, draft, context, later), faults)
    if faults.found and not lenient:
        raise faults.found[0]
    return replace(theory, faults=tuple(sorted(faults.found, key=lambda fault: (fault.line, fault.column))))


def read_file(path: str | os.PathLike[str], *, lenient: bool = False) -> Theory:
    return read(text_of(path), source=os.fspath(path), lenient=lenient)


def read_claim(text: str, known: Known = _NOTHING) -> Term:
    """The one claim of a text, which may also hold definitions."""
    claims = read(text, known=known).claims
    if len(claims) != 1:
        raise InputError(f"expected one claim, such as `2 | n^2 + n`, but found {len(claims) or 'none'}")
    return claims[0].formula


def as_problem(text: str, known: Known = _NOTHING) -> str:
    """If all that a text states is one bare condition: with `solve` and its free variables put before that."""
    found = _items(text)
    stated = [item for item in found if _heading(item) not in _DEFINING]
    if len(stated) != 1 or _heading(stated[0]):
        return text
    (item,), heading = stated, "solve "
    if not _TYPED_UNKNOWNS.match(item.text):
        faults = Faults()
        draft = _Draft.of([each for each in found if each is not item], known, (), faults)
        if faults.found:
            return text
        unknowns = sorted({node.name for node in free_names(draft.formula(item.span, {}, STATEMENT))})
        heading = f"solve {', '.join(unknowns)}, " if unknowns else ""
    return text[: item.offset] + heading + text[item.offset :]


def read_printed(text: str, known: Known = _NOTHING, types: Iterable[Data] = ()) -> Term:
    """A claim that `plain` printed. Each symbol there has one meaning, so nothing is asked."""
    lines, last = _defined_and_last(text, "claim")
    draft, context = _printed_definitions(tuple(lines), tuple(known.items()), tuple(types))
    draft = replace(draft, shapes=_shapes(context.meanings, draft.declared))
    return Elaborator(context, draft.shapes).claim(draft.formula(last.span, {}, STATEMENT))


def read_condition(text: str, unknowns: Sequence[Var], known: Known = _NOTHING) -> Term:
    """One statement about the unknowns, with no other free variable."""
    return _single(text, unknowns, STATEMENT, known, ())


def read_expression(text: str, known: Known = _NOTHING, types: Iterable[Data] = (), sort: Sort | None = None) -> Term:
    """One closed term of any sort, or of the shape of this one. Definitions may come before it."""
    return _single(text, (), shape_of(sort) if sort else Undetermined(may_be_statement=True), known, types)


@dataclass(frozen=True)
class _Draft:
    """The definitions of a text, with their shapes as far as its items have fixed them."""

    known: Mapping[str, Function | Abbreviation]
    declared: datatypes.Declared
    gathered: clauses.Gathered
    shapes: Shapes

    @staticmethod
    def of(lines: Sequence[Item], known: Known, types: Iterable[Data], faults: Faults) -> _Draft:
        given = [*types_used(*(Call(function, ()) for function in known.values())), *types]
        declared = datatypes.declare([item for item in lines if _heading(item) == "type"], given, faults)
        meanings: dict[str, Function | Abbreviation] = {**PREDEFINED, **known}
        arities = {name: len(each.parameters) for name, each in meanings.items()}
        gathered = clauses.gather([item for item in lines if _heading(item) != "type"], declared, arities, faults)
        meanings = {name: each for name, each in meanings.items() if name not in gathered.own}
        shapes = _shapes(meanings, declared)
        for group in gathered.groups:
            with faults.at(_place(group)):
                shapes.add_group(group)
        return _Draft(meanings, declared, gathered, shapes)

    def formula(self, span: Span, declared: Mapping[str, Sort], shape: Shape) -> Node:
        node = self.gathered.names.formula(grammar.parse_formula(span, self.declared.types), declared)
        self.shapes.add_expression(node, declared, shape)
        return node

    def finished(self, use: Callable[[Context, Faults], _T], faults: Faults, printed: bool = False) -> _T:
        """Make the definitions and `use` them, again and again until no parameter needs a wider type."""
        widened: dict[tuple[str, int], Sort] = {}
        while True:
            context, later = Context(dict(self.known), self.declared.constructors, printed, dict(widened)), Faults()
            for group in self.gathered.groups:
                if all(name in self.shapes.signatures for name in group):
                    with later.at(_place(group)):
                        functions.define(group, context, self.shapes)
            result = use(context, later)
            if context.widened == widened:
                faults.found += later.found
                return result
            widened = context.widened


@dataclass(frozen=True)
class _Statement:
    name: str | None
    formula: Node


_Statements = list[tuple[Item, _Statement | Request | None]]
"""The items that define nothing. `None` goes with an `explore` line."""


def _items(text: str, source: str | None = None) -> list[Item]:
    if len(text) > limits.FILE_BYTES:
        raise too_long(source or "the text")
    return list(items(Source(text, source)))


def _heading(item: Item) -> str:
    return match[match.lastindex or 0] if (match := _HEADING.match(item.text)) else ""


def _place(group: clauses.Group) -> Span:
    return next(iter(group.values()))[0].span


def _shapes(meanings: Mapping[str, Function | Abbreviation], declared: datatypes.Declared) -> Shapes:
    signatures = {
        name: signature_of(each.parameters, each.sort)
        if isinstance(each, Function)
        else signature_of([var.sort for var in each.variables], each.body.sort)
        for name, each in meanings.items()
    }
    return Shapes(signatures, declared.constructors)


def _statements(found: Sequence[Item], draft: _Draft, faults: Faults) -> _Statements:
    statements: _Statements = []
    names: set[str] = set()
    above: _Statement | Request | None = None
    for item in found:
        heading, before, above = _heading(item), above, None
        if heading == "explore":
            statements.append((item, None))
        elif heading not in _DEFINING:
            with faults.at(item.span):
                above = _statement(item, heading, draft)
                if isinstance(before, Request) and isinstance(above, _Statement) and not heading:
                    _check_not_continued(before, above, statements)
                if above.name is not None:
                    if above.name in names:
                        advice = "Give each claim and problem its own."
                        raise item.span.error(f"the name `{above.name}` is used twice", advice)
                    names.add(above.name)
                statements.append((item, above))
    return statements


def _check_not_continued(asked: Request, statement: _Statement, statements: _Statements) -> None:
    """If the statement may belong to the problem, the problem is in doubt too."""
    try:
        problems.check_not_continued(asked, statement.formula)
    except InputError:
        if statements and statements[-1][1] is asked:
            statements.pop()
        raise


def _statement(item: Item, heading: str, draft: _Draft) -> _Statement | Request:
    if heading == "solve":
        return problems.request(item, draft.declared.types, draft.gathered.names, draft.shapes)
    rest, name = Span(item, len(heading), len(item.text)), None
    if heading and (named := _CLAIM_NAME.match(item.text, rest.start)):
        rest, name = rest._replace(start=named.end()), named[1]
        if name and len(name) > 2 * limits.NAME_LENGTH:
            raise item.span.error(f"this name has more than {2 * limits.NAME_LENGTH} characters", "Shorten it.")
    return _Statement(name, draft.formula(rest, {}, STATEMENT))


def _theory(statements: _Statements, draft: _Draft, context: Context, faults: Faults) -> Theory:
    claims: list[Claim] = []
    asked: list[Problem] = []
    explore: list[Function | str] = []
    for item, statement in statements:
        with faults.at(item.span):
            if statement is None:
                explore += list(_explored(item, context))
            elif isinstance(statement, Request):
                asked.append(problems.problem(statement, Elaborator(context, draft.shapes)))
            else:
                claims.append(Claim(Elaborator(context, draft.shapes).claim(statement.formula), statement.name))
    meanings = {name: context.meanings.get(name) for name in (*draft.known, *draft.gathered.own)}
    defined = {name: each for name, each in meanings.items() if isinstance(each, Function)}
    if all(statement is not None for _, statement in statements):
        explore = list(defined.values())
    types = {name: sort for name, sort in draft.declared.types.items() if isinstance(sort, Data)}
    short = {
        name: (each.variables, each.body)
        for name in draft.gathered.own
        if isinstance(each := meanings[name], Abbreviation)
    }
    return Theory(defined, tuple(claims), tuple(asked), tuple(dict.fromkeys(explore)), types, short)


def _explored(item: Item, context: Context) -> Iterator[Function | str]:
    advice = "List defined or built-in functions, as in `explore P, fib`."
    words = list(re.compile(r"[^\s,]+").finditer(item.text, len("explore")))
    if not words:
        raise item.span.error("`explore` names no function", advice)
    for word in words:
        if isinstance(function := context.meanings.get(word[0]), Function):
            yield function
        elif function is None and (operator := built_in(word[0])):
            yield operator.name
        else:
            span = Span(item, *word.span())
            raise span.error(f"there is no function `{span.text}` to explore", advice)


def _defined_and_last(text: str, wanted: str) -> tuple[list[Item], Item]:
    found = _items(text)
    others = [item for item in found if _heading(item) not in _DEFINING]
    if len(others) != 1:
        raise InputError(f"expected one {wanted}, but found {len(others) or 'none'}")
    return [item for item in found if _heading(item) in _DEFINING], others[0]


@lru_cache(maxsize=512)
def _printed_definitions(
    lines: tuple[Item, ...], known: tuple[tuple[str, Function], ...], types: tuple[Data, ...]
) -> tuple[_Draft, Context]:
    """Cached by their text, since every stored claim repeats the definitions that it uses, with all their types."""
    faults = Faults()
    draft = _Draft.of(lines, dict(known), types, faults)
    context = draft.finished(lambda context, _: context, faults, printed=True)
    if faults.found:
        raise faults.found[0]
    return draft, context


def _single(text: str, variables: Sequence[Var], shape: Shape, known: Known, types: Iterable[Data]) -> Term:
    wanted = "statement, such as `x = 1 or x > 2`" if variables else "expression, such as `2^10`"
    lines, last = _defined_and_last(text, wanted)
    faults = Faults()
    draft = _Draft.of(lines, known, types, faults)
    if faults.found:
        raise faults.found[0]
    scope = {var.name: var for var in variables}
    node = draft.formula(last.span, {var.name: var.sort for var in variables}, shape)
    for stray in free_names(node, frozenset(scope)):
        if scope:
            raise stray.span.error(f"`{stray.name}` is not an unknown", f"Speak only of {', '.join(scope)}.")
        raise stray.span.error(f"`{stray.name}` has no value", f"Define a function of it: `def a({stray.name}) = ...`.")

    def term(context: Context, later: Faults) -> Term | None:
        with later.at(node.span):
            elaborator = Elaborator(context, draft.shapes)
            elaborator.scope(node, [Variable(var.name, "unknown", node.span, var.sort) for var in variables], node.span)
            return checked(elaborator.term(node, scope), node)
        return None

    result = draft.finished(term, faults)
    if result is None or faults.found:
        raise faults.found[0]
    return result
