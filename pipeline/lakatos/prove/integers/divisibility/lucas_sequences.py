"""Divisibility between two terms of one sequence.

A sequence with `U(0) = 0` and `U(n+2) = P*U(n+1) + Q*U(n)` has `U(m) | U(n)` whenever `m | n`, and `gcd(U(m), U(n)) =
|U(gcd(m, n))|` if `P` and `Q` are coprime. The certificate is `P` and `Q`, which may hold parameters, and
`LucasSequence` draws the conclusions. The recurrence itself is left to the other procedures.
"""

from __future__ import annotations

from lakatos.algebra.recurrences import shortest_recurrence
from lakatos.algebra.ring import Quotient, Ring, atoms, content, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Num, Op, Term, Var, children, forall, fresh, map_children, op, substitute
from lakatos.kernel.translator import lean, variable
from lakatos.prove import laws
from lakatos.prove.computation import MOMENT, decision
from lakatos.prove.integers.divisibility.expansion import Expansion
from lakatos.prove.integers.goals import by_recurrences, is_about_integers, operations, samples
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import head
from lakatos.prove.proof.moves import by_conjuncts, generalised, side
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, Stated, code, every, term
from lakatos.prove.protocol import Session

_SAMPLES = 20


def prove(goal: Goal, session: Session) -> Proof | None:
    return by_conjuncts(goal, lambda part: _close(part, session), session) if is_about_integers(goal) else None


def _close(goal: Goal, session: Session) -> Proof | None:
    k = fresh(Var("k", Scalar.INT), goal.variables)
    for pair in operations(goal.without(goal.facts), "dvd", "gcd"):
        found = _common(pair.args[0], pair.args[1], k) if pair.name == "gcd" or pair == goal.target else None
        coefficients = found and _coefficients(goal, found[0], k)
        if found and coefficients and session.plausible(goal.closed()):
            return _by_recurrence(goal, pair, k, *found, *coefficients, session)
    return None


def _by_recurrence(
    goal: Goal, pair: Op, k: Var, sequence: Term, m: Term, n: Term, p: Term, q: Term, session: Session
) -> Proof | None:
    def at(index: Term) -> Term:
        return substitute(sequence, {k: index})

    step = forall([k], op("implies", op("le", 0, k), op("eq", at(k + 2), p * at(k + 1) + q * sequence)))
    alone = goal.without(goal.facts)
    defining = (op("eq", at(Num(0)), 0), step)
    obeyed = every(decision(each, MOMENT) or by_recurrences(alone.towards(each), session) for each in defining)
    signs = [op("le", 0, m), op("le", 0, n)]
    needs = [*signs, op("dvd", m, n)] if pair.name == "dvd" else [op("eq", op("gcd", q, p), 1), *signs]
    met = obeyed and every(side(goal.towards(need), session) for need in needs)
    if not obeyed or not met:
        return None
    template = "(⟨{}, {}⟩ : LucasSequence (fun {} : Int => {}) {} {})"
    lucas = code(template, *map(Stated, obeyed), variable(k), lean(sequence), p, q)
    if pair.name == "dvd":
        return term(pair, law("the divisibility of Lucas sequences"), "{}.dvd {} {} {}", lucas, *map(Stated, met))
    index = op("gcd", m, n)
    equation = op("eq", pair, op("abs", at(index)))
    reason = law("the strong divisibility of Lucas sequences")
    strong = term(equation, reason, "{}.gcd_eq {} {} {}", lucas, *map(Stated, met))
    later = goal.rewriting(strong)
    growing = op("le", 0, at(Num(1))), op("le", 0, p), op("le", 0, p * p + 4 * q), op("le", 0, index)
    if plain := every(justify(goal, each) or decision(each, MOMENT) for each in growing):
        reason = law("the sign of a Lucas sequence with real roots")
        later = later.given(term(op("le", 0, at(index)), reason, "{}.nonneg {} {} {} {}", lucas, *map(Stated, plain)))
    return goal.via(later, lambda rest: _of_one_term(rest, index, sequence, k, session))


def _of_one_term(goal: Goal, index: Term, sequence: Term, k: Var, session: Session) -> Proof | None:
    """A target about the size of one term: at the index that the facts fix, or else at any."""
    values = set(samples(goal, _SAMPLES).column(index))
    if len(values) == 1 and (fixed := side(goal.towards(op("eq", index, values.pop())), session)):
        return goal.via(goal.without(goal.facts).rewriting(fixed), lambda ground: side(ground, session))
    natural = [sign.proof() for sign in laws.about(index, laws.SIGN) if not sign.conditions]
    later = generalised(goal.given(*natural), index, k.name).linked()
    size = op("abs", substitute(sequence, {k: later.variables[-1]}))
    for case in laws.about(size, laws.IDENTITY):
        sign = later.towards(case.conditions[0])
        if session.plausible(sign.closed()) and (proof := side(sign, session)):
            later = later.rewriting(case.proof(proof))
            break
    return goal.via(later, lambda rest: side(rest, session))


def _common(a: Term, b: Term, k: Var) -> tuple[Term, Term, Term] | None:
    """A term in `k` that is `a` and `b` at two indices, and those indices."""
    indices: set[tuple[Term, Term]] = set()

    def merged(x: Term, y: Term) -> Term:
        if x == y:
            return x
        if not isinstance(x, Op | Call) or head(x) != head(y):
            raise LookupError
        others = iter(children(y))
        if tuple(atoms(x)) != (x,):
            return map_children(lambda child: merged(child, next(others)), x)

        def argument_of(child: Term) -> Term:
            if (other := next(others)) == child:
                return child
            indices.add((child, other))
            return k

        return map_children(argument_of, x)

    try:
        sequence = merged(a, b)
    except LookupError:
        return None
    return (sequence, *indices.pop()) if len(indices) == 1 and is_tame(sequence) else None


def _coefficients(goal: Goal, sequence: Term, k: Var) -> tuple[Term, Term] | None:
    """`P` and `Q`, if the first five terms fit."""
    first = [Expansion(goal).expanded(substitute(sequence, {k: Num(i)}))[0] for i in range(5)]
    ring = Ring.of(*first)
    values = [Quotient.of(ring.polynomial(each)) for each in first]
    weights = shortest_recurrence(values, Quotient.of(ring.constant(1)))
    if values[0].numerator or len(weights) != 2 or not all(weight.denominator.is_one() for weight in weights):
        return None
    q, p = (weight.numerator for weight in weights)
    if content(p, q).denominator != 1:
        return None
    return ring.term(p), ring.term(q)
