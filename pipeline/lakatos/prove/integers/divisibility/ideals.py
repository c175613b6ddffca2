"""Membership in an ideal of integer polynomials, with the cofactors that show it.

A strong Gröbner basis over the integers decides membership. It is built a pair at a time, up to a limit, and each of
its members remembers how it combines the generators. `algebra` checks the combination.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush

from lakatos.algebra.operations import has_operation, replaced
from lakatos.algebra.ring import Polynomial, Ring, atoms, is_tame, rank
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, op, subterms
from lakatos.prove import laws
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.moves import with_quotient
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC
from lakatos.prove.proof.steps import Application, Code, Proof, Tactic, term

_MOST_REDUCTIONS = 2500
_QUOTIENT = "Int.mul_ediv_cancel' {}"
_LONGEST = 150
"""Terms in a member of the basis, or in a cofactor."""


@dataclass(frozen=True)
class _Member:
    """`value` is the sum of each generator times its cofactor."""

    value: Polynomial
    cofactors: dict[int, Polynomial]

    def combined(self, x: Polynomial, other: _Member, y: Polynomial) -> _Member:
        cofactors = {index: x * c for index, c in self.cofactors.items()}
        for index, c in other.cofactors.items():
            cofactors[index] = cofactors.get(index, 0) + y * c
        return _Member(x * self.value + y * other.value, cofactors)

    @property
    def head(self) -> tuple[int, tuple[int, ...]]:
        return int(self.value.leading_coefficient()), self.value.monomial(0)


@dataclass(frozen=True)
class Combination:
    """`value` is the sum of each divisor times its quotient, and of multiples of the differences in some equations."""

    value: Term
    quotients: Sequence[Term]
    multiples: Sequence[tuple[Term, Proof]]

    def divisibility(self, divisor: Term) -> Proof:
        """For an ideal with one divisor. The quotients in the divisibilities that it uses get names."""
        statement, (quotient,), multiples = op("dvd", divisor, self.value), self.quotients, list(self.multiples)
        variables = {var for _, fact in multiples for var in fact.free if isinstance(var, Var)}
        start = goal = Goal(statement, (*variables, *free_variables(op("dvd", divisor * quotient, self.value))))
        for place, (_, equation) in enumerate(self.multiples):
            others = [statement, *(each.statement for _, each in self.multiples if each is not equation)]
            match equation:
                case Application(code=Code(template, (fact,))) if template == _QUOTIENT and isinstance(fact, Proof):
                    unnamed = op("ediv", *reversed(children(fact.statement)))
                    if all(unnamed not in subterms(other) for other in others):
                        goal = with_quotient(goal, fact)
                        multiples[place] = _negative(multiples[place][0]), goal.facts[-1]
                        multiples = [(replaced(c, unnamed, goal.variables[-1]), each) for c, each in multiples]
                        quotient = replaced(quotient, unnamed, goal.variables[-1])
        identity = by_algebra(self.value, divisor * quotient, multiples)
        reason = LOGIC
        is_unnamed = has_operation(quotient, "ediv")
        if is_unnamed and isinstance(identity, Application | Tactic):
            reason, identity = ALGEBRA, replace(identity, reason=LOGIC)  # nobody wants to read `d * (a // d)`
        return start.back_from(goal, term(statement, reason, "⟨{}, {}⟩", quotient, identity))


def _negative(value: Term) -> Term:
    ring = Ring.of(value)
    return ring.term(-ring.polynomial(value))


def equations(facts: Sequence[Proof]) -> list[Proof]:
    """Each equation of integers among the facts, and one for each divisibility, in which the quotient is an atom."""
    found = []
    for fact in facts:
        match fact.statement:
            case Op("eq", (a, _)) if a.sort is Scalar.INT:
                found.append(fact)
            case Op("dvd", (d, a)):
                found.append(term(op("eq", d * op("ediv", a, d), a), LOGIC, _QUOTIENT, fact))
    return [fact for fact in found if is_tame(fact.statement)]


class IntegerIdeal:
    """What some divisors and some equations generate. `targets` are the terms that will be asked about."""

    def __init__(
        self, divisors: Sequence[Term], known: Sequence[Proof], *targets: Term, ordering: str = "degrevlex"
    ) -> None:
        self._divisors = divisors
        self._known = [*known, *_remainders([*divisors, *targets, *(fact.statement for fact in known)])]
        sides = [op("sub", *children(fact.statement)) for fact in self._known]
        every = {atom for each in (*divisors, *targets, *sides) for atom in atoms(each)}
        self.ring = Ring(sorted(every, key=_precedence, reverse=True), ordering=ordering)
        self._generators = [self.ring.polynomial(each) for each in (*divisors, *sides)]
        self._one = self.ring.constant(1)
        self._basis: list[tuple[int, tuple[int, ...], _Member]] = []
        """Each member, after its leading coefficient and monomial."""
        self._steps = 0
        self._growth = self._grow()

    def combination(self, target: Term) -> Combination | None:
        rest = _Member(-self.ring.polynomial(target), {})
        while (rest := self._reduced(rest)).value:
            if not next(self._growth, False):
                return None
        return self._combination(target, rest.cofactors)

    def least_numeral(self) -> Combination | None:
        """That of the least positive numeral that is found in the ideal."""
        while next(self._growth, False) and not any(c == 1 and not any(m) for c, m, _ in self._basis):
            pass
        constants = [member for _, monomial, member in self._basis if not any(monomial)]
        if not constants:
            return None
        least = min(constants, key=lambda member: member.head[0])
        return self._combination(Num(least.head[0]), least.cofactors)

    def _combination(self, target: Term, cofactors: dict[int, Polynomial]) -> Combination:
        terms = [self.ring.term(cofactors.get(index, 0 * self._one)) for index in range(len(self._generators))]
        count = len(self._divisors)
        used = [(c, fact) for c, fact in zip(terms[count:], self._known, strict=True) if c != Num(0)]
        return Combination(target, terms[:count], used)

    def _term(self, coefficient: int, monomial: Sequence[int], divided_by: Sequence[int]) -> Polynomial:
        return self.ring.context.term(coefficient, tuple(a - b for a, b in zip(monomial, divided_by, strict=True)))

    def _reduced(self, member: _Member) -> _Member:
        while member.value and self._steps < _MOST_REDUCTIONS:
            c, monomial = member.head
            for d, leading, other in self._basis:
                if (c >= d or c < 0) and all(a >= b for a, b in zip(monomial, leading, strict=True)):
                    member = member.combined(self._one, other, self._term(-(c // d), monomial, leading))
                    # Long polynomials and long coefficients count for more, so that the limit is one of time.
                    self._steps += 1 + (len(member.value) + abs(c).bit_length() // 20) // 10
                    break
            else:
                break
        return member

    def _grow(self) -> Iterator[bool]:
        """Adds one member to the basis at each turn. The generators all go in at the first."""
        pairs: list[tuple[int, int, int]] = []

        def add(member: _Member) -> bool:
            member = self._reduced(member)
            if not member.value or max(map(len, (member.value, *member.cofactors.values()))) > _LONGEST:
                return False
            if member.head[0] < 0:
                member = member.combined(-self._one, member, 0 * self._one)
            c, monomial = member.head
            for index, (d, leading, _) in enumerate(self._basis):
                are_coprime = 1 in (c, d) and not any(map(min, monomial, leading))
                if not are_coprime:  # Buchberger's first criterion
                    heappush(pairs, (sum(map(max, monomial, leading)), index, len(self._basis)))
            self._basis.append((c, monomial, member))
            return True

        for index, generator in sorted(enumerate(self._generators), key=lambda each: each[1].total_degree()):
            add(_Member(generator, {index: self._one}))
        yield True
        while pairs and self._steps < _MOST_REDUCTIONS:
            _, i, j = heappop(pairs)
            self._steps += 2
            (a, left, f), (b, right, g) = self._basis[i], self._basis[j]
            common, divisor = tuple(map(max, left, right)), math.gcd(a, b)
            weights = [(b // divisor, -a // divisor)]
            if divisor < min(a, b):  # over the integers, the gcd of the leading coefficients needs a member too
                x = pow(a // divisor, -1, b // divisor)
                weights.insert(0, (x, (divisor - a * x) // b))
            for x, y in weights:
                if add(f.combined(self._term(x, common, left), g, self._term(y, common, right))):
                    yield True


def _precedence(atom: Term) -> tuple[bool, tuple[int, str]]:
    """The longest atoms are eliminated first, and quotients, which stand for unknown witnesses, last."""
    return not (isinstance(atom, Op) and atom.name == "ediv"), rank(atom)


def dividing(divisor: Term, target: Term, known: Sequence[Proof]) -> Proof | None:
    found = _combination([divisor], target, known)
    return found.divisibility(divisor) if found else None


def equal(left: Term, right: Term, known: Sequence[Proof]) -> Proof | None:
    found = _combination([], left - right, known)
    return by_algebra(left, right, found.multiples) if found else None


def _combination(divisors: Sequence[Term], target: Term, known: Sequence[Proof]) -> Combination | None:
    """Eliminating atoms in turn gives the shorter one, where it succeeds."""
    for ordering in "lex", "degrevlex":
        if found := IntegerIdeal(divisors, known, target, ordering=ordering).combination(target):
            return found
    return None


def _remainders(terms: Sequence[Term]) -> Iterator[Proof]:
    """What each `%` among the atoms is."""
    pending, seen = list(terms), set()
    while pending:
        for atom in atoms(pending.pop()):
            if isinstance(atom, Op) and atom.name in ("emod", "fmod") and atom not in seen:
                seen.add(atom)
                pending += atom.args
                yield from (law.proof() for law in laws.about(atom, laws.DESCRIPTION))


def numeral_multiple(divisor: Term, known: Sequence[Proof]) -> Proof | None:
    """That a term divides some positive numeral, by the equations."""
    found = IntegerIdeal([divisor], known).least_numeral() if known and is_tame(divisor) else None
    return found.divisibility(divisor) if found else None
