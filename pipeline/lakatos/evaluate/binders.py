"""Code for the binders that go through a range or a list.

A list that is only gone through is not made. Its members are computed one at a time, and those of `words` and its kind
are left to `selection`, which passes over the ones that a condition rules out.
"""

from __future__ import annotations

from lakatos.evaluate.families import FAMILIES, families
from lakatos.evaluate.selection import Selection
from lakatos.evaluate.words.tally import MachineTotal
from lakatos.evaluate.writer import Code, Writer, joined, tupled
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Domain, is_number, member_of
from lakatos.kernel.terms import (
    TRUE,
    Binder,
    If,
    Members,
    Num,
    Onward,
    Op,
    Range,
    Span,
    Term,
    Var,
    exists,
    free_variables,
    op,
    size,
)

_IN_ORDER = ("words", "permutations")
"""The others have members of several lengths, which `families` takes one length after another."""
_COMPREHENSIONS = ("map", "filter", "flatmap")


def binder(writer: Writer, term: Binder, inside: bool) -> Code:
    family = term.over.of if isinstance(term.over, Members) and is_family(term.over.of) else None
    match term:
        case Binder("count", var, _, condition) if isinstance(family, Op):
            return tallied(writer, term, family, _selected(writer, "count", var, family, condition, inside))
        case Binder("exists", var, _, condition) if isinstance(family, Op):
            return _selected(writer, "exists", var, family, condition, inside)
        case Binder("forall", var, _, condition) if isinstance(family, Op):
            denied = _selected(writer, "exists", var, family, op("not", condition), inside)
            return joined(f"(not {denied.text})", [denied])
        case Binder("sum", var, over, If(condition, then, Num(0))) if family:
            return binder(writer, Binder("sum", var, Members(Binder("filter", var, over, condition)), then), inside)
        case Binder("count", _, _, condition):
            return _total(writer, term, If(condition, Num(1), Num(0)), inside)
        case Binder("sum") if family:
            return tallied(writer, term, family, _total(writer, term, term.body, inside))
        case Binder("sum" | "prod"):
            return _total(writer, term, term.body, inside)
        case Binder("exists", var, Onward(low), condition):  # in a total term, where it says that a search ends
            return writer.code(exists([var], op("and", op("le", low, var), condition)), inside)
        case Binder("forall" | "exists"):
            return _long_connective(writer, term, inside)
    members = _comprehension(writer, term, inside, ordered=True)
    return joined(f"gathered({members.text})", [members])


def is_family(term: Term) -> bool:
    return isinstance(term, Op) and term.name in FAMILIES


def is_listed_on_demand(term: Term) -> bool:
    return isinstance(term, Binder) and term.kind in _COMPREHENSIONS


def sequence(writer: Writer, members: Term, inside: bool) -> Code:
    """The list or, for `a..b`, Python's range."""
    return (
        _span(writer, members, inside)
        if isinstance(members, Op) and members.name == "range"
        else writer.code(members, inside)
    )


def _span(writer: Writer, node: Term, inside: bool) -> Code:
    """The integers between the first two children of the node."""
    low, high = (writer.argument(node, position, Domain.INTEGER, inside) for position in (0, 1))
    return joined(f"range({low.text}, {high.text} + 1)", [low, high])


def stream(writer: Writer, over: Range, node: Term, inside: bool, ordered: bool = False) -> Code:
    """The members of the node's range, to be gone through once and to the end; in any order unless `ordered`."""
    match over:
        case Span():
            return _span(writer, node, inside)
        case Members(Binder() as members) if is_listed_on_demand(members):
            return _comprehension(writer, members, inside, ordered)
        case Members(Op(name) as members) if is_family(members) and (name in _IN_ORDER or not ordered):
            return _selected(writer, "members", Var(" member", member_of(members.sort)), members, TRUE, inside)
    assert isinstance(over, Members), over
    return sequence(writer, over.of, inside)


def family_arguments(writer: Writer, family: Op, inside: bool) -> list[Code]:
    """Those of `families`. Words of words are one array."""
    name = Code(repr(family.name), fallible=False)
    if family.name != "words":
        return [name, writer.argument(family, 0, OPERATORS[family.name].domains[0], inside)]
    shape: list[Code] = []
    alphabet: Term = family
    while isinstance(alphabet, Op) and alphabet.name == "words":
        shape.append(writer.argument(alphabet, 0, Domain.NATURAL, inside))
        alphabet = alphabet.args[1]
    return [name, joined(tupled(side.text for side in shape), shape), sequence(writer, alphabet, inside)]


def _selected(writer: Writer, method: str, var: Var, family: Op, condition: Term, inside: bool) -> Code:
    selection, args = Selection(writer, var, condition), family_arguments(writer, family, inside)
    listed = f"{writer.constant(families)}({', '.join(arg.text for arg in args)})"
    text = f"{writer.constant(getattr(selection, method))}({listed}, {writer.listed(selection.known)})"
    return Code(text, method == "count", nesting=2 + max(arg.nesting for arg in args))


def tallied(writer: Writer, term: Term, members: Term, enumerated: Code) -> Code:
    """For a count or a sum over the members: by a machine, if they come from long words and there is one."""
    while isinstance(members, Binder) and members.kind in ("map", "filter") and isinstance(members.over, Members):
        members = members.over.of
    if not isinstance(members, Op) or members.name not in _IN_ORDER:
        return enumerated
    lengths = free_variables(members.args[0])
    if len(lengths) != 1 or any(lengths[0] in free_variables(alphabet) for alphabet in members.args[1:]):
        return enumerated
    tally = MachineTotal(writer, term, members, lengths[0])
    lines = [f"found = {writer.constant(tally.value)}({', '.join(map(writer.variable, tally.variables))})"]
    lines.append(f"return {enumerated.text} if found is None else found")
    return Code(writer.block(term, lines), enumerated.integer, nesting=1)


def _body(writer: Writer, term: Binder, body: Term, inside: bool) -> Code:
    """A member of a list may be of any length."""
    return writer.code(body, inside or not isinstance(term.over, Span))


def _price(writer: Writer, term: Binder) -> str:
    """Of one turn of a loop over `members`."""
    numbers = [writer.variable(var) for var in free_variables(term.body) if var != term.var and is_number(var.sort)]
    if isinstance(term.over, Span):
        numbers += ["members.start", "members.stop"]
    price = str(2 + size(term.body) // 2)
    return f"{price} * weight({', '.join(numbers)})" if numbers else price


def _comprehension(writer: Writer, term: Binder, inside: bool, ordered: bool) -> Code:
    """A generator of its members."""
    match term:
        case Binder("filter", _, Members(Op(name) as family), condition) if is_family(family):
            if name in _IN_ORDER or not ordered:
                return _selected(writer, "members", term.var, family, condition, inside)
    var = writer.variable(term.var)
    if term.kind == "flatmap":
        turn = f"yield from paid({stream(writer, Members(term.body), term, True, ordered).text}, 1)"
    else:
        body = _body(writer, term, term.body, inside).text
        turn = f"yield {body}" if term.kind == "map" else f"if {body}: yield {var}"
    members = stream(writer, term.over, term, inside, ordered)
    lines = [f"members = {members.text}", f"for {var} in paid(members, {_price(writer, term)}):", f"    {turn}"]
    return Code(writer.block(term, lines), nesting=1)


def _total(writer: Writer, term: Binder, summand: Term, inside: bool) -> Code:
    """A sum, product or count. One over `a..b` goes on from an earlier run that differs only in a lower `b`."""
    body, var = _body(writer, term, summand, inside), writer.variable(term.var)
    empty, step = (1, "mul") if term.kind == "prod" else (0, "add")
    turn = [
        f"    total += {body.text}" if body.integer and step == "add" else f"    total = {step}(total, {body.text})"
    ]
    if body.degree is None and term.kind != "count":
        turn.append("    if type(total) is int and total.bit_length() > 2048: charge(total.bit_length() >> 11)")
    lines = [f"members = {stream(writer, term.over, term, inside).text}"]
    loop = [f"for {var} in paid(members, {_price(writer, term)}):", *turn]
    others = [other for other in free_variables(term.body) if other != term.var]
    if isinstance(term.over, Span) and all(is_number(other.sort) for other in others):
        site = writer.site(term)
        lines += [
            f"key = (members.start, {writer.listed(others)})",
            f"members, total = resume({site}, key, members, {empty})",
        ]
        lines += ["if not members: return total", *loop, f"return checkpoint({site}, key, members.stop, total)"]
    else:
        lines += [f"total = {empty}", *loop, "return total"]
    return Code(writer.block(term, lines), body.integer, nesting=1)


def _long_connective(writer: Writer, term: Binder, inside: bool) -> Code:
    """It may stop early, so a list is made first, in case a later member is undefined."""
    members = sequence(writer, term.over.of, inside) if isinstance(term.over, Members) else _span(writer, term, inside)
    decisive = term.kind == "exists"
    lines = [
        f"members = {members.text}; error = None",
        f"for {writer.variable(term.var)} in paid_as_it_goes(members, {_price(writer, term)}):",
        "    try:",
        f"        if {'' if decisive else 'not '}{_body(writer, term, term.body, inside).text}: return {decisive}",
        "    except (Undefined, Undecided) as e: charge(20); error = graver(error, e)",
        "if error: raise error",
        f"return {not decisive}",
    ]
    return Code(writer.block(term, lines), nesting=1)
