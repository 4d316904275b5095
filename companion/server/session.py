"""One signed-in socket: frames in, answers out. Every exception becomes a refusal here."""

import asyncio
import logging

from aiohttp import WSMsgType
from sqlalchemy.exc import SQLAlchemyError

from companion.campaign.engine.campaign import Campaign
from companion.campaign.engine.request import Request
from companion.campaign.engine.users import User
from companion.rules.refusal import Refusal
from companion.server import frames
from companion.server.frames import CommandFrame, Hello, RelayFrame
from companion.server.settings import Settings
from companion.server.throttle import Throttle
from companion.server.wire import Seat
from companion.store.errors import FateUnknown, OwnedElsewhere, StoreError

logger = logging.getLogger(__name__)


class Session:
    def __init__(self, seat: Seat, campaign: Campaign, pace: Throttle, settings: Settings) -> None:
        self._seat = seat
        self._campaign = campaign
        self._pace = pace
        self._settings = settings
        self._attached: dict[str, Seat] = {}

    async def run(self, hello: Hello) -> None:
        try:
            await self._campaign.join(self._seat, hello.since, hello.epoch)
            async for message in self._seat.wire.socket:
                if message.type is not WSMsgType.ERROR:
                    await self._answer(message.data)
        except FateUnknown:
            self._seat.drop()  # the client reconnects and sends the same ids again
        finally:
            for seat in (self._seat, *self._attached.values()):
                self._campaign.leave(seat)

    async def _answer(self, data: object) -> None:
        seat, command_id = self._seat, None
        try:
            fields = frames.decode(data)
            command_id = _text(fields.get("id"))
            if "as" in fields:
                seat = self._sender(fields["as"])
            if not self._pace.take((self._campaign.id, seat.user)):
                raise Refusal("limit.rate", most=self._settings.rate_limit)
            frame = frames.read_frame(fields, self._settings)
            if isinstance(frame, RelayFrame):
                await self._relay(frame)
                return
            before = self._campaign.seq
            answer = await self._campaign.execute(_request(seat, frame))
            seat.send(frames.result_frame(frame.id, answer))
            if self._campaign.seq != before:
                return  # it waited for the disk, so other tables have had their turn
        except FateUnknown:
            raise
        except Exception as error:
            seat.send(frames.refusal_frame(as_refusal(error), command_id))
        await asyncio.sleep(0)  # a flood of questions or refusals must not hold up other tables

    def _sender(self, acting: object) -> Seat:
        """Whom a frame is judged as and answered to, even if the rest of it is malformed."""
        user = _text(acting)
        return self._player(user) if user and self._seat.user.is_gm else self._seat

    async def _relay(self, frame: RelayFrame) -> None:
        if not self._seat.user.is_gm:
            raise Refusal("auth.gm_only")
        if frame.type == "attach":
            player = self._attached.setdefault(frame.user, self._player(frame.user))
            await self._campaign.join(player, since=None, epoch=None)
        elif attached := self._attached.pop(frame.user, None):
            self._campaign.leave(attached)

    def _player(self, user: str) -> Seat:
        return Seat(self._seat.wire, User(user, "player"), relayed=True)


def _request(seat: Seat, frame: CommandFrame) -> Request:
    if frame.acting is not None and not seat.relayed:
        raise Refusal("auth.gm_only")
    return Request(seat.user, frame.id, frame.name, frame.args, frame.dice)


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, OwnedElsewhere):
        logger.warning("Another process would not let go of a campaign. Check the proxy's hashing.")
        return Refusal("service.elsewhere")
    if isinstance(error, SQLAlchemyError | StoreError):
        logger.error("The database could not be read: %s", error.__cause__ or error)
        return Refusal("store.unavailable")
    logger.error("A command failed", exc_info=error)
    return Refusal("service.fault")


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None
