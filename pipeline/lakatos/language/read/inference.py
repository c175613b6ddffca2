"""The type of a number that was given none: the one that a reader would assume from its name and its uses.

Where a reader might assume either of two, and the claim may be true for one and false for the other, the user is asked.
"""

import re
from collections.abc import Collection, Sequence

from lakatos.errors import InputError
from lakatos.kernel.sorts import ListOf, Scalar, Sort, is_integer, is_number, join
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import Node, walk
from lakatos.language.read.uses import Parameter, Use, Variable, innermost

NAT, INT, RAT, REAL = Scalar.NAT, Scalar.INT, Scalar.RAT, Scalar.REAL

_INTEGER_NAME = re.compile("[i-n]")
_COUNTER_NAME = re.compile("[i-nKMN]_?[0-9]*")
"""What counts, if it stands in an exponent or a bound."""
_REAL_NAME = re.compile("([t-z]|alpha|beta|gamma|delta|eps|epsilon|theta|lambda)_?[0-9]*")
_HANDED = {Use.NATURAL: NAT, Use.INTEGER: INT, Use.RATIONAL: RAT, Use.REAL: REAL}
_FAMILIES = ("abcdefgh", "ijklmn", "pqrs", "tuvwxyz")
"""People give numbers of one kind letters that are neighbours."""


def infer(variables: Collection[Variable], formula: Node, whole: Span) -> dict[Variable, Sort]:
    """The sorts of all the variables of a formula. A question shows `whole` with their types written in."""
    lists = (innermost(each.declared) for each in variables if isinstance(each.declared, ListOf))
    members = join(INT, *filter(is_number, lists))
    own = {variable: _plausible(variable, members) for variable in variables}
    options = own
    if not _is_identity(formula, variables):
        options = {each: _in_company(each, own) if _is_by_name(each) else own[each] for each in variables}
    if any(len(sorts) > 1 for sorts in options.values()):
        raise _question(options, formula, whole)
    return {variable: sorts[0] for variable, sorts in options.items()}


def likeliest(variable: Variable) -> Sort:
    """The type to suggest for the parameter of a problem. `k`, `l` and `m` are mostly real there."""
    return REAL if _may_be_real(variable) else _plausible(variable)[0]


def parameter(variable: Variable) -> Parameter:
    """As far as its uses so far show. Whether they leave a doubt is for `infer` to say."""
    sort = _plausible(variable)[0]
    needed = variable.uses & {Use.NATURAL, Use.INTEGER, Use.START}
    firm = variable.declared or needed or not is_integer(sort) or (variable.widens and sort is INT)
    divided = variable.declared is None and sort is INT and Use.DIVIDED in variable.uses
    return Parameter(sort, None if firm else variable.span, variable.span if divided else None, variable.widens)


def _plausible(variable: Variable, members: Sort = INT) -> tuple[Sort, ...]:
    """By the variable's own name and uses, the narrowest first. A list has `members` unless it is handed on."""
    if variable.declared is not None:
        return (variable.declared,)
    if not is_number(variable.shape):
        handed = (sort for use, sort in _HANDED.items() if use in variable.uses)
        return (_with_numbers(variable.shape, next(handed, INT if variable.widens else members)),)
    uses, counts = variable.uses, bool(_COUNTER_NAME.fullmatch(variable.name))
    natural = INT if Use.NEGATIVE in uses else NAT
    if Use.NATURAL in uses or (counts and Use.START in uses):
        return (natural,)
    if Use.START in uses or (Use.EXPONENT in uses and Use.INTEGER in uses and not counts):
        return (natural,) if uses & {Use.BOUNDED, Use.NEGATIVE} else (NAT, INT)
    conventional = counts and variable.role != "unknown" and Use.FRACTION not in uses
    if Use.EXPONENT in uses:
        if conventional or Use.INTEGER in uses:
            return (natural,)
        return (INT, RAT) if Use.NEGATIVE in uses else (NAT, INT, RAT)
    if counts and uses & {Use.ROUNDED, Use.GUESSED_NATURAL}:
        return (natural,)
    if Use.INTEGER in uses:
        return (INT, REAL) if Use.FRACTION in uses and not counts else (INT,)
    if Use.ROUNDED in uses:
        return (NAT, REAL)
    if variable.widens or _INTEGER_NAME.fullmatch(variable.name):
        return (INT,)
    return (RAT,) if Use.RATIONAL in uses else (REAL,)


def _with_numbers(shape: Sort, numbers: Sort) -> Sort:
    if isinstance(shape, ListOf):
        return ListOf(_with_numbers(shape.member, numbers))
    return numbers if is_number(shape) else shape


def _is_by_name(variable: Variable) -> bool:
    """Whether nothing but its name speaks for its type. A parameter's is put to the test where it is called."""
    telling = {Use.NATURAL, Use.INTEGER, Use.EXPONENT, Use.START, Use.ROUNDED, Use.RATIONAL}
    if _COUNTER_NAME.fullmatch(variable.name):
        telling |= {Use.GUESSED_NATURAL, Use.GUESSED_INTEGER}
    untyped = variable.declared is None and is_number(variable.shape)
    return untyped and variable.role != "parameter" and not variable.uses & telling


def _in_company(variable: Variable, own: dict[Variable, tuple[Sort, ...]]) -> tuple[Sort, ...]:
    """What is plausible for a variable that is typed by its name, given the others."""
    others = [each for each in own if each is not variable and each.role != "index"]
    integers = {each for each in others if own[each][-1] in (NAT, INT) and not _may_be_real(each)}
    if own[variable] == (INT,):
        return (INT,) if _is_plainly_integer(variable, integers, own) else (INT, REAL)
    reals = [each for each in (variable, *others) if own[each] == (REAL,) and _is_plainly_real(each)]
    if not _may_be_integer(variable, integers, bool(reals)):
        return (REAL,)
    return (NAT, INT, REAL) if variable.role == "exists" else (INT, REAL)


def _may_be_real(variable: Variable) -> bool:
    """`k`, `l` and `m` also name constants, lengths and slopes."""
    return _is_by_name(variable) and variable.name != "n" and variable.role != "exists"


def _is_plainly_real(variable: Variable) -> bool:
    return variable.declared is not None or bool(_REAL_NAME.fullmatch(variable.name))


def _is_plainly_integer(variable: Variable, integers: set[Variable], own: dict[Variable, tuple[Sort, ...]]) -> bool:
    if variable.role == "unknown" or Use.FRACTION in variable.uses:
        return False
    if variable.name == "n":
        return True
    if any(own[factor] == (REAL,) and _is_plainly_real(factor) for factor in variable.factors):
        return False  # a coefficient, as in `x^2 + k*x + 1`
    return variable.role == "exists" or bool(integers) or variable.name in "ij"


def _may_be_integer(variable: Variable, integers: set[Variable], among_reals: bool) -> bool:
    """Of a variable that would be real."""
    if Use.FRACTION in variable.uses:
        return False
    sought = variable.role in ("exists", "unknown")
    for comparison in variable.comparisons:
        beside = comparison.variables & integers
        named = variable in comparison.alone and variable.role != "exists"  # `x = 1/n` only names a value
        equated = comparison.is_equation and (sought or comparison.assumed) and not named
        if beside and (equated or (sought and not _is_plainly_real(variable))):
            return True  # `n = 2*q`
        if not comparison.is_equation and any(_are_akin(variable, other) for other in beside):
            return True  # `odd(a) and a < b`
        arithmetical = variable.role == "exists" or (variable.name in ("p", "q") and variable.role != "unknown")
        if equated and arithmetical and not among_reals:
            return True  # `p^2 = 2*q^2`
        all_sought = all(each.role == "exists" and each.declared is None for each in comparison.variables)
        if comparison.is_equation and all_sought and len(comparison.variables) > 1:
            return True  # `exists x y z, x^3 + y^3 + z^3 = 33`
    return False


def _are_akin(one: Variable, other: Variable) -> bool:
    return any(one.name[0] in family and other.name[0] in family for family in _FAMILIES)


def _is_identity(formula: Node, variables: Collection[Variable]) -> bool:
    """Whether it says that two polynomials are equal everywhere, which is true of all types or of none."""
    while formula.kind == "forall" and formula.is_unbounded:
        formula = formula.args[-1]
    if not formula.applies("eq") or any(variable.role == "unknown" for variable in variables):
        return False
    return all(
        node.kind in ("name", "number")
        or node.applies("add", "sub", "mul", "neg")
        or (node.applies("pow", "div") and node.args[1].kind == "number")
        for side in formula.args
        for node in walk(side)
    )


def _question(options: dict[Variable, tuple[Sort, ...]], formula: Node, whole: Span) -> InputError:
    """Each reading gives every variable a type, so that none leads to a further question."""
    untyped = [variable for variable in options if variable.declared is None and variable.name[0] != "_"]
    first = min((each for each in untyped if len(options[each]) > 1), key=lambda each: each.span.start)
    readings = []
    for choice in range(len(options[first])):
        last = choice == len(options[first]) - 1
        sorts = {each: options[each][-1 if last else min(choice, len(options[each]) - 1)] for each in untyped}
        readings.append(f"`{_typed(sorts, formula, whole)}`")
    kinds = _either([_NOUNS[sort] for sort in options[first]])
    advice = f"Write {_either(readings)}."
    if options[first][-1] is RAT:
        advice += " An exponent cannot range over the reals."
    return first.span.error(f"`{first.name}` may stand for {kinds}, and the verdict may depend on which", advice)


_NOUNS: dict[Sort, str] = {NAT: "a natural number", INT: "an integer", RAT: "a fraction", REAL: "a real number"}


def _either(choices: Sequence[str]) -> str:
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def _typed(sorts: dict[Variable, Sort], formula: Node, whole: Span) -> str:
    free = [f"{each.name}: {sort!s}" for each, sort in sorts.items() if each.role == "free"]
    edits = [(formula.span.before, f"forall {', '.join(free)}, ")] if free else []
    for variable, sort in sorts.items():
        if variable.role != "free" and variable.span.item is whole.item:
            followed = re.match(r"\s+\w", whole.item.text[variable.span.end :])
            edits.append((variable.span.after, f": {sort!s}," if followed else f": {sort!s}"))
    return whole.edited(edits)
