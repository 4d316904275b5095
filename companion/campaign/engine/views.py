"""The one exit for secrets. All that a user is sent of state, outcomes or history is made here."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

from companion.campaign.engine.belonging import subject_of
from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.rulebook import HouseRules
from companion.campaign.engine.state import Key, State
from companion.campaign.engine.users import User
from companion.rules.record import Entity
from companion.rules.report import Audience, Report

Entry = dict[str, Any]
View = dict[str, dict[str, Entry | None]]
Kinds = tuple[type[Entity], ...]
Builder = Callable[[State, User, str], Entry | None]


@dataclass(frozen=True)
class Section:
    name: str
    keys: Callable[[State], Iterable[str]]
    build: Builder
    own: Kinds
    shared: Kinds

    def entries(self, state: State, user: User, keys: Iterable[str]) -> dict[str, Entry | None]:
        if not state.rules.subjects.has(subject_of(self.build)):
            return dict.fromkeys(keys)
        return {key: self.build(state, user, key) for key in keys}


_SECTIONS: list[Section] = []


def section(
    name: str, *, of: type[Entity], with_same_id: Kinds = (), with_any: Kinds = ()
) -> Callable[[Builder], Builder]:
    """Register `build(state, user, id)`: the entry for an entity, or None if it is hidden or gone.

    An entry is pushed again when that entity changes, or one `with_same_id`; every entry is pushed
    when one of `with_any` changes, or the house rules do. The id itself is never a secret.
    """

    def register(build: Builder) -> Builder:
        _SECTIONS.append(Section(name, lambda s: s.all(of), build, (of, *with_same_id), with_any))
        return build

    return register


def campaign_entry(name: str, *, with_any: Kinds) -> Callable[[Builder], Builder]:
    """Register one entry of the `campaign` section."""

    def register(build: Builder) -> Builder:
        _SECTIONS.append(Section("campaign", lambda _: (name,), build, (), with_any))
        return build

    return register


def whole_view(state: State, user: User) -> View:
    view: View = {}
    for each in _SECTIONS:
        entries = each.entries(state, user, each.keys(state)).items()
        view.setdefault(each.name, {}).update({key: entry for key, entry in entries if entry})
    return view


def view_changes(state: State, user: User, changed: Collection[Key]) -> View:
    """The entries that the change of these entities may have altered."""
    kinds = {kind for kind, _ in changed}
    view: View = {}
    for each in _SECTIONS:
        own = {key for kind, key in changed if kind in each.own}
        all_stale = HouseRules in kinds or not kinds.isdisjoint(each.shared)
        stale = own.union(each.keys(state)) if all_stale else own
        if stale:
            view.setdefault(each.name, {}).update(each.entries(state, user, stale))
    return view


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
