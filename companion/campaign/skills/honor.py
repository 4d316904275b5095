"""Changing Honor, and keeping a sheet's own Honor score in step."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import honor_of, roller
from companion.campaign.checks.rolling import confide
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_synced
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section
from companion.campaign.party.roster import Character, ForCharacter, find_character
from companion.rules.abilities import ability_modifier
from companion.rules.fields import Amount, Name, Prose, within
from companion.rules.honor import Honor, HonorChange
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


class Deed(ForCharacter):
    change: Amount
    reason: Prose


class Adjust(Deed):
    adventure: Name


class HonorScore(TypedDict):
    honor: int


@command("honor.adjust", allow=gm_only)
def adjust(tx: Transaction, args: Adjust) -> HonorScore:
    """Move one character's Honor for what they did in an adventure."""
    return {"honor": _adjust(tx, args, args.adventure)}


class EndAdventure(Record):
    adventure: Name
    changes: Annotated[tuple[Deed, ...], Field(min_length=1), within("party_size", "changes")]


class HonorScores(TypedDict):
    honor: dict[str, int]
    """By character."""


@command("honor.end_adventure", allow=gm_only)
def end_adventure(tx: Transaction, args: EndAdventure) -> HonorScores:
    """Move the whole party's Honor. If one change is refused, none is made."""
    scores = {}
    for deed in args.changes:
        name = find_character(tx, deed.character).name
        try:
            scores[deed.character] = _adjust(tx, deed, args.adventure)
        except Refusal as refusal:
            said = text("honor.refused_for", name=name, reason=refusal.text)
            raise refusal.saying(said) from None
    return {"honor": scores}


class Correct(ForCharacter):
    score: int
    """Within the house rules' range."""
    reason: Prose


@command("honor.set", allow=gm_only)
def correct(tx: Transaction, args: Correct) -> HonorScore:
    """Correct a score outright."""
    honor = honor_of(tx, args.character)
    _record(tx, honor.corrected(args.score, args.reason, tx.now, tx.rules.honor))
    return {"honor": args.score}


@command("honor.restore_sheet", allow=gm_only)
def restore_sheet(tx: Transaction, args: ForCharacter) -> None:
    """Turn down an edit of the sheet's own Honor score, and put the true one back."""
    character, honor = find_character(tx, args.character), honor_of(tx, args.character)
    if _stored(character) not in (None, honor.score):
        keep_sheet_in_step(tx, honor)
        confide(tx, character, text("honor.restored", name=character.name, score=honor.score))


def keep_sheet_in_step(tx: Transaction, honor: Honor) -> None:
    character = find_character(tx, honor.id)
    if (shown := _stored(character)) is not None:
        change = SheetChange(character=honor.id, abilities={"hon": honor.score - shown})
        outbox.emit(tx, change.chosen_on(character.sheet))


def _stored(character: Character) -> int | None:
    """The sheet's own Honor, if it has any. What an effect adds is not an edit."""
    return character.sheet.stored_score("hon") if "hon" in character.sheet.abilities else None


def _adjust(tx: Transaction, deed: Deed, adventure: str) -> int:
    honor = honor_of(tx, deed.character)
    honor = honor.adjusted(deed.change, adventure, deed.reason, tx.now, tx.rules.honor)
    _record(tx, honor)
    return honor.score


def _record(tx: Transaction, honor: Honor) -> None:
    character, latest = find_character(tx, honor.id), honor.history[-1]
    before = honor.score - latest.change
    tx.put(honor)
    keep_sheet_in_step(tx, honor)
    key = "honor.changed" if latest.change else "honor.kept"
    said = text(key, name=character.name, before=before, score=honor.score)
    details = [text("check.justification", words=latest.reason)]
    if _stored(character) not in (None, before, honor.score):  # an edit was waiting for the GM
        details.append(text("honor.restored", name=character.name, score=honor.score))
    confide(tx, character, said, tuple(details))


@character_synced.connect
def _meet_sheet(tx: Transaction, key: str) -> None:
    """Only the first sheet seeds Honor. A later difference waits in the view for the GM."""
    shown = _stored(find_character(tx, key))
    if shown is None:
        return
    honor, before = tx.get(Honor, key), tx.committed.get(Character, key)
    if not (honor or before):
        tx.put(Honor(id=key, score=tx.rules.honor.held_in_range(shown)))
    elif honor and before and "hon" not in before.snapshot.abilities:  # just switched on
        keep_sheet_in_step(tx, honor)


class CharacterHonor(TypedDict):
    character: str
    name: str
    score: int
    modifier: int
    history: tuple[HonorChange, ...]
    """Newest first."""
    sheet_says: int | None
    """Null unless the sheet's own score differs."""


@section("honor", of=Character, steady=True)
def view(state: State, user: User, key: str) -> CharacterHonor | None:
    """The character's owners and GMs see it."""
    character = state.get(Character, key)
    if character is None or not character.adventures_for(user):
        return None
    honor, shown = honor_of(state, key), _stored(character)
    return {
        "character": key,
        "name": character.name,
        "score": honor.score,
        "modifier": ability_modifier("hon", roller(state, key).score("hon")).value,
        "history": honor.history[::-1],
        "sheet_says": None if shown == honor.score else shown,
    }
