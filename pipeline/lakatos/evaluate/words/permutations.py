"""Permutations that may move each member only by some distances, and the automaton that counts them."""

from __future__ import annotations

from dataclasses import dataclass

from lakatos.evaluate.words.automaton import Automaton, State, explored
from lakatos.evaluate.words.folds import spanned
from lakatos.evaluate.words.moments import Compile
from lakatos.evaluate.words.rewrites import exchanged
from lakatos.kernel.linear import constant, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Members, Num, Op, Term, Var, children, free_variables, fresh, op, subterms

LONGEST = 5_000
"""No distance up to this is overlooked, so the automaton counts rightly up to this length."""
_WIDEST = 12
"""From the farthest move back to the farthest forward."""


@dataclass(frozen=True)
class Displacements:
    """The permutations `p` of `low..high` with `condition` at each `i` in `start..last`. That allows the distances."""

    n: Var
    p: Var
    i: Var
    low: int
    high: Term
    start: int
    last: Term
    condition: Term
    first: int
    """The `n` at which there is nothing to permute."""
    distances: tuple[int, ...]

    @property
    def behind(self) -> int:
        return -min(0, *self.distances)

    def automaton(self, most_moves: int) -> Automaton:
        """That of `Words.displacing`: whether the word lives, and the values nearby that are taken, as bits."""

        def step(_: int, taken: int, k: int) -> State:
            return int(not taken >> k & 1), (taken | 1 << k) >> 1

        letters, behind = [(each + self.behind,) for each in self.distances], 1 << self.behind
        return explored(letters, [(1, behind - 1)], step, lambda _, taken: taken < behind, 1, most_moves)


def displacements(term: Term, compile_: Compile) -> Displacements | None:
    """For a total count in one variable `n`, over the permutations of `n + c` consecutive numbers."""
    match term, free_variables(term):
        case Binder("count", p, Members(Op("permutations", (Op("range", (Num(low), high)),))), body), (n,):
            span = spanned(body)
        case _:
            return None
    if span is None or span[0].kind != "forall" or not isinstance(span[1], Num):
        return None
    fold, start, last = span[0], span[1].value, span[2]
    first, v = constant(linear_form(n - (high + 1 - low))), fresh(Var("v", Scalar.INT), [n, p, fold.var])
    if first is None or constant(linear_form(n - (last + 1 - start))) != first:
        return None
    reads = [node for node in subterms(fold.body) if isinstance(node, Op) and node.name == "nth" and node.args[0] == p]
    test = exchanged(fold.body, {each: v for each in reads if constant(linear_form(fold.var - each.args[1])) == start})
    if not _is_relative(test, v, fold.var):
        return None
    allows = compile_(test, (v, fold.var))
    distances = tuple(each for each in range(-LONGEST, LONGEST + 1) if allows(low + each, start))
    if not distances or max(0, *distances) - min(0, *distances) > _WIDEST:
        return None
    return Displacements(n, p, fold.var, low, high, start, last, fold.body, int(first), distances)


def _is_relative(term: Term, value: Var, place: Var) -> bool:
    """Whether it depends on the difference of the two alone."""
    if isinstance(term, Op) and term.name in ("eq", "ne", "le", "lt") and term.args[0].sort is Scalar.INT:
        term = op("sub", *term.args)
    form = linear_form(term)
    if term.sort is Scalar.INT and term not in form:
        others = (atom for atom in form if atom is not None and atom not in (value, place))
        return form.get(value, 0) == -form.get(place, 0) and all(_is_relative(each, value, place) for each in others)
    if isinstance(term, Op) and free_variables(term):
        return all(_is_relative(each, value, place) for each in children(term))
    return not free_variables(term)
