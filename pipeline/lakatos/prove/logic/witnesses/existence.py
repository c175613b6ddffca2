"""Witnesses that a theorem or an ideal supplies. Each function yields goals in which the first one has been chosen."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import Ring, is_tame, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    free_variables,
    fresh,
    op,
    substitute,
    subterms,
)
from lakatos.prove.integers.divisibility.ideals import IntegerIdeal, equations
from lakatos.prove.integers.goals import facts_named, primes_of
from lakatos.prove.integers.moves import gcd_facts, with_bezout, with_inverses, with_sizes
from lakatos.prove.laws import Inference, gcd, powers, primes, valuation
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import side, taking, with_quotient
from lakatos.prove.proof.steps import every
from lakatos.prove.protocol import Session


def flattened(statement: Term, taken: Sequence[Var]) -> tuple[list[Var], list[Term]]:
    """The witnesses that a statement asks for, named apart, and what it asks of them."""
    match statement:
        case Quantified("exists", var, body):
            new = fresh(var, taken)
            unknowns, parts = flattened(substitute(body, {var: new}), [*taken, new])
            return [new, *unknowns], parts
        case Op("and", (p, q)):
            first, these = flattened(p, taken)
            second, those = flattened(q, [*taken, *first])
            return first + second, these + those
    return [], [statement]


def by_ideal(goal: Goal) -> Iterator[Goal]:
    """Linear equations and congruences whose coefficients are any terms: Bézout's identity, the Chinese remainders.

    With a marker `z` for each, the sum of the `z * equation`s is one equation, and it has a solution if its constant
    term lies in the ideal of its coefficients, the facts, and the products of two markers.
    """
    unknowns, parts = flattened(goal.target, goal.variables)
    rows = [row for part in parts if (row := _row(part)) and set(unknowns) & set(free_variables(part))]
    if not rows or any(var.sort is not Scalar.INT for var in unknowns):
        return
    markers: list[Term] = [Var(f"#{place}", Scalar.INT) for place in range(len(rows))] if len(rows) > 1 else [Num(1)]
    total: Term = sum((z * value for z, (value, _) in zip(markers, rows, strict=True)), Num(0))
    moduli = [z * m for z, (_, m) in zip(markers, rows, strict=True) if m != Num(0)]
    ring = Ring.of(total, *unknowns)
    whole = ring.polynomial(total)
    slopes = [ring.term(whole.derivative(ring.index(var))) for var in unknowns]
    wanted = ring.term(-whole.subs({ring.index(var): 0 for var in unknowns}))
    if any(set(unknowns) & set(free_variables(each)) for each in (*slopes, *moduli, wanted)):
        return
    squares = [y * z for y, z in itertools.combinations_with_replacement(markers, 2)] if len(rows) > 1 else []
    named = goal
    for p, _ in primes_of(goal):
        named = with_inverses(named, p)
    for fact, _ in facts_named(named, "dvd"):
        named = with_quotient(named, fact)
    for later in dict.fromkeys([named, with_bezout(named)]):
        known = equations([*later.facts, *gcd_facts(later)])
        if found := IntegerIdeal([*slopes, *moduli, *squares], known, wanted).combination(wanted):
            value = normal(substitute(found.quotients[0], {z: Num(0) for z in markers if isinstance(z, Var)}))
            is_bounded = len(parts) > len(rows) and all(m != Num(0) for _, m in rows)
            yield taking(later, op("emod", value, product_of([m for _, m in rows])) if is_bounded else value)
            return


def _row(statement: Term) -> tuple[Term, Term] | None:
    """A term, and a modulus that the statement says divides it: 0 for an equation."""
    match statement:
        case _ if not is_tame(statement):
            return None
        case Op("dvd", (m, a)):
            return a, m
        case Op("eq", (Op("emod", (a, m)), Op("emod", (b, same)))) if m == same:
            return a - b, m
        case Op("eq", (Op("emod", (a, m)), r)):
            return a - r, m
        case Op("eq", (a, b)) if a.sort is Scalar.INT:
            return a - b, Num(0)
    return None


def by_theorem(goal: Goal, session: Session) -> Iterator[Goal]:
    """Primes, factors, roots and exponents, from the laws that say that there are such."""
    goal = with_sizes(goal)
    unknowns, parts = flattened(goal.target, goal.variables)
    for law, place in _theorems(goal, unknowns, parts):
        needs = [goal.towards(condition) for condition in law.conditions]
        if not all(session.plausible(need.closed()) for need in needs):
            continue
        if (met := every(side(need, session) for need in needs)) is not None:
            named = with_sizes(goal.obtaining(law.proof(*met)))
            witness = named.variables[len(goal.variables) + place]
            yield taking(named, witness)
            if law.words == powers.SQUARE_ROOT.words and len(parts) > 1:
                yield taking(named, op("emod", witness, children(law.conditions[0])[0]))


def _theorems(goal: Goal, unknowns: Sequence[Var], parts: Sequence[Term]) -> Iterator[tuple[Inference, int]]:
    """Each law, with the place among its witnesses of the one that is asked for."""
    x = unknowns[0]
    is_prime = op("prime", x) in parts

    def is_given(*terms: Term) -> bool:
        return not any(var in unknowns for each in terms for var in free_variables(each))

    for part in parts:
        match part:
            case Op("lt" | "le", (bound, var)) if var == x and is_prime and is_given(bound) and bound != Num(0):
                yield primes.GREATER.at(n=bound), 0
                for m in dict.fromkeys(filter(None, map(_modulus, parts))):
                    yield primes.GREATER_NOT_ONE.at(n=op("max", bound, m), m=m), 0
            case Op("dvd", (var, n)) if var == x and is_given(n):
                yield from ((law.at(n=n), 0) for law in (primes.SMALL_FACTOR, primes.FACTOR, primes.FACTORS))
            case Op("dvd", (m, Op("sub", (Op("ipow", (a, k)), Num(1))))) if k == x and is_given(a, m):
                yield powers.LEAST_EXPONENT.at(a=a, m=m), 0
            case Op("eq", (Op("gcd", pair), Num(1))) if x in pair and set(pair) <= set(unknowns):
                yield from _in_lowest_terms(parts, unknowns)
            case Op("dvd", (p, value)) if is_given(p) and goal.fact(op("prime", p)):
                a = normal(op("npow", x, 2) - value)
                if is_given(a):
                    yield powers.SQUARE_ROOT.at(p=p, a=a, n=op("ediv", p - 1, 2)), 0
            case Op("eq", (a, b)) if a.sort is Scalar.INT:
                for n, form in (a, b), (b, a):
                    if is_given(n):
                        yield from _of_form(goal, n, form, x, unknowns)


def _in_lowest_terms(parts: Sequence[Term], unknowns: Sequence[Var]) -> Iterator[tuple[Inference, int]]:
    """For an equation that fixes the ratio of two witnesses. Either may be the one that is asked for first."""
    for part in parts:
        match part:
            case Op("eq", (Op("mul", (a, b)), Op("mul", (c, d)))) if a.sort is Scalar.INT:
                given = [factor for factor in (a, b, c, d) if factor not in unknowns]
                found = [gcd.REDUCED.at(a=top, b=bottom) for top, bottom in itertools.permutations(given, 2)]
            case Op("eq", sides) if sides[0].sort is Scalar.RAT:
                found = [gcd.REDUCED_FRACTION.at(x=each) for each in sides]
            case _:
                continue
        usable = [law for law in found if set(unknowns).isdisjoint(free_variables(law.statement))]
        yield from itertools.product(usable, (0, 1))


def _modulus(statement: Term) -> int | None:
    row = _row(statement)
    return row[1].value if row and isinstance(row[1], Num) and row[1].value > 2 else None


def _of_form(goal: Goal, n: Term, form: Term, x: Var, unknowns: Sequence[Var]) -> Iterator[tuple[Inference, int]]:
    """Laws that write `n` in this form."""
    # A root is found prime by prime, and nothing is known of the primes of a sum that no fact speaks of.
    may_factor = symbol(n) not in ("add", "sub") or any(n in subterms(fact.statement) for fact in goal.facts)
    match form:
        case Op("npow", (base, Num(k))) if base == x and k > 1 and may_factor:
            yield valuation.ROOT.at(a=n, i=k), 0
        case Op("mul", (a, b)) if a == b == x and may_factor:
            yield valuation.ROOT.at(a=n, i=2), 0
        case Op("mul", (a, b)) if a != b and a in unknowns and b in unknowns:
            yield primes.FACTORS.at(n=n), 0
        case Op("mul", (Op("ipow", (p, k)), _)) | Op("mul", (_, Op("ipow", (p, k)))):
            if k in unknowns and p not in unknowns:
                yield valuation.COFACTOR.at(p=p, n=n), 0 if x == k else 1
        case Op("ipow", (p, k)) if k == x:
            for _, (d, multiple) in facts_named(goal, "dvd"):
                if d == n and symbol(multiple) in ("ipow", "npow") and children(multiple)[0] == p:
                    yield primes.DIVISOR_OF_POWER.at(p=p, d=n, n=children(multiple)[1]), 0
