"""What only dnd5e has: its own heroes, its ways of recovering uses, and version 6."""

from tests.browser.character import LOAD, Character, hit_dice, pools, seat_characters, slots
from tests.standin.systems.heroes import HEROES, hero

ONCE_A_LONG_REST = "1/1 charge long"
PIPES = {"Pipes of Haunting": "3/3 item dawn regain 1d3"}
BOOTS = {"Winged Boots": "4/4 item dawn regain 1d4"}
APPLY_IN_TURN = """
    const path = "/sources/foundry-module/scripts/foundry/sheet-effect.mjs";
    const { applySheetEffect } = await import(path);
    for (const change of given) {
        const effect = { id: foundry.utils.randomID(), change: { ...change, character: uuid } };
        await applySheetEffect(adapter, effect);
    }
"""

# In the order of HEROES: proficiency bonus; hit points from the die's maximum, its average at each
# later level and Constitution; hit dice; pools.
EXPECTED = [
    (2, 10 + 2, "1/1 d10", {"Second Wind": "1/1 charge short"}),
    (2, 6 + 2, "1/1 d6", slots(2, full=True) | {"Arcane Recovery": ONCE_A_LONG_REST}),
    (
        3,
        8 + 4 * 5 + 5 * 2,
        "5/5 d8",
        slots(4, 3, 2, full=True)
        | dict.fromkeys(["Shield", "Detect Magic", "Misty Step"], ONCE_A_LONG_REST)
        | {"Bardic Inspiration": "4/4 charge short"}
        | PIPES,
    ),
    (
        4,
        10 + 10 * 6 + 11 * 4,
        "11/11 d10",
        {
            "Second Wind": "4/4 charge long short_regain 1",
            "Action Surge": "1/1 charge short",
            "Indomitable": ONCE_A_LONG_REST,
        }
        | BOOTS,
    ),
    (
        3,
        8 + 4 * 5 + 5 * 2,
        "5/5 d8",
        dict.fromkeys(["Bless", "Uncanny Metabolism"], ONCE_A_LONG_REST)
        | {"Monk's Focus": "5/5 charge short"}
        | BOOTS,
    ),
    (
        4,
        8 + 10 * 5 + 11 * 3,
        "11/11 d8",
        dict.fromkeys(
            ["Magical Cunning", "Faerie Fire", "Darkness", "Contact Other Plane", "Create Undead"],
            ONCE_A_LONG_REST,
        )
        | {"Pact Magic": "3/3 slot5 short", "Dark One's Own Luck": "4/4 charge long"}
        | PIPES,
    ),
    (
        6,
        6 + 16 * 4 + 17 * 4,  # her Amulet of Health makes her Constitution 19
        "17/17 d6",
        slots(4, 3, 3, 3, 2, 1, 1, 1, 1, full=True)
        | dict.fromkeys(["Arcane Recovery", "Shield"], ONCE_A_LONG_REST)
        | {"Overchannel": "20/20 charge long", "Staff of Power": "20/20 item dawn regain 2d8+4"},
    ),
]


async def test_the_seven_heroes(open_table):
    heroes = await seat_characters(open_table, "dnd5e", *map(hero, HEROES))
    sheets = [await each.sheet() for each in heroes]

    for sheet, (proficiency, hp, dice, expected_pools) in zip(sheets, EXPECTED, strict=True):
        assert sheet["proficiency_bonus"] == proficiency
        assert sheet["hp"] == {"value": hp, "max": hp, "temp": 0, "raised": 0}
        assert hit_dice(sheet) == [dice]
        assert pools(sheet) == expected_pools
        assert sheet["unhandled"] == []

    _, _, bard, fighter, _, warlock, wizard = sheets
    assert [bard["skills"][key] for key in ("persuasion", "perception", "medicine")] == [2, 1, 0.5]
    assert (fighter["gold"], fighter["tools"]) == (495.5, {"dice_set": 1})
    cloak_of_protection = {"formula": "1", "save": True}
    assert warlock["bonuses"] == [{"skill": "sleight_of_hand", "formula": "5"}, cloak_of_protection]
    assert (wizard["abilities"]["con"], wizard["bonuses"]) == (19, [{"formula": "2", "save": True}])


def feature(name, **recoveries):
    recovery = [
        {"period": period, "type": "formula" if formula else "recoverAll", "formula": formula}
        for period, formula in recoveries.items()
    ]
    uses = {"max": "6", "spent": 6, "recovery": recovery}
    return {"name": name, "type": "feat", "system": {"uses": uses}}


async def test_recoveries_effects_and_version_6(open_table):
    [odo] = await seat_characters(open_table, "dnd5e", "cook")
    await odo.give(
        feature("Either rest", lr="", sr=""),
        feature("Trickle", sr="ceil(@prof / 3)"),
        feature("Evening", dusk="d4 + (1d6 - 1)[moon]"),
        feature("Rest or dawn", lr="", dawn="1"),
        feature("Breath", recharge="5"),
        feature("Doubled", lr="2 * 1d4"),
        feature("Dwindling", dawn="-1"),
        feature("Tidal", dusk="2 * 1d4"),
        feature("Monthly", month=""),
    )
    luck = {"label": "Luck", "value": 1, "max": 3, "lr": True}
    await odo.update({"system.resources.primary": luck, "system.attributes.exhaustion": 2})
    aid = {"key": "system.attributes.hp.tempmax", "type": "add", "value": "5"}
    effect = {"name": "Aid", "system": {"changes": [aid]}}
    await odo.run("await actor.createEmbeddedDocuments('ActiveEffect', [given])", effect)

    sheet = await odo.sheet()
    by_rests = {
        "Luck": "1/3 charge long",
        "Either rest": "0/6 charge short",
        "Trickle": "0/6 charge short regain 1",
        "Rest or dawn": "0/6 charge long",
        "Doubled": "0/6 charge long regain 0",
    }
    assert pools(sheet) == by_rests | {
        "Evening": "0/6 charge dusk regain 1d4+1d6-1",
        "Rest or dawn": "0/6 charge long dawn 1",
        "Dwindling": "0/6 charge dawn regain -1",
        "Tidal": "0/6 charge dusk regain 0",
    }
    assert sheet["system_rolls"] == {"dusk": 6}
    assert sheet["unhandled"] == ["Monthly"]
    exhaustion = {"formula": "-4", "label": "Exhaustion"}
    assert sheet["bonuses"] == [{"formula": "30"}, exhaustion, exhaustion | {"save": True}]
    assert sheet["hp"] == {"value": 12, "max": 26, "temp": 0, "raised": 0}, "Aid ends by itself"
    assert sheet["tracks"] == {"exhaustion": 2}

    starving = {"name": "Malnutrition", "statuses": ["malnutrition"]}
    await odo.run("await actor.createEmbeddedDocuments('ActiveEffect', [given])", starving)
    assert (await odo.sheet())["tracks"] == {}

    # Version 6's shapes, from its pull requests 6233 (the calendar) and 6145 (roll bonuses).
    await odo.run("""
        dnd5e.settings.calendarConfig = { enabled: true, manualRecovery: false };
        delete actor.system.bonuses;
        actor.system.rolls = { ability: { check: { bonus: "1d4" } } };
        actor.system.skills.sur.roll = { bonus: "2" };
        actor.system.abilities.san = { value: 10, check: { roll: { bonus: "3" } } };
        actor.addConditionRollReduction = () => {};
    """)
    sheet = await odo.sheet()
    assert pools(sheet) == by_rests, "the system recovers daily uses as time passes"
    assert sheet["system_rolls"] == {}
    assert sheet["bonuses"] == [{"formula": "1d4"}, {"formula": "2", "skill": "survival"}]


async def test_writes_that_the_system_does_not_simply_store(open_table):
    table = await open_table("dnd5e")
    uuid = await table.add_actor("cook")
    odo = Character(await table.join("gm"), uuid)
    await odo.seat.run(LOAD)
    await odo.update({"system.attributes.exhaustion": 3})

    eased = {"tracks": {"exhaustion": -1}}
    await odo.run(APPLY_IN_TURN, [eased, eased, {"skills": {"cooking": 1}}])

    assert (await odo.sheet())["tracks"] == {"exhaustion": 1}, "the second saw the first"
    assert await odo.run("return actor.system.skills.cooking.ability") == "wis"
