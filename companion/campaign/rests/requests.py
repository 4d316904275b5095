"""A player asking the GM for a rest, as the sheet's own rest buttons do."""

from typing_extensions import TypedDict

from companion.campaign.checks.rolling import confide
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_removed, rest_started
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section
from companion.campaign.party.roster import Character, ForCharacter, find_character, owner
from companion.campaign.rests.starting import require_free
from companion.rules.record import Entity
from companion.rules.rests.settings import Kind
from companion.rules.text import text


class RestRequest(Entity):
    stored_as = "rest_request"
    undoable = False

    kind: Kind


class Ask(ForCharacter):
    kind: Kind


@command("rest.request", allow=owner, undoable=False)
def request(tx: Transaction, args: Ask) -> None:
    """Ask the GM for a rest."""
    require_free(tx, args.character)
    tx.put(RestRequest(id=args.character, kind=args.kind))


@command("rest.withdraw_request", allow=owner, undoable=False)
def withdraw(tx: Transaction, args: ForCharacter) -> None:
    """Withdraw a request for a rest or, as the GM, decline it."""
    if tx.get(RestRequest, args.character):
        character = find_character(tx, args.character)
        key = "rest.request_declined" if tx.user.is_gm else "rest.request_withdrawn"
        confide(tx, character, text(key, name=character.name))
    _drop(tx, args.character)


@character_removed.connect
def _drop(tx: Transaction, character: str) -> None:
    tx.remove(RestRequest, character)


@rest_started.connect
def _granted(tx: Transaction, characters: tuple[str, ...]) -> None:
    for character in characters:
        _drop(tx, character)


class RestRequestView(TypedDict):
    """A request for a rest, which the character's owner and the GM see."""

    character: str
    name: str
    kind: Kind


@section("rest_requests", of=RestRequest)
def view(state: State, user: User, key: str) -> RestRequestView | None:
    """The character's owners and GMs see it."""
    asked, character = state.get(RestRequest, key), state.get(Character, key)
    if asked and character and character.answers_to(user):
        return {"character": key, "name": character.name, "kind": asked.kind}
    return None
