"""The ruleset: every number and table that a campaign can override."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from companion.rules.clock import ClockRules
from companion.rules.creation import CreationRules
from companion.rules.driving.settings import ManeuverRules
from companion.rules.fields import Key
from companion.rules.food import FoodRules
from companion.rules.honor import HonorRules
from companion.rules.languages.settings import LanguageRules
from companion.rules.mastery import MasteryRules
from companion.rules.organizations.settings import OrganizationRules
from companion.rules.record import Record
from companion.rules.rests.settings import RestRules
from companion.rules.skills import DrivingRules, Skill
from companion.rules.subjects import Subjects
from companion.rules.training import TrainingRules
from companion.rules.vehicles.catalogue import CatalogueRules
from companion.rules.vehicles.settings import VehicleRules
from companion.rules.voyages.settings import Duties, VoyageRules

REFERENCES = {
    "honor.uses.each.skill": "skills",
    "driving.skill": "skills",
    "rests.tasks.each.skill": "skills",
    "rests.camping.skill": "skills",
    "languages.convey_with": "skills",
    "languages.gist_with": "skills",
    "languages.aids.philologist_skill": "skills",
    "languages.known.each.family": "languages.families",
    "vehicles.gunnery_skill": "skills",
    "vehicles.rest_site_afloat": "rests.sites",
    "catalogue.vehicles.each.armor": "vehicles.armor",
}
"""Each field that names an entry, with the table that must hold it. `each` is any entry."""

LOOSE_REFERENCES = {f"voyages.duties.{duty}.skill": "skills" for duty in Duties.model_fields}
"""The same, for fields whose rule manages without the entry."""


class DiceRules(Record):
    players_may_enter: bool


class Ruleset(Record):
    subjects: Subjects
    dice: DiceRules
    clock: ClockRules
    honor: HonorRules
    skills: Annotated[dict[Key, Skill], Field(max_length=300)]
    driving: DrivingRules
    mastery: MasteryRules
    training: TrainingRules
    creation: CreationRules
    rests: RestRules
    languages: LanguageRules
    vehicles: VehicleRules
    maneuvers: ManeuverRules
    catalogue: CatalogueRules
    voyages: VoyageRules
    food: FoodRules
    organizations: OrganizationRules

    @model_validator(mode="after")
    def _names_what_exists(self) -> Self:
        for pattern, table in REFERENCES.items():
            known = attrgetter(table)(self)
            for field, key in _found_at(self, pattern.split(".")):
                if key and key not in known:
                    context = {"field": field, "key": key, "known": list(known)}
                    raise PydanticCustomError("unknown_entry", "there is no {key}", context)
        return self

    def in_play(self) -> Self:
        """Without Honor, its skills go too, except any that another rule calls for."""
        if self.subjects.has("honor"):
            return self
        bare = self.but(honor=self.honor.but(uses={}))
        needed = {
            key
            for pattern, table in REFERENCES.items()
            if table == "skills"
            for _, key in _found_at(bare, pattern.split("."))
        }
        skills = self.skills.items()
        return bare.but(skills={k: s for k, s in skills if s.ability != "hon" or k in needed})


def _found_at(value: Any, steps: list[str]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if not steps:
        yield (), value
        return
    step, *rest = steps
    for key, child in value.items() if step == "each" else [(step, getattr(value, step))]:
        yield from (((key, *path), found) for path, found in _found_at(child, rest))
