"""Claims about one rational that hold because some real roots are irrational.

An irreducible polynomial of degree 2 or more has no root modulo some prime. A root in lowest terms would give one, so
there is none (`exists_lowest_terms`); and with that as a hypothesis, the claim holds of every real.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce

from flint import nmod_poly

from lakatos.algebra.ring import Ring
from lakatos.evaluate.algebraic import real_roots
from lakatos.kernel.arithmetic import prime
from lakatos.kernel.casts import widened
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, forall, free_variables, implication, op, subterms
from lakatos.kernel.translator import variable
from lakatos.language.sequent import Sequent
from lakatos.prove import script
from lakatos.prove.protocol import Session

_MOST_DEGREE = 12
_MODULI = tuple(filter(prime, range(2, 100)))
_Q, _N, _D = Var("q", Scalar.RAT), Var("n", Scalar.INT), Var("d", Scalar.INT)


def proofs(goal: Term, session: Session) -> Iterator[str]:
    sequent = Sequent.of(goal)
    if [var.sort for var in sequent.variables] != [Scalar.RAT] or sequent.binders[0] != sequent.variables[0]:
        return
    (var,), steps, facts = sequent.variables, list[str](), list[Term]()
    for coefficients in dict.fromkeys(_irreducibles(goal, var)):
        if proof := _no_root(coefficients, session):
            steps.append(script.have(f"h{len(steps) + 1}", forall([_Q], _nonzero(coefficients, _Q)), proof))
            facts.append(_nonzero(coefficients, var))
    rest = forall([var], implication(facts, Sequent(sequent.binders[1:], sequent.conclusion).statement))
    if facts and (proof := session.prove(rest, using=["inequalities"], share=0.9)):
        name = variable(var)
        given = " ".join(f"(h{index} {name})" for index in range(1, len(facts) + 1))
        yield script.block(*steps, script.have("h0", rest, proof), f"exact fun {name} => h0 {name} {given}")


def _irreducibles(goal: Term, var: Var) -> Iterator[tuple[int, ...]]:
    """The coefficients, from the constant up, of the factors of its comparisons that have irrational roots."""
    for part in subterms(goal):
        if isinstance(part, Op) and part.name in ("eq", "ne", "lt", "le") and free_variables(part) == (var,):
            ring = Ring.of(part, quotients=True)
            if ring.atoms != [var]:
                continue
            with suppress(ZeroDivisionError):
                numerator = ring.quotient(Op("sub", part.args)).numerator
                for factor, _ in numerator.factor()[1] if numerator.total_degree() <= 4 * _MOST_DEGREE else ():
                    terms = {int(powers[0]): int(c.p) for powers, c in factor.terms()}
                    coefficients = tuple(terms.get(k, 0) for k in range(max(terms) + 1))
                    if 2 <= max(terms) <= _MOST_DEGREE and real_roots(coefficients):
                        yield coefficients


def _no_root(coefficients: tuple[int, ...], session: Session) -> str | None:
    modulus = next((m for m in _MODULI if coefficients[-1] % m and not nmod_poly(list(coefficients), m).roots()), None)
    if modulus is None:
        return None
    degree = len(coefficients) - 1
    form = _sum([Num(c) * op("npow", _N, k) * op("npow", _D, degree - k) for k, c in enumerate(coefficients) if c])
    spelt = op("eq", _Q * widened(_D, Scalar.RAT), widened(_N, Scalar.RAT))
    root = op("eq", _nonzero(coefficients, _Q).args[0], 0)
    cleared = forall([_Q, _N, _D], implication([spelt, root], op("eq", form, 0)))
    both = op("and", op("dvd", modulus, _N), op("dvd", modulus, _D))
    residues = forall([_N, _D], implication([op("dvd", modulus, form)], both))
    if not (first := session.prove(cleared, using=["inequalities"])) or not (second := session.prove(residues)):
        return None
    return script.block(
        script.have("h1", cleared, first),
        script.have("h2", residues, second),
        "intro q h3",
        f"have ⟨n, d, h4, h5⟩ := exists_lowest_terms q {modulus} (by decide)",
        "exact h5 (h2 n d ⟨0, h1 q n d h4 h3⟩)",
    )


def _nonzero(coefficients: tuple[int, ...], var: Var) -> Op:
    return op("ne", _sum([Num(c, Scalar.RAT) * op("npow", var, k) for k, c in enumerate(coefficients) if c]), 0)


def _sum(terms: list[Op]) -> Term:
    return reduce(lambda left, right: left + right, terms)
