"""Induction schemes, read off the recursions that a goal applies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from lakatos.language.sequent import Sequent
from lakatos.language.terms import (
    Call,
    Num,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.language.types import Type
from lakatos.lean.translator import argument, lean, variable
from lakatos.prove.polynomials import normal
from lakatos.prove.script import block
from lakatos.prove.search.bounds import bound_in, lower_bound
from lakatos.prove.search.instances import is_general, is_linear
from lakatos.prove.search.reduction import Reduction, cite, reduction
from lakatos.prove.search.unrolling import arguments, counters, loop, recursive


def inductions(sequent: Sequent) -> Iterator[Reduction]:
    """A variable of an induction hypothesis in force stays fixed, so a second induction is one on another variable."""
    pinned = {var for hypothesis in sequent.hypotheses if is_general(hypothesis) for var in free_variables(hypothesis)}
    parts = [sequent.conclusion, *(h for h in sequent.hypotheses if not is_general(h))]
    recursions = [node for part in parts for node in subterms(part) if recursive(node)]
    movable = [var for var in sequent.variables if var not in pinned]
    for place, n in enumerate(counting_variables(sequent)):
        if n in pinned or (low := lower_bound(sequent, n)) is None:
            continue
        driven = [term for term in recursions if any(n in free_variables(count) for count in counters(term))]
        changing = {var for term in driven if not loop(term) for arg in arguments(term) for var in free_variables(arg)}
        changing |= {var for h in sequent.hypotheses if n in free_variables(h) for var in free_variables(h)}
        general = [var for var in movable if var in changing and var != n]
        stepwise = all(map(_steps_by_one, driven)) or any(not is_linear(c) for t in driven for c in counters(t))
        yield on_successor(sequent, n, low, general, place / 2 + (1 if stepwise else 2))
        yield _on_measure(sequent, n - low if low else n, [n, *general], place / 2 + (2.5 if stepwise else 1))
        if len(general) < len(movable) - 1:
            yield on_successor(sequent, n, low, [var for var in movable if var != n], place / 2 + 3)
    measures = (normal(counters(term)[0]) for term in recursions if isinstance(term, Call))
    for measure in dict.fromkeys(measures):
        inputs = free_variables(measure)
        if inputs and is_linear(measure) and set(inputs) <= set(movable):
            if len(inputs) > 1 or lower_bound(sequent, inputs[0]) is None:
                yield _on_measure(sequent, measure, movable, 1.2)


def counting_variables(sequent: Sequent) -> list[Var]:
    """The integer variables on which recursions depend, those that drive the most first."""
    votes: Counter[Var] = Counter()
    for node in subterms(sequent.conclusion):
        for level, count in enumerate(counters(node)):
            votes.update(dict.fromkeys(free_variables(count), 3 if isinstance(node, Call) and not level else 1))
    return [var for var, _ in votes.most_common() if var in sequent.variables and var.type is Type.INT]


def _steps_by_one(term: Term) -> bool:
    if not isinstance(term, Call):
        return (shape := loop(term)) is not None and shape.depth == 1
    own = counters(Call(term.function, term.function.equations[0].patterns))[0]
    calls = [
        n for n in subterms(term.function.equations[0].body) if isinstance(n, Call) and n.function == term.function
    ]
    return all(normal(own - counters(call)[0]) in (Num(0), Num(1)) for call in calls)


def _parted(sequent: Sequent, moving: list[Var]) -> tuple[list[Term], list[Term]]:
    """The binders that stay as they are, and those that mention a moving variable."""
    moved = [binder for binder in sequent.binders if set(moving).intersection(free_variables(binder))]
    return [binder for binder in sequent.binders if binder not in moved], moved


def on_successor(sequent: Sequent, n: Var, low: int, general: list[Var], cost: float) -> Reduction:
    """From `low` to each next integer, with the `general` variables quantified in the induction hypothesis."""
    fixed, moved = _parted(sequent, [n, *general])
    rest = [binder for binder in moved if binder != n and bound_in(binder, n) is None]
    claim, bound = Sequent(tuple(rest), sequent.conclusion).statement, op("le", low, n)
    base = Sequent(tuple(fixed), substitute(claim, {n: Num(low)})).statement
    step = Sequent((*fixed, n, bound, claim), substitute(claim, {n: n + 1})).statement
    start = argument(Num(low))
    if sequent.binders == (n, bound, *rest):
        return Reduction((base, step), f"refine induction_from {start} ?_ ?_", cost)
    cases = " ".join(f"({cite(name, sequent, fixed)})" for name in ("hg.1", "hg.2"))
    whole = f"induction_from (P := fun {variable(n)} => {lean(claim)}) {start} {cases} {variable(n)} (by omega)"
    return reduction(sequent, (base, step), f"exact {cite(whole, sequent, rest)}", cost)


def _on_measure(sequent: Sequent, measure: Term, moving: list[Var], cost: float) -> Reduction:
    """The claim may be assumed wherever the natural part of the measure is smaller."""
    fixed, moved = _parted(sequent, moving)
    variables = [binder for binder in moved if isinstance(binder, Var)]
    conditions = [binder for binder in moved if not isinstance(binder, Var)]
    claim = implication(conditions, sequent.conclusion)
    others: dict[Var, Var] = {}
    for var in variables:
        others[var] = fresh(var, [*sequent.variables, *others.values()])
    smaller = [op("lt", 0, measure), op("lt", substitute(measure, others), measure)]
    assumed = forall(others.values(), implication(smaller, substitute(claim, others)))
    step = Sequent((*fixed, *variables, assumed), claim).statement
    own, earlier = (" ".join(map(variable, group)) for group in (variables, others.values()))
    limit = fresh(Var("t", Type.INT), [*sequent.variables, *others.values()])
    bounded = forall(variables, op("implies", op("le", measure, limit), claim))
    glue = block(
        f"have hall := strong_induction_from (P := fun {variable(limit)} => {lean(bounded)}) 0 fun _ _ ih {own} _ =>",
        f"  {cite('hg', sequent, fixed)} {own} fun {earlier} _ _ =>",
        f"    ih {argument(measure - 1)} (by omega) (by omega) {earlier} (by omega)",
        f"exact {cite(f'hall (max 0 {argument(measure)}) (by omega) {own} (by omega)', sequent, conditions)}",
    )
    return reduction(sequent, (step,), glue, cost)
