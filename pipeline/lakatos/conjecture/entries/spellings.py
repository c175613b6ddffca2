"""Habits of the OEIS, and of its older entries, that have one meaning there and none in the claim language."""

import re

_TERM = r"(\ba\([^()]*\)|\bn)"
_PHRASES = (
    (r"(?i)(\(?D-finite,? with )?(linear )?recurrence( relation| equation)?( ?\(?of order \d+)?\)?\s*:?\s*", ""),
    (r"(^|[=(:])\s*\+", r"\1 "),
    (r"\s\(((?:for|with|if) .*|n\s*>=?\s*\d+)\)$", r", \1"),
    (r"\bfor (?:all|any|each|every) positive (?:integers? )?n\b", "for n > 0"),
    (r"\bif and only if\b", "iff"),
    (rf"{_TERM} is (even|odd|prime)\b", r"\2(\1)"),
    (rf"{_TERM} is divisible by ([\w^]+)", r"Divisible(\1, \2)"),
)
"""Where a term is only part of what a phrase speaks of, the result is no formula, and is not read."""
_ALIAS = re.compile(r",? (?:where|with) (?P<name>[A-Z]\w*)(?P<index>\(\w\))? ?= ?(?P<number>A\d{6})(?(index)\2)$")
_FUNCTIONS = {
    "round": "floor({0} + 1/2)",
    "cosh": "((exp({0}) + exp(-{0}))/2)",
    "sinh": "((exp({0}) - exp(-{0}))/2)",
}
_CALL = re.compile(rf"(?<![A-Za-z])({'|'.join(_FUNCTIONS)})(?=\()")
_MOST_CALLS = 30
"""That are written out. Calls within calls double with each level."""
_OLD_SUM = re.compile(r"\b(?i:(sum|prod)(?:uct)?)\{(\w)\s*=([^{},]+),([^{}]+)\}")
_BEFORE_A_CALL = re.compile(r"(?<![/^A-Za-z_\d])(\d*x(?:\^\d+)?)(?=[A-Za-z]+\()")
_ROOT = re.compile(r"\)\^\(\s*(-?\d+)\s*/\s*(\d+)\s*\)")


def in_our_words(text: str) -> str:
    for theirs, ours in _PHRASES:
        text = re.sub(theirs, ours, text)
    return _with_modern_sums(_with_our_functions(_without_alias(text))).strip()


def _without_alias(text: str) -> str:
    """As in `F(n) - 1, where F(n) = A000045(n)`."""
    alias = _ALIAS.search(text)
    if alias is None:
        return text
    return re.sub(rf"(?<![A-Za-z]){alias['name']}(?=\()", alias["number"], text[: alias.start()])


def _with_our_functions(text: str) -> str:
    for _ in range(_MOST_CALLS):
        call = _CALL.search(text)
        if call is None:
            break
        end = _partner(text, call.end(), 1) + 1
        text = text[: call.start()] + _FUNCTIONS[call[1]].format(text[call.end() : end]) + text[end:]
    return text


def _with_modern_sums(text: str) -> str:
    """`sum{k=0..n, e}` is `Sum_{k=0..n} (e)`."""
    count = 1
    while count:
        text, count = _OLD_SUM.subn(lambda old: f"({old[1].lower()}_<{old[2]}={old[3]}> ({old[4]}))", text)
    return re.sub(r"\b(sum|prod)_<([^<>]*)>", r"\1_{\2}", text)


def in_series_notation(text: str) -> str:
    """`x^2c(x)` is a product, and a fractional power of a series is spelled with `sqrt`, or with `exp` and `log`."""
    text = _BEFORE_A_CALL.sub(r"\1*", text)
    while root := _ROOT.search(text):
        start = _start_of_base(text, root.start())
        base, above, below = text[start : root.start() + 1], root[1], root[2]
        if below != "2":
            power = f"exp(({above}/{below})*log({base}))"
        else:
            power = f"sqrt({base})" if above == "1" else f"(sqrt({base})^({above}))"
        text = text[:start] + power + text[root.end() :]
    return text


def _start_of_base(text: str, close: int) -> int:
    """Of the group that a bracket closes, with the name before it if it is a call. In `x(1-x)` it is none."""
    start = _partner(text, close, -1)
    name = re.search(r"[A-Za-z]\w*$", text[:start])
    return name.start() if name and name[0] not in "xztq" else start


def _partner(text: str, place: int, direction: int) -> int:
    """The place of the parenthesis that goes with this one, or else that end of the text."""
    depth = 0
    while True:
        depth += (text[place] == "(") - (text[place] == ")")
        if depth == 0 or not 0 <= place + direction < len(text):
            return place
        place += direction
