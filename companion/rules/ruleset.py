"""The ruleset: every number and table that a campaign can override."""

from typing import Self

from pydantic import model_validator

from companion.rules.clock import ClockRules
from companion.rules.creation import CreationRules
from companion.rules.driving.terms import ManeuverRules
from companion.rules.fields import Key
from companion.rules.honor import HonorRules
from companion.rules.languages.terms import LanguageRules
from companion.rules.mastery import MasteryRules
from companion.rules.organizations.terms import OrganizationRules
from companion.rules.record import Record
from companion.rules.rests.terms import RestRules
from companion.rules.skills import DrivingRules, Skill
from companion.rules.subjects import Subjects
from companion.rules.training import TrainingRules
from companion.rules.vehicles.catalogue import CatalogueRules
from companion.rules.vehicles.terms import VehicleRules


class DiceRules(Record):
    players_may_enter: bool


class Ruleset(Record):
    subjects: Subjects
    dice: DiceRules
    clock: ClockRules
    honor: HonorRules
    skills: dict[Key, Skill]
    driving: DrivingRules
    mastery: MasteryRules
    training: TrainingRules
    creation: CreationRules
    rests: RestRules
    languages: LanguageRules
    vehicles: VehicleRules
    maneuvers: ManeuverRules
    catalogue: CatalogueRules
    organizations: OrganizationRules

    @model_validator(mode="after")
    def _uses_known_skills(self) -> Self:
        used = {
            **{f"rests.{field}": skill for field, skill in self.rests.skills_used().items()},
            **{f"honor.uses.{key}.skill": use.skill for key, use in self.honor.uses.items()},
            **{f"languages.{key}": skill for key, skill in self.languages.skills_used().items()},
            "driving.skill": self.driving.skill,
            "vehicles.gunnery_skill": self.vehicles.gunnery_skill,
        }
        for field, skill in used.items():
            if skill and skill not in self.skills:
                raise ValueError(f"{field} must be one of: {', '.join(self.skills)}")
        return self
