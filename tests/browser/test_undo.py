"""After any command and its undo, Foundry stores what it stored before."""

import asyncio
from contextlib import suppress

import pytest
from playwright.async_api import expect

from companion.client import Refused
from tests.browser.paired import script_for
from tests.browser.table import fixture_actor
from tests.browser.test_driving import EAST, ROW, add_goblin
from tests.browser.undoable import EDIT, PLAYS
from tests.browser.vehicles import (
    GIVE,
    GOODS,
    button,
    create_vehicle,
    group,
    make_handy,
    open_fleet,
)
from tests.browser.watch import TIMEOUT_MS
from tests.campaign.vehicles.garage import CAR
from tests.waiting import eventually

API = "game.modules.get('companion').api"
SEND = f"([name, args]) => {API}.send(name, args).catch((error) => Promise.reject(error.message))"
MARKERS = {"marker", "wound", "moved"}
"""The flags that say which effect a document had last."""
FEATURE = {"dnd5e": "feat", "a5e": "feature"}
SELF_AWARDED = {
    "dnd5e": {"system.traits.languages.value": ["common", "orc"], "system.abilities.hon.value": 18},
    "a5e": {"system.proficiencies.languages": ["common", "orc"]},
}
"""What Maren's player adds to her sheet, which then waits for the GM."""
SHIP = {
    "dnd5e": {
        "type": "vehicle",
        "system": {
            "attributes": {
                "ac": {"calc": "default", "flat": 13},
                "hp": {"value": 280, "max": 300},
                "movement": {"fly": 24, "units": "m"},
            },
            "traits": {"size": "grg"},
            "crew": {"max": 10},
        },
    },
    "a5e": {  # It has no vehicles of its own, so this is one that was taken out of play.
        "type": "npc",
        "flags": {"core": {"sheetClass": "companion.VehicleSheet"}},
        "system": {
            "attributes": {
                "ac": {"baseFormula": "13"},
                "hp": {"value": 280, "baseMax": 300, "temp": 0},
                "movement": {"fly": {"distance": 80}},
            },
            "traits": {"size": "grg"},
        },
    },
}


def record(system, name):
    """With Arcane Recovery, and with the defaults that dnd5e stores for what is added to it."""
    actor = fixture_actor(system, name)
    actor["items"].append({"name": "Arcane Recovery", "type": FEATURE[system]})
    if system == "dnd5e":
        actor["system"]["abilities"]["hon"] = {"value": 10}
        added = {"cooking": "wis", "driving": "wis", "grip": "str"}
        actor["system"]["skills"] |= {key: {"value": 0, "ability": added[key]} for key in added}
    return actor


def leaves(value, path=""):
    """Foundry stores a default for each field, which the stand-in leaves out. So blanks are too."""
    if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
        value = {each.get("_id", place): each for place, each in enumerate(value)}
    if not isinstance(value, dict):
        return {path: sorted(value) if isinstance(value, list) else value} if value else {}
    keys = value.keys() - (MARKERS if path.endswith(".flags.companion") else set())
    return {at: leaf for key in keys for at, leaf in leaves(value[key], f"{path}.{key}").items()}


class World:
    """Three characters, a car that Odo drives, a goblin ahead of it, and two ships to adopt."""

    def __init__(self, table):
        self.table, self.system, self.scene = table, table.system, table.scene.split(".")[1]

    async def fill(self, service):
        table, system = self.table, self.system
        await table.set_setting("core.time", 0)
        await table.set_setting("dnd5e.honorScore", True)
        self.brenna = await table.add_actor(record(system, "fighter-wizard"), owner="alice")
        self.maren = await table.add_actor(record(system, "medic"), owner="carol")
        self.odo = await table.add_actor(record(system, "cook"), owner="bob", token=False)
        for ship, tokens in {"Airship": ["Airship"], "Sloop": ["Gull", "Tern"]}.items():
            actor = await table.add_actor({"name": ship, **SHIP[system]}, token=False)
            for name in tokens:
                space = {"y": 1_500, "width": 1, "height": 1}
                await table.add_token(actor, name=name, linked=False, hidden=True, **space)
        hurt = {"system": {"attributes": {"hp": {"value": 29}}}}
        self.goblin = (await add_goblin(table, "Goblin", 600, delta=hurt)).split(".")[3]
        [self.gm] = await table.gather(service)
        await make_handy(self.gm, self.odo, system)
        self.car = await create_vehicle(self.gm, "Car")
        await self.gm.run(GIVE, [self.car, GOODS[system][0]])
        await table.add_token(self.car, name="Car", x=200, y=ROW, width=2, height=2, rotation=EAST)
        await table.add_token(self.odo, name="Odo", x=200, y=ROW)
        await self.gm.run(EDIT, [self.maren, SELF_AWARDED[system]])
        await self.in_foundry(
            "vehicle.board", vehicle=self.car, character=self.odo, station="driver"
        )

    async def send(self, command, /, **args):
        return await self.script.send(command, args)

    async def in_foundry(self, command, /, **args):
        """Sent from the GM's tab, which first tells the service how its world stands."""
        return await self.gm.run(SEND, [command, args])

    def documents(self):
        data = self.table.server.world.data
        time = next(each["value"] for each in data["settings"] if each["key"] == "core.time")
        return leaves({"actors": data["actors"], "scenes": data["scenes"], "time": int(time)})

    async def mark(self):
        """The seq of a command that changes nothing, once Foundry has had every effect."""
        await self.send("catalogue.reset")
        seq = self.script.seq
        await soon(lambda: self.script.state["campaign"]["foundry"]["waiting"] == 0)
        return seq

    async def undo(self, since, until):
        for seq in range(since + 1, until):
            try:
                await self.send("history.undo", seq=seq, with_later=True)
            except Refused as refusal:
                if refusal.code not in ("history.not_undoable", "history.already_undone"):
                    raise

    async def differences(self, before):
        """Each stored value that has not come back, with what it was and what it is."""
        await self.mark()
        await soon(lambda: self.documents() == before)
        now = self.documents()
        pairs = {path: (before.get(path), now.get(path)) for path in before | now}
        return {path: pair for path, pair in pairs.items() if pair[0] != pair[1]}


async def soon(ask):
    with suppress(TimeoutError):
        return await asyncio.wait_for(eventually(ask), TIMEOUT_MS / 1_000)


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_a_command_and_its_undo_leave_foundry_as_it_was(open_table, service, system):
    world = World(await open_table(system))
    await world.fill(service)
    async with await script_for(world.gm, service) as world.script:
        for command, plays in PLAYS.items():
            for play in (each for each in plays if system in each.systems):
                await play_and_undo(world, command, play)


async def play_and_undo(world, command, play):
    """The command is undone by itself, and then whatever set it up."""
    start, at_start = await world.mark(), world.documents()
    act = await play(world)
    ready, when_ready = await world.mark(), world.documents()
    if callable(act):
        await act()
        await world.in_foundry("history.list", limit=1)
    else:
        await world.send(command, **act)
    done = await world.mark()
    assert await soon(lambda: world.documents() != when_ready), f"{play.__name__} changed nothing"

    await world.undo(ready, done)
    assert await world.differences(when_ready) == {}, play.__name__
    await world.undo(start, ready)
    assert await world.differences(at_start) == {}, f"setting up {play.__name__}"


async def test_a_vehicles_log_is_its_own_whatever_it_is_called(open_table, service):
    [gm] = await (await open_table()).gather(service)
    async with await script_for(gm, service) as script:
        for key, amount in {"first": 3, "second": 5}.items():
            await script.call("vehicle.create", vehicle=key, **CAR | {"name": "Wagon"})
            await script.call("vehicle.damage", vehicle=key, amount=amount, damage_type="fire")
        await script.call("vehicle.refit", vehicle="first", name="Cart")
        await script.call("vehicle.lock", vehicle="first")

    fleet = await open_fleet(gm)
    await button(group(fleet, "Cart"), "Open: Cart").click()
    await expect(fleet.locator(".cp-log")).to_contain_text("Wagon takes 3")
    await expect(fleet.locator(".cp-log")).not_to_contain_text("Wagon takes 5")
    await fleet.get_by_role("button", name="Undo: New vehicle").click()
    await expect(fleet.get_by_role("alert")).to_contain_text("Cart is locked")
    await button(fleet, "Undo them together").scroll_into_view_if_needed()
    await gm.screenshot("undo-dependents")
