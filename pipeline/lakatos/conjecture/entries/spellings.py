"""Habits of the OEIS, and of its older entries, that have one meaning there and none in the claim language."""

import re

_OLD_SUM = re.compile(r"\b(?i:(sum|prod)(?:uct)?)\{(\w)\s*=([^{},]+),([^{}]+)\}")
_BEFORE_A_CALL = re.compile(r"(?<![/^A-Za-z_\d])(\d*x(?:\^\d+)?)(?=[A-Za-z]+\()")
_ROOT = re.compile(r"\)\^\(\s*(-?\d+)\s*/\s*(\d+)\s*\)")


def with_modern_sums(text: str) -> str:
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
        power = f"sqrt({base})" if above == "1" else f"(sqrt({base})^({above}))"
        text = text[:start] + (power if below == "2" else f"exp(({above}/{below})*log({base}))") + text[root.end() :]
    return text


def _start_of_base(text: str, close: int) -> int:
    """Of the group that a bracket closes, with the name before it if it is a call. In `x(1-x)` it is none."""
    start, depth = close, 1
    while depth and start:
        start -= 1
        depth += (text[start] == ")") - (text[start] == "(")
    name = re.search(r"[A-Za-z]\w*$", text[:start])
    return name.start() if name and name[0] not in "xztq" else start
