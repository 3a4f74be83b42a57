"""Standing orders, which answer a fighter's reactions without asking."""

from enum import StrEnum


class Order(StrEnum):
    """What to do when a fighter could react."""

    ASK = "ask"
    AUTO = "auto"
    NEVER = "never"
