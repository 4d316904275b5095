"""Foundry's one window: the party at a glance, organizations, and the way between tabs."""

from playwright.async_api import expect

from tests.browser.paired import script_for
from tests.browser.resting import DAY, button
from tests.browser.table import USER_IDS
from tests.browser.web import open_tab
from tests.browser.window import open_window, tab, window
from tests.standin.documents import OWNER

LONG_NAME = "Maren Featherstonehaugh-Cholmondeley of the Nine Drowned Lighthouses"
OBSERVER = 2


async def test_the_gm_runs_downtime_and_a_guild_from_one_window(open_table, service):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice")
    shared = {"default": OBSERVER, USER_IDS["bob"]: OWNER}
    maren = await table.add_actor("cook", ownership=shared, name=LONG_NAME, token=False)
    gm, alice = await table.gather(service, "alice")
    await expect(gm.page.locator("[data-tool^=companion]")).to_have_count(2)
    async with await script_for(gm, service) as script:
        await script.call("rest.start", characters=[odo, maren], kind="long", site="sea")
        await script.call("training.plan", character=odo, skill="arcana")

    await gm.page.locator("[data-tool=companion]").press("Enter")
    await expect(tab(gm, "Party")).to_be_focused()
    rows = window(gm).locator(".cp-glance > li")
    await expect(rows.last).to_contain_text("Long rest (At sea) until 8 January, 00:00")
    await expect(rows.last).to_contain_text("Training Arcana until 8 January, 00:00")
    await gm.page.keyboard.press("ArrowLeft")
    await expect(tab(gm, "History")).to_be_focused()
    await gm.page.keyboard.press("Tab")
    await gm.page.keyboard.type("2\n")
    await gm.until("time => game.time.worldTime === time", 2 * DAY)
    await expect(window(gm).get_by_role("heading", name="3 January, 00:00")).to_be_visible()
    await gm.screenshot("window-party")
    remove = rows.last.get_by_role("button", name="Take out of play")
    await remove.press("Enter")
    await rows.last.get_by_role("button").last.press("Escape")
    await expect(rows.last.get_by_role("alert")).to_have_count(0)
    await gm.page.keyboard.press("Tab")
    await expect(remove).to_be_focused()
    seen = (await open_window(alice, "Party")).locator(".cp-glance > li")
    await expect(seen.last).to_contain_text("Honor")
    await expect(seen.first).not_to_contain_text("Honor")
    await expect(seen.first).to_contain_text("12 of 21 HP")

    await gm.page.locator("[data-tool=companion]").hover()
    await gm.screenshot("window-menu")
    await button(gm.page.locator(".companion-menu"), "Organizations").click()
    await window(gm).get_by_role("button", name="Add an organization").click()
    await window(gm).get_by_label("Name", exact=True).fill("The Tide Wardens")
    await gm.page.keyboard.press("Enter")
    await window(gm).get_by_role("button", name="Show all but GM notes").click()
    await window(gm).get_by_text("The whole party’s standing").click()
    moving = window(gm).get_by_role("form", name="The whole party’s standing")
    await moving.get_by_label("Reason").fill("Held the sea wall")
    await gm.page.keyboard.press("Enter")
    await expect(window(gm).locator(".cp-repute", has_text="+1")).to_have_count(2)
    await expect(window(gm).locator(".cp-log")).not_to_contain_text("Time passes")
    await gm.screenshot("window-organizations")
    await tab(alice, "Organizations").click()
    await expect(window(alice)).to_contain_text("Held the sea wall")

    await alice.page.locator(".companion-chat-speak").click()
    await expect(alice.page.locator("#companion-speak")).to_be_visible()

    await gm.page.locator("[data-tool=companion]").hover()
    async with gm.page.context.expect_page() as opened:
        await button(gm.page.locator(".companion-menu"), "Places").click()
    desk = await opened.value
    await expect(desk.get_by_role("heading", name="Places")).to_be_visible()
    await open_tab(desk, "Party")
    await expect(desk.get_by_role("heading", name="3 January, 00:00")).to_be_visible()

    await gm.page.locator("[data-tool=companion]").hover()
    async with gm.page.context.expect_page() as opened:
        await button(gm.page.locator(".companion-menu"), "Places").click()
    again = await opened.value
    await open_tab(again, "Access")
    await expect(again.get_by_text("GM, on this web page")).to_have_count(1)
