"""Sums up to `n` of arithmetic functions and of quotients `n // k`, by induction on `n`.

From `n` to `n + 1` the quotient by `k` grows just where `k` divides `n + 1`, so the step is about a sum over divisors.
"""

from __future__ import annotations

import math
from functools import partial

from lakatos.algebra.operations import replaced
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Num,
    Op,
    Span,
    Term,
    Var,
    children,
    forall,
    free_variables,
    fresh,
    op,
    substitute,
    subterms,
)
from lakatos.prove import laws
from lakatos.prove.arithmetic.spellings import DivisorSum
from lakatos.prove.digits import atoms
from lakatos.prove.digits.forms import form_of, spelled
from lakatos.prove.digits.settling import RULES
from lakatos.prove.digits.simplifier import Simplifier
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.moves import side
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Assumption, Proof, Stated, instance, introducing, lemma
from lakatos.prove.protocol import Session
from lakatos.prove.reflection import function


def by_last_term(goal: Goal, close: Closer, session: Session) -> Proof | None:
    """`close` proves what the two sides gain from one number to the next."""
    if not isinstance(goal.target, Op) or goal.target.name != "eq" or goal.target.args[0].sort is not Scalar.INT:
        return None
    for n in free_variables(goal.target):
        least = goal.least(n) if n.sort is Scalar.INT else None
        induction = None if least is None or least < 0 else induct(goal, n, Num(least), carrying=[])
        if induction and (step := _step(induction.step, induction.hypotheses[0], n, close, session)):
            return induction.join([side(induction.bases[0], session), step])
    return None


def _step(goal: Goal, hypothesis: Proof, n: Var, close: Closer, session: Session) -> Proof | None:
    at = Simplifier(goal, (atoms.closed, atoms.abbreviation, partial(_one_shorter, n)), None, session.meter)
    known, target = at.forward(hypothesis), at.form(goal.target)
    gain = op("sub", *children(target)) - op("sub", *children(known.statement))
    m = fresh(Var("m", Scalar.INT), [*goal.variables, *(b.var for b in subterms(gain) if isinstance(b, Binder))])
    form = form_of(substitute(replaced(spelled(form_of(gain)), n + 1, m), {n: m - 1}))
    looks_back = any(m - 1 in subterms(atom) for monomial in form for atom, _ in monomial)
    if looks_back or not any(map(_is_sum, subterms(target))):
        return None
    scale = math.gcd(*form.values())
    left = spelled({key: value // scale for key, value in form.items() if value > 0})
    right = spelled({key: -value // scale for key, value in form.items() if value < 0})
    start = op("le", (goal.least(n) or 0) + 1, m)
    general = goal.forgetting(n).towards(forall([m], op("implies", start, op("eq", left, right))))
    proof, reached = close(general), goal.linear(substitute(start, {m: n + 1}))
    if proof is None or reached is None:
        return None
    multiples = [(Num(1), known), (Num(scale), instance(proof, n + 1, reached))]
    whole_left, whole_right = children(target)
    return at.backward(goal.target, by_algebra(whole_left, whole_right, multiples))


def _is_sum(term: Term) -> bool:
    return isinstance(term, Binder) and term.kind == "sum"


def _one_shorter(n: Var, atom: Term, at: Simplifier) -> Proof | None:
    """The rule for a sum up to `n + 1`."""
    if not isinstance(atom, Binder) or atom.kind != "sum" or not isinstance(atom.over, Span):
        return None
    empty, last = laws.about(atom, laws.UNFOLDING)
    if proof := at.apply(empty):
        return proof
    if atom.span.high != n + 1:
        return None
    if n not in free_variables(atom.body):
        return at.apply(last)
    k = fresh(atom.var, at.goal.variables)
    q = fresh(Var("q", Scalar.INT), [k, *at.goal.variables])
    quotient = op("ediv", n + 1, k)
    term = replaced(substitute(atom.body, {atom.var: k}), quotient, q)
    natural = at.needed(op("le", 0, n))
    if n in free_variables(term) or atom.span.low != Num(1) or natural is None:
        return None
    bounds = Assumption(op("le", 1, k)), Assumption(op("le", 1, q))
    inside = Simplifier(at.goal.binding(k)[1].binding(q)[1].given(*bounds), RULES, None, at.meter)
    rise = inside.equation(term - substitute(term, {q: q - 1}))
    gain = children(rise.statement)[1]
    each = introducing((k, q, *bounds), rise)
    before = Binder("sum", k, Span(Num(1), n), substitute(term, {q: op("ediv", n, k)}))
    at_divisors = DivisorSum(k, n + 1, substitute(gain, {q: quotient})).term
    value = before + substitute(term, {k: n + 1, q: Num(0)}) + at_divisors
    reason = law("a quotient grows just at the multiples of its divisor")
    functions = function([k, q], term), function([k, q], gain)
    return lemma(op("eq", atom, value), reason, "sum_quotients_succ", *functions, natural, Stated(each))
