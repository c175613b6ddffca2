"""The lemmas that no goal shows: the laws that exploration finds among a claim's own functions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lakatos.algebra.exploration import Exploration, Symbol, constructors_of, variables_for
from lakatos.algebra.trials import Trials
from lakatos.kernel.sorts import Scalar, constructors
from lakatos.kernel.terms import (
    Binder,
    Call,
    Members,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    functions_used,
    op,
    size,
    subterms,
)
from lakatos.prove.laws.lists import list_of
from lakatos.prove.proof.matching import label, match_exactly
from lakatos.prove.proof.steps import Proof
from lakatos.prove.structures.search import InductionSearch

STEPS = 12_000
"""Of rewriting, for one attempt at the claim."""
_STEPS_AT_FIRST, _STEPS_FOR_LAW = 1_200, 2_500
"""Most laws that can be proved at all take few steps, so a failure is at first kept cheap."""
_SMALL_TERM, _LARGEST_TERM = 5, 7
_MOST_UNPROVED = 10
"""After so many failures, the rest of some laws are left untried."""
_MOST_PROMISING = 4


def with_signs(statement: Term, search: InductionSearch, trials: Trials) -> Proof | None:
    """Another attempt, if the claim has sizes or the like that can be shown not to be negative."""
    functions = [f for f in functions_used(statement) if f.sort is Scalar.INT and any(map(constructors, f.parameters))]
    count = len(search.pool.lemmas)
    for call in (Call(function, function.variables) for function in functions):
        _proving([op("lt", 0, call), op("le", 0, call)], search, trials, _STEPS_AT_FIRST)
    return search.attempt(statement, 1, STEPS) if len(search.pool.lemmas) > count else None


def by_exploring(statement: Term, search: InductionSearch, trials: Trials, exploring: Trials) -> Proof | None:
    """Between attempts at the claim it explores: first each recursion with what that rests on, then all together."""
    whole = _signature(statement)
    parts = [Call(function, function.variables) for function in functions_used(statement) if function.measure]
    signatures = {frozenset(symbols): symbols for symbols in map(_signature, parts) if set(symbols) != set(whole)}
    exploration = Exploration(whole, exploring)
    small = _small_laws(exploration)
    promising = _promising(small, statement)
    unproved: list[Term] = []
    for symbols in sorted(signatures.values(), key=_breadth):
        count = len(search.pool.lemmas)
        laws = _small_laws(Exploration(symbols, exploring))
        failed = _proving(laws, search, trials, _STEPS_AT_FIRST)
        unproved += _proving(failed, search, trials, _STEPS_AT_FIRST)  # a later law may have been what they lacked
        if len(search.pool.lemmas) > count:
            promising = _proving(promising, search, trials, _STEPS_FOR_LAW)
            if proof := search.attempt(statement, 1, STEPS // 2):
                return proof
    for laws in _by_size(small, exploration):
        failed = _proving(laws, search, trials, _STEPS_AT_FIRST)
        promising = _proving([*promising, *_promising(failed, statement)], search, trials, 2 * _STEPS_FOR_LAW)
        if proof := search.attempt(statement, 2, 2 * STEPS):
            return proof
        unproved = _proving([*failed, *unproved], search, trials, _STEPS_FOR_LAW)
        if proof := search.attempt(statement, 2, STEPS):
            return proof
    return search.attempt(statement, 3, 10 * STEPS)


def _breadth(symbols: Sequence[Symbol]) -> int:
    """It grows with the number of terms that the symbols make. Basic functions have few, and all else needs them."""
    return sum(4 ** len(symbol.parameters) for symbol in symbols)


def _small_laws(exploration: Exploration) -> list[Term]:
    return [*(law for _ in range(_SMALL_TERM) for law in exploration.grow()), *exploration.conditional()]


def _by_size(small: list[Term], exploration: Exploration) -> Iterator[list[Term]]:
    yield small
    while exploration.size < _LARGEST_TERM:
        yield exploration.grow()


def _promising(laws: Sequence[Term], statement: Term) -> list[Term]:
    """The equations with a side that is more general than a call in the claim. One may be its strengthening."""
    calls = [node for node in subterms(statement) if isinstance(node, Call)]

    def generalises(side: Term) -> bool:
        matches = (match_exactly(side, call, free_variables(side)) for call in calls if isinstance(side, Call))
        return any(values is not None and not all(isinstance(v, Var) for v in values.values()) for values in matches)

    def is_idle(law: Term) -> bool:
        """Whether it only rearranges a call, or wraps one."""
        left, right = children(law)
        return (label(left), size(left)) == (label(right), size(right)) or right in subterms(left)

    equations = (law for law in laws if label(law) in ("eq", "iff") and not is_idle(law))
    found = [law for law in equations if any(map(generalises, children(law)))]
    return sorted(found, key=lambda law: -len(free_variables(law)))[:_MOST_PROMISING]


def _proving(laws: Sequence[Term], search: InductionSearch, trials: Trials, steps: int) -> list[Term]:
    """Adds to the pool the laws that are news and can be proved, and returns those that cannot."""
    unproved: dict[Term, Term] = {}
    for law in laws:
        if len(unproved) == _MOST_UNPROVED:
            break
        statement = search.news(law, _STEPS_FOR_LAW)
        if statement is None or statement in unproved or trials.truth(law).fails:
            continue
        if proof := search.attempt(statement, 1, steps):
            search.pool.add(proof)
        else:
            unproved[statement] = law
    return list(unproved.values())


def _signature(statement: Term) -> list[Symbol]:
    """The functions that a term rests on, with the constructors and the arithmetic that they use."""
    functions = [function for function in functions_used(statement) if not function.is_domain]
    symbols = [Symbol.of(Call(function, function.variables)) for function in functions]
    bodies = [statement, *(equation.body for function in functions for equation in function.equations)]
    for node in (node for body in bodies for node in subterms(body)):
        match node:
            case Binder(kind, var, Members(xs), body):
                symbols.append(Symbol.of(Binder(kind, var, Members(Var("#", xs.sort)), body)))
            case Op(name, args) if list_of(node) is not None or name in ("sort", "add", "mul", "le", "max", "min"):
                symbols.append(Symbol.of(Op(name, tuple(Var(f"#{place}", arg.sort) for place, arg in enumerate(args)))))
            case Num(0 | 1):
                symbols.append(Symbol.of(node))
    sorts = dict.fromkeys(var.sort for symbol in symbols for var in symbol.parameters)
    for sort in sorts:
        symbols += constructors_of(sort)
        if any(symbol.body.sort is Scalar.PROP for symbol in symbols):
            symbols.append(Symbol.of(op("eq", Var("x", sort), Var("y", sort))))
    return list(dict.fromkeys([*variables_for(symbols), *symbols]))
