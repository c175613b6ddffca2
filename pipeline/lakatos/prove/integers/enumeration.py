"""Refuting facts by trying every point that they leave, in the kernel.

The variables are nested so that the most constrained comes first, and each fact is tested as soon as its variables have
values. A divisor of a numeral runs over the list of divisors alone.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from lakatos.algebra.ring import atoms
from lakatos.kernel.facts import Facts
from lakatos.kernel.linear import linear_form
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
    subterms,
)
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.computation.quantifiers import bounds, listed, one_of
from lakatos.prove.integers.deciding import DECIDE, decision
from lakatos.prove.integers.modular import prime_powers
from lakatos.prove.integers.ranges import Range, is_finite
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.integers.shapes import is_linear
from lakatos.prove.script import by

_LARGEST_ROOT = 40_000
_MOST_DIVISORS = 300


def with_divisors(scene: Scene, multiples: Sequence[Fact]) -> Scene:
    """With the list of values of each term that divides a numeral. One that is no variable is given a name."""
    for fact in multiples:
        match fact.statement:
            case Op("dvd", (divisor, Num(c))) if math.isqrt(c) < _LARGEST_ROOT and len(_divisors(c)) <= _MOST_DIVISORS:
                if not all(isinstance(atom, Var) for atom in atoms(divisor)):
                    continue
                positive, proof = scene.plainly(op("le", 0, divisor)), fact.proof
                if not isinstance(var := divisor, Var):
                    name, var = scene.next_name, Var("d#", Scalar.INT)
                    scene = scene.obtain_all([var], op("eq", var, divisor), f"exists_eq_to {argument(divisor)}")
                    var, proof = scene.variables[-1], f"(dvd_of_eq {name} {proof})"
                signed = _divisors(c) if positive else sorted(sign * d for d in _divisors(c) for sign in (-1, 1))
                keep, kept = ("(0 ≤ ·)", "(by omega)") if positive else ("(fun _ => True)", "trivial")
                term = f"oneOf_of_dvd {c} {math.isqrt(c) + 1} {keep} {signed} {proof} {kept} (by {DECIDE})"
                scene = scene.given(Fact(one_of(var, signed), f"({term} : OneOf {variable(var)} _)"))
    return scene


def _divisors(c: int) -> list[int]:
    found = [1]
    for p, e in prime_powers(c):
        found = [d * p**k for d in found for k in range(e + 1)]
    return sorted(found)


def exhaust(scene: Scene, hull: Mapping[Term, Range], allowance: int) -> str | None:
    """The closer for a scene whose goal is `false`. The ends of `hull` must be among its facts."""
    facts = sorted((fact for fact in scene.facts if _is_decidable(fact.statement)), key=lambda f: size(f.statement))
    pending = [var for var in scene.variables if any(var in free_variables(fact.statement) for fact in facts)]
    placed: list[Var] = []
    levels: list[Var | Fact] = [fact for fact in facts if not free_variables(fact.statement)]
    while pending:
        var = min(pending, key=lambda v: _choices(v, placed, facts, hull))
        pending.remove(var)
        placed.append(var)
        ready = [f for f in facts if var in (used := free_variables(f.statement)) and set(used) <= set(placed)]
        lists = [fact for fact in ready if listed(fact.statement, var) is not None]
        levels += [var, *(lists[:1] or _ends(var, hull, facts, placed))]
        levels += [fact for fact in ready if fact not in lists and fact not in levels and not _is_idle(fact, hull)]
    while (unbounded := _first_unbounded(levels)) is not None:
        levels = [x for x in levels if unbounded not in free_variables(x if isinstance(x, Var) else x.statement)]
    statement = _nested(levels)
    if not (proof := decision(statement, allowance)):
        return None
    arguments = (variable(level) if isinstance(level, Var) else level.proof for level in levels)
    return scene.close(
        f"have {scene.next_name} : {lean(statement)} := {by(proof)}", " ".join(["exact", scene.next_name, *arguments])
    )


def _ends(var: Var, hull: Mapping[Term, Range], facts: Sequence[Fact], placed: list[Var]) -> list[Fact]:
    """The facts that give the variable's range, unless the variables before it may narrow that."""
    linked = (set(free_variables(fact.statement)) for fact in facts if _is_comparison(fact.statement))
    if var not in hull or any(var in used and len(used & set(placed)) > 1 for used in linked):
        return []
    ends = op("le", hull[var][0], var), op("le", var, hull[var][1])
    return [fact for end in ends for fact in facts if fact.statement == end]


def _is_comparison(statement: Term) -> bool:
    return isinstance(statement, Op) and statement.name in ("eq", "le", "lt") and is_linear(statement)


def _is_idle(fact: Fact, hull: Mapping[Term, Range]) -> bool:
    """Whether it is a bound on one variable that says no more than the hull does."""
    (var, *others), statement = free_variables(fact.statement), fact.statement
    if others or var not in hull or not is_linear(statement):
        return False
    ends = op("le", hull[var][0], var), op("le", var, hull[var][1])
    return statement not in ends and Facts().given(*ends).entails(statement)


def _nested(levels: Sequence[Var | Fact]) -> Term:
    statement: Term = FALSE
    for level in reversed(levels):
        statement = (
            Quantified("forall", level, statement)
            if isinstance(level, Var)
            else op("implies", level.statement, statement)
        )
    return statement


def _first_unbounded(levels: Sequence[Var | Fact]) -> Var | None:
    for index, level in enumerate(levels):
        if isinstance(level, Var) and isinstance(rest := _nested(levels[index:]), Quantified):
            following = levels[index + 1 : index + 2]
            is_listed = any(isinstance(f, Fact) and listed(f.statement, level) is not None for f in following)
            if not is_listed and bounds(rest) is None:
                return level
    return None


def _choices(var: Var, placed: list[Var], facts: Sequence[Fact], hull: Mapping[Term, Range]) -> float:
    """About how many values of a variable are left to try once those that are placed have theirs."""
    counts = [math.inf]
    if var in hull and all(map(is_finite, hull[var])):
        counts.append(min(hull[var][1] - hull[var][0] + 1, 1 << 60))
    for fact in facts:
        if (values := listed(fact.statement, var)) is not None:
            return len(values) / 4
        if isinstance(equation := fact.statement, Op) and equation.name == "eq" and equation.args[0].sort is Scalar.INT:
            form = linear_form(op("sub", *equation.args))
            if var in form and all(a in (var, None) or set(free_variables(a or var)) <= {*placed} for a in form):
                counts.append(0)
    return min(counts)


def _is_decidable(statement: Term) -> bool:
    return not any(
        node.sort is Scalar.REAL
        or (isinstance(node, Var) and node.sort is not Scalar.INT)
        or (isinstance(node, Call) and node.sort is Scalar.PROP)
        or (isinstance(node, Quantified) and (node.var.sort is not Scalar.INT or bounds(node) is None))
        for node in subterms(statement)
    )
