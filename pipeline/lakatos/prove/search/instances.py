"""The facts without quantifiers that a goal is likely to need: unfoldings, instances of general statements, and laws.

Choosing them here, and not by Lean's own matching, keeps each call of `grind` small and the stored proof explicit.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from lakatos.algebra.ring import normal
from lakatos.evaluate.evaluator import NoValueError, evaluate
from lakatos.kernel.facts import Facts
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Num,
    Op,
    Term,
    Var,
    conjunction,
    free_variables,
    functions_used,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.laws import Inference
from lakatos.prove.proof.matching import applications, arguments, head, matches
from lakatos.prove.protocol import Premise
from lakatos.prove.script import applied, hypothesis_names
from lakatos.prove.search.laws import Fact, laws
from lakatos.prove.unfolding import computation, counters, loop, rules, unfoldings

_LINEAR = ("add", "sub", "neg", "min", "max", "eq", "ne", "lt", "le", "not", "and", "or", "implies", "iff", "false")
_SMALL_COMPUTATION = 20_000
_LONGEST_COUNT = 24
_ROUNDS = 6
_MOST_FACTS = 48
_MOST_OF_ONE = 6
_MOST_PREMISES = 10
_FARTHEST = 6
"""A term is unfolded to reach another at most this many steps down."""


@dataclass(frozen=True)
class _General:
    name: str
    sequent: Sequent
    local: bool


def is_general(hypothesis: Term) -> bool:
    return bool(Sequent.of(hypothesis).variables)


@lru_cache(maxsize=256)
def instances(sequent: Sequent, premises: tuple[Premise, ...] = ()) -> tuple[Fact, ...]:
    """Their proofs are read after `script.intro(sequent)`."""
    named = zip(hypothesis_names(sequent), sequent.hypotheses, strict=True)
    generals = [_General(name, Sequent.of(hypothesis), True) for name, hypothesis in named if is_general(hypothesis)]
    generals += [_General(premise.name, Sequent.of(premise.statement), False) for premise in premises[:_MOST_PREMISES]]
    collection = _Collection(sequent)
    for _ in range(_ROUNDS):
        before = len(collection.facts)
        collection.unfold()
        for general in generals:
            collection.instantiate(general)
        if len(collection.facts) == before:
            break
    boundaries = _boundaries(sequent.hypotheses) if collection.facts else ()
    return *collection.facts.values(), *dict.fromkeys(laws(list(collection.terms))), *boundaries


class _Collection:
    def __init__(self, sequent: Sequent) -> None:
        ground = [hypothesis for hypothesis in sequent.hypotheses if not is_general(hypothesis)]
        self.facts: dict[Term, Fact] = {}
        self.terms: dict[Term, int] = {}
        """In normal form, each with the number of instances that it took to reach it."""
        self._variables = sequent.variables
        self._known = Facts().given(*ground)
        self._linear = Facts().given(*filter(is_linear, ground))
        self._counts: dict[str, int] = {}
        self._unfolded: set[Term] = set()
        for part in (sequent.conclusion, *ground):
            self._meet(part, 0)
        self._asked = {normal(term) for term in applications(sequent.conclusion)}

    def unfold(self) -> None:
        """What the conclusion calls is unfolded once. Beyond that, only on the way to a value or to a term in hand."""
        for term, distance in list(self.terms.items()):
            if term in self._unfolded:
                continue
            if (value := _computed(term)) is not None:
                self._add(value, distance)
                self._unfolded.add(term)
                continue
            cases = [
                case for case in unfoldings(term) if not self._known.entails(op("not", conjunction(case.conditions)))
            ]
            ending = [case for case in cases if not _recurs(case)]
            asked = term in self._asked
            if ending == cases or (asked and (isinstance(term, Call) or not loop(term))) or self._leads_somewhere(term):
                self._unfolded.add(term)
            elif asked:
                cases = ending
            else:
                continue
            for case in cases:
                self._add(self._conditional(case), distance)

    def instantiate(self, general: _General) -> None:
        sequent = general.sequent
        targets = [term for term, distance in self.terms.items() if distance <= (0 if general.local else 1)]
        if not sequent.variables and not set(targets) & {normal(term) for term in applications(sequent.statement)}:
            return
        found = matches(sequent, targets, self._variables) if sequent.variables else iter([[]])
        for chosen in islice(found, 4 * _MOST_OF_ONE):
            values = dict(zip(sequent.variables, chosen, strict=True))
            conditions = [substitute(hypothesis, values) for hypothesis in sequent.hypotheses]
            if self._counts.get(general.name, 0) == _MOST_OF_ONE:
                return
            if any(self._known.entails(op("not", condition)) for condition in conditions):
                continue
            proofs, opening, left = self._discharge(conditions)
            args = [values[binder] if isinstance(binder, Var) else next(proofs) for binder in sequent.binders]
            statement = implication(left, substitute(sequent.conclusion, values))
            fact = Fact(statement, opening + applied(general.name, args), None if general.local else general.name)
            matched = [self.terms.get(normal(term), 0) for term in applications(statement)]
            if self._add(fact, 1 + max(matched, default=0)):
                self._counts[general.name] = self._counts.get(general.name, 0) + 1

    def _conditional(self, case: Inference) -> Fact:
        proofs, opening, left = self._discharge(case.conditions)
        return Fact(implication(left, case.conclusion), opening + case.lean(*(text.strip("()") for text in proofs)))

    def _discharge(self, conditions: Sequence[Term]) -> tuple[Iterator[str], str, list[Term]]:
        """A proof of each condition, the `fun` that binds those that `omega` cannot show, and those conditions."""
        shown = [is_linear(condition) and self._linear.entails(condition) for condition in conditions]
        proofs = ["(by omega)" if plain else f"hc{index}" for index, plain in enumerate(shown, 1)]
        bound = " ".join(proof for proof, plain in zip(proofs, shown, strict=True) if not plain)
        left = [condition for condition, plain in zip(conditions, shown, strict=True) if not plain]
        return iter(proofs), f"fun {bound} => " if bound else "", left

    def _leads_somewhere(self, term: Term) -> bool:
        """Whether its arguments are those of another term, or small numerals, but for a few steps down."""
        counts = [normal(count) for count in counters(term)]
        if counts and all(isinstance(count, Num) and count.value <= _FARTHEST for count in counts):
            return True
        return any(_is_above(term, other) for other in self.terms)

    def _add(self, fact: Fact, distance: int) -> bool:
        key = normal(fact.statement)
        if key in self.facts or len(self.facts) == _MOST_FACTS:
            return False
        self.facts[key] = fact
        self._meet(fact.statement, distance)
        return True

    def _meet(self, statement: Term, distance: int) -> None:
        for term in applications(statement):
            self.terms.setdefault(normal(term), distance)


def _is_above(term: Term, other: Term) -> bool:
    """Whether the two apply one recursion and differ in one argument alone, which puts the first a few steps higher."""
    if not (head(other) == head(term) or _in_group(term, other)):
        return False
    differences = sum(a != b for a, b in zip(arguments(term), arguments(other), strict=False))
    gaps = [normal(a - b) for a, b in zip(counters(term), counters(other), strict=False)]
    reach = shape.depth if (shape := loop(term)) else 1  # any nearer, and unfolding would pass it
    return differences == 1 and any(isinstance(gap, Num) and reach <= gap.value <= _FARTHEST for gap in gaps)


def _boundaries(hypotheses: Sequence[Term]) -> Iterator[Fact]:
    """`grind` does not hand its ring solver an equation that it gets from two inequalities, unless it splits on it."""
    for hypothesis in hypotheses:
        match hypothesis:
            case Op("le", (a, b)) if is_linear(hypothesis) and len(free_variables(hypothesis)) > 1:
                yield Fact(op("or", op("eq", a, b), op("lt", a, b)), "by omega")


def _in_group(call: Term, other: Term) -> bool:
    return isinstance(call, Call) and isinstance(other, Call) and other.function in call.function.group


def _recurs(case: Inference) -> bool:
    handed_on = {node for arg in arguments(case.left) for node in subterms(arg)}
    fresh = (node for node in subterms(case.value) if node not in handed_on)
    return any(head(node) == head(case.left) or _in_group(case.left, node) for node in fresh)


def _computed(term: Term) -> Fact | None:
    """The value of a small closed term, which `simp` finds without the kernel's habit of repeating itself."""
    if free_variables(term) or term.sort is not Scalar.INT or not rules(term):
        return None
    parts = [
        node for whole in (term, *(f.equations[0].body for f in functions_used(term))) for node in applications(whole)
    ]
    try:
        value = evaluate(term, allowance=_SMALL_COMPUTATION)
        counts = [evaluate(count, allowance=_SMALL_COMPUTATION) for count in counters(term)]
    except NoValueError:
        return None
    if not isinstance(value, int) or not all(map(rules, parts)) or any(abs(count) > _LONGEST_COUNT for count in counts):
        return None
    return Fact(op("eq", term, value), f"by {computation(term)}")


def is_linear(statement: Term) -> bool:
    """Whether it is in the language of `omega`: linear arithmetic of integer variables, dividing by numerals only."""
    match statement:
        case Num() | Var():
            return statement.sort is Scalar.INT
        case Op("mul", (a, b)):
            return not (free_variables(a) and free_variables(b)) and is_linear(a) and is_linear(b)
        case Op("ediv" | "emod", (a, Num())) | Op("dvd", (Num(), a)):
            return is_linear(a)
        case Op("npow", (Num() as a, Num(exponent))):
            return is_linear(a) and exponent < 256
        case Op(name, args):
            return name in _LINEAR and all(map(is_linear, args))
    return False
