"""Equations that are linear in tallies, and the closed form of a tally.

Such an equation holds from `n = s` on just if the generating function of the difference of its sides is a polynomial of
degree below `s`. The certificate is a plan for each tally (see `planning`), and `Rational.vanishes` checks it.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from flint import fmpz_poly

from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import cast, combination
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Num, Op, Term, Var, forall, functions_used, op
from lakatos.kernel.translator import function_name
from lakatos.prove.counting.boxes.clearing import cleared, times
from lakatos.prove.counting.boxes.generating import Generating, strides
from lakatos.prove.counting.boxes.tallies import Derivation, Deriver, tallies
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.proof.layout import wrapped
from lakatos.prove.proof.reasons import ALGEBRA, ARITHMETIC, Reason, Remark, auxiliary, certificate
from lakatos.prove.proof.steps import Assumption, Proof, Stated, instance, introducing, lemma, tactic, term

_LONGEST_PERIOD = 12
_MOST_EXCEPTIONS = 12


def onward(equation: Op, start: int, deriver: Deriver) -> Proof | None:
    """That the equation holds for each `n` from the start on, if it does."""
    (left, right), n = equation.args, deriver.n
    difference, _ = cleared(left - right)
    found, late = deriver.derivation(difference, start), Assumption(op("le", start, n))
    if not found.generating.ends_before(start):
        return None
    lines = [f"refine Polyhedra.Rational.vanishes {strides(found.poles)} {found.text} ?_", *found.tactics]
    general = forall([n], op("implies", late.statement, op("eq", difference, 0)))
    checked = tactic(general, _reason(found, difference, start, n), "{}", wrapped([*lines, "· decide +kernel"]))
    vanishes = instance(checked, n, late)
    return introducing((n, late), _from_difference(equation, vanishes))


def _from_difference(equation: Op, vanishes: Proof) -> Proof:
    """The equation, where the numerator of the difference of its sides is 0."""
    if equation.args[0].sort is Scalar.INT:
        return lemma(equation, ALGEBRA, "Int.eq_of_sub_eq_zero", vanishes)
    lines = ["have hcast := congrArg (Int.cast : Int → Rat) {}"]
    if fractions := [function_name(each) for each in functions_used(equation) if each.sort is Scalar.RAT]:
        lines.append(f"simp -failIfUnchanged only [{', '.join(fractions)}]")
    lines += ["casts_inwards at hcast ⊢", "grind only"]
    return tactic(equation, ALGEBRA, "\n".join(lines), Stated(vanishes))


def closed_form(tally: Term, start: int, deriver: Deriver) -> Proof:
    """That a multiple of the tally is one polynomial on each residue class, but for the first few values."""
    n, (numerator, denominator) = deriver.n, cleared(tally)
    generating = deriver.derivation(numerator, start).generating
    exceptions = max(generating.settled - start, 0)
    if generating.period > _LONGEST_PERIOD or exceptions > _MOST_EXCEPTIONS:
        raise BeyondError
    polynomials = generating.polynomials()
    common = math.lcm(*(int(c.denominator) for polynomial in polynomials for c in polynomial))
    variable = cast(n, tally.sort)
    *others, formula = (_polynomial([int(c * common) for c in each], variable) for each in polynomials)
    for residue, case in reversed(list(enumerate(others))):
        formula = If(op("eq", op("emod", n, generating.period), residue), case, formula)
    for index, value in enumerate(generating.terms(start, exceptions), start):
        formula = If(op("eq", n, index), Num(common * value, tally.sort), formula)
    if tally.sort is Scalar.RAT and common * denominator > 1:
        formula, common = formula / (common * denominator), 1
    proof = onward(op("eq", times(common, tally), formula), start, deriver)
    assert proof is not None
    return proof


def solved_for(tally: Term, value: Proof) -> Proof:
    """`tally = formula // d`, from `d * tally = formula`."""
    match value.statement:
        case Op("eq", (Op("mul", (Num() as common, _)) as multiple, formula)) if multiple != tally:
            quotient = op("eq", tally, op("ediv", formula, common))
            return term(quotient, ARITHMETIC, "Int.eq_ediv_of_mul_eq_right (by decide) {}", value)
    return value


def _polynomial(coefficients: Sequence[int], var: Term) -> Term:
    """They come from the constant one up, and it is written from the highest power down."""
    return _sum_of_powers(reversed(list(enumerate(coefficients))), var)


def _sum_of_powers(terms: Iterable[tuple[int, int]], var: Term) -> Term:
    """Each term is an exponent and its coefficient."""
    return combination(((((var, power),) if power else (), c) for power, c in terms if c), var.sort)


def _written(generating: Generating, t: Var) -> Term:
    """Over a product of powers of `t` and of factors `1 - t^d`."""
    steps = strides(generating.poles)
    product = math.prod((fmpz_poly([1, *[0] * (d - 1), -1]) for d in steps), start=fmpz_poly(1))
    top = generating.numerator * product.left_shift(generating.lowest) // generating.denominator
    factors = [(_sum_of_powers([(0, 1), (d, -1)], t), steps.count(d)) for d in sorted(set(steps))]
    powers = [base if k == 1 else op("npow", base, k) for base, k in [(t, generating.lowest), *factors] if k]
    numerator = _sum_of_powers(enumerate(map(int, top.coeffs())), t)
    return numerator / product_of(powers) if powers else numerator


def _reason(found: Derivation, difference: Term, start: int, n: Var) -> Reason:
    t, remarks = auxiliary("t", Scalar.RAT, [difference]), []
    for account in found.accounts:
        says = "From {0} on, {1} is the coefficient of {2} in {3}."
        if tallies(account.tally, n):
            says += (
                f" This comes from {account.boxes:,} polyhedra, each of which is its own translate and a few layers."
            )
        terms = op("eq", n, account.start), account.tally, op("zpow", t, n), _written(account.generating, t)
        remarks.append(Remark(says, terms))
    if found.generating.numerator.is_zero():
        return certificate("comparing generating functions", remarks=remarks)
    says = f"comparing generating functions, which leave only {{0}}, of degree below {start}"
    return certificate(says, _written(found.generating, t), remarks=remarks)
