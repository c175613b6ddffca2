"""What is supposed at a place in a proof by contradiction, rewritten by the definitions, the lemmas and itself.

No proof is built here. Each result comes with its `Support`, and `grind` retraces the way from those facts.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from lakatos.algebra.operations import CONNECTIVES, RING_OPERATIONS
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Construct,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    free_variables,
    fresh,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.prove import laws
from lakatos.prove.laws import Inference
from lakatos.prove.laws.lists import congruence
from lakatos.prove.proof.steps import Proof, supposing
from lakatos.prove.structures import arithmetic
from lakatos.prove.structures.ordering import greater
from lakatos.prove.structures.pool import NOTHING, ExhaustedError, LemmaPool, Simplified, Support

_JOINING = ("and", "or", "not", "iff", "implies")
_DEEPEST = 80
"""Rewriting that nests deeper is taken to go on for ever."""


class Origin(IntEnum):
    """Where a supposition comes from. The earlier it stands here, the more it says about what to try next."""

    TARGET = 0
    HYPOTHESIS = 1
    LEMMA = 2


@dataclass(frozen=True)
class Supposition:
    """Something supposed. Unless it is a disjunction or the like, it has a `rule` by which it rewrites the others."""

    statement: Term
    support: Support
    origin: Origin
    rule: tuple[Term, Term] | None = None


class Suppositions:
    """Unlike the facts of a `Goal`, these are kept rewritten by each other. Adding to them makes a new object."""

    def __init__(self, pool: LemmaPool) -> None:
        self.pool = pool
        self.entries: list[Supposition] = []
        self.contradiction: Support | None = None
        self.drawn = NOTHING
        """The instances of general statements that have been supposed."""
        self._proofs: Mapping[Term, Proof] = {}
        self._use([])

    @property
    def own(self) -> list[Supposition]:
        """Those from the target, and then those from the hypotheses. The instances of lemmas suggest no next step."""
        entries = (entry for entry in self.entries if entry.origin is not Origin.LEMMA)
        return sorted(entries, key=lambda entry: entry.origin)

    def given(self, *proofs: Proof) -> Suppositions:
        entries = [Supposition(proof.statement, self.pool.citing(proof), Origin.HYPOTHESIS) for proof in proofs]
        known = copy(self)
        known._proofs = {**self._proofs, **{proof.statement: proof for proof in proofs}}
        return known.supposing(*entries)

    def drawing(self, instances: Sequence[Supposition]) -> Suppositions:
        supposed = self.supposing(*instances)
        supposed.drawn = self.drawn.union(*(entry.support for entry in instances))
        return supposed

    def supposing(self, *new: Supposition) -> Suppositions:
        """Each entry is simplified by all the others, until none changes."""
        supposed = copy(self)
        supposed.entries, pending = list(self.entries), list(new)
        settled = len(supposed.entries)  # so many at the end have seen every rule
        while supposed.contradiction is None and (pending or settled < len(supposed.entries)):
            entry = pending.pop(0) if pending else supposed.entries.pop(0)
            supposed._use(supposed.entries)
            statement, support = supposed.simplified(entry.statement)
            support |= entry.support
            parts = [part for part in _conjuncts(statement) if part != TRUE]
            if FALSE in parts:
                supposed.contradiction = support
            elif len(parts) > 1:
                pending += [Supposition(part, support, entry.origin) for part in parts]
            elif parts and entry.rule is not None and parts[0] == entry.statement:
                supposed.entries.append(entry)
                settled += 1
            elif parts:
                supposed.entries.append(Supposition(parts[0], support, entry.origin, _rule(parts[0])))
                is_news = supposed.entries[-1].rule is not None
                settled = 1 if is_news else settled + 1
        supposed._use(supposed.entries)
        return supposed

    def _use(self, entries: list[Supposition]) -> None:
        """From now on, it is these that simplify."""
        rules = ((entry.rule or _as_a_whole(entry.statement), entry.support) for entry in entries)
        self._table = {left: (right, support) for (left, right), support in rules}
        self._comparisons = {e.statement: e.support for e in entries if arithmetic.is_comparison(e.statement)}
        self._simplified: dict[Term, Simplified] = {}
        self._depth = 0

    def simplified(self, term: Term) -> Simplified:
        found = self._simplified.get(term)
        if found is None:
            self.pool.step()
            if self._depth > _DEEPEST:
                raise ExhaustedError
            self._depth += 1
            inside, support = self._inside(term)
            step = self._step(inside)
            if step is None:
                found = inside, support
            else:
                result, further = self.simplified(step[0])
                found = result, support | step[1] | further
            self._depth -= 1
            self._simplified[term] = found
        return found

    def _inside(self, term: Term) -> Simplified:
        """With its parts simplified. The branches of an `if` wait until one is chosen."""
        match term:
            case Var() | Num() | Quantified() | Op("guarded"):
                return term, NOTHING
            case If(test, then, otherwise):
                test, support = self.simplified(test)
                return If(test, then, otherwise), support
            case Binder(kind, var, Members(xs), body):
                simpler, support = self.simplified(xs)
                if simpler != xs and term.sort is Scalar.PROP:
                    law = congruence(term, simpler)
                    support |= self.pool.support(law, law.general)
                usual = fresh(Var("w", var.sort), [other for other in free_variables(body) if other != var])
                return Binder(kind, usual, Members(simpler), substitute(body, {var: usual})), support
            case Binder():
                return term, NOTHING
        parts = [self.simplified(child) for child in children(term)]
        supports = [support for _, support in parts if support]
        if not supports and all(part is child for (part, _), child in zip(parts, children(term), strict=True)):
            return term, NOTHING
        terms = (part for part, _ in parts)
        return map_children(lambda _: next(terms), term), NOTHING.union(*supports)

    def _step(self, term: Term) -> Simplified | None:
        """One step at the root of a term whose parts are simple."""
        if term in self._table:
            return self._table[term]
        match term:
            case Var() | Num() | Construct() | Quantified():
                return None
            case If(test, then, otherwise):
                return (then if test == TRUE else otherwise, NOTHING) if test in (TRUE, FALSE) else None
            case Op(name) if name in (*CONNECTIVES, "ne"):
                plainer = _by_logic(term)
            case Op(name) if name in RING_OPERATIONS:
                plainer = arithmetic.expanded(term)
            case Op("eq" | "le" | "lt", (a, _)) if is_number(a.sort):
                plainer = _turned(arithmetic.balanced(term))
                if plainer == term:
                    return self._compared(term)
            case Op("min" | "max"):
                chosen = (self._applied(law) for law in laws.about(term, laws.IDENTITY))
                return next((each for each in chosen if isinstance(each, tuple)), None)
            case Op("dvd"):
                return self._compared(term)
            case Op("eq", (a, b)):
                plainer = _equality(a, b)
            case _:
                unfolded = self.unfolded(term)
                return unfolded if isinstance(unfolded, tuple) else self.pool.rewritten(term)
        return None if plainer == term else (plainer, NOTHING)

    def unfolded(self, term: Term) -> Simplified | Term | None:
        """Its value by its definition; or else the condition that must be settled first, if that is what is lacking."""
        return next(filter(None, map(self._applied, laws.about(term, laws.UNFOLDING))), None)

    def _applied(self, law: Inference) -> Simplified | Term | None:
        """Its value if its conditions hold, nothing if one fails, and otherwise the first that is not settled."""
        support = NOTHING
        for condition in law.conditions:
            truth, reasons = self.simplified(condition)
            if truth != TRUE:
                return None if truth == FALSE else truth
            support |= reasons
        proofs = tuple(map(self._proofs.get, law.conditions))
        make = partial(supposing, law.conditions, proofs, law.proof)
        return law.value, support | self.pool.support((law, proofs), make)

    def _compared(self, comparison: Term) -> Simplified | None:
        verdict = arithmetic.verdict(comparison, tuple(self._comparisons))
        if verdict is None:
            return None
        holds, known, cited = verdict
        supports = [self._comparisons[each] for each in known] + [self.pool.support(law, law.proof) for law in cited]
        return TRUE if holds else FALSE, NOTHING.union(*supports)


def is_atom(statement: Term) -> bool:
    return not isinstance(statement, If) and not (isinstance(statement, Op) and statement.name in _JOINING)


def _conjuncts(statement: Term) -> Iterator[Term]:
    match statement:
        case Op("and", parts):
            yield from (each for part in parts for each in _conjuncts(part))
        case Op("not", (Op("or", parts),)):
            yield from (each for part in parts for each in _conjuncts(_by_logic(op("not", part))))
        case _:
            yield statement


def _by_logic(term: Op) -> Term:
    match term:
        case Op("ne", sides):
            return op("not", Op("eq", sides))
        case Op("implies", (p, q)):
            return op("or", op("not", p), q)
        case Op("not", (Op("not", (p,)),)):
            return p
        case Op("not", (p,)) if p in (TRUE, FALSE):
            return FALSE if p == TRUE else TRUE
        case Op("and" | "or" as name, (p, q)):
            neutral, decisive = (TRUE, FALSE) if name == "and" else (FALSE, TRUE)
            if decisive in (p, q) or p == op("not", q) or q == op("not", p):
                return decisive
            if q in (neutral, p):
                return p
            if p == neutral:
                return q
        case Op("iff", (p, q)) if p == q:
            return TRUE
        case Op("iff", (p, q)):
            for one, other in (p, q), (q, p):
                if one in (TRUE, FALSE):
                    return other if one == TRUE else op("not", other)
    return term


def _equality(a: Term, b: Term) -> Term:
    if isinstance(a, Construct) and isinstance(b, Construct) and a != b:
        same = a.constructor == b.constructor
        return conjunction(op("eq", *pair) for pair in zip(a.args, b.args, strict=True)) if same else FALSE
    return TRUE if a == b else _turned(op("eq", a, b))


def _turned(comparison: Op) -> Op:
    """An equation has its greater side first."""
    a, b = comparison.args
    return op("eq", b, a) if comparison.name == "eq" and greater(b, a) else comparison


def _as_a_whole(statement: Term) -> tuple[Term, Term]:
    match statement:
        case Op("not", (denied,)):
            return denied, FALSE
    return statement, TRUE


def _rule(statement: Term) -> tuple[Term, Term] | None:
    """What it rewrites, and to what."""
    match statement:
        case Op("not", (atom,)) if is_atom(atom):
            return atom, FALSE
        case Op("iff", (p, q)):
            sides = [(a, b) for a, b in ((p, q), (q, p)) if is_atom(a) and greater(a, b)]
            return sides[0] if sides else None
        case Op("eq", (a, b)) if is_number(a.sort):
            return arithmetic.solved(a, b) or (statement, TRUE)
        case Op("eq", (a, b)):
            if not isinstance(a, Construct):
                return a, b
            return (statement, TRUE) if b in subterms(a) else (b, a)
    return (statement, TRUE) if is_atom(statement) else None
