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
    for node in subterms(condition):
        if isinstance(node, Op) and node.name in ("pow", "ipow") and len(free := free_variables(node.args[1])) == 1:
            found, index = congruence(_named(condition, node), _POWER), coefficients(node.args[1], free[0])
            if found and index and len(found[1]) == len(index) == 2 and free_variables(condition) == free:
                terms = [found[0], *found[1], node.args[0], *index]
                try:
                    values = [None if free_variables(t) else evaluate(t, allowance=QUICK) for t in terms]
                except NoValueError:
                    continue
                if len(whole := [value for value in values if isinstance(value, int)]) == len(terms):
                    yield free[0], whole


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
