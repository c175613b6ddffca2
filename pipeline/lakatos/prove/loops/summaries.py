"""Lemmas that rewrite a call of a loop whose count is not linear, or whose other arguments change from block to block.

Each is suggested by values, with the arguments general, and is an equation between loops in its turn.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from lakatos.algebra.fitting.combinations import fit
from lakatos.algebra.fitting.samples import Samples
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Function, If, Num, Term, Var, forall, implication, op, substitute, subterms
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import DEFINITION
from lakatos.prove.proof.steps import Proof, instance, tactic
from lakatos.prove.unfolding import loop, unrolling_rule

_HIGHEST_DEGREE = 6
_SAMPLES, _FEWEST_SAMPLES = 60, 3
"""How many are drawn, and how many of them must have values for a summary to be worth proving."""
_COUNTS = _HIGHEST_DEGREE + 6
"""The different counts among them: enough to fit a polynomial, and then to test it."""
_COUNT = Var("i", Scalar.INT)


@dataclass(frozen=True)
class Summary:
    """What `call` equals, for all `variables`; with a `least`, only where the last, the count, is at least that."""

    variables: tuple[Var, ...]
    call: Call
    least: int | None
    proof: Proof

    def at(self, call: Call) -> Proof:
        """The summary at the arguments of a call; with a `least`, still under that condition."""
        return instance(self.proof, *(call.args[self.call.args.index(var)] for var in self.variables))


class Summaries:
    def __init__(self, functions: Sequence[Function], prove: Callable[[Term], Proof | None]) -> None:
        self._functions, self._prove = list(functions), prove
        self._settled: dict[tuple[Call, Term], Summary | None] = {}
        self._samples: dict[tuple[Var, ...], Samples] = {}

    def find(self, call: Call, varying: Sequence[int], *, linear_count: bool, natural_count: bool) -> Summary | None:
        shape = loop(call)
        assert shape is not None
        args = tuple(_generalised(arg, place, shape.counter) for place, arg in enumerate(call.args))
        general = Call(call.function, args)
        others = tuple(arg for arg in args if isinstance(arg, Var) and arg != _COUNT)
        if others not in self._samples:
            self._samples[others] = Samples.counting(_COUNT, others, _SAMPLES, period=_COUNTS)
        samples = self._samples[others]

        def suggestions() -> Iterator[tuple[Term, int | None]]:
            if natural_count and not linear_count and (closed := _closed_form(general, others, samples)):
                yield closed, 0
            if natural_count:
                yield from ((_affine(general, others[others.index(args[i])], samples), 0) for i in varying)
            for twin in self._functions[: self._functions.index(call.function)]:
                if twin.parameters == call.function.parameters and loop(Call(twin, args)):
                    yield Call(twin, args), None
            if natural_count and (restarted := _restarted(general, varying, samples)):
                yield restarted, 1

        for result, least in suggestions():
            if (general, result) not in self._settled:
                gaps = samples.where(op("le", least or 0, _COUNT)).column(general - result)
                agree = len(gaps) > _FEWEST_SAMPLES and not any(gaps)
                self._settled[general, result] = self._lemma(general, result, others, least) if agree else None
            if summary := self._settled[general, result]:
                return summary
        return None

    def _lemma(self, call: Call, result: Term, others: tuple[Var, ...], least: int | None) -> Summary | None:
        variables, equation, counting = (*others, _COUNT), op("eq", call, result), op("le", least or 0, _COUNT)
        proof = self._prove(forall(variables, implication([counting], equation)))
        if proof is None:
            return None
        if least is None:
            start = Goal(forall(variables, equation))
            goal = start.opened()
            split = on_condition(goal, counting)
            running = instance(replace(proof, is_note=True), *variables, split.goals[0].facts[-1])
            template = "rewrite [{}]; symm; rewrite [{}]; grind"
            idle = tactic(
                equation, DEFINITION, template, unrolling_rule(call), unrolling_rule(result), given=split.goals[1].facts
            )
            proof = start.back_from(goal, split.assemble([running, idle]))
        return Summary(variables, call, least, replace(proof, is_note=True))


def _generalised(arg: Term, place: int, counter: int) -> Term:
    if place == counter:
        return _COUNT
    return arg if isinstance(arg, Num) else Var(f"y{place}", Scalar.INT)


def _affine(call: Call, var: Var, samples: Samples) -> Term:
    """What the call is if it is affine in one argument, in terms of calls that have that argument fixed."""
    at_zero, at_one = (_simplest(substitute(call, {var: Num(value)}), samples) for value in (0, 1))
    return at_zero + var * _simplest(at_one - at_zero, samples)


def _simplest(term: Term, samples: Samples) -> Term:
    values = set(samples.column(term))
    return Num(values.pop()) if len(values) == 1 else term


def _restarted(call: Call, varying: Sequence[int], samples: Samples) -> Term | None:
    """The loop from its second step on, if the first step makes a varying argument constant.

    The argument that a companion of the loop returns at once is its part of the state.
    """
    args: list[Term] = [_COUNT - 1 if arg == _COUNT else arg for arg in call.args]
    body = call.function.equations[0].body
    called = dict.fromkeys(node.function for node in subterms(body) if isinstance(node, Call))
    for member in (function for function in called if function.parameters == call.function.parameters):
        (equation,) = member.equations
        if isinstance(equation.body, If) and equation.body.then in equation.patterns:
            after_one = substitute(Call(member, call.args), {_COUNT: Num(1)})
            args[equation.patterns.index(equation.body.then)] = _simplest(after_one, samples)
    return Call(call.function, tuple(args)) if any(isinstance(args[i], Num) for i in varying) else None


def _closed_form(call: Call, others: Sequence[Var], samples: Samples) -> Term | None:
    """A polynomial in the count, or a geometric sequence and a constant, that takes the call's values."""
    powers: list[Term] = [op("npow", _COUNT, e) for e in range(_HIGHEST_DEGREE + 1)]
    if polynomial := _fitted(call, powers, others, samples):
        return polynomial
    values = samples.column(substitute(call, dict.fromkeys(others, Num(1))))[:4]
    gaps = [b - a for a, b in pairwise(values)]
    if len(gaps) < 3 or not gaps[1] or gaps[2] % gaps[1]:
        return None
    return _fitted(call, [Num(1), op("ipow", gaps[2] // gaps[1], _COUNT)], others, samples)


def _fitted(call: Call, powers: Sequence[Term], others: Sequence[Var], samples: Samples) -> Term | None:
    """A combination of the `powers` that is affine in the other arguments."""
    basis: list[Term] = [*powers, *(power * var for var in others for power in powers)]
    found = fit(samples.column(call), basis, samples)
    return None if found is None else found.term
