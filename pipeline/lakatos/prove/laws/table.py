"""The laws of all files in this folder, found by the symbol of an atom."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from lakatos.kernel.facts import Facts
from lakatos.kernel.linear import constant, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, op
from lakatos.prove.laws.law import Choice, Inference, Law, LawKind, symbol_at
from lakatos.prove.proof.matching import symbol


@cache
def entries() -> tuple[Law | Choice, ...]:
    names = sorted(module.name for module in iter_modules([str(Path(__file__).parent)]))
    return tuple(entry for name in names for entry in getattr(import_module(f"{__package__}.{name}"), "LAWS", ()))


@cache
def _index() -> Mapping[tuple[str, ...], Sequence[Choice | tuple[Law, Scalar]]]:
    index: dict[tuple[str, ...], list[Choice | tuple[Law, Scalar]]] = defaultdict(list)
    for entry in entries():
        if isinstance(entry, Choice):
            for name in entry.symbols:
                index[name,].append(entry)
        elif entry.trigger is not None:
            patterns = entry.trigger if isinstance(entry.trigger, tuple) else (entry.trigger,)
            for sort in entry.sorts:
                index[tuple(symbol_at(pattern, sort) for pattern in patterns)].append((entry, sort))
    return dict(index)


def about(atom: Term, *kinds: LawKind) -> tuple[Inference, ...]:
    """The laws of these kinds, or of all, whose trigger is this term as it is spelled. They come kind by kind."""
    return tuple(inference for kind in kinds or LawKind for inference in _inferences((atom,), kind))


def between(a: Term, b: Term, *kinds: LawKind) -> tuple[Inference, ...]:
    """The laws that relate two atoms, such as that `a <= b` if their arguments are so."""
    return tuple(inference for kind in kinds or LawKind for inference in _inferences((a, b), kind))


def dividing(divisor: Term, atom: Term) -> tuple[Inference, ...]:
    """The laws that say when this divides the atom or a term near it, and what follows if it does."""
    return about(op("dvd", divisor, atom), LawKind.DIVISIBILITY)


@lru_cache(maxsize=1 << 14)
def _inferences(atoms: tuple[Term, ...], kind: LawKind) -> tuple[Inference, ...]:
    found: list[Inference] = []
    for entry in _index().get(tuple(map(symbol, atoms)), ()):
        match entry:
            case Choice() if entry.kind is kind:
                found += entry.inferences(*atoms)
            case (Law() as law, sort) if law.kind is kind and (inference := law.matching(sort, *atoms)):
                found.append(inference)
    if kind is LawKind.UNFOLDING:  # the cases of a definition are always all there
        return tuple(found)
    return tuple(inference for inference in found if not any(map(_plainly_false, inference.conditions)))


def _plainly_false(condition: Term) -> bool:
    match condition:
        case Op("eq" | "ne" | "lt" | "le", (a, b)) if constant(linear_form(a - b)) is not None:
            return Facts().entails(op("not", condition))
    return False
