"""Total terms as Lean text: the second half of the translation, and a plain printer.

Two things keep the text honest. Every numeral stands where a typed leaf or an ascription fixes its type, so Lean never
falls back on `Nat` or inserts a cast. And every name of the user's is rewritten into a form that Lean does not use.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import assert_never

from lakatos.kernel import operators
from lakatos.kernel.errors import InputError
from lakatos.kernel.identity import claim_id
from lakatos.kernel.lowering import lower
from lakatos.kernel.operators import ATOM, IFF, IMPLIES, OPERATORS, POWER, RELATION, SIGN, SUM
from lakatos.kernel.roots import VARIABLE, polynomial_of
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.statement import Definition, Statement
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Function,
    If,
    Interval,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    functions_used,
    op,
    subterms,
)

_BINDER, _APPLICATION = 0, ATOM - 0.5
_TYPES: dict[Sort, str] = {Scalar.INT: "Int", Scalar.RAT: "Rat", Scalar.REAL: "Real", Scalar.PROP: "Prop"}
_RANGED = {"sum": "sum", "prod": "prod", "minimum": "Real.minimum", "maximum": "Real.maximum"}


def translate(claim: Term, negated: bool = False) -> Statement:
    """The statement of a written claim, or of its failing."""
    total = lower(claim)
    if negated:
        return state(op("not", total), f"not_{theorem_name(claim)}")
    return state(total, theorem_name(claim))


def state(proposition: Term, name: str = "goal") -> Statement:
    """The statement of a closed total proposition."""
    groups = dict.fromkeys(function.group for function in functions_used(proposition))
    return Statement(name, lean(proposition), tuple(map(_definition, groups)))


def theorem_name(claim: Term) -> str:
    """Up to two of the claim's concepts, then its id."""
    concepts = [_concept(node) for node in subterms(claim)]
    words = list(dict.fromkeys(word for word in concepts if word))[:2]
    return "_".join([*(words or ["arith"]), claim_id(claim)])


def _concept(node: Term) -> str | None:
    match node:
        case Call(function):
            return _stem(function.name)
        case Binder(kind):
            return kind
        case Op(name, args) if args and (OPERATORS[name].level is None or name in ("dvd", "mod", "congruent")):
            return name
    return None


def variable(var: Var) -> str:
    """Distinct names stay distinct, and none is a keyword, a constant, or one of the `h…` and `ih…` of a proof."""
    if re.fullmatch("[A-Za-gi-z][0-9]*", var.name):
        return var.name
    return "v_" + re.sub("[^A-Za-z0-9]", lambda m: "__" if m[0] == "_" else f"_{ord(m[0]):x}_", var.name)


def function_name(function: Function) -> str:
    return f"{_stem(function.name)}_{function.digest[:8]}" + ("_defined" if function.sort is Scalar.PROP else "")


def _stem(name: str) -> str:
    """The ASCII part of a name, kept clear of the `v_` of variables."""
    stem = re.sub("[^A-Za-z0-9_]", "", name)[:40]
    return stem if re.match("(?!v(_|$))[A-Za-z]", stem) else f"f{stem}"


def type_name(sort: Sort) -> str:
    return _TYPES[sort]


def lean(term: Term) -> str:
    """The text of a total term. If it is all numerals, its surroundings must give its type; or see `argument`."""
    return _text(term)[0]


def argument(term: Term) -> str:
    """The text of a total term as one argument of an application, whatever that expects."""
    return _within(term, ATOM) if _anchored(term) else _ascribed(term)


def _anchored(term: Term) -> bool:
    """Whether the term's own text fixes its type."""
    match term:
        case Num():
            return False
        case Op("npow", (base, _)):
            return _anchored(base)
        case Op(name, args) if (OPERATORS[name].level or 0) >= SUM:
            return any(map(_anchored, args))
    return True


def _ascribed(term: Term) -> str:
    return f"({lean(term)} : {_TYPES[term.sort]})"


def _typed(term: Term, level: float = _BINDER) -> str:
    return _within(term, level) if _anchored(term) else _ascribed(term)


def _within(term: Term, level: float) -> str:
    text, own = _text(term)
    return text if own >= level else f"({text})"


def _text(term: Term) -> tuple[str, float]:
    match term:
        case Num(value):
            return str(value), ATOM if value >= 0 else SIGN
        case Var():
            return variable(term), ATOM
        case Call(function, args):
            return _applied(function_name(function), [_within(arg, ATOM) for arg in args])
        case If(condition, then, otherwise):
            return _choice(condition, _typed(then, IFF), lean(otherwise)), _BINDER
        case Binder(kind, var, Span(low, high) | Interval(low, high), body):
            summand = f"(fun {_binding(var)} => {_typed(body)})"
            return _applied(_RANGED[kind], [_within(low, ATOM), _within(high, ATOM), summand])
        case Quantified(kind, var, body):
            names = [variable(var)]
            while isinstance(body, Quantified) and (body.kind, body.var.sort) == (kind, var.sort):
                names.append(variable(body.var))
                body = body.body
            return f"{'∀' if kind == 'forall' else '∃'} {' '.join(names)} : {_TYPES[var.sort]}, {lean(body)}", _BINDER
        case Op():
            return _operation(term)
        case Binder() | Apply() | Construct():
            raise InputError("this form has no translation to Lean")
    assert_never(term)


def _binding(var: Term) -> str:
    return f"{lean(var)} : {_TYPES[var.sort]}"


def _applied(function: str, args: list[str]) -> tuple[str, float]:
    return " ".join([function, *args]), _APPLICATION if args else ATOM


def _is_classical(node: Term) -> bool:
    """Whether Lean has no way to decide it: a quantifier, or the recursive condition for a function to be defined."""
    return isinstance(node, Quantified) or (isinstance(node, Call) and node.sort is Scalar.PROP)


def _choice(condition: Term, then: str, otherwise: str, gap: str = " ") -> str:
    if any(map(_is_classical, subterms(condition))):
        return f"@ite _ ({lean(condition)}) (Classical.propDecidable _) ({then}) ({otherwise})"
    return f"if {lean(condition)} then {then}{gap}else {otherwise}"


def _operation(term: Op) -> tuple[str, float]:
    name, args, declared = term.name, term.args, OPERATORS[term.name]
    if name in ("to_rat", "to_real"):
        (inner,) = args
        closed = isinstance(inner, Var | Call) or (
            isinstance(inner, Op) and OPERATORS[inner.name].level is None and OPERATORS[inner.name].result is not None
        )
        return f"({lean(inner) if closed else _ascribed(inner)} : {_TYPES[term.sort]})", ATOM
    if name == "root":
        summand = f"(fun {_binding(VARIABLE)} => {lean(polynomial_of(term, total=True))})"
        return _applied("Real.root", [summand, lean(args[0])])
    if declared.lean is None:
        raise ValueError(f"`{name}` is no operator of total terms: lower the term first")
    level = declared.level
    if level is None:
        generic = declared.result is None or name == "floor"
        texts = [argument(arg) if generic and not index else _within(arg, ATOM) for index, arg in enumerate(args)]
        return _applied(declared.lean, texts)
    if len(args) == 1:
        return declared.lean + _within(args[0], POWER if name == "neg" else _APPLICATION), level
    a, b = args
    if name == "iff":
        return f"{_within(a, IMPLIES + 1)} ↔ {_within(b, IMPLIES + 1)}", level
    if level < operators.NOT:
        last = _BINDER if name == "implies" and isinstance(b, Quantified) else level
        return f"{_within(a, level + 1)} {declared.lean} {_within(b, last)}", level
    if level == RELATION:
        fixed = _anchored(b) and (name != "dvd" or isinstance(a, Num))
        return f"{(_within if fixed else _typed)(a, SUM)} {declared.lean} {_within(b, SUM)}", level
    if name == "npow":
        assert isinstance(b, Num) and b.value >= 0, term
        return f"{_within(a, _APPLICATION)} ^ {b.value}", level
    return f"{_within(a, level)} {declared.lean} {_within(b, level + 1)}", level


@lru_cache(maxsize=4096)
def _definition(group: tuple[Function, ...]) -> Definition:
    bodies = [f.equations[0].body for f in group]
    bodies += [f.equations[0].body for f in functions_used(*bodies)]
    classical = any(node.sort is Scalar.REAL or _is_classical(node) for body in bodies for node in subterms(body))
    classical = classical or any(Scalar.REAL in f.parameters for f in group)
    texts = [("noncomputable " if classical and f.sort is not Scalar.PROP else "") + _def(f) for f in group]
    text = texts[0] if len(texts) == 1 else "\n\n".join(["mutual", *texts, "end"])
    return Definition(tuple(map(function_name, group)), text)


def _def(function: Function) -> str:
    equation = function.equations[0]
    parameters = "".join(f" ({_binding(parameter)})" for parameter in equation.patterns)
    text = f"def {function_name(function)}{parameters} : {_TYPES[function.sort]} :=\n  {_body(equation.body)}"
    if not function.measure:
        return text
    parts = [lean(part) if isinstance(part, Num) else f"{argument(part)}.toNat" for part in function.measure]
    measure = parts[0] if len(parts) == 1 else f"({', '.join(parts)})"
    return f"{text}\ntermination_by {measure}\ndecreasing_by all_goals measure_falls"


def _body(term: Term) -> str:
    """One line for each case. The definition's signature gives the type."""
    if isinstance(term, If):
        return _choice(term.condition, _within(term.then, IFF), _body(term.otherwise), "\n  ")
    return lean(term)
