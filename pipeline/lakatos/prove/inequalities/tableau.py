"""Boolean structure: a tableau whose branches are systems of sign conditions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from lakatos.prove.inequalities.derivation import ZERO, Both, Either, Fact, Formula, Step, deny
from lakatos.prove.inequalities.linear import farkas
from lakatos.prove.inequalities.refutation import refute
from lakatos.prove.inequalities.system import (
    ContradictionError,
    SatisfiableError,
    Setting,
    System,
    contradicts,
    implies,
)

_MOST_OPTIONAL_SPLITS = 5
"""One inside another. Each doubles the work, and most laws with conditions are of no use."""


@dataclass(frozen=True)
class _Branch:
    system: System
    pending: tuple[Either, ...] = ()
    optional: tuple[Either, ...] = ()
    patience: int = _MOST_OPTIONAL_SPLITS

    def given(self, formulas: Iterable[Formula], optional: bool = False) -> _Branch:
        parts = [part for formula in formulas for part in _conjuncts(formula)]
        system = self.system.extended(part for part in parts if isinstance(part, Fact))
        choices = tuple(part for part in parts if isinstance(part, Either))
        if optional:
            return replace(self, system=system, optional=(*choices, *self.optional))
        return replace(self, system=system, pending=(*choices, *self.pending))

    def without(self, either: Either) -> _Branch:
        pending, optional = (tuple(e for e in group if e is not either) for group in (self.pending, self.optional))
        return replace(self, pending=pending, optional=optional)


def absurdity(required: Sequence[Formula], optional: Sequence[Formula], setting: Setting) -> Fact | None:
    """A refutation of the formulas, if one is found.

    Equations wait until the rest has been put to use, so that quotients are cleared while their divisors are simple.
    """
    parts = [part for formula in required for part in _conjuncts(formula)]
    equations = [part for part in parts if isinstance(part, Fact) and part.sign is ZERO]
    try:
        start = _Branch(System(setting)).given(part for part in parts if part not in equations)
        branch = _propagated(start.given(optional, optional=True), contradicts)
        return _closed(branch, equations)
    except ContradictionError as found:
        return found.absurdity
    except SatisfiableError:
        return None


def _conjuncts(formula: Formula) -> Iterator[Fact | Either]:
    if isinstance(formula, Both):
        for side in formula.sides:
            yield from _conjuncts(side)
    else:
        yield formula


def _closed(branch: _Branch, formulas: Sequence[Formula]) -> Fact | None:
    try:
        branch = _propagated(branch.given(formulas), contradicts)
        if branch.pending or branch.optional:
            if isinstance(verdict := farkas(branch.system), Fact):
                return verdict
            branch = _propagated(branch, _contradicts_linearly)
    except ContradictionError as found:
        return found.absurdity
    if branch.pending:
        return _split(branch, branch.pending[0])
    try:
        return refute(branch.system)
    except SatisfiableError:
        if not (branch.optional and branch.patience):
            raise
    return _split(replace(branch, patience=branch.patience - 1), branch.optional[0])


def _split(branch: _Branch, either: Either) -> Fact | None:
    """The second side is tried knowing that the first fails, if that is a single condition."""
    branch, assumed = branch.without(either), either.assume(True)
    first = _closed(branch, [assumed])
    if first is None or not first.rests_on(assumed):
        return first
    if not isinstance(assumed, Fact) or assumed.poly.is_constant():
        return _closed(branch, [either.otherwise(True, assumed, first)])
    denial, again = deny(assumed, first), replace(assumed, step=Step("given"))
    equation, other = (again, denial) if again.sign is ZERO else (denial, again)
    clash = again + denial if again.sign.ordered else other + equation.scaled(-1)
    return _closed(branch, [denial, either.otherwise(True, again, clash)])


def _propagated(branch: _Branch, test: Callable[[System, Fact], Fact | None]) -> _Branch:
    """Without the disjunctions that plainly hold, and with what is left of those that lose a side to the test."""
    progress = True
    while progress:
        progress = False
        for either in (*branch.pending, *branch.optional):
            branch.system.setting.spend(1)
            if rest := _resolved(either, partial(test, branch.system)):
                branch = branch.without(either).given([rest], optional=either in branch.optional)
                progress = True
            elif _plain(either, branch.system):
                branch = branch.without(either)
    return branch


def _resolved(either: Either, test: Callable[[Fact], Fact | None]) -> Formula | None:
    for first in True, False:
        assumed = either.assume(first)
        if found := _fails(assumed, test):
            return either.otherwise(first, assumed, found)
    return None


def _fails(formula: Formula, test: Callable[[Fact], Fact | None]) -> Fact | None:
    match formula:
        case Both():
            return next(filter(None, (_fails(side, test) for side in formula.sides)), None)
        case Either():
            assumed = formula.assume(True)
            found = _fails(assumed, test)
            return found and _fails(formula.otherwise(True, assumed, found), test)
    return test(formula)


def _plain(formula: Formula, system: System) -> bool:
    if isinstance(formula, Fact):
        return implies(system, formula.sign, formula.poly)
    sides = (_plain(side, system) for side in (formula.left, formula.right))
    return all(sides) if isinstance(formula, Both) else any(sides)


def _contradicts_linearly(system: System, fact: Fact) -> Fact | None:
    if found := contradicts(system, fact):
        return found
    fact = system.reduced(fact)
    if fact.degree != 1 or not (fact.sign.ordered or fact.sign is ZERO):
        return None
    parts = system.only([*(other for other in system.facts if other.degree == 1), fact]).components()
    part = next(part for part in parts if fact in part.facts)
    shared = all(sum(var in other.variables for other in part.facts) > 1 for var in fact.variables)
    if not shared or len(part.facts) <= 2:  # then `contradicts` has seen all that there is
        return None
    verdict = farkas(part)
    return verdict if isinstance(verdict, Fact) else None
