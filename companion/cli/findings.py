"""What `companion doctor` has to say."""

from functools import partial
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "warning", "problem"]
    words: str


fine = partial(Finding, "ok")
warning = partial(Finding, "warning")
problem = partial(Finding, "problem")
