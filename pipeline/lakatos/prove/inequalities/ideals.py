"""Consequences of equations, by Buchberger's algorithm. Each member of the basis carries its derivation."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from flint import fmpq_mat

from lakatos.algebra.linear import row_reduced
from lakatos.algebra.ring import Polynomial
from lakatos.prove.inequalities.derivation import Fact, product, restated, term, total
from lakatos.prove.inequalities.system import Setting

# Past these, the basis is left as it stands.
_MOST_PAIRS = 250
_MOST_TERMS = 600
_MOST_BITS = 2000

_LONGEST_SCALE = 64
"""In bits. Lean's copy of a member is made primitive again once it is a larger multiple of ours."""
_HIGHEST_POWER = 16
_MOST_TERMS_SQUARED, _HIGHEST_DEGREE_SQUARED = 59, 11
_MOST_SOLUTIONS = 40


@dataclass(frozen=True)
class Ideal:
    """`basis` is a Gröbner basis, unless that was too costly. Reduction is sound either way."""

    basis: tuple[Fact, ...]
    setting: Setting

    @staticmethod
    def of(equations: Iterable[Fact], setting: Setting) -> Ideal:
        found: list[Fact] = []
        ideal = Ideal((), setting)
        pairs: list[tuple[int, int, int]] = []
        done: set[tuple[int, int]] = set()
        waiting = sorted(equations, key=lambda fact: (fact.degree, len(fact.poly)))
        for _ in range(_MOST_PAIRS):
            while not waiting and pairs:
                _, i, j = heapq.heappop(pairs)
                done.update([(i, j), (j, i)])
                if not _needless(found, i, j, done):
                    waiting.append(_difference(found[i], found[j]))
            if not waiting:
                break
            new = ideal.reduce(waiting.pop(0)).primitive
            if new.absurd:
                return Ideal((new,), setting)
            if len(new.poly) > _MOST_TERMS or any(c.height_bits() > _MOST_BITS for c in new.poly.coeffs()):
                break
            if not new.poly.is_zero():
                if new.scale.height_bits() > _LONGEST_SCALE:
                    new = restated(new)
                for index, old in enumerate(found):
                    heapq.heappush(pairs, (sum(_common(old, new)), index, len(found)))
                found.append(new)
                ideal = Ideal((*(old for old in ideal.basis if not _divides(_lead(new), _lead(old))), new), setting)
        return Ideal(tuple(ideal._without(fact).reduce(fact).primitive for fact in ideal.basis), setting)

    def _without(self, member: Fact) -> Ideal:
        return Ideal(tuple(other for other in self.basis if other is not member), self.setting)

    def remainder(self, poly: Polynomial) -> Polynomial:
        return self._divide(poly)[0] if self.basis else poly

    def reduce(self, fact: Fact) -> Fact:
        """The same sign, of the remainder."""
        _, quotients = self._divide(fact.poly)
        return total([fact, *(term(-quotient) * self.basis[index] for index, quotient in quotients.items())])

    def _divide(self, poly: Polynomial) -> tuple[Polynomial, dict[int, Polynomial]]:
        quotients: dict[int, Polynomial] = {}
        progress = True
        while progress:
            progress = False
            self.setting.spend(len(self.basis) * (10 + len(poly)) // 100)
            for index, member in enumerate(self.basis):
                quotient, poly = divmod(poly, member.poly)
                if not quotient.is_zero():
                    quotients[index], progress = quotients.get(index, 0) + quotient, True
        return poly, {index: quotient for index, quotient in quotients.items() if not quotient.is_zero()}

    def standard(self, powers: Sequence[int]) -> bool:
        """Whether a monomial is its own remainder."""
        return not any(_divides(_lead(member), powers) for member in self.basis)

    def nilpotent(self, strict: Sequence[Fact]) -> Fact | None:
        """An absurdity, if a power of one of these polynomials that are not 0, or of their product, is in the ideal."""
        candidates = [self.reduce(fact) for fact in reversed(strict)]
        if len(candidates) > 1 and sum(fact.degree for fact in candidates) <= _HIGHEST_POWER:
            candidates.append(self.reduce(product(candidates)))
        for _ in range(_HIGHEST_POWER.bit_length()):
            if absurd := next((fact for fact in candidates if fact.absurd), None):
                return absurd
            short = (fact for fact in candidates if len(fact.poly) <= _MOST_TERMS_SQUARED)
            candidates = [self.reduce(fact**2) for fact in short if fact.degree <= _HIGHEST_DEGREE_SQUARED]
        return None

    def finite_in(self, variables: Iterable[int]) -> bool:
        """Whether these variables take finitely many values, among the complex numbers."""
        return all(any(0 < _lead(member)[var] == member.degree for member in self.basis) for var in variables)

    def eliminant(self, var: int) -> Fact | None:
        """An equation in this variable alone: the first linear relation among the remainders of its powers."""
        generator = self.basis[0].poly.context().gen(var)
        remainders = [generator**0]
        while len(remainders) <= _MOST_SOLUTIONS:
            remainders.append(self.remainder(remainders[-1] * generator))
        monomials = list(dict.fromkeys(itertools.chain.from_iterable(poly.monoms() for poly in remainders)))
        self.setting.spend(len(monomials) * 5)
        table, pivots = row_reduced(fmpq_mat([[poly[powers] for poly in remainders] for powers in monomials]))
        rank = len(pivots)
        if rank > _MOST_SOLUTIONS:
            return None
        return self.vanishing(generator**rank - sum(table[k, rank] * generator**k for k in range(rank)))

    def vanishing(self, poly: Polynomial) -> Fact | None:
        """That a member of the ideal, other than 0 itself, is 0."""
        rest, quotients = self._divide(poly)
        parts = [term(quotient) * self.basis[index] for index, quotient in quotients.items()]
        return total(parts) if parts and rest.is_zero() else None


def _lead(fact: Fact) -> tuple[int, ...]:
    return tuple(map(int, fact.poly.monomial(0)))


def _divides(small: Sequence[int], large: Sequence[int]) -> bool:
    return all(a <= b for a, b in zip(small, large, strict=True))


def _common(a: Fact, b: Fact) -> tuple[int, ...]:
    return tuple(map(max, _lead(a), _lead(b)))


def _needless(found: Sequence[Fact], i: int, j: int, done: set[tuple[int, int]]) -> bool:
    """Buchberger's two criteria."""
    common = _common(found[i], found[j])
    return sum(common) == found[i].degree + found[j].degree or any(
        (i, k) in done and (j, k) in done and _divides(_lead(other), common) for k, other in enumerate(found)
    )


def _difference(a: Fact, b: Fact) -> Fact:
    """The combination in which the leading terms cancel."""
    context = a.poly.context()
    common = context.term(1, _common(a, b))
    left, right = (common / context.term(fact.poly.leading_coefficient(), _lead(fact)) for fact in (a, b))
    return term(left) * a + term(-right) * b
