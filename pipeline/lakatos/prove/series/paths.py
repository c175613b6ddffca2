"""The series of a count or a sum over lattice paths (`Series.Paths.equation`).

The certificate lists the families of the machine's states, where each letter leads from them, and their series. Lean
checks the moves by arithmetic in the parameters, and the kernel checks that the series obey them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

from flint import fmpq_poly

from lakatos.algebra.ring import Polynomial, constant_term
from lakatos.budget import Meter
from lakatos.evaluate.words.folds import written_out
from lakatos.evaluate.words.machine import weighing
from lakatos.evaluate.words.rewrites import Rule
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, Term, Var, free_variables, op, substitute
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.kernel.translator import function_name, variable
from lakatos.prove import reflection
from lakatos.prove.counting.words import certificates, derivations
from lakatos.prove.proof.layout import bullet, wrapped
from lakatos.prove.proof.reasons import Remark, certificate
from lakatos.prove.proof.steps import Code, Proof, Stated, code, tactic
from lakatos.prove.series.equations import OutOfClassError, reflected
from lakatos.prove.series.heights import Shape
from lakatos.prove.series.passages import ROOT, Passages, Solution
from lakatos.prove.series.tower import Tower
from lakatos.prove.series.walks import Row, Target, Walk, walks
from lakatos.prove.series.writing import nested_term

KNOWN_TERMS = 120
"""So many terms of the series are worked out from its equation, as they could not be by enumeration."""
_FORGET = "repeat clear ‹_›"
"""`omega` and `grind` read every hypothesis in sight."""
_ARITHMETIC = "first | omega | (simp only [Lakatos.abs, if_true] <;> omega) | (split <;> omega) | grind only"
_MOST_FLOORS = 3
"""Just above the floor, a state may still remember it. A higher one is tried so many times."""


def path_equation(tower: Tower, function: Function, shape: Shape, first: int, series: Var, meter: Meter) -> Proof:
    """For the series of the function's terms from `first` on, which is no earlier than its machine's."""
    machine = shape.moves.machine
    phase = machine.words.stride * first + machine.words.offset - machine.head
    for walk in islice(walks(shape, phase), _MOST_FLOORS):
        passages = Passages(walk, meter)
        if solution := passages.solution():
            return _Certificate(walk, passages, solution).proof(tower, function, series)
    raise OutOfClassError


class _Certificate:
    def __init__(self, walk: Walk, passages: Passages, solution: Solution) -> None:
        self._walk, self._passages, self._solution, self._ring = walk, passages, solution, passages.ring
        self._right = (self._ring.generator(ROOT) - solution.kernel.equation) / self._ring.generator(X)
        self._total = passages.grounded(passages.total(solution, walk.opening))

    def proof(self, tower: Tower, function: Function, series: Var) -> Proof:
        walk, below = self._walk, self._solution.below

        def at(name: Var, polynomial: Polynomial) -> Term:
            return substitute(nested_term(self._ring, polynomial), {ROOT: name})

        why = code("Series.Paths.exists_root {}", self._expression(self._right))
        name = tower.names.witness("R", lambda name: op("eq", name, X * at(name, self._right)), why)
        for each, terms in zip((name, series), self._expansions(), strict=True):
            tower.names.expand_as(each, terms, KNOWN_TERMS)
        tower.solve(name, tower.names.definition(name))
        letters = str([*map(list, walk.shape.moves.letters)])
        known = Stated(tower.names.definition(name)), Stated(tower.names.definition(series))
        remark = Remark(
            f"A machine checks the condition. Its states fall into {len(walk.families)} families, whose members differ"
            " in their heights and weights. The words that each accepts have a series in x and {0}, which is the root"
            " that the kernel method takes: the factor by which that series changes from one height to the next.",
            (name,),
        )
        reason = certificate("checking those series against each move of the machine", remarks=[remark])
        statement = op("eq", at(name, below) * series, at(name, self._total))
        arguments = function_name(function), self._data(), letters, *known
        return tactic(statement, reason, _tactics(walk, function), *arguments)

    def _expansions(self) -> tuple[fmpq_poly, fmpq_poly]:
        """Of the root, and of the series that is sought."""

        def expanded(polynomial: Polynomial, root: fmpq_poly, length: int) -> fmpq_poly:
            total = fmpq_poly()
            for weight in reversed(self._ring.coefficients(polynomial, ROOT)):
                in_x = fmpq_poly([int(constant_term(c)) for c in self._ring.coefficients(weight, X)])
                total = total.mul_low(root, length) + in_x
            return total

        below, root = expanded(self._solution.below, fmpq_poly(), 1), fmpq_poly()
        order = next(k for k, c in enumerate(below.coeffs()) if c)
        for length in range(1, KNOWN_TERMS + order):
            root = expanded(self._right, root, length).truncate(length).left_shift(1)
        _, inverse, _ = below.right_shift(order).xgcd(fmpq_poly([1]).left_shift(KNOWN_TERMS))
        above = expanded(self._total, root, KNOWN_TERMS + order).right_shift(order)
        return root, above.mul_low(inverse, KNOWN_TERMS)

    def _expression(self, polynomial: Polynomial) -> Code:
        return reflected(nested_term(self._ring, polynomial), {atom: k for k, atom in enumerate(self._ring.atoms)})

    def _in_parameters(self, polynomial: Polynomial) -> Code:
        ring = self._walk.ring
        return reflected(ring.term(polynomial), {atom: k for k, atom in enumerate(ring.atoms)})

    def _row(self, output: Polynomial, targets: Iterable[Target], defect: Polynomial) -> Code:
        listed = [code("⟨{}, {}, {}⟩", t.family, t.rise, [*map(self._in_parameters, t.numbers)]) for t in targets]
        cofactor = self._expression(defect / self._solution.kernel.equation)
        return code("⟨{}, {}, {}⟩", self._in_parameters(output), [*listed], cofactor)

    def _rows(self, rows: Iterable[tuple[int, Row]], *, rises: bool) -> Code:
        defects = ((j, row, self._passages.defect(self._solution, j, row, rises=rises)) for j, row in rows)
        return code("{}", [code("({}, {})", j, self._row(row.output, row.targets, each)) for j, row, each in defects])

    def _data(self) -> Code:
        walk, solution = self._walk, self._solution
        return code(
            "⟨{}, {}, {}, {}, {}, {}, {}, {}, {}, {}⟩",
            *map(self._expression, (self._right, solution.below, self._total, *solution.kernel.ratios)),
            [*map(self._expression, solution.values)],
            str([family.phase for family in walk.families]),
            self._row(walk.ring.constant(0), walk.opening, self._ring.constant(0)),
            self._rows(enumerate(walk.rows), rises=False),
            self._rows(walk.rising.items(), rises=True),
        )


def _tactics(walk: Walk, function: Function) -> str:
    """A template, which takes the function, the certificate, the letters, and what the root and the series are."""
    machine, meaning = walk.shape.moves.machine, written_out(function(Var("n", Scalar.INT)))
    found = weighing(meaning.after)
    assert found is not None
    states = ", ".join(f"fun t u => [{', '.join(_member(walk, j, 't', _own(walk)))}]" for j in range(len(walk.rows)))
    weight = reflection.function(walk.shape.moves.variables, machine.weight.after)
    data = f"[{states}] (Words.feed {len(machine.registers)} {weight}) {machine.words.stride} {walk.phase}"
    arguments = certificates.arguments(machine, Rule("chain", meaning, Rule(found.rule)))
    follows = [
        _FORGET,
        *certificates.introduced(machine),
        f"refine ⟨?_, fun {variable(machine.words.p)} _ => ?_⟩",
        *bullet(certificates.follows(machine)),
        *bullet(derivations.tactics_for(machine.weight)),
    ]
    low = _each(_moves(walk, j, row, "0", "0") for j, row in enumerate(walk.rows))
    high = _each(_moves(walk, j, row, "(t + 1)", "t") for j, row in walk.rising.items())
    describes = [_FORGET, "intro t u _", "refine ⟨?_, ?_⟩", *bullet(low), *bullet(high)]
    opening = f"refine Series.Paths.equation {{}} {{}} {{}} {data} {{}} {{}} {arguments} ?_"
    return wrapped([opening, *bullet(follows), *bullet(describes)])


def _each(outlines: Iterable[str]) -> list[str]:
    """One at a time, as Lean takes quadratic time over a term with many numerals."""
    lines = []
    for outline in outlines:
        lines += ["refine ⟨?_, ?_⟩", *bullet([f"refine {outline}", f"all_goals {_ARITHMETIC}"])]
    return [*lines, "trivial"]


def _own(walk: Walk) -> list[str]:
    return [f"(u {place})" for place in range(len(walk.numbers))]


def _written(walk: Walk, polynomial: Polynomial, t: str, numbers: Sequence[str]) -> str:
    names = dict(zip(walk.ring.atoms, (t, *numbers), strict=True))
    return reflection.signed(walk.ring.term(polynomial), names.get)


def _member(walk: Walk, family: int, t: str, numbers: Sequence[str]) -> list[str]:
    return [_written(walk, each, t, numbers) for each in walk.member(walk.families[family], walk.t)]


def _moves(walk: Walk, family: int, row: Row, level: str, t: str) -> str:
    """The outline of a proof of `Paths.Moves`. What rests on a parameter is left as a goal; the rest is computed."""
    moves = walk.shape.moves
    moving = {var for var, value in zip(moves.variables, row.source, strict=True) if not value.is_constant()}
    reasons = ["rfl" if moving.isdisjoint(free_variables(update)) else "?_" for update in moves.updates]
    proof = "rfl"
    for move in reversed(row.moves):
        if isinstance(move, Target):
            numbers = [_written(walk, each, t, _own(walk)) for each in move.numbers]
            state = ", ".join(_member(walk, move.family, f"({t} + {move.rise})", numbers))
            same = "".join(f"(Series.Paths.cons_eq {each} " for each in reasons) + "rfl" + ")" * len(reasons)
            proof = f"(Series.Paths.live [{state}] {same if moving else 'rfl'} rfl {proof})"
        else:
            place = move.index(0)
            proof = f"(Series.Paths.dead {'(.there ' * place}(.here {reasons[place]}){')' * place} {proof})"
    if moving.isdisjoint(free_variables(moves.output)):
        return f"⟨rfl, {proof}⟩"
    output = " ".join([reflection.function(moves.variables, moves.output), *_member(walk, family, level, _own(walk))])
    return f"⟨Series.Paths.gives (show {output} = {_written(walk, row.output, t, _own(walk))} from ?_), {proof}⟩"
