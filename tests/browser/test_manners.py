"""Large worlds, deleted actors, jumps in time, popped-out windows, and being switched off."""

from playwright.async_api import expect

from tests.browser.paired import restore_with_a_die_waiting, script_for
from tests.browser.resting import (
    DAY,
    button,
    expect_sheet,
    native_athletics,
    start_rest,
    tracker,
)
from tests.browser.vehicles import create_vehicle

WOUND_EVERYONE = """async () => {
    const wound = ({ id }) => ({ _id: id, "system.attributes.hp.value": 7 });
    await Actor.updateDocuments(game.actors.contents.slice(0, 20).map(wound));
}"""


async def test_a_large_world_with_actors_deleted_behind_its_back(open_table, service):
    table = await open_table()
    odo, maren, ilsa = [
        await table.add_actor(name, owner="alice") for name in ("cook", "medic", "renamed-caster")
    ]
    actors = table.server.world.data["actors"]
    extra = {"name": "Extra", "type": "character", "system": {}, "ownership": {"default": 0}}
    actors += [extra | {"_id": f"{number:016}"} for number in range(1997)]
    [gm] = await table.gather(service)
    await gm.run(WOUND_EVERYONE)

    async with await script_for(gm, service) as script:
        assert await gm.run("game.actors.size") == 2000
        assert script.state["characters"].keys() == {odo, maren, ilsa}

        await gm.page.goto("about:blank")
        table.server.world.data["actors"] = table.server.world.data["actors"][:1]
        gm = await table.join("gm")
        advice = gm.page.locator("#companion-advice")
        await expect(advice.get_by_role("region")).to_have_count(2)
        await gm.screenshot("advice-vanished")
        assert (await script.call("character.get", character=maren))["sheet"]["name"] == "Maren"

        await button(advice, "Remove Maren").click()
        await button(advice, "Yes, do it").click()
        await expect(advice).not_to_contain_text("Maren")
        await button(advice, "Keep the records").click()
        await expect(advice).to_have_count(0)
        await script.call("character.get", character=ilsa)
        assert script.state["characters"].keys() == {odo, ilsa}


async def test_advice_on_a_deleted_vehicle_says_that_removing_it_can_be_undone(open_table, service):
    table = await open_table()
    [gm] = await table.gather(service)
    car = await create_vehicle(gm, "Car")
    async with await script_for(gm, service) as script:
        await gm.page.goto("about:blank")
        table.server.world.data["actors"] = []
        gm = await table.join("gm")
        advice = gm.page.locator("#companion-advice")
        await expect(advice).to_contain_text("you can undo that from History")
        await expect(advice).not_to_contain_text("cannot be undone")

        await button(advice, "Remove Car").click()
        await button(advice, "Yes, do it").click()
        await expect(advice).to_have_count(0)
        removal, *_ = (await script.call("history.list"))["outcomes"]
        await script.call("history.undo", seq=removal["seq"])
        assert (await script.call("vehicle.get", vehicle=car))["design"]["name"] == "Car"


async def test_a_jump_in_time_a_popped_out_tracker_and_switching_off(open_table, service):
    table = await open_table()
    await table.add_actor("fighter-wizard", owner="alice")
    [gm] = await table.gather(service)
    await start_rest(gm, ["Brenna"], "At sea")

    await gm.run(f"game.time.set({40 * DAY})")
    await button(tracker(gm), "Only the calendar changed").click()
    await expect(tracker(gm)).not_to_contain_text("jumped")
    await expect_sheet(gm, "Brenna", hp=20)

    async with gm.page.expect_popup() as opening:
        await gm.run("void foundry.applications.instances.get('companion-window').detachWindow()")
    popped = (await opening.value).locator("#companion-window")
    assert await native_athletics(gm, "Brenna") == 10 + 7 - 4
    await gm.run(f"game.time.set({80 * DAY})")
    await button(popped, "The time passed").click()
    await expect(popped).to_contain_text("Brenna finishes a long rest")
    await expect_sheet(gm, "Brenna", hp=74)

    await gm.reload()
    await gm.connected()
    await start_rest(gm, ["Brenna"], "At sea")
    table.server.modules.clear()
    await gm.reload()
    assert await native_athletics(gm, "Brenna") == 10 + 7
    assert "ActiveEffect" not in str(table.server.writes)


async def test_a_restored_world_can_discard_what_waits(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    async with await script_for(gm, service) as script:
        gm = await restore_with_a_die_waiting(table, gm, script, odo)
        await button(tracker(gm), "Discard them and resume").click()
        await button(tracker(gm), "Yes, do it").click()
        await gm.connected()

        assert (await script.call("character.get", character=odo))["sheet"]["hp"]["value"] == 12
        assert script.state["campaign"]["foundry"] == {"waiting": 0, "paused": None}
        await expect_sheet(gm, "Odo", hp=12, d8=2)
