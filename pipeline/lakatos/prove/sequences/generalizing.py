"""An index that is not affine, as in `fib(2^n)` or `fib(m * n)`, becomes one that is: a new variable stands for it."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.ring import Quotient, Ring, affine, atoms, combination
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Op, Span, Term, Var, forall, map_children, op, substitute
from lakatos.kernel.translator import variable
from lakatos.prove.script import block, have
from lakatos.prove.sequences.certificates import Algebra
from lakatos.prove.sequences.context import Known, mentions, settled
from lakatos.prove.sequences.induction import Solve

_SEQUENCES = ("fib", "lucas", "factorial", "binomial")


def is_curved(atom: Term, var: Var, algebra: Algebra) -> bool:
    """Whether one of its indices is not affine in the variable."""
    return any(affine(part, var) is None or _inside_atom(part, var) for part in _curved(atom, algebra))


def _inside_atom(part: Term, var: Var) -> bool:
    return any(atom != var and mentions(atom, var) for atom in atoms(part))


def by_remainder(algebra: Algebra, equation: Term, left: Quotient, solve: Solve, *, always: bool) -> str | None:
    """A proof from the identity that `left` is 0: that is the difference of the sides, reduced by the hypotheses.

    Unless `always`, only where that identity can be made more general.
    """
    part = next((part for atom in algebra.atoms_in([left]) for part in _curved(atom, algebra)), None)
    least = None if part is None else algebra.context.least(part)
    if least is None and not always:
        return None
    core, context, label = algebra.core(left.numerator), algebra.context, f"hleft{algebra.context.named}"
    statement: Term = op("eq", algebra.ring.term(core, algebra.sort), 0)
    known = Known(statement, label)
    if part is None or least is None:
        proof = solve(context, statement)
    else:
        var, context = context.bind(Var("t", Scalar.INT))
        name, context = context.assume(bound := op("le", least, var))
        general = _abstracted(statement, part, var)
        instance = algebra.context.cite(f"{label} {settled(part)}", op("le", least, part))
        known, statement = (
            Known(substitute(general, {var: part}), instance or ""),
            forall([var], op("implies", bound, general)),
        )
        proof = (inside := solve(context, general)) and block(f"intro {variable(var)} {name}", inside)
    step = proof and algebra.prove(equation, [(left / Quotient.of(core), known)])
    return proof and step and block(have(label, statement, proof), f"exact {step}")


def _indices(atom: Term) -> tuple[Term, ...]:
    match atom:
        case Call(function, args) if function.source:
            counted = zip(args, function.source.parameters, strict=True)
            return tuple(arg for arg, sort in counted if sort is Scalar.NAT)
        case Op(name, args) if name in _SEQUENCES:
            return args
        case Binder(_, _, Span(low, high)):
            return low, high
    return ()


def _curved(atom: Term, algebra: Algebra) -> Iterator[Term]:
    """The monomials in its indices that are neither a variable nor a rounded quotient."""
    for index in _indices(atom):
        for part, _ in algebra.coefficients(index)[0]:
            if not (isinstance(part, Var) or (isinstance(part, Op) and part.name == "ediv")):
                yield part


def _abstracted(term: Term, part: Term, var: Var) -> Term:
    """With the variable for the part, also where that is a monomial of an integer polynomial."""
    if term == part:
        return var
    if term.sort is Scalar.INT and isinstance(term, Op) and term.name in ("add", "sub", "mul", "neg"):
        ring = Ring.of(term)
        terms = [
            (((var, 1),) if combination([(monomial, 1)]) == part else monomial, coefficient)
            for monomial, coefficient in ring.monomials(ring.polynomial(term))
        ]
        term = combination(terms)
    return map_children(lambda child: _abstracted(child, part, var), term)
