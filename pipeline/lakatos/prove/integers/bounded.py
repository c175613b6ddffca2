"""Claims whose counterexamples would lie in a finite box.

The negated conclusion joins the hypotheses. Interval arithmetic, helped by Horner forms and by divisors of numerals,
cuts away all but finitely many points (`boxes`), and the kernel tries those (`enumeration`). Where only some variable
is bounded, each of its values is a case of its own.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, Num, Term, Var, conjunction, op
from lakatos.kernel.translator import lean
from lakatos.prove.computation.dry_run import AFFORDABLE
from lakatos.prove.computation.quantifiers import one_of
from lakatos.prove.integers.boxes import Plan, Space, leaves
from lakatos.prove.integers.consequences import cleared, instantiated, numeral_multiples, rearranged, shifted, strided
from lakatos.prove.integers.enumeration import exhaust, with_divisors
from lakatos.prove.integers.ranges import Box, Range, is_finite
from lakatos.prove.integers.scene import Scene
from lakatos.prove.protocol import Session

Closer = Callable[[Scene], str | None]

_EFFORTS = ((2000, 100), (10_000, 500), (AFFORDABLE, 2000))
"""Steps of enumeration, and cuts of a plan, that cost Lean about the same."""
_LONG_PLAN = 200
"""If bounding takes more cuts than this, going on to the end is cheaper than starting to enumerate."""
_MOST_CASES = 12


def proofs(goal: Term, session: Session) -> Iterator[str]:
    scene = Scene.of(goal)
    if (scene.variables or scene.facts) and (proof := close(scene) or _by_values(scene, session)):
        yield proof


def close(scene: Scene) -> str | None:
    if any(var.sort is not Scalar.INT for var in scene.variables):
        return None
    scene = strided(cleared(instantiated(scene)).solved()).refuting()
    multiples = numeral_multiples(scene)
    space = Space([*scene.facts, *rearranged(scene.facts), *multiples], allowance=80_000)
    places = [place for place, atom in enumerate(space.atoms) if isinstance(atom, Var)]
    plan = None
    if space.has_horizon():
        plan = space.plan(lambda box: _is_small(box, places, math.inf), most_cuts=800)
    if plan is not None and not space.survives(plan):
        return scene.close(space.step(plan))
    if plan is not None and leaves(plan) > _LONG_PLAN and (whole := space.plan(lambda _: False, 2 * leaves(plan))):
        return scene.close(space.step(whole))
    hull: dict[Term, Range] = (
        {atom: ends for atom, ends in space.hull(plan).items() if isinstance(atom, Var)} if plan is not None else {}
    )
    inside = _within(scene, space, plan, hull) if plan is not None else scene
    listing = with_divisors(inside, multiples)
    for steps, cuts in _EFFORTS:
        for each in [inside] if listing is inside else [listing, inside]:
            if proof := exhaust(each, hull, steps):
                return proof
        if plan is not None and (whole := space.plan(lambda _: False, cuts)) is not None:
            return scene.close(space.step(whole))
    return None


def _is_small(box: Box, places: range | list[int], most: float) -> bool:
    ends = [box[place] for place in places]
    return all(is_finite(end) for pair in ends for end in pair) and math.prod(b - a + 1 for a, b in ends) <= most


def _within(scene: Scene, space: Space, plan: Plan, hull: dict[Term, Range]) -> Scene:
    """With the ends of the hull as facts."""
    ends = [end for var, (low, high) in hull.items() for end in (op("le", low, var), op("le", var, high))]
    if not (ends := [end for end in ends if all(end != fact.statement for fact in scene.facts)]):
        return scene
    if all(map(scene.plainly, ends)):
        return scene.have(conjunction(ends), "omega")
    inner = scene.towards(conjunction(ends)).refuting()
    return scene.have(conjunction(ends), inner.close(space.step(plan, inner.facts[-1])))


def _by_values(scene: Scene, session: Session, depth: int = 0) -> str | None:
    """Cases on a variable with few values. Each is closed in the same way, or left to the other procedures."""
    if len(scene.variables) < 2 or any(var.sort is not Scalar.INT for var in scene.variables):
        return None
    scene = shifted(cleared(scene).solved())
    if scene.goal != FALSE:
        scene = scene.then(f"refine Classical.byCases id fun {scene.next_name} => ?_").named(op("not", scene.goal))
    space = Space([*scene.facts, *rearranged(scene.facts)], allowance=1500)

    def close_case(case: Scene) -> str | None:
        session.meter.check()
        return close(case) or (_by_values(case, session, depth + 1) if depth < 2 else None) or case.ask(session)

    for place, var in enumerate(space.atoms if space.has_horizon() else ()):
        plan = space.plan(partial(_is_small, places=[place], most=_MOST_CASES), 30) if isinstance(var, Var) else None
        if plan is not None and not space.survives(plan):
            return scene.close("exfalso", space.step(plan))
        if isinstance(var, Var) and plan is not None:
            low, high = space.hull(plan)[var]
            if high - low < _MOST_CASES:
                return each_value(_within(scene, space, plan, {var: (low, high)}), var, low, high, close_case)
    return None


def each_value(scene: Scene, var: Var, low: int, high: int, close_case: Closer) -> str | None:
    """Cases on a variable that `omega` knows to lie between two ends."""
    values = list(range(low, high + 1))
    either = lean(one_of(var, values)).removesuffix(" ∨ False")
    step = f"obtain {' | '.join(['rfl'] * len(values))} : {either} := by omega"
    return scene.cases(step, (close_case(scene.towards(scene.goal).substituted(var, Num(v))) for v in values))
