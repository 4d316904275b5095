"""Entering dice that were rolled on the table."""

from playwright.async_api import expect

from tests.browser.party import SHEETS, Party
from tests.browser.skilled import row
from tests.browser.web import DESK, button, looks_right, open_tab, visit, visit_as_alice

CHOICE = "I roll physical dice"


async def enter(page, roll, natural):
    prompt = page.get_by_role("dialog")
    await expect(prompt).to_contain_text(roll)
    await expect(prompt.get_by_label("What does the d20 show?")).to_be_focused()
    await page.keyboard.type(f"{natural}\n")


async def test_the_gm_enters_each_die_of_a_camp_and_a_player_may_once_allowed(watch, service):
    party = await Party.gather(service)
    gm = await visit(watch, party.link(party.token), DESK)
    alice = await visit_as_alice(watch, party)

    await gm.get_by_label(CHOICE).check()
    await gm.reload()
    await expect(gm.get_by_label(CHOICE)).to_be_checked()
    await button(gm, "Start a rest").click()
    for tile in ("Makeshift camp", "Medium"):
        await gm.locator(".cp-tile", has_text=tile).click()
    await button(gm, "Start the rest").click()
    await enter(gm, "Brom", 13)
    await enter(gm, "Zanna", 21)
    await expect(gm.get_by_role("alert")).to_have_text("A d20 cannot show 21.")
    await looks_right(gm, "physical-dice")
    await enter(gm, "Zanna", 12)
    await expect(gm.get_by_text("Rolled with physical dice.")).to_be_visible()
    (camp,) = (await party.call("history.list"))["outcomes"]
    assert [roll["total"] for roll in camp["reports"][1]["rolls"]] == [13 + 4, 12 + 1]

    await open_tab(alice, "Skills")
    grip = row(alice, "Grip").get_by_role("button", name="Roll Grip")
    await expect(grip).to_be_visible()
    await expect(alice.get_by_label(CHOICE)).to_have_count(0)
    await party.call("rules.load", toml="dice.players_may_enter = true")
    await alice.get_by_label(CHOICE).check()
    await grip.click()
    await expect(alice.get_by_role("dialog")).to_be_visible()
    await looks_right(alice, "physical-dice-phone")
    await alice.keyboard.press("Escape")
    await expect(alice.get_by_role("alert")).to_have_text("Nothing was rolled.")
    await grip.click()
    await button(alice, "Roll them all for me").click()
    await expect(row(alice, "Grip").get_by_role("status")).to_be_visible()
    outcomes = (await party.call("history.list"))["outcomes"]
    assert [each["entered"] for each in outcomes if each["command"] == "check.roll"] == [False]

    # The GM rolls for a player who is still entering their die, and the Roll button goes.
    asked = await party.call("check.request", characters=["zanna"], skill="grip")
    await button(row(alice, "Zanna"), "Roll").click()
    await expect(alice.get_by_role("dialog")).to_be_visible()
    await party.call("check.answer", **asked, character="zanna")
    await enter(alice, "Grip", 19)
    await expect(alice.get_by_role("alert")).to_have_text("Zanna has already rolled that check.")

    # A player rolls while the GM is entering dice for everyone. No die may go to another character.
    await party.call("history.undo", seq=camp["seq"], with_later=True)
    await party.call("character.sync", character="cy", sheet=SHEETS["zanna"] | {"name": "Cy"})
    where = {"kind": "long", "site": "camp", "weather": "medium", "players_roll": True}
    rest = (await party.call("rest.start", characters=["brom", "cy", "zanna"], **where))["rest"]
    await button(gm, "Roll for them").click()
    await enter(gm, "Brom", 13)
    await expect(gm.get_by_role("dialog")).to_contain_text("Cy")
    await party.call("rest.camp_check", rest=rest, characters=["brom"], dice=[1])
    await expect(gm.get_by_text("Making camp: Cy and Zanna")).to_be_visible()
    await enter(gm, "Cy", 7)
    await enter(gm, "Zanna", 9)
    total = (1 + 4) + (7 + 1) + (9 + 1)
    await expect(gm.locator(".cp-log").get_by_text(f"{total} against DC 30")).to_be_visible()
