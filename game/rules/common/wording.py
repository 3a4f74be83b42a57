"""How every system writes its figures and lists."""

from collections.abc import Iterable


def number(value: int) -> str:
    """With a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def counted(amount: int, noun: str) -> str:
    return f"{number(amount)} {noun}{'' if abs(amount) == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
