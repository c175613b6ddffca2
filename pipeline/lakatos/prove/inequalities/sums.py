"""Laws of sums and products that follow from a fact about each term. That fact is itself proved by this procedure."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from flint import fmpq_poly

from lakatos.algebra.ring import Ring, cast, content, normal
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Quantified, Term, free_variables, implication, is_indexed, number
from lakatos.prove.inequalities.atoms import UNROLLED
from lakatos.prove.inequalities.reification import constant
from lakatos.prove.laws import BOUND, IDENTITY, SIGN, Inference, Summand, about, between
from lakatos.prove.laws.sums import ABOVE_STEPS, BELOW_STEPS, TELESCOPED
from lakatos.prove.proof.matching import head, offsets, symbol
from lakatos.prove.proof.steps import Assumption, Intro, Proof, every

_FAR = 1 << 12
"""An index at which a term falls as it does in the end."""
_STEEPEST = -6
"""A term that falls faster than this power of the index is taken to fall exponentially."""


def termwise(prove: Callable[[Term], Proof | None], atom: Term, others: Sequence[Term]) -> Iterator[Proof]:
    """`prove` shows a statement from the facts at hand, if it can."""
    assert is_indexed(atom)
    length = constant(normal(atom.span.high - atom.span.low))
    if length is not None and length <= UNROLLED:
        return
    laws = list(closed_form(atom))
    if not laws:
        signs = (law for law in about(atom, SIGN) if atom.kind == "prod" or symbol(law.conclusion) == "le")
        laws = [*signs, *about(atom, BOUND), *_integrals(atom)]
        for other in others:
            if head(other) != head(atom):
                laws += between(atom, other, BOUND)
            elif offsets(atom, other) is None:
                laws += between(other, atom, IDENTITY)
    yield from filter(None, (_discharged(law, prove) for law in laws))


def _discharged(law: Inference, prove: Callable[[Term], Proof | None]) -> Proof | None:
    """The law, with only those conditions left that do not speak of each term."""
    assumed: dict[Term, Assumption] = {
        each: Assumption(each) for each in law.conditions if not isinstance(each, Quantified)
    }
    proofs = every(assumed.get(condition) or prove(condition) for condition in law.conditions)
    if proofs is None:
        return None
    proof = law.proof(*proofs)
    return Intro(implication(assumed, law.conclusion), tuple(assumed.values()), proof) if assumed else proof


def closed_form(atom: Binder) -> Iterator[Inference]:
    """Of a sum of a polynomial, by Bernoulli's polynomials."""
    k, ring = atom.var, Ring.of(atom.var, atom.body)
    if atom.kind != "sum" or any(k in free_variables(other) for other in ring.atoms[1:]):
        return
    index, integral = ring.generator(k), ring.constant(0)
    for power, coefficient in enumerate(ring.coefficients(ring.polynomial(atom.body), k), 1):
        bernoulli = enumerate(fmpq_poly.bernoulli_poly(power).coeffs())
        integral += coefficient * sum(value * index**each for each, value in bernoulli if each) / power
    scale = content(integral).denominator
    whole = Summand(k, ring.term(integral * scale, atom.sort))
    yield TELESCOPED.at(f=Summand.of(atom), g=whole, x=scale, a=atom.span.low, b=atom.span.high)


def _integrals(atom: Binder) -> Iterator[Inference]:
    """A term that falls like `k ^ e` lies between neighbouring steps of `k * term / (e + 1)`."""
    k, summand, span = atom.var, Summand.of(atom), atom.span
    exponent = _exponent(summand) if atom.kind == "sum" and constant(span.high) is not None else None
    if exponent is None or exponent >= 0 or exponent == -1:
        return
    factor = number(1 / (exponent + 1), atom.sort)
    for law, index in (ABOVE_STEPS, k), (BELOW_STEPS, k - 1):
        whole = Summand(k, factor * cast(index, atom.sort) * summand.at(index))
        yield law.at(f=summand, g=whole, a=span.low, b=span.high)


def _exponent(summand: Summand) -> Fraction | None:
    """The power of the index that it grows like, to the nearest half."""
    k = summand.var
    if free_variables(summand.body) != (k,) or summand.sort is Scalar.INT:
        return None
    try:
        ratio = float(evaluate(summand.at(2 * k) / summand.body, {k: _FAR}, allowance=QUICK))
    except (NoValueError, OverflowError):
        return None
    return Fraction(round(2 * math.log2(ratio)), 2) if ratio > 2**_STEEPEST else None
