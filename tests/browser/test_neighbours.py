"""Living beside other modules, other versions and other game systems."""

import asyncio
import json

from playwright.async_api import expect

from companion import __version__
from tests.browser.paired import indicator, pairing_code
from tests.browser.resting import button, close, edit

TIDY = {"id": "tidy5e-sheet", "version": "13.9.1", "url": "/neighbours", "esmodules": ["tidy.mjs"]}
RIVALS = [
    {"id": "rest-recovery", "title": "Rest Recovery", "url": ""},
    {"id": "ionrift-respite", "title": "Ionrift Respite", "url": ""},
]
ANOTHER_SYSTEM = {"id": "pf2e", "title": "Pathfinder", "version": "8.0.0", "url": ""}


def advice(seat):
    return seat.page.locator("#companion-advice")


async def test_tidy_has_the_tabs_and_keeps_them_through_a_redraw(open_table, service):
    table = await open_table("dnd5e", other_modules=[TIDY])
    await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    await gm.token("Odo").dblclick()
    sheet = gm.page.locator(".application.sheet")
    await expect(sheet.get_by_role("tab").filter(has_text="Languages")).to_be_visible()

    await sheet.get_by_role("tab", name="Skills").click()
    cooking = sheet.get_by_role("group", name="Cooking", exact=True)
    await cooking.evaluate("node => { node.seen = true }")
    await edit(gm, "Odo", {"system.attributes.hp.value": 1})
    await gm.run("game.actors.getName('Odo').sheet.render().then(() => null)")

    await expect(cooking).to_be_visible()
    assert await cooking.evaluate("node => node.seen")
    await gm.screenshot("tidy-tab")


async def test_the_gm_is_told_once_of_rivals_and_which_version_to_update(open_table, service):
    table = await open_table("dnd5e", other_modules=RIVALS)
    companion = table.server.modules[0]
    companion["version"] = "0.0.1"
    gm, alice, code = await asyncio.gather(*map(table.join, ["gm", "alice"]), pairing_code(service))
    for rival in ("Rest Recovery", "Ionrift Respite"):
        told = advice(gm).get_by_role("region", name=f"{rival} also runs rests")
        await expect(told).to_contain_text("take over the rest buttons")
        await gm.screenshot(f"advice-{rival}")
        await button(told, "Do not tell me again").click()
    await expect(advice(gm)).to_have_count(0)

    await button(gm.page, "Game Settings").click()
    await button(gm.page, "Connection").click()
    await close(gm.page.locator("#companion-connection"))
    await gm.pair(service.url, code)
    await expect(advice(gm)).to_contain_text("Update the module")
    await expect(advice(gm)).to_contain_text(f"version {__version__}, and this module is 0.0.1")

    companion["version"] = "99.0.0"
    await gm.reload()
    await expect(advice(gm)).to_contain_text("Update the service")
    await expect(advice(gm).get_by_role("region")).to_have_count(1)
    await expect(advice(alice)).to_have_count(0)

    speaks = {}
    text = {"key": "refusal.protocol.version", "values": speaks}
    refusal = {"type": "refusal", "id": None, "code": "protocol.version", "text": text}
    await gm.page.route_web_socket(
        "**/ws/*", lambda socket: socket.on_message(lambda _: socket.send(json.dumps(refusal)))
    )
    for protocol, older in ((2, "This module is too old"), (0, "The service is too old")):
        speaks["ours"] = protocol
        await gm.reload()
        await expect(indicator(gm)).to_have_text("Companion: refused")
        assert older in await indicator(gm).get_attribute("title")


async def test_in_another_system_it_says_so_and_touches_nothing(open_table):
    table = await open_table(ANOTHER_SYSTEM)
    gm = await table.join("gm")

    [told] = await gm.notifications()

    assert "works with dnd5e and a5e" in told["text"]
    assert await gm.page.locator("[class*=companion], [data-tool*=companion]").count() == 0
    assert table.server.writes == []
