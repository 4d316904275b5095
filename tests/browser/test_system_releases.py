"""What is peculiar to Level Up and to dnd5e 6, and a release that has moved a field."""

import pytest
from playwright.async_api import expect

from tests.browser.character import Workbench, pools, seat_characters
from tests.browser.paired import script_for
from tests.browser.resting import (
    advance,
    card,
    choose,
    close,
    confirm,
    dialog,
    edit,
    expect_sheet,
    open_dialog,
    start_rest,
)
from tests.browser.table import fixture_actor
from tests.browser.test_self_check import open_self_check, report_of
from tests.standin.page import a5e_1_4, dnd5e_6

HARDSHIP = """name => {
    const { system, items } = game.actors.getName(name);
    const { fatigue, strife, exertion } = system.attributes;
    const rations = items.getName("Rations")?.system.quantity ?? null;
    return { fatigue, strife, exertion: exertion.current, supply: system.supply, rations };
}"""
MOVE_TWO_FIELDS = """() => {
    const { prototype } = CONFIG.Actor.documentClass;
    const prepare = prototype.prepareDerivedData;
    prototype.prepareDerivedData = function () {
        prepare.call(this);
        delete this.system.attributes.exhaustion;
        delete this.system.spells.spell2.value;
        delete this._source.system.attributes.exhaustion;
    };
}"""


async def test_level_up_at_sea_with_supply_and_a_haven(open_table, service):
    table = await open_table("a5e")
    brenna = fixture_actor("a5e", "fighter-wizard")
    food = {"supply": True, "equippedState": 1, "quantity": 9}
    brenna["items"].append({"name": "Rations", "type": "object", "system": food})
    for record in (brenna, "warlock-sorcerer", "cook"):
        await table.add_actor(record, owner="alice")
    [gm] = await table.gather(service)
    worn = {"system.supply": 2, "system.attributes": {"fatigue": 3, "strife": 2}}
    await edit(gm, "Brenna", worn)
    await edit(gm, "Corvin", worn | {"system.traits.size": "lg"})

    await open_dialog(gm, "Brenna", "Corvin", "Odo")
    await choose(gm, "At sea")
    await dialog(gm).get_by_label("This is a haven").check()
    await dialog(gm).get_by_label("Count food").check()
    await expect(dialog(gm)).to_contain_text("Corvin has 2 Supply of the 14 needed")
    await gm.screenshot("a5e-supply")
    await confirm(gm)
    await advance(gm)

    await expect(card(gm, "Brenna finishes")).to_contain_text("Supply \N{MINUS SIGN}7")
    await expect_sheet(gm, "Brenna", hp=74, d10=5, d6=3)
    await expect_sheet(gm, "Corvin", {"Sorcery Points": 3}, points=6)
    await expect_sheet(gm, "Odo", d8=3)
    fed = {"fatigue": 2, "strife": 1, "exertion": 8, "supply": 0, "rations": 4}
    assert await gm.run(HARDSHIP, "Brenna") == fed
    hungry = {"fatigue": 6, "strife": 2, "exertion": 0, "supply": 0, "rations": None}
    assert await gm.run(HARDSHIP, "Corvin") == hungry


@pytest.mark.parametrize(("edition", "exhaustion"), [("modern", ["-4"]), ("legacy", [])])
async def test_version_6_rules_become_bonuses(open_table, edition, exhaustion):
    [odo] = await seat_characters(open_table, dnd5e_6(), fixture_actor("dnd5e", "cook"))
    await odo.run("dnd5e.settings.rulesVersion = given", edition)
    await odo.update({"system.attributes.exhaustion": 2})

    def effect(name, key, kind, value, **condition):
        change = {"key": key, "type": f"dnd5e.{kind}", "value": value}
        for field, wanted in condition.items():
            change["conditions"] = {"k": f"roll.{field}", "v": wanted}
        return {"name": name, "system": {"changes": [change]}}

    await odo.run(
        "await actor.createEmbeddedDocuments('ActiveEffect', given)",
        [
            effect("Luck", "d20", "bonus", "@prof"),
            effect("Cloak", "check", "advantage", "1", skill="ste"),
            effect("Starry", "check", "minimum", "10", ability="wis"),
            effect("Guidance", "check", "bonus", "1d4", type="skill"),
            effect("Archery", "attack", "bonus", "2"),
            effect("Capped", "check", "maximum", "15"),
            effect("Raw talent", "check", "bonus", "1", type="ability"),
            effect("Wild", "check", "bonus", "2d4kh"),
        ],
    )

    sheet = await odo.sheet()
    labelled = [each for each in sheet["bonuses"] if "label" in each]
    tired = [each for each in labelled if each["label"] == "Exhaustion"]
    assert [each["formula"] for each in tired if "save" not in each] == exhaustion
    assert [each for each in labelled if each not in tired] == [
        {"label": "Luck", "formula": "2"},
        {"label": "Guidance", "formula": "1d4", "skill": "*"},
        {"label": "Cloak", "formula": "0", "mode": "advantage", "skill": "stealth"},
        {"label": "Starry", "formula": "0", "minimum": 10, "ability": "wis"},
        {"label": "Luck", "formula": "2", "save": True},
    ]
    assert sheet["uncounted"] == ["Raw talent", "Wild (2d4kh)", "Capped"]


async def test_version_6_recharges_once_and_a_moved_field_is_left_alone(open_table, service):
    table = await open_table(dnd5e_6())
    brenna = await table.add_actor("fighter-wizard", owner="alice")
    [gm] = await table.gather(service)
    await gm.run(MOVE_TWO_FIELDS)
    await edit(gm, "Brenna", {"system.bonuses.abilities.check": "2d4kh"})

    advice = gm.page.locator("#companion-advice")
    moved = "cannot find exhaustion and spell slots or points."
    await expect(advice).to_contain_text(moved)
    await expect(advice).not_to_contain_text("system.")
    await expect(advice).to_contain_text("do not count 2d4kh")
    await gm.screenshot("advice-sheets")
    await close(advice)
    await start_rest(gm, ["Brenna"], "Inn")
    await advance(gm)

    # One dawn passes. The stand-in's system gives one charge for it, and ours would be 1d6 + 1.
    await expect_sheet(gm, "Brenna", {"Wand of Sparks": 1}, hp=74)
    written = str(table.server.writes)
    assert [slot in written for slot in ("spell1", "spell2", "spell3")] == [True, False, True]
    async with await script_for(gm, service) as script:
        sheet = (await script.call("character.get", character=brenna))["sheet"]
    assert "Wand of Sparks" not in pools(sheet)


READ_SCENE = """
    const { readScene } = await import("/sources/foundry-module/scripts/foundry/driving/scene.mjs");
    return readScene(canvas.scene, adapter).difficult.length;
"""
LATER_RESOURCES = """
    const stored = actor._source.system.resources;
    delete stored.classResources;
    const unplaced = adapter.missingPaths(actor);
    const grit = { type: "uses", name: "Grit", value: 0, max: "2", per: "longRest" };
    const kills = { type: "counter", name: "Kills", value: 3, per: "shortRest" };
    const wand = { ...grit, type: "item", name: "Wand" };
    actor.system.resources = Object.assign(stored, { grit, kills, wand });
    return [unplaced, adapter.writesFor(actor, { pools: { "resource.grit": 2 } }).actor];
"""


async def test_level_up_1_4_has_its_modes_dice_terrain_and_resources_read(open_table):
    bench = await Workbench.open(open_table, a5e_1_4())
    await bench.table.add_region("Bog", "difficultTerrain", {})
    [corvin] = await bench.add("warlock-sorcerer")
    await corvin.affect(
        {
            "system.skills.ste.rollMode": -1,
            "system.skills.ath.expertiseDice": 1,
            "system.abilities.str.check.expertiseDice": 1,
            "system.abilities.con.check.rollMode": 1,
        }
    )

    die = {"label": "Expertise Die", "expertise_die": True}
    assert (await corvin.sheet())["bonuses"] == [
        die | {"formula": "1d4", "ability": "str", "without_skill": True},
        {"formula": "0", "mode": "advantage", "ability": "con"},
        die | {"formula": "1d6", "skill": "athletics"},
        {"formula": "0", "mode": "disadvantage", "skill": "stealth"},
    ]
    assert await corvin.run(READ_SCENE) == 1
    assert await corvin.run(LATER_RESOURCES) == [
        ["system.resources.classResources.sorcery-points"],
        {"system.resources.grit.value": 2},
    ]
    held = pools(await corvin.sheet())
    assert (held["Kills"], "Wand" in held) == ("3/10000 charge short regain -10000", False)


async def test_an_expertise_die_from_an_effect_needs_a_fluent_speaker(open_table, service):
    table = await open_table("a5e")
    change = {"key": "flags.a5e.effects.expertiseDice.skills.ins", "type": "add", "value": "2"}
    keen = {"_id": "keen".ljust(16, "0"), "name": "Keen", "system": {"changes": [change]}}
    brenna = await table.add_actor("fighter-wizard", owner="alice", effects=[keen])
    [gm] = await table.gather(service)
    insight = {"character": brenna, "skill": "insight"}

    async with await script_for(gm, service) as script:
        await script.call("language.set", character=brenna, language="elvish", rank="advanced")
        fluent = await script.call("check.roll", **insight, language="common", dice=[10, 6])
        advanced = await script.call("check.roll", **insight, language="elvish", dice=[10])

    assert (fluent["total"], advanced["total"]) == (16, 10)

    await gm.run("""() => {
        game.a5e.managers.RollOverrideManager = {};
        Object.defineProperty(Actor.prototype, "RollOverrideManager", { set() {} });
        delete game.actors.getName("Brenna").RollOverrideManager;
    }""")
    await edit(gm, "Brenna", {"system.attributes.hp.value": 1})
    advice = gm.page.locator("#companion-advice")
    await expect(advice).to_contain_text("Some numbers may be wrong")
    await expect(advice).not_to_contain_text("resolveRollMode")
    await gm.screenshot("advice-lacking")
    await close(advice)
    assert "Not found: resolveRollMode" in await report_of(await open_self_check(gm))
