"""Honor, the seventh ability."""

from companion.rules.abilities import Score
from companion.rules.record import Record


class HonorRules(Record):
    starting: Score
