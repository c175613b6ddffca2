"""Wording that messages in every layer share."""


def counted(count: int, noun: str) -> str:
    """`1 theorem`, `2 theorems`: for a noun whose plural ends in a plain s."""
    return f"{count} {noun}{'s' * (count != 1)}"
