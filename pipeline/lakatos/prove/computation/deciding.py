"""Proofs by one run of the kernel, with the `Decidable` instances and tables of values that it needs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Call,
    Function,
    Op,
    Quantified,
    Term,
    free_variables,
    functions_used,
    number,
    op,
    size,
    subterms,
)
from lakatos.kernel.translator import argument, function_name, lean, type_name, variable
from lakatos.prove.computation.dry_run import AFFORDABLE, QUICK_FORMS, BeyondKernelError, DryRun, value_of
from lakatos.prove.computation.quantifiers import among, between, bounds
from lakatos.prove.proof.reasons import COMPUTATION
from lakatos.prove.proof.steps import DECIDE, Proof, computation, tactic

_CONNECTIVES = ("not", "and", "or", "implies", "iff")
_INFERRED = 60
"""Lean finds the instance for a proposition of this many nodes by itself."""


@lru_cache(maxsize=4096)
def decision(statement: Term, allowance: int = AFFORDABLE) -> Proof | None:
    """A proof of a closed statement, if it is true and the kernel can see that within the allowance."""
    run = DryRun(allowance)
    try:
        if free_variables(statement) or not run.value(statement):
            return None
        lines = list(_tables(statement, run))
    except BeyondKernelError:
        return None
    instance = _instance(statement)
    if "Decide.all" in instance or "Decide.any" in instance:
        lines.insert(0, "repeat clear ‹_›")  # else `omega` cites the context, which the kernel's run may not hold
    lines += [f"try rewrite [{QUICK_FORMS[name]}]" for name in sorted(run.quickened)]
    if instance != "inferInstance":
        lines.append(f"exact Decide.by_instance {instance} (by {DECIDE.template})")
    elif lines:
        lines.append(DECIDE.template)
    return tactic(statement, COMPUTATION, "{}", "\n".join(lines)) if lines else computation(statement)


def computed(term: Term, allowance: int = AFFORDABLE) -> Proof | None:
    """That a closed number equals its value, which is a numeral or a quotient of two."""
    value = value_of(term, allowance) if is_number(term.sort) else None
    return None if value is None else decision(op("eq", term, number(value, term.sort)), 2 * allowance)


def _instance(statement: Term) -> str:
    match statement:
        case Quantified(kind, var, body):
            if listed := among(statement):
                return f"(Decide.among {listed[0]} fun {variable(var)} => {_instance(listed[1])})"
            if ranged := between(statement):
                low, high, rest = ranged
                return f"(Decide.between {argument(low)} {argument(high)} fun {variable(var)} => {_instance(rest)})"
            if (ends := bounds(statement)) is None:
                return "(Classical.propDecidable _)"  # the run never came here
            lemma = "all" if kind == "forall" else "any"
            return f"(Decide.{lemma} {' '.join(map(argument, ends))} fun {variable(var)} => {_instance(body)})"
        case Op(name, parts) if name in _CONNECTIVES:
            inner = [_instance(part) for part in parts]
            if size(statement) > _INFERRED or set(inner) != {"inferInstance"}:
                return f"(Decide.{name} {' '.join(inner)})"
        case _ if any(node.sort is Scalar.REAL for node in subterms(statement)) or not isinstance(statement, Op):
            return "(Classical.propDecidable _)"
    return "inferInstance"


def _tables(statement: Term, run: DryRun) -> Iterator[str]:
    """Steps that turn each recursive function into a table, callers first, as a table shows the calls in its body."""
    called = {function for function, _ in run.calls}
    for group in dict.fromkeys(function.group for function in reversed(functions_used(statement))):
        if not called.intersection(group):
            continue
        if group[0].measure:
            yield from _table(group, [key for key in reversed(run.calls) if key[0] in group], statement)
        elif any(f.measure for f in called.intersection(functions_used(group[0].equations[0].body))):
            yield f"unfold {function_name(group[0])}"


def _table(
    group: tuple[Function, ...], calls: Sequence[tuple[Function, tuple[Any, ...]]], statement: Term
) -> Iterator[str]:
    first = group[0]
    if any((f.parameters, f.sort) != (first.parameters, first.sort) for f in group):
        raise BeyondKernelError
    if len(group) == 1 and len(first.parameters) == 1:
        name, (equation,) = function_name(first), first.equations
        body = f"fun {name} {lean(equation.patterns[0])} => {lean(equation.body)}"
        yield f"rewrite [Memo.eq_patch {name} ({body}) {name}.eq_1 {_keys(first, [args for _, args in calls])}]"
        return
    # The group is one function of a tuple, whose first entry says which member is meant if there are several.
    tagged = len(group) > 1
    types = [type_name(sort) for sort in ((Scalar.INT, *first.parameters) if tagged else first.parameters)]
    entries = [*("key" + ".2" * index + ".1" for index in range(len(types) - 1)), "key" + ".2" * (len(types) - 1)]
    entries = entries[-len(first.parameters) :]
    names = [f"x{index}" for index in range(len(entries))]

    def key(member: Function, parts: Sequence[str]) -> str:
        return f"({', '.join([str(group.index(member)), *parts] if tagged else parts)})"

    def chosen(texts: list[str], form: str = "if key.1 = {0} then {1} else {2}") -> str:
        text = texts[-1]
        for index in reversed(range(len(texts) - 1)):
            text = form.format(index, texts[index], text)
        return text

    def body_of(member: Function) -> str:
        (equation,) = member.equations
        known = "".join(f"let {function_name(f)} {' '.join(names)} := known {key(f, names)}; " for f in group)
        given = "".join(f"let {lean(p)} := {entry}; " for p, entry in zip(equation.patterns, entries, strict=True))
        return f"({known}{given}{lean(equation.body)})"

    at_key = " ".join(entries)
    whole = chosen([f"{function_name(f)} {at_key}" for f in group])
    unfolds = [f"{function_name(f)}.eq_1 {at_key}" for f in group]
    keys = [key(f, [lean(number(*pair)) for pair in zip(args, f.parameters, strict=True)]) for f, args in calls]
    yield (
        f"have table := Memo.eq_patch (fun key : {' × '.join(types)} => {whole})"
        f"\n  (fun known key => {chosen(list(map(body_of, group)))})"
        f"\n  (fun key => {chosen(unfolds, 'ite_congr rfl (fun _ => {1}) (fun _ => {2})')}) [{', '.join(keys)}]"
    )
    outside = [statement, *(f.equations[0].body for f in functions_used(statement) if f not in group)]
    for member in group:
        if any(isinstance(node, Call) and node.function == member for term in outside for node in subterms(term)):
            pointwise = "".join(f"funext fun {name} => " for name in names) + f"congrFun table {key(member, names)}"
            yield f"have member : {function_name(member)} = _ := {pointwise}\nrewrite [member]"


def _keys(function: Function, arguments: list[tuple[Any, ...]]) -> str:
    values = [args[0] for args in arguments]
    if type_name(function.parameters[0]) == "Int" and values == list(range(values[0], values[0] - len(values), -1)):
        return f"(Memo.down {argument(number(values[-1]))} {len(values)})"
    return f"[{', '.join(lean(number(value, function.parameters[0])) for value in values)}]"
