"""Cooper's elimination of quantifiers over the integers, and the values of a variable that it shows to be enough.

If a formula holds somewhere, it holds just above one of its lower bounds, or far below them all: its congruences
repeat, and nothing else changes in between. Nothing here is trusted: `presburger` only tries the values.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from lakatos.algebra.operations import has_quantifier, replaced
from lakatos.algebra.ring import combination, normal, rank
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    conjunction,
    disjunction,
    free_variables,
    fresh,
    op,
    operands,
    size,
    substitute,
)

_LARGEST = 1500
"""Nodes in a formula, beyond which Lean would not finish with it either."""
_MOST_STEPS = 400


class NotPresburgerError(Exception):
    """A quantified variable is no integer, or occurs other than linearly; or the formula has grown too large."""


def eliminated(statement: Term, holds: bool = True, bound: frozenset[Var] = frozenset()) -> Term:
    """The statement or its negation, with `and` and `or` over atoms that are linear in the `bound` variables."""
    match statement:
        case Quantified(kind, var, body) if var.sort is Scalar.INT:
            some = _without(var, eliminated(body, kind == "exists", bound | {var}))
            return some if holds == (kind == "exists") else eliminated(some, False, bound)
        case Op("true" | "false" as name):
            return TRUE if holds == (name == "true") else FALSE
        case Op("not", (p,)):
            return eliminated(p, not holds, bound)
        case Op("and" | "or" as name):
            parts = (eliminated(part, holds, bound) for part in operands(name, statement))
            return _joined("and" if holds == (name == "and") else "or", parts)
        case Op("implies", (p, q)):
            return eliminated(op("or", op("not", p), q), holds, bound)
        case Op("iff", (p, q)):
            return eliminated(op("and", op("implies", p, q), op("implies", q, p)), holds, bound)
        case Op("ne", sides):
            return eliminated(Op("eq", sides), not holds, bound)
        case Op("eq", (Op("emod", (a, Num(d))), Num(r))) if 0 <= r < d:
            return eliminated(op("dvd", d, a - r), holds, bound)
        case Op("eq" | "le" | "lt", (a, _)) | Op("dvd", (Num() as a, _)) if a.sort is Scalar.INT:
            return _relation(statement, holds, bound)
    if bound.intersection(free_variables(statement)) or has_quantifier(statement):
        raise NotPresburgerError
    return statement if holds else op("not", statement)


def _relation(relation: Op, holds: bool, bound: frozenset[Var]) -> Term:
    a, b = relation.args
    for atom in (*linear_form(a), *linear_form(b)):
        if atom is not None and not isinstance(atom, Var) and bound.intersection(free_variables(atom)):
            return eliminated(_spelled_out(relation, atom, bound), holds, bound)
    match relation.name, a:
        case "dvd", Num(d) if d:
            return _atom("dvd" if holds else "not", b, abs(d))
        case "eq" | "dvd", _:
            return _atom("eq" if holds else "ne", b - a)
    excess = b - a - int(relation.name == "lt")
    return _atom("le", excess if holds else -1 - excess)


def _spelled_out(relation: Term, atom: Term, bound: frozenset[Var]) -> Term:
    """The relation without an atom that linear arithmetic can define."""

    def choice(test: Term, then: Term, otherwise: Term) -> Term:
        cases = (test, then), (op("not", test), otherwise)
        return disjunction(op("and", condition, replaced(relation, atom, value)) for condition, value in cases)

    match atom:
        case Op("ediv" | "emod" as name, (a, Num(d))) if d > 0:
            q = fresh(Var("q", Scalar.INT), [*bound, *free_variables(relation)])
            at_quotient = replaced(relation, atom, q if name == "ediv" else a - d * q)
            return Quantified("exists", q, conjunction([op("le", d * q, a), op("lt", a, d * q + d), at_quotient]))
        case Op("min", (a, b)):
            return choice(op("le", a, b), a, b)
        case Op("max", (a, b)):
            return choice(op("le", a, b), b, a)
    raise NotPresburgerError


def _atom(kind: str, value: Term, modulus: int = 0) -> Term:
    """`0 <= value`, `0 = value`, `0 != value`, or that the modulus divides it or does `not`; in lowest terms."""
    form = {atom: int(c) % modulus if modulus else int(c) for atom, c in linear_form(value).items()}
    offset = form.pop(None, 0)
    form = {atom: c for atom, c in form.items() if c}
    common = math.gcd(modulus, *form.values())
    if kind == "le" and not form:
        return TRUE if offset >= 0 else FALSE
    if kind != "le" and (not form or offset % common):
        vanishes = offset == 0 and not form
        return TRUE if vanishes == (kind in ("eq", "dvd")) else FALSE
    terms = [(((atom, 1),), form[atom] // common) for atom in sorted(filter(None, form), key=rank)]
    value = combination([*terms, ((), offset // common)] if offset // common else terms)
    if not modulus:
        return op(kind, 0, value)
    divides = op("dvd", modulus // common, value)
    return divides if kind == "dvd" else op("not", divides)


def _joined(name: str, parts: Iterable[Term]) -> Term:
    found = dict.fromkeys(leaf for part in parts for leaf in operands(name, part))
    if (FALSE if name == "and" else TRUE) in found:
        return FALSE if name == "and" else TRUE
    if sum(map(size, found)) > _LARGEST:
        raise NotPresburgerError
    return conjunction(found) if name == "and" else disjunction(found)


@dataclass(frozen=True)
class _Atom:
    """One that speaks of the variable `x`, with `slope * x + rest` as its value."""

    kind: str
    modulus: int
    slope: int
    rest: Term


def _about(x: Var, sign: int, literal: Term) -> _Atom | None:
    """With `-x` for `x`, if the sign is negative."""
    match literal:
        case Op("not", (Op("dvd", (Num(modulus), value)),)):
            kind = "not"
        case Op("dvd" | "le" | "eq" | "ne" as kind, (Num(modulus), value)):
            pass
        case _:
            return None
    slope = int(linear_form(value).get(x, 0))
    return _Atom(kind, modulus, sign * slope, normal(substitute(value, {x: Num(0)}))) if slope else None


def _mapped(formula: Term, x: Var, sign: int, change: Callable[[_Atom], Term]) -> Term:
    if isinstance(formula, Op) and formula.name in ("and", "or"):
        return _joined(formula.name, (_mapped(part, x, sign, change) for part in operands(formula.name, formula)))
    atom = _about(x, sign, formula)
    return formula if atom is None else change(atom)


def _literals(formula: Term) -> Iterator[Term]:
    if isinstance(formula, Op) and formula.name in ("and", "or"):
        yield from (literal for part in operands(formula.name, formula) for literal in _literals(part))
    else:
        yield formula


class _Start(NamedTuple):
    """The `length` integers from `numerator / denominator` up."""

    denominator: int
    numerator: Term
    length: int


@dataclass(frozen=True)
class _Sweep:
    """Where to look for `sign * x`."""

    sign: int
    period: int
    starts: tuple[_Start, ...]
    far: Term
    """What the formula says below all bounds."""
    atoms: tuple[_Atom, ...]

    @property
    def length(self) -> int:
        return sum(start.length for start in self.starts) + (0 if self.far == FALSE else self.period)


def _sweep(x: Var, formula: Term, sign: int) -> _Sweep:
    def start(atom: _Atom, steps: int, count: int) -> _Start:
        root = -atom.rest if atom.slope > 0 else atom.rest
        return _Start(abs(atom.slope), normal(root + abs(atom.slope) * steps), count)

    def far_below(atom: _Atom) -> Term:
        if atom.modulus:
            return _atom(atom.kind, atom.slope * x + atom.rest, atom.modulus)
        return TRUE if atom.kind == "ne" or (atom.kind == "le" and atom.slope < 0) else FALSE

    for part in operands("and", formula):
        if (atom := _about(x, sign, part)) and atom.kind == "eq":
            return _Sweep(sign, 1, (start(atom, 0, 1),), FALSE, ())
    atoms = tuple(dict.fromkeys(filter(None, (_about(x, sign, literal) for literal in _literals(formula)))))
    period = math.lcm(*(atom.modulus // math.gcd(atom.modulus, atom.slope) for atom in atoms if atom.modulus))
    starts = [start(atom, 0, period) for atom in atoms if atom.kind == "le" and atom.slope > 0]
    starts += [start(atom, 0 if atom.kind == "eq" else period, 1) for atom in atoms if atom.kind in ("eq", "ne")]
    return _Sweep(sign, period, tuple(dict.fromkeys(starts)), _mapped(formula, x, sign, far_below), atoms)


def _shorter_sweep(x: Var, formula: Term) -> _Sweep:
    sweep = min((_sweep(x, formula, sign) for sign in (1, -1)), key=lambda each: each.length)
    if sweep.length > _MOST_STEPS:
        raise NotPresburgerError
    return sweep


def _without(x: Var, formula: Term) -> Term:
    """`exists x, formula`."""
    if isinstance(formula, Op) and formula.name == "or":
        return _joined("or", (_without(x, part) for part in operands("or", formula)))

    def at(part: Term, sign: int, c: int, s: Term) -> Term:
        """With `s / c` for `sign * x`."""
        return _mapped(part, x, sign, lambda a: _atom(a.kind, a.slope * s + c * a.rest, c * a.modulus))

    sweep = _shorter_sweep(x, formula)
    numerators: list[tuple[int, Term]] = []
    for start in sweep.starts:
        is_exact = start.length == 1 and not sweep.atoms  # an equation fixes `x`
        offsets = range(1 if is_exact else start.denominator * start.length)
        numerators += [(start.denominator, start.numerator + offset) for offset in offsets]
    if len(numerators) > _MOST_STEPS:
        raise NotPresburgerError
    near = (_joined("and", [_atom("dvd", s, c), at(formula, sweep.sign, c, s)]) for c, s in numerators)
    return _joined("or", [*near, *(at(sweep.far, 1, 1, Num(k)) for k in range(sweep.period))])


def enough_values(x: Var, statement: Term) -> list[Term]:
    """Terms at one of which the statement holds, if it holds at any `x`."""
    sweep = _shorter_sweep(x, eliminated(statement, True, frozenset([x])))
    points: list[Term] = [_quotient(s + (c - 1), c) + k for c, s, count in sweep.starts for k in range(count)]
    if sweep.far != FALSE:
        roots = [_quotient(-a.rest if a.slope > 0 else a.rest, abs(a.slope)) for a in sweep.atoms if not a.modulus]
        least = reduce(lambda a, b: op("min", a, b), dict.fromkeys(roots)) if roots else Num(sweep.period)
        points += [least - k for k in range(1, sweep.period + 1)]
    return list(dict.fromkeys(normal(sweep.sign * point) for point in points))


def _quotient(a: Term, d: int) -> Term:
    a = normal(a)
    if isinstance(a, Num):
        return Num(a.value // d)
    return a if d == 1 else op("ediv", a, d)
