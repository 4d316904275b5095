"""The service's own page, and with it the panels that Foundry shows too."""

import json

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.browser.party import DAY, SHEETS, Party
from tests.browser.web import DESK, button, looks_right, open_tab, visit, visit_as_alice


@pytest_asyncio.fixture(loop_scope="session")
async def party(service):
    return await Party.gather(service)


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


@pytest.mark.own_service
async def test_signing_in_and_out(watch, party):
    watch.allow(r"status of 4\d\d.*/pair")
    page = await visit(watch, party.service.url, DESK)
    code = page.get_by_label("Pairing code")
    await code.fill("WRONG")
    await code.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("wrong, used or expired")
    await expect(page.locator("main")).not_to_contain_text("Sunless")
    await looks_right(page, "sign-in")

    await code.fill((await party.call("access.pairing_code"))["code"])
    await code.press("Enter")
    await expect(page.get_by_role("heading", name="The Sunless Coast")).to_be_visible()
    await expect(page.get_by_text("Signed in as the GM")).to_be_visible()

    await page.goto(party.link("mistyped"))
    await expect(page.get_by_role("alert")).to_contain_text("does not know this browser or link")
    await page.reload()
    await expect(button(page, "Start a rest")).to_be_visible()

    await button(page, "Sign out").click()
    await button(page, "Yes, do it").click()
    await page.reload()
    await expect(code).to_be_visible()

    gm = await visit(watch, party.link(party.token), DESK)
    await open_tab(gm, "Access")
    await gm.get_by_text("A campaign for another world").click()
    for name in ("Dunes", "Tides"):
        await gm.get_by_label("Campaign name").fill(name)
        await button(gm, "Make the campaign").click()
        await expect(gm.get_by_role("textbox", name=f"{name}: ")).to_be_visible()
    await button(gm, "Get a pairing code").click()
    shown = gm.get_by_role("textbox", name="Pairing code", exact=True)
    await page.goto(f"{party.service.url}/#code={await shown.input_value()}")
    await expect(shown).to_have_count(0)
    await expect(gm.get_by_role("textbox", name="new campaign’s pairing code")).to_have_count(2)

    await open_tab(page, "Rests")
    await open_tab(page, "History")
    await page.go_back()
    await expect(button(page, "Start a rest")).to_be_visible()
    assert page.url == f"{party.service.url}/?tab=rests"


async def test_the_dialog_shows_what_would_happen_and_keeps_what_is_typed(watch, party):
    page = await visit(watch, party.link(party.token), DESK)
    await button(page, "Start a rest").click()
    await expect(page.get_by_text("until 8 January, 00:00")).to_have_count(2)

    await page.get_by_role("radio", name="camp").check()
    await page.get_by_role("radio", name="Light").check()
    await page.get_by_role("checkbox", name="Brom").uncheck()
    # Zanna alone has +1, so she reaches DC 15 on a 14 or more.
    sound = page.get_by_role("listitem").filter(has_text="A sound camp")
    await expect(sound).to_contain_text("35%")
    await looks_right(page, "dialog")

    await page.get_by_role("checkbox", name="Zanna").uncheck()
    await button(page, "Start the rest").click(force=True)
    await expect(page.get_by_role("alert")).to_have_text("Tick at least one character.")
    await button(page, "Cancel").click()
    assert await party.commands() == []

    await button(page, "Start a rest").click()
    await page.get_by_role("radio", name="Inn").check()
    await page.get_by_label("Temporary HP").fill("5")
    await page.get_by_label("Description").press_sequentially("<b>Hot")
    await party.call("character.sync", character="brom", sheet=SHEETS["brom"] | {"name": "<i>B"})
    await expect(page.get_by_role("checkbox", name="<i>B")).to_be_checked()
    await page.keyboard.type(" baths</b>\n")
    await expect(page.get_by_text("Benefit: <b>Hot baths</b>")).to_be_visible()

    await button(page, "Change site").click()
    await page.get_by_role("radio", name="At sea").check()
    await button(page, "Move the rest").click()
    await expect(page.get_by_text("7 days to go")).to_be_visible()
    await page.locator(".cp-rest").get_by_role("button", name="Undo").click()
    await button(page, "Advance to the end").click()
    await expect(page.get_by_text("Nobody is resting")).to_be_visible()
    assert (await party.sheet("zanna"))["hp"].items() >= {"value": 32, "temp": 5}.items()


async def test_a_week_at_sea_on_a_desk_and_a_phone(watch, party):
    gm = await visit(watch, party.link(party.token), DESK)
    alice = await visit_as_alice(watch, party)
    await button(alice, "Ask for a long rest").click()
    await button(gm, "Set it up").click()
    await expect(gm.get_by_role("checkbox", name="Zanna")).to_be_checked()
    await gm.get_by_role("checkbox", name="Brom").check()
    await button(gm, "Start the rest").click()
    await expect(alice.get_by_text("7 days to go")).to_be_visible()
    await expect(button(alice, "Advance a day")).to_have_count(0)

    # Wisdom +1 and −4 for resting never reach DC 18.
    cooking = group(alice, "Cooking: The party")
    await expect(cooking).to_contain_text("0% · Zanna")
    await button(cooking, "Roll").dblclick()
    await expect(cooking.locator("..").locator("..")).to_contain_text("tried already")
    await alice.locator(".cp-roll summary").click()
    await expect(alice.locator(".cp-roll")).to_contain_text("Resting−4")
    await expect(button(cooking, "Each day")).to_be_disabled()

    async def plan_meals_that_always_fail():
        """They can be planned while an Enduring is planned too, which is then given up."""
        rest = (await party.call("history.list"))["outcomes"][0]["group"]
        endure = {"rest": rest, "character": "zanna", "task": "enduring", "bonus_die": "1d4"}
        await party.call("rest.plan", **endure)
        await button(cooking, "Each day").click()
        await expect(button(cooking, "Each day")).to_have_attribute("aria-pressed", "true")
        await party.call("rest.plan", planned=False, **endure)

    await plan_meals_that_always_fail()
    await expect(group(gm, "Cooking: The party")).to_contain_text("Zanna tries each day")

    await button(gm, "Advance a day").dblclick(delay=100)
    await expect(alice.get_by_text("6 days to go")).to_be_visible()
    assert (await party.commands()).count("rest.advance") == 1

    rest = (await party.call("history.list"))["outcomes"][0]["group"]
    treat = {"rest": rest, "character": "brom", "task": "medicine", "patient": "zanna"}
    await party.call("rest.task", dice=[18], **treat)
    await expect(alice.locator(".cp-member", has_text="Zanna")).to_contain_text("in 4 days")
    await expect(alice.locator(".cp-member", has_text="Brom")).to_contain_text("in 6 days")
    await looks_right(gm, "sea-desk")
    await looks_right(alice, "sea-phone")

    await party.call("rest.disturb")
    await button(alice, "Rest on").click()
    await expect(gm.get_by_text("Does Zanna rest on?")).to_have_count(0)
    await button(gm, "Interrupt").click()
    await expect(gm.get_by_text("Brom and Zanna: Ending now gives a short rest.")).to_be_visible()
    await button(gm, "End it now").click()
    await expect(button(alice, "Spend a d6")).to_be_visible()

    await open_tab(gm, "History")
    await gm.get_by_role("button", name="Undo: A long rest begins").click()
    await expect(gm.get_by_role("alert")).to_contain_text("Later outcomes depend on that one")
    await looks_right(gm, "undo")
    await button(gm, "Undo them together").click()
    await open_tab(gm, "Rests")
    await expect(alice.get_by_text("Nobody is resting")).to_be_visible()
    await expect(alice.get_by_role("heading", name="1 January, 00:00")).to_be_visible()

    await party.rest("long")
    await plan_meals_that_always_fail()
    await button(gm, "Advance to the end").click()
    await expect(alice.get_by_text("7 rolls: 0 succeeded")).to_be_visible()
    await expect(alice.get_by_text("Zanna finishes a long rest")).to_be_visible()
    await looks_right(gm, "week")


async def test_odds_that_are_refused_can_be_asked_for_again(watch, party):
    words = {"key": "refusal.limit.rate", "values": {"most": 50}}
    refusals = [{"type": "refusal", "code": "limit.rate", "text": words}]

    def refuse_once(socket):
        def carry(message):
            if refusals and (frame := json.loads(message)).get("name") == "rest.odds":
                socket.send(json.dumps(refusals.pop() | {"id": frame["id"]}))
            else:
                service.send(message)

        service = socket.connect_to_server()
        socket.on_message(carry)

    await party.rest("long")
    page = await (await watch.context("web", **DESK)).new_page()
    await page.route_web_socket("**/ws/*", refuse_once)
    await page.goto(party.link(party.token))

    notice = page.get_by_role("region", name="did not come")
    await expect(notice).to_contain_text("Too many commands")
    await looks_right(page, "no-odds")
    await button(notice, "Try again").click()
    await expect(button(group(page, "Cooking: The party"), "Roll")).to_be_enabled()
    await expect(notice).to_have_count(0)


@pytest.mark.own_service
async def test_a_player_chooses_through_an_outage_and_the_gm_finishes_for_the_absent(watch, party):
    watch.allow("WebSocket connection")
    rest = await party.rest("short")
    await party.call("rest.advance", rest=rest, until="end")
    await party.call("rest.spend_hit_die", rest=rest, character="zanna", faces=6, dice=[3])
    alice = await visit_as_alice(watch, party)
    await expect(alice.get_by_role("region", name="finishes resting")).to_have_count(1)
    await expect(alice.get_by_text("d6 healed 5")).to_be_visible()

    def step(way, level):
        """Arcane Recovery's picker comes before the rest's own."""
        return button(alice, f"One {way}: Level {level} slots").last

    for level in (1, 2, 3):
        while await step("fewer", level).is_enabled():
            await step("fewer", level).click()
    await expect(alice.get_by_text("Picks left: 3 of 3.").last).to_be_visible()
    await step("more", 1).dblclick()
    await expect(step("more", 1)).to_be_disabled()
    await step("more", 3).click()
    await expect(step("more", 2)).to_be_disabled()
    await looks_right(alice, "recovery")

    party.service.stop()
    await expect(alice.get_by_role("region", name="Read-only")).to_contain_text(party.service.url)
    await expect(button(alice, "Finish the rest")).to_be_disabled()
    await looks_right(alice, "offline")
    party.service.start()
    await button(alice, "Finish the rest").click()
    await expect(alice.get_by_text("Zanna finishes a short rest")).to_be_visible()
    assert [pool["value"] for pool in (await party.sheet("zanna"))["pools"]] == [4, 1, 2]

    gm = await visit(watch, party.link(party.token), DESK)
    await expect(gm.get_by_text("Waiting for Brom")).to_be_visible()
    await looks_right(gm, "absent")
    await button(gm, "Finish for everyone").click()
    await expect(alice.get_by_text("Nobody is resting")).to_be_visible()
    assert (await party.sheet("brom"))["hp"]["value"] > 20


async def test_the_gm_settles_what_went_wrong_in_foundry(watch, party):
    holder = {"holder": "tab"}
    await party.call("lease.acquire", world={"id": "coast", "time": 0}, **holder)
    await party.call("rest.advance", rest=await party.rest("long", "inn"), until="end")
    effects = (await party.call("lease.acquire", world={"id": "coast", "time": 0}, **holder))[
        "effects"
    ]
    lost = next(each["id"] for each in effects if each["change"].get("character") == "brom")
    await party.call(
        "effects.acknowledge",
        failed=[{"id": lost, "reason": "The actor is gone."}],
        applied=[{"id": each["id"]} for each in effects if each["id"] != lost],
        **holder,
    )
    await party.call("clock.observe", time=100 * DAY)
    await party.call("lease.acquire", world={"id": "another", "time": 0}, **holder)

    gm = await visit(watch, party.link(party.token), DESK)
    failure = gm.get_by_role("region", name="A change to Brom could not be made")
    await expect(failure).to_contain_text("The actor is gone.")
    await expect(gm.get_by_role("region", name="paused")).to_contain_text("another Foundry world")
    await looks_right(gm, "notices")
    await button(failure, "Discard it").click()
    await button(failure, "Yes, do it").click()
    await expect(failure).to_have_count(0)
    await button(gm, "The time passed").click()
    await expect(gm.get_by_role("heading", name="11 April, 00:00")).to_be_visible()


async def test_a_phone_is_told_what_waits_and_shows_what_it_rolled(watch, party):
    alice = await visit_as_alice(watch, party)
    news, result = alice.locator(".page-news"), alice.locator(".cp-result")
    await open_tab(alice, "Languages")
    await alice.get_by_text("Without a language").click()
    await button(alice, "Get the gist (Insight)").click()
    await expect(result).to_contain_text("Zanna rolls Wisdom (Insight)")

    await party.call("rest.advance", rest=await party.rest("short"), until="end")
    await expect(news).to_contain_text("waiting for you on the Rests tab")
    await party.call("check.request", characters=["zanna"], skill="stealth")
    await expect(news).to_contain_text("waiting for you on the Skills tab")
    await open_tab(alice, "Skills")
    await button(group(alice, "Zanna"), "Roll").click()
    await expect(result).to_contain_text("Dexterity (Stealth)")
    await expect(result).to_be_in_viewport()
    await looks_right(alice, "asked-on-a-phone")


async def test_notices_wait_their_turn_on_a_phone(watch, party):
    alice = await visit_as_alice(watch, party)
    await expect(alice.get_by_text("Nobody is resting")).to_be_visible()
    for reason in ("First", "Second", "Third"):
        await party.call(
            "honor.adjust", character="zanna", change=1, reason=reason, adventure=reason
        )
    notices = alice.locator(".page-news > p")
    await expect(notices.last).to_contain_text("Third")
    await expect(notices.last).to_be_hidden()

    await notices.first.evaluate("notice => notice.getAnimations()[0].finish()")

    await expect(notices.last).to_be_visible()
    await expect(notices).to_have_count(2)


async def test_a_phone_on_another_tab_is_shown_what_is_said(watch, party):
    alice = await visit_as_alice(watch, party)
    await expect(alice.get_by_text("Nobody is resting")).to_be_visible()
    for character in ("zanna", "brom"):
        await party.call("language.set", character=character, language="common", rank="fluent")

    await party.call("language.speak", character="brom", language="common", text="Run now")

    await expect(alice.locator(".page-news")).to_contain_text("Brom says in Common: “Run now”")
