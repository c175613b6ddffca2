"""The ways to write a sum over divisors or primes, each with Lean's proof that it equals a plainer one."""

from __future__ import annotations

from dataclasses import dataclass

from lakatos.algebra.operations import replaced
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Members,
    Num,
    Op,
    Span,
    Term,
    Var,
    conjunction,
    free_variables,
    fresh,
    op,
    operands,
    substitute,
)
from lakatos.kernel.translator import argument, variable
from lakatos.prove.proof.layout import unbroken
from lakatos.prove.reflection import function
from lakatos.prove.unfolding import unrolled


@dataclass(frozen=True)
class DivisorSum:
    """`sum(d = 1..n, if d | n then body else 0)`."""

    d: Var
    n: Term
    body: Term

    @staticmethod
    def of(term: Term) -> DivisorSum | None:
        match term:
            case Binder("sum", d, Span(Num(1), n), If(test, body, Num(0))) if test == op("dvd", d, n):
                return DivisorSum(d, n, body)
        return None

    @property
    def term(self) -> Term:
        return Binder("sum", self.d, Span(Num(1), self.n), If(op("dvd", self.d, self.n), self.body, Num(0)))


def plainer(term: Term) -> tuple[Term, str] | None:
    """An equal integer that is nearer to a sum or product over a range."""
    match term:
        case Call(own, args) if not own.measure and all(arg.sort is Scalar.INT for arg in args):
            return unrolled(term), "rfl"
        case Op("len", (xs,)):
            return _mapped("sum", _member(xs), xs, Num(1)), "len_eq_sum"
        case Binder("count", x, Members(xs), test):
            return _mapped("sum", x, xs, If(test, Num(1), Num(0))), "count_eq_sum"
        case Op("list_sum" | "list_prod" as name, (Binder("map", x, Members(xs), body),)):
            return _over_list(name.removeprefix("list_"), x, xs, body)
        case Op("list_sum" | "list_prod" as name, (xs,)):
            kind = name.removeprefix("list_")
            return _mapped(kind, _member(xs), xs, _member(xs)), f"{kind}_eq_{kind}_map"
    return None


def _member(xs: Term) -> Var:
    return fresh(Var("d", Scalar.INT), free_variables(xs))


def _mapped(kind: str, x: Var, xs: Term, body: Term) -> Term:
    return op(f"list_{kind}", Binder("map", x, Members(xs), body))


def _over_list(kind: str, x: Var, xs: Term, body: Term) -> tuple[Term, str] | None:
    neutral = Num(1) if kind == "prod" else Num(0)
    new = fresh(x, [*free_variables(xs), *(var for var in free_variables(body) if var != x)])
    body = substitute(body, {x: new})
    match xs:
        case Binder("filter", y, Members(source), test):
            return _mapped(kind, new, source, If(substitute(test, {y: new}), body, neutral)), f"{kind}_map_filter"
        case Op("divisors", (n,)):
            over, term = Span(Num(1), n), If(op("dvd", new, n), body, neutral)
            return Binder("sum" if kind == "sum" else "prod", new, over, term), f"({kind}_map_divisors _ _)"
        case Op("range", (low, high)):
            return Binder("sum" if kind == "sum" else "prod", new, Span(low, high), body), f"({kind}_map_range _ _ _)"
    return None


def as_divisor_sum(term: Term, positive: str) -> tuple[Term, str] | None:
    """For a sum whose test says among other things that the index divides `n`, or whose terms depend on a gcd.

    `positive` is Lean's proof that `0 < n`.
    """
    match term:
        case Binder("sum", k, Span(Num(1), n), body) if k not in free_variables(n):
            pass
        case _:
            return None
    index, whole = variable(k), argument(n)
    if isinstance(body, If) and body.otherwise == Num(0):
        tests = operands("and", body.condition)
        others = [test for test in tests if test not in _dividing(k, n)]
        if others != tests:
            rest = If(conjunction(others), body.then, Num(0)) if others else body.then
            return DivisorSum(k, n, rest).term, f"(sum_congr fun {index} _ _ => {by_divisors(k, n)})"
    d = fresh(Var("d", Scalar.INT), [k, *free_variables(term)])
    for gcd, turned in (op("gcd", k, n), "rfl"), (op("gcd", n, k), unbroken(f"(by simp only [gcd_comm {whole}])")):
        value = replaced(body, gcd, d)
        if value != body and k not in free_variables(value):
            gathered = DivisorSum(d, n, value * op("totient", op("ediv", n, d))).term
            return gathered, f"(Eq.trans {turned} (sum_by_gcd {function([d], value)} {positive}))"
    return None


def by_divisors(k: Var, n: Term) -> str:
    """Lean's proof that two spellings of a term agree, by whether `k` is a prime and whether it divides `n`."""
    return unbroken(f"(by by_divisors {variable(k)} {argument(n)})")


def _dividing(k: Var, n: Term) -> list[Term]:
    return [op("dvd", k, n), op("eq", op("emod", n, k), 0)]


def at_prime_divisors(binder: Binder) -> Term | None:
    """The term of a sum or product up to `n` at a prime that divides `n`, if other indices plainly add nothing."""
    p, n, body = binder.var, binder.span.high, binder.body
    allowed, tests = [op("prime", p), *_dividing(p, n)], list[Term]()
    while isinstance(body, If) and body.otherwise == Num(int(binder.kind == "prod")):
        if not all(test in allowed for test in operands("and", body.condition)):
            break
        tests, body = [*tests, *operands("and", body.condition)], body.then
    return body if op("prime", p) in tests and binder.span.low in (Num(0), Num(1), Num(2)) else None
