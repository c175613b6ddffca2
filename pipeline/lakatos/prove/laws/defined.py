"""The user's functions, which unfold by their definitions, and `if` (`Lakatos/Laws/Arithmetic.lean`)."""

from collections.abc import Iterator

from lakatos.kernel.facts import instance
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Function, If, Term, Var, op
from lakatos.kernel.translator import function_name
from lakatos.prove.laws.law import Choice, Citation, Inference, Law
from lakatos.prove.laws.notation import DESCRIPTION, RINGS, SIGN, UNFOLDING, both, either, eq, implies, negation, x, y

_TEST = Var("t", Scalar.PROP)
_CHOICE = If(_TEST, x, y)
_CASES = either(both(_TEST, eq(_CHOICE, x)), both(negation(_TEST), eq(_CHOICE, y)))


def _unfoldings(term: Term) -> Iterator[Inference]:
    """One for each leaf of the tree of `if`s."""
    if isinstance(term, Call):
        (equation,) = term.function.equations
        definition = Citation(definition_lemma(term.function), ("_",) * len(term.args))
        body = instance(equation.patterns, equation.body, term.args)
        return _leaves(term, body, [definition], f"the definition of {term.function.name}")
    return _leaves(term, term, [], "the case at hand")


def definition_lemma(function: Function) -> str:
    """The equation that Lean makes of a definition."""
    return function_name(function) + ".eq_1"


def _leaves(term: Term, body: Term, steps: list[Citation], words: str) -> Iterator[Inference]:
    """`steps` prove, one after another, that `term` is `body`."""
    if isinstance(body, If):
        yield from _leaves(term, body.then, [*steps, Citation("if_pos", (body.condition,))], words)
        yield from _leaves(term, body.otherwise, [*steps, Citation("if_neg", (negation(body.condition),))], words)
    else:
        yield Inference(UNFOLDING, words, eq(term, body), Citation.chain(steps))


def _by_cases(lemma: str, relation: str) -> Law:
    sides = [implies(_TEST, op(relation, 0, x)), implies(negation(_TEST), op(relation, 0, y))]
    return Law(SIGN, _CHOICE, lemma, "the sign in each case", sides, op(relation, 0, _CHOICE), RINGS)


LAWS = (
    Choice(UNFOLDING, ("call", "if"), _unfoldings),
    Law(DESCRIPTION, _CHOICE, "ite_cases", "the two cases", [], _CASES, RINGS),
    _by_cases("le_ite", "le"),
    _by_cases("lt_ite", "lt"),
)
