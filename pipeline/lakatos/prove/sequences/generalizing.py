"""An index that is not affine, as in `fib(2^n)` or `fib(m * n)`, becomes one that is: a new variable stands for it."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.ring import Quotient, Ring, affine, atoms, combination
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Op, Term, Var, forall, free_variables, fresh, map_children, op
from lakatos.prove.proof.goal import Closer
from lakatos.prove.proof.matching import arguments, symbol
from lakatos.prove.proof.steps import Proof, instance
from lakatos.prove.sequences.certificates import Algebra
from lakatos.prove.sequences.definitions import natural_arguments
from lakatos.prove.unfolding import recursive


def is_curved(atom: Term, var: Var, algebra: Algebra) -> bool:
    """Whether one of its indices is not affine in the variable."""
    return any(affine(part, var) is None or _inside_atom(part, var) for part in _curved(atom, algebra))


def _inside_atom(part: Term, var: Var) -> bool:
    return any(atom != var and var in free_variables(atom) for atom in atoms(part))


def by_remainder(algebra: Algebra, left: Quotient, solve: Closer, *, always: bool) -> Proof | None:
    """The goal, from the identity that `left` is 0: that is the difference of its sides, reduced by the hypotheses.

    Unless `always`, only where that identity can be made more general.
    """
    goal = algebra.goal
    part = next((part for atom in algebra.atoms_in([left]) for part in _curved(atom, algebra)), None)
    least = None if part is None else algebra.least(part)
    if least is None and not always:
        return None
    core = algebra.core(left.numerator)
    statement = op("eq", algebra.ring.term(core, algebra.sort), 0)
    if part is None or least is None:
        proof = solve(goal.towards(statement))
    else:
        var = fresh(Var("t", Scalar.INT), goal.variables)
        general = goal.towards(forall([var], op("implies", op("le", least, var), _abstracted(statement, part, var))))
        reached = algebra.justify(op("le", least, part))
        proof = reached and general.via(general.opened(), solve)
        proof = proof and reached and instance(proof, part, reached)
    return proof and algebra.prove(goal.target, [(left / Quotient.of(core), proof)])


def _indices(atom: Term) -> tuple[Term, ...]:
    if isinstance(atom, Call) and atom.function.source:
        return natural_arguments(atom)
    return arguments(atom) if recursive(atom) and symbol(atom) not in ("ipow", "zpow", "call") else ()


def _curved(atom: Term, algebra: Algebra) -> Iterator[Term]:
    """The monomials in its indices that are neither a variable nor a rounded quotient."""
    for index in _indices(atom):
        for part, _ in algebra.coefficients(index)[0]:
            if not isinstance(part, Var) and symbol(part) != "ediv":
                yield part


def _abstracted(term: Term, part: Term, var: Var) -> Term:
    """With the variable for the part, also where that is a monomial of an integer polynomial."""
    if term == part:
        return var
    if term.sort is Scalar.INT and isinstance(term, Op) and term.name in ("add", "sub", "mul", "neg"):
        ring = Ring.of(term)
        terms = [
            (((var, 1),) if combination([(monomial, 1)]) == part else monomial, coefficient)
            for monomial, coefficient in ring.monomials(ring.polynomial(term))
        ]
        term = combination(terms)
    return map_children(lambda child: _abstracted(child, part, var), term)
