"""The functions on lists (`Lakatos/Laws/Lists.lean`). Their laws hold for members of any sort, so code states them.

Each equation among them makes a term simpler, when it is read from left to right.
"""

from collections.abc import Iterator

from lakatos.kernel.sorts import ListOf, Scalar, member_of
from lakatos.kernel.terms import FALSE, TRUE, Binder, Construct, If, Members, Num, Op, Term, cons, nil, op, substitute
from lakatos.prove.laws.law import Choice, Citation, Inference, LawKind
from lakatos.prove.laws.notation import BOUND, IDENTITY, SIGN, UNFOLDING, eq, le, lt
from lakatos.prove.proof.matching import symbol

_JOINS = {
    "len": "add",
    "list_sum": "add",
    "list_prod": "mul",
    "count": "add",
    "member": "or",
    "exists": "or",
    "forall": "and",
    "map": "append",
    "filter": "append",
    "flatmap": "append",
    "reverse": "append",
}
"""The folds, each with the operator that joins its values on the two halves of a list."""
_NOUNS = {
    "len": "the length",
    "list_sum": "a sum",
    "list_prod": "a product",
    "count": "a count",
    "member": "membership",
    "exists": "a statement about some member",
    "forall": "a statement about all members",
    "reverse": "the reverse",
}
_REARRANGING = {"reverse": "List.reverse_perm _", "sort": "sort_perm _"}


def list_of(term: Term) -> Term | None:
    """The list that a function on lists takes apart."""
    match term:
        case Binder(_, _, Members(xs)) | Op("member", (_, xs)):
            return xs
        case Op(name, (xs, *_)) if name in (*_JOINS, "append", "nth", "list_min", "list_max"):
            return xs
    return None


def congruence(statement: Binder, xs: Term) -> Inference:
    """That a statement about all or some members is the same of an equal list, which `grind` does not see."""
    assert isinstance(statement.over, Members)
    same = Citation(f"Lists.{statement.kind}_congr", (eq(statement.over.of, xs),))
    return Inference(IDENTITY, "equal lists", op("iff", statement, on_list(statement, xs)), same)


def on_list(fold: Term, xs: Term) -> Term:
    """The same function, of another list."""
    if isinstance(fold, Binder):
        return Binder(fold.kind, fold.var, Members(xs), fold.body)
    assert isinstance(fold, Op)
    return Op(fold.name, (*fold.args[:-1], xs))


def _equation(kind: LawKind, words: str, term: Term, value: Term, lemma: str, *args: Term | str) -> Inference:
    return Inference(kind, words, op("iff" if term.sort is Scalar.PROP else "eq", term, value), Citation(lemma, args))


def _joined(fold: Term, first: Term, second: Term) -> Term:
    return op("append", second, first) if symbol(fold) == "reverse" else op(_JOINS[symbol(fold)], first, second)


def _on_nil(fold: Term) -> Term:
    if isinstance(fold.sort, ListOf):
        return nil(fold.sort.member)
    units: dict[str, Term] = {"or": FALSE, "and": TRUE, "add": Num(0, fold.sort), "mul": Num(1, fold.sort)}
    return units[_JOINS[symbol(fold)]]


def _on_cons(fold: Term, x: Term, rest: Term) -> Term:
    """`rest` is its value on the tail."""
    own = substitute(fold.body, {fold.var: x}) if isinstance(fold, Binder) else x
    match fold:
        case Binder("map"):
            return cons(own, rest)
        case Binder("filter"):
            return If(own, cons(x, rest), rest)
        case Binder("count"):
            own = If(own, Num(1), Num(0))
        case Op("len"):
            own = Num(1)
        case Op("member", (sought, _)):
            own = eq(sought, x)
        case Op("reverse"):
            own = cons(x, nil(x.sort))
    return _joined(fold, own, rest)


def _fold_unfoldings(fold: Term) -> Iterator[Inference]:
    name = symbol(fold)
    words = f"the definition of {_NOUNS.get(name, 'the list')}"
    match list_of(fold):
        case Construct(_, ()):
            yield _equation(UNFOLDING, words, fold, _on_nil(fold), f"Lists.{name}_nil")
        case Construct(_, (x, xs)):
            yield _equation(UNFOLDING, words, fold, _on_cons(fold, x, on_list(fold, xs)), f"Lists.{name}_cons")


def _fold_identities(fold: Term) -> Iterator[Inference]:
    name = symbol(fold)
    noun = _NOUNS.get(name, "a list")
    match list_of(fold):
        case Op("append", (xs, ys)):
            value = _joined(fold, on_list(fold, xs), on_list(fold, ys))
            yield _equation(IDENTITY, f"the law of {noun} over joined lists", fold, value, f"Lists.{name}_append")
        case Op("reverse" | "sort" as inner, (xs,)) if _JOINS[name] != "append":
            words = f"the fact that {noun} does not depend on the order"
            yield _equation(IDENTITY, words, fold, on_list(fold, xs), f"Lists.{name}_perm", f"({_REARRANGING[inner]})")


def _unfoldings(term: Term) -> Iterator[Inference]:
    def case(value: Term, lemma: str, *conditions: Term) -> Inference:
        return _equation(UNFOLDING, "definition", term, value, lemma, *conditions)

    match term:
        case Op("append", (Construct(_, ()), ys)):
            yield case(ys, "List.nil_append _")
        case Op("append", (Construct(_, (x, xs)), ys)):
            yield case(cons(x, op("append", xs, ys)), "List.cons_append")
        case Op("nth", (Construct(_, (x, xs)), place)):
            yield case(x, "Lists.nth_zero", le(place, 0))
            yield case(op("nth", xs, place - 1), "Lists.nth_later", le(1, place))
        case Op("range", (low, high)):
            yield case(nil(), "Lists.range_empty", lt(high, low))
            yield case(op("append", op("range", low, high - 1), cons(high, nil())), "Lists.range_last", le(low, high))
        case Op("list_min" | "list_max" as name, (Construct(_, (x, Construct() as xs)),)) if x.sort is Scalar.INT:
            if xs.args:
                yield case(op(name.removeprefix("list_"), x, op(name, xs)), f"Lists.{name}_cons")
            else:
                yield case(x, f"Lists.{name}_single")
        case Op("sort", (Construct(_, ()) | Construct(_, (_, Construct(_, ()))) as xs,)):
            yield case(xs, "rfl")


def _identities(term: Term) -> Iterator[Inference]:
    def law(words: str, value: Term, lemma: str, *args: str) -> Inference:
        return _equation(IDENTITY, words, term, value, lemma, *args)

    match term:
        case Op("append", (xs, Construct(_, ()))):
            yield law("the law of the empty list", xs, "List.append_nil _")
        case Op("append", (Op("append", (xs, ys)), zs)):
            yield law("associativity", op("append", xs, op("append", ys, zs)), "List.append_assoc ..")
        case Op("reverse", (Op("reverse", (xs,)),)):
            yield law("reversing twice", xs, "List.reverse_reverse _")
        case Op("len", (Binder("map", _, Members(xs)),)):
            yield law("the length of a list of values", op("len", xs), "Lists.len_map")
        case Op("member", (k, Op("range", (low, high)))):
            yield law("the definition of a range", op("and", le(low, k), le(k, high)), "mem_range")
        case Op("sort", (Op("reverse" | "sort" as inner, (xs,)),)) if member_of(xs.sort) is Scalar.INT:
            words = "the fact that sorting forgets the order"
            yield law(words, op("sort", xs), "Lists.sort_eq_of_perm", f"({_REARRANGING[inner]})")


def _signs(atom: Term) -> Iterator[Inference]:
    name = symbol(atom)
    yield Inference(SIGN, f"the sign of {_NOUNS[name]}", le(0, atom), Citation(f"Lists.{name}_nonneg"))


def _size_unfolding(term: Term) -> Iterator[Inference]:
    match term:
        case Op(_, (Construct(_, parts),)):
            value = sum((op("size", part) for part in parts), Num(1))
            yield _equation(UNFOLDING, "the definition of the size", term, value, "(by simp [treeSize] <;> omega)")


def _size_sign(atom: Term) -> Iterator[Inference]:
    yield Inference(SIGN, "the sign of a size", le(0, atom), Citation("Int.natCast_nonneg _"))


def _bounds(atom: Term) -> Iterator[Inference]:
    words = "the length of the whole list"
    match atom:
        case Op("len", (Binder("filter", _, Members(xs)),)):
            yield Inference(BOUND, words, le(atom, op("len", xs)), Citation("Lists.len_filter_le"))
        case Binder("count", _, Members(xs)):
            yield Inference(BOUND, words, le(atom, op("len", xs)), Citation("Lists.count_le"))


LAWS = (
    Choice(UNFOLDING, tuple(_JOINS), _fold_unfoldings),
    Choice(UNFOLDING, ("append", "nth", "range", "list_min", "list_max", "sort"), _unfoldings),
    Choice(IDENTITY, tuple(_JOINS), _fold_identities),
    Choice(IDENTITY, ("append", "reverse", "len", "member", "sort"), _identities),
    Choice(SIGN, ("len", "count"), _signs),
    Choice(UNFOLDING, ("size",), _size_unfolding),
    Choice(SIGN, ("size",), _size_sign),
    Choice(BOUND, ("len", "count"), _bounds),
)
