"""Wording that messages in every layer share."""

from collections.abc import Iterable


def counted(count: int, one: str, many: str | None = None, *, spec: str = "") -> str:
    """`1 theorem`, `2 theorems`. `many` is an irregular plural, and `spec` formats the number."""
    return f"{count:{spec}} {one if count == 1 else many or one + 's'}"


def clipped(text: str, longest: int) -> str:
    """Its beginning, with dots for whatever is left out."""
    return text if len(text) <= longest else f"{text[:longest]}..."


def assigned(values: Iterable[tuple[str, str]]) -> str:
    """`n = 2, xs = [0]`. A function is given by its definition, which names it."""
    return ", ".join(value if value.startswith(f"def {name}(") else f"{name} = {value}" for name, value in values)
