"""The bases whose orders a goal speaks of, and the changes of the goal that bring them into view."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from flint import fmpq_poly

from lakatos.algebra.ring import Ring, atoms, is_tame, normal
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    op,
    substitute,
    subterms,
)
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers.divisibility.quotients import by_ideal
from lakatos.prove.integers.goals import facts_named, operations
from lakatos.prove.integers.moves import applied, exact_quotient, with_coprimes, with_exact_quotients, with_sizes
from lakatos.prove.laws import powers, primes
from lakatos.prove.proof import signs
from lakatos.prove.proof.connectives import normalised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import naming, solved, with_quotient
from lakatos.prove.proof.steps import (
    computation,
    symmetric,
)

_LARGEST_ORDER = 24


def bases_of(goal: Goal) -> Iterator[tuple[Term, Term, list[Term]]]:
    """A modulus, a base, and exponents at which the base may be 1."""
    yield from ((modulus, base, []) for modulus, base, _, _ in power_pairs(goal))
    for node in operations(goal, "dvd"):
        modulus, dividend = node.args
        match dividend:
            case _ if not free_variables(modulus):
                pass
            case Op("sub", (Op("ipow", (base, exponent)), Num(1))):
                yield modulus, base, [exponent]
            case Op("add", (Op("ipow", (base, exponent)), Num(1))) | Op("sub", (Op("ipow", (base, exponent)), Num(-1))):
                yield modulus, base, [exponent, 2 * exponent]
            case _ if goal.fact(op("prime", modulus)) and goal.fact(node) and (found := _root_of_unity(dividend)):
                base, n = found
                yield modulus, base, [Num(n), *(Num(n // q) for q, _ in prime_powers(n))]


def power_pairs(goal: Goal) -> list[tuple[Term, Term, Term, Term]]:
    """`m`, `a`, `e` and `r` of each congruence `m | a^e - a^r`."""
    found = []
    for node in operations(goal, "dvd"):
        match node.args:
            case m, Op("sub", (Op("ipow", (a, e)), Op("ipow", (same, r)))) if a == same and free_variables(m):
                found.append((m, a, e, r))
    return found


def mentions(statement: Term, modulus: Term, base: Term) -> bool:
    """Whether it speaks of the base's variables, or of one of its powers modulo the modulus."""
    dividends = [children(n)[1] for n in subterms(statement) if symbol(n) == "dvd" and children(n)[0] == modulus]
    raised = [children(atom)[0] for each in dividends for atom in atoms(each) if symbol(atom) == "ipow"]
    return base in raised or not set(free_variables(base)).isdisjoint(free_variables(statement))


def _root_of_unity(dividend: Term) -> tuple[Term, int] | None:
    """The variable of a polynomial that divides some `x^n - 1`, and the least such `n`. That of a form is `x / y`."""
    ring = Ring.of(dividend)
    if not is_tame(dividend) or len(ring.atoms) not in (1, 2) or not all(isinstance(x, Var) for x in ring.atoms):
        return None
    terms = ring.polynomial(dividend).to_dict()
    if len(ring.atoms) == 2 and len({sum(exponents) for exponents in terms}) > 1:
        return None
    by_degree = {exponents[0]: c for exponents, c in terms.items()}
    dense, x = fmpq_poly([by_degree.get(k, 0) for k in range(max(by_degree, default=0) + 1)]), fmpq_poly([0, 1])
    n = next((n for n in range(3, _LARGEST_ORDER + 1) if dense.degree() > 1 and not (x**n - 1) % dense), None)
    return None if n is None else (ring.atoms[0] if len(ring.atoms) == 1 else op("ediv", *ring.atoms), n)


def prepared(goal: Goal) -> Goal:
    """With a target about the base denied, and the facts in the shapes that are looked for."""
    later = goal.refuting() if any(mentions(goal.target, m, base) for m, base, _ in bases_of(goal)) else goal
    later = with_coprimes(with_sizes(_with_units(_without_towers(_with_whole_exponents(normalised(later))))))
    return _with_ratios(with_exact_quotients(later))


def _with_whole_exponents(goal: Goal) -> Goal:
    """With `2*h + 1` for `p` where `(p - 1) // 2` is exact, and likewise for other numerals."""
    for node in operations(goal, "ediv"):
        a, d = node.args
        if isinstance(d, Num) and d.value > 1 and (exact := goal.linear(op("dvd", d, a))):
            named = with_quotient(goal, exact)
            return solved(named.rewriting(exact_quotient(named, computation(op("ne", d, 0)))))
    return goal


def _without_towers(goal: Goal) -> Goal:
    """With `a^(m*n)` for `(a^m)^n`, so that one order serves."""
    for power in operations(goal, "ipow"):
        match power.args:
            case Op("ipow", (a, m)), n:
                nested = powers.OF_PRODUCT.at(a=a, m=m, n=n, e=m * n).proof(by_algebra(m * n, m * n))
                goal = goal.rewriting(symmetric(nested))
    return goal


def _with_units(goal: Goal) -> Goal:
    """With the fact that a base is prime to the modulus, if a fact makes one of its powers 1."""
    if not operations(goal, "totient") and not power_pairs(goal):  # nothing else needs it
        return goal
    for _, (m, dividend) in facts_named(goal, "dvd"):
        match dividend:
            case Op("sub", (Op("ipow", (a, n)), Num(1))):
                goal = goal.given(*applied(goal, [powers.UNIT.at(a=a, m=m, n=n)]))
    return goal


def _with_ratios(goal: Goal) -> Goal:
    """For a form in `x` and `y`, with a fact about their ratio, if the prime does not divide one of them."""
    for p, base, _ in list(bases_of(goal)):
        if symbol(base) != "ediv":
            continue
        for x, y in itertools.permutations(free_variables(base)):
            if inverse := signs.apply(goal, primes.INVERSE.at(p=p, a=y)):
                goal = _with_ratio(goal.obtaining(inverse), p, x, y)
                break
    return goal


def _with_ratio(goal: Goal, p: Term, x: Var, y: Var) -> Goal:
    """The goal's last variable is the inverse of `y`."""
    goal = naming(goal, x * goal.variables[-1], "t")
    ratio = goal.variables[-1]
    for _, (divisor, form) in facts_named(goal, "dvd"):
        if divisor == p and set(free_variables(form)) == {x, y}:
            at_ratio = op("dvd", p, normal(substitute(form, {x: ratio, y: Num(1)})))
            if proof := by_ideal(goal.towards(at_ratio)):
                goal = goal.given(proof)
    return goal
