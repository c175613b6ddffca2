"""A claim about lists of numbers, as one about sequences: the members at their places (`Lists/Places.lean`)."""

from __future__ import annotations

from collections.abc import Mapping

from lakatos.kernel.sorts import Arrow, ListOf, Scalar, is_number
from lakatos.kernel.terms import (
    Apply,
    Binder,
    BinderKind,
    Members,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    forall,
    fresh,
    implication,
    is_indexed,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.language.sequent import Sequent
from lakatos.prove.inequalities.reification import speaks_of_numbers
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, Stated, code, introducing, tactic
from lakatos.prove.protocol import Session

_FOLDS: Mapping[str, BinderKind] = {"list_sum": "sum", "list_prod": "prod"}
_BY_PLACES = "↓Places.sum_map, ↓Places.prod_map, Places.sum_self, Places.prod_self, Places.forall_mem"

_Sequences = Mapping[Var, tuple[Var, Var]]
"""For each list, the function that gives its members, and its length."""


def by_places(goal: Goal, session: Session) -> Proof | None:
    """For lists of which only the sums, products, lengths and members are spoken of."""
    closed = Sequent.of(goal.closed())
    body, taken = implication(closed.hypotheses, closed.conclusion), _variables_in(goal.closed())
    sequences: dict[Var, tuple[Var, Var]] = {}
    for xs in closed.variables:
        if isinstance(xs.sort, ListOf) and is_number(xs.sort.member):
            members = fresh(Var("a", Arrow((Scalar.INT,), xs.sort.member)), taken)
            sequences[xs] = members, fresh(Var("n", Scalar.INT), taken)
            taken += sequences[xs]
    others = [var for var in closed.variables if var not in sequences]
    indexed = _indexed(body, sequences, taken)
    counted = implication((op("le", 0, length) for _, length in sequences.values()), indexed)
    general = forall([*others, *(var for pair in sequences.values() for var in pair)], counted)
    if not speaks_of_numbers(general) or not any(map(is_indexed, subterms(indexed))):
        return None
    proof = session.ask(Goal(general), using=["means", "growth"])
    if proof is None:
        return None
    args = [*map(variable, others), *(f"(nth {variable(xs)}) (len {variable(xs)})" for xs in sequences)]
    call = code(" ".join(["exact {}", *args, *["Lists.len_nonneg"] * len(sequences)]), Stated(proof))
    step = tactic(body, law("numbering the members of each list"), f"simp only [{_BY_PLACES}]\n{{}}", call)
    return goal.from_closed(introducing(closed.variables, step))


def _variables_in(statement: Term) -> list[Var]:
    """Free or bound."""
    nodes = (node.var if isinstance(node, Binder | Quantified) else node for node in subterms(statement))
    return [node for node in nodes if isinstance(node, Var)]


def _indexed(part: Term, sequences: _Sequences, taken: list[Var]) -> Term:
    """`taken` are the names that an index must avoid."""
    k = fresh(Var("k", Scalar.INT), taken)

    def at_place(xs: Var, x: Var | None = None, body: Term | None = None) -> tuple[Span, Term]:
        members, length = sequences[xs]
        member = Apply(members, (k,))
        value = member if x is None or body is None else substitute(body, {x: member})
        return Span(Num(0), length - 1), _indexed(value, sequences, [*taken, k])

    match part:
        case Op("len", (Var() as xs,)) if xs in sequences:
            return sequences[xs][1]
        case Op("nth", (Var() as xs, place)) if xs in sequences:
            return Apply(sequences[xs][0], (_indexed(place, sequences, taken),))
        case Op(name, (Var() as xs,)) if name in _FOLDS and xs in sequences:
            return Binder(_FOLDS[name], k, *at_place(xs))
        case Op(name, (Binder("map", x, Members(Var() as xs), body),)) if name in _FOLDS and xs in sequences:
            return Binder(_FOLDS[name], k, *at_place(xs, x, body))
        case Binder("forall", x, Members(Var() as xs), body) if xs in sequences:
            span, holds = at_place(xs, x, body)
            return forall([k], implication([op("le", span.low, k), op("le", k, span.high)], holds))
    return map_children(lambda child: _indexed(child, sequences, taken), part)
