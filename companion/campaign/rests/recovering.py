"""Spending hit dice and choosing what to recover, once a short rest has been earned."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from companion.campaign.checks.rolling import confide
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.english import template
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section, shared
from companion.campaign.party.roster import Character, find_character, last_name, owner
from companion.campaign.rests.ending import conclude, release_the_dead
from companion.campaign.rests.features import (
    RecoveryFeature,
    RecoveryPool,
    features_offered,
    use_features_sensibly,
)
from companion.campaign.rests.party import (
    ForMember,
    ForRest,
    dice_of,
    join_rest,
    names,
    party,
    ready_member,
    rest_of,
)
from companion.rules.fields import Count, Id
from companion.rules.refusal import Refusal, why_not
from companion.rules.report import Audience, Report
from companion.rules.rests import advice, short_rest
from companion.rules.rests.camping import is_ruined
from companion.rules.rests.features.benefits import with_short_rest_gifts
from companion.rules.rests.features.reminders import at_work, reminders
from companion.rules.rests.hit_dice import by_size
from companion.rules.rests.rest import Rest, Rester, SpentDie
from companion.rules.sheet import Faces, HitPoints, Sheet
from companion.rules.sheet_change import SheetChange
from companion.rules.text import Text, text


class SpendHitDie(ForMember):
    faces: Faces


class HitDieResult(TypedDict):
    healed: int


@command("rest.spend_hit_die", allow=owner)
def spend_hit_die(tx: Transaction, args: SpendHitDie) -> HitDieResult:
    """Spend one hit die, and see it before deciding on the next."""
    return {"healed": _spend(tx, join_rest(tx, args.rest), args.character, args.faces)}


class Finish(ForMember):
    recover: dict[Id, Count] = {}


@command("rest.finish", allow=owner)
def finish(tx: Transaction, args: Finish) -> None:
    """Finish a short rest, and roll any Song of Rest. At sea, `recover` shares out the picks."""
    rest = join_rest(tx, args.rest)
    if args.character not in release_the_dead(tx, rest):
        _finish(tx, rest, args.character, args.recover)


class FinishFor(ForRest):
    characters: tuple[Id, ...] | None = None


@command("rest.finish_for", allow=gm_only)
def finish_for(tx: Transaction, args: FinishFor) -> None:
    """Finish for those who are away, spending hit dice and choosing sensibly."""
    rest = join_rest(tx, args.rest)
    ready = (key for key, rester in party(tx, rest).items() if rester.ready)
    if not (chosen := dict.fromkeys(ready if args.characters is None else args.characters)):
        raise Refusal("rest.nobody_ready")
    said = text("rest.finished_for", names=names(tx, chosen))
    is_public = any(each.sheet.owners for key in chosen if (each := tx.get(Character, key)))
    tx.tell(Report(text=said, audience=None if is_public else Audience()).log_only())
    dead = release_the_dead(tx, rest)
    for key in (each for each in chosen if each not in dead):
        while faces := advice.next_hit_die(rest, find_character(tx, key).sheet):
            _spend(tx, rest, key, faces)
        use_features_sensibly(tx, rest, key)
        picks = advice.picks(rest, ready_member(tx, rest, key), find_character(tx, key).sheet)
        _finish(tx, rest, key, picks)
    if tx.get(Rest, rest.id):  # or the rest's summary tells them
        for character in (find_character(tx, key) for key in chosen if key not in dead):
            if character.sheet.owners:
                confide(tx, character, text("rest.chosen_for", name=character.name))


def _spend(tx: Transaction, rest: Rest, character: str, faces: int) -> int:
    rester, spender = ready_member(tx, rest, character), find_character(tx, character)
    sheet = spender.sheet
    source = short_rest.hit_die_to_spend(rest, sheet, faces)
    die, roll = short_rest.roll_hit_die(rest, sheet, faces, dice_of(tx, character))
    tx.put(rester.but(spent=(*rester.spent, die)))
    outbox.emit(tx, SheetChange(character=character, hp=die.healed, hit_dice={source.key: -1}))
    said = text("rest.spent_hit_die", name=sheet.name, faces=faces, healed=die.healed)
    report = Report(text=said, rolls=(roll,), character=character, audience=spender.audience)
    tx.tell(report.log_only())
    return die.healed


def _finish(tx: Transaction, rest: Rest, character: str, chosen: Mapping[str, int]) -> None:
    rester, sheet = ready_member(tx, rest, character), find_character(tx, character).sheet
    dice = dice_of(tx, character)
    pools, rolls = short_rest.recover(rest, rester, sheet, chosen, dice)
    change = SheetChange(character=character, pools=pools)
    if rester.song and rester.spent:
        healed, roll = rester.song.heal(sheet, dice, _singer(tx, rester))
        change, rolls = change.but(hp=healed), (*rolls, roll)
    change = with_short_rest_gifts(change, sheet, rest.rules.features, ruined=is_ruined(rest.camp))
    conclude(tx, rest, "short", change, rolls)


def _singer(state: State, rester: Rester) -> str:
    """As they are known now, since a token may have been hidden after the song."""
    return (rester.song and last_name(state, rester.song.singer)) or template("someone")


class RecoveryHitDice(TypedDict):
    """All of a character's hit dice of one size."""

    faces: int
    value: int
    max: int
    blocked: Text | None


class RecoveryView(TypedDict):
    """A short rest that waits to be finished, which the character's owner and the GM see."""

    rest: str
    character: str
    name: str
    hp: HitPoints
    hit_dice: list[RecoveryHitDice]
    spent: tuple[SpentDie, ...]
    picks: int
    pools: list[RecoveryPool]
    suggested: dict[str, int]
    """A sensible use of the picks, by pool."""
    features: list[RecoveryFeature]
    notes: list[Text]
    """The features that need no choice, and what the player may want to do on the sheet."""


@section("recoveries", of=Rester)
def view(state: State, user: User, key: str) -> RecoveryView | None:
    """The character's owners and GMs see it, while a rest waits to be finished."""
    rester = state.get(Rester, key)
    character = state.get(Character, key) if rester and rester.ready else None
    return _recovery(state, character) if character and character.answers_to(user) else None


@shared
def _recovery(state: State, character: Character) -> RecoveryView | None:
    if (resting := rest_of(state, character.id)) is None:
        return None
    (rest, rester), sheet = resting, character.sheet
    notes = [*at_work(rest, rester, sheet, _singer(state, rester)), *reminders(sheet, "short")]
    if sheet.dead:  # all that is left is to finish, which lets them go
        sheet = Sheet(name=sheet.name, abilities={}, hp=sheet.hp)
        notes = [text("rest.dead", name=sheet.name)]
    return {
        "rest": rest.id,
        "character": character.id,
        "name": sheet.name,
        "hp": sheet.hp,
        "hit_dice": _hit_dice(rest, sheet),
        "spent": rester.spent,
        "picks": short_rest.picks(rest, rester, sheet),
        "pools": _pools(rest, rester, sheet),
        "suggested": advice.picks(rest, rester, sheet),
        "features": features_offered(state, rest, rester, sheet),
        "notes": notes,
    }


def _hit_dice(rest: Rest, sheet: Sheet) -> list[RecoveryHitDice]:
    return [
        {
            "faces": faces,
            "value": sum(dice.value for dice in sheet.hit_dice if dice.faces == faces),
            "max": sum(dice.max for dice in sheet.hit_dice if dice.faces == faces),
            "blocked": why_not(short_rest.hit_die_to_spend, rest, sheet, faces),
        }
        for faces in dict.fromkeys(dice.faces for dice in by_size(sheet))
    ]


def _pools(rest: Rest, rester: Rester, sheet: Sheet) -> list[RecoveryPool]:
    return [
        {
            "key": due.pool.key,
            "name": due.pool.title,
            "value": due.pool.value,
            "max": due.pool.max,
            "regains": max(0, due.certain),
            "room": room,
            "cost": short_rest.cost(rest, due.pool),
        }
        for due in short_rest.still_due(rest, rester, sheet)
        if (room := short_rest.room(rest, sheet, due)) or due.certain > 0
    ]
