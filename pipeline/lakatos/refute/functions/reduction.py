"""A claim about unknown functions, with a template for each, as a claim about the templates' coefficients.

A hypothesis on all arguments is kept only at some instances, so a counterexample to the reduced claim is a mere
suggestion.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, product

from lakatos.algebra.ring import atoms, expanded
from lakatos.errors import InputError
from lakatos.evaluate.enumeration import small_tuples
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.evaluate.guards import always_defined, mentions, plainly_of
from lakatos.evaluate.spelling import exact_term
from lakatos.evaluate.values import Datum, bits
from lakatos.kernel.sorts import Arrow, Scalar, is_integer, is_number, signed
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Apply,
    Binder,
    Call,
    Equation,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    functions_used,
    implication,
    map_children,
    operands,
    size,
    substitute,
    subterms,
)
from lakatos.language.definitions import define
from lakatos.language.read.vocabulary import is_function_name
from lakatos.language.sequent import Sequent
from lakatos.refute.functions.templates import Template, templates
from lakatos.refute.judge import Point
from lakatos.refute.points.partial import simplest

_INSTANCES = 12
"""Of each law, at first. Its quadratic templates need about as many equations."""
_MOST_REDUCTIONS = 48
_MOST_INLINED = 200
"""A call whose value is a larger term stays a call."""
_MOST_BITS = 4000
"""A longer value of a closed term is not written out."""
_DEEPEST = 24
"""A recursion is written out so far, which lets an equation such as `a(9) = 110` be solved for the first terms."""


@dataclass
class Requirements:
    """What a counterexample must meet. Of the `laws`, which speak of all arguments, only the `instances` are asked."""

    sequent: Sequent
    laws: list[Term]
    instances: list[Term]
    others: list[Term]
    conclusion: Term

    @staticmethod
    def of(sequent: Sequent) -> Requirements:
        hypotheses, conclusion = list(sequent.hypotheses), sequent.conclusion
        match conclusion:
            case Op("not", (denied,)) if any(map(_is_law, operands("and", denied))):
                hypotheses, conclusion = [*hypotheses, denied], FALSE
        parts = [part for each in hypotheses for part in operands("and", each)]
        laws = [part for part in parts if _is_law(part)]
        found = Requirements(sequent, laws, [], [part for part in parts if part not in laws], conclusion)
        for law in laws:
            for point in islice(small_tuples([var.sort for var in Sequent.of(law).variables]), _INSTANCES):
                found.ask(law, point)
        return found

    def ask(self, law: Term, point: Sequence[Datum]) -> None:
        """Add the instance of a law at these values of its variables."""
        opened = Sequent.of(law)
        values = {var: exact_term(value, var.sort) for var, value in zip(opened.variables, point, strict=True)}
        self.instances.append(substitute(implication(opened.hypotheses, opened.conclusion), values))


def _is_law(hypothesis: Term) -> bool:
    if not isinstance(hypothesis, Quantified) or hypothesis.kind != "forall":
        return False
    if any(isinstance(var.sort, Arrow) for var in Sequent.of(hypothesis).variables):
        return False
    return any(isinstance(var.sort, Arrow) for var in free_variables(hypothesis))


def reductions(sequent: Sequent) -> Iterator[TemplateClaim]:
    """The simpler templates first."""
    unknown = [var for var in sequent.variables if isinstance(var.sort, Arrow)]
    rows = [templates(var, sequent) for var in unknown]
    together = [tuple(row[min(rank, len(row) - 1)] for row in rows) for rank in range(max(map(len, rows)))]
    seen: set[tuple[Template, ...]] = set()
    for chosen in [*together, *islice(product(*(row[:5] for row in rows)), _MOST_REDUCTIONS)]:
        chosen = tuple(replace(template, body=_tidied(template.body)) for template in chosen)
        if chosen not in seen:
            seen.add(chosen)
            with suppress(InputError):  # the recursion that a hypothesis suggests may not end
                yield TemplateClaim(sequent, dict(zip(unknown, chosen, strict=True)))


class TemplateClaim:
    def __init__(self, sequent: Sequent, chosen: Mapping[Var, Template]) -> None:
        self._sequent = sequent
        self._templates: dict[Var, Template] = {}
        self._general: dict[Var, tuple[Function, tuple[Var, ...]]] = {}
        """Each template as a definition that takes the other variables of its body too."""
        self._values: dict[Term, Term] = {}
        for var, template in chosen.items():
            template = replace(template, body=self._reduced(template.body))
            more = tuple(v for v in free_variables(template.body) if v != var and v not in template.parameters)
            self._general[var] = self._defined(var, template, more), more
            self._templates[var] = template

    @property
    def coefficients(self) -> list[Var]:
        return [var for _, more in self._general.values() for var in more if var not in self._sequent.variables]

    def claim(self, required: Requirements) -> Term:
        """Its variables are the claim's other ones, and then coefficients."""
        reduced = [self._reduced(each) for each in (*required.others, *required.instances)]
        hypotheses = dict.fromkeys(part for each in reduced for part in operands("and", each) if part != TRUE)
        statement = implication(hypotheses, self._reduced(required.conclusion))
        own = [var for var in self._sequent.variables if var not in self._templates]
        return forall(dict.fromkeys([*own, *free_variables(statement)]), statement)

    def point(self, found: Mapping[Var, Datum]) -> Point | None:
        """Of the claim itself, from one of the reduced claim. `None` if some function could not be written down."""
        values: list[Datum] = []
        allowed = set(functions_used(self._sequent.statement))
        for var in self._sequent.variables:
            if (template := self._templates.get(var)) is None:
                values.append(found[var])
                continue
            more = self._general[var][1]
            known = {v: exact_term(found[v] if v in found else simplest(v.sort), v.sort) for v in more}
            parameters = _lettered(template.parameters)
            named = dict(zip(template.parameters, parameters, strict=True))
            body = _pruned(_tidied(substitute(template.body, known | named), expanding=True))
            if not allowed.issuperset(functions_used(body)):
                return None
            try:
                values.append(self._defined(var, Template(parameters, body), ()))
            except InputError:
                return None
        return tuple(values)

    def _defined(self, var: Var, template: Template, more: tuple[Var, ...]) -> Function:
        assert isinstance(var.sort, Arrow)
        taken = [Var(each.name, Scalar.INT) for each in functions_used(self._sequent.statement)]
        name = fresh(Var(var.name if is_function_name(var.name) else "f", Scalar.INT), taken).name
        parameters = (*template.parameters, *more)

        def recursive(function: Function, term: Term) -> Term:
            term = map_children(lambda child: recursive(function, child), term)
            return Call(function, (*term.args, *more)) if isinstance(term, Apply) and term.function == var else term

        return define(
            name,
            [parameter.sort for parameter in parameters],
            lambda function: [Equation(parameters, recursive(function, template.body))],
            Scalar.INT if is_number(var.sort.result) else signed(var.sort.result),
        )

    def _reduced(self, term: Term, depth: int = 0) -> Term:
        """Without the unknown functions that have their templates so far."""
        if not any(mentions(term, var) for var in self._templates):
            return _tidied(term)
        if isinstance(term, If):  # a recursion ends only because the branch that is not taken is left alone
            condition = self._reduced(term.condition, depth)
            if condition in (TRUE, FALSE):
                return self._reduced(term.then if condition == TRUE else term.otherwise, depth)
        term = map_children(lambda child: self._reduced(child, depth), term)
        if not isinstance(term, Apply) or term.function not in self._templates:
            return _tidied_node(term)
        if term not in self._values:
            self._values[term] = self._value(term, depth)
        return self._values[term]

    def _value(self, call: Apply, depth: int) -> Term:
        template, (general, more) = self._templates[call.function], self._general[call.function]
        fit = all(plainly_of(arg, var.sort) for arg, var in zip(call.args, template.parameters, strict=True))
        if fit and mentions(template.body, call.function):
            fit = depth < _DEEPEST and all(isinstance(arg, Num) and abs(arg.value) < _DEEPEST for arg in call.args)
        if fit:
            body = substitute(template.body, dict(zip(template.parameters, call.args, strict=True)))
            value = _tidied(self._reduced(body, depth + 1), expanding=True)
            is_plain = not mentions(template.body, call.function) or all(isinstance(atom, Var) for atom in atoms(value))
            if is_plain and size(value) <= _MOST_INLINED:
                return value
        return Call(general, (*call.args, *more))


def _lettered(parameters: Sequence[Var]) -> tuple[Var, ...]:
    """With the names that a person would give them."""
    named: list[Var] = []
    for var in parameters:
        letters = ["n", "m", "k"] if is_integer(var.sort) else ["x", "y", "z"] if is_number(var.sort) else ["u", "v"]
        unused = [letter for letter in letters if all(each.name != letter for each in named)]
        named.append(fresh(Var([*unused, letters[0]][0], var.sort), named))
    return tuple(named)


def _tidied(term: Term, expanding: bool = False) -> Term:
    """With closed parts computed and, if `expanding`, polynomials collected."""
    term = _tidied_node(map_children(lambda child: _tidied(child, expanding), term))
    return expanded(term) if expanding and is_number(term.sort) and always_defined(term) else term


def _tidied_node(term: Term) -> Term:
    match term:
        case If(Op("true"), then, _) | If(Op("false"), _, then) | Op("implies" | "and", (Op("true"), then)):
            return then
        case Op("and", (then, Op("true"))):
            return then
        case Op("implies", (Op("false"), _)):
            return TRUE
        case Op("and", (Op("false"), _)):
            return FALSE
        case Op("eq", (a, b)) if always_defined(term) and (a == b or (is_number(a.sort) and expanded(a - b) == Num(0))):
            return TRUE
        case Op() | Call() if not free_variables(term) and term.sort is not Scalar.SERIES:
            if not any(isinstance(node, Quantified | Binder) for node in subterms(term)):
                with suppress(NoValueError):
                    value = evaluate(term, allowance=QUICK)
                    if isinstance(value, bool):
                        return TRUE if value else FALSE
                    if bits(value) <= _MOST_BITS:
                        return exact_term(value, term.sort)
    return term


def _pruned(table: Term, earlier: tuple[Term, ...] = ()) -> Term:
    """Without the cases that an earlier one hides, or that give what the last does."""
    if not isinstance(table, If):
        return table
    rest = _pruned(table.otherwise, (*earlier, table.condition))
    last = rest
    while isinstance(last, If):
        last = last.otherwise
    parts = operands("and", table.condition)
    key = {part.args[0]: part.args[1] for part in parts if isinstance(part, Op) and part.name == "eq"}
    values = {var: value for var, value in key.items() if isinstance(var, Var)}
    is_entry = len(values) == len(parts) and not any(map(free_variables, values.values()))
    is_hidden = is_entry and any(_tidied(substitute(condition, values)) == TRUE for condition in earlier)
    if is_hidden or table.then == rest or (is_entry and table.then == last):
        return rest
    return replace(table, otherwise=rest)
