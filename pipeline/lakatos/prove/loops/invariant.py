"""An invariant that grows on demand.

Asked why a polynomial vanishes, it divides by the equations that it has. If something is left, it adds the relations
that the samples show among the monomials of the remainder. Each has a leading monomial that no earlier one divides, so
by Dickson's lemma this cannot go on for ever. A congruence is the equation `p = c * (p / c)`, with the quotient as
an atom. Nothing here is known to be true: whoever cites an equation must show that it passes to the next block.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from lakatos.algebra.fitting.combinations import fit_relations
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.linear import solve_in_integers
from lakatos.algebra.ring import Exponents, Polynomial, Ring, denominator
from lakatos.kernel.terms import Term, op
from lakatos.prove.loops.plan import StuckError
from lakatos.prove.loops.rewriting import Rewriting
from lakatos.prove.proof.steps import Assumption, Stated

_MOST_PARTS = 30
_LONGEST_PART = 30
_ROUNDS, _WIDEST = 3, 40
"""How often the monomials that may make up a quotient are widened, and how many they may become."""
_SPARE_ATOMS = 60


@dataclass(frozen=True)
class Conjunct:
    """`difference` is that of the two sides, if the statement is an equation."""

    assumption: Assumption
    difference: Polynomial | None


class Invariant:
    def __init__(self, samples: Samples, first: Iterable[Term] = (), graded: bool = False) -> None:
        """A later atom is a greater one, so division by the equations leaves what is said in the `first`."""
        self.ring = Ring(first, _SPARE_ATOMS, "deglex" if graded else "lex", rising=True, bounded=True)
        self.samples = samples
        self._one = self.ring.constant(1).monomial(0)
        self.parts: list[Conjunct] = []
        self.opaque: set[Term] = set()
        """The atoms that no guessed relation may mention, as the next block would bring ever new ones."""

    def values(self, polynomial: Polynomial) -> list[int]:
        """Of a polynomial with integer coefficients."""
        columns = [[int(c) * value for value in self._column(monomial)] for monomial, c in polynomial.terms()]
        return [sum(row) for row in zip(*columns, strict=False)] if columns else [0] * len(self.samples.points)

    def assume(self, statement: Term, difference: Polynomial | None = None) -> Assumption:
        for part in self.parts:
            if part.assumption.statement == statement:
                return part.assumption
        if len(self.parts) == _MOST_PARTS:
            raise StuckError
        self.parts.append(Conjunct(Assumption(statement), difference))
        return self.parts[-1].assumption

    def assume_zero(self, polynomial: Polynomial) -> None:
        if len(polynomial) > _LONGEST_PART:
            raise StuckError
        polynomial = polynomial * denominator(polynomial)
        positive = self.ring.from_terms((monomial, c) for monomial, c in polynomial.terms() if c > 0)
        self.assume(op("eq", self.ring.term(positive), self.ring.term(positive - polynomial)), polynomial)

    def assume_whole(self, fraction: Polynomial) -> tuple[Polynomial, Term]:
        """The same value with integer coefficients, and the plainest quotient that will serve as its new atom."""
        fraction = self.reduced(fraction)
        modulus = denominator(fraction)
        rest = self.ring.from_terms((monomial, int(c * modulus) % modulus) for monomial, c in fraction.terms())
        new = op("ediv", self.ring.term(rest), modulus)
        atom = self.ring.generator(new)
        self.assume_zero(rest - modulus * atom)
        return fraction - rest / modulus + atom, new

    def guess(self, monomials: Iterable[Exponents] = ()) -> None:
        """Adds the relations among these monomials and the atoms that the equations do not already reduce."""
        singles = [self.ring.generator(atom).monomial(0) for atom in self.ring.atoms]
        leads = [part.difference.monomial(0) for part in self.parts if part.difference is not None]
        basis = [
            monomial
            for monomial in self._ascending([self._one, *singles, *monomials])
            if not any(_divides(lead, monomial) for lead in leads)
            and not any(atom in self.opaque for atom, _ in self.ring.factors(monomial))
        ]
        for relation in fit_relations([self._column(monomial) for monomial in basis]):
            self.assume_zero(self.ring.from_terms(zip(basis, relation, strict=True)))

    def vanishing(self, polynomial: Polynomial) -> Rewriting | None:
        """Tactics that prove `a = b`, where `a - b` is the polynomial. None if opaque atoms remain."""
        cofactors, rest = self._divide(polynomial)
        if any(self.values(rest * denominator(rest))):
            raise StuckError
        for strengthen in self._guess_linear, self._guess_within, self._assume_rest:
            if rest.is_zero():
                break
            strengthen(rest)
            cofactors, rest = self._divide(polynomial)
        return self._certificate(cofactors) if rest.is_zero() else None

    def _guess_linear(self, _: Polynomial) -> None:
        self.guess()

    def _guess_within(self, rest: Polynomial) -> None:
        self.guess(rest.monoms())

    def _assume_rest(self, rest: Polynomial) -> None:
        if self.opaque.isdisjoint(self.ring.atoms_of(rest)):
            self.assume_zero(rest)

    def reduced(self, polynomial: Polynomial) -> Polynomial:
        """An equal polynomial in the earliest atoms that the samples allow."""
        self.guess()
        return self._divide(polynomial)[1]

    def quotient(self, multiple: Polynomial, divisor: int) -> Polynomial | None:
        """A polynomial with integer coefficients whose values are those of `multiple / divisor`."""
        self.guess()
        equations = [part.difference for part in self.parts if part.difference is not None]
        monomials = {*multiple.monoms(), *self._divide(multiple)[1].monoms()} - {self._one}
        target = [value // divisor for value in self.values(multiple)]
        for _ in range(_ROUNDS):
            shapes = [set(equation.monoms()) - {self._one} for equation in equations]
            while linked := [shape for shape in shapes if shape & monomials and shape - monomials]:
                monomials = monomials.union(*linked)
            basis = self._ascending([self._one, *monomials])
            if len(basis) > _WIDEST:
                break
            if (found := solve_in_integers([self._column(monomial) for monomial in basis], target)) is not None:
                return self.ring.from_terms(zip(basis, found, strict=True))
            monomials |= {moved for monomial in monomials for moved in _exchanges(monomial, shapes)}
        return None

    def _ascending(self, monomials: Iterable[Exponents]) -> list[Exponents]:
        return self.ring.from_terms((monomial, 1) for monomial in monomials).monoms()[::-1]

    def _column(self, monomial: Exponents) -> list[int]:
        columns = [[value**e for value in self.samples.column(atom)] for atom, e in self.ring.factors(monomial)]
        return [math.prod(row) for row in zip(*columns, strict=False)] if columns else [1] * len(self.samples.points)

    def _divide(self, rest: Polynomial) -> tuple[dict[Assumption, Polynomial], Polynomial]:
        cofactors: dict[Assumption, Polynomial] = {}
        progress = True
        while progress and not rest.is_zero():
            progress = False
            for part in self.parts:
                if part.difference is not None:
                    quotient, rest = divmod(rest, part.difference)
                    if not quotient.is_zero():
                        cofactors[part.assumption] = quotient + cofactors.get(part.assumption, 0)
                        progress = True
        return {part: cofactor for part, cofactor in cofactors.items() if not cofactor.is_zero()}, rest

    def _certificate(self, cofactors: dict[Assumption, Polynomial]) -> Rewriting:
        scale = denominator(*cofactors.values())
        if not cofactors:
            return Rewriting.by("algebra")
        multiples = [word for part, c in cofactors.items() for word in (self.ring.term(c * scale), Stated(part))]
        combination = Rewriting.by(f"algebra [{', '.join(['{} * {}'] * len(cofactors))}]", *multiples)
        return combination if scale == 1 else Rewriting.by("refine eq_of_scaled {} ?_", scale) + combination


def _divides(a: Exponents, b: Exponents) -> bool:
    return all(map(operator.le, a, b))


def _exchanges(monomial: Exponents, shapes: Iterable[set[Exponents]]) -> Iterator[Exponents]:
    """What it becomes if a factor that occurs in an equation gives way to another monomial of that equation."""
    for shape in shapes:
        for old, new in product(shape, repeat=2):
            if _divides(old, monomial):
                yield tuple(e - a + b for e, a, b in zip(monomial, old, new, strict=True))
