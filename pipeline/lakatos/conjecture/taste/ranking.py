"""Why one theorem ranks above another: it is short, general, surprising, or used by other proofs."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from lakatos.conjecture.measures import weight
from lakatos.conjecture.sampling import parts
from lakatos.conjecture.subjects import LATTICE, abbreviates, heads, inner_heads, is_formed, is_structural
from lakatos.kernel.terms import Binder, Call, Num, Op, Term, free_variables, size, subterms
from lakatos.phrases import counted

_AT_THE_START = 50
_WORTH_SAYING = 2


@dataclass(frozen=True)
class Merit:
    score: float
    reasons: tuple[str, ...]
    """What raised or lowered the score, the weightiest first."""


def merit(claim: Term, *, used_by: int = 0, folded: bool = False) -> Merit:
    """It looks at the claim's shape alone, and computes no values."""
    points = list(_shape_on_structures(claim) if is_structural(claim) else _shape(claim))
    if used_by:
        points.append((min(6 * math.log2(1 + used_by), 15), f"used by {counted(used_by, 'other proof')}"))
    if folded:
        points.append((-40, "a corollary of another theorem"))
    points.sort(key=lambda point: -abs(point[0]))
    reasons = tuple(why for value, why in points if abs(value) >= _WORTH_SAYING)
    return Merit(round(_AT_THE_START + sum(value for value, _ in points), 1), reasons)


def _shape_on_structures(claim: Term) -> Iterator[tuple[float, str]]:
    """The classical laws of lists and data are the shortest, and say what the user's functions do to each other."""
    variables, hypotheses, conclusion = parts(claim)
    length = sum(map(size, (conclusion, *hypotheses)))
    yield min(18, 3 * (10 - length)), "short" if length < 10 else "long"
    if len(variables) > 1:
        yield 4 + 2 * min(len(variables) - 1, 2), f"general: a law in {len(variables)} variables"
    calls = [node for part in (conclusion, *hypotheses) for node in subterms(part) if isinstance(node, Call)]
    if len(calls) > 1:
        yield 10, "surprising: it says how the definitions combine"


def _shape(claim: Term) -> Iterator[tuple[float, str]]:
    variables, hypotheses, conclusion = parts(claim)
    nodes = list(subterms(conclusion))
    length = weight(conclusion) + sum(map(weight, hypotheses))
    yield min(6, 0.9 * (20 - length)), "short" if length < 20 else "long"
    if len(variables) > 1:
        yield 7 + 2 * min(len(variables) - 1, 2), f"general: a law in {len(variables)} variables"
    if not variables:
        yield -20, "about particular numbers"
    named = heads(conclusion).difference(LATTICE)
    if len(named) > 1:
        yield 5, f"surprising: it links {len(named)} concepts"
    if any(map(is_formed, named)):
        yield -25, "about a concept that discovery formed"
    elif any(abbreviates(concept) and inner_heads(concept) for concept in named):
        yield -8, "about a concept that is defined from others"
    sums = any(isinstance(node, Binder) for node in nodes)
    if sums:
        yield 6, "surprising: it evaluates a sum or a product"
    if any(map(_nonlinear, nodes)):
        yield 5 if sums else 13, "surprising: it is not linear in its sequences"
    if isinstance(conclusion, Op) and conclusion.name == "iff":
        yield 3, "it says exactly when"
    if isinstance(conclusion, Op) and conclusion.name in ("not", "odd", "even", "ne"):
        yield -6, "it only rules out a residue"
    if any(_varying_divisor(node) for node in nodes):
        yield 5, "general: its divisor varies"
    yield from _constants(conclusion)


def _constants(conclusion: Term) -> Iterator[tuple[float, str]]:
    """In plain arithmetic a large modulus is the point of a claim. Any other constant is a burden."""
    nodes = list(subterms(conclusion))
    moduli = [] if heads(conclusion) else list(filter(None, map(_modulus, nodes)))
    if moduli and max(moduli) > 3 and not any(isinstance(node, Op) and node.name in ("iff", "or") for node in nodes):
        yield min(2 * math.log2(max(moduli)), 7), "surprising: a large modulus"
    numerals = [abs(node.value) for node in nodes if isinstance(node, Num) and node.value not in moduli]
    if digits := sum(math.log2(value / 2) for value in numerals if value > 2):
        yield -min(1.2 * digits, 20), "it has constants to remember"


def _modulus(node: Term) -> int | None:
    match node:
        case Op("dvd", (Num(modulus), _)) | Op("mod", (_, Num(modulus))):
            return modulus
    return None


def _nonlinear(node: Term) -> bool:
    match node:
        case Op("mul", (left, right)):
            return bool(heads(left) and heads(right))
        case Op("pow", (base, _)):
            return bool(heads(base))
        case Op() | Call():
            return heads(node) > heads(*node.args) > frozenset()
    return False


def _varying_divisor(node: Term) -> bool:
    match node:
        case Op("dvd", (divisor, _)) | Op("congruent", (_, _, divisor)):
            return bool(free_variables(divisor))
    return False
