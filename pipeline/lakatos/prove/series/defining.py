"""The polynomial equation that defines a root, a quotient, a named series or a substitution."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter

from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Function, Num, Op, Term, calls, children, op
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.kernel.translator import function_name, lean
from lakatos.language.lifting import lift
from lakatos.prove.proof.reasons import DEFINITION, LOGIC, law
from lakatos.prove.proof.steps import Application, Proof, Stated, term
from lakatos.prove.series.equations import COMPUTED, ONE, OutOfClassError, atoms_of, reflected, with_atoms


def defining(atom: Term) -> Application:
    """An equation between polynomials in the atom, `x` and other closed atoms."""
    match atom:
        case Op("series_sqrt", (a,)):
            return term(op("eq", atom * atom, a), DEFINITION, "Series.sqrt_mul_self {}", COMPUTED)
        case Op("div", (a, b)):
            return term(op("eq", atom * b, a), DEFINITION, "Series.Divides.div_mul_cancel {}", COMPUTED)
        case Op("zpow", (a, Num(exponent))) if exponent < 0:
            statement = op("eq", op("npow", a, Num(-exponent)) * atom, ONE)
            return term(statement, DEFINITION, "Series.pow_mul_zpow {}", COMPUTED)
        case Op("to_series", (constant,)):
            above, below = Fraction(evaluate(lift(constant))).as_integer_ratio()  # type: ignore[arg-type]
            d, k, m = (Num(value, Scalar.SERIES) for value in (below, max(-above, 0), max(above, 0)))
            return term(op("eq", d * atom + k, m), LOGIC, "Series.const_equation {}", COMPUTED)
        case Call(function, ()):
            return _of_named(atom, function)
        case Op("compose", (outer, inner)):
            return _substituted(defining(outer), inner)
    raise OutOfClassError


def _of_named(atom: Term, function: Function) -> Application:
    body, name = function.equations[0].body, function_name(function)
    statement = op("eq", atom, body)
    if not calls(body, function.group):
        return term(statement, DEFINITION, "{}.eq_1", name)
    if len(function.group) > 1:
        template = "Series.Settles.solve_eq {} {}"
        return term(statement, DEFINITION, template, _settling(function.group), function.group.index(function))
    contraction = _Contraction(function.group)
    why = contraction.agreement(body, further=True)
    if contraction.needed:
        raise OutOfClassError
    return term(
        statement, DEFINITION, "Series.Contracts.fix_eq (F := fun {} => {}) fun _ _ _ same => {}", name, body, why
    )


def _settling(group: Sequence[Function]) -> str:
    """Why rounds of substitution solve a system: its members can be ranked, so that each needs only lower ones."""
    sides = [member.equations[0].body for member in group]
    contractions = {member: _Contraction(group) for member in group}
    members = ".nil"
    for member, side in zip(reversed(group), reversed(sides), strict=True):
        members = f"(.cons (fun earlier => {contractions[member].agreement(side, further=True)}) {members})"
    try:
        order = list(TopologicalSorter({member: each.needed for member, each in contractions.items()}).static_order())
    except CycleError:
        raise OutOfClassError from None
    names, guesses = " ".join(map(function_name, group)), " ".join(f"(guess {place})" for place in range(len(group)))
    system = f"fun guess => (fun {names} : Series => [{', '.join(map(lean, sides))}]) {guesses}"
    ranks = [order.index(member) for member in group]
    return f"(Series.Settles.of_ranks (F := {system}) {len(group)} {ranks} fun _ _ _ same => {members})"


class _Contraction:
    """Why a right side, at two guesses that agree so far, agrees as far or one coefficient `further`."""

    def __init__(self, group: Sequence[Function]) -> None:
        self._group = group
        self.needed: list[Function] = []
        """The members that must themselves agree further."""

    def agreement(self, body: Term, *, further: bool) -> str:
        if not calls(body, self._group):
            return "(Series.Agree.refl _ _)"
        match body:
            case Call(member) if further:
                self.needed.append(member)
                return f"(earlier {self._group.index(member)} (by decide))"
            case Call(member):
                return "same" if len(self._group) == 1 else f"(same {self._group.index(member)})"
            case Op("mul") if further and (gain := self._gain(body)):
                return f"(Series.Gains.agree {gain})"
            case Op("add" | "sub" | "neg" | "mul" | "npow" | "zpow" | "series_sqrt" as name, args):
                parts = [self.agreement(arg, further=further) for arg in args if arg.sort is Scalar.SERIES]
                return f"(Series.Agree.{name} {' '.join(parts)})"
        raise OutOfClassError

    def _gain(self, product: Term) -> str | None:
        """Why it gains a coefficient: a factor that is known has no constant term."""
        if not calls(product, self._group):
            return "Series.Gains.refl" if evaluate(lift(op("coeff", Num(0), product))) == 0 else None
        match product:
            case Op("mul", (a, b)):
                for name, factor, other in ("mul", a, b), ("mul_left", b, a):
                    if gain := self._gain(factor):
                        return f"(Series.Gains.{name} {gain} {self.agreement(other, further=False)})"
        return None


def _substituted(equation: Proof, inner: Term) -> Application:
    listed = atoms_of(equation.statement)
    places = {atom: place for place, atom in enumerate([*listed, X])}
    statement = with_atoms(equation.statement, {atom: op("compose", atom, inner) for atom in listed} | {X: inner})
    sides = (reflected(each, places) for each in children(equation.statement))
    template = "Series.comp_equation (g := ({} :)) {} ({} :) {} {} {}"
    return term(statement, law("substitution"), template, inner, COMPUTED, [*listed], *sides, Stated(equation))
