"""A written term as a SymPy tree that has the same value wherever the term has one."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import sympy

from lakatos.api.symbolic import functions
from lakatos.api.symbolic.context import Assumed
from lakatos.api.symbolic.reading import RELATIONS
from lakatos.api.symbolic.symbols import TYPES
from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.tables import Gap, cell
from lakatos.kernel.operators import MOST_BITS
from lakatos.kernel.sorts import Arrow, Scalar, is_integer, is_number
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    If,
    Num,
    Op,
    Span,
    Term,
    Var,
    conjunction,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
)
from lakatos.language.sequent import Sequent

_COMPUTED = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "neg": operator.neg,
    "sqrt": sympy.sqrt,
    "floordiv": lambda a, b: sympy.floor(a / b),
    "isqrt": lambda n: sympy.floor(sympy.sqrt(n)),
    "true": lambda: sympy.true,
    "false": lambda: sympy.false,
    "not": sympy.Not,
    "and": sympy.And,
    "or": sympy.Or,
    "iff": sympy.Equivalent,
    "prime": sympy.Q.prime,
    **{name: sympy.Function(name, integer=True) for name in functions.LACKING},
}
_KEPT = {
    "fib": sympy.fibonacci,
    "lucas": sympy.lucas,
    "binomial": sympy.binomial,
    "doublefactorial": sympy.factorial2,
    "sigma": sympy.divisor_sigma,
    **{
        name: head
        for table in (RELATIONS, functions.OF_REALS, functions.OF_INTEGERS, functions.EXTREMES)
        for head, name in table.items()
    },
}
"""These are left unevaluated, or SymPy would turn a claim into `True`, or `fib(10)` into 55."""


class _NoFormError(Exception):
    """SymPy has no lists, data, quantifiers or formal series."""


def claim(formula: Term) -> sympy.Basic | None:
    """Its leading variables become symbols, with their types as assumptions."""
    sequent = Sequent.of(formula)
    hypotheses = [conjunction(sequent.hypotheses)] if sequent.hypotheses else []
    return tree(implication(hypotheses, sequent.conclusion))


def tree(term: Term, symbols: Mapping[Var, sympy.Symbol] | None = None) -> sympy.Basic | None:
    """`None` if SymPy has no form for it. `symbols` are for free variables that already have theirs."""
    try:
        written = _Writer(symbols or {}, Assumed().binding(*free_variables(term))).tree(term)
    except (_NoFormError, TypeError, ValueError):  # by the last two SymPy refuses to compare what is no real number
        return None
    return None if written.has(sympy.zoo, sympy.nan, sympy.I) else written


def _check_computable(call: Op) -> None:
    """SymPy works out a constant whenever it wants its sign, however long that takes."""
    if is_number(call.sort) and not free_variables(call) and isinstance(cell(compile_term(call, ()), ()), Gap):
        raise _NoFormError


@dataclass(frozen=True)
class _Writer:
    symbols: Mapping[Var, sympy.Symbol]
    context: Assumed

    def tree(self, term: Term) -> sympy.Basic:
        match term:
            case Num(value):
                return sympy.Integer(value)
            case Var(name, Scalar() as sort) if sort in TYPES:
                return self.symbols.get(term) or sympy.Symbol(name, **TYPES[sort])
            case Op(name, args):
                return self._operation(name, args)
            case Call(function, args) if is_number(function.sort):
                return sympy.Function(function.name)(*map(self.tree, args))
            case Apply(Var(name, Arrow(_, Scalar() as sort)), args) if sort in TYPES:
                return sympy.Function(name, **TYPES[sort])(*map(self.tree, args))
            case If(condition, then, otherwise) if term.sort is Scalar.PROP:
                return self.tree(op("or", op("and", condition, then), op("and", op("not", condition), otherwise)))
            case If(condition, then, otherwise):
                first, second = self._given(condition).tree(then), self._given(op("not", condition)).tree(otherwise)
                return sympy.Piecewise((first, self.tree(condition)), (second, True), evaluate=False)
            case Binder("sum" | "prod", _, Span()):
                return self._iterated(term)
            case Binder("count", index, Span() as span, condition):
                return self._iterated(Binder("sum", index, span, If(condition, Num(1), Num(0))))
        raise _NoFormError

    def _given(self, hypothesis: Term) -> _Writer:
        return replace(self, context=self.context.given(hypothesis))

    def _operation(self, name: str, args: Sequence[Term]) -> sympy.Basic:
        match name, args:
            case "implies", [hypothesis, conclusion]:
                return sympy.Implies(self.tree(hypothesis), self._given(hypothesis).tree(conclusion))
            case "pow", [base, exponent]:
                return self._power(base, exponent)
            case "dvd", [divisor, multiple]:
                return self.tree(self._divides(divisor, multiple))
            case "congruent", [a, b, modulus]:
                return self.tree(self._divides(modulus, a - b))
            case "even" | "odd", [n]:
                return self.tree(op("eq", op("mod", n, 2), int(name == "odd")))
            case "tau", [n]:
                return sympy.divisor_sigma(self.tree(n), 0, evaluate=False)
            case "root", [Num(index), *coefficients]:
                polynomial = sympy.Poly([self.tree(each) for each in reversed(coefficients)], sympy.Symbol("x"))
                return sympy.CRootOf(polynomial.sqf_part(), index - 1)
        if name in _KEPT:
            _check_computable(Op(name, tuple(args)))
            return _KEPT[name](*map(self.tree, args), evaluate=False)
        if name in _COMPUTED:
            return _COMPUTED[name](*map(self.tree, args))
        raise _NoFormError

    def _divides(self, divisor: Term, multiple: Term) -> Term:
        """0 divides 0, but leaves no remainder."""
        remainder: Term = op("mod", multiple, divisor)
        if not self.context.shows(op("ne", divisor, 0)):
            remainder = If(op("eq", divisor, 0), multiple, remainder)
        return op("eq", multiple if divisor == Num(0) else remainder, 0)

    def _power(self, base: Term, exponent: Term) -> sympy.Basic:
        """An odd root of a negative number is real for us, and complex for SymPy."""
        below, above = self.tree(base), self.tree(exponent)
        bits = sum((each.p * each.q).bit_length() for each in below.atoms(sympy.Rational))
        if bits * abs(above.as_coeff_Add()[0]) > MOST_BITS:
            raise _NoFormError  # SymPy would work it out
        if is_integer(exponent.sort) or above.is_integer or self.context.nonnegative(base):
            return below**above
        if not above.is_Rational:
            raise _NoFormError
        return below**above if above.q % 2 == 0 else sympy.sign(below) ** (above.p % 2) * abs(below) ** above

    def _iterated(self, term: Binder) -> sympy.Basic:
        """Where ours is empty, SymPy's may run backwards. So its upper end is held back unless that cannot happen."""
        span, index = term.span, fresh(term.var, self.context.variables)
        low, high = self.tree(span.low), self.tree(span.high)
        if not self.context.runs_forwards(span):
            high = sympy.Max(high, low - 1)
        inside = replace(self, context=self.context.ranging(index, span))
        body = inside.tree(substitute(term.body, {term.var: index}))
        return (sympy.Sum if term.kind == "sum" else sympy.Product)(body, (inside.tree(index), low, high))
