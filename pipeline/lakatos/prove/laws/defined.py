"""The user's functions, which unfold by their definitions, and `if` (`Lakatos/Laws/Arithmetic.lean`)."""

from collections.abc import Iterator

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, TRUE, Call, Function, If, Term, Var, free_variables, op, substitute
from lakatos.kernel.translator import function_name
from lakatos.prove.laws.law import Choice, Citation, Inference, Law
from lakatos.prove.laws.notation import DESCRIPTION, RINGS, SIGN, UNFOLDING, both, either, eq, implies, negation, x, y
from lakatos.prove.proof.matching import match_exactly

_FIXED: dict[Term, str] = {TRUE: "holds_always", FALSE: "holds_never"}
_TEST = Var("t", Scalar.PROP)
_CHOICE = If(_TEST, x, y)
_CASES = either(both(_TEST, eq(_CHOICE, x)), both(negation(_TEST), eq(_CHOICE, y)))


def _unfoldings(term: Term) -> Iterator[Inference]:
    """One for each leaf of the tree of `if`s, in the equation whose constructors the arguments show."""
    if not isinstance(term, Call):
        yield from _leaves(term, term, [], "the case at hand")
        return
    for number, equation in enumerate(term.function.equations, 1):
        pattern = Call(term.function, equation.patterns)
        unknowns = free_variables(pattern)
        values = match_exactly(pattern, term, unknowns)
        if values is not None:
            definition = Citation(definition_lemma(term.function, number), ("_",) * len(unknowns))
            body = substitute(equation.body, values)
            yield from _leaves(term, body, [definition], f"the definition of {term.function.name}")


def definition_lemma(function: Function, number: int = 1) -> str:
    """The equation that Lean makes of a definition, or of one of its shapes."""
    return f"{function_name(function)}.eq_{number}"


def _leaves(term: Term, body: Term, steps: list[Citation], words: str) -> Iterator[Inference]:
    """`steps` prove, one after another, that `term` is `body`."""
    if isinstance(body, If):
        yield from _leaves(term, body.then, [*steps, Citation("if_pos", (body.condition,))], words)
        yield from _leaves(term, body.otherwise, [*steps, Citation("if_neg", (negation(body.condition),))], words)
    elif _is_boolean(term):
        lemma = _FIXED.get(body, "holds_with" if _is_boolean(body) else "holds_when")
        yield Inference(UNFOLDING, words, op("iff", term, body), Citation(lemma, (Citation.chain(steps),)))
    else:
        yield Inference(UNFOLDING, words, eq(term, body), Citation.chain(steps))


def _is_boolean(term: Term) -> bool:
    return isinstance(term, Call) and term.function.boolean


def _by_cases(lemma: str, relation: str) -> Law:
    sides = [implies(_TEST, op(relation, 0, x)), implies(negation(_TEST), op(relation, 0, y))]
    return Law(SIGN, _CHOICE, lemma, "the sign in each case", sides, op(relation, 0, _CHOICE), RINGS)


LAWS = (
    Choice(UNFOLDING, ("call", "if"), _unfoldings),
    Law(DESCRIPTION, _CHOICE, "ite_cases", "the two cases", [], _CASES, RINGS),
    _by_cases("le_ite", "le"),
    _by_cases("lt_ite", "lt"),
)
