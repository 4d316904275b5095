"""All that a game system's own rest does is done by ours. See docs/system-rests.md."""

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.resting import HOUR, button, expect_sheet, expect_time
from tests.standin.page import a5e_1_4, dnd5e_6
from tests.standin.systems.heroes import hero

# Each hero's hit points are those that dnd5e itself saved in the record. Slots are from the class
# tables. Uses are (after a short rest, after a long one), from each item's maximum and recoveries;
# a range is what the one dawn of the long rest rolls. Uses that are not listed never return.
ONCE = (0, 1)
TEN_HEROES = {
    "dnd5e-2014-fighter-l1-randal": {"Second Wind": (1, 1)},
    "dnd5e-2014-warlock-l1-sefris": {"pact": (1, 1)},
    "dnd5e-2014-wizard-l1-zanna": {"slots": [2], "Arcane Recovery": ONCE},
    "dnd5e-2024-bard-l5-beiro": {
        "slots": [4, 3, 2],
        "Bardic Inspiration": (4, 4),
        "Pipes of Haunting": (0, range(1, 4)),
        **dict.fromkeys(["Shield", "Detect Magic", "Misty Step"], ONCE),
    },
    "dnd5e-2024-fighter-l11-randal": {
        "Second Wind": (1, 4),
        "Action Surge": (1, 1),
        "Indomitable": ONCE,
        "Winged Boots": (0, range(1, 5)),
    },
    "dnd5e-2024-monk-l5-perrin": {
        "Monk's Focus": (5, 5),
        "Winged Boots": (0, range(1, 5)),
        **dict.fromkeys(["Bless", "Uncanny Metabolism"], ONCE),
    },
    "dnd5e-2024-paladin-l11-krusk": {
        "slots": [4, 3, 3],
        "Adrenaline Rush": (4, 4),
        "Channel Divinity": (1, 3),
        "Lay on Hands": (0, 5 * 11),
        "Necklace of Prayer Beads": (0, 4),
        **dict.fromkeys(["Relentless Endurance", "Divine Smite", "Find Steed"], ONCE),
        "Javelin of Lightning": ONCE,
    },
    "dnd5e-2024-sorcerer-l5-morthos": {
        "slots": [4, 3, 2],
        "Innate Sorcery": (0, 2),
        "Font of Magic": (0, 5),
        **dict.fromkeys(["Hellish Rebuke", "Darkness", "Sorcerous Restoration", "Shield"], ONCE),
    },
    "dnd5e-2024-warlock-l11-sefris": {
        "pact": (3, 3),
        "Dark One's Own Luck": (0, 4),
        "Pipes of Haunting": (0, range(1, 4)),
        **dict.fromkeys(["Magical Cunning", "Faerie Fire", "Darkness"], ONCE),
        **dict.fromkeys(["Contact Other Plane", "Create Undead"], ONCE),
    },
    "dnd5e-2024-wizard-l17-zanna": {
        "slots": [4, 3, 3, 3, 2, 1, 1, 1, 1],
        "Overchannel": (0, 20),
        "Staff of Power": (0, range(6, 21)),
        **dict.fromkeys(["Arcane Recovery", "Shield"], ONCE),
    },
}

DRAIN = """() => foundry.documents.modifyBatch(game.actors.contents.flatMap(parent => {
    const system = {"attributes.hp": {value: 1, temp: 3}, "attributes.exhaustion": 2};
    for (const [slot, {max}] of Object.entries(parent.system.spells)) {
        if (max) system[`spells.${slot}.value`] = 0;
    }
    const updates = parent.items.map(({id: _id, type, system: {levels, uses, activities = []}}) => {
        const update = type === "class" ? {_id, "system.hd.spent": levels} : {_id};
        if (uses?.max) update["system.uses.spent"] = uses.max;
        for (const {id, uses: {max}} of activities) {
            if (max) update[`system.activities.${id}.uses.spent`] = max;
        }
        return update;
    });
    return [
        {action: "update", documentName: "Actor", updates: [{_id: parent.id, system}]},
        {action: "update", documentName: "Item", updates, parent},
    ];
})).then(() => {})"""

HELD = """name => {
    const {items, system: {attributes: {hp, hd, exhaustion}, spells}} = game.actors.getName(name);
    const uses = {pact: spells.pact.value};
    for (const {name, system} of items) {
        for (const each of [system, ...(system.activities ?? [])]) {
            uses[name] = (uses[name] ?? 0) + (each.uses?.value ?? 0);
        }
    }
    const slots = Object.values(spells).filter(({type, value}) => type === "spell" && value);
    return {
        body: [hp.value, hp.temp, hd.value, exhaustion],
        slots: slots.map(({value}) => value),
        uses: Object.fromEntries(Object.entries(uses).filter(([, value]) => value)),
    };
}"""

LISTEN = """() => {
    globalThis.heard = [];
    Hooks.on("dnd5e.restCompleted", (actor, {type}, {advanceTime, duration}) => {
        heard.push(`${type} ${actor.name}`);
        if (advanceTime || duration) game.time.advance(3600);
    });
    Hooks.on("a5e.restCompleted", (manager, {restType}) => heard.push(restType));
}"""

# A module with power points of its own, which also tries to hold back the hit points.
PSIONICS = """() => {
    const refill = (updates) => Object.assign(updates, {
        "flags.psionics.points": 9, "system.attributes.hp.value": 3,
    });
    Hooks.on("dnd5e.preRestCompleted", (actor, {updateData}) => {
        if (!("psionics" in actor.flags)) refill(updateData);
    });
    Hooks.on("a5e.preRest", (_manager, {updates}) => refill(updates.actor));
}"""
POWER_POINTS = "name => game.actors.getName(name).flags.psionics.points"

EFFECTS = """name => {
    const actor = game.actors.getName(name);
    return [actor, ...actor.items].flatMap(({effects}) => effects.map(({name}) => name)).sort();
}"""


async def expect_heard(gm, rests):
    await gm.until("count => heard.length >= count", len(rests))
    assert sorted(await gm.run("heard.splice(0)")) == sorted(rests)


async def expect_hero(gm, name, kind, body):
    expected = dict(TEN_HEROES[name])
    slots = expected.pop("slots", [])
    held = await gm.run(HELD, name)
    uses = {}
    for feature, (short, long) in expected.items():
        if amount := long if kind == "long" else short:
            found = held["uses"].get(feature)
            uses[feature] = found if isinstance(amount, range) and found in amount else amount
    assert held == {"body": body, "slots": slots if kind == "long" else [], "uses": uses}, name


async def test_the_ten_heroes_rest_at_an_inn(open_table, service):
    table = await open_table("dnd5e")
    records = {name: hero(name) for name in TEN_HEROES}
    for name, record in records.items():
        await table.add_actor(record, owner="alice", name=name, token=False)
    [gm] = await table.gather(service)
    await gm.run(LISTEN)
    await gm.run(DRAIN)

    async def rest(label):
        await gm.page.locator("[data-tool=companionRest]").click()
        await resting.choose(gm, label, "Inn")
        await resting.confirm(gm)
        await resting.advance(gm)

    await rest("Short rest")
    await resting.tracker(gm).get_by_role("button", name="Finish for everyone").click()
    await expect_heard(gm, [f"short {name}" for name in records])
    for name in records:
        await expect_hero(gm, name, "short", [1, 3, 0, 2])
    cards = "game.messages.filter(m => m.type === 'rest').map(m => m.alias)"
    assert await gm.run(cards) == ["dnd5e-2024-wizard-l17-zanna"], "for her Arcane Recovery"

    await resting.close(resting.tracker(gm))
    await rest("Long rest")
    await expect_heard(gm, [f"long {name}" for name in records])
    await expect_time(gm, 9 * HOUR)
    for name, record in records.items():
        [level] = [item["system"]["levels"] for item in record["items"] if item["type"] == "class"]
        full = record["system"]["attributes"]["hp"]["value"]
        await expect_hero(gm, name, "long", [full, 0, max(1, level // 2), 1])


THIRD_LEVEL_SLOTS = "game.actors.getName('Corvin').system.spells.spell3.value"


def limited(name, period, recovery, *, spent=0, kind="feat", **uses):
    uses |= {"max": "9", "spent": spent, "recovery": [{"period": period, **recovery}]}
    return {"name": name, "type": kind, "system": {"uses": uses}}


async def undo_the_rest(gm):
    await resting.tracker(gm).get_by_role("button", name="Undo: ").first.click()


@pytest.mark.own_service
async def test_a_group_rests_in_dnd5e_6_and_then_without_the_service(open_table, service, watch):
    table = await open_table(dnd5e_6())
    await table.set_setting("dnd5e.allowRests", False)
    await table.add_actor("warlock-sorcerer", owner="alice")
    hp = {"value": 2, "max": 11, "formula": "2d8 + 2"}
    await table.add_actor({"name": "Pony", "type": "npc", "system": {"attributes": {"hp": hp}}})
    death = {"_id": "dead".ljust(16, "0"), "name": "Dead", "statuses": ["dead"]}
    await table.add_actor({"name": "Mule", "type": "npc", "effects": [death]}, token=False)
    gm, alice = await table.gather(service, "alice")
    await gm.run(LISTEN)
    await gm.run(PSIONICS)
    items = [
        limited("Berries", "lr", {"type": "loseAll"}, kind="consumable", autoDestroy=True),
        limited("Doubled", "lr", {"type": "formula", "formula": "2 * 1d4"}, spent=9),
        limited("Hidden", "lr", {"type": "recoverAll"}, spent=9),
        limited("Rider", "lr", {"type": "recoverAll"}, spent=9),
    ]
    await gm.run(
        """async items => {
            const corvin = game.actors.getName("Corvin");
            const [, feat, hidden, rider] = await corvin.createEmbeddedDocuments("Item", items);
            const until = (name, expiry) => ({name, duration: {expiry}});
            await corvin.createEmbeddedDocuments("ActiveEffect", [
                until("Blessed", "longRest"),
                {name: "Cursed", system: {changes: [
                    {key: "items.hidden", type: "add", value: hidden.id},
                ]}},
            ]);
            const [off] = await feat.createEmbeddedDocuments("ActiveEffect", [
                {name: "Off", type: "enchantment", origin: corvin.uuid, disabled: true},
                {...until("Keen", "shortRest"), type: "enchantment", origin: corvin.uuid},
            ]);
            await rider.update({"flags.dnd5e.dependentOn": off.uuid});
            await corvin.update({"system.spells": {spell1: {value: 6}, spell3: {value: 1}}});
            const members = game.actors.map(({id}) => ({actor: id}));
            await Actor.create({name: "Party", type: "group", system: {members}});
        }""",
        items,
    )

    await alice.token("Corvin").dblclick()
    await button(alice.page, "Long Rest").click()
    await expect(resting.tracker(gm)).to_contain_text("Corvin")
    await resting.close(resting.tracker(gm))

    await gm.run("game.actors.getName('Party').longRest()")
    await expect(
        resting.dialog(gm).get_by_text("Resting with them: Pony", exact=True)
    ).to_be_visible()
    await resting.choose(gm, "Inn")
    await gm.screenshot("group-rest")
    await resting.confirm(gm)
    await gm.fix_dice(3)
    await resting.advance(gm)
    await expect_heard(gm, ["long Corvin", "long Pony"])
    await expect_time(gm, 8 * HOUR)
    await expect_sheet(gm, "Corvin", hp=36, slots=[4, 2], Doubled=6, Hidden=0, Rider=0)
    assert await gm.run(THIRD_LEVEL_SLOTS) == 0
    assert await gm.run(POWER_POINTS, "Corvin") == 9
    await expect(resting.card(alice, "Doubled").locator(".dice-total")).to_have_text("6")
    assert "Berries" not in await gm.run(resting.HOLDINGS, "Corvin")
    await expect_sheet(gm, "Pony", hp=11)
    assert await gm.run(EFFECTS, "Corvin") == ["Cursed", "Off"]

    await undo_the_rest(gm)
    await expect_sheet(gm, "Corvin", hp=10, slots=[6, 0], Doubled=0, Berries=9)
    await expect_sheet(gm, "Pony", hp=2)
    assert await gm.run(EFFECTS, "Corvin") == ["Blessed", "Cursed", "Keen", "Off"]
    assert await gm.run(THIRD_LEVEL_SLOTS) == 1
    assert await gm.run("heard") == []

    watch.allow("WebSocket connection")
    await resting.close(resting.tracker(gm))
    service.stop()
    await gm.page.wait_for_selector(".companion-indicator[data-state=offline]")
    await table.add_actor("cook", owner="bob")
    await table.add_actor("medic", owner="bob")
    dead = {"system.attributes.hp.value": 0, "system.attributes.death.failure": 3}
    await gm.until("game.actors.getName('Maren') !== undefined")
    await resting.edit(gm, "Maren", dead)
    await gm.page.locator("[data-tool=companionRest]").click()
    await expect(gm.window("Start a rest")).to_contain_text("reached. Corvin and Odo can take")
    await gm.screenshot("rest-without-service")
    await button(gm.page, "Long rest").click()
    await expect_sheet(gm, "Corvin", hp=36)

    # A browser that has never seen the campaign has no name for a region's place.
    region = await table.add_region("Inn", resting.REST_SITE, {"place": "858173fb39a211e0"})
    gm2 = await table.join("gm2")
    await gm2.until("uuid => fromUuidSync(uuid).sheet.render({force: true}) && true", region)
    place = gm2.window("Rest Site").get_by_label("Place").locator("option:checked")
    await expect(place).to_have_text("Not connected")
    await gm2.page.close()

    service.start()
    await gm.connected()
    await gm.page.locator("[data-tool=companionRest]").click()
    await expect(resting.dialog(gm)).to_contain_text("36/36 HP")


async def test_a_party_rests_in_a5e(open_table, service):
    table = await open_table(a5e_1_4())
    await table.set_setting("a5e.removeActiveEffectsOnLongRest", True)
    effects = [
        {"_id": name.ljust(16, "0"), "name": name, "system": {"effectType": kind}}
        for name, kind in [("Blessed", "onUse"), ("Cursed", "passive")]
    ]
    mule = {"name": "Mule", "type": "npc", "system": {"attributes": {"hp": {"baseMax": 11}}}}
    members = [
        await table.add_actor(mule),
        await table.add_actor("cook", owner="alice", effects=effects),
        await table.add_actor("medic", owner="bob"),
    ]
    party = {"name": "Party", "type": "party", "system": {"details": {"members": members}}}
    await table.add_actor(party, token=False)
    [gm] = await table.gather(service)
    await gm.run(LISTEN)
    await gm.run(PSIONICS)
    await resting.edit(gm, "Mule", {"system.attributes.hp.value": 2})

    await gm.run("game.actors.getName('Party').triggerLongRest({restType: 'long'})")
    await resting.choose(gm, "Inn")
    await resting.confirm(gm)
    await resting.advance(gm)

    await expect_heard(gm, ["long"] * 3)
    for name, hp in [("Odo", 21), ("Maren", 21), ("Mule", 11)]:
        await expect_sheet(gm, name, hp=hp)
    assert await gm.run(EFFECTS, "Odo") == ["Cursed"]
    assert await gm.run(POWER_POINTS, "Odo") == 9


@pytest.mark.own_service
async def test_the_systems_rest_is_offered_to_the_players_characters(open_table, service, watch):
    table = await open_table("dnd5e")
    await table.add_actor("cook", owner="bob")
    await table.add_actor("medic")
    [gm] = await table.gather(service)
    await gm.select("Maren")
    await gm.page.locator("[data-tool=companionRest]").click()
    form = gm.window("Start a rest")
    await expect(form).to_contain_text("Maren")
    await form.locator("[data-action=close]").click()
    await expect(form).to_have_count(0)
    watch.allow("WebSocket connection")
    service.stop()
    await gm.page.wait_for_selector(".companion-indicator[data-state=offline]")

    await gm.run("canvas.tokens.releaseAll()")
    await gm.page.locator("[data-tool=companionRest]").click()
    await expect(form).to_contain_text("Odo can take")
    await expect(form).not_to_contain_text("Maren")


@pytest.mark.own_service
async def test_the_systems_rest_is_offered_once_and_not_to_the_dead(open_table, service, watch):
    table = await open_table("dnd5e")
    await table.add_actor("cook", owner="bob")
    await table.add_actor("medic", owner="bob")
    [gm] = await table.gather(service)
    watch.allow("WebSocket connection")
    service.stop()
    await gm.page.wait_for_selector(".companion-indicator[data-state=offline]")
    offers = gm.window("Start a rest")

    await gm.token("Odo").click(button="right")
    await gm.page.locator(".companion-hud-rest").dblclick()
    await expect(offers.last).to_contain_text("Odo can take")
    await gm.select("Maren")
    await gm.page.locator("[data-tool=companionRest]").click()
    await expect(offers).to_contain_text(["Maren can take"])
    await expect(offers).to_have_count(1)
    await button(offers, "Wait").click()

    dead = {"system.attributes.hp.value": 0, "system.attributes.death.failure": 3}
    await resting.edit(gm, "Maren", dead)
    await gm.page.locator("[data-tool=companionRest]").click()
    said = [each["text"] for each in await gm.notifications()]
    assert said == ["Maren is dead, and gains nothing from the rest"]
