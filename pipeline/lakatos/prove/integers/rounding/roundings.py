"""Floors of real numbers, as integers that the other procedures can reason about.

Several floors of linear terms in one variable become quotients of a single one (`floor_eq_ediv`). The floor of a square
root becomes a number between two squares.
"""

from __future__ import annotations

import math
from fractions import Fraction
from functools import partial

from lakatos.algebra.ring import Ring, cast, constant_term, denominator, is_tame, narrowed
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, fresh, op
from lakatos.prove import laws
from lakatos.prove.integers.congruences import residues
from lakatos.prove.integers.goals import operations
from lakatos.prove.laws.notation import FIELDS
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import generalised
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.rewriting import Rewriter
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, Stated, every, lemma, symmetric
from lakatos.prove.protocol import Session

_FLOOR = law("the definition of the floor")


def prove(goal: Goal, session: Session) -> Proof | None:
    return _by_one_floor(goal, session) or _by_root(goal, session)


def _by_one_floor(goal: Goal, session: Session) -> Proof | None:
    """Floors of `a*x + b`, with rationals `a > 0` and `b`, depend on `x` only through one floor of a multiple of it."""
    for x in (var for var in goal.variables if var.sort in FIELDS):
        floors = [node for node in goal.nodes if symbol(node) == "floor" and x in free_variables(node)]
        slopes = [_slope(node, x) for node in floors]
        if len(floors) > 1 and all(slopes) and session.plausible(goal.closed()):
            scale = math.lcm(*(slope.numerator for slope in slopes if slope))
            finest = op("floor", scale * x if scale > 1 else x)
            rewriter = Rewriter(partial(_is_coarser, finest), partial(_as_quotient, finest, scale))
            later = rewriter.throughout(goal)
            if _mentions(generalised(later, finest), x):
                later = later.given(*(each.proof() for each in laws.about(finest, laws.DESCRIPTION)))
            return goal.via(generalised(later, finest, "m"), lambda rest: session.ask(rest, share=0.9))
    return None


def _mentions(goal: Goal, x: Var) -> bool:
    return any(x in free_variables(statement) for statement in goal.statements)


def _slope(floor: Term, x: Var) -> Fraction | None:
    """The multiple of `x` in the argument, once the denominators of the rest are cleared. That must be of integers."""
    (argument,) = children(floor)
    if argument.sort != x.sort or not is_tame(argument):
        return None
    ring = Ring.of(x, argument)
    match ring.coefficients(ring.polynomial(argument), x):
        case rest, slope if slope.is_constant() and constant_term(slope) > 0:
            is_whole = all(a.sort is Scalar.INT and x not in free_variables(a) for a in ring.atoms_of(rest))
            return Fraction(constant_term(slope)) * denominator(rest) if is_whole else None
    return None


def _is_coarser(finest: Op, node: Term) -> bool:
    return symbol(node) == "floor" and node != finest and free_variables(finest)[0] in free_variables(node)


def _as_quotient(finest: Op, scale: int, floor: Term, _: Goal) -> Proof | None:
    (x,), (y,), (argument,) = free_variables(finest), finest.args, children(floor)
    ring = Ring.of(x, argument)
    rest, slope = ring.coefficients(ring.polynomial(argument), x)
    d = Num(int(scale / Fraction(constant_term(slope))))
    c = ring.term(rest * d.value)
    same = Stated(by_algebra(cast(d, x.sort) * argument, y + cast(c, x.sort)))
    return lemma(op("eq", floor, op("ediv", finest + c, d)), _FLOOR, "floor_eq_ediv", c, d, same)


def _by_root(goal: Goal, session: Session) -> Proof | None:
    """The floor of the root of an integer is known by two squares, and residues may rule out the lower one."""
    roots = [(node, children(node.args[0])[0]) for node in operations(goal, "floor") if symbol(node.args[0]) == "sqrt"]
    whole = [(node, radicand) for node, x in roots if (radicand := narrowed(x)) and free_variables(radicand)]
    if not whole or not session.plausible(goal.closed()):
        return None
    k = fresh(Var("k", Scalar.INT), goal.variables)
    node, radicand = next((each for each in whole if _differ(goal, k * k, each[1])), whole[0])
    ends = op("le", 0, node), op("le", node * node, radicand), op("lt", radicand, (node + 1) * (node + 1))
    between = every(_among_reals(goal.towards(end), session) for end in ends)
    if between is None:
        return None
    later = generalised(goal.given(*between), node, k.name)
    if apart := _differ(later, k * k, radicand):
        later = later.given(*filter(None, [later.given(apart).linear(op("lt", k * k, radicand))]))
    return goal.via(later, lambda rest: _at_floor(rest, session))


def _among_reals(goal: Goal, session: Session) -> Proof | None:
    """The closer for a bound on a floor, which spares it the provers of integers, and this one."""
    return justify(goal, goal.target) or session.ask(goal, using=["inequalities"], share=0.8)


def _differ(goal: Goal, a: Term, b: Term) -> Proof | None:
    start = goal.without(goal.facts).towards(op("ne", a, b))
    return start.via(start.refuting(), residues.close)


def _at_floor(goal: Goal, session: Session) -> Proof | None:
    match goal.target:
        case Op("eq", (Op("floor", (x,)), k)):
            ends = op("le", cast(k, x.sort), x), op("lt", x, cast(k, x.sort) + 1)
            met = every(_among_reals(goal.towards(end), session) for end in ends)
            return lemma(goal.target, _FLOOR, "floor_eq_of_between", *met) if met else None
        case Op("eq", (k, Op("floor") as floor)):
            proof = _at_floor(goal.towards(op("eq", floor, k)), session)
            return proof and symmetric(proof)
    return session.ask(goal, share=0.7)
