"""Rests and skills, when the rules, the party or the GM's mind change halfway."""

from playwright.async_api import expect

from tests.browser import resting
from tests.browser.linguists import creature
from tests.browser.party import SHEETS, Party
from tests.browser.skilled import choose, open_row, row
from tests.browser.web import DESK, button, open_tab, visit, visit_as_alice
from tests.browser.window import open_window

COOK = {"name": "Spy", "token_name": "Cook", "owners": [], "npc": True, "skills": {"cooking": 1}}


async def test_the_page_keeps_to_what_was_planned_and_asked(watch, service):
    party = await Party.gather(service)
    await party.call("character.sync", character="spy", sheet=SHEETS["brom"] | COOK)
    alice = await visit_as_alice(watch, party)
    gm = await visit(watch, party.link(party.token), DESK)
    await open_tab(gm, "Skills")
    await party.call("rest.request", character="zanna", kind="long")
    await expect(gm.get_by_text("waiting for you on the Rests tab")).to_be_visible()

    await party.call("creation.roll", character="zanna", dice=[4] * 28)
    scores = dict.fromkeys([*SHEETS["zanna"]["abilities"], "hon"], 12)
    await party.call("creation.assign", character="zanna", scores=scores)
    await expect(alice.locator(".page-news")).to_contain_text("Charisma 12, and Honor 12")

    await party.call("training.plan", character="zanna", skill="cooking", helper="spy")
    await open_tab(alice, "Skills")
    cooking = await open_row(alice, "Cooking")
    helper = cooking.get_by_role("form", name="Training").get_by_label("Helper", exact=True)
    await expect(helper.locator("option:checked")).to_have_text("Cook")
    await button(await open_row(alice, "Grip"), "Train every day").click()
    await expect(alice.get_by_role("alert")).to_have_text(
        "This replaces the plan to train Cooking."
    )
    await button(alice, "Give up the plan").click()
    await expect(alice.get_by_role("alert")).to_have_text("This ends the plan to train Cooking.")

    second = SHEETS["brom"] | {"owners": ["alice"]}
    await party.call("character.sync", character="brom", sheet=second)
    await choose(alice, "Show", "Zanna")
    await choose(gm, "Skill", "Insight")
    await choose(gm, "In a language", "Elvish")
    await party.call("rules.load", toml="subjects.languages = false")
    await expect(gm.get_by_label("In a language")).to_have_count(0)
    await button(gm.get_by_role("form"), "Ask").click()
    asked = alice.get_by_role("region", name="The GM asks for Wisdom (Insight)", exact=True)
    await button(row(asked, "Brom"), "Roll").click()
    await expect(alice.locator(".cp-result")).to_contain_text("Brom rolls")

    rest = await party.rest("long")
    await party.call("rest.plan", rest=rest, character="brom", task="cooking", helper="spy")
    await open_tab(alice, "Rests")
    meals = row(alice, "Cooking: The party")
    await expect(button(meals, "Each day")).to_have_attribute("aria-pressed", "true")
    await expect(meals.get_by_label("Helper").locator("option:checked")).to_have_text("Cook")

    # What the player has not touched follows the GM's changes to the plan.
    await choose(meals, "Bonus die", "1d4")
    await party.call("rest.plan", rest=rest, character="brom", task="cooking", helper="zanna")
    await expect(meals.get_by_label("Helper").locator("option:checked")).to_have_text("Zanna")
    for pressed in ("true", "false", "true"):
        await button(meals, "Each day").click()
        await expect(button(meals, "Each day")).to_have_attribute("aria-pressed", pressed)
        await expect(meals.get_by_label("Helper")).to_have_value("zanna")
        await expect(meals.get_by_label("Bonus die")).to_have_value("1d4")
    await party.call("rest.plan", rest=rest, character="brom", task="cooking", bonus_die="1d8")
    await expect(meals.get_by_label("Bonus die")).to_have_value("1d8")

    await party.call("rules.load", toml="rests.sites.inn.long_hours = 3")
    await open_tab(gm, "Rests")
    await button(gm, "Change site").click()
    await expect(gm.locator(".cp-tile", has_text="Inn")).to_contain_text("8 hours")
    await button(gm, "Cancel").click()

    # Days that were given up were not saved by Cooking.
    await party.call("rest.task", rest=rest, character="spy", task="cooking", dice=[20])
    await party.call("clock.advance", seconds=resting.DAY)
    zanna = gm.locator(".cp-member", has_text="Zanna")
    await expect(zanna).to_contain_text("Saved by Cooking")
    await party.call("rest.interrupt", rest=rest, characters=["zanna"])
    await expect(zanna).to_contain_text("Ready")
    await expect(zanna).not_to_contain_text("Saved by Cooking")

    await party.call("character.sync", character="brom", sheet=second | {"dead": True})
    await expect(gm.locator(".cp-member summary", has_text="Brom")).to_contain_text("Dead")
    await open_tab(gm, "Party")
    brom = gm.locator(".cp-glance > li", has_text="Brom")
    await expect(brom).to_contain_text("Dead")
    await expect(brom).not_to_contain_text("Long rest")
    await party.call("rest.finish_for", rest=rest)
    await expect(button(row(alice, "Zanna"), "Ask for a long rest")).to_be_visible()
    await expect(row(alice, "Brom")).to_have_count(0)


async def test_a_lost_weather_is_fair_and_a_removed_character_stays_out(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor(creature("dnd5e", "Odo", "common"), owner="alice")
    await table.add_actor(creature("dnd5e", "Guest", "common"))
    await table.add_region("Moor", resting.REST_SITE, {"site": "camp", "weather": "sleet"})
    (gm,) = await table.gather(service)
    await resting.start_rest(gm, ["Odo", "Guest"])

    # A combat that everyone stopped for is over too, if the GM later gives them their rest back.
    tracker = resting.tracker(gm)
    await gm.run("Combat.create({}).then(combat => combat.startCombat()).then(() => {})")
    await expect(button(tracker, "Rest on")).to_have_count(2)
    await button(tracker, "Interrupt").click()
    await button(tracker, "End it now").click()
    await expect(tracker).to_contain_text("Nobody is resting")
    await gm.run("game.combats.contents[0].delete().then(() => {})")
    await tracker.get_by_role("button", name="Undo: ").first.click()
    await expect(tracker).to_contain_text("8 hours to go")
    await expect(button(tracker, "Rest on")).to_have_count(0)

    window = await open_window(gm, "Party")
    await button(window, "Take out of play: Guest").click()
    await window.locator(".cp-offer button").first.click()
    await expect(window.locator(".cp-glance")).not_to_contain_text("Guest")
    await resting.edit(gm, "Guest", {"system.attributes.hp.temp": 3})
    await resting.edit(gm, "Odo", {"system.attributes.hp.value": 1})

    await expect(window).to_contain_text("1 of 21 HP")
    await expect(window.locator(".cp-glance")).not_to_contain_text("Guest")

    await button(window, "Take out of play: Odo").click()
    await expect(window).to_contain_text("comes back when their sheet next changes")
    await window.locator(".cp-offer button").first.click()
    await expect(window).to_contain_text("Nobody is in play")
    await resting.edit(gm, "Odo", {"system.attributes.hp.value": 2})
    await expect(window).to_contain_text("2 of 21 HP")


async def test_a_players_own_picks_outlast_the_use_of_a_feature(watch, service):
    party = await Party.gather(service)
    wizard = {"classes": {"wizard": 5}, "features": [{"key": "arcane_recovery", "edition": "2024"}]}
    await party.call("character.sync", character="zanna", sheet=SHEETS["zanna"] | wizard)
    rest = await party.rest("short")
    await party.call("rest.advance", rest=rest, until="end")
    await party.call("rest.spend_hit_die", rest=rest, character="zanna", faces=6, dice=[2])
    alice = await visit_as_alice(watch, party)
    feature = row(alice, "Arcane Recovery")

    # Of the 2 picks, the suggestion gives one to each of levels 3 and 2.
    for step in ["fewer: Level 3", "fewer: Level 2", "more: Level 1", "more: Level 1"]:
        await button(alice, f"One {step} slots").last.click()
    await button(feature, "One more: Level 1 slots").click()
    await button(feature, "Use Arcane Recovery").click()
    await expect(alice.get_by_text("has been used since")).to_be_visible()

    await expect(row(alice, "Level 1 slots")).to_contain_text("1 of 4, +2 from the rest, +1 picked")
    await expect(alice.get_by_text("Picks left: 1 of 2.")).to_be_visible()


async def test_a_players_own_picks_outlast_the_first_hit_die(watch, service):
    party = await Party.gather(service)
    rest = await party.rest("short")
    await party.call("rest.advance", rest=rest, until="end")
    alice = await visit_as_alice(watch, party)
    for step in ["fewer: Level 3", "more: Level 1"]:
        await button(alice, f"One {step} slots").last.click()

    await party.call("rest.spend_hit_die", rest=rest, character="zanna", faces=6, dice=[3])

    # The 2 new picks are suggested, highest slots first.
    await expect(alice.get_by_text("Picks left: 0 of 3.")).to_be_visible()
    for level in (1, 2, 3):
        await expect(row(alice, f"Level {level} slots").last).to_contain_text("+1 picked")


async def test_the_undo_of_a_rest_shows_what_it_takes_back(watch, service):
    party = await Party.gather(service)
    rest = await party.rest("long")
    await party.call("rest.task", rest=rest, character="brom", task="cooking", dice=[1])
    await party.call("rest.plan", rest=rest, character="brom", task="medicine", patient="zanna")

    gm = await visit(watch, party.link(party.token), DESK)

    undo = gm.locator(".cp-rest").get_by_role("button", name="Undo")
    await expect(undo).to_have_text("Undo: Day 1: Brom cooks for the party")
