"""The rules for quotients, powers, gcds, extrema and plain definitions."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.ring import rank
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Num, Op, Term, children, free_variables, op, subterms
from lakatos.prove import laws
from lakatos.prove.computation import MOMENT, computed
from lakatos.prove.digits.forms import divided, form_of, offset, parts, spelled, tidy
from lakatos.prove.digits.halving import halving
from lakatos.prove.digits.simplifier import Simplifier, evident
from lakatos.prove.laws import Inference, digits, division, gcd, powers
from lakatos.prove.laws.defined import definition_lemma
from lakatos.prove.proof.equations import chained
from lakatos.prove.proof.matching import head, symbol
from lakatos.prove.proof.reasons import ARITHMETIC, DEFINITION, law
from lakatos.prove.proof.signs import apply
from lakatos.prove.proof.steps import Proof, Stated, conjuncts, lemma, tactic, term
from lakatos.prove.unfolding import congruence, unfoldings, unrolled

_LARGEST_PEELED = 16
"""The greatest coefficient in an exponent whose term is taken off."""
_ON_BASES = ("one_pow", "mul_pow", "pow_of_base_eq")
"""The identities that take a power apart by its base."""


def closed(atom: Term, _: Simplifier) -> Proof | None:
    return None if free_variables(atom) else computed(atom, MOMENT)


def quotient(atom: Term, at: Simplifier) -> Proof | None:
    """`(2 * q + 1) / 2` is `1 / 2 + q`, and `(2 * q + 1) % 2` is `1 % 2`."""
    match atom:
        case Op("ediv" | "emod" as name, (a, Num(d))) if d > 0:
            whole, rest = divided(a, d)
            if whole != Num(0):
                rule = division.SHIFTED if name == "ediv" else digits.REMAINDER
                return at.apply(rule.at(a=a, d=d, q=whole, r=rest))
    return None


def last_digit(atom: Term, at: Simplifier) -> Proof | None:
    """`(2 * q + 1) / (2 * d)` is `q / d`, and the remainder is `2 * (q % d) + 1`."""
    match atom:
        case Op("ediv" | "emod" as name, (a, Op("mul", (Num(factor), _)) as divisor)):
            if at.base is None or factor % at.base:
                return None
            (whole, digit), (smaller, rest) = divided(a, at.base), divided(divisor, at.base)
            if not isinstance(digit, Num) or rest != Num(0):
                return None
            if both := at.apply(digits.LAST_DIGIT.at(a=a, b=Num(at.base), q=whole, r=digit, d=smaller)):
                of_quotient, of_remainder = conjuncts(both)
                value = of_quotient if name == "ediv" else of_remainder
                same = at.apply(congruence(atom, children(value.statement)[0]))
                return same and chained(same, value)
    return None


def power(atom: Term, at: Simplifier) -> Proof | None:
    """A power is taken apart by the factors of its base and the terms of its exponent."""
    match atom:
        case Op("ipow", (Op("ipow", (base, inner)), outer)):
            statement = op("eq", atom, op("ipow", base, inner * outer))
            return term(statement, law("the law of exponents"), "(pow_mul {} {} {}).symm", base, inner, outer)
        case Op("ipow", (Op("npow", (base, degree)), exponent)):
            statement = op("eq", atom, op("npow", op("ipow", base, exponent), degree))
            return lemma(statement, law("the law of exponents"), "pow_npow _ _ _")
        case Op("ipow", (base, exponent)):
            for inference in laws.about(atom, laws.IDENTITY):
                if inference.citation.lemma in _ON_BASES and (proof := apply(at.goal, inference)):
                    return proof
            if base == Num(-1):
                split = _sign_split(exponent)
                return at.apply(split) if split else None
            return next(filter(None, map(at.apply, _splits(base, exponent))), None)
    return None


def _sign_split(exponent: Term) -> Inference | None:
    """For a power of -1: the even part of the exponent goes, and one monomial of the rest is taken apart."""
    half, rest = divided(exponent, 2)
    first, *others = [spelled({key: 1}) for key in form_of(rest)] or [Num(0)]
    if half == Num(0) and not others:
        return None
    return powers.SIGN_SPLIT.at(e=exponent, m=first, n=tidy(rest - first), q=half)


def _splits(base: Term, exponent: Term) -> Iterator[Inference]:
    pieces = [spelled({key: 1}) for key, value in form_of(exponent).items() if key and 0 < value <= _LARGEST_PEELED]
    if 0 < offset(exponent) <= _LARGEST_PEELED:
        pieces = [Num(offset(exponent)), *pieces]
    for piece in pieces:
        if piece != exponent:
            yield powers.OF_SUM.at(x=base, e=exponent, m=piece, n=tidy(exponent - piece))


def with_zero(atom: Term, at: Simplifier) -> Proof | None:
    """A gcd or an lcm of which one argument is 0."""
    match atom:
        case Op("lcm", args) if Num(0) in args:
            return tactic(op("eq", atom, 0), DEFINITION, "simp [lcm]")
        case Op("gcd", (Num(0), a) | (a, Num(0))) if natural := evident(at.goal, op("le", 0, a)):
            return tactic(op("eq", atom, a), DEFINITION, "simpa [gcd] using Int.natAbs_of_nonneg {}", Stated(natural))
    return None


def euclid(atom: Term, at: Simplifier) -> Proof | None:
    """One argument of a gcd is taken from the other while that makes the coefficients smaller."""
    if not isinstance(atom, Op) or atom.name != "gcd":
        return None
    a, b = atom.args

    def reducing(x: Term, y: Term) -> int | None:
        return next((q for q in (1, -1) if _weight(y - q * x) < _weight(y)), None)

    if (q := reducing(b, a)) is not None:
        return at.apply(gcd.SHIFTED.at(a=a, b=b, r=tidy(a - q * b), q=q))
    return gcd.SYMMETRY.at(a=a, b=b).proof() if reducing(a, b) or rank(b) < rank(a) else None


def _weight(number: Term) -> int:
    return sum(map(abs, form_of(number).values()))


def extremum(atom: Term, at: Simplifier) -> Proof | None:
    match atom:
        case Op("abs", (a,)):
            return term(op("eq", atom, op("max", a, -a)), DEFINITION, "rfl")
        case Op("min" | "max" as name, (a, b)):
            for side, value, other in ("left", a, b), ("right", b, a):
                if order := evident(at.goal, op("le", value, other) if name == "min" else op("le", other, value)):
                    return lemma(op("eq", atom, value), ARITHMETIC, f"Int.{name}_eq_{side}", order)
    return None


def abbreviation(atom: Term, _: Simplifier) -> Proof | None:
    """A function that does not call itself is written out."""
    if isinstance(atom, Call) and not atom.function.measure and all(arg.sort is Scalar.INT for arg in atom.args):
        return term(op("eq", atom, unrolled(atom)), DEFINITION, definition_lemma(atom.function) + " ..")
    return None


def recursion(atom: Term, at: Simplifier) -> Proof | None:
    """A recursion takes a step if it ends there, or if it counts down and is ahead of its variables."""
    if symbol(atom) in ("ipow", "if", "sum"):
        return None
    for case in unfoldings(atom):
        again = [node for node in subterms(case.value) if _recurs(node, atom)]
        counts_down = halving(atom) is None and any(offset(part) > 0 for part in parts(atom))
        is_ahead = counts_down and all(offset(part) >= 0 for node in again for part in parts(node))
        if (not again or is_ahead) and (proof := apply(at.goal, case)):
            return proof
    return None


def _recurs(node: Term, atom: Term) -> bool:
    if isinstance(node, Call) and isinstance(atom, Call):
        return node.function in atom.function.group
    return head(node) == head(atom)
