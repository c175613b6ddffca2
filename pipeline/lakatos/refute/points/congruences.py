"""The residue classes to which polynomial congruences confine an integer."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from flint import fmpz_mod_poly_ctx

from lakatos.evaluate.guards import coefficients, mentions
from lakatos.evaluate.metered import Metered
from lakatos.kernel.terms import Num, Op, Term, Var

_MOST_CLASSES = 4096
"""A sweep goes through each class in each stretch."""
_BY_TRIAL = 64
"""Up to this prime, trying each residue is quicker than setting up FLINT."""


@dataclass(frozen=True)
class Classes:
    """The integers that leave one of the ascending `residues` on division by `modulus`."""

    modulus: int = 1
    residues: tuple[int, ...] = (0,)

    def __and__(self, other: Classes) -> Classes:
        """The intersection, or a superset if that has too many classes."""
        if len(self.residues) * len(other.residues) > _MOST_CLASSES:
            return self
        common = math.gcd(self.modulus, other.modulus)
        step = other.modulus // common
        inverse = pow(self.modulus // common, -1, step)
        pairs = ((a, b) for a in self.residues for b in other.residues if (b - a) % common == 0)
        found = sorted(a + self.modulus * ((b - a) // common * inverse % step) for a, b in pairs)
        return Classes(self.modulus * step, tuple(found))

    def __neg__(self) -> Classes:
        return Classes(self.modulus, tuple(sorted(-r % self.modulus for r in self.residues)))

    def upwards(self, first: int, last: int | None = None) -> Iterator[int]:
        base = first - first % self.modulus
        while self.residues:
            for residue in self.residues:
                if last is not None and base + residue > last:
                    return
                if base + residue >= first:
                    yield base + residue
            base += self.modulus


def divisibility(condition: Term) -> tuple[Term, Term] | None:
    """A modulus and a term that it divides wherever the condition holds."""
    match condition:
        case Op("dvd", (modulus, multiple)):
            return modulus, multiple
        case Op("even" | "odd" as name, (number,)):
            return Num(2), number if name == "even" else Op("sub", (number, Num(1)))
        case (
            Op("congruent", (a, b, modulus))
            | Op("eq", (Op("mod" | "emod" | "fmod", (a, modulus)), b))
            | Op("eq", (b, Op("mod" | "emod" | "fmod", (a, modulus))))
        ):
            return modulus, Op("sub", (a, b))
    return None


def congruence(condition: Term, var: Var) -> tuple[Term, list[Term]] | None:
    """The same, where the modulus is free of `var` and the term is a polynomial in it."""
    if (found := divisibility(condition)) is None or mentions(found[0], var):
        return None
    terms = coefficients(found[1], var)
    return (found[0], terms) if terms and len(terms) > 1 else None


def roots(machine: Metered, terms: Sequence[Any], modulus: Any) -> Classes:
    """Classes that hold every integer at which the modulus divides the polynomial, given from its constant up."""
    if type(modulus) is not int or modulus == 0 or not all(hasattr(term, "denominator") for term in terms):
        return Classes()
    scale = math.lcm(*(term.denominator for term in terms))
    whole, modulus = [int(term * scale) for term in terms], abs(modulus) * scale
    machine.charge(50 + modulus.bit_length() ** 2 // 64)
    if len(whole) == 2:
        common = math.gcd(whole[1], modulus)
        step = modulus // common
        if whole[0] % common:
            return Classes(step, ())
        return Classes(step, (-whole[0] // common * pow(whole[1] // common, -1, step) % step,))
    found = Classes()
    for p, exponent in machine.factors(modulus):
        found &= common_roots(machine, [whole], p, exponent)
    return found


def common_roots(machine: Metered, polynomials: Sequence[Sequence[int]], p: int, exponent: int = 1) -> Classes:
    """Classes that hold every common root modulo a prime power. Roots modulo `p` are lifted a power at a time."""
    found = Classes(p, tuple(_roots_modulo(machine, polynomials, p) or ()))
    if not found.residues and all(c % p == 0 for terms in polynomials for c in terms):
        reduced = [[c // p for c in terms] for terms in polynomials]
        return common_roots(machine, reduced, p, exponent - 1) if exponent > 1 else Classes()
    for _ in range(exponent - 1):
        modulus, lifted = found.modulus, list[int]()
        for r in found.residues:
            # Beyond its first two terms, the Taylor series at `r` is a multiple of the next power.
            lines = [[_at(t, r) // modulus, _at([k * c for k, c in enumerate(t)][1:], r)] for t in polynomials]
            machine.charge(10 * sum(map(len, polynomials)))
            steps = _roots_modulo(machine, lines, p)
            if len(lifted) + (p if steps is None else len(steps)) > _MOST_CLASSES:
                return found
            lifted += [r + modulus * step for step in (range(p) if steps is None else steps)]
        found = Classes(modulus * p, tuple(sorted(lifted)))
    return found


def _roots_modulo(machine: Metered, polynomials: Sequence[Sequence[int]], p: int) -> list[int] | None:
    """`None` if every coefficient is a multiple of the prime."""
    degree = max(map(len, polynomials))
    machine.charge(20 + min(p, 200) * (degree + 6) + (degree * p.bit_length()) ** 2 // 32)
    if all(c % p == 0 for terms in polynomials for c in terms):
        return None
    if p <= _BY_TRIAL:
        return [r for r in range(p) if all(_at(terms, r) % p == 0 for terms in polynomials)]
    ring = fmpz_mod_poly_ctx(p)
    common = ring(list(polynomials[0]))
    for terms in polynomials[1:]:
        common = common.gcd(ring(list(terms)))
    return sorted(int(root) for root, _ in common.roots())


def _at(terms: Sequence[int], point: int) -> int:
    total = 0
    for c in reversed(terms):
        total = total * point + c
    return total
