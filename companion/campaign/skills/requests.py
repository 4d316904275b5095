"""The GM asking several characters for one check, and seeing the answers together."""

from typing import Annotated

from pydantic import Field

from companion.campaign.checks import CheckTerms, RollCheck, Visibility, make_check, result_of
from companion.campaign.engine.chance import new_id
from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.encoding import encoded
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.engine.users import User
from companion.campaign.engine.views import Entry, section
from companion.campaign.roster import Character, ForCharacter, find_character, owner
from companion.rules.checks import ability_of, label_of
from companion.rules.dice import Roll
from companion.rules.fields import Id, Prose, within
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import Text, text


class Rolled(Record):
    roll: Roll
    by: str


class CheckRequest(Entity):
    stored_as = "check_request"

    seq: int
    terms: CheckTerms
    label: Text
    answers: dict[str, Rolled | None]


class Ask(CheckTerms):
    characters: Annotated[tuple[Id, ...], Field(min_length=1), within("party_size", "characters")]


@command("check.request", allow=gm_only)
def request(turn: Turn, args: Ask) -> Result:
    """Ask characters for a check. They are not told its DC beforehand."""
    names = [find_character(turn, key).name for key in dict.fromkeys(args.characters)]
    check = args.check()
    asked = CheckRequest(
        id=new_id(),
        seq=turn.seq,
        terms=CheckTerms(**{field: getattr(args, field) for field in CheckTerms.model_fields}),
        label=label_of(check, ability_of(check, turn.rules), turn.rules),
        answers=dict.fromkeys(args.characters),
    )
    _keep(turn, asked)
    turn.group = asked.id
    said = text("check.requested", names=names, check=asked.label)
    turn.tell(Report(text=said, audience=Audience()))
    return {"request": asked.id}


class ForRequest(Record):
    request: Id


class Answer(ForRequest, ForCharacter):
    justification: Prose = ""


@command("check.answer", allow=owner)
def answer(turn: Turn, args: Answer) -> Result:
    """Roll a check that the GM asked for, on the GM's terms."""
    asked, name = _find(turn, args.request), find_character(turn, args.character).name
    if args.character not in asked.answers:
        raise Refusal("check.not_asked", name=name)
    if asked.answers[args.character]:
        raise Refusal("check.already_answered", name=name)
    check = RollCheck(
        character=args.character, justification=args.justification, **asked.terms.as_dict()
    )
    roll = make_check(turn, check)
    _keep(
        turn,
        asked.but(answers=asked.answers | {args.character: Rolled(roll=roll, by=turn.user.id)}),
    )
    turn.group = asked.id
    return result_of(turn, roll, check.visibility)


@command("check.dismiss", allow=gm_only)
def dismiss(turn: Turn, args: ForRequest) -> None:
    """Close a request, answered or not."""
    turn.remove(CheckRequest, _find(turn, args.request).id)


def _keep(turn: Turn, asked: CheckRequest) -> None:
    """A Text within a Text is read back as plain data, and memory must equal what is stored."""
    turn.put(CheckRequest.model_validate_json(encoded(asked)))


def _find(state: State, key: str) -> CheckRequest:
    if found := state.get(CheckRequest, key):
        return found
    raise Refusal("check.request_gone")


@section("check_requests", of=CheckRequest)
def view(state: State, user: User, key: str) -> Entry | None:
    asked = state.get(CheckRequest, key)
    if asked is None:
        return None
    answers = [
        {
            "character": each,
            "name": character.name,
            "rolled": bool(rolled),
            "roll": _seen(rolled, asked.terms.visibility, user),
        }
        for each, rolled in asked.answers.items()
        if (character := state.get(Character, each)) and character.answers_to(user)
    ]
    if not (answers or user.is_gm):
        return None
    return {
        "id": key,
        "seq": asked.seq,
        "label": asked.label,
        "mode": asked.terms.mode,
        "visibility": asked.terms.visibility,
        "dc": asked.terms.dc if user.is_gm else None,
        "answers": answers,
    }


def _seen(rolled: Rolled | None, visibility: Visibility, user: User) -> Roll | None:
    if rolled is None:
        return None
    own = visibility == "gm" and rolled.by == user.id
    return rolled.roll if user.is_gm or visibility == "public" or own else None
