"""Reading a total term back as a written one, to show a goal or to state a lemma.

The two agree wherever the written one is defined. Nothing rests on that: a lifted claim is lowered and proved afresh.
"""

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, If, Num, Op, Quantified, Term, Var, map_children, op, substitute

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
    match term := map_children(lift, term):
        case Op("to_rat" | "to_real", (inner,)):
            return inner
        case Op("lt" | "le" as name, (Num() as bound, other)) if not isinstance(other, Num):
            return op("gt" if name == "lt" else "ge", other, bound)
        case Op("radical", (order, radicand)):
            return op("pow", radicand, op("div", 1, order))
        case Op("odd_denominator", (exponent,)):
            return op("eq", op("abs", op("pow", -1, exponent)), 1)
        case Op(name, args) if name in _WRITTEN:
            return Op(_WRITTEN[name], args)
        case Call(function, args) if function.source is not None:
            call = Call(function.source, args)
            return op("eq", call, call) if function.sort is Scalar.PROP else call
        case If(condition, then, otherwise) if term.sort is Scalar.PROP:
            return op("or", op("and", condition, then), op("and", op("not", condition), otherwise))
    return term
