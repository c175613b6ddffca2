"""The prover `sections`: claims about the residues of one sequence, at indices `a*n + b` or `a*p^n + b`.

If its series is algebraic, an automaton lists the residues that occur together (`automata`). A recursion by binomial
convolution may be periodic (`periods`). With that known of its terms, the claim is arithmetic, for other provers.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from flint import fmpz

from lakatos.algebra.linear import relations
from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import affine, atoms, normal, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Call,
    Function,
    Num,
    Op,
    Term,
    Var,
    children,
    conjunction,
    disjunction,
    forall,
    free_variables,
    op,
    subterms,
)
from lakatos.prove.proof.cases import on_residues
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.matching import outside_binders, symbol
from lakatos.prove.proof.moves import generalised
from lakatos.prove.proof.reasons import LOGIC, certificate
from lakatos.prove.proof.signs import known_of
from lakatos.prove.proof.steps import Argument, Proof, Stated, absurd, code, instance, lemma, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.guessing import N, is_sequence
from lakatos.prove.series.automata import DigitAutomaton
from lakatos.prove.series.convolutions import is_about_series, nodes_beneath, own_convolutions
from lakatos.prove.series.equations import COMPUTED, DECLINING, OutOfClassError, linear, respelled
from lakatos.prove.series.generating import Generating, whole_sequence
from lakatos.prove.series.names import INDEX, TermSequence
from lakatos.prove.series.periods import modular_recurrence, residue_at
from lakatos.prove.series.roots import whole_root
from lakatos.prove.series.tower import Tower

_MOST_CASES = 40
"""Of residues of the variable, or instances of a recurrence: each goes to linear arithmetic."""
_GREATEST_MODULUS = 64
_LISTS = "List.map, List.mem_cons, List.cons.injEq, List.not_mem_nil, and_true, or_false"


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    if not any(map(_reduction, subterms(claim))):
        return
    start = Goal(claim)
    goal = start.opened()
    with suppress(*DECLINING):
        if proof := start.via(goal, lambda _: _close(goal, session)):
            yield proof


def _reduction(term: Term) -> tuple[Term, int] | None:
    """What it takes a residue of, and the modulus."""
    match term:
        case Op("emod", (a, Num(m))) | Op("dvd", (Num(m), a)) | Op("floor", (Op("div", (a, Num(m))),)) if m > 1:
            return a, m
    return None


def _terms(goal: Goal) -> list[Term]:
    """Those of a sequence, at indices that vary."""
    nodes = (node for statement in goal.statements for node in outside_binders(statement) if free_variables(node))
    found = (
        node for node in nodes if symbol(node) == "coeff" or (isinstance(node, Call) and is_sequence(node.function))
    )
    return list(dict.fromkeys(found))


def _close(goal: Goal, session: Session) -> Proof | None:
    terms = _terms(goal)
    sources = {each.function if isinstance(each, Call) else children(each)[1] for each in terms}
    if len(sources) != 1 or [var.sort for var in goal.variables] != [Scalar.INT]:
        return None
    modulus, period = _moduli(goal, terms)
    if not 1 < modulus <= _GREATEST_MODULUS:
        return None
    (source,) = sources
    if not isinstance(source, Function):
        sequence = None if free_variables(source) else TermSequence(op("coeff", INDEX, source), 0)
    elif any(each.binomial for each in own_convolutions(source)):
        return _by_period(goal, source, modulus, period, session) if source.sort is Scalar.INT else None
    else:
        is_likely = is_about_series(source(N)) or _seems_quadratic(source)
        sequence = whole_sequence(source, exponential=False) if is_likely else None
    if sequence is None:
        return None
    sections = _Sections(goal, sequence, modulus, session)
    proof = _in_classes(goal, period, sections.close)
    return proof and sections.tower.names.around(proof)


def _moduli(goal: Goal, terms: Sequence[Term]) -> tuple[int, int]:
    """That of the sequence's terms, and that of the variable itself."""
    modulus = period = 1
    for found in filter(None, (_reduction(node) for each in goal.statements for node in subterms(each))):
        reduced, divisor = found
        rest = reduced
        for term in terms:
            rest = replaced(rest, term, Num(0, term.sort))
        if rest != reduced:
            modulus = math.lcm(modulus, divisor)
        if free_variables(rest):
            period = math.lcm(period, divisor)
    return modulus, period


@lru_cache(maxsize=256)
def _seems_quadratic(function: Function) -> bool:
    """Whether it is made of binomials, and its first terms are those of the root of a small quadratic equation."""
    if not any(symbol(node) in ("binomial", "factorial") for node in nodes_beneath(function(N))):
        return False
    length, degree = 24, 4
    values = whole_sequence(function, exponential=False).values(length)
    square = [sum(values[k] * values[n - k] for k in range(n + 1)) for n in range(length)]
    powers = [1] + [0] * (length - 1), values, square
    return bool(relations([[*[0] * k, *power][:length] for power in powers for k in range(degree + 1)]))


def _in_classes(goal: Goal, period: int, close: Closer) -> Proof | None:
    def unless_empty(case: Goal) -> Proof | None:
        contradiction = case.linear(FALSE)
        return absurd(case.target, contradiction) if contradiction else close(case)

    if period > _MOST_CASES:
        return None
    return close(goal) if period == 1 else on_residues(goal, goal.variables[0], period).by(unless_empty)


def _line(index: Term, unknown: Term) -> tuple[int, int]:
    """Its slope and offset."""
    t = Var("#", Scalar.INT)
    line = replaced(index, unknown, t)
    match affine(line, t):
        case Num(slope), Num(offset) if slope > 0:
            return slope, offset
    raise OutOfClassError


def _by_arithmetic(goal: Goal, integers: Sequence[Term], session: Session) -> Proof | None:
    later = goal
    for integer in integers:
        later = generalised(later, integer, "z")
    return goal.via(later, lambda last: last.linear(last.target) or session.ask(last))


class _Sections:
    def __init__(self, goal: Goal, sequence: TermSequence, modulus: int, session: Session) -> None:
        self.tower, self._start, self._session = Tower(goal.variables, session.meter), sequence.start, session
        self._series = Generating(self.tower, session).series(sequence)
        self._root = root = whole_root(self.tower, self._series)
        powers = [(int(p), int(p) ** k) for p, k in fmpz(modulus).factor()]
        self._automata = [DigitAutomaton(self.tower, root, *power, session.meter) for power in powers]
        self._equations = Stated(root.solves), Stated(root.gives)
        coefficient = op("coeff", N, self._series)
        statement = forall([N], op("eq", coefficient, op("to_rat", op("floor", coefficient))))
        parts = map(self._automata[0].expression, (root.right, root.head, root.lead))
        reason = certificate("induction on the degree, as the equation has whole coefficients")
        self._whole = lemma(statement, reason, "Series.Root.coeff_eq_floor", *parts, *self._equations)

    def close(self, goal: Goal) -> Proof | None:
        terms = _terms(goal)
        indices = [children(term)[0] for term in terms]
        unknown, *others = dict.fromkeys(atom for index in indices for atom in atoms(index))
        least = goal.least(children(unknown)[1] if symbol(unknown) == "ipow" else unknown)
        if others or least is None:
            return None
        shift = least if isinstance(unknown, Var) else 0
        t = unknown - shift if shift else unknown
        lines = [_line(index, unknown) for index in indices]
        degrees = [(slope, offset + slope * shift - self._start) for slope, offset in lines]
        later, place, integers = goal, goal.given(*known_of(goal, unknown)), list[Term]()
        for term, index, (slope, offset) in zip(terms, indices, degrees, strict=True):
            degree = slope * t + Num(offset)
            integers.append(op("floor", op("coeff", degree, self._series)))
            given = self.tower.names.term_at(place, self._series, index, degree)
            if term.sort is Scalar.INT:
                whole = lemma(op("eq", term, integers[-1]), LOGIC, "Series.eq_floor", Stated(given))
            else:
                statement = op("eq", term, op("to_rat", integers[-1]))
                whole = lemma(statement, LOGIC, "Eq.trans", Stated(given), instance(self._whole, degree))
            later = later.rewriting(whole)
        facts = [self._residues(goal, automaton, t, least, degrees, integers) for automaton in self._automata]
        return goal.via(later.given(*facts), lambda last: _by_arithmetic(last, integers, self._session))

    def _residues(
        self,
        goal: Goal,
        automaton: DigitAutomaton,
        t: Term,
        least: int,
        degrees: list[tuple[int, int]],
        integers: list[Term],
    ) -> Proof:
        """Which residues the coefficients at these degrees in `t` can have together."""
        prime, modulus = automaton.prime, automaton.modulus
        where: list[Argument]
        match t:
            case Op("ipow", (Num(base), exponent)) if base == prime and least >= 0:
                name, (nodes, allowed) = "at_powers", automaton.explored(degrees, 1, prime**least)
                where = [base, least, exponent, linear(goal, op("le", least, exponent))]
            case Var() | Op("sub"):
                name, (nodes, allowed) = "at_naturals", automaton.explored(degrees, prime, 0)
                where = [t, linear(goal, op("le", 0, t))]
            case _:
                raise OutOfClassError
        remainders = [op("emod", each, modulus) for each in integers]
        cases = (conjunction(op("eq", a, r) for a, r in zip(remainders, each, strict=True)) for each in allowed)
        data = automaton.code(), str([*map(list, nodes)]), str(allowed), modulus, str(degrees)
        arguments = *data, *self._equations, *where, COMPUTED
        call = code(f"Series.Automaton.{name}" + " {}" * len(arguments), *arguments)
        says = "an automaton of {0} states, which reads each coefficient modulo {1} off its degree in base {2}"
        reason = certificate(says, Num(len(automaton.states)), Num(modulus), Num(prime))
        return tactic(disjunction(cases), reason, f"simpa only [{_LISTS}] using {{}}", call)


def _by_period(goal: Goal, function: Function, modulus: int, period: int, session: Session) -> Proof | None:
    (var,) = goal.variables
    slopes = [_line(children(term)[0], var)[0] for term in _terms(goal)]
    recurrence = modular_recurrence(function, modulus, session)
    table = recurrence.table()
    if table is None:
        return _by_instances(goal, recurrence.proof, recurrence.order, session)
    periodicity = recurrence.periodicity(table)

    def close(case: Goal) -> Proof | None:
        terms = _terms(case)
        indices = [children(term)[0] for term in terms]
        facts = [residue_at(case, periodicity, table, i, split_offset(i)[1] % len(table)) for i in indices]
        return _by_arithmetic(case.given(*facts), terms, session)

    return _in_classes(goal, math.lcm(period, len(table) // math.gcd(len(table), *slopes)), close)


def _by_instances(goal: Goal, recurrence: Proof, order: int, session: Session) -> Proof | None:
    """Where the period is long: from the recurrence, at each index within the reach of the claim's."""
    bases, offsets = zip(*(split_offset(children(term)[0]) for term in _terms(goal)), strict=True)
    indices = [normal(bases[0] + Num(offset)) for offset in range(min(offsets), max(offsets) - order + 1)]
    if not 0 < len(indices) <= _MOST_CASES:
        return None
    later = goal.given(*(instance(recurrence, index, linear(goal, op("le", 0, index))) for index in indices))
    for term in _terms(later):
        if term != normal(term):
            later = later.rewriting(respelled(later, term, normal(term)))
    return goal.via(later, lambda last: _by_arithmetic(last, _terms(last), session))
