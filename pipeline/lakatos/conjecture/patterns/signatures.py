"""The symbols from which the laws of a theory are built: its own concepts, and a background of built-in functions.

Numbers play two parts, which are kept apart so that there are fewer terms. An index or a length is of the sort `nat`.
The value of a sequence, or a member of a list, is of the sort `int`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lakatos.algebra.exploration import Symbol, constructors_of, variable
from lakatos.algebra.trials import Trials
from lakatos.conjecture.subjects import LATTICE, Concept, apply, defining_terms, heads, is_table, signature
from lakatos.kernel.sorts import ListOf, Scalar, Sort, constructors, is_integer, is_number, signed
from lakatos.kernel.terms import Binder, Call, Function, Members, Num, Term, Var, op

_INDEX, _VALUE = Scalar.NAT, Scalar.INT
_OBSERVED = Scalar.SERIES
"""No symbol takes this sort, so nothing is built on such a term."""
_CONSTANTS = (Symbol.of(Num(0), _OBSERVED), Symbol.of(Num(1), _OBSERVED))
_MOST_CONCEPTS = 8
_MOST_PARAMETERS = 3


def of_numbers(concepts: Sequence[Concept]) -> list[Symbol]:
    """For the concepts that take numbers and give one. Empty if there is none."""
    own = [concept for concept in concepts if 0 < len(signature(concept)) <= _MOST_PARAMETERS][:_MOST_CONCEPTS]
    if not own:
        return []
    m, n = _variables(_INDEX, 2)
    x, y = _variables(_VALUE, 2)
    symbols = [Symbol.of(m + n, _INDEX), Symbol.of(m * n, _INDEX)]
    for concept in own:
        is_operation = concept in LATTICE
        sorts = [
            _INDEX if is_operation or is_table(concept) or sort is Scalar.NAT else _VALUE for sort in signature(concept)
        ]
        symbols.append(Symbol.of(apply(concept, *_parameters(sorts)), _INDEX if is_operation else _VALUE))
    takes_values = any(var.sort is _VALUE for symbol in symbols for var in symbol.parameters)
    if any(map(is_table, own)):  # these count as one symbol each, which brings the laws of tables within reach
        symbols += [Symbol.of(apply(each, m + n, m), _VALUE) for each in own if is_table(each)]
        symbols += [Symbol.of(apply(f, m) * apply(f, n), _VALUE) for f in own if signature(f) == (Scalar.NAT,)]
    symbols += [Symbol.of(x * y), Symbol.of(x + y), Symbol.of(m * x), *_CONSTANTS]
    variables = [*_variables(_INDEX, 3), *_variables(_VALUE, 2 if takes_values else 0)]
    return [*(Symbol((), var, var.sort) for var in variables), *symbols]


def on_structures(concepts: Sequence[Concept]) -> list[Function]:
    """The concepts that take or give a list or data."""
    functions = [concept for concept in concepts if isinstance(concept, Function)]
    return [f for f in functions if any(map(constructors, (f.sort, *f.parameters)))][:_MOST_CONCEPTS]


def of_structures(functions: Sequence[Function], trials: Trials) -> tuple[list[Symbol], list[Term]]:
    """A built-in function that the user has defined anew is left out. With the symbols come the laws that say so."""
    has_natural_members = _has_natural_members(functions)
    counts = _VALUE if has_natural_members else _INDEX
    own = [_own(function, counts, trials) for function in functions]
    shapes = _shapes([sort for symbol in own for sort in (symbol.sort, *(var.sort for var in symbol.parameters))])
    makers = [symbol for sort in shapes for symbol in constructors_of(sort)]
    built = [Symbol.of(each(*_parameters([var.sort for var in each.parameters], counts))) for each in makers]
    variables: list[Symbol] = []
    for sort in dict.fromkeys(var.sort for symbol in (*own, *built) for var in symbol.parameters):
        declared = _natural(sort) if has_natural_members else sort
        first = sum(type(each.sort) is type(sort) for each in variables)
        count = 3 if sort in shapes else 2  # associativity takes three
        variables += [Symbol((), variable(declared, first + index), sort) for index in range(count)]
    lists = [symbol for sort in shapes if isinstance(sort, ListOf) for symbol in _on_lists(sort, counts)]
    synonyms = {theirs: law for theirs in lists for ours in own if (law := _agreement(ours, theirs, trials))}
    sorts = dict.fromkeys(each.sort for each in variables)
    relations = [Symbol.of(op("eq", *_variables(sort, 2))) for sort in sorts]
    relations += [Symbol.of(op("le", *_variables(sort, 2))) for sort in (_VALUE, counts)]
    background = [*_on_numbers(own, counts), *built, *(symbol for symbol in lists if symbol not in synonyms)]
    return list(dict.fromkeys([*variables, *relations, *own, *background])), list(synonyms.values())


def _own(function: Function, counts: Sort, trials: Trials) -> Symbol:
    """A function that never gives a negative number is taken to count something."""
    call = Call(function, _parameters(function.parameters, counts))
    is_count = is_integer(function.sort) and not trials.truth(op("ge", call, 0)).fails
    return Symbol.of(call, counts if is_count else signed(function.sort))


def _agreement(ours: Symbol, theirs: Symbol, trials: Trials) -> Term | None:
    if set(ours.parameters) != set(theirs.parameters) or signed(ours.body.sort) != theirs.body.sort:
        return None
    law = op("iff" if ours.sort is Scalar.PROP else "eq", ours.body, theirs.body)
    return None if trials.truth(law).fails else law


def _on_numbers(own: Sequence[Symbol], counts: Sort) -> Iterator[Symbol]:
    """Sums, and the operations that the definitions use. A count that is also an argument may be cut short by `min`."""
    used = heads(*(term for symbol in own for term in defining_terms(symbol.body)))
    operations = ["add", *(name for name in LATTICE if name in used)]
    yield from (*_CONSTANTS, Symbol.of(variable(counts, 0) + 1, _OBSERVED))
    for sort in (counts, *(symbol.sort for symbol in own if symbol.sort is _VALUE)):
        yield from (Symbol.of(op(name, *_variables(sort, 2)), sort) for name in operations)
    if any(var.sort is _INDEX for symbol in own for var in symbol.parameters):
        yield Symbol.of(op("min", *_variables(counts, 2)), _OBSERVED)


def _on_lists(sort: ListOf, counts: Sort) -> Iterator[Symbol]:
    xs, ys = _variables(sort, 2)
    x, each = variable(sort.member, 0), Var("w", sort.member)
    yield from (Symbol.of(op("append", xs, ys)), Symbol.of(op("reverse", xs)), Symbol.of(op("member", x, xs)))
    yield Symbol.of(op("len", xs), counts)
    yield Symbol.of(op("le", op("len", xs), op("len", ys)))  # as one symbol, so that a bound on a length is small
    yield Symbol.of(Binder("count", each, Members(xs), op("eq", each, x)), _OBSERVED)
    if is_number(sort.member):
        yield Symbol.of(op("list_sum", xs), _OBSERVED)


def _shapes(sorts: Sequence[Sort]) -> list[Sort]:
    """The sorts of lists and data among these and their parts."""
    found = [sort for sort in dict.fromkeys(sorts) if constructors(sort)]
    for sort in found:
        fields = dict.fromkeys(signed(field) for each in constructors(sort) for field in each.fields)
        found += [field for field in fields if constructors(field) and field not in found]
    return found


def _has_natural_members(functions: Sequence[Function]) -> bool:
    """Then a negative number has no place in the theory, and all numbers play one part."""
    return any(isinstance(sort, ListOf) and signed(sort) != sort for each in functions for sort in each.parameters)


def _natural(sort: Sort) -> Sort:
    return ListOf(_natural(sort.member)) if isinstance(sort, ListOf) else Scalar.NAT if sort is Scalar.INT else sort


def _variables(sort: Sort, count: int) -> list[Var]:
    return [variable(sort, index) for index in range(count)]


def _parameters(sorts: Sequence[Sort], counts: Sort = _INDEX) -> tuple[Var, ...]:
    return tuple(Var(f"x{place}", counts if sort is Scalar.NAT else signed(sort)) for place, sort in enumerate(sorts))
