"""The lemmas that would finish a goal at which rewriting has stopped.

What is supposed there has no model. Terms are replaced by variables, variables are told apart and suppositions are
dropped, for as long as tests still find none. Induction is more likely to succeed with the general statement.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from itertools import combinations, islice, permutations
from operator import and_

from lakatos.algebra.exploration import usual_names
from lakatos.algebra.operations import RING_OPERATIONS, replaced
from lakatos.algebra.trials import Trials
from lakatos.algebra.writing import closed
from lakatos.kernel.sorts import Scalar, constructors, is_number
from lakatos.kernel.terms import (
    Binder,
    Call,
    Construct,
    Op,
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    free_variables,
    fresh,
    implication,
    map_children,
    map_range,
    op,
    size,
    substitute,
)
from lakatos.prove.proof.matching import label, outside_binders
from lakatos.prove.structures.pool import NOTHING, Support
from lakatos.prove.structures.suppositions import Origin, Supposition, Suppositions

_MOST_SUPPOSED = 9
_LARGEST_CORE = 4
_FEWEST_POINTS = 4
_LARGEST_LEMMA = 45
_MOST_OCCURRENCES = 6
_WORTH_OF_A_VARIABLE = 3
"""A lemma with one more variable is as likely to be proved as one with so many fewer nodes."""
_LEAST_TESTED = Fraction(1, 3)
"""Of the trials, the part at which a clash must be seen to fail. At the others it may have no value."""


@dataclass(frozen=True)
class GuessedLemma:
    """At `values`, the closed `statement` contradicts what has the `support`."""

    statement: Term
    values: Mapping[Var, Term]
    support: Support


@dataclass(frozen=True)
class _Clash:
    """Suppositions that are not all true, the denied target first. Its new variables stand for terms."""

    entries: tuple[Supposition, ...]
    meanings: Mapping[Var, Term]

    @property
    def whole(self) -> Term:
        return conjunction(entry.statement for entry in self.entries)

    def naming(self, term: Term) -> tuple[Var, Mapping[Var, Term]]:
        var = fresh(Var("g", term.sort), [*self.meanings, *free_variables(self.whole)])
        return var, {**self.meanings, var: substitute(term, self.meanings)}

    def without(self, term: Term) -> _Clash:
        var, meanings = self.naming(term)
        entries = tuple(replace(entry, statement=replaced(entry.statement, term, var)) for entry in self.entries)
        return _Clash(entries, meanings).solved()

    def solved(self) -> _Clash:
        """With its value for a variable that is supposed to have one. No test would hit on that by chance."""
        for entry in self.entries:
            if label(entry.statement) != "eq":
                continue
            for var, value in permutations(children(entry.statement)):
                if isinstance(var, Var) and var not in free_variables(value):
                    others = (other for other in self.entries if other is not entry)
                    entries = (
                        Supposition(substitute(each.statement, {var: value}), each.support | entry.support, each.origin)
                        for each in others
                    )
                    return _Clash(tuple(entries), self.meanings).solved()
        return self


def guesses(supposed: Suppositions, trials: Trials) -> Iterator[GuessedLemma]:
    """The likeliest first."""
    own = [entry for entry in supposed.own if not _defines(entry)][:_MOST_SUPPOSED]
    found: dict[Term, GuessedLemma] = {}
    later = []
    variants = list(_variants(own))
    if (alike := _spoken_alike(own, supposed)) != own:
        variants += _variants(alike)
    for entries in variants:
        plain = _Clash(tuple(entries), {})
        fewest = _core(plain, trials)
        if fewest is None:
            continue
        for start in dict.fromkeys([fewest.entries, plain.entries]):
            common = _generalised(_Clash(start, {}), trials, least=2)
            core = _core(common, trials) or common
            for clash in _told_apart(_generalised(core, trials, least=1), trials), core:
                guess = _guess(clash)
                found.setdefault(guess.statement, guess)
        later.append(_guess(fewest))
    ordered = sorted(found.values(), key=lambda guess: size(guess.statement) - _WORTH_OF_A_VARIABLE * len(guess.values))
    yield from (guess for guess in (*ordered, *later[:1]) if size(guess.statement) <= _LARGEST_LEMMA)


def _defines(entry: Supposition) -> bool:
    """Whether it gives a variable its value, so that no other entry speaks of that."""
    match entry.rule:
        case (Var() as var, _):
            return var.sort is not Scalar.PROP
    return False


def _variants(entries: Sequence[Supposition]) -> Iterator[list[Supposition]]:
    """Also with a denied equation cut down to where its sides differ, or with a hypothesis used backwards."""
    yield list(entries)
    match entries:
        case [Supposition(Op("not", (Op("eq" | "iff" as name, (a, b)),))) as target, *others]:
            pass
        case _:
            return
    equations = [(sides, NOTHING) for sides in islice(_differences(a, b), 1, None)]
    for entry in others:
        if entry.rule and label(entry.statement) == "eq":
            left, right = entry.rule
            for pair in (replaced(a, right, left), b), (a, replaced(b, right, left)):
                if pair != (a, b):
                    equations += [(sides, entry.support) for sides in _differences(*pair)]
    for sides, support in equations:
        denied = op("not", op(name if sides[0].sort is Scalar.PROP else "eq", *sides))
        yield [Supposition(denied, target.support | support, Origin.TARGET), *others]


def _spoken_alike(entries: list[Supposition], supposed: Suppositions) -> list[Supposition]:
    """With `len(rev(xs))` for `len(xs)` where `rev(xs)` occurs too, so that a variable can then stand for that."""
    nodes = list(dict.fromkeys(node for entry in entries for node in outside_binders(entry.statement)))
    lemmas = Suppositions(supposed.pool)
    for node in nodes:
        match node:
            case Call(_, (Var() as var,)) | Op(_, (Var() as var,)) if constructors(var.sort):
                wrapped = (each for each in nodes if each.sort == var.sort and children(each) == (var,))
                for longer in (substitute(node, {var: each}) for each in wrapped if each != node):
                    value, support = lemmas.simplified(longer)
                    if value == node:
                        entries = [_restated(entry, node, longer, support) for entry in entries]
    return entries


def _restated(entry: Supposition, old: Term, new: Term, support: Support) -> Supposition:
    rule = entry.rule and (replaced(entry.rule[0], old, new), replaced(entry.rule[1], old, new))
    return Supposition(replaced(entry.statement, old, new), entry.support | support, entry.origin, rule)


def _differences(a: Term, b: Term) -> Iterator[tuple[Term, Term]]:
    """The two terms, and each pair of their parts outside which they are the same."""
    yield a, b
    if label(a) == label(b) and not isinstance(a, Binder | Quantified):
        differing = [(p, q) for p, q in zip(children(a), children(b), strict=True) if p != q]
        if len(differing) == 1 and differing[0][0].sort == differing[0][1].sort:
            yield from _differences(*differing[0])


def _core(clash: _Clash, trials: Trials) -> _Clash | None:
    """The fewest of the suppositions that never hold together, if there are such."""
    truths = [trials.truth(entry.statement) for entry in clash.entries]
    if not truths or reduce(and_, (truth.holds for truth in truths)):
        return None
    for count in range(1, _LARGEST_CORE + 1):
        for places in combinations(range(len(truths)), count):
            together = reduce(and_, (truths[place] for place in places))
            is_tested = count == 1 or all(truths[place].holds.bit_count() >= _FEWEST_POINTS for place in places)
            if not together.holds and is_tested and together.fails.bit_count() > _LEAST_TESTED * trials.count:
                return replace(clash, entries=tuple(clash.entries[place] for place in places))
    return None


def _generalised(clash: _Clash, trials: Trials, least: int) -> _Clash:
    """With variables for the terms that occur at least so often, the largest first."""
    nodes = list(outside_binders(clash.whole))
    counts = Counter(node for node in nodes if node.sort is not Scalar.PROP and children(node))
    arguments = Counter(arg for node in nodes if isinstance(node, Call) for arg in node.args)
    for constant in (arg for arg in arguments if isinstance(arg, Construct) and arguments[arg] == nodes.count(arg)):
        counts[constant] = arguments[constant]  # it may be where an accumulator starts
    for term in sorted(counts, key=size, reverse=True):
        is_plain = isinstance(term, Construct) or label(term) in RING_OPERATIONS
        if counts[term] >= least and (least == 1 or not is_plain) and term in outside_binders(clash.whole):
            wider = clash.without(term)
            is_freer = len(free_variables(wider.whole)) > len(free_variables(clash.whole))
            if (is_freer or size(wider.whole) < size(clash.whole)) and _core(wider, trials):
                clash = wider
    return clash


def _told_apart(clash: _Clash, trials: Trials) -> _Clash:
    """With a new variable at some of the places of an old one, as in `x + S(y) = S(x + y)` for `x + S(x) = …`."""
    for var in free_variables(clash.whole):
        count = sum(node == var for node in outside_binders(clash.whole))
        if 2 < count <= _MOST_OCCURRENCES and not is_number(var.sort):
            new, meanings = clash.naming(var)
            for places in (chosen for k in range(1, count // 2 + 1) for chosen in combinations(range(count), k)):
                choices = iter(new if place in places else var for place in range(count))
                entries = tuple(replace(e, statement=_placed(e.statement, var, choices)) for e in clash.entries)
                if wider := _core(_Clash(entries, meanings), trials):
                    return _told_apart(wider, trials)
    return clash


def _placed(term: Term, var: Var, choices: Iterator[Var]) -> Term:
    """With the next of the choices at each place of the variable outside binders."""
    if term == var:
        return next(choices)
    if isinstance(term, Binder):
        return replace(term, over=map_range(lambda part: _placed(part, var, choices), term.over))
    return term if isinstance(term, Quantified) else map_children(lambda t: _placed(t, var, choices), term)


def _guess(clash: _Clash) -> GuessedLemma:
    first, *others = (entry.statement for entry in clash.entries)
    conclusion = first.args[0] if isinstance(first, Op) and first.name == "not" else op("not", first)
    body = implication(others, conclusion)
    names = usual_names(free_variables(body))
    values = {name: clash.meanings.get(var, var) for var, name in names.items()}
    support = NOTHING.union(*(entry.support for entry in clash.entries))
    return GuessedLemma(closed(substitute(body, names)), values, support)
