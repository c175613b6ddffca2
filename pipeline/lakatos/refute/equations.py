"""Terms as FLINT polynomials in the claim's variables, and back."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any

from flint import fmpq_mpoly_ctx

from lakatos.kernel.terms import Num, Op, Term, Var, number

_MOST_DEGREE = 128
_MOST_TERMS = 400
_MOST_BITS = 4096


class Space:
    """Polynomials with rational coefficients in some variables. What would be large is given up, as `None`."""

    def __init__(self, variables: Sequence[Var]) -> None:
        self.variables = tuple(variables)
        self.context = fmpq_mpoly_ctx.get(("x", max(1, len(variables))), "lex")

    def polynomial(self, term: Term) -> Any:
        quotient = self.quotient(term)
        return quotient[0] / quotient[1] if quotient and quotient[1].is_constant() else None

    def equations(self, conditions: Iterable[Term]) -> list[Any]:
        """For each equation of rational functions, a polynomial that vanishes where it holds."""
        sides = [c.args for c in conditions if isinstance(c, Op) and c.name == "eq"]
        quotients = [self.quotient(Op("sub", args)) for args in sides]
        return [quotient[0] for quotient in quotients if quotient and not quotient[0].is_constant()]

    def quotient(self, term: Term) -> tuple[Any, Any] | None:
        """A numerator and a denominator other than 0."""
        one = self.context.constant(1)
        match term:
            case Num(value):
                return one * value, one
            case Var() if term in self.variables:
                return self.context.gen(self.variables.index(term)), one
            case Op("to_rat" | "to_real", (a,)):
                return self.quotient(a)
            case Op("neg", (a,)):
                return self.quotient(Op("sub", (Num(0), a)))
            case Op("pow" | "npow" | "zpow", (a, Num(exponent))) if abs(exponent) <= _MOST_DEGREE:
                base, power = self.quotient(a), (one, one)
                for _ in range(abs(exponent)):
                    if not base or not _small(power := (power[0] * base[0], power[1] * base[1])):
                        return None
                return power if exponent >= 0 else None if power[0] == 0 else power[::-1]
            case Op("add" | "sub" | "mul" | "div" as name, (a, b)) if (p := self.quotient(a)) and (
                q := self.quotient(b)
            ):
                if name in ("add", "sub"):
                    top, below = p[0] * q[1] + (1 if name == "add" else -1) * q[0] * p[1], p[1] * q[1]
                else:
                    top, below = (p[0] * q[0], p[1] * q[1]) if name == "mul" else (p[0] * q[1], p[1] * q[0])
                return (top, below) if below != 0 and _small((top, below)) else None
        return None

    def term(self, polynomial: Any) -> Term:
        monomials: list[Term] = []
        for powers, c in polynomial.terms():
            factors = [Op("pow", (v, Num(int(k)))) for v, k in zip(self.variables, powers, strict=False) if k]
            monomials.append(reduce(lambda a, b: Op("mul", (a, b)), factors, number(rational(c))))
        while len(monomials) > 1:  # pairwise, to keep the tree shallow
            pairs = [monomials[k : k + 2] for k in range(0, len(monomials), 2)]
            monomials = [Op("add", tuple(pair)) if len(pair) == 2 else pair[0] for pair in pairs]
        return monomials[0] if monomials else Num(0)

    def used(self, polynomial: Any) -> list[Var]:
        return [var for var, degree in zip(self.variables, polynomial.degrees(), strict=False) if degree > 0]

    def coefficients(self, polynomial: Any, var: Var) -> list[Any]:
        """As a polynomial in one variable, from the constant up."""
        position = self.variables.index(var)
        rows: list[dict[tuple[int, ...], Any]] = [{} for _ in range(max(0, polynomial.degrees()[position]) + 1)]
        for powers, c in polynomial.terms():
            rows[powers[position]][(*powers[:position], 0, *powers[position + 1 :])] = c
        return [self.context.from_dict(row) for row in rows]

    def resultant(self, p: Any, q: Any, var: Var) -> Any:
        """It vanishes wherever both do, is free of `var`, and has no repeated factor."""
        position = self.variables.index(var)
        degree, others = p.total_degree() * q.total_degree(), len({*self.used(p), *self.used(q)}) - 1
        if min(p.degrees()[position], q.degrees()[position]) > 1 and degree ** min(others, 4) > 2500:
            return None
        if degree > _MOST_DEGREE * 2 or (others > 2 and (len(p) * len(q) > 400 or degree > 8)):
            return None
        found = p.resultant(q, position)
        if not _small([found]):
            return None
        return found if found.is_constant() else math.prod(factor for factor, _ in found.factor_squarefree()[1])


def rational(value: Any) -> int | Fraction:
    return int(value.p) if value.q == 1 else Fraction(int(value.p), int(value.q))


def cleared(polynomial: Any) -> Any:
    """A multiple with integer coefficients."""
    return polynomial * reduce(lambda a, b: a.lcm(b), (c.q for c in polynomial.coeffs())) if polynomial else polynomial


def _small(polynomials: Iterable[Any]) -> bool:
    return all(
        len(p) <= _MOST_TERMS
        and p.total_degree() <= _MOST_DEGREE
        and all(c.height_bits() <= _MOST_BITS for c in p.coeffs())
        for p in polynomials
    )
