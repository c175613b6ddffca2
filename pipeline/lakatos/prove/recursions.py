"""Linear recurrences with constant coefficients as Lean's `Ansatz.Sequence`, which the kernel computes quickly."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Function, If, Num, Op, Term, op
from lakatos.kernel.translator import function_name
from lakatos.prove.laws.defined import definition_lemma
from lakatos.prove.reflection import integer, literals, node


@dataclass(frozen=True)
class LinearRecursion:
    text: str
    order: int


def linear_recursion(term: Term) -> LinearRecursion | None:
    """That of which this is a term: `fib`, `lucas`, or a definition that lists its first values from 0 on."""
    match term:
        case Op("fib" | "lucas" as name):
            return LinearRecursion(f"Ansatz.Sequence.{name}", 2)
        case Call(function) if function.parameters == (Scalar.INT,) and function.sort is Scalar.INT:
            return _defined(function)
    return None


@lru_cache(maxsize=1024)
def _defined(function: Function) -> LinearRecursion | None:
    (n,), body, first = function.variables, function.equations[0].body, list[str]()
    while isinstance(body, If) and body.condition == op("eq", n, len(first)) and isinstance(body.then, Num):
        first.append(integer(body.then))
        body = body.otherwise
    earlier: dict[Term, int] = {Call(function, (n - j,)): j for j in range(1, len(first) + 1)}
    match body:
        case If(condition, later, Num(0)) if condition == op("le", len(first), n) and (step := _step(later, earlier)):
            fields = function_name(function), f"[{', '.join(first)}]", step, integer(0), definition_lemma(function)
            return LinearRecursion(literals(f"⟨{', '.join(fields)}, rfl⟩"), len(first))
    return None


def _step(term: Term, earlier: dict[Term, int]) -> str | None:
    """A Lean `Step`. `earlier` says how far back each call reaches."""
    match term:
        case Call() if term in earlier:
            return node("back", earlier[term])
        case Op("mul", (Num(value), a)) if inner := _step(a, earlier):
            return node("times", integer(value), inner)
        case Op("add" | "sub" | "neg" as name, args):
            parts = [part for arg in args if (part := _step(arg, earlier))]
            return node(name, *parts) if len(parts) == len(args) else None
    return None
