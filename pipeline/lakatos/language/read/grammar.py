"""The grammar: tokens to syntax trees, by Lark's LALR parser.

A binder is an atom that ends in a formula. Lark settles the conflicts that this causes by shifting, which is just
"reach as far right as you can".
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from lakatos.errors import InputError
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.language.read import binders, conditions, limits, notation
from lakatos.language.read.annotations import Types
from lakatos.language.read.dialects import in_our_notation, with_least_argument
from lakatos.language.read.lexer import tokens
from lakatos.language.read.marking import ENDS_OPERAND, marked
from lakatos.language.read.notation import apply
from lakatos.language.read.source import Item, Span
from lakatos.language.read.syntax import Binding, Clause, Node, Token
from lakatos.language.read.vocabulary import TYPES
from lakatos.resources import cache_folder

if TYPE_CHECKING:
    from lark import Lark

_GRAMMAR = """
?start: formula
    | formula (FOR | COMMA) condition (COMMA condition)* -> conditioned
    | DEF (FUNCTION | NAME BESIDE) OPEN parameter (COMMA parameter)* CLOSE SORT? EQUALS formula -> clause
    | DEF NAME SORT? EQUALS formula -> clause
    | SOLVE bindings COMMA formula -> problem
parameter: joined SORT?
bindings: (NAME | SORT | SEPARATOR)+
?condition: formula | NAME SORT -> typed | NAME NAME NAME* SORT -> typed | NAME NAME -> described

?formula: implication | implication IFF formula -> equivalence
?implication: disjunction | disjunction IMPLIES implication -> infix
?disjunction: conjunction | conjunction OR disjunction -> infix
?conjunction: negation | negation AND conjunction -> infix
?negation: relation | NOT negation -> denial
?relation: side -> remainder | chain -> comparison | chain OPEN_MOD total CLOSE -> comparison
chain: side sign side | chain sign side
?sign: EQUALS | RELATION | IN
?side: joined | side MOD total -> modulo
?joined: ranged | ranged JOIN joined -> infix
?ranged: total | total DOTS total -> infix
?total: product | total PLUS product -> infix | total MINUS product -> infix
?product: signed | product TIMES signed -> infix | product BESIDE signed -> beside
?signed: power | MINUS signed -> negative | ROOT signed -> root
?power: postfix | postfix CARET signed -> power_of
?postfix: atom | postfix BANG -> factorial | postfix OPEN_RAISED total CLOSE -> raised
    | postfix OPEN_SQUARE formula CLOSE_SQUARE -> indexed
?atom: NUMBER -> number
    | NAME -> name
    | TRUTH -> truth
    | OPEN formula CLOSE -> group
    | OPEN_FENCE formula CLOSE_FENCE -> fenced
    | FUNCTION OPEN formula (COMMA formula)* CLOSE -> call
    | FUNCTION OPEN formula ranges CLOSE -> call_on_comprehension
    | OPEN_SQUARE (formula (COMMA formula)*)? CLOSE_SQUARE -> listed
    | OPEN_CURLY formula (COMMA formula)* CLOSE_CURLY -> listed
    | OPEN_SQUARE formula ranges CLOSE_SQUARE -> comprehension
    | SYMPY_SUM OPEN formula COMMA OPEN NAME COMMA formula COMMA formula CLOSE CLOSE -> sympy_sum
    | IF formula THEN formula ELSE formula -> conditional
    | LET NAME EQUALS formula LET_IN formula -> let
    | (FORALL | EXISTS) bindings (sign joined)? COMMA formula -> quantified
ranges: FOR formula ((COMMA | FOR) formula)* (IF formula)?

%declare DEF SOLVE FORALL EXISTS IF THEN ELSE IFF IMPLIES OR AND NOT EQUALS RELATION MOD PLUS MINUS TIMES BESIDE
%declare ROOT CARET BANG NUMBER NAME FUNCTION TRUTH SYMPY_SUM COMMA SEPARATOR SORT DOTS IN JOIN FOR LET LET_IN
%declare OPEN OPEN_MOD OPEN_RAISED CLOSE OPEN_SQUARE CLOSE_SQUARE OPEN_CURLY CLOSE_CURLY OPEN_FENCE CLOSE_FENCE
"""

_USAGE = {
    "SYMPY_SUM": "A sum or product is written `sum(k = 1..n, k^2)`.",
    "IF": "A choice is written `if P then a else b`, and an implication `P -> Q`.",
    "LET": "A value is named by `let s = a + b in s^2 >= 0`.",
    "FOR": "Write `P for n >= 5`, or `[x^2 for x in xs if P]`.",
    "FORALL": "A quantifier is written `forall m n: int, P`, or with one range, `forall x in xs, P`.",
    "EXISTS": "A quantifier is written `exists m n: int, P`, or with one range, `exists x in xs, P`.",
    "DEF": "A definition is written `def f(n: nat) = n^2` or `def a(n + 1) = 2*a(n)`.",
    "SOLVE": "A problem is written `solve x: real, x^2 = 4`, or with a name, `solve roots x: real, x^2 = 4`.",
}
_SERIES_USAGE = "A series is written `series C(x) = 1 + x*C(x)^2`."


class _Builder:
    """One method for each named rule. Lark calls it with the rule's tokens and subtrees."""

    def conditioned(self, parts: list[Any]) -> Node:
        if parts[1].type == "COMMA":
            conditions.check_comma(parts[0], parts[2::2])
        return conditions.conditioned(parts[0], parts[2::2])

    def typed(self, parts: list[Token]) -> conditions.Typed:
        *names, declared = parts
        assert declared.sort is not None
        span = names[0].span.to(declared.span)
        return conditions.Typed([self.name([name]) for name in names], declared.sort, span)

    def described(self, parts: list[Token]) -> conditions.Described:
        word, name = parts
        span = word.span.to(name.span)
        if word.value not in (*conditions.PROPERTIES, *TYPES) or len(word.value) == 1:
            raise span.error(f"`for {word.span.text}` is not understood", _USAGE["FOR"])
        return conditions.Described(word.value, self.name([name]), span)

    def clause(self, parts: list[Any]) -> Clause:
        parameters = [part for part in parts if type(part) is tuple]
        patterns, declared = tuple(each[0] for each in parameters), tuple(each[1] for each in parameters)
        head, result = parts[1].span.to(parts[-3].span), parts[-3].sort
        if parts[0].value == "series":
            if [each.kind for each in patterns] != ["name"] or any(declared) or result:
                raise head.error("a series has one variable, without a type", _SERIES_USAGE)
            declared, result = (Scalar.SERIES,), Scalar.SERIES
        return Clause(parts[1].value, head, patterns, declared, parts[-1], result)

    def problem(self, parts: list[Any]) -> tuple[list[Binding], Node]:
        return parts[1], parts[3]

    def parameter(self, parts: list[Any]) -> tuple[Node, Sort | None]:
        return parts[0], parts[1].sort if len(parts) > 1 else None

    def bindings(self, parts: list[Token]) -> list[Binding]:
        """A type is for all the names since the last type."""
        bound: list[Binding] = []
        waiting: list[Token] = []
        for token in parts:
            if token.type == "NAME":
                waiting.append(token)
            elif token.type == "SORT":
                if not waiting:
                    raise token.span.error("a variable is missing before this", _USAGE["FORALL"])
                bound += [Binding(name.value, token.sort, name.span) for name in waiting]
                waiting = []
        return bound + [Binding(name.value, None, name.span) for name in waiting]

    def quantified(self, parts: list[Any]) -> Node:
        quantifier, bindings, *limit = parts[:-2]
        return binders.quantified(quantifier, bindings, tuple(limit) if limit else None, parts[-1])

    def let(self, parts: list[Any]) -> Node:
        return Node("let", parts[0].span.to(parts[5].span), (parts[3], parts[5]), parts[1].value)

    def equivalence(self, parts: list[Any]) -> Node:
        left, _, right = parts
        if right.is_bare("iff"):
            p, q, r = (side.span.text for side in (left, *right.args))
            raise left.span.to(right.span).ambiguous(f"({p} <-> {q}) and ({q} <-> {r})", f"{p} <-> ({q} <-> {r})")
        return apply("iff", left, right)

    def infix(self, parts: list[Any]) -> Node:
        return notation.infix(*parts)

    def denial(self, parts: list[Any]) -> Node:
        return notation.denial(parts[0].span, parts[1])

    def remainder(self, parts: list[Node]) -> Node:
        return notation.remainder(parts[0])

    def chain(self, parts: list[Any]) -> list[Any]:
        chain = parts[0] if isinstance(parts[0], list) else parts[:1]
        chain += parts[1:]
        return chain

    def comparison(self, parts: list[Any]) -> Node:
        chain, modulus = parts[0], parts[2] if len(parts) > 1 else None
        span = chain[0].span.to((parts if modulus else chain)[-1].span)
        return notation.comparison(chain[::2], chain[1::2], modulus, span)

    def modulo(self, parts: list[Any]) -> Node:
        return apply("mod", notation.remainder(parts[0]), parts[2], form="mod")

    def beside(self, parts: list[Any]) -> Node:
        return notation.beside(parts[0], parts[2], parts[1].value)

    def negative(self, parts: list[Any]) -> Node:
        return notation.negative(parts[0].span, parts[1])

    def root(self, parts: list[Any]) -> Node:
        return notation.root(parts[0].span, parts[1])

    def power_of(self, parts: list[Any]) -> Node:
        return apply("pow", parts[0], parts[2], form="^")

    def raised(self, parts: list[Any]) -> Node:
        return apply("pow", parts[0], parts[2], span=parts[0].span.to(parts[3].span))

    def factorial(self, parts: list[Any]) -> Node:
        return notation.factorial(parts[0], parts[1].span)

    def number(self, parts: list[Token]) -> Node:
        return notation.numeral(parts[0])

    def name(self, parts: list[Token]) -> Node:
        return Node("name", parts[0].span, name=parts[0].value)

    def truth(self, parts: list[Token]) -> Node:
        return apply(parts[0].value.lower(), span=parts[0].span)

    def group(self, parts: list[Any]) -> Node:
        inner: Node = parts[1]
        return replace(inner, span=parts[0].span.to(parts[2].span), form="(")

    def fenced(self, parts: list[Any]) -> Node:
        return apply(parts[0].value, parts[1], span=parts[0].span.to(parts[2].span), form="(")

    def call(self, parts: list[Any]) -> Node:
        return Node("call", parts[0].span.to(parts[-1].span), tuple(parts[2::2]), parts[0].value)

    def call_on_comprehension(self, parts: list[Any]) -> Node:
        return Node("call", parts[0].span.to(parts[-1].span), (self.comprehension(parts[1:]),), parts[0].value)

    def listed(self, parts: list[Any]) -> Node:
        span, members = parts[0].span.to(parts[-1].span), tuple(parts[1:-1:2])
        if len(members) > limits.MEMBERS:
            raise span.error(f"this list has more than {limits.MEMBERS} members", "Join shorter ones with `++`.")
        is_list = parts[0].type == "OPEN_SQUARE"
        if is_list and len(members) == 1 and members[0].is_bare("range"):
            return self.group(parts)
        return Node("list" if is_list else "set", span, members)

    def comprehension(self, parts: list[Any]) -> Node:
        ranges, condition = parts[2]
        return binders.comprehension(parts[1], ranges, condition, parts[0].span.to(parts[3].span))

    def ranges(self, parts: list[Any]) -> tuple[list[Node], Node | None]:
        return (parts[1:-2:2], parts[-1]) if parts[-2].type == "IF" else (parts[1::2], None)

    def indexed(self, parts: list[Any]) -> Node:
        return notation.indexed(parts[0], parts[2], parts[0].span.to(parts[3].span))

    def sympy_sum(self, parts: list[Any]) -> Node:
        ranged = binders.Range(self.name([parts[5]]), apply("range", parts[7], parts[9]))
        return binders.over(parts[0].value, ranged, parts[2], parts[0].span.to(parts[-1].span))

    def conditional(self, parts: list[Any]) -> Node:
        return Node("if", parts[0].span.to(parts[-1].span), tuple(parts[1::2]))


def parse_formula(span: Span, types: Types) -> Node:
    return cast(Node, _parse(span, [], types))


def parse_clause(item: Item, types: Types) -> Clause:
    keyword = "def" if item.text.startswith("def") else "series"
    return cast(Clause, _parse_headed(item, Token("DEF", keyword, Span(item, 0, len(keyword))), types))


def parse_problem(item: Item, types: Types) -> tuple[list[Binding], Node]:
    heading = Token("SOLVE", "solve", Span(item, 0, len("solve")))
    return cast(tuple[list[Binding], Node], _parse_headed(item, heading, types))


def _parse_headed(item: Item, heading: Token, types: Types) -> object:
    return _parse(Span(item, heading.span.end, len(item.text)), [heading], types)


@cache
def _parser() -> Lark:
    """The tables take 0.1 s to build, so Lark caches them. It does without a cache that it cannot use."""
    from lark import Lark

    tables = cache_folder() / "grammar.tables"
    with suppress(OSError):
        tables.parent.mkdir(parents=True, exist_ok=True)
    builder = cast(Any, _Builder())
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=builder, cache=str(tables))


def _parse(span: Span, heading: list[Token], types: Types) -> object:
    from lark import UnexpectedToken

    typed = in_our_notation(tokens(span))
    if heading and heading[0].value == "def":
        typed = with_least_argument(typed)
    stream = [*marked([*heading, *typed], types), Token("$END", "", span.after)]
    parser = _parser().parse_interactive("")
    for position, token in enumerate(stream):
        try:
            result = parser.feed_token(cast(Any, token))
        except UnexpectedToken:
            unfinished = [each for each in parser.parser_state.value_stack if isinstance(each, Token)]
            raise _unexpected(token, stream[position - 1] if position else None, unfinished) from None
    return result


def _unexpected(token: Token, before: Token | None, unfinished: list[Token]) -> InputError:
    """Explain a syntax error by its neighbour, or else by the innermost construction that is still open."""
    usage = next((_USAGE[each.type] for each in reversed(unfinished) if each.type in _USAGE), None)
    text, previous = token.span.text, before.span.text if before else ""
    after_operand = before is not None and before.type in ENDS_OPERAND
    if before and before.value == "dvd" and before.type == "RELATION":
        advice = "After a factor `|` means divides. For an absolute value there, write `2*abs(x)`."
        return before.span.error("nothing follows this `|` for it to divide", advice)
    if token.type == "$END":
        advice = "Finish it. If it goes on in the next line, indent that line."
        return token.span.error("the formula ends too soon", (usage if after_operand else None) or advice)
    if before and after_operand and token.type in ("NAME", "NUMBER", "FUNCTION", "OPEN", "FORALL", "EXISTS", "NOT"):
        if "\n" in token.span.item.text[before.span.end : token.span.start]:
            advice = "An indented line continues the one above: add an operator, or do not indent it."
        else:
            advice = "Write `*` for a product, `f(x)` for a function, `,` after a quantifier and `;` between items."
        return token.span.error(f"nothing joins `{previous}` and `{text}`", advice)
    if token.type == "OPEN_CURLY":
        return token.span.error("`{` is not expected here", "Group with round parentheses, as in `2*(n + 1)`.")
    if token.type == "BESIDE" or (before and before.type == "BESIDE"):
        return token.span.error("this is not expected here", usage or "Write `*` for a product.")
    if not after_operand and not (before and before.type in ("DEF", "SOLVE", "FORALL", "EXISTS", "OPEN")):
        cause = f"`{text}` cannot follow `{previous}`" if before else f"a formula cannot start with `{text}`"
        return token.span.error(cause, "Put a number, a variable or a formula before it, or remove it.")
    usual = {
        "COLON": "A claim is named by `claim name: P`, and a type is given by `forall n: nat, P`.",
        "COMMA": "Join statements with `and` or `->`. A decimal has a point, and a numeral has no separators.",
        "OPEN_MOD": "A congruence is written `a = b (mod m)`.",
        "SORT": "A type is given by `forall n: nat, P`. That `x` is an integer is `floor(x) = x`.",
    }
    advice = usage or usual.get(token.type, "Remove it, or add what is missing before it.")
    return token.span.error(f"`{text}` is not expected here", advice)
