"""The automaton that reads a coefficient modulo a prime power off the digits of its degree (`Series.Automaton`).

A state is a series `Q(x, A) / E(x)`, and a digit `r` leads to its section: the coefficients of degree `p*n + r`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TypeAlias, TypeVar

from flint import nmod, nmod_poly

from lakatos.algebra.ring import Polynomial
from lakatos.budget import Meter
from lakatos.kernel.terms import Term
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.steps import Code, code
from lakatos.prove.series.equations import OutOfClassError, reflected
from lakatos.prove.series.frobenius import SPREAD, Cofactors, Frobenius
from lakatos.prove.series.roots import Root
from lakatos.prove.series.tower import Tower

State: TypeAlias = tuple[tuple[int, ...], ...]
"""The coefficients of `Q`, by the powers of `A`."""
Node: TypeAlias = tuple[tuple[int, int, int], ...]
"""Some states, each with the `a` and `b` of the degree `a*t + b` that it has yet to read."""
_Vertex = TypeVar("_Vertex")

_MOST_STATES = 200


def _reachable(start: _Vertex, following: Callable[[_Vertex], list[_Vertex]]) -> dict[_Vertex, list[_Vertex]]:
    found, edges = [start], {}
    for vertex in found:
        edges[vertex] = following(vertex)
        found += [each for each in dict.fromkeys(edges[vertex]) if each not in found]
        if len(found) > _MOST_STATES:
            raise OutOfClassError
    return edges


class DigitAutomaton:
    def __init__(self, tower: Tower, root: Root, prime: int, modulus: int, meter: Meter) -> None:
        self.prime, self.modulus, self._tower, self._root = prime, modulus, tower, root
        self._frobenius = Frobenius(tower, root, prime, modulus, meter)
        self._lift = self._frobenius.lift()
        start = [self._lift.denominator * self._frobenius.reduced(each) for each in (root.head, root.lead)]
        edges = _reachable(self._state([each.coeffs() for each in start]), self._sections)
        self.states = list(edges)
        self._next = [[self.states.index(each) for each in following] for following in edges.values()]

    def _state(self, parts: Sequence[Sequence[nmod]]) -> State:
        rows = [tuple(map(int, nmod_poly(list(part), self.modulus).coeffs())) for part in parts]
        while rows and not rows[-1]:
            rows.pop()
        return tuple(rows)

    def _sections(self, state: State) -> list[State]:
        zero = nmod_poly([], self.modulus)
        parts = [nmod_poly(list(part), self.modulus) for part in state]
        products = [[part * each for each in row] for part, row in zip(parts, self._lift.rows, strict=False)]
        image = [sum(column, zero).coeffs() for column in zip_longest(*products, fillvalue=zero)]
        return [self._state([part[digit :: self.prime] for part in image]) for digit in range(self.prime)]

    def _residue(self, state: int, degree: int) -> int:
        while degree > 0:
            degree, digit = divmod(degree, self.prime)
            state = self._next[state][digit]
        table = self.states[state]
        return table[0][0] if degree == 0 and table and table[0] else 0

    def explored(
        self, degrees: Sequence[tuple[int, int]], digits: int, last: int
    ) -> tuple[list[Node], list[list[int]]]:
        """The nodes for each `t` that has only the lowest `digits` before it comes to `last`, and their residues."""

        def advanced(state: int, slope: int, offset: int, digit: int) -> tuple[int, int, int]:
            carry, low = divmod(slope * digit + offset, self.prime)
            return self._next[state][low], slope, carry

        def following(node: Node) -> list[Node]:
            return [tuple(advanced(*part, digit) for part in node) for digit in range(digits)]

        nodes = list(_reachable(tuple((0, slope, offset) for slope, offset in degrees), following))
        residues = {tuple(self._residue(s, slope * last + offset) for s, slope, offset in node) for node in nodes}
        return nodes, [list(each) for each in sorted(residues)]

    def expression(self, polynomial: Polynomial) -> Code:
        places: dict[Term, int] = {X: 0, self._root.name: 1, SPREAD: 2}
        return reflected(self._tower.term(polynomial), places)

    def code(self) -> Code:
        root, lift, lifted = self._root, self._lift, self._frobenius.lifted
        expressions = map(self.expression, (root.right, root.head, root.lead, lifted(lift.denominator)))
        rows = [
            code("({}, {})", [self.expression(lifted(each)) for each in row], self._witness(witness))
            for row, witness in zip(lift.rows, lift.witnesses, strict=True)
        ]
        states = [([*map(list, state)], following) for state, following in zip(self.states, self._next, strict=True)]
        return code("⟨{}, {}, {}, {}, {}, {}, {}, {}⟩", self.prime, self.modulus, *expressions, [*rows], str(states))

    def _witness(self, witness: Cofactors) -> Code:
        parts = witness.unit, witness.rest, witness.first, witness.second
        return code("⟨{}, {}, {}, {}, {}⟩", witness.shift, *map(self.expression, parts))
