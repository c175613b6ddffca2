"""The prover `corollary`: an identity as a polynomial combination of a few instances of known ones.

Both the goal and the instances are first rewritten by the definitions. The multipliers are found by linear algebra,
or by elimination. Each theorem cited has a multiplier other than 0, and the goal does
not follow by rewriting alone, so every edge that the proof gives is real.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from operator import sub

from lakatos.algebra.dependence import dependence, independent
from lakatos.algebra.ring import Polynomial, Quotient, cast
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, is_indexed, op, size
from lakatos.language.concepts import concepts
from lakatos.prove.protocol import Session
from lakatos.prove.script import block
from lakatos.prove.sequences.attempt import Attempt, GivenUpError
from lakatos.prove.sequences.certificates import Algebra, sides
from lakatos.prove.sequences.context import Context, Known
from lakatos.prove.sequences.goals import GIVING_UP, by_parts, has_identity
from lakatos.prove.sequences.instances import Law, Match, applications, families, heads, instances, law, matches

_LAWS, _INSTANCES, _COLUMNS, _ROUNDS, _CITED = 40, 72, 120, 3, 9
_FOREIGN, _LONGEST, _WORK = 4, 6000, 25_000
_Method = Callable[[Algebra, Term, Sequence[Known]], str | None]


def proofs(goal: Term, session: Session) -> Iterator[str]:
    laws = _laws(goal, session) if has_identity(goal) else []
    attempt = Attempt(session, _WORK)
    with suppress(GivenUpError, *GIVING_UP):
        if laws and (proof := by_parts(Context(attempt), goal, partial(_derived, laws))):
            yield attempt.finished(proof)


def _laws(goal: Term, session: Session) -> list[Law]:
    """Those about the goal's sequences, and those about the first other sequence that one of them brings in."""

    def about(statement: Term, most: int) -> list[Law]:
        return list(islice(filter(None, map(law, session.premises(statement))), most))

    laws, own = about(goal, _LAWS), set(concepts(goal))
    links = (each for each in laws if not any(is_indexed(atom) for atom in each.atoms))
    link = next((each for each in links if set(concepts(each.equation)) - own), None)
    return list(dict.fromkeys([*laws, *(about(link.sequent.statement, _LAWS // 2) if link else [])]))


def _derived(laws: Sequence[Law], context: Context, equation: Term) -> str | None:
    algebra = Algebra(context, sort := sides(equation)[0].sort)
    (left,) = algebra.quotients([algebra.difference(equation)])
    targets = list(dict.fromkeys([*applications(equation), *(a for a in algebra.atoms_in([left]) if applications(a))]))
    ranges = heads(atom for atom in applications(equation) if is_indexed(atom))
    if left.numerator.is_zero() or (len(ranges) == 1 and not ranges & heads(a for each in laws for a in each.atoms)):
        return None
    wider = Algebra(context, Scalar.RAT)
    for found, method in _stages(laws, targets, context):
        rational = sort is Scalar.INT and any(sides(match.law.equation)[0].sort is Scalar.RAT for match in found)
        if proof := method(algebra, equation, _facts(found, algebra)):
            return f"exact {proof}"
        cast_equation = op("eq", *(cast(side, Scalar.RAT) for side in sides(equation)))
        if rational and (proof := method(wider, cast_equation, _facts(found, wider))):
            return block("refine Rat.intCast_inj.1 ?_", f"exact {proof}")
    return None


def _stages(laws: Sequence[Law], targets: list[Term], context: Context) -> Iterator[tuple[list[Match], _Method]]:
    """First the instances that keep to the goal's families; then those that pass through a few others as well."""
    wanted = families(targets)
    found = [match for each in laws for match in matches(each, targets, context.variables)]
    yield [match for match in found if match.families <= wanted], _by_multipliers
    links = [m for m in found if len(m.families - wanted) == 1 and m.families & wanted and not _has_range(m)]
    links.sort(key=lambda match: (len(match.values), size(match.law.equation)))
    foreign = set(list(dict.fromkeys(family for match in links for family in match.families - wanted))[:_FOREIGN])
    targets = [*targets, *dict.fromkeys(a for match in links for a in match.atoms if families([a]) & foreign)]
    found = [match for each in laws for match in matches(each, targets, context.variables)]
    yield [match for match in found if match.families <= wanted | foreign], _by_elimination


def _has_range(match: Match) -> bool:
    return any(is_indexed(atom) for atom in match.atoms)


def _facts(found: Sequence[Match], algebra: Algebra) -> list[Known]:
    """Instances that are independent once rewritten, from the simplest laws first."""
    usable = [match for match in found if sides(match.law.equation)[0].sort in (Scalar.INT, algebra.sort)]
    usable.sort(key=lambda m: (any(isinstance(base, Num) for base, _ in m.values), len(m.values), size(m.law.equation)))
    known = list(islice((each for match in usable for each in instances(match, algebra.context)), _INSTANCES))
    return [known[index] for index in independent([algebra.difference(each.statement) for each in known])]


def _by_elimination(algebra: Algebra, equation: Term, facts: Sequence[Known]) -> str | None:
    """Each fact is solved for an atom, which then leaves the later facts and the goal."""
    ordered = sorted(facts, key=lambda known: algebra.difference(known.statement).total_degree())
    proof = algebra.prove(equation, assuming=ordered)
    return proof if proof and sum(known.proof in proof for known in facts) <= _CITED and len(proof) < _LONGEST else None


def _by_multipliers(algebra: Algebra, equation: Term, known: Sequence[Known]) -> str | None:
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
        if solution := dependence([*columns.values(), goal.numerator], (), algebra.context.attempt.spend):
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
