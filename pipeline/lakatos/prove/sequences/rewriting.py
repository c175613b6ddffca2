"""Terms as polynomials in the atoms that no rule rewrites, with the rules that it took.

Rewriting is symbolic evaluation: a function is unfolded for as long as the hypotheses say which case applies. So under
`0 <= n`, every `fib(n + c)` becomes a combination of `fib(n)` and `fib(n + 1)`.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from lakatos.algebra.operations import is_ring_operation
from lakatos.algebra.ring import CASTS, Polynomial, Ring, TooLargeError, arithmetic
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, children, size
from lakatos.prove.laws import Inference
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import by_identity, opaque_atoms
from lakatos.prove.proof.signs import justify, known_of
from lakatos.prove.proof.steps import Proof, every
from lakatos.prove.sequences.definitions import SecondDefinition, definitions_in
from lakatos.prove.sequences.products import by_collecting
from lakatos.prove.sequences.work import Work

# Beyond these, Lean could not check the result in good time.
_ATOMS, _RULES = 96, 600
_TERMS, _EXPONENT = 3000, 300
"""Of a polynomial, and of a power that is expanded."""
_NODES = 400
"""Of an atom."""

Rules: TypeAlias = Callable[[Term, "Rewriter"], Proof | None]


class Rewriter:
    """Works at a goal's place. `rule_for` gives a proof of `atom = value`, if the atom is to be rewritten."""

    def __init__(self, goal: Goal, work: Work, rule_for: Rules, start: int | None = None) -> None:
        self.goal, self.work, self._rule_for = goal, work, rule_for
        self.ring = Ring(spare=_ATOMS)
        self.starts: dict[object, int] = {}
        """For each family of sums or products, the constant in the first lower bound seen. Others are brought to it."""
        self.start = start
        """If given, the one constant for all the families of sums."""
        self.rules: dict[Term, Proof] = {}
        self.definitions = list(definitions_in([*goal.facts, *work.known]))
        self._values: dict[Term, Polynomial] = {}

    def at(self, goal: Goal) -> Rewriter:
        """One with the same rules, for another place."""
        return Rewriter(goal, self.work, self._rule_for)

    def value(self, term: Term) -> Polynomial:
        """Its coefficients are whole: a quotient is an atom."""
        if isinstance(term, Num):
            return self.ring.constant(term.value)
        if term not in self._values:
            self._values[term] = result = self._expand(term) if is_ring_operation(term) else self._rewrite(term)
            if len(result) > _TERMS:
                raise TooLargeError
        return self._values[term]

    def difference(self, equation: Term) -> Polynomial:
        left, right = children(equation)
        return self.value(left) - self.value(right)

    def _expand(self, term: Term) -> Polynomial:
        assert isinstance(term, Op)
        match term:
            case Op("npow", (a, Num(e))) if e > _EXPONENT or len(self.value(a)) ** min(e, 4) * e > _TERMS**2:
                raise TooLargeError
            case Op("mul", (a, b)) if len(self.value(a)) * len(self.value(b)) > 20 * _TERMS:
                raise TooLargeError
        return arithmetic(term, self.value)

    def _rewrite(self, atom: Term) -> Polynomial:
        if isinstance(atom, Op) and atom.name in CASTS and atom.args[0].sort is Scalar.INT:
            return self.value(atom.args[0])
        self.work.spend(40 + size(atom))
        if size(atom) > _NODES or len(self.rules) > _RULES:
            raise TooLargeError
        rule = self._rule_for(atom, self)
        if rule is None:
            return self.ring.generator(atom)
        self.rules[atom] = rule
        return self.value(children(rule.statement)[1])

    def normal(self, term: Term) -> Term:
        value = self.value(term)
        if len(value) > _NODES:
            raise TooLargeError
        return self.ring.term(value, term.sort)

    def coefficients(self, term: Term) -> tuple[list[tuple[Term, int]], int]:
        """The monomials of an integer term with their coefficients, and its constant."""
        parts, constant = [], Fraction(0)
        for monomial, coefficient in self.ring.monomials(self.value(term)):
            if monomial:
                parts.append((self.ring.term(self.ring.product(monomial)), int(coefficient)))
            else:
                constant = coefficient
        return parts, int(constant)

    def equal(self, a: Term, b: Term) -> Proof:
        """For two terms with the same value."""
        if proof := by_identity(a, b):
            return proof
        difference = self.value(a) - self.value(b)  # this also finds the rules
        assert difference.is_zero(), (a, b)
        return by_algebra(a, b, values=self.rules)

    def justify(self, statement: Term) -> Proof | None:
        return justify(self.goal, statement, self.work.ask) or by_collecting(self.goal, statement)

    def apply(self, law: Inference) -> Proof | None:
        """The law's conclusion, if its conditions are plain or hold by rewriting."""
        proofs = every(map(self._condition, law.conditions))
        return None if proofs is None else law.proof(*proofs)

    def _condition(self, statement: Term) -> Proof | None:
        match statement:
            case Op("eq", (a, b)) if a.sort is Scalar.INT and self.value(a) == self.value(b):
                return self.equal(a, b)
        return self.justify(statement)

    def second_definition(self, atom: Term) -> tuple[SecondDefinition, Proof] | None:
        """The first that applies to the atom, with its equation there."""
        for definition in self.definitions:
            values = definition.values_at(atom)
            met = None if values is None else every(map(self.justify, definition.conditions(values)))
            if values is not None and met is not None:
                return definition, definition.at(values, *met)
        return None

    def least(self, term: Term) -> int | None:
        """The greatest numeral that is plainly a lower bound of an integer."""
        known = (fact for atom in opaque_atoms(term) or () for fact in known_of(self.goal, atom, self.work.ask))
        return self.goal.given(*known).least(term)
