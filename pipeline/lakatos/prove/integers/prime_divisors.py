"""A prime as a divisor: Euclid's lemma, the theorems of Fermat and Wilson, and the inner binomial coefficients."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lakatos.algebra.ring import normal
from lakatos.kernel.arithmetic import prime as is_prime
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    children,
    free_variables,
    op,
)
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.integers.consequences import product
from lakatos.prove.integers.deciding import DECIDE
from lakatos.prove.integers.ideals import factors
from lakatos.prove.integers.laws import operations
from lakatos.prove.integers.modular import prime_powers
from lakatos.prove.integers.quotients import by_ideal
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.integers.shapes import is_tame
from lakatos.prove.script import applied


def primes_of(scene: Scene) -> list[tuple[Term, str]]:
    """Each term with variables that is known to be prime, with the proof."""
    primes = [(fact.statement, fact.proof) for fact in scene.facts if getattr(fact.statement, "name", "") == "prime"]
    return [(children(prime)[0], proof) for prime, proof in primes if free_variables(prime)]


def with_sizes(scene: Scene) -> Scene:
    for term, proof in primes_of(scene):
        if all(fact.statement != op("le", 2, term) for fact in scene.facts):
            scene = scene.have_term(op("le", 2, term), f"Prime.two_le {proof}")
            match term:
                case Op("max", (a, Num(0))):  # the truncated difference of two naturals
                    scene = scene.have(op("eq", term, a), "omega")
    return scene


def as_divisors(scene: Scene) -> Iterator[str]:
    for p, proof in primes_of(scene):
        dividends = [node.args[1] for node in operations(scene, "dvd") if node.args[0] == p]
        remainders = [node for node in operations(scene, "emod") if node.args[1] == p]
        if not (dividends or remainders):
            continue
        facts = list(_fermat(scene, p, proof))
        plain = scene
        for fact in scene.facts:
            match fact.statement:
                case Op("eq", (Op("gcd", (a, b)), Num(1))) if p in (a, b):
                    apart = fact.proof if a == p else f"((gcd_comm _ _).trans {fact.proof})"
                    plain = plain.have_term(
                        op("not", op("dvd", p, b if a == p else a)), f"{proof}.coprime_iff.1 {apart}"
                    )
                    facts = list(_fermat(plain, p, proof))
        if found := _in_ideal(plain, p, facts):
            yield found
        known = plain
        for fact in facts:
            known = known.have_term(fact.statement, fact.proof)
        for node in remainders:
            same = op("iff", op("eq", node, 0), op("dvd", p, node.args[0]))
            known = known.have_term(same, "Int.dvd_iff_emod_eq_zero.symm")
        for dividend in dict.fromkeys([*dividends, *(node.args[0] for node in remainders)]):
            known = _euclid(known, p, proof, dividend)
        if known is not scene:
            yield known.close("grind only")


def _in_ideal(scene: Scene, p: Term, facts: Sequence[Fact]) -> str | None:
    """With Fermat's congruences among the generators."""

    def divides(step: str, a: Term) -> str | None:
        proof = by_ideal(scene.towards(op("dvd", p, a)), extra=facts) if facts and is_tame(a) else None
        return proof and scene.close(step, proof)

    match scene.goal:
        case Op("dvd", (d, a)) if d == p:
            return divides("", a)
        case Op("eq", (Op("emod", (a, d)), Op("emod", (b, same)))) if d == same == p:
            return divides("apply dvd_sub_iff_emod_eq.1", a - b)
        case Op("eq", (Op("emod", (a, d)), r)) if d == p and scene.plainly(op("and", op("le", 0, r), op("lt", r, p))):
            return divides("refine emod_eq_of_dvd_sub ?_ (by omega)", a - r)
    return None


def _fermat(scene: Scene, p: Term, proof: str) -> Iterator[Fact]:
    for node in operations(scene, "ipow", "binomial", "factorial"):
        a, *rest = node.args
        if node.name == "binomial" and a == p and scene.plainly(op("and", op("lt", 0, rest[0]), op("lt", rest[0], p))):
            yield Fact.shown(op("dvd", p, node), f"Prime.dvd_binomial {proof} (by omega) (by omega)")
        elif node.name == "factorial" and a == p - 1:
            yield Fact.shown(op("dvd", p, node + 1), f"Prime.dvd_factorial_add_one {proof}")
        elif node.name == "ipow" and free_variables(rest[0]):
            yield Fact.shown(op("dvd", p, op("ipow", a, p) - a), applied("Prime.dvd_pow_sub_self", [proof, a]))
            if normal(rest[0]) == normal(p - 1) and (unit := _not_divisible(scene, p, a)):
                little = f"({applied('Prime.dvd_or_dvd_pow_pred_sub_one', [proof, a])}).resolve_left {unit}"
                yield Fact.shown(op("dvd", p, op("ipow", a, p - 1) - 1), little)


def _not_divisible(scene: Scene, p: Term, a: Term) -> str | None:
    if proof := scene.proof_of(op("not", op("dvd", p, a))):
        return proof
    if proof := scene.proof_of(op("ne", op("emod", a, p), 0)):
        return f"(mt Int.emod_eq_zero_of_dvd {proof})"
    if scene.plainly(op("and", op("lt", 0, a), op("lt", a, p))):
        return "fun divisor => by have := Int.le_of_dvd (by omega) divisor; omega"
    return None


def _euclid(scene: Scene, p: Term, proof: str, a: Term) -> Scene:
    """With what it means for the prime to divide `a`, in terms of the factors of `a`."""
    divides = op("dvd", p, a)
    if (value := constant(a)) is not None and abs(value) == 1:
        return scene.have_term(op("not", divides), f"{'mt Int.dvd_neg.1 ' * (value < 0)}(Prime.not_dvd_one {proof})")
    if isinstance(a, Num) and is_prime(a.value):
        return scene.have_term(op("iff", divides, op("eq", p, a)), f"Prime.dvd_prime_iff {proof} (by {DECIDE})")
    match a:
        case Op("ipow", (base, _)):
            scene = scene.have_term(op("implies", divides, op("dvd", p, base)), f"Prime.dvd_of_dvd_pow {proof}")
            return _euclid(scene, p, proof, base)
        case Op("factorial", (n,)) if scene.plainly(op("le", 0, n)):
            claim = op("iff", divides, op("le", p, n))
            return scene.have_term(claim, f"⟨Prime.le_of_dvd_factorial {proof} _ (by omega), dvd_factorial (by omega)⟩")
    scale, parts = factors(a)
    if value is not None and value:
        scale, parts = value, []
    parts = [*[Num(-1)] * (scale < 0), *(Num(q) for q, e in prime_powers(abs(scale)) for _ in range(e)), *parts]
    if not 1 < len(parts) < 16:
        return scene
    first, rest = parts[0], normal(product(parts[1:]))
    claim = op("iff", divides, op("or", op("dvd", p, first), op("dvd", p, rest)))
    scene = scene.have_term(claim, applied("Prime.dvd_iff_of_eq_mul", [proof, first, rest]))
    return _euclid(_euclid(scene, p, proof, first), p, proof, rest)
