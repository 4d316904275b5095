"""Reading the frames that clients send, and writing the answers."""

from typing import Any, Literal, cast

from msgspec import DecodeError, json
from pydantic import ConfigDict, Field, ValidationError
from typing_extensions import TypedDict

from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.formats.english import in_english
from companion.campaign.engine.pipeline.campaign import Answer
from companion.campaign.engine.pipeline.commands import AnyResult
from companion.campaign.engine.pipeline.request import refusal_for, refusing_mistakes
from companion.rules.fields import Id, Name, Seq
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import Text
from companion.server.settings import Settings

PROTOCOL = 1

_NESTING = {dict, list}


class Hello(Record):
    model_config = ConfigDict(extra="ignore")

    type: Literal["hello"]
    protocol: int
    token: Name
    since: Seq | None = None
    epoch: Name | None = None


class CommandFrame(Record):
    type: Literal["command"]
    id: Id
    """The client chooses it, and uses it again when it sends the same command again."""
    name: Id
    args: dict[str, Any] = {}
    dice: list[int] | None = None
    """Physical dice, in the order that the rule rolls them."""
    watch: bool = False
    """For a query: send its id in a `stale` frame when the answer may have changed."""
    acting: Id | None = Field(default=None, alias="as")
    """The player whose rights a GM's connection has it judged with."""


class RelayFrame(Record):
    type: Literal["attach", "detach"]
    user: Id
    role: Literal["player", "gm"] = "player"
    """An attached GM has a GM's view and rights, except over access and the lease."""


Frame = CommandFrame | RelayFrame


def decode(data: object) -> dict[str, Any]:
    if not isinstance(data, str):
        raise Refusal("frame.not_text")
    try:
        fields = json.decode(data)
    except (DecodeError, RecursionError) as error:
        raise Refusal("frame.not_json", problem=str(error)) from None
    if not isinstance(fields, dict):
        raise Refusal("frame.not_an_object")
    return fields


def read_hello(fields: dict[str, Any], settings: Settings) -> Hello:
    if fields.get("type") != "hello":
        raise Refusal("auth.hello_first")
    if fields.get("protocol") != PROTOCOL:
        raise Refusal("protocol.version", ours=PROTOCOL)
    with refusing_mistakes("frame.malformed"):
        return Hello.model_validate(fields, context=settings)


def read_frame(fields: dict[str, Any], settings: Settings) -> Frame:
    _require_within_limits(fields, settings.frame_depth, settings)
    kind: type[Frame] = RelayFrame if fields.get("type") in ("attach", "detach") else CommandFrame
    try:
        return kind.model_validate(fields, context=settings)
    except ValidationError as error:
        raise refusal_for(error, "frame.malformed") from None


def _require_within_limits(value: Any, levels: int, settings: Settings) -> int:
    """Bound every list and object before any is validated. Return how many there are."""
    if not levels:
        raise Refusal("frame.too_deep", most=settings.frame_depth)
    is_object = type(value) is dict
    if len(value) > (most := settings.object_fields if is_object else settings.list_entries):
        raise Refusal("frame.too_wide" if is_object else "frame.too_long", most=most)
    count = 1
    for inner in value.values() if is_object else value:
        if type(inner) in _NESTING:
            count += _require_within_limits(inner, levels - 1, settings)
            if count > settings.list_entries:
                raise Refusal("frame.too_many", most=settings.list_entries)
    return count


class ResultFrame(TypedDict):
    type: Literal["result"]
    id: str
    seq: int
    result: AnyResult


class RefusalFrame(TypedDict):
    type: Literal["refusal"]
    id: str | None
    """Null if it is about the connection."""
    code: str
    message: str
    """The `text` in English."""
    text: Text


def result_frame(command_id: str, answer: Answer) -> bytes:
    result = cast(AnyResult, answer.result)  # already written
    return encoded(ResultFrame(type="result", id=command_id, seq=answer.seq, result=result))


def refusal_frame(refusal: Refusal, command_id: str | None = None) -> bytes:
    frame: RefusalFrame = {
        "type": "refusal",
        "id": command_id,
        "code": refusal.code,
        "message": in_english(refusal.text),
        "text": refusal.text,
    }
    return encoded(frame)


def addressed(frame: bytes, user: str) -> bytes:
    """Mark a frame as one that a GM relays to a player."""
    return b'%b,"to":%b}' % (frame[:-1], encoded(user))
