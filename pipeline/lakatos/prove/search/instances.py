"""The facts without quantifiers that a goal is likely to need: unfoldings, instances of general statements, and laws.

Choosing them here, and not by Lean's own matching, keeps each call of `grind` small and the stored proof explicit.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, islice, permutations

from lakatos.algebra.fitting.combinations import Fit, fit
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import normal
from lakatos.kernel.facts import Facts
from lakatos.kernel.terms import Call, Num, Op, Term, conjunction, free_variables, op, substitute, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove import laws
from lakatos.prove.computation import MOMENT, computed
from lakatos.prove.laws import Inference
from lakatos.prove.laws.powers import OF_AFFINE, OF_SUM
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import applications, arguments, head, instance_at, is_general, matches
from lakatos.prove.proof.reasons import ARITHMETIC
from lakatos.prove.proof.signs import known_of
from lakatos.prove.proof.steps import Proof, supposing, tactic
from lakatos.prove.protocol import Premise
from lakatos.prove.unfolding import counters, loop, unfoldings

_ROUNDS = 6
_MOST_FACTS = 48
_MOST_OF_ONE, _MOST_MATCHES = 6, 24
"""The instances that are taken of one general statement, and the matches that are looked at."""
_POINTS = 12
_MOST_PREMISES = 10
_FARTHEST = 6
"""A term is unfolded to reach another at most this many steps down."""
_LARGEST_FACTOR = 6
"""Of one exponent in another."""


@lru_cache(maxsize=256)
def instances(goal: Goal, premises: tuple[Premise, ...] = ()) -> tuple[Proof, ...]:
    hypotheses = [fact for fact in goal.facts if is_general(fact.statement)]
    theorems = [premise.proof for premise in premises[:_MOST_PREMISES]]
    collection = _Collection(goal)
    for _ in range(_ROUNDS):
        before = len(collection.facts)
        collection.unfold()
        for hypothesis in hypotheses:
            collection.instantiate(hypothesis, reach=0)
        for theorem in theorems:
            collection.instantiate(theorem, reach=1)
        if len(collection.facts) == before:
            break
    boundaries = _boundaries(goal) if collection.facts else ()
    found = *collection.facts.values(), *collection.laws(), *boundaries
    return tuple({fact.statement: fact for fact in found}.values())


class _Collection:
    def __init__(self, goal: Goal) -> None:
        ground = [fact.statement for fact in goal.facts if not is_general(fact.statement)]
        self.facts: dict[Term, Proof] = {}
        self._terms: dict[Term, int] = {}
        """In normal form, each with the number of instances that it took to reach it."""
        self._goal = goal
        self._known = Facts().given(*ground)
        self._counts: Counter[Proof] = Counter()
        self._unfolded: set[Term] = set()
        for part in (goal.target, *ground):
            self._meet(part, 0)
        self._asked = {normal(term) for term in applications(goal.target)}

    def unfold(self) -> None:
        """What the conclusion calls is unfolded once. Beyond that, only on the way to a value or to a term in hand."""
        for term, distance in list(self._terms.items()):
            if term in self._unfolded:
                continue
            if not free_variables(term) and (value := computed(term, MOMENT)):
                self._add(value, distance)
                self._unfolded.add(term)
                continue
            cases = [case for case in unfoldings(term) if self._may_hold(case.conditions)]
            ending = [case for case in cases if not _recurs(case)]
            asked = term in self._asked
            if ending == cases or (asked and (isinstance(term, Call) or not loop(term))) or self._leads_somewhere(term):
                self._unfolded.add(term)
            elif asked:
                cases = ending
            else:
                continue
            for case in cases:
                self._add(self._conditional(case.conditions, case.proof), distance)

    def instantiate(self, general: Proof, reach: int) -> None:
        """At the terms that it took at most `reach` instances to meet."""
        sequent = Sequent.of(general.statement)
        targets = [term for term, distance in self._terms.items() if distance <= reach]
        if not sequent.variables and not set(targets) & {normal(term) for term in applications(sequent.statement)}:
            return
        found = matches(sequent, targets, self._goal.variables) if sequent.variables else iter([[]])
        for chosen in islice(found, _MOST_MATCHES):
            values = dict(zip(sequent.variables, chosen, strict=True))
            conditions = [substitute(hypothesis, values) for hypothesis in sequent.hypotheses]
            if self._counts[general] < _MOST_OF_ONE and self._may_hold(conditions):
                fact = self._conditional(conditions, partial(instance_at, general, values))
                matched = [self._terms.get(normal(term), 0) for term in applications(fact.statement)]
                if self._add(fact, 1 + max(matched, default=0)):
                    self._counts[general] += 1

    def laws(self) -> Iterator[Proof]:
        """Of the built-in functions: what fixes their values, their signs, and how the terms in hand are related."""
        valued = {term for term in self._unfolded if not free_variables(term)}
        pending: list[Term] = [term for term in self._terms if isinstance(term, Op) and normal(term) not in valued]
        for term in pending:
            for law in laws.about(term, laws.DESCRIPTION):
                if self._may_hold(law.conditions):
                    yield self._conditional(law.conditions, law.proof)
                    pending += [new for new in dict.fromkeys(applications(law.conclusion)) if new not in pending]
            yield from known_of(self._goal, term)
        related = [law for term in pending for law in laws.about(term, laws.IDENTITY, laws.NEIGHBOUR)]
        for law in (*filter(self._relates, related), *_among_powers(pending)):
            if self._may_hold(law.conditions):
                yield self._conditional(law.conditions, law.proof)

    def _relates(self, law: Inference) -> bool:
        """Whether it leads to another term in hand, or to no other at all."""
        atom, *others = dict.fromkeys(map(normal, applications(law.conclusion)))
        others = [other for other in others if other not in subterms(atom)]
        return not others or any(other in self._terms and head(other) == head(atom) for other in others)

    def _may_hold(self, conditions: Sequence[Term]) -> bool:
        return not self._known.entails(op("not", conjunction(conditions)))

    def _conditional(self, conditions: Sequence[Term], conclude: Callable[..., Proof]) -> Proof:
        return supposing(conditions, [self._goal.linear(condition) for condition in conditions], conclude)

    def _leads_somewhere(self, term: Term) -> bool:
        """Whether its arguments are those of another term, or small numerals, but for a few steps down."""
        counts = [normal(count) for count in counters(term)]
        if counts and all(isinstance(count, Num) and count.value <= _FARTHEST for count in counts):
            return True
        return any(_is_above(term, other) for other in self._terms)

    def _add(self, fact: Proof, distance: int) -> bool:
        key = normal(fact.statement)
        if key in self.facts or len(self.facts) == _MOST_FACTS:
            return False
        self.facts[key] = fact
        self._meet(fact.statement, distance)
        return True

    def _meet(self, statement: Term, distance: int) -> None:
        for term in applications(statement):
            self._terms.setdefault(normal(term), distance)


def _is_above(term: Term, other: Term) -> bool:
    """Whether the two apply one recursion and differ in one argument alone, which puts the first a few steps higher."""
    if not _is_alike(term, other):
        return False
    differences = sum(a != b for a, b in zip(arguments(term), arguments(other), strict=False))
    gaps = [normal(a - b) for a, b in zip(counters(term), counters(other), strict=False)]
    shape = loop(term)
    reach = shape.depth if shape else 1  # any nearer, and unfolding would pass it
    return differences == 1 and any(isinstance(gap, Num) and reach <= gap.value <= _FARTHEST for gap in gaps)


def _is_alike(term: Term, other: Term) -> bool:
    in_group = isinstance(term, Call) and isinstance(other, Call) and other.function in term.function.group
    return in_group or head(term) == head(other)


def _recurs(case: Inference) -> bool:
    handed_on = {node for arg in arguments(case.left) for node in subterms(arg)}
    return any(_is_alike(case.left, node) for node in subterms(case.value) if node not in handed_on)


def _boundaries(goal: Goal) -> Iterator[Proof]:
    """`grind` does not hand its ring solver an equation that it gets from two inequalities, unless it splits on it."""
    for fact in goal.facts:
        match fact.statement:
            case Op("le", (a, b)) if is_linear(fact.statement) and len(free_variables(fact.statement)) > 1:
                yield tactic(op("or", op("eq", a, b), op("lt", a, b)), ARITHMETIC, "omega", given=[fact])


def _among_powers(terms: Sequence[Term]) -> Iterator[Inference]:
    """Values show how exponents such as `2^(n+1)` and `2^n` are related; the relation is a condition of the law."""
    powers = [term.args for term in terms if isinstance(term, Op) and term.name == "ipow"]
    for base in dict.fromkeys(base for base, _ in powers):
        exponents = [e for other, e in powers if other == base and free_variables(e)]
        if len(exponents) < 2:
            continue
        samples = Samples.scattered(list(dict.fromkeys(var for e in exponents for var in free_variables(e))), _POINTS)
        for e, n in permutations(exponents, 2):
            match fit(samples.column(e), [Num(1), n], samples):
                case Fit(1, (d, c)) if 1 < c <= _LARGEST_FACTOR and 0 <= d <= _LARGEST_FACTOR:
                    yield OF_AFFINE.at(i=c, j=d, a=base, e=e, n=n)
        for m, n in combinations(exponents, 2):
            if normal(m + n) in exponents:
                yield OF_SUM.at(x=base, e=normal(m + n), m=m, n=n)
