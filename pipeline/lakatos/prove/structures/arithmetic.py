"""The numbers in a goal about lists or data: their normal forms, and what linear arithmetic says of them."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from lakatos.algebra.operations import RING_OPERATIONS
from lakatos.algebra.ring import Ring, positive_part
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import Binder, Call, Op, Term, children, op
from lakatos.prove import laws
from lakatos.prove.laws import Inference
from lakatos.prove.proof.linear import Omega, opaque_atoms
from lakatos.prove.proof.matching import label, outside_binders
from lakatos.prove.proof.signs import follows_linearly
from lakatos.prove.structures.ordering import greater

_ARITHMETIC = (*RING_OPERATIONS, "ediv", "emod")


def is_comparison(statement: Term) -> bool:
    match statement:
        case Op("not", (inner,)):
            return is_comparison(inner)
        case Op("eq" | "le" | "lt" | "dvd", (a, _)):
            return is_number(a.sort)
    return False


@lru_cache(maxsize=1 << 14)
def expanded(term: Term) -> Term:
    """Unlike `ring.normal`, it leaves the atoms as they are."""
    ring = Ring.of(term)
    return ring.term(ring.polynomial(term), term.sort)


@lru_cache(maxsize=1 << 14)
def balanced(comparison: Op) -> Op:
    """With nothing that both sides share, and nothing subtracted."""
    a, b = comparison.args
    ring = Ring.of(a, b)
    difference = ring.polynomial(a) - ring.polynomial(b)
    positive = positive_part(difference)
    return op(comparison.name, ring.term(positive, a.sort), ring.term(positive - difference, a.sort))


def solved(a: Term, b: Term) -> tuple[Term, Term] | None:
    """The greatest atom of an equation and its value, if the equation gives that without dividing."""
    ring = Ring.of(a, b)
    difference = ring.polynomial(a) - ring.polynomial(b)
    atoms = ring.atoms_of(difference)
    for atom in atoms:
        slope = difference.derivative(ring.index(atom))
        if (slope * slope).is_one() and all(other == atom or greater(atom, other) for other in atoms):
            return atom, ring.term(ring.generator(atom) - difference * slope, a.sort)
    return None


@lru_cache(maxsize=1 << 14)
def verdict(comparison: Term, known: tuple[Term, ...]) -> tuple[bool, list[Term], list[Inference]] | None:
    """Whether it holds, if that is settled; with the known comparisons and the laws of its atoms that settle it."""
    known = _bearing_on(comparison, known)
    table = {law.conclusion: law for statement in (comparison, *known) for law in _laws(statement)}
    facts = (*known, *(conclusion for conclusion in table if not _describes_extremum(conclusion)))
    for holds, statement in (True, comparison), (False, op("not", comparison)):
        if _follows(facts, statement):
            for spare in facts[::-1]:
                others = tuple(fact for fact in facts if fact is not spare)
                facts = others if _follows(others, statement) else facts
            cases = [law for law in table.values() if law.conclusion in facts or law.kind is laws.DESCRIPTION]
            return holds, [fact for fact in facts if fact in known], cases
    return None


def _bearing_on(comparison: Term, known: tuple[Term, ...]) -> tuple[Term, ...]:
    """Without the facts about a call of which nothing else speaks. They say little, and make elimination slow."""
    counts = Counter(atom for statement in (comparison, *known) for atom in _atoms_with_calls(statement))
    kept = tuple(fact for fact in known if all(counts[atom] > 1 for atom in _atoms_with_calls(fact)))
    return known if len(kept) == len(known) else _bearing_on(comparison, kept)


@lru_cache(maxsize=1 << 14)
def _atoms_with_calls(statement: Term) -> frozenset[Term]:
    """Those that `Omega` takes for unknowns, and that are calls or functions of one."""
    atoms = opaque_atoms(statement) or ()
    calls = (atom for atom in atoms if isinstance(atom, Call) or any(isinstance(part, Call) for part in children(atom)))
    return frozenset(atom for atom in calls if label(atom) not in _ARITHMETIC)


def _describes_extremum(statement: Term) -> bool:
    """`Omega` knows that already, and each disjunction doubles its work."""
    match statement:
        case Op("or", (Op("and", (_, Op("eq", (Op("min" | "max") as extremum, _)))), _)):
            return extremum.sort is Scalar.INT
    return False


def _follows(facts: tuple[Term, ...], statement: Term) -> bool:
    compared = statement.args[0] if isinstance(statement, Op) and statement.name == "not" else statement
    if children(compared)[0].sort is Scalar.INT:
        return _omega(facts).proves(statement)
    return follows_linearly(facts, statement)


@lru_cache(maxsize=1024)
def _omega(facts: tuple[Term, ...]) -> Omega:
    return Omega(facts)


@lru_cache(maxsize=1 << 14)
def _laws(statement: Term) -> tuple[Inference, ...]:
    """Those that have no conditions."""
    atoms = (node for node in outside_binders(statement) if isinstance(node, Op | Binder) and is_number(node.sort))
    functions = (atom for atom in atoms if label(atom) not in _ARITHMETIC)
    found = [law for atom in functions for law in laws.about(atom, laws.DESCRIPTION, laws.SIGN, laws.BOUND)]
    return tuple(law for law in found if not law.conditions)
