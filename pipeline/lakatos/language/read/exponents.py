"""Exponents must be rational. One that ranges over the reals is refused here, where its place is known."""

from contextlib import suppress

from lakatos.kernel.lowering import lower
from lakatos.kernel.powers import RealExponentError
from lakatos.kernel.sorts import Scalar, within
from lakatos.kernel.terms import Op, Quantified, Term, Var, children, free_variables, operands, substitute, subterms
from lakatos.language.read.faults import located
from lakatos.language.read.syntax import Node


def with_rational_exponents(statement: Term, node: Node) -> Term:
    """An exponent that looks real may be whole, as `2^floor(x)` is, which only lowering can tell."""
    if statement.sort is not Scalar.PROP or not _has_real_exponent(statement):
        return statement
    with suppress(RealExponentError):
        lower(statement)
        return statement
    try:
        lower(narrowed := _narrowed(statement))
    except RealExponentError as error:
        raise located(error, node.span) from None
    return narrowed


def _has_real_exponent(term: Term) -> bool:
    return any(
        isinstance(part, Op) and part.name == "pow" and part.args[1].sort is Scalar.REAL for part in subterms(term)
    )


def _narrowed(claim: Term) -> Term:
    """The same claim, with `rat` for each real in an exponent that a hypothesis such as `y = 2` makes rational."""
    if not (isinstance(claim, Quantified) and claim.kind == "forall"):
        return claim
    var, body = claim.var, _narrowed(claim.body)
    rest, values = body, []
    while (isinstance(rest, Quantified) and rest.kind == "forall" and rest.var != var) or _is(rest, "implies"):
        *hypotheses, rest = children(rest)
        equations = (part for each in hypotheses for part in operands("and", each) if _is(part, "eq"))
        values += [right for left, right in map(children, equations) if left == var]
    exponents = (children(part)[1] for part in subterms(body) if _is(part, "pow"))
    raised = any(var in free_variables(exponent) for exponent in exponents)
    if var.sort is Scalar.REAL and raised and any(within(value.sort, Scalar.RAT) for value in values):
        rational = Var(var.name, Scalar.RAT)
        return Quantified("forall", rational, substitute(body, {var: rational}))
    return Quantified("forall", var, body)


def _is(term: Term, name: str) -> bool:
    return isinstance(term, Op) and term.name == name
