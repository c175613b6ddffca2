"""Lemmas that the values of a goal's functions suggest, with their arguments general.

A goal about `f(n, 0, 1)` is often too weak to be its own induction hypothesis, and one about `f(2, n)` may need a
formula for `f(1, n)`. Whatever is suggested here is tested and proved before it is used.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from lakatos.algebra.fitting.combinations import fit, products
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.operations import calls_of, has_operation
from lakatos.algebra.ring import normal
from lakatos.evaluate.evaluator import QUICK, NoValueError, UndefinedError, evaluate
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Call,
    Num,
    Op,
    Term,
    Var,
    conjunction,
    free_variables,
    functions_used,
    op,
    substitute,
    subterms,
)
from lakatos.language.lifting import lift
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import applications
from lakatos.prove.search.instances import instances
from lakatos.prove.unfolding import counters, loop, recursive

_POINTS, _POINTS_ON_A_LINE = 90, 40
_FEWEST_POINTS, _FEWEST_ON_A_LINE = 12, 7
_LATEST_START = 2
"""A count starts from the first value up to this at which the call is defined."""
_LEAST_INTEGER = -2
"""Where the samples of a variable start that has no least value."""
_HIGHEST_DEGREE = 4
_LARGEST_COEFFICIENT = 10**4
_LARGEST_CASE = 4
_MOST_BASES = 5
_ORDERS = ("lt", "le", "ne", "prime", "not", "div")
_DIVISIONS = ("ediv", "emod", "fdiv", "fmod", "dvd", "gcd")


@dataclass(frozen=True)
class _Subject:
    """A call whose arguments are variables, each from its least value on if it has one, or numerals."""

    call: Call
    least: dict[Var, int]
    guards: tuple[Term, ...]
    """That a count made of several variables has not run past its end."""
    samples: Samples
    companions: tuple[Term, ...]
    """The goal's other applications, over the same variables."""

    def claim(self, conclusion: Term) -> Term:
        binders: list[Term] = []
        for var in self.samples.variables:
            binders.append(var)
            if var in self.least:
                binders.append(op("le", self.least[var], var))
        return Sequent((*binders, *self.guards), conclusion).statement


def lemmas(goal: Term) -> Iterator[Term]:
    """Formulas first, for the functions that the others rest on first; then signs, bounds and congruences."""
    sequent = Sequent.of(goal)
    reached = [sequent.statement, *(fact.statement for fact in instances(Goal(goal).opened()))]
    calls = [node for part in reached for node in subterms(normal(part)) if isinstance(node, Call) and recursive(node)]
    order = functions_used(goal)
    calls += [Call(function, function.equations[0].patterns) for function in order if function.measure]
    subjects = _subjects(sorted(calls, key=lambda call: order.index(call.function)), sequent)
    names = _operators([sequent.conclusion])
    inside = _operators(function.equations[0].body for function in order)
    kinds = []
    if names.intersection((*_ORDERS, *_DIVISIONS)) or any(any(applications(arg)) for c in calls for arg in c.args):
        kinds.append(_bounds)
    if (names | inside).intersection(_DIVISIONS):
        kinds.append(_congruences)
    yield from (lemma for lemma in _claims(subjects, kinds) if not _restates(Sequent.of(lemma), sequent))


def _subjects(calls: Iterable[Call], sequent: Sequent) -> list[_Subject]:
    subjects: dict[Call, _Subject] = {}
    for call in calls:
        if all(map(is_number, (call.sort, *call.function.parameters))):
            for general in _generalised(call):
                if general not in subjects and (subject := _subject(general, call, sequent)):
                    subjects[general] = subject
    return list(subjects.values())


def _claims(subjects: Iterable[_Subject], kinds: Iterable[Callable[[_Subject], Iterator[Term]]]) -> Iterator[Term]:
    """A formula for each subject that has one; then laws of these kinds for the others."""
    without_formula = []
    for subject in subjects:
        formula = _formula(subject)
        if formula is not None:
            yield subject.claim(formula)
        elif all(isinstance(arg, Var | Num) for arg in subject.call.args):
            without_formula.append(subject)
    for kind in kinds:
        for subject in without_formula:
            yield from map(subject.claim, kind(subject))


def _operators(terms: Iterable[Term]) -> set[str]:
    return {node.name for term in terms for node in subterms(term) if isinstance(node, Op)}


def _restates(lemma: Sequent, goal: Sequent) -> bool:
    if [var.sort for var in lemma.variables] != [var.sort for var in goal.variables]:
        return False
    renamed = substitute(lemma.conclusion, dict(zip(lemma.variables, goal.variables, strict=True)))
    return normal(renamed) == normal(goal.conclusion)


def _generalised(call: Call) -> Iterator[Call]:
    """With the numerals that the recursion does not change, or that choose one of its levels; then with none."""
    function, parameters = call.function, call.function.equations[0].patterns
    inner = calls_of(function.equations[0].body, [function])
    levels = counters(Call(function, parameters))
    args = list(parameters)
    for index, (parameter, arg) in enumerate(zip(parameters, call.args, strict=True)):
        counts = any(parameter in free_variables(level) for level in levels)
        if isinstance(arg, Num) and not counts and all(node.args[index] == parameter for node in inner):
            args[index] = arg
    for index, (parameter, arg) in enumerate(zip(parameters, call.args, strict=True)):
        if isinstance(arg, Num) and len(levels) > 1 and parameter in free_variables(levels[0]):
            for value in range(1, min(arg.value, _LARGEST_CASE) + 1):
                yield Call(function, (*args[:index], Num(value), *args[index + 1 :]))
    yield Call(function, tuple(args))
    if len(args) == 1 and has_operation(call, "ipow"):
        for recursion in inner:  # a recursion on digits has a formula at a power of its base, if anywhere
            match recursion.args:
                case [Op("ediv", (_, Num() as base))]:
                    power = op("ipow", base, args[0])
                    yield from (function(power), function(power - 1))


def _subject(general: Call, call: Call, sequent: Sequent) -> _Subject | None:
    """`general` is one of the generalisations of the `call`. None if too few of its values can be had."""
    variables, least = free_variables(general), _least_values(general)
    if not variables or least is None:
        return None
    count, fewest = (_POINTS, _FEWEST_POINTS) if len(variables) > 1 else (_POINTS_ON_A_LINE, _FEWEST_ON_A_LINE)
    grid = Samples.scattered(variables, count, {var: least.get(var, _LEAST_INTEGER) for var in variables})
    guards = tuple(op("le", 0, level) for level in counters(general) if len(free_variables(level)) > 1)
    samples = grid.where(conjunction(guards)).where_valued(general)
    if len(samples.points) < fewest:
        return None
    renaming = {arg: own for arg, own in zip(call.args, general.args, strict=True) if isinstance(arg, Var)}
    companions = tuple(
        substitute(term, renaming)
        for term in applications(sequent.conclusion)
        if term.sort is Scalar.INT and set(free_variables(term)) <= set(renaming)
        if not calls_of(term, [call.function])
    )
    return _Subject(general, least, guards, samples, companions)


def _least_values(general: Call) -> dict[Var, int] | None:
    """Of the variables that count, and those that are natural numbers: the least at which the call is defined."""
    variables, source = free_variables(general), general.function.source
    assert source is not None
    counting = {var for level in counters(general) for var in free_variables(level) if len(free_variables(level)) == 1}
    natural = [arg for arg, sort in zip(general.args, source.parameters, strict=True) if sort is Scalar.NAT]
    for start in range(_LATEST_START + 1):
        least = {var: start if var in counting else 0 for var in variables if var in counting or var in natural}
        try:
            evaluate(lift(substitute(general, {var: Num(least.get(var, 0)) for var in variables})), allowance=QUICK)
        except UndefinedError:
            continue
        except NoValueError:
            return None
        return least
    return None


def _formula(subject: _Subject) -> Term | None:
    """The first that fits: a polynomial, else one with factors that grow, else one in the function's own values."""
    call, variables = subject.call, subject.samples.variables
    counting = [var for var in variables if any(var in free_variables(level) for level in counters(call))]
    passive = [var for var in variables if var not in counting]
    linear: list[Term] = [Num(1), *passive]
    polynomial = [term for term in products(variables, _HIGHEST_DEGREE) if len(free_variables(term)) <= 2]
    families: list[list[Term]] = []
    for n in counting[:1]:
        families += [[op("ipow", base, n)] for base in (*linear[1:], *_bases(call))]
        families += [[op("factorial", n)], [op("fib", n), op("fib", n + 1)]]
        families += [[term, substitute(term, {n: n + 1})] for term in subject.companions]
    bases = [polynomial[: len(subject.samples.points) // 2]]
    bases += [[a * b for a in (Num(1), *family) for b in (*linear, *counting)] for family in families]
    if passive and not loop(call):
        units = [substitute(call, {var: Num(int(var == one)) for var in passive}) for one in (None, *passive)]
        bases.append([a * b for a in (Num(1), *units) for b in linear])
    return next(filter(None, (_fit(call, basis, subject.samples) for basis in bases)), None)


def _bases(call: Call) -> list[Num]:
    """The numerals whose powers the function may grow like: the least two, and those in its definition."""
    found = {node.value for node in subterms(call.function.equations[0].body) if isinstance(node, Num)}
    return [Num(value) for value in sorted({2, 3} | found) if value > 1][:_MOST_BASES]


def _fit(call: Call, basis: Sequence[Term], samples: Samples) -> Term | None:
    found = fit(samples.column(call), basis, samples)
    if found is None or max(map(abs, (found.scale, *found.weights))) > _LARGEST_COEFFICIENT:
        return None
    return op("eq", call if found.scale == 1 else found.scale * call, found.multiple)


def _group(subject: _Subject) -> list[Call]:
    """Mutually recursive functions are bounded together, as the induction needs."""
    function = subject.call.function
    return [Call(f, subject.call.args) for f in function.group if f.parameters == function.parameters]


def _bounds(subject: _Subject) -> Iterator[Term]:
    column, group = subject.samples.column, _group(subject)
    if subject.call != group[0]:
        return
    lowest = [min(column(call), default=-1) for call in group]
    if min(lowest) >= 0:
        yield conjunction(op("le", least, call) for least, call in zip(lowest, group, strict=True))
    if len(group) > 1:
        return
    for var in reversed(subject.samples.variables):
        gaps = column(subject.call - var)  # an extreme that the later samples do not move is likely to last
        if 0 <= min(gaps) == min(gaps[: len(gaps) // 2]):
            yield op("lt" if min(gaps) else "le", var, subject.call)
        elif 0 >= max(gaps) == max(gaps[: len(gaps) // 2]):
            yield op("le", subject.call, var)


def _congruences(subject: _Subject) -> Iterator[Term]:
    group, found = _group(subject), []
    if subject.call != group[0]:
        return
    for call in group:
        first, *rest = subject.samples.column(call) or [0]
        modulus = math.gcd(*(value - first for value in rest))
        if 1 < modulus <= _LARGEST_COEFFICIENT:
            found.append(op("eq", op("emod", call, modulus), first % modulus))
    if found:
        yield conjunction(found)
