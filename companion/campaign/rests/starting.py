"""Starting a rest, looking before doing so, and joining one under way."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.clock.world_time import require_no_jump
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import rest_started
from companion.campaign.engine.pipeline.commands import command, gm_only, query
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.party.roster import find_character, find_living
from companion.campaign.rests.camp import CampOdds, camp_odds, make_camp
from companion.campaign.rests.coming_to import delayed_if_down
from companion.campaign.rests.eating import shortages
from companion.campaign.rests.ending import left_out_as_dead
from companion.campaign.rests.party import (
    ForRest,
    end_times,
    join_rest,
    knows_of_any,
    names,
)
from companion.campaign.rests.passing import require_time_left
from companion.campaign.rests.sites import RestPlace, announce, benefit_at, require_real, terms
from companion.rules.clock import Clock
from companion.rules.fields import HOUR, Id, Seconds, within
from companion.rules.refusal import Refusal, why_not
from companion.rules.rests.features.benefits import trance
from companion.rules.rests.rest import LastLongRest, Rest, Rester, full_end, too_soon
from companion.rules.rests.settings import Kind
from companion.rules.text import Text, length, text


class Start(RestPlace):
    characters: Annotated[tuple[Id, ...], Field(min_length=1), within("party_size", "characters")]
    kind: Kind
    consume_supply: bool = False
    """Count food in a long rest: from the hold of a vehicle that they are aboard, then packs."""
    players_roll: bool = False
    """Each player rolls their own camp check, with `rest.camp_check`."""
    followers: Annotated[tuple[Id, ...], within("party_size", "characters")] = ()
    """NPCs and mounts, who recover with the party and take no other part."""


class RestStarted(TypedDict):
    rest: str
    ends_at: dict[str, Seconds]
    """When each member's rest ends."""


@command("rest.start", allow=gm_only)
def start(tx: Transaction, args: Start) -> RestStarted:
    """Start a rest, without the dead. In poor weather everyone first rolls to make camp.

    Anyone at 0 hit points then rolls the hours until they come to.
    """
    require_no_jump(tx)
    rest = _proposed(tx, args)
    for character in rest.members:
        require_free(tx, character)
    tx.group = rest.id
    tx.rely_on(tx.one(Clock))

    headline = text(f"rest.started.{rest.kind}", names=names(tx, rest.members))
    announce(tx, headline, _terms_for(tx, rest, rest.members), _warnings(tx, rest, rest.members))
    for key in dict.fromkeys(args.characters):
        if key not in rest.members:
            tx.tell(left_out_as_dead(tx, key))
    if args.weather:
        rest = make_camp(tx, rest, args.weather, players_roll=args.players_roll)
    _enter(tx, rest, rest.members)
    return {"rest": rest.id, "ends_at": end_times(tx, rest)}


class RestPreviewMember(TypedDict):
    character: str
    name: str
    ends_at: Seconds | None
    """Null for the dead, and for someone who must first come to."""
    blocked: Text | None
    warnings: list[Text]


class RestPreview(TypedDict):
    duration: Seconds
    members: list[RestPreviewMember]
    camp: CampOdds | None
    """Null unless there is weather."""


@query("rest.preview", allow=gm_only)
def preview(tx: Transaction, args: Start) -> RestPreview:
    """Say when a rest would end, who cannot take it, and the exact odds of the camp."""
    rest = _proposed(tx, args)
    warnings = _warnings(tx, rest, tuple(dict.fromkeys(args.characters)))
    members: list[RestPreviewMember] = [
        {
            "character": key,
            "name": find_character(tx, key).name,
            "ends_at": _expected_end(tx, rest, key),
            "blocked": why_not(require_free, tx, key) if key in rest.members else None,
            "warnings": warnings[key],
        }
        for key in warnings
    ]
    camp = camp_odds(tx, rest, args.weather) if args.weather else None
    return {"duration": rest.place.length(rest.kind), "members": members, "camp": camp}


class Join(ForRest):
    characters: Annotated[tuple[Id, ...], Field(min_length=1), within("party_size", "characters")]


@command("rest.join", allow=gm_only)
def join(tx: Transaction, args: Join) -> RestStarted:
    """Add latecomers to a rest under way. They share its site and camp, and rest the full time."""
    rest, latecomers = join_rest(tx, args.rest), tuple(dict.fromkeys(args.characters))
    require_no_jump(tx)
    require_time_left(tx, rest)
    for character in latecomers:
        require_free(tx, character)

    has_company = knows_of_any(tx, ANYONE, rest.members)
    said = text(
        f"rest.{'joined' if has_company else 'started'}.{rest.kind}", names=names(tx, latecomers)
    )
    announce(tx, said, _terms_for(tx, rest, latecomers), _warnings(tx, rest, latecomers))
    rest = rest.but(members=(*rest.members, *latecomers))
    if not has_company:
        rest = rest.but(unseen_for=max(0, tx.now - rest.started_at))
    _enter(tx, rest, latecomers)
    return {"rest": rest.id, "ends_at": end_times(tx, rest)}


def _enter(tx: Transaction, rest: Rest, characters: tuple[str, ...]) -> None:
    tx.put(rest, *(delayed_if_down(tx, rest, _rester(tx, rest, key)) for key in characters))
    rest_started.send(tx, characters)


def _rester(state: State, rest: Rest, key: str) -> Rester:
    own_length = trance(find_character(state, key).sheet, rest.rules.features)
    return Rester(
        id=key, rest=rest.id, late_by=max(0, state.now - rest.started_at), trance=own_length
    )


def _expected_end(state: State, rest: Rest, key: str) -> Seconds | None:
    sheet = find_character(state, key).sheet
    return None if sheet.dead or sheet.down else full_end(rest, _rester(state, rest, key))


def _terms_for(state: State, rest: Rest, characters: tuple[str, ...]) -> Iterator[Text]:
    """The clock may have been set back to before the rest began, and nobody's begins earlier."""
    usual = max(state.now, rest.started_at) + rest.place.length(rest.kind)
    ends = {key: end for key in characters if (end := _expected_end(state, rest, key)) is not None}
    return terms(state, rest, usual if ends else None, ends)


def _proposed(state: State, args: Start) -> Rest:
    benefit = benefit_at(state, args, args.model_fields_set)
    require_real(state, state.rules.rests, args.but(benefit=benefit))
    asked = tuple(dict.fromkeys(args.characters))
    living = tuple(key for key in asked if not find_character(state, key).sheet.dead)
    return Rest(
        id=new_id(),
        kind=args.kind,
        site=args.site,
        started_at=state.now,
        members=living or asked,  # with only the dead, each is refused by name
        followers=tuple(find_character(state, key).id for key in dict.fromkeys(args.followers)),
        rules=state.rules.rests,
        benefit=benefit,
        at=args.place,
        haven=args.haven,
        consumes_supply=args.consume_supply,
    )


def require_free(state: State, character: str) -> None:
    name = find_living(state, character).name
    if rester := state.get(Rester, character):
        raise Refusal("rest.unfinished" if rester.ready else "rest.already_resting", name=name)


def _warnings(state: State, rest: Rest, characters: tuple[str, ...]) -> dict[str, list[Text]]:
    warnings = {key: _own_warnings(state, rest, key) for key in characters}
    newcomers = (_rester(state, rest, key) for key in characters)
    for key, shortage in shortages(state, rest, newcomers).items():
        warnings.setdefault(key, []).append(shortage)
    return warnings


def _own_warnings(state: State, rest: Rest, character: str) -> list[Text]:
    sheet, warnings = find_character(state, character).sheet, []
    if sheet.dead:
        return [text("rest.dead", name=sheet.name)]
    if sheet.down:
        warnings.append(text("rest.will_be_late", name=sheet.name))
    last = state.get(LastLongRest, character)
    if rest.kind == "long" and last and too_soon(last, state.now, rest.rules):
        within = length(round(rest.rules.warn_within_hours * HOUR))
        warnings.append(text("rest.too_soon", name=sheet.name, length=within))
    return warnings
