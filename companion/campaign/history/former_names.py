"""Reports hold names and not ids, so a search needs what a character was called, and when."""

from collections.abc import Sequence

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_removed, character_synced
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

    def heard_by(self, user: User) -> tuple[str, ...]:
        """Those under which a user reads of what they did."""
        return self.known_to(user) or self.names[-1:]


class FormerNamings(Entity):
    """Names are Foundry's, so undo leaves them."""

    stored_as = "former_character_names"
    undoable = False

    namings: tuple[Naming, ...]
    """Oldest first."""


def namings(tx: Transaction, character: str) -> tuple[Naming, ...]:
    """Oldest first, ending with the present one if they are in play."""
    former, found = _former(tx, character), tx.get(Character, character)
    return (*former, _naming(found, before=tx.seq)) if found else former


def at_the_time(named: Sequence[Naming], seq: int) -> list[Naming]:
    """The one that held for an outcome, if any did."""
    return [each for each in named if seq < each.before][:1]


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
            _keep(tx, character, old)


@character_removed.connect
def _note_leaving(tx: Transaction, character: str) -> None:
    _keep(tx, character, _naming(find_character(tx, character), before=tx.seq + 1))


def _keep(tx: Transaction, character: str, naming: Naming) -> None:
    tx.put(FormerNamings(id=character, namings=(*_former(tx, character), naming)[-MOST_KEPT:]))
