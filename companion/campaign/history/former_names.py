"""Reports hold names and not ids, so a search needs what a character was called, and when."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_synced
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.party.roster import Character, find_character
from companion.rules.record import Entity, Record

MOST_KEPT = 20


class Naming(Record):
    """What a character was called in the outcomes before a `seq`."""

    names: tuple[str, ...]
    owned: bool
    """Only the GM knows an unowned one's names."""
    before: int

    def known_to(self, user: User) -> tuple[str, ...]:
        return self.names if self.owned or user.is_gm else ()


class FormerNamings(Entity):
    """Names are Foundry's, so undo leaves them."""

    stored_as = "former_character_names"
    undoable = False

    namings: tuple[Naming, ...]
    """Oldest first."""


def namings(tx: Transaction, character: Character) -> tuple[Naming, ...]:
    """Oldest first, ending with the present one."""
    return (*_former(tx, character.id), _naming(character, before=tx.seq))


def _former(state: State, character: str) -> tuple[Naming, ...]:
    found = state.get(FormerNamings, character)
    return found.namings if found else ()


def _naming(character: Character, before: int) -> Naming:
    sheet = character.snapshot
    on_token = None if sheet.owners else sheet.token_name
    names = (sheet.name, on_token) if on_token else (sheet.name,)
    return Naming(names=names, owned=bool(sheet.owners), before=before)


@character_synced.connect
def _note_renaming(tx: Transaction, character: str) -> None:
    if was := tx.committed.get(Character, character):
        old, new = (_naming(each, tx.seq) for each in (was, find_character(tx, character)))
        if old.names != new.names:
            kept = (*_former(tx, character), old)[-MOST_KEPT:]
            tx.put(FormerNamings(id=character, namings=kept))
