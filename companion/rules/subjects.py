"""The subjects that a table can do without."""

from typing import Literal

from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text

Subject = Literal["rests", "skills", "honor", "languages", "vehicles", "voyages", "organizations"]


class Subjects(Record):
    rests: bool
    skills: bool
    honor: bool
    languages: bool
    vehicles: bool
    voyages: bool
    organizations: bool

    def has(self, subject: Subject | None) -> bool:
        """What belongs to no subject is always in play. Honor needs skills, voyages vehicles."""
        if subject == "honor":
            return self.honor and self.skills
        if subject == "voyages":
            return self.voyages and self.vehicles
        return subject is None or getattr(self, subject)

    def require(self, subject: Subject) -> None:
        if not self.has(subject):
            raise Refusal("subject.off", subject=subject_name(subject))


def subject_name(subject: str) -> Text:
    return text(f"rule.subjects.{subject}.label")
