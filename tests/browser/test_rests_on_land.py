"""Camps and inns, from the map to the sheets. The characters are in standin/systems/README.md."""

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.linguists import creature
from tests.browser.resting import HOUR, REST_SITE, button, card, expect_sheet, expect_time
from tests.browser.script import gm_script
from tests.browser.table import SQUARE, fixture_actor

both_systems = pytest.mark.parametrize("system", ["dnd5e", "a5e"])


@both_systems
async def test_two_groups_camp_in_heavy_weather(open_table, service, system):
    table = await open_table(system)
    await table.add_region("The Moor", REST_SITE, {"site": "camp", "weather": "heavy"})
    brenna = await table.add_actor("fighter-wizard", owner="alice")
    await table.add_token(brenna, name="Brenna again")
    await table.add_actor("cook", owner="bob")
    await table.add_actor("medic", owner="bob")
    corvin = await table.add_actor("warlock-sorcerer", owner="alice")
    ilsa = await table.add_actor("renamed-caster", owner="bob")
    sailors = [f"Sailor {number}" for number in range(1, 5)]
    for name in sailors:
        await table.add_actor("cook", owner="bob", name=name)
    gm, alice, bob = await table.gather(service, "alice", "bob")
    dialog = resting.dialog(gm)

    # Alone, Brenna's d20 + 0 is 25 to 30 short of DC 45 on 15 to 20, and otherwise further.
    await gm.token("Brenna").click(button="right")
    await gm.page.locator(".companion-hud-rest").click()
    await expect(dialog.get_by_role("radio", name="Heavy")).to_be_checked()
    odds = dialog.get_by_role("region", name="Odds for the camp")
    await expect(odds.locator("li", has_text="A draining camp")).to_contain_text("30%")
    await expect(odds.locator("li", has_text="A ruined camp")).to_contain_text("70%")
    await gm.screenshot(f"{system}-camp-odds")
    await button(dialog, "Cancel").click()

    await gm.select("Odo", "Maren", "Brenna", "Brenna again")
    await gm.page.locator("[data-tool=companionRest]").click()
    await expect(dialog.get_by_role("checkbox", checked=True)).to_have_count(3)
    await expect(odds.locator("li", has_text="A sound camp")).to_contain_text("100%")
    await expect(gm.chat).to_have_count(0)  # The dismissed dialog left no trace.
    await resting.confirm(gm)
    camp = card(alice, "A sound camp")
    await expect(camp.locator(".cp-total")).to_have_count(3)
    totals = map(int, await camp.locator(".cp-total").all_text_contents())
    await expect(camp).to_contain_text(f"{sum(totals)} against DC 45")
    await expect(camp).not_to_contain_text("Resting")

    await gm.run("game.time.advance(3 * 3600)")
    await expect(resting.tracker(gm)).to_contain_text("5 hours to go")
    async with gm_script(service) as script:
        # Corvin's 10 + 0 and Ilsa's 10 + 1 are 24 short.
        where = {"kind": "long", "site": "camp", "weather": "heavy"}
        await script.call("rest.start", characters=[corvin, ilsa], dice=[10, 10], **where)
    rests = resting.tracker(gm).locator(".cp-rest")
    await expect(rests).to_have_count(2)
    await gm.use_theme("light")
    await gm.screenshot(f"{system}-two-camps")
    await button(rests.filter(has_text="A draining camp"), "Advance to the end").click()

    await expect_time(bob, (3 + 8) * HOUR)
    await expect_sheet(alice, "Brenna", hp=74, d10=5, d6=3, slots=[4, 3, 2])
    for name in ["Odo", "Maren"]:
        await expect_sheet(bob, name, hp=21, d8=3)
    await expect_sheet(alice, "Corvin", hp=36, d8=3, d6=0, slots=[4, 2])
    await expect_sheet(bob, "Ilsa", hp=25, d10=7 - 3, slots=[4, 2])
    for name in sailors:
        await expect_sheet(bob, name, hp=12, d8=2)


def without_hit_dice(system):
    record = fixture_actor(system, "fighter-wizard")
    field, spent = ("hd", "spent") if system == "dnd5e" else ("hp", "hitDiceUsed")
    for item in record["items"]:
        if item["type"] == "class":
            item["system"][field][spent] = 5
    return record


@both_systems
async def test_a_party_makes_port_and_stays_at_an_inn(open_table, service, system):
    table = await open_table(system)
    await table.add_region("The Harbour", REST_SITE, {"site": "sea"})
    record = without_hit_dice(system)
    await table.add_actor(record, owner="alice")
    await table.add_actor(record | {"items": record["items"][::-1]}, owner="alice", name="Tamsin")
    gm, alice = await table.gather(service, "alice")
    party = ["Brenna", "Tamsin"]

    async def short_rest():
        await resting.advance(gm)
        await expect(resting.prompt(alice, "Tamsin")).to_be_visible()
        for name in party:
            await resting.finish(alice, name)

    await resting.start_rest(gm, party, "Short rest")
    await short_rest()
    await expect_time(alice, 8 * HOUR)

    await resting.close(resting.tracker(gm))
    inn = await table.add_region("The Anchor", REST_SITE, {}, width=4 * SQUARE)
    await gm.until("uuid => fromUuidSync(uuid)?.sheet.render({force: true}) && true", inn)
    form = gm.window("Rest Site")
    await form.get_by_label("Site").select_option(label="Inn")
    await form.get_by_label("Inn benefit").fill("Feather beds")
    await form.get_by_label("Temporary hit points").fill("4")
    await gm.screenshot(f"{system}-inn-region")
    await button(form, "Update Behavior").click()
    await expect(form).to_have_count(0)

    # The sheet's own button asks the GM, and gives nothing by itself.
    await alice.token("Brenna").dblclick()
    sheet = alice.page.locator(".application.sheet")
    if system == "a5e":
        await sheet.locator(".a5e-actor-rest-button__icon").click()
    await alice.page.get_by_role("button", name="Short Rest").click()
    await button(resting.tracker(gm), "Set it up").click()
    await resting.close(sheet)
    await resting.dialog(gm).get_by_role("checkbox", name="Tamsin").check()
    await expect(resting.dialog(gm).get_by_label("Description")).to_have_value("Feather beds")
    await gm.screenshot(f"{system}-inn-dialog")
    await resting.confirm(gm)
    await short_rest()
    await expect_time(alice, 9 * HOUR)

    await resting.start_rest(gm, party)
    await resting.advance(gm)
    for name in party:
        await expect_sheet(alice, name, hp=74, temp=4, d10=5, d6=0, slots=[4, 3, 2])

    await resting.open_dialog(gm, *party)
    await expect(resting.dialog(gm)).to_contain_text("less than 1 day ago")
    await resting.confirm(gm)
    await resting.advance(gm)
    await expect_time(alice, 25 * HOUR)
    for name in party:
        await expect_sheet(alice, name, d10=5, d6=5)

    await resting.tracker(gm).get_by_role("button", name="Undo: ").first.click()
    await alice.until("time => game.time.worldTime === time", 17 * HOUR)
    for name in party:
        await expect_sheet(alice, name, d10=5, d6=0)
    await expect(resting.tracker(gm)).to_contain_text("8 hours to go")


SELECT = """names => names.forEach((name, later) => {
    canvas.scene.tokens.getName(name).object.control({releaseOthers: !later});
})"""


async def test_a_camp_takes_a_latecomer_moves_to_an_inn_and_is_undone(open_table, service):
    table = await open_table("dnd5e")
    await table.add_region("The Moor", REST_SITE, {"weather": "torrential"})
    await table.add_actor("fighter-wizard", owner="alice")
    await table.add_actor("cook", owner="alice")
    await table.add_actor(creature("dnd5e", "Innkeeper", "common", kind="npc", wis=10))
    gm, alice = await table.gather(service, "alice")
    dialog, tracker = resting.dialog(gm), resting.tracker(gm)

    await gm.select("Innkeeper")
    await button(await resting.open_tracker(gm), "Start a rest").click()
    await expect(dialog.get_by_role("radio", name="Torrential")).to_be_checked()
    await expect(dialog.get_by_role("checkbox", checked=True)).to_have_count(0)
    await dialog.get_by_role("checkbox", name="Brenna").check()
    await dialog.get_by_role("checkbox", name="Players roll their own").check()
    await gm.screenshot("camp-own-checks")
    await resting.confirm(gm)
    await expect(button(alice.page, "Roll to make camp")).to_be_visible()
    await alice.screenshot("camp-asked")
    await button(alice.page, "Roll to make camp").click()
    await expect(card(alice, "A ruined camp")).to_have_count(1)

    await button(tracker, "Change site").click()
    await expect(tracker.get_by_role("radio", name="Torrential")).to_be_checked()
    await button(tracker, "Move the rest").click()
    await expect(tracker.locator(".cp-rest")).to_contain_text("A ruined camp")

    await gm.run("game.time.advance(3 * 3600)")
    await expect(tracker).to_contain_text("5 hours to go")
    await button(tracker, "Add a latecomer").click()
    await button(tracker, "Odo").click()
    await expect(tracker).to_contain_text("8 hours to go")

    await button(tracker, "Change site").click()
    await tracker.locator(".cp-tile", has_text="Inn").click()
    await tracker.get_by_label("Description").fill("Feather beds")
    await tracker.get_by_label("Bonus to a skill").select_option(label="Insight")
    await tracker.get_by_label("Size of the bonus").fill("2")
    await gm.screenshot("change-site")
    await button(tracker, "Move the rest").click()
    await expect(card(alice, "The rest moves")).to_contain_text("Insight +2 until the next")
    await button(tracker, "Change site").click()
    await expect(tracker.get_by_label("Description")).to_have_value("Feather beds")
    await button(tracker, "Move the rest").click()
    await expect(tracker.locator(".cp-rest")).to_contain_text("Feather beds")

    async with gm_script(service) as script:
        await script.call("place.save", name="The Anchor", site="inn", benefit={"text": "Baths"})
    await button(tracker, "Change site").click()
    await tracker.get_by_role("combobox", name="Place").select_option("The Anchor")
    await expect(tracker.get_by_label("Description")).to_have_value("Baths")
    await tracker.get_by_label("Description").fill("Feather beds")
    await tracker.get_by_label("Bonus to a skill").select_option(label="Insight")
    await tracker.get_by_label("Size of the bonus").fill("2")
    await button(tracker, "Move the rest").click()
    await expect(card(alice, "The Anchor (Inn)")).to_contain_text("Feather beds")

    # Brenna's d20 + 0 - 4 never makes 18. The innkeeper's d20 + 0 does on 3 faces.
    cooking = tracker.get_by_role("group", name="Cooking: The party")
    await cooking.get_by_label("Who rolls").select_option(label="0% · Brenna")
    await expect(button(cooking, "Each day")).to_be_disabled()
    await gm.run(SELECT, ["Brenna"])
    await button(tracker, "Add the selected NPC").click()
    await expect(tracker).to_contain_text("Select the NPC")
    await gm.run(SELECT, ["Brenna", "Innkeeper"])
    await button(tracker, "Add the selected NPC").click()
    await expect(cooking).to_contain_text("15% · Innkeeper")
    await cooking.get_by_label("Who rolls").select_option(label="15% · Innkeeper")
    await button(cooking, "With…").click()
    await cooking.get_by_label("Bonus die").select_option("1d6")
    await expect(cooking.locator("option:checked").first).to_have_text("32.5% · Innkeeper")
    await cooking.scroll_into_view_if_needed()
    await gm.screenshot("task-aids")
    await button(cooking, "Roll").click()
    await expect(card(alice, "Innkeeper cooks")).to_contain_text("Bonus die")

    await gm.run("game.time.advance(8 * 3600)")
    await expect_sheet(alice, "Brenna", hp=74)
    await expect(card(alice, "The rest moves")).to_have_count(2)
    await button(tracker, "Undo the whole rest").click()
    await alice.until("game.time.worldTime === 0")
    await expect_sheet(alice, "Brenna", hp=20)


async def test_a_bonus_of_0_is_shown_as_it_was_given(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor("cook", owner="bob")
    [gm] = await table.gather(service)
    await resting.open_dialog(gm, "Odo")
    await resting.choose(gm, "Inn")
    await resting.dialog(gm).get_by_label("Bonus to a skill").select_option(label="Athletics")
    await resting.dialog(gm).get_by_label("Size of the bonus").fill("0")
    await resting.confirm(gm)

    tracker = resting.tracker(gm)
    await button(tracker, "Change site").click()
    assert await tracker.get_by_label("Size of the bonus").input_value() == "0"
    await tracker.get_by_label("Description").fill("Hot baths")
    await button(tracker, "Move the rest").click()
    await expect(tracker).to_contain_text("Benefit: Hot baths")


async def test_a_hidden_character_is_not_proposed_to_cook_for_the_party(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor("warlock-sorcerer", owner="alice")
    lurker = await table.add_actor("cook", token=False)
    await table.add_token(lurker, name="Stranger", hidden=True)
    [gm] = await table.gather(service)
    cooking = resting.tracker(gm).get_by_role("group", name="Cooking: The party")

    await resting.start_rest(gm, ["Stranger"], "Inn")
    await expect(cooking.locator("option:checked")).to_contain_text("Odo")

    await button(resting.tracker(gm), "Add a latecomer").click()
    await button(resting.tracker(gm), "Corvin").click()
    await expect(cooking.locator("option:checked")).to_contain_text("Corvin")
    await resting.plan(gm, "Cooking: The party", "Odo")
