"""Whether a simplified goal follows from some simplified statements, with its atoms taken for unknowns."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from lakatos.algebra.linear import solve
from lakatos.algebra.ring import TooLargeError, atoms
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, is_arithmetic, op, size, subterms
from lakatos.prove.digits.forms import form_of, tidy
from lakatos.prove.digits.simplifier import Simplifier, is_bulky
from lakatos.prove.digits.sums import geometric
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import opaque_atoms
from lakatos.prove.proof.matching import applications, outside_binders
from lakatos.prove.proof.moves import generalised
from lakatos.prove.proof.signs import justify, known_of
from lakatos.prove.proof.steps import Proof, computation
from lakatos.prove.protocol import Session

_MOST_MULTIPLIERS = 120
"""The monomials by which one equation may be multiplied."""
_PIECEWISE = ("emod", "ediv", "min", "max")
_SMALLEST_CASE = 40
_SHARE = 0.25
_ORDER = ("eq", "ne", "lt", "le", "and", "or", "not", "implies", "add", "sub", "mul", "neg")
"""On these, `justify` is as good as any prover."""


@dataclass
class Allowance:
    """What is left for one claim, so that a family which will never close is given up soon."""

    session: Session
    nodes: int = 2500
    """Of the cases, once they are simplified. Each counts for at least `_SMALLEST_CASE`."""
    refusals: int = 3
    """Of goals that were handed to other provers."""

    def take_case(self, target: Term) -> None:
        self.nodes -= max(size(target), _SMALLEST_CASE)
        if self.nodes < 0:
            raise TooLargeError


def at_once(goal: Goal, known: Sequence[Proof], moving: Collection[Var]) -> Proof | None:
    """By linear algebra or linear arithmetic. An equation may be multiplied by atoms that hold no `moving` variable."""
    if _is_equation(goal.target):
        if proof := _combination(goal.target, [each for each in known if _is_equation(each.statement)], moving):
            return proof
        if not any(isinstance(node, Op) and node.name in _PIECEWISE for node in outside_binders(goal.target)):
            return goal.given(*known).linear(goal.target)
    return justify(goal.given(*known), goal.target)


def _is_equation(statement: Term) -> bool:
    return isinstance(statement, Op) and statement.name == "eq" and statement.args[0].sort is Scalar.INT


def _difference(equation: Term) -> Term:
    return op("sub", *children(equation))


def _combination(target: Term, equations: Sequence[Proof], moving: Collection[Var]) -> Proof | None:
    """The target as a sum of multiples of the equations."""
    left, right = children(target)
    wanted = form_of(left - right)
    if not wanted:
        return by_algebra(left, right)
    fixed = [atom for atom in dict.fromkeys(atoms(target)) if not set(moving).intersection(free_variables(atom))]
    degree = max(sum(power for atom, power in monomial if atom in fixed) for monomial in wanted)
    multipliers = [
        math.prod(chosen, start=tidy(Num(1)))
        for count in range(degree + 1)
        for chosen in combinations_with_replacement(fixed, count)
    ][:_MOST_MULTIPLIERS]
    options = [(multiplier, each) for multiplier in multipliers for each in equations]
    forms = [form_of(multiplier * _difference(each.statement)) for multiplier, each in options]
    monomials = list(dict.fromkeys(monomial for form in (wanted, *forms) for monomial in form))
    *columns, column = ([form.get(monomial, 0) for monomial in monomials] for form in (*forms, wanted))
    weights = solve(columns, column) if columns else None
    if weights is None:
        return None
    scale = math.lcm(*(weight.denominator for weight in weights))
    factors: dict[Proof, Term] = {}
    for weight, (multiplier, each) in zip(weights, options, strict=True):
        if weight:
            factors[each] = tidy(factors.get(each, Num(0)) + int(weight * scale) * multiplier)
    cancelling = None if scale == 1 else computation(op("ne", Num(scale), 0))
    multiples = [(factor, each) for each, factor in factors.items()]
    return by_algebra(left, right, multiples, cancelling=cancelling, opaque=is_bulky(target))


def by_others(at: Simplifier, target: Term, known: Sequence[Proof], allowance: Allowance) -> Proof | None:
    """Hands on what is beyond `at_once`: remainders, divisibility, equivalences, and inequalities between products."""
    start, session = at.goal.towards(target), allowance.session
    if not allowance.refusals:
        return None
    if _is_equation(target) or all(map(_is_routine, (target, *(each.statement for each in known)))):
        return None
    goal = start.given(*known)
    for atom in _opaque(goal):
        goal = goal.given(*known_of(goal, atom))
        if closed_form := geometric(atom, at):
            goal = goal.given(closed_form)
    goal = goal.linked() if free_variables(target) else goal
    while found := _opaque(goal):
        goal = generalised(goal, found[0], "x")
    goal = goal.linked()
    if not is_arithmetic(goal.closed()) or not session.plausible(goal.closed()):
        return None
    proof = session.ask(goal, share=_SHARE)
    if proof is None:
        allowance.refusals -= 1
    return proof and start.back_from(goal, proof)


def _is_routine(statement: Term) -> bool:
    """Whether `at_once` has had the last word on it."""
    unknowns = opaque_atoms(statement)
    if unknowns is None or not all(map(_is_applied, unknowns)):
        return False
    inner = {node for unknown in unknowns for node in subterms(unknown)}
    return all(node.name in _ORDER for node in subterms(statement) if isinstance(node, Op) and node not in inner)


def _is_applied(atom: Term) -> bool:
    return next(applications(atom), None) is atom


def _opaque(goal: Goal) -> list[Term]:
    """The applications of functions, outermost first."""
    found = (atom for statement in goal.statements for atom in applications(statement))
    return [atom for atom in dict.fromkeys(found) if atom.sort is Scalar.INT and free_variables(atom)]
