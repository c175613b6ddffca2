"""One step of a recursion, alike for defined functions and for built-in ones (`Lakatos/Induction/Unrolling.lean`)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lakatos.kernel.facts import instance
from lakatos.kernel.terms import Binder, Call, If, Num, Op, Span, Term, functions_used, op, substitute, subterms
from lakatos.kernel.translator import function_name
from lakatos.prove.unfolding import recurrence

_BUILT_IN = {
    "ipow": "pow_unroll",
    "zpow": "zpow_unroll",
    "factorial": "factorial_unroll",
    "fib": "fib_unroll",
    "lucas": "lucas_unroll",
    "digitsum": "digitsum.eq_1",
}


@dataclass(frozen=True)
class Loop:
    """A recursion that only counts one argument down, by at most `depth`, and hands the others on unchanged."""

    counter: int
    depth: int

    def at(self, term: Term, count: Term) -> Term:
        args = arguments(term)
        return with_arguments(term, (*args[: self.counter], count, *args[self.counter + 1 :]))


def arguments(term: Term) -> tuple[Term, ...]:
    """The children that no binder covers."""
    match term:
        case Op(_, args) | Call(_, args):
            return args
        case Binder(_, _, Span(low, high)):
            return low, high
    return ()


def with_arguments(term: Term, args: tuple[Term, ...]) -> Term:
    match term:
        case Op() | Call():
            return replace(term, args=args)
        case Binder(_, _, Span()):
            return term.spanning(low=args[0], high=args[1])
    return term


def head(term: Term) -> object:
    """What two terms share if they apply one function."""
    match term:
        case Call(function):
            return function
        case Op(name):
            return name, term.sort
        case Binder(kind, var, Span(), body):
            return kind, var, body
    return term


def rule(term: Term) -> str | None:
    """The Lean equation whose left side is the term's function at any arguments, and whose right side is `unrolled`."""
    match term:
        case Call(function):
            return f"{function_name(function)}.eq_1"
        case Op(name):
            return _BUILT_IN.get(name)
        case Binder("sum" | "prod" as kind, _, Span()):
            return f"{kind}_unroll"
    return None


def rules(term: Term) -> list[str]:
    """Every rule that computing the term can need."""
    bodies = [term, *(function.equations[0].body for function in functions_used(term))]
    return list(dict.fromkeys(name for body in bodies for node in subterms(body) if (name := rule(node))))


def computation(term: Term) -> str:
    """A tactic that computes where the counts are numerals. `simp` remembers values, which the kernel does not."""
    early = [
        f"↓{name}" if name in ("sum_unroll", "prod_unroll") else name for name in rules(term)
    ]  # before the summand
    return f"simp [{', '.join(early)}]"


def unrolled(term: Term) -> Term:
    """The right side of the term's `rule`, exactly as Lean instantiates it."""
    match term:
        case Call(function, args):
            return instance(function.equations[0].patterns, function.equations[0].body, args)
        case Op("ipow" | "zpow" as name, (a, n)):
            return If(op("eq", n, 0), Num(1, a.sort), If(op("le", 1, n), op(name, a, n - 1) * a, term))
        case Op("factorial", (n,)):
            return If(op("le", n, 0), Num(1), n * op("factorial", n - 1))
        case Op("fib" | "lucas" as name, (n,)):
            later = If(op("le", 2, n), op(name, n - 1) + op(name, n - 2), term)
            return If(op("eq", n, 0), Num(0 if name == "fib" else 2), If(op("eq", n, 1), Num(1), later))
        case Op("digitsum", (n,)):
            return If(op("le", n, 0), Num(0), op("emod", n, 10) + op("digitsum", op("ediv", n, 10)))
        case Binder("sum" | "prod" as kind, var, Span(low, high), body):
            rest = op("add" if kind == "sum" else "mul", term.spanning(high=high - 1), substitute(body, {var: high}))
            return If(op("lt", high, low), Num(int(kind == "prod"), body.sort), rest)
    raise ValueError(f"{term} has no rule")


def counters(term: Term) -> list[Term]:
    """The quantities that fall, lexicographically, as the term is unfolded. None unless its function is recursive."""
    match term:
        case Call(function, args):
            return [
                instance(function.equations[0].patterns, m, args) for m in function.measure if not isinstance(m, Num)
            ]
        case Binder("sum" | "prod", _, Span(low, high)):
            return [high - low]
        case Op("ipow" | "zpow", (_, n)) | Op("factorial" | "fib" | "lucas" | "digitsum" | "binomial", (n, *_)):
            return [n]
    return []


def recursive(term: Term) -> bool:
    return bool(counters(term))


def foreign(term: Term) -> bool:
    """Whether it calls a recursion that is no loop. The procedures know nothing of those."""
    return isinstance(term, Call) and recursive(term) and not loop(term)


def loop(term: Term) -> Loop | None:
    match term:
        case Call(function) if shape := recurrence(function):
            return Loop(shape.position, max(1, shape.order))
        case Op("ipow" | "zpow") | Binder("sum" | "prod", _, Span()):
            return Loop(1, 1)
        case Op("factorial"):
            return Loop(0, 1)
        case Op("fib" | "lucas"):
            return Loop(0, 2)
    return None
