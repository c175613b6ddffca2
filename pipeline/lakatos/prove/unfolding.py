"""Computing a function one step, and the shape of its recursion: alike for the built-in ones and the user's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from lakatos.algebra.ring import normal, split_offset
from lakatos.kernel.facts import Facts, instance
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    fresh,
    functions_used,
    is_indexed,
    map_children,
    op,
    subterms,
)
from lakatos.kernel.translator import lean, type_name, variable
from lakatos.prove import laws
from lakatos.prove.laws import Inference
from lakatos.prove.laws.defined import definition_lemma
from lakatos.prove.laws.law import Citation
from lakatos.prove.proof.linear import Omega, has_plain_factors
from lakatos.prove.proof.matching import applications, arguments, head, with_arguments
from lakatos.prove.proof.reasons import DEFINITION
from lakatos.prove.proof.steps import Application, Argument, Code, Stated, code


def unfoldings(term: Term) -> tuple[Inference, ...]:
    """One for each case, starting values first. None if the term's head has no recursion and no definition."""
    return laws.about(term, laws.UNFOLDING)


def unfold(term: Term, facts: Facts) -> Inference | None:
    """The case that plainly holds, if one does."""
    return next((case for case in unfoldings(term) if all(map(facts.entails, case.conditions))), None)


def tidied(equation: Inference) -> Inference:
    """With `fib(n + 1)` for `fib(n + 2 - 1)` on the right. The left side must show all of the law's variables."""
    value = _tidy(equation.value)
    if value == equation.value:
        return equation
    return replace(
        equation, conclusion=op("eq", equation.left, value), citation=Citation("respell", (equation.citation,))
    )


def _tidy(term: Term) -> Term:
    """With each argument in normal form that linear arithmetic can bring into it."""
    if isinstance(term, Quantified | If) or (isinstance(term, Binder) and not is_indexed(term)):
        return term
    if next(applications(term), None) is not term:
        return map_children(_tidy, term)
    args = []
    for arg in map(_tidy, arguments(term)):
        is_rearranged = arg.sort is Scalar.INT and has_plain_factors(arg) and not linear_form(arg - normal(arg))
        args.append(normal(arg) if is_rearranged else arg)
    return with_arguments(term, args)


def congruence(term: Term, other: Term) -> Inference:
    """That two applications of one function are equal. Its conditions equate the arguments that differ."""
    args, steps = list(arguments(term)), []
    for place, wanted in enumerate(arguments(other)):
        if args[place] != wanted:
            same = op("eq", args[place], wanted)
            args[place] = hole = fresh(Var("z", wanted.sort), [*free_variables(term), *free_variables(other)])
            function = f"(fun {variable(hole)} : {type_name(hole.sort)} => {lean(with_arguments(term, args))})"
            steps.append(Citation("congrArg", ("_" if len(args) == 1 else function, same)))
            args[place] = wanted
    citation = Citation.chain(steps) if steps else Citation("rfl")
    return Inference(laws.IDENTITY, "equal arguments", op("eq", term, other), citation)


def unrolled(term: Term) -> Term:
    """All cases as one tree of `if`s. Where none holds, the tree gives the term back."""
    return _unrolling(term)[0]


def unrolling_rule(term: Term) -> Argument:
    """The equation between a term and its `unrolled` form, for `rewrite`."""
    if isinstance(term, Call):
        return definition_lemma(term.function)
    body, proof = _unrolling(term)
    return Stated(Application(op("eq", term, body), DEFINITION, proof, is_note=True))


@lru_cache(maxsize=1024)
def _unrolling(term: Term) -> tuple[Term, Code]:
    if isinstance(term, Call):
        (equation,) = term.function.equations
        return instance(equation.patterns, equation.body, term.args), code(definition_lemma(term.function) + " ..")
    cases = list(unfoldings(term))
    body: Term = term
    proof = code("rfl")
    *earlier, last = (case.conditions[0] for case in unfoldings(_generic(term)))
    if Omega(op("not", condition) for condition in earlier).proves(last):
        body, proof = cases[-1].value, cases[-1].citation.code(iter(["(by omega)"]))
        cases.pop()
    for case in reversed(cases):
        body = If(case.conditions[0], case.value, body)
        proof = code("eq_ite (fun h => {}) fun _ => {}", case.citation.code(iter(["h"])), proof)
    return body, proof


def _generic(term: Term) -> Term:
    """The same function at variables."""
    return with_arguments(term, [Var(f"#{place}", arg.sort) for place, arg in enumerate(arguments(term))])


def rules(term: Term) -> list[str]:
    """The Lean equations by which `simp` and `grind` compute the term's own function; none if they cannot."""
    if isinstance(term, Call):
        return [definition_lemma(term.function)]
    branches = len(_recursive_calls(term)) > 1 and not loop(term)  # as Pascal's rule does, in two arguments
    return [] if isinstance(term, If) or branches else [case.citation.lemma for case in unfoldings(term)]


def all_rules(term: Term) -> dict[str, bool]:
    """Every rule that computing the term can need, and whether it is that of a sum or product."""
    bodies = [term, *(function.equations[0].body for function in functions_used(term))]
    return {name: isinstance(node, Binder) for body in bodies for node in subterms(body) for name in rules(node)}


def computation(term: Term) -> str:
    """A tactic that computes where the counts are numerals. `simp` remembers values, which the kernel does not."""
    names = ["↓" + name if before_summand else name for name, before_summand in all_rules(term).items()]
    return f"simp [{', '.join(names)}]"


@dataclass(frozen=True)
class Loop:
    """A recursion that only counts one argument down, by at most `depth`, and hands the others on unchanged."""

    counter: int
    depth: int

    def at(self, term: Term, count: Term) -> Term:
        args = arguments(term)
        return with_arguments(term, (*args[: self.counter], count, *args[self.counter + 1 :]))


def counters(term: Term) -> list[Term]:
    """The quantities that fall, lexicographically, as the term is unfolded. None unless its function is recursive."""
    if isinstance(term, Call):
        parameters, measure = term.function.variables, term.function.measure
        return [instance(parameters, part, term.args) for part in measure if not isinstance(part, Num)]
    if is_indexed(term):
        return [term.span.high - term.span.low]
    calls, own = _recursive_calls(term), arguments(_generic(term))
    falling = [place for place, arg in enumerate(own) if calls and all(call[place] != arg for call in calls)]
    return [arguments(term)[place] for place in falling]


def counting_variables(term: Term) -> list[Var]:
    """The free integer variables on which its recursions depend, those that drive the most first."""
    votes: Counter[Var] = Counter()
    for node in subterms(term):
        for level, count in enumerate(counters(node)):
            votes.update(dict.fromkeys(free_variables(count), 3 if isinstance(node, Call) and not level else 1))
    return [var for var, _ in votes.most_common() if var in free_variables(term) and var.sort is Scalar.INT]


def recursive(term: Term) -> bool:
    return bool(counters(term))


def foreign(term: Term) -> bool:
    """Whether it calls a recursion that is no loop. The procedures know nothing of those."""
    return isinstance(term, Call) and recursive(term) and not loop(term)


def loop(term: Term) -> Loop | None:
    """That of `fib` has the depth 2; those of a factorial, a power and a sum have 1."""
    if isinstance(term, Call):
        shape = recurrence(term.function)
        return Loop(shape.position, max(1, shape.order)) if shape else None
    calls, own = _recursive_calls(term), arguments(_generic(term))
    moving = [place for place, arg in enumerate(own) if any(call[place] != arg for call in calls)]
    if len(moving) != 1:
        return None
    steps = [split_offset(call[moving[0]]) for call in calls]
    if any(base != own[moving[0]] for base, _ in steps):
        return None
    return Loop(moving[0], max(-offset for _, offset in steps))


def _recursive_calls(term: Term) -> Sequence[tuple[Term, ...]]:
    """The arguments at which a built-in function calls itself, in the variables of `_generic`."""
    if not isinstance(term, Op) and not is_indexed(term):
        return ()
    return _calls_of(_generic(term))


@lru_cache(maxsize=1024)
def _calls_of(generic: Term) -> Sequence[tuple[Term, ...]]:
    values = (case.value for case in unfoldings(generic))
    return [arguments(node) for value in values for node in applications(value) if head(node) == head(generic)]


@dataclass(frozen=True)
class RecurrenceShape:
    """A group of functions that step down in the argument at `position`, and pass the others on as they are.

    Once that argument is at least `start`, each function is its `steps` entry, a term over its own parameters
    (`function.equations[0].patterns`), in which calls within the group reach back by at most `order`.
    """

    position: int
    start: int
    order: int
    steps: Mapping[Function, Term]


@lru_cache(maxsize=1024)
def recurrence(function: Function) -> RecurrenceShape | None:
    """How a recursive total function, with its mutual group, is a recurrence in one argument; if it is."""
    if not function.measure or any(f.parameters != function.parameters for f in function.group):
        return None
    for position, sort in enumerate(function.parameters):
        ends = {f: _eventually(f, position) for f in function.group} if sort is Scalar.INT else {}
        steps = {f: step for f, (_, step) in ends.items()}
        reaches = [_reach(f, call, position) for f in steps for call in subterms(steps[f]) if _within(call, f.group)]
        if reaches and None not in reaches:
            start = max(start for start, _ in ends.values())
            return RecurrenceShape(position, start, max(reach or 0 for reach in reaches), steps)
    return None


def _within(term: Term, group: tuple[Function, ...]) -> bool:
    return isinstance(term, Call) and term.function in group


def _eventually(function: Function, position: int) -> tuple[int, Term]:
    """The least bound on an argument from which the same branch is taken, and that branch, which may branch again."""
    (equation,) = function.equations
    declared = function.source.parameters if function.source else function.parameters
    index, body = equation.patterns[position], equation.body
    others = [p for p, sort in zip(equation.patterns, declared, strict=True) if sort is Scalar.NAT and p != index]
    tests = [node.condition for node in subterms(body) if isinstance(node, If)]
    numerals = {0} | {node.value for test in tests for node in subterms(test) if isinstance(node, Num)}
    steps = {}
    for start in sorted(numerals | {value + 1 for value in numerals}):
        facts, step = Facts().given(op("le", start, index), *(op("le", 0, p) for p in others)), body
        while isinstance(step, If) and (case := unfold(If(step.condition, Num(1), Num(0)), facts)):
            step = step.then if case.value == Num(1) else step.otherwise
        steps[start] = step
    return next((start, step) for start in steps if steps[start] == step)


def _reach(caller: Function, call: Term, position: int) -> int | None:
    assert isinstance(call, Call)
    parameters = caller.equations[0].patterns
    base, offset = split_offset(call.args[position])
    passed_on = (*call.args[:position], base, *call.args[position + 1 :]) == parameters
    return -offset if passed_on and offset <= 0 else None
