"""Greatest common divisors, by Bézout certificates.

A combination of the arguments that is a numeral `c` shows that the gcd divides `c`, and then residues modulo `c` fix
it. That is complete for polynomials in one variable, where `c` is small enough. For recurrent sequences the combination
is fitted to values. An equation between a gcd and another term is two divisibilities.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

from lakatos.algebra.fitting.combinations import fit, weighted
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, children, disjunction, free_variables, op, operands
from lakatos.kernel.translator import argument
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.integers import periodic, quotients, residues
from lakatos.prove.integers.cycles import sequences_in
from lakatos.prove.integers.ideals import bezout, numeral_multiple
from lakatos.prove.integers.laws import counted_from_zero, operations, with_bezout
from lakatos.prove.integers.quotients import by_ideal, generators
from lakatos.prove.integers.scene import Scene
from lakatos.prove.integers.shapes import is_tame
from lakatos.prove.protocol import Session

_SMALL = 1000
_RATIOS = (1, -1, 2, -2, 3, -3, 4, 5, -5, 6, -6, 7, -7)


def proofs(goal: Term, session: Session) -> Iterator[str]:
    scene = Scene.of(goal)
    suits = _open_gcds(scene) and all(var.sort is Scalar.INT for var in scene.variables) and session.plausible(goal)
    if suits and (proof := scene.by_conjuncts(lambda part: close(part.solved(), session), session)):
        yield proof


def _open_gcds(scene: Scene) -> list[Op]:
    return [gcd for gcd in operations(scene, "gcd") if free_variables(gcd) and is_tame(gcd)]


def close(scene: Scene, session: Session) -> str | None:
    return _by_multiples(scene, session) or _by_antisymmetry(scene, session)


def _by_multiples(scene: Scene, session: Session) -> str | None:
    scene, multiples = counted_from_zero(scene), {}
    for gcd in _open_gcds(scene):
        if all(constant(arg) is None for arg in gcd.args) and (found := multiple(scene, gcd, session)):
            scene, multiples[gcd] = found
    if not multiples:
        return None
    for gcd, c in multiples.items():
        proof = next(fact.proof for fact in scene.facts if fact.statement == op("dvd", gcd, c))
        if c == 1:
            if scene.goal == op("eq", gcd, 1):
                return scene.close(f"exact gcd_eq_one_of_dvd {proof}")
            scene = scene.have_term(op("eq", gcd, 1), f"gcd_eq_one_of_dvd {proof}")
        else:
            match scene.goal:
                case Op("le" | "lt" as name, (same, Num(most))) if same == gcd and c + (name == "lt") <= most:
                    return scene.close(f"have := Int.le_of_dvd (by decide) {proof}", "omega")
                case Op("dvd", (same, Num(whole))) if same == gcd and whole % c == 0:
                    return scene.close(f"exact Int.dvd_trans {proof} (by decide)")
                case Op("dvd", (same, Num(whole))) if same == gcd and c < _SMALL:
                    either = disjunction(op("eq", gcd, d) for d in range(1, c) if math.gcd(whole, c) % d == 0)
                    listed = residues.close(part := scene.towards(either)) or periodic.close(part)
                    ways = " | ".join("h" for _ in operands("or", either))
                    finish = f"obtain {ways} := {scene.next_name} <;> rw [h] <;> decide"
                    return listed and scene.have(either, listed).close(finish)
    return residues.close(scene) or periodic.close(scene) or scene.ask(session, ["omega", "grind"])


def multiple(scene: Scene, gcd: Op, session: Session) -> tuple[Scene, int] | None:
    """A positive numeral, and the scene with the fact that the gcd divides it."""
    inner = with_bezout(scene.towards(op("dvd", gcd, 1)), but=gcd)
    if fact := numeral_multiple(gcd, generators(inner, gcd)):
        return scene.have(fact.statement, inner.close(f"exact {fact.proof}")), constant(
            children(fact.statement)[1]
        ) or 1
    if found := bezout(*gcd.args):
        u, v, value = found
        proof = f"gcd_dvd_of_eq (u := {argument(u)}) (v := {argument(v)}) (by algebra)"
        return scene.have_term(op("dvd", gcd, value), proof), value
    return _fitted(scene, gcd, session) or _by_remainder(scene, gcd, session)


def _by_remainder(scene: Scene, gcd: Op, session: Session) -> tuple[Scene, int] | None:
    """From one argument's leaving the same remainder whenever the other divides it, as with Fermat numbers."""
    if len(free_variables(gcd)) <= 1:
        return None
    samples = scene.samples(6)
    for a, b in gcd.args, gcd.args[::-1]:
        divisors, dividends = samples.full_column(a), samples.full_column(b)
        if divisors and dividends and (d := max(divisors)) > 1:
            r = (dividends[divisors.index(d)] + d // 2) % d - d // 2
            claim = scene.towards(op("dvd", a, b - r))
            if r and session.plausible(claim.statement()) and (proof := quotients.close(claim, session)):
                known = scene.have(claim.goal, proof)
                last = by_ideal(known.towards(op("dvd", gcd, abs(r))))
                return (known.have(op("dvd", gcd, abs(r)), last), abs(r)) if last else None
    return None


def _fitted(scene: Scene, gcd: Op, session: Session) -> tuple[Scene, int] | None:
    """From an identity `u*a + v*b = c * q^n`, where `q` is prime to one of `a` and `b`."""
    a, b = gcd.args
    if len(variables := free_variables(gcd)) != 1 or not (sequences := sequences_in(scene.variables, a, b)):
        return None
    (n,), samples = variables, scene.samples(4 * len(sequences) + 12)
    if not scene.plainly(op("le", 0, n)):
        return None
    basis: list[Term] = [Num(1), *sequences]
    multiples: list[Term] = [term * side for term in basis for side in (a, b)]
    for q in _RATIOS:
        if (found := fit(samples.column(op("ipow", q, n)), multiples, samples)) is None:
            continue
        c, u, v = found.scale, weighted(found.weights[::2], basis), weighted(found.weights[1::2], basis)
        right = Num(c) if q == 1 else c * op("ipow", q, n)
        if (identity := scene.towards(op("eq", u * a + v * b, right)).identity(session)) is None:
            return None
        given = scene.towards(op("dvd", gcd, c)).have(op("eq", u * a + v * b, right), identity)
        divides = f"(gcd_dvd_of_eq {given.facts[-1].proof})"
        if q == 1:
            return scene.have(given.goal, given.close(f"exact {divides}")), c
        for side, term in ("inl", a), ("inr", b):
            apart = given.towards(op("eq", op("gcd", term, q), 1))
            if proof := "simp [gcd]" if q == -1 else _coprime(apart, term, q):
                step = f"refine gcd_dvd_of_dvd_mul_pow {divides} (.{side} ?_)"
                return scene.have(given.goal, given.close(step, proof)), c
    return None


def _coprime(scene: Scene, term: Term, q: int) -> str | None:
    if q > 0:
        return periodic.close(scene)
    proof = periodic.close(scene.towards(op("eq", op("gcd", term, -q), 1)))
    return proof and scene.close("refine (congrArg Nat.cast Int.gcd_neg).trans (?_ : gcd _ _ = 1)", proof)


def _by_antisymmetry(scene: Scene, session: Session) -> str | None:
    match scene.goal:
        case Op("eq", (a, b)) if a.sort is Scalar.INT and operations(scene.without(scene.facts), "gcd"):
            halves = [_divides(scene.towards(op("dvd", x, y))) for x, y in ((a, b), (b, a))]
            if None not in halves:
                signs = (nonnegative(s := scene.towards(op("le", 0, side))) or s.side(session) for side in (a, b))
                return scene.cases("apply Int.dvd_antisymm", itertools.chain(signs, halves))
    return None


def _divides(scene: Scene) -> str | None:
    match scene.goal:
        case Op("dvd", (d, Op("gcd", args))):
            return scene.cases("apply dvd_gcd", (_divides(scene.towards(op("dvd", d, arg))) for arg in args))
    return by_ideal(scene)


def nonnegative(scene: Scene) -> str | None:
    """The closer for a goal `0 <= a` that the shape of `a` or the linear facts make plain."""
    assert isinstance(scene.goal, Op)
    match scene.goal.args[1]:
        case Op("gcd" | "lcm" as name):
            return scene.close(f"exact {name}_nonneg _ _")
        case Op("abs"):
            return scene.close("rw [abs_eq_natAbs]", "omega")
        case _ if scene.plainly(scene.goal):
            return scene.close("omega")
        case Op("mul" | "npow" as name, args):
            parts = (nonnegative(scene.towards(op("le", 0, arg))) for arg in args[: 1 + (name == "mul")])
            return scene.cases(f"apply Int.{name.removeprefix('n')}_nonneg", parts)
    return None
