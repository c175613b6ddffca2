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


def closed(atom: Term, _: Simplifier) -> Proof | None:
    return None if free_variables(atom) else computed(atom, MOMENT)


def quotient(atom: Term, at: Simplifier) -> Proof | None:
    """`(2 * q + 1) / 2` is `1 / 2 + q`, and `(2 * q + 1) % 2` is `1 % 2`."""
    match atom:
        case Op("ediv" | "emod" as name, (a, Num(d))) if d > 0:
            whole, rest = divided(a, d)
            if whole != Num(0):
                return at.apply(
                    (division.SHIFTED if name == "ediv" else digits.REMAINDER).at(a=a, d=d, q=whole, r=rest)
                )
    return None


def last_digit(atom: Term, at: Simplifier) -> Proof | None:
    """`(2 * q + 1) / (2 * d)` is `q / d`, and the remainder is `2 * (q % d) + 1`."""
    match atom:
        case Op("ediv" | "emod" as name, (a, Op("mul", (Num(factor), _)) as divisor)) if (
            at.base and factor % at.base == 0
        ):
            (whole, digit), (smaller, rest) = divided(a, at.base), divided(divisor, at.base)
            if not isinstance(digit, Num) or rest != Num(0):
                return None
            if both := at.apply(digits.LAST_DIGIT.at(a=a, b=Num(at.base), q=whole, r=digit, d=smaller)):
                value = list(conjuncts(both))[name == "emod"]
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
                if inference.citation.lemma in ("one_pow", "mul_pow", "pow_of_base_eq") and (
                    proof := apply(at.goal, inference)
                ):
                    return proof
            if base == Num(-1):
                return next((at.apply(each) for each in _signs(exponent)), None)
            return next(filter(None, map(at.apply, _splits(base, exponent))), None)
    return None


def _signs(exponent: Term) -> Iterator[Inference]:
    half, rest = divided(exponent, 2)
    first, *others = [spelled({key: 1}) for key in form_of(rest)] or [Num(0)]
    if half != Num(0) or others:
        yield powers.SIGN_SPLIT.at(e=exponent, m=first, n=tidy(rest - first), q=half)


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
        is_ahead = halving(atom) is None and all(offset(part) >= 0 for node in again for part in parts(node))
        if (not again or (is_ahead and any(offset(part) > 0 for part in parts(atom)))) and (
            proof := apply(at.goal, case)
        ):
            return proof
    return None


def _recurs(node: Term, atom: Term) -> bool:
    if isinstance(node, Call) and isinstance(atom, Call):
        return node.function in atom.function.group
    return head(node) == head(atom)
