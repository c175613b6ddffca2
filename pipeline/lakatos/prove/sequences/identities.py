"""The prover `recurrences`: identities among sums, products, binomials and recurrent sequences.

It tries, in turn, to rewrite both sides to the same, to go by induction in each variable, and to split into cases. Each
leaves identities that are smaller in some way. The certificates are recurrences (`window_induction`), terms that
telescope (`telescopes`) and the multipliers of equations (`algebra`). `docs/provers/sequences.md` says for which
classes this is complete.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from lakatos.algebra.operations import has_operation
from lakatos.algebra.ring import CASTS
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Call,
    Function,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    functions_used,
    op,
    subterms,
)
from lakatos.prove.computation import decision, value_of
from lakatos.prove.proof.cases import on_alternatives, on_condition, on_residues, on_sign
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Proof, absurd, term
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.abel import by_laws
from lakatos.prove.sequences.accumulators import accumulation, linearity
from lakatos.prove.sequences.cases import doubt, needs_cases, period, pinned
from lakatos.prove.sequences.certificates import Algebra, sort_of
from lakatos.prove.sequences.closing import wants_closed_forms
from lakatos.prove.sequences.definitions import beneath, chosen, definitions_in
from lakatos.prove.sequences.generalizing import by_remainder, is_curved
from lakatos.prove.sequences.goals import GIVING_UP, by_parts, has_identity, in_rationals
from lakatos.prove.sequences.periods import periodicity
from lakatos.prove.sequences.recurrences import IndexRange, Shifts, StartsLaterError, range_of
from lakatos.prove.sequences.rows import by_rows
from lakatos.prove.sequences.telescoping import NeedsFieldError, is_moving
from lakatos.prove.sequences.termwise import by_terms
from lakatos.prove.sequences.triangles import conjectures, is_entry, triangle
from lakatos.prove.sequences.work import GivenUpError, Work
from lakatos.prove.unfolding import recursive

# Along one branch: the splits into cases, the first cases that are set aside, and the identities that lead to others.
_SPLITS, _DELAYS, _DEPTH = 5, 3, 7
_WORK = 50_000
_OVERHEAD = 200
"""The work that any identity counts as, so that a search among many small ones ends too."""
_REWRITTEN = (*CASTS, "abs", "min", "max", "true", "false")


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    """From the definitions; and failing that, with the theorems that can serve as second ones."""
    if not has_identity(statement):
        return
    proof = by_definitions(statement, session)
    if proof is None:
        theorems = chosen(statement, (premise.proof for premise in session.premises(statement)))
        proof = by_definitions(statement, session, [each.proof for each in theorems]) if theorems else None
    if proof:
        yield proof


def by_definitions(
    statement: Term, session: Session, known: Sequence[Proof] = (), *, most_work: int = _WORK
) -> Proof | None:
    """A closed identity, where the `known` closed equations and its own hypotheses serve as second definitions."""
    definitions = list(definitions_in([*known, *Goal(statement).opened().facts]))
    bodies = beneath(statement, definitions)
    if None in bodies.values():
        return None
    nodes = (node for body in (statement, *filter(None, bodies.values())) for node in subterms(body))
    has_integer_sum = any(symbol(node) == "sum" and node.sort is Scalar.INT for node in nodes)
    closing = wants_closed_forms(statement)
    work = Work(session, most_work, closing=closing, narrowing=closing or has_integer_sum, known=tuple(known))
    search = _Search(work, dividing=any(sort_of(each.equation) is Scalar.RAT for each in definitions))
    with suppress(GivenUpError, *GIVING_UP):
        for function in functions_used(statement):
            if bodies.get(function) == function.equations[0].body:
                _study(function, work)
        return by_parts(Goal(statement), work, search.close)
    return None


def _study(function: Function, work: Work) -> None:
    """Proves the second definitions that can be read off its values."""
    work.learn(periodicity(function, work.session))
    work.learn(linearity(function, work, _Search(work).close))
    edges, recursions = conjectures(function)
    for edge in edges:
        work.learn(by_parts(Goal(edge), work, _Search(work).close))
    for recursion in recursions:
        work.learn(by_parts(Goal(recursion), work, _Search(work, depth=1).close))


@dataclass(frozen=True)
class _Search:
    """What has been done on the way to an identity, so that no branch goes on for ever."""

    work: Work
    depth: int = 0
    splits: int = 0
    delays: int = 0
    divided: tuple[Var, ...] = ()
    stepping: bool = False
    """It is the step of an induction, with the earlier cases among its hypotheses."""
    dividing: bool = False
    """Some second definition is an equation of rationals, which serves only among those."""

    def close(self, goal: Goal) -> Proof | None:
        self.work.spend(_OVERHEAD)
        if self.depth > _DEPTH:
            return None
        if contradiction := goal.linear(FALSE):
            return absurd(goal.target, contradiction)
        return goal.via(pinned(goal), self._identity)

    @property
    def _is_first(self) -> bool:
        return not self.depth and not self.splits

    def _deeper(self, stepping: bool = False) -> Closer:
        return replace(self, depth=self.depth + 1, stepping=stepping).close

    def _identity(self, goal: Goal) -> Proof | None:
        left_side, right_side = children(goal.target)
        if left_side == right_side:
            return term(goal.target, LOGIC, "rfl")
        if value_of(goal.target) is not None:
            return decision(goal.target)
        if self.dividing and sort_of(goal.target) is Scalar.INT:
            return goal.via(in_rationals(goal), self._identity)
        algebra = Algebra(goal, self.work, sort_of(goal.target))
        try:
            if proof := algebra.prove(goal.target):
                return proof
            (left,) = algebra.quotients([algebra.difference(goal.target)])
            proof = by_laws(goal, algebra.atoms_in([left]), self.work, self._deeper()) if self.depth <= 1 else None
            proof = proof or by_remainder(algebra, left, self._deeper(), always=self.stepping)
            if not proof and self._is_first and any(symbol(atom) == "sum" for atom in algebra.atoms_in([left])):
                proof = by_terms(goal, self.work, self._deeper())
        except GIVING_UP:  # as where terms are taken off at `n / 2`, which is far simpler in each residue class
            return self._by_residues(goal, _indices(goal, [goal.target])) if self._is_first else None
        if proof or self.stepping:
            return proof
        if self._is_first and (proof := by_rows(goal, self.work, self._deeper())):
            return proof
        atoms = algebra.atoms_in([left])
        indices = _indices(goal, atoms)
        if not any(needs_cases(atom, var, rows=self.depth > 0) for atom in atoms for var in indices):
            spans = [span for var in indices if (span := range_of(goal, var))]
            spans.sort(key=lambda span: (not span.exact, bool(span.limits), any(is_moving(a, span.var) for a in atoms)))
            proof = next(filter(None, self._inductions(algebra, atoms, spans)), None)
        return proof or self._by_cases(goal, atoms, indices)

    def _inductions(self, algebra: Algebra, atoms: list[Term], spans: Sequence[IndexRange]) -> Iterator[Proof | None]:
        """The outcome of each attempt, the most promising first."""
        goal, delayed = algebra.goal, []
        closing = [span for span in spans if not _has_free_column(atoms, span.var)]
        straight = [span for span in closing if not any(is_curved(atom, span.var, algebra) for atom in atoms)]
        for span in straight:
            try:
                yield self._along(goal, span, Shifts.by_recurrence)
            except StartsLaterError as error:
                if self.delays < (_DELAYS if error.likely else 1):
                    delayed.append(span)
        if spans and any(symbol(atom) == "sum" for atom in atoms):
            with suppress(StartsLaterError):
                yield self._along(goal, spans[0], Shifts.by_summing)
        if delayed:
            span = delayed[0]
            yield on_condition(goal, op("le", span.var, span.start)).by(replace(self, delays=self.delays + 1).close)
        for span in closing:
            moving = [atom for atom in atoms if is_moving(atom, span.var)]
            if moving and self.depth <= 1:
                yield self._along(goal, span, Shifts.by_closure)
            if not moving and not self.depth:
                solve = self._deeper(stepping=True)
                for order in 1, 2:
                    yield self._along(goal, span, partial(Shifts.by_step, order=order, solve=solve))

    def _along(self, goal: Goal, span: IndexRange, method: Callable[[Shifts], Proof | None]) -> Proof | None:
        try:
            return method(Shifts(goal, self.work, span, self._deeper()))
        except NeedsFieldError:
            return goal.via(in_rationals(goal), lambda rational: self._along(rational, span, method))
        except GIVING_UP:
            return None

    def _period(self, goal: Goal, var: Var) -> int:
        return 1 if var in self.divided else period(goal, var, self.work)

    def _by_residues(self, goal: Goal, indices: list[Var]) -> Proof | None:
        for var in indices:
            modulus = self._period(goal, var)
            if modulus > 1:
                split = on_residues(goal, var, modulus)
                divided = (*self.divided, split.goals[0].variables[-1])
                return split.by(replace(self, splits=self.splits + 1, divided=divided).close)
        return None

    def _by_cases(self, goal: Goal, atoms: list[Term], indices: list[Var]) -> Proof | None:
        if self.splits == _SPLITS:
            return None
        if any(self._period(goal, var) > 1 for var in indices):
            return self._by_residues(goal, indices)
        later = replace(self, splits=self.splits + 1)
        condition = doubt(goal, atoms, indices, self.work)
        for var in indices:
            if condition == op("le", 0, var):
                return on_sign(goal, var).by(later.close)
        if condition is not None:
            return on_condition(goal, condition).by(later.close)
        either = next((fact for fact in goal.facts if symbol(fact.statement) == "or"), None)
        return either and on_alternatives(goal.without([either]), either).by(later.close)


def _indices(goal: Goal, atoms: list[Term]) -> list[Var]:
    """The integer variables in which an induction may help, last first."""
    stuck = {var for node in subterms(goal.target) if _is_opaque(node) for var in free_variables(node)}
    moving = {var for atom in atoms if not isinstance(atom, Var) for var in _running(atom)}
    return [var for var in reversed(goal.variables) if var.sort is Scalar.INT and var in moving - stuck]


def _has_free_column(atoms: Sequence[Term], var: Var) -> bool:
    """Whether an entry of a triangle has a column that does not go with the row, so that its shifts never close up."""
    for atom in atoms:
        if (
            isinstance(atom, Call)
            and var in free_variables(atom)
            and is_entry(atom)
            and not accumulation(atom.function)
        ):
            shape = triangle(atom.function)
            row = set(free_variables(atom.args[shape.position])) if shape else {var}
            if var not in row or any(other.sort is Scalar.INT for other in set(free_variables(atom)) - row):
                return True
    return False


def _is_opaque(node: Term) -> bool:
    """Whether its shifts obey no recurrence that rewriting can find."""
    if symbol(node) in ("ediv", "emod"):
        return has_operation(node, "binomial")
    if symbol(node) == "gcd":
        return not isinstance(children(node)[1], Num)
    is_function = isinstance(node, Op) and OPERATORS[node.name].level is None
    return is_function and symbol(node) not in _REWRITTEN and not recursive(node)


def _running(atom: Term) -> tuple[Var, ...]:
    """The variables that are in the atom as more than the base of a power."""
    return free_variables(children(atom)[1] if symbol(atom) in ("ipow", "zpow") else atom)
