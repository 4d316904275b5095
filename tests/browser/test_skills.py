"""Honor, creation, checks and training, as a GM and the players meet them."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.party import SHEETS, Party
from tests.browser.resting import advance, button, card, close, edit, start_rest
from tests.browser.skilled import choose, native_roll, open_party, open_row, open_skills, row
from tests.browser.web import looks_right, visit_as_alice

ATHLETICS = {"dnd5e": 'rollSkill({skill: "ath"%s})', "a5e": 'rollSkillCheck("ath", {x: 0%s})'}
ADVANTAGE = {"dnd5e": ", advantage: true", "a5e": ", rollMode: 1"}
DISADVANTAGE = {"dnd5e": ", disadvantage: true", "a5e": ", rollMode: -1"}


async def until_actor(seat, name, condition):
    await seat.until(f"name => (actor => {condition})(game.actors.getName(name))", name)


async def award(place, xp):
    await place.get_by_label("XP", exact=True).fill(str(xp))
    await button(place, "Award").click()


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_from_creation_to_mastery_in_a_native_roll(open_table, service, system):
    table = await open_table(system)
    await table.add_actor("cook", owner="alice")  # +30 on every check, so training cannot fail
    gm, alice = await table.gather(service, "alice")
    field = {"dnd5e": "value", "a5e": "proficient"}[system]
    await edit(gm, "Odo", {f"system.skills.his.{field}": 1})

    sheet = await open_skills(alice, "Odo")
    await expect(sheet.locator(".cp-skill")).to_have_count(29)
    await sheet.get_by_text("Create this character").click()
    await expect(button(sheet, "Roll Honor alone")).to_be_visible()
    await expect(button(sheet, "Roll the scores")).to_have_count(0)
    await alice.screenshot(f"skills-{system}-closed")
    as_gm = await open_skills(gm, "Odo")
    await as_gm.get_by_text("Create this character").click()
    await button(as_gm, "Open creation").click()
    arcana = await open_row(as_gm, "Arcana")
    await choose(arcana, "The sheet grants", "Half proficiency")
    await button(arcana, "Change the sheet").click()
    await until_actor(
        gm, "Odo", "actor.system.skills.arc.value || actor.flags.companion?.skills?.arcana"
    )
    await expect(arcana).to_contain_text("20 XP to Proficiency")
    await resting.close(as_gm)
    await button(sheet, "Roll the scores").click()
    rolled = await sheet.get_by_text("You rolled").inner_text()
    totals = [int(total) for total in re.findall(r"\d+", rolled)]
    await alice.reload()
    await alice.connected()
    sheet = await open_skills(alice, "Odo")
    await expect(sheet.get_by_text("You rolled")).to_have_text(rolled)

    await sheet.get_by_role("combobox", name="Strength").select_option("6")  # trades with Honor
    await choose(sheet, "In place of History", "Athletics")
    await choose(sheet, "Extra skill 1", "Gunnery")
    await choose(sheet, "Extra skill 2", "Presentation")
    await alice.screenshot(f"skills-{system}-creation")
    await button(sheet, "Put the scores on the sheet").click()
    await button(sheet, "Put the skills on the sheet").click()
    await until_actor(alice, "Odo", f"actor.system.skills.ath.{field} === 1")
    stored = await alice.run("game.actors.getName('Odo').system")
    scores = [
        stored["abilities"][key]["value"] for key in ("str", "dex", "con", "int", "wis", "cha")
    ]
    assert scores == [totals[6], *totals[1:6]]
    assert stored["skills"]["his"][field] == 0
    await expect(sheet.locator(".cp-honor")).to_have_text(str(totals[0]))
    for skill in ("Athletics", "Gunnery", "Presentation"):
        await expect(row(sheet, skill)).to_contain_text("30 XP to Expertise")
    if system == "dnd5e":
        assert stored["skills"]["gunnery"]["value"] == 1
        await expect(sheet.locator(".skills [data-key=street_smarts] a")).to_have_text(
            "Street Smarts"
        )

    party = await open_party(gm, "Training conditions")
    await choose(party, "An NPC teaches", "Athletics")
    await party.get_by_label("Trainer’s name").fill("Bosun Hale")
    await choose(party, "Trainer’s level", "Expertise")
    await button(party, "Set the conditions").click()
    await expect(party.get_by_role("alert")).to_contain_text("needs General Mastery")
    await choose(party, "Trainer’s level", "Skilled Mastery")
    await button(party, "Set the conditions").click()
    await expect(sheet).to_contain_text("Bosun Hale teaches Athletics")
    await close(party)

    await start_rest(gm, ["Odo"], "Long", "At sea")
    await expect(sheet).to_contain_text("used today: 0 of 2")
    athletics = await open_row(sheet, "Athletics")
    await sheet.get_by_label("Show training forecasts").check()
    await expect(athletics).to_contain_text("Training: 100%, about 3 days")
    await button(athletics, "Train every day").click()
    await expect(sheet).to_contain_text("Training plan: Athletics, twice a day")
    await alice.screenshot(f"skills-{system}-plan")
    await advance(gm)

    summary = card(alice, "Odo, Athletics: 70 XP, with 14 of 14 checks passed")
    await expect(summary).to_have_count(1)
    await expect(summary).to_contain_text("Odo reaches General Mastery in Athletics")
    await expect(athletics).to_contain_text("50 XP to Skilled Mastery")
    await expect(sheet).not_to_contain_text("Training plan")
    await button(athletics, "Train every day").scroll_into_view_if_needed()
    await alice.screenshot(f"skills-{system}-trained")
    await gm.screenshot(f"skills-{system}-gm")

    bonus = 30 + (totals[6] - 10) // 2 + 2 * 2
    await expect(athletics.get_by_role("button", name=f"Roll Athletics, +{bonus}")).to_be_visible()
    for mode, dice, counted in (
        ("", [5], 8),
        ("", [6], 6),
        (ADVANTAGE[system], [7, 2], 8),
        (DISADVANTAGE[system], [2, 7], 7),
    ):
        assert await native_roll(alice, "Odo", ATHLETICS[system] % mode, *dice) == counted + bonus


async def test_honor_private_rolls_and_sheet_features_on_dnd5e(open_table, service):
    table = await open_table("dnd5e")
    await table.set_setting("dnd5e.honorScore", True)
    await table.add_actor("fighter-wizard", owner="alice")
    await table.add_actor("medic", owner="bob")
    gm, alice = await table.gather(service, "alice")
    sheet = await open_skills(alice, "Brenna")
    await expect(sheet.locator(".skills [data-key=presentation]")).to_have_count(1)

    party = await open_party(gm, "End an adventure")
    await party.get_by_label("Adventure", exact=True).fill("The Salt Road")
    for name, change in (("Brenna", "+1"), ("Maren", "−1")):
        await choose(row(party, name), "Change", change)
        await row(party, name).get_by_label("Reason").fill(f"<b>{name}</b> and the oath")
    await gm.screenshot("skills-adventure")
    await button(party, "Change Honor").click()
    await until_actor(alice, "Brenna", "actor.system.abilities.hon.value === 11")
    await until_actor(gm, "Maren", "actor.system.abilities.hon.value === 9")
    await sheet.locator(".cp-honor").click()
    await expect(sheet).to_contain_text("The Salt Road: <b>Brenna</b> and the oath")

    await edit(alice, "Brenna", {"system.abilities.hon.value": 20})
    await expect(sheet).to_contain_text("count the change once the GM accepts it")
    await button(party, "Put 11 back").click()
    await until_actor(alice, "Brenna", "actor.system.abilities.hon.value === 11")

    await choose(sheet, "Kind of roll", "GM-only")
    await button(sheet, "Resist goading").click()
    await expect(sheet.locator(".cp-result")).to_contain_text("Honor saving throw")
    await expect(party).to_contain_text("Brenna rolls Honor saving throw for the GM only")
    await alice.use_theme("light")
    await alice.screenshot("skills-honor")

    await button(party.get_by_role("navigation"), "Ask for a check").click()
    await choose(party, "Skill", "Insight")
    await choose(party, "Kind of roll", "Blind")
    await party.get_by_label("DC", exact=True).fill("17")
    await button(party, "Ask").click()
    asked = alice.page.locator("#companion-check-requests")
    await button(asked, "Roll").click()
    await expect(asked).to_contain_text("the GM has the result")
    await expect(row(party, "Brenna").locator(".cp-total")).to_be_visible()
    await gm.screenshot("skills-answers")
    await button(party, "Close").click()
    await expect(party.get_by_role("alert")).to_have_text("Maren has not rolled yet.")
    await button(row(party, "Maren"), "Roll for them").click()
    await expect(row(party, "Maren")).to_contain_text("Success")
    await close(asked)

    # Cards are posted in order, so once this one is there, any before it would be too.
    await row(sheet, "Grip").get_by_role("button", name="Roll Grip").click()
    await expect(card(alice, "Strength (Grip)")).to_have_count(1)
    assert await alice.run("game.messages.size") == 1

    await close(party)
    features = {"flags.dnd5e.reliableTalent": True, "flags.dnd5e.jackOfAllTrades": True}
    await edit(gm, "Brenna", features | {"system.tools.water.value": 1})
    await expect(row(sheet, "Cooking")).to_contain_text("20 XP to Proficiency")
    cooking = 'rollSkill({skill: "cooking"})'
    assert await native_roll(alice, "Brenna", cooking, 3) == 3 + 2, "half of +4, once"
    await award(await open_row(await open_skills(gm, "Brenna"), "Cooking"), 20)
    await expect(row(sheet, "Cooking")).to_contain_text("30 XP to Expertise")
    assert await native_roll(alice, "Brenna", cooking, 3) == 10 + 4, "now a Reliable Talent"
    at_the_helm = 'rollSkill({skill: "driving", tool: "water"})'
    assert await native_roll(alice, "Brenna", at_the_helm, 12) == 12 + 2 * 4
    await edit(gm, "Brenna", {"flags.companion.skills.presentation": 1})  # from before Honor was on
    await expect(row(sheet, "Presentation")).to_contain_text("30 XP to Expertise")
    assert await native_roll(alice, "Brenna", 'rollSkill({skill: "presentation"})', 12) == 12 + 4
    assert not [each for each in await gm.notifications() if "reload" in each["text"]]


async def test_skills_on_a_phone(watch, service):
    party = await Party.gather(service)
    await party.call("skill.award", character="brom", skill="cooking", xp=100)
    page = await visit_as_alice(watch, party)
    await button(page, "Skills").click()
    await expect(page.get_by_text("periods used today")).to_be_visible()
    await expect(row(page, "Arcana")).not_to_contain_text("45%")
    await page.get_by_label("Show training forecasts").check()
    await expect(row(page, "Arcana")).to_contain_text("45%, about 22.2 days")
    await looks_right(page, "skills")
    phone = page.viewport_size
    await page.set_viewport_size({"width": 900, "height": 900})
    await page.emulate_media(color_scheme="light")
    await looks_right(page, "skills-wide")
    await page.set_viewport_size(phone)

    cooking = await open_row(page, "Cooking")
    training, check = (cooking.get_by_role("form", name=name) for name in ("Training", "Check"))
    await choose(training, "Trainer", "Brom")
    await expect(cooking).to_contain_text("taught by Brom")
    await button(cooking, "Train now").click()
    await expect(cooking.get_by_role("status")).to_contain_text("Zanna trains Cooking")
    await expect(button(cooking, "Train now")).to_be_disabled()

    await choose(check, "Ability", "Intelligence")
    await check.get_by_label("How you go about it").fill("By the book")
    await button(check, "Roll").click()
    await expect(cooking.get_by_role("status")).to_contain_text("Intelligence (Cooking)")
    await expect(cooking.get_by_role("status")).to_contain_text("By the book")
    await looks_right(page, "skills-open")

    plain = page.get_by_role("region", name="A check with no skill")
    await plain.locator("summary").click()
    await button(plain, "Roll").click()
    await expect(plain.get_by_role("status")).to_contain_text("Zanna rolls Strength")


async def test_a_sheet_with_no_class_is_told_to_add_one_before_choosing_skills(watch, service):
    party = await Party.gather(service)
    page = await visit_as_alice(watch, party)
    await button(page, "Skills").click()
    await page.get_by_text("Create this character").click()
    skills = page.get_by_role("form", name="Skills")
    await expect(skills).to_contain_text("Extra skill 1")
    await expect(skills).not_to_contain_text("Add your class")

    await party.call("character.sync", character="zanna", sheet=SHEETS["zanna"] | {"hit_dice": []})

    await expect(skills).to_contain_text("Add your class, background and species first")
