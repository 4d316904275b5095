"""Resting at sea, from the map to the sheets. The characters are in standin/systems/README.md."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.resting import DAY, HOUR, REST_SITE, button, card, expect_sheet, expect_time
from tests.browser.script import gm_script

both_systems = pytest.mark.parametrize("system", ["dnd5e", "a5e"])
MORNING = 8 * HOUR
CALENDAR_MODULE = "steps = []; Hooks.on('updateWorldTime', (_now, step) => steps.push(step))"
D20_TOTALS = """id => game.messages.get(id).rolls
    .filter(roll => roll.dice[0].faces === 20).map(roll => roll.total)"""


async def ship(open_table, system, **crew):
    table = await open_table(system)
    await table.set_setting("core.time", MORNING)
    await table.add_region("The Petrel", REST_SITE, {"site": "sea"})
    uuids = [
        await table.add_actor(fixture, owner=player)
        for player, fixtures in crew.items()
        for fixture in fixtures
    ]
    return table, uuids


@both_systems
async def test_cooking_and_medicine_shorten_a_week_to_three_days(open_table, service, system):
    table, _ = await ship(
        open_table, system, alice=["fighter-wizard", "warlock-sorcerer"], bob=["cook", "medic"]
    )
    gm, alice, bob = await table.gather(service, "alice", "bob")

    await resting.open_dialog(gm, "Brenna", "Corvin", "Odo", "Maren")
    await expect(resting.dialog(gm).get_by_role("radio", name="At sea")).to_be_checked()
    await expect(resting.dialog(gm).get_by_text("until 8 January, 08:00")).to_have_count(4)
    await gm.screenshot(f"{system}-sea-dialog")
    await resting.confirm(gm)
    await expect(card(alice, "A long rest begins")).to_have_count(1)
    assert await resting.native_athletics(alice, "Brenna") == 10 + 7 - 4

    await resting.open_tracker(bob)
    await resting.plan(bob, "Cooking: The party", "Odo")
    await resting.plan(bob, "Medicine: Maren", "Odo")
    for patient in ["Brenna", "Corvin", "Odo"]:
        await resting.plan(bob, f"Medicine: {patient}", "Maren")
    await bob.screenshot(f"{system}-sea-plans")
    await gm.screenshot(f"{system}-sea-tracker")
    await resting.advance(gm)

    await expect_time(alice, MORNING + 3 * DAY)
    # Five of Brenna's ten hit dice return, the largest first.
    features = {"Second Wind": 3, "Action Surge": 1, "Fey Step": 4}
    features["Borrowed Time"] = 0 if system == "dnd5e" else 2
    await expect_sheet(alice, "Brenna", features, hp=74, d10=5, d6=3, slots=[4, 3, 2])
    warlock = {"pact": 2} if system == "dnd5e" else {"points": 6}
    sorcerer = {"Sorcery Points": 3, "Moon Lantern": 1}
    await expect_sheet(alice, "Corvin", warlock | sorcerer, hp=36, d8=3, d6=3, slots=[4, 2])
    for name in ["Odo", "Maren"]:
        await expect_sheet(bob, name, hp=21, d8=3)

    week = card(alice, "Odo cooks for the party")
    await expect(week).to_have_count(1)
    tasks = week.locator("summary", has_text="DC 18").locator(".cp-total")
    await expect(tasks).to_have_count(5)
    foundry_rolls = await alice.run(D20_TOTALS, await week.get_attribute("data-message-id"))
    assert foundry_rolls == [int(total) for total in await tasks.all_text_contents()]
    left_alone = resting.tracker(gm).get_by_text("left them alone: Borrowed Time")
    await expect(left_alone).to_have_count(1 if system == "a5e" else 0)
    await expect(card(alice, "left them alone")).to_have_count(0)
    assert await resting.native_athletics(alice, "Brenna") == 10 + 7
    await gm.screenshot(f"{system}-sea-ended")


@both_systems
async def test_a_short_rest_returns_half_and_the_players_choose_more(open_table, service, system):
    table, [*_, ilsa, odo, _] = await ship(
        open_table,
        system,
        alice=["fighter-wizard", "warlock-sorcerer"],
        bob=["renamed-caster", "cook"],
        carol=["medic"],
    )
    gm, alice, bob = await table.gather(service, "alice", "bob")
    raised = {"max": 20, "tempmax": 5} if system == "dnd5e" else {"baseMax": 20, "bonus": 5}
    await resting.edit(bob, "Odo", {"system.attributes.hp": {"value": 15, **raised}})
    await bob.run(CALENDAR_MODULE)

    await resting.start_rest(gm, ["Brenna", "Corvin", "Ilsa", "Odo", "Maren"], "Short rest")
    await resting.advance(gm)
    await expect_time(bob, MORNING + 8 * HOUR)

    rolled = await resting.spend_first_hit_die(alice, "Brenna", 10)
    await expect(resting.prompt(alice, "Brenna")).to_contain_text(f"of {rolled}.")
    await alice.screenshot(f"{system}-short-prompt")
    await resting.finish(alice, "Brenna", "Level 3 slots")
    features = {"Second Wind": 1, "Action Surge": 1, "Fey Step": 2, "Wand of Sparks": 0}
    await expect_sheet(alice, "Brenna", features, hp=20 + rolled + 2, d10=1, d6=1, slots=[2, 1, 2])

    await resting.finish(alice, "Corvin", "Sorcery Points")
    warlock = {"pact": 2} if system == "dnd5e" else {"points": 6}
    sorcerer = {"Sorcery Points": 1 + 1, "Moon Lantern": 0}
    await expect_sheet(alice, "Corvin", warlock | sorcerer, hp=10, d8=3, d6=3, slots=[2, 1])

    async with gm_script(service) as script:
        [rest] = script.state["rests"]
        for character, faces, shown in [(ilsa, 10, 1), (odo, 8, 5), (odo, 8, 5)]:
            await script.call(
                "rest.spend_hit_die", rest=rest, character=character, faces=faces, dice=[shown]
            )
        # Odo's two dice and Constitution heal 12, and his raised maximum stops them at 25.
        await expect_sheet(bob, "Odo", hp=25, d8=0)
        assert (await script.call("character.get", character=odo))["sheet"]["hp"]["value"] == 25
    await resting.finish(bob, "Odo")
    # With Constitution −3, Ilsa's 1 heals the least that her game allows, and still gives a pick.
    least = 1 if system == "dnd5e" else 0
    await expect(resting.prompt(bob, "Ilsa")).to_contain_text("of 1.")
    await resting.finish(bob, "Ilsa", "Level 1 slots")
    await expect_sheet(bob, "Ilsa", hp=5 + least, d10=6, slots=[3, 1])

    # Maren's player is away. She is 9 hit points down, so at least one die is worth spending.
    await gm.screenshot(f"{system}-short-absent")
    await button(resting.tracker(gm), "Finish for everyone").click()
    await expect(card(bob, "Maren finishes a short rest")).to_contain_text("Brenna finishes")
    await expect(bob.chat).to_have_count(2)  # the start, and one summary
    await bob.screenshot(f"{system}-short-summary")
    spent = resting.tracker(gm).locator(".cp-report", has_text="Maren spends")
    dice = [int(n) for n in await spent.locator("dt:text-is('d8') + dd").all_text_contents()]
    assert dice
    await expect_sheet(bob, "Maren", hp=min(21, 12 + sum(dice) + len(dice)), d8=2 - len(dice))
    await expect(resting.tracker(gm)).to_contain_text("Nobody is resting")
    assert await bob.run("steps") == [8 * HOUR]


@pytest.mark.own_service
async def test_a_week_outlasts_restarts_and_a_fight(open_table, service):
    table, [brenna, *_] = await ship(
        open_table, "dnd5e", alice=["fighter-wizard"], bob=["warlock-sorcerer", "cook"]
    )
    one_at_dawn = {"period": "dawn", "type": "formula", "formula": "1"}
    uses = {"max": "20", "spent": 20, "recovery": [one_at_dawn]}
    table.server.create(
        "Item", {"name": "Rod", "type": "equipment", "system": {"uses": uses}}, brenna
    )
    gm, alice, bob = await table.gather(service, "alice", "bob")
    await resting.start_rest(gm, ["Brenna", "Corvin"])
    cooking = (await resting.open_tracker(bob)).get_by_role("group", name="Cooking: The party")
    await button(cooking, "Roll").click()  # Odo has the best odds, so he is offered first.
    roll = card(gm, "Odo cooks for the party").locator(".cp-total")
    total = await roll.inner_text()
    for day in (1, 2):
        await button(resting.tracker(gm), "Advance a day").click()
        await expect_time(gm, MORNING + day * DAY)
    await expect_sheet(alice, "Brenna", Rod=2, hp=20)

    table.watch.allow("WebSocket connection to .* failed")
    await asyncio.to_thread(service.kill)
    await asyncio.to_thread(service.start, COMPANION_LEASE_SECONDS=3)
    await asyncio.gather(gm.reload(), alice.reload())
    await asyncio.gather(gm.connected(), alice.connected(), bob.connected())

    tracker = await resting.open_tracker(gm)
    await expect(tracker.locator("[aria-current=date]")).to_have_text("3")
    await expect(tracker).to_contain_text("3 days to go")
    meal = tracker.locator(".cp-report", has_text="Odo cooks for the party")
    await expect(meal.locator(".cp-total")).to_have_text(total)
    await expect(roll).to_have_count(1)

    await gm.run("Combat.create({}).then(combat => combat.startCombat()).then(() => {})")
    await expect(bob.page.get_by_text("Combat has begun. Does Corvin rest on?")).to_be_visible()
    await bob.screenshot("sea-disturbed")
    await button(bob.page, "Stop resting: Corvin").click()
    await expect_sheet(bob, "Corvin", pact=2)  # in time for the fight
    await resting.close(resting.tracker(bob))
    await expect(resting.prompt(bob, "Corvin")).to_have_count(0)
    await expect(button(alice.page, "Rest on")).to_be_visible()
    await gm.run("game.combats.contents[0].delete().then(() => {})")
    await expect(button(alice.page, "Rest on")).to_have_count(0)
    await resting.finish(bob, "Corvin")
    await expect_sheet(bob, "Corvin", hp=10, pact=2, slots=[2, 1])  # two days make a short rest

    await resting.advance(gm)
    await expect_time(alice, MORNING + 5 * DAY)
    await expect_sheet(alice, "Brenna", Rod=5, hp=74)
    await expect(card(alice, "Brenna finishes a long rest")).to_have_count(1)
    await expect(card(alice, "Time passes: 1 day")).to_have_count(2)  # for the rod's dawns
    await expect(card(alice, "Combat has begun")).to_have_count(0)
