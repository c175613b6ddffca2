"""Moves that take a goal apart: by its connectives, its conditions, residues, first values and quotients."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lakatos.algebra.fitting.combinations import fit, products
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import Ring, combination
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Num, Op, Term, conjunction, free_variables, op
from lakatos.prove.laws.division import BY_BOUNDS
from lakatos.prove.proof.cases import Split, by_moving, in_parts, on_alternatives, on_condition, on_residues
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import applications, arguments, is_general, outside_binders
from lakatos.prove.proof.moves import with_quotient
from lakatos.prove.proof.reasons import ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import Proof, tactic
from lakatos.prove.search.best_first import Move
from lakatos.prove.search.schemes import is_step
from lakatos.prove.unfolding import counting_variables

_LARGEST_MODULUS = 4
_DIVISIONS = ("ediv", "emod", "fdiv", "fmod")
_POINTS = 60

# What each move costs, where a plain induction costs 1. A move that cannot lose anything is all but free.
_NAMING_A_QUOTIENT = 0.2
_CONJUNCTS = 0.3
_CHOOSING_A_SIDE = 0.5
_CONDITION = 1
_ALTERNATIVES = 1.5
_CONJUNCTS_IN_TURN = 2
_FIRST_VALUE = 2
_RESIDUES = 2.5


def splits(goal: Goal) -> Iterator[Move]:
    for kind in (_target, _facts, _conditions, _quotients, _residues, _first_value):
        yield from kind(goal)


def _following(goal: Goal, target: Term, *facts: Proof) -> Goal:
    """Towards a target that plainly gives this one, with these facts."""
    return goal.moved(lambda proof: tactic(goal.target, LOGIC, "grind", given=[proof, *facts]), target)


def _target(goal: Goal) -> Iterator[Move]:
    match goal.target:
        case Op("and"):
            for cost, cumulative in (_CONJUNCTS, False), (_CONJUNCTS_IN_TURN, True):
                if parts := in_parts(goal, cumulative=cumulative):
                    yield Move(cost, parts)
        case Op("iff") if parts := in_parts(goal):
            yield Move(_ALTERNATIVES, parts)
        case Op("ne", (a, b)) if a.sort is Scalar.INT and any(applications(a - b)):
            for less in op("lt", a, b), op("lt", b, a):
                yield Move(_CHOOSING_A_SIDE, by_moving(goal, _following(goal, less)))


def _facts(goal: Goal) -> Iterator[Move]:
    """Takes apart the first fact that hides a witness or a choice."""
    for fact in goal.facts:
        match fact.statement:
            case Op("dvd", (divisor, _)) if not isinstance(divisor, Num):
                yield Move(_NAMING_A_QUOTIENT, by_moving(goal, with_quotient(goal, fact)))
                return
            case Op("or"):
                yield Move(_ALTERNATIVES, on_alternatives(goal.without([fact]), fact))
                return


def _conditions(goal: Goal) -> Iterator[Move]:
    choice = next((node for node in outside_binders(goal.target) if isinstance(node, If)), None)
    if choice is not None:
        values = iter([choice.then, choice.otherwise])

        def chosen(case: Goal) -> Goal:
            return _following(case, replaced(case.target, choice, next(values)), *case.facts).opened()

        yield Move(_CONDITION, on_condition(goal, choice.condition).then(chosen))


def _quotients(goal: Goal) -> Iterator[Move]:
    """Where the values of a quotient are those of a polynomial, two inequalities say so and the division goes."""
    if any(is_step(goal, n) for n in goal.variables):
        return
    for node in outside_binders(goal.target):
        if isinstance(node, Op) and node.name in _DIVISIONS and free_variables(node.args[1]):
            quotient = _fitted(goal, op("fdiv", *node.args))
            if quotient is not None:
                yield Move(_NAMING_A_QUOTIENT, _by_bounds(goal, node, quotient))
                return


def _by_bounds(goal: Goal, division: Op, quotient: Term) -> Split:
    a, d = division.args
    law = BY_BOUNDS.at(a=a, d=d, q=quotient)
    value = quotient if division.name.endswith("div") else a - d * quotient
    targets = replaced(goal.target, division, value), *law.conditions
    return Split(
        tuple(map(goal.towards, targets)),
        lambda proofs: tactic(goal.target, LOGIC, "grind", given=[proofs[0], law.proof(*proofs[1:])]),
    )


def _fitted(goal: Goal, term: Term) -> Term | None:
    if any(var.sort is not Scalar.INT for var in goal.variables):
        return None
    grid = Samples.scattered(goal.variables, _POINTS, {var: goal.least(var) or 0 for var in goal.variables})
    samples = grid.where(conjunction(fact.statement for fact in goal.facts if not is_general(fact.statement)))
    basis = [*products(free_variables(term), 2), *dict.fromkeys(applications(arguments(term)[1]))]
    basis.sort(key=lambda part: isinstance(part, Op) and part.name == "mul")
    found = fit(samples.column(term), basis, samples)
    return found.multiple if found is not None and found.scale == 1 else None


def _residues(goal: Goal) -> Iterator[Move]:
    """Puts `c * q + r` for a variable that is divided by `c`, for each `r`, and carries out the divisions."""
    for node in outside_binders(goal.target):
        match node:
            case Op("ediv" | "emod", (a, Num(c))) if 1 < c <= _LARGEST_MODULUS and free_variables(a):
                if not any(applications(a)):
                    yield Move(_RESIDUES, on_residues(goal, free_variables(a)[0], c).then(_carried_out))
                    return


def _carried_out(goal: Goal) -> Goal:
    for node in outside_binders(goal.target):
        if _divided(node) != node:
            return _carried_out(goal.rewriting(tactic(op("eq", node, _divided(node)), ARITHMETIC, "omega")))
    return goal


def _first_value(goal: Goal) -> Iterator[Move]:
    """A step may hold only from a little further on than the claim does."""
    for n in counting_variables(goal.target)[:1]:
        low = goal.least(n)
        if low is None or is_step(goal, n):
            continue
        first = op("eq", low, n)
        if either := goal.linear(op("or", first, op("le", low + 1, n))):
            yield Move(_FIRST_VALUE, on_alternatives(goal, either).then(partial(_substituted, first)))


def _substituted(equation: Term, case: Goal) -> Goal:
    fact = case.fact(equation)
    return case.substituting(fact) if fact else case


def _divided(term: Term) -> Term:
    """The value of `(c * q + r) // c` or `(c * q + r) % c`. Any other term stays as it is."""
    match term:
        case Op("ediv" | "emod" as name, (a, Num(c))) if c > 0 and not any(applications(a)):
            ring = Ring.of(a)
            parts = [(monomial, int(value)) for monomial, value in ring.monomials(ring.polynomial(a))]
            if all(value % c == 0 and sum(e for _, e in monomial) == 1 for monomial, value in parts if monomial):
                if name == "emod":
                    return Num(sum(value for _, value in parts) % c)
                return combination((monomial, value // c) for monomial, value in parts if value // c)
    return term
