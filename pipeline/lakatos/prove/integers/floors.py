"""Floor divisions by numerals, by residue classes.

On each class `n = M*q + r` a floor division of a polynomial by a numeral is a polynomial in `q`, a remainder is a
numeral, and so is `(-1)^n`. So a claim with these is finitely many claims without them, which go to the other
procedures. `ediv_eq_of_eq` checks each quotient. For an equation `a // d = q` between sequences, the remainder is found
to be periodic.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.ring import Ring, atoms, content
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, free_variables, fresh, op
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.integers.laws import operations
from lakatos.prove.integers.scene import Scene
from lakatos.prove.integers.shapes import is_linear, is_tame
from lakatos.prove.protocol import Session

_MOST_CLASSES = 24


def proofs(goal: Term, session: Session) -> Iterator[str]:
    scene = Scene.of(goal)
    if not (_floors(scene) or operations(scene, "ediv")) or all(map(is_linear, scene.statements)):
        return
    if session.plausible(goal):
        proof = _by_classes(scene, session) or scene.by_conjuncts(lambda part: _by_remainders(part, session), session)
        yield from filter(None, [proof])


def _floors(scene: Scene) -> list[tuple[Op, Term, int]]:
    """Each floor division, remainder or sign, with the term that is divided and the divisor; the innermost first."""
    found = []
    for node in reversed(operations(scene, "ediv", "emod", "ipow")):
        match node:
            case Op("ediv" | "emod", (a, Num(d))) if d > 0 and free_variables(a) and is_tame(a):
                found.append((node, a, d))
            case Op("ipow", (Num(-1), a)) if free_variables(a) and is_tame(a):
                found.append((node, a, 2))
    return found


def _resolved(node: Op, a: Term, d: int) -> tuple[Term, str] | None:
    """The node's value and a Lean term for the equation, if `a` is a numeral and a multiple of `d`."""
    ring = Ring.of(a)
    polynomial = ring.polynomial(a)
    origin = polynomial.subs(dict.fromkeys(range(len(ring.atoms)), 0))
    r = int(origin.leading_coefficient()) % d if origin else 0
    if content(quotient := (polynomial - r) / d).denominator != 1:
        return None
    q = ring.term(quotient)
    if node.name == "ediv":
        return q, f"ediv_eq_of_eq {r}"
    remainder = f"emod_eq_of_eq {argument(q)}"
    if node.name == "emod":
        return Num(r), remainder
    return Num(1 - 2 * r), f"neg_one_pow_of_{'odd' if r else 'even'} ({remainder})"


def _simplified(scene: Scene) -> Scene:
    for node, a, d in _floors(scene):
        if found := _resolved(node, a, d):
            return _simplified(scene.rewritten(node, *found))
    return scene


def _by_classes(scene: Scene, session: Session, classes: int = 1) -> str | None:
    simpler = _simplified(scene)
    for _, a, d in _floors(simpler):
        if all(isinstance(atom, Var) for atom in atoms(a)):
            ring = Ring.of(a)
            terms = [(m, c) for m, c in ring.monomials(ring.polynomial(a)) if m and c % d]
            (var, power), coefficient = terms[-1][0][0], int(terms[-1][1])
            assert isinstance(var, Var)
            m = next(m for m in range(2, d + 1) if d % m == 0 and coefficient * m**power % d == 0)
            if classes * m > _MOST_CLASSES:
                return None
            step, cases = residue_classes(simpler, var, m)
            return simpler.cases(step, (_by_classes(case, session, classes * m) for case in cases))
    return simpler.ask(session, share=0.7) if simpler is not scene else None


def residue_classes(scene: Scene, var: Var, m: int) -> tuple[str, list[Scene]]:
    q = fresh(Var("q", Scalar.INT), scene.variables)
    forms = [m * q + r for r in range(m)]
    either = " ∨ ".join(f"{lean(form)} = {variable(var)}" for form in forms)
    step = (
        f"obtain ⟨{variable(q)}, {' | '.join(['rfl'] * m)}⟩ : ∃ {variable(q)} : Int, {either}"
        f" := ⟨{variable(var)} / {m}, by omega⟩"
    )
    start = Scene(scene.goal, (*scene.variables, q), scene.facts, (), scene.names)
    return step, [start.substituted(var, form) for form in forms]


def _by_remainders(scene: Scene, session: Session) -> str | None:
    match scene.goal:
        case Op("eq", (Op("ediv", (a, d)), q)):
            pass
        case Op("eq", (q, Op("ediv") as division)):
            return scene.cases("apply Eq.symm", [_by_remainders(scene.towards(op("eq", division, q)), session)])
        case _:
            return None
    if not isinstance(d, Num):
        size = scene.towards(op("and", op("le", 0, a - d * q), op("lt", a - d * q, d)))
        proof = size.by_conjuncts(lambda part: part.side(session), session)
        return proof and scene.close(f"refine ediv_eq_of_eq {argument(a - d * q)} (by algebra) ?_", proof)
    if len(scene.variables) != 1 or scene.variables[0].sort is not Scalar.INT:
        return None
    samples = scene.samples(2 * _MOST_CLASSES)
    remainders = dict(zip(map(tuple, samples.points), samples.full_column(a - d * q) or [], strict=False))
    for m in range(1, _MOST_CLASSES // 2) if remainders else ():
        table = {n % m: r for (n,), r in remainders.items()}
        if len(table) == m and all(table[n % m] == r for (n,), r in remainders.items()):
            split, cases = (
                residue_classes(scene, scene.variables[0], m) if m > 1 else ("skip", [scene.towards(scene.goal)])
            )
            return scene.cases(split, (_with_remainder(case, table[r], session) for r, case in enumerate(cases)))
    return None


def _with_remainder(scene: Scene, r: int, session: Session) -> str | None:
    assert isinstance(scene.goal, Op)
    division, q = scene.goal.args
    assert isinstance(division, Op)
    a, d = division.args
    index = scene.variables[-1]
    if scene.plainly(natural := op("le", 0, index)):
        scene = scene.have(natural, "omega")
    identity = scene.towards(op("eq", a, d * q + r)).identity(session)
    return identity and scene.close(f"refine ediv_eq_of_eq {r} ?_", identity)
