"""The ruleset: every number and table that a campaign can override."""

from typing import Self

from pydantic import model_validator

from companion.rules.clock import ClockRules
from companion.rules.fields import Key
from companion.rules.honor import HonorRules
from companion.rules.mastery import MasteryRules
from companion.rules.record import Record
from companion.rules.rests.terms import RestRules
from companion.rules.skills import Skill


class DiceRules(Record):
    players_may_enter: bool


class Ruleset(Record):
    dice: DiceRules
    clock: ClockRules
    honor: HonorRules
    skills: dict[Key, Skill]
    mastery: MasteryRules
    rests: RestRules

    @model_validator(mode="after")
    def _rests_use_known_skills(self) -> Self:
        for field, skill in self.rests.skills_used().items():
            if skill not in self.skills:
                raise ValueError(f"rests.{field} must be one of: {', '.join(self.skills)}")
        return self
