"""Claims in one integer about sequences that have a closed form on each residue class. See docs/provers/classes.md.

Each such sequence gets a formula (`formulas`), which is simplified on each class (`forms`). The claim is then split
into the same classes, and what is left of it on each goes to the other provers. The certificate is the closed form on
each class. `Eventual.agree` checks a polynomial, `Cones.automaton` the pattern of an automaton, and
`Classes.sum_digits` a row that is read as a number.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import Ring, TooLargeError
from lakatos.evaluate.words.rewrites import plus
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Binder,
    Call,
    Num,
    Op,
    Quantified,
    Term,
    children,
    free_variables,
    op,
    size,
    substitute,
)
from lakatos.prove.classes.automata import pattern_in
from lakatos.prove.classes.forms import Classes, classes_for
from lakatos.prove.classes.formulas import automata_in, formula_for, sums_in, written_out
from lakatos.prove.classes.indicators import singled_out
from lakatos.prove.classes.polynomials import is_irregular, is_readable
from lakatos.prove.computation import decision
from lakatos.prove.counting.boxes.tallies import index_of, unshifted
from lakatos.prove.proof.cases import in_parts, on_condition, on_residues
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import outside_binders, symbol
from lakatos.prove.proof.moves import side, with_atoms_cast
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Argument, Assumption, Proof, Substitution, every, instance, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.definitions import is_numeric
from lakatos.prove.sequences.goals import has_identity
from lakatos.prove.sequences.identities import by_definitions


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    root = Goal(statement)
    goal = root.opened()
    if [var.sort for var in goal.variables] != [Scalar.INT] or not is_numeric(goal.target):
        return
    if not _sequences(goal.target) or goal.least(goal.variables[0]) is None or not session.plausible(statement):
        return
    with suppress(TooLargeError):
        if proof := _in_parts(goal, session):
            yield root.back_from(goal, proof)


def _is_polynomial(number: Term) -> bool:
    """Whether it may be one on each class, once its sums have closed forms."""
    for total in sums_in(number):
        number = replaced(number, total, Num(0, total.sort))
    return is_readable(number)


def _is_in_class(number: Term) -> bool:
    formula = written_out(number)
    if automata := automata_in(formula):
        return all(pattern_in(formula, cell) for cell in automata)
    irregular = list(filter(is_irregular, outside_binders(formula)))
    if irregular:
        return all(map(_is_polynomial, irregular))
    return any(map(singled_out, outside_binders(formula)))


def _sequences(statement: Term) -> list[Term]:
    """The outermost calls, sums and irregular operations that are in the class, the largest first."""
    if isinstance(statement, Quantified) or not free_variables(statement):
        return []
    if isinstance(statement, Call | Binder) or is_irregular(statement):
        return [statement] if is_number(statement.sort) and _is_in_class(statement) else []
    found = dict.fromkeys(sequence for child in children(statement) for sequence in _sequences(child))
    return sorted(found, key=size, reverse=True)


def _in_parts(goal: Goal, session: Session) -> Proof | None:
    split = in_parts(goal) if symbol(goal.target) == "and" else None
    if split:
        second = _in_parts(split.goals[1], session)  # the conditions for being defined come first
        return second and split.join([_in_parts(split.goals[0], session), second])
    if symbol(goal.target) != "eq" and (proof := justify(goal, goal.target)):
        return proof
    return _by_classes(goal, session) if _sequences(goal.target) else side(goal, session)


def _by_classes(goal: Goal, session: Session) -> Proof | None:
    (n,), least = goal.variables, goal.least(goal.variables[0])
    assert least is not None
    shifts = [unshifted(each, n) for each in _sequences(goal.target)]
    lag = max(lag for _, lag in shifts)
    sequences = list(dict.fromkeys(sequence for sequence, _ in shifts))
    proved = every(formula_for(sequence, n, least - lag, session.meter) for sequence in sequences)
    if proved is None:
        return None
    formulas = {sequence: Assumption(each.statement) for sequence, each in zip(sequences, proved, strict=True)}
    classes = classes_for(formulas, least - lag, session.meter)
    if classes is None:
        return None
    if classes.start + lag <= least:
        proof = _late(goal, classes, session)
    else:
        split = on_condition(goal, op("lt", n, classes.start + lag))
        early = _early(split.goals[0], formulas, least - lag)
        proof = early and split.join([early, _late(split.goals[1], classes, session)])
    # Each formula is supplied here, so that it is proved once and not on each class.
    return proof and Substitution(goal.target, None, tuple(zip(proved, formulas.values(), strict=True)), proof)


def _early(goal: Goal, formulas: Mapping[Term, Proof], first: int) -> Proof | None:
    """Before the closed forms hold, the formulas are computed."""
    (n,), equations = goal.variables, []
    for each in _sequences(goal.target):
        reached = goal.linear(op("le", first, index_of(each, n)))
        assert reached is not None
        equations.append(instance(formulas[unshifted(each, n)[0]], index_of(each, n), reached))
    later = _rewritten(goal, equations)
    computed = decision(later.closed())
    return computed and goal.back_from(later, later.from_closed(computed))


def _late(goal: Goal, classes: Classes, session: Session) -> Proof | None:
    (n,) = goal.variables

    def on_class(case: Goal, residue: int) -> Proof | None:
        (q,) = case.variables
        member = n if classes.period == 1 else plus(classes.period * q, residue)
        forms = [
            classes.at(unshifted(each, n)[0], substitute(index_of(each, n), {n: member}), q, case)
            for each in _sequences(goal.target)
        ]
        is_cast = any(symbol(children(form.statement)[0]) == "to_rat" for form in forms)
        later = _rewritten(with_atoms_cast(case) if is_cast else case, forms)
        return case.via(later, lambda rest: _rest(rest, session))

    if classes.period == 1:
        return on_class(goal, 0)
    split = on_residues(goal, n, classes.period)
    return split.join(map(on_class, split.goals, range(classes.period)))


def _rewritten(goal: Goal, equations: Sequence[Proof]) -> Goal:
    """By one `rewrite`, for which Lean reads no statement. With long recurrences that saves most of its time."""
    target, used = goal.target, list[Argument]()
    for equation in equations:
        changed = replaced(target, *children(equation.statement))
        if changed != target:
            target = changed
            used.append(equation)
    return goal.moved(lambda proof: tactic(goal.target, LOGIC, "rewrite {}", used, then=[proof]), target)


def _rest(goal: Goal, session: Session) -> Proof | None:
    """What is left on a class."""
    if _sequences(goal.target):
        return None
    if proof := justify(goal, goal.target):
        return proof
    match goal.target:
        case Op("eq", (left, right)) if Ring.of(left, right).polynomial(left - right).is_zero():
            return by_algebra(left, right)
    identity = by_definitions(goal.closed(), session) if has_identity(goal.closed()) else None
    return goal.from_closed(identity) if identity else session.ask(goal)
