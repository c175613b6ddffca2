"""Powers and recurrent sequences in terms of as few atoms as their laws allow, so that an ideal can relate them."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from fractions import Fraction

from lakatos.algebra.ring import Ring, combination, content, is_tame, normal
from lakatos.kernel.terms import Num, Op, Term, children, free_variables, map_children, op
from lakatos.prove import laws
from lakatos.prove.integers.congruences.cycles import unfolded
from lakatos.prove.integers.goals import is_atom
from lakatos.prove.integers.moves import applied
from lakatos.prove.laws import Inference, powers
from lakatos.prove.proof import signs
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import arguments, with_arguments
from lakatos.prove.proof.reasons import ALGEBRA
from lakatos.prove.proof.steps import Proof, every, tactic

_MOST_LAWS = 40
_LARGEST_OFFSET = 24
"""The largest numeral that is taken out of an exponent, where it becomes the degree of a polynomial."""


class Expansion:
    """Each power as a product of powers with prime bases and bare exponents, and each recurrence unfolded."""

    def __init__(self, goal: Goal, terms: Iterable[Term] = ()) -> None:
        self._goal = goal
        self._values: dict[Term, tuple[Term, list[Proof]]] = {}
        self._powers: dict[Term, dict[Term, None]] = {}
        """For each exponent, the bases that are raised to it."""
        self.facts: list[Proof] = []
        for term in terms:
            self.expanded(term)

    def expanded(self, term: Term) -> tuple[Term, list[Proof]]:
        """An equal term over atoms that have no law, and the equations that lead there."""
        used: list[Proof] = []

        def visit(node: Term) -> Term:
            if not is_atom(node):
                return map_children(visit, node) if isinstance(node, Op) else node
            if node not in self._values:
                self._values[node] = node, []
                if len(self.facts) < _MOST_LAWS and (law := self._law(node)):
                    self.facts.append(law)
                    value, inner = self.expanded(children(law.statement)[1])
                    self._values[node] = value, [law, *inner]
            used.extend(self._values[node][1])
            return self._values[node][0]

        return visit(term), used

    def _law(self, atom: Term) -> Proof | None:
        match atom:
            case Op("ipow", (base, exponent)):
                return self._of_exponent(base, exponent) or self._of_base(base, exponent)
        args = arguments(atom)
        tidy = with_arguments(atom, [normal(arg) for arg in args]) if all(map(is_linear, args)) else atom
        if tidy != atom:
            return tactic(op("eq", atom, tidy), ALGEBRA, "same_arguments")
        if isinstance(atom, Op) and atom.name == "binomial":  # its ratios say more than Pascal's rule does
            return None
        return unfolded(self._goal, atom)

    def _of_exponent(self, base: Term, exponent: Term) -> Proof | None:
        value, inner = self.expanded(exponent)
        if not is_tame(value):
            return None
        ring = Ring.of(value)
        match ring.monomials(ring.polynomial(value)) or [((), Fraction(0))]:
            case [((), c)] if 0 <= c <= _LARGEST_OFFSET:
                return self._respelled(powers.OF_NUMERAL.at(a=base, i=int(c), e=exponent), inner)
            case [(monomial, k)] if monomial and 1 <= k <= _LARGEST_OFFSET:
                bare = combination([(monomial, 1)])
                if k > 1 or bare != exponent:
                    return self._respelled(powers.OF_SCALED.at(a=base, i=int(k), n=bare, e=exponent), inner)
            case [first, *rest] if rest:
                split = powers.OF_SUM.at(x=base, m=combination([first]), n=combination(rest), e=exponent)
                return self._respelled(split, inner)
        return None

    def _respelled(self, law: Inference, inner: Sequence[Proof] = ()) -> Proof | None:
        """A law whose last condition spells the exponent anew, which may take the equations of the atoms in that."""
        *others, same = law.conditions
        met = every(signs.justify(self._goal, condition) for condition in others)
        if met is None:
            return None
        left, right = children(same)
        return law.proof(*met, tactic(same, ALGEBRA, "grobner", given=inner) if inner else by_algebra(left, right))

    def _of_base(self, base: Term, exponent: Term) -> Proof | None:
        self._powers.setdefault(exponent, {})[base] = None
        atom = op("ipow", base, exponent)
        proofs = (signs.apply(self._goal, law) for law in laws.about(atom, laws.IDENTITY) if law.left == atom)
        return next(filter(None, proofs), None)

    def congruences(self, divisor: Term) -> list[Proof]:
        """That a difference of bases divides that of their powers, where it shares a factor with `divisor`."""
        for exponent, bases in list(self._powers.items()):
            self._nest(exponent, list(bases))
        found: list[Inference] = []
        for exponent, bases in list(self._powers.items()):
            found += (powers.DIFFERENCE.at(a=a, b=b, n=exponent) for a in bases if (b := _remainder(a, divisor)) != a)
            sign = laws.about(op("ipow", -1, exponent), laws.IDENTITY)
            if Num(-1) in bases:
                found += sign
            opposed = [(a, -b) for a, b in itertools.combinations(bases, 2) if free_variables(b)]
            for a, b in [*itertools.combinations(dict.fromkeys([*bases, Num(1), Num(-1)]), 2), *opposed]:
                if self._shares_factor(a - b, divisor):
                    found.append(powers.DIFFERENCE.at(a=a, b=b, n=exponent))
                    if b == Num(-1) or (a, b) in opposed:
                        found += sign
                    elif b == Num(1) and free_variables(a):
                        found += laws.about(op("ipow", a, exponent), laws.DIVISIBILITY)
        proofs = applied(self._goal, dict.fromkeys(found))
        for proof in proofs:
            self.expanded(proof.statement)
        return proofs

    def _nest(self, exponent: Term, bases: Sequence[Term]) -> None:
        """A power to a product is a power of a power, in each order."""
        ring = Ring.of(exponent)
        polynomial = ring.polynomial(exponent)
        for base, part in itertools.product(bases, ring.atoms if len(ring.atoms) > 1 and len(polynomial) == 1 else ()):
            rest = ring.term(polynomial / ring.generator(part))
            law = powers.OF_PRODUCT.at(a=base, m=rest, n=part, e=exponent)
            self.facts.append(law.proof(by_algebra(exponent, rest * part)))
            self._values[law.value] = law.value, []
            self._powers.setdefault(part, {})[op("ipow", base, rest)] = None

    def _shares_factor(self, difference: Term, divisor: Term) -> bool:
        pair = [self.expanded(term)[0] for term in (difference, divisor)]
        ring = Ring.of(*pair)
        a, b = map(ring.polynomial, pair)
        if a.is_constant() and b.is_constant():
            return bool(a) and bool(b) and (a.leading_coefficient() / b.leading_coefficient()).q == 1
        return bool(a) and not a.gcd(b).is_constant()


def _remainder(base: Term, divisor: Term) -> Term:
    """The base without its terms that are multiples of a divisor that is no numeral."""
    ring = Ring.of(base, divisor)
    if not is_tame(base * divisor) or ring.polynomial(divisor).is_constant():
        return base
    quotient, rest = divmod(ring.polynomial(base), ring.polynomial(divisor))
    return base if quotient.is_constant() or content(quotient).denominator != 1 else ring.term(rest)
