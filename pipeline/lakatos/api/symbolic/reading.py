"""A SymPy tree as a written term. Nothing in it is evaluated or simplified."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise

import sympy
from sympy.assumptions import AppliedPredicate
from sympy.core.function import AppliedUndef
from sympy.logic.boolalg import Boolean, BooleanAtom

from lakatos.algebra.operations import product_of
from lakatos.api.symbolic import functions
from lakatos.api.symbolic.context import Assumed
from lakatos.api.symbolic.symbols import property_of, spelt
from lakatos.errors import InputError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Apply,
    Binder,
    BinderKind,
    Call,
    Function,
    If,
    Num,
    Op,
    Span,
    Term,
    Var,
    conjunction,
    disjunction,
    fresh,
    op,
)
from lakatos.language.read import limits
from lakatos.phrases import clipped

RELATIONS = {sympy.Eq: "eq", sympy.Ne: "ne", sympy.Lt: "lt", sympy.Le: "le", sympy.Gt: "gt", sympy.Ge: "ge"}
_LONGEST_SHOWN = 80


def check_size(tree: sympy.Basic) -> None:
    """Before anything recurses over it. Shared parts can make a small object an astronomical tree."""
    pending, count = [(tree, 1)], 0
    while pending:
        node, depth = pending.pop()
        count += 1
        if count > limits.SIZE:
            raise InputError(limits.TOO_LARGE)
        if depth + len(node.args) > limits.DEPTH:
            raise InputError(limits.TOO_DEEP)
        if isinstance(node, sympy.Rational) and max(abs(node.p), node.q) >= 10**limits.DIGITS:
            raise InputError(f"a number here has more than {limits.DIGITS:,} digits; write it with `evaluate=False`")
        pending += [(arg, depth + 1) for arg in node.args if isinstance(arg, sympy.Basic)]


@dataclass(frozen=True)
class TreeReader:
    """At one place of a tree. `meanings` are of its undefined functions: each a definition, or an unknown function."""

    variables: Mapping[sympy.Symbol, Var]
    meanings: Mapping[sympy.FunctionClass, Function | Var]
    context: Assumed

    def given(self, *hypotheses: Term) -> TreeReader:
        return replace(self, context=self.context.given(*hypotheses))

    def statement(self, node: sympy.Basic) -> Term:
        if node.func in RELATIONS:
            return Op(RELATIONS[node.func], tuple(map(self.number, node.args)))
        match node:
            case BooleanAtom():
                return TRUE if node else FALSE
            case sympy.And():
                return self.conjunction(node.args)
            case sympy.Or():
                return disjunction(map(self.statement, node.args))
            case sympy.Not():
                return op("not", self.statement(node.args[0]))
            case sympy.Implies():
                hypothesis = self.statement(node.args[0])
                return op("implies", hypothesis, self.given(hypothesis).statement(node.args[1]))
            case sympy.Equivalent():
                return conjunction(Op("iff", pair) for pair in pairwise(map(self.statement, node.args)))
            case sympy.Xor():
                return reduce(lambda left, right: op("not", op("iff", left, right)), map(self.statement, node.args))
            case sympy.ITE():
                return If(*map(self.statement, node.args))
            case sympy.Contains():
                return self.membership(self.number(node.args[0]), node.args[1])
            case AppliedPredicate() if len(node.arguments) == 1:
                if (said := property_of(self.number(node.arguments[0]), node.function.name)) is not None:
                    return said
            case sympy.Expr():
                raise InputError(f"`{_shown(node)}` is no statement; compare it, as in `Eq(a, b)` or `a >= b`")
        raise _out_of_scope(node)

    def membership(self, member: Term, of: sympy.Basic) -> Term:
        match of:
            case sympy.Interval():
                ends = [(of.start, "gt" if of.left_open else "ge"), (of.end, "lt" if of.right_open else "le")]
                return conjunction(op(name, member, self.number(end)) for end, name in ends if not end.is_infinite)
            case sympy.FiniteSet():
                return disjunction(op("eq", member, self.number(each)) for each in of.args)
            case sympy.Union():
                return disjunction(self.membership(member, each) for each in of.args)
        if of is sympy.EmptySet:
            return FALSE
        if of is sympy.Integers:
            return op("eq", op("floor", member), member)
        raise _out_of_scope(of)

    def number(self, node: sympy.Basic) -> Term:
        """Some functions repeat their arguments when they are written out, so the size is checked at each step."""
        return bounded(self._number(node))

    def _number(self, node: sympy.Basic) -> Term:
        match node:
            case sympy.Symbol():
                return self.variables[node]
            case sympy.Integer():
                return Num(int(node))
            case sympy.Float():
                raise InputError(f"`{float(node)}` is a float, which is not exact; write `Rational(1, 2)`, not `1/2`")
            case sympy.Add():
                return self._sum(node.as_ordered_terms())
            case sympy.Rational() | sympy.Mul() | sympy.Pow():
                negative, size = self._product(node)
                return _negated(size) if negative else size
            case sympy.Sum() | sympy.Product():
                return self._iterated("sum" if node.func is sympy.Sum else "prod", node, node.limits)
            case sympy.Piecewise():
                return self._cases(node.args)
            case AppliedUndef():
                return self._call(node)
            case sympy.UnevaluatedExpr():
                return self.number(node.args[0])
            case sympy.CRootOf() if node.is_real:
                coefficients = [int(each) for each in reversed(node.poly.all_coeffs())]
                return Op("root", tuple(map(Num, [node.index + 1, *coefficients])))
            case sympy.Function() | sympy.Min() | sympy.Max() if all(isinstance(arg, sympy.Expr) for arg in node.args):
                if (found := functions.applied(node, list(map(self.number, node.args)), self.context)) is not None:
                    return found
            case Boolean():
                raise InputError(f"`{_shown(node)}` is a statement, where a number is needed; see `Equivalent`")
        if node is sympy.GoldenRatio:
            return (1 + op("sqrt", 5)) / 2
        raise _out_of_scope(node)

    def conjunction(self, parts: Sequence[sympy.Basic]) -> Term:
        """A part matters only where those before it hold. SymPy keeps no order, so the plain bounds come first."""
        reader, terms = self, []
        for part in sorted(parts, key=_is_involved):
            terms.append(reader.statement(part))
            reader = reader.given(terms[-1])
        return conjunction(terms)

    def _sum(self, parts: Sequence[sympy.Expr]) -> Term:
        total = self.number(parts[0])
        for part in parts[1:]:
            negative, size = self._product(part)
            total = total - size if negative else total + size
        return total

    def _product(self, node: sympy.Expr) -> tuple[bool, Term]:
        """Whether it has a minus sign, and the rest as a fraction. SymPy has only products and negative powers."""
        negative, above, below = False, list[Term](), list[Term]()
        for factor in sorted(sympy.Mul.make_args(node), key=sympy.default_sort_key):
            if isinstance(factor, sympy.Rational):
                negative ^= factor.p < 0
                if abs(factor.p) != 1:
                    above.append(Num(abs(factor.p)))
                if factor.q != 1:
                    below.append(Num(factor.q))
            elif isinstance(factor, sympy.Pow):
                divides = factor.exp.is_Rational and factor.exp.is_negative
                exponent = self.number(-factor.exp if divides else factor.exp)
                power = functions.power(factor, self.number(factor.base), exponent, self.context)
                (below if divides else above).append(power)
            else:
                above.append(self.number(factor))
        numerator = product_of(above)
        return negative, numerator / product_of(below) if below else numerator

    def _iterated(self, kind: BinderKind, node: sympy.Basic, ranges: Sequence[sympy.Tuple]) -> Term:
        """The last range is the outermost."""
        if not ranges:
            return self.number(node.function)
        symbol, *ends = ranges[-1]
        span = Span(*map(self.number, ends))
        functions.require_integers(node, ends, [span.low, span.high])
        index = fresh(Var(spelt(symbol.name), Scalar.INT), self.context.variables)
        forwards = self.context.runs_forwards(span)
        context = self.context.ranging(index, span) if forwards else self.context.binding(index)
        inside = TreeReader({**self.variables, symbol: index}, self.meanings, context)
        body = bounded(inside._iterated(kind, node, ranges[:-1]))
        return Binder(kind, index, span, body) if forwards else functions.reversible(kind, index, span, body)

    def _cases(self, pieces: Sequence[sympy.Tuple]) -> Term:
        if not pieces:
            raise InputError("a `Piecewise` needs a last piece whose condition is `True`")
        (value, when), *later = pieces
        if when is sympy.true:
            return self.number(value)
        condition = self.statement(when)
        return If(condition, self.given(condition).number(value), self.given(op("not", condition))._cases(later))

    def _call(self, node: AppliedUndef) -> Term:
        args, meaning = tuple(map(self.number, node.args)), self.meanings.get(node.func)
        if isinstance(meaning, Var):
            return Apply(meaning, args)
        if meaning is not None and len(args) == len(meaning.parameters):
            return Call(meaning, args)
        if meaning is not None:
            raise InputError(f"`{node}` does not fit its definition, which takes {len(meaning.parameters)}")
        if functions.LACKING.get(node.name) == len(args):
            return Op(node.name, args)
        raise InputError(
            f"`{node.name}` has no definition\nPut one before the claim, as in `['def {node.name}(n) = n^2', claim]`."
            f" To speak of every function, make it `Function({node.name!r}, real=True)`."
        )


def _is_involved(statement: sympy.Basic) -> bool:
    has_root = any(not power.exp.is_Integer for power in statement.atoms(sympy.Pow))
    return has_root or bool(statement.atoms(sympy.Function, sympy.Sum, sympy.Product))


def _negated(term: Term) -> Term:
    """With the sign on the first factor, as it is typed."""
    if isinstance(term, Op) and term.name in ("mul", "div"):
        return Op(term.name, (_negated(term.args[0]), term.args[1]))
    return -term


def bounded(term: Term) -> Term:
    if (excess := limits.excess(term)) is not None:
        raise InputError(excess)
    return term


def _out_of_scope(node: sympy.Basic) -> InputError:
    return InputError(f"`{_shown(node)}` is out of scope; docs/python.md lists what is read of SymPy")


def _shown(node: sympy.Basic) -> str:
    return clipped(str(node), _LONGEST_SHOWN)
