"""Keeping characters in step with Foundry."""

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import Key
from companion.campaign.engine.events.signals import character_removed, character_synced
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    KnownToken,
    Removal,
    find_character,
)
from companion.campaign.party.tokens import read_token
from companion.rules.disguise import FromToken
from companion.rules.fields import Id
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.sheet import Sheet
from companion.rules.text import text


class Sync(ForCharacter, FromToken):
    sheet: Sheet
    marker: Id | None = None


@command("character.sync", allow=gm_only, undoable=False)
def sync(tx: Transaction, args: Sync) -> None:
    """Take a snapshot of a sheet. `marker` is the last effect that it includes."""
    sheet = args.sheet
    languages = tuple(dict.fromkeys(map(tx.rules.languages.key_of, sheet.languages)))
    if languages != sheet.languages:
        sheet = sheet.but(languages=languages)
    if sheet.effects_through >= tx.seq:  # it was read from another campaign, or before a restore
        sheet = sheet.but(effects_through=tx.seq - 1)
    known = tx.get(Character, args.character) or Character(id=args.character, snapshot=sheet)
    if 0 < sheet.effects_through < known.first_fresh(sheet.effects_through):
        raise Refusal("character.stale_sheet", name=known.name)
    if sheet.owners:
        tx.remove(KnownToken, args.character)
    else:
        seen = read_token(tx, args.character, args.reading(sheet.token_name, hidden=sheet.hidden))
        sheet = sheet.but(token_name=seen.token_name, hidden=seen.hidden)
    outbox.reflect(tx, known.but(snapshot=sheet, marker=args.marker))
    character_synced.send(tx, args.character)


@command("character.remove", allow=gm_only, undoable=False)
def remove(tx: Transaction, args: ForCharacter) -> None:
    """Take a character whose actor is gone out of play."""
    character = find_character(tx, args.character)
    owners = character.sheet.owners
    is_news = owners and not character.sheet.npc
    audience = Audience(users=owners, notify="others" if is_news else "nobody")
    said = text("party.removed", name=character.name)
    tx.tell(Report(text=said, character=character.id, audience=audience))
    cleared: set[Key] = set()
    tx.writes = cleared
    character_removed.send(tx, args.character)
    tx.writes = None
    for kind, key in cleared:
        if tx.get(kind, key) is None:
            tx.rely_on_absence(kind, key)  # so that no undo brings back one that had ended already
    tx.remove(Character, args.character)
    tx.put(Removal(id=args.character, seq=tx.seq, name=character.snapshot.name))
