"""A player asking the GM for a rest, as the sheet's own rest buttons do."""

from companion.campaign.engine.commands import command
from companion.campaign.engine.signals import character_removed, rest_started
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.engine.users import User
from companion.campaign.engine.views import Entry, section
from companion.campaign.rests.starting import require_free
from companion.campaign.roster import Character, ForCharacter, owner
from companion.rules.record import Entity
from companion.rules.rests.terms import Kind


class RestRequest(Entity):
    stored_as = "rest_request"
    undoable = False

    kind: Kind


class Ask(ForCharacter):
    kind: Kind


@command("rest.request", allow=owner, undoable=False)
def request(turn: Turn, args: Ask) -> None:
    """Ask the GM for a rest."""
    require_free(turn, args.character)
    turn.put(RestRequest(id=args.character, kind=args.kind))


@command("rest.withdraw_request", allow=owner, undoable=False)
def withdraw(turn: Turn, args: ForCharacter) -> None:
    """Withdraw a request for a rest or, as the GM, decline it."""
    _drop(turn, args.character)


@character_removed.connect
def _drop(turn: Turn, character: str) -> None:
    turn.remove(RestRequest, character)


@rest_started.connect
def _granted(turn: Turn, characters: tuple[str, ...]) -> None:
    for character in characters:
        _drop(turn, character)


@section("rest_requests", of=RestRequest)
def view(state: State, user: User, key: str) -> Entry | None:
    asked, character = state.get(RestRequest, key), state.get(Character, key)
    if asked and character and character.answers_to(user):
        return {"character": key, "name": character.name, "kind": asked.kind}
    return None
