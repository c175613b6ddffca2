"""Recursions that divide their arguments by a numeral, and the built-in functions of digits that do so too."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Members,
    Num,
    Op,
    Term,
    Var,
    free_variables,
    op,
    substitute,
    subterms,
)
from lakatos.prove.digits.forms import parts, with_parts
from lakatos.prove.laws import digits
from lakatos.prove.laws.defined import definition_lemma
from lakatos.prove.proof.equations import value_in
from lakatos.prove.proof.reasons import DEFINITION
from lakatos.prove.proof.steps import Proof, Stated, computation, lemma, term
from lakatos.prove.unfolding import unrolled, unrolling_rule

LARGEST_BASE = 16


@dataclass(frozen=True)
class Halving:
    """The recursion divides the `parts` at these places by `base`, or by divisors of it."""

    base: int
    places: tuple[int, ...]


def equation(atom: Term) -> Proof | None:
    """`atom = body`, with every case of the recursion in the body."""
    match atom:
        case Call(function, args) if function.measure and all(each.sort is Scalar.INT for each in (atom, *args)):
            return term(op("eq", atom, unrolled(atom)), DEFINITION, definition_lemma(function) + " ..")
        case Op("digitsum"):
            rule = unrolling_rule(atom)
            return rule.proof if isinstance(rule, Stated) else None
        case Op("valuation", (Num(base) as p, n)) if base >= 2:
            return digits.VALUATION.at(p=p, n=n).proof(computation(op("le", 2, p)))
        case Op("len", (Op("digits", (n, b)),)):
            return _of_digits(atom, "len_digits", n, b, Num(1))
        case Op("list_sum", (Op("digits", (n, b)),)):
            return _of_digits(atom, "sum_digits", n, b, op("emod", n, b))
        case Op("list_sum", (Binder("map", d, Members(Op("digits", (n, b))), body),)) if atom.sort is Scalar.INT:
            return _of_digits(atom, "sum_map_digits", n, b, substitute(body, {d: op("emod", n, b)}))
        case Binder("count", d, Members(Op("digits", (n, b))), body):
            return _of_digits(atom, "count_digits", n, b, If(substitute(body, {d: op("emod", n, b)}), Num(1), Num(0)))
    return None


def _of_digits(atom: Term, name: str, n: Term, base: Term, last: Term) -> Proof | None:
    if not isinstance(base, Num) or base.value < 2:
        return None
    body = If(op("le", n, 0), Num(0), with_parts(atom, [op("ediv", n, base), base]) + last)
    return lemma(op("eq", atom, body), DEFINITION, name, computation(op("le", 2, base)))


@lru_cache(maxsize=1 << 12)
def halving(atom: Term) -> Halving | None:
    """The base may be an argument, if it is a numeral there."""
    if atom.sort is not Scalar.INT:
        return None
    own = parts(atom)
    unknowns = [Var(f"#{place}", Scalar.INT) for place in range(len(own))]
    fixed = {unknown: part for unknown, part in zip(unknowns, own, strict=True) if isinstance(part, Num)}
    generic = with_parts(atom, unknowns)
    spellings = [generic, *(substitute(generic, {unknown: part}) for unknown, part in fixed.items())]
    whole = next(filter(None, map(equation, spellings)), None)
    if whole is None:
        return None
    divisors: dict[int, list[int]] = {}
    for call in (node for node in subterms(value_in(whole)) if _is_call_of(node, atom)):
        for place, (part, unknown) in enumerate(zip(parts(call), unknowns, strict=False)):
            for divisor in _divisors(part, unknown):
                value = substitute(divisor, fixed)
                if isinstance(value, Num) and value.value >= 2:
                    divisors.setdefault(place, []).append(value.value)
    base = math.lcm(*(divisor for found in divisors.values() for divisor in found))
    return Halving(base, tuple(sorted(divisors))) if 2 <= base <= LARGEST_BASE else None


def _is_call_of(node: Term, atom: Term) -> bool:
    if isinstance(node, Call) and isinstance(atom, Call):
        return node.function in atom.function.group
    return len(parts(node)) == len(parts(atom)) and with_parts(node, parts(atom)) == atom


def _divisors(part: Term, unknown: Var) -> list[Term]:
    """Those by which it divides something that holds the unknown."""
    quotients = (node for node in subterms(part) if isinstance(node, Op) and node.name == "ediv")
    return [node.args[1] for node in quotients if unknown in free_variables(node.args[0])]
