"""Chat cards. The log is their outbox, so a roll costs no write beyond its own."""

from companion.campaign.engine.pipeline.commands import NoArguments, Result, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.foundry.world import World

MOST_CARDS = 20


@query("effects.cards", allow=gm_only)
async def cards(tx: Transaction, args: NoArguments) -> Result:
    """Read the newest outcomes not yet posted. Chat reaches everyone, so these hold no secrets."""
    world = tx.one(World)
    if world.paused:
        return {"cards": [], "through": world.posted}
    outcomes = await tx.context.log.newest(
        ANYONE, after=world.posted, before=tx.seq, limit=MOST_CARDS
    )
    return {"cards": outcomes[::-1], "through": outcomes[0].seq if outcomes else world.posted}
