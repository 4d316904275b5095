"""Class features on the published heroes, the dead, and a druid in another shape."""

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.character import seat_characters
from tests.browser.linguists import open_languages
from tests.browser.paired import script_for
from tests.browser.resting import HOUR, button, card, edit, expect_sheet, expect_time, prompt
from tests.browser.skilled import choose, open_skills
from tests.browser.window import open_window
from tests.standin.page import dnd5e_6
from tests.standin.systems.heroes import hero

PERIAPT = {"name": "Periapt of Wound Closure"}
WOLF = {
    "name": "Wolf",
    "type": "npc",
    "system": {
        "abilities": {key: {"value": 14} for key in ("str", "dex", "con", "int", "wis", "cha")},
        "attributes": {"hp": {"value": 11, "max": 11}},
        "details": {"cr": 0.25},
    },
}
ON_THE_MAP = """async () => {
    const { readScene } = await import("/sources/foundry-module/scripts/foundry/driving/scene.mjs");
    const { adapterFor } = await import("/sources/foundry-module/scripts/systems/supported.mjs");
    return readScene(canvas.scene, adapterFor("dnd5e")).tokens.map(({ actor }) => actor);
}"""
PARTY = "Object.values(game.modules.get('companion').api.view.characters).map(c => c.name)"


async def test_the_heroes_use_their_features_and_the_dead_stay_dead(open_table, service):
    table = await open_table("dnd5e")
    for record, name in [
        ("wizard-l17-zanna", "Zanna"),
        ("sorcerer-l5-morthos", "Morthos"),
        ("bard-l5-beiro", "Beiro"),
        ("fighter-l11-randal", "Randal"),
        ("monk-l5-perrin", "Perrin"),
    ]:
        await table.add_actor(hero(f"dnd5e-2024-{record}"), owner="alice", name=name)
    gm, alice = await table.gather(service, "alice")
    await edit(gm, "Zanna", {f"system.spells.spell{level}.value": 0 for level in (1, 4, 5, 6)})
    await gm.run("""async () => {
        const font = game.actors.getName("Morthos").items.getName("Font of Magic");
        await font.update({"system.uses.spent": 5});
    }""")

    await resting.start_rest(gm, ["Zanna", "Morthos"], "Short rest", "Inn")
    await resting.advance(gm)
    for _ in range(2):
        await button(prompt(alice, "Morthos"), "One more: Font of Magic").click()
    await button(prompt(alice, "Morthos"), "Use Sorcerous Restoration").click()
    await expect(prompt(alice, "Morthos")).to_contain_text("has been used")
    await resting.finish(alice, "Morthos")
    await expect_sheet(alice, "Morthos", {"Font of Magic": 2, "Sorcerous Restoration": 0})

    # Half of 17 is 9, which a slot of level 5 and one of level 1 leave too little of for a level 4.
    picker = prompt(alice, "Zanna").get_by_role("group", name="Arcane Recovery")
    await button(picker, "One more: Level 5 slots").click()
    await button(picker, "One more: Level 1 slots").click()
    await button(picker, "One more: Level 4 slots").click(force=True)
    await expect(picker.get_by_role("alert")).to_contain_text("this costs 4")
    await expect(button(prompt(alice, "Zanna"), "Finish the rest")).to_be_disabled()
    await alice.screenshot("features-prompt")
    await button(picker, "Use Arcane Recovery").click()
    await expect(prompt(alice, "Zanna")).to_contain_text("has been used")
    await resting.finish(alice, "Zanna")
    await expect_sheet(alice, "Zanna", {"Arcane Recovery": 0}, slots=[1, 3, 3, 0, 1, 0, 1, 1, 1])

    await edit(gm, "Beiro", {"system.attributes.hp.value": 1})
    await edit(gm, "Randal", {"system.attributes.inspiration": False})
    await edit(gm, "Perrin", {"system.attributes.hp.value": 0})
    await gm.fix_dice(1, 5)
    await gm.run(
        "async () => { for (const _ of 'ab') await game.actors.getName('Perrin').rollDeathSave() }"
    )
    await resting.open_dialog(gm, "Zanna", "Beiro", "Randal", "Perrin")
    await resting.choose(gm, "Long rest", "Inn")
    await expect(resting.dialog(gm)).to_contain_text("Perrin is dead")
    await gm.screenshot("features-dialog")
    await resting.confirm(gm)
    await gm.run("async hours => { await game.time.advance(hours) }", 4 * HOUR)
    await expect_sheet(alice, "Beiro", hp=38)
    await resting.advance(gm)
    await expect_time(alice, 9 * HOUR)
    await alice.until("() => game.actors.getName('Randal').system.attributes.inspiration")
    await expect(card(alice, "Zanna finishes a long rest")).to_contain_text("Prepared spells")
    await expect_sheet(alice, "Perrin", hp=0)


@pytest.mark.parametrize(
    ("system", "periapt", "worn", "feature", "edition"),
    [
        (
            "dnd5e",
            {"type": "equipment", "system": {"attunement": "required", "equipped": True}},
            {"attuned": True},
            {"type": "feat", "system": {"source": {"rules": "2014"}}},
            "2014",
        ),
        (
            "a5e",
            {"type": "object", "system": {"requiresAttunement": True, "attuned": True}},
            {"equippedState": 2},
            {"type": "feature", "system": {"source": ""}},
            "level_up",
        ),
    ],
    ids=["dnd5e", "a5e"],
)
async def test_each_system_lists_features_and_says_who_is_dead(
    open_table, system, periapt, worn, feature, edition
):
    (odo,) = await seat_characters(open_table, system, "cook")
    await odo.give(PERIAPT | periapt, feature | {"name": "Song of Rest"})

    async def listed():
        return {each["key"]: each["edition"] for each in (await odo.sheet())["features"]}

    assert (await listed())["song_of_rest"] == edition
    assert "periapt_of_wound_closure" not in await listed()
    await odo.give(PERIAPT | periapt | {"system": periapt["system"] | worn})
    assert "periapt_of_wound_closure" in await listed()

    for hp, failures, dead in [(0, 2, False), (0, 3, True), (1, 3, False)]:
        await odo.update(
            {"system.attributes.hp.value": hp, "system.attributes.death.failure": failures}
        )
        assert (await odo.sheet())["dead"] is dead
    await odo.update({"system.attributes": {"hp.value": 0, "death.failure": 2}})
    await odo.seat.fix_dice(1)
    await odo.run(
        f"await actor.{'rollDeathSave' if system == 'dnd5e' else 'rollDeathSavingThrow'}()"
    )
    await odo.seat.until("uuid => adapter.snapshot(fromUuidSync(uuid)).dead", odo.uuid)
    await odo.update({"system.attributes.hp.value": 1})
    marked = {"name": "Dead", "statuses": ["dead"]}
    await odo.run("await actor.createEmbeddedDocuments('ActiveEffect', [given])", marked)
    assert (await odo.sheet())["dead"]


async def test_a_character_is_the_same_in_either_shape(open_table, service):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice")
    await table.add_actor(WOLF, token=False)
    gm, alice = await table.gather(service, "alice")
    most = await gm.run("game.actors.getName('Odo').system.attributes.hp.max")
    shift = """async () => {
        const {Odo, Wolf} = Object.fromEntries(game.actors.map(each => [each.name, each]));
        await Odo.transformInto(Wolf, {preset: "wildshape"});
    }"""
    revert = """async () => {
        await game.actors.find(({flags}) => flags.dnd5e?.isPolymorphed).revertOriginalForm();
    }"""

    await gm.run(shift)
    await alice.until("() => game.actors.getName('Odo (Wolf)')")
    await edit(alice, "Odo (Wolf)", {"system.attributes.hp.value": 2})
    assert await resting.native_athletics(alice, "Odo") == 12
    await resting.start_rest(gm, ["Odo"], "Long rest", "Inn")
    await expect(card(alice, "A long rest begins for Odo")).not_to_contain_text("Wolf")
    assert await resting.native_athletics(alice, "Odo") == 12 - 4
    await resting.advance(gm)
    await expect_sheet(alice, "Odo (Wolf)", hp=most, d8=3)

    # Mastery is Odo's, though it is given to the wolf.
    await gm.run("""() => game.modules.get("companion").api.send("skill.award",
        {character: game.actors.getName("Odo (Wolf)"), skill: "athletics", xp: 100000})""")
    await alice.until(
        "id => game.modules.get('companion').api.view.skills[id].native_rolls.length", odo
    )
    assert await resting.native_athletics(alice, "Odo") > 12
    await expect(await open_languages(alice, "Odo")).to_contain_text("Common")
    await alice.screenshot("features-wolf")
    assert await gm.run(ON_THE_MAP) == [odo], (
        "so a vehicle in which Odo has a seat carries the wolf"
    )

    # A player's revert leaves the wolf's actor behind, and a GM's deletes it.
    await alice.run(revert)
    await expect_sheet(gm, "Odo", hp=most, d8=3)

    # Version 0.1.0 took such an actor into the party, and it leaves when the GM next connects.
    async with await script_for(gm, service) as script:
        wolf = await gm.run("game.actors.getName('Odo (Wolf)').uuid")
        await script.call("character.sync", character=wolf, sheet={"name": "Wolf", "abilities": {}})
    await gm.until(f"() => {PARTY}.includes('Wolf')")
    await gm.reload()
    await gm.connected()
    await gm.until(f"() => !{PARTY}.includes('Wolf')")

    await gm.run(shift)
    await gm.run(revert)
    await edit(gm, "Odo", {"system.attributes.hp.value": 5})
    await gm.until(
        "id => game.modules.get('companion').api.view.characters[id].hp.value === 5", odo
    )
    assert await gm.run(PARTY) == ["Odo"]

    # A flag that names someone else's character does not make an actor theirs.
    fields = {"name": "Maren", "flags": {"dnd5e": {"originalActor": odo.split(".")[1]}}}
    await table.add_actor("medic", owner="bob", **fields)
    await gm.until(f"() => {PARTY}.includes('Maren')")


async def test_a_rest_ends_effects_under_polymorph_too(open_table, service):
    table = await open_table(dnd5e_6())
    blessed = {
        "_id": "blessed".ljust(16, "0"),
        "name": "Blessed",
        "duration": {"expiry": "longRest"},
    }
    await table.add_actor("warlock-sorcerer", owner="alice", effects=[blessed])
    await table.add_actor(WOLF, token=False)
    [gm] = await table.gather(service)
    await gm.run("""async () => {
        const {Corvin, Wolf} = Object.fromEntries(game.actors.map(each => [each.name, each]));
        await Corvin.update({"system.spells.spell1.value": 6});
        await Corvin.transformInto(Wolf, {preset: "polymorph"});
        const hp = {"system.attributes.hp.temp": 11, "system.attributes.hp.value": 4};
        await game.actors.getName("Corvin (Wolf)").update(hp);
    }""")
    both_have = """count => ["Corvin", "Corvin (Wolf)"]
        .every(name => game.actors.getName(name).effects.size === count)"""

    await resting.start_rest(gm, ["Corvin"], "Long rest", "Inn")
    await resting.advance(gm)
    await gm.until(both_have, 0)
    for name in ("Corvin", "Corvin (Wolf)"):
        await expect_sheet(gm, name, hp=36, temp=0, slots=[4, 2])

    await resting.tracker(gm).get_by_role("button", name="Undo: ").first.click()
    await gm.until(both_have, 1)
    await expect_sheet(gm, "Corvin (Wolf)", hp=4, temp=11, slots=[6, 0])
    await expect_sheet(gm, "Corvin", hp=10, temp=0, slots=[6, 0])


async def test_a_swap_is_undone_on_a_jack_of_all_trades(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor(hero("dnd5e-2024-bard-l5-beiro"), owner="alice", name="Beiro")
    [gm] = await table.gather(service)
    await edit(gm, "Beiro", {"system.skills": {"arc.value": 1, "med.value": 0}})
    stores = """wanted => {
        const { arc, med } = game.actors.getName("Beiro")._source.system.skills;
        return foundry.utils.equals([arc.value, med.value], wanted);
    }"""

    sheet = await open_skills(gm, "Beiro")
    await sheet.get_by_text("Create this character").click()
    await button(sheet, "Open creation").click()
    await choose(sheet, "In place of Arcana", "Medicine")
    await choose(sheet, "Extra skill 1", "Gunnery")
    await choose(sheet, "Extra skill 2", "Presentation")
    await button(sheet, "Put the skills on the sheet").click()
    await gm.until(stores, [0, 1])

    await resting.close(sheet)
    await button(await open_window(gm, "Skills"), "Undo: Beiro chooses skills").click()
    await gm.until(stores, [1, 0])


async def test_a_tool_that_a_player_named_on_a5e_keeps_its_name(open_table):
    (odo,) = await seat_characters(open_table, "a5e", "cook")
    names = ["Chef's knives", "Воровские инструменты"]
    await odo.update({"system.proficiencies.tools": ["thievesTools", *names]})
    sheet = await odo.sheet()
    assert list(sheet["tool_names"].values()) == names
    assert sheet["tools"].keys() == {"thieves_tools", *sheet["tool_names"]}


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_undoing_a_rise_from_0_hit_points_gives_the_death_saves_back(open_table, system):
    (odo,) = await seat_characters(open_table, system, "cook")
    await odo.update({"system.attributes": {"hp.value": 0, "death": {"failure": 2, "success": 1}}})
    saves = "const {success, failure} = actor.system.attributes.death; return [success, failure]"

    changed = await odo.apply(hp=1)
    assert await odo.run(saves) == [0, 0]
    await odo.apply(hp=-1, pools={key: -amount for key, amount in changed["pools"].items()})

    assert await odo.run(saves) == [1, 2]
