"""Adopting a ship, its cargo, and a fight at sea."""

import pytest
from playwright.async_api import expect

from tests.browser.paired import hit_points
from tests.browser.party import Party
from tests.browser.script import gm_script
from tests.browser.test_driving import NEXT_TURN, START_COMBAT, add_goblin
from tests.browser.test_vehicles import HAS_HP
from tests.browser.vehicles import (
    GIVE,
    GOODS,
    button,
    close_window,
    create_vehicle,
    drop,
    group,
    open_fleet,
    open_sheet,
    target,
)
from tests.browser.web import DESK, open_tab, visit
from tests.campaign.voyages.ship import SHIP
from tests.standin.systems.heroes import hero

BALLISTA = {
    "name": "Ballista",
    "type": "weapon",
    "system": {
        "type": {"value": "siege"},
        "damage": {"base": {"number": 3, "denomination": 10, "types": ["piercing"]}},
        "range": {"value": 120, "long": 480, "units": "ft"},
    },
}
CARRIES = "([uuid, name, n]) => fromUuidSync(uuid).items.filter(i => i.name === name).length === n"
SPY_ON_SHEET = """([uuid, name]) => {
    const value = { render: () => { window.opened = name; } };
    Object.defineProperty(fromUuidSync(uuid).items.getName(name), "sheet", { value });
}"""
DROP_ON_SHEET = """([uuid, transfer]) => {
    const [actor, data] = [fromUuidSync(uuid), JSON.parse(transfer.getData("text/plain"))];
    return Hooks.call("dropActorSheetData", actor, null, data);
}"""
PACK = """async ([uuid, inside]) => {
    const [actor, item, _id] = [fromUuidSync(uuid), fromUuidSync(inside), foundry.utils.randomID()];
    const a5e = game.system.id === "a5e";
    const items = { one: { uuid: inside } };
    const system = a5e ? { objectType: "container", items, quantity: 1 } : {};
    const data = { _id, name: "Chest", type: a5e ? "object" : "container", system };
    const [chest] = await actor.createEmbeddedDocuments("Item", [data], { keepId: true });
    await item.update(a5e ? { "system.containerId": chest.uuid } : { "system.container": _id });
    return chest.uuid;
}"""
IS_PACKED = """uuid => {
    const { items } = fromUuidSync(uuid);
    const [chest, { system }] = [items.getName("Chest"), items.getName("Rations")];
    return system.container === chest.id || system.containerId === chest.uuid;
}"""
LET_OWN = "([uuid, user]) => fromUuidSync(uuid).update({ ownership: { [user]: 3 } }) && null"
APPLY_AN_ATTACK = {
    "dnd5e": """([uuid, value]) => {
        const originatingMessage = { getAssociatedActivity: () => ({ type: "attack" }) };
        fromUuidSync(uuid).applyDamage([{ value }], { originatingMessage });
    }""",
    "a5e": "([uuid, value]) => void fromUuidSync(uuid).applyDamage(value, 'fire')",
}
HAS_RATIONS = "([uuid, n]) => fromUuidSync(uuid).items.getName('Rations').system.quantity === n"


async def test_a_gm_adopts_a_ship_and_fights_three_rounds_of_broadsides(open_table, service):
    """Its record calls it Large, and gives no speed or crew."""
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice", token=False)
    record = hero("dnd5e-vehicle-sailing-ship")
    record["system"]["crew"]["value"] = [odo]
    record["system"]["traits"]["di"]["value"].append("fire")
    record["system"]["traits"]["dr"]["value"].append("cold")
    record["items"].append({"name": "Figurehead", "type": "feat"})
    ship = await table.add_actor(record, token=False, img=None)
    placed = await table.add_token(ship, name="Sailing Ship", x=100, y=100, width=2, height=2)
    [gm] = await table.gather(service)
    await gm.run(GIVE, [ship, GOODS["dnd5e"][0]])
    await gm.run(GIVE, [ship, BALLISTA])

    fleet = await open_fleet(gm)  # the first of four clicks
    await button(fleet, "Adopt Sailing Ship").click()
    await expect(fleet.get_by_label("Fill in the rest from")).to_have_value("Sailing ship")
    await fleet.get_by_label("Supply aboard").fill("200")
    await gm.screenshot("ship-adoption")
    await button(fleet, "Adopt").click()
    await expect(group(fleet, "Supply")).to_contain_text("230 of 2,400")
    await expect(group(fleet, "Pounds")).to_contain_text("0 of 200,000")
    await expect(group(fleet, "Passengers")).to_contain_text("0 of 20")
    await expect(group(fleet, "Crew")).to_contain_text("Odo")
    await expect(group(fleet, "Crew")).to_contain_text("19 of 19")
    await expect(group(fleet, "Ballista")).to_contain_text("3d10 piercing · 120/480 ft.")
    stored = await gm.run("uuid => fromUuidSync(uuid).system", ship)
    assert (stored["traits"]["size"], stored["attributes"]["hp"]["dt"]) == ("grg", 15)
    assert stored["traits"]["di"]["value"] == ["poison", "psychic", "fire"]
    await expect(fleet.get_by_role("button", name="Open: Figurehead")).to_be_visible()
    await fleet.get_by_role("button", name="Open: Figurehead").scroll_into_view_if_needed()
    await gm.screenshot("ship-features")
    await gm.until("uuid => fromUuidSync(uuid).width === 4", placed)
    await button(fleet, "All vehicles").click()
    await close_window(gm, "companion-window")

    foe = await create_vehicle(gm, "Warship")
    await table.add_token(foe, name="Warship", x=100, y=900)
    async with gm_script(service) as script:
        scratch = await script.call("vehicle.damage", vehicle=ship, amount=29, damage_type="cold")
        assert scratch["damage_taken"] == 0  # halved, it is under the threshold
        # Whatever the dice show, neither ship sinks, and a hit passes the threshold.
        gun = {"name": "Cannon", "damage": "1d4+20", "damage_type": "bludgeoning", "range": 300}
        for each in (ship, foe):
            guns = [{**gun, "hands": 3, "ammunition": 20}] * 4
            await script.call("vehicle.refit", vehicle=each, weapons=guns, hp=900)
            await script.call("vehicle.arrange", vehicle=each, crew_bonus=12)

    await gm.until(HAS_HP, [foe, 900])
    await gm.run(START_COMBAT, {"Sailing Ship": 15, "Warship": 10})
    fleet = await open_fleet(gm)
    for number in (1, 2, 3):
        for own, other in (("Sailing Ship", "Warship"), ("Warship", "Sailing Ship")):
            if (number, own) != (1, "Sailing Ship"):
                await gm.run(NEXT_TURN)
                await button(fleet, "All vehicles").click()
            await button(fleet, f"Open: {own}").click()
            await target(gm, other)
            await expect(fleet).to_contain_text(f"Aiming at {other}")
            if number == 1:  # half the guns fire now, so that the other half can while they reload
                await expect(group(fleet, "Cannon 1")).to_contain_text("90% to hit")
                for name in ("Cannon 3", "Cannon 4"):
                    await fleet.get_by_role("checkbox", name=name).uncheck()
            if number == 2:
                await button(fleet, "Reload all").click()
                await expect(group(fleet, "Cannon 1")).to_contain_text("1 of 1 loaded, 19 spare")
                await expect(button(group(fleet, "Cannon 1"), "Fire")).to_be_disabled()
                for name in ("Cannon 3", "Cannon 4"):
                    await fleet.get_by_role("checkbox", name=name).check()
            before = await hit_points(gm, ship)
            await button(fleet, "Broadside").click()
            cards = gm.chat.filter(has_text=f"{own} fires a broadside at {other}")
            await expect(cards).to_have_count(number)
            await expect(button(fleet, "Broadside")).to_be_disabled()

    await gm.screenshot("ship-broadside")
    await expect(group(fleet, "Cannon 1")).to_contain_text("0 of 1 loaded")
    await fleet.get_by_role("button", name="Undo: Warship fires a broadside").first.click()
    await expect(group(fleet, "Cannon 1")).to_contain_text("1 of 1 loaded")
    await expect(button(fleet, "Broadside")).to_be_enabled()
    await gm.until(HAS_HP, [ship, before])

    async with gm_script(service) as script:  # every shot hits, and the hull's die is a 6
        await script.call("vehicle.refit", vehicle=foe, weapons=[gun | {"name": "Carronade"}] * 4)
        await script.call("vehicle.refit", vehicle=ship, hp=100)
        await script.call("vehicle.mend", vehicle=ship, amount=100)
        shots = {"weapons": [0, 1, 2, 3], "dice": [19, 1] * 4 + [6]}
        await script.call("vehicle.broadside", vehicle=foe, target=ship, **shots)
    rolls = "8 rolls: 4 succeeded, 0 failed"
    for said in ("fires a broadside", rolls, "takes 84 bludgeoning", "Superficial"):
        await expect(gm.chat.last.get_by_text(said)).to_be_visible()


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_a_ships_cargo_and_purse_stay_its_actors(open_table, service, system):
    table = await open_table(system)
    odo = await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    ship = await create_vehicle(gm, "Keelboat")
    await table.add_token(ship, name="Keelboat")
    sheet = await open_sheet(gm, "Keelboat")
    for item in GOODS[system]:
        await drop(gm, group(sheet, "Items"), await gm.run(GIVE, [odo, item]))
        await expect(group(sheet, "Items")).to_contain_text(item["name"])
        await gm.until(CARRIES, [odo, item["name"], 0])
    await expect(group(sheet, "Pounds")).to_contain_text("210 of 1,000")
    await expect(group(sheet, "Bulky items")).to_contain_text("3 of" if system == "a5e" else "0 of")
    rum = GOODS[system][1]
    too_much = {**rum, "system": {**rum["system"], "quantity": 12}}
    too_much = await gm.run(GIVE, [odo, too_much])
    await drop(gm, group(sheet, "Items"), await gm.run(PACK, [odo, too_much]))
    await expect(group(sheet, "Items").get_by_role("alert")).to_contain_text("at most 1,000 pounds")
    assert await gm.run(CARRIES, [odo, "Rum", 1])

    await group(sheet, "Supply").get_by_label("Amount").fill("4")
    await button(group(sheet, "Supply"), "Unload").click()
    await gm.until(HAS_RATIONS, [ship, 26])
    await sheet.get_by_label("Gold pieces").fill("12.5")
    await button(sheet, "Put in").click()
    await gm.until("uuid => fromUuidSync(uuid).system.currency.sp === 5", ship)
    await expect(sheet).to_contain_text("Purse: 12.5 gp")
    await expect(group(sheet, "Supply")).to_contain_text("26 of 80")
    await gm.screenshot(f"ship-cargo-{system}")

    transfer = await gm.page.evaluate_handle("new DataTransfer()")
    casks = sheet.get_by_role("listitem").filter(has_text="Rum")
    await casks.dispatch_event("dragstart", {"dataTransfer": transfer})
    assert await gm.page.evaluate(DROP_ON_SHEET, [odo, transfer]) is False
    await expect(casks).to_have_count(0)
    assert await gm.run(CARRIES, [odo, "Rum", 2])
    await gm.run(SPY_ON_SHEET, [ship, "Rations"])
    await button(sheet, "Open: Rations").click()
    await gm.until("() => window.opened === 'Rations'")
    await button(sheet, "Delete: Rations").click()
    await button(sheet, "Yes, do it").click()
    await expect(group(sheet, "Supply")).to_contain_text("0 of 80")
    await gm.until(CARRIES, [ship, "Rations", 0])

    rations = await gm.run(GIVE, [odo, GOODS[system][0]])
    chest = {"type": "Item", "uuid": await gm.run(PACK, [odo, rations])}
    await transfer.evaluate("(t, data) => t.setData('text/plain', JSON.stringify(data))", chest)
    assert await gm.page.evaluate(DROP_ON_SHEET, [ship, transfer]) is False  # beside the list
    await gm.until(CARRIES, [odo, "Rations", 0])
    await expect(group(sheet, "Supply")).to_contain_text("30 of 80")
    assert await gm.run(IS_PACKED, ship)

    if system == "a5e":  # which has no damage threshold of its own
        for amount in (9, 10):
            await gm.run("([id, n]) => fromUuidSync(id).applyDamage(n, 'fire')", [ship, amount])
        await gm.until(HAS_HP, [ship, 90])
    else:  # as 0.1.0 left an actor that it adopted
        async with gm_script(service) as script:
            await script.call("vehicle.refit", vehicle=ship, damage_threshold=0)
        await gm.until("id => !fromUuidSync(id).system.attributes.hp.dt", ship)
        older = {"system.attributes.hp.dt": 12, "flags.companion.figures": "{}"}
        await gm.run("([id, data]) => fromUuidSync(id).update(data) && null", [ship, older])
        await expect(sheet.locator(".cp-stats")).to_contain_text("Threshold12")


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_armor_counts_when_a_player_applies_a_card(open_table, service, system):
    table = await open_table(system)
    gm, alice = await table.gather(service, "alice")
    gunship = await create_vehicle(gm, "Gunship")  # 100 HP, and light armor stops 2
    await gm.run(LET_OWN, [gunship, alice.user_id])
    await alice.until("uuid => fromUuidSync(uuid).isOwner", gunship)
    await alice.until("uuid => uuid in game.modules.get('companion').api.view.vehicles", gunship)

    await alice.run(APPLY_AN_ATTACK[system], [gunship, 12])
    if system == "a5e":
        await button(alice.page, "An attack").click()

    await expect(gm.chat.last).to_contain_text("90 of 100 HP")
    assert await hit_points(gm, gunship) == 90
    assert "stops 2" in (await alice.notifications())[-1]["text"]


async def test_an_unticked_weapon_stays_so_when_another_is_taken_off(watch, service):
    party, gun = Party(service), {"damage": "1d4", "damage_type": "piercing", "range": 300}
    guns = [{"name": name, **gun} for name in ("Ballista", "Cannon", "Harpoon")]
    await party.call("vehicle.create", vehicle="gull", **SHIP | {"name": "Gull", "weapons": guns})
    await party.call("vehicle.arrange", vehicle="gull", hands=1)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "Vehicles")
    await button(page, "Open: Gull").click()
    await page.get_by_role("checkbox", name="Cannon").uncheck()

    await party.call("vehicle.refit", vehicle="gull", weapons=guns[1:])

    await expect(page.get_by_role("checkbox", name="Ballista")).to_have_count(0)
    assert not await page.get_by_role("checkbox", name="Cannon").is_checked()
    assert await page.get_by_role("checkbox", name="Harpoon").is_checked()


async def test_heavy_equipment_stops_asking_for_a_target_once_it_has_one(open_table, service):
    table = await open_table("dnd5e")
    await add_goblin(table, "Goblin", 600)
    [gm] = await table.gather(service)
    car = await create_vehicle(gm, "Car")
    await table.add_token(car, name="Car")
    async with gm_script(service) as script:
        await script.call("vehicle.refit", vehicle=car, properties=["heavy_equipment"])
        await script.call("vehicle.arrange", vehicle=car, hands=1)
    sheet = await open_sheet(gm, "Car")
    await button(sheet, "Strike").click()
    await expect(sheet).to_contain_text("There is no target")

    await target(gm, "Goblin")
    await gm.run("Hooks.callAll('targetToken')")

    await expect(sheet.get_by_label("Target", exact=True)).to_have_count(0)
    assert "There is no target" not in await sheet.inner_text()
    await button(sheet, "Strike").click()
    await expect(gm.chat.last).to_contain_text("attacks Goblin with the heavy equipment")
