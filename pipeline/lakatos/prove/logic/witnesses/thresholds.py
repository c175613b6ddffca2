"""Witnesses that are read off inequalities: a floor at which one turns, or an integer beyond all such places."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import Polynomial, Quotient, Ring, affine, atoms, cast, is_tame, normal
from lakatos.kernel.sorts import Scalar, Sort, is_number, join
from lakatos.kernel.terms import (
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    exists,
    free_variables,
    fresh,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.prove import laws
from lakatos.prove.integers.goals import operations
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import side, taking
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.signs import apply, justify
from lakatos.prove.proof.steps import Argument, code, lemma
from lakatos.prove.protocol import Session

_MOST_THRESHOLDS = 6


def floors(existence: Quantified) -> Iterator[Term]:
    """The integers around each place where a comparison that is linear in the witness turns."""
    x = existence.var
    inner = _later_witnesses(existence)
    for gap in _gaps(existence) if x.sort is Scalar.INT else ():
        found = _coefficients(substitute(gap, inner), [x])
        if found and found[1] == x and len(found[2]) == 2:
            ring, _, (rest, slope) = found
            root = Quotient.of(-rest, slope)
            if gap.sort is not Scalar.INT:
                floor = op("floor", ring.quotient_term(root, gap.sort))
                yield from (floor, floor + 1, floor - 1)
            elif not slope.is_constant():
                sign = 1 if slope.leading_coefficient() > 0 else -1
                floor = op("ediv", ring.term(-rest * sign), ring.term(slope * sign))
                ceiling = -op("ediv", ring.term(rest * sign), ring.term(slope * sign))
                yield from (floor, floor + 1, floor - 1, ceiling)


def _later_witnesses(existence: Quantified) -> dict[Var, Term]:
    """The value that an equation gives each in terms of the first witness, or else 0."""
    later = [node.var for node in subterms(existence.body) if isinstance(node, Quantified)]
    values: dict[Var, Term] = {var: Num(0, var.sort) for var in later}
    for node in subterms(existence.body):
        unknowns = [var for var in later if var in free_variables(node)] if symbol(node) == "eq" else []
        if len(unknowns) == 1 and children(node)[0].sort == unknowns[0].sort and is_tame(node):
            match affine(op("sub", *children(node)), unknowns[0]):
                case Num(1 | -1 as slope), rest if unknowns[0] not in free_variables(rest):
                    values[unknowns[0]] = -rest if slope == 1 else rest
    return values


def beyond(goal: Goal) -> Iterator[Goal]:
    """For what holds of all large integers, as with a limit: the Archimedean property gives one."""
    existence = goal.target
    assert isinstance(existence, Quantified)
    large = [node.var for node in subterms(existence) if isinstance(node, Quantified) and node.var.sort is Scalar.INT]
    gaps = list(_gaps(existence))
    sort = join(Scalar.RAT, *(gap.sort for gap in gaps))
    found = dict.fromkeys(each for gap in gaps for each in _thresholds(goal, gap, large, sort))
    ends = [end for end in found if not (isinstance(end, Num) and end.value <= 0)]
    in_scope = all(set(free_variables(end)) <= set(goal.variables) for end in ends)
    if existence.var in large and in_scope and 0 < len(ends) <= _MOST_THRESHOLDS:
        n = fresh(existence.var, goal.variables)
        statement = exists([n], conjunction([*(op("lt", end, cast(n, sort)) for end in ends), op("lt", 0, n)]))
        listed: list[Argument] = [code("{}", end) for end in ends]
        rest = taking(goal.obtaining(lemma(statement, law("the Archimedean property"), "exists_int_above", listed)), n)
        growth = (apply(rest, each) for power in operations(rest, "zpow") for each in laws.about(power, laws.BOUND))
        yield rest.given(*filter(None, growth))


def between(goal: Goal, session: Session) -> Iterator[Goal]:
    """A rational between two reals."""
    existence = goal.target
    assert isinstance(existence, Quantified)
    q = cast(existence.var, Scalar.REAL)
    parts = operands("and", existence.body)
    sides = [part.args for part in parts if isinstance(part, Op) and part.name in ("lt", "le")]
    lows, highs = [a for a, b in sides if b == q], [b for a, b in sides if a == q]
    if existence.var.sort is Scalar.RAT and len(lows) == len(highs) == 1:
        gap = op("lt", lows[0], highs[0])
        if existence.var not in free_variables(gap) and (apart := side(goal.towards(gap), session)):
            statement = exists([existence.var], op("and", op("lt", lows[0], q), op("lt", q, highs[0])))
            named = goal.obtaining(lemma(statement, law("the density of the rationals"), "exists_rat_between", apart))
            yield taking(named, named.variables[-1])


def _gaps(statement: Term) -> Iterator[Term]:
    """The difference between the sides of each comparison, with each sign for an absolute value."""
    for node in subterms(statement):
        if isinstance(node, Op) and node.name in ("eq", "le", "lt") and is_number(node.args[0].sort) and is_tame(node):
            gaps: list[Term] = [op("sub", *node.args)]
            for atom in list(dict.fromkeys(atoms(node, quotients=True)))[:_MOST_THRESHOLDS]:
                if isinstance(atom, Op) and atom.name == "abs":
                    gaps = [replaced(gap, atom, value) for gap in gaps for value in (atom.args[0], -atom.args[0])]
            yield from gaps


def _coefficients(gap: Term, large: Sequence[Var]) -> tuple[Ring, Term, list[Polynomial]] | None:
    """Those of its numerator, in the one atom that holds a large variable."""
    ring = Ring.of(gap, quotients=True)
    quotient = ring.rational_function(gap)
    if quotient is None:
        return None
    moving = [atom for atom in ring.atoms_of(quotient.numerator) if set(large) & set(free_variables(atom))]
    if len(moving) != 1:
        return None
    return ring, moving[0], ring.coefficients(quotient.numerator, moving[0])


def _thresholds(goal: Goal, gap: Term, large: Sequence[Var], sort: Sort) -> Iterator[Term]:
    """Beyond these the gap keeps its sign. For a polynomial of higher degree they add up to Cauchy's bound on roots."""
    found = _coefficients(gap, large)
    if found is None:
        return
    ring, atom, (*lower, leading) = found
    scales = (-1,) if len(lower) == 1 else (-len(lower), len(lower))
    for c, scale in product(filter(None, lower), scales):
        end = ring.quotient_term(Quotient.of(c * scale, leading), sort)
        match atom:
            case Op("sqrt"):
                yield op("npow", end, 2)
            case Op("zpow", (base, _)) if base.sort == sort:  # by Bernoulli's inequality
                yield end / normal(base - 1) if justify(goal, op("lt", 1, base)) else base / (normal(1 - base) * end)
            case _:
                yield end
