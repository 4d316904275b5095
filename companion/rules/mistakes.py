"""Puts what is wrong with an argument into a GM's words, with the bound that its type states."""

from pydantic_core import ErrorDetails

from companion.rules.text import Text, text

_BOUNDS = {
    "greater_than_equal": ("at_least", "ge"),
    "greater_than": ("over", "gt"),
    "less_than_equal": ("at_most", "le"),
    "less_than": ("under", "lt"),
    "too_short": ("have_at_least", "min_length"),
    "too_long": ("have_at_most", "max_length"),
    "string_too_long": ("be_shorter", "max_length"),
}
_FORMS = {
    "int_type": "whole_number",
    "int_from_float": "whole_number",
    "float_type": "number",
    "finite_number": "number",
    "int_parsing": "whole_number",
    "float_parsing": "number",
    "url_parsing": "web_address",
    "url_scheme": "web_address",
    "missing": "be_given",
    "string_too_short": "be_given",
}


def problem_in(error: ErrorDetails) -> Text:
    """Reads on from a field's name: "must be 0 or more"."""
    kind = error["type"]
    if kind in _BOUNDS:
        must, limit = _BOUNDS[kind]
        bound = error["ctx"][limit]
        return text(f"mistake.must.{must}", bound=int(bound) if bound == int(bound) else bound)
    if kind in _FORMS:
        return text(f"mistake.must.{_FORMS[kind]}")
    if kind == "value_error":
        return text("mistake.breaks_rule", words=error["msg"].removeprefix("Value error, "))
    return text("mistake.unusable", words=error["msg"])
