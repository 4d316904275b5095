"""Using features in a short rest, and what the recovery prompt offers of them."""

from collections.abc import Iterator, Mapping

from typing_extensions import TypedDict

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.gains import gains_report
from companion.campaign.party.roster import find_character, owner
from companion.campaign.rests.ending import rest_earned
from companion.campaign.rests.party import ForMember, join_rest, ready_member
from companion.rules.fields import Count, Id, Key
from companion.rules.refusal import Refusal, why_not
from companion.rules.rests import advice, short_rest
from companion.rules.rests.camping import is_ruined
from companion.rules.rests.features import recoveries
from companion.rules.rests.features.finding import held_by
from companion.rules.rests.features.recoveries import FeaturesUsed, Offer
from companion.rules.rests.rest import Rest, Rester
from companion.rules.rests.settings import Kind
from companion.rules.sheet import Sheet
from companion.rules.text import Text, text


class UseFeature(ForMember):
    feature: Key
    recover: dict[Id, Count] | None = None
    """How many of each pool to recover. Left out, the highest slots are chosen first."""


@command("rest.use_feature", allow=owner)
def use_feature(tx: Transaction, args: UseFeature) -> None:
    """Recover slots or charges with a feature such as Arcane Recovery, before finishing."""
    rest = join_rest(tx, args.rest)
    rester = ready_member(tx, rest, args.character)
    character = find_character(tx, args.character)
    offered = next((o for o in _offers(rest, character.sheet) if o.held.key == args.feature), None)
    if offered is None:
        raise Refusal("rest.feature_not_held", name=character.name)
    recoveries.require_unused(offered.held, _used(tx, character.id))
    suggested = advice.recovery(rest, rester, character.sheet, offered)
    _use(tx, rest, character.id, offered, suggested if args.recover is None else args.recover)


def use_features_sensibly(tx: Transaction, rest: Rest, key: str) -> None:
    """For a player who is away. Each is judged on the sheet that the one before it left."""
    for held in held_by(find_character(tx, key).sheet, rest.rules.features):
        if held.rule.is_chosen and not why_not(recoveries.require_unused, held, _used(tx, key)):
            character = find_character(tx, key)
            offered = recoveries.offer(held, character.sheet, ruined=is_ruined(rest.camp))
            chosen = advice.recovery(rest, ready_member(tx, rest, key), character.sheet, offered)
            if advice.is_worth_using(offered, chosen):
                _use(tx, rest, key, offered, chosen)


def _use(tx: Transaction, rest: Rest, key: str, offered: Offer, chosen: Mapping[str, int]) -> None:
    held, character, rester = offered.held, find_character(tx, key), ready_member(tx, rest, key)
    change = recoveries.use(offered, character.id, character.sheet, chosen)
    if held.uses is None:
        used = _used(tx, character.id)
        tx.put(used.but(features=(*used.features, held.key)))
    tx.rely_on(rester)
    headline = text("rest.used_feature", name=character.name, feature=held.rule.name)
    tx.tell(gains_report(headline, character, change).but(summary_of=rest.id))
    outbox.emit(tx, change)


def _used(state: State, character: str) -> FeaturesUsed:
    return state.get(FeaturesUsed, character) or FeaturesUsed(id=character)


def _offers(rest: Rest, sheet: Sheet) -> Iterator[Offer]:
    for held in held_by(sheet, rest.rules.features):
        if held.rule.is_chosen:
            yield recoveries.offer(held, sheet, ruined=is_ruined(rest.camp))


@rest_earned.connect
def _renew(tx: Transaction, character: str, kind: Kind) -> None:
    if kind == "long":
        tx.remove(FeaturesUsed, character)


class RecoveryPool(TypedDict):
    key: str
    name: Text
    value: int
    max: int
    regains: int
    """How many come back unasked."""
    room: int
    """How many more the player may choose."""
    cost: int
    """How many of the `picks` each chosen one takes."""


class RecoveryFeature(TypedDict):
    """A feature that recovers what the player chooses."""

    key: str
    name: str
    terms: Text
    blocked: Text | None
    picks: int
    pools: list[RecoveryPool]


def features_offered(
    state: State, rest: Rest, rester: Rester, sheet: Sheet
) -> list[RecoveryFeature]:
    used = _used(state, rester.id)
    return [_feature(rest, rester, sheet, offered, used) for offered in _offers(rest, sheet)]


def _feature(
    rest: Rest, rester: Rester, sheet: Sheet, offered: Offer, used: FeaturesUsed
) -> RecoveryFeature:
    held, returning = offered.held, short_rest.certain_returns(rest, rester, sheet)
    useful = advice.recovery(rest, rester, sheet, offered)
    idle = None if useful else text("refusal.rest.feature_idle", feature=held.rule.name)
    return {
        "key": held.key,
        "name": held.rule.name,
        "terms": _terms(offered),
        "blocked": why_not(recoveries.require_unused, held, used) or idle,
        "picks": offered.budget,
        "pools": [
            {
                "key": pool.key,
                "name": pool.title,
                "value": pool.value,
                "max": pool.max,
                "regains": returning.get(pool.key, 0),
                "room": room,
                "cost": cost,
            }
            for pool, cost in offered.options
            if (room := pool.missing - returning.get(pool.key, 0))
        ],
    }


def _terms(offered: Offer) -> Text:
    if rate := offered.charges_for_a_hit_die:
        return text("feature.for_hit_dice", amount=rate)
    return text("feature.slots" if offered.held.rule.slots else "feature.charges")
