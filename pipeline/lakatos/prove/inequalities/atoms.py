"""Which laws of the table are worth having about the atoms of a problem.

Quotients, roots, `abs`, `min`, `max`, `if` and `floor` are described exactly. Of the others, only signs, bounds and the
steps between neighbouring arguments are taken.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from lakatos.algebra.operations import has_quantifier
from lakatos.algebra.ring import Ring, combination, normal, split_offset
from lakatos.budget import Meter
from lakatos.kernel.facts import Facts
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Apply,
    Call,
    Num,
    Op,
    Term,
    Var,
    free_variables,
    fresh,
    is_indexed,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.prove.computation import MOMENT, computed, value_of
from lakatos.prove.inequalities.reification import atoms, constant, is_operation
from lakatos.prove.laws import BOUND, DESCRIPTION, IDENTITY, NEIGHBOUR, SIGN, UNFOLDING, Inference, about, between
from lakatos.prove.laws.powers import BERNOULLI
from lakatos.prove.proof.matching import applications, arguments, head, offsets, symbol, with_arguments
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Proof, tactic, term
from lakatos.prove.unfolding import congruence, counters, loop, recursive, unfoldings

UNROLLED = 30
"""A recursion or a sum that is no longer than this is followed to its start."""

_MOST_ATOMS = 150
_MOST_PAIRS = 30
_FARTHEST = 8
"""Atoms whose arguments differ by more are not related step by step."""
_HIGHEST_MULTIPLE = 12
"""Of an exponent that is taken out, as in `a^(3*n) = (a^n)^3`."""
_ROOTS = ("sqrt", "radical")
_DESCRIBED = ("div", "abs", "min", "max", "floor", "ediv", "emod", "fdiv", "fmod", "to_rat", *_ROOTS)
_POWERS = ("ipow", "zpow")

Termwise: TypeAlias = Callable[[Term, Sequence[Term]], Iterator[Proof]]
"""Gives further laws of a sum or product, among the other atoms."""


@dataclass(frozen=True)
class AtomLaws:
    """An `optional` law is used where its conditions are plain, and its cases are tried only as a last resort."""

    required: list[Proof]
    optional: list[Proof]

    @property
    def count(self) -> int:
        return len(self.required) + len(self.optional)


def laws_of(formulas: Sequence[Term], meter: Meter, more: Termwise | None = None) -> AtomLaws:
    """Of the atoms of these formulas, and of those that the laws bring in."""
    numerals = dict(pair for formula in formulas for pair in _numerals(formula))
    canonical = partial(_canonical, partial(_simplified, numerals, Facts().given(*formulas)))
    _, named = _closure(formulas, lambda atom: _about(atom, canonical, None, None), meter)
    settled = list(dict.fromkeys(map(canonical, named)))
    known, every = _closure(formulas, lambda atom: _about(atom, canonical, settled, more), meter)
    opaque = [atom for atom in every if _is_opaque(atom) and canonical(atom) == atom and free_variables(atom)]
    ordered = (law for a, b in itertools.permutations(opaque, 2) for law in _comparisons(a, b))
    equal = (congruence(a, b) for a, b in itertools.combinations(opaque, 2) if _may_be_equal(a, b))
    pairs = itertools.islice(itertools.chain(ordered, equal), _MOST_PAIRS)
    return AtomLaws(known.required, [*known.optional, *(law.general() for law in pairs)])


def _closure(
    formulas: Sequence[Term], laws: Callable[[Term], Iterable[Inference | Proof]], meter: Meter
) -> tuple[AtomLaws, list[Term]]:
    queue = list(dict.fromkeys(atom for formula in formulas for atom in atoms(formula)))
    known, seen = AtomLaws([], []), set()
    for atom in itertools.islice(queue, _MOST_ATOMS):
        meter.check()
        for law in laws(atom):
            if law.statement not in seen:
                seen.add(law.statement)
                is_optional = symbol(law.statement) == "implies" and not _defines(law, atom)
                proof = law.general() if isinstance(law, Inference) else law
                (known.optional if is_optional else known.required).append(proof)
                queue += [each for each in dict.fromkeys(atoms(law.statement)) if each not in queue]
    return known, queue


def _defines(law: Inference | Proof, atom: Term) -> bool:
    """Whether nothing can be shown of the atom without the law, so that its cases must be told apart."""
    if not isinstance(law, Inference):
        return False
    if law.kind is UNFOLDING:
        return not recursive(atom)
    is_reciprocal = symbol(atom) == "zpow" and isinstance(arguments(atom)[1], Num)
    return is_reciprocal or (law.kind is DESCRIPTION and atom.sort is not Scalar.INT)


def _numerals(formula: Term) -> Iterator[tuple[Var, Term]]:
    match formula:
        case Op("eq", (Var() as var, value) | (value, Var() as var)) if constant(value) is not None:
            yield var, value


def _simplified(numerals: Mapping[Var, Term], facts: Facts, part: Term) -> Term:
    """With the values that the hypotheses give, and the sides of `min` and `max` that they plainly choose."""
    if isinstance(part, Var):
        return numerals.get(part, part)
    if not isinstance(part, Op | Call):
        return part
    part = map_children(partial(_simplified, numerals, facts), part)
    match part:
        case Op("min" | "max" as name, (a, b)):
            for low, high in (a, b), (b, a):
                if facts.entails(op("le", low, high)):
                    return low if name == "min" else high
    return part


def _is_opaque(atom: Term) -> bool:
    if isinstance(atom, Op):
        return atom.name not in _DESCRIBED and not is_operation(atom)
    return isinstance(atom, Call | Apply) or is_indexed(atom)


def _canonical(simplify: Callable[[Term], Term], atom: Term) -> Term:
    """With its arguments in normal form, and its bound variable named alike in all."""
    if not _is_opaque(atom):
        return atom
    if is_indexed(atom):
        index = fresh(Var("k", atom.var.sort), (var for var in free_variables(atom.body) if var != atom.var))
        atom = replace(atom, var=index, body=substitute(atom.body, {atom.var: index}))
    return with_arguments(atom, [normal(simplify(arg)) if is_number(arg.sort) else arg for arg in arguments(atom)])


def _may_be_equal(a: Term, b: Term) -> bool:
    """Whether they apply one function to numbers that may be the same."""
    if head(a) != head(b) or symbol(a) in _POWERS:
        return False
    pairs = [(x, y) for x, y in zip(arguments(a), arguments(b), strict=True) if x != y]
    return all(x.sort == y.sort and is_number(x.sort) and not constant(normal(x - y)) for x, y in pairs)


def _about(
    atom: Term, canonical: Callable[[Term], Term], settled: Sequence[Term] | None, more: Termwise | None
) -> Iterator[Inference | Proof]:
    """`settled` are the atoms that the problem names. Without them, only what defines the atom is given."""
    if is_operation(atom):  # under a cast
        yield tactic(op("eq", op("to_real", atom), _cast_inwards(atom)), LOGIC, "push_real_casts")
    elif not _is_opaque(atom):
        if symbol(atom) in _ROOTS:
            yield from about(atom, SIGN)[:1]
        if not has_quantifier(atom):
            yield from about(atom, DESCRIPTION)
    elif value := computed(atom, 4 * MOMENT):
        yield value
    elif canonical(atom) != atom:
        yield congruence(atom, canonical(atom))
    elif settled is None:
        if isinstance(atom, Call) and not recursive(atom):
            yield from _unfoldings(atom, ())
        if symbol(atom) in _POWERS:  # this only names the atoms of the arguments
            yield from (term(op("eq", arg, arg), LOGIC, "rfl") for arg in arguments(atom))
    elif symbol(atom) in _POWERS:
        yield from _of_power(atom, [other for other in settled if symbol(other) in _POWERS])
    else:
        if isinstance(atom, Op):
            yield from about(atom, DESCRIPTION, SIGN, BOUND)
        yield from _neighbours(atom, settled)
        yield from _unfoldings(atom, settled)
        if is_indexed(atom) and more:
            yield from more(atom, settled)


def _cast_inwards(part: Term) -> Term:
    match part:
        case Num(value):
            return Num(value, Scalar.REAL)
        case Op("npow", (base, exponent)):
            return op("npow", _cast_inwards(base), exponent)
        case Op("to_rat", (inner,)):
            return _cast_inwards(inner)
    return map_children(_cast_inwards, part) if is_operation(part) else op("to_real", part)


def _near(atom: Term, settled: Sequence[Term]) -> Iterator[tuple[Term, list[int]]]:
    for other in settled:
        gaps = offsets(atom, other)
        if gaps and max(map(abs, gaps)) <= _FARTHEST:
            yield other, gaps


def _unfoldings(atom: Term, settled: Sequence[Term]) -> Iterator[Inference]:
    """Of what is not recursive, what starts from a small number, and what has a neighbour further down."""
    shape = loop(atom)
    heights = [gaps[1] if is_indexed(atom) else sum(gaps) for _, gaps in _near(atom, settled)]
    is_above = max(heights, default=0) >= (shape.depth if shape and isinstance(atom, Op) else 1)
    is_short = all(isinstance(count, Num) and -1 <= count.value <= UNROLLED for count in map(normal, counters(atom)))
    has_ratios = isinstance(atom, Op) and bool(about(atom, NEIGHBOUR))
    may_end = not is_indexed(atom) and any(isinstance(arg, Num) for arg in arguments(atom))
    for case in unfoldings(atom):
        ends = may_end and set(applications(case.value)) <= set(subterms(atom))
        is_wanted = ends or ((is_above or is_short) and not has_ratios)
        if is_wanted and not any(value_of(condition, MOMENT) is False for condition in case.conditions):
            yield case


def _neighbours(atom: Term, settled: Sequence[Term]) -> Iterator[Inference]:
    """For each smaller atom nearby, the step that leads nearest to it. A small last argument leads down to 0."""
    if not (laws := about(atom, NEIGHBOUR)):
        return
    *others, last = arguments(atom)
    if is_indexed(atom):
        targets = [other for other, (low, high) in _near(atom, settled) if low < 0 and high <= 0]
    elif isinstance(last, Num) and 0 < last.value <= _FARTHEST:
        targets = [with_arguments(atom, [*others, Num(0)])]
    else:
        targets = [other for other, gaps in _near(atom, settled) if min(gaps) >= 0 and any(gaps)]

    def distance(target: Term, law: Inference) -> int:
        found = (offsets(each, target) for each in applications(law.value))
        return min(sum(map(abs, gaps)) for gaps in found if gaps is not None)

    yield from (min(laws, key=partial(distance, target)) for target in targets)


def _comparisons(low: Term, high: Term) -> Sequence[Inference]:
    """That one is at most the other, unless unfolding tells more."""
    laws = between(low, high, BOUND) if isinstance(low, Op) and head(low) == head(high) else ()
    if not laws:
        return ()
    last, shape = arguments(low)[-1], loop(low)
    gap = constant(normal(arguments(high)[-1] - last))
    if gap == 0:
        return laws if not isinstance(last, Num) and split_offset(last)[1] == 0 else ()
    return laws if gap is None or (shape and 0 < gap < shape.depth) else ()


def _of_power(atom: Term, powers: Sequence[Term]) -> Iterator[Inference]:
    """A power is taken apart into simple exponents and, if the problem has several bases, into simple bases."""
    base, exponent = arguments(atom)
    identities = about(atom, IDENTITY)
    yield from (law for law in identities if {atom, *subterms(base)}.issuperset(_powers_in(law.conclusion)))
    if isinstance(exponent, Num):
        return
    yield from _bounds_of_power(atom)
    ring = Ring.of(exponent)
    *rest, (monomial, times) = ring.monomials(ring.polynomial(exponent))
    if rest and (len(powers) > 1 or not monomial):
        first = combination(rest) if times > 0 else exponent
        yield from _of_exponent(with_arguments(atom, [base, first + combination([(monomial, abs(times))])]))
    elif not rest and 1 < times <= _HIGHEST_MULTIPLE and len(powers) > 1:
        yield from _of_exponent(with_arguments(atom, [base, int(times) * combination([(monomial, 1)])]))
    elif not rest and times == 1 and any(head(p) != head(atom) or arguments(p)[0] != base for p in powers):
        yield from identities


def _bounds_of_power(atom: Term) -> Iterator[Inference]:
    """Each law slows the search, so those are left out that others make all but needless."""
    base = arguments(atom)[0]
    value = constant(base)
    is_near_one = atom.sort is not Scalar.INT and not isinstance(base, Var) and (value is None or 1 < value < 2)
    for law in about(atom, SIGN, BOUND):
        if law.words == BERNOULLI.words:
            if is_near_one:
                yield law
        elif law.kind is BOUND or value is None or value <= 0 or symbol(law.conclusion) == "lt":
            yield law


def _of_exponent(power: Term) -> Iterator[Inference]:
    """The identities that keep the base, and take the exponent apart as it is spelled."""
    for law in about(power, IDENTITY):
        if all(arguments(each)[0] == arguments(power)[0] for each in _powers_in(law.conclusion)):
            yield law


def _powers_in(statement: Term) -> list[Term]:
    return [atom for atom in atoms(statement) if symbol(atom) in _POWERS]
