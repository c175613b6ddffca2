"""The generating function of an integer term in one variable, with the proof of Lean's `Rational` for it.

A *tally* is a count or a sum, or a call of a function that is defined by one. The term is a sum of multiples of
tallies and of a rest, which is a tally with no cells.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import pairwise

from lakatos.algebra.ring import Ring, atoms, combination, constant_term, is_tame
from lakatos.budget import Meter
from lakatos.kernel.linear import combine, constant, linear_form
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import Binder, Call, Num, Op, Term, Var, children, free_variables
from lakatos.kernel.translator import variable
from lakatos.prove import unfolding
from lakatos.prove.counting.boxes.generating import ZERO, Generating
from lakatos.prove.counting.boxes.multisets import by_multiplicities
from lakatos.prove.counting.boxes.nests import nest
from lakatos.prove.counting.boxes.planning import plan
from lakatos.prove.counting.boxes.unrolling import unrolled
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.laws.defined import definition_lemma
from lakatos.prove.proof.layout import bullet
from lakatos.prove.reflection import function, literals


@dataclass(frozen=True)
class Account:
    """What a reader is told of one tally."""

    tally: Term
    start: int
    generating: Generating
    boxes: int


@dataclass(frozen=True)
class Derivation:
    generating: Generating
    poles: Counter[int]
    """Those that the common denominator must clear."""
    text: str
    """A Lean term with holes."""
    tactics: list[str]
    """They fill the holes."""
    accounts: list[Account]


def is_tally(term: Term) -> bool:
    return isinstance(term, Call | Binder) or (isinstance(term, Op) and term.name in ("len", "list_sum"))


def tallies(term: Term, n: Var) -> list[Term]:
    """The outermost ones that speak of `n` alone."""
    if is_tally(term) and is_number(term.sort) and set(free_variables(term)) <= {n}:
        return [term]
    return list(dict.fromkeys(tally for child in children(term) for tally in tallies(child, n)))


def unshifted(tally: Term, n: Var) -> tuple[Term, int]:
    """`a(n - 2)` is `a(n)` and 2."""
    if not isinstance(tally, Call):
        return tally, 0
    moving = [arg for arg in tally.args if free_variables(arg)]
    lag = constant(combine(linear_form(n), 1, linear_form(moving[0]), -1)) if len(moving) == 1 else None
    if lag is None:
        return tally, 0
    return Call(tally.function, tuple(n if arg in moving else arg for arg in tally.args)), int(lag)


def index_of(tally: Term, n: Var) -> Term:
    """What stands for `n` in the tally, if that is a shift of another."""
    base, _ = unshifted(tally, n)
    return next((arg for arg, plain in zip(children(tally), children(base), strict=True) if arg != plain), n)


@dataclass
class Deriver:
    n: Var
    meter: Meter
    found: dict[tuple[Term, int], Derivation] = field(default_factory=dict)

    def derivation(self, term: Term, start: int) -> Derivation:
        """It gives the term's values from `start` on."""
        if (term, start) not in self.found:
            if isinstance(term, Call):
                self.found[term, start] = self._of_call(term, start)
            elif boxed := by_multiplicities(term):
                self.found[term, start] = self._equal(self.derivation(boxed.term, start), boxed.term, boxed.tactics)
            elif is_tally(term) or not tallies(term, self.n):
                self.found[term, start] = self._of_nest(term, start)
            else:
                self.found[term, start] = self._of_combination(term, start)
        return self.found[term, start]

    def _equal(self, known: Derivation, term: Term | None, tactics: list[str]) -> Derivation:
        """For whatever these tactics show to have the values of the known term. Lean can read a sum off its proof."""
        lines = [*known.tactics, *bullet([f"intro {variable(self.n)} _", *tactics])]
        values = "_" if term is None else function([self.n], term)
        return replace(known, text=f"(.congr {values} {known.text} ?_)", tactics=lines)

    def _of_call(self, call: Call, start: int) -> Derivation:
        called = call.function
        if called.measure or called.sort is not Scalar.INT or not all(map(is_number, called.parameters)):
            raise BeyondError
        body = unfolding.unrolled(call)
        known = self._equal(self.derivation(body, start), body, [f"exact {definition_lemma(called)} .."])
        return replace(
            known, accounts=[Account(call, start, known.generating, sum(each.boxes for each in known.accounts))]
        )

    def _of_nest(self, term: Term, start: int) -> Derivation:
        written = unrolled(term)
        found = nest(written.term, self.n, start)
        planned = plan(found.cells + 1, found.weight, self.meter)
        text = f"(.nest {function([self.n], written.term)} {found.cells} {found.text} {literals(planned.text)} ?_)"
        text = f"(.later ({found.start}) {text} ?_)"
        account = Account(term, start, planned.generating, planned.boxes)
        known = Derivation(planned.generating, planned.poles, text, [*bullet(found.tactics), "· decide"], [account])
        return known if written.term == term else self._equal(known, None, written.tactics)

    def _of_combination(self, term: Term, start: int) -> Derivation:
        multiples: dict[Term, list[tuple[int, int]]] = defaultdict(list)
        rest = []
        for atom, factor in linear_form(term).items():
            if atom is not None and is_tally(atom):
                tally, lag = unshifted(atom, self.n)
                multiples[tally].append((int(factor), lag))
            elif atom is not None and tallies(atom, self.n):
                raise BeyondError
            else:
                rest.append((() if atom is None else ((atom, 1),), factor))
        parts = [self._shifted(tally, terms, start) for tally, terms in multiples.items()]
        if rest or not parts:
            parts.append(self.derivation(_falling(combination(rest), self.n), start))
        closing = [
            "simp -failIfUnchanged only [Polyhedra.shifts, Int.sub_zero, Int.sub_neg] <;> first | omega | grind only"
        ]
        return self._equal(reduce(_added, parts), None, closing)

    def _shifted(self, tally: Term, terms: list[tuple[int, int]], start: int) -> Derivation:
        first = start - max(lag for _, lag in terms)
        known = self.derivation(tally, first)
        generating = sum((known.generating.scaled(factor, lag) for factor, lag in terms), ZERO)
        text = f"(.shift {function([self.n], tally)} ({first}) {terms} {known.text} ?_)"
        return Derivation(generating, known.poles, text, [*known.tactics, "· decide"], known.accounts)


def _falling(rest: Term, n: Var) -> Term:
    """A polynomial in the basis `n * (n - 1) * ...`, where each difference is the member before. Plans are shorter."""
    if set(atoms(rest)) != {n} or not is_tame(rest):
        return rest
    ring = Ring.of(n)
    polynomial = ring.polynomial(rest)
    values = [int(constant_term(polynomial.subs({0: at}))) for at in range(polynomial.degrees()[0] + 1)]
    total: Term = Num(values[0] if values else 0)
    product: Term = n
    for order in range(1, len(values)):
        values = [later - earlier for earlier, later in pairwise(values)]
        total, product = total + product * (values[0] // math.factorial(order)), product * (n - order)
    return total


def _added(a: Derivation, b: Derivation) -> Derivation:
    text = f"(.add {a.text} {b.text})"
    return Derivation(
        a.generating + b.generating, a.poles | b.poles, text, a.tactics + b.tactics, a.accounts + b.accounts
    )
