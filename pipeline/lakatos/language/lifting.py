"""Reading a total term back as a written one, to show a goal or to state a lemma.

The two agree wherever the written one is defined. Nothing rests on that: a lifted claim is lowered and proved afresh.
"""

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Degree,
    If,
    Num,
    Onward,
    Op,
    Quantified,
    Term,
    Var,
    map_children,
    op,
    substitute,
)

_X = Var("x", Scalar.SERIES)
_WRITTEN = {
    "ediv": "floordiv",
    "fdiv": "floordiv",
    "emod": "mod",
    "fmod": "mod",
    "npow": "pow",
    "ipow": "pow",
    "zpow": "pow",
    "rpow": "pow",
}


def lift(term: Term) -> Term:
    match term:
        case Num(value):
            return Num(value)
        case Quantified(kind, var, Op(joint, (Op("le", (Num(0), bounded)), body))) if (
            bounded == var and var.sort is Scalar.INT and joint == ("implies" if kind == "forall" else "and")
        ):
            natural = Var(var.name, Scalar.NAT)
            return Quantified(kind, natural, lift(substitute(body, {var: natural})))
        case Op("and", (Call(function) as defined, Op("eq", (Call() as call, _)) as equation)) if (
            function.is_domain and (call.function.source, call.args) == (function.source, defined.args)
        ):
            return lift(equation)  # which says that the call is defined
    match term := map_children(lift, term):
        case Op("to_rat" | "to_real" | "to_series", (inner,)) | Op("guarded", (_, inner, _)):
            return inner
        case Op("series_variable"):
            return _X
        case Op("coeff", (degree, series)):
            return Binder("coeff", _X, Degree(degree), series)
        case Op("compose", (outer, inner)):
            return substitute(outer, {_X: inner})
        case Op("divides", (divisor, dividend)):
            first = Binder("coeff", _X, Degree(Num(0)), dividend / divisor)
            return op("eq", first, first)
        case Binder("exists", var, Onward(low), body):
            return Quantified("exists", var, op("and", op("ge", var, low), body))
        case Op("lt" | "le" as name, (Num() as bound, other)) if not isinstance(other, Num):
            return op("gt" if name == "lt" else "ge", other, bound)
        case Op("radical", (order, radicand)):
            return op("pow", radicand, op("div", 1, order))
        case Op("odd_denominator", (exponent,)):
            return op("eq", op("abs", op("pow", -1, exponent)), 1)
        case Op(name, args) if name in _WRITTEN:
            return Op(_WRITTEN[name], args)
        case Call(function, args) if function.source is not None:
            call = Call(function.source, (_X,) if function.sort is Scalar.SERIES else args)
            if not function.is_domain:
                return call
            return op("or", call, op("not", call)) if call.sort is Scalar.PROP else op("eq", call, call)
        case If(condition, then, otherwise) if term.sort is Scalar.PROP:
            return op("or", op("and", condition, then), op("and", op("not", condition), otherwise))
    return term
