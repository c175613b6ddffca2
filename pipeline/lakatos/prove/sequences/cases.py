"""Case distinctions after which rewriting gets further: on residues, and on comparisons that it could not decide."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import combinations

from lakatos.algebra.ring import affine, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Num,
    Op,
    Span,
    Term,
    Var,
    free_variables,
    functions_used,
    is_indexed,
    op,
    subterms,
)
from lakatos.prove.sequences.arithmetic import for_omega
from lakatos.prove.sequences.context import Context, mentions
from lakatos.prove.sequences.induction import lower_bounds
from lakatos.prove.sequences.telescoping import is_moving
from lakatos.prove.unfolding import recurrence, unfoldings

_LONGEST_PERIOD, _LONGEST_ROW = 12, 2


def fixed_variable(context: Context) -> tuple[Var, Term] | None:
    """An integer variable whose value the linear hypotheses give in the others."""
    statements = (known.statement for known in context.known)
    plain = (each.args[0] if isinstance(each, Op) and each.name == "not" else each for each in statements)
    comparisons = [
        c for c in plain if isinstance(c, Op) and c.name in ("eq", "le", "lt") and c.args[0].sort is Scalar.INT
    ]
    for var in reversed(context.variables):
        for comparison in comparisons:
            match var.sort is Scalar.INT and mentions(comparison, var) and affine(op("sub", *comparison.args), var):
                case (Num(1 | -1 as slope), rest) if not mentions(rest, var):
                    for value in (normal(-slope * rest + offset) for offset in (0, 1, -1)):
                        if context.entails(op("eq", value, var)):
                            return var, value
    return None


def _is(term: Term, name: str) -> bool:
    return isinstance(term, Op) and term.name == name


def needs_cases(atom: Term, var: Var, *, rows: bool) -> bool:
    """Whether a split must come before induction: at a moving sum up to `n / 2`, or a short row of binomials."""
    if rows and mentions(atom, var) and _row(atom):
        return True
    bounds = (atom.span.low, atom.span.high) if is_indexed(atom) and is_moving(atom, var) else ()
    return any(_is(node, "ediv") and mentions(node, var) for bound in bounds for node in subterms(bound))


def _row(atom: Term) -> list[Term]:
    """The comparisons that tell the entries of a short row of Pascal's triangle apart."""
    match atom:
        case Op("binomial", (Num(top), bottom)) if 0 <= top <= _LONGEST_ROW:
            return [op("le", bottom, entry) for entry in range(top, -2, -1)]
    return []


def period(context: Context, equation: Term, var: Var) -> int:
    """The modulus for the residues of a variable that decide every `//`, `%` and `|` in sight; 1 if it is too large."""
    stated = [equation, *(known.statement for known in context.known if mentions(known.statement, var))]
    moduli = []
    for term in (*stated, *(function.equations[0].body for function in functions_used(equation))):
        for node in subterms(term):
            match node:
                case Op("ediv" | "emod", (a, Num(d))) | Op("dvd", (Num(d), a)) if d > 0:
                    others = set(free_variables(a)) & set(context.variables) - {var}
                    if term not in stated or mentions(a, var) or not others:
                        moduli.append(d)
    return common if (common := math.lcm(*moduli)) <= _LONGEST_PERIOD else 1


def doubt(context: Context, atoms: Sequence[Term], variables: Sequence[Var]) -> Term | None:
    """A condition that is known neither to hold nor to fail, and that keeps an atom or an induction from moving."""
    conditions = [condition for test in (_row, _conditions) for atom in atoms for condition in test(atom)]
    for var in variables:
        bounds = lower_bounds(context, var)
        conditions += [op("le", a, b) for a, b in combinations(bounds, 2)] if bounds else [op("le", 0, var)]
    conditions += [
        condition
        for atom in atoms
        if isinstance(atom, Op) and atom.name == "binomial"
        for condition in (op("le", 0, atom.args[1]), op("le", atom.args[1], atom.args[0]))
    ]
    undecided = (c for c in conditions if not context.justify(c) and not context.justify(op("not", c)))
    return next(undecided, None)


def _conditions(atom: Term) -> Iterator[Term]:
    match atom:
        case If(condition):
            yield condition
        case Binder(_, _, Span(low, high)):
            yield op("le", low, high + 1)
        case Op("min" | "max", (a, b)) if atom.sort is Scalar.INT:
            yield op("le", a, b)
        case Op("abs", (a,)) if atom.sort is Scalar.INT:
            yield op("le", 0, a)
        case Call(function, args) if (shape := recurrence(function)) or not function.measure:
            index = set(free_variables(args[shape.position])) if shape else set()
            for condition in (condition for case in unfoldings(atom) for condition in case.conditions):
                if for_omega(condition, []) and (len(index) > 1 or not index.intersection(free_variables(condition))):
                    yield condition
