"""Congruences, by trying every residue.

Complete, up to the number of cases, for Boolean combinations of congruences between polynomials with floor divisions by
numerals; an equation may stand wherever it is enough to refute it modulo some small number. The certificate is a
working modulus and a modulus for each variable, and `Modular.by_residues` checks it. `Modular.by_parts` takes a large
modulus one prime power at a time.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from lakatos.kernel.terms import FALSE, Num, Op, Term, conjunction, free_variables, implication, op, subterms
from lakatos.prove.integers.deciding import DECIDE
from lakatos.prove.integers.modular import Reading, Verdict, natural, prime_powers
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.protocol import Session
from lakatos.prove.reflection import listed, literals

_MOST_STEPS = 150_000
_FEW_CASES = 120
"""More cases than this are worth splitting by prime powers."""
_SMALL_MODULI = (2, 3, 4, 5, 8, 7, 9, 16, 11, 13, 17, 19, 25, 27, 32, 23, 29, 31, 37, 41, 43, 49, 61, 64, 71, 73)
_SEARCH_STEPS = 60_000
"""What Python may spend on working moduli that fail."""


@dataclass(frozen=True)
class Check:
    """A reading under which `facts` surely imply the goal, at every residue."""

    reading: Reading
    facts: Sequence[Fact]
    formula: str

    @property
    def cases(self) -> int:
        return math.prod(self.reading.moduli.values())

    def step(self, needs: Sequence[str] = ()) -> str:
        """The closing step, from a proof of each of the reading's needs."""
        moduli = list(self.reading.moduli.values())
        return " ".join(
            [
                "exact",
                literals(f"Modular.by_residues {self.formula} {self.reading.w} {moduli}"),
                _context(self.reading),
                f"(by {DECIDE}) {_bundle([*needs, 'trivial'])}",
                *(fact.proof for fact in self.facts),
            ]
        )


Finisher = Callable[[Scene, Check], str | None]
"""Turns a check into a proof, by meeting its needs."""


def proofs(goal: Term, session: Session) -> Iterator[str]:
    if proof := close(Scene.of(goal)):
        yield proof


def close(scene: Scene) -> str | None:
    return search(scene, False, _finish)


def _finish(scene: Scene, check: Check) -> str:
    return scene.close(check.step([getattr(need, "proof", "") for need in check.reading.needs]))


def search(scene: Scene, periodic: bool, finish: Finisher) -> str | None:
    """A proof by one check or, where that would be long or fails, by one for each part of the goal."""
    probe = _reading(scene, 1, periodic)
    if not any(probe.moduli_in(statement) for statement in scene.statements):
        return None
    if not periodic and (proof := _by_parts(scene)):
        return proof
    check = _find(scene, periodic)
    if check is None or check.cases > 10 * _FEW_CASES:
        if proof := _split(scene, lambda part: search(part, periodic, finish)):
            return proof
        if check is None and (simpler := scene.solved()) is not scene:
            return search(simpler, periodic, finish)
    return finish(scene, check) if check else None


def _reading(scene: Scene, w: int, periodic: bool) -> Reading:
    divisors: dict[Term, tuple[int, str]] = {}
    for fact in scene.facts:
        match fact.statement:
            case Op("dvd", (Op("gcd") as gcd, Num(multiple))) if multiple > 0:
                divisors[gcd] = multiple, fact.proof
    return Reading(w, periodic, divisors)


def _find(scene: Scene, periodic: bool) -> Check | None:
    spent = 0
    for w, facts in _attempts(scene, _reading(scene, 1, periodic)):
        reading = _reading(scene, w, periodic)
        formula, verdict = reading.formula(implication((fact.statement for fact in facts), scene.goal))
        if math.prod(reading.moduli.values()) * reading.nodes <= _MOST_STEPS:
            if (failure := _first_failure(reading, verdict)) is None:
                return Check(reading, facts, formula)
            spent += (failure + 20) * reading.nodes
        if spent > _SEARCH_STEPS + _MOST_STEPS * (w == 1):
            break
    return None


def _first_failure(reading: Reading, verdict: Verdict) -> int | None:
    cases = itertools.product(*map(range, reading.moduli.values()))
    return next((count for count, residues in enumerate(cases) if not verdict(residues)), None)


def _attempts(scene: Scene, probe: Reading) -> Iterator[tuple[int, list[Fact]]]:
    """Working moduli, each with the facts that say something modulo it; the cheapest first."""
    moduli = {fact: found for fact in scene.facts if (found := probe.moduli_in(fact.statement))}
    in_goal = probe.moduli_in(scene.goal)
    least = math.lcm(*filter(None, in_goal))
    whole = math.lcm(least, *(d for found in moduli.values() for d in found if d))
    congruences = [fact for fact, found in moduli.items() if any(found)]
    equations = [fact for fact, found in moduli.items() if not any(found) and not _is_negative(fact.statement)]
    plain = [least, *(math.lcm(least, p**e) for p, e in prime_powers(whole)), whole]
    options: list[tuple[int, list[Fact]]] = [(least, [])] if any(in_goal) else []
    options += [(w, [f for f in congruences if any(d < 2 or math.gcd(d, w) > 1 for d in moduli[f])]) for w in plain]
    if equations or 0 in in_goal or any(0 in moduli[fact] for fact in congruences):
        numerals = (n.value for f in equations for n in subterms(f.statement) if isinstance(n, Num) and n.value > 1)
        extra = [1, *_SMALL_MODULI, *(p for n in numerals for p, _ in prime_powers(n) if p < 2000)]
        options += [(math.lcm(w, x), congruences + equations) for x in extra for w in (least, whole)]
    seen = set()
    for w, facts in options:
        informative = facts or any(in_goal)
        if informative and (key := (w, *facts)) not in seen:
            seen.add(key)
            yield w, facts


def _is_negative(statement: Term) -> bool:
    """An equation can only be refuted, so to know that it fails is no use."""
    return isinstance(statement, Op) and statement.name in ("not", "ne")


def _as_divisibility(goal: Term) -> tuple[int, Term, str] | None:
    """`d`, `a`, and a Lean term for the goal with `{}` for a proof that `d` divides `a`."""
    match goal:
        case Op("dvd", (divisor, a)) if d := natural(divisor):
            return d, a, "{}"
        case Op("eq", (Op("emod", (a, divisor)), Num(c))) if (d := natural(divisor)) and 0 <= c < d:
            return d, a - c, "emod_eq_of_dvd_sub ({}) (by decide)"
        case Op("eq", (Op("emod", (a, divisor)), Op("emod", (b, same)))) if divisor == same and (d := natural(divisor)):
            return d, a - b, "dvd_sub_iff_emod_eq.1 ({})"
    return None


def _by_parts(scene: Scene) -> str | None:
    if (found := _as_divisibility(scene.goal)) is None or len(factors := prime_powers(found[0])) < 2:
        return None
    d, a, form = found
    if d ** len(free_variables(a)) <= _FEW_CASES:
        return None
    probe = Reading(1)
    facts = [fact for fact in scene.facts if any(m > 1 for m in probe.moduli_in(fact.statement))]
    given = conjunction(fact.statement for fact in facts) if facts else op("not", FALSE)
    parts = []
    for part in (p**e for p, e in factors):
        reading = Reading(part)
        (hypothesis, met), (text, residue) = reading.formula(given), reading.expression(a, part)
        if reading.needs or math.prod(reading.moduli.values()) * reading.nodes > _MOST_STEPS:
            return None
        if _first_failure(reading, lambda rs, x=residue, p=met: p(rs) is False or not x(rs)) is not None:  # type: ignore[misc]
            return None
        parts.append(f"({part}, {list(reading.moduli.values())})")
    lemma = literals(f"Modular.by_parts {hypothesis} {d} {text} [{', '.join(parts)}]")
    term = f"{lemma} {_context(reading)} (by {DECIDE}) {_bundle([fact.proof for fact in facts] or ['id'])} trivial"
    return scene.close(f"exact {form.format(term)}")


def _split(scene: Scene, close_part: Callable[[Scene], str | None]) -> str | None:
    match scene.goal:
        case Op("and", parts):
            return scene.cases("constructor", (close_part(scene.towards(part).opened()) for part in parts))
        case Op("iff", (p, q)):
            halves = op("implies", p, q), op("implies", q, p)
            return scene.cases("constructor", (close_part(scene.towards(half).opened()) for half in halves))
    if (found := _as_divisibility(scene.goal)) is None or len(factors := prime_powers(found[0])) < 2:
        return None
    d, a, form = found
    first = factors[0][0] ** factors[0][1]
    step = "refine " + form.format(f"Modular.dvd_of_parts {first} {d // first} (by {DECIDE}) ?_ ?_")
    return scene.cases(step, (close_part(scene.towards(op("dvd", part, a))) for part in (first, d // first)))


def _context(reading: Reading) -> str:
    return f"{listed(reading.moduli)} {listed(reading.unknown)}"


def _bundle(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else f"⟨{', '.join(parts)}⟩"
