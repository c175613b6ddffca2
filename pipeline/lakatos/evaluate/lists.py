"""Code for lists and data, and for the built-in functions on lists."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from flint import fmpz

from lakatos.evaluate.binders import binder, family_arguments, is_family, is_listed_on_demand, sequence, stream, tallied
from lakatos.evaluate.families import families, length
from lakatos.evaluate.holes import chosen
from lakatos.evaluate.machine import Machine
from lakatos.evaluate.values import MEMBER_BITS, Built
from lakatos.evaluate.writer import Code, Writer, applied, joined, tupled
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.plain import listed
from lakatos.kernel.sorts import Domain, ListOf, Scalar, is_integer, is_number, member_of
from lakatos.kernel.terms import TRUE, Binder, Construct, Members, Op, Term, Var

_DIGITS_AT_ONCE = 64
"""A number of more digits is cut in halves first, as taking them off one by one is quadratic."""


def construct(writer: Writer, term: Construct, inside: bool) -> Code:
    if not isinstance(term.sort, ListOf):
        args = [writer.code(arg, inside) for arg in term.args]
        if not args:
            return Code(writer.constant(Built(term.constructor)), fallible=False)
        fields = tupled(writer.passed(term, args, term.constructor.fields))
        return applied(term, f"built({writer.constant(term.constructor)}, {fields})", args)
    members, tail = listed(term)
    heads = [writer.code(member, inside) for member in members]
    text = tupled(head.text for head in heads)
    if tail is None:
        return joined(text if _is_short(term) else f"made({text})", heads)
    rest = writer.code(tail, inside)
    return joined(f"made({text} + {rest.text})", [*heads, rest])


def _is_short(term: Term) -> bool:
    """Whether the term spells out a list number by number, so that going through it is paid for by the term's size."""
    return isinstance(term, Construct) and all(is_number(arg.sort) or _is_short(arg) for arg in term.args)


def equation(writer: Writer, term: Op, inside: bool) -> Code:
    """Of lists or data."""
    a, b = (writer.code(arg, inside) for arg in term.args)
    left = a.text if any(map(_is_short, term.args)) else f"traverse({a.text})"
    return joined(f"({left} {'==' if term.name == 'eq' else '!='} {b.text})", [a, b])


def operation(writer: Writer, term: Op, inside: bool) -> Code:
    """One of `operators.ON_LISTS`."""
    match term:
        case Op("nth", (members, _)):
            whole, place = writer.code(members, inside), writer.argument(term, 1, Domain.INTEGER, inside)
            xs, i = writer.fresh("t"), writer.fresh("t")
            within = f"len({xs} := {whole.text}) > ({i} := {place.text}) >= 0"
            return applied(term, f"({xs}[{i}] if {within} else beyond({xs}, {i}, {writer.site(term)}))", [whole, place])
        case Op("len", (Op() as members,)) if is_family(members):
            return _run(writer, term, _total, family_arguments(writer, members, inside))
        case Op("len", (Binder("filter", var, over, condition),)):
            return binder(writer, Binder("count", var, over, condition), inside)
        case Op("len", (members,)) if is_listed_on_demand(members):
            return binder(writer, Binder("count", _member(members), Members(members), TRUE), inside)
        case Op("len", (members,)):
            whole = sequence(writer, members, inside)
            return joined(
                f"{writer.constant(length) if isinstance(members, Op) else 'len'}({whole.text})", [whole], True, 1
            )
        case Op("list_sum", (Var() as members,)) if is_integer(term.sort):
            return Code(f"sum(traverse({writer.variable(members)}))", True, fallible=False, nesting=2)
        case Op("list_sum", (members,)):
            enumerated = binder(writer, Binder("sum", _member(members), Members(members), _member(members)), inside)
            return tallied(writer, term, members, enumerated)
        case Op("list_prod", (members,)):
            return binder(writer, Binder("prod", _member(members), Members(members), _member(members)), inside)
        case Op("list_min" | "list_max" as name, (members,)):
            each = stream(writer, Members(members), term, inside)
            best = f"{name.removeprefix('list_')}(paid({each.text}, {_comparison(members)}), default=None)"
            return applied(term, f"some({best}, {writer.site(term)})", [each])
        case Op("member", (x, Op("range") as members)):
            return _run(writer, term, _is_within, [writer.code(x, inside), sequence(writer, members, inside)])
        case Op("range"):
            return _run(writer, term, _spelled_out, [sequence(writer, term, inside)])
        case Op(name) if is_family(term):
            args = [writer.argument(term, k, domain, inside) for k, domain in enumerate(OPERATORS[name].domains)]
            return _run(writer, term, _listed, [Code(repr(name)), *args])
    return _strict(writer, term, inside)


def _strict(writer: Writer, term: Op, inside: bool) -> Code:
    args = [writer.argument(term, k, domain, inside) for k, domain in enumerate(OPERATORS[term.name].domains)]
    first, last = args[0].text, args[-1].text
    match term.name:
        case "member":
            return joined(f"({first} in {last if _is_short(term.args[1]) else f'traverse({last})'})", args)
        case "append":
            return joined(f"made({first} + {last})", args)
        case "reverse":
            return joined(f"traverse({first})[::-1]", args)
        case "sort":
            return _run(writer, term, _sorted, [*args, Code(str(_comparison(term.args[0])))])
        case "divisors":
            return joined(f"made(tuple(divisors({first})))", args)
    assert term.name == "digits", term.name
    return _run(writer, term, _digits, args)


def _run(writer: Writer, term: Term, function: Any, args: Iterable[Code]) -> Code:
    codes = list(args)
    run = writer.constant(partial(function, writer.machine))
    return applied(term, f"{run}({', '.join(code.text for code in codes)})", codes)


def _member(members: Term) -> Var:
    return Var(" member", member_of(members.sort))


def _comparison(members: Term) -> int:
    """The price of comparing two of them."""
    sort = member_of(members.sort)
    if is_integer(sort):
        return 1
    return 200 if sort is Scalar.REAL else 10


def _total(machine: Machine, name: str, *args: Any) -> int:
    """The length of a list that `families` describes."""
    if name == "partitions" and args[0] >= 0:
        machine.charge(10 + args[0])
        return int(fmpz(args[0]).partitions_p())
    return sum(family.size(family.start, family.cells, machine) for family in families(name, *args))


def _listed(machine: Machine, name: str, *args: Any) -> tuple[Any, ...]:
    """One that is too long is refused before any of it is made."""
    count = _total(machine, name, *(((args[0],), args[1]) if name == "words" else args))
    machine.admit(MEMBER_BITS * count * (max(1, args[0]) if name == "words" else 1))
    compute = OPERATORS[name].compute
    assert compute is not None
    return machine.gathered(machine.paid(compute(*args), 20) if count else ())


def _spelled_out(machine: Machine, members: range) -> tuple[int, ...]:
    machine.admit(length(members) * (MEMBER_BITS + max(members.start.bit_length(), members.stop.bit_length())))
    return machine.made(tuple(members))


def _is_within(machine: Machine, value: Any, members: range) -> bool:
    return type(chosen(value)) is int and value in members


def _sorted(machine: Machine, members: tuple[Any, ...], price: int) -> tuple[Any, ...]:
    machine.charge(price * len(members) * len(members).bit_length())
    return tuple(sorted(members))


def _digits(machine: Machine, n: int, base: int) -> tuple[int, ...]:
    most = n.bit_length() // (base.bit_length() - 1) + 1
    machine.admit(most * MEMBER_BITS)
    machine.charge(3 * most)
    digits = _padded_digits(machine, n, base, most)
    return tuple(digits[next((place for place, digit in enumerate(digits) if digit), most) :])


def _padded_digits(machine: Machine, n: int, base: int, count: int) -> list[int]:
    if count > _DIGITS_AT_ONCE:
        unit = machine.pow(base, count // 2)
        high, low = machine.floordiv(n, unit), machine.emod(n, unit)  # type: ignore[arg-type]
        return _padded_digits(machine, high, base, count - count // 2) + _padded_digits(machine, low, base, count // 2)
    machine.charge(count * (n.bit_length() * base.bit_length() >> 15))
    digits = [0] * count
    for place in reversed(range(count)):
        n, digits[place] = divmod(n, base)
    return digits
