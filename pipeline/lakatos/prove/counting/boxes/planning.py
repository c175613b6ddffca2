"""Takes a box apart into single points, and so finds its generating function. `Plan.run` in Lean replays the moves.

Sums in the weight are multiplied out, and each equation removes a coordinate. What is left is a polyhedron `P`. If `v`
is an edge of its cone of unbounded directions, then `P` is its own translate by `v` together with a few layers along
its facets, and these have one dimension less. Boxes that differ only by a translation are worked out once.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from lakatos.budget import Meter
from lakatos.prove.counting.boxes.generating import ONE, ZERO, Generating
from lakatos.prove.counting.boxes.geometry import centre, contradiction, rays
from lakatos.prove.counting.boxes.weights import (
    Atom,
    BeyondError,
    Box,
    Form,
    Vector,
    Weight,
    WeightNode,
    difference,
    inner,
)
from lakatos.prove.reflection import node

_MOST_MOVES = 30_000
_DEEPEST = 150
_LONGEST_STRIDE = 400


class PlanMove(NamedTuple):
    """A constructor of Lean's `Plan`, with its numerals and the plans that follow it."""

    name: str
    numbers: tuple[int, ...] = ()
    then: tuple[PlanMove, ...] = ()


Planned = tuple[PlanMove, Generating]


@dataclass(frozen=True)
class PolyhedralPlan:
    text: str
    generating: Generating
    poles: Counter[int]
    """Those of all the generating functions on the way."""
    boxes: int


def plan(size: int, weight: Weight, meter: Meter) -> PolyhedralPlan:
    """For the sum of the weight over points with this many coordinates, by the value of the first."""
    planner = _Planner(meter)
    move, generating = planner.plan(Box(Form(_unit(size, 0), 0)).times(weight), 0)
    return PolyhedralPlan(planner.text(move), generating, planner.poles, len(planner.saved))


def packed(vector: Vector) -> int:
    """What Lean's `unpacked` reads: the signs folded into digits of one width, and that width in the last six bits."""
    digits = [2 * x if x >= 0 else -2 * x - 1 for x in vector]
    width = max(digits).bit_length()
    return sum(digit << (width * place) for place, digit in enumerate(digits)) * 64 + width


def _unit(size: int, coordinate: int) -> Vector:
    return tuple(int(index == coordinate) for index in range(size))


def _sheared(box: Box, direction: Vector, amount: Form) -> tuple[PlanMove, Box]:
    """With `x + amount(x) * direction` for `x`."""
    move = PlanMove("shear", (packed(direction), packed((amount.constant, *amount.slopes))))
    return move, box.mapped(lambda form: form.plus(inner(form.slopes, direction), amount))


def _after(moves: list[PlanMove], planned: Planned) -> Planned:
    last, generating = planned
    for move in reversed(moves):
        last = move._replace(then=(last,))
    return last, generating


@dataclass
class _Planner:
    meter: Meter
    saved: dict[Box, tuple[int, Generating]] = field(default_factory=dict)
    recalled: set[int] = field(default_factory=set)
    poles: Counter[int] = field(default_factory=Counter)
    trimmings: dict[tuple[Form, ...], tuple[list[PlanMove], tuple[Form, ...] | None]] = field(default_factory=dict)
    moves: int = 0

    def text(self, move: PlanMove) -> str:
        if move.name == "save" and move.numbers[0] not in self.recalled:
            return self.text(move.then[0])
        return node(move.name, *move.numbers, *map(self.text, move.then))

    def plan(self, box: Box, depth: int, in_layers: bool = False) -> Planned:
        """A sum of layers is not worth remembering, nor testing for emptiness, until it has been multiplied out."""
        self.meter.check()
        self.moves += 1
        if self.moves > _MOST_MOVES or depth > _DEEPEST:
            raise BeyondError
        if box.scale == 0:
            return PlanMove("zero"), ZERO
        if box.pending and isinstance(box.pending[0], Atom):
            return self._solved(box, box.pending[0].form, depth)
        if box.pending and in_layers:
            return self._branched(box, depth, in_layers)
        if not box.degree.slopes:
            return PlanMove("point"), ONE.scaled(box.scale, box.degree.constant)
        moves, bounds = self._trimmed(box.bounds)
        if bounds is None:
            return moves[0], ZERO
        box = box._replace(bounds=bounds)
        if not box.pending and any(origin := centre([*bounds, *box.values])):
            move, box = _sheared(box, origin, Form((0,) * len(origin), 1))
            moves = [*moves, move]
        return _after(moves, self._remembered(box, depth))

    def _trimmed(self, bounds: tuple[Form, ...]) -> tuple[list[PlanMove], tuple[Form, ...] | None]:
        """The moves that drop needless bounds, and the others; or the move that shows that no point meets them all."""
        if bounds in self.trimmings:
            return self.trimmings[bounds]
        if multipliers := contradiction(bounds):
            return [PlanMove("empty", (packed(multipliers),))], None
        moves, kept = [], bounds
        for index in reversed(range(len(bounds))):
            others = kept[:index] + kept[index + 1 :]
            if multipliers := contradiction([kept[index].denied(), *others]):
                moves.append(PlanMove("drop", (index, packed(multipliers))))
                kept = others
        self.trimmings[bounds] = moves, kept
        return moves, kept

    def _remembered(self, box: Box, depth: int) -> Planned:
        plain = box._replace(degree=Form(box.degree.slopes, 0), scale=1)
        if plain in self.saved:
            key, generating = self.saved[plain]
            self.recalled.add(key)
            move = PlanMove("known", (key,))
        else:
            first, generating = self._branched(plain, depth, False) if plain.pending else self._polyhedron(plain, depth)
            move = PlanMove("save", (len(self.saved),), (first,))
            self.saved[plain] = len(self.saved), generating
        return move, generating.scaled(box.scale, box.degree.constant)

    def _branched(self, box: Box, depth: int, in_layers: bool) -> Planned:
        first, rest = box.pending[0], box._replace(pending=box.pending[1:])
        assert isinstance(first, WeightNode)
        left, some = self.plan(rest.times(first.left), depth + 1, in_layers)
        right, others = self.plan(rest.times(first.right), depth + 1, in_layers)
        return PlanMove("branch", (), (left, right)), some + others

    def _solved(self, box: Box, equation: Form, depth: int) -> Planned:
        """Cells go in their order and the parameter last, so that two ways to one face end in the same coordinates."""
        size, slopes = len(equation.slopes), equation.slopes
        pivot = min((index for index in range(size) if slopes[index]), key=lambda i: (abs(slopes[i]), i == 0, i))
        if abs(slopes[pivot]) > 1:
            quotients = tuple(0 if index == pivot else -(x // slopes[pivot]) for index, x in enumerate(slopes))
            move, box = _sheared(box, _unit(size, pivot), Form(quotients, 0))  # a step of Euclid's algorithm
        else:
            move, rest = PlanMove("solve", (pivot,)), equation.without(pivot)
            box = box._replace(pending=box.pending[1:])
            box = box.mapped(lambda form: form.without(pivot).plus(-form.slopes[pivot] * slopes[pivot], rest))
        return _after([move], self.plan(box, depth + 1))

    def _polyhedron(self, box: Box, depth: int) -> Planned:
        """A flat or bounded one loses a layer at its thinnest side. Any other is summed along its cheapest ray."""
        slopes, constants = tuple(bound.slopes for bound in box.bounds), dict(box.bounds)
        widths = {
            index: bound.constant + constants[opposite]
            for index, bound in enumerate(box.bounds)
            if (opposite := bound.denied().slopes) in constants
        }
        thinnest = min(widths, key=lambda index: widths[index], default=0)
        if widths.get(thinnest) == 0 or not rays(slopes):
            bound = box.bounds[thinnest]
            box = box.times(WeightNode("add", Atom("null", bound), Atom("nonneg", bound.offset(-1))))
            return _after([PlanMove("peel", (thinnest,))], self._branched(box, depth, False))
        layers = {ray: [inner(facet, ray) for facet in slopes] for ray in rays(slopes)}
        ray = min(layers, key=lambda ray: (sum(layers[ray]), inner(box.degree.slopes, ray), layers[ray]))
        stride = inner(box.degree.slopes, ray)
        if not 0 < stride <= _LONGEST_STRIDE or sum(layers[ray]) > _DEEPEST:
            raise BeyondError
        move, generating = self.plan(Box(box.degree).times(difference(ray, box.weight)), depth + 1, in_layers=True)
        generating = generating.summed(stride)
        self.poles |= generating.poles
        return PlanMove("ray", (packed(ray),), (move,)), generating
