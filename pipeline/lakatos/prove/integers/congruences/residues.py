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

from lakatos.kernel.terms import FALSE, Num, Op, Term, free_variables, implication, op, subterms
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers.congruences import tables
from lakatos.prove.integers.congruences.modular import ModularReading, Verdict, natural
from lakatos.prove.integers.goals import by_divisibility, facts_named
from lakatos.prove.proof.cases import in_parts
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.moves import solved
from lakatos.prove.proof.reasons import LOGIC, Reason, certificate, law
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Application, Argument, Code, Proof, Stated, all_of, code, every, term
from lakatos.prove.protocol import Session
from lakatos.prove.reflection import literals

_MOST_STEPS = 150_000
_FEW_CASES = 120
"""More cases than this are worth splitting by prime powers."""
_MANY_CASES = 1200
"""More than this are worth a check for each part of the goal."""
_COST_OF_READING = 20
"""To read a formula costs about as much as to evaluate it so many times."""
_LARGEST_PRIME = 2000
"""Among the factors of an equation's numerals, which are tried as moduli."""
_SMALL_MODULI = (2, 3, 4, 5, 8, 7, 9, 16, 11, 13, 17, 19, 25, 27, 32, 23, 29, 31, 37, 41, 43, 49, 61, 64, 71, 73)
_SEARCH_STEPS = 60_000
"""What Python may spend on working moduli that fail."""


@dataclass(frozen=True)
class ResidueCheck:
    """A reading under which `facts` surely imply the goal, at every residue."""

    reading: ModularReading
    facts: Sequence[Proof]
    formula: str

    @property
    def cases(self) -> int:
        return math.prod(self.reading.moduli.values())

    @property
    def reason(self) -> Reason:
        return tables.reason(self.reading)

    def code(self, needs: Sequence[Argument]) -> Code:
        """From a proof of each of the reading's needs."""
        reading = self.reading
        data = literals(f"Modular.by_residues {self.formula} {reading.w} {list(reading.moduli.values())}")
        met = code("⟨" + "{}, " * len(needs) + "trivial⟩", *needs) if needs else "trivial"
        # Given the goal in advance, Lean would compare it with the formula twice. The closing `:)` withholds it.
        template = "({} {} {} (by decide +kernel) {}" + " {}" * len(self.facts) + " :)"
        return code(template, data, [*reading.moduli], [*reading.unknown], met, *map(Stated, self.facts))


Finisher = Callable[[Goal, ResidueCheck], Proof | None]
"""Turns a check into a proof, by meeting its needs."""


def prove(goal: Goal, _: Session) -> Proof | None:
    return close(goal)


def close(goal: Goal) -> Proof | None:
    return search(goal, _finish, periodic=False)


def _finish(goal: Goal, check: ResidueCheck) -> Proof:
    needs = [Stated(need) for need in check.reading.needs if isinstance(need, Proof)]
    return Application(goal.target, check.reason, check.code(needs))


def search(goal: Goal, finish: Finisher, *, periodic: bool) -> Proof | None:
    """A proof by one check or, where that would be long or fails, by one for each part of the goal."""

    def close_part(part: Goal) -> Proof | None:
        return part.via(part.opened(negations=True), lambda opened: search(opened, finish, periodic=periodic))

    if not any(map(_reading(goal, 1, periodic).moduli_in, goal.statements)):
        return None
    if not periodic and (proof := by_divisibility(goal, lambda d, a: _by_parts(goal, d, a), _compare)):
        return proof
    check = _find(goal, periodic)
    if check is None or check.cases > _MANY_CASES:
        if proof := _split(goal, close_part):
            return proof
        if check is None and (simpler := solved(goal)) is not goal:
            return goal.via(simpler, close_part)
    return finish(goal, check) if check else None


def _compare(goal: Goal) -> Proof | None:
    return justify(goal, goal.target)


def _reading(goal: Goal, w: int, periodic: bool) -> ModularReading:
    divisors = {d: fact for fact, (d, c) in facts_named(goal, "dvd") if isinstance(c, Num) and c.value > 0}
    return ModularReading(w, periodic, divisors)


def _find(goal: Goal, periodic: bool) -> ResidueCheck | None:
    spent = 0
    for w, facts in _attempts(goal, _reading(goal, 1, periodic)):
        reading = _reading(goal, w, periodic)
        formula, verdict = reading.formula(implication((fact.statement for fact in facts), goal.target))
        if math.prod(reading.moduli.values()) * reading.nodes <= _MOST_STEPS:
            if (failure := _first_failure(reading, verdict)) is None:
                return ResidueCheck(reading, facts, formula)
            spent += (failure + _COST_OF_READING) * reading.nodes
        if spent > _SEARCH_STEPS + (_MOST_STEPS if w == 1 else 0):
            break
    return None


def _first_failure(reading: ModularReading, verdict: Verdict) -> int | None:
    cases = itertools.product(*map(range, reading.moduli.values()))
    return next((count for count, residues in enumerate(cases) if not verdict(residues)), None)


def _attempts(goal: Goal, probe: ModularReading) -> Iterator[tuple[int, list[Proof]]]:
    """Working moduli, each with the facts that say something modulo it; the cheapest first."""
    moduli = {fact: found for fact in goal.facts if (found := probe.moduli_in(fact.statement))}
    in_goal = probe.moduli_in(goal.target)
    least = math.lcm(*filter(None, in_goal))
    whole = math.lcm(least, *(d for found in moduli.values() for d in found if d))
    congruences = [fact for fact, found in moduli.items() if any(found)]
    equations = [fact for fact, found in moduli.items() if not any(found) and not _is_negative(fact.statement)]
    plain = [least, *(math.lcm(least, p**e) for p, e in prime_powers(whole)), whole]
    options: list[tuple[int, list[Proof]]] = [(least, [])] if any(in_goal) else []
    options += [(w, [f for f in congruences if any(d < 2 or math.gcd(d, w) > 1 for d in moduli[f])]) for w in plain]
    if equations or 0 in in_goal or any(0 in moduli[fact] for fact in congruences):
        numerals = (n.value for f in equations for n in subterms(f.statement) if isinstance(n, Num) and n.value > 1)
        extra = [1, *_SMALL_MODULI, *(p for n in numerals for p, _ in prime_powers(n) if p < _LARGEST_PRIME)]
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


def _by_parts(goal: Goal, divisor: Term, a: Term) -> Proof | None:
    d = natural(divisor)
    if not d or len(prime_powers(d)) < 2 or d ** len(free_variables(a)) <= _FEW_CASES:
        return None
    facts = [fact for fact in goal.facts if any(m > 1 for m in ModularReading(1).moduli_in(fact.statement))]
    given = all_of(facts) if facts else term(op("not", FALSE), LOGIC, "id")
    moduli, parts = [p**e for p, e in prime_powers(d)], []
    for part in moduli:
        reading = ModularReading(part)
        (hypothesis, met), (text, residue) = reading.formula(given.statement), reading.expression(a, part)
        if reading.needs or math.prod(reading.moduli.values()) * reading.nodes > _MOST_STEPS:
            return None
        cases = itertools.product(*map(range, reading.moduli.values()))
        if any(met(residues) is not False and residue(residues) for residues in cases):
            return None
        parts.append(f"({part}, {list(reading.moduli.values())})")
    data = literals(f"Modular.by_parts {hypothesis} {d} {text} [{', '.join(parts)}]")
    reason = certificate(f"checking every residue modulo each of the coprime factors {', '.join(map(str, moduli))}")
    args: list[Argument] = [data, [*reading.moduli], [*reading.unknown], Stated(given) if facts else given]
    return term(op("dvd", divisor, a), reason, "{} {} {} (by decide +kernel) {} trivial", *args)


def _split(goal: Goal, close_part: Closer) -> Proof | None:
    def by_factors(divisor: Term, a: Term) -> Proof | None:
        d = natural(divisor)
        if not d or len(prime_powers(d)) < 2:
            return None
        p, e = prime_powers(d)[0]
        parts = every(close_part(goal.towards(op("dvd", part, a))) for part in (p**e, d // p**e))
        if parts is None:
            return None
        template, reason = "Modular.dvd_of_parts _ _ (by decide +kernel) {} {}", law("the factors are coprime")
        return term(op("dvd", divisor, a), reason, template, *map(Stated, parts))

    split = in_parts(goal)
    return split.by(close_part) if split else by_divisibility(goal, by_factors, _compare)
