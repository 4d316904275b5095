"""The one exit for secrets. All that a user is sent of state, outcomes or history is made here."""

from collections.abc import Collection, Iterable

from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.readings import Readings
from companion.campaign.engine.rulebook import HouseRules
from companion.campaign.engine.sections import SECTIONS, Entry, Section, campaign_entry, section
from companion.campaign.engine.state import Key, State
from companion.campaign.engine.users import User
from companion.rules.report import Audience, Report

__all__ = ["Entry", "campaign_entry", "section"]

View = dict[str, dict[str, Entry | None]]
Slot = tuple[Section, str]
"""The place of one entry in a view."""


class Views:
    """Keeps each user's view of a campaign true by rebuilding only what a change could alter."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._readings: Readings[Slot] = Readings()
        self._held: dict[User, set[Slot]] = {}

    def whole(self, user: User) -> View:
        self._held[user] = set()
        return {each.name: {} for each in SECTIONS} | self.changes(user, self._every_slot())

    def outdated_by(self, changed: Collection[Key]) -> set[Slot]:
        """The entries that must now be passed to `changes`, for every user who is listening."""
        outdated = self._readings.take_readers_of(changed)
        for kind, key in changed:
            if kind is HouseRules:
                outdated.update(self._every_slot())
            outdated.update((each, key) for each in SECTIONS if each.source is kind)
        return outdated

    def changes(self, user: User, slots: Iterable[Slot]) -> View:
        """A removal is sent only to one who held the entry, since even an id can be a secret."""
        view: View = {}
        held = self._held[user]
        for slot in slots:
            part, key = slot
            entry = None
            if part.has(self._state, key):
                entry = part.build(self._readings.noting(self._state, slot), user, key)
            if entry or slot in held:
                view.setdefault(part.name, {})[key] = entry or None
            (held.add if entry else held.discard)(slot)
        return view

    def _every_slot(self) -> list[Slot]:
        return [(each, key) for each in SECTIONS for key in each.keys(self._state)]


def is_public(outcome: Outcome) -> bool:
    return all(report.audience is None for report in outcome.reports)


def outcome_view(outcome: Outcome, user: User) -> Outcome | None:
    """The outcome with only the reports that the user may see, or None if there are none."""
    if is_public(outcome):
        return outcome if outcome.reports else None
    reports = tuple(filter(None, (_report_view(report, user) for report in outcome.reports)))
    return outcome.but(reports=reports) if reports else None


def _report_view(report: Report, user: User) -> Report | None:
    if report.audience is None:
        return report
    if user.is_gm:
        return report if report.audience.gm else None
    if user.id in report.audience.users:
        return report.but(audience=Audience(users=(user.id,)))  # who else knows is a secret too
    return None
