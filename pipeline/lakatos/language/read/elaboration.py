"""Syntax trees to written terms: names are resolved, variables typed, and numbers kept apart from statements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import reduce
from typing import Any, cast

from lakatos.errors import InputError
from lakatos.kernel.lowering import lower
from lakatos.kernel.operators import OPERATORS, Operator
from lakatos.kernel.powers import RealExponentError
from lakatos.kernel.sorts import Domain, Scalar, Sort, within
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Interval,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    forall,
    size,
    substitute,
    subterms,
)
from lakatos.language.read import limits
from lakatos.language.read.inference import infer, infer_free
from lakatos.language.read.syntax import BINDERS, QUANTIFIERS, Node, free_names, walk
from lakatos.language.read.vocabulary import BUILT_IN, RANGED, RESERVED, VARIADIC, built_in
from lakatos.language.roots import NoRootError, root
from lakatos.phrases import counted

Scope = Mapping[str, Var]

_CONSTANTS = ("pi", "Pi", "PI", "oo", "inf", "infinity", "Infinity")
_INSTEAD = {
    "Mod": "Write `a % m`.",
    "Eq": "Write `a = b`.",
    "Rational": "Write `a/b`, which is exact.",
    "pow": "Write `a^n`.",
    **dict.fromkeys(("exp", "log", "ln", "sin", "cos", "tan"), "The language has no transcendental functions."),
}


@dataclass(frozen=True)
class Abbreviation:
    """A `def` of a statement or of a constant. It is written out wherever it is used."""

    variables: tuple[Var, ...]
    declared: tuple[Sort | None, ...]
    body: Term

    @property
    def parameters(self) -> tuple[Sort, ...]:
        return tuple(variable.sort for variable in self.variables)


@dataclass
class Elaborator:
    """Reads the formulas of one item."""

    defined: Mapping[str, Function | Abbreviation]
    expanded: int = field(default=0, init=False)

    def signature(self, name: str) -> Sequence[Sort] | None:
        return self.defined[name].parameters if name in self.defined else None

    def closed(self, node: Node, scope: Scope) -> Term:
        """The statement, quantified over its free variables outside `scope` in alphabetical order."""
        free = {each.name: each for each in reversed(list(free_names(node))) if each.name not in scope}
        free = {name: each for name, each in free.items() if self.signature(name) != ()}
        variables = []
        if free:
            names = {each.name for each in walk(node) if each.kind in ("name", *BINDERS)} | set(scope)
            for each in sorted(free.values(), key=lambda each: each.span.start):
                self._check_free(each, names, node)
            types = infer_free(node, self.signature)
            variables = [Var(name, types[name]) for name in sorted(free, key=lambda name: (name.lower(), name))]
        body = self.statement(node, {**scope, **{variable.name: variable for variable in variables}})
        return _with_rational_exponents(within_limits(forall(variables, body), node), node)

    def statement(self, node: Node, scope: Scope) -> Term:
        if not is_statement(term := self.term(node, scope)):
            advice = f"Say something about it, as in `{node.span.text} > 0`."
            raise node.span.error(f"`{node.span.text}` is a number, but a statement is needed here", advice)
        return term

    def number(self, node: Node, scope: Scope) -> Term:
        if is_statement(term := self.term(node, scope)):
            advice = "Use `<->` between statements, and `if P then 1 else 0` for the truth of one as a number."
            raise node.span.error(f"`{node.span.text}` is a statement, but a number is needed here", advice)
        return term

    def term(self, node: Node, scope: Scope) -> Term:
        match node.kind:
            case "number":
                return Num(node.value)
            case "name":
                return self._name(node, scope)
            case "op":
                return self._operation(OPERATORS[node.name], node, scope)
            case "call":
                return self._call(node, scope)
            case "if":
                return self._conditional(node, scope)
        kind, body = cast(Any, node.kind), node.args[-1]
        if kind in QUANTIFIERS:
            var = Var(node.name, infer(node.name, body, self.signature) if node.declared is None else node.declared)
            return Quantified(kind, var, self.statement(body, {**scope, var.name: var}))
        var = Var(node.name, Scalar.INT if kind in ("sum", "prod") else Scalar.REAL)
        low, high = (self.number(end, scope) for end in node.args[:2])
        return Binder(
            kind,
            var,
            (Span if kind in ("sum", "prod") else Interval)(low, high),
            self.number(body, {**scope, var.name: var}),
        )

    def _name(self, node: Node, scope: Scope) -> Term:
        name, is_function = node.name, self.signature(node.name) or node.name in RESERVED
        if name in scope:
            if node.form == "applied" and is_function:
                advice = f"Write `{name}*(...)` for the product, or rename the variable to call the function."
                raise node.span.error(f"`{name}(...)` has two readings: `{name}` is a variable and a function", advice)
            return scope[name]
        if self.signature(name) == ():
            return self._call(node, scope)
        if is_function:
            raise _uncalled(node)
        raise node.span.error(f"`{name}` is not a parameter of this definition", "Add it as one, or bind it.")

    def _operation(self, operator: Operator, node: Node, scope: Scope) -> Term:
        if operator.name in VARIADIC and len(node.args) > 2:
            args = [self.number(arg, scope) for arg in node.args]
            return within_limits(reduce(lambda left, right: Op(operator.name, (left, right)), args), node)
        _check_arity(node, len(operator.domains))
        readers = [self.statement if domain is Domain.STATEMENT else self.number for domain in operator.domains]
        return Op(operator.name, tuple([read(arg, scope) for read, arg in zip(readers, node.args, strict=True)]))

    def _call(self, node: Node, scope: Scope) -> Term:
        if node.name == "root":
            return self._root(node, scope)
        if (target := self.defined.get(node.name)) is None:
            if (operator := built_in(node.name)) is None:
                raise self._unknown(node)
            return self._operation(operator, node, scope)
        _check_arity(node, len(target.parameters))
        args = tuple([self.number(arg, scope) for arg in node.args])
        if isinstance(target, Function):
            return Call(target, args)
        for arg, written, declared in zip(args, node.args, target.declared, strict=True):
            if declared is not None and not _plainly(within_limits(arg, written), declared):
                cause = f"`{node.name}` takes a `{declared}`, and `{written.span.text}` need not be one"
                raise written.span.error(cause, f"Give the parameter of `{node.name}` a wider type, or none.")
        result = within_limits(substitute(target.body, dict(zip(target.variables, args, strict=True))), node)
        self._count(result, node)
        return result

    def _root(self, node: Node, scope: Scope) -> Term:
        advice = "Write `root(x^3 - 2, 1)`: the real roots are counted upwards from 1."
        names = {each.name for arg in node.args[:1] for each in free_names(arg)}
        names = {name for name in names if name in scope or self.signature(name) != ()}
        if len(node.args) != 2 or len(names) != 1 or node.args[1].kind != "number":
            raise node.span.error("`root` takes a polynomial in one variable, and a numeral", advice)
        polynomial = self.number(node.args[0], {name: Var(name, Scalar.REAL) for name in names})
        try:
            return root(polynomial, node.args[1].value)
        except NoRootError as error:
            raise node.span.error(str(error), advice) from None

    def _conditional(self, node: Node, scope: Scope) -> Term:
        condition = self.statement(node.args[0], scope)
        then, otherwise = self.term(node.args[1], scope), self.term(node.args[2], scope)
        if is_statement(then) != is_statement(otherwise):
            advice = "`else` reaches as far right as it can: put parentheses around `(if P then a else b)`."
            raise node.args[2].span.error("one branch of this `if` is a number and the other a statement", advice)
        if not is_statement(then):
            return If(condition, then, otherwise)
        self._count(condition, node)
        return Op("or", (Op("and", (condition, then)), Op("and", (Op("not", (condition,)), otherwise))))

    def _count(self, copy: Term, node: Node) -> None:
        """Copies of copies grow exponentially, so they are counted as they are made."""
        self.expanded += size(copy)
        if self.expanded > limits.SIZE:
            raise node.span.error(limits.TOO_LARGE, "State it in smaller parts.")

    def _check_free(self, node: Node, names: set[str], whole: Node) -> None:
        """Refuse a free name that was probably not meant as a variable."""
        name = node.name
        quantify = f"For a variable of that name, start with `forall {name}: real,`."
        if name in self.defined or name in RESERVED or name in RANGED:
            raise _uncalled(node)
        if name in _CONSTANTS or (name == "e" and any(map(_is_exponential, walk(whole)))):
            raise node.span.error(f"the constant `{name}` is not part of the language", quantify)
        if _looks_like_a_product(node, names):
            cause = f"`{name}` would be a variable of its own"
            raise node.span.error(cause, f"Write `{'*'.join(name)}` for the product. {quantify}")

    def _unknown(self, node: Node) -> InputError:
        name, candidates = node.name, [*self.defined, *BUILT_IN, *RANGED]
        close = get_close_matches(name, candidates, 1, 0.7) or [c for c in candidates if c.lower() == name.lower()]
        advice = f"Define it first, as in `def {name}(n) = ...`, or write `{name}*(...)` for a product."
        advice = _INSTEAD.get(name, f"Did you mean `{close[0]}`?" if close else advice)
        span = node.span._replace(end=node.span.start + len(name))
        return span.error(f"there is no function `{name}`", advice)


def is_statement(term: Term) -> bool:
    return isinstance(term, Quantified) or (isinstance(term, Op) and OPERATORS[term.name].result is Scalar.PROP)


def within_limits(term: Term, node: Node) -> Term:
    if cause := limits.excess(term):
        raise node.span.error(cause, limits.SHORTEN)
    return term


def _looks_like_a_product(node: Node, variables: set[str]) -> bool:
    """As `xyz` beside `x`, `y` and `z`, `bx` beside `x`, and `ac` in `4ac`."""
    typed, span = node.span.text.strip("( )"), node.span
    if len(typed) < 2 or not typed.isalpha():
        return False
    after_numeral = span.item.text[: span.start][-1:].isdigit()
    shared = set(typed) & variables
    return shared == set(typed) or (len(typed) == 2 and bool(shared)) or (len(typed) <= 3 and after_numeral)


def _with_rational_exponents(statement: Term, node: Node) -> Term:
    """An exponent that looks real may be whole, as `2^(n*(n+1)/2)` is, which only lowering can tell."""
    powers = (part for part in subterms(statement) if isinstance(part, Op) and part.name == "pow")
    if any(power.args[1].sort is Scalar.REAL for power in powers):
        try:
            lower(statement)
        except RealExponentError as error:
            raise node.span.error(*str(error).splitlines()) from None
    return statement


def _is_exponential(node: Node) -> bool:
    return node.kind == "op" and node.name == "pow" and node.args[0].name == "e" and node.args[1].kind != "number"


def _plainly(term: Term, sort: Sort) -> bool:
    """Whether the term has that type wherever it has a value."""
    match term:
        case Num(value) if value >= 0:
            return True
        case Op("add" | "mul" | "pow", args) if sort is Scalar.NAT:
            return all(_plainly(arg, sort) for arg in args)
        case Op(name) if sort is Scalar.NAT:
            least = OPERATORS[name].least
            return term.sort is Scalar.INT and least is not None and least >= 0
    return within(term.sort, sort)


def _check_arity(node: Node, expected: int) -> None:
    if len(node.args) != expected:
        cause = f"`{node.name}` takes {counted(expected, 'argument')}, not {len(node.args)}"
        usage = f"{node.name}({', '.join('abcdefghijkl'[:expected])})" if expected else node.name
        raise node.span.error(cause, f"Write `{usage}`.")


def _uncalled(node: Node) -> InputError:
    advice = f"Write `{node.name}(...)`. For a variable of that name, start with `forall {node.name}: real,`."
    return node.span.error(f"`{node.name}` is a function, but has no argument here", advice)
