"""Powers whose exponent need not be an integer.

`a^(p/q)`, in lowest terms, is the real `q`-th root of `a^p`. If `q` is even it is the one that is not negative, and it
needs `a >= 0`.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from lakatos.kernel.casts import as_quotient, widened
from lakatos.kernel.errors import InputError
from lakatos.kernel.facts import Facts
from lakatos.kernel.linear import constant, linear_form
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, Num, Op, Term, op

_MOST_CLASSES = 512
"""Of residues, tried one by one to show that an exponent is whole."""
_RING = ("add", "sub", "mul", "neg", "npow")


class RealExponentError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "an exponent here ranges over the reals, and only rational exponents are supported"
            "\nGive its variables a narrower type, as in `forall x: rat,`."
        )


def is_whole(exponent: Term, facts: Facts) -> bool:
    """Whether it is plainly an integer, as `n*(n + 1)/2` is, or `(p - 1)/2` for an odd `p`."""
    quotient = as_quotient(exponent)
    if quotient is None:
        return False
    numerator, denominator = quotient
    if denominator == Num(1) or facts.entails(op("dvd", denominator, numerator)):
        return True
    atoms = list(dict.fromkeys(_atoms(numerator)))
    if not isinstance(denominator, Num) or denominator.value <= 0 or denominator.value ** len(atoms) > _MOST_CLASSES:
        return False
    for residues in itertools.product(range(denominator.value), repeat=len(atoms)):
        point = dict(zip(atoms, residues, strict=True))
        if _residue(numerator, point, denominator.value) != 0 and _may_occur(point, denominator.value, facts):
            return False
    return True


def _atoms(term: Term) -> Iterator[Term]:
    if isinstance(term, Op) and term.name in _RING:
        for arg in term.args:
            yield from _atoms(arg)
    elif not isinstance(term, Num):
        yield term


def _residue(term: Term, point: Mapping[Term, int], modulus: int) -> int:
    match term:
        case Num(value):
            return value % modulus
        case Op("npow", (base, Num(exponent))):
            return pow(_residue(base, point, modulus), exponent, modulus)
        case Op(name, args) if name in _RING and (compute := OPERATORS[name].compute):
            return int(compute(*(_residue(arg, point, modulus) for arg in args))) % modulus
    return point[term]


def _may_occur(residues: Mapping[Term, int], modulus: int, facts: Facts) -> bool:
    for atom, residue in residues.items():
        facts = facts.given(op("eq", op("emod", atom, modulus), residue))
        divisor = next((d for d in range(2, modulus + 1) if residue % d == modulus % d == 0), None)
        if divisor is not None and facts.states(op("prime", atom)):
            facts = facts.given(op("eq", atom, divisor))
    return not facts.entails(FALSE)


def rational_power(base: Term, exponent: Term, facts: Facts) -> tuple[Term, list[Term]]:
    """The total value, and the conditions under which it is defined."""
    if exponent.sort is Scalar.REAL:
        raise RealExponentError
    real, nonnegative, nonzero = widened(base, Scalar.REAL), op("le", 0, base), op("ne", base, 0)
    fraction = constant(linear_form(exponent))
    if fraction is not None:
        root, count = _root(real, fraction.denominator), abs(fraction.numerator)
        power = root if count == 1 else op("npow", root, count)
        needs: list[Term] = [nonnegative] if fraction.denominator % 2 == 0 else []
        return (power, needs) if fraction >= 0 else (op("div", 1, power), [*needs, nonzero])
    no_division_by_zero = op("or", nonzero, op("le", 0, exponent))
    match as_quotient(exponent):
        case numerator, Num(index) if index > 0 and (index % 2 == 1 or facts.entails(nonnegative)):
            return op("zpow", _root(real, index), numerator), [no_division_by_zero]
    has_root = op("or", nonnegative, op("odd_denominator", exponent))
    return op("rpow", real, exponent), [has_root, no_division_by_zero]


def _root(radicand: Term, index: int) -> Term:
    """In square roots and one odd root, which is defined everywhere."""
    while index % 2 == 0:
        radicand, index = op("sqrt", radicand), index // 2
    return radicand if index == 1 else Op("radical", (Num(index), radicand))
