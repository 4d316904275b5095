"""Honor, the seventh ability. Deeds move it, and ability score increases never do."""

from typing import Self

from pydantic import model_validator

from companion.rules.abilities import Score
from companion.rules.fields import Count, Key, Name, Seconds
from companion.rules.names import same_name
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal
from companion.rules.text import text


class HonorUse(Record):
    """A ready-made roll."""

    name: Name
    skill: Key | None = None
    save: bool = False


class HonorRules(Record):
    starting: Score
    lowest: Score
    highest: Score
    most_per_adventure: Count
    uses: dict[Key, HonorUse]

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if self.held_in_range(self.starting) != self.starting or self.lowest > self.highest:
            raise ValueError("the starting Honor must be between the lowest and the highest")
        return self

    def held_in_range(self, score: int) -> int:
        return max(self.lowest, min(self.highest, score))

    def require_in_range(self, score: int, field: str = "score") -> None:
        """`field` is the argument that gave it, beside which a form says so."""
        if self.held_in_range(score) != score:
            problem = text("mistake.must.between", least=self.lowest, most=self.highest)
            mistake = text(
                "mistake.in_field", field=field, what=text("ability.hon"), problem=problem
            )
            raise Refusal(
                "honor.out_of_range", lowest=self.lowest, highest=self.highest, mistakes=[mistake]
            )


class HonorChange(Record):
    at: Seconds
    change: int
    score: int
    reason: str
    adventure: str | None = None
    """None for a correction, which no adventure's limit counts."""


class Honor(Entity):
    stored_as = "honor"

    score: int
    history: tuple[HonorChange, ...] = ()

    @property
    def was_set(self) -> bool:
        """Whether the GM has given the score outright."""
        return any(each.adventure is None for each in self.history)

    def starting_from(self, score: int, rules: HonorRules) -> Self:
        """Begin from another score. What deeds have won or lost stays on top of it."""
        score, history = rules.held_in_range(score), []
        for deed in self.history:
            score = rules.held_in_range(score + deed.change)
            history.append(deed.but(score=score))
        return self.but(score=score, history=tuple(history))

    def adjusted(
        self, change: int, adventure: str, reason: str, now: Seconds, rules: HonorRules
    ) -> Self:
        """Move the score for what was done in an adventure."""
        so_far = sum(each.change for each in self.history if _same(each.adventure, adventure))
        if abs(so_far + change) > (most := rules.most_per_adventure):
            raise Refusal("honor.too_much", adventure=adventure, most=most, net=so_far + change)
        return self._moved(self.score + change, reason, now, rules, adventure)

    def corrected(self, score: int, reason: str, now: Seconds, rules: HonorRules) -> Self:
        return self._moved(score, reason, now, rules, None)

    def _moved(
        self, score: int, reason: str, now: Seconds, rules: HonorRules, adventure: str | None
    ) -> Self:
        rules.require_in_range(score)
        if not reason.strip():
            raise Refusal("honor.needs_reason")
        entry = HonorChange(
            at=now, change=score - self.score, score=score, reason=reason, adventure=adventure
        )
        return self.but(score=score, history=(*self.history, entry))


def _same(adventure: str | None, other: str) -> bool:
    return adventure is not None and same_name(adventure, other)
