"""Facts about a sequence that are read off its first values, and then proved by induction.

Rewriting takes a sequence such as the triangular numbers for an atom, which serves as long as it occurs linearly. Under
a fraction bar, or at an index such as `m * n`, its closed form is needed if it has one, and else that it is not 0.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from lakatos.algebra.fitting.combinations import fit_polynomial
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import Ring, atoms, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Op, Span, Term, Var, forall, free_variables, op, subterms
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, instance
from lakatos.prove.sequences.rewriting import Rewriter

_VALUES = 12
_N = Var("n", Scalar.INT)


def wants_closed_forms(statement: Term) -> bool:
    """Whether a defined sequence or a sum is in a divisor, or has a product of variables in its index."""
    for node in subterms(statement):
        match node:
            case Op("div", (_, divisor)) if any(isinstance(part, Call | Binder) for part in subterms(divisor)):
                return True
            case Call(_, (index,)) | Binder("sum", _, Span(_, index)) if index.sort is Scalar.INT:
                ring = Ring.of(normal(index))
                if ring.polynomial(normal(index)).total_degree() > 1:
                    return True
    return False


def closed_form(atom: Term, rewriter: Rewriter) -> Proof | None:
    """An equation `c * atom = polynomial`, with a numeral `c`."""
    match atom:
        case Call(function, (index,)) if index.sort is Scalar.INT:
            sequence: Term = function(_N)
        case Binder("sum", _, Span(low, index)) if not free_variables(atom.spanning(high=low)):
            sequence = atom.spanning(high=_N)
        case _:
            return None
    least = rewriter.least(index)
    equation = None if least is None else _interpolated(sequence, min(least, 1))
    return None if least is None or equation is None else _throughout(equation, min(least, 1), index, rewriter)


@lru_cache(maxsize=1024)
def _interpolated(sequence: Term, start: int) -> Term | None:
    samples = _from(start, _VALUES)
    column = samples.full_column(sequence) if sequence.sort is Scalar.INT else None
    found = column and fit_polynomial(column, [[_N]], samples)
    return op("eq", found.scale * sequence, found.multiple) if found else None


def from_first_term(divisor: Term, rewriter: Rewriter) -> Iterator[Proof]:
    """That a divisor is not 0, because the one sequence in it never falls below its first term."""
    match list(dict.fromkeys(atoms(divisor))):
        case [Call(sequence, (index,)) as call] if sequence.measure and call.sort is index.sort is Scalar.INT:
            for start in 0, 1:
                first = _from(start, 4).full_column(sequence(_N))
                if not first or first != sorted(first):
                    continue
                statement = op("ne", divisor, 0)
                supposing = rewriter.goal.towards(op("implies", op("le", first[0], call), statement)).opened()
                bound = op("le", first[0], sequence(_N))
                if justify(supposing, statement) and (known := _throughout(bound, start, index, rewriter)):
                    yield from filter(None, [justify(rewriter.goal.given(known), statement)])


def _from(start: int, count: int) -> Samples:
    return Samples([_N], [[n] for n in range(start, start + count)])


def _throughout(statement: Term, start: int, index: Term, rewriter: Rewriter) -> Proof | None:
    """A statement about the sequence at the index, from its holding everywhere from the start."""
    reached = rewriter.justify(op("le", start, index))
    general = reached and rewriter.work.ask(Goal(forall([_N], op("implies", op("le", start, _N), statement))))
    return general and reached and instance(general, index, reached)
