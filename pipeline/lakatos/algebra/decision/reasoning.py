"""Deciding a goal at a point, with a reason that carries over to a whole region around it.

A quantifier is decided at sample values of its variable. The reason at a sample says how far it reaches, and the next
sample is taken from what is left, until there is a witness or the line is covered. There are finitely many reasons, so
this ends; and only the polynomials that some reason needs are ever projected.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from lakatos.algebra.decision.certificates import SKIP, CertificateStep, SignReason
from lakatos.algebra.decision.formulas import reify
from lakatos.algebra.decision.goals import Compare, Goal, Goals, Joined, Quantify, exists, is_plain
from lakatos.algebra.decision.space import Factor, Point, Product, Space
from lakatos.algebra.decision.sweep import Identities, Piece, Sweep, inside
from lakatos.budget import Meter
from lakatos.evaluate.algebraic import Value, between
from lakatos.kernel.terms import Term, Var


@dataclass(frozen=True)
class Cell:
    sample: Point
    reason: SignReason
    isolated: bool = True
    """It is just its sample."""


class Reasoner:
    """Raises `BudgetSpentError` or `TooCostlyError`. What it has found is kept, so a second try goes further."""

    def __init__(self, meter: Meter) -> None:
        self.space = Space(meter)
        self.goals = Goals(self.space)
        self._identities = Identities(self.space)
        self._reasons: dict[Quantify, list[SignReason]] = defaultdict(list)

    def goal(self, statement: Term, free: Sequence[Var] = (), truth: bool = True) -> Goal:
        """That a total statement has this truth value. Raises `OutsideError`."""
        return self.goals.of(reify(statement, free), truth)

    def explain(self, goal: Goal, point: Point = ()) -> SignReason:
        match goal:
            case Compare(difference, signs):
                needed = {factor: self.space.sign(factor, point) for factor in self.space.deciding(difference, point)}
                whole = Product(difference.constant * difference.constant.denominator, difference.factors)
                proof = CertificateStep("compare", (difference.constant.denominator, whole))
                return SignReason(self.space.product_sign(difference, point) in signs, needed, proof)
            case Joined():
                return self._joined(goal, point)
            case Quantify():
                for reason in reversed(self._reasons[goal]):
                    if all(self.space.sign(factor, point) == sign for factor, sign in reason.signs.items()):
                        return reason
                reason = self._quantified(goal, point)
                self._reasons[goal].append(reason)
                return reason
        return SignReason(goal, {}, CertificateStep("trivial"))

    def witness(self, goal: Goal, count: int) -> Point | None:
        """Values of the goal's `count` free variables at which it holds. Rational ones are tried first."""
        point: Point = ()
        while len(point) < count:
            pieces = self.line(exists(goal, len(point) + 1, count), point)
            value = next((value for value, piece in pieces if piece.reason.holds), None)
            if value is None:
                return None
            point = (*point, value)
        return point if self.explain(goal, point).holds else None

    def line(self, goal: Goal, point: Point = ()) -> Iterator[tuple[Value, Piece]]:
        """Pieces that cover the line of the next variable, each with its sample. The open ones come first."""
        return self._cover(partial(self.explain, goal), point)

    def cells(self, explain: Callable[[Point], SignReason], count: int) -> list[Cell]:
        """Cells that cover the space of `count` variables, on each of which one reason applies."""
        found: list[Cell] = []

        def visit(point: Point) -> SignReason:
            pieces = []
            inner: dict[Point, range] = {}

            def deeper(sample: Point) -> SignReason:
                start = len(found)
                if len(sample) == count:
                    reason = explain(sample)
                    found.append(Cell(sample, reason))
                else:
                    reason = visit(sample)
                inner[sample] = range(start, len(found))
                return reason

            for value, piece in self._cover(deeper, point):
                pieces.append(piece)
                if not piece.vanishing:
                    for index in inner[*point, value]:
                        found[index] = replace(found[index], isolated=False)
            return Sweep(self.space, self._identities, point, pieces, None).reason(False) if point else pieces[0].reason

        visit(())
        return found

    def _cover(self, explain: Callable[[Point], SignReason], point: Point) -> Iterator[tuple[Value, Piece]]:
        gaps: list[tuple[Value | None, Value | None]] = [(None, None)]
        ends: list[tuple[Value, Factor]] = []
        for low, high in gaps:
            self.space.spend(1)
            sample = between(low, high)
            reason = explain((*point, sample))
            roots = self._roots_between(low, high, reason, point)
            if sample in roots:
                gaps += [(low, sample), (sample, high)]
                yield sample, Piece(sample, sample, reason, roots[sample])
                continue
            below = max((root for root in roots if root < sample), default=None)
            above = min((root for root in roots if sample < root), default=None)
            if below is not None:
                gaps.append((low, below))
                ends.append((below, roots[below]))
            if above is not None:
                gaps.append((above, high))
                ends.append((above, roots[above]))
            yield sample, Piece(low if below is None else below, high if above is None else above, reason)
        for value, factor in sorted(ends, key=lambda end: not isinstance(end[0], int)):
            yield value, Piece(value, value, explain((*point, value)), factor)

    def _roots_between(
        self, low: Value | None, high: Value | None, reason: SignReason, point: Point
    ) -> dict[Value, Factor]:
        """Where the reason may cease to apply, each with a polynomial of least degree that vanishes there."""
        roots: dict[Value, Factor] = {}
        own = [factor for factor in reason.signs if factor.depth == len(point)]
        for factor in sorted(own, key=lambda factor: factor.degree):
            for root in self.space.roots(factor, point):
                if inside(root, low, high):
                    roots.setdefault(root, factor)
        return roots

    def _joined(self, goal: Joined, point: Point) -> SignReason:
        """One part may settle it. The plain ones are asked first, and the reason that is least deep is preferred."""
        order = (1, 0) if is_plain(goal.right) and not is_plain(goal.left) else (0, 1)
        parts, reasons = (goal.left, goal.right), dict[int, SignReason]()
        for side in order:
            if is_plain(parts[side]) or all(reason.holds == goal.both for reason in reasons.values()):
                reasons[side] = self.explain(parts[side], point)
        if settling := [side for side in reasons if reasons[side].holds != goal.both]:
            side = min(settling, key=lambda side: _weight(reasons[side]))
            proof = reasons[side].proof
            return replace(reasons[side], proof=CertificateStep("pair", (SKIP, proof) if side else (proof, SKIP)))
        signs = {**reasons[0].signs, **reasons[1].signs}
        return SignReason(goal.both, signs, CertificateStep("pair", (reasons[0].proof, reasons[1].proof)))

    def _quantified(self, goal: Quantify, point: Point) -> SignReason:
        body, pieces = goal.body, []
        searched = body.left if goal.unique and isinstance(body, Joined) else body
        for value, piece in self.line(searched, point):
            if piece.reason.holds != goal.every:
                if isinstance(body, Joined) and goal.unique:
                    rest = self.explain(body.right, (*point, value))
                    proof = CertificateStep("pair", (piece.reason.proof, rest.proof))
                    piece = replace(piece, reason=SignReason(rest.holds, {**piece.reason.signs, **rest.signs}, proof))
                return Sweep(self.space, self._identities, point, [piece], value).reason(piece.reason.holds)
            pieces.append(piece)
        return Sweep(self.space, self._identities, point, pieces, None).reason(goal.every)


def _weight(reason: SignReason) -> list[tuple[int, int]]:
    return sorted(((factor.depth, factor.degree) for factor in reason.signs), reverse=True)
