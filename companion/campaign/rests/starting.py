"""Starting a rest, looking before doing so, and changing its site."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import rest_started
from companion.campaign.engine.pipeline.commands import command, gm_only, query
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character
from companion.campaign.rests.ending import end_whoever_is_due
from companion.campaign.rests.party import (
    ForRest,
    end_times,
    join_rest,
    name_of,
    names,
    party,
    rest_check,
)
from companion.rules.clock import Clock
from companion.rules.d20 import D20Test
from companion.rules.fields import Id, Key, Seconds, within
from companion.rules.record import Record
from companion.rules.refusal import Refusal, look_up, why_not
from companion.rules.report import Report
from companion.rules.rests import camping, havens
from companion.rules.rests.inns import Benefit
from companion.rules.rests.rest import LastLongRest, Rest, Rester, too_soon
from companion.rules.rests.settings import Kind, RestRules
from companion.rules.text import Text, length, moment, text, verbatim


class Place(Record):
    site: Key
    weather: Key | None = None
    benefit: Benefit | None = None
    haven: bool | None = None


class Start(Place):
    characters: Annotated[tuple[Id, ...], Field(min_length=1), within("party_size", "characters")]
    kind: Kind
    consume_supply: bool = False
    followers: Annotated[tuple[Id, ...], within("party_size", "characters")] = ()
    """NPCs and mounts, who recover with the party and take no other part."""


class RestStarted(TypedDict):
    rest: str
    ends_at: dict[str, Seconds]
    """When each member's rest ends."""


@command("rest.start", allow=gm_only)
def start(tx: Transaction, args: Start) -> RestStarted:
    """Start a rest. In poor weather everyone first rolls to make camp."""
    rest = _proposed(tx, args)
    for character in rest.members:
        require_free(tx, character)
    tx.group = rest.id
    tx.rely_on(tx.one(Clock))

    warnings = [each for key in rest.members for each in _warnings(tx, rest, key)]
    headline = text(f"rest.started.{rest.kind}", names=names(tx, rest.members))
    tx.tell(Report(text=headline, details=(*_terms(rest), *warnings)))
    rest = _make_camp(tx, rest, args.weather)
    tx.put(rest, *(Rester(id=character, rest=rest.id) for character in rest.members))
    rest_started.send(tx, rest.members)
    return {"rest": rest.id, "ends_at": end_times(tx, rest)}


class RestPreviewMember(TypedDict):
    character: str
    name: str
    ends_at: Seconds
    blocked: Text | None
    warnings: list[Text]


class CampChance(TypedDict):
    text: Text
    chance: float


class CampOdds(TypedDict):
    dc: int
    odds: list[CampChance]


class RestPreview(TypedDict):
    duration: Seconds
    members: list[RestPreviewMember]
    camp: CampOdds | None
    """Null unless there is weather."""


@query("rest.preview", allow=gm_only)
def preview(tx: Transaction, args: Start) -> RestPreview:
    """Say when a rest would end, who cannot take it, and the exact odds of the camp."""
    rest = _proposed(tx, args)
    members: list[RestPreviewMember] = [
        {
            "character": key,
            "name": find_character(tx, key).name,
            "ends_at": rest.full_ends_at,
            "blocked": why_not(require_free, tx, key),
            "warnings": _warnings(tx, rest, key),
        }
        for key in rest.members
    ]
    camp: CampOdds | None = None
    if args.weather:
        rules = rest.rules.camping
        chances = camping.chances(args.weather, [t.odds() for t in _camp_tests(tx, rest)], rules)
        odds = [CampChance(text=camping.describe(q), chance=float(c)) for q, c in chances.items()]
        camp = {"dc": rules.weather[args.weather].dc, "odds": odds}
    return {"duration": rest.place.length(rest.kind), "members": members, "camp": camp}


class Move(ForRest, Place):
    pass


class RestMoved(TypedDict):
    ends_at: dict[str, Seconds]
    """When each member's rest now ends."""


@command("rest.move", allow=gm_only)
def move(tx: Transaction, args: Move) -> RestMoved:
    """Change the site of a rest under way. The time already rested counts."""
    rest = join_rest(tx, args.rest)
    _require_real(tx, rest.rules, args)
    for key, rester in party(tx, rest).items():
        if rester.ready:  # what they have earned belongs to the place where they earned it
            raise Refusal("rest.unfinished", name=name_of(tx, key))
    rest = rest.but(site=args.site, benefit=args.benefit, haven=args.haven, camp=None)
    tx.tell(Report(text=text("rest.moved", names=names(tx, rest.members)), details=_terms(rest)))
    rest = _make_camp(tx, rest, args.weather)
    tx.put(rest)
    return {"ends_at": end_whoever_is_due(tx, rest)}


def _proposed(state: State, args: Start) -> Rest:
    _require_real(state, state.rules.rests, args)
    return Rest(
        id=new_id(),
        kind=args.kind,
        site=args.site,
        started_at=state.now,
        members=tuple(dict.fromkeys(args.characters)),
        followers=tuple(find_character(state, key).id for key in dict.fromkeys(args.followers)),
        rules=state.rules.rests,
        benefit=args.benefit,
        haven=args.haven,
        consumes_supply=args.consume_supply,
    )


def _require_real(state: State, rules: RestRules, place: Place) -> None:
    site = look_up(rules.sites, place.site, "rest.unknown_site")
    if place.weather:
        look_up(rules.camping.weather, place.weather, "rest.unknown_weather")
        if not site.has_weather:
            raise Refusal("rest.no_weather_here", site=site.name)
    if place.benefit and not site.has_benefit:
        raise Refusal("rest.no_benefit_here", site=site.name)
    if place.benefit and place.benefit.skill:
        look_up(state.rules.skills, place.benefit.skill, "skill.unknown")


def require_free(state: State, character: str) -> None:
    name = find_character(state, character).name
    if rester := state.get(Rester, character):
        raise Refusal("rest.unfinished" if rester.ready else "rest.already_resting", name=name)


def _warnings(state: State, rest: Rest, character: str) -> list[Text]:
    sheet, warnings = find_character(state, character).sheet, []
    last = state.get(LastLongRest, character)
    if rest.kind == "long" and last and too_soon(last, state.now, rest.rules):
        hours = rest.rules.warn_within_hours
        warnings.append(text("rest.too_soon", name=sheet.name, hours=round(hours)))
    needed = havens.supply_needed(rest, sheet, rest.place.length(rest.kind))
    if needed > sheet.supply_held:
        warnings.append(text("rest.hungry", name=sheet.name, held=sheet.supply_held, needed=needed))
    return warnings


def _terms(rest: Rest) -> tuple[Text, ...]:
    lasts = length(rest.place.length(rest.kind))
    terms = text("rest.terms", site=rest.place.name, length=lasts, end=moment(rest.full_ends_at))
    return (terms, verbatim(rest.benefit.text)) if rest.benefit and rest.benefit.text else (terms,)


def _camp_tests(state: State, rest: Rest) -> list[D20Test]:
    """Making camp is work done before resting, so it takes no penalty."""
    check = rest_check(state, rest.rules.camping.skill)
    tests = {key: d20_test(state, key, check, penalized=False) for key in rest.members}
    return [
        test.but(label=text("check.by", name=name_of(state, key), check=test.label))
        for key, test in tests.items()
    ]


def _make_camp(tx: Transaction, rest: Rest, weather: str | None) -> Rest:
    if weather is None:
        return rest
    rules = rest.rules.camping
    rolls = tuple(test.roll(tx.dice) for test in _camp_tests(tx, rest))
    camp = camping.make_camp(weather, [roll.total for roll in rolls], rules)
    said = text("camp.made", weather=rules.weather[weather].name, total=camp.total, dc=camp.dc)
    tx.tell(Report(text=said, details=(camping.describe(camp.quality),), rolls=rolls))
    return rest.but(camp=camp)
