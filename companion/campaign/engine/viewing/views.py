"""The one exit for secrets. All that a user is sent of state, outcomes or history is made here."""

from collections.abc import Collection, Iterable
from operator import attrgetter

from companion.campaign.engine.entities.house_rules import HouseRules
from companion.campaign.engine.entities.state import Changes, State
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.time_slice import NO_DEADLINE, keep_to
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.dependencies import TrackedState, derived, shared
from companion.campaign.engine.viewing.readings import Readings, Slot
from companion.campaign.engine.viewing.sections import (
    SECTIONS,
    AnyEntry,
    campaign_entry,
    section,
)
from companion.rules.record import ONLY
from companion.rules.report import Audience, Report

__all__ = ["campaign_entry", "derived", "section", "shared"]

View = dict[str, dict[str, AnyEntry | None]]

_AUDIENCE = attrgetter("audience")


class Views:
    """Keeps each user's view of a campaign true by rebuilding only what a change could alter."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._readings = Readings(state)
        self._holders: dict[Slot, tuple[User, ...]] = {}

    def whole(self, user: User) -> View:
        view: View = {each.name: {} for each in SECTIONS}
        for slot in self._every_slot():
            part, key = slot
            entries, read = self._build(slot, [user], NO_DEADLINE)
            self._readings.add(slot, read)
            others = (each for each in self._holders.get(slot, ()) if each != user)
            self._hold(slot, (*others, *entries))
            if entries:
                view[part.name][key] = entries[user]
        return view

    def changes(
        self, previous: Changes, users: Collection[User], deadline: float
    ) -> dict[User, View]:
        """What a commit alters in the views of everyone who is listening.

        A removal is sent only to one who held the entry, since even an id can be a secret.
        """
        views: dict[User, View] = {}
        outdated = self._readings.outdated_by(previous, deadline)
        if (HouseRules, ONLY) in previous:
            outdated.update(self._every_slot())
        built = {slot: self._build(slot, users, deadline) for slot in outdated}
        for slot, (entries, read) in built.items():
            (part, key), holders = slot, self._holders.get(slot, ())
            self._readings.replace(slot, read)
            self._hold(slot, tuple(entries))
            for user in users:
                if user in entries or user in holders:
                    views.setdefault(user, {}).setdefault(part.name, {})[key] = entries.get(user)
        return views

    def _build(
        self, slot: Slot, users: Iterable[User], deadline: float
    ) -> tuple[dict[User, AnyEntry], TrackedState]:
        """The entry of each user who has one, and what was read to make them."""
        (part, key), state = slot, self._readings.track(slot, deadline)
        if not part.has(self._state, key):
            return {}, state
        entries = {}
        for user in users:
            keep_to(deadline)
            if entry := part.build(state, user, key):
                entries[user] = entry
        return entries, state

    def _hold(self, slot: Slot, holders: tuple[User, ...]) -> None:
        if holders:
            self._holders[slot] = holders
        else:
            self._holders.pop(slot, None)

    def _every_slot(self) -> list[Slot]:
        return [(each, key) for each in SECTIONS for key in each.keys(self._state)]


def is_public(outcome: Outcome) -> bool:
    """Whether everyone may see all of it."""
    return outcome.group is None and not any(map(_AUDIENCE, outcome.reports))


def outcome_view(outcome: Outcome, user: User) -> Outcome | None:
    """The outcome with only the reports that the user may see, or None if there are none.

    Undo takes back the players' versions of a spoken line, and leaves a revelation to the GM.
    """
    if outcome.undone and outcome.is_revelation:
        outcome = outcome.but(reports=tuple(r.but(audience=Audience()) for r in outcome.reports))
    if is_public(outcome):
        return outcome if outcome.reports else None
    unsaid = outcome.undone and outcome.is_speech
    standing = (
        report
        for report in outcome.reports
        if not (unsaid and report.audience and not report.audience.gm)
    )
    reports = tuple(filter(None, (_report_view(report, user) for report in standing)))
    return retold(outcome, reports, user) if reports else None


def retold(outcome: Outcome, reports: tuple[Report, ...], user: User) -> Outcome:
    """An outcome as only these reports, with no sign for a player of what else it was.

    A command's first report says what it did, and the others what came of it. A player who may not
    read the first is not told the command, which may be a hidden ship's or a hidden creature's.
    """
    seen = outcome.but(reports=reports)
    if user.is_gm:
        return seen
    seen = seen.but(group=None)
    if user.id == outcome.user:
        return seen
    withheld = [each.audience for each in outcome.reports if not _may_read(user, each)]
    if any(audience and outcome.user in audience.users for audience in withheld):
        seen = seen.but(user="")  # that they have a secret is part of it
    if not outcome.reports or _may_read(user, outcome.reports[0]):
        return seen
    seen = seen.but(entered=outcome.entered and any(each.rolls for each in reports))
    if reports[0].text.key == "clock.advanced":
        return seen.but(command="clock.advance")  # as any other passing of time
    return seen.but(command="", user="")


def _may_read(user: User, report: Report) -> bool:
    return _report_view(report, user) is not None


def _report_view(report: Report, user: User) -> Report | None:
    if report.audience is None:
        return report
    if user.is_gm:
        return report if report.audience.gm else None
    if user.id in report.audience.users:
        # Who else knows is a secret too.
        return report.but(audience=report.audience.but(users=(user.id,)))
    return None
