"""Refuting facts by trying every point that they leave, in the kernel.

The variables are nested so that the most constrained comes first, and each fact is tested as soon as its variables have
values. A divisor of a numeral runs over the list of divisors alone.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from lakatos.algebra.operations import CONNECTIVES, RING_OPERATIONS
from lakatos.algebra.ring import atoms
from lakatos.kernel.linear import linear_form
from lakatos.kernel.lists import divisors
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Call,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    op,
    size,
    substitute,
    subterms,
)
from lakatos.kernel.translator import lean, variable
from lakatos.language.sequent import Sequent
from lakatos.prove.computation import MOMENT, decision, value_of
from lakatos.prove.computation.quantifiers import bounds, listed, one_of
from lakatos.prove.integers.bounds.ranges import Range, is_finite
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import Omega, is_linear
from lakatos.prove.proof.moves import naming
from lakatos.prove.proof.reasons import LOGIC, certificate
from lakatos.prove.proof.steps import Proof, Stated, all_of, instance, lemma, term

_LARGEST_ROOT = 40_000
_MANY_DIVISORS, _MOST_DIVISORS = 40, 400
_SHORT_FACT, _MOST_SIEVES = 12, 4
_CHEAP = {*RING_OPERATIONS, *CONNECTIVES, "eq", "ne", "lt", "le", "dvd", "emod", "ediv", "gcd", "lcm"}


def with_divisors(goal: Goal, multiples: Sequence[Proof]) -> Goal:
    """With the list of values of each term that divides a numeral. One that is no variable is given a name."""
    for fact in multiples:
        match fact.statement:
            case Op("dvd", (divisor, Num(c))) if math.isqrt(c) < _LARGEST_ROOT and len(divisors(c)) <= _MOST_DIVISORS:
                if all(isinstance(atom, Var) for atom in atoms(divisor)):
                    goal = _listing(goal, divisor, c, fact)
    return goal


def _listing(goal: Goal, divisor: Term, c: int, divides: Proof) -> Goal:
    if not isinstance(divisor, Var):
        goal = naming(goal, divisor, "d")
        d = goal.variables[-1]
        divisor, divides = d, lemma(op("dvd", d, c), LOGIC, "dvd_of_eq", goal.facts[-1], divides)
    natural = goal.linear(op("le", 0, divisor))
    small = [d for d in divisors(c) if d * d <= c]
    positive = [*small, *(c // d for d in reversed(small))]  # as `pairedDivisors` lists them
    signed = [*(-d for d in reversed(positive)), *positive]
    tests = [natural] if natural else []
    if len(positive) > _MANY_DIVISORS:
        tests += _sieves(goal, divisor, divides)
    kept = all_of(tests)
    values = [v for v in signed if value_of(substitute(kept.statement, {divisor: Num(v)}), MOMENT)]
    keep = f"(fun {variable(divisor)} : Int => {lean(kept.statement)})"
    template = "(oneOf_of_dvd {} {} {} {} {} {} (by decide +kernel) : OneOf {} _)"
    args = c, math.isqrt(c) + 1, keep, str(values), Stated(divides), Stated(kept), divisor
    reason = certificate("listing the divisors of {0}", Num(c))
    return goal.given(term(one_of(divisor, values), reason, template, *args))


def _sieves(goal: Goal, var: Var, divides: Proof) -> list[Proof]:
    """Short facts about the variable alone that cost little at any value, with which to thin a long list."""

    def is_cheap(node: Term) -> bool:
        is_leaf = node == var or (isinstance(node, Num) and node.sort is Scalar.INT)
        return is_leaf or (isinstance(node, Op) and node.name in _CHEAP)

    short = (fact for fact in goal.facts if fact is not divides and size(fact.statement) <= _SHORT_FACT)
    return [fact for fact in short if all(map(is_cheap, subterms(fact.statement)))][:_MOST_SIEVES]


def exhaust(goal: Goal, hull: Mapping[Term, Range], allowance: int) -> Proof | None:
    """The closer for a goal whose target is `false`. The ends of `hull` must be among its facts."""
    facts = sorted((fact for fact in goal.facts if _is_decidable(fact.statement)), key=lambda f: size(f.statement))
    pending = [var for var in goal.variables if any(var in free_variables(fact.statement) for fact in facts)]
    placed: list[Var] = []
    levels: list[Var | Proof] = [fact for fact in facts if not free_variables(fact.statement)]
    while pending:
        var = min(pending, key=lambda v: _choices(v, placed, facts, hull))
        pending.remove(var)
        placed.append(var)
        about = [fact for fact in facts if var in free_variables(fact.statement)]
        ready = [fact for fact in about if set(free_variables(fact.statement)) <= set(placed)]
        lists = [fact for fact in ready if listed(fact.statement, var) is not None]
        levels += [var, *(lists[:1] or _ends(var, hull, facts, placed))]
        levels += [fact for fact in ready if fact not in lists and fact not in levels and not _is_idle(fact, hull)]
    while (unbounded := _first_unbounded(levels)) is not None:
        levels = [x for x in levels if unbounded not in free_variables(x if isinstance(x, Var) else x.statement)]
    proof = decision(_nested(levels), allowance)
    return proof and instance(proof, *levels)


def _ends(var: Var, hull: Mapping[Term, Range], facts: Sequence[Proof], placed: list[Var]) -> list[Proof]:
    """The facts that give the variable's range, unless the variables before it may narrow that."""
    linked = (set(free_variables(fact.statement)) for fact in facts if _is_comparison(fact.statement))
    if var not in hull or any(var in used and len(used & set(placed)) > 1 for used in linked):
        return []
    ends = op("le", hull[var][0], var), op("le", var, hull[var][1])
    return [fact for end in ends for fact in facts if fact.statement == end]


def _is_comparison(statement: Term) -> bool:
    return isinstance(statement, Op) and statement.name in ("eq", "le", "lt") and is_linear(statement)


def _is_idle(fact: Proof, hull: Mapping[Term, Range]) -> bool:
    """Whether it is a bound on one variable that says no more than the hull does."""
    (var, *others), statement = free_variables(fact.statement), fact.statement
    if others or var not in hull or not is_linear(statement):
        return False
    ends = op("le", hull[var][0], var), op("le", var, hull[var][1])
    return statement not in ends and Omega(ends).proves(statement)


def _nested(levels: Sequence[Var | Proof]) -> Term:
    binders = tuple(level if isinstance(level, Var) else level.statement for level in levels)
    return Sequent(binders, FALSE).statement


def _first_unbounded(levels: Sequence[Var | Proof]) -> Var | None:
    for index, level in enumerate(levels):
        if isinstance(level, Var) and isinstance(rest := _nested(levels[index:]), Quantified):
            following = levels[index + 1 : index + 2]
            is_listed = any(isinstance(f, Proof) and listed(f.statement, level) is not None for f in following)
            if not is_listed and bounds(rest) is None:
                return level
    return None


def _choices(var: Var, placed: list[Var], facts: Sequence[Proof], hull: Mapping[Term, Range]) -> float:
    """About how many values of a variable are left to try once those that are placed have theirs."""
    counts = [math.inf]
    if var in hull and all(map(is_finite, hull[var])):
        counts.append(min(hull[var][1] - hull[var][0] + 1, 1 << 60))
    for fact in facts:
        if (values := listed(fact.statement, var)) is not None:
            return len(values) / 4  # a list goes before a range of its length, which other variables may narrow
        if isinstance(equation := fact.statement, Op) and equation.name == "eq" and equation.args[0].sort is Scalar.INT:
            form = linear_form(op("sub", *equation.args))
            if var in form and all(a in (var, None) or set(free_variables(a or var)) <= {*placed} for a in form):
                counts.append(0)
    return min(counts)


def _is_decidable(statement: Term) -> bool:
    return not any(
        node.sort not in (Scalar.INT, Scalar.RAT, Scalar.PROP)
        or (isinstance(node, Var) and node.sort is not Scalar.INT)
        or (isinstance(node, Call) and node.sort is Scalar.PROP)
        or (isinstance(node, Quantified) and (node.var.sort is not Scalar.INT or bounds(node) is None))
        for node in subterms(statement)
    )
