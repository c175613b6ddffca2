"""Equations between polynomials that hold by expanding them, given values of atoms and multiples of other equations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from lakatos.algebra.operations import is_ring_operation
from lakatos.algebra.ring import CASTS, Polynomial, Ring, TooLargeError, cast, content
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import If, Num, Op, Term, children, map_children, op, size, subterms
from lakatos.kernel.translator import lean, type_name
from lakatos.prove.proof.reasons import ALGEBRA
from lakatos.prove.proof.steps import Application, Argument, Code, Proof, Stated, code, tactic

Multiples = Sequence[tuple[Term, Proof]]

_LONGEST_PLAIN = 120
"""From this many nodes on, `algebra%` is several times cheaper than `algebra`, which is the shorter to read."""
_MOST_PLAIN_VALUES = 12
_MOST_PACKED, _OFTEN = 3, 25
"""An atom that occurs this often is of high degree, so that it pays to pack it (`Algebra/Packing.lean`)."""
_REGULAR: dict[Sort, str] = {Scalar.INT: "Algebra.Regular.int", Scalar.SERIES: "Series.regular"}


def by_algebra(
    left: Term,
    right: Term,
    multiples: Multiples = (),
    *,
    values: Mapping[Term, Proof] = {},
    cancelling: Proof | None = None,
    opaque: bool = False,
) -> Proof:
    """`left - right` must expand to the sum of each `c * (a - b)`, for `c` and a proof of `a = b`.

    Atoms are first replaced, for as long as `values` has a proof of `atom = value`; those that are needed are cited.
    With `cancelling`, a proof of `d != 0`, it is `d * (left - right)` that is expanded. Equations between integers
    serve in a field too. If `opaque`, Lean never looks into the atoms, which is far cheaper if they hold sums or `if`s.
    """
    statement = op("eq", left, right)
    terms = [left, right, *(t for c, each in multiples for t in (c, *_sides(each, left.sort)))]
    if cancelling is not None:
        terms.append(children(cancelling.statement)[0])
    replaced = _replaced(terms, values)
    rules = [values[key] for atom in replaced if (key := _key(atom, values)) in values]
    is_short = len(rules) <= _MOST_PLAIN_VALUES and sum(map(size, terms)) <= 2 * _LONGEST_PLAIN
    if is_short and not opaque and left.sort is not Scalar.SERIES:
        with suppress(TooLargeError):
            if proof := _plain(statement, multiples, rules, cancelling):
                return proof
    counts = Counter(
        atom for term in (*terms, *replaced.values()) for atom in _occurrences(term) if atom not in replaced
    )
    packed = [atom for atom, count in counts.most_common(_MOST_PACKED) if count >= _OFTEN]
    return _stated(statement, multiples, [_rule(atom, replaced[atom], values) for atom in replaced], cancelling, packed)


def operand(term: Term) -> str:
    """The text of a term as one side of an equation in a certificate."""
    return f"({lean(term)})" if isinstance(term, If) else lean(term)


def _occurrences(term: Term) -> Iterator[Term]:
    """Its atoms, each as often as it is written."""
    if is_ring_operation(term):
        for child in children(term):
            yield from _occurrences(child)
    else:
        yield term


def _sides(equation: Proof, sort: Sort) -> list[Term]:
    return [side if side.sort == sort else _pushed(side, sort) for side in children(equation.statement)]


def _uncast(atom: Term) -> Term:
    match atom:
        case Op(name, (inner,)) if name in CASTS and inner.sort is Scalar.INT:
            return inner
    return atom


def _key(atom: Term, values: Mapping[Term, Proof]) -> Term:
    """The cast of an integer is looked through, unless it has a value of its own."""
    return atom if atom in values else _uncast(atom)


def _replaced(terms: Iterable[Term], values: Mapping[Term, Proof]) -> dict[Term, Term]:
    """The atoms that have values, casts of sums among them. Each comes before the atoms of its value."""
    finished: dict[Term, Term] = {}

    def visit(term: Term) -> None:
        inner = _key(term, values)
        if is_ring_operation(term):
            for child in children(term):
                visit(child)
        elif term not in finished and (inner in values or is_ring_operation(inner)):
            value = _value(inner, values) if inner is term else _pushed(_value(inner, values), term.sort)
            visit(value)
            finished[term] = value

    for term in terms:
        visit(term)
    return dict(reversed(finished.items()))


def _value(term: Term, values: Mapping[Term, Proof]) -> Term:
    return children(values[term].statement)[1] if term in values else term


def _pushed(term: Term, sort: Sort) -> Term:
    """An integer term with its atoms cast, as `cast%` has it."""
    match term:
        case Num(value):
            return Num(value, sort)
        case Op("npow", (base, exponent)):
            return Op("npow", (_pushed(base, sort), exponent))
    return map_children(lambda part: _pushed(part, sort), term) if is_ring_operation(term) else cast(term, sort)


def _plain(statement: Op, multiples: Multiples, rules: Sequence[Proof], cancelling: Proof | None) -> Proof | None:
    """By the tactic `algebra`, if that is short. It works out casts and division by numerals, but takes no values."""
    left, right = statement.args
    sort = left.sort
    if rules or cancelling:
        ring = Ring(spare=64, bounded=True)
        scale = ring.polynomial(children(cancelling.statement)[0]) if cancelling else ring.constant(1)
        factors = _cofactors(ring, scale * ring.polynomial(left - right), multiples, rules)
        if factors is None:
            return None
        if scale.is_constant() and (
            sort is not Scalar.INT or content(*factors.values()).numerator % content(scale) == 0
        ):
            factors, cancelling = {each: factor / scale for each, factor in factors.items()}, None
        multiples = [(ring.term(factor, sort), each) for each, factor in factors.items()]
    parts = [statement, *(part for c, each in multiples for part in (c, each.statement))]
    if sum(map(size, parts)) > _LONGEST_PLAIN or any(map(_casts_rationals, parts)):
        return None
    call = code("algebra {}", [_entry(c, each) for c, each in multiples]) if multiples else code("algebra")
    if cancelling is not None:
        return tactic(statement, ALGEBRA, "{} from {}", call, _regular(cancelling))
    return tactic(statement, ALGEBRA, "{}", call)


def _cofactors(
    ring: Ring, rest: Polynomial, multiples: Multiples, rules: Sequence[Proof]
) -> dict[Proof, Polynomial] | None:
    """To put a value for an atom is to take away a multiple of that equation."""

    def difference(equation: Proof) -> Polynomial:
        return ring.polynomial(op("sub", *children(equation.statement)))

    factors: dict[Proof, Polynomial] = {}
    for c, each in multiples:
        factors[each] = factors.get(each, 0) + ring.polynomial(c)
        rest -= ring.polynomial(c) * difference(each)
    for rule in [*rules, *rules]:  # a value that is divided by a numeral may bring an earlier atom back
        atom, value = children(rule.statement)
        after = ring.constant(0)
        for coefficient in reversed(ring.coefficients(rest, _uncast(atom))):
            after = after * ring.polynomial(value) + coefficient
        factors[rule] = factors.get(rule, 0) + (rest - after) / difference(rule)
        rest = after
    used = {each: c for each, c in factors.items() if not c.is_zero() and not difference(each).is_zero()}
    return used if rest.is_zero() else None


def _casts_rationals(term: Term) -> bool:
    casts = (node for node in subterms(term) if isinstance(node, Op) and node.name in CASTS)
    return any(node.args[0].sort is Scalar.RAT for node in casts)


def _entry(c: Term, equation: Proof) -> Argument:
    cited = code("{}" if children(equation.statement)[0].sort == c.sort else "↑{}", Stated(equation))
    if c == Num(1, c.sort):
        return cited
    return code("-{}", cited) if c == Num(-1, c.sort) else code("{} * {}", c, cited)


def _regular(nonzero: Proof) -> Code:
    name = _REGULAR.get(children(nonzero.statement)[0].sort, "Algebra.Regular.field")
    return code(name + " {}", Stated(nonzero))


def _stated(
    statement: Op, multiples: Multiples, rules: Sequence[Code], cancelling: Proof | None, packed: Sequence[Term]
) -> Proof:
    """By `algebra%`, with a line for each equation."""
    left, right = statement.args
    entries = []
    for c, each in multiples:
        cited: Argument = each
        if children(each.statement)[0].sort != left.sort:
            cited = code("casts% {} = {} := {}", *map(operand, children(each.statement)), each)
        entries.append(code("{} : {} = {} := {}", operand(c), *map(operand, _sides(each, left.sort)), cited))
    lines = [code("algebra% {}, {} = {}", type_name(left.sort), operand(left), operand(right))]
    for keyword, listed in ("with", rules), ("using", entries):
        if listed:
            lines.append(code(f"  {keyword} [" + ",".join(["\n    {}"] * len(listed)) + "]", *listed))
    if cancelling is not None:
        lines.append(code("  from {} := {}", operand(children(cancelling.statement)[0]), _regular(cancelling)))
    if packed:
        lines.append(code("  in [{}]", ", ".join(map(operand, packed))))
    return Application(statement, ALGEBRA, code("\n".join(["{}"] * len(lines)), *lines), states_premises=True)


def _rule(atom: Term, value: Term, values: Mapping[Term, Proof]) -> Code:
    inner = _key(atom, values)
    proof: Argument = values.get(inner, "rfl")
    if inner is not atom:
        proof = code("cast% {} := {}", operand(_value(inner, values)), proof)
    return code("{} = {} := {}", operand(atom), operand(value), proof)
