"""The GM asking several characters for one check, and seeing the answers together."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.checks.rolling import (
    CheckOptions,
    CheckResult,
    RollCheck,
    Visibility,
    attempt,
    make_check,
    result_of,
)
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    find_character,
    find_living,
    owner,
)
from companion.rules.d20 import Mode
from companion.rules.dice import Roll
from companion.rules.fields import Id, Prose, within
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal, why_not
from companion.rules.report import Audience, Report
from companion.rules.text import Text, text


class Rolled(Record):
    roll: Roll
    by: str


class CheckRequest(Entity):
    stored_as = "check_request"

    seq: int
    terms: CheckOptions
    label: Text
    answers: dict[str, Rolled | None]


undone_in_parts(CheckRequest, "answers.*")


class Ask(CheckOptions):
    characters: Annotated[tuple[Id, ...], Field(min_length=1), within("party_size", "characters")]


class CheckAsked(TypedDict):
    request: str


@command("check.request", allow=gm_only)
def request(tx: Transaction, args: Ask) -> CheckAsked:
    """Ask characters for a check, without the dead. They are not told its DC."""
    living = [key for key in args.characters if not find_character(tx, key).sheet.dead]
    answers = dict.fromkeys(living or args.characters)  # with only the dead, it is refused by name
    names = [find_living(tx, key).name for key in answers]
    asked = CheckRequest(
        id=new_id(),
        seq=tx.seq,
        terms=CheckOptions(**{field: getattr(args, field) for field in CheckOptions.model_fields}),
        label=args.label(tx.rules),
        answers=answers,
    )
    _keep(tx, asked)
    tx.group = asked.id
    said = text("check.requested", names=names, check=asked.label)
    dc = () if args.dc is None else (text("ui.dc", dc=args.dc),)
    tx.tell(Report(text=said, details=dc, audience=Audience()))
    return {"request": asked.id}


class ForRequest(Record):
    request: Id


class Answer(ForRequest, ForCharacter):
    justification: Prose = ""


@command("check.answer", allow=owner)
def answer(tx: Transaction, args: Answer) -> CheckResult:
    """Roll a check that the GM asked for, on the GM's terms."""
    asked, name = _find(tx, args.request), find_character(tx, args.character).name
    if args.character not in asked.answers:
        raise Refusal("check.not_asked", name=name)
    if asked.answers[args.character]:
        raise Refusal("check.already_answered", name=name)
    check = RollCheck(
        character=args.character, justification=args.justification, **asked.terms.as_dict()
    )
    roll = make_check(tx, check, requested=True)
    _keep(
        tx,
        asked.but(answers=asked.answers | {args.character: Rolled(roll=roll, by=tx.user.id)}),
    )
    tx.group = asked.id
    return result_of(tx, roll, check.visibility)


@command("check.dismiss", allow=gm_only)
def dismiss(tx: Transaction, args: ForRequest) -> None:
    """Close a request, answered or not."""
    asked = _find(tx, args.request)
    tx.remove(CheckRequest, asked.id)
    tx.tell(Report(text=text("check.dismissed", check=asked.label), audience=Audience()).log_only())


def _keep(tx: Transaction, asked: CheckRequest) -> None:
    """A Text within a Text is read back as plain data, and memory must equal what is stored."""
    tx.put(CheckRequest.model_validate_json(encoded(asked)))


def _find(state: State, key: str) -> CheckRequest:
    if found := state.get(CheckRequest, key):
        return found
    raise Refusal("check.request_gone")


class CheckAnswer(TypedDict):
    character: str
    name: str
    rolled: bool
    roll: Roll | None
    """Null until it is rolled, and if the user may not see it."""
    blocked: Text | None
    """Why they cannot try it just now."""


class OpenCheck(TypedDict):
    id: str
    seq: int
    label: Text
    mode: Mode | None
    visibility: Visibility
    dc: int | None
    """Only a GM is told it."""
    answers: list[CheckAnswer]


@section("check_requests", of=CheckRequest)
def view(state: State, user: User, key: str) -> OpenCheck | None:
    """A check that the GM asked for. GMs see it, and so do the owners of those who are asked."""
    asked = state.get(CheckRequest, key)
    if asked is None:
        return None
    answers: list[CheckAnswer] = [
        {
            "character": each,
            "name": character.name,
            "rolled": bool(rolled),
            "roll": _seen(rolled, asked.terms.visibility, user),
            "blocked": None if rolled else why_not(attempt, state, each, asked.terms),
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
    if user.is_gm:
        return rolled.roll
    own = visibility == "gm" and rolled.by == user.id
    return rolled.roll.but(dc=None) if visibility == "public" or own else None
