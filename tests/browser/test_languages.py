"""Learning and using languages, click by click."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.linguists import (
    close_windows,
    creature,
    invest,
    open_languages,
    open_row,
    row,
    service_rolling,
    unfold,
    until_listed,
)
from tests.browser.party import SHEETS, Party
from tests.browser.resting import button
from tests.browser.skilled import choose
from tests.browser.watch import screenshot
from tests.browser.web import DESK, open_tab, visit, visit_as_alice
from tests.browser.window import open_window

DAY = 86_400
UNFILLED = re.compile(r"COMPANION\.|\{\w+\}|undefined|NaN")


async def has_points(tab, points):
    await expect(tab.locator(".cp-points .cp-total")).to_have_text(str(points))


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_varia(open_table, tmp_path, system):
    with service_rolling(tmp_path, 4, 4, 3, 3, 1, 2, 2, 4, 8, 19) as service:
        table = await open_table(system)
        record = creature(system, "Varia", "common", "orc", int=8, wis=12)
        record["system"]["currency"] = {"pp": 7, "ep": 1, "cp": 3}
        await table.add_actor(record, owner="alice")
        gm, alice = await table.gather(service, "alice")
        tab, gm_tab = await open_languages(alice, "Varia"), await open_languages(gm, "Varia")

        await button(await open_row(tab, "common"), "Trade for points…").click()
        await button(tab, "Roll 4d4 points").click()
        await has_points(tab, 14)
        await until_listed(alice, "Varia", "orc")
        await unfold(tab, "Other languages")
        await button(row(tab, "common"), "Invest 6").click()
        await has_points(tab, 8)
        await button(
            await unfold(gm_tab, "GM: points and features"), "Grant a language of choice"
        ).click()
        await button(tab, "Roll 4d4 points").click()
        await has_points(tab, 17)

        await expect(await open_row(tab, "elvish")).to_contain_text("Sylvan becomes familiar")
        await alice.screenshot(f"languages-{system}-offers")
        planner = await unfold(tab, "Planner")
        for language in ("Sylvan", "Elvish"):
            await choose(planner, "Language", language)
            await button(planner, "Add to the plan").click()
        await expect(planner).to_contain_text("16 points, against 21")
        await expect(planner.locator("ol li")).to_have_text(
            ["Elvish to Fluent: 10", "Sylvan to Fluent: 6"]
        )
        await screenshot(planner, f"languages-{system}-plan")
        await button(planner, "Invest in this order").click()
        await has_points(tab, 1)
        await invest(tab, "gnoll", 1)
        await has_points(tab, 0)

        for language, standing in {
            "goblin": r"points 0 · bonus \+0\s+Beginner",
            "gnoll": r"points 1 · bonus \+5\s+Intermediate",
            "common": r"points 6 · bonus \+15\s+Advanced",
            **dict.fromkeys(["elvish", "orc", "sylvan"], "Fluent"),
        }.items():
            await expect(row(tab, language).locator(".cp-language-row")).to_contain_text(
                re.compile(standing)
            )
        await until_listed(alice, "Varia", "elvish", "orc", "sylvan")

        gnoll = row(tab, "gnoll")
        await expect(gnoll.locator(".cp-odds b")).to_have_text(["25%", "25%", "50%"])
        await button(gnoll, "Push with a language check").scroll_into_view_if_needed()
        await alice.screenshot(f"languages-{system}-odds")
        await button(gnoll, "Push with a language check").click()
        await expect(gnoll).to_contain_text("You count as: Beginner")
        await choose(gnoll, "Skill", "Survival")
        await button(gnoll, "Roll the skill in this language").click()
        await expect(gm.chat.locator(".cp-total")).to_have_text(["12", "19"])

        study = await unfold(tab, "Study")
        await expect(study).to_contain_text("27 days at 2 gp and 5 sp a day: 67 gp and 5 sp in all")
        await button(study, "Begin studying").click()
        await expect(study).to_contain_text("Day 0 of 27")
        await gm.run(f"game.time.advance({10 * DAY})")
        await expect(study).to_contain_text("Day 10 of 27")
        await alice.screenshot(f"languages-{system}-study")
        await gm.run(f"game.time.advance({17 * DAY})")
        await has_points(tab, 1)
        # 70 gp 5 sp 3 cp, less 67 gp 5 sp.
        await alice.until("""() => {
            const { pp, gp, ep, sp, cp } = game.actors.getName("Varia").system.currency;
            return [pp, gp, ep, sp, cp].join() === "0,3,0,0,3";
        }""")

        await gm.run("""async () => {
            const combat = await Combat.create({});
            await combat.startCombat();
            await combat.delete();
        }""")
        await expect(gnoll).to_contain_text("You count as: Intermediate")
        assert not UNFILLED.search(await tab.text_content() + await gm_tab.text_content())


async def test_the_gms_tools(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor(creature("dnd5e", "Varia", "orc", "common"), owner="alice")
    await table.add_actor(creature("dnd5e", "Odo", "halfling", "common", "cant"), owner="bob")
    ogre = await table.add_actor(creature("dnd5e", "Ogre", "goblin", kind="npc"), token=False)
    await table.add_token(ogre, name="Brute", linked=False)
    gm, alice = await table.gather(service, "alice")
    await gm.use_theme("light")

    tab = await open_languages(gm, "Brute")
    await button(tab, "Track its languages").click()
    ruling = await unfold(await open_row(tab, "giant"), "GM: set this language")
    await choose(ruling, "Rank", "Fluent")
    await button(ruling, "Set").click()
    await until_listed(gm, "Ogre", "giant", "goblin")
    gifts = await unfold(tab, "GM: points and features")
    await choose(gifts, "Kind", "Phrasebook")
    await choose(gifts, "Language", "Yeti")
    await button(gifts, "Give this help").click()
    await expect(row(tab, "yeti")).to_contain_text("now Beginner")
    assert (await tab.bounding_box())["width"] > 400, "the sheet lays this tab out as a row"
    await gm.screenshot("languages-npc")
    await button(tab, "End Phrasebook (Yeti)").click()
    await expect(tab).to_contain_text("This removes Phrasebook (Yeti).")
    await close_windows(gm)

    await gm.select("Varia", "Brute")
    party = await open_window(gm, "Languages")
    await expect(party.locator("tr", has_text="Goblin")).to_contain_text("Beginner")
    await choose(party.get_by_role("form", name="Who understands this?"), "Language", "Gnoll")
    await expect(party).to_contain_text(re.compile(r"Varia\s*Beginner: 30% of the words"))
    await button(party, "Use the two selected tokens").click()
    await expect(party).to_contain_text("but the save has advantage")

    await alice.run("""async () => {
        const value = ["orc", "common", "draconic"];
        await game.actors.getName("Varia").update({ "system.traits.languages.value": value });
    }""")
    await expect(party).to_contain_text("Varia’s sheet has gained Draconic")
    await gm.screenshot("languages-party")
    await button(party, "Decline").click()
    await until_listed(alice, "Varia", "common", "orc")

    editor = await unfold(party, "Edit the setting’s languages")
    await editor.get_by_label("Dialects: an unlearned one").check()
    await button(editor, "Save the options").click()
    language = editor.get_by_role("form", name="Languages")
    await language.get_by_label("A new dialect").fill("Temple")
    await button(language, "Add the dialect").click()
    await button(party, "Close Window").click()  # a dialect that is not saved yet is asked about
    await button(gm.page.get_by_role("dialog"), "No").click()
    await language.get_by_label("Name", exact=True).fill("Old Orcish")
    await choose(language, "Family", "Goblinoid")
    await gm.screenshot("languages-editor")
    await button(language, "Save the language").click()
    await expect(party.locator("tr", has_text="Old Orcish")).to_contain_text("Beginner")
    assert not UNFILLED.search(await party.text_content())
    await close_windows(gm)

    tab = await open_languages(gm, "Varia")
    gifts = await unfold(tab, "GM: points and features")
    await gifts.get_by_label("Points", exact=True).fill("6")
    await button(gifts, "Award points").click()
    await has_points(tab, 6)
    await invest(tab, "old_orcish", 6)
    await expect(row(tab, "old_orcish")).to_contain_text("Dialect: Temple. Ranks lost: 1")
    await until_listed(alice, "Varia", "Old Orcish", "common", "orc")
    await expect(tab.locator(".cp-notice")).to_have_count(0)


async def test_when_a_tutor_or_a_speaker_leaves_play(watch, service):
    party = await Party.gather(service)
    await party.call("character.sync", character="zanna", sheet=SHEETS["zanna"] | {"gold": 50})
    for character in SHEETS:
        await party.call("language.set", character=character, language="orc", rank="fluent")
    await party.call(
        "language.study", character="zanna", ally={"character": "brom", "language": "orc"}
    )
    gm, alice = (
        await visit(watch, party.link(party.token), DESK),
        await visit_as_alice(watch, party),
    )
    for page in (gm, alice):
        await open_tab(page, "Languages")
    await party.call("language.set_options", granularity=True)
    await party.call(
        "language.set", character="zanna", language="giant", rank="fluent", only="written"
    )
    await expect(gm.locator("tr", has_text="Giant").first).to_contain_text("writing only")
    speech = await unfold(gm, "Speak a language")
    await choose(speech, "Speaker", "Brom")
    await speech.get_by_label("Words").fill("Farewell")
    await button(speech, "Say it").click()
    await expect(gm.get_by_role("log").first).to_contain_text("“Farewell” Those who heard it")
    await expect(await unfold(alice, "Study")).to_contain_text("19 days, with no fee.")
    await open_tab(alice, "History")
    await choose(alice, "Character", "Brom")

    await party.call("character.remove", character="brom")
    filtered = alice.get_by_label("Character", exact=True).locator(":checked")
    await expect(filtered).to_have_text("Someone who is gone")
    await open_tab(alice, "Languages")
    await party.call("clock.advance", seconds=DAY)

    await expect(button(speech, "Say it")).to_have_attribute("title", "Choose the speaker first.")
    await choose(await unfold(alice, "Study"), "Tutor", "Hired, for 2 gp and 5 sp a day")
    await button(alice, "Study on these terms").click()
    await expect(button(alice, "Pause")).to_be_visible()

    await party.call("character.sync", character="brom", sheet=SHEETS["brom"])
    await choose(gm, "Show", "Zanna")
    tutors = (await unfold(gm, "Study")).get_by_label("Tutor", exact=True)
    await expect(tutors).to_contain_text("Brom")
    await party.call("language.set", character="brom", language="orc", rank="advanced")
    await expect(tutors).to_have_count(0)

    await open_tab(gm, "History")
    await button(gm, "Undo: The GM rules on Brom’s Orc: Fluent.").click()
    await expect(gm.get_by_role("alert")).to_contain_text(
        "Brom’s Orc: Advanced (Goblin becomes standard (Non-proficient); Gnoll"
    )


async def test_typed_words_do_not_go_out_in_another_tongue(watch, service):
    party = await Party.gather(service)
    await party.call("language.set_options", dialects=True)
    for language in ("abyssal", "common"):
        await party.call("language.set", character="zanna", language=language, rank="fluent")
    alice = await visit_as_alice(watch, party)
    await open_tab(alice, "Languages")
    speech = await unfold(alice, "Speak a language")
    say = button(speech, "Say it")

    await speech.get_by_label("Words").fill("We rob Brom tonight")  # in the first on the list
    await party.call("language.set", character="zanna", language="abyssal", rank="non_proficient")
    await expect(say).to_have_attribute("title", "Choose the language first.")

    await choose(speech, "Language", "Common (Fluent)")
    await choose(speech, "Dialect", "Thieves’ Cant")
    await party.call("language.set_options", dialects=False)
    await expect(say).to_have_attribute("title", "Choose the dialect first.")
    await choose(speech, "Dialect", "The usual form")
    await say.click()
    await expect(alice.get_by_role("log").first).to_contain_text("says in Common: “We rob")


async def test_what_is_typed_and_not_entered_is_not_passed_over(watch, service):
    party = await Party.gather(service)
    await party.call("language.set_options", dialects=True)
    for character in SHEETS:
        await party.call("language.award", character=character, points=1)
    gm = await visit(watch, party.link(party.token), DESK)

    await open_tab(gm, "History")
    await gm.get_by_label("Words").fill("Zanna")
    async with gm.expect_download() as download:
        await button(gm, "Export CSV").click()
    exported = (await (await download.value).path()).read_text(encoding="utf-8")
    assert ("Zanna" in exported, "Brom" in exported) == (True, False)

    await open_tab(gm, "Languages")
    editor = await unfold(gm, "Edit the setting’s languages")
    language = editor.get_by_role("form", name="Languages")
    await language.get_by_label("Name", exact=True).fill("Old Orcish")
    await language.get_by_label("A new dialect").fill("Temple")
    save = button(language, "Save the language")
    await expect(save).to_have_attribute("title", "Add the dialect Temple first, or clear its box.")
    await choose(language, "Language", "Elvish")
    await expect(language.get_by_label("A new dialect")).to_have_value("")
