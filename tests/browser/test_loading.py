"""How much is fetched before anyone can play. docs/speed.md has the times."""

from playwright.async_api import expect

from tests.browser.loading import Phone, gzipped_sizes, module_requests
from tests.browser.paired import indicator
from tests.browser.party import Party
from tests.browser.skilled import open_skills
from tests.browser.web import DESK, looks_right, open_tab, visit


async def test_a_phone_fetches_little_and_fetches_it_once(watch, service):
    party = await Party.gather(service)
    link = party.link((await party.call("user.invite", user="alice"))["token"])
    phone = await Phone.switch_on(watch)

    first, second = await phone.load(link), await phone.load(link)

    assert len(first.sizes) <= 8
    assert sum(first.sizes) <= 150_000
    assert len(second.sizes) == 2  # index.html, and the socket


async def test_a_gm_page_that_cannot_be_fetched_says_so(watch, service):
    watch.allow("gm-pages")
    party = await Party.gather(service)
    page = await visit(watch, party.link(party.token), DESK)
    await page.route("**/gm-pages-*", lambda route: route.abort(), times=1)

    await open_tab(page, "House rules")
    await expect(page.get_by_text("This page could not be loaded")).to_be_visible()
    await looks_right(page, "not-loaded")

    await page.reload()
    await open_tab(page, "House rules")
    await expect(page.get_by_label("Search")).to_be_visible()


async def test_the_module_starts_small_and_fetches_its_panels_later(open_table, service, watch):
    table = await open_table("dnd5e")
    await table.add_actor("cook", owner="alice")
    gm, alice = await table.gather(service, "alice")
    await open_skills(gm, "Odo")

    at_start, in_all = await module_requests(alice), await module_requests(gm)

    assert "dist/companion.mjs" in at_start
    assert sum(gzipped_sizes(at_start)) <= 100_000
    assert len(in_all) <= 5

    watch.allow("panels.mjs")
    await alice.page.route("**/panels.mjs", lambda route: route.abort())
    await indicator(alice).click()
    await expect(alice.page.locator("#companion-connection")).to_contain_text("Reload the page")
    await alice.screenshot("panels-not-loaded")
