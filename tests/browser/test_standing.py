"""Standing and dues inside Foundry, and what goes from it when a subject is switched off."""

from playwright.async_api import expect

from tests.browser.linguists import say
from tests.browser.paired import script_for
from tests.browser.party import SHEETS, Party
from tests.browser.resting import DAY, button, card, edit
from tests.browser.web import DESK, open_tab, visit
from tests.browser.window import open_window, tab
from tests.campaign.organizations.guild import CHARTER

PURSE = "uuid => fromUuidSync(uuid).system.currency.gp === 20"
NO_TAB = """uuid => dnd5e.applications.actor.CharacterActorSheet.TABS
    .find(({ tab }) => tab === "companionLanguages").condition(fromUuidSync(uuid)) === false"""


async def test_dues_are_charged_and_paid_at_the_table(open_table, service):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice")
    gm, alice = await table.gather(service, "alice")
    await edit(gm, "Odo", {"system.currency": {"pp": 0, "gp": 30, "ep": 0, "sp": 0, "cp": 0}})
    async with await script_for(gm, service) as script:
        guild = await script.call("organization.create", charter=CHARTER)
        await script.call("organization.reveal", **guild, what=["name", "standing"])
        vote = {"title": "The vote", "month": 1, "day": 3, "yearly": True, "revealed": True}
        await script.call("organization.schedule", **guild, **vote)

        desk, own = [await open_window(seat, "Organizations") for seat in (gm, alice)]
        await expect(own.get_by_role("region", name="Odo")).to_contain_text("No dealings")
        await desk.get_by_text("Record a haul").click()
        await desk.get_by_label("Worth, in gold").fill("80")
        await desk.get_by_role("group", name="Split evenly").get_by_label("Odo").check()
        await button(desk, "Charge dues").click()
        await expect(own).to_contain_text("Owes 10 gp")
        await desk.get_by_role("region", name="Odo").locator("summary").click()
        await gm.screenshot("dnd5e-standing")
        await button(own, "Pay from the purse").click()
        await alice.until(PURSE, odo)

        await desk.locator("[data-fact=goals] button").click()
        await expect(card(alice, "its goals")).to_be_visible()
        await desk.get_by_role("button", name="Undo: The party learns").first.click()
        await expect(card(alice, "Undone: The GM revealed something")).to_be_visible()
        await expect(alice.page.get_by_text("its goals")).to_have_count(0)
        await expect(desk.locator("[data-undone]", has_text="its goals")).to_contain_text("GM only")

        await gm.run("async seconds => { await game.time.advance(seconds) }", 2 * DAY)
        await expect(card(alice, "3 January, year 0: The vote")).to_be_visible()
        assert "great fire" not in await alice.stored()

        off = "subjects = {organizations = false, rests = false, languages = false}"
        await script.call("rules.load", toml=off)
        await expect(tab(alice, "Vehicles")).to_be_visible()
        for name in ("Organizations", "Rests", "Languages"):
            await expect(tab(alice, name)).to_have_count(0)
        await expect(alice.page.locator(".companion-chat-speak")).to_be_hidden()
        await alice.until(NO_TAB, odo)
        await say(alice, "/speak common Hello")
        await expect(alice.page.locator("#notifications")).to_contain_text("switched off")

        await script.call("rules.load", toml="")
        await expect(alice.page.locator(".companion-chat-speak")).to_be_visible()
        await expect(own).to_contain_text("10 gp paid")


async def open_guild_before_an_abbey_is_added(watch, service):
    party = await Party.gather(service)
    guild = await party.call("organization.create", charter=CHARTER)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "Organizations")
    await party.call("organization.create", charter={"name": "An Abbey"})
    return party, guild, page


async def test_what_the_gm_is_looking_at_does_not_change_under_their_hand(watch, service):
    party, guild, page = await open_guild_before_an_abbey_is_added(watch, service)
    await expect(button(page, "An Abbey")).to_have_attribute("aria-pressed", "false")

    await open_tab(page, "History")
    await page.get_by_label("Day of the month").fill("1")
    await page.keyboard.press("Enter")
    await party.call("clock.advance", seconds=40 * DAY)
    await party.call("organization.edit", **guild, charter={"leader": "Wick"})
    await page.get_by_role("button", name="Undo: New organization: The Lamplighters").click()
    await expect(page.get_by_role("alert")).to_contain_text("(1 in all)")
    await expect(page.get_by_label("Month", exact=True)).to_have_value("1")

    await party.call("organization.set_member", **guild, character="brom", member=True)
    await button(page, "Undo them together").click()
    await expect(page.get_by_role("alert")).to_contain_text("Brom joins")
    await button(page, "Undo them together").click()
    await expect(page.locator(".cp-log > li[data-undone]")).to_have_count(1)


async def test_typed_words_outlive_an_organization_that_another_gm_removes(watch, service):
    party, guild, page = await open_guild_before_an_abbey_is_added(watch, service)
    removed = page.get_by_role("region", name="The Lamplighters has been removed")

    async def remove_and_undo():
        await party.call("organization.remove", **guild)
        await expect(removed).to_be_visible()
        await expect(button(page, "Show all but GM notes")).to_have_count(0)
        latest = (await party.call("history.list"))["outcomes"][0]
        await party.call("history.undo", seq=latest["seq"])
        await expect(removed).to_have_count(0)

    await page.get_by_text("Add an event").click()
    await page.get_by_label("What happens").fill("The vote")
    await remove_and_undo()
    await expect(page.get_by_label("What happens")).to_have_value("The vote")
    await page.get_by_label("What happens").fill("")

    await button(page, "Edit the record").click()
    await page.get_by_label("Goals").fill("Light every street")
    await remove_and_undo()
    await party.call("organization.edit", **guild, charter={"leader": "Wick"})
    await expect(page.get_by_label("Leader")).to_have_value("Wick")
    await party.call("organization.remove", **guild)
    await expect(removed).to_contain_text("Saving adds its record again")
    await button(page, "Save").click()
    await expect(page.locator("[data-fact=goals]")).to_contain_text("Light every street")
    await expect(page.locator("[data-fact=leader]")).to_contain_text("Wick")
    await expect(removed).to_have_count(0)

    await button(page, "Remove The Lamplighters").click()
    await button(page, "Yes, do it").click()
    await expect(page.get_by_role("heading", name="An Abbey")).to_be_visible()


async def test_party_forms_open_with_only_the_players_living_characters_ticked(watch, service):
    party = await Party.gather(service)
    villain = {"name": "Traitor", "token_name": "Stranger", "owners": []}
    await party.call("character.sync", character="traitor", sheet=SHEETS["brom"] | villain)
    await party.call("character.sync", character="brom", sheet=SHEETS["brom"] | {"dead": True})
    await party.call("organization.create", charter=CHARTER)
    page = await visit(watch, party.link(party.token), DESK)

    for name, opener in [
        ("Skills", "Training conditions"),
        ("Organizations", "The whole party’s standing"),
        ("Rests", "Start a rest"),
    ]:
        await open_tab(page, name)
        await page.get_by_text(opener, exact=True).click()
        await expect(page.get_by_role("checkbox", name="Zanna")).to_be_checked()
        assert not await page.get_by_role("checkbox", name="Traitor").is_checked(), name
        assert not await page.get_by_role("checkbox", name="Brom", checked=True).count(), name

    # With no players, the GM's own characters are the party.
    await party.call("character.sync", character="zanna", sheet=SHEETS["zanna"] | {"owners": []})
    await party.call("character.sync", character="brom", sheet=SHEETS["brom"] | {"owners": []})
    await expect(page.get_by_role("checkbox", name="Traitor")).to_be_checked()
