"""Sums and products with their range under them and no end marked, as in `Sum_{k=0..n} binomial(n, k) = 2^n`."""

from collections.abc import Sequence

from lakatos.language.read import limits
from lakatos.language.read.marking import ENDS_OPERAND
from lakatos.language.read.runs import Run, at_commas, called, end_of_group, outermost, rounded, span_of, split, written
from lakatos.language.read.syntax import Token
from lakatos.language.read.vocabulary import INFINITIES

_NAMES = {"Sum_": "sum", "sum_": "sum", "Product_": "prod", "product_": "prod", "Prod_": "prod", "prod_": "prod"}
_IN_A_TERM = ("NUMBER", "NAME", "TIMES", "CARET", "BANG", "ROOT", "BESIDE")


def without_big_operators(run: Sequence[Token]) -> Run:
    """The last is spelled out first, so that the body of each holds none."""
    result = list(run)
    starts = [place for place in range(len(run) - 1) if _is_operator(run, place)]
    if len(starts) > limits.DEPTH:
        raise run[starts[-1]].span.error(limits.TOO_DEEP, limits.SHORTEN)
    for start in reversed(starts):
        token, body_start = result[start], end_of_group(result, start + 1)
        end = body_start + _length_of_term(result[body_start:])
        if end == body_start or result[body_start].type == "TIMES":
            raise span_of(result[start:end]).error("this has no terms", "Write them after it: `Sum_{k=1..n} k^2`.")
        kind, body = _NAMES[token.value], result[body_start:end]
        ranges, conditions = _ranges(result[start + 2 : body_start - 1], token)
        _check_end(kind, ranges[0][0], result[start:body_start], body, result[end:])
        for condition in conditions:
            template = "(if @ then @ else 1)" if kind == "prod" else "(if @ then @ else 0)"
            body = written(template, token.span, called("condition of a sum", condition), body)
        for each in reversed(ranges):
            body = written(f"{kind}(@, @)", span_of([token, *body]), each, body)
        result[start:end] = written("(@)", span_of(body), body)
    return result


def _is_operator(run: Sequence[Token], place: int) -> bool:
    return run[place].type == "NAME" and run[place].value in _NAMES and run[place + 1].type == "OPEN_CURLY"


def _length_of_term(run: Sequence[Token]) -> int:
    """As far as products, quotients and powers reach."""
    bars = 0
    for place in outermost(run):
        token = run[place]
        after_operand = place > 0 and run[place - 1].type in ENDS_OPERAND
        after_operand = after_operand or (place > 0 and run[place - 1].value == "dvd" and bars == 0)
        ends = token.type.startswith("CLOSE") or token.type == "OPEN_MOD" or token.value == "for"
        is_sign = token.type == "MINUS" and not after_operand
        if token.value == "dvd" and (bars or not after_operand):
            bars += -1 if after_operand else 1
        elif ends or not (bars or is_sign or token.type in _IN_A_TERM or token.type.startswith("OPEN")):
            return place
    return len(run)


def _ranges(run: Run, operator: Token) -> tuple[list[Run], list[Run]]:
    """Each range as ours are written, its variable first; and the conditions beside them."""
    ranges: list[Run] = []
    conditions: list[Run] = []
    for part in at_commas(run):
        kinds = [part[place].type for place in outermost(part)]
        if any(token.value in INFINITIES for token in part) or (not ranges and _is_endless(part, kinds)):
            advice = "State the claim for every bound `n`, as in `sum(k = 0..n, 1/2^k) < 2`."
            raise span_of([operator, *part]).error("infinite sums and products are out of scope", advice)
        if kinds[:2] == ["NAME", "EQUALS"] and kinds.count("DOTS") == 1:
            low, high = split(part[2:], lambda token: token.type == "DOTS")
            ranges.append(written("@ @..@", span_of(part), part[:2], rounded("ceil", low), rounded("floor", high)))
        elif _is_listed(part) and not ranges:
            ranges.append(part)
        elif not ranges and (between := _between(part)):
            ranges.append(between)
        elif ranges and part:
            conditions.append(part)
        else:
            advice = "Give each variable a range of its own, as in `Sum_{i=1..n} Sum_{j=i+1..n}` or `Sum_{d|n}`."
            raise span_of([operator, *run]).error("this range is not read", advice)
    return ranges, conditions


def _is_listed(part: Run) -> bool:
    return len(part) > 2 and part[0].type == "NAME" and part[1].value in ("dvd", "in")


def _is_endless(part: Run, kinds: list[str]) -> bool:
    return kinds[:2] == ["NAME", "RELATION"] and part[1].value in ("ge", "gt")


def _between(part: Run) -> Run | None:
    """`a <= k < b`."""
    signs = [part[place].value for place in outermost(part) if part[place].type == "RELATION"]
    sides = split(part, lambda token: token.type == "RELATION")
    if len(signs) != 2 or not set(signs) <= {"le", "lt"} or [token.type for token in sides[1]] != ["NAME"]:
        return None
    first, low = (" + 1", rounded("floor", sides[0])) if signs[0] == "lt" else ("", rounded("ceil", sides[0]))
    last, high = (" - 1", rounded("ceil", sides[2])) if signs[1] == "lt" else ("", rounded("floor", sides[2]))
    return written(f"@ = @{first}..@{last}", span_of(part), sides[1], low, high)


def _check_end(kind: str, index: Token, head: Run, body: Run, rest: Run) -> None:
    """People differ on whether `Sum k + 1` adds 1 once, and on whether `Product k / 2` halves each factor."""
    whole, terms = span_of(head).text, span_of(body).text
    places = list(outermost(body))
    doubtful: Run = []
    if rest and rest[0].type in ("PLUS", "MINUS", "MOD"):
        following = rest[: 1 + _length_of_term(rest[1:])]
        is_enclosed = len(places) == 1 and body[0].type == "OPEN" and body[0].span.text in ("(", "[")
        is_another = any(token.value in ("sum", "prod") for token in following)
        if _speaks_of(following, index) or not (is_another or is_enclosed):
            doubtful = following
    for place in reversed(places):
        is_rounded = body[place].type == "TIMES" and body[place].value in ("mod", "floordiv")
        is_outside = kind == "prod" and body[place].type == "TIMES" and not _speaks_of(body[place:], index)
        is_second = kind == "prod" and place > 0 and _is_spelled_out(body[place:])
        is_second = is_second and not _speaks_of(body[place:], index)
        if (is_rounded or is_outside or is_second) and not doubtful:
            terms, doubtful = span_of(body[:place]).text, body[place:]
    if doubtful:
        tail = span_of(doubtful).text
        raise span_of([*head, *doubtful]).ambiguous(f"({whole} {terms}) {tail}", f"{whole} ({terms} {tail})")


def _is_spelled_out(run: Sequence[Token]) -> bool:
    """Whether it starts with a sum or product that has been put in our notation."""
    return [token.value for token in run[:3]] in (["(", "sum", "("], ["(", "prod", "("])


def _speaks_of(run: Sequence[Token], index: Token) -> bool:
    """Whether the index occurs in it, other than as that of a sum or product of its own."""
    places = [place for place, token in enumerate(run) if token.type == "NAME" and token.value == index.value]
    return bool(places) and not (places[0] >= 3 and _is_spelled_out(run[places[0] - 3 :]))
