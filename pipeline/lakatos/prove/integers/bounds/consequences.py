"""Facts that follow from a goal's own, and from which bounds can be read."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.operations import has_operation
from lakatos.algebra.ring import Polynomial, Ring, atoms, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Quantified, Term, Var, conjunction, free_variables, op, substitute
from lakatos.language.sequent import Sequent
from lakatos.prove.computation import MOMENT, computed, constant, decision
from lakatos.prove.integers.divisibility.ideals import equations, numeral_multiple
from lakatos.prove.integers.goals import facts_named, lower_bound, operations
from lakatos.prove.integers.moves import gcd_facts, shifted
from lakatos.prove.integers.polynomials import factors
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import is_linear, slack
from lakatos.prove.proof.matching import instance_at
from lakatos.prove.proof.moves import solved, with_quotient
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC
from lakatos.prove.proof.steps import Proof, Stated, every, instance, lemma

_INSTANCES = (0, 1, 2, 3, -1)
_MOST_MET = 3
_LONG_STRIDE = 10
_HIGHEST_DEGREE = 12
_MOST_DIVISORS = 12
"""Terms that are tried as divisors of a numeral. Each costs a Gröbner basis."""


def instantiated(goal: Goal) -> Goal:
    """With each universal fact taken at a few small values, and at the first that meet its conditions."""
    goal = goal.given(*(case for fact in goal.facts for case in _where_met(fact)))
    for fact, k in itertools.product(goal.facts, _INSTANCES):
        match fact.statement:
            case Quantified("forall", var) if var.sort is Scalar.INT:
                case = instance(fact, Num(k))
                match case.statement:
                    case Op("implies", (Op("le", (Num(), Num())) as bound, _)):
                        met = decision(bound)
                        goal = goal.given(instance(fact, Num(k), met)) if met else goal
                    case _:
                        goal = goal.given(case)
    return goal


def _where_met(fact: Proof) -> Iterator[Proof]:
    """This is how a hypothesis that something is the least of its kind gives a bound."""
    general = Sequent.of(fact.statement)
    condition, variables = conjunction(general.hypotheses), general.variables
    is_own = set(free_variables(condition)) == set(variables) and all(var.sort is Scalar.INT for var in variables)
    if not is_own or all(slack(each) is not None and is_linear(each) for each in general.hypotheses):
        return
    for point in Samples.meeting(condition, variables, _MOST_MET).points:
        values = dict(zip(variables, map(Num, point), strict=True))
        if met := every(decision(substitute(each, values), MOMENT) for each in general.hypotheses):
            yield instance_at(fact, values, *met)


def with_numerals(goal: Goal) -> Goal:
    """With its value for each closed argument of a `gcd` or `lcm`, so that its divisors can be listed."""
    for argument in (each for node in operations(goal, "gcd", "lcm") for each in node.args):
        if not isinstance(argument, Num) and (equation := computed(argument, MOMENT)):
            goal = goal.rewriting(equation)
    return goal


def strided(goal: Goal) -> Goal:
    """With `d * k` for a variable that a large numeral `d` divides."""
    for fact, (d, multiple) in facts_named(goal, "dvd"):
        if isinstance(d, Num) and d.value >= _LONG_STRIDE and isinstance(multiple, Var):
            return strided(solved(with_quotient(goal, fact)))
    return goal


def ordered(goal: Goal) -> Goal:
    """If some variable is above another, with each counted up from its lower bound, and with names for quotients.

    Intervals know nothing of one variable's being above another; after this, that shows in the signs of coefficients.
    """
    variables = goal.variables
    if not any(free_variables(lower_bound(goal, var) or Num(0)) for var in variables):
        return goal
    for fact, (d, _) in facts_named(goal, "dvd"):
        if constant(d) is None:
            goal = with_quotient(goal, fact)
    return shifted(goal, variables)


def rearranged(facts: Sequence[Proof]) -> Iterator[Proof]:
    """Each comparison in Horner's forms, in which terms cancel and signs show."""
    for fact in facts:
        match fact.statement:
            case Op("not", (Op("le" | "lt" as denied, (b, a)),)) if a.sort is Scalar.INT:
                fact = lemma(op("lt" if denied == "le" else "le", a, b), LOGIC, f"Int.not_{denied}.1", fact)
        match fact.statement:
            case Op("eq" | "le" | "lt" as name, (a, b)) if a.sort is Scalar.INT and is_tame(
                fact.statement, _HIGHEST_DEGREE
            ):
                for form in _horner_forms(b - a) if _repeats(b - a) else ():
                    yield lemma(op(name, 0, form), ALGEBRA, f"Interval.rearranged_{name}", Stated(fact))


def _horner_forms(term: Term) -> list[Term]:
    """With each atom first, and the others after it or before it in turn."""
    ring = Ring.of(term)
    polynomial = ring.polynomial(term)
    used = [ring.index(atom) for atom in ring.atoms_of(polynomial)]
    turns = [(*used[k:], *used[:k]) for k in range(len(used))]
    return list(dict.fromkeys(_horner(ring, polynomial, order) for order in [*turns, *(t[::-1] for t in turns)]))


def _repeats(term: Term) -> bool:
    """Interval arithmetic loses nothing on a term in which no atom occurs twice."""
    found = list(atoms(term))
    return len(set(found)) < len(found)


def _horner(ring: Ring, polynomial: Polynomial, order: tuple[int, ...]) -> Term:
    if polynomial.is_constant():
        return ring.term(polynomial)
    rest = polynomial.subs({order[0]: 0})
    if rest == polynomial:
        return _horner(ring, polynomial, order[1:])
    power = min(monomial[order[0]] for monomial in (polynomial - rest).monoms())
    atom = ring.atoms[order[0]]
    inner = _horner(ring, (polynomial - rest) / ring.generator(atom) ** power, order)
    head = atom if power == 1 else op("npow", atom, int(power))
    if inner == Num(-1):
        head = -head
    elif inner != Num(1):
        head = head * inner
    return head + _horner(ring, rest, order[1:]) if rest else head


def numeral_multiples(goal: Goal) -> list[Proof]:
    """That terms divide positive numerals: divisors in the facts, and factors and coefficients in the equations."""
    facts = [*goal.facts, *gcd_facts(goal)]
    known = [fact for fact in equations(facts) if not _is_congruence(fact.statement)]
    found = {}
    for fact in facts:
        match fact.statement:
            case Op("dvd", (d, Num(multiple))) if multiple > 0 and free_variables(d):
                found[d] = fact
    for divisor, source in itertools.islice(dict.fromkeys(_divisors(facts)), _MOST_DIVISORS):
        wanted = divisor not in found and constant(divisor) is None
        if wanted and (derived := numeral_multiple(divisor, known if source is None else [source])):
            found[divisor] = derived
    return list(found.values())


def _is_congruence(equation: Term) -> bool:
    return is_linear(equation) and has_operation(equation, "ediv", "emod")


def _divisors(facts: list[Proof]) -> Iterator[tuple[Term, Proof | None]]:
    """Terms that may divide a numeral, each with the one equation that would show it, or None for all of them."""
    for fact in facts:
        match fact.statement:
            case Op("dvd", (d, _)) | Op("eq", (Op("emod", (_, d)), _)):
                yield d, None
            case Op("eq", (a, b)) if (
                a.sort is Scalar.INT and is_tame(fact.statement, _HIGHEST_DEGREE) and not is_linear(a - b)
            ):
                yield from ((part, fact) for part in _factors_in(a, b))


def _factors_in(a: Term, b: Term) -> Iterator[Term]:
    """Those of `a - b` without its constant term, or else of the coefficients of atoms that it is linear in."""
    ring = Ring.of(a, b)
    polynomial = ring.polynomial(a - b)
    if len(ring.atoms_of(polynomial)) < 2:
        return
    origin = polynomial.subs(dict.fromkeys(range(len(ring.atoms)), 0))
    _, parts = factors(ring.term(polynomial - origin))
    if len(parts) > 1 and origin:
        yield from parts
        return
    for index, degree in enumerate(polynomial.degrees()):
        if degree == 1 and len(ring.atoms_of(slope := polynomial.derivative(index))) == 1:
            yield from factors(ring.term(slope))[1]
