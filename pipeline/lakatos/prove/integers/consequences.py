"""Facts that follow from a scene's own, and from which bounds can be read."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import reduce

from lakatos.algebra.ring import Polynomial, Ring, atoms, content
from lakatos.kernel.facts import Facts
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Num, Op, Quantified, Term, Var, free_variables, op, substitute, subterms
from lakatos.kernel.translator import argument, lean, type_name
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.integers.ideals import equations, factors, numeral_multiple
from lakatos.prove.integers.laws import gcd_facts
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.integers.shapes import is_linear, is_tame
from lakatos.prove.script import block

_INSTANCES = (0, 1, 2, 3, -1)
_LONG_STRIDE = 10


def instantiated(scene: Scene) -> Scene:
    """With each universal fact taken at a few small values."""
    for fact in scene.facts:
        if isinstance(universal := fact.statement, Quantified) and universal.kind == "forall":
            for value in (Num(k, universal.var.sort) for k in _INSTANCES):
                body, proof = substitute(universal.body, {universal.var: value}), f"{fact.proof} {argument(value)}"
                match body:
                    case Op("implies", (Op("le", (Num(least), same)), rest)) if same == value == Num(value.value):
                        if least <= value.value:
                            scene = scene.given(Fact(rest, f"({proof} (by decide))"))
                    case _:
                        scene = scene.given(Fact(body, f"({proof})"))
    return scene


def cleared(scene: Scene) -> Scene:
    """With an equation of integers in place of each one between quotients of integers."""
    for fact in scene.facts:
        match fact.statement:
            case Op("eq", (a, b)) if not is_integer(a.sort) and is_tame(fact.statement):
                ring = Ring.of(a, b, quotients=True)
                divisors = [n.args[1] for n in subterms(a - b) if isinstance(n, Op) and n.name == "div"]
                if any(atom.sort is not Scalar.INT for atom in ring.atoms) or not ring.atoms:
                    continue
                known, name = Facts().given(*scene.statements[:-1]), type_name(a.sort)
                if not all(map(known.nonzero, divisors)) or not (numerator := ring.quotient(a - b).numerator):
                    continue
                steps = [f"have := {fact.proof}"]
                for divisor in dict.fromkeys(_whole(ring, ring.quotient(d).numerator) for d in divisors):
                    if free_variables(divisor) and scene.plainly(op("ne", divisor, 0)):
                        unequal = f"(({lean(divisor)} : Int) : {name}) ≠ ((0 : Int) : {name})"
                        steps.append(f"have : {unequal} := mt {name}.intCast_inj.1 (by omega)")
                proof = block(f"apply {name}.intCast_inj.1", *steps, "grind only")
                scene = scene.without([fact]).have(op("eq", _whole(ring, numerator), 0), proof)
    return scene


def _whole(ring: Ring, polynomial: Polynomial) -> Term:
    return ring.term(polynomial / ring.constant(content(polynomial)))


def strided(scene: Scene) -> Scene:
    """With `d * k` for a variable that a large numeral `d` divides."""
    for fact in scene.facts:
        match fact.statement:
            case Op("dvd", (Num(d), Var() as var)) if d >= _LONG_STRIDE:
                k = Var("k#", Scalar.INT)
                return strided(scene.without([fact]).obtain_all([k], op("eq", var, d * k), fact.proof).solved())
    return scene


def shifted(scene: Scene) -> Scene:
    """If some variable is above another, with each counted up from its lower bound, and with names for quotients.

    Intervals know nothing of one variable's being above another; after this, that shows in the signs of coefficients.
    """
    if not any(free_variables(scene.lower_bound(var) or Num(0)) for var in scene.variables):
        return scene
    for fact in scene.facts:
        match fact.statement:
            case Op("dvd", (d, a)) if constant(d) is None:
                k = Var("k#", Scalar.INT)
                scene = scene.without([fact]).obtain_all([k], op("eq", a, d * k), fact.proof)
    for var in scene.variables:
        if (least := scene.lower_bound(var)) is not None and least != Num(0):
            scene = scene.counted_from(var, least)
    return scene


def rearranged(facts: tuple[Fact, ...]) -> Iterator[Fact]:
    """Each comparison in Horner's forms, in which terms cancel and signs show."""
    for fact in facts:
        match fact.statement:
            case Op("eq" | "le" | "lt" as name, (a, b)):
                proof = fact.proof
            case Op("not", (Op("le" | "lt" as denied, (b, a)),)):
                name, proof = "lt" if denied == "le" else "le", f"(Int.not_{denied}.1 {fact.proof})"
            case _:
                continue
        if a.sort is Scalar.INT and is_tame(fact.statement, 12) and _repeats(op("sub", b, a)):
            ring = Ring.of(a, b)
            difference = ring.polynomial(b - a)
            used = [ring.index(atom) for atom in ring.atoms_of(difference)]
            turns = [(*used[k:], *used[:k]) for k in range(len(used))]
            orders = [*turns, *(turn[::-1] for turn in turns)]
            for form in dict.fromkeys(_horner(ring, difference, order) for order in orders):
                yield Fact.shown(op(name, 0, form), f"Interval.rearranged_{name} {proof}")


def _repeats(term: Term) -> bool:
    """Interval arithmetic loses nothing on a term in which no atom occurs twice."""
    found = list(atoms(term))
    return len(set(found)) < len(found)


def _horner(ring: Ring, polynomial: Polynomial, order: tuple[int, ...]) -> Term:
    if polynomial.is_constant():
        return ring.term(polynomial)
    rest = polynomial.subs({order[0]: 0})
    if rest == polynomial:
        return _horner(ring, polynomial, order[1:])
    power = min(monomial[order[0]] for monomial in (polynomial - rest).monoms())
    atom = ring.atoms[order[0]]
    inner = _horner(ring, (polynomial - rest) / ring.generator(atom) ** power, order)
    head = atom if power == 1 else op("npow", atom, int(power))
    head = head if inner == Num(1) else -head if inner == Num(-1) else head * inner
    return head + _horner(ring, rest, order[1:]) if rest else head


def numeral_multiples(scene: Scene) -> list[Fact]:
    """That terms divide positive numerals: divisors in the facts, and factors and coefficients in the equations."""
    facts = [*scene.facts, *gcd_facts(scene)]
    known = [fact for fact in equations(facts) if not _is_congruence(fact.statement)]
    found = {}
    for fact in facts:
        match fact.statement:
            case Op("dvd", (d, Num(multiple))) if multiple > 0 and free_variables(d):
                found[d] = fact
    for divisor, source in itertools.islice(dict.fromkeys(_divisors(facts)), 12):
        wanted = divisor not in found and constant(divisor) is None
        if wanted and (derived := numeral_multiple(divisor, known if source is None else [source])):
            found[divisor] = derived
    return list(found.values())


def _is_congruence(equation: Term) -> bool:
    return is_linear(equation) and any(isinstance(n, Op) and n.name in ("ediv", "emod") for n in subterms(equation))


def _divisors(facts: list[Fact]) -> Iterator[tuple[Term, Fact | None]]:
    """Terms that may divide a numeral, each with the one equation that would show it, or None for all of them."""
    for fact in facts:
        match fact.statement:
            case Op("dvd", (d, _)) | Op("eq", (Op("emod", (_, d)), _)):
                yield d, None
            case Op("eq", (a, b)) if a.sort is Scalar.INT and is_tame(fact.statement, 12) and not is_linear(a - b):
                ring = Ring.of(a, b)
                polynomial = ring.polynomial(a - b)
                if len(ring.atoms_of(polynomial)) < 2:
                    continue
                origin = polynomial.subs(dict.fromkeys(range(len(ring.atoms)), 0))
                parts = factors(ring.term(polynomial - origin))[1]
                if len(parts) > 1 and origin:
                    yield from ((part, fact) for part in parts)
                    continue
                for index, degree in enumerate(polynomial.degrees()):
                    if degree == 1 and len(ring.atoms_of(slope := polynomial.derivative(index))) == 1:
                        yield from ((part, fact) for part in factors(ring.term(slope))[1])


def product(parts: list[Term]) -> Term:
    return reduce(lambda a, b: a * b, parts) if parts else Num(1)
