"""Induction schemes, read off the recursions that a goal applies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from lakatos.algebra.ring import normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Num,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument, lean, variable
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.matching import arguments
from lakatos.prove.script import block
from lakatos.prove.search.bounds import bound_in, lower_bound
from lakatos.prove.search.instances import is_general, is_linear
from lakatos.prove.search.reduction import Reduction, cite, reduction, subgoal
from lakatos.prove.unfolding import counters, loop, recursive

_PRINCIPLES = ("induction_from", "two_step_induction_from", "three_step_induction_from")
_DEEPEST = len(_PRINCIPLES)


def inductions(sequent: Sequent) -> Iterator[Reduction]:
    """A variable of an induction hypothesis in force stays fixed, so a second induction is one on another variable."""
    pinned = {var for hypothesis in sequent.hypotheses if is_general(hypothesis) for var in free_variables(hypothesis)}
    parts = [sequent.conclusion, *(h for h in sequent.hypotheses if not is_general(h))]
    recursions = [node for part in parts for node in subterms(part) if recursive(node)]
    movable = [var for var in sequent.variables if var not in pinned]
    for place, n in enumerate(counting_variables(sequent)):
        if is_step(sequent, n) or (low := lower_bound(sequent, n)) is None:
            continue
        driven = [term for term in recursions if any(n in free_variables(count) for count in counters(term))]
        changing = {var for term in driven if not loop(term) for arg in arguments(term) for var in free_variables(arg)}
        changing |= {var for h in sequent.hypotheses if n in free_variables(h) for var in free_variables(h)}
        general = [var for var in movable if var in changing and var != n]
        depths = [_depth(term) if is_linear(counters(term)[0]) else 1 for term in driven]
        depth, handicap = max((depth or 1 for depth in depths), default=1), place / 2
        yield on_successor(sequent, n, low, general, handicap + (2 if None in depths else 1))
        if 1 < depth <= _DEEPEST:
            yield on_successor(sequent, n, low, general, handicap + 1.1, depth)
        yield _on_measure(sequent, n - low if low else n, [n, *general], handicap + (1 if None in depths else 3.5))
        if len(general) < len(movable) - 1:
            yield on_successor(sequent, n, low, [var for var in movable if var != n], handicap + 2.5)
    measures = (normal(counters(term)[0]) for term in recursions if isinstance(term, Call))
    for measure in dict.fromkeys(measures):
        inputs = free_variables(measure)
        usable = inputs and is_linear(measure) and set(inputs) <= set(movable)
        if usable and (len(inputs) > 1 or lower_bound(sequent, inputs[0]) is None):
            yield _on_measure(sequent, measure, movable, 1.2)


def is_step(sequent: Sequent, n: Var) -> bool:
    """Whether an induction hypothesis about the variable is in force."""
    return any(
        n in free_variables(hypothesis) and (is_general(hypothesis) or _precedes(hypothesis, sequent.conclusion, n))
        for hypothesis in sequent.hypotheses
    )


def _precedes(hypothesis: Term, conclusion: Term, n: Var) -> bool:
    earlier = Sequent.of(hypothesis).conclusion
    parts = [part for whole in (earlier, conclusion) for part in operands("and", whole)]
    return any(substitute(a, {n: n + d}) == b for a in parts for b in parts if a != b for d in range(1, _DEEPEST + 1))


def counting_variables(sequent: Sequent) -> list[Var]:
    """The integer variables on which recursions depend, those that drive the most first."""
    votes: Counter[Var] = Counter()
    for node in subterms(sequent.conclusion):
        for level, count in enumerate(counters(node)):
            votes.update(dict.fromkeys(free_variables(count), 3 if isinstance(node, Call) and not level else 1))
    return [var for var, _ in votes.most_common() if var in sequent.variables and var.sort is Scalar.INT]


def _depth(term: Term) -> int | None:
    """How far down the first counter reaches in one unfolding, if that is by numerals."""
    if (shape := loop(term)) or not isinstance(term, Call):
        return shape.depth if shape else None
    (equation,) = term.function.equations
    own = counters(Call(term.function, equation.patterns))[0]
    calls = [node for node in subterms(equation.body) if isinstance(node, Call) and node.function == term.function]
    drops = [normal(own - counters(call)[0]) for call in calls]
    amounts = [drop.value for drop in drops if isinstance(drop, Num)]
    return max([1, *amounts]) if len(amounts) == len(drops) else None


def _parted(sequent: Sequent, moving: list[Var]) -> tuple[list[Term], list[Term]]:
    """The binders that stay as they are, and those that mention a moving variable."""
    moved = [binder for binder in sequent.binders if set(moving).intersection(free_variables(binder))]
    return [binder for binder in sequent.binders if binder not in moved], moved


def on_successor(sequent: Sequent, n: Var, low: int, general: list[Var], cost: float, depth: int = 1) -> Reduction:
    """From each `depth` integers in a row to the next, with the `general` variables quantified in the hypotheses."""
    fixed, moved = _parted(sequent, [n, *general])
    rest = [binder for binder in moved if binder != n and bound_in(binder, n) is None]
    claim, bound = Sequent(tuple(rest), sequent.conclusion).statement, op("le", low, n)
    shifted = [substitute(claim, {n: n + offset}) if offset else claim for offset in range(depth + 1)]
    cases = [Sequent(tuple(fixed), substitute(claim, {n: Num(low + offset)})).statement for offset in range(depth)]
    cases.append(Sequent((*fixed, n, bound, *shifted[:-1]), shifted[-1]).statement)
    principle, start = _PRINCIPLES[depth - 1], argument(Num(low))
    if sequent.binders == (n, bound, *rest) and depth == 1:
        return Reduction(tuple(cases), f"refine {principle} {start} ?_ ?_", cost)
    cited = " ".join(f"({cite(subgoal(index, len(cases)), sequent, fixed)})" for index in range(len(cases)))
    whole = f"{principle} (P := fun {variable(n)} => {lean(claim)}) {start} {cited} {variable(n)} (by omega)"
    return reduction(sequent, cases, f"exact {cite(whole, sequent, rest)}", cost)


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
    limit = fresh(Var("t", Scalar.INT), [*sequent.variables, *others.values()])
    bounded = forall(variables, op("implies", op("le", measure, limit), claim))
    glue = block(
        f"have hall := strong_induction_from (P := fun {variable(limit)} => {lean(bounded)}) 0 fun _ _ ih {own} _ =>",
        f"  {cite('hg', sequent, fixed)} {own} fun {earlier} _ _ =>",
        f"    ih {argument(measure - 1)} (by omega) (by omega) {earlier} (by omega)",
        f"exact {cite(f'hall (max 0 {argument(measure)}) (by omega) {own} (by omega)', sequent, conditions)}",
    )
    return reduction(sequent, (step,), glue, cost)
