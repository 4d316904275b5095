"""How the rules say no."""

from collections.abc import Callable, Mapping
from typing import Any, ParamSpec, TypeVar

from companion.rules.text import Text, text

P = ParamSpec("P")
T = TypeVar("T")


class Refusal(Exception):
    """A stable code, such as `rest.already_resting`, and the values that explain it."""

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code, values)
        self.code = code
        self.text = text(f"refusal.{code}", **values)

    def saying(self, words: Text) -> "Refusal":
        """The same code, with a closer reason."""
        self.text = words
        return self


def why_not(rule: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> Text | None:
    """Ask a rule in advance, so that a disabled button and a refusal give the same reason."""
    try:
        rule(*args, **kwargs)
    except Refusal as refusal:
        return refusal.text
    return None


def look_up(table: Mapping[str, T], key: str, unknown: str) -> T:
    """Find `key` in one of the ruleset's tables, or refuse with the code `unknown`."""
    if key not in table:
        raise Refusal(unknown, key=key, known=list(table))
    return table[key]
