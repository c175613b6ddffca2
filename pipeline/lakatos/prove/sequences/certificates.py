"""Equations that follow by algebra from rules, relations and given equations, and divisors that are not 0."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from typing import TypeAlias

from lakatos.algebra.operations import sum_of
from lakatos.algebra.reduction import Reduction, Relation, leading, reduced
from lakatos.algebra.ring import (
    Polynomial,
    Quotient,
    TooLargeError,
    common_denominator,
    content,
    irreducible_factors,
    primitive,
    rank,
)
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Apply, Call, Num, Op, Term, Var, children, op, size
from lakatos.prove import laws
from lakatos.prove.laws import powers
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import ARITHMETIC
from lakatos.prove.proof.steps import Proof, Stated, every, lemma, premises, term
from lakatos.prove.sequences.closing import closed_form, from_first_term
from lakatos.prove.sequences.relations import Corners, corners, ratio
from lakatos.prove.sequences.rewriting import Rewriter, Rules
from lakatos.prove.sequences.rules import rule_for
from lakatos.prove.sequences.work import Work

_LONG_FACTOR = 6
"""From so many terms on, a factor is shorter when it is collected."""
_MOST_TERMS = 6000
_DEEPEST_DIVISOR = 8
"""How often the divisor of a quotient may be a quotient again."""
_BULKIEST = 20_000
"""Lean takes seconds over a certificate with this many nodes."""

Relate: TypeAlias = Callable[["Algebra", Sequence[Term], Term], Proof | None]
"""Seeks an equation that gives a sum, up to a factor, by some other sums."""


def sort_of(equation: Term) -> Sort:
    return children(equation)[0].sort


def bulk(proof: Proof) -> int:
    """The size of what a step states and cites."""
    return sum(size(step.statement) for step in (proof, *premises(proof)))


class Algebra(Rewriter):
    """Works in one ring of Lean's, `sort`, into which integers are cast."""

    def __init__(
        self,
        goal: Goal,
        work: Work,
        sort: Sort,
        relate: Relate | None = None,
        *,
        rules: Rules = rule_for,
        start: int | None = None,
    ) -> None:
        super().__init__(goal, work, rules, start)
        self.sort, self._relate = sort, relate
        self._sums: list[Term] = []
        """Those that could not be related to earlier ones."""
        self._described: dict[Term, Proof | None] = {}
        self._nonzero: dict[Term, Proof | None] = {}
        self._hypotheses = self._facts("eq", Scalar.INT, sort)
        self._divisors = [_as_difference(fact) for fact in self._facts("ne", sort)]
        """Proofs of `term != 0`, for terms whose factors may be wanted."""

    def _facts(self, relation: str, *sorts: Sort) -> list[Proof]:
        stated = (
            fact for fact in self.goal.facts if isinstance(fact.statement, Op) and fact.statement.name == relation
        )
        return [fact for fact in stated if sort_of(fact.statement) in sorts]

    @property
    def algebraic(self) -> bool:
        """Whether some atoms are tied by equations."""
        return bool(self._hypotheses) or any(isinstance(atom, Op) and atom.name == "sqrt" for atom in self.ring.atoms)

    def atoms_in(self, quotients: Iterable[Quotient]) -> list[Term]:
        parts = (part for quotient in quotients for part in (quotient.numerator, quotient.denominator))
        return list(dict.fromkeys(atom for part in parts for atom in self.ring.atoms_of(part)))

    def core(self, polynomial: Polynomial) -> Polynomial:
        """With each factor once, and none that is plainly not 0."""
        factors = (factor for factor, _ in irreducible_factors(polynomial))
        kept = (factor for factor in factors if not self.justify(op("ne", self.ring.term(factor, self.sort), 0)))
        return reduce(lambda a, b: a * b, kept, self.ring.constant(1))

    def quotients(self, polynomials: Sequence[Polynomial]) -> list[Quotient]:
        """As rational functions in atoms that no relation removes. Equal ones in one call come out the same."""
        relations = self._relations(polynomials, self._hypotheses)

        def quotient(polynomial: Polynomial, depth: int = 0) -> Quotient:
            reduction = self._reduced(polynomial, relations)
            if reduction.scale.is_one() or depth > _DEEPEST_DIVISOR:
                return Quotient.of(reduction.remainder, reduction.scale)
            divisor = quotient(reduction.scale, depth + 1)
            if divisor.numerator.is_zero():
                raise TooLargeError  # the hypotheses contradict each other
            return Quotient.of(reduction.remainder) / divisor

        return [quotient(polynomial) for polynomial in polynomials]

    def prove(
        self, equation: Term, multiples: Sequence[tuple[Quotient, Proof]] = (), assuming: Sequence[Proof] = ()
    ) -> Proof | None:
        """An equation whose difference is the sum of these multiples of others.

        The equations in `assuming` may be used as the hypotheses are, with any multiple.
        """
        scale = common_denominator([Quotient.of(self.ring.constant(1)), *(factor for factor, _ in multiples)])
        given = {fact: factor.numerator * (scale / factor.denominator) for factor, fact in multiples}
        rest = scale * self.difference(equation) - sum(c * self.difference(fact.statement) for fact, c in given.items())
        relations = [] if rest.is_zero() else self._relations([rest], [*self._hypotheses, *assuming])
        reduction = self._reduced(rest, relations)
        if not reduction.remainder.is_zero():
            return None
        cofactors = {fact: factor * reduction.scale for fact, factor in given.items()}
        for fact, factor in reduction.cofactors.items():
            cofactors[fact] = cofactors.get(fact, 0) + factor
        scale = scale * reduction.scale
        unit = self.ring.constant(content(scale, *cofactors.values()))
        cancelling = None if scale == unit else self.regular(scale / unit)
        if scale != unit and cancelling is None:
            return None
        used = [(self.factored(c / unit), fact) for fact, c in cofactors.items() if not c.is_zero()]
        left, right = children(equation)
        proof = by_algebra(left, right, used, values=self.rules, cancelling=cancelling)
        if bulk(proof) + sum(size(c) for c, _ in used) > _BULKIEST:
            raise TooLargeError
        return proof

    def factored(self, polynomial: Polynomial) -> Term:
        """Written briefly: as a product, in which a long factor is collected by the sequences in it."""
        if len(polynomial) < 3:
            return self.ring.term(polynomial, self.sort)
        return self.ring.factored(polynomial, self.sort, self._collected)

    def _collected(self, factor: Polynomial) -> Term:
        sequences = [atom for atom in self.ring.atoms_of(factor) if not isinstance(atom, Var)]
        if len(factor) < _LONG_FACTOR or not sequences:
            return self.ring.term(factor, self.sort)
        atom = max(sequences, key=rank)
        coefficients = enumerate(self.ring.coefficients(factor, atom))
        parts = [self.factored(c * self.ring.generator(atom) ** power) for power, c in coefficients if not c.is_zero()]
        return sum_of(parts)

    def _reduced(self, polynomial: Polynomial, relations: Iterable[Relation[Proof]]) -> Reduction[Proof]:
        return reduced(polynomial, relations, self.work.spend, _MOST_TERMS)

    def _relations(self, polynomials: Sequence[Polynomial], assumed: Sequence[Proof]) -> list[Relation[Proof]]:
        """In an order in which none brings back an atom that an earlier one removes."""
        polynomials = [*polynomials, *(self.difference(fact.statement) for fact in assumed)]
        seen = self._reachable(polynomials, {})
        if targets := corners(seen):
            seen = self._reachable(polynomials, targets)
        relations = [
            Relation(self.ring.index(atom), self.difference(fact.statement), {fact: self.ring.constant(1)})
            for atom, fact in reversed(seen.items())
            if fact and atom in self.ring.atoms_of(self.difference(fact.statement))
        ]
        for fact in assumed:
            reduction = self._reduced(self.difference(fact.statement), relations)
            index = self._pivot(reduction.remainder)
            if index is not None:
                cofactors = {other: -factor for other, factor in reduction.cofactors.items()}
                relations.append(Relation(index, reduction.remainder, {**cofactors, fact: reduction.scale}))
        return relations

    def _reachable(self, polynomials: Sequence[Polynomial], targets: Corners) -> dict[Term, Proof | None]:
        """Each atom with its equation, after the other atoms of that equation."""
        found: dict[Term, Proof | None] = {}
        entered: set[Term] = set()

        def visit(polynomial: Polynomial) -> None:
            for atom in self.ring.atoms_of(polynomial):
                if atom not in entered:
                    entered.add(atom)
                    if fact := self._equation(atom, targets):
                        visit(self.difference(fact.statement))
                    found[atom] = fact

        for polynomial in polynomials:
            visit(polynomial)
        return found

    def _equation(self, atom: Term, targets: Corners) -> Proof | None:
        if atom not in self._described:
            self._described[atom] = None  # so that no question leads back to itself
            self._described[atom] = self._description(atom) if atom.sort in (Scalar.INT, self.sort) else None
        if self._described[atom]:
            return self._described[atom]
        found = ratio(atom, self, targets)
        return self.apply(found[1]) if found and self.regular(self.value(found[0])) else None

    def _description(self, atom: Term) -> Proof | None:
        match atom:
            case Op("sqrt"):
                return next(map(self.apply, laws.about(atom, laws.DESCRIPTION)), None)
            case Op("ipow", (Num(-1), exponent)):
                return powers.SIGN_SQUARED.at(n=exponent).proof()
            case Op("div", (_, divisor)):
                nonzero = self.nonzero(divisor)
                if nonzero is None:
                    return None
                self._divisors.append(nonzero)
                return laws.about(atom, laws.DESCRIPTION)[0].proof(nonzero)
            case Call() | Apply() if found := self.second_definition(atom):
                return self._solving(found[1], atom)
        if self.work.closing and (equation := closed_form(atom, self)):
            return equation
        if self._relate and symbol(atom) == "sum":
            if equation := self._solving(self._relate(self, self._sums, atom), atom):
                return equation
            self._sums.append(atom)
        return None

    def _solving(self, equation: Proof | None, atom: Term) -> Proof | None:
        """The equation, if it gives the atom up to a factor that is not 0."""
        if equation is None or sort_of(equation.statement) not in (Scalar.INT, self.sort):
            return None
        degree, lead = leading(self.difference(equation.statement), self.ring.index(atom))
        return equation if degree == 1 and self.regular(lead) else None

    def _pivot(self, polynomial: Polynomial) -> int | None:
        """The atom for which to solve an equation: of low degree, with a simple coefficient, and itself complex."""

        def awkwardness(atom: Term) -> tuple[bool, int, int]:
            degree, lead = leading(polynomial, self.ring.index(atom))
            return isinstance(atom, Var), degree, int(lead.total_degree())

        atoms = sorted(self.ring.atoms_of(polynomial), key=rank, reverse=True)
        for index in map(self.ring.index, sorted(atoms, key=awkwardness)):
            _, lead = leading(polynomial, index)
            if self.regular(primitive(lead)):
                return index
        return None

    def nonzero(self, term: Term) -> Proof | None:
        """A proof of `term != 0`, from the way in which it is written or else from its value."""
        if proof := self.justify(op("ne", term, 0)):
            return proof
        product = self.regular(self.value(term))
        return product and _as_factor(term, self.equal(term * 1, children(product.statement)[0]), product)

    def regular(self, polynomial: Polynomial) -> Proof | None:
        """That a polynomial with whole coefficients, written as a product, is not 0."""
        if polynomial.is_zero():
            return None
        return self._by_factors(self.ring.factored(polynomial, self.sort))

    def _by_factors(self, term: Term) -> Proof | None:
        if term not in self._nonzero:
            self._nonzero[term] = None  # so that no question leads back to itself
            statement = op("ne", term, 0)
            if symbol(term) == "mul":
                self._nonzero[term] = self._of_product(term)
            elif symbol(term) == "npow":
                law = next(law for law in laws.about(term, laws.SIGN) if law.conclusion == statement)
                parts = every(self._by_factors(children(condition)[0]) for condition in law.conditions)
                self._nonzero[term] = law.proof(*parts) if parts else None
            else:
                self._nonzero[term] = self.justify(statement) or next(self._indirectly(term), None)
        return self._nonzero[term]

    def _of_product(self, product: Term) -> Proof | None:
        """In one step, so that the products of its first factors are not stated."""
        rest, later = product, list[Term]()
        while symbol(rest) == "mul":
            rest, last = children(rest)
            later.insert(0, last)
        parts = every(map(self._by_factors, [rest, *later]))
        template = reduce(lambda inner, _: f"mul_ne_zero ({inner}) {{}}", later[1:], "mul_ne_zero {} {}")
        return term(op("ne", product, 0), ARITHMETIC, template, *parts) if parts else None

    def _indirectly(self, term: Term) -> Iterator[Proof]:
        """An irreducible factor divides something that is known not to be 0, or is a quotient of such."""
        factor = self.value(term)
        for nonzero in list(self._divisors):
            divisor = children(nonzero.statement)[0]
            multiple = self.value(divisor)
            if not multiple.is_zero() and (multiple % factor).is_zero():
                product = term * self.ring.term(multiple / factor, self.sort)
                yield _as_factor(term, self.equal(product, divisor), nonzero)
        if any(self._equation(atom, {}) for atom in self.ring.atoms_of(factor)):
            (quotient,) = self.quotients([factor])
            unit = self.ring.constant(content(quotient.numerator, quotient.denominator))
            if numerator := self.regular(quotient.numerator / unit):
                product = term * self.ring.term(quotient.denominator / unit, self.sort)
                if equation := self.prove(op("eq", product, children(numerator.statement)[0])):
                    yield _as_factor(term, equation, numerator)
        yield from from_first_term(term, self)


def _as_factor(term: Term, product: Proof, nonzero: Proof) -> Proof:
    return lemma(op("ne", term, 0), ARITHMETIC, "ne_zero_of_mul_eq", Stated(product), nonzero)


def _as_difference(unequal: Proof) -> Proof:
    a, b = children(unequal.statement)
    return unequal if b == Num(0, b.sort) else lemma(op("ne", a - b, 0), ARITHMETIC, "sub_ne_zero", unequal)
