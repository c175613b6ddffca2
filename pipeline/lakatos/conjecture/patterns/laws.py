"""Laws in several variables, as QuickSpec finds them: list terms by size, and group them by their values.

`algebra/exploration.py` does the listing. Here a law is dropped if it follows from the earlier ones, and the rest are
tested at more points and written as claims. Each round reaches larger terms.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from lakatos.algebra.exploration import Exploration, depth
from lakatos.algebra.numbering import UNKNOWN, Numbering
from lakatos.algebra.trials import Trials
from lakatos.algebra.writing import product
from lakatos.conjecture.consequences import Consequences, Instances
from lakatos.conjecture.generic import vanishes
from lakatos.conjecture.patterns import signatures
from lakatos.conjecture.patterns.formation import given
from lakatos.conjecture.patterns.stating import clumsiness, is_worth_stating, stated
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import guarded, parts
from lakatos.conjecture.subjects import head, heads, is_structural, signature
from lakatos.kernel.terms import Term, children, free_variables, map_children, size, subterms
from lakatos.prove.proof.matching import label


@dataclass(frozen=True, kw_only=True)
class _Reach:
    """How far one round goes among lists and data."""

    size: int
    under_conditions: int
    """The size of a condition, and of the terms in its law."""
    clumsiness: int
    most: int
    depth: float = math.inf
    """Among large terms, the shallow ones have the laws that are worth reading, such as distributivity."""


_SHALLOW = 2
_ROUNDS = (
    _Reach(size=5, under_conditions=3, clumsiness=13, most=36),
    _Reach(size=6, under_conditions=4, clumsiness=14, most=16),
    _Reach(size=7, under_conditions=3, clumsiness=16, most=8, depth=_SHALLOW),
)
_LARGEST_TWIN = 7
"""A short law is worth stating beside its mirror image."""
_POINTS, _CHECKING_POINTS = 96, 400

_SIZES_ON_NUMBERS = (5, 7)
_NUMBERS = (2, 3, 1, 4, 5, 6, 8, 9, 10, 12)
"""They have every kind of common factor. A law may fail at 0, and is then given a threshold."""
_POINTS_ON_NUMBERS = 40
_FEWEST_VALUES = 5
"""Two terms on numbers that take fewer values may well agree by chance."""
_MOST_ON_NUMBERS = 10


def laws(world: World) -> Iterator[Conjecture]:
    for claim in (*islice(_on_numbers(world), _MOST_ON_NUMBERS), *_on_structures(world)):
        yield Conjecture(claim, "two terms with the same values")


def _on_numbers(world: World) -> Iterator[Term]:
    """Only a function of several numbers is worth larger terms: `relations` asks far more of a sequence."""
    symbols = signatures.of_numbers(world.concepts)
    last_round = 1 if any(len(signature(concept)) > 1 for concept in world.concepts) else 0
    if not symbols or world.round > last_round:
        return
    trials = Trials(_POINTS_ON_NUMBERS, numbers=_NUMBERS)
    exploration, instances, kinds = Exploration(symbols, trials), Instances(), set[Hashable]()
    threshold = 1 if any(each.start for each in given(world)) else 0
    while exploration.size < _SIZES_ON_NUMBERS[world.round]:
        for law in exploration.grow():
            left, right = children(law)
            is_large = exploration.size > _SIZES_ON_NUMBERS[0]
            if not heads(law) or (is_large and _is_contrived(left, right)):
                continue
            kind = _kind(law, ignoring=("add", "mul"))
            if kind in kinds or instances.covers(law) or vanishes(left - right, unfold=True):
                continue
            instances.add(law)
            if len(free_variables(law)) > 1 and len(set(trials.column(left)) - {UNKNOWN}) >= _FEWEST_VALUES:
                kinds.add(kind)
                if is_large == bool(world.round) and (claim := guarded(_with_powers(law), most=threshold)):
                    yield claim


def _is_contrived(left: Term, right: Term) -> bool:
    """A large law is mostly a smaller one in disguise, unless it exchanges two functions and keeps its variables."""
    if set(free_variables(left)) != set(free_variables(right)) or right in children(left):
        return True
    if any(label(node) == "add" and len(set(children(node))) == 1 for node in subterms(left)):
        return True  # what holds of `m + m` holds of any multiple
    return bool(head(left)) and (depth(left) > _SHALLOW or label(left) == label(right))


def _with_powers(term: Term) -> Term:
    """Exploration knows only products of two factors, and lists `m^2` as `m*m`."""
    term = map_children(_with_powers, term)
    return product([term]) if label(term) == "mul" else term


def _kind(law: Term, ignoring: Collection[str] = ()) -> Hashable:
    """Laws of one kind have the same functions, and the same outermost ones. The first of a kind is enough."""
    counts = Counter(label(node) for node in subterms(law) if children(node) and label(node) not in ignoring)
    return frozenset(counts.items()), frozenset(label(side) for side in children(law) if children(side))


def _on_structures(world: World) -> list[Term]:
    """A specialist would list only terms that its theory has listed."""
    functions = signatures.on_structures(world.concepts)
    if not functions or world.beside or world.round >= len(_ROUNDS):
        return []
    reach, numbering = _ROUNDS[world.round], Numbering()
    checking = Trials(_CHECKING_POINTS, 1, numbering)
    symbols, synonyms = signatures.of_structures(functions, checking)
    found = _explored(Exploration(symbols, Trials(_POINTS, 0, numbering), reach.depth), reach)
    short = (law for law in found if clumsiness(law) <= reach.clumsiness)
    claims = filter(None, (stated(law, checking) for law in short if is_worth_stating(law, functions, checking)))
    neat = sorted((claim for claim in claims if clumsiness(claim) <= reach.clumsiness), key=clumsiness)
    known = [claim for claim in (*world.theorems, *world.open) if is_structural(claim)]
    news = list(islice(_news(neat, known), reach.most))
    if reach is _ROUNDS[-1]:  # any earlier, and the laws of the built-in function would hide the user's
        news += filter(None, (stated(law, checking) for law in synonyms))
    return [claim for claim in news if not _is_weaker_bound(claim, news)]


def _explored(exploration: Exploration, reach: _Reach) -> Iterator[Term]:
    instances = Instances()
    while exploration.size < reach.size:
        for law in exploration.grow():
            if not instances.covers(law):
                instances.add(law)
                yield law
    yield from exploration.conditional(reach.under_conditions)


def _news(claims: Sequence[Term], known: Sequence[Term]) -> Iterator[Term]:
    consequences, kinds = Consequences(known), {_kind(parts(claim)[2]) for claim in known}
    for claim in claims:
        _, hypotheses, conclusion = parts(claim)
        is_twin = not hypotheses and size(conclusion) > _LARGEST_TWIN and _kind(conclusion) in kinds
        if not is_twin and claim not in known and consequences.grounds(claim) is None:
            consequences.add(claim)
            kinds.add(_kind(conclusion))
            yield claim


def _is_weaker_bound(claim: Term, claims: Sequence[Term]) -> bool:
    """A sharper bound may be clumsier, and so come too late to keep a blunt one out."""
    if label(parts(claim)[2]) not in ("le", "lt"):
        return False
    return Consequences(other for other in claims if other != claim).grounds(claim) is not None
