"""Cellular automata in one or two dimensions: that each cell is as the pattern says, by induction on the time.

The rule is first written as a table. Each step is then a statement of linear arithmetic, which `grind` proves.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.ring import split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Function,
    If,
    Num,
    Term,
    Var,
    children,
    conjunction,
    disjunction,
    forall,
    free_variables,
    functions_used,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.prove.classes.equations import value_in, within
from lakatos.prove.classes.patterns import PLACES, TIME, Automaton, Pattern, pattern_of
from lakatos.prove.classes.splitting import by_splitting
from lakatos.prove.computation import decision
from lakatos.prove.digits.simplifier import chained
from lakatos.prove.laws.defined import definition_lemma
from lakatos.prove.proof.goal import Goal, replaced
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.reasons import ARITHMETIC, DEFINITION, LOGIC
from lakatos.prove.proof.signs import apply
from lakatos.prove.proof.steps import (
    Assumption,
    Cases,
    Intro,
    Proof,
    conjuncts,
    instance,
    lemma,
    symmetric,
    tactic,
    term,
)
from lakatos.prove.unfolding import congruence, unrolled

_FARTHEST_NEIGHBOUR = 2
_NEXT = Var("y", Scalar.INT)


def _unfolded(call: Term, goal: Goal) -> Proof:
    """The definition, as far as the goal decides its tests."""
    assert isinstance(call, Call)
    equation: Proof = term(op("eq", call, unrolled(call)), DEFINITION, definition_lemma(call.function) + " ..")
    while isinstance(body := value_in(equation), If):
        if holds := goal.linear(body.condition):
            branch = lemma(op("eq", body, body.then), LOGIC, "if_pos", holds)
        elif fails := goal.linear(op("not", body.condition)):
            branch = lemma(op("eq", body, body.otherwise), LOGIC, "if_neg", fails)
        else:
            break
        equation = chained(equation, branch, DEFINITION)
    return equation


def _generic(cell: Function) -> Call:
    return Call(cell, (TIME, *PLACES)[: len(cell.parameters)])


def _value(cell: Function, when: Term) -> Term:
    call = _generic(cell)
    return children(_unfolded(call, Goal(when, free_variables(call)).given(Assumption(when))).statement)[1]


def _calls(rule: Term, cell: Function) -> list[Call]:
    return list(dict.fromkeys(node for node in subterms(rule) if isinstance(node, Call) and node.function == cell))


@lru_cache(maxsize=256)
def automaton_of(cell: Function) -> Automaton | None:
    """If the function's first argument is a time, and its value depends only on nearby values at the time before."""
    is_whole = all(sort is Scalar.INT for sort in (*cell.parameters, cell.sort))
    if not cell.measure or cell.group != (cell,) or not is_whole or len(cell.parameters) not in (2, 3):
        return None
    first, rule = substitute(_value(cell, op("eq", TIME, 0)), {TIME: Num(0)}), _value(cell, op("le", 1, TIME))
    if functions_used(first) or _value(cell, op("lt", TIME, 0)) != Num(0):
        return None
    neighbours, offsets = list[Var](), []
    for call in _calls(rule, cell):
        bases, (delay, *offset) = zip(*map(split_offset, call.args), strict=True)
        if bases != _generic(cell).args or delay != -1 or max(map(abs, offset)) > _FARTHEST_NEIGHBOUR:
            return None
        neighbours.append(Var(f"x{len(neighbours) + 1}", Scalar.INT))
        offsets.append(tuple(offset))
        rule = replaced(rule, call, neighbours[-1])
    if not neighbours or not set(free_variables(rule)) <= set(neighbours):
        return None
    return Automaton(first, rule, tuple(neighbours), tuple(offsets))


@lru_cache(maxsize=64)
def described(cell: Function) -> Proof | None:
    """`forall t i, cell(t, i) = pattern`, if the function is an automaton that settles into a pattern."""
    automaton = automaton_of(cell)
    pattern = automaton and pattern_of(automaton)
    tabled = automaton and pattern and _tabled(automaton, pattern)
    if automaton is None or pattern is None or tabled is None:
        return None
    generations = _Generations(cell, automaton, pattern, tabled)
    early, late = generations.early(), op("le", len(pattern.early), TIME)
    tree = pattern.late
    for t, generation in reversed(list(enumerate(pattern.early))):
        tree = If(op("eq", TIME, t), generation, tree)
    call = _generic(cell)
    start = Goal(forall(free_variables(call), op("eq", call, If(op("lt", TIME, 0), Num(0), tree))))
    goal = start.opened()
    times = [op("lt", TIME, 0), *(op("eq", t, TIME) for t in range(len(pattern.early))), late]
    *known, last = map(Assumption, times)
    values = [
        _unfolded(call, goal.given(known[0])),
        *(
            chained(within(call, TIME, symmetric(now)), instance(generation, *automaton.places))
            for now, generation in zip(known[1:], early, strict=False)
        ),
        instance(generations.late(early[-1]), TIME, last, *automaton.places),
    ]
    choosing = "symm\nrepeat first | rw [if_neg (by omega)] | rw [if_pos (by omega)]"
    cases = tuple(
        (now, chained(value, tactic(op("eq", value_in(value), children(goal.target)[1]), LOGIC, choosing, given=[now])))
        for now, value in zip([*known, last], values, strict=True)
    )
    return start.back_from(goal, Cases(goal.target, tactic(disjunction(times), ARITHMETIC, "omega"), (), cases))


@dataclass(frozen=True)
class _Generations:
    """`tabled` shows that the rule is the pattern's table."""

    cell: Function
    automaton: Automaton
    pattern: Pattern
    tabled: Proof

    def _at(self, time: Term, tree: Term) -> Term:
        places = self.automaton.places
        return forall(places, op("eq", self.cell(time, *places), substitute(tree, {TIME: time})))

    def early(self) -> list[Proof]:
        """The early generations, and the first of the late ones."""
        found: list[Proof] = []
        for t, tree in enumerate([*self.pattern.early, self.pattern.late]):
            start = Goal(self._at(Num(t), tree))
            goal = start.opened()
            found.append(start.back_from(goal, self._next(goal, found[-1]) if found else self._first(goal)))
        return found

    def late(self, first: Proof) -> Proof:
        start = Goal(
            forall([TIME], op("implies", op("le", len(self.pattern.early), TIME), self._at(TIME, self.pattern.late)))
        )
        goal = start.opened()
        induction = induct(goal, TIME, Num(len(self.pattern.early)), general=self.automaton.places)
        assert induction is not None
        (hypothesis,) = induction.hypotheses
        step = self._next(induction.step.without([hypothesis]), hypothesis)
        return start.back_from(goal, induction.assemble([instance(first, *self.automaton.places), step]))

    def _first(self, goal: Goal) -> Proof:
        call, tree = children(goal.target)
        unfolded = _unfolded(call, goal)
        return chained(unfolded, by_splitting(goal.towards(op("eq", value_in(unfolded), tree))))

    def _next(self, goal: Goal, before: Proof) -> Proof:
        """The target, from the generation before."""
        call, tree = children(goal.target)
        unfolded, states = _unfolded(call, goal), self.automaton.neighbours
        neighbours = _calls(value_in(unfolded), self.cell)
        values = []
        for neighbour in neighbours:
            earlier = instance(before, *neighbour.args[1:])
            same = apply(goal, congruence(neighbour, children(earlier.statement)[0]))
            assert same is not None
            values.append(chained(same, earlier))
        given = (op("eq", state, value_in(value)) for state, value in zip(states, values, strict=True))
        linear = forall(states, implication(given, substitute(_looked_up(states, self.pattern), {_NEXT: tree})))
        looked_up = instance(by_splitting(goal.towards(linear)), *neighbours, *values)
        return chained(unfolded, instance(self.tabled, *neighbours, tree, looked_up))


def _is_state(value: Term, pattern: Pattern) -> list[Term]:
    return [op("le", 0, value), op("le", value, pattern.states - 1)]


def _looked_up(states: Sequence[Var], pattern: Pattern) -> Term:
    return conjunction(
        [*(bound for state in states for bound in _is_state(state, pattern)), op("eq", pattern.table, _NEXT)]
    )


def _tabled(automaton: Automaton, pattern: Pattern) -> Proof | None:
    """That the rule gives whatever is looked up in the table."""
    states = automaton.neighbours
    agree: Term = op("eq", automaton.rule, pattern.table)
    for state in reversed(states):
        agree = forall([state], implication(_is_state(state, pattern), agree))
    computed, assumed = decision(agree), Assumption(_looked_up(states, pattern))
    if computed is None:
        return None
    *bounds, outcome = conjuncts(assumed)
    arguments = [each for place, state in enumerate(states) for each in (state, *bounds[2 * place : 2 * place + 2])]
    proof = chained(instance(computed, *arguments), outcome)
    return Intro(
        forall([*states, _NEXT], op("implies", assumed.statement, proof.statement)), (*states, _NEXT, assumed), proof
    )
