"""What LaTeX, the OEIS and Mathematica write with other symbols, as tokens of our one grammar.

Calls that other systems merely name or order otherwise are left to `foreign_calls`, where a user's own names win.
"""

from collections.abc import Iterator, Sequence

from lakatos.language.read.big_operators import without_big_operators
from lakatos.language.read.foreign_calls import MATHEMATICA
from lakatos.language.read.latex import without_latex
from lakatos.language.read.marking import ENDS_OPERAND
from lakatos.language.read.runs import Run, at_commas, check_depth, end_of_group, rounded, span_of, written
from lakatos.language.read.syntax import Token

_STAND_ALONE = ("\\", "Sum_", "Product_")
"""What is no argument of a name before it, though we spell it in parentheses."""
_COUNTERS = tuple("ijklmn")
_ITERATED = {"Sum": "sum", "Product": "prod"}


def in_our_notation(run: Sequence[Token]) -> Run:
    check_depth(run)
    calls = [place for place in range(len(run) - 1) if _is_mathematica(run, place)]
    ours = without_big_operators(without_latex(_without_square_calls(run, calls)))
    if calls or any(token.type == "COMMAND" for token in run):
        ours = list(_with_products(ours))
    return list(_with_remainders(ours))


def with_least_argument(clause: Run) -> Run:
    """`a(n) = e for n > 0`, after `def`, is the equation of `a(n + 1)`."""
    kinds = [token.type for token in clause]
    if kinds[-4:] != ["NAME", "NAME", "RELATION", "NUMBER"] or clause[-4].value != "for" or "EQUALS" not in kinds:
        return clause
    _, var, sign, bound = clause[-4:]
    equals = kinds.index("EQUALS")
    places = [p for p in range(1, equals - 1) if clause[p].value == var.value and _is_whole_argument(kinds, p)]
    is_lower_bound = sign.value in ("gt", "ge") and bound.value.isdigit()
    if not is_lower_bound or len(places) != 1 or var.value not in _COUNTERS:
        cause = "after a definition, `for` can only give the first value of an integer parameter named `i` to `n`"
        advice = "Write the range into the pattern, as in `a(2n + 2)`, or into the value, with `if`."
        raise span_of(clause[-4:]).error(cause, advice)
    least, (place,) = int(bound.value) + (sign.value == "gt"), places
    head, rest, body = clause[: place + 1], clause[place + 1 : equals + 1], clause[equals + 1 : -4]
    if least == 0:
        return written("@: nat @ @", var.span, head, rest, body)
    return written(f"@ + {least} @ let {var.value} = {var.value} + {least} in @", var.span, head, rest, body)


def _is_whole_argument(kinds: Sequence[str], place: int) -> bool:
    return kinds[place - 1] in ("OPEN", "COMMA") and kinds[place + 1] in ("COMMA", "CLOSE")


def _is_mathematica(run: Sequence[Token], place: int) -> bool:
    name = run[place]
    return name.type == "NAME" and name.value in (*MATHEMATICA, *_ITERATED) and run[place + 1].type == "OPEN_SQUARE"


def _without_square_calls(run: Sequence[Token], calls: Sequence[int]) -> Run:
    result = list(run)
    for start in reversed(calls):
        name, end = result[start], end_of_group(result, start + 1)
        span, inside = span_of(result[start:end]), result[start + 2 : end - 1]
        if name.value not in _ITERATED:
            result[start:end] = written("@(@)", result[end - 1].span, [name], inside)
            continue
        body, *iterators = at_commas(inside)
        for iterator in reversed(iterators):
            parts = at_commas(iterator[1:-1]) if iterator and iterator[0].type == "OPEN_CURLY" else []
            if len(parts) not in (2, 3):
                raise span.error("this range is not read", f"Write `{name.value}[e, {{k, 0, n}}]`, with no step.")
            template = "@ = (@)..(@)" if len(parts) == 3 else "@ = 1..(@)"
            parts[-1] = rounded("floor", parts[-1])
            body = written(f"{_ITERATED[name.value]}({template}, @)", span, *parts, body)
        result[start:end] = body if iterators else written("@(@)", span, [name], body)
    return result


def _with_products(run: Sequence[Token]) -> Iterator[Token]:
    """In LaTeX and Mathematica two names side by side are a product, but for those after a quantifier or `for`."""
    is_naming = False
    for place, token in enumerate(run):
        is_word = token.type in ("FORALL", "EXISTS") or token.value in ("for", "let")
        before = run[place - 1] if place else token
        stands_alone = token.span.text.startswith(_STAND_ALONE) and before.span.start != token.span.start
        is_factor = token.type == "NAME" or (token.type == "OPEN" and stands_alone)
        if is_factor and place and before.type == "NAME" and not is_naming and not is_word:
            yield Token("BESIDE", token.type, token.span.before)
        is_naming = is_word or (is_naming and token.type == "NAME")
        yield token


def _with_remainders(run: Sequence[Token]) -> Iterator[Token]:
    """Maxima's `mod(a, m)` is SymPy's `Mod(a, m)`. PARI's is a residue class, and shows by what is done with it."""
    for place, token in enumerate(run):
        is_called = place + 1 < len(run) and run[place + 1].type == "OPEN"
        if token.type == "MOD" and is_called and (place == 0 or run[place - 1].type not in ENDS_OPERAND):
            token = Token("NAME", "Mod", token.span)
        elif token.value == "Mod" and is_called:
            end = end_of_group(run, place + 1)
            after = run[end : end + 2]
            if [each.type for each in after] == ["EQUALS", "MINUS"] or (after and after[0].span.text == "^"):
                advice = "Write `a % m` for the remainder, or `a = b (mod m)` for a congruence."
                raise span_of(run[place:end]).error("`Mod` has two readings here: a remainder, or a class", advice)
        yield token
