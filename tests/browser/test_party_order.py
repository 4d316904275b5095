"""A large party on the panels that list it."""

from playwright.async_api import expect

from tests.browser.party import ABILITIES, Party
from tests.browser.web import looks_right, open_tab, visit

ARRIVING = ["Zanna", "Guard 10", "Émile", "Bartholomew Featherstonehaugh", "odo", "Guard 2", "Akra"]
IN_ORDER = ["Akra", "Bartholomew Featherstonehaugh", "Émile", "Guard 2", "Guard 10", "odo", "Zanna"]
WINDOW = {"viewport": {"width": 660, "height": 900}}


async def test_seven_characters_keep_one_order_and_fit_the_language_grid(watch, service):
    party = Party(service)
    keys = [f"c{number}" for number in range(len(ARRIVING))]
    sheet = {"abilities": ABILITIES, "owners": ["alice"], "languages": ["common", "undercommon"]}
    page = await visit(watch, party.link(party.token), WINDOW)
    async with party.connect() as gm:
        for key, name in zip(keys, ARRIVING, strict=True):
            await gm.call("character.sync", character=key, sheet=sheet | {"name": name})
        await gm.call("rest.start", characters=keys, kind="long", site="sea")

    for tab in ("Rests", "Party", "Skills", "Languages"):
        await open_tab(page, tab)
        await expect(page.locator("main")).to_contain_text("Zanna")
        shown = await page.locator("main").inner_text()
        assert sorted(IN_ORDER, key=shown.index) == IN_ORDER, tab

    await open_tab(page, "Rests")
    await party.call("clock.advance", seconds=86_400)
    patients = page.get_by_role("group", name="Medicine").locator("> .cp-grow")
    await expect(patients).to_have_text(IN_ORDER)

    await open_tab(page, "Languages")
    grid = page.locator(".cp-language-grid")
    await looks_right(page, "language-grid")
    assert await grid.evaluate("grid => grid.scrollWidth <= grid.clientWidth")

    await party.call("character.sync", character="c0", sheet=sheet | {"name": "Aaron"})
    await expect(grid.get_by_role("columnheader")).to_have_text(["Aaron", *IN_ORDER[:-1]])
