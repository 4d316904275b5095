"""Vehicles and those aboard, while the GM and the players handle their tokens as they please."""

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.paired import hit_points
from tests.browser.script import gm_script
from tests.browser.test_driving import (
    EAST,
    NEXT_TURN,
    ROW,
    START_COMBAT,
    add_goblin,
    arrives,
    drag,
)
from tests.browser.vehicles import button, create_vehicle, group, make_handy, open_fleet, open_sheet

UPDATE = "([uuid, changes]) => fromUuidSync(uuid).update(changes).then(() => null)"
HP = "system.attributes.hp.value"
PLACE = """async ([actor, data]) => {
    const token = { ...data, actorId: fromUuidSync(actor).id };
    return (await canvas.scene.createEmbeddedDocuments("Token", [token]))[0].uuid;
}"""
TRADE_TAR_FOR_RUM = """async token => {
    const { actor } = fromUuidSync(token);
    await actor.items.getName("Tar").delete();
    await actor.createEmbeddedDocuments("Item", [{ name: "Rum", type: "loot" }]);
}"""
HAS_A_PASSENGER = """id =>
    game.modules.get("companion").api.view.vehicles[id]?.stations.passenger.occupants.length"""
CAR = {"name": "Car", "x": 200, "y": ROW, "width": 2, "height": 2, "rotation": EAST}


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_a_car_coasts_once_its_goblin_is_down_or_deleted(open_table, service, system):
    table = await open_table(system)
    goblin = await add_goblin(table, "Goblin", 200)
    corpse = await add_goblin(table, "Corpse", 500)
    await add_goblin(table, "Boss", 200, ROW + 300)
    [gm] = await table.gather(service)
    car = await create_vehicle(gm, "Car")
    await gm.run(PLACE, [car, CAR | {"actorLink": True}])
    await gm.run(UPDATE, [corpse, {HP: 0}])

    async with gm_script(service) as script:
        design = (await script.call("vehicle.get", vehicle=car))["design"]
        await script.call("vehicle.refit", vehicle=car, **design | {"speed": 20})
        await script.call(
            "vehicle.board", vehicle=car, character=goblin, name="G", station="driver"
        )
    await gm.run(START_COMBAT, {"Boss": 15, "Goblin": 10})
    sheet = await open_sheet(gm, "Car")
    await button(sheet, "Stunt").click()
    await expect(sheet).to_contain_text("tries a stunt only on the turn of its driver")
    await gm.run(NEXT_TURN)
    await button(sheet, "Drive").click()
    await arrives(gm, "Goblin", 600)
    assert await hit_points(gm, car) == design["hp"]

    await gm.run(UPDATE, [goblin, {HP: 0}])
    await gm.run(NEXT_TURN)
    await arrives(gm, "Car", 1_000)
    await arrives(gm, "Goblin", 1_000)

    await gm.run(UPDATE, [goblin, {HP: 5}])
    await gm.run(NEXT_TURN)
    await gm.run("uuid => fromUuidSync(uuid).token.delete().then(() => null)", goblin)
    await expect(group(sheet, "Driver")).to_contain_text("0 of 1")
    await gm.run(NEXT_TURN)
    await arrives(gm, "Car", 1_400)

    await gm.run(UPDATE, [car, {"name": "Jalopy"}])
    await expect(sheet.locator(".window-title")).to_have_text("Jalopy")
    await gm.screenshot(f"occupants-coasting-{system}")


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_walking_off_with_a_gm_and_without(open_table, service, system):
    table = await open_table(system)
    odo = await table.add_actor("cook", owner="alice", token=False)
    ida = await table.add_actor("medic", owner="alice", token=False, name="Ida")
    await table.add_token(odo, name="Odo", x=200, y=ROW)
    await table.add_token(ida, name="Ida", x=200, y=ROW + 100)
    gm, alice = await table.gather(service, "alice")
    await make_handy(gm, odo, system)
    car, truck = await create_vehicle(gm, "Car"), await create_vehicle(gm, "Truck")
    await gm.run(PLACE, [car, CAR | {"actorLink": True}])  # placed last, yet below its riders
    ambush = {"name": "Truck", "x": 900, "y": ROW, "width": 3, "height": 3, "hidden": True}
    ambush = await gm.run(PLACE, [truck, ambush])

    async with gm_script(service) as script:
        await script.call("vehicle.board", vehicle=car, character=odo, station="driver")
        await script.call("vehicle.board", vehicle=car, character=ida, station="passenger")
        await script.call("vehicle.lock", vehicle=car)
    sheet = await open_sheet(alice, "Car")
    await sheet.get_by_label("Hacker").select_option(label="Odo")
    await button(sheet, "Hotwire (DC 12)").click()
    await expect(sheet.get_by_label("Hacker").get_by_role("option")).to_have_text(["Ida"])
    await alice.screenshot(f"occupants-hotwire-{system}")

    await drag(alice, "Odo", right=1)
    await arrives(alice, "Ida", 300, ROW + 100)
    await expect(group(sheet, "Passengers")).to_contain_text("1 of 3")
    await drag(alice, "Ida", right=0, down=1)
    await expect(group(sheet, "Passengers")).to_contain_text("0 of 3")

    await gm.run(UPDATE, [ambush, {"hidden": False}])
    question = await drag(alice, "Odo", right=7)
    await expect(question.get_by_role("listitem")).to_contain_text(["Truck Stops the vehicle"])
    await button(question, "Cancel").click()
    fleet = await open_fleet(alice)
    await expect(group(fleet, "Truck")).to_have_count(2)
    await resting.close(fleet)

    await gm.page.close()
    await expect(alice.page.locator(".companion-indicator")).not_to_have_attribute(
        "data-state", "connected"
    )
    await drag(alice, "Odo", right=0, down=-1)
    await arrives(alice, "Odo", 300, ROW - 100)
    await arrives(alice, "Car", 300)
    await table.join("gm")
    await expect(group(sheet, "Driver")).to_contain_text("0 of 1")


async def test_those_selected_with_a_vehicle_keep_their_seats(open_table, service):
    table = await open_table("a5e")
    odo = await table.add_actor("cook", owner="alice", token=False)
    ida = await table.add_actor("medic", owner="alice", token=False, name="Ida")
    await table.add_token(odo, name="Odo", x=200, y=ROW)
    await table.add_token(ida, name="Ida", x=200, y=ROW + 100)
    await add_goblin(table, "Goblin", 1_000)
    gm, alice = await table.gather(service, "alice")
    car = await create_vehicle(gm, "Car")
    await gm.run(PLACE, [car, CAR | {"actorLink": True}])

    async def all_arrive(x):
        for seat in (gm, alice):
            for name, y in (("Car", ROW), ("Odo", ROW), ("Ida", ROW + 100)):
                await arrives(seat, name, x, y)

    async with gm_script(service) as script:
        await script.call("vehicle.board", vehicle=car, character=odo, station="driver")
        await script.call("vehicle.board", vehicle=car, character=ida, station="passenger")
        await alice.until(HAS_A_PASSENGER, car)
        await alice.select("Ida", "Odo")
        await drag(alice, "Odo", right=2)
        await all_arrive(400)

        await gm.select("Ida", "Odo")
        await gm.run(
            "() => canvas.scene.tokens.getName('Car').object.control({releaseOthers: false})"
        )
        await drag(gm, "Car", right=2)
        await all_arrive(600)
        await button(await drag(gm, "Car", right=5), "Reposition without rules").click()
        await all_arrive(1_100)

    await gm.token("Car").dispatch_event("dblclick")
    sheet = gm.window("Car")
    await expect(sheet).to_contain_text("Drag the vehicle’s token")
    await button(sheet, "Stunt").click()
    await expect(resting.card(gm, "a stunt in Car")).to_have_count(1)
    await expect(group(sheet, "Passengers")).to_contain_text("1 of 3")


async def test_a_ship_that_was_placed_unlinked_is_adopted_as_it_stands(open_table, service):
    table = await open_table("dnd5e")
    attributes = {"ac": {"calc": "flat", "flat": 15}, "hp": {"value": 300, "max": 300}}
    system = {"attributes": attributes | {"movement": {"swim": 30}}, "crew": {"max": 1}}
    cargo = [{"name": name, "type": "loot"} for name in ("Rope", "Tar")]
    record = {"name": "Cog", "type": "vehicle", "system": system, "items": cargo}
    ship = await table.add_actor(record, token=False)
    token = await table.add_token(ship, name="Gull", linked=False)
    [gm] = await table.gather(service)
    await gm.run(UPDATE, [f"{token}.{ship}", {HP: 200}])
    await gm.run(TRADE_TAR_FOR_RUM, token)

    fleet = await open_fleet(gm)
    await button(fleet, "Adopt Gull").click()
    await fleet.get_by_label("Weapon to add").select_option("Ballista")
    await button(fleet, "Add weapon").click()
    await button(fleet, "Adopt").click()
    await button(fleet, "All vehicles").click()
    await expect(group(fleet, "Gull")).to_have_count(1)
    await resting.close(fleet)
    sheet = await open_sheet(gm, "Gull")
    await expect(sheet).to_contain_text("Ballista")
    await gm.screenshot("occupants-adopted")
    assert await hit_points(gm, ship) == 200
    assert await gm.run("token => fromUuidSync(token).actor.uuid", token) == ship
    assert await gm.run("s => fromUuidSync(s).items.map(i => i.name)", ship) == ["Rope", "Rum"]
