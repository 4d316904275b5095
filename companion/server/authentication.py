"""Signing in and pairing, and closing the sockets of revoked tokens."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import WSCloseCode
from sqlalchemy.exc import SQLAlchemyError

from companion.rules.refusal import Refusal
from companion.server import frames
from companion.server.connection import Connection
from companion.server.settings import Settings
from companion.server.throttle import Throttle
from companion.store.directory import Directory, Grant, Listing, Pairing

logger = logging.getLogger(__name__)


class Authenticator:
    def __init__(self, directory: Directory, settings: Settings) -> None:
        self._directory = directory
        self._settings = settings
        self._failures = Throttle(settings.failed_sign_ins / 60, settings.failed_sign_ins)
        self._signed_in: dict[Connection, Grant] = {}
        self._on_token: dict[str, list[Connection]] = {}

    async def sign_in(
        self, connection: Connection, campaign: str, address: str | None
    ) -> tuple[frames.Hello, Grant]:
        """Wait for a hello with a good token, or refuse."""
        try:
            async with asyncio.timeout(self._settings.hello_seconds):
                message = await connection.socket.receive()
        except TimeoutError:
            raise Refusal("auth.too_slow", seconds=self._settings.hello_seconds) from None
        hello = frames.read_hello(frames.decode(message.data), self._settings)
        return hello, await self.grant_for(hello.token, campaign, address)

    async def grant_for(self, token: str, campaign: str, address: str | None) -> Grant:
        """What a good token stands for. Any other is refused."""
        found = await asyncio.to_thread(self._directory.find, campaign, token)
        if found and not found.revoked:
            return found
        logger.warning("Refused %s token from %s", "a revoked" if found else "an unknown", address)
        # A good token always gets in: behind a proxy the whole table shares one address, and no
        # amount of guessing finds a token.
        if not self._failures.take(("sign-in", address)):
            await asyncio.sleep(1)
            raise Refusal("auth.throttled")
        raise Refusal("auth.revoked" if found else "auth.bad_token")

    async def require_gm(self, token: str, campaign: str, address: str | None) -> None:
        if (await self.grant_for(token, campaign, address)).role != "gm":
            raise Refusal("auth.gm_only")

    async def pair(self, code: str, user: str, held: str | None, address: str | None) -> Pairing:
        """Trade a pairing code for a token, or refuse. A code is short, so guessing is stopped."""
        if not self._failures.take(("pairing", address)):
            raise Refusal("auth.throttled")
        pairing = await asyncio.to_thread(self._directory.pair, code, user, held)
        if pairing is None:
            logger.warning("Refused a wrong, used or expired pairing code from %s", address)
            raise Refusal("auth.bad_code")
        self._failures.give_back(("pairing", address))
        logger.info("%s paired with campaign %s", user, pairing.campaign)
        return pairing

    async def campaign_of(self, code: str, address: str | None) -> Listing | None:
        """What a code would still pair with. One that would not pair counts as a guess."""
        if not self._failures.take(("pairing", address)):
            raise Refusal("auth.throttled")
        if found := await asyncio.to_thread(self._directory.campaign_of, code):
            self._failures.give_back(("pairing", address))
        return found

    @contextmanager
    def watching(self, connection: Connection, held: Grant, campaign: str) -> Iterator[None]:
        logger.info("%s (%s) joined campaign %s", held.holder, held.role, campaign)
        self._signed_in[connection] = held
        connection.on_token = sharing = self._on_token.setdefault(held.digest, [])
        sharing.append(connection)
        # The oldest gives way, so that dead sockets can never lock the token's owner out.
        for oldest in sharing[: -self._settings.token_sockets]:
            oldest.drop()
        try:
            yield
        finally:
            del self._signed_in[connection]
            sharing.remove(connection)
            if not sharing:
                del self._on_token[held.digest]
            logger.info("%s (%s) left campaign %s", held.holder, held.role, campaign)

    async def sweep(self) -> None:
        """Close the sockets of revoked tokens. Another process may have revoked them."""
        self._failures.forget_idle()
        if not self._signed_in:
            return
        try:
            revoked = await asyncio.to_thread(self._directory.revoked)
        except SQLAlchemyError as error:
            logger.warning("Could not check for revoked tokens: %s", error.__cause__)
            return
        refused = [
            connection for connection, held in self._signed_in.items() if held.digest in revoked
        ]
        await asyncio.gather(
            *(connection.turn_away(Refusal("auth.revoked")) for connection in refused)
        )

    async def close(self) -> None:
        await asyncio.gather(
            *(connection.close(WSCloseCode.GOING_AWAY) for connection in self._signed_in)
        )
