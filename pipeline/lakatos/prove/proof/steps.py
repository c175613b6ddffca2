"""A proof as a tree of steps. Each step holds the total proposition that it proves, and why that is so.

A step refers to another by holding it, so provers make up no names and write no `have`. A fact that nothing holds is
not in the tree, and one that several steps hold is proved once. `printer` decides what is named, and where.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, TypeAlias, TypeVar, assert_never

from lakatos.kernel.terms import Op, Quantified, Term, Var, free_variables, op, substitute
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.reasons import COMPUTATION, LOGIC, Kind, Reason


@dataclass(frozen=True, eq=False)
class _Step:
    statement: Term
    is_note: bool = field(default=False, kw_only=True)
    """`omega` and `grind` read every hypothesis. A note is kept out of their sight, unless they are `given` it."""

    @cached_property
    def free(self) -> frozenset[Var | Assumption]:
        """The variables and assumptions that must be in force where the step stands."""
        assert isinstance(self, Proof)
        return _free(self)


@dataclass(frozen=True, eq=False)
class Assumption(_Step):
    """A hypothesis. An `Intro`, `Cases` or `Substitution` above it binds this very object."""

    is_inductive: bool = field(default=False, kw_only=True)
    """It is an induction hypothesis."""


@dataclass(frozen=True, eq=False)
class Part(_Step):
    """Side 1 or 2 of a conjunction, or that direction of an equivalence."""

    whole: Proof
    side: int


@dataclass(frozen=True, eq=False)
class Instance(_Step):
    """A general statement, at terms for its variables and with proofs of its hypotheses."""

    general: Proof
    args: tuple[Term | Proof, ...]


@dataclass(frozen=True, eq=False)
class Application(_Step):
    """A Lean term: as a rule, a lemma applied."""

    reason: Reason
    code: Code
    states_premises: bool = field(default=False, kw_only=True)
    """The code cites each fact as `statement := proof`, so a proof needs no brackets there, nor a long one a `have`."""


@dataclass(frozen=True, eq=False)
class Tactic(_Step):
    """A tactic, which finds the `given` facts among its hypotheses. `then` proves the goals that it leaves."""

    reason: Reason
    code: Code
    given: tuple[Proof, ...] = ()
    then: tuple[Proof | Stated, ...] = ()


@dataclass(frozen=True, eq=False)
class Intro(_Step):
    """Let these variables be given, and suppose these hypotheses."""

    binders: tuple[Var | Assumption, ...]
    proof: Proof


@dataclass(frozen=True, eq=False)
class Cases(_Step):
    """`alternatives` proves `exists witnesses, A or B or …`, and each case assumes one of those.

    With one case it only names the witnesses. With no `alternatives`, the cases are a condition and its negation.
    """

    alternatives: Proof | None
    witnesses: tuple[Var, ...]
    cases: tuple[tuple[Assumption, Proof], ...]


@dataclass(frozen=True, eq=False)
class Substitution(_Step):
    """`equation` proves `value = var`, and `var` goes. `restated` pairs each fact with what it says afterwards.

    With no equation, it only supplies facts that a proof had assumed before they were known.
    """

    equation: Proof | None
    restated: tuple[tuple[Proof, Assumption], ...]
    proof: Proof


Proof: TypeAlias = Assumption | Part | Instance | Application | Tactic | Intro | Cases | Substitution


@dataclass(frozen=True)
class Stated:
    """A proof whose statement Lean must be told: it cannot infer it at that place, or would spell it otherwise."""

    proof: Proof


@dataclass(frozen=True)
class Code:
    """Lean text with a `{}` for each argument. Text with line breaks of its own keeps its layout.

    A term or a proof is printed so that it can stand as one argument, a list as `[a, b]`, and a string as it is.
    """

    template: str
    args: tuple[Argument, ...] = ()


Argument: TypeAlias = "Term | Proof | Stated | Code | str | int | list[Argument]"

_Found = TypeVar("_Found")

DECIDE = Code("decide +kernel")


def code(template: str, *args: Argument) -> Code:
    return Code(template, args)


def lemma(statement: Term, reason: Reason, name: str, *args: Argument) -> Application:
    return Application(statement, reason, code(name + " {}" * len(args), *args))


def term(statement: Term, reason: Reason, template: str, *args: Argument) -> Application:
    return Application(statement, reason, code(template, *args))


def tactic(
    statement: Term,
    reason: Reason,
    template: str,
    *args: Argument,
    given: Iterable[Proof] = (),
    then: Iterable[Proof | Stated] = (),
) -> Tactic:
    return Tactic(statement, reason, code(template, *args), tuple(given), tuple(then))


def computation(statement: Term) -> Tactic:
    """For a closed statement that the kernel can decide."""
    return Tactic(statement, COMPUTATION, DECIDE)


def theorem(statement: Term, lean_name: str) -> Application:
    """A theorem of the graph."""
    return lemma(statement, Reason(Kind.THEOREM, lean_name), lean_name)


def written(statement: Term, tactics: str) -> Tactic:
    """Tactics from outside, which are printed just as they came."""
    return tactic(statement, Reason(Kind.OUTSIDE), "{}", tactics)


def instance(general: Proof, *args: Term | Proof) -> Proof:
    """The arguments follow the `forall`s and the `->`s of the statement."""
    statement = general.statement
    values: dict[Var, Term] = {}
    for arg in args:
        match statement:
            case Quantified("forall", var, body) if not isinstance(arg, Proof):
                values[var], statement = arg, body
            case Op("implies", (_, conclusion)) if isinstance(arg, Proof):
                statement = conclusion
            case Op("not" | "ne") if isinstance(arg, Proof):
                statement = op("false")
            case _:
                raise ValueError(f"{arg} is no argument for {statement}")
    return Instance(substitute(statement, values), general, args) if args else general


def introducing(binders: Sequence[Var | Assumption], proof: Proof) -> Proof:
    """That the proof's statement holds for all values of these variables, and under these assumptions."""
    stated = tuple(binder if isinstance(binder, Var) else binder.statement for binder in binders)
    return Intro(Sequent(stated, proof.statement).statement, tuple(binders), proof) if binders else proof


def supposing(conditions: Sequence[Term], proofs: Sequence[Proof | None], conclude: Callable[..., Proof]) -> Proof:
    """What follows from a proof of each condition, with those as its hypotheses whose proofs are missing."""
    complete = [proof or Assumption(condition) for condition, proof in zip(conditions, proofs, strict=True)]
    assumed = tuple(new for new, old in zip(complete, proofs, strict=True) if isinstance(new, Assumption) and not old)
    return introducing(assumed, conclude(*complete))


def both(left: Proof, right: Proof) -> Application:
    return term(op("and", left.statement, right.statement), LOGIC, "⟨{}, {}⟩", left, right)


def all_of(proofs: Sequence[Proof]) -> Proof:
    """Their conjunction, grouped as `terms.conjunction` groups it."""
    if not proofs:
        return term(op("true"), LOGIC, "trivial")
    return proofs[0] if len(proofs) == 1 else both(proofs[0], all_of(proofs[1:]))


def every(proofs: Iterable[_Found | None]) -> list[_Found] | None:
    """All the proofs, which are drawn only until one is missing."""
    found = []
    for proof in proofs:
        if proof is None:
            return None
        found.append(proof)
    return found


def conjuncts(proof: Proof) -> Iterator[Proof]:
    match proof.statement:
        case Op("and", (left, right)):
            yield from conjuncts(Part(left, proof, 1))
            yield from conjuncts(Part(right, proof, 2))
        case _:
            yield proof


def symmetric(equation: Proof) -> Application:
    assert isinstance(equation.statement, Op)
    return lemma(op("eq", *reversed(equation.statement.args)), LOGIC, "Eq.symm", equation)


def absurd(statement: Term, contradiction: Proof) -> Proof:
    """Anything, from a proof of `false`."""
    if statement == contradiction.statement:
        return contradiction
    return tactic(statement, LOGIC, "exfalso", then=[contradiction])


def restated(statement: Term, proof: Proof) -> Proof:
    """The same proof, of a statement that is the same by definition."""
    return proof if statement == proof.statement else term(statement, LOGIC, "{}", Stated(proof))


def arguments(of: Argument) -> Iterator[Term | Proof | Stated]:
    """The terms and proofs that stand in some code."""
    match of:
        case Code(_, args):
            yield from (leaf for arg in args for leaf in arguments(arg))
        case list():
            yield from (leaf for arg in of for leaf in arguments(arg))
        case str() | int():
            pass
        case _:
            yield of


def premises(step: Proof) -> list[Proof]:
    """The facts that a step cites. They hold wherever it stands."""
    match step:
        case Assumption() | Intro():
            return []
        case Part(_, whole):
            return [whole]
        case Instance(_, general, args):
            return [general, *_proofs(args)]
        case Application():
            return _proofs(arguments(step.code))
        case Tactic():
            return [*step.given, *_proofs(arguments(step.code))]
        case Cases(_, alternatives):
            return [] if alternatives is None else [alternatives]
        case Substitution():
            return [*filter(None, [step.equation]), *kept(step)]
        case _:
            assert_never(step)


def kept(step: Substitution) -> list[Proof]:
    """The facts that are cited after the step."""
    return [old for old, new in step.restated if new in step.proof.free]


def branches(step: Proof) -> list[tuple[tuple[Var | Assumption, ...], Proof]]:
    """The proofs with which a step goes on, each with what it binds for them."""
    match step:
        case Assumption() | Part() | Instance() | Application():
            return []
        case Tactic():
            return [((), proof) for proof in _proofs(step.then)]
        case Intro(_, binders, proof):
            return [(binders, proof)]
        case Cases(_, _, witnesses, cases):
            return [((*witnesses, assumption), proof) for assumption, proof in cases]
        case Substitution():
            return [(tuple(new for _, new in step.restated), step.proof)]
        case _:
            assert_never(step)


def children(step: Proof) -> list[Proof]:
    return [*premises(step), *(proof for _, proof in branches(step))]


def all_steps(root: Proof) -> list[Proof]:
    """Each step once, the root first."""
    found, seen = [root], {root}
    for step in found:
        new = [child for child in dict.fromkeys(children(step)) if child not in seen]
        seen.update(new)
        found += new
    return found


def theorems_cited(root: Proof) -> list[str]:
    """The Lean names of the theorems of the graph that it rests on."""
    reasons = (step.reason for step in all_steps(root) if isinstance(step, Application))
    return [reason.says for reason in reasons if reason.kind is Kind.THEOREM]


def replacing(root: Proof, others: Mapping[Proof, Proof]) -> Proof:
    """The same proof, with other proofs of some of its facts."""
    done = dict(others)

    def anew(part: Any) -> Any:
        if isinstance(part, tuple | list):
            return type(part)(map(anew, part))
        if isinstance(part, Code | Stated):
            return replace(part, **{each.name: anew(getattr(part, each.name)) for each in fields(part)})
        if not isinstance(part, Proof) or isinstance(part, Assumption):
            return part
        if part not in done:
            done[part] = replace(part, **{each.name: anew(getattr(part, each.name)) for each in fields(part)})
        return done[part]

    changed: Proof = anew(root)
    return changed


def _proofs(args: Iterable[Term | Proof | Stated]) -> list[Proof]:
    return [arg.proof if isinstance(arg, Stated) else arg for arg in args if isinstance(arg, Proof | Stated)]


def _free(step: Proof) -> frozenset[Var | Assumption]:
    found: set[Var | Assumption] = set(free_variables(step.statement))
    if isinstance(step, Assumption):
        found.add(step)
    if isinstance(step, Instance | Application | Tactic):
        for arg in step.args if isinstance(step, Instance) else arguments(step.code):
            if not isinstance(arg, Proof | Stated):
                found.update(free_variables(arg))
    for premise in premises(step):
        found.update(premise.free)
    for bound, proof in branches(step):
        found.update(proof.free.difference(bound))
    return frozenset(found)
