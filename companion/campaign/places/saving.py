"""Saving places, and finding one by its name."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import cast

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import Signal, outcomes_undone
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.commands import NoArguments, command, gm_only
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.request import refusing_mistakes
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section
from companion.rules.fields import Id
from companion.rules.names import same_name
from companion.rules.places import Amenities, Place
from companion.rules.record import Record, changes_to
from companion.rules.refusal import Refusal, why_not
from companion.rules.report import Audience, Report
from companion.rules.rests.inns import Benefit, require_fitting
from companion.rules.text import Text, text

MOST_PLACES = 500


place_renamed: Signal[[Transaction, Place]] = Signal(bookkeeping=True)
"""It is sent the place under its old name."""

undone_in_parts(
    Place,
    ("amenities.site", "amenities.benefit"),
    *(f"amenities.{field}" for field in Amenities.model_fields),
)


def saved_as(state: State, name: str) -> Place | None:
    saved = state.all(Place).values()
    return next((each for each in saved if same_name(each.amenities.name, name)), None)


def place_named(state: State, name: str | None) -> Amenities | None:
    place = saved_as(state, name) if name else None
    return place.amenities if place else None


@changes_to(Amenities)
class SavePlace(Amenities):
    place: Id | None = None
    """The one to change. By default it is a new one."""


class PlaceSaved(TypedDict):
    place: str


@command("place.save", allow=gm_only)
def save(tx: Transaction, args: SavePlace) -> PlaceSaved:
    """Save a place, or change what is given of one. A new one needs a name and a site.

    No two have the same name.
    """
    before = _find(tx, args.place) if args.place else None
    kept = before.amenities.as_dict() if before else {}
    with refusing_mistakes("command.bad_arguments", name="place.save"):
        amenities = Amenities(**kept | args.given(Amenities))
    amenities = amenities.but(name=amenities.name.strip() or amenities.name)
    place = Place(id=args.place or new_id(), amenities=amenities)
    _require_sound(tx, place)
    tx.put(place)
    if before and before.amenities.name != amenities.name:
        place_renamed.send(tx, before)
    if not tx.idle:
        changes = _changes(before.amenities, amenities) if before else []
        _tell_gm(tx, text("place.saved", names=[amenities.name]), *changes)
    return {"place": place.id}


def _changes(before: Amenities, after: Amenities) -> list[Text]:
    changed = (field for field, value in after if value != getattr(before, field))
    return [text(f"place.changed.{field}", was=before.name) for field in changed]


class ForPlace(Record):
    place: Id


@command("place.remove", allow=gm_only)
def remove(tx: Transaction, args: ForPlace) -> None:
    """Forget a place. A rest or repairs under way there go on as they began."""
    _tell_gm(tx, text("place.removed", name=_find(tx, args.place).amenities.name))
    tx.remove(Place, args.place)


@command("place.add_samples", allow=gm_only)
def add_samples(tx: Transaction, args: NoArguments) -> None:
    """Save each sample inn whose name is free, and that the house rules allow."""
    added = []
    for amenities in _samples():
        place = Place(id=new_id(), amenities=amenities)
        if not why_not(_require_sound, tx, place):
            tx.put(place)
            added.append(amenities.name)
    if not added:
        raise Refusal("place.no_samples")
    _tell_gm(tx, text("place.saved", names=added))


class PlaceEntry(TypedDict):
    name: str
    site: str
    benefit: Benefit | None
    night_gold: float
    supply_gold: float | None
    shipyard: bool


@section("places", of=Place)
def view(state: State, user: User, key: str) -> PlaceEntry | None:
    """Only a GM sees them, since the party may not have found them yet."""
    place = state.get(Place, key)
    return cast(PlaceEntry, place.amenities.as_dict()) if place and user.is_gm else None


@outcomes_undone.connect
def _refuse_namesakes(tx: Transaction) -> None:
    for place in tx.changed(Place):
        _require_own_name(tx, place)


@cache
def _samples() -> list[Amenities]:
    written = (files(__package__) / "samples.toml").read_text(encoding="utf-8")
    return [Amenities.model_validate(each) for each in tomllib.loads(written)["places"]]


def _find(state: State, key: str) -> Place:
    if place := state.get(Place, key):
        return place
    raise Refusal("place.unknown")


def _require_sound(state: State, place: Place) -> None:
    """A site or benefit that the rules have since dropped holds up no other change."""
    now, before, rules = place.amenities, state.get(Place, place.id), state.rules
    if not before or (before.amenities.site, before.amenities.benefit) != (now.site, now.benefit):
        require_fitting(now.benefit, now.site, rules.rests, rules.skills)
    _require_own_name(state, place)
    if not before and len(state.all(Place)) >= MOST_PLACES:
        raise Refusal("place.too_many", most=MOST_PLACES)


def _require_own_name(state: State, place: Place) -> None:
    for key, other in state.all(Place).items():
        if key != place.id and same_name(other.amenities.name, place.amenities.name):
            raise Refusal("place.name_taken", name=other.amenities.name)


def _tell_gm(tx: Transaction, said: Text, *details: Text) -> None:
    tx.tell(Report(text=said, details=details, audience=Audience(notify="nobody")))
