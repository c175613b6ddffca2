"""Between differential operators and recurrences: the coefficient of `x^n` in `x^k * theta^j f` is `(n-k)^j f(n-k)`."""

from __future__ import annotations

from lakatos.algebra.ring import Ring, atoms, cast, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, children, op
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import LOGIC, certificate
from lakatos.prove.proof.steps import Code, Proof, Stated, code, lemma
from lakatos.prove.series.equations import because, linear
from lakatos.prove.series.writing import signed_sum

_NOTHING = Num(0, Scalar.RAT)


def compared(goal: Goal, equation: Proof, degree: Term) -> Proof:
    """Equates the coefficients of two `operator_term`s, at a degree that is past their polynomial parts."""
    (left, why_left), (right, why_right) = (worked_out(goal, side, degree) for side in children(equation.statement))
    raw = lemma(op("eq", left, right), LOGIC, "Series.Has.compare", Stated(equation), why_left, why_right)
    tidy = by_algebra(_collected(left), _collected(right), [(Num(1, Scalar.RAT), raw)])
    return because(certificate("comparing the coefficients of degree {0}", degree), tidy)


def _collected(total: Term) -> Term:
    ring = Ring.of(total)
    polynomial, parts = ring.polynomial(total), []
    for atom in dict.fromkeys(each for each in atoms(total) if is_coefficient(each)):
        weight = polynomial.derivative(ring.index(atom))
        if not weight.is_zero():
            sign = 1 if weight.leading_coefficient() > 0 else -1
            parts.append((sign, atom if (sign * weight).is_one() else ring.term(sign * weight, Scalar.RAT) * atom))
    return signed_sum(parts) if parts else _NOTHING


def is_coefficient(term: Term) -> bool:
    return isinstance(term, Op) and term.name == "coeff"


def worked_out(goal: Goal, series: Term, degree: Term) -> tuple[Term, Code]:
    """A coefficient of an `operator_term`, and its derivation in `Series.Has`."""
    match series:
        case Num(0):
            return _NOTHING, code(".zero")
        case Num():
            return _NOTHING, code("(.numeral {})", linear(goal, op("lt", 0, degree)))
        case Op("add" | "sub" | "neg" as name, args):
            values, reasons = zip(*(worked_out(goal, arg, degree) for arg in args), strict=True)
            return op(name, *values), code(f"(.{name}{' {}' * len(args)})", *reasons)
        case Op("mul", (Num(count), rest)):
            value, why = worked_out(goal, rest, degree)
            return Num(count, Scalar.RAT) * value, code("(.scale {})", why)
        case Op("mul", (Op("npow", (_, shift)), rest)):
            lower = normal(degree - shift)
            value, why = worked_out(goal, rest, lower)
            return value, code("(.shift {} {})", lower, why)
        case Op("theta", (inner,)):
            value, why = worked_out(goal, inner, degree)
            return cast(degree, Scalar.RAT) * value, code("(.theta {})", why)
    return op("coeff", degree, series), code(".self")
