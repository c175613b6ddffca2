"""A proof in progress: the variables and facts in Lean's context, the goal, and the steps that led there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import indent

from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import Ring, normal
from lakatos.kernel.facts import Facts
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    size,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.integers.deciding import decision
from lakatos.prove.integers.shapes import is_linear, is_tame, replaced, unrolled
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, by


@dataclass(frozen=True)
class Fact:
    """`proof` is a Lean term that can stand as an argument. A fact that no step cites costs the proof nothing."""

    statement: Term
    proof: str

    @staticmethod
    def shown(statement: Term, term: str) -> Fact:
        return Fact(statement, f"({term} : {lean(statement)})")


@dataclass(frozen=True)
class Scene:
    """A *closer* takes a scene and returns a proof that begins with its `steps`, or None."""

    goal: Term
    variables: tuple[Var, ...] = ()
    facts: tuple[Fact, ...] = ()
    steps: tuple[str, ...] = ()
    names: int = 0
    """How many hypotheses have been named."""

    @staticmethod
    def of(statement: Term) -> Scene:
        plain = unrolled(statement)
        return Scene(plain, steps=(f"show {lean(plain)}",) if plain != statement else ()).opened()

    @property
    def next_name(self) -> str:
        return f"h{self.names + 1}"

    @property
    def statements(self) -> list[Term]:
        """The facts and the goal."""
        return [*(fact.statement for fact in self.facts), self.goal]

    def samples(self, count: int) -> Samples:
        """Values of the variables, small ones first, at which the facts hold."""
        return Samples.meeting(conjunction(self.statements[:-1]), self.variables, count)

    def then(self, *steps: str) -> Scene:
        return replace(self, steps=(*self.steps, *steps))

    def close(self, *steps: str) -> str:
        return block(*self.steps, *steps)

    def towards(self, goal: Term) -> Scene:
        """The start of a nested proof, in the same context."""
        return replace(self, goal=goal, steps=())

    def opened(self) -> Scene:
        """With the goal's variables and hypotheses introduced. A negated goal becomes a fact, and the goal `false`."""
        scene, words, hypotheses = self, [], []
        while True:
            match scene.goal:
                case Quantified("forall", var, body):
                    new = fresh(var, scene.variables)
                    goal = body if new == var else substitute(body, {var: new})
                    scene = replace(scene, goal=goal, variables=(*scene.variables, new))
                    words.append(variable(new))
                    continue
                case Op("implies", (hypothesis, goal)):
                    pass
                case Op("not", (hypothesis,)):
                    goal = FALSE
                case Op("ne", sides):
                    hypothesis, goal = Op("eq", sides), FALSE
                case _:
                    break
            words.append(scene.next_name)
            hypotheses.append(Fact(hypothesis, scene.next_name))
            scene = replace(scene, goal=goal, names=scene.names + 1)
        return scene.then(" ".join(["intro", *words])).given(*hypotheses) if words else scene

    def refuting(self) -> Scene:
        """With the goal's negation as a fact, and `false` as the goal."""
        if self.goal == FALSE:
            return self
        return self.then(f"refine Classical.byContradiction fun {self.next_name} => ?_").named(
            op("not", self.goal), FALSE
        )

    def named(self, statement: Term, goal: Term | None = None) -> Scene:
        """After a step that has called a new hypothesis `next_name`."""
        return replace(self, goal=goal or self.goal, names=self.names + 1).given(Fact(statement, self.next_name))

    def have(self, statement: Term, proof: str) -> Scene:
        """With a statement proved by tactics, where automation can see it."""
        return self.have_term(statement, by(proof))

    def have_term(self, statement: Term, term: str) -> Scene:
        return self.then(f"have {self.next_name} : {lean(statement)} := {term}").named(statement)

    def given(self, *facts: Fact) -> Scene:
        """With more facts. A conjunction is taken apart, and an existence gives its witness a name."""
        scene = self
        for fact in facts:
            match fact.statement:
                case Op("and", (p, q)):
                    scene = scene.given(Fact(p, f"{fact.proof}.1"), Fact(q, f"{fact.proof}.2"))
                case Op("not", (Op("not", (p,)),)):
                    scene = scene.given(Fact(p, f"(Classical.not_not.1 {fact.proof})"))
                case Quantified("exists", var, body):
                    scene = scene.obtain(var, body, fact.proof)
                case statement if statement != TRUE and all(statement != known.statement for known in scene.facts):
                    scene = replace(scene, facts=(*scene.facts, fact))
        return scene

    def obtain(self, var: Var, body: Term, term: str) -> Scene:
        """With a new variable like `var`, the last of `variables`, of which `term` proves that `body` can hold."""
        new = fresh(var, self.variables)
        scene = replace(self._taking_apart(term), variables=(*self.variables, new))
        scene = scene.then(f"obtain ⟨{variable(new)}, {self.next_name}⟩ := {term}")
        return scene.named(substitute(body, {var: new}))

    def obtain_all(self, like: Sequence[Var], body: Term, term: str) -> Scene:
        """Like `obtain`, for variables with a `#` after their names, which keeps them apart from any of the scene's."""
        variables = list(self.variables)
        for var in like:
            variables.append(fresh(Var(var.name.removesuffix("#"), var.sort), variables))
        new = variables[len(self.variables) :]
        step = f"obtain ⟨{', '.join(map(variable, new))}, {self.next_name}⟩ := {term}"
        return (
            replace(self._taking_apart(term), variables=tuple(variables))
            .then(step)
            .named(substitute(body, dict(zip(like, new, strict=True))))
        )

    def _taking_apart(self, term: str) -> Scene:
        """`obtain` clears a hypothesis that it is given by name."""
        return self.without(fact for fact in self.facts if fact.proof == term)

    def proof_of(self, statement: Term) -> str:
        """The proof of a fact, or the empty text if it is none."""
        return next((fact.proof for fact in self.facts if fact.statement == statement), "")

    def assumed(self) -> str | None:
        """The closer for a goal that is a fact."""
        return self.close(f"exact {proof}") if (proof := self.proof_of(self.goal)) else None

    def rewritten(self, old: Term, new: Term, term: str) -> Scene:
        """With `new` for `old` in the goal and the facts, where a Lean term proves them equal."""
        scene, name = self.have_term(op("eq", old, new), term), self.next_name
        stale = [fact for fact in self.facts if old in subterms(fact.statement)]
        scene = scene.without([*stale, Fact(op("eq", old, new), name)])
        for fact in stale:
            copy = scene.next_name
            scene = scene.then(f"have {copy} : {lean(fact.statement)} := {fact.proof}", f"rewrite [{name}] at {copy}")
            scene = scene.named(replaced(fact.statement, old, new))
        if old in subterms(self.goal):
            scene = replace(scene.then(f"rewrite [{name}]"), goal=replaced(self.goal, old, new))
        return scene

    def lower_bound(self, var: Var) -> Term | None:
        """The best that a fact gives: one in terms of other variables, or else the greatest numeral."""
        found = []
        for fact in self.facts:
            match fact.statement:
                case Op("le" | "lt" as name, (bound, same)) if same == var and is_linear(fact.statement):
                    found += [bound if name == "le" else normal(bound + 1)] * (var not in free_variables(bound))
                case Op("ne", (same, Num(0))) if same == var and self.plainly(op("le", 0, var)):
                    found.append(Num(1))
        return max(found, key=lambda bound: (constant(bound) is None, constant(bound) or 0), default=None)

    def without(self, dropped: Iterable[Fact]) -> Scene:
        dropped = set(dropped)
        return replace(self, facts=tuple(fact for fact in self.facts if fact not in dropped))

    def substituted(self, var: Var, value: Term) -> Scene:
        """After a step that has put `value` for `var`. Facts that are proved on the spot would name it, and go."""
        kept = [
            Fact(substitute(fact.statement, {var: value}), fact.proof)
            for fact in self.facts
            if ":" not in fact.proof or var not in free_variables(fact.statement)
        ]
        others = tuple(v for v in self.variables if v != var)
        return replace(self, goal=substitute(self.goal, {var: value}), variables=others, facts=tuple(kept))

    def solved(self) -> Scene:
        """With each integer variable that an equation gives in terms of the others replaced by its value."""
        options = [(fact, var, value) for fact in self.facts for var, value in _solutions(fact.statement)]
        if not options:
            return self
        fact, var, value = min(options, key=lambda option: _awkwardness(option[2]))
        if fact.statement in (op("eq", var, value), op("eq", value, var)):
            reason = fact.proof if fact.statement == op("eq", value, var) else f"Eq.symm {fact.proof}"
        else:
            reason = f"Interval.rearranged_eq {fact.proof}"
            if Ring.of(*(sides := (op("sub", *children(fact.statement)), value - var))).polynomial(sides[0] - sides[1]):
                reason = f"Interval.rearranged_eq (Eq.symm {fact.proof})"
        step = f"obtain rfl : {argument(value)} = {variable(var)} := {reason}"
        return self.without([fact]).then(step).substituted(var, value).solved()

    def counted_from(self, var: Var, least: Term) -> Scene:
        """With `least + k` for a variable that `omega` knows to be at least that. `k` is the last of `variables`."""
        k = fresh(var, self.variables)
        name, old = variable(k), variable(var)
        claim = f"∃ {name} : Int, 0 ≤ {name} ∧ {lean(least + k)} = {old}"
        witness = f"⟨{lean(var - least)}, by omega⟩"
        scene = self.then(f"obtain ⟨{name}, {self.next_name}, rfl⟩ : {claim} := {witness}")
        return replace(scene, variables=(*self.variables, k)).substituted(var, least + k).named(op("le", 0, k))

    def plainly(self, goal: Term) -> bool:
        """Whether `omega` is sure to prove a goal from the linear facts."""
        linear = [fact.statement for fact in self.facts if is_linear(fact.statement)]
        return is_linear(goal) and Facts().given(*linear).entails(goal)

    def ask(self, session: Session, using: Sequence[str] | None = None, share: float = 0.5) -> str | None:
        """The closer that hands the scene, as one statement, to other provers."""
        statement = self.statement()
        proof = session.prove(statement, using=using, share=share)
        if proof is None or statement == self.goal:
            return proof and self.close(proof)
        arguments = [*map(variable, self._used()), *(fact.proof for fact in self.facts)]
        return self.close(
            f"have {self.next_name} : {lean(statement)} := {by(proof)}",
            " ".join(["exact", self.next_name, *arguments]),
        )

    def identity(self, session: Session) -> str | None:
        """The closer for an equation between sequences, which spares it the provers that come before its own."""
        return self.ask(session, ["recurrences"], share=0.7) or self.ask(session)

    def statement(self) -> Term:
        """The closed statement that the facts imply the goal."""
        return forall(self._used(), implication((fact.statement for fact in self.facts), self.goal))

    def _used(self) -> list[Var]:
        used = {var for statement in self.statements for var in free_variables(statement)}
        return [var for var in self.variables if var in used]

    def cases(self, step: str, proofs: Iterable[str | None]) -> str | None:
        """A step that leaves several goals, and then their proofs, which are sought only until one is missing."""
        bullets = []
        for proof in proofs:
            if proof is None:
                return None
            bullets.append("· " + indent(proof, "  ")[2:])
        return self.close(step, *bullets)

    def by_conjuncts(self, close: Callable[[Scene], str | None], session: Session) -> str | None:
        """Closes the last conjunct of the goal. Those before it, mostly conditions for being defined, go to anyone."""
        match self.goal:
            case Op("and", (first, rest)):
                if last := self.towards(rest).opened().by_conjuncts(close, session):
                    return self.cases("constructor", [self.towards(first).side(session), last])
                return None
        return close(self)

    def side(self, session: Session) -> str | None:
        """The closer for a goal that is expected to be easy."""
        if not free_variables(self.goal) and (proof := decision(self.goal, 2000)):
            return self.close(proof)
        if self.plainly(self.goal):
            return self.close("omega")
        linear = self.without(fact for fact in self.facts if not is_linear(fact.statement))
        return (linear != self and session.plausible(linear.statement()) and linear.ask(session)) or self.ask(session)

    def assuming(self, statement: Term) -> Scene:
        """One of the `cases` of a step that has called its hypothesis `next_name`."""
        return self.towards(self.goal).named(statement)


def _solutions(statement: Term) -> Iterator[tuple[Var, Term]]:
    match statement:
        case Op("eq", (left, right)) if left.sort is Scalar.INT:
            for side, value in (left, right), (right, left):
                if isinstance(side, Var) and side not in free_variables(value):
                    yield side, value
                    return
            if not is_tame(statement):
                return
            ring = Ring.of(statement)
            difference = ring.polynomial(left - right)
            for index, var in enumerate(ring.atoms):
                if isinstance(var, Var) and ((slope := difference.derivative(index)) ** 2).is_one():
                    value = ring.term(ring.generator(var) - difference * slope)
                    if var not in free_variables(value):
                        yield var, value


def _awkwardness(value: Term) -> tuple[bool, int]:
    return not is_linear(value), size(value)
