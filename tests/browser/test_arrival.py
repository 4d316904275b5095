"""From a module that has just been turned on to the party's first rest, as the README tells it."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.paired import indicator, pairing_code, script_for
from tests.browser.resting import button
from tests.browser.script import gm_script
from tests.standin.systems.heroes import FOLDER, HEROES, hero

MOST_CLICKS = 15

COUNT_CLICKS = """() => {
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => clicks++, true);
}"""

CLOSE = "void foundry.applications.instances.get('companion-arrival').close()"


async def type_in(field, text):
    await field.click()
    await field.fill(text)


@pytest.mark.parametrize("published", [True, False], ids=["published heroes", "fixtures"])
async def test_a_party_of_five_is_paired_brought_in_and_resting(open_table, service, published):
    if not published and FOLDER.exists():
        pytest.skip("The published heroes stand for these.")
    records = [hero(name) for name in HEROES[2:]] if published else ["fighter-wizard"] * 5
    names = ["Beiro", "Randal", "Perrin", "Sefris", "Zanna"]
    table = await open_table()
    party = [
        await table.add_actor(record, owner="alice", name=name, img=None)
        for record, name in zip(records, names, strict=True)
    ]
    if published:
        await table.add_actor(hero("dnd5e-vehicle-sailing-ship"), token=False, img=None)
    gm = await table.join("gm")
    await gm.run(COUNT_CLICKS)

    await indicator(gm).click()
    await type_in(gm.page.get_by_label("Service address"), service.url)
    await type_in(gm.page.get_by_label("Pairing code"), await pairing_code(service))
    await button(gm.page, "Connect").click()

    screen = gm.window("Bring in my party")
    await screen.locator(".cp-tile", has_text="Seafaring").click()
    await expect(screen.locator(".cp-newcomer > b")).to_have_text(sorted(names))
    randal = screen.get_by_role("group", name="Randal")
    slips = {"1-": "a number", "-1": "from 1 to 20", "12.5": "a whole number", "25": "from 1 to 20"}
    for mistyped, said in slips.items():
        await randal.get_by_label("Honor").fill(mistyped)
        await button(screen, "Bring them in").dispatch_event("click")
        await expect(randal).to_contain_text(f"Honor must be {said}")
        await expect(screen.get_by_role("alert")).to_have_text("Correct this first: Honor.")
    await expect(gm.chat).to_have_count(0)  # a refused form has not changed the house rules
    await type_in(randal.get_by_label("Honor"), "14")
    await expect(randal).not_to_contain_text("must be")
    await screen.get_by_label("Roll Honor now").click()
    await gm.screenshot("arrival")
    await gm.run(CLOSE)
    await button(gm.page, "No").click()
    if published:
        await screen.get_by_role("button", name="Sailing Ship").click()
        await expect(screen).to_contain_text("Longship")
        await expect(screen).not_to_contain_text(re.compile("tank|hotwir", re.IGNORECASE))
        await gm.screenshot("arrival-ship")
        await screen.get_by_label("AC", exact=True).fill("-4")
        await expect(screen).to_contain_text("AC must be")
        await screen.locator("[type=submit]").dispatch_event("click")
        await expect(screen.locator("[type=submit] ~ [role=alert]")).to_be_visible()
        await expect(screen.get_by_role("alert")).to_have_text("Correct this first: AC.")
        await screen.get_by_label("AC", exact=True).fill("15")
        await screen.locator("[type=submit]").click()
    await button(screen, "Bring them in").click()
    await expect(screen).to_have_count(0)

    await gm.page.locator("[data-tool=companionRest]").click()
    await resting.confirm(gm)

    clicks = await gm.run("clicks") - 1  # the answer to the question about unsaved edits
    assert 10 <= clicks <= MOST_CLICKS
    async with await script_for(gm, service) as script:
        found = [await script.call("character.get", character=each) for each in party]
        state = script.state
    assert [each["resting"] for each in found] == [True] * 5
    assert found[1]["honor"] == 14
    assert [state["creation"][each]["honor"] for each in party] == [False] * 5
    assert state["campaign"]["presets"]["current"] == "seafaring"
    assert len(state["vehicles"]) == int(published)

    await gm.run("void Hooks.callAll('companion.bringIn')")
    await screen.locator(".cp-tile", has_text="Everything").click()
    await screen.get_by_role("button", name="Skip").click()
    await screen.get_by_role("button", name="Yes, do it").click()
    await expect(screen).to_have_count(0)


async def test_a_preset_that_brings_honor_back_goes_on_to_ask_for_it(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    async with await script_for(gm, service) as script:
        await script.call("rules.change", preset="level_up")
        await gm.run("void Hooks.callAll('companion.bringIn')")
        screen = gm.window("Bring in my party")
        await expect(screen.get_by_role("radio", name="Level Up")).to_be_checked()

        await screen.locator(".cp-tile", has_text="Everything").click()
        await button(screen, "Switch rules first").click()
        await screen.get_by_role("group", name="Odo").get_by_label("Honor").fill("14")
        await button(screen, "Bring them in").click()

        await expect(screen).to_have_count(0)
        assert (await script.call("character.get", character=odo))["honor"] == 14


async def test_a_skill_that_was_taken_meanwhile_is_no_longer_chosen(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    await gm.run("void Hooks.callAll('companion.bringIn')")
    screen = gm.window("Bring in my party")
    await screen.get_by_role("group", name="Odo").get_by_label("Honor").fill("14")
    slot = screen.get_by_label("Extra skill 1")
    await slot.select_option("arcana")

    async with await script_for(gm, service) as script:
        await script.call("creation.bring_in", characters=[{"character": odo, "extra": ["arcana"]}])
        await expect(slot.locator("option:checked")).to_have_text("Player chooses")
        await button(screen, "Bring them in").click()

        await expect(screen).to_have_count(0)
        assert (await script.call("character.get", character=odo))["honor"] == 14


async def test_another_worlds_party_is_not_offered_until_the_gm_resumes(open_table, service):
    async with gm_script(service) as script:
        await script.call("lease.acquire", holder="tab", world={"id": "another", "time": 0})
        await script.call("lease.release", holder="tab")
    gm = await (await open_table()).join("gm")
    await indicator(gm).click()
    await gm.page.get_by_label("Service address").fill(service.url)
    await gm.page.get_by_label("Pairing code").fill(await pairing_code(service))
    await button(gm.page, "Connect").click()

    await expect(gm.window("Companion connection")).to_contain_text("another Foundry world")
    await expect(gm.page.get_by_text("Bring in my party")).to_have_count(0)

    await button(gm.page, "Apply them and resume").dispatch_event("click")
    await expect(gm.window("Bring in my party")).to_be_visible()


async def test_the_gm_s_own_characters_are_not_brought_in_with_the_players(open_table, service):
    table = await open_table()
    await table.add_actor("cook", owner="alice")
    villain = await table.add_actor("fighter-wizard")
    gm, *_ = await table.gather(service)
    await resting.start_rest(gm, ["Brenna"])
    await gm.until("uuid => game.modules.get('companion').api.view.characters[uuid]", villain)

    await indicator(gm).click()
    await button(gm.page, "Bring in my party").click()

    await expect(gm.window("Bring in my party").locator(".cp-newcomer > b")).to_have_text(["Odo"])
