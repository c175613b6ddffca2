"""Induction on integers, lists and data. A prover chooses the variable and the scheme; this makes the goals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate

from lakatos.kernel.sorts import Data, ListOf, Scalar, Sort, constructors
from lakatos.kernel.terms import (
    Num,
    Term,
    Var,
    children,
    conjunction,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
    subterms,
    types_used,
)
from lakatos.kernel.translator import argument, lean, type_name, variable
from lakatos.prove.proof.cases import Split, on_values, shape_of
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import Omega
from lakatos.prove.proof.reasons import LOGIC, Kind, Reason
from lakatos.prove.proof.steps import (
    DECIDE,
    Assumption,
    Instance,
    Intro,
    Part,
    Proof,
    Stated,
    Substitution,
    Tactic,
    both,
    code,
    computation,
    conjuncts,
    instance,
    tactic,
    term,
)


@dataclass(frozen=True)
class Induction(Split):
    """The goals are the first cases, and then the step. `hypotheses` are among the step's facts, the earliest first."""

    hypotheses: tuple[Proof, ...]

    @property
    def bases(self) -> tuple[Goal, ...]:
        return self.goals[:-1]

    @property
    def step(self) -> Goal:
        return self.goals[-1]


@dataclass(frozen=True)
class Blocks:
    """Block `k`, for `k >= 0`, holds the `stride` integers from `stride * k + start`."""

    start: int
    stride: int

    def members(self, k: Var) -> list[Term]:
        first = k if self.stride == 1 else self.stride * k
        return [first + Num(offset) if offset else first for offset in range(self.start, self.start + self.stride)]


@dataclass(frozen=True, eq=False, kw_only=True)
class InBlocks(Tactic):
    """The step that `induct_in_blocks` makes, with its parts as a reader is to be told them."""

    var: Var
    k: Var
    natural: Assumption
    invariant: Sequence[Assumption]
    early: range
    """The values of `var` below the first block."""
    base: Proof
    kept: Proof
    members: Sequence[tuple[Term, Proof]]
    """Each member of block `k`, with the proof of the target there."""


@dataclass(frozen=True, eq=False, kw_only=True)
class BelowBound(Instance):
    """An instance of statements that hold wherever a measure is below a bound, by induction on the bound."""

    measure: Term
    bound: Var
    hypotheses: Sequence[Assumption]
    steps: Sequence[Intro]
    """Each statement below the next bound. The first is the one that is wanted."""


def induct(
    goal: Goal,
    var: Var,
    start: Term,
    *,
    depth: int = 1,
    general: Sequence[Var] = (),
    carrying: Sequence[Proof] | None = None,
) -> Induction | None:
    """From each `depth` integers in a row to the next. None unless the goal `entails` that `start <= var`.

    What is shown for each integer is `forall general, carrying -> target`. By default it carries each fact about those
    variables that does not follow from `start <= var`. To strengthen it, start from another target.
    """
    bound = op("le", start, var)
    reached = goal.linear(bound)
    if reached is None:
        return None
    outside = goal.forgetting(var, *general)
    if carrying is None:
        running = Omega([bound, *(fact.statement for fact in outside.facts)])
        carrying = [fact for fact in _about(goal, [var, *general]) if not running.proves(fact.statement)]
    motive = forall(general, implication((fact.statement for fact in carrying), goal.target))
    fixed = replace(outside, variables=tuple(other for other in goal.variables if other not in (var, *general)))

    bases = [fixed.towards(substitute(motive, {var: _plus(start, offset)})).opened() for offset in range(depth)]
    *earlier, next_case = (substitute(motive, {var: _plus(var, offset)}) for offset in range(depth + 1))
    in_range = Assumption(bound)
    assumed, hypotheses = _hypotheses(earlier)
    step = replace(fixed, variables=(*fixed.variables, var)).given(in_range, *hypotheses).towards(next_case).opened()

    def assemble(proofs: Sequence[Proof]) -> Proof:
        *first, last = map(fixed.back_from, [*bases, step], proofs)
        conditions = [bound, *(assumption.statement for assumption in assumed)]
        passing = Intro(forall([var], implication(conditions, next_case)), (var, in_range, *assumed), last)
        reason = Reason(
            Kind.INDUCTION, "induction on {0}" if start == Num(0) else "induction on {0} from {1}", (var, start)
        )
        whole = _by_principle(forall([var], op("implies", bound, motive)), reason, start, first, passing)
        return instance(whole, var, reached, *general, *carrying)

    return Induction((*bases, step), assemble, hypotheses)


def induct_on_measure(goal: Goal, measure: Term, moving: Sequence[Var]) -> Induction:
    """Strong induction: while the measure is positive, the claim may be assumed wherever it is smaller.

    The one hypothesis reads `forall others, 0 < measure -> measure at others < measure -> facts -> target`, with the
    facts that speak of the `moving` variables.
    """
    carrying = _about(goal, moving)
    claim = implication((fact.statement for fact in carrying), goal.target)
    others: dict[Var, Var] = {}
    for var in moving:
        others[var] = fresh(var, [*goal.variables, *others.values()])
    smaller = substitute(measure, others)
    falls = [op("lt", 0, measure), op("lt", smaller, measure)]
    hypothesis = Assumption(forall(others.values(), implication(falls, substitute(claim, others))), is_inductive=True)
    outside = goal.forgetting(*moving)
    step = outside.given(hypothesis).towards(claim).opened()

    def assemble(proofs: Sequence[Proof]) -> Proof:
        statement = forall(moving, op("implies", hypothesis.statement, claim))
        passing = Intro(statement, (*moving, hypothesis), outside.back_from(step, proofs[0]))
        size = fresh(Var("t", Scalar.INT), [*goal.variables, *others.values()])
        own, earlier = " ".join(map(variable, moving)), " ".join(map(variable, others.values()))
        whole = tactic(
            forall([size, *moving], op("implies", op("eq", measure, size), claim)),
            Reason(Kind.INDUCTION, "strong induction on {0}", (measure,)),
            "exact measure_induction fun _ ih {0} _ => {1} {0} fun {2} _ _ => ih {3} (by omega) (by omega) {2} rfl",
            own,
            Stated(passing),
            earlier,
            argument(smaller),
        )
        return instance(whole, measure, *moving, term(op("eq", measure, measure), LOGIC, "rfl"), *carrying)

    return Induction((step,), assemble, (hypothesis,))


def induct_on_structure(goal: Goal, var: Var, general: Sequence[Var], *, depth: int = 1) -> Split:
    """One case for each shape of a list or of data, to this depth, in which the claim may be assumed of each part.

    What is shown for each value is `forall general, facts -> target`, with the facts that speak of those variables.
    """
    carrying = _about(goal, [var, *general])
    motive = forall(general, implication((fact.statement for fact in carrying), goal.target))
    outside = goal.forgetting(var, *general)
    fixed = replace(outside, variables=tuple(other for other in goal.variables if other not in (var, *general)))
    shapes = list(_shapes(var.sort, depth, [other for other in goal.variables if other != var]))
    parts = [
        [node for child in children(shape) for node in subterms(child) if node.sort == var.sort] for shape in shapes
    ]
    cases = []
    for shape, smaller in zip(shapes, parts, strict=True):
        *hypotheses, conclusion = (substitute(motive, {var: value}) for value in (*smaller, shape))
        cases.append(forall(free_variables(shape), implication(hypotheses, conclusion)))
    goals = tuple(
        fixed.towards(case).opened(inductive=len(smaller)) for case, smaller in zip(cases, parts, strict=True)
    )

    def assemble(proofs: Sequence[Proof]) -> Proof:
        if depth == 1 and _is_plain(var.sort):
            principle = f"refine {'List' if isinstance(var.sort, ListOf) else type_name(var.sort)}.rec"
        else:
            principle = _by_size(f"fun {variable(var)} => {lean(motive)}", cases, shapes, parts)
        reason = Reason(Kind.INDUCTION, "induction on {0}", (var,))
        then = map(fixed.back_from, goals, proofs)
        whole = tactic(forall([var], motive), reason, "{}" + " ?_" * len(cases), principle, then=then)
        return instance(whole, var, *general, *carrying)

    return Split(goals, assemble)


def _shapes(sort: Sort, depth: int, taken: Sequence[Var]) -> Iterator[Term]:
    """Only the last field of the same sort is split further."""
    for constructor in constructors(sort):
        shape = shape_of(constructor, taken)
        *_, last = None, *(field for field in free_variables(shape) if field.sort == sort)
        if depth == 1 or last is None:
            yield shape
        else:
            others = [*taken, *(field for field in free_variables(shape) if field != last)]
            yield from (substitute(shape, {last: inner}) for inner in _shapes(sort, depth - 1, others))


def _is_plain(sort: Sort) -> bool:
    """Whether its recursor has one motive."""
    if not isinstance(sort, Data):
        return True
    held = (field for each in sort.constructors for field in each.fields if field != sort)
    return not any(sort in types_used(Var("x", field)) for field in held)


def _by_size(motive: str, cases: Sequence[Term], shapes: Sequence[Term], parts: Sequence[Sequence[Term]]) -> str:
    binders = " ".join(f"(hc{place} : {lean(case)})" for place, case in enumerate(cases))
    arms = []
    for place, (shape, smaller) in enumerate(zip(shapes, parts, strict=True)):
        hypotheses = [f"(ih {argument(part)} (by simp <;> omega))" for part in smaller]
        arms.append(" ".join([f"| {lean(shape)}, ih => hc{place}", *map(variable, free_variables(shape)), *hypotheses]))
    return f"refine (fun {binders} => size_induction (P := {motive}) fun\n  " + "\n  ".join(arms) + ")"


def induct_in_blocks(
    goal: Goal, var: Var, low: int, k: Var, block: Blocks, natural: Assumption, invariant: Sequence[Assumption]
) -> Split:
    """Induction with an invariant, for a goal that `entails` that `low <= var`. Block `k` is `block.members(k)`.

    The goals are the target below the first block, the invariant at `k = 0`, the invariant at `k + 1`, and the target
    throughout block `k`. The last two may cite `natural`, which says `0 <= k`, and the parts of the invariant.
    """
    reached = goal.linear(op("le", low, var))
    assert reached is not None
    fixed = replace(goal.forgetting(var), variables=tuple(other for other in goal.variables if other != var))
    whole = conjunction(part.statement for part in invariant)
    assumed = Assumption(whole, is_note=True)
    inside = replace(fixed, variables=(*fixed.variables, k), facts=(*fixed.facts, natural, *invariant))

    def between(place: Goal, first: Term, after: Term, values: list[Term]) -> Split:
        limits = [op("le", first, var), op("lt", var, after)]
        opened = place.towards(forall([var], implication(limits, goal.target))).opened()
        narrow = opened.without(place.facts)
        if not values:
            return Split((), lambda _: place.back_from(opened, tactic(goal.target, LOGIC, "omega", given=narrow.facts)))
        split = on_values(narrow, var, values)
        return Split(split.goals, lambda proofs: place.back_from(opened, split.assemble(proofs)))

    early = between(fixed, Num(low), Num(block.start), [Num(value) for value in range(low, block.start)])
    first = block.stride * k + Num(block.start)
    within = between(inside, first, first + block.stride, block.members(k))
    base, passed = fixed.towards(substitute(whole, {k: Num(0)})), inside.towards(substitute(whole, {k: k + 1}))

    def assemble(proofs: Sequence[Proof]) -> Proof:
        count = len(early.goals)
        halves = proofs[count + 1], within.assemble(proofs[count + 2 :])
        step = tactic(op("and", *(half.statement for half in halves)), LOGIC, "constructor", then=halves)
        supplied = Substitution(step.statement, None, tuple(zip(conjuncts(assumed), invariant, strict=False)), step)
        statement = forall([k], implication([natural.statement, whole], step.statement))
        template = "refine induction_in_blocks {} {} {} (fun {} => {}) ?_ ?_ ?_"
        general = InBlocks(
            forall([var], op("implies", reached.statement, goal.target)),
            Reason(Kind.INDUCTION, "induction on {0}, with the invariant {1}", (k, whole)),
            code(template, low, block.start, block.stride, variable(k), lean(whole)),
            then=(early.assemble(proofs[:count]), proofs[count], Intro(statement, (k, natural, assumed), supplied)),
            var=var,
            k=k,
            natural=natural,
            invariant=invariant,
            early=range(low, block.start),
            base=proofs[count],
            kept=proofs[count + 1],
            members=tuple(zip(block.members(k), proofs[count + 2 :], strict=True)),
        )
        return instance(general, var, reached)

    return Split((*early.goals, base, passed, *within.goals), assemble)


def _about(goal: Goal, variables: Sequence[Var]) -> list[Proof]:
    return [fact for fact in goal.facts if set(variables).intersection(free_variables(fact.statement))]


def _plus(index: Term, offset: int) -> Term:
    if isinstance(index, Num):
        return Num(index.value + offset)
    return index + offset if offset else index


def _hypotheses(earlier: Sequence[Term]) -> tuple[list[Assumption], tuple[Proof, ...]]:
    """What the step assumes, and the cases in that. Beyond two, they come as one conjunction grouped to the left."""
    if len(earlier) <= 2:
        assumed = [Assumption(case, is_inductive=True) for case in earlier]
        return assumed, tuple(assumed)
    windows = list(accumulate(earlier, lambda window, case: op("and", window, case)))
    whole = Assumption(windows[-1], is_inductive=True)
    rest: Proof = whole
    cases: list[Proof] = []
    for window, case in zip(windows[-2::-1], earlier[:0:-1], strict=True):
        cases.append(Part(case, rest, 2))
        rest = Part(window, rest, 1)
    return [whole], (rest, *reversed(cases))


def _by_principle(statement: Term, reason: Reason, start: Term, first: Sequence[Proof], step: Proof) -> Proof:
    if len(first) == 1:
        return tactic(statement, reason, "refine induction_from {} ?_ ?_", start, then=[first[0], step])
    if len(first) == 2:
        then = [first[0], _shown(first[1]), step]
        return tactic(statement, reason, "refine two_step_induction_from {} ?_ ?_ ?_", start, then=then)
    window = reduce(both, first)
    if all(map(_is_computed, first)):
        window = computation(window.statement)
    template = "refine window_induction _ {} {} ?_ ?_"
    return tactic(statement, reason, template, start, len(first) - 1, then=[Stated(window), Stated(step)])


def _is_computed(proof: Proof) -> bool:
    return isinstance(proof, Tactic) and proof.code == DECIDE


def _shown(base: Proof) -> Proof | Stated:
    """The principle spells the case as `0 + 1`, which only the kernel takes for 1."""
    return base if _is_computed(base) else Stated(base)
