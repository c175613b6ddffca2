"""Moving a total term to a wider sort."""

from lakatos.kernel.sorts import Data, ListOf, Scalar, Sort, constructors, join, member_of, within
from lakatos.kernel.terms import FALSE, Binder, Construct, If, Members, Num, Op, Term, Var, nil, op

_ONE = Num(1)


def widened(term: Term, sort: Sort) -> Term:
    """The same value in a type at least as wide, with the cast pushed to the leaves.

    An `ipow` must be one that agrees with the true power: its exponent is at least 0, or its base is 1 or -1.
    """
    if term.sort == sort or not within(term.sort, sort):
        return term
    match term:
        case Num(value):
            return Num(value, sort)
        case _ if sort is Scalar.SERIES:
            return op("to_series", widened(term, Scalar.RAT))
        case Construct(constructor, args):
            (wider,) = [each for each in constructors(sort) if each.name == constructor.name]
            return Construct(wider, tuple(map(widened, args, wider.fields)))
        case Binder("map", var, over, body):
            return Binder("map", var, over, widened(body, member_of(sort)))
        case _ if isinstance(sort, ListOf):
            member = Var("x", member_of(term.sort))
            return Binder("map", member, Members(term), widened(member, sort.member))
        case Op("add" | "sub" | "mul" | "div" | "neg" | "abs" | "min" | "max" as name, args):
            return Op(name, tuple(widened(arg, sort) for arg in args))
        case Op("npow" | "ipow" | "zpow" as name, (base, exponent)):
            return Op("npow" if name == "npow" else "zpow", (widened(base, sort), exponent))
        case Op("to_rat", (inner,)):
            return widened(inner, sort)
        case If(condition, then, otherwise):
            return If(condition, widened(then, sort), widened(otherwise, sort))
        case Binder("sum" | "prod" as kind, var, over, body):
            return Binder(kind, var, over, widened(body, sort))
    return Op("to_rat" if sort is Scalar.RAT else "to_real", (term,))


def alike(*terms: Term, at_least: Sort | None = None) -> tuple[Term, ...]:
    """The terms in the least sort that holds them all."""
    sort = join(at_least or terms[0].sort, *(term.sort for term in terms))
    return tuple(widened(term, sort) for term in terms)


def arbitrary(sort: Sort) -> Term:
    """Some value of the sort, for a place whose value never matters."""
    if isinstance(sort, Data):
        return Op("nth", (nil(sort), Num(0)))
    return nil(sort.member) if isinstance(sort, ListOf) else FALSE if sort is Scalar.PROP else Num(0, sort)


def as_quotient(term: Term) -> tuple[Term, Term] | None:
    """Integer terms whose quotient is `term`, if it is arithmetic on integers.

    Wherever no divisor in `term` is 0, the denominator is not 0.
    """
    if term.sort is Scalar.INT:
        return term, _ONE
    match term:
        case Num(value):
            return Num(value), _ONE
        case Op("to_rat" | "to_real", (inner,)):
            return as_quotient(inner)
        case Op("neg" | "npow" as name, (base, *exponent)) if inner_quotient := as_quotient(base):
            p, q = inner_quotient
            return op(name, p, *exponent), q if name == "neg" or q == _ONE else op(name, q, *exponent)
        case Op("add" | "sub" | "mul" | "div" as name, (a, b)) if (left := as_quotient(a)) and (
            right := as_quotient(b)
        ):
            (p, q), (r, s) = left, right
            if name == "mul":
                return times(p, r), times(q, s)
            if name == "div":
                return times(p, s), times(q, r)
            return (op(name, p, r), q) if q == s else (op(name, times(p, s), times(r, q)), times(q, s))
    return None


def times(a: Term, b: Term) -> Term:
    """The product of two integer terms, without factors of 1."""
    if isinstance(a, Num) and isinstance(b, Num):
        return Num(a.value * b.value)
    return b if a == _ONE else a if b == _ONE else a * b
