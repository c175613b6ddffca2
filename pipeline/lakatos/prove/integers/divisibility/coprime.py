"""Claims about two numbers and their common factor, reduced to ones for the other procedures.

A fraction in lowest terms that equals a numeral gives away its numerator and denominator (`lowest_terms`). Two positive
variables whose `gcd` and `lcm` both occur are written `d*a` and `d*b`, with coprime `a` and `b`
(`exists_coprime_parts`). And an equation in powers of two coprime variables shows what each divides
(`pow_dvd_of_coprime`), as in the search for rational roots. A gcd of like powers is a power (`gcd_pow_pow`).
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.ring import Ring, content, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, op
from lakatos.prove.integers.goals import coprime_pairs, facts_named, is_about_integers, operations
from lakatos.prove.integers.moves import cleared, with_coprimes
from lakatos.prove.laws import division, gcd
from lakatos.prove.proof import signs
from lakatos.prove.proof.cases import Split, by_moving, on_alternatives
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.moves import solved
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, Stated, computation, lemma
from lakatos.prove.protocol import Session

_SHARE = 0.9


def prove(goal: Goal, session: Session) -> Proof | None:
    if not is_about_integers(goal) or not operations(goal, "gcd"):
        return None
    whole = cleared(goal)
    parts = _without_powers(whole) or _in_parts(whole) or _with_divisibilities(whole)
    split = _in_lowest_terms(whole) or (parts and by_moving(whole, parts))
    if not split or not all(session.plausible(case.closed()) for case in split.goals):
        return None
    proof = split.by(lambda case: session.ask(case, share=_SHARE))
    return proof and goal.back_from(whole, proof)


def _without_powers(goal: Goal) -> Goal | None:
    """With the common exponent taken out of a gcd of two powers."""
    found = (gcd.OF_POWERS.matching(Scalar.INT, node) for node in operations(goal, "gcd"))
    first = next(filter(None, found), None)
    return goal.rewriting(first.proof()) if first else None


def _in_lowest_terms(goal: Goal) -> Split | None:
    """A case for each sign."""
    for coprime, a, b in coprime_pairs(goal):
        for c, d, same in _proportions(goal, a, b):
            reduced = computation(op("eq", op("gcd", c, d), 1))
            either = gcd.LOWEST_TERMS.at(a=a, b=b, c=c, d=d).proof(coprime, reduced, same)
            return on_alternatives(goal.without([coprime]), either).then(solved)
    return None


def _proportions(goal: Goal, a: Term, b: Term) -> Iterator[tuple[Num, Num, Proof]]:
    """Coprime numerals `c` and `d`, with a proof of `a*d = b*c`."""
    for fact, (left, right) in facts_named(goal, "eq"):
        if left.sort is not Scalar.INT or not is_tame(fact.statement):
            continue
        ring = Ring.of(left, right)
        if a != b and {a, b} == set(ring.atoms_of(difference := ring.polynomial(left - right))):
            slopes = {monomial: c / content(difference) for monomial, c in ring.monomials(difference)}
            if slopes.keys() == {((a, 1),), ((b, 1),)}:
                c, d = Num(int(-slopes[(b, 1),])), Num(int(slopes[(a, 1),]))
                scale = Num(int(content(difference)))
                nonzero = computation(op("ne", scale, 0))
                yield c, d, by_algebra(a * d, b * c, [(Num(1), fact)], cancelling=nonzero)


def _with_divisibilities(goal: Goal) -> Goal | None:
    """With what divides what by `_divisibility`, in place of the equations that show it."""
    found, spent = [], []
    for coprime, a, b in coprime_pairs(with_coprimes(goal)):
        if isinstance(a, Var) and isinstance(b, Var):
            for equation, _ in facts_named(goal, "eq"):
                if (divides := _divisibility(coprime, equation)) and not goal.fact(divides.statement):
                    found.append(divides)
                    spent += [coprime, equation]
    return goal.without(spent).given(*found) if found else None


def _divisibility(coprime: Proof, equation: Proof) -> Proof | None:
    """If `b^j` divides all terms of an equation but one, `a^i * m`, with `a` prime to `b`, then it divides `m`."""
    (a, b), (left, right) = children(children(coprime.statement)[0]), children(equation.statement)
    if left.sort is not Scalar.INT or a == b or not is_tame(equation.statement):
        return None
    ring = Ring.of(a, b, left, right)
    difference = ring.polynomial(left - right)
    free, *higher = ring.coefficients(difference, b) or [difference]
    parts = [(i, part) for i, part in enumerate(ring.coefficients(free, a)) if part]
    if not any(higher) or len(parts) != 1 or parts[0][0] < 2 or len(parts[0][1]) > 1:
        return None
    (i, m), j = parts[0], next(power for power, part in enumerate(higher, 1) if part)
    sign = 1 if m.leading_coefficient() > 0 else -1
    multiple, quotient = ring.term(sign * m), ring.term(sign * (free - difference) / ring.generator(b) ** j)
    same = by_algebra(op("npow", a, i) * multiple, op("npow", b, j) * quotient, [(Num(sign), equation)])
    divides = op("dvd", op("npow", b, j), multiple)
    return lemma(divides, law("Euclid's lemma"), "pow_dvd_of_coprime", i, j, Stated(coprime), Stated(same))


def _in_parts(goal: Goal) -> Goal | None:
    for m, n in (node.args for node in operations(goal, "lcm")):
        if not (isinstance(m, Var) and isinstance(n, Var) and m != n and op("gcd", m, n) in operations(goal, "gcd")):
            continue
        if parts := signs.apply(goal, gcd.COPRIME_PARTS.at(m=m, n=n)):
            later = goal.obtaining(parts)
            d, a, b = later.variables[-3:]
            for equation in op("eq", op("gcd", m, n), d), op("eq", op("lcm", m, n), d * (a * b)):
                fact = later.fact(equation)
                later = later.without([fact]).rewriting(fact) if fact else later
            for equation in op("eq", d * a, m), op("eq", d * b, n):
                fact = later.fact(equation)
                later = later.substituting(fact) if fact else later
            return _cancelled(later, d)
    return None


def _cancelled(goal: Goal, d: Var) -> Goal:
    """With the positive `d` divided out of the quotients and of the inequalities that it is a factor of."""
    positive = goal.linear(op("lt", 0, d))
    nonzero = goal.linear(op("ne", d, 0))
    if positive is None or nonzero is None:
        return goal
    for quotient in operations(goal, "ediv"):
        if quotient.args[1] == d and (q := _divided(quotient.args[0], d)):
            exact = division.EXACT.at(a=quotient.args[0], d=d, q=q)
            goal = goal.rewriting(exact.proof(nonzero, by_algebra(quotient.args[0], d * q)))
    for fact in goal.facts:
        match fact.statement:
            case Op("lt" | "le" as name, (left, right)) if left.sort is Scalar.INT and fact is not positive:
                x, y = _divided(left, d), _divided(right, d)
                if x and y:
                    sides = Stated(by_algebra(left, d * x)), Stated(by_algebra(right, d * y))
                    reason = law("cancelling a positive factor")
                    smaller = lemma(op(name, x, y), reason, f"{name}_of_multiples", positive, *sides, Stated(fact))
                    goal = goal.without([fact]).given(smaller)
    return goal


def _divided(multiple: Term, d: Var) -> Term | None:
    if not is_tame(multiple):
        return None
    ring = Ring.of(d, multiple)
    quotient, rest = divmod(ring.polynomial(multiple), ring.generator(d))
    return ring.term(quotient) if rest.is_zero() else None
