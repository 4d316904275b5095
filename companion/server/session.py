"""One signed-in socket: frames in, answers out. Every exception becomes a refusal here."""

import asyncio
import logging
from typing import Any, cast

from aiohttp import WSMsgType
from sqlalchemy.exc import SQLAlchemyError

from companion.campaign.engine.pipeline.campaign import Campaign
from companion.campaign.engine.pipeline.request import LARGE_BYTES, Request
from companion.campaign.engine.pipeline.users import User
from companion.rules.refusal import Refusal
from companion.server import frames
from companion.server.connection import Subscriber
from companion.server.frames import CommandFrame, Hello, RelayFrame
from companion.server.settings import Settings
from companion.server.throttle import Throttle
from companion.store.errors import FateUnknown, OwnedElsewhere, StoreError
from companion.store.threads import in_thread

logger = logging.getLogger(__name__)


class Session:
    def __init__(
        self, subscriber: Subscriber, campaign: Campaign, pace: Throttle, settings: Settings
    ) -> None:
        self._subscriber = subscriber
        self._campaign = campaign
        self._pace = pace
        self._settings = settings
        self._attached: dict[str, Subscriber] = {}

    async def run(self, hello: Hello) -> None:
        try:
            await self._campaign.join(self._subscriber, hello.since, hello.epoch)
            async for message in self._subscriber.connection.socket:
                if message.type is not WSMsgType.ERROR:
                    await self._answer(message.data)
        except FateUnknown:
            self._subscriber.drop()  # the client reconnects and sends the same ids again
        finally:
            for subscriber in (self._subscriber, *self._attached.values()):
                self._campaign.leave(subscriber)

    async def _answer(self, data: object) -> None:
        subscriber, command_id = self._subscriber, None
        try:
            fields = frames.decode(data)
            command_id = _text(fields.get("id"))
            if "as" in fields:
                subscriber = self._sender(fields["as"])
            elif fields.get("type") == "attach":  # a player can ask for these as often as they like
                subscriber = self._sender(fields.get("user"))
            if not self._pace.take((self._campaign.id, subscriber.user)):
                raise Refusal("limit.rate", most=self._settings.rate_limit)
            if len(cast(str, data)) > LARGE_BYTES:
                asked = await in_thread(self._read, subscriber, fields)
            else:
                asked = self._read(subscriber, fields)
            if isinstance(asked, RelayFrame):
                await self._relay(asked)
                return
            before = self._campaign.seq
            answer = await self._campaign.execute(asked)
            subscriber.send(frames.result_frame(asked.id, answer))
            if self._campaign.seq != before:
                return  # it waited for the disk, so other tables have had their turn
        except FateUnknown:
            raise
        except Exception as error:
            subscriber.send(frames.refusal_frame(as_refusal(error), command_id))
        await asyncio.sleep(0)  # a flood of questions or refusals must not hold up other tables

    def _read(self, subscriber: Subscriber, fields: dict[str, Any]) -> Request | RelayFrame:
        frame = frames.read_frame(fields, self._settings)
        return frame if isinstance(frame, RelayFrame) else _request(subscriber, frame)

    def _sender(self, acting: object) -> Subscriber:
        """Whom a frame is judged as and answered to, even if the rest of it is malformed."""
        user = _text(acting)
        if not (user and self._subscriber.user.is_gm):
            return self._subscriber
        return self._attached.get(user) or self._relayed(User(user, "player"))

    async def _relay(self, frame: RelayFrame) -> None:
        if not self._subscriber.user.is_gm:
            raise Refusal("auth.gm_only")
        if attached := self._attached.pop(frame.user, None):
            self._campaign.leave(attached)
        if frame.type == "attach":
            most = self._settings.relayed_players
            if frame.user not in self._attached and len(self._attached) >= most:
                raise Refusal("limit.relayed", most=most)
            guest = self._relayed(User(frame.user, frame.role, unpaired=frame.role == "gm"))
            self._attached[frame.user] = guest
            await self._campaign.join(guest, since=None, epoch=None)

    def _relayed(self, user: User) -> Subscriber:
        return Subscriber(self._subscriber.connection, user, relayed=True)


def _request(subscriber: Subscriber, frame: CommandFrame) -> Request:
    if frame.acting is not None and not subscriber.relayed:
        raise Refusal("auth.gm_only")
    return Request(
        subscriber.user, frame.id, frame.name, frame.args, frame.dice, subscriber, frame.watch
    )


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
