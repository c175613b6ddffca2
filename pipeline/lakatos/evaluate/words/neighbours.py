"""Conditions on neighbours in a comprehension that keeps only some places of the word."""

from __future__ import annotations

from fractions import Fraction

from lakatos.evaluate.words.folds import as_decided, spanned, unfolded
from lakatos.evaluate.words.rewrites import Always, Lambda, Rewrite, Side, exchanged, rewrite
from lakatos.kernel.linear import constant, linear_form
from lakatos.kernel.sorts import member_of
from lakatos.kernel.terms import (
    Binder,
    Members,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
    subterms,
)


def by_neighbours(term: Term) -> Rewrite | None:
    """`forall i, Q(r[i], r[i+1])` as a statement on the places that `r` keeps, with none kept between them."""
    span = spanned(term)
    if span is None or span[0].kind != "forall":
        return None
    fold, low, high = span
    match [atom for atom in linear_form(high) if atom is not None]:
        case [Op("len", (members,)) as length] if constant(linear_form(high - length - low)) == -2:
            nodes = (node for node in subterms(fold.body) if isinstance(node, Op) and node.name == "nth")
            reads = {
                constant(linear_form(node.args[1] - fold.var + low)): node for node in nodes if node.args[0] == members
            }
        case _:
            return None
    if set(reads) != {0, 1}:
        return None
    left, right = reads[Fraction(0)], reads[Fraction(1)]
    shown = _as_comprehension(members)
    taken = [node for node in (*subterms(term), *subterms(shown.after)) if isinstance(node, Var)]
    x, y = (fresh(Var(name, member_of(members.sort)), taken) for name in "xy")
    relation = exchanged(fold.body, {left: x, right: y})
    match shown.after:
        case Binder("map", var, Members(Binder("filter", tried, Members(Op("range", (first, last))), kept)), value):
            if fold.var in (*free_variables(relation), *free_variables(members)):
                return None
            k, j, between = (fresh(Var(name, var.sort), taken) for name in "kjl")

            def each(place: Var, start: Term, stop: Term, *statements: Term) -> Term:
                bounds = [op("le", start, place), op("le", place, stop)]
                return Quantified("forall", place, implication([*bounds, *statements[:-1]], statements[-1]))

            holds = substitute(relation, {x: substitute(value, {var: j}), y: substitute(value, {var: k})})
            gap = each(between, j + 1, k - 1, op("not", substitute(kept, {tried: between})))
            earlier = each(j, first, k - 1, substitute(kept, {tried: j}), gap, holds)
            after = each(k, first, last, substitute(kept, {tried: k}), earlier)
            places = (Lambda((fold.var,), read.args[1]) for read in (left, right))
            return rewrite(term, after, "neighbours", Lambda((x, y), relation), *places, shown, Always(Side.ARITHMETIC))
    return None


def _as_comprehension(members: Term) -> Rewrite:
    if step := unfolded(members):
        return step.then(_as_comprehension(step.after))
    match members:
        case Binder("map", _, Members(Binder("filter") as kept)) if not (step := as_decided(kept)).is_idle:
            return rewrite(members, members, "over_map", step)
    return Rewrite(members, members)
