"""Equations and divisibilities that hold of the atoms of a goal, as generators for an `IntegerIdeal`."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

from lakatos.algebra.ring import Ring, atoms, content, is_tame, normal
from lakatos.kernel.terms import Num, Op, Term, op
from lakatos.prove import laws
from lakatos.prove.computation import constant
from lakatos.prove.integers.divisibility.expansion import Expansion
from lakatos.prove.integers.divisibility.ideals import equations
from lakatos.prove.integers.goals import operations
from lakatos.prove.integers.moves import applied, gcd_facts
from lakatos.prove.laws import Inference, binomial, powers
from lakatos.prove.proof import signs
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Proof


def generators(goal: Goal, divisor: Term, *targets: Term) -> list[Proof]:
    """The equations that the facts and the laws of the atoms give."""
    known = equations([*goal.facts, *gcd_facts(goal), *_neighbours(goal), *multiples(goal, divisor)])
    expansion = Expansion(goal, [divisor, *targets, *(fact.statement for fact in known)])
    congruences = expansion.congruences(divisor)
    return [*expansion.facts, *known, *equations(congruences)]


def _neighbours(goal: Goal) -> list[Proof]:
    """How each binomial coefficient is related to those near it, and to factorials."""
    found: list[Inference] = []
    for node in operations(goal, "binomial"):
        n, k = node.args
        found += [binomial.TO_LEFT.at(n=n, k=k), binomial.TO_RIGHT.at(n=n, k=k)]
        if constant(n) is None:
            found += [binomial.TO_ABOVE_LEFT.at(n=n, k=k), binomial.TO_ABOVE.at(n=n - 1, k=k - 1)]
            found += laws.about(node, laws.UNFOLDING)
            if normal(n - k) == normal(k):
                found += laws.about(op("binomial", n - 1, k), laws.IDENTITY)
    for part, whole in itertools.permutations(operations(goal, "factorial"), 2):
        if constant(normal(whole.args[0] - part.args[0])) is None:
            found += laws.between(part, whole, laws.IDENTITY)
    return applied(goal, found)


def multiples(goal: Goal, divisor: Term) -> list[Proof]:
    """What the table says that the divisor divides, such as a factorial or, by Fermat's theorem, `a^p - a`."""
    found = dict.fromkeys(atom for statement in goal.statements for atom in atoms_within(statement))
    for base, exponent in [power.args for power in _powers(found)]:
        found |= dict.fromkeys(op("ipow", a, e) for a in (base, *atoms(base)) for e in atoms(exponent))
    inferences = [law for atom in found for law in laws.dividing(divisor, atom)]
    own = (law for power in _powers(found) for law in laws.about(power, laws.DIVISIBILITY))
    known = applied(goal, dict.fromkeys([*inferences, *(law for law in own if law.left == divisor)]))
    pairs = itertools.product([*goal.facts, *known], _powers(found))
    return [*known, *filter(None, (_reduced(goal, fact, power) for fact, power in pairs))]


def _powers(terms: Iterable[Term]) -> list[Op]:
    return [each for each in terms if isinstance(each, Op) and each.name == "ipow"]


def _reduced(goal: Goal, fact: Proof, power: Op) -> Proof | None:
    """If the fact says `m | a^e - 1`: a power of `a`, with its exponent reduced modulo `e`."""
    match fact.statement:
        case Op("dvd", (m, Op("sub", (Op("ipow", (a, e)), Num(1))))) if a == power.args[0] and e != power.args[1]:
            n = power.args[1]
            ring = Ring.of(e, n)
            if not is_tame(e * n) or ring.polynomial(e).is_constant():
                return None
            q, r = divmod(ring.polynomial(n), ring.polynomial(e))
            if q.is_constant() or content(q).denominator != 1:
                return None
            return signs.apply(goal.given(fact), powers.REDUCED.at(m=m, a=a, e=e, n=n, q=ring.term(q), r=ring.term(r)))
    return None


def atoms_within(statement: Term) -> Iterator[Term]:
    """Those of an equation or a divisibility."""
    if isinstance(statement, Op) and statement.name in ("dvd", "eq"):
        yield from (atom for side in statement.args for atom in atoms(side))
