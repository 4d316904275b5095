"""Changing the site of a rest under way, and looking before doing so."""

from collections.abc import Collection

from typing_extensions import TypedDict

from companion.campaign.checks.rolling import confide
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import command, gm_only, query
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.party.roster import Character, is_living, knows_of
from companion.campaign.rests.camp import camp_odds, make_camp
from companion.campaign.rests.eating import shortages
from companion.campaign.rests.ending import end_whoever_is_due
from companion.campaign.rests.party import ForRest, end_times, join_rest, name_of, names, party
from companion.campaign.rests.sites import (
    RestPlace,
    announce,
    benefit_at,
    place_of,
    require_real,
    terms,
)
from companion.campaign.rests.starting import RestPreview, RestPreviewMember
from companion.campaign.rests.tasks import tell_of_dropping
from companion.rules.fields import Key, Name, Seconds
from companion.rules.refusal import Refusal
from companion.rules.rests.inns import Benefit
from companion.rules.rests.rest import Plan, Rest, Rester
from companion.rules.text import Text, text


class Move(ForRest):
    site: Key | None = None
    weather: Key | None = None
    benefit: Benefit | None = None
    haven: bool | None = None
    place: Name | None = None
    players_roll: bool = False
    """Each player rolls their own check for a new camp."""


class RestMoved(TypedDict):
    ends_at: dict[str, Seconds]
    """When each member's rest now ends."""


@command("rest.move", allow=gm_only)
def move(tx: Transaction, args: Move) -> RestMoved:
    """Change the site of a rest under way. The time already rested counts.

    At the same site, what is left out stays as it is, and null clears it.
    """
    before = join_rest(tx, args.rest)
    rest, new_weather = _moved(tx, before, args)
    ends = end_times(tx, rest)
    if rest == before and not new_weather:
        return {"ends_at": ends}
    said = text("rest.moved", names=names(tx, rest.members))
    living = {key: end for key, end in ends.items() if is_living(tx, key)}
    in_sight = [end for key, end in living.items() if knows_of(tx, ANYONE, key)]
    last_end = max(in_sight or living.values(), default=None)
    announce(tx, said, terms(tx, rest, last_end, living), _hunger(tx, rest))
    tx.put(rest)
    if new_weather:
        has_time = all(end > tx.now for end in living.values())
        rest = make_camp(tx, rest, new_weather, players_roll=args.players_roll and has_time)
    return {"ends_at": end_whoever_is_due(tx, rest)}


@query("rest.preview_move", allow=gm_only)
def preview(tx: Transaction, args: Move) -> RestPreview:
    """Say when each rest would end at another site, and the odds of a camp that must be made."""
    rest, new_weather = _moved(tx, join_rest(tx, args.rest), args)
    hunger, ends = _hunger(tx, rest), end_times(tx, rest)
    return {
        "duration": rest.place.length(rest.kind),
        "members": [_foreseen(tx, key, end, hunger.get(key, [])) for key, end in ends.items()],
        "camp": camp_odds(tx, rest, new_weather) if new_weather else None,
    }


def _hunger(state: State, rest: Rest) -> dict[str, list[Text]]:
    return {key: [warning] for key, warning in shortages(state, rest, ()).items()}


def _foreseen(state: State, key: str, end: Seconds, hunger: list[Text]) -> RestPreviewMember:
    name, living = name_of(state, key), is_living(state, key)
    warnings = [text("rest.would_end")] if end <= state.now else hunger
    if state.all(Rester)[key].ready:
        warnings = [Refusal("rest.unfinished", name=name).text]
    return {
        "character": key,
        "name": name,
        "ends_at": max(end, state.now) if living else None,
        "blocked": None,
        "warnings": warnings if living else [text("rest.dead", name=name)],
    }


def take_to(
    tx: Transaction, to: Move, characters: Collection[str], aboard: Collection[str]
) -> None:
    """Move those of these who are still resting. If others stay, the rest becomes two.

    Whoever works at its tasks without resting goes along if they are `aboard`.
    """
    rest = tx.all(Rest)[to.rest]
    going = [each for key, each in party(tx, rest).items() if key in characters and not each.ready]
    if not going:
        return
    if len(going) < len(rest.members):
        workers = (key for plan in rest.plans for key in (plan.character, plan.aids.helper) if key)
        others = {*rest.followers, *workers} - {*rest.members}
        leaving = {*(each.id for each in going), *others.intersection({*characters, *aboard})}
        staying = {*rest.members, *others} - leaving
        whole, left = rest, rest.apart_from(leaving)
        tx.put(left, rest := rest.apart_from(staying).but(id=new_id()))
        _tell_of_parting(tx, whole.plans, (*left.plans, *rest.plans))
        tx.put(*(each.but(rest=rest.id) for each in going))
    group = tx.group  # whatever took them there is no part of the rest
    move(tx, to.model_copy(update={"rest": rest.id}))
    tx.group = group


def _tell_of_parting(tx: Transaction, before: Collection[Plan], after: Collection[Plan]) -> None:
    for plan in before:
        if all(each.duty != plan.duty for each in after):
            tell_of_dropping(tx, plan)
        elif (
            plan not in after and plan.aids.helper and (worker := tx.get(Character, plan.character))
        ):
            helper = name_of(tx, plan.aids.helper)
            patient = name_of(tx, plan.duty.patient or worker.id)
            key = f"task.unaided.{plan.duty.task}"
            confide(tx, worker, text(key, helper=helper, name=worker.name, patient=patient))


def _moved(state: State, rest: Rest, args: Move) -> tuple[Rest, str | None]:
    """The rest in its new place, and the weather if a new camp must be made there."""
    old = place_of(rest)
    kept = old if args.site in (None, old.site) else RestPlace(site=args.site)
    given = args.model_fields_set & {"weather", "benefit", "haven", "place"}
    new = kept.but(**{field: getattr(args, field) for field in given})
    new = new.but(benefit=benefit_at(state, new, given))
    if new == old:
        return rest, None
    require_real(state, rest.rules, new)
    for key, rester in party(state, rest).items():
        if rester.ready:  # what they have earned belongs to the place where they earned it
            raise Refusal("rest.unfinished", name=name_of(state, key))
    rest = rest.but(site=new.site, benefit=new.benefit, haven=new.haven, at=new.place)
    if (new.site, new.weather) == (old.site, old.weather):
        return rest, None
    return rest.but(camp=None, camp_checks=None), new.weather
