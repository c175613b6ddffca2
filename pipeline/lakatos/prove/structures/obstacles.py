"""What keeps a goal from being computed any further, and so which cases are worth trying."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from lakatos.kernel.sorts import constructors
from lakatos.kernel.terms import Call, Construct, If, Op, Term, Var, children, free_variables
from lakatos.prove.laws.lists import list_of
from lakatos.prove.proof.matching import outside_binders
from lakatos.prove.structures.suppositions import Supposition, Suppositions, is_atom


@dataclass(frozen=True)
class _Wait:
    """A function waits to see the constructor of `subject`. It `is_begun` if it has seen another already."""

    subject: Term
    is_begun: bool


def _wait(term: Term) -> _Wait | None:
    if not isinstance(term, Call):
        subject = list_of(term)
        if isinstance(subject, Construct) and subject.args:
            return _Wait(subject.args[1], True)
        return None if subject is None or isinstance(subject, Construct) else _Wait(subject, False)
    waits = []
    for equation in term.function.equations:
        pairs = [
            pair for pattern, arg in zip(equation.patterns, term.args, strict=True) for pair in _meeting(pattern, arg)
        ]
        seen = [pattern.constructor == part.constructor for pattern, part in pairs if isinstance(part, Construct)]
        unseen = [part for _, part in pairs if not isinstance(part, Construct)]
        if all(seen) and unseen:
            waits.append(_Wait(unseen[0], bool(seen) or not term.function.measure))
    return _Wait(waits[0].subject, any(wait.is_begun for wait in waits)) if waits else None


def _meeting(pattern: Term, term: Term) -> Iterator[tuple[Construct, Term]]:
    """Each constructor of the pattern, with what stands at its place."""
    if isinstance(pattern, Construct):
        yield pattern, term
        if isinstance(term, Construct) and term.constructor == pattern.constructor:
            yield from (
                pair for inner, arg in zip(pattern.args, term.args, strict=True) for pair in _meeting(inner, arg)
            )


def variable_behind(term: Term) -> Var | None:
    """The variable that a term waits for in the end."""
    if isinstance(term, Var):
        return term
    wait = _wait(term)
    return variable_behind(wait.subject) if wait else None


def _nodes(entry: Supposition) -> list[Term]:
    """Innermost first."""
    return list(outside_binders(entry.statement))[::-1]


def own_terms(supposed: Suppositions) -> list[Term]:
    """Those of the target, and then those of the hypotheses."""
    return [node for entry in supposed.own for node in _nodes(entry)]


def _first_atom(statement: Term) -> Term:
    return statement if is_atom(statement) else _first_atom(children(statement)[0])


def condition(supposed: Suppositions) -> Term | None:
    """An atom on which to split: of an `if`, or of a disjunction. A recursion on numbers would have no end of them."""
    for entry in supposed.own:
        for node in outside_binders(entry.statement):
            if isinstance(node, If):
                return _first_atom(node.condition)
        for node in _nodes(entry):
            if isinstance(node, Call) and (len(node.function.equations) > 1 or not node.function.measure):
                waiting = supposed.unfolded(node)
                if isinstance(waiting, Term):
                    return _first_atom(waiting)
        if entry.rule is None and not _is_equivalence(entry.statement):
            return _first_atom(entry.statement)
    return None


def side_of_equivalence(supposed: Suppositions) -> Term | None:
    """An equivalence is split last, as it makes a better lemma than either of its directions."""
    return next((_first_atom(entry.statement) for entry in supposed.own if entry.rule is None), None)


def order_of_extremum(supposed: Suppositions) -> Term | None:
    """The comparison that would say which of its arguments a `min` or a `max` is."""
    nodes = own_terms(supposed)
    return next((Op("le", node.args) for node in nodes if isinstance(node, Op) and node.name in ("min", "max")), None)


def _is_equivalence(statement: Term) -> bool:
    match statement:
        case Op("iff") | Op("not", (Op("iff"),)):
            return True
    return False


def partner(supposed: Suppositions) -> Var | None:
    """A variable that is taken apart in step with something that has been, as `n` is in `take(n, x :: xs)`."""
    for entry in supposed.own:
        for node in _nodes(entry):
            wait = _wait(node) if isinstance(node, Call) and node.function.measure else None
            if wait and isinstance(wait.subject, Var) and wait.subject in children(node) and meets_a_pattern(node):
                return wait.subject
        match entry.rule:
            case (Call(_, (Var() as var,)) as call, Construct()) if _wait(call):
                return var
    return None


def meets_a_pattern(call: Term) -> bool:
    """Whether it is a call with a constructor at a place where the definition looks for one."""
    if not isinstance(call, Call):
        return False
    pairs = (pair for each in call.function.equations for pair in zip(each.patterns, call.args, strict=True))
    return any(isinstance(pattern, Construct) and isinstance(arg, Construct) for pattern, arg in pairs)


def subject(supposed: Suppositions) -> Term | None:
    """A term whose constructor would let a function finish the step that it has begun."""
    for entry in supposed.own:
        for node in _nodes(entry):
            wait = _wait(node)
            if wait and wait.is_begun:
                takes_one_step = isinstance(node, Call) and not node.function.measure
                return wait.subject if takes_one_step else variable_behind(wait.subject) or wait.subject
    for entry in supposed.own:
        match entry.rule:
            case (Call() as call, Construct()) if var := variable_behind(call):
                return var
    finite = (var for entry in supposed.own for var in free_variables(entry.statement) if _is_finite(var, supposed))
    return next(finite, None)


def _is_finite(var: Var, supposed: Suppositions) -> bool:
    shapes = constructors(var.sort)
    return bool(shapes) and not any(each.fields for each in shapes) and supposed.simplified(var)[0] == var
