"""Linear arithmetic over the integers as `omega` sees it, and the cheapest proof of a fact of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from lakatos.algebra.operations import CONNECTIVES, has_operation
from lakatos.kernel.facts import Facts
from lakatos.kernel.linear import Form, combine, constant, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import TRUE, Num, Op, Term, Var, free_variables, op
from lakatos.prove.proof.reasons import ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import Argument, Proof, Stated, both, code, lemma, tactic, term

_MOST_SUMMED = 4
_MOST_PRUNED = 12
"""Among this many facts, those that `omega` can do without are sought out, which takes one question for each."""


@lru_cache(maxsize=1 << 14)
def opaque_atoms(term: Term) -> tuple[Term, ...] | None:
    """The subterms that `omega` takes for unknowns, variables aside. None for a proposition that it cannot read."""
    match term:
        case Num() | Var() if term.sort is Scalar.INT:
            return ()
        case Op(_, args) if _is_seen_through(term):
            found = [opaque_atoms(arg) for arg in args]
            return None if None in found else tuple(dict.fromkeys(atom for atoms in found for atom in atoms or ()))
    return (term,) if term.sort is Scalar.INT else None


def _is_seen_through(term: Op) -> bool:
    match term:
        case Op("eq" | "ne" | "lt" | "le" | "add" | "sub" | "neg" | "min" | "max", args):
            return args[0].sort is Scalar.INT
        case Op("mul", args):
            return term.sort is Scalar.INT and any(constant(linear_form(arg)) is not None for arg in args)
        case Op("ediv" | "emod", (_, Num(divisor))) | Op("dvd", (Num(divisor), _)):
            return divisor > 0
    return term.name in CONNECTIVES


def is_linear(term: Term) -> bool:
    """Whether a term or proposition is in the language of `omega`, with no atoms but variables."""
    return opaque_atoms(term) == ()


@lru_cache(maxsize=1 << 14)
def _masked(term: Term) -> Term:
    """With a variable for each opaque atom, so that `Facts` knows no more of it than `omega` does."""
    if isinstance(term, Num | Var):
        return term
    if isinstance(term, Op) and _is_seen_through(term):
        return Op(term.name, tuple(map(_masked, term.args)))
    return Var(repr(term), Scalar.INT)


class Omega:
    """Foresees what `omega` proves from some hypotheses. A yes is sure."""

    def __init__(self, hypotheses: Iterable[Term]) -> None:
        self._facts, self._answers = _knowing(tuple(filter(_is_usable, hypotheses)))

    def proves(self, statement: Term) -> bool:
        if statement not in self._answers:
            self._answers[statement] = opaque_atoms(statement) is not None and self._facts.entails(_masked(statement))
        return self._answers[statement]


@lru_cache(maxsize=1 << 14)
def _is_usable(hypothesis: Term) -> bool:
    """`omega` knows nothing of `true` and `false`, and so makes no use of `P -> false`."""
    return opaque_atoms(hypothesis) is not None and not has_operation(hypothesis, "true", "false")


@lru_cache(maxsize=256)
def _knowing(hypotheses: tuple[Term, ...]) -> tuple[Facts, dict[Term, bool]]:
    """With the answers so far, which are shared wherever the same statements are assumed."""
    return Facts().given(*map(_masked, hypotheses)), {}


def slack(statement: Term) -> Term | None:
    """The `e` for which an inequality between integers says `0 <= e`."""
    match statement:
        case Op("le" | "lt" as name, (a, b)) if a.sort is Scalar.INT:
            return b - a - int(name == "lt")
        case Op("not", (Op("le" | "lt" as name, (a, b)),)) if a.sort is Scalar.INT:
            return a - b - int(name == "le")
    return None


def by_arithmetic(statement: Term, facts: Sequence[Proof]) -> Proof:
    """The cheapest proof of a statement that `omega` proves from the facts."""
    return _without_omega(statement, facts) or tactic(statement, ARITHMETIC, "omega", given=_needed(statement, facts))


def by_identity(a: Term, b: Term) -> Proof | None:
    """A proof of `a = b`, if they are the same term, or integers with the same linear form."""
    statement = op("eq", a, b)
    match a, b:
        case _ if a == b:
            return term(statement, LOGIC, "rfl")
        case _ if a.sort is not Scalar.INT or linear_form(a - b):
            return None
        case Op("sub", (Op("add", (x, Num(c))), Num(d))), _ if c > d > 0 and b == x + (c - d):
            return term(statement, ARITHMETIC, "Int.add_sub_assoc ..")
        case Op("sub", (Op("add", (x, Num(c))), Num(d))), _ if c == d and b == x:
            return term(statement, ARITHMETIC, "Int.add_sub_cancel ..")
        case Op("add", (Op("add", (x, Num(c))), Num(d))), _ if min(c, d) > 0 and b == x + (c + d):
            return term(statement, ARITHMETIC, "Int.add_assoc ..")
    return tactic(statement, ARITHMETIC, "linear" if has_plain_factors(statement) else "omega")


def _needed(statement: Term, facts: Sequence[Proof]) -> list[Proof]:
    needed = [fact for fact in facts if _is_usable(fact.statement)]
    if len(needed) > _MOST_PRUNED:
        linked = _linked(statement, needed)
        if Omega(fact.statement for fact in linked).proves(statement):
            needed = linked
    for spare in needed[::-1] if len(needed) <= _MOST_PRUNED else ():
        others = [fact for fact in needed if fact is not spare]
        if Omega(fact.statement for fact in others).proves(statement):
            needed = others
    return needed


def _linked(statement: Term, facts: Sequence[Proof]) -> list[Proof]:
    """The facts that a chain of shared unknowns ties to the statement."""
    unknowns, linked = set(free_variables(_masked(statement))), list[Proof]()
    while True:
        wider = [fact for fact in facts if unknowns.intersection(free_variables(_masked(fact.statement)))]
        if len(wider) == len(linked):
            return linked
        linked = wider
        unknowns.update(var for fact in linked for var in free_variables(_masked(fact.statement)))


def _without_omega(statement: Term, facts: Sequence[Proof]) -> Proof | None:
    """Lean takes far less time where each comparison in the statement is a sum of a few facts."""
    for fact in facts:
        if fact.statement == statement:
            return fact
    match statement:
        case _ if statement == TRUE:
            return term(statement, LOGIC, "trivial")
        case Op("and", (a, b)):
            left, right = _without_omega(a, facts), _without_omega(b, facts)
            return both(left, right) if left and right else None
        case Op("or", (a, b)):
            if left := _without_omega(a, facts):
                return lemma(statement, LOGIC, "Or.inl", left)
            right = _without_omega(b, facts)
            return right and lemma(statement, LOGIC, "Or.inr", right)
        case Op("eq", (a, b)):
            return by_identity(a, b)
        case Op("ne", (a, b)) | Op("not", (Op("eq", (a, b)),)):
            if above := _summed(statement, op("lt", b, a), facts):
                return above
            below = _summed(op("ne", b, a), op("lt", a, b), facts)
            return below and lemma(statement, LOGIC, "Ne.symm", below)
    return _summed(statement, statement, facts)


def _summed(statement: Term, inequality: Term, facts: Sequence[Proof]) -> Proof | None:
    if (wanted := slack(inequality)) is None or not has_plain_factors(inequality):
        return None
    facts = [fact for fact in facts if has_plain_factors(fact.statement)]
    rows = [(linear_form(given), fact) for fact in facts if (given := slack(fact.statement)) is not None]
    multiples = _multiples(linear_form(wanted), rows, _MOST_SUMMED)
    return None if multiples is None else tactic(statement, ARITHMETIC, "linear {}", multiples)


@lru_cache(maxsize=1 << 14)
def has_plain_factors(term: Term) -> bool:
    """`linear` takes a product for an unknown if its constant factor is no numeral, as in `n * (2 - 1)`."""
    if not isinstance(term, Op) or not _is_seen_through(term):
        return True
    if term.name == "mul" and not any(isinstance(arg, Num) for arg in term.args):
        return False
    return all(map(has_plain_factors, term.args))


def _multiples(form: Form, rows: Sequence[tuple[Form, Proof]], most: int) -> list[Argument] | None:
    if (value := constant(form)) is not None:
        return [] if value >= 0 else None
    atom = next(atom for atom in form if atom is not None)
    for index in reversed(range(len(rows) if most else 0)):
        row, fact = rows[index]
        times = form[atom] / row[atom] if atom in row else 0
        if times > 0 and times.denominator == 1:
            rest = _multiples(combine(form, 1, row, -times), [*rows[:index], *rows[index + 1 :]], most - 1)
            if rest is not None:
                return [Stated(fact) if times == 1 else code("{} * {}", int(times), Stated(fact)), *rest]
    return None
