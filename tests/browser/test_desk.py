"""The web page as a newcomer and a GM use it: set-up, history and access."""

import csv
import re

import pytest
from playwright.async_api import expect

from tests.browser.party import Party
from tests.browser.web import DESK, PHONE, button, open_tab, suits_everyone, visit

# Rows of one list are alike, so the first fold among its siblings stands for them all.
UNFOLD = """() => {
  const folds = ":not(li, li *) > details, li:first-child details";
  for (const fold of document.querySelectorAll(folds)) fold.open = true;
}"""


def setup_link(service):
    return re.search(r"http\S+#setup=\w+", service.greeting)[0]


@pytest.mark.own_service
async def test_a_newcomer_sails_the_sample_rests_and_makes_a_campaign(watch, service):
    page = await visit(watch, setup_link(service), DESK)
    await expect(button(page, "Make the campaign")).to_be_visible()
    watch.allow(r"status of 400.*/setup/create")
    await page.get_by_label("Campaign name").fill("x" * 201)
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("Campaign name may have at most 200 characters")).to_be_visible()
    await suits_everyone(page, "setup")
    await button(page, "Open the sample voyage").click()
    await button(page, "Sail").click()
    await expect(page.get_by_role("region", name="Ship’s log")).to_contain_text("Day 1: ")
    await suits_everyone(page, "sample-voyage")
    await open_tab(page, "Rests")
    for name in ("Start a rest", "Start the rest", "Advance to the end"):
        await button(page, name).click()
    await expect(page.get_by_text("Torvik finishes a long rest")).to_be_visible()
    await suits_everyone(page, "sample")

    await expect(button(page, "Make my own campaign")).to_be_in_viewport()
    await button(page, "Start it again").click()
    await button(page, "Yes, do it").click()
    await expect(page.get_by_text("Torvik finishes a long rest")).to_have_count(0)
    await expect(button(page, "Start a rest")).to_be_visible()
    await button(page, "Sign out").click()
    await button(page, "Open the sample voyage").click()
    await button(page, "Make my own campaign").click()
    await page.get_by_label("Campaign name").fill("Tides")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="Tides")).to_be_visible()
    await expect(page.get_by_role("textbox", name="Module’s address")).to_have_value(
        f"{service.url}/module.json"
    )
    await button(page, "Get a pairing code").click()
    code = await page.get_by_role("textbox", name="Pairing code").input_value()
    await page.get_by_text("A campaign for another world").click()
    await page.get_by_label("Campaign name").fill("Dunes")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("textbox", name="new campaign’s pairing code")).to_be_visible()
    await suits_everyone(page, "connect")
    listed = [each["name"] for each in service.cli("campaign", "list")]
    assert listed == ["Tides", "Sample voyage", "Dunes"]

    watch.allow(r"status of 403.*/setup/enter")
    stranger = await visit(watch, setup_link(service), PHONE)
    await expect(stranger.get_by_role("alert")).to_contain_text("wrong, used or expired")
    await stranger.goto(f"{service.url}/#code={code}")
    await expect(stranger.get_by_role("heading", name="Tides")).to_be_visible()

    await button(page, "Sign out").click()
    await button(page, "Yes, do it").click()
    await page.goto(service.cli("setup", "--port", str(service.port))["link"])
    await button(page, "Open Tides").click()
    await expect(page.get_by_text("GM, on this web page")).to_have_count(3)


async def test_the_gm_searches_exports_and_undoes_a_whole_rest(watch, service):
    party = await Party.gather(service)
    rest = await party.rest("short")
    await party.call("rest.advance", rest=rest, until="end")
    await party.call("rest.finish_for", rest=rest)
    await party.call("clock.advance", seconds=86_400)
    async with party.connect() as gm:
        for _ in range(25):
            await gm.call("check.roll", character="brom", skill="stealth")
    page = await visit(watch, party.link(party.token), DESK)
    entries = page.locator(".cp-log > li")
    await open_tab(page, "History")
    await expect(entries).to_have_count(25)
    await party.call("check.roll", character="zanna", skill="arcana", justification="<b>Runes")
    await expect(entries.first).to_contain_text("Runes")
    await button(page, "Older").click()
    await expect(entries).to_have_count(5)
    await suits_everyone(page, "history")

    await page.get_by_label("Words").fill("runes")
    await page.keyboard.press("Enter")
    await expect(entries).to_have_text([re.compile("<b>Runes")])
    async with page.expect_download() as download:
        await button(page, "Export CSV").click()
    written = (await (await download.value).path()).read_text(encoding="utf-8-sig")
    assert [row["Number"] for row in csv.DictReader(written.splitlines())] == ["32"]

    await page.get_by_label("Words").fill("")
    await page.get_by_label("Day of the month").fill("1")
    await page.keyboard.press("Enter")
    await expect(entries).to_have_count(3)
    await page.get_by_label("Day of the month").fill("")
    await page.get_by_role("combobox", name="Subject").select_option("Rests")
    await expect(entries).to_have_count(3)
    await button(page, "Undo the whole rest").click()
    await expect(page.get_by_role("alert")).to_contain_text("(1 in all): “Time passes: 1 day")
    await suits_everyone(page, "history-undo")
    await button(page, "Undo them together").click()
    await expect(page.locator(".cp-log > li[data-undone]")).to_have_count(3)
    assert (await party.sheet("brom"))["hp"]["value"] == 20

    await open_tab(page, "Party")
    await expect(page.get_by_role("heading", name="1 January, 00:00")).to_be_visible()
    await button(page, "Take out of play: Brom").click()
    await suits_everyone(page, "party")
    await button(page, "Yes, do it").click()
    await expect(page.locator(".cp-roster > li")).to_have_text([re.compile("Zanna")])


async def test_an_undo_that_was_aimed_at_one_line_never_takes_a_newer_one(watch, service):
    party = await Party.gather(service)
    await party.call("check.roll", character="brom", skill="stealth")
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "History")
    newest = page.locator(".cp-log > li").first
    await newest.get_by_role("button", name="Undo").hover()

    await page.mouse.down()
    await party.call("check.roll", character="zanna", skill="arcana")
    await expect(newest).to_contain_text("Zanna")
    await page.mouse.up()
    await page.keyboard.press("Enter")

    await page.locator(".cp-log > li").last.get_by_role("button", name="Undo").click()
    await expect(page.locator(".cp-log > li[data-undone]")).to_have_text([re.compile("Brom")])


async def test_a_personal_link_opens_one_players_page_until_it_is_revoked(watch, service):
    party = await Party.gather(service)
    gm = await visit(watch, party.link(party.token), DESK)
    await open_tab(gm, "Access")
    await expect(button(gm, "Let phones in")).to_be_visible()
    await button(gm, "Make a link: Player of Zanna").click()
    link = await gm.get_by_role("textbox", name="Personal link").input_value()
    await gm.wait_for_function("() => document.querySelector('.page-qr').naturalWidth > 0")
    await suits_everyone(gm, "access")

    await gm.get_by_text("A token for a script").click()
    await gm.get_by_label("Script’s name").fill("Dice bot")
    await gm.keyboard.press("Enter")
    await expect(gm.get_by_label("Token", exact=True)).to_be_visible()
    await gm.get_by_role("button", name="Dice bot").click()
    await button(gm, "Yes, do it").click()
    await expect(gm.get_by_label("Token", exact=True)).to_have_count(0)

    alice = await visit(watch, link, PHONE)
    await expect(button(alice, "Ask for a long rest")).to_be_visible()
    await expect(button(alice, "Access")).to_have_count(0)
    await expect(alice.get_by_text("Signed in as the player of Zanna")).to_be_visible()
    await suits_everyone(alice, "player")

    check = await gm.context.new_page()
    await check.goto(link)
    await expect(button(check, "Ask for a long rest")).to_be_visible()
    await check.reload()
    await button(check, "Back to my own page").click()
    await open_tab(check, "Access")
    address, make = check.get_by_label("Address that players reach"), "Make a link: Player of Zanna"
    await address.fill("my pc")
    await button(check, make).click()
    await expect(check.get_by_role("alert")).to_contain_text("That is not an address")
    await address.fill("192.168.1.20")
    await button(check, make).click()
    await expect(check.get_by_role("textbox", name="Personal link")).to_have_value(
        re.compile(f"^http://192.168.1.20:{service.port}/#")
    )
    await check.reload()
    await expect(address).to_have_value(f"http://192.168.1.20:{service.port}")

    name = await gm.locator(".cp-offer > b").inner_text()
    await button(gm, f"Revoke: Player of Zanna, {name}").click()
    await expect(gm.get_by_role("alert")).to_contain_text("signed out within seconds")
    await button(gm, "Yes, do it").click()
    await expect(gm.locator(".page-qr")).to_have_count(0)
    await expect(gm.get_by_role("button", name="Revoke: Player of Zanna")).to_have_count(1)
    await expect(alice.get_by_role("alert")).to_contain_text("has been signed out")
    await expect(alice.locator("main")).not_to_contain_text("Zanna")

    opened = {"state": "open", "address": "http://192.168.1.20"}
    await gm.route("**/home-network", lambda route: route.fulfill(json=opened))
    await gm.get_by_label("Address that players reach").fill("192.168.1.19")
    await button(gm, make).click()
    await expect(gm.locator(".page-qr")).to_be_visible()
    await button(gm, "Let phones in").click()
    await expect(gm.get_by_label("Address that players reach")).to_have_value(opened["address"])
    await expect(gm.locator(".page-qr")).to_have_count(0)


@pytest.mark.own_service
async def test_every_tab_suits_everyone_with_all_of_it_unfolded(watch, service):
    page = await visit(watch, service.url, PHONE)
    await expect(page.get_by_label("Pairing code")).to_be_visible()
    await suits_everyone(page, "sign-in")
    await page.goto(setup_link(service))
    await button(page, "Open the sample voyage").click()
    await open_tab(page, "Rests")
    await button(page, "Start a rest").click()
    await expect(page.get_by_text("until 8 January")).to_have_count(3)
    await suits_everyone(page, "rest-dialog")
    await button(page, "Start the rest").click()
    await open_tab(page, "Access")
    await button(page, "Make a link: Player of Torvik").click()
    link = await page.get_by_role("textbox", name="Personal link").input_value()

    for role, seat in (("gm", page), ("player", await visit(watch, link, PHONE))):
        await expect(seat.get_by_text("Connected", exact=True)).to_be_visible()
        for tab in await seat.get_by_role("navigation").get_by_role("button").all():
            await tab.click()
            await expect(seat.locator(".cp-tab > :not(.cp-notice, p, small)").first).to_be_visible()
            await seat.evaluate(UNFOLD)
            await suits_everyone(seat, f"{role}-{(await tab.inner_text()).strip().lower()}")


async def test_a_gm_comes_back_from_a_players_link_that_was_revoked(watch, service):
    party = await Party.gather(service)
    invitation = await party.call("user.invite", user="alice")
    page = await visit(watch, party.link(party.token), DESK)
    await expect(page.get_by_text("Signed in as the GM")).to_be_visible()
    await page.goto(party.link(invitation["token"]))
    await expect(page.get_by_text("Signed in as the player of Zanna")).to_be_visible()

    await party.call("access.revoke", id=invitation["id"])
    await expect(page.get_by_role("alert")).to_contain_text("has been signed out")
    await button(page, "Back to my own page").click()

    await expect(page.get_by_text("Signed in as the GM")).to_be_visible()
