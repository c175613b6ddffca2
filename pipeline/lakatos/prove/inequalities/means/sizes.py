"""Monomials compared at a point or two, in floating point. That tells which laws are worth an attempt."""

from __future__ import annotations

import math
from contextlib import suppress

from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.terms import Apply, Num, Term, Var, map_children, subterms
from lakatos.prove.proof.matching import symbol


class Sizes:
    """Each unknown gets a number when it is first met, and no two numbers are related."""

    def __init__(self) -> None:
        self._point: dict[Term, int] = {}
        self._values: dict[tuple[Term, int], float | None] = {}

    def of(self, monomial: Term, sign: int = 1) -> float | None:
        """Its value where all unknowns have this sign."""
        if (monomial, sign) not in self._values:
            self._values[monomial, sign] = None
            with suppress(NoValueError, OverflowError):
                if not any(symbol(node) == "rpow" for node in subterms(monomial)):
                    self._values[monomial, sign] = float(evaluate(self._placed(monomial, sign), allowance=QUICK))
        return self._values[monomial, sign]

    def agree(self, a: Term, b: Term) -> bool:
        """Whether they seem to be equal wherever both are defined, as `x * (1/x)` and 1 are."""
        pairs = [(self.of(a, sign), self.of(b, sign)) for sign in (1, -1)]
        return all(pairs[0]) and all(x is None or y is None or math.isclose(x, y) for x, y in pairs)

    def _placed(self, part: Term, sign: int) -> Term:
        if isinstance(part, Apply | Var):
            unrelated = 7 + 6 * len(self._point) ** 2  # 7, 13, 31, 61, 103, 157, 223: all prime
            return Num(sign * self._point.setdefault(part, unrelated), part.sort)
        return map_children(lambda child: self._placed(child, sign), part)
