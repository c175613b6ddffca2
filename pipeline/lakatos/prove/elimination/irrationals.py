"""Claims about one rational that hold because some real roots are irrational.

An irreducible polynomial of degree 2 or more has no root modulo some prime. A root in lowest terms would give one, so
there is none (`exists_lowest_terms`); and with that as a hypothesis, the claim holds of every real.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from flint import nmod_poly

from lakatos.algebra.decision.formulas import RELATIONS
from lakatos.algebra.operations import sum_of
from lakatos.algebra.ring import Polynomial, Ring, coefficients, constant_term
from lakatos.evaluate.algebraic import real_roots
from lakatos.kernel.arithmetic import prime
from lakatos.kernel.casts import widened
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, exists, forall, free_variables, implication, op, subterms
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.steps import Proof, instance, lemma, term
from lakatos.prove.protocol import Session

_MOST_DEGREE, _MOST_DEGREE_FACTORED = 12, 48
_MODULI = tuple(filter(prime, range(2, 100)))
_Q, _N, _D = Var("q", Scalar.RAT), Var("n", Scalar.INT), Var("d", Scalar.INT)


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    start = Goal(statement)
    goal = start.opened()
    if [var.sort for var in goal.variables] != [Scalar.RAT]:
        return
    (var,) = goal.variables
    rootless = (_no_root(factor, session) for factor in dict.fromkeys(_irreducibles(statement, var)))
    facts = [instance(general, var) for general in rootless if general]
    if facts and (proof := start.via(goal.given(*facts), partial(session.ask, using=["inequalities"], share=0.9))):
        yield proof


def _irreducibles(goal: Term, var: Var) -> Iterator[tuple[int, ...]]:
    """The coefficients, from the constant up, of the factors of its comparisons that have irrational roots."""
    for numerator in _numerators(goal, var):
        for factor, _ in numerator.factor()[1]:
            found = tuple(int(constant_term(part)) for part in coefficients(factor, 0))
            if 2 <= factor.total_degree() <= _MOST_DEGREE and real_roots(found):
                yield found


def _numerators(goal: Term, var: Var) -> Iterator[Polynomial]:
    """Of the difference of the sides, in each comparison of rational functions of the variable."""
    for part in subterms(goal):
        if symbol(part) in RELATIONS and free_variables(part) == (var,):
            ring = Ring.of(part, quotients=True)
            quotient = ring.rational_function(Op("sub", children(part))) if ring.atoms == [var] else None
            if quotient and quotient.numerator.total_degree() <= _MOST_DEGREE_FACTORED:
                yield quotient.numerator


def _no_root(factor: tuple[int, ...], session: Session) -> Proof | None:
    """That the polynomial with these coefficients is 0 at no rational."""
    modulus = next((m for m in _MODULI if factor[-1] % m and not nmod_poly(list(factor), m).roots()), None)
    if modulus is None:
        return None
    degree, terms = len(factor) - 1, [(k, c) for k, c in enumerate(factor) if c]
    value = sum_of(Num(c, Scalar.RAT) * op("npow", _Q, k) for k, c in terms)
    form = sum_of(Num(c) * op("npow", _N, k) * op("npow", _D, degree - k) for k, c in terms)
    spelt = op("eq", _Q * widened(_D, Scalar.RAT), widened(_N, Scalar.RAT))
    root = op("eq", value, 0)
    cleared = forall([_Q, _N, _D], implication([spelt, root], op("eq", form, 0)))
    both = op("and", op("dvd", modulus, _N), op("dvd", modulus, _D))
    residues = forall([_N, _D], implication([op("dvd", modulus, form)], both))
    clearing = session.ask(Goal(cleared), using=["inequalities"])
    dividing = clearing and session.ask(Goal(residues))
    if not clearing or not dividing:
        return None
    start = Goal(forall([_Q], op("ne", value, 0)))
    goal = start.opened(negations=True)
    lowest = exists([_N, _D], op("and", spelt, op("not", both)))
    reason = law("every fraction has lowest terms")
    goal = goal.obtaining(lemma(lowest, reason, "exists_lowest_terms", _Q, modulus, "(by decide)"))
    is_root, is_quotient, is_reduced = goal.facts
    vanishes = instance(clearing, _Q, _N, _D, is_quotient, is_root)
    multiple = term(op("dvd", modulus, form), LOGIC, "⟨0, {}⟩", vanishes)
    return start.back_from(goal, instance(is_reduced, instance(dividing, _N, _D, multiple)))
