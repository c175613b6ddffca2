"""Unfoldings whose recursive indices may be spelled at will, which saves a rule and a proof for each of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lakatos.kernel.facts import instance
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Function,
    If,
    Num,
    Op,
    Term,
    Var,
    forall,
    fresh,
    implication,
    is_indexed,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.prove.laws import Inference
from lakatos.prove.script import block
from lakatos.prove.sequences.arithmetic import implied
from lakatos.prove.sequences.attempt import Attempt
from lakatos.prove.unfolding import unfoldings


@dataclass(frozen=True)
class Step:
    """`lemma`, given proofs of the `conditions` and of `index = hole` for each index, unfolds an atom to `template`."""

    lemma: str
    conditions: tuple[Term, ...]
    indices: tuple[Term, ...]
    holes: tuple[Var, ...]
    template: Term

    def value(self, spellings: Sequence[Term]) -> Term:
        return substitute(self.template, dict(zip(self.holes, spellings, strict=True)))


def step_lemma(case: Inference, number: int, attempt: Attempt) -> Step | None:
    """For the case with this number among `unfoldings`, if it recurses."""
    match case.left:
        case _ if isinstance(case.value, Num):
            return None
        case Call(function, args) if function.measure and _flat(args) and (general := _general(function, number)):
            step, statement, proof = general
            parameters, holes = (
                function.equations[0].patterns,
                [Var(f"#{hole.name}", Scalar.INT) for hole in step.holes],
            )
            return Step(
                f"{attempt.stated(statement, proof, 'hstep')}{' _' * (len(args) + len(holes))}",
                tuple(instance(parameters, condition, args) for condition in step.conditions),
                tuple(instance(parameters, index, args) for index in step.indices),
                tuple(holes),
                instance((*parameters, *step.holes), step.template, (*args, *holes)),
            )
    return None


def _flat(args: Sequence[Term]) -> bool:
    """An `if` as an argument may add cases of its own, and so renumber them."""
    return not any(isinstance(arg, If) for arg in args)


@lru_cache(maxsize=1024)
def _general(function: Function, number: int) -> tuple[Step, Term, str] | None:
    """The step over the function's own parameters, with its statement and proof."""
    parameters = [pattern for pattern in function.equations[0].patterns if isinstance(pattern, Var)]
    case = unfoldings(Call(function, tuple(parameters)))[number]
    taken = [*parameters, *(node.var for node in subterms(case.value) if is_indexed(node))]
    holes: dict[Term, Var] = {}
    for call in (node for node in subterms(case.value) if isinstance(node, Call)):
        for arg in call.args:
            match arg:
                case Op("sub", (Var(sort=Scalar.INT) as var, Num())) if var in parameters and arg not in holes:
                    holes[arg] = fresh(Var("j", Scalar.INT), [*taken, *holes.values()])
    if not holes:
        return None
    kept = list(case.conditions)
    for condition in case.conditions:
        if implied(condition, others := [other for other in kept if other != condition]):
            kept = others
    step = Step("", tuple(kept), tuple(holes), tuple(holes.values()), _with_holes(case.value, holes))
    hypotheses = [*kept, *(op("eq", index, hole) for index, hole in holes.items())]
    statement = forall([*parameters, *step.holes], implication(hypotheses, op("eq", case.left, step.template)))
    names = {condition: f"h{index}" for index, condition in enumerate(kept, 1)}
    patterns = [*map(variable, parameters), *["_"] * len(holes), *names.values(), *["rfl"] * len(holes)]
    proof = case.lean(*(names.get(condition, "by omega") for condition in case.conditions))
    return step, statement, block(" ".join(["rintro", *patterns]), f"exact {proof}")


def _with_holes(term: Term, holes: Mapping[Term, Var]) -> Term:
    if isinstance(term, Call):
        return Call(term.function, tuple(holes.get(arg) or _with_holes(arg, holes) for arg in term.args))
    return map_children(lambda child: _with_holes(child, holes), term)
