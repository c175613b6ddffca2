"""`guess`: from bare terms a formula stays a guess, and from a definition it goes to the prover."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lakatos.algebra.writing import N
from lakatos.api.inputs import Source
from lakatos.conjecture.generic import vanishes
from lakatos.conjecture.guess.generating import generating_function
from lakatos.conjecture.guess.guessing import Guess, guess
from lakatos.conjecture.guess.listing import is_entry, read_terms, read_text
from lakatos.conjecture.guess.oeis_style import in_oeis_style
from lakatos.conjecture.sampling import parts
from lakatos.conjecture.subjects import Concept, apply, name_of, run_of, signature
from lakatos.errors import InputError
from lakatos.evaluate.rationals import Rational
from lakatos.evaluate.spelling import spell
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Degree, Equation, Function, Num, Term, Var, children, functions_used, op
from lakatos.knowledge.records import Verdict
from lakatos.language.definitions import define
from lakatos.language.read import limits
from lakatos.language.read.parser import read
from lakatos.language.theory import Claim, Theory

if TYPE_CHECKING:
    from lakatos.api.running import Options
    from lakatos.knowledge.results import Result

TERMS_COMPUTED = 80
_SUFFIX = "_coeff"


@dataclass(frozen=True, kw_only=True)
class Formula:
    """One guess. Exact numbers are strings."""

    definition: str
    oeis: str
    """As a line of an OEIS entry."""
    kind: str
    next: Sequence[str]
    held_out: int
    """How many of the terms had no part in the fit, and were predicted by it."""
    verdict: Verdict = "open"
    result: Result | None = None
    """What the prover made of it, if there was a definition to prove it from."""


@dataclass(frozen=True, kw_only=True)
class Guesses:
    """The formulas for one sequence, the plainest first. Its fields are those of `--json`."""

    name: str | None
    """Of the definition, if there was one."""
    offset: int
    terms: int
    """How many terms, from the index `offset` on, were given or computed."""
    guesses: Sequence[Formula]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def source_of(terms: Source | Iterable[Rational]) -> str | Path:
    """Numbers go through the reader like typed ones, so that a float is refused in the same words."""
    if isinstance(terms, str):
        return terms
    if isinstance(terms, os.PathLike):
        return Path(terms)
    return f"[{', '.join(spell(term) if isinstance(term, int | Fraction) else str(term) for term in terms)}]"


def guess_sequences(
    folder: Path, source: str | Path, options: Options, *, offset: int | None, column: str | None, time: float
) -> Iterator[Guesses]:
    """Bare terms need no Lean and no workspace."""
    text = source if isinstance(source, str) else read_text(source)
    if re.search(r"(^|;)\s*(def|explore|series|type)\s", text, re.MULTILINE) and not is_entry(text):
        if offset is not None or column is not None:
            raise InputError("--offset and --column are for terms; a definition has its own indices")
        for concept in _sequences(read(text, source=None if isinstance(source, str) else str(source))):
            yield _from_definition(folder, concept, options, time)
        return
    listing = read_terms(text, column)
    first = (listing.offset or 0) if offset is None else offset
    found = [_formula(each) for each in _every_guess(listing.terms, first)]
    yield Guesses(name=None, offset=first, terms=len(listing.terms), guesses=found)


def _every_guess(terms: Sequence[Rational], offset: int) -> list[Guess]:
    """A generating function comes last, if it continues the terms as the other formulas do."""
    found, series = guess(terms, offset), generating_function(terms, offset)
    return [*found, series] if series and all(each.next == series.next for each in found) else found


def _sequences(theory: Theory) -> list[Concept]:
    """What `explore` names, or else the definitions that are not there just for another's sake."""
    concepts = list(theory.explore)
    if concepts == list(theory.functions.values()):
        functions = [each for each in concepts if isinstance(each, Function) and len(signature(each)) == 1]
        used = {inner for f in functions for inner in functions_used(f(N)) if inner not in (f, *f.group)}
        concepts = [each for each in concepts if each not in used]
    concepts = [_coefficients(each) for each in concepts]
    if not (sequences := [each for each in concepts if len(signature(each)) == 1]):
        raise InputError(
            "there is no sequence here. Define one of a single index, as in `def a(n) = sum(k = 1..n, k^2)`"
        )
    return sequences


def _coefficients(concept: Concept) -> Concept:
    """A power series `C` stands for the sequence `C_coeff` of its coefficients."""
    if not isinstance(concept, Function) or concept.sort is not Scalar.SERIES:
        return concept
    x = Var("x", Scalar.SERIES)
    equation = Equation((N,), Binder("coeff", x, Degree(N), concept(x)))
    return define(concept.name[: limits.NAME_LENGTH - len(_SUFFIX)] + _SUFFIX, [N.sort], lambda _: [equation])


def _from_definition(folder: Path, concept: Concept, options: Options, time: float) -> Guesses:
    from lakatos.api.commands import prove

    sequence: Term = apply(concept, N)
    start, terms = run_of(sequence, TERMS_COMPUTED)
    if not terms:
        raise InputError(f"{name_of(concept)} has no rational values at consecutive small indices")
    found = [each for each in _every_guess(terms, start) if not _repeats(each, concept)]
    claims = [Claim(each.claim(sequence)) for each in found]
    results = prove(folder, claims, options, time=time) if claims else ()
    formulas = [_formula(each, result) for result, each in zip(results, found, strict=True)]
    return Guesses(name=name_of(concept), offset=start, terms=len(terms), guesses=formulas)


def _repeats(found: Guess, concept: Concept) -> bool:
    """Whether it is the definition over again. A recurrence of another order is news, however easily it follows."""
    if not isinstance(concept, Function):
        return found.formula == apply(concept, N)
    if isinstance(found.formula, Binder):
        body = concept.equations[-1].body
        return isinstance(body, Binder) and body.kind == "coeff"
    first_values = sum(isinstance(equation.patterns[0], Num) for equation in concept.equations)
    if found.order != first_values:
        return False
    _, _, recurrence = parts(found.claim(concept(N)))
    return vanishes(op("sub", *children(recurrence)), unfold=True)


def _formula(found: Guess, result: Result | None = None) -> Formula:
    return Formula(
        definition=found.definition,
        oeis=in_oeis_style(found),
        kind=found.kind,
        next=[spell(term) for term in found.next],
        held_out=found.held_out,
        verdict=result.verdict if result else "open",
        result=result,
    )
