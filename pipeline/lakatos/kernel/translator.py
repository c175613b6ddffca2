"""Total terms as Lean text: the second half of the translation, and a plain printer.

Two things keep the text honest. Every numeral stands where a typed leaf or an ascription fixes its type, so Lean never
falls back on `Nat` or inserts a cast. And every name of the user's is rewritten into a form that Lean does not use.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import assert_never

from lakatos.kernel import operators
from lakatos.kernel.identity import claim_id
from lakatos.kernel.lowering import lower
from lakatos.kernel.operators import ATOM, IFF, IMPLIES, JOIN, OPERATORS, POWER, RANGE, RELATION, SIGN, SUM
from lakatos.kernel.plain import listed
from lakatos.kernel.roots import VARIABLE, polynomial_of
from lakatos.kernel.sorts import Arrow, Constructor, Data, ListOf, Scalar, Sort, is_number
from lakatos.kernel.statement import Definition, Statement
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Function,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    calls,
    children,
    free_variables,
    fresh,
    functions_used,
    is_arithmetic,
    op,
    range_parts,
    substitute,
    subterms,
    types_used,
)

_BINDER, _APPLICATION = 0, ATOM - 0.5
_TYPES: dict[Sort, str] = {
    Scalar.INT: "Int",
    Scalar.RAT: "Rat",
    Scalar.REAL: "Real",
    Scalar.PROP: "Prop",
    Scalar.SERIES: "Series",
}
_BINDERS = {
    "sum": "sum",
    "prod": "prod",
    "minimum": "Real.minimum",
    "maximum": "Real.maximum",
    "count": "count",
    "least": "least",
    "exists": "Occurs",
}
_OVER_LISTS = {"map": "List.map", "filter": "List.filter", "flatmap": "List.flatMap"}


def translate(claim: Term, negated: bool = False) -> Statement:
    """The statement of a written claim, or of its failing."""
    total = lower(claim)
    if negated:
        return state(op("not", total), f"not_{theorem_name(claim)}")
    return state(total, theorem_name(claim))


def state(proposition: Term, name: str = "goal") -> Statement:
    """The statement of a closed total proposition."""
    groups = dict.fromkeys(function.group for function in functions_used(proposition))
    types = dict.fromkeys(data.group for data in types_used(proposition))
    return Statement(name, lean(proposition), (*map(_inductive, types), *map(_definition, groups)))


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
    if re.fullmatch("([A-Za-gi-z]|[x-z]s)[0-9]*", var.name):
        return var.name
    return f"v_{_escaped(var.name)}"


def constructor_name(constructor: Constructor) -> str:
    """Within its type. Lean's own names there, and its other keywords, start with a small letter."""
    usual = re.fullmatch("(?!(Type|Prop|Sort)$)[A-Z][A-Za-z0-9]*", constructor.name)
    return constructor.name if usual else f"c_{_escaped(constructor.name)}"


def _escaped(name: str) -> str:
    return re.sub("[^A-Za-z0-9]", lambda m: "__" if m[0] == "_" else f"_{ord(m[0]):x}_", name)


def function_name(function: Function) -> str:
    return f"{_stem(function.name)}_{function.digest[:8]}" + ("_defined" if function.is_domain else "")


def _stem(name: str) -> str:
    """The ASCII part of a name, kept clear of the `v_` of variables."""
    stem = re.sub("[^A-Za-z0-9_]", "", name)[:40]
    return stem if re.match("(?!v(_|$))[A-Za-z]", stem) else f"f{stem}"


def type_name(sort: Sort) -> str:
    match sort:
        case ListOf(member):
            return f"List ({type_name(member)})" if isinstance(member, ListOf) else f"List {type_name(member)}"
        case Data(name, _, digest):
            return f"{_stem(name)}_{digest[:8]}"
        case Arrow(parameters, result):
            return " → ".join(map(type_name, (*parameters, result)))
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
        case Construct(Constructor(_, _, ListOf()), args):
            return any(map(_anchored, args))
        case Op(name, args) if (OPERATORS[name].level or 0) >= SUM:
            return any(map(_anchored, args))
    return True


def _ascribed(term: Term) -> str:
    return f"({lean(term)} : {type_name(term.sort)})"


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
        case Call(function) | Op("guarded", (_, Call(function), _)) if function.boolean:
            return f"{_test(term)} = true", RELATION
        case Op("guarded", (condition, call, otherwise)):
            return _guard(condition, lean(call), lean(otherwise)), ATOM
        case Call(function, args):
            return _applied(function_name(function), [_within(arg, ATOM) for arg in args])
        case Apply(unknown, args):
            return _applied(variable(unknown), [_within(arg, ATOM) for arg in args])
        case Construct(Constructor(_, _, Data() as data) as constructor, args):
            return _applied(f"{type_name(data)}.{constructor_name(constructor)}", [_within(arg, ATOM) for arg in args])
        case Construct():
            members, rest = listed(term)
            if rest is None:
                return f"[{', '.join(map(lean, members))}]", ATOM
            return " :: ".join(_within(part, _APPLICATION) for part in (*members, rest)), JOIN
        case If(condition, then, otherwise):
            return _choice(condition, _typed(then, IFF), lean(otherwise)), _BINDER
        case Binder():
            return _binder(term)
        case Quantified(kind, var, body):
            names = [variable(var)]
            while isinstance(body, Quantified) and (body.kind, body.var.sort) == (kind, var.sort):
                names.append(variable(body.var))
                body = body.body
            return (
                f"{'∀' if kind == 'forall' else '∃'} {' '.join(names)} : {type_name(var.sort)}, {lean(body)}",
                _BINDER,
            )
        case Op():
            return _operation(term)
    assert_never(term)


def _binder(term: Binder) -> tuple[str, float]:
    kind, var, body = term.kind, term.var, term.body
    if kind in ("forall", "exists") and isinstance(term.over, Members):
        var = fresh(var, free_variables(term))  # in `∀ x ∈ xs`, Lean binds `x` in the list too
        body = substitute(body, {term.var: var})
        return (
            f"{'∀' if kind == 'forall' else '∃'} {variable(var)} ∈ {_typed(term.over.of, SUM)}, {lean(body)}",
            _BINDER,
        )
    function = f"(fun {_binding(var)} => {_test(body) if body.sort is Scalar.PROP else _typed(body)})"
    parts = [_within(part, ATOM) if is_number(part.sort) else argument(part) for part in range_parts(term.over)]
    if kind in _OVER_LISTS:
        return _applied(_OVER_LISTS[kind], [function, *parts])
    return _applied(_BINDERS[kind], [*parts, function])


def _test(proposition: Term) -> str:
    """A proposition as a `Bool`."""
    match proposition:
        case Op("true" | "false" as name):
            return name
        case Call(function, args) if function.boolean:
            return " ".join([function_name(function), *(_within(arg, ATOM) for arg in args)])
        case If(condition, then, otherwise):
            return f"({_choice(condition, _test(then), _test(otherwise))})"
        case Op("guarded", (condition, Call(function) as call, _)) if function.boolean:
            return _guard(condition, _test(call), "false")
    if decidable(proposition):
        return f"decide {_finished(proposition) or f'({lean(proposition)})'}"
    return f"@decide ({lean(proposition)}) (Classical.propDecidable _)"


def _finished(proposition: Term) -> str | None:
    """`(P :)` has Lean finish reading `P` before it looks for the instance, which a half-read range would not fit."""
    quantifiers = (node for node in subterms(proposition) if isinstance(node, Quantified | Binder))
    return f"({lean(proposition)} :)" if any(node.kind in ("forall", "exists") for node in quantifiers) else None


def decidable(proposition: Term) -> bool:
    """Whether Lean finds a `Decidable` instance. Saying no changes no meaning."""
    match proposition:
        case Quantified(kind, var, Op(joint, (Op("le", (low, a)), Op(next_joint, (Op("le", (b, high)), body))))):
            between = a == var == b and var.sort is Scalar.INT and var not in free_variables(Op("le", (low, high)))
            return between and joint == next_joint == ("implies" if kind == "forall" else "and") and decidable(body)
        case Quantified():
            return False
        case Call(function):
            return function.boolean
        case Op("eq" | "ne" | "member", (a, _)):
            return all(_comparable(data.group) for data in types_used(Var("", a.sort)))
    return all(decidable(part) for part in children(proposition) if part.sort is Scalar.PROP)


def _binding(var: Term) -> str:
    return f"{lean(var)} : {type_name(var.sort)}"


def _applied(function: str, args: list[str]) -> tuple[str, float]:
    return " ".join([function, *args]), _APPLICATION if args else ATOM


def _choice(condition: Term, then: str, otherwise: str, gap: str = " ") -> str:
    if not decidable(condition):
        return f"@ite _ ({lean(condition)}) (Classical.propDecidable _) ({then}) ({otherwise})"
    return f"if {_finished(condition) or lean(condition)} then {then}{gap}else {otherwise}"


def _guard(condition: Term, then: str, otherwise: str) -> str:
    """An `if` whose condition is a hypothesis in its branch, even where an instance repeats it."""
    opening = "" if decidable(condition) else "open Classical in "
    return f"({opening}if _ : {_finished(condition) or lean(condition)} then {then} else {otherwise})"


def _operation(term: Op) -> tuple[str, float]:
    name, args, declared = term.name, term.args, OPERATORS[term.name]
    if name in ("to_rat", "to_real"):
        (inner,) = args
        closed = isinstance(inner, Var | Call | Apply) or (
            isinstance(inner, Op) and OPERATORS[inner.name].level is None and OPERATORS[inner.name].result is not None
        )
        return f"({lean(inner) if closed else _ascribed(inner)} : {type_name(term.sort)})", ATOM
    if name == "root":
        summand = f"(fun {_binding(VARIABLE)} => {lean(polynomial_of(term, total=True))})"
        return _applied("Real.root", [summand, lean(args[0])])
    if declared.lean is None:
        raise ValueError(f"`{name}` is no operator of total terms: lower the term first")
    level = declared.level
    if level is None or level == RANGE:
        first_is_typed = name == "floor" or (declared.result is None and name != "words")
        texts = [
            argument(arg) if isinstance(arg.sort, ListOf) or (place == 0 and first_is_typed) else _within(arg, ATOM)
            for place, arg in enumerate(args)
        ]
        return _applied(declared.lean, texts)
    if len(args) == 1:
        return declared.lean + _within(args[0], POWER if name == "neg" else _APPLICATION), level
    a, b = args
    if name == "iff":
        return f"{_within(a, IMPLIES + 1)} ↔ {_within(b, IMPLIES + 1)}", level
    if level < operators.NOT:
        last = _BINDER if name == "implies" and isinstance(b, Quantified) else level
        return f"{_within(a, level + 1)} {declared.lean} {_within(b, last)}", level
    if name in ("member", "append"):
        return f"{_typed(a, _APPLICATION)} {declared.lean} {_typed(b, _APPLICATION)}", level
    if level == RELATION:
        fixed = _anchored(b) and (name != "dvd" or isinstance(a, Num))
        return f"{(_within if fixed else _typed)(a, JOIN)} {declared.lean} {_within(b, JOIN)}", level
    if name == "npow":
        assert isinstance(b, Num) and b.value >= 0, term
        return f"{_within(a, _APPLICATION)} ^ {b.value}", level
    return f"{_within(a, level)} {declared.lean} {_within(b, level + 1)}", level


def _mutual(names: Iterable[str], texts: list[str]) -> Definition:
    return Definition(tuple(names), texts[0] if len(texts) == 1 else "\n\n".join(["mutual", *texts, "end"]))


def _inductive(group: tuple[Data, ...]) -> Definition:
    texts = []
    for data in group:
        lines = [f"inductive {type_name(data)}"]
        for each in data.constructors:
            lines.append(f"  | {constructor_name(each)} : {type_name(Arrow(each.fields, data))}")
        texts.append("\n".join([*lines, f"  deriving Inhabited{', DecidableEq' if _comparable(group) else ''}"]))
    return _mutual(map(type_name, group), texts)


@lru_cache(maxsize=4096)
def _comparable(group: tuple[Data, ...]) -> bool:
    """Lean derives no equality for a type that holds a real, or a list of itself."""
    for sort in (sort for data in group for each in data.constructors for sort in each.fields):
        inner = _innermost(sort)
        if inner is Scalar.REAL or (inner in group and inner != sort):
            return False
        if isinstance(inner, Data) and inner not in group and not _comparable(inner.group):
            return False
    return True


def _innermost(sort: Sort) -> Sort:
    return _innermost(sort.member) if isinstance(sort, ListOf) else sort


@lru_cache(maxsize=4096)
def _definition(group: tuple[Function, ...]) -> Definition:
    used = functions_used(Call(group[0], ()))
    nodes = [node for f in used for each in f.equations for node in (*f.variables, *subterms(each.body))]
    classical = any(
        _innermost(node.sort) is Scalar.REAL or (node.sort is Scalar.PROP and not decidable(node)) for node in nodes
    )
    texts = [("noncomputable " if classical and _result(f) != "Prop" else "") + _def(f) for f in group]
    return _mutual(map(function_name, group), texts)


def _result(function: Function) -> str:
    return "Bool" if function.boolean else type_name(function.sort)


def _def(function: Function) -> str:
    parameters = "".join(f" ({_binding(var)})" for var in function.variables)
    heading = f"def {function_name(function)}{parameters} : {_result(function)} :="
    if function.sort is Scalar.SERIES:
        return f"{heading}\n  {_solution(function)}"
    last = _test if function.boolean else lean
    first = function.equations[0]
    split = [
        index
        for index, var in enumerate(function.variables)
        if any(e.patterns[index] != var for e in function.equations)
    ]
    if not split:
        return f"{heading}\n  {_body(first.body, last, '  ')}{_ending(function)}"
    lines = [heading, f"  match {', '.join(lean(function.variables[index]) for index in split)} with"]
    for each in function.equations:
        lines.append(
            f"  | {', '.join(lean(each.patterns[index]) for index in split)} => {_body(each.body, last, '    ')}"
        )
    return "\n".join(lines) + _ending(function)


def _body(term: Term, text: Callable[[Term], str], indent: str) -> str:
    """One line for each case. The definition's signature gives the type."""
    if isinstance(term, If):
        then = _within(term.then, IFF) if text is lean else text(term.then)
        return _choice(term.condition, then, _body(term.otherwise, text, indent), f"\n{indent}")
    return text(term)


def _ending(function: Function) -> str:
    if not function.measure:
        return ""
    if not is_number(function.measure[0].sort):
        return f"\ntermination_by structural {lean(function.measure[0])}"
    parts = [lean(part) if isinstance(part, Num) else f"{argument(part)}.toNat" for part in function.measure]
    lines = ["", f"termination_by {parts[0] if len(parts) == 1 else '(' + ', '.join(parts) + ')'}"]
    if is_arithmetic(Call(function, ())):
        return "\n".join([*lines, "decreasing_by all_goals measure_falls"])
    lines.append("decreasing_by all_goals")
    for hint in function.hints:
        names = dict.fromkeys(function_name(node.function) for node in subterms(hint) if isinstance(node, Call))
        lines.append(f"  have : {lean(hint)} := by length_bound [{', '.join(names)}]")
    return "\n".join([*lines, "  size_falls"])


def _solution(series: Function) -> str:
    """In the equations of a group, the name of each member is bound to a guess at it."""
    group, sides = series.group, [f.equations[0].body for f in series.group]
    if not calls(sides[0], group):
        return lean(sides[0])
    if len(group) == 1:
        return f"Series.fix fun {function_name(series)} => {lean(sides[0])}"
    guesses = "".join(f"let {function_name(f)} := guess {index}; " for index, f in enumerate(group))
    return f"Series.solve {len(group)} (fun guess => {guesses}[{', '.join(map(lean, sides))}]) {group.index(series)}"
