"""What the set-up page asks for. Its links and keys are too long to guess, so none is throttled."""

import asyncio
from typing import Annotated, Literal

from aiohttp import web
from pydantic import StringConstraints
from sqlalchemy import Engine
from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.frames import NamedCampaign
from companion.campaign.hosting import sample
from companion.campaign.hosting.host import Host
from companion.rules.fields import Id, Name
from companion.rules.names import same_name
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.server.authentication import Authenticator
from companion.server.posts import answering
from companion.store.credentials import new_pairing_code
from companion.store.directory import Directory, Pairing, is_sample
from companion.store.setup import Setup

SETUP_STEPS = ("enter", "campaigns", "create", "open", "sample", "reset", "another", "code")

CampaignName = Annotated[Id, StringConstraints(pattern=r"\S")]


class Enter(Record):
    link: Name


class WithKey(Record):
    key: Name


class Create(WithKey):
    name: CampaignName


class Open(WithKey):
    campaign: Id


class AsGm(Record):
    campaign: Id
    token: Name


class Another(AsGm):
    name: CampaignName


class NewCampaign(TypedDict):
    code: str
    """A pairing code for it."""


class SetupKey(TypedDict):
    key: str


class AboutCode(AsGm):
    code: Name


class CodeState(TypedDict):
    state: Literal["unused", "spent"]


class DatedCampaign(NamedCampaign):
    created_at: float
    """In seconds since 1970. An import or the command line can give two campaigns one name."""


class CampaignList(TypedDict):
    campaigns: list[DatedCampaign]


class SetupEndpoints:
    def __init__(self, engine: Engine, host: Host, authenticator: Authenticator) -> None:
        self._authenticator = authenticator
        self._setup = Setup(engine)
        self._directory = Directory(engine)
        self._host = host
        self._one_sample = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [web.post(f"/setup/{step}", answering(getattr(self, step))) for step in SETUP_STEPS]

    async def enter(self, request: web.Request, asked: Enter) -> SetupKey:
        """Trade the secret of a set-up link for a key. It works once."""
        key = await asyncio.to_thread(self._setup.enter, asked.link)
        if key is None:
            raise Refusal("setup.closed")
        return {"key": key}

    async def campaigns(self, request: web.Request, asked: WithKey) -> CampaignList:
        """List the campaigns."""
        _require(await asyncio.to_thread(self._setup.admits, asked.key))
        found = await asyncio.to_thread(self._setup.campaigns)
        dated = [DatedCampaign(id=c.id, name=c.name, created_at=c.created_at) for c in found]
        return {"campaigns": dated}

    async def create(self, request: web.Request, asked: Create) -> Pairing:
        """Create a campaign, which spends the key."""
        _require(await asyncio.to_thread(self._setup.admits, asked.key))
        await self._require_free(asked.name)
        _require(await asyncio.to_thread(self._setup.spend, asked.key))
        campaign = await asyncio.to_thread(self._setup.create_campaign, asked.name.strip())
        return await self._admit(campaign)

    async def open(self, request: web.Request, asked: Open) -> Pairing:
        """Open a campaign, which spends the key."""
        listed = (await self.campaigns(request, asked))["campaigns"]
        if not any(each["id"] == asked.campaign for each in listed):
            raise Refusal("setup.unknown_campaign")
        _require(await asyncio.to_thread(self._setup.spend, asked.key))
        return await self._admit(asked.campaign)

    async def sample(self, request: web.Request, asked: WithKey) -> Pairing:
        """Open the sample campaign."""
        _require(await asyncio.to_thread(self._setup.admits, asked.key))
        async with self._one_sample:
            campaign = await asyncio.to_thread(self._setup.sample, sample.NAME)
            return await self._laid_out(campaign)

    async def reset(self, request: web.Request, asked: AsGm) -> Pairing:
        """Replace the sample campaign with a new one. Its links stop working."""
        async with self._one_sample:
            await self._authenticator.require_gm(asked.token, asked.campaign, request.remote)
            if not is_sample(asked.campaign):
                raise Refusal("setup.not_sample")
            fresh = await asyncio.to_thread(
                self._directory.create_campaign, sample.NAME, sample=True
            )
            pairing = await self._laid_out(fresh)
            await asyncio.to_thread(self._directory.revoke, asked.campaign)
            async with self._host.open(asked.campaign) as played:
                await played.close()
                await asyncio.to_thread(self._setup.remove, asked.campaign)
        return pairing

    async def another(self, request: web.Request, asked: Another) -> NewCampaign:
        """Create a campaign for another world, as the GM of one. It opens no other GM's.

        If one of that name has never been entered, it gets a new code in place of its last.
        """
        await self._authenticator.require_gm(asked.token, asked.campaign, request.remote)
        if is_sample(asked.campaign):
            raise Refusal("setup.from_sample")
        empty = await asyncio.to_thread(self._directory.never_entered)
        if campaign := next((each.id for each in empty if same_name(each.name, asked.name)), None):
            await asyncio.to_thread(self._directory.revoke, campaign)
        else:
            await self._require_free(asked.name)
            campaign = await asyncio.to_thread(self._directory.create_campaign, asked.name.strip())
        return {
            "code": await asyncio.to_thread(self._directory.issue, campaign, new_pairing_code())
        }

    async def code(self, request: web.Request, asked: AboutCode) -> CodeState:
        """Ask, as a GM, whether a pairing code still works. A spent one counts as a failed try."""
        await self._authenticator.require_gm(asked.token, asked.campaign, request.remote)
        unused = await self._authenticator.campaign_of(asked.code, request.remote)
        return {"state": "unused" if unused else "spent"}

    async def _require_free(self, name: str) -> None:
        if any(same_name(name, c.name) for c in await asyncio.to_thread(self._setup.campaigns)):
            raise Refusal("setup.name_taken", name=name.strip())

    async def _laid_out(self, campaign: str) -> Pairing:
        async with self._host.open(campaign) as voyage:
            await sample.lay_out(voyage)
        return await self._admit(campaign)

    async def _admit(self, campaign: str) -> Pairing:
        return await asyncio.to_thread(self._directory.admit, campaign)


def _require(admitted: bool) -> None:
    if not admitted:
        raise Refusal("setup.closed")
