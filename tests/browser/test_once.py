"""Each change reaches Foundry once, and on the right actor.

Odo has 12 of 21 HP, Constitution +1 and two d8 left. A hit die that shows 3 takes him to 16, and
would take him to 20 if it were applied twice.
"""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.paired import (
    caught_up,
    hit_points,
    indicator,
    pairing_code,
    ready_for_hit_dice,
    restore_with_a_die_waiting,
    script_for,
)
from tests.browser.proxy import Proxy

HOUR = 3600
SPENT_DICE = "uuid => fromUuidSync(uuid).itemTypes.class[0].system.hd.spent"
OTHER_BROWSER = re.compile("working through a paired GM")
FROM_ANOTHER_EPOCH = """async () => {
    const { campaign } = game.settings.get("companion", "service");
    await game.settings.set("companion", "progress", { campaign, epoch: "older", applied: 0 });
}"""
SET_HP = """async ([uuid, hp]) => {
    await fromUuidSync(uuid).update({ "system.attributes.hp.value": hp });
}"""
VETO = """uuid => {
    globalThis.veto = Hooks.on("preUpdateActor", (actor) => actor.uuid !== uuid);
}"""
BURST = """async uuid => {
    const wound = (hp) => ({
        action: "update",
        documentName: "Actor",
        updates: [{ _id: fromUuidSync(uuid).id, "system.attributes.hp.value": hp }],
    });
    await foundry.documents.modifyBatch([9, 6, 3].map(wound));
}"""
HEAL_THEN_CLICK = """async (button, uuid) => {
    await fromUuidSync(uuid).update({ "system.attributes.hp.value": 20 });
    button.click();
}"""


@pytest.fixture
def short_lease(monkeypatch):
    monkeypatch.setenv("COMPANION_LEASE_SECONDS", "3")


async def spend_and_check(script, resting, natural):
    """A hit die has no card. That of the check after it is posted once the die has been applied."""
    await script.call("rest.spend_hit_die", **resting, faces=8, dice=[natural])
    await script.call("check.roll", character=resting["character"], ability="con", dice=[natural])


def check_cards(seat):
    return seat.chat.filter(has_text="Constitution")


@pytest.mark.own_service
@pytest.mark.usefixtures("short_lease")
async def test_another_tab_finishes_for_one_closed_midway(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    first, alice = await table.gather(service, "alice")
    second, gm2, code = await asyncio.gather(
        table.join("gm"), table.join("gm2"), pairing_code(service)
    )
    await expect(indicator(gm2)).to_have_attribute("title", OTHER_BROWSER)
    await gm2.pair(service.url, code)
    await second.connected()

    async with await script_for(first, service) as script:
        resting = await ready_for_hit_dice(script, odo)
        await caught_up(alice, script)
        table.server.accepting_writes.clear()
        await spend_and_check(script, resting, 3)
        await table.server.write_held.wait()
        await first.page.close()
        table.server.accepting_writes.set()
        await expect(check_cards(alice)).to_have_count(1)

    assert await hit_points(alice, odo) == 16
    assert await alice.run(SPENT_DICE, odo) == 2
    assert await alice.run("game.time.worldTime") == HOUR
    await expect(alice.chat).to_have_count(2)
    await alice.connected()


@pytest.mark.own_service
@pytest.mark.usefixtures("short_lease")
async def test_a_tab_that_wakes_late_drops_what_it_was_sent(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    late, gm2, *codes = await asyncio.gather(
        table.join("gm"), table.join("gm2"), pairing_code(service), pairing_code(service)
    )
    async with Proxy(service, table.watch) as proxy:
        await late.pair(proxy.url, codes[0])
        await gm2.pair(service.url, codes[1])
        async with await script_for(gm2, service) as script:
            resting = await ready_for_hit_dice(script, odo)
            await caught_up(gm2, script)
            proxy.answering.clear()
            await spend_and_check(script, resting, 3)

            # A second effect replaces the marker, so only the lease guards against the first.
            await spend_and_check(script, resting, 1)
            await expect(check_cards(gm2)).to_have_count(2)
            asks_again = proxy.hold("lease.acquire")
            proxy.answering.set()
            await asks_again.wait()
        # A tab's writes land in order, so a stray one would be there before this.
        await late.run("uuid => fromUuidSync(uuid).update({name: 'Odd'}).then(() => null)", odo)
        assert await hit_points(late, odo) == 12 + 4 + 2


async def test_a_lost_acknowledgement_repeats_nothing(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    gm, alice, code = await asyncio.gather(
        table.join("gm"), table.join("alice"), pairing_code(service)
    )
    async with Proxy(service, table.watch) as proxy:
        await gm.pair(proxy.url, code)
        async with await script_for(gm, service) as script:
            resting = await ready_for_hit_dice(script, odo)
            await caught_up(gm, script)
            acknowledgement = proxy.hold("effects.acknowledge", having="applied")
            await spend_and_check(script, resting, 3)
            await acknowledgement.wait()
            assert await hit_points(gm, odo) == 16

            proxy.accepting.clear()
            acknowledgement.cut()
            for seat in gm, alice:
                await expect(indicator(seat)).to_have_text("Companion: offline")
            await alice.screenshot("foundry-offline")
            await alice.run(SET_HP, [odo, 10])
            proxy.accepting.set()

            await expect(check_cards(alice)).to_have_count(1)
            await alice.connected()
            assert await hit_points(gm, odo) == 10
            mirror = (await script.call("character.get", character=odo))["sheet"]
            assert (mirror["hp"]["value"], mirror["hit_dice"][0]["value"]) == (10, 1)

        [roll] = await gm.run("game.messages.contents.at(-1).rolls.map(r => [r.formula, r.total])")
        assert roll == ["1d20 + 1 + 30", 3 + 1 + 30]  # the cook has +30 on every check


async def test_the_map_says_who_rests_and_where(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    await table.add_token(odo, name="Odo again")
    await table.add_token(odo, name="Odo’s double", linked=False)
    hireling = await table.add_actor("medic")
    await table.add_actor("fighter-wizard", owner="bob")
    await table.add_region("Forest", "companion.restSite", {"site": "camp"}, height=900)
    inn = {"site": "inn", "benefit": "A hot bath"}
    behavior = await table.add_region("The Anchor", "companion.restSite", inn)
    gm, alice = await table.gather(service, "alice")

    await gm.run("uuid => fromUuidSync(uuid).sheet.render({force: true}) && null", behavior)
    await expect(gm.page.get_by_label("Site", exact=True)).to_have_value("inn")
    await gm.page.get_by_label("Weather").select_option(label="Heavy")
    await gm.page.get_by_label("Temporary hit points").fill("5")
    await gm.screenshot("foundry-region")
    await gm.page.get_by_role("button", name="Update Behavior").click()
    await gm.until("uuid => fromUuidSync(uuid).system.tempHp === 5", behavior)

    await gm.select("Odo", "Odo again", "Odo’s double", "Maren")
    await gm.token("Odo").click(button="right")
    await gm.page.locator(".companion-hud-rest").dblclick()
    dialog = gm.page.locator("#companion-rest-dialog")
    await expect(dialog.get_by_label("Description")).to_have_value("A hot bath")
    await expect(dialog.get_by_label("Temporary HP")).to_have_value("5")
    assert "Odo’s double is left out" in (await gm.notifications())[0]["text"]
    await dialog.get_by_role("radio", name="Short rest").check()
    await gm.screenshot("foundry-dialog")
    await dialog.get_by_role("button", name="Start the rest").dblclick()

    tracker = gm.page.locator("#companion-window")
    await tracker.get_by_role("button", name="Advance to the end").click()
    prompt = alice.page.locator("#companion-rest-prompts")
    await prompt.get_by_role("button", name="Spend a d8").dblclick()
    await expect(prompt.locator(".cp-spent .cp-total")).to_have_count(1)
    await alice.screenshot("foundry-prompt")
    await gm.screenshot("foundry-tracker")
    async with await script_for(gm, service) as script:
        [rest] = script.state["rests"].values()
        assert sorted(member["character"] for member in rest["members"]) == sorted([odo, hireling])
        assert len(script.state["recoveries"][odo]["spent"]) == 1
    await prompt.get_by_role("button", name="Finish the rest").click()
    await expect(prompt).to_have_count(0)


async def test_a_change_that_foundry_stops_waits_for_the_gm(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    maren = await table.add_actor("medic", owner="bob")
    [gm] = await table.gather(service)
    await gm.run(VETO, odo)

    async with await script_for(gm, service) as script:
        started = await script.call("rest.start", characters=[odo, maren], kind="long", site="inn")
        await script.call("rest.advance", rest=started["rest"], until="end")
    tracker = gm.page.locator("#companion-window")
    await expect(tracker).to_contain_text("Another module may have stopped it")
    await gm.screenshot("foundry-failure")
    assert [await hit_points(gm, odo), await hit_points(gm, maren)] == [12, 21]
    assert await gm.run(SPENT_DICE, odo) == 1

    await gm.run("Hooks.off('preUpdateActor', veto)")
    await tracker.get_by_role("button", name="Try again").click()
    await gm.until("uuid => fromUuidSync(uuid).system.attributes.hp.value === 21", odo)


async def test_an_old_world_is_read_and_not_written(open_table, service):
    table = await open_table()
    await table.set_setting("core.time", 900 * 24 * HOUR)
    odo = await table.add_actor("cook", owner="alice")
    await table.add_actor("medic")
    gm, code = await asyncio.gather(table.join("gm"), pairing_code(service))
    async with Proxy(service, table.watch) as proxy:
        await gm.pair(proxy.url, code)
        await gm.run("uuid => fromUuidSync(uuid).sheet.render({force: true}).then(() => null)", odo)
        assert {op["documentName"] for _, ops in table.server.writes for op in ops} == {"Setting"}
        assert [sync["character"] for sync in proxy.sent("character.sync")] == [odo]
        assert await gm.run("game.time.worldTime") == 900 * 24 * HOUR

        burst = proxy.hold("character.sync")
        await gm.run(BURST, odo)
        await burst.wait()
        burst.let_through()
        removal = proxy.hold("character.remove")
        await gm.run("uuid => fromUuidSync(uuid).delete().then(() => null)", odo)
        await removal.wait()
        removal.let_through()
        assert [sync["sheet"]["hp"]["value"] for sync in proxy.sent("character.sync")] == [12, 3]


async def test_a_command_sees_the_edit_made_just_before_it(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    gm, alice = await table.gather(service, "alice")
    async with await script_for(gm, service) as script:
        await ready_for_hit_dice(script, odo)
    spend = alice.page.get_by_role("button", name="Spend a d8")

    # One point short of full, the lowest roll of 1 + 1 is already too much.
    await spend.evaluate(HEAL_THEN_CLICK, odo)
    await alice.until(f"uuid => ({SPENT_DICE})(uuid) === 2", odo)
    assert await hit_points(alice, odo) == 21
    async with await script_for(gm, service) as script:
        assert script.state["recoveries"][odo]["spent"][0]["healed"] == 1


async def test_a_restored_world_pauses_until_the_gm_resumes(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    async with await script_for(gm, service) as script:
        gm = await restore_with_a_die_waiting(table, gm, script, odo)

    await gm.screenshot("foundry-paused")
    assert await hit_points(gm, odo) == 12
    await gm.page.get_by_role("button", name="Apply them and resume").click()
    await gm.connected()
    await gm.until("uuid => fromUuidSync(uuid).system.attributes.hp.value === 16", odo)


async def test_a_second_gm_resumes_a_restored_service_with_one_click(open_table, service):
    table = await open_table()
    gm, other, alice = await asyncio.gather(*map(table.join, ["gm", "gm2", "alice"]))
    await gm.pair(service.url, await pairing_code(service))
    await gm.run(FROM_ANOTHER_EPOCH)
    await expect(indicator(gm)).to_have_text("Companion: paused")
    await expect(indicator(alice)).to_have_text("Companion: paused")
    await indicator(alice).click()
    await expect(alice.page.locator("#companion-connection .cp-status")).to_have_text("Paused")
    await expect(alice.page.locator("#companion-window")).to_have_count(0)

    await other.page.get_by_role("button", name="Apply them and resume").click()
    await gm.until("game.settings.get('companion', 'progress').epoch !== 'older'")
    await gm.reload()
    await expect(indicator(gm)).to_have_attribute("data-state", re.compile("connected|paused"))
    assert await indicator(gm).get_attribute("data-state") == "connected"
