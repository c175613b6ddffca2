"""Witnesses for `exists` over the integers.

A witness that an equation fixes is a quotient. Any other is guessed: the counterexample search finds one at each sample
of the variables, and a polynomial is fitted to those. What is left to prove goes to the other procedures.
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from lakatos.algebra.fitting.combinations import fit_polynomial
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import affine
from lakatos.budget import Budget
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Num,
    Op,
    Quantified,
    Term,
    Var,
    forall,
    free_variables,
    number,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument
from lakatos.prove.integers.cycles import sequences_in
from lakatos.prove.integers.floors import residue_classes
from lakatos.prove.integers.scene import Scene
from lakatos.prove.integers.shapes import is_tame
from lakatos.prove.protocol import Session

_MOST_CLASSES = 12
_FOR_ONE = Budget(work=40_000)
_FOR_EACH = Budget(work=400)


def proofs(goal: Term, session: Session) -> Iterator[str]:
    if proof := Scene.of(goal).by_conjuncts(lambda scene: _close(scene, session), session):
        yield proof


def _close(scene: Scene, session: Session) -> str | None:
    if not isinstance(scene.goal, Quantified) or any(var.sort is not Scalar.INT for var in scene.variables):
        return None
    scene = scene.solved()
    goal = scene.goal
    assert isinstance(goal, Quantified)
    if proof := _by_division(scene, goal, session):
        return proof
    tried = set()
    for witness in _candidates(scene, goal, session):
        rest = scene.towards(substitute(goal.body, {goal.var: witness}))
        if witness not in tried and session.plausible(rest.statement()):
            tried.add(witness)
            if proof := rest.ask(session, share=0.7):
                return scene.close(f"refine ⟨{argument(witness)}, ?_⟩", proof)
            if len(tried) > 2:
                break
    return _by_classes(scene, goal, session)


def _by_classes(scene: Scene, goal: Quantified, session: Session) -> str | None:
    """For `n = a*x + b*y`, `x` may be a numeral below `b` on each class of `n` modulo `b`."""
    inner = [node.var for node in subterms(goal.body) if isinstance(node, Quantified)]
    m = max((c.value for node in subterms(goal) for c in _coefficient(node, inner)), default=0)
    if not 1 < m <= _MOST_CLASSES or len(free_variables(goal)) != 1:
        return None

    def close(case: Scene) -> str | None:
        existence = case.goal
        assert isinstance(existence, Quantified)
        options = ((k, case.towards(substitute(existence.body, {existence.var: Num(k)}))) for k in range(m))
        proofs = ((k, rest.ask(session)) for k, rest in options if session.plausible(rest.statement()))
        return next((case.close(f"refine ⟨{k}, ?_⟩", proof) for k, proof in proofs if proof), None)

    step, cases = residue_classes(scene, free_variables(goal)[0], m)
    return scene.cases(step, map(close, cases))


def _coefficient(term: Term, variables: list[Var]) -> Iterator[Num]:
    match term:
        case Op("mul", (Num() as c, var)) if var in variables:
            yield c


def _linear_equations(goal: Quantified) -> Iterator[tuple[Term, Term]]:
    """`a` and `b`, for each equation that says `a * x = b` of the witness."""
    for part in operands("and", goal.body):
        if isinstance(part, Op) and part.name == "eq" and part.args[0].sort is Scalar.INT and is_tame(part):
            form = affine(op("sub", *part.args), goal.var)
            if form and form[0] != Num(0) and all(goal.var not in free_variables(term) for term in form):
                a, b = form
                yield (Num(-a.value), b) if isinstance(a, Num) and a.value < 0 else (a, -b)


def _by_division(scene: Scene, goal: Quantified, session: Session) -> str | None:
    for a, b in _linear_equations(goal):
        if a != Num(1) and (divides := scene.towards(op("dvd", a, b)).ask(session)):
            known = scene.have(op("dvd", a, b), divides)
            known = known.obtain(goal.var, op("eq", b, a * goal.var), known.proof_of(op("dvd", a, b)))
            rest = known.towards(substitute(goal.body, {goal.var: known.variables[-1]})).ask(session)
            return rest and known.close(f"refine ⟨{argument(known.variables[-1])}, ?_⟩", rest)
    return None


def _candidates(scene: Scene, goal: Quantified, session: Session) -> Iterator[Term]:
    yield from (b for a, b in _linear_equations(goal) if a == Num(1))
    if not free_variables(goal):
        if (value := _witness(goal, _FOR_ONE)) is not None:
            yield number(value, goal.var.sort)
        return
    if goal.var.sort is not Scalar.INT:
        return
    points, found = scene.samples(12 + 12 * len(scene.variables)).points, []
    for point in points:
        session.meter.check()
        at_point = substitute(goal, {var: Num(x) for var, x in zip(scene.variables, point, strict=True)})
        if (value := _witness(at_point, _FOR_EACH)) is None:
            break
        found.append(int(value))
    sequences = sequences_in(scene.variables, goal)
    bases = [scene.variables, sequences, [*sequences, *scene.variables]]
    for skipped in 0, 2 * len(scene.variables):  # the least witness is often out of line at the first few points
        if fitted := fit_polynomial(found[skipped:], bases, Samples(scene.variables, points[skipped : len(found)])):
            yield fitted.term
    yield from (Num(k) for k in (0, 1, 2))
    yield from (term for var in scene.variables for term in (var, var + 1, 2 * var + 1, var * var + 1))


def _witness(existence: Term, budget: Budget) -> int | Fraction | None:
    from lakatos.refute.search import refute

    variables: list[Var] = []
    while isinstance(existence, Quantified) and existence.kind == "exists":
        variables.append(existence.var)
        existence = existence.body
    found = refute(forall(variables, op("not", existence)), budget, total=True).counterexample
    value = found.point.get(variables[0]) if found else None
    return value if isinstance(value, int | Fraction) else None
