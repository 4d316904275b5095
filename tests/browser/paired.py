"""What the tests of a paired world ask of it."""

import asyncio
import copy

from playwright.async_api import expect

from companion.client import connect
from tests.waiting import eventually

CREDENTIALS = """import('/sources/foundry-module/scripts/foundry/pairing.mjs')
    .then(module => module.credentials())"""


async def pairing_code(service):
    return await asyncio.to_thread(service.pairing_code)


async def script_for(gm, service):
    """A script's connection with this GM's token, which unlike a panel can enter dice."""
    credentials = await gm.run(CREDENTIALS)
    return connect(service.url, credentials["campaign"], credentials["token"])


async def ready_for_hit_dice(script, character):
    """Sits a character through a short rest in camp, and returns the arguments that name it."""
    started = await script.call("rest.start", characters=[character], kind="short", site="camp")
    await script.call("rest.advance", rest=started["rest"], until="end")
    return {"rest": started["rest"], "character": character}


async def caught_up(seat, script):
    """Waits until the rest's one card is in chat, and its hour has passed in Foundry."""
    await expect(seat.chat).to_have_count(1)
    await eventually(lambda: script.state["campaign"]["foundry"]["waiting"] == 0)


async def restore_with_a_die_waiting(table, gm, script, character):
    """Puts the world back to a backup while a hit die of 3 waits. Returns the GM's new tab."""
    backup = copy.deepcopy(table.server.world)
    resting = await ready_for_hit_dice(script, character)
    await caught_up(gm, script)  # Until an effect is applied the backup lacks nothing.
    await gm.page.goto("about:blank")
    await script.call("rest.spend_hit_die", **resting, faces=8, dice=[3])
    table.server.world = backup

    gm = await table.join("gm")
    await expect(indicator(gm)).to_have_text("Companion: paused")
    return gm


async def hit_points(seat, uuid):
    return await seat.run("uuid => fromUuidSync(uuid).system.attributes.hp.value", uuid)


def indicator(seat):
    return seat.page.locator(".companion-indicator")
