"""Changes of a goal that several provers begin with, and the closers for what is left over on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, reduce
from typing import TypeAlias

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import Ring, cast, content, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    children,
    exists,
    forall,
    free_variables,
    fresh,
    implication,
    map_children,
    op,
    size,
    substitute,
    subterms,
)
from lakatos.kernel.translator import lean
from lakatos.lean.checker import Outcome
from lakatos.prove.computation import MOMENT, constant, decision
from lakatos.prove.proof.cases import in_parts
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import ALGEBRA, DEFINITION, LOGIC, certificate
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Assumption, Intro, Proof, Stated, all_steps, instance, lemma, symmetric, tactic
from lakatos.prove.protocol import Session

Procedure: TypeAlias = Callable[[Goal, Session], Proof | None]
"""A closer that may hand goals to other provers."""

_CASTS = {"eq": "Rat.intCast_inj", "le": "Rat.intCast_le_intCast", "lt": "Rat.intCast_lt_intCast"}
_TRIAL = 10_000
_SHORT = 12
"""A sum with fewer terms is written out."""


def from_start(close: Procedure) -> Callable[[Term, Session], Iterator[Proof]]:
    """A prover's `proofs`. The procedure meets the claim `unrolled` and opened, with what it denies assumed."""

    def proofs(statement: Term, session: Session) -> Iterator[Proof]:
        start = Goal(statement)
        if proof := start.via(unrolled(start).opened(negations=True), lambda goal: close(goal, session)):
            yield proof

    return proofs


def side(goal: Goal, session: Session) -> Proof | None:
    """The closer for a target that is expected to be easy."""
    if proof := justify(goal, goal.target) or decision(goal.target, MOMENT):
        return proof
    linear = goal.without(fact for fact in goal.facts if not is_linear(fact.statement))
    if linear.facts != goal.facts and session.plausible(linear.closed()) and (proof := session.ask(linear)):
        return proof
    return session.ask(goal)


def if_plausible(goal: Goal, session: Session, share: float = 0.5) -> Proof | None:
    """The closer for a target that may well be false, which a glance at small points shows sooner than the provers."""
    return session.ask(goal, share=share) if session.plausible(goal.closed()) else None


def checked(goal: Goal, proof: Proof, session: Session, heartbeats: int = _TRIAL) -> Proof | None:
    """The proof, if Lean accepts it from just the assumptions that it cites."""
    return proof if trial(goal, proof, session, heartbeats).ok else None


def trial(goal: Goal, proof: Proof, session: Session, heartbeats: int = _TRIAL) -> Outcome:
    variables = [var for var in goal.variables if var in proof.free]
    assumed = [step for step in all_steps(proof) if isinstance(step, Assumption) and step in proof.free]
    statement = forall(variables, implication((each.statement for each in assumed), proof.statement))
    whole = Intro(statement, (*variables, *assumed), proof)
    return session.check(statement, whole if whole.binders else proof, heartbeats=heartbeats)


def by_conjuncts(goal: Goal, close: Closer, session: Session) -> Proof | None:
    """Closes the last conjunct of the target. Those before it, mostly conditions for being defined, go to anyone."""
    split = in_parts(goal, cumulative=True) if isinstance(goal.target, Op) and goal.target.name == "and" else None
    if split is None:
        return goal.via(goal.opened(negations=True), close)
    first, rest = split.goals
    last = by_conjuncts(rest, close, session)
    return last and split.join([side(first, session), last])


def unrolled(goal: Goal) -> Goal:
    """With the calls that do not recurse, and the short sums of variables, written out in the target."""
    plain = _unrolled(goal.target)
    if plain == goal.target:
        return goal
    return goal.moved(lambda proof: tactic(goal.target, DEFINITION, "show {}", lean(plain), then=[proof]), plain)


@lru_cache(maxsize=256)
def _unrolled(term: Term) -> Term:
    match term := map_children(_unrolled, term):
        case Call(function, args) if free_variables(term) and _is_abbreviation(function):
            (equation,) = function.equations
            parameters = [pattern for pattern in equation.patterns if isinstance(pattern, Var)]
            return _unrolled(substitute(equation.body, dict(zip(parameters, args, strict=True))))
        case Binder("sum" | "prod" as kind, var, Span(low, high), body) if free_variables(term):
            first, last = constant(low), constant(high)
            if first is not None and last is not None and last - first < _SHORT:
                terms = (_unrolled(substitute(body, {var: Num(k)})) for k in range(first, last + 1))
                start: Term = Num(int(kind == "prod"), term.sort)
                return reduce(lambda a, b: op("add" if kind == "sum" else "mul", a, b), terms, start)
    return term


def _is_abbreviation(function: Function) -> bool:
    equation, *others = function.equations
    if others or function.sort is Scalar.SERIES or not all(isinstance(each, Var) for each in equation.patterns):
        return False
    nodes = subterms(equation.body)
    return not any(isinstance(n, Binder) or (isinstance(n, Call) and n.function in function.group) for n in nodes)


def solved(goal: Goal) -> Goal:
    """With each integer variable that an equation gives in terms of the others replaced by its value."""
    options = [(fact, *solution) for fact in goal.facts for solution in _solutions(fact.statement)]
    if not options:
        return goal
    fact, var, value, sign = min(options, key=lambda option: (not is_linear(option[2]), size(option[2])))
    if fact.statement == op("eq", value, var):
        equation = fact
    elif fact.statement == op("eq", var, value):
        equation = symmetric(fact)
    else:
        equation = by_algebra(value, var, [(Num(sign), fact)])
    return solved(goal.without([fact]).substituting(equation))


def _solutions(statement: Term) -> Iterator[tuple[Var, Term, int]]:
    """A variable, its value, and the sign by which `value - var` is the difference of the two sides."""
    match statement:
        case Op("eq", (left, right)) if left.sort is Scalar.INT:
            for one, value, sign in (left, right, -1), (right, left, 1):
                if isinstance(one, Var) and one not in free_variables(value):
                    yield one, value, sign
                    return
            if not is_tame(statement):
                return
            ring = Ring.of(statement)
            difference = ring.polynomial(left - right)
            for index, var in enumerate(ring.atoms):
                slope = difference.derivative(index)
                if isinstance(var, Var) and (slope * slope).is_one():
                    value = ring.term(ring.generator(var) - difference * slope)
                    if var not in free_variables(value):
                        yield var, value, -1 if slope.is_one() else 1


def with_quotient(goal: Goal, divisibility: Proof) -> Goal:
    """With `a = d * k` in place of the fact `d | a`. `k` is the last of `variables`."""
    d, a = children(divisibility.statement)
    bound = [node.var for node in goal.nodes if isinstance(node, Binder | Quantified)]
    k = fresh(Var("k", Scalar.INT), [*goal.variables, *bound])  # a reader would confuse two of one name
    existence = lemma(exists([k], op("eq", a, d * k)), LOGIC, "id", Stated(divisibility))
    return goal.without([divisibility]).obtaining(existence)


def naming(goal: Goal, value: Term, name: str) -> Goal:
    """With a new variable, the last of `variables`. The last fact says `var = value`."""
    var = fresh(Var(name, value.sort), goal.variables)
    return goal.obtaining(lemma(exists([var], op("eq", var, value)), LOGIC, "⟨_, rfl⟩"))


def taking(goal: Goal, witness: Term) -> Goal:
    """What is left to show of an existence, once its witness is chosen."""
    existence = goal.target
    assert isinstance(existence, Quantified) and existence.kind == "exists"
    reason = certificate("taking {0}", witness)
    rest = substitute(existence.body, {existence.var: witness})
    return goal.moved(lambda proof: tactic(existence, reason, "refine ⟨{}, ?_⟩", witness, then=[proof]), rest)


def generalised(goal: Goal, term: Term, name: str = "t") -> Goal:
    """With a new variable, the last of `variables`, in place of a term. The facts are all that is known of it."""
    var, later = goal.binding(Var(name, term.sort))
    stale = [fact for fact in goal.facts if term in subterms(fact.statement)]
    assumed = [Assumption(replaced(fact.statement, term, var)) for fact in stale]
    target = replaced(goal.target, term, var)
    statement = forall([var], implication((each.statement for each in assumed), target))
    later = later.moved(lambda proof: instance(Intro(statement, (var, *assumed), proof), term, *stale), target)
    return later.without(stale).given(*assumed)


def in_integers(goal: Goal) -> Goal | None:
    """A comparison of polynomials in integers that is one of rationals only because it divides by a numeral."""
    match goal.target:
        case Op("eq" | "le" | "lt" as name, (a, b)) if a.sort is Scalar.RAT:
            ring = Ring.of(a, b)
        case _:
            return None
    if any(atom.sort is not Scalar.INT for atom in ring.atoms):
        return None
    sides = ring.polynomial(a), ring.polynomial(b)
    whole = op(name, *(ring.term(side * content(*sides).denominator) for side in sides))
    template = "have h := {}.2 {}\ntry push_cast at h\ngrind"
    return goal.moved(lambda proof: tactic(goal.target, ALGEBRA, template, _CASTS[name], Stated(proof)), whole)


def with_atoms_cast(goal: Goal) -> Goal:
    """A comparison of integers as one of rationals, so that an atom may be replaced by a fraction."""
    target = goal.target
    if symbol(target) not in _CASTS or children(target)[0].sort is not Scalar.INT:
        return goal
    ring = Ring.of(target)
    sides = [(cast(side, Scalar.RAT), ring.term(ring.polynomial(side), Scalar.RAT)) for side in children(target)]
    wider = op(symbol(target), *(side for side, _ in sides))
    template = f"refine {_CASTS[symbol(target)]}.1 ?_"
    later = goal.moved(lambda proof: tactic(target, LOGIC, template, then=[proof]), wider)
    for side, pushed in sides:
        later = later if side == pushed else later.rewriting(by_algebra(side, pushed))
    return later
