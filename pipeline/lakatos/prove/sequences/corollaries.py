"""The prover `corollary`: an identity as a polynomial combination of a few instances of known ones.

Both the goal and the instances are first rewritten by the definitions. The multipliers are found by linear algebra, over
the monomials that would cancel a term of the goal. Each theorem cited has a multiplier other than 0, and the goal does
not follow by rewriting alone, so every edge that the proof gives is real.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from operator import sub

from lakatos.language.terms import Term, op
from lakatos.language.types import Type
from lakatos.prove.polynomials import Polynomial, Quotient, cast
from lakatos.prove.protocol import Session
from lakatos.prove.script import block
from lakatos.prove.sequences.attempt import Attempt, GivenUpError
from lakatos.prove.sequences.certificates import Algebra, sides
from lakatos.prove.sequences.context import Context, Known
from lakatos.prove.sequences.dependence import dependence, independent
from lakatos.prove.sequences.goals import GIVING_UP, by_parts, has_identity
from lakatos.prove.sequences.instances import Law, Match, applications, families, instances, law, matches

_LAWS, _INSTANCES, _COLUMNS, _ROUNDS, _CITED = 40, 60, 250, 4, 6
_WORK = 25_000


def proofs(goal: Term, session: Session) -> Iterator[str]:
    laws = list(islice(filter(None, map(law, session.premises(goal))), _LAWS)) if has_identity(goal) else []
    attempt = Attempt(session, _WORK)
    with suppress(GivenUpError, *GIVING_UP):
        if laws and (proof := by_parts(Context(attempt), goal, partial(_derived, laws))):
            yield attempt.finished(proof)


def _derived(laws: Sequence[Law], context: Context, equation: Term) -> str | None:
    algebra = Algebra(context, type := sides(equation)[0].type)
    (left,) = algebra.quotients([algebra.difference(equation)])
    if left.numerator.is_zero():
        return None
    targets = list(dict.fromkeys([*applications(equation), *(a for a in algebra.atoms_in([left]) if applications(a))]))
    found = _connected([match for each in laws for match in matches(each, targets, context.variables)], targets)

    def among(*types: Type) -> list[Known]:
        usable = (match for match in found if sides(match.law.equation)[0].type in types)
        return list(islice((known for match in usable for known in instances(match, context)), _INSTANCES))

    if proof := _combined(algebra, equation, among(Type.INT, type)):
        return f"exact {proof}"
    if type is Type.INT and among(Type.RAT):
        rational = op("eq", *(cast(side, Type.RAT) for side in sides(equation)))
        proof = _combined(Algebra(context, Type.RAT), rational, among(Type.INT, Type.RAT))
    return proof and block("refine Rat.intCast_inj.1 ?_", f"exact {proof}")


def _connected(found: list[Match], targets: Sequence[Term]) -> list[Match]:
    """Those that bring in at most one family, which another can take out again; the ones that bring none first."""
    wanted = families(targets)
    near = [match for match in found if len(match.families - wanted) <= 1 and match.families & wanted]
    counts = Counter(family for match in near for family in match.families - wanted)
    kept = [match for match in near if all(counts[family] > 1 for family in match.families - wanted)]
    return sorted(kept, key=lambda match: (len(match.families - wanted), -len(match.families)))


def _combined(algebra: Algebra, equation: Term, candidates: Sequence[Known]) -> str | None:
    goal, *reduced = algebra.quotients(
        [algebra.difference(equation), *(algebra.difference(k.statement) for k in candidates)]
    )
    facts = [(candidates[index], reduced[index]) for index in independent([each.numerator for each in reduced])]
    present = set(algebra.atoms_in([goal]))
    near = [
        fact for fact in facts if all(atom in present or not applications(atom) for atom in algebra.atoms_in([fact[1]]))
    ]
    return _searched(algebra, equation, goal, near) or (
        _searched(algebra, equation, goal, facts) if near != facts else None
    )


def _searched(algebra: Algebra, equation: Term, goal: Quotient, facts: Sequence[tuple[Known, Quotient]]) -> str | None:
    context, width = algebra.ring.context, len(algebra.ring.atoms)
    padding = (0,) * (context.nvars() - width)

    def monomials(polynomial: Polynomial) -> list[tuple[int, ...]]:
        return [tuple(map(int, powers[:width])) for powers in polynomial.monoms()]

    own = [monomials(quotient.numerator) for _, quotient in facts]
    columns = {(index, (0,) * width): quotient.numerator for index, (_, quotient) in enumerate(facts)}
    wanted, degree = monomials(goal.numerator), goal.numerator.total_degree()
    for _ in range(_ROUNDS if facts else 0):
        if solution := dependence([*columns.values(), goal.numerator], (), algebra.context.attempt):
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
