"""Quantifiers and sums that run ahead of the place at hand, where they need not."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.evaluate.words.folds import Fold, as_fold, spanned, taken_apart
from lakatos.evaluate.words.moments import Moment
from lakatos.evaluate.words.rewrites import Always, Lambda, Part, Rewrite, Rule, Side, members_of, plus, rewrite
from lakatos.kernel.facts import Facts
from lakatos.kernel.linear import constant, linear_form
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Construct,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    disjunction,
    free_variables,
    map_children,
    op,
    substitute,
    subterms,
)

_FARTHEST = 6
"""How far from the place at hand a neighbour may be."""
_PASSED = {"implies": "forall", "or": "forall", "and": "exists"}
"""The quantifier that can be pulled out of the right side of a connective."""
_ON_PLACES = ("add", "sub", "neg", "abs", "min", "max", "le", "lt", "eq", "and", "or", "true")


def _bounded(kind: str, var: Var, low: Term, high: Term, body: Term) -> Quantified:
    joint = "implies" if kind == "forall" else "and"
    bounded = op(joint, op("le", low, var), op(joint, op("le", var, high), body))
    return Quantified("forall" if kind == "forall" else "exists", var, bounded)


def _quantifier(term: Term) -> tuple[Fold, Term, Term] | None:
    return spanned(term) if isinstance(term, Quantified) else None


def later_first(statement: Term) -> Rewrite | None:
    """For two quantifiers of one kind, of which the inner runs on to the end. The later place is then chosen first."""
    span = _quantifier(statement)
    if span is None:
        return None
    outer, low, high = span
    pulled = _pulled(outer.body)
    span = _quantifier(pulled.after)
    if span is None:
        return None
    inner, start, stop = span
    kind, i, j = outer.kind, outer.var, inner.var
    if inner.kind != kind or i in free_variables(stop) or j in (i, *free_variables(statement)):
        return None
    nested = _bounded(kind, i, low, high, pulled.after)
    together = rewrite(statement, nested, f"under_{kind}", Always(pulled))
    gap, excess = constant(linear_form(start - i)), constant(linear_form(stop - high))
    if gap is not None and excess is not None and excess <= gap:
        earlier = _bounded(kind, i, low, j - Num(int(gap)), inner.body)
        after = _bounded(kind, j, low + Num(int(gap)), stop, earlier)
        return together.then(rewrite(nested, after, f"later_{kind}", Num(int(gap)), Always(Side.ARITHMETIC)))
    if (start, stop) == (low, high) and not any(_guards(inner.body, inner.unit, j)):
        either_way = inner.joined(inner.body, substitute(inner.body, {i: j, j: i}))
        after = _bounded(kind, i, low, high, _bounded(kind, j, low, i, either_way))
        return together.then(rewrite(nested, after, f"square_{kind}"))
    return None


def _pulled(statement: Term) -> Rewrite:
    """With a quantifier at its head, if only connectives stand before one."""
    match statement:
        case Quantified():
            return later_first(statement) or Rewrite(statement, statement)
        case Op("not", (denied,)):
            change = _pulled(denied)
            if span := _quantifier(change.after):
                fold, low, high = span
                after = _bounded(
                    "exists" if fold.kind == "forall" else "forall", fold.var, low, high, op("not", fold.body)
                )
                return rewrite(statement, after, "chain", Rule("of_not", change), Rule(f"not_{fold.kind}"))
        case Op(name, (guard, rest)) if name in _PASSED:
            change = _pulled(rest)
            span = _quantifier(change.after)
            if span and span[0].kind == _PASSED[name] and span[0].var not in free_variables(guard):
                fold, low, high = span
                after = _bounded(fold.kind, fold.var, low, high, op(name, guard, fold.body))
                inside = Rule(f"of_{name}", Side.DEFINITION, change)
                return rewrite(statement, after, "chain", inside, Rule(f"pulled_{name}"))
    return Rewrite(statement, statement)


def narrowed(fold: Fold, moment: Moment) -> Rewrite | None:
    """A fold over a range, cut down to the few places that a test such as `abs(k - p) <= 1` lets through."""
    assert isinstance(fold.members, Op)
    (low, high), k, words = fold.members.args, fold.var, moment.words
    for guard, reason in _guards(fold.body, fold.unit, k):
        anchor = next((var for var in (words.p, words.n) if var in free_variables(guard)), Num(0))
        facts = Facts().given(_by_comparisons(guard))
        window = [plus(anchor, offset) for offset in range(-_FARTHEST, _FARTHEST + 1)]
        if facts.entails(op("le", window[0], k)) and facts.entails(op("le", k, window[-1])):
            first = next(end for end in reversed(window) if facts.entails(op("le", end, k)))
            last = next(end for end in window if facts.entails(op("le", k, end)))
            after = fold.over(op("range", op("max", low, first), op("min", high, last)))
            return fold.becomes(after, "narrowed", Lambda((k,), fold.body), low, high, first, last, Always(reason, 2))
    return None


def _guards(term: Term, unit: Term, k: Var) -> Iterator[tuple[Term, Part]]:
    """Tests of the place `k` alone, each with why the term is the unit wherever it fails."""
    if unit == FALSE and k in free_variables(term) and _is_on_places(_by_comparisons(term)):
        yield term, Rule("far")
    match term:
        case Op("and", (first, second)) if unit == FALSE:
            yield from ((test, Rule("decided_and", why)) for test, why in _guards(first, FALSE, k))
            yield from ((test, Rule("denied_and", why)) for test, why in _guards(second, FALSE, k))
        case Op("implies", (first, second)) if unit == TRUE:
            yield from ((test, Rule("decided_implies", why)) for test, why in _guards(first, FALSE, k))
            yield from ((test, Rule("granted_implies", why)) for test, why in _guards(second, TRUE, k))
        case If(condition, _, otherwise) if otherwise == unit:
            yield from ((test, Rule("taken_else", why, Side.DEFINITION)) for test, why in _guards(condition, FALSE, k))
        case _ if inner := Fold.of(term):
            yield from _inner_guards(inner, unit, k)
        case _ if step := as_fold(term):
            yield from ((test, Rule("chain", step, why)) for test, why in _guards(step.after, unit, k))


def _inner_guards(inner: Fold, unit: Term, k: Var) -> Iterator[tuple[Term, Part]]:
    if inner.unit != unit or inner.var == k:
        return
    if isinstance(inner.members, Binder) and (step := taken_apart(inner)):
        yield from ((test, Rule("chain", step, why)) for test, why in _guards(step.after, unit, k))
    else:
        for test, why in _guards(inner.body, unit, k):
            yield test, Rule("Fold.idle", Rule(f"fold_{inner.kind}"), Always(why, 2))


def _by_comparisons(test: Term) -> Term:
    """With no absolute value, and no membership of a list that is written out, nor equation between two such."""
    match test:
        case Op("abs", (a,)):
            return _by_comparisons(op("max", a, op("neg", a)))
        case Op("member", (sought, members)) if listed := members_of(members):
            return disjunction(_by_comparisons(op("eq", sought, each)) for each in listed)
        case Op("eq", (Construct(_, (a, ours)), Construct(_, (b, theirs)))):
            return op("and", _by_comparisons(op("eq", a, b)), _by_comparisons(op("eq", ours, theirs)))
        case Op("eq", (Construct(_, ()), Construct(_, ()))):
            return TRUE
    return map_children(_by_comparisons, test) if isinstance(test, Op) else test


def _is_on_places(test: Term) -> bool:
    return all(
        isinstance(node, Num | Var) or (isinstance(node, Op) and node.name in _ON_PLACES) for node in subterms(test)
    )
