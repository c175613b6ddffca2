"""The sequences and tables that a theory's concepts give, with what their first values show about them."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from lakatos.algebra.fitting.recurrences import Recurrence, find_recurrence
from lakatos.algebra.writing import N, instance, magnitude, tidy
from lakatos.conjecture.sampling import line, sample, variables_of
from lakatos.evaluate.rationals import Rational, from_flint
from lakatos.kernel.operators import ON_LISTS, ON_SERIES, OPERATORS
from lakatos.kernel.sorts import Domain, Scalar, Sort, constructors, is_number, width
from lakatos.kernel.terms import Call, Function, Num, Op, Term, Var, children, functions_used, op, subterms

Concept = Function | str

_LENGTH = 64
"""How many of a sequence's values are computed."""
_FEWEST_VALUES = 6
_LATEST_START = 8
_FITTED = 40
"""So many values fix a recurrence with ample room to spare."""
_SMALL_VALUE = 10**6
_HIGHEST_ORDER = 4
"""With more consecutive terms than these, the products among them are too many to search."""
LATTICE = ("gcd", "lcm", "min", "max")
"""Operations, of which one asks for laws and not for rows and columns."""


@dataclass(frozen=True)
class NumberSequence:
    """A term in `n`, read as a sequence. Any other variable in it is a parameter."""

    term: Term

    def __call__(self, index: Term | int) -> Term:
        return instance(self.term, {N: Num(index) if isinstance(index, int) else index})

    @property
    def name(self) -> str:
        return name_of(head(self.term) or "")

    @cached_property
    def parameters(self) -> tuple[Var, ...]:
        return tuple(var for var in variables_of(self.term) if var != N)

    @cached_property
    def _run(self) -> tuple[int, tuple[Rational, ...]]:
        example = instance(self.term, {var: Num(3 + 2 * at) for at, var in enumerate(self.parameters)})
        return run_of(example, _LENGTH)

    @property
    def start(self) -> int:
        return self._run[0]

    @property
    def values(self) -> tuple[Rational, ...]:
        """From `start` on, with some values for the parameters."""
        return self._run[1]

    @property
    def whole(self) -> bool:
        return all(isinstance(value, int) for value in self.values)

    @cached_property
    def recurrence(self) -> Recurrence | None:
        """The one with constant coefficients, if there is one."""
        return find_recurrence(self.values[:_FITTED], self.start, most_unknowns=12, most_degree=0)

    @cached_property
    def polynomial(self) -> bool:
        found = self.recurrence
        return found is not None and all(factor(1) == 0 for factor, _ in found.characteristic.factor()[1])

    @property
    def slow(self) -> bool:
        """Whether its value at `2^n` is likely to be cheap and to say something."""
        is_small = all(magnitude(value) < _SMALL_VALUE for value in self.values)
        return is_small and len(self.values) > _FITTED and not self.recurrence

    @property
    def order(self) -> int:
        """How many consecutive terms it takes to express the others."""
        if self.polynomial:
            return 1
        return max(1, min(self.recurrence.order, _HIGHEST_ORDER)) if self.recurrence else 2

    @cached_property
    def bases(self) -> tuple[Rational, ...]:
        """The rational numbers among its characteristic roots and the products of conjugate ones."""
        if self.recurrence is None or self.parameters:
            return ()
        factors = [factor for factor, _ in self.recurrence.characteristic.factor()[1]]
        norms = [from_flint((-1) ** f.degree() * f[0] / f.leading_coefficient()) for f in factors]
        others = [norm for norm in norms if norm != 1]
        if len(others) == 2 and all(f.degree() == 1 for f in factors):  # two rational roots pair like conjugates
            norms.append(Fraction(others[0] * others[1]))
        return tuple(dict.fromkeys(norm for norm in norms if norm not in (0, 1)))


def run_of(term: Term, length: int) -> tuple[int, tuple[Rational, ...]]:
    """The least index from which a term in `n` has values, and those values up to the first gap."""
    values = sample(term, line(N, length))
    start = max((index + 1 for index, value in enumerate(values[:_LATEST_START]) if value is None), default=0)
    end = next((index for index in range(start, len(values)) if values[index] is None), len(values))
    return start, tuple(value for value in values[start:end] if value is not None)


def apply(concept: Concept, *args: Term | int) -> Term:
    return tidy(op(concept, *args) if isinstance(concept, str) else concept(*args))


def signature(concept: Concept) -> tuple[Sort, ...]:
    """The types of its parameters. Empty unless it takes numbers and gives a number."""
    if isinstance(concept, Function):
        return concept.parameters if all(map(is_number, (concept.sort, *concept.parameters))) else ()
    declared = OPERATORS[concept]
    if declared in (*ON_LISTS, *ON_SERIES):
        return ()
    natural = (Domain.NATURAL, Domain.POSITIVE)
    types = tuple(Scalar.NAT if domain in natural else Scalar.INT for domain in declared.domains)
    return () if declared.result in (Scalar.PROP, Scalar.REAL) else types


def is_table(concept: Concept) -> bool:
    return concept == "binomial" or (isinstance(concept, Function) and signature(concept) == (Scalar.NAT, Scalar.NAT))


@lru_cache(maxsize=1024)
def sequence(term: Term) -> NumberSequence:
    """One object for each term, so that what it works out is kept."""
    return NumberSequence(term)


def sequence_of(concept: Concept) -> NumberSequence | None:
    """The concept as a sequence in the parameter that its definition recurs on."""
    types = signature(concept)
    if not types or is_table(concept) or concept in (*LATTICE, "abs", "floor"):
        return None
    matched: list[int] = []
    for equation in concept.equations if isinstance(concept, Function) else ():
        matched += [place for place, pattern in enumerate(equation.patterns) if not isinstance(pattern, Var)]
    index = min(matched, default=types.index(min(types, key=width)))
    names = ["x", "y", "z", *(f"x{place}" for place in range(3, len(types)))]
    args = [N if place == index else Var(names.pop(0), sort) for place, sort in enumerate(types)]
    found = sequence(apply(concept, *args))
    return found if len(found.values) >= _FEWEST_VALUES else None


def head(term: Term) -> Concept | None:
    """The defined or named function that the term applies."""
    if isinstance(term, Op):
        declared = OPERATORS[term.name]
        return term.name if declared.level is None and declared.result is not Scalar.PROP else None
    return term.function if isinstance(term, Call) else None


@lru_cache(maxsize=1 << 16)
def heads(*terms: Term) -> frozenset[Concept]:
    """The functions that occur in the terms themselves."""
    return frozenset(found for term in terms for node in subterms(term) if (found := head(node)))


def indices(term: Term) -> list[Term]:
    """The arguments at which it takes its functions."""
    return [arg for node in subterms(term) if head(node) for arg in children(node)]


def inner_heads(concept: Concept) -> frozenset[Concept]:
    """The functions that its own equations call."""
    return frozenset() if isinstance(concept, str) else heads(*(equation.body for equation in concept.equations))


def abbreviates(concept: Concept) -> bool:
    """Whether it is defined without recursion."""
    return isinstance(concept, Function) and len(concept.group) <= 1 and concept not in inner_heads(concept)


def is_formed(concept: Concept) -> bool:
    """Whether it is named after a concept that it is made of, as those that discovery forms are."""
    return any(name_of(concept).startswith(f"{name_of(parent)}_") for parent in inner_heads(concept))


@lru_cache(maxsize=1 << 12)
def is_structural(claim: Term) -> bool:
    """Whether a variable, or the value of a definition, is a list or data in the claim itself."""
    return any(isinstance(node, Var | Call) and constructors(node.sort) for node in subterms(claim))


def name_of(concept: Concept) -> str:
    return concept if isinstance(concept, str) else concept.name


def defining_terms(term: Term) -> list[Term]:
    """The right sides of the definitions that a term rests on."""
    return [equation.body for function in functions_used(term) for equation in function.equations]
