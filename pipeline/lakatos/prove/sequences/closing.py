"""Sequences that are polynomials in disguise, such as the triangular numbers.

Rewriting takes such a sequence for an atom, which serves as long as it occurs linearly. Under a fraction bar, or at an
index such as `m * n`, its closed form is needed. That is interpolated from values and proved as an identity of its own.
"""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from lakatos.algebra.ring import Ring, content, normal
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Op, Span, Term, Var, forall, free_variables, op, substitute, subterms
from lakatos.prove.sequences.context import Context, Known, settled

_VALUES, _DEGREE = 12, 7
_N = Var("n", Scalar.INT)


def wants_closed_forms(goal: Term) -> bool:
    """Whether a defined sequence or a sum is in a divisor, or has a product of variables in its index."""
    for node in subterms(goal):
        match node:
            case Op("div", (_, divisor)) if any(isinstance(part, Call | Binder) for part in subterms(divisor)):
                return True
            case Call(_, (index,)) | Binder("sum", _, Span(_, index)) if index.sort is Scalar.INT:
                ring = Ring.of(index := normal(index))
                if ring.polynomial(index).total_degree() > 1:
                    return True
    return False


def closed_form(atom: Term, context: Context) -> Known | None:
    """An equation `c * atom = polynomial`, with a numeral `c`."""
    match atom:
        case Call(function, (index,)) if index.sort is Scalar.INT:
            sequence: Term = function(_N)
        case Binder("sum", _, Span(_, index)) if not free_variables(atom.spanning(high=atom.span.low)):
            sequence = atom.spanning(high=_N)
        case _:
            return None
    start = context.least(index)
    if start is None or (equation := _interpolated(sequence, start := min(start, 1))) is None:
        return None
    name = context.attempt.delegated(forall([_N], op("implies", op("le", start, _N), equation)), "recurrences")
    proof = name and context.cite(f"{name} {settled(index)}", op("le", start, index))
    return Known(substitute(equation, {_N: index}), proof) if proof else None


@lru_cache(maxsize=1024)
def _interpolated(sequence: Term, start: int) -> Term | None:
    """By Newton's differences."""
    term = compile_term(sequence, [_N], allowance=QUICK)
    try:
        row = [value for n in range(start, start + _VALUES) if isinstance(value := term(n), int | Fraction)]
    except NoValueError:
        return None
    ring = Ring.of(_N)
    total, basis = ring.constant(0), ring.constant(1)
    for degree in range(_DEGREE + 1 if len(row) == _VALUES else 0):
        total += ring.constant(row[0]) * basis
        basis *= (ring.generator(_N) - start - degree) / (degree + 1)
        if not any(row := [b - a for a, b in pairwise(row)]):
            scale = content(total).denominator
            return op("eq", scale * sequence, ring.term(total * scale, sequence.sort))
    return None
