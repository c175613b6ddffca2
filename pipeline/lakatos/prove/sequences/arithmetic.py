"""Linear arithmetic over the integers as Lean's tactics see it, and the cheapest proof of a fact of it."""

from __future__ import annotations

from collections.abc import Sequence

from lakatos.algebra.ring import rank
from lakatos.kernel.facts import Facts
from lakatos.kernel.linear import Form, combine, constant, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, map_children, op

OMEGA = "by omega"
_LOGIC = ("and", "or", "not", "implies", "iff", "true", "false")
_MOST_HYPOTHESES = 4


def for_omega(term: Term, opaque: list[Term]) -> Term | None:
    """The term with a variable for each atom that `omega` cannot see into; these are noted. None if it is no use."""
    match term:
        case Op(name, args) if term.sort is Scalar.PROP:
            compares = name in ("eq", "ne", "lt", "le") and args[0].sort is Scalar.INT
            if not (name in _LOGIC or compares or (name == "dvd" and isinstance(args[0], Num) and args[0].value > 0)):
                return None
            parts = [for_omega(arg, opaque) for arg in args]
            return None if None in parts else Op(name, tuple(part for part in parts if part is not None))
        case _ if term.sort is Scalar.PROP:
            return None
        case Num() | Var():
            return term
        case Op(name, args) if (
            name in ("add", "sub", "neg")
            or (name == "mul" and any(constant(linear_form(arg)) is not None for arg in args))
            or (name in ("ediv", "emod") and isinstance(args[1], Num) and args[1].value > 0)
        ):
            return map_children(lambda arg: for_omega(arg, opaque) or arg, term)
    opaque.append(term)
    return Var(rank(term)[1], Scalar.INT)


def implied(goal: Term, hypotheses: Sequence[Term]) -> bool:
    """Whether `omega` proves it from them."""
    facts, linear = Facts().given(*filter(None, (for_omega(each, []) for each in hypotheses))), for_omega(goal, [])
    return linear is not None and facts.entails(linear)


def slack(statement: Term) -> Term | None:
    """The `e` for which an inequality between integers says `0 <= e`."""
    match statement:
        case Op("le" | "lt" as name, (a, b)) if a.sort is Scalar.INT:
            return b - a - int(name == "lt")
        case Op("not", (Op("le" | "lt" as name, (a, b)),)) if a.sort is Scalar.INT:
            return a - b - int(name == "le")
    return None


def by_identity(a: Term, b: Term) -> str | None:
    """A proof of `a = b` for integers, if their linear forms are the same."""
    match a, b:
        case _ if a == b:
            return "rfl"
        case _ if a.sort is not Scalar.INT or linear_form(a - b):
            return None
        case Op("sub", (Op("add", (x, Num(c))), Num(d))), _ if c > d > 0 and b == x + (c - d):
            return "Int.add_sub_assoc .."
        case Op("sub", (Op("add", (x, Num(c))), Num(d))), _ if c == d and b == x:
            return "Int.add_sub_cancel .."
        case Op("add", (Op("add", (x, Num(c))), Num(d))), _ if min(c, d) > 0 and b == x + (c + d):
            return "Int.add_assoc .."
    return "by linear"


def by_multipliers(goal: Term, hypotheses: Sequence[tuple[Term, str]]) -> str | None:
    """A proof that is cheaper than `omega`, where each comparison in the goal is a sum of a few hypotheses."""
    match goal:
        case Op("and", (a, b)):
            left, right = by_multipliers(a, hypotheses), by_multipliers(b, hypotheses)
            return left and right and f"⟨{left}, {right}⟩"
        case Op("or", (a, b)):
            left, right = by_multipliers(a, hypotheses), by_multipliers(b, hypotheses)
            return f".inl ({left})" if left else right and f".inr ({right})"
        case Op("eq", (a, b)):
            return by_identity(a, b)
        case Op("ne", (a, b)) | Op("not", (Op("eq", (a, b)),)):
            above, below = _summed(op("lt", b, a), hypotheses), _summed(op("lt", a, b), hypotheses)
            return above or (below and f"Ne.symm ({below})")
    return next((proof for statement, proof in hypotheses if statement == goal), None) or _summed(goal, hypotheses)


def _summed(goal: Term, hypotheses: Sequence[tuple[Term, str]]) -> str | None:
    rows = [(linear_form(e), proof) for statement, proof in hypotheses if (e := slack(statement)) is not None]
    used = None if (e := slack(goal)) is None else _multipliers(linear_form(e), rows, _MOST_HYPOTHESES)
    return None if used is None else f"by linear [{', '.join(used)}]"


def _multipliers(form: Form, rows: Sequence[tuple[Form, str]], most: int) -> list[str] | None:
    if (value := constant(form)) is not None:
        return [] if value >= 0 else None
    atom = next(atom for atom in form if atom is not None)
    for index, (row, proof) in reversed(list(enumerate(rows))) if most else ():
        if atom in row and (times := form[atom] / row[atom]) > 0 and times.denominator == 1:
            rest = _multipliers(combine(form, 1, row, -times), [*rows[:index], *rows[index + 1 :]], most - 1)
            if rest is not None:
                return [proof if times == 1 else f"{times} * {proof}", *rest]
    return None
