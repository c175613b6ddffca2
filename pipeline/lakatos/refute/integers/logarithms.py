"""Exponents at which a power leaves a given residue, by baby steps and giant steps."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice

from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.evaluate.guards import coefficients
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, Var, free_variables, map_children, subterms
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.points.congruences import congruence

_LEAST_MODULUS = 1000
"""Up to this, the sweep goes through a whole period at once."""
_MOST_MODULUS = 1 << 40
"""The table of baby steps then has a million entries."""
_POWER = Var("", Scalar.INT)


def exponents(hunt: Hunt) -> Steps:
    """For congruences `a*b^e + c = 0` to a constant modulus, where `e` is linear in one variable."""
    for condition in dict.fromkeys(part for goal in hunt.goals for part in goal):
        for var, (modulus, c, a, base, shift, slope) in _exponential(condition):
            if not _LEAST_MODULUS < modulus < _MOST_MODULUS or math.gcd(a * base, modulus) != 1 or slope == 0:
                continue
            stride = math.isqrt(modulus) + 1
            yield stride // 15
            step = pow(base, slope, modulus)
            target = -c * pow(a * pow(base, shift, modulus), -1, modulus) % modulus
            for value in islice(_logarithms(step, target, modulus, stride), 4):
                hunt.test_hints({var: value}, "a discrete logarithm")
                yield 0


def _exponential(condition: Term) -> Iterator[tuple[Var, list[int]]]:
    """For each way to read it as `modulus | c + a*base^(shift + slope*var)`: the variable, and those six numbers."""
    variables = free_variables(condition)
    if len(variables) != 1:
        return
    for node in subterms(condition):
        if not isinstance(node, Op) or node.name not in ("pow", "ipow"):
            continue
        base, exponent = node.args
        match congruence(_named(condition, node), _POWER), coefficients(exponent, variables[0]):
            case (modulus, [c, a]), [shift, slope] if numbers := _integers([modulus, c, a, base, shift, slope]):
                yield variables[0], numbers


def _integers(terms: list[Term]) -> list[int] | None:
    try:
        values = [evaluate(term, allowance=QUICK) for term in terms if not free_variables(term)]
    except NoValueError:
        return None
    whole = [value for value in values if isinstance(value, int)]
    return whole if len(whole) == len(terms) else None


def _named(term: Term, power: Term) -> Term:
    return _POWER if term == power else map_children(lambda child: _named(child, power), term)


def _logarithms(base: int, target: int, modulus: int, stride: int) -> Iterator[int]:
    """Ascending."""
    babies, power = {}, target
    for small in range(stride):
        babies[power], power = small, power * base % modulus
    power = leap = pow(base, stride, modulus)
    for large in range(stride, stride * (stride + 1), stride):
        if power in babies:
            yield large - babies[power]
        power = power * leap % modulus
