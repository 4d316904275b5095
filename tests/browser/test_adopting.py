"""Adopting an actor that changes in Foundry while it is on offer."""

import pytest
from playwright.async_api import expect

from tests.browser.script import gm_script
from tests.browser.test_ships import BALLISTA
from tests.browser.undoable import EDIT
from tests.browser.vehicles import GIVE, button, create_vehicle, group, open_fleet, open_sheet
from tests.standin.systems.heroes import hero

DELETE = "uuid => fromUuidSync(uuid).delete() && null"
FIGURES = """uuid => {
    const { name, system: { attributes: { ac, hp } } } = fromUuidSync(uuid);
    return [name, ac.value, hp.max];
}"""
STRENGTH_AND_SPEEDS = """uuid => {
    const { abilities, attributes: { movement } } = fromUuidSync(uuid)._source.system;
    return [abilities.str.value, movement.swim, movement.fly];
}"""


async def add_ship(table, name):
    record = hero("dnd5e-vehicle-sailing-ship")
    return await table.add_actor(record, token=False, img=None, name=name)


async def adopt_gull(table, service, movement):
    record = hero("dnd5e-vehicle-sailing-ship")
    record["system"]["attributes"]["movement"] |= movement
    ship = await table.add_actor(record, token=False, img=None, name="Gull")
    [gm] = await table.gather(service)
    fleet = await open_fleet(gm)
    await button(fleet, "Adopt Gull").click()
    await button(fleet, "Adopt").click()
    await expect(fleet.get_by_role("heading", name="Gull", exact=True)).to_be_visible()
    return gm, ship


async def test_adopting_keeps_what_the_actor_was_given_after_the_form_opened(open_table, service):
    table = await open_table("dnd5e")
    ship = await add_ship(table, "Gull")
    [gm] = await table.gather(service)
    fleet = await open_fleet(gm)
    await button(fleet, "Adopt Gull").click()
    await fleet.get_by_label("HP", exact=True).fill("320")

    await gm.run(EDIT, [ship, {"name": "Tern", "system.attributes.ac.flat": 19}])
    await expect(fleet.get_by_label("AC", exact=True)).to_have_value("19")
    await gm.run(GIVE, [ship, BALLISTA | {"name": "Old Meg"}])
    await expect(group(fleet, "Old Meg")).to_be_visible()
    await button(fleet, "Adopt").click()

    await expect(fleet.get_by_role("heading", name="Tern", exact=True)).to_be_visible()
    assert await gm.run(FIGURES, ship) == ["Tern", 19, 320]


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_the_form_on_an_actors_own_sheet_follows_it_too(open_table, service, system):
    table = await open_table(system)
    [gm] = await table.gather(service)
    wagon = await create_vehicle(gm, "Wagon")
    await table.add_token(wagon, name="Wagon")
    sheet = await open_sheet(gm, "Wagon")
    await button(sheet, "Take out of play").click()
    await sheet.locator(".cp-offer").get_by_role("button").first.click()
    await button(sheet, "Bring it into play").click()
    await expect(sheet.locator(".cp-stats")).to_contain_text("Pounds")

    most = {"dnd5e": "system.attributes.hp.max", "a5e": "system.attributes.hp.baseMax"}[system]
    await gm.run(EDIT, [wagon, {most: 95}])
    await expect(sheet.get_by_label("HP", exact=True)).to_have_value("95")


async def test_a_deleted_actor_is_neither_offered_nor_made_again(open_table, service):
    table = await open_table("dnd5e")
    gull, tern = await add_ship(table, "Gull"), await add_ship(table, "Tern")
    [gm] = await table.gather(service)
    fleet = await open_fleet(gm)
    await expect(button(fleet, "Adopt Gull")).to_be_visible()

    await gm.run(DELETE, gull)
    await button(fleet, "Adopt Tern").click()
    await gm.run(DELETE, tern)
    await button(fleet, "Adopt").click()

    await expect(fleet.get_by_role("alert")).to_have_text("The actor is no longer in this world.")
    assert await gm.run("() => game.actors.size") == 0


async def test_adopting_and_hiding_leave_alone_what_the_form_did_not_change(open_table, service):
    table = await open_table("dnd5e")
    record = hero("dnd5e-vehicle-sailing-ship")
    record["system"]["attributes"]["movement"] |= {"swim": 20, "fly": 60}
    record["system"]["attributes"]["price"] = {"value": 5, "denomination": "pp"}
    ship = await table.add_actor(record, token=False, img=None, name="Gull")
    [gm] = await table.gather(service)
    fleet = await open_fleet(gm)
    await button(fleet, "Adopt Gull").click()
    await expect(fleet.get_by_label("Cost")).to_have_value("50")
    await button(fleet, "Adopt").click()
    await expect(fleet.get_by_role("heading", name="Gull", exact=True)).to_be_visible()
    await gm.run(EDIT, [ship, {"system.abilities.str.value": 24}])

    await fleet.get_by_text("Crew, lock and stores").click()
    await button(fleet, "Hidden from players").click()
    await gm.until("id => !JSON.parse(fromUuidSync(id).flags.companion.figures).disguised", ship)
    await gm.until("uuid => fromUuidSync(uuid).ownership.default === 0", ship)

    assert await gm.run(STRENGTH_AND_SPEEDS, ship) == [24, 20, 60]
    await button(fleet, "Take out of play").click()
    await button(fleet, "Yes, do it").click()
    await button(fleet, "All vehicles").click()
    await button(fleet, "Adopt Gull").click()
    await expect(fleet.get_by_label("Hidden from players")).to_be_checked()


async def test_a_change_of_figures_leaves_the_ownership_that_the_gm_set(open_table, service):
    table = await open_table("dnd5e")
    [gm] = await table.gather(service)
    car = await create_vehicle(gm, "Car")
    await gm.run(EDIT, [car, {"ownership.default": 0}])

    async with gm_script(service) as script:
        await script.call("vehicle.refit", vehicle=car, ac=19)

    await gm.until("id => JSON.parse(fromUuidSync(id).flags.companion.figures).ac === 19", car)
    assert await gm.run("id => fromUuidSync(id).ownership.default", car) == 0


async def test_undoing_a_hiding_gives_back_an_ownership_of_none(open_table, service):
    [gm] = await (await open_table("dnd5e")).gather(service)
    car = await create_vehicle(gm, "Car")
    await gm.run(EDIT, [car, {"ownership.default": 0}])
    is_hidden = "([id, so]) => JSON.parse(fromUuidSync(id).flags.companion.figures).hidden === so"

    async with gm_script(service) as script:
        for hidden in (True, False):
            await script.call("vehicle.arrange", vehicle=car, hidden=hidden)
            await gm.until(is_hidden, [car, hidden])

    assert await gm.run("id => fromUuidSync(id).ownership.default", car) == 0


async def test_a_change_of_terrain_and_back_leaves_the_actors_other_speed(open_table, service):
    table = await open_table("dnd5e")
    gm, ship = await adopt_gull(table, service, {"swim": 20, "fly": 60})
    moves = f"([id, speeds]) => `${{({STRENGTH_AND_SPEEDS})(id).slice(1)}}` === speeds"

    async with gm_script(service) as script:
        for terrain, swimming_and_flying in (("air", "0,20"), ("water", "20,60")):
            await script.call("vehicle.refit", vehicle=ship, terrain=terrain)
            await gm.until(moves, [ship, swimming_and_flying])


async def test_a_ship_keeps_its_meters_and_an_immunity_that_was_set_by_hand(open_table, service):
    table = await open_table("dnd5e")
    gm, ship = await adopt_gull(table, service, {"swim": 9, "fly": 18, "units": "m"})
    assert (await gm.run(STRENGTH_AND_SPEEDS, ship))[1:] == [9, 18]

    await gm.run(EDIT, [ship, {"system.traits.di.value": ["poison", "psychic", "fire"]}])
    async with gm_script(service) as script:
        await script.call("vehicle.refit", vehicle=ship, immune_to=["cold"])
    immune = "id => fromUuidSync(id)._source.system.traits.di.value"
    await gm.until(f"id => ({immune})(id).includes('cold')", ship)
    assert set(await gm.run(immune, ship)) == {"poison", "psychic", "fire", "cold"}


async def test_a_speed_that_a5e_shows_in_meters_is_written_in_meters(open_table, service):
    [gm] = await (await open_table("a5e")).gather(service)
    car = await create_vehicle(gm, "Car")
    await gm.run(EDIT, [car, {"system.attributes.movement.walk.unit": "meters"}])

    async with gm_script(service) as script:
        await script.call("vehicle.refit", vehicle=car, speed=100)

    await gm.until("id => fromUuidSync(id).system.attributes.movement.walk.distance === 30", car)


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_an_unlinked_copy_keeps_its_figures_through_two_refits(open_table, service, system):
    table = await open_table(system)
    [gm] = await table.gather(service)
    car = await create_vehicle(gm, "Car")
    await table.add_token(car, name="Other", actorLink=False)
    copy = "() => game.scenes.contents[0].tokens.getName('Other')?.actor"
    await gm.until(f"() => ({copy})()?.uuid in game.modules.get('companion').api.view.vehicles")
    armor = await gm.run(f"() => ({FIGURES})(({copy})().uuid)[1]")

    async with gm_script(service) as script:
        await script.call("vehicle.refit", vehicle=car, speed=100)
        await gm.until(f"() => ({copy})().token.toObject().delta.flags?.companion?.figures")
        await script.call("vehicle.refit", vehicle=car, ac=armor + 5)
    await gm.until(f"([id, ac]) => ({FIGURES})(id)[1] === ac", [car, armor + 5])

    assert await gm.run(f"() => ({FIGURES})(({copy})().uuid)[1]") == armor


async def test_a_ship_whose_adoption_the_world_has_lost_is_given_its_figures(open_table, service):
    table = await open_table("dnd5e")
    gm, ship = await adopt_gull(table, service, {})
    async with gm_script(service) as script:
        await script.call("vehicle.refit", vehicle=ship, ac=22)
    await gm.until(f"id => ({FIGURES})(id)[1] === 22", ship)
    await gm.run("id => fromUuidSync(id).unsetFlag('companion', 'figures') && null", ship)
    await gm.run(EDIT, [ship, {"system.attributes.ac.flat": 10}])

    await gm.reload()
    await expect(gm.page.get_by_text("Gull no longer follows Companion")).to_be_visible()
    await gm.screenshot("advice-unadopted")
    await button(gm.page, "Give Gull its figures again").click()
    await button(gm.page, "Yes, do it").click()

    await gm.until(f"id => ({FIGURES})(id)[1] === 22", ship)
    await expect(gm.page.get_by_text("Gull no longer follows Companion")).to_have_count(0)


async def test_an_undo_leaves_a_token_that_already_had_the_new_size(open_table, service):
    [gm] = await (table := await open_table("dnd5e")).gather(service)
    car = await create_vehicle(gm, "Car")
    await table.add_token(car, name="Car", actorLink=True, width=4, height=4)
    token = "game.scenes.contents[0].tokens.getName('Car')"
    await gm.until(f"() => {token}")
    size = "id => fromUuidSync(id).system.traits.size"

    async with gm_script(service) as script:
        await script.call("vehicle.refit", vehicle=car, size="gargantuan")
        await gm.until(f"() => {token}.getFlag('companion', 'ownSize')")
        [refit, *_] = (await script.call("history.list"))["outcomes"]
        await script.call("history.undo", seq=refit["seq"])

    await gm.until(f"id => ({size})(id) !== 'grg' && !{token}.getFlag('companion', 'ownSize')", car)
    assert await gm.run(f"() => {token}.width") == 4
