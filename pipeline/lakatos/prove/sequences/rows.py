"""Induction along the recursion of a triangle: an identity at an entry, from the same at those that it is made of.

The earlier cases are combined so that the entries cancel. What is left says that the other side obeys the recursion,
and is an identity of its own. So are the cases on the edges, where an earlier entry is out of range.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from lakatos.algebra.dependence import dependence
from lakatos.algebra.operations import sum_of
from lakatos.algebra.ring import normal, numerators, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Num,
    Op,
    Term,
    Var,
    exists,
    free_variables,
    fresh,
    is_indexed,
    op,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.induction import induct_on_measure
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import applications, arguments, instance_at, solution, symbol
from lakatos.prove.proof.reasons import ARITHMETIC
from lakatos.prove.proof.steps import Proof, every, term
from lakatos.prove.sequences.certificates import Algebra, sort_of
from lakatos.prove.sequences.goals import GIVING_UP, in_rationals
from lakatos.prove.sequences.recurrences import by_telescoping, concluded
from lakatos.prove.sequences.telescoping import NeedsFieldError
from lakatos.prove.sequences.triangles import is_entry, recursive_calls, triangle
from lakatos.prove.sequences.work import Work

Place = Mapping[Var, Term]
"""Values for the variables of an induction."""


@dataclass(frozen=True)
class _Scheme:
    """The sum of the `falling` variables is smaller at each of the `earlier` places."""

    falling: Sequence[Var]
    earlier: Sequence[Place]

    @property
    def variables(self) -> list[Var]:
        return list(self.earlier[0])


def by_rows(goal: Goal, work: Work, solve: Closer) -> Proof | None:
    """For an identity in a free row and a free column. `solve` proves the identities that are left."""
    scheme = next(_schemes(goal), None)
    if scheme is None:
        apart = _apart(goal)
        return None if apart is None else goal.via(apart, lambda later: by_rows(later, work, solve))
    floors = [goal.least(var) for var in scheme.falling]
    if None in floors:
        return None
    measure = normal(sum_of(scheme.falling) - Num(sum(filter(None, floors))))
    induction = induct_on_measure(_widened(goal, scheme, work), measure, scheme.variables)
    (hypothesis,) = induction.hypotheses
    step = _Step(hypothesis, scheme.variables, work, solve)
    return induction.join([step.at(induction.step.without([hypothesis]), scheme.earlier, [])])


def _apart(goal: Goal) -> Goal | None:
    """With a variable of its own for an index such as the row of `S(n + j, n)`, in place of `j`."""
    for entry in filter(is_entry, applications(goal.target)):
        for index, other in permutations(arguments(entry), 2):
            is_plain = isinstance(split_offset(other)[0], Var) and not isinstance(split_offset(index)[0], Var)
            own = [var for var in free_variables(index) if var not in free_variables(other)] if is_plain else []
            new = fresh(Var("m", Scalar.INT), goal.variables)
            value = solution(index, new, own[0]) if len(own) == 1 else None
            least = goal.least(index)
            if value is not None and least is not None and is_linear(index):
                equation = op("eq", value, own[0])
                statement = exists([new], op("and", op("le", least, new), equation))
                named = goal.obtaining(term(statement, ARITHMETIC, "⟨{}, (by omega)⟩", index))
                return named.substituting(named.facts[-1])
    return None


def _schemes(goal: Goal) -> Iterator[_Scheme]:
    """Those of the entries outside sums, and then those of the entries within."""
    for entry in applications(goal.target):
        if isinstance(entry, Call) and is_entry(entry):
            yield from _along(entry)
    for entry in subterms(goal.target):
        if isinstance(entry, Call) and (shape := triangle(entry.function)):
            row, _ = split_offset(entry.args[shape.position])
            entries = filter(is_entry, subterms(goal.target))
            indices = {var for each in entries for var in free_variables(each) if var.sort is Scalar.INT}
            columns = [var for var in goal.variables if var in indices - {row}]
            if isinstance(row, Var) and row in goal.variables and len(columns) == 1:
                (column,) = columns
                moves = [(back, aside) for back in range(1, shape.depth + 1) for aside in (0, -1, 1)]
                yield _Scheme([row], [{row: row - back, column: normal(column + aside)} for back, aside in moves])


def _along(entry: Call) -> Iterator[_Scheme]:
    """The entry's own recursion, if each argument that changes in it is a variable plus a numeral."""
    calls = recursive_calls(entry)
    changing = [place for place, arg in enumerate(entry.args) if any(call.args[place] != arg for call in calls)]
    if any(entry.args[place].sort is not Scalar.INT for place in changing):
        return
    parts = {place: split_offset(entry.args[place]) for place in changing}
    variables = {place: base for place, (base, _) in parts.items() if isinstance(base, Var)}
    if len(set(variables.values())) == len(changing) > 1:
        shape = triangle(entry.function)
        earlier = [{var: normal(call.args[at] - parts[at][1]) for at, var in variables.items()} for call in calls]
        earlier.sort(key=lambda place: sum(abs(split_offset(value)[1]) for value in place.values()))
        yield _Scheme([variables[shape.position]] if shape else list(variables.values()), earlier)


def _widened(goal: Goal, scheme: _Scheme, work: Work) -> Goal:
    """Without the bounds on the column that neither the truth of the target nor rewriting needs. Each is an edge."""
    counts = _counts(goal.target)
    for fact in goal.facts:
        wider = goal.without([fact])
        about = set(free_variables(fact.statement))
        floored = [var for var in about if var in scheme.falling or var in counts]
        is_spare = about & set(scheme.variables) - set(scheme.falling) and None not in map(wider.least, floored)
        if is_spare and work.session.plausible(wider.closed()):
            goal = wider
    return goal


def _counts(target: Term) -> set[Var]:
    """The variables on which something depends that rewriting gets no further with where they are negative."""
    counts: list[Term] = []
    for node in subterms(target):
        match node:
            case Op("factorial" | "fib" | "lucas" | "binomial", (count, *_)) | Op("ipow" | "zpow" | "div", (_, count)):
                counts.append(count)
            case _ if is_indexed(node):
                counts += [node.span.low, node.span.high]
    return {var for count in counts for var in free_variables(count)}


@dataclass(frozen=True)
class _Step:
    hypothesis: Proof
    variables: Sequence[Var]
    work: Work
    solve: Closer

    def at(self, goal: Goal, places: Sequence[Place], known: Sequence[Proof]) -> Proof | None:
        """With the hypothesis at each of the places that is in range, which may take a split into cases."""
        if not places:
            plain = (each for each in known if not any(map(is_indexed, applications(each.statement))))
            return (self._combined(goal, known) if known else None) or self.solve(goal.given(*plain))
        general = Sequent.of(self.hypothesis.statement)
        values = dict(zip(general.variables, (places[0][var] for var in self.variables), strict=True))
        conditions = [substitute(condition, values) for condition in general.hypotheses]
        if (met := every(map(goal.linear, conditions))) is not None:
            return self.at(goal, places[1:], [*known, instance_at(self.hypothesis, values, *met)])
        doubted = next(condition for condition in reversed(conditions) if goal.linear(condition) is None)
        if symbol(doubted) not in ("le", "lt") or any(goal.entails(op("not", each)) for each in conditions):
            return self.at(goal, places[1:], known)
        return on_condition(goal, doubted).by(lambda case: self.at(case, places, known))

    def _combined(self, goal: Goal, known: Sequence[Proof]) -> Proof | None:
        try:
            algebra = Algebra(goal, self.work, sort_of(goal.target))
            return _cancelling(algebra, known, self.solve) or by_telescoping(algebra, known, self.solve)
        except NeedsFieldError:
            return goal.via(in_rationals(goal), lambda rational: self._combined(rational, known))
        except GIVING_UP:
            return None


def _cancelling(algebra: Algebra, known: Sequence[Proof], solve: Closer) -> Proof | None:
    """By the combination of the known cases in which the entries outside sums are those of the target."""
    ring, statements = algebra.ring, [*(each.statement for each in known), algebra.goal.target]
    cases = algebra.quotients([algebra.difference(statement) for statement in statements])
    entries: dict[str | int, int] = {ring.index(atom): 0 for atom in algebra.atoms_in(cases) if is_entry(atom)}
    if not entries:
        return None
    parts = [numerator - numerator.subs(entries) for numerator in numerators(cases)]
    scalars = set(range(len(ring.atoms))) - set(entries)
    weights = None if parts[-1].is_zero() else dependence(parts, scalars, algebra.work.spend)
    if weights is None or not algebra.regular(weights[-1]):
        return None
    *factors, last = weights
    multiples = [(-factor, fact) for factor, fact in zip(factors, known, strict=True)]
    return concluded(algebra, algebra.goal, last, multiples, solve)
