"""Phrases: words with terms among them, which are yet to be put in sentences."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from string import Formatter

from lakatos.kernel.sorts import Arrow, Data, ListOf, Scalar, Sort
from lakatos.kernel.terms import Num, Op, Quantified, Term, Var, free_variables, op, operands, size, substitute
from lakatos.language.sequent import Sequent
from lakatos.language.show.outline import as_words
from lakatos.prove.proof.reasons import Kind, Reason
from lakatos.prove.proof.steps import Assumption
from lakatos.prove.telling.tidying import is_trivial, tidied

Binders = Sequence[Var | Assumption]

LARGEST_FORMULA = 170
"""Symbols; about four lines."""

_NOUNS: dict[Sort, str] = {
    Scalar.NAT: "natural number",
    Scalar.INT: "integer",
    Scalar.RAT: "rational number",
    Scalar.REAL: "real number",
}
_MEANS = {
    Kind.ARITHMETIC: "linear arithmetic",
    Kind.ALGEBRA: "routine algebra",
    Kind.COMPUTATION: "computation",
    Kind.DEFINITION: "definition",
    Kind.AUTOMATION: "routine reasoning",
    Kind.OUTSIDE: "tactics that were supplied from outside",
    Kind.LOGIC: "logic",
}
_CLAUSE = re.compile(r"(?!\w+ing ).*\b(is|are|has|have|add|divides?|exceeds|keeps|never)\b")
"""A law is named by a noun, as "Pascal's rule" is, or by what it says, as "factorials are positive" is."""


@dataclass(frozen=True)
class Phrase:
    """Words in which each `{}` stands for the next of the total terms, and `{theorem}` for the theorem."""

    words: str
    terms: tuple[Term, ...] = ()
    theorem: str | None = None

    def __add__(self, rest: Phrase | str) -> Phrase:
        later = Phrase(rest) if isinstance(rest, str) else rest
        return Phrase(self.words + later.words, self.terms + later.terms, self.theorem or later.theorem)

    def __radd__(self, words: str) -> Phrase:
        return Phrase(words) + self


def shown(term: Term) -> Phrase:
    if isinstance(term, Var) and isinstance(term.sort, Arrow):
        term = Var(term.name, Scalar.INT)  # a function is no formula by itself, so its letter stands for it
    symbols = size(tidied(term))
    if symbols <= LARGEST_FORMULA:
        return Phrase("{}", (term,))
    if term.sort is not Scalar.PROP:
        return Phrase(f"an expression of {symbols:,} symbols")
    kind = "an equation" if isinstance(term, Op) and term.name == "eq" else "a formula"
    return Phrase(f"{kind} of {symbols:,} symbols")


def listed(phrases: Sequence[Phrase]) -> Phrase:
    if len(phrases) > 1:
        phrases = [bracketed(phrase) for phrase in phrases]
    joined = phrases[0]
    for place, phrase in enumerate(phrases[1:], 2):
        joined += (" and " if place == len(phrases) else ", ") + phrase
    return joined


def bracketed(phrase: Phrase) -> Phrase:
    """A formula that would swallow an "and" after it."""
    match phrase.words, tuple(map(tidied, phrase.terms)):
        case "{}", (Op("or" | "implies" | "iff") | Quantified(),):
            return "(" + phrase + ")"
    return phrase


def filled(words: str, terms: Sequence[Term]) -> Phrase:
    """From words in which `{0}`, `{1}`, … stand for the terms."""
    phrase = Phrase("")
    for literal, field, _, _ in Formatter().parse(words):
        phrase += as_words(literal)
        if field is not None:
            phrase += shown(terms[int(field)])
    return phrase


def means(reason: Reason) -> Phrase:
    """What completes "by …"."""
    if reason.kind is Kind.THEOREM:
        return Phrase("{theorem}", theorem=reason.says)
    phrase = filled(reason.says or _MEANS[reason.kind], reason.terms)
    is_clause = reason.kind in (Kind.LAW, Kind.ARITHMETIC) and _CLAUSE.match(reason.says)
    return "the fact that " + phrase if is_clause else phrase


def parts_of(statement: Term) -> list[Phrase]:
    """The conjuncts that say something."""
    return [shown(part) for part in operands("and", statement) if not is_trivial(tidied(part))]


def turned(statement: Term) -> Term:
    """`n = 2*q`, where Lean wants `2*q = n`."""
    match statement:
        case Op("eq", (value, Var() as var)) if not isinstance(value, Var):
            return op("eq", var, value)
        case Op("not", (inner,)):
            return op("not", turned(inner))
        case Op("and", parts):
            return Op("and", tuple(map(turned, parts)))
    return statement


def stated(statement: Term) -> Phrase:
    return listed(parts_of(statement) or [shown(statement)])


def lastly(statement: Term) -> Phrase:
    """At the end of a sentence, where nothing could be taken for one more condition, a `forall` is put in words."""
    sequent = Sequent.of(statement)
    if not sequent.variables:
        return stated(statement)
    return generally([*sequent.variables, *map(Assumption, sequent.hypotheses)], sequent.conclusion)


def letting(binders: Binders) -> Phrase:
    """What completes "Let …", as in "a and b be integers with a > b". There must be a variable."""
    groups, conditions = _sorted(binders)
    given = []
    for sort, names in groups.items():
        noun = _noun(sort, len(names))
        if len(names) == 1:
            noun = f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"
        given.append(listed(names) + f" be {noun}")
    return listed(given) + (" with " + listed(conditions) if conditions else "")


def generally(binders: Binders, statement: Term) -> Phrase:
    """As in "fib(n) > 0 for every integer n with n >= 1"."""
    binders, statement = _without_solved(binders, statement)
    groups, conditions = _sorted(binders)
    if not groups:
        return stated(statement) + (" if " + listed(conditions) if conditions else "")
    ranges = [
        ("every " if len(names) == 1 else "all ") + f"{_noun(sort, len(names))} " + listed(names)
        for sort, names in groups.items()
    ]
    return stated(statement) + " for " + listed(ranges) + (" with " + listed(conditions) if conditions else "")


def _without_solved(binders: Binders, statement: Term) -> tuple[Binders, Term]:
    """`P(2*q)` for "`P(m)` for every integer `m` with `m = 2*q`"."""
    variables, assumed = [each for each in binders if isinstance(each, Var)], _conjuncts(binders)
    for equation in assumed:
        if not isinstance(equation, Op) or equation.name != "eq":
            continue
        others = [each for each in assumed if each != equation]
        for value, var in permutations(equation.args):
            elsewhere = {each for term in (value, *others) for each in free_variables(term)}
            if isinstance(var, Var) and var in variables and var not in elsewhere:
                variables.remove(var)
                return [*variables, *map(Assumption, others)], substitute(statement, {var: value})
    return binders, statement


def _conjuncts(binders: Binders) -> list[Term]:
    return [part for each in binders if isinstance(each, Assumption) for part in operands("and", each.statement)]


def _sorted(binders: Binders) -> tuple[dict[Sort, list[Phrase]], list[Phrase]]:
    """The variables of each sort, and the other conditions. An integer that is at least 0 is a natural number."""
    assumed = _conjuncts(binders)
    groups: dict[Sort, list[Phrase]] = {}
    for var in (binder for binder in binders if isinstance(binder, Var)):
        sort = var.sort
        if sort is Scalar.INT and (natural := op("le", Num(0), var)) in assumed:
            sort, assumed = Scalar.NAT, [each for each in assumed if each != natural]
        groups.setdefault(sort, []).append(shown(var))
    return groups, [phrase for each in dict.fromkeys(assumed) for phrase in parts_of(each)]


def _noun(sort: Sort, count: int) -> str:
    ending = "" if count == 1 else "s"
    if isinstance(sort, Data):
        return f"value{ending} of the type {as_words(sort.name)}"
    return _NOUNS.get(sort, "list" if isinstance(sort, ListOf) else "function") + ending
