"""Equations that follow by algebra from rules, relations and given equations, as certificates for `algebra%`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from lakatos.algebra.ring import Polynomial, Quotient, TooLargeError, cast, content, rank
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Num, Op, Term, Var, op
from lakatos.kernel.translator import type_name
from lakatos.prove.sequences.closing import closed_form
from lakatos.prove.sequences.context import Context, Known, operand
from lakatos.prove.sequences.relations import Corners, Relation, corners, leading, ratio, reduced
from lakatos.prove.sequences.rewriting import Rewriter, listing

_LONGEST = 60_000


def sides(equation: Term) -> tuple[Term, Term]:
    assert isinstance(equation, Op), equation
    left, right = equation.args
    return left, right


def common_denominator(quotients: Iterable[Quotient]) -> Polynomial:
    return reduce(lambda a, b: a * (b / a.gcd(b)), (quotient.denominator for quotient in quotients))


class Algebra(Rewriter):
    """Works in one ring of Lean's, `type`, into which integers are cast."""

    def __init__(self, context: Context, sort: Sort) -> None:
        super().__init__(context)
        self.sort = sort
        self._divisions: dict[Term, Known | None] = {}
        self._divisors: list[Known] = []
        """Terms, each with a proof that it is regular."""
        self._factors: dict[Term, str | None] = {}
        self._hypotheses = [known for known in context.known if self._usable(known, "eq")]

    def _usable(self, known: Known, relation: str) -> bool:
        statement = known.statement
        return (
            isinstance(statement, Op)
            and statement.name == relation
            and statement.args[0].sort in (Scalar.INT, self.sort)
        )

    def difference(self, equation: Term) -> Polynomial:
        left, right = sides(equation)
        return self.value(left) - self.value(right)

    @property
    def algebraic(self) -> bool:
        """Whether some atoms are tied by equations."""
        return bool(self._hypotheses) or any(isinstance(atom, Op) and atom.name == "sqrt" for atom in self.ring.atoms)

    def atoms_in(self, quotients: Iterable[Quotient]) -> list[Term]:
        parts = (part for quotient in quotients for part in (quotient.numerator, quotient.denominator))
        return list(dict.fromkeys(atom for part in parts for atom in self.ring.atoms_of(part)))

    def core(self, polynomial: Polynomial) -> Polynomial:
        """With each factor once, and none that is plainly not 0."""
        factors = (factor / self.ring.constant(content(factor)) for factor, _ in polynomial.factor()[1])
        kept = (factor for factor in factors if not self.context.regular(self.ring.term(factor, self.sort)))
        return reduce(lambda a, b: a * b, kept, self.ring.constant(1))

    def quotients(self, polynomials: Sequence[Polynomial]) -> list[Quotient]:
        """As rational functions in atoms that no relation removes. Equal ones in one call come out the same."""
        relations = self._relations(polynomials, self._hypotheses)

        def quotient(polynomial: Polynomial, depth: int = 0) -> Quotient:
            reduction = reduced(polynomial, relations, self.context.attempt)
            if reduction.scale.is_one() or depth > 8:
                return Quotient.of(reduction.remainder, reduction.scale)
            if (divisor := quotient(reduction.scale, depth + 1)).numerator.is_zero():
                raise TooLargeError  # the hypotheses contradict each other
            return Quotient.of(reduction.remainder) / divisor

        return [quotient(polynomial) for polynomial in polynomials]

    def prove(
        self, equation: Term, multiples: Sequence[tuple[Quotient, Known]] = (), assuming: Sequence[Known] = ()
    ) -> str | None:
        """A Lean term that proves an equation, if its difference is the sum of these multiples of others.

        The equations in `assuming` may be used as the hypotheses are, with any multiple.
        """
        scale = common_denominator([Quotient.of(self.ring.constant(1)), *(factor for factor, _ in multiples)])
        given = {known: factor.numerator * (scale / factor.denominator) for factor, known in multiples}
        rest = scale * self.difference(equation) - sum(c * self.difference(k.statement) for k, c in given.items())
        relations = [] if rest.is_zero() else self._relations([rest], [*self._hypotheses, *assuming])
        reduction = reduced(rest, relations, self.context.attempt)
        if not reduction.remainder.is_zero():
            return None
        cofactors = {known: factor * reduction.scale for known, factor in given.items()}
        for known, factor in reduction.cofactors.items():
            cofactors[known] = cofactors.get(known, 0) + factor
        unit = self.ring.constant(content(scale := scale * reduction.scale, *cofactors.values()))
        if (cancelled := self.regular(scale / unit)) is None:
            return None
        used = [(self.factored(c / unit), self._cast(known)) for known, c in cofactors.items() if not c.is_zero()]
        terms = [term for factor, known in used for term in (factor, *sides(known.statement))]
        entries = [f"{operand(c)} : {' = '.join(map(operand, sides(k.statement)))} := {k.proof}" for c, k in used]
        lines = [*self.certificate(*sides(equation), [*terms, cancelled.statement]), *listing("using", entries)]
        if not (scale / unit).is_one():
            lines.append(f"  from {operand(cancelled.statement)} := {cancelled.proof}")
        if len(text := "\n".join(lines)) > _LONGEST:
            raise TooLargeError
        return text

    def factored(self, polynomial: Polynomial) -> Term:
        """Factors make a long coefficient shorter to read."""
        if len(polynomial) < 3:
            return self.ring.term(polynomial, self.sort)
        unit, factors = self._factorization(polynomial)
        powers = [self._power(factor, exponent) for factor, exponent in factors]
        return reduce(lambda a, b: a * b, powers if unit == 1 else [Num(unit, self.sort), *powers])

    def _factorization(self, polynomial: Polynomial) -> tuple[int, list[tuple[Polynomial, int]]]:
        factors = [(f / self.ring.constant(content(f)), int(exponent)) for f, exponent in polynomial.factor()[1]]
        unit = reduce(lambda rest, factor: rest / factor[0] ** factor[1], factors, polynomial)
        return int(unit.leading_coefficient()), factors

    def _power(self, factor: Polynomial, exponent: int) -> Term:
        term = self.ring.term(factor, self.sort)
        return term if exponent == 1 else op("npow", term, exponent)

    def _cast(self, known: Known) -> Known:
        left, right = sides(known.statement)
        if left.sort is self.sort:
            return known
        proof = f"congrArg (Int.cast (R := {type_name(self.sort)})) ({known.proof})"
        return Known(op("eq", cast(left, self.sort), cast(right, self.sort)), proof)

    def _relations(self, polynomials: Sequence[Polynomial], assumed: Sequence[Known]) -> list[Relation]:
        """In an order in which none brings back an atom that an earlier one removes."""
        polynomials = [*polynomials, *(self.difference(known.statement) for known in assumed)]
        seen = self._reachable(polynomials, {})
        if targets := corners(seen):
            seen = self._reachable(polynomials, targets)
        one = self.ring.constant(1)
        relations = [
            Relation(self.ring.index(atom), self.difference(known.statement), {known: one})
            for atom, known in reversed(seen.items())
            if known
        ]
        for known in assumed:
            reduction = reduced(self.difference(known.statement), relations, self.context.attempt)
            if (index := self._pivot(reduction.remainder)) is not None:
                cofactors = {other: -factor for other, factor in reduction.cofactors.items()}
                relations.append(Relation(index, reduction.remainder, {**cofactors, known: reduction.scale}))
        return relations

    def _reachable(self, polynomials: Sequence[Polynomial], targets: Corners) -> dict[Term, Known | None]:
        """Each atom with its equation, after the other atoms of that equation."""
        found: dict[Term, Known | None] = {}
        entered: set[Term] = set()

        def visit(polynomial: Polynomial) -> None:
            for atom in self.ring.atoms_of(polynomial):
                if atom not in entered:
                    entered.add(atom)
                    if known := self._equation(atom, targets):
                        visit(self.difference(known.statement))
                    found[atom] = known

        for polynomial in polynomials:
            visit(polynomial)
        return found

    def _equation(self, atom: Term, targets: Corners) -> Known | None:
        match atom:
            case Op("sqrt", (Num(radicand) as square,)) if radicand >= 0:
                return Known(op("eq", op("npow", atom, 2), square), "Real.sq_sqrt (by grind only)")
        if not (isinstance(atom, Op) and atom.name == "div"):
            if self.context.attempt.closing and (known := closed_form(atom, self.context)):
                return known if atom.sort in (Scalar.INT, self.sort) else None
            found = ratio(atom, self, targets)
            return found[1] if found and self.regular(self.value(found[0])) else None
        if atom not in self._divisions:
            (a, b), self._divisions[atom] = atom.args, None
            if atom.sort is self.sort and (proof := self.nonzero(b)):
                self._divisors.append(Known(b, proof))
                self._divisions[atom] = Known(op("eq", atom * b, a), f"Algebra.Regular.div_mul_cancel ({proof})")
        return self._divisions[atom]

    def _pivot(self, polynomial: Polynomial) -> int | None:
        """The atom for which to solve an equation: of low degree, with a simple coefficient, and itself complex."""
        atoms = sorted(self.ring.atoms_of(polynomial), key=rank, reverse=True)
        leads = [(leading(polynomial, index), index) for index in map(self.ring.index, atoms)]
        leads.sort(key=lambda lead: (isinstance(self.ring.atoms[lead[1]], Var), lead[0][0], lead[0][1].total_degree()))
        return next(
            (index for (_, lead), index in leads if self.regular(lead / self.ring.constant(content(lead)))), None
        )

    def nonzero(self, term: Term) -> str | None:
        """A proof of `Algebra.Regular term`."""
        if proof := self.context.regular(term):
            return proof
        known = self.regular(self.value(term))
        return None if known is None else f".of_mul_eq ({self.spelled(term * 1, known.statement)}) ({known.proof})"

    def regular(self, polynomial: Polynomial) -> Known | None:
        """A polynomial with whole coefficients as a product, with a proof that this term is `Algebra.Regular`."""
        if polynomial.is_zero():
            return None
        unit, factors = self._factorization(polynomial)
        parts = []
        for factor, exponent in factors:
            if (proof := self._irreducible(factor)) is None:
                return None
            parts.append(Known(self._power(factor, exponent), proof if exponent == 1 else f".pow ({proof})"))
        if unit != 1 or not parts:
            parts.insert(0, Known(Num(unit, self.sort), self.context.regular(Num(unit, self.sort)) or ""))
        return reduce(lambda a, b: Known(a.statement * b.statement, f".mul ({a.proof}) ({b.proof})"), parts)

    def _irreducible(self, factor: Polynomial) -> str | None:
        term = self.ring.term(factor, self.sort)
        if term not in self._factors:
            self._factors[term] = None
            self._factors[term] = self.context.regular(term) or next(self._indirect(factor, term), None)
        return self._factors[term]

    def _indirect(self, factor: Polynomial, term: Term) -> Iterator[str]:
        """It divides something that is known not to be 0, or is a quotient of such, or is plainly signed."""
        word = "int" if self.sort is Scalar.INT else "field"
        stated = [
            Known(op("sub", *sides(known.statement)), f".{word}_of_ne {known.proof}")
            for known in self.context.known
            if self._usable(known, "ne") and sides(known.statement)[0].sort is self.sort
        ]
        for regular in (*stated, *self._divisors):
            if (multiple := self.value(regular.statement)) and (multiple % factor).is_zero():
                equal = self.spelled(term * self.ring.term(multiple / factor, self.sort), regular.statement)
                yield f".of_mul_eq ({equal}) ({regular.proof})"
        if any(self._equation(atom, {}) for atom in self.ring.atoms_of(factor)):
            (quotient,) = self.quotients([factor])
            unit = self.ring.constant(content(quotient.numerator, quotient.denominator))
            if numerator := self.regular(quotient.numerator / unit):
                product = term * self.ring.term(quotient.denominator / unit, self.sort)
                if proof := self.prove(op("eq", product, numerator.statement)):
                    yield f".of_mul_eq ({' '.join(proof.split())}) ({numerator.proof})"
        if self.context.facts.nonzero(term) and (proof := self.context.delegate(op("ne", term, 0))):
            yield f".{word} ({proof})"
