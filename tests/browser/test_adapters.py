"""One contract for the dnd5e and a5e adapters. The characters are in standin/systems/README.md."""

import pytest
from playwright.async_api import expect

from tests.browser.character import Workbench, hit_dice, keys, pools, slots
from tests.standin.page import a5e_1_4, dnd5e_6

RELEASES = {"dnd5e 5.3": "dnd5e", "dnd5e 6": dnd5e_6(), "a5e 1.2": "a5e", "a5e 1.4": a5e_1_4()}
CONTRACT = []

RAISED = {"dnd5e": "system.attributes.hp.tempmax", "a5e": "system.attributes.hp.bonus"}
TRACK = {"dnd5e": "exhaustion", "a5e": "fatigue"}


def clause(check):
    CONTRACT.append(check)
    return check


@pytest.mark.parametrize("release", RELEASES)
async def test_the_contract(open_table, release):
    """The clauses share one page, since opening it costs more than any of them."""
    bench = await Workbench.open(open_table, RELEASES[release])
    await bench.gm.run("""() => {
        if (game.system.id === "dnd5e") dnd5e.settings.calendarConfig.dailyRecovery = "manual";
    }""")
    for check in CONTRACT:
        await check(bench, bench.table.system)
        await bench.clear()


@clause
async def a_snapshot_has_what_the_sheet_has(bench, system):
    brenna, corvin, ilsa, odo = await bench.add(
        "fighter-wizard", "warlock-sorcerer", "renamed-caster", "cook"
    )

    sheet = await brenna.sheet()
    assert sheet["name"] == "Brenna"
    assert sheet["abilities"] == {"str": 16, "dex": 12, "con": 14, "int": 16, "wis": 10, "cha": 8}
    assert sheet["proficiency_bonus"] == 4
    assert sheet["hp"] == {"value": 20, "max": 10 + 4 * 6 + 5 * 4 + 10 * 2, "temp": 0, "raised": 0}
    assert hit_dice(sheet) == ["2/5 d10", "1/5 d6"]
    assert sheet["skills"] == {"arcana": 2, "athletics": 1, "sleight_of_hand": 1}
    assert sheet["tools"] == {"thieves_tools": 1}
    assert sheet["languages"] == ["common", "deep_speech"]
    assert sheet["gold"] == 22.5
    assert [(b["skill"], b["formula"]) for b in sheet["bonuses"]] == [("sleight_of_hand", "1d4+1")]
    assert sheet["unhandled"] == {"dnd5e": [], "a5e": ["Borrowed Time"]}[system]
    assert (
        sheet["tracks"]
        == {"dnd5e": {"exhaustion": 0}, "a5e": {"fatigue": 0, "strife": 0, "inebriated": 0}}[system]
    )
    assert pools(sheet) == {
        **slots(4, 3, 2),
        "Action Surge": "0/1 charge short",
        "Elven Blood: Fey Step": "0/4 charge long",
        **{
            "dnd5e": {
                "Second Wind": "0/3 charge long short_regain 1",
                "Wand of Sparks": "0/7 item dawn regain 1d6+1",
                "Borrowed Time": "2/2 charge long regain -2",
            },
            "a5e": {
                "Second Wind": "0/3 charge long",
                "Wand of Sparks": "0/7 item dawn",
                "Exertion": "0/8 charge short",
            },
        }[system],
    }

    pact = {"dnd5e": {"Pact Magic": "0/2 slot2 short"}, "a5e": {"Spell Points": "0/6 charge short"}}
    assert pools(await corvin.sheet()) == {
        **slots(4, 2),
        **pact[system],
        "Sorcery Points": "0/3 charge long",
        "Moon Lantern": "0/1 item dawn",
    }
    assert pools(await ilsa.sheet()) == slots(4, 2)

    sheet = await odo.sheet()
    assert (sheet["hp"]["max"], hit_dice(sheet)) == (21, ["2/3 d8"])
    assert [b["formula"] for b in sheet["bonuses"] if b.get("ability", "wis") == "wis"] == ["30"]


@clause
async def the_service_accepts_a_sheet_whatever_was_typed_into_it(bench, system):
    blank = {"name": "New", "type": "character", "system": {"attributes": {"hp": {}}}}
    brenna, newcomer = await bench.add("fighter-wizard", blank)

    def feature(name, most):
        uses = {
            "dnd5e": {
                "max": most,
                "spent": -3,
                "recovery": [{"period": "lr", "type": "recoverAll"}],
            },
            "a5e": {"max": most, "value": 99, "per": "longRest"},
        }
        kind = {"dnd5e": "feat", "a5e": "feature"}[system]
        return {"name": name, "type": kind, "system": {"uses": uses[system]}}

    await brenna.give(
        feature("Endless", "99999"), feature("Halves", "5 / 2"), feature("🐉" * 300, "1")
    )
    huge_bonus = {"formula": "90d20", "context": {"abilities": ["wis"], "types": ["check"]}}
    own = {
        "dnd5e": {
            "system.spells.spell1.value": 9,
            "system.traits.languages": {"value": ["primordial"], "custom": "Old Tongue;; 竜"},
            "system.bonuses.abilities": {"check": "90d20", "skill": "(@prof)d4 - 2 * -1"},
        },
        "a5e": {
            "system.spellResources.slots.1.current": 9,
            "system.proficiencies": {
                "languages": ["Old Tongue", "竜"],
                "tools": ["Bo'sun's Call", "?"],
            },
            "system.bonuses.abilities.huge": huge_bonus,
        },
    }
    odd = {"name": "B" * 300, "system.abilities.str.value": 500, "system.currency.gp": -50}
    await brenna.update(odd | own[system] | {"system.attributes.hp": {"value": 999, "temp": None}})

    sheet = await brenna.sheet()
    assert sheet["name"] == "B" * 200
    assert sheet["hp"] == {"value": 74, "max": 74, "temp": 0, "raised": 0}
    assert sheet["unhandled"] == {"dnd5e": ["Endless"], "a5e": ["Borrowed Time", "Endless"]}[system]
    assert sheet["uncounted"] == ["90d20"]
    assert pools(sheet)["Halves"] == "2/2 charge long"
    assert pools(sheet)["spell1"] == "4/4 slot1 long"
    assert "🐉" * 200 in pools(sheet)
    assert "old_tongue" in sheet["languages"]
    if system == "dnd5e":
        assert {"primordial", "aquan", "terran"} & set(sheet["languages"]) == {"primordial"}
        assert sheet["bonuses"][0] == {"skill": "*", "formula": "4d4+2"}
    else:
        assert sheet["tools"] == {"bosuns_call": 1}
    assert await brenna.apply(pools={"spell1": 1}) == {}, "the extra slots are not taken away"
    assert (await newcomer.sheet())["pools"] == []


@clause
async def a_change_is_held_within_bounds_and_says_what_it_did(bench, system):
    characters = await bench.add("fighter-wizard", "warlock-sorcerer", "cook")
    track = TRACK[system]

    for character in characters:
        await character.update({f"system.attributes.{track}": 1})
        before = await character.sheet()
        changed = await character.apply(
            hp=999,
            temp_hp=4,
            hit_dice={dice["key"]: 99 for dice in before["hit_dice"]},
            pools={pool["key"]: 99 for pool in before["pools"]} | {"deleted": 1},
            tracks={track: -3},
        )
        after = await character.sheet()
        stocks = [after["hp"], *after["hit_dice"], *after["pools"]]
        assert all(stock["value"] == stock["max"] for stock in stocks)
        assert (after["hp"]["temp"], after["tracks"][track]) == (4, 0)
        assert changed["hp"] == before["hp"]["max"] - before["hp"]["value"]
        empty = [pool for pool in before["pools"] if not pool["value"]]
        assert changed.get("pools", {}) == {pool["key"]: pool["max"] for pool in empty}
        assert changed["tracks"] == {track: -1}

        await character.apply(**inverse(changed))
        assert await character.sheet() == before

    brenna = characters[0]
    before = await brenna.sheet()
    step, d10 = keys(before)["Elven Blood: Fey Step"], before["hit_dice"][0]["key"]
    await brenna.run("adapter.writesFor(actor, { hp: 5 })")
    assert await brenna.sheet() == before, "working out the writes writes nothing"
    changed = await brenna.apply(hit_dice={d10: -1}, pools={step: 3, "spell1": -1})
    assert changed == {"hit_dice": {d10: -1}, "pools": {step: 3}}
    sheet = await brenna.sheet()
    assert hit_dice(sheet) == ["1/5 d10", "1/5 d6"]
    assert pools(sheet)["Elven Blood: Fey Step"] == "3/4 charge long"

    await brenna.update({"system.attributes.hp.value": 69, RAISED[system]: 5})
    assert await brenna.apply(hp=12) == {"hp": 10}
    assert (await brenna.sheet())["hp"] == {"value": 79, "max": 79, "temp": 0, "raised": 5}
    assert await brenna.apply(hp_raised=-5) == {"hp_raised": -5, "hp": -5}
    assert await brenna.apply(hp_raised=-5) == {}
    assert await brenna.apply(hp_raised=5, hp=5) == {"hp_raised": 5, "hp": 5}

    await brenna.update({"system.attributes.hp.value": 60, RAISED[system]: -10})
    assert (await brenna.sheet())["hp"] == {"value": 60, "max": 64, "temp": 0, "raised": -10}
    assert await brenna.apply(hp_raised=10, hp=14) == {"hp_raised": 10, "hp": 14}


SKILL = {"dnd5e": "system.skills.%s.value", "a5e": "system.skills.%s.proficient"}
LANGUAGES = {"dnd5e": "system.traits.languages.value", "a5e": "system.proficiencies.languages"}
FIRST_SLOTS = {
    "dnd5e": "system.spells.spell1.value",
    "a5e": "system.spellResources.slots.1.current",
}


@clause
async def a_change_starts_from_what_is_stored(bench, system):
    [brenna] = await bench.add("fighter-wizard")
    hp, temp, gold = "system.attributes.hp.value", "system.attributes.hp.temp", "system.currency.gp"
    athletics, medicine, nature = (SKILL[system] % key for key in ("ath", "med", "nat"))
    lent = {"system.abilities.str.value": 2, hp: 3, temp: 5, FIRST_SLOTS[system]: 1, gold: 100}
    lent |= {athletics: 1, nature: 1}
    await brenna.update({f"flags.{system}.jackOfAllTrades": True})
    await brenna.affect(lent | {LANGUAGES[system]: "elvish"})

    async def stored():
        read = "return given.map((path) => foundry.utils.getProperty(actor._source, path) ?? 0)"
        paths = [*lent, medicine]
        return dict(zip(paths, await brenna.run(read, paths), strict=True))

    sheet, before = await brenna.sheet(), await stored()
    assert [sheet["skills"][key] for key in ("athletics", "nature", "medicine")] == [2, 1, 0.5]
    assert [sheet["stored_skills"][key] for key in ("athletics", "nature", "medicine")] == [1, 0, 0]
    assert (sheet["hp"]["value"], sheet["hp"]["temp"], sheet["gold"]) == (20, 0, 22.5)

    change = {"hp": 4, "temp_hp": 2, "pools": {"spell1": 1}, "abilities": {"str": 1}}
    change |= {"skills": {"athletics": -1, "medicine": 1}, "languages": {"elvish": 1}}
    assert await brenna.apply(**change) == change
    added = {hp: 4, temp: 2, FIRST_SLOTS[system]: 1, "system.abilities.str.value": 1}
    added |= {athletics: -1, medicine: 1}
    assert await stored() == {path: was + added.get(path, 0) for path, was in before.items()}
    assert await brenna.apply(**inverse(change), copper=-10_000) == inverse(change) | {
        "copper": -2250,
        "coins": {"pp": -1, "gp": -12, "sp": -5},
    }
    assert await stored() == before | {gold: 0}


def inverse(change):
    return {key: inverse(n) if isinstance(n, dict) else -n for key, n in change.items()}


SWORD = "actor.items.getName('Longsword')"

# Brenna's own bonus on each d20 test, and how each system rolls it.
D20_TESTS = {
    "check": (3, "actor.rollAbilityCheck({ ability: 'str' })", "actor.rollAbilityCheck('str')"),
    "skill": (7, "actor.rollSkill({ skill: 'ath' })", "actor.rollSkillCheck('ath')"),
    "inn's skill": (11, "actor.rollSkill({ skill: 'arc' })", "actor.rollSkillCheck('arc')"),
    "tool": (
        5,
        "actor.rollToolCheck({ tool: 'thief' })",
        'actor.items.getName("Thieves\' Tools").activate()',
    ),
    "save": (2, "actor.rollSavingThrow({ ability: 'con' })", "actor.rollSavingThrow('con')"),
    "death save": (0, "actor.rollDeathSave()", "actor.rollDeathSavingThrow()"),
    "attack": (7, f"{SWORD}.system.activities.contents[0].rollAttack()", f"{SWORD}.activate()"),
    "initiative": (1, "actor.getInitiativeRoll().toMessage()", "actor.rollInitiative()"),
    "initiative dialog": (1, "actor.rollInitiativeDialog()", "actor.rollInitiative()"),
}


async def totals(character, action, *dice):
    """The totals on the card that the action posts."""
    await character.seat.fix_dice(*dice)
    return await character.run(f"""
        const posted = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
        await {action};
        return (await posted).rolls.map((roll) => roll.total);
    """)


@clause
async def modifiers_reach_every_d20_test_once_and_nothing_else(bench, system):
    brenna, corvin = await bench.add("fighter-wizard", "warlock-sorcerer")
    # Level Up counts a death save whether or not she is dying.
    read = "const data = actor.toObject(); delete data.system.attributes.death; return data"
    stored = await brenna.run(read)
    await brenna.run("""
        globalThis.modifiers = [
            { label: "Resting", value: -4, skill: null },
            { label: "The [[1d4]] @Inn] + 9", value: 2, skill: "arcana" },
        ];
        adapter.modifyRolls((rolling) => (rolling === actor ? modifiers : []));
    """)
    calls = {name: call[system == "a5e"] for name, (_, *call) in D20_TESTS.items()}

    async def d20_totals():
        return {name: (await totals(brenna, call, 10))[0] for name, call in calls.items()}

    plain = {name: 10 + bonus for name, (bonus, *_) in D20_TESTS.items()}
    resting = {name: total - 4 for name, total in plain.items()} | {"inn's skill": 10 + 11 - 4 + 2}
    assert await d20_totals() == resting
    assert await totals(corvin, calls["check"], 10) == [10 - 1]
    assert await brenna.run(read) == stored

    await brenna.update({"system.attributes.hp.value": 21})
    assert await d20_totals() == resting, "still once, after the actor is prepared again"
    if system == "dnd5e":
        damage = f"{SWORD}.system.activities.contents[0].rollDamage()"
        assert await totals(brenna, damage, 5) == [5 + 3]
        assert await totals(brenna, "actor.rollHitDie()", 5) == [5 + 2]
    else:
        assert await totals(brenna, calls["attack"], 10, 5) == [10 + 7 - 4, 5 + 3]
        assert await totals(brenna, "actor.rollHitDice('d10')", 5) == [5 + 2]

    sheet = await brenna.open_sheet()
    if system == "a5e":
        await sheet.locator("[data-tooltip=Skills]").click()
    await brenna.seat.fix_dice(12)
    await sheet.get_by_text("Athletics").click()
    await expect(brenna.seat.chat.last.locator(".dice-total")).to_have_text(str(12 + 7 - 4))
    await expect(brenna.seat.chat.last).to_contain_text("Resting")
    await brenna.seat.screenshot(f"{system}-sheet")

    await brenna.run("modifiers = []")
    assert await d20_totals() == plain


ATHLETICS = {
    "dnd5e": "actor.rollSkill({skill: 'ath', advantage: %(mode)d > 0, disadvantage: %(mode)d < 0})",
    "a5e": "actor.rollSkillCheck('ath', {rollMode: %(mode)d})",
}
PRINTED = {"dnd5e": "total", "a5e": "deterministicBonus"}
LUCK = {"dnd5e": "flags.dnd5e.halflingLucky", "a5e": "flags.a5e.halflingLuck"}


@clause
async def mastery_reaches_rolls_and_printed_figures(bench, system):
    [brenna] = await bench.add("fighter-wizard")
    printed = "const { ath } = actor.system.skills; return [ath[given], ath.passive]"
    bonus, passive = await brenna.run(printed, PRINTED[system])
    await brenna.run("""
        const mastery = { label: "Mastery", value: 4, substitutions: [{ up_to: 5, counts_as: 8 }] };
        adapter.skills.applyMastery((rolling, skill) =>
            rolling === actor && skill === "athletics" ? mastery : undefined);
    """)
    await brenna.update({LUCK[system]: True})
    assert await brenna.run(printed, PRINTED[system]) == [bonus + 4, passive + 4]
    assert {"formula": "0", "lucky": True} in (await brenna.sheet())["bonuses"]

    for mode, dice, counted in (
        (0, [5], 8),
        (0, [6], 6),
        (1, [7, 2], 8),
        (-1, [7, 18], 7),
        (-1, [2, 7], 7),
        (-1, [1, 18, 12], 12),
    ):
        call = ATHLETICS[system] % {"mode": mode}
        assert await totals(brenna, call, *dice) == [counted + 7 + 4], (mode, dice)


@clause
async def remarkable_athlete_is_left_to_the_service(bench, system):
    if system != "dnd5e":
        return
    [brenna] = await bench.add("fighter-wizard")
    await brenna.run("dnd5e.settings.rulesVersion = 'legacy'")
    await brenna.update({"flags.dnd5e.remarkableAthlete": True})
    assert await brenna.run("return actor.system.skills.acr.value") == 0.5
    sheet = await brenna.sheet()
    assert (sheet["remarkable_athlete"], "acrobatics" in sheet["skills"]) == (True, False)
    assert await brenna.run("return adapter.missingPaths(actor)") == []
    await brenna.run("dnd5e.settings.rulesVersion = 'modern'")


@clause
async def a_rider_is_carried_through_a_foe(bench, system):
    brenna, _ = await bench.add("fighter-wizard", "cook")
    squares = await brenna.run("""
        const source = "/sources/foundry-module/scripts/foundry/driving/tokens.mjs";
        const { centerOf, slide } = await import(source);
        const token = canvas.scene.tokens.getName("Brenna");
        const { x } = token;
        const [left, top] = centerOf(token);
        await token.update({ disposition: 1 });
        await token.move({ x: x + 200 });
        const walked = token.x - x;
        await slide(token, [[left + 300, top]]);
        return [walked / 100, (token.x - x) / 100];
    """)
    assert squares == [0 if system == "dnd5e" else 2, 3]


@clause
async def the_native_rest_buttons_ask_for_a_rest_and_grant_none(bench, system):
    brenna, corvin = await bench.add("fighter-wizard", "warlock-sorcerer")
    gm = brenna.seat
    await gm.run("""() => {
        globalThis.asked = [];
        globalThis.paired = true;
        adapter.interceptRests({
            handles: () => paired,
            request: (actors, kind) => asked.push([kind, ...actors.map(({ name }) => name)]),
        });
    }""")
    before = await brenna.sheet()
    sheet = await brenna.open_sheet()
    dialog = gm.page.locator("dialog")

    async def press(label):
        if system == "a5e":
            await sheet.locator(".a5e-actor-rest-button__icon").click()
        await (dialog if system == "a5e" else sheet).get_by_role("button", name=label).click()

    await press("Short Rest")
    await press("Long Rest")
    expected = [["short", "Brenna"], ["long", "Brenna"]]
    if system == "dnd5e":
        await corvin.run("""
            const members = game.actors.map(({ id }) => ({ actor: id }));
            const party = await Actor.create({ name: "Party", type: "group", system: { members } });
            await party.longRest({ dialog: false });
        """)
        expected.append(["long", "Brenna", "Corvin"])
    else:
        await sheet.locator(".a5e-actor-rest-button__icon").click()
        await expect(dialog).to_contain_text("Rest Type")
        await gm.screenshot("a5e-which-rest")
        await dialog.locator("[data-action=close]").click()
        await corvin.run("await actor.triggerRest({ restType: 'long' })")
        expected.append(["long", "Corvin"])
    if await gm.run("game.system.version") == "1.4.7":
        await corvin.run("""
            const system = { details: { members: game.actors.map(({ uuid }) => uuid) } };
            const party = await Actor.create({ name: "Party", type: "party", system });
            await party.triggerLongRest({ restType: "long" });
        """)
        expected.append(["long", "Brenna", "Corvin"])
    assert await gm.run("asked") == expected
    assert await brenna.sheet() == before

    await gm.run("paired = false")
    await press("Long Rest")
    if system == "dnd5e":
        await dialog.get_by_role("button", name="Yes").click()
    await expect(sheet).to_contain_text("74 / 74")
    assert await gm.run("asked") == expected
