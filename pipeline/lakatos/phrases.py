"""Wording that messages in every layer share."""


def counted(count: int, one: str, many: str | None = None, *, spec: str = "") -> str:
    """`1 theorem`, `2 theorems`. `many` is an irregular plural, and `spec` formats the number."""
    return f"{count:{spec}} {one if count == 1 else many or one + 's'}"
