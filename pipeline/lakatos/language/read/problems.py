"""The `solve` lines of a text."""

from collections.abc import Sequence
from dataclasses import dataclass

from lakatos.errors import InputError
from lakatos.kernel.sorts import is_number
from lakatos.language.read import grammar, limits
from lakatos.language.read.annotations import Types
from lakatos.language.read.elaboration import Elaborator
from lakatos.language.read.inference import likeliest
from lakatos.language.read.resolution import Names
from lakatos.language.read.shapes import STATEMENT, Shapes
from lakatos.language.read.source import Item
from lakatos.language.read.syntax import Binding, Node, free_names
from lakatos.language.read.uses import Variable, survey
from lakatos.language.theory import Problem


@dataclass(frozen=True)
class Request:
    """A problem whose names are resolved and whose shapes are known."""

    name: str | None
    unknowns: tuple[Binding, ...]
    condition: Node


def request(item: Item, types: Types, names: Names, shapes: Shapes) -> Request:
    """In `solve a b: real, P` the first word is the problem's name, unless `P` speaks of it."""
    bindings, body = grammar.parse_problem(item, types)
    first, *others = bindings
    name = None
    if others and item.text[first.span.end : others[0].span.start].isspace():
        repeated = any(other.name == first.name for other in others)
        if repeated or not _speaks_of(body, first.name, names):
            name, bindings = first.name, others
    if len(bindings) > limits.PARAMETERS:
        raise item.span.error(f"a problem has at most {limits.PARAMETERS} unknowns", "Split it into several.")
    for position, each in enumerate(bindings):
        if any(other.name == each.name for other in bindings[:position]):
            raise each.span.error(f"the unknown `{each.name}` is listed twice", "List it once.")
    declared = {each.name: each.declared for each in bindings}
    condition = names.formula(body, declared)
    shapes.add_expression(condition, declared, STATEMENT)
    sorts = {node.name: shapes.of(node) for node in free_names(condition)}
    for each in bindings:
        sort = each.declared or sorts.get(each.name)
        if sort is not None and not is_number(sort):
            advice = "Use `prove` or `refute` with `exists`."
            raise each.span.error(f"an unknown must be a number, and `{each.name}` is a `{sort}`", advice)
    return Request(name, tuple(bindings), condition)


def _speaks_of(body: Node, name: str, names: Names) -> bool:
    if all(node.name != name for node in free_names(body)):
        return False
    try:  # it may be the variable of a sum
        return any(node.name == name for node in free_names(names.formula(body, {name: None})))
    except InputError:
        return True


def problem(asked: Request, elaborator: Elaborator) -> Problem:
    body = asked.condition
    unknowns = [Variable(each.name, "unknown", each.span, each.declared) for each in asked.unknowns]
    if parameters := elaborator.free(body, [each.name for each in unknowns]):
        survey(body, {each.name: each for each in parameters}, elaborator.context.signature)
        elaborator.check_strays(body, [*parameters, *unknowns])
        raise _parameter_question(parameters, asked)
    scope = elaborator.scope(body, unknowns, body.span.item.span)
    condition = elaborator.checked_for_gaps(elaborator.term(body, scope), body, assumed=True)
    return Problem(tuple(scope.values()), condition, asked.name)


def _parameter_question(parameters: Sequence[Variable], asked: Request) -> InputError:
    typed = ", ".join(f"{each.name}: {likeliest(each)}" for each in parameters)
    whole = asked.condition.span.item.span
    in_terms = whole.edited([(asked.unknowns[0].span.before, f"{typed}, ")])
    for_all = whole.edited([(asked.condition.span.before, f"forall {typed}, ")])
    advice = f"For the answer in terms of it, write `{in_terms}`. For what holds whatever it is, `{for_all}`."
    return parameters[0].span.error(f"`{parameters[0].name}` is neither an unknown nor quantified", advice)


def check_not_continued(asked: Request, statement: Node) -> None:
    """A bare statement about the unknowns, right after a problem, may be a further equation of it."""
    if {node.name for node in free_names(statement)} & {unknown.name for unknown in asked.unknowns}:
        advice = "Join it to the problem with `and`, or start it with `claim`."
        raise statement.span.error("this may be a further condition of the problem before it, or a claim", advice)
