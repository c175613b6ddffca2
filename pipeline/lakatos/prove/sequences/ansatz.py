"""The prover `ansatz`: identities among polynomials and sequences with constant-coefficient recurrences.

Sums, products, partial sums, convolutions and binomial transforms of such sequences obey such recurrences too, with
orders that follow from their form. So an identity holds if its first few cases do. The certificate is only a copy of
the identity: `Lakatos.Ansatz.check` works out the orders, and computes the cases.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import product

from lakatos.algebra.operations import replaced
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Num, Op, Span, Term, Var, children, free_variables, op
from lakatos.prove.computation.dry_run import BeyondKernelError, DryRun
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import Reason, Remark, certificate
from lakatos.prove.proof.steps import Proof, Stated, code, every, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.recursions import linear_recursion
from lakatos.prove.reflection import integer, listed, literals, node
from lakatos.prove.sequences.goals import by_parts, has_identity
from lakatos.prove.sequences.work import GivenUpError, Work

_MOST_CASES, _MOST_STEPS, _LATEST_START = 150, 12_000, 100
"""Beyond these, an induction is the shorter proof."""
_WORK = 5_000
_CHECK = "(by decide +kernel)"
_CLOSURE = Remark(
    "Each part obeys a linear recurrence with constant coefficients, and orders add in a sum and multiply in a product."
)


class _OutsideError(Exception):
    """The term is not in the class."""


@dataclass(frozen=True)
class _Bound:
    """Lean's `Bound`: on the order of a recurrence. That of a polynomial is one more than its degree."""

    polynomial: bool
    order: int

    def __add__(self, other: _Bound) -> _Bound:
        if self.polynomial and other.polynomial:
            return _Bound(True, max(self.order, other.order))
        return _Bound(False, self.order + other.order)

    def __mul__(self, other: _Bound) -> _Bound:
        if self.polynomial and other.polynomial:
            return _Bound(True, self.order + other.order - 1)
        return _Bound(False, self.order * other.order)


_CONSTANT, _LINE, _GEOMETRIC = _Bound(True, 1), _Bound(True, 2), _Bound(False, 1)


@dataclass(frozen=True)
class _Copy:
    """A Lean `Term`, with its bound in each variable on which it depends."""

    text: str
    bounds: Mapping[Var, _Bound]
    weights: int = 0

    def bound(self, var: Var) -> _Bound:
        return self.bounds.get(var, _CONSTANT)


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    with suppress(GivenUpError):
        if has_identity(statement) and (proof := by_parts(Goal(statement), Work(session, _WORK), _by_first_cases)):
            yield proof


def _by_first_cases(goal: Goal) -> Proof | None:
    identity, variables = goal.target, free_variables(goal.target)
    sort = children(identity)[0].sort
    if sort not in (Scalar.INT, Scalar.RAT) or not variables or any(var.sort is not Scalar.INT for var in variables):
        return None
    starts = {var: low for var in variables if (low := goal.least(var)) is not None and 0 <= low <= _LATEST_START}
    if len(starts) < len(variables):
        return None
    reader = _Reader(starts, {})
    try:
        left, right = map(reader.copy, children(identity))
        bounds = {var: left.bound(var) + right.bound(var) for var in variables}
        ranges = {var: range(low, low + bounds[var].order) for var, low in starts.items()}
        if math.prod(map(len, ranges.values())) > _MOST_CASES or not _holds_throughout(identity, ranges):
            return None
    except (_OutsideError, BeyondKernelError):
        return None
    met = every(goal.linear(op("le", low, var)) for var, low in starts.items())
    if met is None:
        return None
    lemma, check = ("Ansatz.integers", _CHECK) if sort is Scalar.INT else ("Ansatz.rationals", f"true {_CHECK}")
    data = literals(f"{lemma} {left.text} {right.text} {list(starts.values())}")
    above = code("⟨" + "{}, " * len(met) + "rfl⟩", *map(Stated, met))
    lets = "".join(f"let {name} : Ansatz.Sequence := {text}\n" for text, name in reader.names.items())
    reason = _reason(bounds, ranges)
    return tactic(identity, reason, "{}exact {} {} {} {}", lets, data, listed(variables), above, check)


def _holds_throughout(identity: Term, ranges: Mapping[Var, range]) -> bool:
    run = DryRun(_MOST_STEPS)
    return all(run.value(identity, dict(zip(ranges, point, strict=True))) for point in product(*ranges.values()))


def _reason(bounds: Mapping[Var, _Bound], ranges: Mapping[Var, range]) -> Reason:
    remarks = [] if all(bound.polynomial for bound in bounds.values()) else [_CLOSURE]
    for var, bound in bounds.items():
        says = f"the difference of the two sides obeys one of order at most {bound.order}"
        if bound.polynomial:
            says = f"both sides are polynomials of degree at most {bound.order - 1}"
        remarks.append(Remark(f"In {{0}}, {says}.", (var,)))
    cases = [f"{{{place}}} from {each[0]} to {each[-1]}" for place, each in enumerate(ranges.values())]
    return certificate(f"computing both sides for {' and '.join(cases)}", *ranges, remarks=remarks)


@dataclass(frozen=True)
class _Reader:
    """Copies terms in variables that have these `starts`. `names` gathers one for the text of each recursion."""

    starts: Mapping[Var, int]
    names: dict[str, str]

    def copy(self, term: Term, weight: Term | None = None) -> _Copy:
        """`weight` is the binomial that may be a factor of the term."""
        match term:
            case _ if term == weight:
                return _Copy(node("weight"), {}, weights=1)
            case Num(value):
                return _Copy(node("num", value) if value >= 0 else node("neg", node("num", -value)), {})
            case Var():
                return _indexed(node("index", self._index(term)), term, _LINE)
            case Op("neg" | "to_rat" as name, (a,)):
                inner = self.copy(a, weight)
                return _Copy(node("neg" if name == "neg" else "cast", inner.text), inner.bounds, inner.weights)
            case Op("add" | "sub" as name, (a, b)):
                left, right = self.copy(a), self.copy(b)
                bounds = {var: left.bound(var) + right.bound(var) for var in self.starts}
                return _Copy(node(name, left.text, right.text), bounds)
            case Op("mul" | "div" as name, (a, b)) if name == "mul" or _is_geometric(b):
                left, right = self.copy(a, weight), self.copy(b, weight)
                bounds = {var: left.bound(var) * right.bound(var) for var in self.starts}
                return _Copy(node(name, left.text, right.text), bounds, left.weights + right.weights)
            case Op("npow", (a, Num(exponent))) if exponent < _MOST_CASES:
                inner = self.copy(a)
                bounds = {var: reduce(_Bound.__mul__, [b] * exponent, _CONSTANT) for var, b in inner.bounds.items()}
                return _Copy(node("npow", inner.text, exponent), bounds)
            case Op("ipow", (Num(value), index)):
                return _indexed(node("pow", integer(value), self._index(index, 0)), index, _GEOMETRIC)
            case Op("zpow", (Num(value), index)) if value:
                base = node("plus", value) if value > 0 else node("minus", -value)
                return _indexed(node("zpow", base, self._index(index)), index, _GEOMETRIC)
            case Call(function, (index,)) if not function.measure and function.parameters == (Scalar.INT,):
                (n,), (equation,) = function.variables, function.equations
                inner = _Reader({n: 0}, self.names).copy(equation.body)
                return _indexed(node("call", inner.text, self._index(index, 0)), index, inner.bound(n))
            case Call(_, (index,)) | Op(_, (index,)) if recursion := linear_recursion(term):
                sequence = self.names.setdefault(recursion.text, f"sequence{len(self.names) + 1}")
                return _indexed(node("term", sequence, self._index(index, 0)), index, _Bound(False, recursion.order))
            case Binder("sum", k, Span(Num(low), high), body) if low >= 0:
                return self._sum(k, low, high, body)
        raise _OutsideError

    def _sum(self, k: Var, low: int, high: Term, body: Term) -> _Copy:
        inner = _Reader({k: low}, self.names)
        if set(free_variables(body)) <= {k}:
            terms = inner.copy(body)
            bound = _Bound(terms.bound(k).polynomial, terms.bound(k).order + 1)
            return _indexed(node("sum", low, self._index(high, low - 1), terms.text), high, bound)
        if low != 0 or k in free_variables(high):
            raise _OutsideError
        place = self._index(high, 0)
        match body:
            case Op("mul", (a, b)) if (backwards := replaced(b, high - k, k)) != b and k not in _beside(b, high - k):
                left, right = inner.copy(a), inner.copy(backwards)
                bound = _Bound(False, left.bound(k).order + right.bound(k).order)
                return _indexed(node("convolution", place, left.text, right.text), high, bound)
        terms = inner.copy(body, op("binomial", high, k))
        if terms.weights != 1:
            raise _OutsideError
        return _indexed(node("transform", place, terms.text), high, _Bound(False, terms.bound(k).order))

    def _index(self, index: Term, least: float = -math.inf) -> str:
        """A Lean `Index`, which must never be below the `least`."""

        def text(part: Term) -> str:
            match part:
                case Var() if part in self.starts:
                    return node("var", list(self.starts).index(part))
                case Num(value) if value >= 0:
                    return node("num", value)
                case Op("add", (a, b)):
                    return node("add", text(a), text(b))
                case Op("mul", (Num(value), a)) if value > 0:
                    return node("times", value, text(a))
                case Op("sub", (a, Num(value))) if value >= 0:
                    return node("minus", text(a), value)
            raise _OutsideError

        written = text(index)
        if DryRun().value(index, self.starts) < least:
            raise _OutsideError
        return written


def _indexed(text: str, index: Term, bound: _Bound) -> _Copy:
    return _Copy(text, dict.fromkeys(free_variables(index), bound))


def _beside(term: Term, part: Term) -> Sequence[Var]:
    """The variables that the term has outside that part."""
    return free_variables(replaced(term, part, Num(0)))


def _is_geometric(term: Term) -> bool:
    match term:
        case Op("mul" | "neg" | "to_rat", parts):
            return all(map(_is_geometric, parts))
    return isinstance(term, Num) or (isinstance(term, Op) and term.name in ("ipow", "zpow"))
