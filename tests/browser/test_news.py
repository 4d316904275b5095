"""What the panels say is what happens, and what chat cannot hold still reaches its readers."""

from playwright.async_api import expect

from tests.browser.linguists import close_windows, creature, unfold, until_listed
from tests.browser.resting import button
from tests.browser.script import gm_script
from tests.browser.skilled import choose, open_party, open_skills, row
from tests.browser.window import open_window
from tests.table import DAY

ELDER, DRUIDIC = "Старший язык", "Drüdisch d’Or"


async def told(seat, words):
    await expect(seat.page.locator("#notifications")).to_contain_text(words)


async def test_a_player_and_the_gm_hear_of_what_concerns_them(open_table, service):
    table = await open_table()
    record = creature("dnd5e", "Odo", "common", int=30)
    record["system"]["currency"] = {"gp": 15}
    odo = await table.add_actor(record, owner="alice")
    gm, alice, bob = await table.gather(service, "alice", "bob")

    party = await open_party(gm, "End an adventure")
    await party.get_by_label("Adventure", exact=True).fill("The Reef")
    await row(party, "Odo").get_by_label("Reason").fill("Brave, but <b>rude</b>")
    await button(party, "Change Honor").click()
    await told(alice, "Odo’s Honor stays at 10: “Brave, but <b>rude</b>”")
    assert not await gm.notifications()

    await button(party.get_by_role("navigation"), "Ask for a check").click()
    await choose(party, "Skill", "Insight")
    await choose(party, "In a language", "Elvish")
    await choose(party, "Kind of roll", "Blind")
    await button(party, "Ask").click()
    asked = alice.page.locator("#companion-check-requests")
    await expect(asked).to_contain_text("The GM asks for Wisdom (Insight) in Elvish")
    await expect(asked.get_by_text("Elvish")).to_have_count(2)  # the reason names it too
    await expect(party).to_contain_text("Cannot try")
    await gm.screenshot("news-cannot-try")

    async with gm_script(service) as script:
        await script.call("language.set", character=odo, language="elvish", rank="beginner")
        await script.call("language.set", character=odo, language="elvish", leave=True)
        await told(alice, "Odo’s Elvish: Beginner: Has leave")
        await button(asked, "Roll").click()
        await told(gm, "Wisdom (Insight) in Elvish")

        await alice.run("uuid => void fromUuidSync(uuid).shortRest()", odo)
        await button(gm.page, "Decline").click()
        await told(alice, "The GM declines Odo’s request for a rest")

        await script.call("language.study", character=odo, points=2)
        await told(alice, "Odo begins to study")
        await alice.run("dispatchEvent(new Event('pagehide'))")
        await alice.page.goto("about:blank")
        await script.call("clock.advance", seconds=6 * DAY)
        await told(gm, "Odo earns a language point")
        await alice.enter(gm.page.url)
        await told(alice, "Odo’s study stops")

        await script.call("rest.start", characters=[odo], kind="long", site="sea")
        await script.call("training.provide", characters=[odo], downtime=True)
        await script.call("creation.open", character=odo)
        sheet = await open_skills(alice, "Odo")
        await expect(sheet).to_contain_text("Downtime on land: not while at sea")
        await expect(sheet).to_contain_text("Roll ability scores, once.")
        await expect(button(sheet, "Roll Arcana, +6")).to_be_visible()  # +10, and resting
        await alice.screenshot("news-player")
        await script.call("creation.roll_honor", character=odo, dice=[3, 3, 3, 3])
        await told(alice, "Odo begins with Honor 9")
        assert not any(each["text"].endswith("9: 9") for each in await alice.notifications())

        await close_windows(gm)
        await open_window(gm, "Languages")
        editor = await unfold(gm.page, "Edit the setting’s languages")
        name = editor.get_by_label("Name", exact=True).first
        for language in (ELDER, DRUIDIC):
            await name.fill(language)
            await button(editor, "Save the language").click()
            await expect(name).to_have_value("")
        await name.fill(f" {ELDER.upper()}")
        await name.press("Enter")
        await expect(editor).to_contain_text(f"That is already listed, as {ELDER}.")
        known = (await script.call("rules.get"))["rules"]["languages"]["known"]
        added = [key for key in known if known[key]["name"] in (ELDER, DRUIDIC)]
        for key in added:
            await script.call("language.set", character=odo, language=key, rank="fluent")
        await gm.until(
            "([uuid, names]) => names.every("
            "name => fromUuidSync(uuid).system.traits.languages.custom?.includes(name))",
            [odo, [ELDER, DRUIDIC]],
        )
        listed = (await script.call("character.get", character=odo))["sheet"]["languages"]
        assert sorted(listed) == sorted(["common", *added])
        for key in added:
            await script.call("language.set", character=odo, language=key, rank="advanced")
        await until_listed(gm, "Odo", "common")

    assert not await bob.notifications()
