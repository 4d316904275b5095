"""Where a rest is taken, and how that is put into words."""

from collections.abc import Iterable, Iterator, Mapping

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character
from companion.campaign.places.saving import place_named
from companion.rules.fields import Key, Name, Seconds
from companion.rules.record import Record
from companion.rules.refusal import Refusal, look_up
from companion.rules.report import Report
from companion.rules.rests.inns import Benefit, require_fitting
from companion.rules.rests.rest import Rest
from companion.rules.rests.settings import RestRules, Weather
from companion.rules.text import Text, length, moment, text, verbatim


class RestPlace(Record):
    site: Key
    weather: Key | None = None
    benefit: Benefit | None = None
    haven: bool | None = None
    """By default, the site's."""
    place: Name | None = None
    """What the place is called. A saved one gives its benefit at its site, unless one is given."""


class SiteListing(TypedDict):
    name: str
    short: Seconds
    """The length of a short rest there."""
    long: Seconds
    """The length of a long rest there."""
    has_weather: bool
    has_benefit: bool
    haven: bool
    """Whether it is a haven in Level Up, unless the GM says otherwise."""


class SiteChoices(TypedDict):
    sites: dict[str, SiteListing]
    weather: dict[str, Weather]


def site_choices(rules: RestRules) -> SiteChoices:
    sites: dict[str, SiteListing] = {
        key: {
            "name": site.name,
            "short": site.length("short"),
            "long": site.length("long"),
            "has_weather": site.has_weather,
            "has_benefit": site.has_benefit,
            "haven": site.haven,
        }
        for key, site in rules.sites.items()
    }
    return {"sites": sites, "weather": rules.camping.weather}


def place_of(rest: Rest) -> RestPlace:
    camp = rest.camp or rest.camp_checks
    weather = camp.weather if camp else None
    return RestPlace(
        site=rest.site, weather=weather, benefit=rest.benefit, haven=rest.haven, place=rest.at
    )


def benefit_at(state: State, place: RestPlace, given: set[str]) -> Benefit | None:
    saved = place_named(state, place.place) if "place" in given else None
    if saved and saved.site == place.site and "benefit" not in given:
        return saved.benefit
    return place.benefit


def site_name(rest: Rest) -> Text | str:
    return text("rest.site_at", site=rest.place.name, place=rest.at) if rest.at else rest.place.name


def require_real(state: State, rules: RestRules, place: RestPlace) -> None:
    site = look_up(rules.sites, place.site, "rest.unknown_site")
    if place.weather:
        look_up(rules.camping.weather, place.weather, "rest.unknown_weather")
        if not site.has_weather:
            raise Refusal("rest.no_weather_here", site=site.name)
    require_fitting(place.benefit, place.site, rules, state.rules.skills)


def terms(state: State, rest: Rest, end: int | None, ends: Mapping[str, Seconds]) -> Iterator[Text]:
    """The site, how long a rest there lasts and until when, what it gives, and who ends sooner."""
    yield _length(rest, end, state.now)
    sheets = (find_character(state, key).sheet for key in rest.members)
    if rest.kind == "long" and any(sheet.needs_havens for sheet in sheets):
        yield text("rest.haven" if rest.in_haven else "rest.no_haven")
    yield from benefits(state, rest)
    for key, own in ends.items():
        if end is not None and state.now < own < end:
            yield text("rest.own_end", name=find_character(state, key).name, end=moment(own))


def _length(rest: Rest, end: int | None, now: int) -> Text:
    site, lasts = site_name(rest), length(rest.place.length(rest.kind))
    if end is None:
        return text("rest.terms_open", site=site, length=lasts)
    if end <= now:
        return text("rest.terms_met", site=site, length=lasts)
    return text("rest.terms", site=site, length=lasts, end=moment(end))


def announce(
    tx: Transaction, headline: Text, said: Iterable[Text], warnings: Mapping[str, list[Text]]
) -> None:
    """Tell of a rest's terms. A warning about one of the GM's own creatures is for the GM alone."""
    told = [
        Report(text=warning, character=key, audience=find_character(tx, key).audience)
        for key, own in warnings.items()
        for warning in own
    ]
    public = (each.text for each in told if each.audience is None)
    tx.tell(Report(text=headline, details=(*said, *public)))
    for report in told:
        if report.audience:
            tx.tell(report)


def benefits(state: State, rest: Rest) -> Iterator[Text]:
    if (benefit := rest.benefit) is None:
        return
    if benefit.text:
        yield verbatim(benefit.text)
    if benefit.temp_hp:
        yield text("gain.temp_hp", amount=benefit.temp_hp)
    if benefit.hit_dice:
        yield text("rest.extra_hit_dice", amount=benefit.hit_dice)
    if benefit.skill and benefit.skill_bonus and benefit.skill in state.rules.skills:
        yield skill_benefit(state, benefit.skill, benefit.skill_bonus)


def skill_benefit(state: State, key: str, bonus: int) -> Text:
    said = "gain.skill_bonus" if bonus > 0 else "gain.skill_penalty"
    return text(said, skill=state.rules.skills[key].name, amount=abs(bonus))
