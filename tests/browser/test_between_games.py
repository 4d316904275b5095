"""The web page and Foundry together: downtime, undo on real actors, secrets and macros."""

import json
import random

import pytest
from playwright.async_api import expect

from tests.browser.paired import script_for
from tests.browser.table import USER_IDS
from tests.browser.web import DESK, PHONE, button, open_tab, suits_everyone, visit

COPPER = """uuid => {
  const worth = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };
  const { currency } = fromUuidSync(uuid).system;
  return Object.entries(worth).reduce((sum, [coin, each]) => sum + (currency[coin] ?? 0) * each, 0);
}"""

# The stored record, and not the adapter's reading of it. Change may come back in other coins.
RECORD = f"""uuid => {{
  const {{ system: {{ currency, ...system }}, items }} = fromUuidSync(uuid).toObject();
  return {{ system, items: items.map(item => item.system), copper: ({COPPER})(uuid) }};
}}"""

CAUGHT_UP = "() => game.modules.get('companion').api.view.campaign.foundry.waiting === 0"


async def give_gold(gm, uuid, gold):
    purse = {"pp": 0, "gp": gold, "ep": 0, "sp": 0, "cp": 0}
    update = "([uuid, purse]) => fromUuidSync(uuid).update({'system.currency': purse}) && null"
    await gm.run(update, [uuid, purse])
    await gm.until(f"([uuid, copper]) => ({COPPER})(uuid) === copper", [uuid, gold * 100])


async def send(seat, name, **args):
    return await seat.run("call => game.modules.get('companion').api.send(...call)", [name, args])


async def test_a_player_studies_on_a_phone_with_foundry_closed_and_pays_once(
    open_table, service, watch
):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    await give_gold(gm, odo, 100)
    invited = await send(gm, "user.invite", user=USER_IDS["alice"], address=service.url)
    code = (await send(gm, "access.pairing_code"))["code"]
    await gm.page.goto("about:blank")

    phone = await visit(watch, invited["link"], PHONE)
    await open_tab(phone, "Languages")
    await phone.get_by_text("Earn points in downtime").click()
    await button(phone, "Begin studying").click()
    await expect(phone.get_by_text("Under way")).to_be_visible()
    desk = await visit(watch, f"{service.url}/#code={code}", DESK)
    await open_tab(desk, "Party")
    await desk.get_by_label("Days").fill("3")
    await button(desk, "Let the time pass").click()
    await expect(desk.get_by_text("Changes waiting for Foundry: 2")).to_be_visible()
    await expect(phone.get_by_text("Day 3 of")).to_be_visible()
    await suits_everyone(phone, "study")

    gm = await table.join("gm")
    await expect(desk.get_by_text("Changes waiting for Foundry")).to_have_count(0)
    await gm.reload()
    await gm.connected()
    assert await gm.run(COPPER, odo) == 100 * 100 - 3 * 250  # 2 gp 5 sp a day
    assert await gm.run("game.time.worldTime") == 3 * 86_400


def filled_in(value, path=""):
    """Every value by its path. The fixtures leave out what is 0 or empty, so this does too."""
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from filled_in(each, f"{path}.{key}")
    elif value:
        yield path, value


def some_play(dice, party):
    """Commands that change sheets, in an order that the seed decides."""

    async def rest(script):
        kind, site = dice.choice(["short", "long"]), dice.choice(["sea", "camp", "inn"])
        started = await script.call("rest.start", characters=party, kind=kind, site=site)
        await script.call("rest.advance", until="end", rest=started["rest"])
        if started["rest"] in script.state["rests"]:  # someone has choices to make
            await script.call("rest.finish_for", rest=started["rest"])

    async def study(script):
        await script.call("language.study", character=party[0])
        await script.call("clock.advance", seconds=dice.randint(1, 9) * 86_400)

    async def learn(script):
        await script.call("language.award", character=party[0], points=10)
        await script.call("language.invest", character=party[0], language="dwarvish", points=10)

    async def earn(script):
        await script.call("skill.award", character=dice.choice(party), skill="nature", xp=5_000)

    return dice.sample([rest, rest, rest, study, learn, earn], 5)


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_chains_of_outcomes_are_undone_on_the_actors(open_table, service, system):
    table = await open_table(system)
    kinds = ("fighter-wizard", "warlock-sorcerer")
    party = [await table.add_actor(kind, owner="alice") for kind in kinds]
    [gm] = await table.gather(service)
    await give_gold(gm, party[0], 100)

    async def world():
        await send(gm, "history.list", limit=1)  # by its answer, this tab has had every push
        await gm.until(CAUGHT_UP)
        actors = [await gm.run(RECORD, each) for each in party]
        return dict(filled_in(actors)), await gm.run("game.time.worldTime")

    async with await script_for(gm, service) as script:
        for seed in range(3):
            before, start = await world(), script.seq
            for play in some_play(random.Random(seed), party):
                await play(script)
            assert (await world())[0] != before[0]

            for outcome in (await script.call("history.list"))["outcomes"]:
                if outcome["seq"] > start and outcome["undoable"]:
                    await script.call("history.undo", seq=outcome["seq"], with_later=True)

            actors, time = await world()
            assert (actors.items() ^ before[0].items(), time) == (set(), before[1]), f"seed {seed}"


async def test_secrets_reach_no_player_in_a_frame_a_document_or_the_console(open_table, service):
    line = "Treasure beneath Wyvernspur <img src=x onerror=alert(1)> [[1d20]]"
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    await table.add_actor("medic", owner="bob")
    gm, alice, bob = await table.gather(service, "alice", "bob")
    console = []
    bob.page.on("console", lambda message: console.append(message.text))
    await send(gm, "language.set", character=odo, language="draconic", rank="fluent")
    charter = {"name": "The Netmenders", "gm_notes": "They are smugglers"}
    guild = await send(gm, "organization.create", charter=charter)
    await send(gm, "organization.reveal", what=["name", "notes"], **guild)
    token = (await send(gm, "user.invite", user=USER_IDS["alice"]))["token"]

    await send(alice, "language.speak", character=odo, language="draconic", text=line)

    await expect(alice.chat.last).to_contain_text("<img src=x onerror=alert(1)>")
    await expect(alice.page.locator("[onerror], .inline-roll")).to_have_count(0)
    await expect(bob.chat.last).to_contain_text("Odo says something")
    assert (await send(bob, "history.list", words="Wyvernspur"))["outcomes"] == []
    assert (await send(alice, "history.list", words="Wyvernspur"))["outcomes"] != []
    await send(bob, "history.export", format="csv")
    readable = [json.dumps(table.server.world.data), *table.server.received[bob.user_id], *console]
    readable += [await bob.stored(), await bob.page.content()]
    for secret in ("Wyvernspur", "smugglers", token):
        assert not [text for text in readable if secret in text]


async def test_a_macro_sends_commands_with_its_users_rights_and_hears_outcomes(open_table, service):
    table = await open_table()
    await table.add_actor("cook", owner="alice")
    gm, alice = await table.gather(service, "alice")
    await gm.run("Hooks.on('companion.outcome', outcome => { globalThis.heard = outcome; })")
    await alice.run("Hooks.on('companion.connection', state => { globalThis.state = state; })")

    total, refusal = await alice.run("""async () => {
      const { send } = game.modules.get("companion").api;
      const character = game.actors.getName("Odo");
      const { total } = await send("check.roll", { character, skill: "stealth" });
      const { code, message } = await send("clock.advance", { seconds: 1 }).catch((e) => e);
      return [total, [code, message]];
    }""")

    assert refusal == ["auth.gm_only", "Only a GM can do that."]
    await gm.until("total => globalThis.heard?.reports[0].rolls[0].total === total", total)
    assert "Odo" in await gm.run("game.modules.get('companion').api.text(heard.reports[0].text)")
    await gm.page.close()
    await alice.until("globalThis.state === 'offline'")
