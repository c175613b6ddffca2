"""Symbolic execution of integer terms in block `k`, with a proof of each step.

The value of a term is a polynomial in atoms. A *leaf* is a largest subterm that is no ring operation; each leaf is an
atom or has a step that equates it with its value. Atoms have their arguments in one spelling, and steps rewrite from
the largest leaf down, so every goal that Lean meets is known here to the letter.

A loop is unrolled down to its *frontier*, the least count with which it occurs. The calls there are the state.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from lakatos.algebra.fitting.samples import eventual_period
from lakatos.algebra.ring import Polynomial, atoms, constant_term, denominator
from lakatos.budget import Meter
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, If, Num, Op, Term, Var, free_variables, op, size
from lakatos.prove.laws.powers import OF_SUM
from lakatos.prove.loops.invariant import Invariant
from lakatos.prove.loops.plan import Floors, LoopPlan, RefineError, StuckError
from lakatos.prove.loops.rewriting import Rewriting
from lakatos.prove.loops.summaries import Summaries
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import arguments, head, with_arguments
from lakatos.prove.proof.reasons import ALGEBRA, ARITHMETIC, AUTOMATION, DEFINITION, Reason
from lakatos.prove.proof.steps import Assumption, Proof, Stated, instance
from lakatos.prove.unfolding import Loop, loop, recursive, rules, unrolled, unrolling_rule

Frontier = dict[object, int]
"""For the calls of a loop that differ only by a constant in their counts, the least such constant."""
_Leaf = tuple[Polynomial, Proof | None]
"""A value, and the step that gives it, unless the leaf is an atom."""
_COMPARISONS: dict[str, Callable[[int], bool]] = {
    "eq": lambda gap: gap == 0,
    "ne": lambda gap: gap != 0,
    "lt": lambda gap: gap > 0,
    "le": lambda gap: gap >= 0,
}
_EUCLIDEAN = {"fdiv": ("ediv", "Int.fdiv_eq_ediv_of_nonneg"), "fmod": ("emod", "Int.fmod_eq_emod_of_nonneg")}
_MOST_CASES = 4
_DEEPEST = 60
_MOST_STEPS = 600


@dataclass(frozen=True)
class _Decision:
    holds: bool
    proof: Proof


class Execution:
    """It raises `RefineError()`, with nothing to change in the plan, when it has had to lower the frontier."""

    def __init__(
        self, k: Var, plan: LoopPlan, invariant: Invariant, frontier: Frontier, summaries: Summaries, meter: Meter
    ) -> None:
        self.k, self.plan, self.invariant, self.ring = k, plan, invariant, invariant.ring
        self.natural = Assumption(op("le", 0, k))
        self._frontier, self._summaries, self._meter = frontier, summaries, meter
        self._leaves: dict[Term, _Leaf] = {}
        self._depth = self._steps = 0

    def values(self, *terms: Term) -> tuple[list[Polynomial], Rewriting]:
        """The values of the terms, and the tactic that rewrites their leaves."""
        if any(term.sort is not Scalar.INT for term in terms):
            raise StuckError
        steps: dict[Term, Proof] = {}

        def leaf(term: Term) -> Polynomial:
            value, equation = self._leaf(term)
            if equation is not None:
                steps[term] = equation
            return value

        found = [self.ring.polynomial(term, leaf) for term in terms]
        return found, Rewriting.along(*(steps[term] for term in sorted(steps, key=size, reverse=True)))

    def show(self, statement: Term) -> tuple[Proof, bool]:
        """A proof of a comparison from the invariant, and whether it has yet to be given all of that."""
        assert isinstance(statement, Op)
        (left, right), rewriting = self.values(*statement.args)
        if statement.name == "eq" and (certificate := self.invariant.vanishing(left - right)) is not None:
            return (rewriting + certificate).proving(statement, ALGEBRA), False
        if self.plan.floors is Floors.EXACT:
            raise StuckError
        return (rewriting + "grind").proving(statement, AUTOMATION, self.natural), True

    def _leaf(self, term: Term) -> _Leaf:
        if term not in self._leaves:
            self._meter.check()
            if self._depth > _DEEPEST:
                raise StuckError
            self._depth += 1
            self._leaves[term] = self._choice(term) if isinstance(term, If) else self._application(term)
            self._depth -= 1
        return self._leaves[term]

    def _step(self, term: Term, value: Polynomial, proof: Rewriting, reason: Reason = ALGEBRA) -> _Leaf:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise StuckError
        return value, proof.proving(op("eq", term, self.ring.term(value)), reason)

    def _through(self, term: Term, other: Term, first: Rewriting, reason: Reason = ALGEBRA) -> _Leaf:
        """`first` turns the term into the other one, on the left of the goal."""
        while isinstance(other, If) and (decision := self._decide(other.condition)):
            first += Rewriting.by("rewrite [{} {}]", "if_pos" if decision.holds else "if_neg", decision.proof)
            other = other.then if decision.holds else other.otherwise
        if other == term:
            return self._opaque(term)
        (value,), rewriting = self.values(other)
        return self._step(term, value, first + rewriting + "algebra", reason)

    def _exact(self, term: Term) -> bool:
        """What does not change from block to block may always stay as it is."""
        return self.plan.floors is Floors.EXACT and self.k in free_variables(term)

    def _opaque(self, term: Term) -> _Leaf:
        if self.k in free_variables(term):
            self.invariant.opaque.add(term)
        return self.ring.generator(term), None

    def _choice(self, term: If) -> _Leaf:
        if self._decide(term.condition):
            return self._through(term, term, Rewriting())
        condition = term.condition
        if self._exact(condition) or not isinstance(condition, Op) or condition.name not in _COMPARISONS:
            raise StuckError
        values, rewriting = self.values(*condition.args, term.then, term.otherwise)
        a, b, then, otherwise = map(self.ring.term, values)
        spelled = If(op(condition.name, a, b), then, otherwise)
        value, _ = self._opaque(spelled)
        self._leaves[spelled] = value, None
        return (value, None) if spelled == term else self._step(term, value, rewriting + "grind", AUTOMATION)

    def _application(self, term: Term) -> _Leaf:
        if isinstance(term, Var):
            return self.ring.generator(term), None
        values, rewriting = self.values(*arguments(term))
        spelled = with_arguments(term, tuple(map(self.ring.term, values)))
        shape = loop(term)
        match spelled:  # these take one step as they stand, and would take two by way of their spelling
            case _ if spelled in self._leaves:
                pass
            case Op("ediv" | "emod", (_, Num(divisor))) if divisor > 0 and not any(atoms(arguments(term)[1])):
                if divided := self._division(term, spelled, values[0], divisor, rewriting):
                    return divided
            case Call(_, args) if shape and args[shape.counter] in (Num(0), Num(1)):
                return self._unroll(term)
        if spelled != term:
            value, equation = self._leaf(spelled)
            chain = Rewriting.by("apply Eq.trans _ {}", Stated(equation)) if equation else Rewriting()
            return self._step(term, value, chain + rewriting + "same_arguments")
        if term in self._leaves:
            return self._leaves[term]
        match term:
            case Op("fdiv" | "fmod" as name, (a, Num(divisor) as b)) if divisor > 0:
                euclidean, lemma = _EUCLIDEAN[name]
                return self._through(term, op(euclidean, a, b), Rewriting.by("rewrite [{} _ (by decide)]", lemma))
        if shape:
            return self._loop(term, shape, values)
        if rules(term) and (not recursive(term) or all(value.is_constant() for value in values)):
            return self._unroll(term)
        return self._opaque(term)

    def _unroll(self, term: Term) -> _Leaf:
        body = unrolled(term)
        if recursive(term) and isinstance(body, If) and not self._decide(body.condition):
            return self._opaque(term)
        return self._through(term, body, Rewriting.by("rewrite [{}]", unrolling_rule(term)), DEFINITION)

    def _loop(self, term: Term, shape: Loop, values: list[Polynomial]) -> _Leaf:
        count = values[shape.counter]
        inputs = self.ring.atoms_of(count)
        if not inputs or (inputs == [self.k] and count.leading_coefficient() < 0):
            return self._unroll(term)
        if simpler := self._recounted(term, shape, count) or self._cases(term, shape, inputs):
            return simpler
        fixed = shape.at(term, Num(0))
        linear = inputs == [self.k] and count.total_degree() == 1
        steady = linear and self.k not in free_variables(fixed)
        if not steady and isinstance(term, Call) and (summarised := self._summarise(term, shape, linear)):
            return summarised
        if not linear and isinstance(term, Op) and term.name == "ipow" and (split := self._power(term, count)):
            return split
        offset = int(constant_term(count))
        family = term.function.group if isinstance(term, Call) else head(term), arguments(fixed), str(count - offset)
        if offset < self._frontier.setdefault(family, offset):
            self._frontier[family] = offset
            raise RefineError
        if offset >= self._frontier[family] + shape.depth:
            return self._unroll(term)
        return (self.ring.generator(term), None) if steady else self._opaque(term)

    def _recounted(self, term: Term, shape: Loop, count: Polynomial) -> _Leaf | None:
        """A count that comes out of another loop may be a polynomial in `k` all the same."""
        if not any(loop(atom) and self.k in free_variables(atom) for atom in self.ring.atoms_of(count)):
            return None
        plain = self.invariant.reduced(count)
        if denominator(plain) > 1 or not all(isinstance(atom, Var) for atom in self.ring.atoms_of(plain)):
            return None
        certificate = self.invariant.vanishing(count - plain)
        if certificate is None:
            return None
        other = shape.at(term, self.ring.term(plain))
        congruence = Rewriting.by("(with_reducible congr 1)") + certificate
        return self._through(term, other, Rewriting.along(congruence.proving(op("eq", term, other), ALGEBRA)))

    def _cases(self, term: Term, shape: Loop, inputs: list[Term]) -> _Leaf | None:
        """A loop whose count takes one of a few values is an `if` between loops with those counts."""
        for atom in inputs:
            match atom:
                case Op("ediv" | "emod", (a, Num(divisor))) if divisor > 1 and self._plain(a):
                    raise RefineError(stretch=divisor)
        at = partial(shape.at, term)
        count = arguments(term)[shape.counter]
        match count:
            case If(condition, then, otherwise):
                cases = If(condition, at(then), at(otherwise))
            case Op("emod", (_, Num(divisor))) if 1 < divisor <= _MOST_CASES:
                cases = If(op("eq", count, 1), at(Num(1)), at(Num(0)))
                for residue in range(2, divisor):
                    cases = If(op("eq", count, residue), at(Num(residue)), cases)
            case _:
                return None
        equation = Rewriting.by("grind").proving(op("eq", term, cases), AUTOMATION)
        return self._through(term, cases, Rewriting.along(equation))

    def _plain(self, term: Term) -> bool:
        """Whether the term is made from `k` by arithmetic alone."""
        return all(
            atom == self.k or (isinstance(atom, Op) and atom.name in ("ediv", "emod") and self._plain(atom.args[0]))
            for atom in self.ring.atoms_of(self.ring.polynomial(term))
        )

    def _summarise(self, call: Call, shape: Loop, linear: bool) -> _Leaf | None:
        varying = [i for i, arg in enumerate(call.args) if i != shape.counter and self.k in free_variables(arg)]
        count = call.args[shape.counter]
        natural = self._natural(count)
        summary = self._summaries.find(call, varying, linear_count=linear, natural_count=natural is not None)
        if summary is None:
            return None
        equation = summary.at(call)
        if summary.least is not None:
            sign = self._decide(op("le", 1, count)) if summary.least else natural
            if sign is None or not sign.holds:
                return None
            equation = instance(equation, sign.proof)
        _, result = arguments(equation.statement)
        return self._through(call, result, Rewriting.by("refine {}.trans ?_", equation))

    def _natural(self, count: Term) -> _Decision | None:
        """Why a count is at least 0. With `grind` at hand, values are reason enough to put that in the invariant."""
        claim = op("le", 0, count)
        if decision := self._decide(claim):
            return decision if decision.holds else None
        (value,), _ = self.values(count)
        steady = self.invariant.opaque.isdisjoint(self.ring.atoms_of(value))
        if self.plan.floors is Floors.EXACT or not steady or min(self.invariant.values(value), default=-1) < 0:
            return None
        return _Decision(True, self.invariant.assume(claim))

    def _power(self, term: Op, exponent: Polynomial) -> _Leaf | None:
        """A power whose exponent is not linear is a product of powers whose exponents are monomials."""
        first = self.ring.from_terms([(exponent.monomial(0), 1)])
        if first == exponent:
            fixed = self.k not in free_variables(term.args[0])
            return (self.ring.generator(term), None) if fixed and self._natural(term.args[1]) else None
        m, n = self.ring.term(first), self.ring.term(exponent - first)
        if any(c < 0 for c in exponent.coeffs()):
            return None
        signs = [sign.proof for sign in map(self._natural, (m, n)) if sign]
        if len(signs) < 2:
            return None
        split = OF_SUM.at(x=term.args[0], e=term.args[1], m=m, n=n)
        proof = split.proof(*signs, by_algebra(term.args[1], m + n))
        return self._through(term, split.value, Rewriting.by("refine {}.trans ?_", Stated(proof)))

    def _division(
        self, term: Term, spelled: Op, dividend: Polynomial, divisor: int, rewriting: Rewriting
    ) -> _Leaf | None:
        """None if the value is an atom. A new quotient is one, and its remainder joins the invariant."""
        quotient = self.ring.from_terms((monomial, int(c) // divisor) for monomial, c in dividend.terms())
        rest = dividend - divisor * quotient
        residue, certificate = int(constant_term(rest)), Rewriting.by("algebra")
        if not rest.is_constant():
            if not self._exact(spelled):
                return None
            residue = self._residue(dividend, divisor)
            if (known := self.invariant.quotient(dividend - residue, divisor)) is not None:
                quotient = known
            else:
                quotient, new = self.invariant.assume_whole((dividend - residue) / divisor)
                self._leaves[new] = self.ring.generator(new), None
                if new == spelled:
                    return None
            found = self.invariant.vanishing(dividend - divisor * quotient - residue)
            if found is None:
                raise StuckError
            certificate = found
        remainder = self.ring.constant(residue)
        value, other = (remainder, quotient) if spelled.name == "emod" else (quotient, remainder)
        lemma = "emod_eq_of_eq (q := {})" if spelled.name == "emod" else "ediv_eq_of_eq (r := {})"
        start = Rewriting.by(f"refine {lemma} ?_", self.ring.term(other))
        return self._step(term, value, start + rewriting + certificate)

    def _residue(self, dividend: Polynomial, divisor: int) -> int:
        residues = [value % divisor for value in self.invariant.values(dividend)]
        match eventual_period(residues):
            case (1, 0):
                return residues[0]
            case (period, prefix):
                raise RefineError(period, prefix * self.plan.stride)
        raise StuckError

    def _decide(self, condition: Term) -> _Decision | None:
        """Settles a comparison of polynomials in `k`, putting off the start until it no longer changes."""
        holds = self._truth(condition)
        if holds is None:
            return None
        values, rewriting = self.values(*_sides(condition))
        degree = max(value.total_degree() for value in values)
        for exponent in range(2, degree + 1):
            rewriting += Rewriting.by("have := Int.pow_nonneg (m := {}) {}", exponent, self.natural)
        if degree > 1:
            ending = "grind"
        elif free_variables(condition):
            ending = "omega"
        else:
            ending = "decide"
        given = [self.natural] if self.k in free_variables(condition) else []
        statement = condition if holds else op("not", condition)
        return _Decision(holds, (rewriting + ending).proving(statement, ARITHMETIC, *given))

    def _truth(self, condition: Term) -> bool | None:
        match condition:
            case Op("not", (inner,)):
                truth = self._truth(inner)
                return None if truth is None else not truth
            case Op("and" | "or" as name, parts):
                truths, decisive = [self._truth(part) for part in parts], name == "or"
                if decisive in truths:
                    return decisive
                return None if None in truths else not decisive
            case Op(name, args) if name in _COMPARISONS:
                (left, right), _ = self.values(*args)
            case _:
                return None
        gap, holds = right - left, _COMPARISONS[name]
        if self.ring.atoms_of(gap) not in ([], [self.k]):
            return None
        first = int(constant_term(gap))
        if gap.is_constant():
            return holds(first)
        trend = 1 if gap.leading_coefficient() > 0 else -1
        if holds(first) != holds(trend) or any(c * trend < 0 for c in gap.coeffs()):
            raise RefineError(delay=1)
        return holds(first)


def _sides(condition: Term) -> list[Term]:
    """The numbers that a condition compares."""
    if condition.sort is not Scalar.PROP:
        return [condition]
    return [side for part in arguments(condition) for side in _sides(part)]
