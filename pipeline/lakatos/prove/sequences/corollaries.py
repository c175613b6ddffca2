"""The prover `corollary`: an identity as a polynomial combination of a few instances of known ones.

Both the goal and the instances are first rewritten by the definitions. The certificate is the multipliers, which are
found by linear algebra or by elimination, and `algebra` checks it. Each theorem cited has a multiplier other than 0,
and the goal does not follow by rewriting alone, so every edge that the proof gives is real.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from operator import sub

from lakatos.algebra.dependence import dependence, independent
from lakatos.algebra.ring import Polynomial, Quotient
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, is_indexed, size
from lakatos.language.concepts import concepts
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Proof, premises
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.certificates import Algebra, bulk, sort_of
from lakatos.prove.sequences.goals import GIVING_UP, by_parts, has_identity, in_rationals
from lakatos.prove.sequences.instances import (
    Identity,
    Match,
    applications,
    families,
    heads,
    identity_in,
    instances,
    matches,
)
from lakatos.prove.sequences.work import GivenUpError, Work

_IDENTITIES = 40
"""So many of the most relevant theorems are read."""
_INSTANCES = 20, 72
"""How many instances of those are rewritten at first, and in all."""
_FOREIGN = 4
"""How many families that the goal lacks a derivation may pass through."""
_COLUMNS, _ROUNDS = 120, 3
"""The multiples of instances among which linear algebra searches, and how often they are added to."""
_CITED, _BULKIEST = 9, 1200
"""Beyond so many instances or nodes, a derivation tells a reader less than a proof from the definitions."""
_WORK = 25_000
_Method = Callable[[Algebra, Term, Sequence[Proof]], Proof | None]


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    known = _identities(statement, session) if has_identity(statement) else []
    work = Work(session, _WORK)
    with suppress(GivenUpError, *GIVING_UP):
        if known and (proof := by_parts(Goal(statement), work, partial(_derived, known, work))):
            yield proof


def _identities(goal: Term, session: Session) -> list[Identity]:
    """Those about the goal's sequences, and those about the first other sequence that one of them brings in."""

    def about(statement: Term, most: int) -> list[Identity]:
        return list(islice(filter(None, map(identity_in, session.premises(statement))), most))

    known, own = about(goal, _IDENTITIES), set(concepts(goal))
    links = (each for each in known if not any(is_indexed(atom) for atom in each.atoms))
    link = next((each for each in links if set(concepts(each.equation)) - own), None)
    return list(dict.fromkeys([*known, *(about(link.sequent.statement, _IDENTITIES // 2) if link else [])]))


def _derived(known: Sequence[Identity], work: Work, goal: Goal) -> Proof | None:
    equation = goal.target
    ranges = heads(atom for atom in applications(equation) if is_indexed(atom))
    if len(ranges) == 1 and not ranges & heads(atom for each in known for atom in each.atoms):
        return None
    algebra = Algebra(goal, work, sort_of(equation))
    (left,) = algebra.quotients([algebra.difference(equation)])
    targets = list(dict.fromkeys([*applications(equation), *(a for a in algebra.atoms_in([left]) if applications(a))]))
    if left.numerator.is_zero():
        return None
    wider = Algebra(goal, work, Scalar.RAT)
    for found, method in _stages(known, targets, goal):
        for facts in _facts(found, algebra):
            if proof := method(algebra, equation, facts):
                return proof
        if algebra.sort is Scalar.INT and any(sort_of(match.identity.equation) is Scalar.RAT for match in found):
            rational = in_rationals(goal)
            for facts in _facts(found, wider):
                if proof := method(wider, rational.target, facts):
                    return goal.back_from(rational, proof)
    return None


def _stages(known: Sequence[Identity], targets: list[Term], goal: Goal) -> Iterator[tuple[list[Match], _Method]]:
    """First the instances that keep to the goal's families; then those that pass through a few others as well."""
    wanted = families(targets)
    found = [match for each in known for match in matches(each, targets, goal.variables)]
    yield [match for match in found if match.families <= wanted], _by_multipliers
    links = [m for m in found if len(m.families - wanted) == 1 and m.families & wanted and not _has_range(m)]
    links.sort(key=lambda match: (len(match.values), size(match.identity.equation)))
    foreign = set(list(dict.fromkeys(family for match in links for family in match.families - wanted))[:_FOREIGN])
    targets = [*targets, *dict.fromkeys(a for match in links for a in match.atoms if families([a]) & foreign)]
    found = [match for each in known for match in matches(each, targets, goal.variables)]
    yield [match for match in found if match.families <= wanted | foreign], _by_elimination


def _has_range(match: Match) -> bool:
    return any(is_indexed(atom) for atom in match.atoms)


def _facts(found: Sequence[Match], algebra: Algebra) -> Iterator[list[Proof]]:
    """Instances that are independent once rewritten: a few of the simplest, as rewriting is dear, and then more."""
    usable = [match for match in found if sort_of(match.identity.equation) in (Scalar.INT, algebra.sort)]
    usable.sort(
        key=lambda m: (any(isinstance(base, Num) for base, _ in m.values), len(m.values), size(m.identity.equation))
    )
    supply, known = (each for match in usable for each in instances(match, algebra.goal)), list[Proof]()
    for most in _INSTANCES:
        if more := list(islice(supply, most - len(known))):
            known += more
            yield [known[index] for index in independent([algebra.difference(each.statement) for each in known])]


def _by_elimination(algebra: Algebra, equation: Term, facts: Sequence[Proof]) -> Proof | None:
    """Each fact is solved for an atom, which then leaves the later facts and the goal."""
    ordered = sorted(facts, key=lambda known: algebra.difference(known.statement).total_degree())
    proof = algebra.prove(equation, assuming=ordered)
    if proof is None or bulk(proof) >= _BULKIEST:
        return None
    return proof if len(set(premises(proof)).intersection(facts)) <= _CITED else None


def _by_multipliers(algebra: Algebra, equation: Term, known: Sequence[Proof]) -> Proof | None:
    """Linear algebra over the multiples of the facts by monomials, which finds the combinations that cite least."""
    goal, *reduced = algebra.quotients([algebra.difference(each) for each in (equation, *(k.statement for k in known))])
    facts = [(each, quotient) for each, quotient in zip(known, reduced, strict=True) if quotient.numerator]
    context, width = algebra.ring.context, len(algebra.ring.atoms)
    padding = (0,) * (context.nvars() - width)

    def monomials(polynomial: Polynomial) -> list[tuple[int, ...]]:
        return [tuple(map(int, powers[:width])) for powers in polynomial.monoms()]

    own = [monomials(quotient.numerator) for _, quotient in facts]
    columns = {(index, (0,) * width): quotient.numerator for index, (_, quotient) in enumerate(facts)}
    wanted, degree = monomials(goal.numerator), goal.numerator.total_degree()
    for _ in range(_ROUNDS if facts else 0):
        if solution := dependence([*columns.values(), goal.numerator], (), algebra.work.spend):
            factors: dict[int, Polynomial] = {}
            for (index, powers), coefficient in zip(columns, solution, strict=False):
                if coefficient:
                    factors[index] = factors.get(index, 0) - coefficient * context.term(exp_vec=powers + padding)
            below = solution[-1] * goal.denominator
            multiples = [(Quotient.of(c * facts[i][1].denominator, below), facts[i][0]) for i, c in factors.items()]
            return algebra.prove(equation, multiples) if len(multiples) <= _CITED else None
        fresh = sorted(_multipliers(own, wanted, degree, columns), key=lambda m: sum(m[1]) + max(map(sum, own[m[0]])))
        new = {
            (index, powers): facts[index][1].numerator * context.term(exp_vec=powers + padding)
            for index, powers in fresh[: max(0, _COLUMNS - len(columns))]
        }
        if not new:
            return None
        columns |= new
        wanted = list(dict.fromkeys(monomial for column in new.values() for monomial in monomials(column)))
    return None


def _multipliers(
    facts: Sequence[Sequence[tuple[int, ...]]], wanted: Sequence[tuple[int, ...]], degree: int, done: Container[object]
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """For each fact, the monomials by which one of its own becomes one that is wanted, without much rise in degree."""
    for index, own in enumerate(facts):
        room = 2 * degree - max(map(sum, own))
        quotients = (tuple(map(sub, target, monomial)) for monomial in own if any(monomial) for target in wanted)
        for powers in dict.fromkeys(quotients):
            if min(powers) >= 0 and sum(powers) <= room and (index, powers) not in done:
                yield index, powers
