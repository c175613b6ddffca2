"""Total statements about the reals as the `Formula` of Elimination/Formula.lean, constructor for constructor.

A variable is known by its depth, the number of binders around its own. Whatever is no polynomial is bound to a
variable by a `define`, just outside the comparison that uses it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from lakatos.algebra.operations import CONNECTIVES
from lakatos.kernel.facts import instance
from lakatos.kernel.roots import VARIABLE, polynomial_of
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Interval,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    map_children,
    subterms,
)

MOST_DEPTH = 14
RELATIONS = ("eq", "ne", "lt", "le")
_ARITHMETIC = ("add", "sub", "mul", "neg")


class OutsideError(Exception):
    """The statement is not one of first order about real polynomials and what they define."""


@dataclass(frozen=True)
class Depth:
    value: int


@dataclass(frozen=True)
class FormulaNode:
    """A constructor of `Expr`, `Term`, `Relation` or `Formula`, applied."""

    kind: str
    parts: tuple[Part, ...] = ()


Part: TypeAlias = FormulaNode | Depth | int


def node(kind: str, *parts: Part) -> FormulaNode:
    return FormulaNode(kind, parts)


@dataclass(frozen=True)
class _Scope:
    names: Mapping[Term, int]
    """The depth of each variable, and of each term that has been given one."""
    depth: int

    def bind(self, term: Term) -> _Scope:
        if self.depth >= MOST_DEPTH:
            raise OutsideError
        kept = dict(self.names)
        if isinstance(term, Var):  # it hides an outer variable of its name
            kept = {named: depth for named, depth in kept.items() if term not in free_variables(named)}
        return replace(self, names={**kept, term: self.depth}, depth=self.depth + 1)


def reify(statement: Term, free: Sequence[Var] = ()) -> FormulaNode:
    """The `free` variables, which are real, get the first depths. Raises `OutsideError`."""
    if any(isinstance(part, Var) and part.sort is not Scalar.REAL for part in subterms(statement)):
        raise OutsideError
    scope = _Scope({}, 0)
    for var in free:
        scope = scope.bind(var)
    return _prefix(_inlined(statement), scope)


def depth_of(part: Part) -> int:
    """How many variables it needs."""
    if isinstance(part, FormulaNode):
        return max(map(depth_of, part.parts), default=0)
    return part.value + 1 if isinstance(part, Depth) else 0


def _inlined(term: Term) -> Term:
    term = map_children(_inlined, term)
    if not isinstance(term, Call):
        return term
    if term.function.measure or term.function.source is None:
        raise OutsideError
    (equation,) = term.function.equations
    return instance(equation.patterns, _inlined(equation.body), term.args)


def _prefix(statement: Term, scope: _Scope) -> FormulaNode:
    match statement:
        case Quantified("forall", var, body) if var.sort is Scalar.REAL:
            return node("all", Depth(scope.depth), _prefix(body, scope.bind(var)))
    return _formula(statement, scope)


def _formula(statement: Term, scope: _Scope) -> FormulaNode:
    match statement:
        case Op(name, args) if name in CONNECTIVES:
            return node(name, *(_formula(arg, scope) for arg in args))
        case Op(name, (a, b)) if name in RELATIONS:
            return _defining(
                [*_constants(statement), a, b],
                scope,
                lambda inner: node("compare", _expr(a, inner), node(name), _expr(b, inner)),
            )
        case Quantified(kind, var, body) if var.sort is Scalar.REAL:
            name = "all" if kind == "forall" else "some"
            return _defining(
                _constants(body), scope, lambda inner: node(name, Depth(inner.depth), _formula(body, inner.bind(var)))
            )
    raise OutsideError


def _constants(term: Term) -> list[Term]:
    """Irrational constants are defined outside the inner quantifiers, whose degrees they would otherwise double."""
    roots = (t for t in subterms(term) if isinstance(t, Op) and t.name in ("sqrt", "radical", "root"))
    return [root for root in roots if not free_variables(root)]


def _defining(terms: Sequence[Term], scope: _Scope, build: Callable[[_Scope], FormulaNode]) -> FormulaNode:
    """What `build` makes once the terms are polynomials, inside the definitions that this takes."""
    for term in terms:
        if (first := _undefined(term, scope)) is not None:
            inner = scope.bind(first)
            value = _value(first, replace(scope, depth=inner.depth))
            return node("define", Depth(scope.depth), value, _defining(terms, inner, build))
    return build(scope)


def _undefined(term: Term, scope: _Scope) -> Term | None:
    """An innermost part that is no polynomial and has no variable yet."""
    if term.sort is not Scalar.REAL:
        raise OutsideError
    if term in scope.names or isinstance(term, Num):
        return None
    for part in _operands(term):
        if (found := _undefined(part, scope)) is not None:
            return found
    return None if _is_polynomial(term) else term


def _operands(term: Term) -> Sequence[Term]:
    match term:
        case Op("npow", (base, _)) | Op("radical", (_, base)):
            return (base,)
        case Op("root", (Num(index), *coefficients)):
            return (Op("root", (Num(index - 1), *coefficients)),) if index > 1 else ()
        case Op(name, args) if name in (*_ARITHMETIC, "div", "sqrt", "abs", "min", "max"):
            return args
        case Binder("minimum" | "maximum", _, Interval(low, high), _):
            return low, high
        case If(Op(name, args), _, _) if name in RELATIONS:
            return args
    raise OutsideError


def _is_polynomial(term: Term) -> bool:
    """Whether it is one in its operands."""
    match term:
        case Op("div", (_, Num(value) | Op("neg", (Num(value),)))):
            return value != 0
    return isinstance(term, Op) and term.name in (*_ARITHMETIC, "npow")


def _expr(term: Term, scope: _Scope) -> FormulaNode:
    if term in scope.names:
        return node("atom", Depth(scope.names[term]))
    match term:
        case Num(value):
            return node("num", value) if value >= 0 else node("neg", node("num", -value))
        case Op("npow", (base, Num(exponent))):
            return node("pow", _expr(base, scope), exponent)
        case Op(name, args):
            return node(name, *(_expr(arg, scope) for arg in args))
    raise OutsideError


def _term(term: Term, scope: _Scope) -> FormulaNode:
    return _defining([term], scope, lambda inner: node("expr", _expr(term, inner)))


def _value(term: Term, scope: _Scope) -> FormulaNode:
    """The `Term` of something whose operands are polynomials."""
    operands = [_expr(operand, scope) for operand in _operands(term)]
    match term:
        case Op("root"):
            kind = "nextRoot" if operands else "firstRoot"
            return node(
                kind, Depth(scope.depth), *operands, _expr(polynomial_of(term, total=True), scope.bind(VARIABLE))
            )
        case Op("radical", (Num(order), _)):
            return node("radical", order, *operands)
        case Op(name):
            return node(name, *operands)
        case Binder(kind, var, Interval(), body):
            return node(kind, Depth(scope.depth), *operands, _term(body, scope.bind(var)))
        case If(Op(name), then, otherwise):
            return node("ite", operands[0], node(name), operands[1], _term(then, scope), _term(otherwise, scope))
    raise OutsideError
