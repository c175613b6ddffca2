"""A conjunction of sign conditions on polynomials, kept simple as it grows.

Variables that equations determine are substituted away, factors of known sign are cancelled, conditions that others
imply are dropped, and inequalities among integers are rounded. Each of these keeps the set of solutions.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from lakatos.algebra.ring import Polynomial, TooLargeError, coefficients
from lakatos.budget import Meter
from lakatos.prove.inequalities.bounds import Bounds, evident
from lakatos.prove.inequalities.derivation import (
    ANY,
    NONNEGATIVE,
    NONZERO,
    POSITIVE,
    ZERO,
    Fact,
    Sign,
    assume,
    cancel,
    constant_of,
    content,
    deny,
    opposite,
    product,
    restated,
    rounded,
    squeezed,
    strict,
    term,
    variables_of,
)

_MOST_TERMS = 4000


class ContradictionError(Exception):
    """The conditions have no solution: `absurdity` gives a constant a sign that it lacks."""

    def __init__(self, absurdity: Fact) -> None:
        self.absurdity = absurdity


class SatisfiableError(Exception):
    """The system has a solution, or has one as far as these methods can tell integers from reals."""


@dataclass
class Setting:
    """What all the systems of one problem share. A unit of the meter's work is about a tenth of a millisecond."""

    meter: Meter
    integers: frozenset[int]
    quotients: frozenset[int]
    """The variables that stand for quotients. Solving for them clears denominators."""
    _factors: dict[str, list[tuple[Polynomial, int]]] = field(default_factory=dict)

    def spend(self, work: int) -> None:
        self.meter.charge(work)
        self.meter.check()

    def factors(self, poly: Polynomial) -> list[tuple[Polynomial, int]]:
        """The irreducible ones, each with its power."""
        if poly.total_degree() == 1:
            return [(poly, 1)]
        if (key := str(poly)) not in self._factors:
            self.spend(2 + len(poly) // 4)
            self._factors[key] = [(factor, int(power)) for factor, power in poly.factor()[1]]
        return self._factors[key]


@dataclass(frozen=True)
class Solved:
    """An equation in one variable, and the strict sign of its leading coefficient."""

    var: int
    equation: Fact
    leading: Fact

    def reduce(self, fact: Fact) -> Fact:
        """An equivalent fact of lower degree in the variable than the equation, by pseudo-division."""
        degree, generator = self.equation.poly.degrees()[self.var], fact.poly.context().gen(self.var)
        rest, quotient, power = fact.poly, fact.poly * 0, 0
        while (excess := int(rest.degrees()[self.var] - degree)) >= 0:
            top = coefficients(rest, self.var)[-1] * generator**excess
            if not (top % self.leading.poly).is_zero():
                rest, quotient, top = (part * self.leading.poly for part in (rest, quotient, top))
                power += 1
            top /= self.leading.poly
            quotient += top
            rest -= top * self.equation.poly
            if len(rest) > _MOST_TERMS:
                raise TooLargeError
        if quotient.is_zero():
            return fact
        if power % 2 and fact.sign.ordered and self.leading.sign is NONZERO:
            quotient, power = quotient * self.leading.poly, power + 1
        return fact * self.leading**power + term(-quotient) * self.equation


@dataclass(frozen=True)
class System:
    setting: Setting
    facts: tuple[Fact, ...] = ()
    solved: tuple[Solved, ...] = ()

    @cached_property
    def variables(self) -> tuple[int, ...]:
        return tuple(sorted({var for fact in self.facts for var in fact.variables}))

    @cached_property
    def integers(self) -> tuple[int, ...]:
        return tuple(var for var in self.variables if var in self.setting.integers)

    def generator(self, var: int) -> Polynomial:
        return self.facts[0].poly.context().gen(var)

    @cached_property
    def box(self) -> dict[int, Bounds]:
        """The numbers between which each variable is known to lie."""
        box: dict[int, Bounds] = {}
        for fact in self.facts:
            if fact.sign.ordered and fact.degree == 1 and len(fact.variables) == 1:
                slope, old = fact.poly.leading_coefficient(), box.get(fact.variables[0], Bounds())
                bound = fact.scaled(1 / abs(slope))
                new = replace(old, lower=bound) if slope > 0 else replace(old, upper=bound)
                empty = new.lower and new.upper and constant_of(new.lower.poly + new.upper.poly) <= 0
                box[fact.variables[0]] = old if empty else new
        return box

    def having(self, *signs: Sign) -> list[Fact]:
        return [fact for fact in self.facts if fact.sign in signs]

    def only(self, facts: Iterable[Fact]) -> System:
        return replace(self, facts=tuple(facts))

    def components(self) -> list[System]:
        """The parts that share no variable, the smallest first."""
        groups: list[set[int]] = []
        for fact in self.facts:
            meeting = [group for group in groups if not group.isdisjoint(fact.variables)]
            groups = [*(group for group in groups if group not in meeting), set(fact.variables).union(*meeting)]
        return [self.only(f for f in self.facts if f.variables[0] in group) for group in sorted(groups, key=len)]

    def sign_of(self, poly: Polynomial) -> Fact | None:
        """What is plainly known of the polynomial or, as an inequality, of its negative."""
        self.setting.spend(1 + len(poly) // 3)
        if poly.is_constant():
            return None if poly.is_zero() else term(poly if constant_of(poly) > 0 else -poly)
        found = sorted(self._signs(poly), key=lambda fact: (POSITIVE, ZERO, NONNEGATIVE, NONZERO).index(fact.sign))
        if found and found[0].sign is NONNEGATIVE and found[-1].sign is NONZERO:
            return strict(found[0], found[-1])
        return found[0] if found else None

    def _signs(self, poly: Polynomial) -> Iterator[Fact]:
        variables, lead = variables_of(poly), poly.leading_coefficient()
        for fact in self.facts:
            if fact.variables == variables and abs(len(fact.poly) - len(poly)) <= 1:
                ratio = lead / fact.poly.leading_coefficient()
                gap = (poly - fact.poly * ratio) * (1 if ratio > 0 else -1)
                like = fact.scaled(abs(ratio))
                if gap.is_zero():
                    yield like
                elif gap.is_constant() and fact.sign is ZERO and constant_of(gap) < 0:
                    yield like.scaled(-1) + term(-gap)
                elif gap.is_constant() and fact.sign is not NONZERO and constant_of(gap) > 0:
                    yield like + term(gap)
        if shown := evident(poly, self.box) or evident(-poly, self.box):
            yield shown

    def strict_sign_of(self, poly: Polynomial) -> Fact | None:
        """That the polynomial or its negative is positive, or else not 0, going by its factors."""
        if poly.is_constant():
            return self.sign_of(poly)
        parts = []
        for factor, power in self.setting.factors(poly):
            known = self.sign_of(factor)
            if known is None or not known.sign.strict:
                whole = self.sign_of(poly)
                return whole if whole and whole.sign.strict else None
            parts.append(known**power)
        return _as_large_as(poly, product(parts))

    def solving(self, var: int, equation: Fact) -> Solved | None:
        """The equation as a rule for this variable, if its leading coefficient is plainly not 0."""
        coefficient = coefficients(equation.poly, var)[-1]
        if (leading := self.strict_sign_of(coefficient)) is None:
            return None
        return Solved(var, equation if leading.poly == coefficient else equation.scaled(-1), leading)

    def reduced(self, fact: Fact) -> Fact:
        for solved in self.solved:
            if solved.var in fact.variables:
                fact = solved.reduce(fact)
        return fact

    def substituted(self, solved: Solved) -> System:
        """Without the variable of a linear rule. Raises `ContradictionError`."""
        kept = tuple(fact for fact in self.facts if solved.var not in fact.variables)
        rest = System(self.setting, kept, (*self.solved, solved))
        return rest.extended(fact for fact in self.facts if solved.var in fact.variables)

    def extended(self, facts: Iterable[Fact]) -> System:
        """With these facts too. Raises `ContradictionError`."""
        system, queue = self, sorted(facts, key=lambda fact: (fact.degree, fact.sign is ZERO))
        while queue:
            fact = system.reduced(queue.pop(0))
            simpler = system._simplified(fact)
            if simpler is not None:
                queue[:0] = simpler
                continue
            system, stale = system._including(fact.primitive)
            queue += stale
        for equation in system.having(ZERO):
            if solved := system._solution(equation):
                return system.substituted(solved)
        return system

    def _including(self, new: Fact) -> tuple[System, list[Fact]]:
        """With a simple fact, and without those that it simplifies; and what they become."""
        system = self.only((*self.facts, new))
        stale: list[Fact] = []
        bound = new.degree == 1 and len(new.variables) == 1
        for old in self.facts:
            if set(new.variables) <= set(old.variables) and (bound or len(old.poly) >= len(new.poly) - 1):
                others = system.only(fact for fact in system.facts if fact is not old)
                if (simpler := others._simplified(old)) is not None:
                    system = others
                    stale += simpler
        return system, stale

    def _simplified(self, fact: Fact) -> Sequence[Fact] | None:
        """Simpler facts that are equivalent to it here, if there are any."""
        if fact.absurd:
            raise ContradictionError(fact)
        if fact.poly.is_constant() or fact.sign is ANY:
            return []
        if self.setting.integers.issuperset(fact.variables) and fact.sign is not NONZERO:
            fractional = content(fact.poly - constant_of(fact.poly)) != content(fact.poly)
            if fractional and fact.sign is ZERO:
                above, below = (rounded(restated(side, NONNEGATIVE)) for side in (fact, fact.scaled(-1)))
                raise ContradictionError(above + below)
            if fractional or fact.sign is POSITIVE:
                return [rounded(fact)]
        factors = self.setting.factors(fact.poly)
        if len(factors) == 1 and factors[0][1] == 1:
            return _compared(fact, self.sign_of(fact.poly))
        simpler = self._cancelled(fact, factors)
        return _compared(fact, self.sign_of(fact.poly)) if simpler is None else simpler

    def _cancelled(self, fact: Fact, factors: Sequence[tuple[Polynomial, int]]) -> Sequence[Fact] | None:
        """As `_simplified`, for a product: without its repeated factors, and those whose strict sign is known."""
        if fact.sign is NONZERO:
            return [cancel(fact, term(fact.poly / factor)) for factor, _ in factors]
        if fact.sign is ZERO and any(power > 1 for _, power in factors):
            apart = assume(NONZERO, product(term(factor) for factor, _ in factors).poly)
            raised = apart ** max(power for _, power in factors)
            return [deny(apart, raised + term(-raised.poly / fact.poly) * fact)]
        signed, learnt = [], []
        for factor, power in factors:
            known = self.sign_of(factor)
            if known and known.sign is ZERO:
                return _compared(fact, known * term(fact.poly / known.poly))
            if fact.sign is POSITIVE and not (known and known.sign.strict) and (known or power > 1):
                apart = cancel(fact, term(fact.poly / factor), NONZERO)
                known = strict(known, apart) if known and known.sign is NONNEGATIVE else apart
                learnt.append(known)
            if known and known.sign is NONZERO and fact.sign.ordered:
                if power > 1:
                    signed.append(known ** (power - power % 2))
            elif known or power % 2 == 0:
                signed.append((known or term(factor)) ** power)
        if removable := [part for part in signed if part.sign.strict]:
            return [*learnt, cancel(fact, product(removable))]
        if sum(part.degree for part in signed) == fact.degree:
            return _compared(fact, _as_large_as(fact.poly, product(signed)))
        return None

    def _solution(self, equation: Fact) -> Solved | None:
        """For a quotient, or else for a variable whose coefficient is a number, if no integrality is lost."""
        setting, degrees = self.setting, equation.poly.degrees()
        linear = [var for var in reversed(equation.variables) if degrees[var] == 1]
        if not setting.quotients.isdisjoint(equation.variables):
            candidates = [var for var in linear if var in setting.quotients]
        else:
            candidates = [var for var in linear if self._is_determined(var, equation)]
            candidates.sort(key=lambda var: max(fact.poly.degrees()[var] for fact in self.facts))
        return next(filter(None, (self.solving(var, equation) for var in candidates)), None)

    def _is_determined(self, var: int, equation: Fact) -> bool:
        """Whether the equation gives it a value of its own type, whatever the other variables are."""
        slope, integers = equation.poly.derivative(var), self.setting.integers
        if not slope.is_constant():
            return False
        return var not in integers or (integers.issuperset(equation.variables) and abs(constant_of(slope)) == 1)


def _as_large_as(poly: Polynomial, multiple: Fact) -> Fact:
    """A fact about a multiple of the polynomial, as one about it or its negative."""
    return multiple.scaled(abs(poly.leading_coefficient() / multiple.poly.leading_coefficient()))


def _compared(fact: Fact, known: Fact | None) -> Sequence[Fact] | None:
    """What becomes of a fact, beside another about the same polynomial or its negative."""
    if known is None:
        return None
    same = known.poly == fact.poly
    if ZERO in (fact.sign, known.sign):
        equation, other = (fact, known) if fact.sign is ZERO else (known, fact)
        if other.sign.strict:
            return [other + equation.scaled(-1 if same else 1)]
        return [] if known.sign is ZERO else None
    if fact.sign is NONZERO:
        return [strict(known, fact)] if known.sign is NONNEGATIVE else []
    if known.sign is NONZERO:
        return [strict(fact, known)] if fact.sign is NONNEGATIVE else None
    if same:
        return [] if known.sign is POSITIVE or fact.sign is NONNEGATIVE else None
    return [fact + known] if POSITIVE in (fact.sign, known.sign) else [squeezed(fact, known)]


def contradicts(system: System, fact: Fact) -> Fact | None:
    """An absurdity, if one plainly follows from the fact here."""
    try:
        queue = [fact]
        while queue:
            queue += system._simplified(system.reduced(queue.pop())) or []
    except ContradictionError as found:
        return found.absurdity
    return None


def implies(system: System, sign: Sign, poly: Polynomial) -> bool:
    return sign is ANY or contradicts(system, assume(*opposite(sign, poly))) is not None
