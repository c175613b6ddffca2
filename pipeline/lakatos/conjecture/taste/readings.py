"""A claim read so that two which differ only by algebra, a factor or the names of their variables read alike."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lakatos.algebra.linear import direction
from lakatos.algebra.writing import affine
from lakatos.conjecture.generic import LONGEST_SHIFT, MOST_UNFOLDINGS, Generic, first_index, generic, residues
from lakatos.conjecture.sampling import box, parts, sample
from lakatos.conjecture.subjects import Concept, abbreviates, defining_terms, heads, indices
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Binder, Num, Op, Term, Var, children, free_variables, op, substitute, subterms

MOST_VARIABLES = 3
_FLIPPED = {"ge": "le", "gt": "lt"}


@dataclass(frozen=True)
class PlacedClaim:
    """Its variables are named by their places. `types` are those that they had."""

    variables: tuple[Var, ...]
    hypotheses: tuple[Term, ...]
    conclusion: Term
    types: tuple[Sort, ...] = ()

    @cached_property
    def heads(self) -> frozenset[Concept]:
        return _subject_matter(self.conclusion)

    @cached_property
    def sums(self) -> frozenset[tuple[str, frozenset[Concept]]]:
        nodes = (node for term in (self.conclusion, *defining_terms(self.conclusion)) for node in subterms(term))
        return frozenset((node.kind, _subject_matter(node.body)) for node in nodes if isinstance(node, Binder))

    @cached_property
    def form(self) -> str:
        """Claims of different forms never read alike."""
        name = self.conclusion.name if isinstance(self.conclusion, Op) else ""
        return "congruent" if self.congruence else _FLIPPED.get(name, name)

    @cached_property
    def difference(self) -> Term | None:
        """Of the sides of an equation."""
        return op("sub", *children(self.conclusion)) if self.form == "eq" else None

    @cached_property
    def congruence(self) -> tuple[int, Term] | None:
        """A numeral, and the term that the conclusion says it divides."""
        return _congruence(self.conclusion)

    @cached_property
    def as_written(self) -> Hashable:
        return _key(self.conclusion, 0)

    @cached_property
    def unfolded(self) -> Hashable:
        """Equal for conclusions that the definitions make equivalent."""
        return _key(self.conclusion, MOST_UNFOLDINGS)

    @cached_property
    def residual(self) -> tuple[int, ...] | None:
        """What is left of an equation after algebra and the definitions."""
        return None if self.difference is None else residues(generic(self.difference, MOST_UNFOLDINGS))

    @cached_property
    def direction(self) -> tuple[int, ...] | None:
        return None if self.residual is None else direction(self.residual)

    @cached_property
    def conditions(self) -> frozenset[Hashable]:
        """The hypotheses, but for thresholds, which an index shift changes, and those that are plainly true."""
        return frozenset(_key(each, 0) for each in self.hypotheses if not is_threshold(each) and not _true(each))

    def at(self, images: tuple[Term, ...]) -> PlacedClaim:
        values = dict(zip(self.variables, images, strict=True))
        hypotheses = tuple(substitute(hypothesis, values) for hypothesis in self.hypotheses)
        return PlacedClaim(self.variables, hypotheses, substitute(self.conclusion, values), self.types)


def _subject_matter(term: Term) -> frozenset[Concept]:
    """The functions that it speaks of, itself or through definitions, but for abbreviations, which unfold."""
    return frozenset(concept for concept in heads(term, *defining_terms(term)) if not abbreviates(concept))


def _placed(count: int) -> tuple[Var, ...]:
    return tuple(Var(f"${place}", Scalar.NAT) for place in range(count))


@lru_cache(maxsize=1 << 12)
def reading(claim: Term) -> PlacedClaim:
    """An index like `n - 1` is moved up, so that unfolding, which goes downwards, relates it to the others."""
    variables, hypotheses, conclusion = parts(claim)
    placed = _placed(len(variables))
    names = dict(zip(variables, placed, strict=True))
    renamed = [substitute(term, names) for term in (conclusion, *hypotheses)]
    found = PlacedClaim(placed, tuple(renamed[1:]), renamed[0], tuple(var.sort for var in variables))
    lowest = min((affine(index)[1] for index in indices(conclusion) if affine(index)[0]), default=0)
    shift = first_index(conclusion) - min(lowest, 0)
    return found.at(tuple(var + shift for var in placed)) if 0 < shift <= LONGEST_SHIFT else found


def is_threshold(hypothesis: Term) -> bool:
    match hypothesis:
        case Op("ge" | "gt", (side, Num())) | Op("le" | "lt", (Num(), side)):
            return [type(part) for part, _ in affine(side)[0]] == [Var]
    return False


def _true(hypothesis: Term) -> bool:
    return not free_variables(hypothesis) and sample(hypothesis, box(())) == (True,)


def _congruence(statement: Term) -> tuple[int, Term] | None:
    match statement:
        case Op("dvd", (Num(modulus), term)) if modulus > 0:
            return modulus, term
        case Op("congruent", (left, right, Num(modulus))) if modulus > 0:
            return modulus, left - right
        case Op("eq", (Op("mod", (left, Num(modulus))), Num(right))) if 0 <= right < modulus:
            return modulus, left - right
        case Op("even" | "odd" as name, (term,)):
            return 2, term - int(name == "odd")
    return None


def _scaled(values: Generic) -> Hashable:
    return direction(residues(values))


def _key(statement: Term, fuel: int) -> Hashable:
    if congruence := _congruence(statement):
        modulus, term = congruence
        values = generic(term, fuel)
        return "multiple", modulus, min(residues(values), residues(tuple(-value for value in values)))
    match statement:
        case Op("eq" | "ne" as name, (left, right)):
            return name, _scaled(generic(left - right, fuel))
        case Op("ge" | "gt" as name, (left, right)):
            return _key(op(_FLIPPED[name], right, left), fuel)
        case Op("le" | "lt" as name, (left, right)):
            values = generic(right - left, fuel)
            return name, values[0] > 0, _scaled(values)
        case Op("and" | "or" | "iff" as name, args):
            return name, frozenset(_key(arg, fuel) for arg in args)
        case Op("not" | "implies" as name, args):
            return name, tuple(_key(arg, fuel) for arg in args)
    return residues(generic(statement, fuel))


@lru_cache(maxsize=1 << 11)
def instances(law: PlacedClaim, count: int, numerals: tuple[int, ...] = ()) -> tuple[tuple[PlacedClaim, bool], ...]:
    """The law at simple values in `count` variables, each with whether that only renames and shifts its own."""
    rich = len(law.variables) > count or (law.form in ("eq", "congruent") and not law.sums)
    allowed = (each for each in _images(len(law.variables), count, numerals) if all(map(_fits, each, law.types)))
    return tuple((law.at(images), _is_shift(images)) for images in allowed if rich or _is_shift(images))


def _fits(image: Term, sort: Sort) -> bool:
    return sort is not Scalar.NAT or not isinstance(image, Num) or image.value >= 0


def _images(needed: int, count: int, numerals: tuple[int, ...]) -> Iterator[tuple[Term, ...]]:
    """Simple values for `needed` variables in terms of `count` others: the fewer are needed, the more are tried."""
    if max(needed, count) > MOST_VARIABLES:
        return
    variables = _placed(count)
    choices: list[Term] = [*variables, Num(1)]
    if needed <= 2:
        choices += [*(var + 1 for var in variables), *map(Num, {0, 2, *numerals})]
    if needed == 1 or (needed, count) == (2, 1):
        choices += [term for var in variables for term in (var + 2, 2 * var)]
    if needed == count == 2:
        choices.append(variables[0] + variables[1])
    if needed == 1:
        choices += [term for var in variables for term in (var + 3, var - 1, 2 * var + 1)]
    for images in itertools.product(choices, repeat=needed):
        if not needed or any(map(free_variables, images)):
            yield images


def _is_shift(images: tuple[Term, ...]) -> bool:
    linear = [affine(image)[0] for image in images]
    return len(set(linear)) == len(linear) and all(len(form) == 1 and form[0][1] == 1 for form in linear)
