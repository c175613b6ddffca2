"""The generating function of a sequence, as a generator of the tower, with an equation that it solves.

An identity among terms, convolutions and coefficients that holds from some `n` on says that an operator at their series
is a polynomial (`Series.ext_from`). For a recursion by convolution that identity is its definition. For any other
sequence it is a linear recurrence, which is fitted to its values and handed to the provers.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from lakatos.algebra.ring import Polynomial, atoms, cast, content, normal, split_offset
from lakatos.evaluate.rationals import to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    TRUE,
    Binder,
    Call,
    Function,
    Num,
    Op,
    Term,
    Var,
    children,
    forall,
    free_variables,
    functions_used,
    implication,
    op,
    substitute,
)
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import outside_binders, symbol
from lakatos.prove.proof.reasons import LOGIC, certificate
from lakatos.prove.proof.steps import Assumption, Intro, Proof, Stated, instance, lemma
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.guessing import N
from lakatos.prove.series.adjoining import Adjoining
from lakatos.prove.series.coefficients import worked_out
from lakatos.prove.series.convolutions import as_coefficient, convolution, convolutions_in, has_series
from lakatos.prove.series.differential import recognise
from lakatos.prove.series.equations import DECLINING, OutOfClassError, linear, unfolded
from lakatos.prove.series.fitted import first_index, proved_recurrence
from lakatos.prove.series.heights import Shape, path_shape
from lakatos.prove.series.names import INDEX, TermSequence
from lakatos.prove.series.paths import KNOWN_TERMS, path_equation
from lakatos.prove.series.quotients import cleared_fact
from lakatos.prove.series.reading import Reading
from lakatos.prove.series.tower import DEEPEST_ORDER, Tower
from lakatos.prove.series.writing import operator_term
from lakatos.prove.unfolding import recursive, unfoldings


def is_exponential(term: Term) -> bool:
    """Whether its sequences are to be read by their exponential series."""
    return any(each.binomial is not None for each in convolutions_in(term))


class Generating:
    def __init__(self, tower: Tower, session: Session) -> None:
        self.tower, self._session, self._closed = tower, session, Adjoining(tower)
        self._series: dict[TermSequence, Var | None] = {}
        """None where no equation was found."""
        self._products: dict[tuple[Var, Var], Var] = {}
        self._under_way: list[Function] = []

    def reading(
        self,
        goal: Goal,
        var: Var,
        equations: Sequence[Term],
        exponential: bool,
        *,
        all_: bool,
        aside: Collection[Term] = (),
    ) -> Reading:
        """With `all_`, even a sequence that rests on no series is replaced by a coefficient."""
        return Reading(goal, var, equations, partial(self._value, goal, var, exponential, all_), aside)

    def _value(self, goal: Goal, var: Var, exponential: bool, all_: bool, atom: Term) -> Proof | None:
        match atom:
            case Op("coeff", (degree, series)):
                return self._named(atom, degree, series)
            case Call() if has_series(atom) and not recursive(atom) and _is_transparent(atom.function):
                return unfolded(goal, atom)
            case Call(function, (index,)) if split_offset(index)[0] == var and (all_ or has_series(atom)):
                with suppress(*DECLINING):
                    return self.tower.names.term_at(goal, self.series(whole_sequence(function, exponential)), index)
            case Binder() if (all_ or has_series(atom)) and (parts := convolution(atom)):
                with suppress(*DECLINING):
                    if exponential == (parts.binomial is not None):
                        a, b = self.series(parts.rising), self.series(parts.falling)
                        if (a, b) not in self._products:
                            self._products[a, b] = self.tower.named("P", a * b)
                        return as_coefficient(goal, self.tower.names, parts, a, b, self._products[a, b])
        return None

    def _named(self, atom: Term, degree: Term, series: Term) -> Proof | None:
        if isinstance(series, Var):
            return None
        if free_variables(series):
            raise OutOfClassError
        generator = self._closed.generator(series)
        value = op("coeff", normal(degree), generator)
        same = self.tower.names.definition(generator)
        return None if value == atom else lemma(op("eq", atom, value), LOGIC, "Series.coeff_congr", same)

    def series(self, sequence: TermSequence) -> Var:
        """It is free while its equation is being derived, so that this may mention it."""
        if sequence not in self._series:
            self._series[sequence] = series = self.tower.names.generating(sequence)
            self.tower.ring.index(series)
            try:
                self._solve(series, self._equation(series, sequence))
            except DECLINING:
                self._series[sequence] = None
        found = self._series[sequence]
        if found is None:
            raise OutOfClassError
        return found

    def _solve(self, series: Var, equation: Proof) -> None:
        """For its highest derivative."""
        tower = self.tower
        inside = tower.ring.atoms_of(tower.reduced(tower.difference(equation.statement)).remainder)
        highest = next((each for each in reversed(tower.derivatives(series)) if each in inside), series)
        tower.solve(highest, equation)
        if highest != series:
            recognise(tower, series)
        tower.simplify(series)

    def _equation(self, series: Var, sequence: TermSequence) -> Proof:
        exponential = sequence.is_exponential
        match list(atoms(sequence.term)):
            case [Call(function) as call] if _is_whole(sequence, call):
                if not exponential and (shape := path_shape(function)):
                    return self._by_paths(series, sequence, function, shape)
                if recursive(call) and has_series(call) and exponential == is_exponential(call):
                    with suppress(*DECLINING):
                        return self._by_recursion(function, exponential)
                is_spelled = not recursive(call) and has_series(call) and _is_transparent(function)
            case inside:
                is_spelled = any(isinstance(atom, Call) or has_series(atom) for atom in inside)
        if is_spelled:
            with suppress(*DECLINING):
                index = normal(N + sequence.start)
                return self._from(0, exponential, lambda goal: self.tower.names.term_at(goal, series, index))
        return self._by_recurrence(series, sequence)

    def _by_paths(self, series: Var, whole: TermSequence, function: Function, shape: Shape) -> Proof:
        """The machine counts only the words that are long enough for it to start."""
        names, first = self.tower.names, max(whole.start, shape.moves.machine.first)
        equation = partial(path_equation, self.tower, function, shape, first, meter=self._session.meter)
        if first == whole.start:
            return equation(series)
        tail = names.generating(TermSequence(whole.term, first))
        self.tower.solve(tail, equation(tail))
        late = first - whole.start
        terms = names.expansion(series, late) + names.expansion(tail, KNOWN_TERMS).left_shift(late)
        names.expand_as(series, terms, KNOWN_TERMS)
        return self._from(first, False, lambda goal: names.term_at(goal, tail, N))

    def _by_recursion(self, function: Function, exponential: bool) -> Proof:
        def recursion(goal: Goal) -> Proof:
            definition = unfolded(goal, function(N))
            left, right = (cast(side, Scalar.RAT) for side in children(definition.statement))
            return lemma(op("eq", left, right), LOGIC, "congrArg _", Stated(definition)) if is_whole else definition

        is_whole = function.sort is Scalar.INT
        self._under_way.append(function)
        try:
            return self._from(_general_case(function), exponential, recursion)
        finally:
            self._under_way.pop()

    def _by_recurrence(self, series: Var, sequence: TermSequence) -> Proof:
        if set(self._under_way).intersection(functions_used(sequence.term)):
            raise OutOfClassError
        recurrence, proof = proved_recurrence(sequence, self._session)

        def among_coefficients(goal: Goal) -> Proof:
            given = instance(proof, N, linear(goal, op("le", recurrence.start, N)))
            terms = [(weight, self.tower.names.term_at(goal, series, index)) for weight, index in recurrence.terms]
            left = sum((weight * children(each.statement)[1] for weight, each in terms), op("neg", recurrence.forcing))
            multiples = [(op("neg", weight), each) for weight, each in terms]
            return by_algebra(left, Num(0, Scalar.RAT), [(Num(1, Scalar.RAT), given), *multiples])

        return self._from(recurrence.start, sequence.is_exponential, among_coefficients)

    def _from(self, start: int, exponential: bool, identity: Callable[[Goal], Proof]) -> Proof:
        """The equation between series that an identity gives, which holds for each `N` from the start on."""
        tower, ring = self.tower, self.tower.ring
        goal = _onward(start)
        facts = [cleared_fact(goal, identity(goal), self._session)]
        read = partial(self.reading, goal, N, exponential=exponential, all_=True)
        reading = read([facts[0].statement])
        _, rest = reading.weights(reading.difference(facts[0].statement))
        if not rest.is_zero():
            foreign = reading.foreign_factor(rest)
            term = substitute(reading.ring.term(foreign, Scalar.RAT), {N: INDEX})
            facts.append(tower.names.term_at(goal, self._of_rest(term, start, exponential), N))
        statements = [fact.statement for fact in facts]
        reading = read(statements)
        combined = reading.combination(_without_rest(reading, facts)[1], tower)
        length = max(0, start + combined.top)
        if length > DEEPEST_ORDER:
            raise OutOfClassError
        head = tower.head(combined.series, length)
        unit = to_flint(content(combined.series, head))
        left, right = operator_term(ring, combined.series / unit), operator_term(ring, head / unit)

        degree = N + Num(combined.top)
        (u, why_left), (v, why_right) = (worked_out(goal, side, normal(degree)) for side in (left, right))
        same = reading.prove(op("eq", u, v), _without_rest(reading, facts)[0], self._session)
        later = op("eq", op("coeff", degree, left), op("coeff", degree, right))
        agree = lemma(later, LOGIC, "Series.Has.agree", Stated(same), why_left, why_right)
        onward = _generally(goal, agree)
        early = op("eq", op("coeff", N, left), op("coeff", N, right))
        first = tower.names.computed(forall([N], implication([op("le", 0, N), op("le", N, length - 1)], early)))
        arguments = Num(start), Num(combined.top), Stated(onward), Stated(first)
        return lemma(op("eq", left, right), certificate("comparing coefficients"), "Series.ext_from", *arguments)

    def _of_rest(self, term: Term, start: int, exponential: bool) -> Var:
        """The rest of an identity must not be the very sequence whose equation is sought."""
        sequence = TermSequence(term, start, start if exponential else None)
        known = self._series.get(sequence)
        if has_series(term) or (known and not self.tower.rules.keys() & self.tower.derivatives(known)):
            raise OutOfClassError
        return self.series(sequence)


def _without_rest(reading: Reading, facts: Sequence[Proof]) -> tuple[list[tuple[Polynomial, Proof]], Polynomial]:
    """The combination of one or two facts in which only coefficients are left."""
    differences = [reading.difference(fact.statement) for fact in facts]
    rests = [reading.weights(difference)[1] for difference in differences]
    weights = [reading.ring.constant(1)]
    if len(facts) == 2:
        common = rests[0].gcd(rests[1])
        if rests[1].is_zero():
            raise OutOfClassError
        weights = [rests[1] / common, -rests[0] / common]
    total = sum((c * each for c, each in zip(weights, differences, strict=True)), reading.ring.constant(0))
    return list(zip(weights, facts, strict=True)), total


def _is_transparent(function: Function) -> bool:
    """Whether to unfold it brings a coefficient or a convolution to the surface. A count that uses one does not."""
    (equation,) = function.equations
    return all(sort in (Scalar.INT, Scalar.RAT) for sort in function.parameters) and any(
        symbol(node) == "coeff" or convolution(node) or (isinstance(node, Call) and has_series(node))
        for node in outside_binders(equation.body)
    )


def whole_sequence(function: Function, exponential: bool) -> TermSequence:
    start = first_index(function)
    return TermSequence(cast(function(INDEX), Scalar.RAT), start, start if exponential else None)


def _is_whole(sequence: TermSequence, call: Call) -> bool:
    """Whether it is all the terms of the function that is called, and no more than those."""
    return call.args == (INDEX,) and sequence == whole_sequence(call.function, sequence.is_exponential)


def _general_case(function: Function) -> int:
    """From where one case of its definition holds."""
    for start in range(DEEPEST_ORDER):
        goal = _onward(start)
        if any(all(map(goal.entails, case.conditions)) for case in unfoldings(function(N))):
            return start
    raise OutOfClassError


def _onward(start: int) -> Goal:
    """The place at which `N` is any integer from the start on."""
    return Goal(TRUE, (N,)).given(Assumption(op("le", start, N)))


def _generally(place: Goal, proof: Proof) -> Proof:
    """What holds at that place, for each `N`."""
    (bound,) = place.facts
    assert isinstance(bound, Assumption)
    return Intro(forall([N], op("implies", bound.statement, proof.statement)), (N, bound), proof)
