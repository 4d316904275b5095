"""An actor seen through its system's adapter, and snapshots in a form that is easy to read."""

import json

from pydantic import TypeAdapter

from companion.rules.fields import Limits
from companion.rules.sheet import Sheet

LOAD = """async () => {
    const { adapterFor } = await import("/sources/foundry-module/scripts/systems/supported.mjs");
    globalThis.adapter = adapterFor(game.system.id);
}"""

APPLY = """async ([uuid, change]) => {
    const parent = fromUuidSync(uuid);
    const { caughtUp } = await import("/sources/foundry-module/scripts/foundry/catching-up.mjs");
    const { actor, items, changed, lagging = {} } = adapter.writesFor(parent, change);
    await foundry.documents.modifyBatch([
        { action: "update", documentName: "Actor", updates: [{ ...actor, _id: parent.id }] },
        { action: "update", documentName: "Item", updates: items, parent },
    ]);
    await caughtUp(parent, lagging);
    return changed;
}"""
CLEAR = """async () => {
    for (const app of game.actors.contents.flatMap(({ apps }) => Object.values(apps))) {
        await app.close();
    }
    await canvas.scene.deleteEmbeddedDocuments("Token", canvas.scene.tokens.map(({ id }) => id));
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
}"""
EXHAUSTED = "([uuid, level]) => fromUuidSync(uuid).system.attributes.exhaustion === level"


class Character:
    """An actor, seen through the adapter in the GM's tab."""

    def __init__(self, seat, uuid):
        self.seat, self.uuid = seat, uuid

    async def run(self, body, argument=None):
        script = f"async ([uuid, given]) => {{ const actor = fromUuidSync(uuid); {body} }}"
        return await self.seat.run(script, [self.uuid, argument])

    async def sheet(self):
        """The snapshot, which the service must accept as it crosses the wire."""
        sent = await self.run("return JSON.stringify(adapter.snapshot(actor))")
        TypeAdapter(Sheet).validate_json(sent, context=Limits())
        return json.loads(sent)

    async def apply(self, **change):
        return await self.seat.run(APPLY, [self.uuid, change])

    async def update(self, changes):
        await self.run("await actor.update(given)", changes)
        if "system.attributes.exhaustion" in changes:
            await self.seat.until(EXHAUSTED, [self.uuid, changes["system.attributes.exhaustion"]])

    async def affect(self, amounts):
        """Gives it an active effect that adds an amount at each path."""
        changes = [{"key": key, "type": "add", "value": str(n)} for key, n in amounts.items()]
        effect = {"name": "Boon", "system": {"changes": changes}}
        await self.run("await actor.createEmbeddedDocuments('ActiveEffect', [given])", effect)

    async def give(self, *items):
        await self.run("await actor.createEmbeddedDocuments('Item', given)", list(items))

    async def open_sheet(self):
        await self.run("await actor.sheet.render({ force: true })")
        return self.seat.page.locator(".application.sheet")


class Workbench:
    """A GM's tab with the adapter loaded and the module off. It can be cleared and reused."""

    def __init__(self, table, gm):
        self.table, self.gm = table, gm

    @classmethod
    async def open(cls, open_table, system):
        table = await open_table(system, module=False)
        gm = await table.join("gm")
        await gm.run(LOAD)
        return cls(table, gm)

    async def add(self, *records):
        uuids = [await self.table.add_actor(record) for record in records]
        await self.gm.until("uuids => uuids.every((uuid) => fromUuidSync(uuid))", uuids)
        return [Character(self.gm, uuid) for uuid in uuids]

    async def clear(self):
        await self.gm.run(CLEAR)


async def seat_characters(open_table, system, *records):
    return await (await Workbench.open(open_table, system)).add(*records)


def pools(sheet):
    """Each pool as a line, by its name or else its key."""

    def line(pool):
        regains = [f"{key} {pool[key]}" for key in ("regain", "short_regain") if key in pool]
        regains += [f"{time} {amount}" for time, amount in pool.get("daily", {}).items()]
        kind = pool["kind"] + str(pool.get("level", ""))
        return " ".join([f"{pool['value']}/{pool['max']}", kind, pool["recharge"], *regains])

    return {pool.get("name", pool["key"]): line(pool) for pool in sheet["pools"]}


def keys(sheet):
    return {pool.get("name", pool["key"]): pool["key"] for pool in sheet["pools"]}


def hit_dice(sheet):
    return [f"{dice['value']}/{dice['max']} d{dice['faces']}" for dice in sheet["hit_dice"]]


def slots(*maxima, full=False):
    return {
        f"spell{level}": f"{most if full else 0}/{most} slot{level} long"
        for level, most in enumerate(maxima, start=1)
    }
