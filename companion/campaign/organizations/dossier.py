"""What each user knows of the organizations, and of their characters' ties to them."""

from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry, section
from companion.campaign.organizations.sampling import samples
from companion.campaign.party.roster import Character
from companion.rules.fields import Seconds
from companion.rules.money import price
from companion.rules.organizations.events import Event
from companion.rules.organizations.organization import FACTS, Base, Dues, Organization, Revealable
from companion.rules.organizations.ties import Tie
from companion.rules.text import Text

MOST_LINES = 20

_NO_TIE = Tie(id="", character="", organization="")


class KnownCharter(TypedDict):
    """A player is sent only what is revealed."""

    name: str
    structure: NotRequired[str]
    symbol: NotRequired[str]
    base: NotRequired[Base | None]
    beliefs: NotRequired[str]
    goals: NotRequired[str]
    leader: NotRequired[str]
    territory: NotRequired[str]
    dues: NotRequired[Dues | None]
    notes: NotRequired[str]
    gm_notes: NotRequired[str]
    values_honor: NotRequired[bool]


class KnownEvent(TypedDict):
    id: str
    title: str
    date: Text
    yearly: bool
    revealed: bool
    over: bool


class DuesLine(TypedDict):
    at: Seconds
    kind: Literal["owed", "paid", "waived"]
    amount: Text
    note: str


class PastStanding(TypedDict):
    at: Seconds
    standing: str
    reason: str | None
    """Null for a first impression."""


class KnownTie(TypedDict):
    """A player is sent only what is revealed. Lists have the newest first."""

    member: bool
    owed: Text | None
    ledger: list[DuesLine]
    discount: NotRequired[float]
    """The share that a member saves on mundane goods."""
    standing: NotRequired[int]
    history: NotRequired[list[PastStanding]]


class Dossier(TypedDict):
    id: str
    charter: KnownCharter
    events: list[KnownEvent]
    stranger: KnownTie
    """How a character stands who has no entry in `ties`."""
    revealed: NotRequired[tuple[Revealable, ...]]
    """Only for a GM."""


class StandingName(TypedDict):
    value: int
    name: str


class KnownOrganizations(TypedDict):
    known: list[Dossier]
    standings: list[StandingName]
    months: NotRequired[list[str]]
    """Only for a GM."""
    samples: NotRequired[dict[str, str]]
    """The name of each sample by its key. Only for a GM."""


# One entry for them all, since an entry of its own would tell players that a secret one exists.
@campaign_entry("organizations")
def view(state: State, user: User, key: str) -> KnownOrganizations:
    """Everyone sees it. A change to something secret can send a player the same entry again."""
    entry: KnownOrganizations = {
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


def _scale(state: State) -> list[StandingName]:
    rules = state.rules.organizations
    return [
        {"value": value, "name": name} for value, name in enumerate(rules.standings, -rules.best)
    ]


def _dossier(state: State, user: User, organization: Organization) -> Dossier:
    charter = organization.charter
    facts = [fact for fact in FACTS if organization.shows(fact)]
    known = {field: getattr(charter, field) for field in ("name", *facts)}
    entry: Dossier = {
        "id": organization.id,
        "charter": cast(KnownCharter, charter.as_dict() if user.is_gm else known),
        "events": _events(state, user, organization),
        "stranger": _tie(state, user, _NO_TIE, organization),
    }
    if user.is_gm:
        entry["revealed"] = organization.revealed
    return entry


def _events(state: State, user: User, organization: Organization) -> list[KnownEvent]:
    years = state.one(WorldTime).calendar.years
    events = (
        event
        for event in state.all(Event).values()
        if event.organization == organization.id and (user.is_gm or event.revealed)
    )
    return [
        {
            "id": event.id,
            "title": event.title,
            "date": years.name(event.falls_on(years)),
            "yearly": event.yearly,
            "revealed": event.revealed,
            "over": event.over,
        }
        for event in sorted(events, key=lambda each: (each.over, each.falls_on(years), each.id))
    ]


@section("ties", of=Tie, steady=True)
def ties_view(state: State, user: User, key: str) -> KnownTie | None:
    """The key is an organization's id, a space and a character's id. Its owners and GMs see it.

    An NPC never has one.
    """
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


def _tie(state: State, user: User, tie: Tie, organization: Organization) -> KnownTie:
    rules = state.rules.organizations
    entry: KnownTie = {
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
