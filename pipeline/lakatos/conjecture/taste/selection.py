"""Which claims are worth a mathematician's time: each is kept, folded under a parent as a corollary, or dropped.

These are judgements of interest and never of truth, so they may rest on sampling.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple

from lakatos.algebra.linear import PRIME, direction, supports
from lakatos.algebra.writing import affine
from lakatos.conjecture.consequences import Consequences
from lakatos.conjecture.generic import MOST_UNFOLDINGS, Generic, generic, residues, vanishes
from lakatos.conjecture.measures import CLOSE, sharpness
from lakatos.conjecture.sampling import holds, outcomes, parts
from lakatos.conjecture.subjects import defining_terms, heads, is_structural
from lakatos.conjecture.taste.hollow import telescopes
from lakatos.conjecture.taste.readings import PlacedClaim, instances, is_threshold, reading
from lakatos.kernel.sorts import is_integer, width
from lakatos.kernel.terms import Call, Num, Op, Term, Var, subterms

_PLAIN_CONSTANT = 500
_LARGEST_SPECIAL_VALUE = 19
"""Up to this, a numeral of a claim is tried as the value of a known law's variable."""
_MOST_FOR_TRIPLES = 60
"""Among more instances than these, only sums of two are sought."""


@dataclass(frozen=True)
class Judgement:
    action: Literal["keep", "fold", "drop"]
    reason: str
    parent: Term | None = None


class _Case(NamedTuple):
    """An instance of a known law."""

    law: Term
    instance: PlacedClaim
    is_shift: bool
    """It only renames and shifts the law's variables."""


KEEP = Judgement("keep", "nothing known gives it at once")


def review(claims: Sequence[Term], known: Sequence[Term]) -> list[Judgement]:
    """One judgement for each claim, against the known theorems and the earlier claims that were not dropped.

    A parent is always a known theorem or an earlier claim that was kept.
    """
    laws: dict[Term, Term] = {theorem: theorem for theorem in known}
    consequences = Consequences(filter(is_structural, known) if any(map(is_structural, claims)) else ())
    judgements = []
    for claim in claims:
        if is_structural(claim):
            judgement = _by_rewriting(claim, consequences)
        else:
            judgement = _alone(claim) or _against(claim, [law for law in laws if not is_structural(law)]) or KEEP
        if judgement.parent is not None:
            judgement = Judgement(judgement.action, judgement.reason, laws[judgement.parent])
        if judgement.action != "drop":
            laws.setdefault(claim, judgement.parent or claim)
        judgements.append(judgement)
    return judgements


def overtaken(earlier: Sequence[Term], later: Sequence[Term]) -> dict[Term, Term]:
    """The earlier theorems that are special cases of later ones, or weaker, each with such a one."""
    found = {}
    later = [theorem for theorem in later if not is_structural(theorem)]
    for theorem in (each for each in earlier if not is_structural(each)):
        read = reading(theorem)
        cases = _cases(theorem, later)
        if judgement := next(chain(_same(read, cases), _weaker(read, cases)), None):
            assert judgement.parent is not None
            found[theorem] = judgement.parent
    return found


def _by_rewriting(claim: Term, consequences: Consequences) -> Judgement:
    """Of a claim about lists or data. If it is kept, the later ones are judged against it too."""
    grounds = consequences.grounds(claim)
    if grounds is None:
        consequences.add(claim)
        return KEEP
    if not grounds:
        return Judgement("drop", "it restates the definitions")
    return Judgement("fold", "known laws give it without an induction", grounds[-1])


def _alone(claim: Term) -> Judgement | None:
    reason = _trivial(reading(claim)) or _fitted(claim) or _idle(claim)
    return Judgement("drop", reason) if reason else None


def _trivial(read: PlacedClaim) -> str | None:
    if read.difference is not None:
        if vanishes(read.difference, unfold=False):
            return "it holds by algebra alone"
        if vanishes(read.difference, unfold=True):
            return "it restates the definitions"
        if telescopes(read.difference):
            return "it holds of any sequence"
    match read.conclusion:
        case Op("dvd", (divisor, term)) if not isinstance(divisor, Num):
            if _divide(generic(divisor, MOST_UNFOLDINGS), generic(term, MOST_UNFOLDINGS)):
                return "the divisor is a factor by algebra and the definitions"
    if read.congruence and read.heads:
        modulus, term = read.congruence
        args = [arg for node in subterms(term) if isinstance(node, Call | Op) for arg in node.args]
        furthest = max((constant for form, constant in map(affine, args) if form), default=0)
        if furthest <= 2 and all(value % modulus == 0 for value in generic(term, MOST_UNFOLDINGS)):
            return "it restates the definitions, to a modulus"
    return None


def _divide(divisors: Generic, values: Generic) -> bool:
    """In every world, and never trivially."""
    return all(d not in (0, 1, -1) and value % d == 0 for d, value in zip(divisors, values, strict=True))


def _numerals(*terms: Term) -> list[int]:
    return [abs(node.value) for term in terms for node in subterms(term) if isinstance(node, Num)]


def _fitted(claim: Term) -> str | None:
    """A constant is explained if products of a few of those in the definitions are as large. A modulus always is."""
    read = reading(claim)
    scale = max([1, *_numerals(*defining_terms(claim))])
    if not read.congruence and max(_numerals(claim), default=0) > max(_PLAIN_CONSTANT, 8 * scale**3):
        return "its constants are fitted, not explained"
    return None


def _idle(claim: Term) -> str | None:
    variables, hypotheses, conclusion = parts(claim)
    if not variables or any(not is_integer(var.sort) for var in variables):
        return None
    # An equivalence between undefined things is true, but a threshold that keeps clear of them is worth having.
    equivalence = isinstance(conclusion, Op) and conclusion.name == "iff"
    for hypothesis in (each for each in hypotheses if not (equivalence and is_threshold(each))):
        others = [each for each in hypotheses if each != hypothesis]
        # Pseudoprimes lie far beyond the small points, so these cannot show that being prime is idle.
        if not (isinstance(hypothesis, Op) and hypothesis.name == "prime") and holds(conclusion, *others, support=40):
            return "one of its hypotheses is idle"
    match conclusion:
        case Op("le" | "lt" | "ge" | "gt", (left, right)) if len(outcomes(conclusion, hypotheses)) >= 10:
            if sharpness(left, right, *hypotheses) < CLOSE:
                return "it compares things of plainly different growth"
    return None


def _against(claim: Term, laws: Sequence[Term]) -> Judgement | None:
    read, cases = reading(claim), _cases(claim, laws)
    found = [*_same(read, cases), *_weaker(read, cases)]
    drops = [each for each in found if each.action == "drop"]
    return next(iter(drops or found), None) or _combined(read, cases)


def _cases(claim: Term, laws: Sequence[Term]) -> list[_Case]:
    """The instances of the laws that may bear on the claim."""
    read, cases = reading(claim), []
    special: tuple[int, ...] = ()
    if read.heads <= {"binomial"}:
        special = (-1, *sorted({value for value in _numerals(claim) if 2 < value <= _LARGEST_SPECIAL_VALUE}))
    for law in laws:
        known = reading(law)
        if _comparable(known, read):
            numerals = special if len(known.variables) > len(read.variables) else ()
            found = instances(known, len(read.variables), numerals)
            cases += [_Case(law, each, is_shift) for each, is_shift in found if each.conditions <= read.conditions]
    return cases


def _comparable(law: PlacedClaim, claim: PlacedClaim) -> bool:
    """Whether the law speaks only of what the claim does, for at least as many numbers."""
    wide = max(map(width, law.types), default=0) >= max(map(width, claim.types), default=0)
    alike = law.form == claim.form and law.sums <= claim.sums
    return wide and alike and law.heads <= claim.heads and bool(law.heads) == bool(claim.heads)


def _same(read: PlacedClaim, cases: Sequence[_Case]) -> Iterator[Judgement]:
    for law, case, shift in cases:
        if case.unfolded != read.unfolded:
            continue
        if not shift:
            yield Judgement("fold", "it is a special case of a known law", law)
        elif case.conditions != read.conditions:
            yield Judgement("drop", "it is known without one of its hypotheses", law)
        elif len(case.hypotheses) > len(read.hypotheses):
            continue  # it mends a known law by losing a threshold
        elif case.as_written == read.as_written:
            yield Judgement("drop", "it is a known law, shifted, rescaled or rearranged", law)
        else:
            yield Judgement("fold", "the definitions turn a known law into it", law)


def _weaker(read: PlacedClaim, cases: Sequence[_Case]) -> Iterator[Judgement]:
    """Its term is a multiple of one that a multiple of its modulus divides, but for multiples of the modulus."""
    if read.congruence is None:
        return
    modulus, term = read.congruence
    values = generic(term, 0)
    for law, case, shift in cases:
        if case.congruence and case.congruence[0] % modulus == 0:
            pairs = list(zip(values, generic(case.congruence[1], 0), strict=True))
            offsets = [{a + sign * b for a, b in pairs} for sign in (1, -1)]
            same = any(len(offset) == 1 and min(offset) % modulus == 0 for offset in offsets)
            if shift and (same or _divide(generic(case.congruence[1], 0), values)):
                yield Judgement("drop", "a known congruence is at least as strong", law)
            elif same:
                yield Judgement("fold", "it is a special case of a known congruence", law)


def _combined(read: PlacedClaim, cases: Sequence[_Case]) -> Judgement | None:
    """A multiple of a known identity, or a sum of two or three."""
    if read.residual is None or read.difference is None:
        return None
    distinct = {case.direction: (law, case.residual) for law, case, _ in reversed(cases) if case.residual}
    distinct.pop(None, None)
    factors = (node for node in subterms(read.difference) if isinstance(node, Var | Op) or heads(node))
    for factor in dict.fromkeys(factors):
        divisor = residues(generic(factor, MOST_UNFOLDINGS))
        if all(divisor):
            quotient = direction([a * pow(b, -1, PRIME) % PRIME for a, b in zip(read.residual, divisor, strict=True)])
            if quotient in distinct and len(set(quotient or ())) > 1:  # any term is a multiple of a constant
                return Judgement("fold", "it is a multiple of a known identity", distinct[quotient][0])
    laws, columns = [law for law, _ in distinct.values()], [column for _, column in distinct.values()]
    for count in (2, 3) if len(columns) <= _MOST_FOR_TRIPLES else (2,):
        if support := next(supports(read.residual, columns, count), None):
            return Judgement("fold", "it is a sum of known identities", laws[support[-1]])
    return None
