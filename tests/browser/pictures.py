"""The manual's screenshots. `make pictures` takes them, and `make test` does not."""

from playwright.async_api import expect

from tests.browser import resting
from tests.browser.party import Party
from tests.browser.web import DESK, PHONE, open_tab, visit, visit_as_alice
from tests.browser.window import open_window, window
from tests.standin.page import CHECKOUT

MOST_BYTES = 60_000
CREW = {"fighter-wizard": "alice", "warlock-sorcerer": "alice", "cook": "bob", "medic": "bob"}


async def picture(page, name, box=None, height=640):
    """Saves the top of a page, or of a box on it."""
    box = box or {"x": 0, "y": 0, **page.viewport_size}
    await page.mouse.move(0, 0)
    saved = await page.screenshot(
        path=CHECKOUT / "docs" / "pictures" / f"{name}.jpg",
        quality=70,
        clip=box | {"height": min(height, box["height"])},
        animations="disabled",
    )
    assert len(saved) <= MOST_BYTES, name


async def test_the_window_in_the_stand_in(open_table, service):
    table = await open_table()
    for fixture, owner in CREW.items():
        await table.add_actor(fixture, owner=owner)
    (gm,) = await table.gather(service)

    await resting.open_dialog(gm, "Brenna", "Corvin")
    await resting.choose(gm, "Makeshift camp", "Medium")
    await expect(resting.dialog(gm)).to_contain_text("%")
    await picture(gm.page, "start-a-rest", await resting.dialog(gm).bounding_box(), height=840)

    await resting.close(resting.dialog(gm))
    await resting.start_rest(gm, ["Maren", "Odo", "Brenna", "Corvin"], "At sea")
    await resting.button(window(gm), "Advance a day").click()
    await resting.expect_time(gm, resting.DAY)
    await resting.plan(gm, "Cooking: The party", "Odo")
    await window(gm).locator(".window-content").evaluate("content => content.scroll(0, 0)")
    await picture(gm.page, "rest-at-sea", await window(gm).bounding_box(), height=600)

    await resting.close(window(gm))
    await open_window(gm, "Party")
    await picture(gm.page, "party", await window(gm).bounding_box(), height=680)


async def test_the_web_page(watch, service):
    party = await Party.gather(service)
    gm = await visit(watch, party.link(party.token), DESK)
    await open_tab(gm, "House rules")
    await gm.get_by_label("Search").fill("rest length at sea")
    await expect(gm.get_by_role("textbox", name="Long rest, in hours")).to_be_visible()
    await picture(gm, "house-rules")

    rest = await party.rest("short")
    await party.call("rest.advance", rest=rest, until="end")
    await party.call("rest.spend_hit_die", rest=rest, character="zanna", faces=6, dice=[3])
    alice = await visit_as_alice(watch, party)
    await expect(resting.button(alice, "Finish the rest")).to_be_visible()
    await picture(alice, "phone", height=PHONE["viewport"]["height"])
