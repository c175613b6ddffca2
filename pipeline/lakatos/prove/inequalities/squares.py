"""Positivstellensatz certificates: products of inequalities, times sums of squares, that add up to 0 modulo equations.

If one of the terms is positive, that is absurd. Otherwise every term is 0, and those are new equations.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lakatos.algebra.ring import Polynomial
from lakatos.prove.inequalities.derivation import (
    NONNEGATIVE,
    NONZERO,
    ONE,
    POSITIVE,
    Fact,
    Rational,
    assume,
    deny,
    product,
    strict,
    term,
    total,
)
from lakatos.prove.inequalities.ideals import Ideal
from lakatos.prove.inequalities.system import System

_MOST_BLOCKS = 70
_MOST_FACTORS = 4
_MOST_MONOMIALS = 130
_MOST_REDUCTIONS = 6
_MOST_EQUATIONS = 12


@dataclass(frozen=True)
class Block:
    """A product of inequalities, to be multiplied by squares of combinations of the `basis`."""

    factor: Fact
    basis: tuple[Polynomial, ...]


def work(blocks: Sequence[Block]) -> int:
    """Roughly what one run of the solver costs."""
    unknowns = [math.comb(len(block.basis) + 1, 2) for block in blocks]
    return 50 + sum(unknowns) + sum(count**2 for count in unknowns) // 30


def shape(system: System, ideal: Ideal, degree: int) -> list[Block] | None:
    """The blocks of a certificate of this degree, without the monomials that cannot occur. None if it is too large."""
    context, variables = system.facts[0].poly.context(), system.variables
    inequalities = sorted(system.having(POSITIVE, NONNEGATIVE), key=lambda fact: -fact.degree)
    homogeneous = all(len({sum(powers) for powers in fact.poly.monoms()}) == 1 for fact in system.facts)
    subsets = (subset for size in range(_MOST_FACTORS) for subset in itertools.combinations(inequalities, size + 1))
    fitting = (subset for subset in subsets if sum(fact.degree for fact in subset) <= degree)
    blocks = []
    for factor in term(context.constant(1)), *map(product, itertools.islice(fitting, _MOST_BLOCKS)):
        half, odd = divmod(degree - factor.degree, 2)
        free = len(variables) - 1 if homogeneous else len(variables)
        if math.comb(free + half, half) > _MOST_MONOMIALS:
            return None
        if homogeneous and odd:
            continue
        sizes = [half] if homogeneous else range(half, -1, -1)
        choices = (choice for size in sizes for choice in itertools.combinations_with_replacement(variables, size))
        monomials = (tuple(choice.count(var) for var in range(context.nvars())) for choice in choices)
        blocks.append(Block(factor, tuple(context.term(1, powers) for powers in monomials if ideal.standard(powers))))
    return _pruned(blocks, ideal)


def _equations(blocks: Sequence[Block], ideal: Ideal) -> list[dict[int, Rational]]:
    """For each monomial, that its coefficient in the sum is 0; over the unknowns of `semidefinite`."""
    rows: dict[Any, dict[int, Rational]] = defaultdict(dict)
    entries = ((block, i, j) for block in blocks for j in range(len(block.basis)) for i in range(j + 1))
    for index, (block, i, j) in enumerate(entries):
        poly = ideal.remainder(block.factor.poly * block.basis[i] * block.basis[j] * (1 if i == j else 2))
        ideal.setting.spend(len(poly) // 30 + (index % 5 == 0))
        for powers, value in poly.terms():
            rows[powers][index] = value
    return list(rows.values())


def _pruned(blocks: Sequence[Block], ideal: Ideal) -> list[Block]:
    """An equation among diagonal entries alone, all of one sign, makes them 0. This finds the Newton polytope."""
    from lakatos.prove.inequalities.semidefinite import places

    where, equations = places([len(block.basis) for block in blocks]), _equations(blocks, ideal)
    dead: set[tuple[int, int]] = set()  # each a block, and a place in its basis
    while True:
        before = len(dead)
        for equation in equations:
            entries = ((*where[unknown], value) for unknown, value in equation.items())
            live = [(b, i, j, value) for b, i, j, value in entries if (b, i) not in dead and (b, j) not in dead]
            if all(i == j for _, i, j, _ in live) and len({value > 0 for *_, value in live}) == 1:
                dead.update((b, i) for b, i, _, _ in live)
        if len(dead) == before:
            break
    bases = (tuple(m for i, m in enumerate(block.basis) if (b, i) not in dead) for b, block in enumerate(blocks))
    return [Block(block.factor, basis) for block, basis in zip(blocks, bases, strict=True) if basis]


def consequences(system: System, ideal: Ideal, blocks: Sequence[Block]) -> list[Fact]:
    """An absurdity, or some equations; or nothing, if no certificate of this shape is found."""
    from lakatos.prove.inequalities import semidefinite

    meter = system.setting.meter
    for _ in range(_MOST_REDUCTIONS):
        if not blocks:
            break
        blocks = [_balanced(block, system) for block in blocks]
        equations = _equations(blocks, ideal)
        system.setting.spend(work(blocks))
        sizes = [len(block.basis) for block in blocks]
        matrices = semidefinite.centre(sizes, equations, meter.seconds_left)
        meter.check()
        if matrices is None:
            break
        if semidefinite.interior(matrices):
            for exact in semidefinite.roundings(matrices, equations):
                if terms := _terms(system, blocks, [semidefinite.squares(matrix, meter) for matrix in exact]):
                    return _concluded(terms, ideal)
        faces = semidefinite.faces(matrices, meter)
        if list(map(len, faces)) == sizes:
            break
        pairs = zip(blocks, faces, strict=True)
        blocks = [Block(b.factor, tuple(_combined(v, b.basis) for v in face)) for b, face in pairs if face]
    return []


def _balanced(block: Block, system: System) -> Block:
    """With a factor of size about 1, and last in its basis what is known not to be 0: that gets a square to itself."""
    largest = max(map(abs, block.factor.poly.coeffs()))
    scale = ONE * 2 ** int(largest.floor().bit_length() - 1) if largest >= 1 else largest
    basis = sorted(block.basis, key=lambda poly: len(poly) == 1 and system.strict_sign_of(poly) is not None)
    return Block(block.factor.scaled(1 / scale), tuple(basis))


def _combined(weights: Sequence[Rational], basis: Sequence[Polynomial]) -> Polynomial:
    return sum((weight * poly for weight, poly in zip(weights, basis, strict=True)), 0 * basis[0])


@dataclass(frozen=True)
class _Square:
    """One term of a certificate."""

    factor: Fact
    root: Fact

    @cached_property
    def fact(self) -> Fact:
        return self.factor * (term(self.root.poly**2) if self.root.poly.is_constant() else self.root**2)


def _terms(
    system: System, blocks: Sequence[Block], parts: Sequence[Sequence[tuple[Rational, list[Rational]]] | None]
) -> list[_Square]:
    """Nothing, unless the matrix of each block has been written as squares."""
    terms = []
    for block, squares in zip(blocks, parts, strict=True):
        if squares is None:
            return []
        for weight, vector in squares:
            poly = _combined(vector, block.basis)
            known = system.strict_sign_of(poly) if len(poly) == 1 else None
            terms.append(_Square(block.factor.scaled(weight), known or term(poly)))
    return terms


def _concluded(terms: Sequence[_Square], ideal: Ideal) -> list[Fact]:
    whole = ideal.reduce(total(each.fact for each in terms))
    if whole.absurd:
        return [whole]
    if not whole.poly.is_zero():
        return []
    simplest = sorted(terms, key=lambda each: (each.factor.sign is not POSITIVE, len(each.root.poly)))
    equations = []
    for each in simplest[:_MOST_EQUATIONS]:
        others = [other.fact for other in terms if other is not each]
        positive = each.factor.sign is POSITIVE
        apart = assume(NONZERO, each.root.poly if positive else each.fact.poly)
        own = _Square(each.factor, apart).fact if positive else strict(each.fact, apart)
        equations.append(deny(apart, ideal.reduce(total([own, *others]))))
    return equations
