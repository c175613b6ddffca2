"""The inductions that the recursions in a goal suggest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from lakatos.algebra.operations import calls_of
from lakatos.kernel.sorts import Scalar, constructors, is_number
from lakatos.kernel.terms import Call, Num, Term, Var, children, free_variables, subterms
from lakatos.prove.proof.cases import Split, on_constructors
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct, induct_on_measure, induct_on_structure
from lakatos.prove.proof.steps import Proof
from lakatos.prove.structures.obstacles import own_terms, variable_behind
from lakatos.prove.structures.suppositions import Suppositions
from lakatos.prove.unfolding import counters

_MOST_VARIABLES = 3
_VOTES_FOR_WAITING = 2
"""A function that cannot go on without a variable's constructor counts double, beside one that counts it down."""


def inductions(goal: Goal, supposed: Suppositions) -> Iterator[Split]:
    """The likeliest first. All other variables stay general."""
    nodes = own_terms(supposed)
    calls = [node for node in nodes if isinstance(node, Call)]
    for counts in dict.fromkeys(tuple(counters(call)) for call in calls):
        yield from _functional(goal, counts)
    for var in _candidates(goal, nodes):
        others = [other for other in goal.variables if other != var]
        if constructors(var.sort):
            yield induct_on_structure(goal, var, others)
            if any(_skips(call, var) for call in calls):
                yield induct_on_structure(goal, var, others, depth=2)
        elif var.sort is Scalar.INT:
            low = goal.least(var)
            if low is not None and (induction := induct(goal, var, Num(low), general=others)):
                yield induction


def _candidates(goal: Goal, nodes: Sequence[Term]) -> list[Var]:
    """The variables for which the most functions wait. If none does, the first list or data that is spoken of."""
    votes: Counter[Var] = Counter()
    for node in nodes:
        if not isinstance(node, Var) and (var := variable_behind(node)):
            votes[var] += _VOTES_FOR_WAITING
        for count in counters(node)[:1]:
            if is_number(count.sort) or isinstance(count, Var):
                votes.update(free_variables(count))
    if not votes:
        return [var for var in goal.variables if constructors(var.sort) and var in nodes][:1]
    return [var for var, _ in votes.most_common() if var in goal.variables][:_MOST_VARIABLES]


def _functional(goal: Goal, counts: Sequence[Term]) -> Iterator[Split]:
    """For a recursion that is not on a part of one argument. `counts` fall, lexicographically, as it goes."""
    if not counts or any(count.sort is not Scalar.INT or any(map(_is_call, subterms(count))) for count in counts):
        return
    shaped = [[var for var in free_variables(count) if constructors(var.sort)] for count in counts]
    match shaped:
        case [[outer], [inner], *_] if outer != inner:
            yield _nested(goal, outer, inner)
        case [[var, *_], *_]:
            yield _on_measure(goal, counts[0], var)


def _is_call(term: Term) -> bool:
    return isinstance(term, Call)


def _nested(goal: Goal, outer: Var, inner: Var) -> Split:
    """In each case of an induction on one variable, an induction on another, which keeps the first's hypotheses."""
    first = induct_on_structure(goal, outer, [var for var in goal.variables if var != outer])
    general = [var for var in goal.variables if var not in (outer, inner)]
    seconds = [induct_on_structure(case, inner, general) for case in first.goals]

    def assemble(proofs: Sequence[Proof]) -> Proof:
        rest = iter(proofs)
        return first.assemble([second.assemble(list(islice(rest, len(second.goals)))) for second in seconds])

    return Split(tuple(case for second in seconds for case in second.goals), assemble)


def _on_measure(goal: Goal, measure: Term, var: Var) -> Split:
    induction = induct_on_measure(goal, measure, goal.variables)
    cases = on_constructors(induction.step, var)
    return Split(cases.goals, lambda proofs: induction.assemble([cases.assemble(proofs)]))


def _skips(call: Call, var: Var) -> bool:
    """Whether the function recurses on a part of a part of something of that sort."""
    for equation in call.function.equations:
        grandchildren = {
            part for pattern in equation.patterns for child in children(pattern) for part in children(child)
        }
        inner = calls_of(equation.body, [call.function])
        if any(arg in grandchildren and arg.sort == var.sort for node in inner for arg in node.args):
            return True
    return False
