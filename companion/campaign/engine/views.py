"""The one exit for secrets. All that a user is sent of state, outcomes or history is made here."""

from collections.abc import Iterable

from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.readings import Readings, Steady, shared
from companion.campaign.engine.rulebook import HouseRules
from companion.campaign.engine.sections import SECTIONS, Entry, Section, campaign_entry, section
from companion.campaign.engine.state import Changes, State
from companion.campaign.engine.users import User
from companion.rules.report import Audience, Report

__all__ = ["Entry", "campaign_entry", "section", "shared"]

View = dict[str, dict[str, Entry | None]]
Slot = tuple[Section, str]
"""The place of one entry in a view."""
Drafts = dict[Slot, State | None]
"""Entries to be built, each with the state to build it from, or None if it is gone."""


class Views:
    """Keeps each user's view of a campaign true by rebuilding only what a change could alter."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._steady = Steady(state)
        self._readings: Readings[Slot] = Readings()
        self._steady_readings: Readings[Slot] = Readings()
        self._held: dict[User, set[Slot]] = {}

    def whole(self, user: User) -> View:
        self._held[user] = set()
        drafts = self._drafts(self._every_slot())
        return {each.name: {} for each in SECTIONS} | self.changes(user, drafts)

    def outdated_by(self, previous: Changes) -> Drafts:
        """The entries that must now be passed to `changes`, for every user who is listening."""
        deeply = [
            key for key, was in previous.items() if (was and was.steady) != self._steady.get(*key)
        ]
        outdated = self._readings.take_readers_of(previous)
        outdated |= self._steady_readings.take_readers_of(deeply)
        for kind, key in previous:
            if kind is HouseRules:
                outdated.update(self._every_slot())
            parts = [each for each in SECTIONS if each.source is kind]
            outdated.update((p, key) for p in parts if not p.steady or (kind, key) in deeply)
        return self._drafts(outdated)

    def changes(self, user: User, drafts: Drafts) -> View:
        """A removal is sent only to one who held the entry, since even an id can be a secret."""
        view: View = {}
        held = self._held[user]
        for slot, state in drafts.items():
            part, key = slot
            entry = part.build(state, user, key) if state else None
            if entry or slot in held:
                view.setdefault(part.name, {})[key] = entry or None
            (held.add if entry else held.discard)(slot)
        return view

    def _drafts(self, slots: Iterable[Slot]) -> Drafts:
        return {slot: self._state_for(slot) for slot in slots}

    def _state_for(self, slot: Slot) -> State | None:
        part, key = slot
        if not part.has(self._state, key):
            return None
        if part.steady:
            return self._steady_readings.noting(self._steady, slot)
        return self._readings.noting(self._state, slot)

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
