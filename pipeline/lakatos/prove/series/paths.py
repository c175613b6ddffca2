"""The series of a count of lattice paths, by first passage (`Series.Paths.equation`).

To come down one level multiplies the series of a state by one algebraic series `L`. Its equation is fitted to the
first terms, and so is each family's series, as a quotient in `x` and `L`. Lean checks that these obey each move.
"""

from __future__ import annotations

from collections.abc import Sequence as Listed
from functools import reduce

from flint import fmpq_poly

from lakatos.algebra.linear import relations
from lakatos.algebra.ring import Polynomial, content
from lakatos.evaluate.rationals import from_flint, to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, Term, Var, op, substitute
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.kernel.translator import function_name, lean
from lakatos.prove.counting.words import certificates, derivations
from lakatos.prove.counting.words.counts import unfolded_count
from lakatos.prove.proof.layout import bullet, wrapped
from lakatos.prove.proof.reasons import Remark, certificate
from lakatos.prove.proof.steps import Argument, Code, Proof, Stated, code, tactic
from lakatos.prove.series.equations import OutOfClassError, reflected
from lakatos.prove.series.tower import Tower
from lakatos.prove.series.walks import Targets, Walk, walks

_LENGTH, KNOWN_TERMS, _DEGREE = 110, 84, 22
"""So many terms are counted, so many are left after a division, and the polynomials in `x` have at most this degree."""
_DESCENT = Var("L", Scalar.SERIES)
"""It stands for `L`, until that has a name."""


def path_equation(tower: Tower, function: Function, series: Var) -> Proof:
    """For the series of the count's terms from its machine's first on."""
    for walk in walks(function):
        ways = walk.ways(_LENGTH)
        members = {member: fmpq_poly([each.get(member, 0) for each in ways]) for member in ways[3]}
        descent = _descent(walk, members)
        if descent is not None:
            tower.names.expand_as(series, sum((members[each] for each in walk.opening), fmpq_poly()), _LENGTH)
            low = [members[family, 0] for family in range(len(walk.bases))]
            return _Certificate(tower, walk, descent, low).proof(function, series)
    raise OutOfClassError


def _descent(walk: Walk, members: dict[tuple[int, int], fmpq_poly]) -> fmpq_poly | None:
    """The ratio between the series of neighbouring levels, if it is the same throughout."""
    pairs = [(members[family, t], members[family, t + 1]) for family in walk.rising for t in (0, 1)]
    lower, upper = next((pair for pair in pairs if pair[0]), pairs[0])
    order = next((k for k in range(_LENGTH - KNOWN_TERMS) if lower[k]), None)
    if order is None:
        return None
    _, inverse, _ = lower.right_shift(order).truncate(KNOWN_TERMS).xgcd(fmpq_poly([1]).left_shift(KNOWN_TERMS))
    ratio = upper.right_shift(order).mul_low(inverse, KNOWN_TERMS)
    return ratio if all(a.mul_low(ratio, KNOWN_TERMS) == b.truncate(KNOWN_TERMS) for a, b in pairs) else None


class _Certificate:
    def __init__(self, tower: Tower, walk: Walk, descent: fmpq_poly, low: Listed[fmpq_poly]) -> None:
        self._tower, self._walk, self._descent = tower, walk, descent
        self._x, self._root = tower.ring.generator(X), tower.ring.generator(_DESCENT)
        kernel = sum((c * self._root**k for k, c in enumerate(self._relation(descent * descent))), 0 * self._x)
        first, *_ = tower.ring.coefficients(kernel, X)
        if first not in (self._root, -self._root):
            raise OutOfClassError
        self._kernel = kernel * (first / self._root)
        quotients = [self._relation(each) for each in low]
        below = reduce(lambda a, b: a * b / a.gcd(b), (d for _, _, d in quotients))
        values = [-(u + v * self._root) * (below / d) for u, v, d in quotients]
        unit = to_flint(content(below, *values))
        self._below, self._values = below / unit, [each / unit for each in values]

    def _relation(self, series: fmpq_poly) -> list[Polynomial]:
        """The weights in `x` under which 1, `L` and the series add up to 0."""
        size = _DEGREE + 1
        shifted = (each.left_shift(k) for each in (fmpq_poly([1]), self._descent, series) for k in range(size))
        found = relations([[from_flint(each[k]) for k in range(KNOWN_TERMS)] for each in shifted])
        if not found or min(found) < 2 * size:
            raise OutOfClassError
        weights = found[min(found)]
        return [
            sum((weights[start + k] * self._x**k for k in range(size)), 0 * self._x) for start in (0, size, 2 * size)
        ]

    def _sum(self, targets: Targets) -> Polynomial:
        return sum((self._values[family] * self._root**t for family, t in targets), 0 * self._x)

    def _expression(self, polynomial: Polynomial) -> Code:
        return reflected(self._tower.term(polynomial), {X: 0, _DESCENT: 1})

    def _row(self, targets: Targets, difference: Polynomial) -> Code:
        cofactor, remainder = divmod(difference, self._kernel)
        if not remainder.is_zero():
            raise OutOfClassError
        return code("({}, {})", str(targets), self._expression(cofactor))

    def proof(self, function: Function, series: Var) -> Proof:
        tower, walk, x = self._tower, self._walk, self._x
        right, above = (self._root - self._kernel) / x, self._sum(walk.opening)

        def at(name: Var, polynomial: Polynomial) -> Term:
            return substitute(tower.term(polynomial), {_DESCENT: name})

        why = code("Series.Paths.exists_root {}", self._expression(right))
        name = tower.names.witness("R", lambda name: op("eq", name, X * at(name, right)), why)
        tower.names.expand_as(name, self._descent, KNOWN_TERMS)
        tower.solve(name, tower.names.definition(name))
        rows = [
            self._row(row, value - self._below * int(walk.moves.accepts(*base)) - x * self._sum(row))
            for row, value, base in zip(walk.rows, self._values, walk.bases, strict=True)
        ]
        rising = [
            code("({}, {})", family, self._row(row, self._values[family] * self._root - x * self._sum(row)))
            for family, row in walk.rising.items()
        ]
        parts: list[Argument] = [*map(self._expression, (right, self._below, above))]
        parts.append([*map(self._expression, self._values)])
        data = code("⟨{}, {}, {}, {}, {}, {}⟩", *parts, self._row(walk.opening, 0 * x), [*rows])
        letters = str([*map(list, walk.moves.letters)])
        known = Stated(tower.names.definition(name)), Stated(tower.names.definition(series))
        arguments: list[Argument] = [function_name(function), data, letters, _states(walk), [*rising], *known]
        remark = Remark(
            f"A machine checks the condition, and keeps the height. Its states fall into {len(walk.bases)} families."
            " To come down one level multiplies the series of the words that a state accepts by {0}.",
            (name,),
        )
        reason = certificate("checking those series against each move of the machine", remarks=[remark])
        statement = op("eq", at(name, self._below) * series, at(name, above))
        return tactic(statement, reason, _tactics(walk, function), *arguments)


def _states(walk: Walk) -> str:
    members = [
        f"fun {'t' if family in walk.rising else '_'} => [{', '.join(_registers(walk, family, 't'))}]"
        for family in range(len(walk.bases))
    ]
    return f"[{', '.join(members)}]"


def _registers(walk: Walk, family: int, level: str) -> list[str]:
    pairs = zip(walk.bases[family], walk.level, strict=True)
    return [f"{value} + {step} * {level}" if step and family in walk.rising else str(value) for value, step in pairs]


def _tactics(walk: Walk, function: Function) -> str:
    """A template, which takes the first seven arguments of the lemma."""
    meaning = unfolded_count(function(Var("n", Scalar.INT)))
    assert meaning is not None
    opening, *follows = certificates.counts(walk.moves.machine, meaning, "Series.Paths.equation" + " {}" * 7)
    rises = [
        "intro t _",
        f"refine ⟨{', '.join(_moves(walk, family) for family in walk.rising)}, trivial⟩",
        "all_goals repeat' apply Series.Paths.cons_eq",
        "all_goals first | rfl | omega | grind only",
    ]
    return wrapped([f"{opening} ?_", *bullet(follows), *bullet(rises)])


def _moves(walk: Walk, family: int) -> str:
    """The outline of the proof that a family's higher members move as its second does."""
    proof, machine = "rfl", walk.moves.machine
    for state in reversed(walk.moves.following(walk.member(family, 1))):
        if walk.moves.live([state]):
            proof = f"(Series.Paths.live ?_ rfl {proof})"
        else:
            fallen = "(.there " * state.index(0) + "(.here ?_)" + ")" * state.index(0)
            proof = f"(Series.Paths.dead {fallen} {proof})"
    verdict = derivations.function((each.var for each in machine.registers), f"decide ({lean(machine.verdict.after)})")
    registers = " ".join(f"({each})" for each in _registers(walk, family, "(t + 1)"))
    return f"⟨(show {verdict} {registers} = false from decide_eq_false ?_), {proof}⟩"
