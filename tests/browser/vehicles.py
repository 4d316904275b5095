"""Making a vehicle in the stand-in, as a GM does."""

from playwright.async_api import expect

from tests.browser.window import open_window

GOODS = {
    "dnd5e": [
        {"name": "Rations", "type": "consumable", "system": {"quantity": 30}},
        {"name": "Rum", "type": "loot", "system": {"quantity": 3, "weight": {"value": 70}}},
    ],
    "a5e": [
        {"name": "Rations", "type": "object", "system": {"quantity": 30, "supply": True}},
        {"name": "Rum", "type": "object", "system": {"quantity": 3, "weight": 70, "bulky": True}},
    ],
}
GIVE = """async ([uuid, item]) =>
    (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]))[0].uuid"""
HANDY = {
    "dnd5e": {
        "tools": {
            "system.tools": {"hacking_tools": {"value": 1}, "engineering_toolkit": {"value": 1}}
        },
        "kit": {"name": "Engineering Toolkit", "type": "tool"},
    },
    "a5e": {
        "tools": {"system.proficiencies.tools": ["hackingTool", "engineersToolbox"]},
        "kit": {"name": "Engineer's Toolbox", "type": "object", "system": {"objectType": "tool"}},
    },
}


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


async def open_fleet(seat):
    return await open_window(seat, "Vehicles")


async def close_window(seat, window):
    await seat.run("id => foundry.applications.instances.get(id)?.close() && null", window)


async def create_vehicle(gm, model):
    """Picks a model from the catalogue, and returns the new actor's UUID. It has no token yet."""
    fleet = await open_fleet(gm)
    await button(fleet, "New vehicle").click()
    await fleet.get_by_label("From the catalogue").select_option(model)
    await button(fleet, "Create").click()
    await expect(fleet.get_by_role("heading", name=model, exact=True)).to_be_visible()
    await close_window(gm, "companion-window")
    return await gm.run("name => game.actors.getName(name).uuid", model)


async def open_sheet(seat, token):
    await seat.token(token).dblclick()
    return seat.page.locator(".application.actor.companion-window")


async def make_handy(gm, character, system):
    """Proficiency with hacking tools and an engineering toolkit, and the toolkit itself."""
    await gm.run(
        """async ([uuid, {tools, kit}]) => {
          await fromUuidSync(uuid).update(tools);
          await fromUuidSync(uuid).createEmbeddedDocuments("Item", [kit]);
        }""",
        [character, HANDY[system]],
    )


async def drop(seat, place, uuid):
    transfer = await seat.page.evaluate_handle(
        """uuid => {
          const transfer = new DataTransfer();
          const type = fromUuidSync(uuid).documentName;
          transfer.setData("text/plain", JSON.stringify({type, uuid}));
          return transfer;
        }""",
        uuid,
    )
    await place.dispatch_event("drop", {"dataTransfer": transfer})


async def target(seat, name):
    await seat.until("name => canvas.tokens.placeables.some(token => token.name === name)", name)
    await seat.run(
        """name => {
          const {targets} = game.user;
          for (const token of targets) targets.delete(token);
          targets.add(canvas.tokens.placeables.find(token => token.name === name));
        }""",
        name,
    )
