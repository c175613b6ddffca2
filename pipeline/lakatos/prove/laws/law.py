"""A law: the statement of a Lean lemma as total terms, with what a prover needs in order to find it and to cite it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import TypeAlias

from lakatos.algebra.ring import cast, normal
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    free_variables,
    fresh,
    implication,
    map_children,
    map_range,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument, variable
from lakatos.prove.proof.matching import arguments, symbol, with_arguments
from lakatos.prove.proof.reasons import Kind, Reason
from lakatos.prove.proof.steps import Application, Argument, Assumption, Code, Intro, Proof, code

ANY = Scalar.REAL
"""In the statement of a law, the sort at which the law is used."""


class LawKind(Enum):
    UNFOLDING = "one case of the definition or recursion, as `atom = value`"
    DESCRIPTION = "with the others of its kind, it fixes the atom's value"
    IDENTITY = "an equation that takes the atom apart by the form of its arguments"
    NEIGHBOUR = "an equation with the same function at nearby arguments"
    SIGN = "`0 < atom`, `0 <= atom` or `atom != 0`"
    BOUND = "any other inequality"
    DIVISIBILITY = "what divides what"
    WITNESS = "that there are numbers which give the atom"


@dataclass(frozen=True)
class Summand:
    """A function of an index, as the value of a law's parameter."""

    var: Var
    body: Term

    @staticmethod
    def of(binder: Binder) -> Summand:
        return Summand(binder.var, binder.body)

    @property
    def sort(self) -> Sort:
        return self.body.sort

    def at(self, index: Term) -> Term:
        return substitute(self.body, {self.var: index})


Values: TypeAlias = Mapping[str, Term | Summand]


@dataclass(frozen=True)
class Citation:
    """A lemma with its explicit arguments. A statement among them stands for its proof, and a string is Lean's text."""

    lemma: str
    arguments: tuple[Term | Citation | str, ...] = ()

    @property
    def conditions(self) -> tuple[Term, ...]:
        found: list[Term] = []
        for each in self.arguments:
            if isinstance(each, Citation):
                found += each.conditions
            elif not isinstance(each, str) and each.sort is Scalar.PROP:
                found.append(each)
        return tuple(found)

    @staticmethod
    def chain(equations: Sequence[Citation]) -> Citation:
        first, *rest = equations
        return Citation("Eq.trans", (first, Citation.chain(rest))) if rest else first

    def code(self, proofs: Iterator[Argument]) -> Code:
        args: list[Argument] = []
        for each in self.arguments:
            if isinstance(each, Citation):
                args.append(code("({})", each.code(proofs)))
            else:
                args.append(each if isinstance(each, str) or each.sort is not Scalar.PROP else next(proofs))
        return code(self.lemma + " {}" * len(args), *args)


@dataclass(frozen=True)
class Inference:
    """A law at given terms, spelled just as Lean gets it by putting them in: `fib(n + 2 - 1)` stays so."""

    kind: LawKind
    words: str
    conclusion: Term
    citation: Citation

    @property
    def conditions(self) -> tuple[Term, ...]:
        return self.citation.conditions

    @property
    def statement(self) -> Term:
        return implication(self.conditions, self.conclusion)

    @property
    def left(self) -> Term:
        return children(self.conclusion)[0]

    @property
    def value(self) -> Term:
        """The right side of an equation."""
        return children(self.conclusion)[1]

    def proof(self, *conditions: Proof) -> Proof:
        """Of the conclusion, from a proof of each condition. `signs.apply` finds those."""
        return Application(self.conclusion, self._reason, self.citation.code(iter(conditions)))

    def general(self) -> Proof:
        """Of the `statement`, which has the conditions as hypotheses."""
        assumed = tuple(map(Assumption, self.conditions))
        return Intro(self.statement, assumed, self.proof(*assumed)) if assumed else self.proof()

    @property
    def _reason(self) -> Reason:
        if self.kind is LawKind.UNFOLDING and isinstance(self.left, Call):
            return Reason(Kind.DEFINITION, self.words)
        return Reason(Kind.ARITHMETIC if self.kind is LawKind.SIGN else Kind.LAW, self.words)


@dataclass(frozen=True, eq=False)
class Law:
    """A variable of the sort `nat` stands for a numeral, and a call for a summand: see `notation`."""

    kind: LawKind
    trigger: Term | tuple[Term, Term] | None
    """The atom, or the pair of atoms, that the law is about. `None` if only code can choose its arguments."""
    lemma: str
    words: str
    """What a reader calls it."""
    given: Sequence[Term | Function]
    """The lemma's explicit arguments in its order: variables, summands and conditions."""
    conclusion: Term
    sorts: tuple[Scalar, ...] = (Scalar.INT,)
    """What `ANY` may be."""
    on_integers: str | None = None
    """The lemma for the integers, if they have one of their own."""

    @cached_property
    def variables(self) -> Mapping[str, Var | Function]:
        found: dict[str, Var | Function] = {}
        for part in (*self.given, self.conclusion):
            if isinstance(part, Function):
                found[part.name] = part
                continue
            found |= {var.name: var for var in free_variables(part)}
            found |= {node.function.name: node.function for node in subterms(part) if isinstance(node, Call)}
        return found

    def at(self, sort: Sort | None = None, /, **terms: Term | Summand | int) -> Inference:
        """With a value for each variable, by its name. The sort is needed only if no value shows it."""
        shown = (value.sort for name, value in terms.items() if not isinstance(value, int) and self._is_generic(name))
        sort = sort or next(shown, self.sorts[0])
        assert sort in self.sorts and terms.keys() >= self.variables.keys(), (self.lemma, sort, terms)
        values = {
            name: Num(value, sort if self._is_generic(name) else Scalar.INT) if isinstance(value, int) else value
            for name, value in terms.items()
        }
        lemma = self.on_integers if sort is Scalar.INT and self.on_integers else self.lemma
        citation = Citation(lemma, tuple(self._argument(each, values, sort) for each in self.given))
        return Inference(self.kind, self.words, _placed(self.conclusion, values, sort), citation)

    def matching(self, sort: Scalar, *atoms: Term) -> Inference | None:
        """The inference whose trigger is these atoms, as they are spelled."""
        assert self.trigger is not None
        patterns = self.trigger if isinstance(self.trigger, tuple) else (self.trigger,)
        values: dict[str, Term | Summand] = {}
        if all(_bind(pattern, atom, sort, values) for pattern, atom in zip(patterns, atoms, strict=True)):
            return self.at(sort, **values)
        return None

    def at_fixed_power(self, atom: Term) -> Iterator[Inference]:
        """A law whose trigger ends in a power to the explicit `k`, where that exponent is a numeral."""
        *others, last = arguments(atom)
        match last:
            case Op("npow", (base, exponent)):
                found = self.matching(Scalar.INT, with_arguments(atom, [*others, Op("ipow", (base, exponent))]))
                if found is not None:
                    args = list(found.citation.arguments)
                    args[self.given.index(self.variables["k"])] = exponent
                    citation = Citation(found.citation.lemma, tuple(args))
                    yield replace(found, conclusion=_fixed(found.conclusion, base), citation=citation)

    def _is_generic(self, name: str) -> bool:
        return name in self.variables and self.variables[name].sort is ANY

    def _argument(self, given: Term | Function, values: Values, sort: Sort) -> Term | str:
        """What Lean can read off the conclusion is left to it, which is shorter and faster."""
        if given in self._shown:
            return "_"
        if not isinstance(given, Function):
            placed = _placed(given, values, sort)
            return str(placed.value) if given.sort is Scalar.NAT and isinstance(placed, Num) else placed
        summand = values[given.name]
        assert isinstance(summand, Summand)
        return f"(fun {variable(summand.var)} : Int => {argument(summand.body)})"

    @cached_property
    def _shown(self) -> frozenset[Term | Function]:
        summands = [_summand(node) for node in subterms(self.conclusion)]
        variables = [var for var in free_variables(self.conclusion) if var.sort is not Scalar.NAT]
        return frozenset([*variables, *(summand for summand in summands if summand)])


@dataclass(frozen=True)
class Choice:
    """Laws whose arguments are found by computation, from an atom whose `symbol` is one of these."""

    kind: LawKind
    symbols: tuple[str, ...]
    inferences: Callable[[Term], Iterable[Inference]]


def symbol_at(pattern: Term, sort: Sort) -> str:
    """The symbol that a pattern has where `ANY` is this sort."""
    name = symbol(pattern)
    if name == "zpow" and sort is Scalar.INT:
        return "ipow"
    return "to_rat" if name == "to_real" and sort is Scalar.RAT else name


def _fixed(term: Term, base: Term) -> Term:
    """With the powers of a base whose exponents are constant written as such, which they are by definition."""
    match term:
        case Op("ipow", (same, exponent)) if same == base:
            value = normal(exponent)
            if isinstance(value, Num) and value.value >= 0:
                return Op("npow", (base, value))
    return term if term == base else map_children(lambda child: _fixed(child, base), term)


def _summand(pattern: Term) -> Function | None:
    """The parameter that is the whole summand of a sum or product."""
    match pattern:
        case Binder(_, var, _, Call(function, (index,))) if index == var:
            return function
    return None


def _bind(pattern: Term, term: Term, sort: Sort, values: dict[str, Term | Summand]) -> bool:
    if pattern.sort is Scalar.NAT:
        fits = isinstance(term, Num) and term.value >= 0 and term.sort is Scalar.INT
    else:
        fits = term.sort == (sort if pattern.sort is ANY else pattern.sort)
    if not fits:
        return False
    if isinstance(pattern, Var):
        return values.setdefault(pattern.name, term) == term
    if isinstance(pattern, Num):
        return isinstance(term, Num) and term.value == pattern.value
    if symbol_at(pattern, sort) != symbol(term):
        return False
    if function := _summand(pattern):
        assert isinstance(term, Binder)
        if values.setdefault(function.name, Summand.of(term)) != Summand.of(term):
            return False
    parts = arguments if function else children
    return all(_bind(a, b, sort, values) for a, b in zip(parts(pattern), parts(term), strict=True))


def _placed(pattern: Term, values: Values, sort: Sort) -> Term:
    def place(part: Term) -> Term:
        return _placed(part, values, sort)

    match pattern:
        case Var(name):
            value = values[name]
            assert not isinstance(value, Summand)
            return value
        case Num(number, own):
            return Num(number, sort) if own is ANY else pattern
        case Op("to_real", (inner,)):
            return cast(place(inner), sort)
        case Op(_, args):
            return Op(symbol_at(pattern, sort), tuple(map(place, args)))
        case Call(function, (index,)):
            summand = values[function.name]
            assert isinstance(summand, Summand)
            return summand.at(place(index))
        case Binder(kind, _, over) if parameter := _summand(pattern):
            whole = values[parameter.name]
            assert isinstance(whole, Summand), pattern
            return Binder(kind, whole.var, map_range(place, over), whole.body)
        case Binder() | Quantified():
            bound = fresh(pattern.var, (free for value in values.values() for free in _free(value)))
            body = _placed(pattern.body, {**values, pattern.var.name: bound}, sort)
            if isinstance(pattern, Quantified):
                return Quantified(pattern.kind, bound, body)
            return Binder(pattern.kind, bound, map_range(place, pattern.over), body)
    return map_children(place, pattern)


def _free(value: Term | Summand) -> Iterable[Var]:
    if isinstance(value, Summand):
        return (var for var in free_variables(value.body) if var != value.var)
    return free_variables(value)
