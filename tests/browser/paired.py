"""What the tests of a paired world ask of it."""

import asyncio

from companion.client import connect

CREDENTIALS = "import('/modules/companion/scripts/foundry/pairing.mjs').then(m => m.credentials())"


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


async def hit_points(seat, uuid):
    return await seat.run("uuid => fromUuidSync(uuid).system.attributes.hp.value", uuid)


def indicator(seat):
    return seat.page.locator(".companion-indicator")


async def open_tracker(seat):
    await seat.page.locator("[data-tool=companionTracker]").click()
    return seat.page.locator("#companion-tracker")
