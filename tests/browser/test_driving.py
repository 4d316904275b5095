"""Driving on the map. Everything happens along one row of squares, from west to east."""

import json

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.paired import hit_points
from tests.browser.script import gm_script
from tests.browser.vehicles import button, create_vehicle, group, make_handy, open_sheet

ROW, EAST = 500, 270
SQUARE_ON_SCREEN = 70
FRIENDLY = 1
RESISTS = {
    "dnd5e": {"dr": {"value": ["bludgeoning"]}, "dm": {"amount": {"bludgeoning": "-2"}}},
    "a5e": {"damageResistances": ["bludgeoning"]},
}
RIDEABLE = {"id": "Rideable", "title": "Rideable", "version": "5.0.10"}
IS_AT = """([name, x, y]) => {
    const token = canvas.scene.tokens.getName(name);
    return token.x === x && token.y === y;
}"""
START_COMBAT = """async initiatives => {
    const combatants = Object.entries(initiatives).map(([name, initiative]) => {
        const { id: tokenId, actorId } = canvas.scene.tokens.getName(name);
        return { tokenId, actorId, initiative, sceneId: canvas.scene.id };
    });
    await (await Combat.create({ combatants })).startCombat();
}"""
VIEW_NO_SCENE = "() => void Object.defineProperty(game.scenes, 'current', {configurable: true})"
DARKEN = """name => void Object.defineProperty(
    canvas.scene.tokens.getName(name).object, "isVisible", {value: false})"""
NEXT_TURN = "game.combat.nextTurn().then(() => null)"


async def add_goblin(table, name, x, y=ROW, **fields):
    """An unlinked token of a Small monster that has 30 HP and resists bludgeoning."""
    system = {
        "attributes": {"hp": {"value": 30, "max": 30, "baseMax": 30, "temp": 0}},
        "traits": {"size": "sm", **RESISTS[table.system]},
    }
    actor = await table.add_actor({"name": name, "type": "npc", "system": system}, token=False)
    return f"{await table.add_token(actor, name=name, linked=False, x=x, y=y, **fields)}.{actor}"


async def drag(seat, name, right, down=0):
    box = await seat.token(name).bounding_box()
    x, y = box["x"] + box["width"] * 0.7, box["y"] + box["height"] * 0.7
    await seat.page.mouse.move(x, y)
    await seat.page.mouse.down()
    await seat.page.mouse.move(x + right * SQUARE_ON_SCREEN, y + down * SQUARE_ON_SCREEN)
    await seat.page.mouse.up()
    return seat.page.locator("#companion-drive")


async def arrives(seat, name, x, y=ROW):
    await seat.until(IS_AT, [name, x, y])


async def sturdy(script, vehicle, hp):
    """Gives it 200 hit points at most, and `hp` now."""
    design = (await script.call("vehicle.get", vehicle=vehicle))["design"]
    await script.call("vehicle.refit", vehicle=vehicle, **design | {"hp": 200})
    await script.call("vehicle.damage", vehicle=vehicle, amount=200 - hp, damage_type="fire")


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_a_stolen_car_goes_through_a_goblin_into_a_truck(open_table, service, system):
    table = await open_table(system)
    odo = await table.add_actor("cook", owner="alice", token=False)
    gm, alice = await table.gather(service, "alice")
    await make_handy(gm, odo, system)
    car, truck = await create_vehicle(gm, "Car"), await create_vehicle(gm, "Truck")
    await table.add_token(car, name="Car", x=200, y=ROW, width=2, height=2, rotation=EAST)
    stored = {"dnd5e": 3, "a5e": 1}[system]  # a5e goes by the actor's size, whatever is stored
    await table.add_token(truck, name="Truck", x=1_000, y=ROW, width=stored, height=stored)
    await table.add_token(odo, name="Odo", x=200, y=ROW, disposition=FRIENDLY)
    goblin = await add_goblin(table, "Goblin", 600)
    await add_goblin(table, "Lurker", 600, ROW + 300, hidden=True)

    async with gm_script(service) as script:
        # Whatever the dice show, 1d6 leaves it above half, and 8d6 more takes it below.
        await sturdy(script, car, hp=108)
        await script.call("vehicle.lock", vehicle=car)

        sheet = await open_sheet(alice, "Car")
        await button(group(sheet, "Driver"), "Seat Odo").click()
        await button(sheet, "Hotwire (DC 12)").click()  # Odo adds 30 to every check
        await expect(group(sheet, "Odo")).to_contain_text("d6")
        await sheet.get_by_label("Feet ahead").fill("-10")
        await button(sheet, "Drive").click()
        await expect(sheet).to_contain_text("Feet ahead must be 0 or more")
        await resting.close(sheet)

        await gm.run(START_COMBAT, {"Odo": 15, "Goblin": 10})
        question = await drag(alice, "Odo", right=10)
        await expect(question).to_contain_text("Car sets off for 50 ft., straight on")
        await expect(question.get_by_role("listitem")).to_have_text(
            [
                "Goblin Shunted aside Takes 4d6. The vehicle takes 1d6.",
                "Truck Stops the vehicle Takes 4d6. The vehicle takes 8d6.",
            ]
        )
        await alice.screenshot(f"driving-question-{system}")
        await button(question, "Drive on").dblclick()
        await arrives(alice, "Car", 800)
        await arrives(alice, "Odo", 800)
        await arrives(alice, "Goblin", 600, ROW - 100)
        await expect(resting.card(alice, "Car hits Truck")).to_contain_text("Malfunction: ")
        await alice.screenshot(f"driving-crash-{system}")

        [crash] = (await script.call("history.list", limit=1))["outcomes"]
        hits = [each["rolls"] for each in crash["reports"] if each["text"]["key"] == "drive.hits"]
        [_, to_goblin], [_, to_truck] = ([roll["total"] for roll in rolls] for rolls in hits)
        assert await hit_points(alice, goblin) == 30 - (to_goblin - 2 * (system == "dnd5e")) // 2
        assert await hit_points(alice, truck) == 110 - to_truck
        assert "Lurker" not in json.dumps(crash)

        await gm.run(NEXT_TURN)
        await expect(resting.card(alice, "Car fights Odo’s hack")).to_have_count(1)
        await gm.run("game.combat.delete().then(() => null)")

        sheet = await open_sheet(alice, "Car")
        await button(sheet, "Repair in a rest").click()
        await expect(sheet).to_contain_text("Odo will have it repaired")
        await button(sheet, "Call off the repair").click()
        await resting.start_rest(gm, ["Odo"], "Short", "Inn")
        await resting.advance(gm)
        await expect(resting.card(alice, "in their next rest")).to_have_count(1)
        await gm.until("game.time.worldTime > 0")
        await button(sheet, "Repair in a rest").dispatch_event("click")  # under the rest's prompt
        await expect(resting.card(alice, "Odo has repaired Car")).to_have_count(1)
        assert (await script.call("vehicle.get", vehicle=car))["malfunctions"] == []


async def test_steering_coasting_undoing_and_repositioning(open_table, service):
    table = await open_table("dnd5e", other_modules=[RIDEABLE])
    odo = await table.add_actor("cook", owner="alice", token=False)
    gm, alice = await table.gather(service, "alice")
    car = await create_vehicle(gm, "Car")
    token = await table.add_token(car, name="Car", x=200, y=ROW, width=2, height=2, rotation=EAST)
    await table.add_token(odo, name="Odo", x=200, y=ROW)
    rider = await add_goblin(table, "Rider", 500, flags={"Rideable": {"RidingFlag": True}})
    lurker = await add_goblin(table, "Lurker", 900, hidden=True)
    await gm.until("uuid => Boolean(fromUuidSync(uuid))", token)
    await gm.run(
        "([uuid, id]) => fromUuidSync(uuid).setFlag('Rideable', 'RidersFlag', [id]) && null",
        [token, rider.split(".")[3]],
    )
    open_door = {"c": [700, 300, 700, 900], "door": 1, "ds": 1}
    blocks_from_the_east = {"c": [1_150, 300, 1_150, 900], "dir": 1}
    for wall in (open_door, blocks_from_the_east, {"c": [1_300, 300, 1_300, 900]}):
        table.server.create("Wall", wall, table.scene)
    await table.add_region(
        "Mud", "modifyMovementCost", {"difficulties": {"walk": 2}}, x=300, y=400, width=100
    )

    async with gm_script(service) as script:
        await sturdy(script, car, hp=199)
        await script.call("vehicle.board", vehicle=car, character=odo, station="driver")
        await gm.run(START_COMBAT, {"Odo": 15, "Lurker": 10})

        question = await drag(gm, "Car", right=-1)
        await expect(question).to_contain_text("That would turn Car 180°")
        await gm.use_theme("dark")
        await gm.screenshot("driving-refused")
        await button(question, "Cancel").click()

        sheet = await open_sheet(alice, "Car")
        await sheet.get_by_label("Feet ahead").fill("20")
        await alice.screenshot("driving-sheet")
        await alice.run(VIEW_NO_SCENE)
        await button(sheet, "Drive").click()
        await expect(sheet).to_contain_text("Car has no token on this scene.")
        await alice.run("() => delete game.scenes.current")
        await button(sheet, "Drive").click()
        await arrives(gm, "Car", 500)  # the square of mud cost 10 ft.
        await button(sheet, "Leave: Odo").click()
        await expect(group(sheet, "Driver")).to_contain_text("0 of 1")

        await gm.run(NEXT_TURN)
        await gm.run(NEXT_TURN)
        await arrives(alice, "Car", 1_100)
        await expect(resting.card(alice, "With nobody driving")).to_contain_text("something unseen")
        assert await hit_points(gm, lurker) < 30
        assert await hit_points(gm, rider) == 30
        await arrives(gm, "Rider", 500)

        [coast] = (await script.call("history.list", limit=1))["outcomes"]
        await script.call("history.undo", seq=coast["seq"])
        await arrives(alice, "Car", 500)
        await arrives(gm, "Lurker", 900)
        await gm.until("uuid => fromUuidSync(uuid).system.attributes.hp.value === 30", lurker)

        await script.call("vehicle.board", vehicle=car, character=odo, station="driver")
        await expect(group(sheet, "Driver")).to_contain_text("1 of 1")
        await gm.token("Car").click(button="right")
        await gm.page.locator("#token-hud").get_by_label("Reposition").click()
        await drag(gm, "Car", right=5)
        await arrives(gm, "Car", 1000)
        await drag(gm, "Car", right=-4)
        await arrives(alice, "Car", 600)
        assert await hit_points(gm, lurker) == 30

        await gm.select("Lurker")
        await expect(await drag(gm, "Car", right=4)).to_contain_text("Lurker")
        await gm.run("uuid => fromUuidSync(uuid).delete().then(() => null)", token)
        await button(question, "Reposition without rules").click()
        await expect(question).to_contain_text("Car has no token on this scene.")


async def test_an_owner_turns_and_steps_a_car_but_cannot_place_it(open_table, service):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice", token=False)
    gm, alice = await table.gather(service, "alice")
    car = await create_vehicle(gm, "Car")
    token = await table.add_token(car, name="Car", x=200, y=ROW, width=2, height=2)
    await gm.run(
        "([car, user]) => fromUuidSync(car).update({ ownership: { [user]: 3 } }).then(() => null)",
        [car, alice.user_id],
    )
    await alice.until("car => fromUuidSync(car).isOwner", car)
    question = await drag(alice, "Car", right=2)
    await expect(question).to_contain_text("Car has no driver")
    await expect(button(question, "Reposition without rules")).to_have_count(0)

    async with gm_script(service) as script:
        await script.call("vehicle.board", vehicle=car, character=odo, station="driver")
    await alice.run("t => fromUuidSync(t).update({ rotation: 270 }).then(() => null)", token)
    await alice.until("t => fromUuidSync(t).rotation === 270", token)

    await gm.run(START_COMBAT, {"Car": 12})
    step = "([t, method]) => fromUuidSync(t).move({ x: 200, y: 600 }, { method })"
    assert not await alice.run(step, [token, "config"])
    assert "ask the GM to reposition" in (await alice.notifications())[-1]["text"]
    assert not await alice.run(step, [token, "keyboard"])
    await expect(question).to_contain_text("Maneuver check for a sharp turn DC 14 · 100%")
    await alice.screenshot("driving-check")
    await button(question, "Drive on").click()
    await arrives(gm, "Car", 200, 600)


async def test_a_driver_is_not_told_what_stands_in_the_dark(open_table, service):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice", token=False)
    await add_goblin(table, "Ambusher", 600)
    await add_goblin(table, "Sentry", 800)
    gm, alice = await table.gather(service, "alice")
    car = await create_vehicle(gm, "Car")
    await table.add_token(car, name="Car", x=200, y=ROW, width=2, height=2, rotation=EAST)
    await table.add_token(odo, name="Odo", x=200, y=ROW)
    async with gm_script(service) as script:
        await sturdy(script, car, hp=199)
        await script.call("vehicle.board", vehicle=car, character=odo, station="driver")
    await alice.until("id => game.modules.get('companion').api.view.driving[id]?.mine", car)

    await alice.run(DARKEN, "Ambusher")
    question = await drag(alice, "Odo", right=8)
    await expect(question.get_by_role("listitem").locator("b")).to_have_text(["Sentry"])
    await button(question, "Drive on").click()
    await expect(resting.card(alice, "Car hits Sentry")).to_have_count(1)
    assert "Ambusher" not in await alice.chat.last.inner_text()


async def test_an_effect_is_applied_once_and_a_move_cut_short_fails(open_table):
    table = await open_table("dnd5e")
    goblin = await add_goblin(table, "Goblin", 600)
    gm = await table.join("gm")
    answers = await gm.run(
        """async creature => {
          const scripts = "/sources/foundry-module/scripts";
          const effects = await import(`${scripts}/foundry/driving/effects.mjs`);
          const { PathGuard } = await import(`${scripts}/systems/paths.mjs`);
          const guard = new PathGuard();
          const { token } = fromUuidSync(creature);
          const wound = { id: "one", change: { creature, hp: -40, temp_hp: 0 } };
          const path = [[650, 550], [650, 450]];
          const move = { id: "two", change: { scene: token.parent.id, token: token.id, path } };
          const first = await effects.applyWound(guard, wound);
          await effects.applyTokenMove(null, move);
          const movedTo = token.y;
          await token.actor.update({ "system.attributes.hp.value": 9 });
          await token.update({ y: 0 });
          await effects.applyTokenMove(null, move);
          const stayedAt = token.y;
          Hooks.once("preUpdateToken", (_, changes) => void (changes.y = 200));
          const halted = await effects.applyTokenMove(null, { ...move, id: "three" }).catch(String);
          const again = await effects.applyWound(guard, wound);
          return [first.hp, again.hp, movedTo, stayedAt, halted];
        }""",
        goblin,
    )
    assert answers[:4] == [-30, -30, 400, 0]
    assert "Goblin did not get to the end of its move" in answers[4]
    assert await hit_points(gm, goblin) == 9


@pytest.mark.parametrize("action", ["Strike", "Stunt"])
async def test_a_driver_is_not_told_to_wait_once_their_turn_has_come(open_table, service, action):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice")
    await add_goblin(table, "Goblin", 600)
    gm, alice = await table.gather(service, "alice")
    car = await create_vehicle(gm, "Car")
    await table.add_token(car, name="Car", x=200, y=ROW)
    async with gm_script(service) as script:
        if action == "Strike":
            await script.call("vehicle.refit", vehicle=car, properties=["heavy_equipment"])
        await script.call("vehicle.board", vehicle=car, character=odo, station="driver")
    await gm.run(START_COMBAT, {"Goblin": 18, "Odo": 15})
    sheet = await open_sheet(alice, "Car")
    await button(sheet, action).click()
    await expect(sheet.get_by_role("alert")).to_contain_text("turn")

    await gm.run(NEXT_TURN)

    await expect(sheet.get_by_role("alert")).to_have_count(0)


async def test_an_undo_leaves_a_creature_that_has_been_moved_since(open_table):
    table = await open_table("dnd5e")
    goblin = await add_goblin(table, "Goblin", 600)
    gm = await table.join("gm")
    top = await gm.run(
        """async creature => {
          const scripts = "/sources/foundry-module/scripts";
          const effects = await import(`${scripts}/foundry/driving/effects.mjs`);
          const { token } = fromUuidSync(creature);
          await token.update({ y: 0 });
          const path = [[650, 550], [650, 450]];
          const change = { scene: token.parent.id, token: token.id, path, back: true };
          await effects.applyTokenMove({ link: { view: { vehicles: {} } } }, { id: "one", change });
          return token.y;
        }""",
        goblin,
    )
    assert top == 0
    await expect(gm.page.locator("#notifications")).to_contain_text("Goblin has been moved since")
