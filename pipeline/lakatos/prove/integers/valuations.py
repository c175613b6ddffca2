"""Laws of `gcd`, `lcm` and products, by comparing the exponent of each prime.

Complete for divisibilities and equations between terms made of variables with `gcd`, `lcm`, `*`, powers with numerals
as exponents, `abs`, 0 and 1, under hypotheses of the same kind, unless the claim rests on an exponent's being finite,
as cancelling does. `dvd_of_valuationUpTo_le` turns the goal into one about `min`, `max` and `+`, which `omega` decides.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, op
from lakatos.kernel.translator import argument
from lakatos.prove.integers.gcds import nonnegative
from lakatos.prove.integers.laws import operations
from lakatos.prove.integers.scene import Scene
from lakatos.prove.protocol import Session
from lakatos.prove.script import applied

_LEMMAS = {
    "gcd": "valuationUpTo_gcd",
    "lcm": "hprime.valuationUpTo_lcm",
    "mul": "hprime.valuationUpTo_mul",
    "npow": "hprime.valuationUpTo_npow",
    "abs": "valuationUpTo_abs",
}
_NUMERALS: dict[Term, str] = {Num(0): "valuationUpTo_zero", Num(1): "hprime.valuation_one"}


def proofs(goal: Term, session: Session) -> Iterator[str]:
    scene = Scene.of(goal)
    if _is_lattice(scene) and (proof := _close(scene)) and session.plausible(goal):
        yield proof


def _is_lattice(scene: Scene) -> bool:
    """Sums are seen only in part, so a claim with one is taken up only if it has an `lcm` too."""
    return bool(operations(scene, "lcm") or (operations(scene, "gcd", "dvd") and not operations(scene, "add")))


def _close(scene: Scene) -> str | None:
    match scene.goal:
        case Op("dvd", (a, b)) if _is_multiplicative(scene):
            return _compared(scene, a, b)
        case Op("eq", (a, b)) if a.sort is Scalar.INT and operations(scene, "gcd", "lcm") and _is_multiplicative(scene):
            signs = [nonnegative(scene.towards(op("le", 0, side))) for side in (a, b)]
            halves = [_compared(scene.towards(op("dvd", x, y)), x, y) for x, y in ((a, b), (b, a))]
            return scene.cases("apply Int.dvd_antisymm", [*signs, *halves])
        case Op("and", parts):
            return scene.cases("constructor", (_close(scene.towards(part).opened()) for part in parts))
        case Op("iff", (p, q)):
            ways = op("implies", p, q), op("implies", q, p)
            return scene.cases("constructor", (_close(scene.towards(half).opened()) for half in ways))
    return None


def _relations(scene: Scene) -> Iterator[tuple[Op, str]]:
    for fact in scene.facts:
        match fact.statement:
            case Op("dvd" | "eq", (a, _)) as relation if a.sort is Scalar.INT:
                yield relation, fact.proof


def _parts(term: Term) -> Iterator[Term]:
    """The term and, as far as valuations see into it, its subterms."""
    yield term
    if isinstance(term, Op) and term.name in _LEMMAS:
        yield from (part for arg in term.args[: 1 if term.name == "npow" else 2] for part in _parts(arg))
    elif isinstance(term, Op) and term.name == "add":
        yield from (part for arg in term.args for part in _parts(arg))


def _leaves(term: Term) -> set[Term]:
    return {part for part in _parts(term) if not (isinstance(part, Op) and part.name in (*_LEMMAS, "add"))}


def _is_multiplicative(scene: Scene) -> bool:
    """Whether each atom of the goal occurs on its other side or in a hypothesis, or is one that a `gcd` may drop."""
    assert isinstance(scene.goal, Op)
    left, right = map(_leaves, scene.goal.args)
    known = {leaf for relation, _ in _relations(scene) for side in relation.args for leaf in _leaves(side)}
    loose = (left ^ right) - known - set(_NUMERALS)
    return all(not isinstance(leaf, Op | Num) for leaf in loose) and bool(left & (right | known) or right & known)


def _compared(scene: Scene, a: Term, b: Term) -> str:
    steps = ["refine dvd_of_valuationUpTo_le fun hp hN hprime => ?_"]
    sides, names = [a, b], []
    for place, (relation, proof) in enumerate(_relations(scene)):
        lemma = "valuationUpTo_le_of_dvd hp hN" if relation.name == "dvd" else "congrArg (valuationUpTo hp hN)"
        steps.append(f"have hv{place} := {lemma} {proof}")
        sides += relation.args
        names.append(f"hv{place}")
    parts = list(dict.fromkeys(part for side in sides for part in _parts(side)))
    sums = [part for part in parts if isinstance(part, Op) and part.name == "add"]
    for place, part in enumerate(sums):
        steps.append(f"have hs{place} := {applied('valuationUpTo_add hp hN', part.args)}")
        names.append(f"hs{place}")
    lemmas = dict.fromkeys(_LEMMAS.get(part.name) if isinstance(part, Op) else _NUMERALS.get(part) for part in parts)
    leaves = [part for part in parts if part in sums or (_leaves(part) == {part} and part not in _NUMERALS)]
    steps += [f"have := valuationUpTo_le hp hN {argument(leaf)}" for leaf in leaves]
    rules = ", ".join(filter(None, lemmas))
    return scene.close(*steps, f"simp only [{rules}] at {' '.join([*names, '⊢'])} <;> omega" if rules else "omega")
