"""Divisibility by a term, by exhibiting the quotient.

Complete, up to the size of a Gröbner basis, where the dividend lies in the ideal of the divisor, the equations and
divisibilities among the hypotheses, and the `laws` of its atoms. Failing that, the same is tried on the step of an
induction, and then a quotient is fitted to values and the identity left to the other procedures.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from lakatos.algebra.fitting.combinations import fit_polynomial
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import atoms
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, free_variables, op, substitute
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.integers.bounded import each_value
from lakatos.prove.integers.cycles import sequences_in
from lakatos.prove.integers.ideals import dividing, equations
from lakatos.prove.integers.laws import Laws, counted_from_zero, gcd_facts, neighbours, operations, with_bezout
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.integers.shapes import is_tame
from lakatos.prove.protocol import Session


def proofs(goal: Term, session: Session) -> Iterator[str]:
    if proof := Scene.of(goal).by_conjuncts(lambda scene: close(scene, session), session):
        yield proof


def close(scene: Scene, session: Session) -> str | None:
    def last(goal: Term) -> str | None:
        return close(scene.towards(goal), session)

    match scene.goal:
        case Op("dvd", (d, a)) if is_tame(scene.goal) and scene.variables:
            if proof := by_ideal(scene.solved()):
                return proof
            if any(not isinstance(atom, Var) for atom in atoms(d * a)) and session.plausible(scene.statement()):
                scene = scene.solved()
                return _by_induction(scene, session) or _after_first_values(scene, session) or _fitted(scene, session)
        case Op("eq", (Op("emod", (a, d)), Num(0))):
            return scene.cases("apply Int.emod_eq_zero_of_dvd", [last(op("dvd", d, a))])
        case Op("eq", (Op("emod", (a, d)), Op("emod", (b, same)))) if d == same:
            return scene.cases("apply dvd_sub_iff_emod_eq.1", [last(op("dvd", d, a - b))])
        case Op("eq", (Op("emod", (a, d)), r)):
            if proof := last(op("dvd", d, a - r)):
                size = scene.towards(op("and", op("le", 0, r), op("lt", r, d)))
                return scene.cases(
                    "apply emod_eq_of_dvd_sub", [proof, size.by_conjuncts(lambda part: part.side(session), session)]
                )
        case Op("eq", (r, Op("emod") as remainder)):
            return scene.cases("apply Eq.symm", [last(op("eq", remainder, r))])
    return None


def generators(scene: Scene, divisor: Term, *targets: Term, extra: Sequence[Fact] = ()) -> list[Fact]:
    """The equations that the facts and the laws of the atoms give."""
    known = equations([*scene.facts, *extra, *gcd_facts(scene), *neighbours(scene, divisor)])
    laws = Laws(scene, [divisor, *targets, *(fact.statement for fact in known)])
    congruences = laws.congruences(divisor)
    return [*laws.facts, *known, *equations(congruences)]


def by_ideal(scene: Scene, extra: Sequence[Fact] = ()) -> str | None:
    """The closer for a goal `d | a`. The `extra` facts must hold no variable that has a lower bound but 0."""
    assert isinstance(scene.goal, Op)
    d, a = scene.goal.args
    if proof := dividing(d, a, equations([*scene.facts, *extra, *gcd_facts(scene)])):
        return scene.close(f"exact {proof}")
    if all(isinstance(atom, Var) for statement in scene.statements for atom in _atoms_of(statement)):
        return None
    scene = with_bezout(scene if extra else counted_from_zero(scene), but=d)
    assert isinstance(scene.goal, Op)
    d, a = scene.goal.args
    proof = dividing(d, a, generators(scene, d, a, extra=extra)) if is_tame(scene.goal) else None
    return scene.close(f"exact {proof}") if proof else None


def _atoms_of(statement: Term) -> Iterator[Term]:
    if isinstance(statement, Op) and statement.name in ("dvd", "eq"):
        yield from (atom for side in statement.args for atom in atoms(side))


def _after_first_values(scene: Scene, session: Session) -> str | None:
    """A recurrence may need a term or two before the one in hand, so the first values of its index are set apart."""
    for n, start in itertools.product(scene.variables, (1, 2)):
        late = op("le", start, n)
        if scene.plainly(op("le", 0, n)) and not scene.plainly(late) and (proof := by_ideal(scene.assuming(late))):
            early = each_value(scene.assuming(op("not", late)), n, 0, start - 1, lambda case: case.side(session))
            return scene.cases(f"by_cases {scene.next_name} : {lean(late)}", [proof, early])
    return None


def _by_induction(scene: Scene, session: Session) -> str | None:
    if not operations(scene, "ipow", "factorial") and not sequences_in(scene.variables, scene.goal):
        return None
    scene = counted_from_zero(scene)
    inner = {v for side in _atoms_of(scene.goal) if not isinstance(side, Var) for v in free_variables(side)}
    for n in reversed(scene.variables):
        if n not in inner or not scene.plainly(natural := op("le", 0, n)):
            continue
        session.meter.check()
        free = scene.without(fact for fact in scene.facts if n in free_variables(fact.statement))
        names = f"{variable(n)} {free.next_name} {(step := free.assuming(natural)).next_name}"
        step = step.named(scene.goal, substitute(scene.goal, {n: n + 1}))
        if proof := by_ideal(step):
            base = free.towards(substitute(scene.goal, {n: Num(0)}))
            motive = f"(P := fun {variable(n)} => {lean(scene.goal)})"
            start = f"refine induction_from {motive} 0 ?_ (fun {names} => ?_) {variable(n)} (by omega)"
            return scene.cases(
                start, [(by_ideal(base) if free_variables(base.goal) else None) or base.side(session), proof]
            )
    return None


def _fitted(scene: Scene, session: Session) -> str | None:
    assert isinstance(scene.goal, Op)
    d, a = scene.goal.args
    if constant(d) is not None or any(var.sort is not Scalar.INT for var in scene.variables):
        return None
    samples = scene.samples(30 * len(scene.variables))
    divisors, dividends = samples.full_column(d), samples.full_column(a)
    if divisors is None or dividends is None:
        return None
    rows = [(point, y // x) for point, x, y in zip(samples.points, divisors, dividends, strict=True) if x]
    sequences = sequences_in(scene.variables, scene.goal)
    signs = [op("ipow", -1, var) for var in scene.variables]
    bases = [scene.variables, sequences, sequences[::-1], [*sequences, *signs], [*sequences, *scene.variables]]
    found = fit_polynomial([value for _, value in rows], bases, Samples(scene.variables, [point for point, _ in rows]))
    if found is None:
        return None
    quotient = found.term
    identity = scene.towards(op("eq", a, d * quotient)).identity(session)
    return identity and scene.close(f"refine ⟨{argument(quotient)}, ?_⟩", identity)
