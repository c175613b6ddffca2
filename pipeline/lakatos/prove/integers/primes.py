"""Claims with a hypothesis that a term is prime. A conclusion that one is not becomes such a hypothesis.

- A prime that factors as a polynomial has a unit among its factors (`Prime.unit_of_eq_mul`).
- A prime is one of a few small primes or is prime to their product (`Prime.coprime_or_oneOf`), and residues do the rest.
  With powers this is a covering congruence; the primes are found from sample values.
- As a divisor, a prime obeys Euclid's lemma and Fermat's little theorem, and divides the inner binomial coefficients.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lakatos.language.arithmetic import prime as is_prime
from lakatos.language.terms import (
    FALSE,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    fresh,
    op,
    operands,
    substitute,
)
from lakatos.language.types import Type
from lakatos.lean.translator import argument, variable
from lakatos.prove.integers import bounded, periodic, residues
from lakatos.prove.integers.consequences import product
from lakatos.prove.integers.deciding import DECIDE
from lakatos.prove.integers.fitting import samples, values
from lakatos.prove.integers.ideals import factors
from lakatos.prove.integers.kernel import constant
from lakatos.prove.integers.laws import Laws, counted_from_zero, operations
from lakatos.prove.integers.modular import Reading, prime_powers
from lakatos.prove.integers.quotients import by_ideal
from lakatos.prove.integers.scene import Fact, Scene, is_tame
from lakatos.prove.polynomials import Ring, normal
from lakatos.prove.protocol import Session
from lakatos.prove.script import applied

_SMALL_PRIMES = [p for p in range(2, 700) if is_prime(p)]
_DEEPEST = 3


def proofs(goal: Term, session: Session) -> Iterator[str]:
    scene = Scene.of(goal)
    if any(var.type is not Type.INT for var in scene.variables) or not scene.variables:
        return
    if isinstance(scene.goal, Quantified):
        yield from _existence(scene, session)
    elif _primes(scene) and session.plausible(goal):
        scene = scene.solved()
        yield from filter(None, [_close(scene, session, 0)])
        yield from _as_divisors(_with_sizes(scene), session)
        yield from filter(None, [_of_index(scene, session)])


def _primes(scene: Scene) -> list[tuple[Term, str]]:
    facts = (fact for fact in scene.facts if isinstance(fact.statement, Op) and fact.statement.name == "prime")
    return [(term, fact.proof) for fact in facts if free_variables(term := fact.statement.args[0])]  # type: ignore[union-attr]


def _with_sizes(scene: Scene) -> Scene:
    for term, proof in _primes(scene):
        if all(fact.statement != op("le", 2, term) for fact in scene.facts):
            scene = scene.have_term(op("le", 2, term), f"Prime.two_le {proof}")
            match term:
                case Op("max", (a, Num(0))):  # the truncated difference of two naturals
                    scene = scene.have(op("eq", term, a), "omega")
    return scene


def _close(scene: Scene, session: Session, depth: int) -> str | None:
    session.meter.check()
    if depth and (proof := bounded.close(scene) or (scene.plainly(scene.goal) and scene.close("omega"))):
        return proof
    if depth > _DEEPEST:
        return None
    scene = _with_sizes(scene)
    proof = _factored(scene, session, depth) or _sieved(scene, session, depth)
    return proof or (scene.ask(session, ["omega", "residues", "periodic", "inequalities", "growth"]) if depth else None)


def _either(scene: Scene, options: Sequence[Term], term: str, session: Session, depth: int) -> str | None:
    """Cases on equations, of which a Lean term proves that one holds."""
    step = f"obtain {' | '.join([scene.next_name] * len(options))} := {term}"
    return scene.cases(step, (_close(scene.assuming(option).solved(), session, depth + 1) for option in options))


def _factored(scene: Scene, session: Session, depth: int) -> str | None:
    for original in scene, counted_from_zero(scene):
        for term, proof in _primes(original):
            value, laws = Laws(original, []).expanded(term)
            scale, parts = factors(value) if is_tame(value) else (1, [])
            parts += [Num(scale)] * (abs(scale) > 1)
            if len(parts) > 1:
                a, b = parts[0] if scale != -1 else -parts[0], product(parts[1:])
                same = "".join(f"have := {law.proof}; " for law in laws) + ("grobner" if laws else "ring_identity")
                units = f"Prime.unit_of_eq_mul (a := {argument(a)}) (b := {argument(b)}) {proof} (by {same})"
                options = [op("eq", part, unit) for part in (a, b) for unit in (1, -1)]
                used = original.without([Fact(op("prime", term), proof)]) if laws else original
                if any(fact.statement in options for fact in original.facts) or depth > 1:
                    continue
                if proof := _either(used, options, units, session, depth):
                    return proof
    return _as_product(scene, session, depth)


def _as_product(scene: Scene, session: Session, depth: int) -> str | None:
    """Cases on a prime that divides a numeral, or that a term divides."""
    for (term, proof), fact in itertools.product(_primes(scene), scene.facts):
        match fact.statement:
            case Op("dvd", (d, multiple)) if multiple == term and constant(d) not in (1, -1):
                options = [op("eq", d, value) for value in (Num(1), Num(-1), term, -term)]
                return _either(scene.without([fact]), options, f"Prime.eq_of_dvd {proof} {fact.proof}", session, depth)
    return None


def _sieved(scene: Scene, session: Session, depth: int) -> str | None:
    known = _primes(scene)
    for small in _sieves(scene, known):
        w = math.prod(small)
        chosen = list(known)
        if not _sieve_works(scene, chosen, w):
            continue
        for each in reversed(known):
            if len(chosen) > 1 and _sieve_works(scene, fewer := [other for other in chosen if other != each], w):
                chosen = fewer
        if proof := _sieve(scene, chosen, small, session, depth):
            return proof
    return None


def _by_residues(scene: Scene) -> str | None:
    return residues.close(scene) or periodic.close(scene)


def _sieve_works(scene: Scene, chosen: Sequence[tuple[Term, str]], w: int) -> bool:
    return _by_residues(scene.given(*(Fact(op("eq", op("gcd", term, w), 1), "_") for term, _ in chosen))) is not None


def _sieve(
    scene: Scene, chosen: Sequence[tuple[Term, str]], small: list[int], session: Session, depth: int
) -> str | None:
    if not chosen:
        return _by_residues(scene)
    (term, proof), w = chosen[0], math.prod(small)
    step = f"obtain {scene.next_name} | {scene.next_name} := Prime.coprime_or_oneOf {proof} {small} {w} (by {DECIDE})"

    def exceptions() -> str | None:
        options = [op("eq", term, q) for q in small]
        listed = scene.assuming(op("or", options[0], _chain(options[1:])))
        if proof := bounded.close(listed):
            return proof
        cases = (_close(listed.without(listed.facts[-1:]).assuming(o).solved(), session, depth + 1) for o in options)
        return listed.cases(f"obtain {' | '.join([listed.next_name] * len(small))} | ⟨⟨⟩⟩ := {scene.next_name}", cases)

    exceptional = exceptions()
    coprime = scene.assuming(op("eq", op("gcd", term, w), 1))
    return exceptional and scene.cases(step, [_sieve(coprime, chosen[1:], small, session, depth), exceptional])


def _chain(options: Sequence[Term]) -> Term:
    return op("or", options[0], _chain(options[1:])) if options else FALSE


def _sieves(scene: Scene, known: Sequence[tuple[Term, str]]) -> Iterator[list[int]]:
    """Sets of small primes: those of the moduli in sight, those that cover the samples, and then the least few."""
    moduli = [d for statement in scene.statements for d in Reading(1).moduli_in(statement) if d > 1]
    options = [sorted({p for d in moduli for p, _ in prime_powers(d) if p < 700})]
    options += [[2], [3], _covering(scene, [term for term, _ in known]), [5], [2, 3], [7]]
    yield from (list(small) for small in dict.fromkeys(map(tuple, options)) if small and known)


def _covering(scene: Scene, terms: Sequence[Term]) -> list[int]:
    """A few primes of which one divides some term at each sample."""
    others = scene.without(f for f in scene.facts if isinstance(f.statement, Op) and f.statement.name == "prime")
    if len(scene.variables) != 1 or not terms:
        return []
    points = samples(others, 150)[6:]
    left = [math.prod(row) for row in zip(*(values(term, scene, points) or [] for term in terms), strict=False)]
    chosen = []
    while left and len(chosen) < 12:
        if any(all(value % p for p in _SMALL_PRIMES) for value in left):
            return []
        chosen.append(best := max(_SMALL_PRIMES, key=lambda p: (sum(value % p == 0 for value in left), -p)))
        left = [value for value in left if value % best]
    return [] if left else sorted(chosen)


def _as_divisors(scene: Scene, session: Session) -> Iterator[str]:
    for p, proof in _primes(scene):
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
        if found := _in_ideal(plain, p, facts, session):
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


def _in_ideal(scene: Scene, p: Term, facts: Sequence[Fact], session: Session) -> str | None:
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
            if normal(rest[0]) == normal(p - 1) and (unit := _not_divisible(scene, p, proof, a)):
                little = f"({applied('Prime.dvd_or_dvd_pow_pred_sub_one', [proof, a])}).resolve_left {unit}"
                yield Fact.shown(op("dvd", p, op("ipow", a, p - 1) - 1), little)


def _not_divisible(scene: Scene, p: Term, proof: str, a: Term) -> str | None:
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


def _of_index(scene: Scene, session: Session) -> str | None:
    """That `n` is prime if `U(n)` is, where `U(a)` properly divides `U(a*b)`."""
    match scene.goal:
        case Op("prime", (Var() as n,)):
            pass
        case _:
            return None
    for term, proof in _primes(scene):
        if free_variables(term) == (n,) and term != n:
            a = fresh(Var("a", Type.INT), scene.variables)
            part = substitute(term, {n: a})
            if (large := scene.towards(op("le", 2, n)).ask(session, ["bounded", "omega"])) is None:
                return None
            inner = scene.have(op("le", 2, n), large)
            step = f"refine prime_of_no_proper_divisor {inner.facts[-1].proof} ?_"
            inner = inner.without(fact for fact in inner.facts if fact.proof == proof)
            proper = op("and", op("le", 2, a), op("and", op("lt", a, n), op("dvd", a, n)))
            inner = replace(inner.then(step), goal=Quantified("forall", a, op("not", proper))).opened()
            parts = op("dvd", part, term), op("lt", 1, part), op("lt", part, term)
            growth = inner.given(*_growth(inner, term, n, a))
            step = f"refine not_prime_of_dvd {argument(part)} ⟨?_, ?_, ?_⟩ {proof}"
            return inner.cases(step, (growth.towards(goal).ask(session) for goal in parts))
    return None


def _growth(scene: Scene, term: Term, n: Var, a: Var) -> Iterator[Fact]:
    for atom in Ring.of(term).atoms:
        if isinstance(atom, Op) and atom.name == "ipow" and atom.args[1] == n and (constant(atom.args[0]) or 0) > 1:
            less = op("lt", substitute(atom, {n: a}), atom)
            yield Fact.shown(less, "pow_lt_pow_right (by decide) (by omega) (by omega)")


def _existence(scene: Scene, session: Session) -> Iterator[str]:
    """A prime above a bound, or one that divides a term."""
    assert isinstance(goal := scene.goal, Quantified)
    parts = operands("and", goal.body)
    if goal.kind != "exists" or op("prime", goal.var) not in parts:
        return
    for part in parts:
        match part:
            case Op("lt" | "le", (bound, var)) if (
                var == goal.var and var not in free_variables(bound) and bound != Num(0)
            ):
                known, term = op("lt", bound, var), f"exists_prime_gt {argument(bound)}"
            case Op("dvd", (var, multiple)) if var == goal.var and var not in free_variables(multiple):
                if (large := scene.towards(op("le", 2, multiple)).side(session)) is None:
                    continue
                scene = scene.have(op("le", 2, multiple), large)
                known, term = part, f"exists_prime_dvd _ {scene.proof_of(op('le', 2, multiple))}"
            case _:
                continue
        found = _with_sizes(scene.obtain(goal.var, op("and", op("prime", goal.var), known), term))
        p = found.variables[-1]
        if rest := found.towards(substitute(goal.body, {goal.var: p})).ask(session, ["grind"]):
            yield found.close(f"refine ⟨{variable(p)}, ?_⟩", rest)
