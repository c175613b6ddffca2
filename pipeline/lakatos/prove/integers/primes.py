"""Claims with a hypothesis that a term is prime. A conclusion that one is not becomes such a hypothesis.

- A prime that factors as a polynomial has a unit among its factors (`Prime.unit_of_eq_mul`).
- A prime is one of a few small primes or is prime to their product (`Prime.coprime_or_oneOf`), and residues do the
  rest. With powers this is a covering congruence; the primes are found from sample values.
- As a divisor, a prime has the laws of `prime_divisors`.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import Ring
from lakatos.kernel.arithmetic import prime as is_prime
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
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
from lakatos.kernel.translator import argument, variable
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.integers import bounded, periodic, residues
from lakatos.prove.integers.consequences import product
from lakatos.prove.integers.deciding import DECIDE
from lakatos.prove.integers.ideals import factors
from lakatos.prove.integers.laws import Laws, counted_from_zero
from lakatos.prove.integers.modular import Reading, prime_powers
from lakatos.prove.integers.prime_divisors import as_divisors, primes_of, with_sizes
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.integers.shapes import is_tame
from lakatos.prove.protocol import Session

_SMALL_PRIMES = [p for p in range(2, 700) if is_prime(p)]
_DEEPEST = 3


def proofs(goal: Term, session: Session) -> Iterator[str]:
    scene = Scene.of(goal)
    if any(var.sort is not Scalar.INT for var in scene.variables) or not scene.variables:
        return
    if isinstance(scene.goal, Quantified):
        yield from _existence(scene, session)
    elif primes_of(scene) and session.plausible(goal):
        scene = scene.solved()
        yield from as_divisors(with_sizes(scene))
        for close in partial(_close, depth=0), _of_index, _by_divisor:
            yield from filter(None, [close(scene, session)])


def _close(scene: Scene, session: Session, depth: int) -> str | None:
    session.meter.check()
    if depth and (proof := scene.close("omega") if scene.plainly(scene.goal) else bounded.close(scene)):
        return proof
    if depth > _DEEPEST:
        return None
    scene = with_sizes(scene)
    proof = _factored(scene, session, depth) or _sieved(scene, session, depth)
    return proof or (scene.ask(session, ["omega", "residues", "periodic", "inequalities", "growth"]) if depth else None)


def _either(scene: Scene, options: Sequence[Term], term: str, session: Session, depth: int) -> str | None:
    """Cases on equations, of which a Lean term proves that one holds."""
    step = f"obtain {' | '.join([scene.next_name] * len(options))} := {term}"
    return scene.cases(step, (_close(scene.assuming(option).solved(), session, depth + 1) for option in options))


def _factored(scene: Scene, session: Session, depth: int) -> str | None:
    for original in scene, counted_from_zero(scene):
        for term, proof in primes_of(original):
            value, laws = Laws(original, []).expanded(term)
            scale, parts = factors(value) if is_tame(value) else (1, [])
            parts += [Num(scale)] * (abs(scale) > 1)
            if len(parts) > 1:
                a, b = parts[0] if scale != -1 else -parts[0], product(parts[1:])
                same = "".join(f"have := {law.proof}; " for law in laws) + ("grobner" if laws else "algebra")
                units = f"Prime.unit_of_eq_mul (a := {argument(a)}) (b := {argument(b)}) {proof} (by {same})"
                options = [op("eq", part, unit) for part in (a, b) for unit in (1, -1)]
                used = original.without([Fact(op("prime", term), proof)]) if laws else original
                if any(fact.statement in options for fact in original.facts) or depth > 1:
                    continue
                if found := _either(used, options, units, session, depth):
                    return found
    return _as_product(scene, session, depth)


def _as_product(scene: Scene, session: Session, depth: int) -> str | None:
    """Cases on a prime that divides a numeral, or that a term divides."""
    for (term, proof), fact in itertools.product(primes_of(scene), scene.facts):
        match fact.statement:
            case Op("dvd", (d, multiple)) if multiple == term and constant(d) not in (1, -1):
                options = [op("eq", d, value) for value in (Num(1), Num(-1), term, -term)]
                return _either(scene.without([fact]), options, f"Prime.eq_of_dvd {proof} {fact.proof}", session, depth)
    return None


def _sieved(scene: Scene, session: Session, depth: int) -> str | None:
    known = primes_of(scene)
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
    samples = Samples(scene.variables, others.samples(150).points[6:])
    left = [math.prod(row) for row in zip(*(samples.full_column(term) or [] for term in terms), strict=False)]
    chosen: list[int] = []
    while left and len(chosen) < 12:
        if any(all(value % p for p in _SMALL_PRIMES) for value in left):
            return []
        chosen.append(best := max(_SMALL_PRIMES, key=lambda p: (sum(value % p == 0 for value in left), -p)))
        left = [value for value in left if value % best]
    return [] if left else sorted(chosen)


def _of_index(scene: Scene, session: Session) -> str | None:
    """That `n` is prime if `U(n)` is, where `U(a)` properly divides `U(a*b)`."""
    match scene.goal:
        case Op("prime", (Var() as n,)):
            pass
        case _:
            return None
    for term, proof in primes_of(scene):
        if free_variables(term) == (n,) and term != n:
            a = fresh(Var("a", Scalar.INT), scene.variables)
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


def _by_divisor(scene: Scene, session: Session) -> str | None:
    """A contradiction from a variable that properly divides the prime."""
    for (term, proof), d in itertools.product(primes_of(scene) if scene.goal == FALSE else (), scene.variables):
        rest = scene.without([Fact(op("prime", term), proof)])
        parts = [rest.towards(part) for part in (op("dvd", d, term), op("lt", 1, d), op("lt", d, term))]
        if all(session.plausible(part.statement()) for part in parts):
            step = f"refine not_prime_of_dvd {variable(d)} ⟨?_, ?_, ?_⟩ {proof}"
            return scene.cases(step, (part.side(session) for part in parts))
    return None


def _growth(scene: Scene, term: Term, n: Var, a: Var) -> Iterator[Fact]:
    for atom in Ring.of(term).atoms:
        if isinstance(atom, Op) and atom.name == "ipow" and atom.args[1] == n and (constant(atom.args[0]) or 0) > 1:
            less = op("lt", substitute(atom, {n: a}), atom)
            yield Fact.shown(less, "pow_lt_pow_right (by decide) (by omega) (by omega)")


def _existence(scene: Scene, session: Session) -> Iterator[str]:
    """A prime above a bound, or one that divides a term."""
    goal = scene.goal
    assert isinstance(goal, Quantified)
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
        found = with_sizes(scene.obtain(goal.var, op("and", op("prime", goal.var), known), term))
        p = found.variables[-1]
        if rest := found.towards(substitute(goal.body, {goal.var: p})).ask(session, ["grind"]):
            yield found.close(f"refine ⟨{variable(p)}, ?_⟩", rest)
