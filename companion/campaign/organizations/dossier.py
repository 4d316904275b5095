"""What each user knows of the organizations, and of their characters' ties to them."""

from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import Entry, campaign_entry, section
from companion.campaign.organizations.sampling import samples
from companion.campaign.party.roster import Character
from companion.rules.money import price
from companion.rules.organizations.events import Event
from companion.rules.organizations.organization import FACTS, Organization
from companion.rules.organizations.ties import Tie

MOST_LINES = 20

_NO_TIE = Tie(id="", character="", organization="")


# One entry for them all, since an entry of its own would tell players that a secret one exists.
@campaign_entry("organizations")
def view(state: State, user: User, key: str) -> Entry:
    entry: Entry = {
        "known": [_dossier(state, user, each) for each in _known_to(state, user)],
        "standings": _scale(state),
    }
    if user.is_gm:
        entry["months"] = [month.name for month in state.one(WorldTime).calendar.years.months]
        entry["samples"] = {key: sample.name for key, sample in samples().items()}
    return entry


def _known_to(state: State, user: User) -> list[Organization]:
    known = (each for each in state.all(Organization).values() if user.is_gm or each.shows("name"))
    return sorted(known, key=lambda each: each.name.casefold())


def _scale(state: State) -> list[Entry]:
    rules = state.rules.organizations
    return [
        {"value": value, "name": name} for value, name in enumerate(rules.standings, -rules.best)
    ]


def _dossier(state: State, user: User, organization: Organization) -> Entry:
    charter = organization.charter
    entry: Entry = {
        "id": organization.id,
        "events": _events(state, user, organization),
        "stranger": _tie(state, user, _NO_TIE, organization),
    }
    if user.is_gm:
        return entry | {"charter": charter, "revealed": organization.revealed}
    facts: Entry = {fact: getattr(charter, fact) for fact in FACTS if organization.shows(fact)}
    return entry | {"charter": {"name": charter.name, **facts}}


def _events(state: State, user: User, organization: Organization) -> list[Entry]:
    years = state.one(WorldTime).calendar.years
    events = (
        event
        for event in state.all(Event).values()
        if event.organization == organization.id and (user.is_gm or event.revealed)
    )
    return [
        event.model_dump(include={"id", "title", "yearly", "revealed", "over"})
        | {"date": years.name(event.falls_on(years))}
        for event in sorted(events, key=lambda each: (each.over, each.falls_on(years), each.id))
    ]


@section("ties", of=Tie, steady=True)
def ties_view(state: State, user: User, key: str) -> Entry | None:
    if (tie := state.get(Tie, key)) is None:
        return None
    character = state.get(Character, tie.character)
    if character is None or not character.adventures_for(user):
        return None
    organization = state.get(Organization, tie.organization)
    if organization is None or not (user.is_gm or organization.shows("name")):
        return None
    # An entry with nothing to show would tell a player that there is something to hide.
    entry = _tie(state, user, tie, organization)
    return None if entry == _tie(state, user, _NO_TIE, organization) else entry


def _tie(state: State, user: User, tie: Tie, organization: Organization) -> Entry:
    rules = state.rules.organizations
    entry: Entry = {
        "member": tie.member,
        "owed": price(tie.owed) if tie.owed else None,
        "ledger": [
            {"at": line.at, "kind": line.kind, "amount": price(line.copper), "note": line.note}
            for line in reversed(tie.ledger[-MOST_LINES:])
        ],
    }
    if tie.member and (user.is_gm or organization.shows("base")):
        entry["discount"] = organization.charter.discount(rules)
    if user.is_gm or organization.shows("standing"):
        entry["standing"] = tie.standing(rules)
        entry["history"] = [
            {"at": change.at, "standing": rules.name(change.standing), "reason": change.reason}
            for change in reversed(tie.history[-MOST_LINES:])
        ]
    return entry
