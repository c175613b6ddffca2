"""Case distinctions after which rewriting gets further: on residues, and on comparisons that it could not decide."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from lakatos.algebra.ring import normal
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
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import opaque_atoms
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import solved
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof
from lakatos.prove.sequences.definitions import beneath, definitions_in, is_sealed, is_whole
from lakatos.prove.sequences.ranges import block_length, divisions, stride
from lakatos.prove.sequences.telescoping import is_moving
from lakatos.prove.sequences.triangles import is_entry
from lakatos.prove.sequences.work import Work
from lakatos.prove.unfolding import recurrence, unfoldings

_LONGEST_PERIOD = 12
"""Each residue is an identity of its own."""
_LONGEST_ROW = 2
"""Up to this row of Pascal's triangle, a binomial with an unknown bottom is split into its values."""


def pinned(goal: Goal) -> Goal:
    """Without the integer variables whose values the linear facts give in the others."""
    goal = solved(goal)
    for var in reversed(goal.variables):
        if var.sort is Scalar.INT and (equation := _at_a_bound(goal, var)):
            return pinned(goal.substituting(equation))
    return goal


def _at_a_bound(goal: Goal, var: Var) -> Proof | None:
    """That the variable equals one of its bounds, or lies next to it."""
    ends = (-slope * rest for slope, rest, _ in goal.bounds(var) if abs(slope) == 1)
    values = (normal(end + offset) for end in ends for offset in (0, 1, -1))
    return next(filter(None, (goal.linear(op("eq", value, var)) for value in values)), None)


def needs_cases(atom: Term, var: Var, *, rows: bool) -> bool:
    """Whether a split must come before induction: at `gcd(n, 3)`, `(n / 2)!`, a moving sum or a short row."""
    if rows and var in free_variables(atom) and _row(atom):
        return True
    if any(symbol(node) == "gcd" and var in free_variables(node) for node in subterms(atom)):
        return True
    if stride(atom, var) > 1 and _has_ratios(atom):
        return True
    if not is_indexed(atom) or not is_moving(atom, var):
        return False
    divided = (a for bound in (atom.span.low, atom.span.high) for a, _ in divisions(bound))
    return block_length(atom) > 1 or any(var in free_variables(a) for a in divided)


def _has_ratios(atom: Term) -> bool:
    """Whether its shifts bring factors that depend on its arguments, which must then be polynomials."""
    parts = [atom, *(function.equations[0].body for function in functions_used(atom))]
    return any(symbol(node) in ("binomial", "factorial", "prod") for part in parts for node in subterms(part))


def _row(atom: Term) -> list[Term]:
    """The comparisons that tell the entries of a short row of Pascal's triangle apart."""
    match atom:
        case Op("binomial", (Num(top), bottom)) if 0 <= top <= _LONGEST_ROW:
            return [op("le", bottom, entry) for entry in range(top, -2, -1)]
    return []


def period(goal: Goal, var: Var, work: Work) -> int:
    """The modulus for the residues of a variable that decide every `//`, `%` and `|` in sight; 1 if it is too large."""
    stated = [goal.target, *(fact.statement for fact in goal.facts if var in free_variables(fact.statement))]
    moduli = []
    bodies = beneath(goal.target, list(definitions_in([*goal.facts, *work.known]))).values()
    for term in (*stated, *filter(None, bodies)):
        for a, d in divisions(term):
            own = set(free_variables(a)) & set(goal.variables)
            if term not in stated or var in own or not own:
                moduli.append(d)
        moduli += [block_length(node) for node in subterms(term) if is_indexed(node)]
    common = math.lcm(*moduli)
    return common if common <= _LONGEST_PERIOD else 1


def doubt(goal: Goal, atoms: Sequence[Term], variables: Sequence[Var], work: Work) -> Term | None:
    """A condition that is known neither to hold nor to fail, and that keeps an atom or an induction from moving."""
    tests = _row, partial(_rows_of_recursion, work=work), _conditions
    conditions = [condition for test in tests for atom in atoms for condition in test(atom)]
    for var in variables:
        bounds = goal.lower_bounds(var)
        conditions += [op("le", a, b) for a, b in combinations(bounds, 2)] if bounds else [op("le", 0, var)]
    for atom in atoms:
        match atom:
            case Op("binomial", (n, k)):
                conditions += [op("le", 0, k), op("le", k, n)]
    return next((c for c in conditions if not justify(goal, c) and not justify(goal, op("not", c))), None)


def _rows_of_recursion(atom: Term, work: Work) -> Iterator[Term]:
    """That a row is late enough for the recursion that holds in all its columns."""
    for definition in definitions_in(work.known) if is_entry(atom) else ():
        values = definition.values_at(atom) if is_whole(definition) else None
        if values is not None:
            yield from definition.conditions(values)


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
        case Call(function) if is_sealed(function):
            return
        case Call() if is_entry(atom):
            yield from (c for case in unfoldings(atom) for c in case.conditions if opaque_atoms(c) is not None)
        case Call(function, args) if (shape := recurrence(function)) or not function.measure:
            index = set(free_variables(args[shape.position])) if shape else set()
            for condition in (condition for case in unfoldings(atom) for condition in case.conditions):
                is_about_index = len(index) == 1 and index.intersection(free_variables(condition))
                if opaque_atoms(condition) is not None and not is_about_index:
                    yield condition
