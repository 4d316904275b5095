"""The vehicle sheet in Foundry, and the catalogue on the web page."""

import pytest
from playwright.async_api import expect

from tests.browser.linguists import say
from tests.browser.paired import hit_points
from tests.browser.script import gm_script
from tests.browser.vehicles import (
    GIVE,
    GOODS,
    button,
    close_window,
    create_vehicle,
    drop,
    group,
    make_handy,
    open_fleet,
    open_sheet,
    target,
)
from tests.waiting import eventually

HURT = "([uuid, hp]) => fromUuidSync(uuid).update({'system.attributes.hp.value': hp}) && null"
HAS_HP = "([uuid, hp]) => fromUuidSync(uuid).system.attributes.hp.value === hp"
# As dnd5e's `applyDamage` asks, for the damage on an activity's chat card.
SYSTEM_MAY_APPLY = """([uuid, amount, type]) => {
    const originatingMessage = { getAssociatedActivity: () => ({ type }) };
    const actor = fromUuidSync(uuid);
    return Hooks.call("dnd5e.preApplyDamage", actor, amount, {}, { originatingMessage });
}"""


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_a_player_takes_a_gunship_that_is_not_theirs(open_table, service, system):
    table = await open_table(system)
    odo = await table.add_actor("cook", owner="alice")
    maren = await table.add_actor("medic", owner="bob")
    gm, alice = await table.gather(service, "alice")
    await make_handy(gm, odo, system)
    gunship = await create_vehicle(gm, "Gunship")
    await table.add_token(gunship, name="Gunship")
    stored = await gm.run("uuid => fromUuidSync(uuid).system", gunship)
    assert (stored["traits"]["size"], stored["abilities"]["str"]["value"]) == ("huge", 18)
    assert (stored["attributes"]["ac"]["value"], stored["attributes"]["hp"]["max"]) == (16, 100)

    await gm.select("Gunship")  # on a5e it is an NPC, but it must not become a character
    await say(gm, "/speak Common Hello")
    await expect(gm.page.locator("#companion-speak")).to_be_visible()
    assert "Select the token that is" in (await gm.notifications())[-1]["text"]
    await close_window(gm, "companion-speak")

    gms = await open_sheet(gm, "Gunship")
    await drop(gm, group(gms, "Crew"), maren)
    await gms.get_by_text("Crew, lock and stores").click()
    await button(gms, "Lock it").click()
    await gms.get_by_text("Damage and collisions").click()
    await expect(button(gms, "Restore HP")).to_have_attribute("title", "Gunship is undamaged.")

    sheet = await open_sheet(alice, "Gunship")
    await expect(group(sheet, "Crew")).to_contain_text("Maren")
    await expect(button(sheet, "Leave: Maren")).to_have_count(0)
    await button(group(sheet, "Driver"), "Seat Odo").click()
    await expect(sheet).to_contain_text("its driver must hotwire it")
    await button(sheet, "Hotwire (DC 18)").click()  # Odo adds 30 to every check
    await expect(group(sheet, "Odo")).to_contain_text("d6")
    await table.add_token(maren, name="Decoy", linked=False)
    await target(alice, "Decoy")
    await expect(sheet).to_contain_text("Aiming at Decoy")
    await button(group(sheet, "Rocket pod"), "Fire").click()
    await expect(group(sheet, "Rocket pod")).to_contain_text("3 of 4 loaded, 4 spare")
    await button(group(sheet, "Rocket pod"), "Reload").click()
    await expect(group(sheet, "Rocket pod")).to_contain_text("4 of 4 loaded, 3 spare")
    amount = group(sheet, "Supply").get_by_label("Amount")
    await amount.fill("-3")
    await button(group(sheet, "Supply"), "Unload").click(force=True)
    await expect(sheet.get_by_role("alert")).to_contain_text("above 0", timeout=5_000)
    await amount.fill("81")
    await amount.press("Enter")
    await expect(sheet.get_by_role("alert")).to_contain_text("at most 80 Supply")
    await amount.fill("30")
    await amount.press("Enter")
    await expect(group(sheet, "Supply")).to_contain_text("30 of 80")

    async with gm_script(service) as script:
        await gm.run(HURT, [gunship, 50])
        await expect(sheet.get_by_role("region", name="Malfunctions and repair")).to_contain_text(
            "Malfunction: "
        )
        hurt = await script.call("vehicle.get", vehicle=gunship)
        left = 25 if hurt["malfunctions"] == ["integrity"] else 50
        if system == "dnd5e":
            assert await gm.run(SYSTEM_MAY_APPLY, [gunship, 12, "save"])
            assert not await gm.run(SYSTEM_MAY_APPLY, [gunship, 12, "attack"])
        else:
            await gm.run("uuid => fromUuidSync(uuid).applyDamage(12, 'fire') && null", gunship)
            await gm.screenshot("vehicle-card-damage-a5e")
            await button(gm.page, "An attack").click()
        await alice.until(HAS_HP, [gunship, left - 10])
        await expect(gm.chat.filter(has_text="Malfunction: ")).to_have_count(1)

        await button(sheet, "Repair in a rest").click()
        await expect(sheet).to_contain_text("Odo will have it repaired")
        await sheet.get_by_role("heading", name="Gunship").last.scroll_into_view_if_needed()
        await alice.screenshot(f"vehicle-sheet-{system}")
        rest = await script.call("rest.start", characters=[odo], kind="short", site="inn")
        await script.call("rest.advance", rest=rest["rest"], until="end")
        await script.call("rest.finish_for", rest=rest["rest"])
        await expect(button(sheet, "Call off the repair")).to_have_count(0)
        assert (await script.call("vehicle.get", vehicle=gunship))["malfunctions"] == []

    await gm.run("uuid => fromUuidSync(uuid).delete() && null", maren)
    await close_window(gm, "companion-window")
    await expect(group(gms, "Crew")).to_contain_text("0 of 1")

    await button(gms, "Unlock it").click()
    await expect(gms.get_by_role("alert")).to_contain_text("forgets who may drive it")

    await gm.use_theme("dark")
    await button(gms, "Change its figures").scroll_into_view_if_needed()
    await gm.screenshot(f"vehicle-gm-{system}")
    await button(gms, "Change its figures").click()
    await gms.get_by_label("Name").first.fill("W" * 201)
    await button(gms, "Save").click()
    await expect(gms.get_by_role("alert")).to_have_text("Correct this first: Name.")
    await gms.get_by_label("Name").first.fill("<b>Wasp</b>")
    await gms.get_by_label("AC", exact=True).fill("19")
    await gms.get_by_label("HP", exact=True).fill("120")
    await button(gms, "Save").click()
    await expect(sheet.locator("h2")).to_have_text("<b>Wasp</b>")
    await alice.until(
        """uuid => {
          const {ac, hp} = fromUuidSync(uuid).system.attributes;
          return ac.value === 19 && hp.max === 120;
        }""",
        gunship,
    )
    assert await hit_points(alice, gunship) == left - 10

    await gm.run(HURT, [gunship, 0])
    await expect(button(gms, "Collide")).to_be_disabled()
    await expect(button(gms, "Restore HP")).to_have_attribute(
        "title", "Type a whole number above 0 first."
    )
    await amount.fill("10")
    await button(group(sheet, "Supply"), "Load").click(force=True)
    await expect(group(sheet, "Supply").get_by_role("alert")).to_contain_text("is destroyed")
    await alice.screenshot(f"vehicle-wreck-{system}")
    await amount.fill("2000000")
    await button(group(sheet, "Supply"), "Unload").click(force=True)
    await expect(group(sheet, "Supply").get_by_role("alert")).to_contain_text("cannot unload")
    await amount.fill("10")
    await button(group(sheet, "Supply"), "Unload").click()
    await expect(amount).to_have_value("")


async def test_adopting_a_ship_whose_tokens_are_unlinked(open_table, service):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice")
    attributes = {
        "ac": {"calc": "default", "flat": 15},
        "hp": {"value": 300, "max": 300},
        "movement": {"swim": 9, "units": "m"},
        "capacity": {"creature": "40", "cargo": {"value": 100, "units": "tn"}},
    }
    record = {"name": "Cog", "type": "vehicle", "system": {"attributes": attributes}}
    ship = await table.add_actor(record, token=False)
    first, second = [
        f"{await table.add_token(ship, name=name, linked=False)}.{ship}"
        for name in ("Gull", "Tern")
    ]
    [gm] = await table.gather(service)

    fleet = await open_fleet(gm)
    await button(fleet, "Adopt Cog").click()
    await expect(fleet).to_contain_text("carries 40 creatures")
    await expect(fleet.get_by_label("Speed (ft.)")).to_have_value("30")
    await fleet.get_by_label("Fill in the rest from").select_option("")
    await expect(fleet.get_by_label("Size", exact=True)).to_have_value("large")
    await fleet.get_by_label("Size", exact=True).select_option("gargantuan")
    await fleet.get_by_label("Minimum crew").fill("20")
    await expect(fleet.locator(".cp-stats")).to_contain_text("Passengers20")
    await fleet.get_by_role("heading", name="Adopt a vehicle").scroll_into_view_if_needed()
    await gm.screenshot("vehicle-adoption")
    await button(fleet, "Adopt").click()
    await button(fleet, "All vehicles").click()
    await expect(group(fleet, "Tern")).to_contain_text("Gargantuan civilian water vehicle")

    async with gm_script(service) as script:
        await gm.run(HURT, [second, 140])
        await expect(gm.chat.filter(has_text="Tern loses 160 HP")).to_have_count(1)
        states = [await script.call("vehicle.get", vehicle=each) for each in (ship, first, second)]
        assert [len(each["malfunctions"]) for each in states] == [0, 0, 1]
        await gm.screenshot("vehicle-fleet")
        await button(fleet, "Open: Tern").click()
        await fleet.get_by_role("button", name="Undo: Tern loses 160 HP").click()
        await gm.until(HAS_HP, [second, 300])
        await gm.run(HURT, [ship, 290])
        await gm.until(HAS_HP, [ship, 290])
        assert await hit_points(gm, first) == 300
        await script.call("vehicle.board", vehicle=first, character=odo, station="passenger")

    await button(fleet, "Take out of play").click(force=True)
    await expect(fleet.get_by_role("alert")).to_contain_text("Delete the token instead")
    await table.add_region("Shore", "companion.restSite", {"site": "camp"})
    await gm.run("uuid => fromUuidSync(uuid).token.delete() && null", second)
    await expect(fleet).to_contain_text("This vehicle is not in play")
    await expect(fleet.locator(".cp-log")).to_contain_text("Tern loses 160 HP")
    await expect(fleet.locator(".cp-log")).not_to_contain_text("Odo")  # He boarded the other.
    await close_window(gm, "companion-window")
    await gm.select("Odo")
    await gm.page.locator("[data-tool=companionRest]").click()
    await expect(gm.page.locator("#companion-rest-dialog [value=sea]")).to_be_checked()


async def test_an_adoption_that_is_refused_or_undone_leaves_the_actor_its_own(open_table, service):
    table = await open_table("dnd5e")
    attributes = {"ac": {"flat": 15}, "hp": {"value": 300, "max": 300}, "movement": {"swim": 30}}
    rations, rum = GOODS["dnd5e"]
    record = {"name": "Cog", "type": "vehicle", "system": {"attributes": attributes}}
    ship = await table.add_actor(record | {"items": [rum]}, token=False)
    on_the_map = f"{await table.add_token(ship, name='Gull', linked=False)}.{ship}"
    [gm] = await table.gather(service)
    await gm.run(HURT, [on_the_map, 200])
    await gm.run(
        "async uuid => void await fromUuidSync(uuid).items.contents[0].delete()", on_the_map
    )
    await gm.run(GIVE, [on_the_map, rations])
    holds = """([uuid, hp, items]) => {
        const actor = fromUuidSync(uuid);
        const names = actor.items.map(({name}) => name).sort().join();
        return actor.system.attributes.hp.value === hp && names === items;
    }"""

    fleet = await open_fleet(gm)
    await button(fleet, "Adopt Gull").click()
    await fleet.get_by_label("Supply aboard").fill("41")
    await button(fleet, "Adopt").click()
    await expect(fleet.get_by_role("alert")).to_contain_text("at most 40 Supply")
    assert await gm.run(holds, [ship, 300, "Rum"])

    await fleet.get_by_label("Supply aboard").fill("")
    await button(fleet, "Adopt").click()
    await gm.until(holds, [ship, 200, "Rations"])
    await gm.run(GIVE, [ship, rum | {"name": "Tar"}])
    await fleet.get_by_role("button", name="Undo: New vehicle").click()
    await gm.until(holds, [ship, 300, "Rum,Tar"])
    assert await gm.run(holds, [on_the_map, 200, "Rations,Tar"])


async def test_adopting_an_ambush_gives_nothing_away(open_table, service):
    table = await open_table("dnd5e")
    attributes = {"ac": {"flat": 15}, "hp": {"value": 300, "max": 300}, "movement": {"swim": 30}}
    record = {"name": "Raider", "type": "vehicle", "system": {"attributes": attributes}}
    ship = await table.add_actor(record, token=False)
    gull, tern = [
        await table.add_token(ship, name=name, linked=False, hidden=True)
        for name in ("Gull", "Tern")
    ]
    gm, alice = await table.gather(service, "alice")
    fleet, known = await open_fleet(gm), await open_fleet(alice)
    await button(fleet, "Adopt Raider").click()
    await button(fleet, "Adopt").click()
    await button(fleet, "All vehicles").click()
    await expect(group(fleet, "Tern")).to_contain_text("Hidden")
    await expect(known).to_contain_text("No vehicles yet")

    for token in (gull, tern):
        await gm.run("uuid => fromUuidSync(uuid).update({hidden: false}) && null", token)
    await expect(group(known, "Tern")).to_be_visible()
    await expect(known).not_to_contain_text("Raider")


async def test_a_token_stops_being_a_vehicle_when_it_is_linked_or_undone(open_table, service):
    table = await open_table("dnd5e")
    attributes = {"ac": {"flat": 15}, "hp": {"value": 300, "max": 300}, "movement": {"swim": 30}}
    record = {"name": "Cog", "type": "vehicle", "system": {"attributes": attributes}}
    ship = await table.add_actor(record, token=False)
    gull, tern = [await table.add_token(ship, name=name, linked=False) for name in ("Gull", "Tern")]
    [gm] = await table.gather(service)
    has_ac = "([uuid, ac]) => fromUuidSync(uuid).actor.system.attributes.ac.value === ac"
    link = "([uuid, actorLink]) => fromUuidSync(uuid).update({actorLink}) && null"
    fleet = await open_fleet(gm)
    await button(fleet, "Adopt Cog").click()
    await button(fleet, "Adopt").click()
    await button(fleet, "All vehicles").click()
    await expect(group(fleet, "Tern")).to_be_visible()

    await gm.run(link, [gull, True])
    await expect(group(fleet, "Gull")).to_have_count(0)
    await gm.run(link, [gull, False])
    await expect(group(fleet, "Gull")).to_be_visible()

    async with gm_script(service) as script:
        await script.call("vehicle.refit", vehicle=f"{tern}.{ship}", ac=20)
    await gm.until(has_ac, [tern, 20])
    await fleet.get_by_role("button", name="Undo: New vehicle").click()
    await button(fleet, "Undo them together").click()
    await gm.until(has_ac, [tern, 15])


async def test_undoing_a_new_vehicle_destroys_nothing_that_was_stowed(open_table, service):
    [gm] = await (await open_table("dnd5e")).gather(service)
    fleet = await open_fleet(gm)
    await button(fleet, "New vehicle").click()
    await fleet.get_by_label("From the catalogue").select_option("Tank")
    await fleet.get_by_label("Shots a load").first.fill("")
    await button(fleet, "Create").click()
    await expect(fleet.get_by_role("heading", name="Tank", exact=True)).to_be_visible()
    tank = await gm.run("game.actors.getName('Tank').uuid")
    rum = await gm.run(GIVE, [tank, GOODS["dnd5e"][1]])
    await fleet.get_by_role("button", name="Undo: New vehicle").click()
    await expect(fleet).to_contain_text("This vehicle is not in play")
    async with gm_script(service) as script:
        await eventually(lambda: script.state["campaign"]["foundry"]["waiting"] == 0)
    assert await gm.run("uuid => fromUuidSync(uuid)?.name", rum) == "Rum"


async def test_a_purse_says_what_it_holds_and_a_refit_asks_before_it_unlocks(open_table, service):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    car = await create_vehicle(gm, "Car")
    await table.add_token(car, name="Car")
    sheet = await open_sheet(gm, "Car")
    await sheet.get_by_label("Gold pieces").fill("12.5")
    await button(sheet, "Put in").click()
    await expect(sheet).to_contain_text("Purse: 12.5 gp")
    await sheet.get_by_label("Gold pieces").fill("2000000000")
    await button(sheet, "Take out").click(force=True)
    await expect(sheet.get_by_role("alert")).to_have_text("The purse holds only 12.5 gp.")
    await sheet.get_by_label("Gold pieces").fill("12.5")
    await button(sheet, "Take out").click()
    await expect(sheet).to_contain_text("Purse: 0 gp")

    async with gm_script(service) as script:
        await script.call("vehicle.lock", vehicle=car, drivers=[odo])
    await button(sheet, "Change its figures").click()
    await sheet.get_by_label("Technological").uncheck()
    await button(sheet, "Save").click()
    await expect(sheet.get_by_role("alert")).to_contain_text("forgets who may drive it")
    await sheet.locator(".cp-offer [data-look=danger]").click()
    await expect(sheet.get_by_role("heading", name="Car", exact=True).last).to_be_visible()
    await expect(sheet.get_by_text("Locked", exact=True)).to_have_count(0)


async def test_a5e_damage_names_the_immunity_that_stopped_it(open_table, service):
    [gm] = await (await open_table("a5e")).gather(service)
    wagon = await create_vehicle(gm, "Wagon")
    await gm.run("uuid => fromUuidSync(uuid).applyDamage(12, 'poison') && null", wagon)
    await expect(gm.chat.filter(has_text="loses 0 HP")).to_contain_text("immune to poison damage")

    mixed = {"damageRolls": [[5, "fire"], [3, "psychic"], [4, "psychic"]]}
    await gm.run(
        "([uuid, blow]) => Hooks.callAll('a5e.actorDamaged', fromUuidSync(uuid), blow)",
        [wagon, mixed],
    )
    card = gm.chat.filter(has_text="loses 5 HP")
    await expect(card.get_by_text("It is immune to psychic damage")).to_have_count(1)
    await expect(card).not_to_contain_text("poison")
