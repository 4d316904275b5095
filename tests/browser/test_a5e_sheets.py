"""What only a5e has: settings on each sheet, generic resources and expertise dice."""

from companion.rules.sheet import Bonus
from tests.browser.character import hit_dice, pools, seat_characters


async def test_a_sheets_own_settings_are_followed(open_table):
    [corvin] = await seat_characters(open_table, "a5e", "warlock-sorcerer")
    await corvin.update(
        {
            "flags.a5e": {
                "automateHitDice": False,
                "jackOfAllTrades": True,
                "restoreSpellPointsOnShortRest": False,
                "restoreSpellSlotsOnShortRest": True,
            },
            "system.attributes.hitDice.d12": {"current": 1, "total": 6},
            "system.attributes.exertion": {"max": 4, "recoverOnRest": False},
            "system.resources.primary": {"label": "Luck", "max": "@prof", "per": "hour"},
            "system.skills.sur.expertiseDice": 2,
            "system.abilities.con.check.expertiseDice": 1,
        }
    )

    changed = await corvin.apply(hit_dice={"d12": 2}, pools={"resource.primary": 2})

    assert changed == {"hit_dice": {"d12": 2}, "pools": {"resource.primary": 2}}
    sheet = await corvin.sheet()
    assert hit_dice(sheet) == ["3/6 d12"]
    assert pools(sheet) == {
        "spell1": "0/4 slot1 short",
        "spell2": "0/2 slot2 short",
        "Spell Points": "0/6 charge long",
        "Sorcery Points": "0/3 charge long",
        "Luck": "2/3 charge short",
        "Moon Lantern": "0/1 item dawn",
    }
    assert [sheet["skills"][key] for key in ("deception", "culture")] == [1, 0.5]
    die = {"formula": "1d6", "label": "Expertise Die", "expertise_die": True}
    plain = die | {"formula": "1d4", "ability": "con", "without_skill": True}
    assert sheet["bonuses"] == [plain, die | {"skill": "survival"}]

    # The shape that uses have after 1.4.7, from its managers/RestManager.ts.
    def recharging(name, **recharge):
        uses = {"value": 1, "max": "3", "per": "recharge", "recharge": recharge}
        return {"name": name, "type": "object", "system": {"uses": uses}}

    await corvin.give(
        recharging("Rod", type="formula", formula="1d4"), recharging("Ice", type="loseAll")
    )
    recharged = pools(await corvin.sheet())
    assert recharged["Rod"] == "1/3 item long regain 1d4 short_regain 3"
    assert recharged["Ice"] == "1/3 item long regain -3 short_regain 3"

    tough = Bonus(**plain)
    assert [tough.applies_to(skill, None, "con") for skill in (None, "athletics")] == [True, False]
