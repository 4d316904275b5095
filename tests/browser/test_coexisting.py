"""What Foundry, the game system and other modules do of their own accord, around what we do."""

from playwright.async_api import expect

from tests.browser.paired import hit_points, indicator
from tests.browser.resting import (
    DAY,
    HOUR,
    button,
    card,
    edit,
    expect_sheet,
    start_rest,
    tracker,
)
from tests.browser.script import gm_script
from tests.browser.vehicles import create_vehicle

ONLOOKERS = {"id": "onlookers", "url": "/neighbours", "esmodules": ["onlookers.mjs"]}
USE_CALENDAR = "async name => (await import('/neighbours/calendars.mjs'))[name]()"
MOVE_AC_AND_HIT_POINTS = """() => {
    const { prototype } = CONFIG.Actor.documentClass;
    const prepare = prototype.prepareDerivedData;
    prototype.prepareDerivedData = function () {
        prepare.call(this);
        for (const { attributes } of [this.system, this._source.system]) {
            delete attributes.ac.flat;
            delete attributes.hp.value;
        }
    };
    for (const actor of game.actors) actor.reset();
}"""
APPLY_WOUND = """async creature => {
    const scripts = "/sources/foundry-module/scripts";
    const { applyWound } = await import(`${scripts}/foundry/driving/effects.mjs`);
    const { PathGuard } = await import(`${scripts}/systems/paths.mjs`);
    const change = { creature, hp: -3, temp_hp: -1 };
    return applyWound(new PathGuard(), { id: "crash", change });
}"""


async def test_a_rest_pauses_nothing_tests_no_concentration_and_shows_its_dice(open_table, service):
    table = await open_table("dnd5e", other_modules=[ONLOOKERS])
    spell = {"_id": "spell".ljust(16, "0"), "name": "Hex", "statuses": ["concentrating"]}
    odo = await table.add_actor("cook", owner="alice", effects=[spell])
    [gm] = await table.gather(service)
    await edit(gm, "Odo", {"system.attributes.hp.temp": 900})
    await start_rest(gm, ["Odo"], "Inn")

    await button(tracker(gm), "Advance to the end").press("Space")

    await expect_sheet(gm, "Odo", temp=0)
    await expect(card(gm, "Odo finishes")).to_have_count(1)
    await expect(card(gm, "Concentration")).to_have_count(0)
    await indicator(gm).press("Space")
    await expect(gm.page.locator("#companion-connection")).to_be_visible()
    assert not await gm.run("game.paused")

    async with gm_script(service) as script:
        await script.call("check.roll", character=odo, ability="str", mode="advantage", dice=[7, 9])
    await gm.until("onlookers.thrown.length")
    assert await gm.run("onlookers") == {"thrown": ["d20: 7", "d20: 9"], "scrambled": []}
    await edit(gm, "Odo", {"system.attributes.hp.value": 1})
    await expect(card(gm, "Concentration")).to_have_count(1)


async def test_no_calendar_stalls_the_table(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    advice = gm.page.locator("#companion-advice")

    async with gm_script(service) as script:

        async def pass_an_hour(day_seconds):
            await gm.run(f"game.time.advance({HOUR}).then(() => null)")
            await gm.run("game.modules.get('companion').api.send('history.list').then(() => null)")
            await script.call("history.list")
            clock = script.state["campaign"]["clock"]
            assert clock["now"] == await gm.run("game.time.worldTime")
            assert clock["day_seconds"] == day_seconds
            await expect(indicator(gm)).to_have_text("Companion: connected")

        for module, date in (("calendaria", "1 January, 01"), ("seasonsAndStars", "January 1, 03")):
            await gm.run(USE_CALENDAR, module)
            await pass_an_hour(DAY)
            await script.call("clock.advance", seconds=0)
            await expect(card(gm, date)).to_have_count(1)
            await pass_an_hour(DAY)
        await gm.run("game.time.calendar.years.leapYear = { leapStart: -3, leapInterval: 4 }")
        await gm.run("game.time.calendar.days.hoursPerDay = 24.6")
        await pass_an_hour(88_560)
        await expect(advice).to_have_count(0)

        await gm.run("game.time.calendar.months = { values: [{ name: 'Never', days: 0 }] }")
        await gm.run("game.time.calendar.days.hoursPerDay = 30")
        await pass_an_hour(30 * HOUR)
        await expect(advice).to_contain_text("a year must have days")
        await gm.screenshot("advice-calendar")

        await gm.run("game.time.calendar.days.hoursPerDay = 0.5")
        await pass_an_hour(30 * HOUR)
        await expect(advice).to_contain_text("A day’s length in seconds must be 3,600 or more.")

        await gm.run("game.time.calendar.days = null")
        await gm.run(f"game.time.advance({HOUR}).then(() => null)")
        await expect(advice).to_contain_text("The calendar is not of a kind that Companion accepts")


async def test_a_vehicles_moved_fields_are_left_alone(open_table, service):
    table = await open_table("dnd5e")
    [gm] = await table.gather(service)
    car = await create_vehicle(gm, "Car")
    whole = await hit_points(gm, car)
    await gm.run(MOVE_AC_AND_HIT_POINTS)
    before = len(table.server.writes)

    async with gm_script(service) as script:
        design = (await script.call("vehicle.get", vehicle=car))["design"]
        await script.call("vehicle.damage", vehicle=car, amount=5, damage_type="fire")
        await script.call("vehicle.refit", vehicle=car, **design | {"ac": 19, "speed": 35})
        await gm.until("game.actors.getName('Car').system.attributes.movement.walk === 35")

        moved = "cannot find AC and hit points."
        await expect(gm.page.locator("#companion-advice")).to_contain_text(moved)
        assert (await script.call("vehicle.get", vehicle=car))["hp"]["value"] == whole - 5

    assert await gm.run(APPLY_WOUND, car) == {"creature": car, "hp": 0, "temp_hp": 0}
    operations = [each for _, batch in table.server.writes[before:] for each in batch]
    [[written]] = [each["entries"] for each in operations if each["documentName"] == "Actor"]
    assert written["system"] == {"attributes": {"movement": {"walk": 35}}}
