"""Reaching the service from wherever Foundry is hosted, and keeping secrets on the way."""

import asyncio
import io
import json
import re
import zipfile

import aiohttp
import pytest
from playwright.async_api import expect

from companion.client import connect
from tests.browser.paired import (
    CREDENTIALS,
    indicator,
    pairing_code,
    ready_for_hit_dice,
    script_for,
)
from tests.browser.proxy import Proxy, self_signed
from tests.browser.resting import open_tracker
from tests.browser.skilled import native_roll
from tests.browser.watch import LAN_HOST
from tests.browser.web import open_tab

LISTEN = """() => {
    globalThis.heard = [];
    game.socket.on("module.companion", (message) => heard.push(message));
}"""
EMIT = "([message, recipients]) => game.socket.emit('module.companion', message, { recipients })"


async def try_pairing(gm, address, code):
    await indicator(gm).click()
    form = gm.page.locator("#companion-connection")
    await form.get_by_label("Service address").fill(address)
    await form.get_by_label("Pairing code").fill(code)
    await form.get_by_role("button", name="Connect").click()
    return form


@pytest.mark.own_service
async def test_https_foundry_behind_a_tls_proxy_with_a_prefix(open_table, service):
    table = await open_table(secure=False, tls=self_signed())
    await table.add_actor("cook", owner="alice")
    async with Proxy(service, table.watch, self_signed()) as proxy:
        address = proxy.url.replace("127.0.0.1", LAN_HOST)
        await asyncio.to_thread(service.stop)
        await asyncio.to_thread(service.start, COMPANION_PUBLIC_URL=proxy.url)
        gm, code = await asyncio.gather(table.join("gm"), pairing_code(service))

        requests = []
        gm.page.on("request", lambda request: requests.append(request.url))
        form = await try_pairing(gm, f"ws://{LAN_HOST}:{service.port}", code)
        await expect(form.get_by_role("alert")).to_contain_text("Foundry is open over HTTPS")
        await gm.screenshot("foundry-insecure-address")
        assert not [url for url in requests if f":{service.port}" in url]

        first_sync = proxy.hold("character.sync")
        await try_pairing(gm, address, code)
        await first_sync.wait()
        await expect(indicator(gm)).to_have_text("Companion: syncing")
        first_sync.let_through()
        await gm.connected()
        await gm.screenshot("foundry-connected")

        await gm.page.get_by_role("button", name="Skip").click()
        await indicator(gm).click()
        async with gm.page.context.expect_page() as opened:
            await form.get_by_role("button", name="web page").click()
        await open_tab(page := await opened.value, "Party")
        await expect(page.get_by_text("Odo").first).to_be_visible()

        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=False)) as foundry:
            manifest = await (await foundry.get(f"{proxy.url}/module.json")).json()
            assert manifest["download"].startswith(proxy.url)
            download = await (await foundry.get(manifest["download"])).read()
        assert "dist/companion.mjs" in zipfile.ZipFile(io.BytesIO(download)).namelist()


async def test_plain_http_on_a_lan_with_a_carelessly_typed_address(open_table, service):
    table = await open_table("a5e", secure=False)
    odo = await table.add_actor("cook", owner="alice")
    gm, alice, code = await asyncio.gather(
        table.join("gm"), table.join("alice"), pairing_code(service)
    )
    assert await alice.run("[typeof crypto.randomUUID, typeof navigator.clipboard]") == [
        "undefined",
        "undefined",
    ]
    await gm.pair(f"  127.0.0.1:{service.port}/ ", code)
    assert (await gm.run(CREDENTIALS))["address"] == service.url
    await alice.connected()

    await alice.run("uuid => fromUuidSync(uuid).sheet.render({force: true}) && null", odo)
    await alice.page.locator(".a5e-actor-rest-button__icon").click()
    await alice.page.get_by_role("button", name="Long Rest").click()
    await gm.page.get_by_role("button", name="Set it up").click()
    await gm.page.get_by_role("button", name="Start the rest").click()
    await expect(alice.chat).to_have_count(1)

    await gm.run("async () => { await (await Combat.create({})).startCombat(); }")
    await alice.page.get_by_role("button", name="Rest on").click()
    await expect(alice.page.locator("#companion-rest-prompts")).to_have_count(0)
    await gm.run("game.time.advance(7 * 24 * 3600)")
    await alice.until("uuid => fromUuidSync(uuid).system.attributes.hp.value === 21", odo)


@pytest.mark.own_service
async def test_a_wrong_code_and_a_revoked_token_are_explained(open_table, service, watch):
    watch.allow(r"status of 4\d\d.*/pair")
    table = await open_table()
    gm, code = await asyncio.gather(table.join("gm"), pairing_code(service))
    async with Proxy(service, watch) as proxy:
        form = await try_pairing(gm, proxy.url, "WRONG")
        await expect(form.get_by_role("alert")).to_contain_text("wrong, used or expired")
        await form.locator("[name=code]").fill("X" * 201)
        await gm.page.keyboard.press("Enter")
        await expect(form).to_contain_text("Pairing code may have at most 200 characters")
        await gm.pair(proxy.url, code)
        await gm.page.clock.install()

        await asyncio.to_thread(service.cli, "revoke")
        await expect(indicator(gm)).to_have_text("Companion: refused")
        await expect(indicator(gm)).to_have_attribute("title", re.compile("signed out"))
        await gm.page.clock.run_for("05:00")
        await gm.pair(proxy.url, await pairing_code(service))
        assert proxy.sockets_opened == 2

        async with await script_for(gm, service) as script:
            bot = await script.call("access.script_token", name="Bot")
        campaign = (await gm.run(CREDENTIALS))["campaign"]
        await indicator(gm).click()
        await form.get_by_role("button", name="Unpair").click()
        await form.get_by_role("button", name="Yes, do it").click()
        await expect(indicator(gm)).to_have_text("Companion: not paired")
        assert await gm.run(CREDENTIALS) is None
        async with connect(service.url, campaign, bot["token"]) as script:
            tokens = (await script.call("access.list"))["tokens"]
        assert [each["id"] for each in tokens] == [bot["id"]]


async def test_a_player_can_neither_read_nor_forge_their_way_in(open_table, service):
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice")
    maren = await table.add_actor("medic", owner="bob")
    gm, alice, bob = await table.gather(service, "alice", "bob")
    await alice.run(LISTEN)
    async with await script_for(gm, service) as script:
        resting = await ready_for_hit_dice(script, maren)
        await expect(alice.chat).to_have_count(1)
        relay = await alice.run("heard[0].relay")

        sheet = (await script.call("character.get", character=odo))["sheet"]
        forgeries = {
            "clock.advance": {"seconds": 60},
            "character.sync": {"character": odo, "sheet": {**sheet, "gold": 9999}},
            "rest.finish": resting,
        }
        for number, (name, args) in enumerate(forgeries.items()):
            claimed = {"as": bob.user_id, "user": gm.user_id, "senderId": gm.user_id}
            command = {"type": "command", "id": f"forged{number}", "name": name, "args": args}
            message = {"kind": "command", "relay": relay, "command": command | claimed, **claimed}
            await alice.run(EMIT, [message, [gm.user_id]])
        refusals = "heard.filter(m => m.frame?.type === 'refusal').map(m => m.frame.code)"
        await alice.until(f"{refusals}.length === 3")
        assert await alice.run(refusals) == [*["auth.gm_only"] * 2, "auth.not_your_character"]

    await bob.run(LISTEN)
    frame = {"type": "update", "seq": 999, "changes": {"recoveries": {maren: None}}}
    await alice.run(EMIT, [{"kind": "frame", "relay": relay, "frame": frame}, [bob.user_id]])
    await bob.until("heard.some(m => m.frame?.seq === 999)")
    await bob.page.get_by_role("button", name="Finish the rest").click()
    await expect(alice.chat).to_have_count(2)

    token = (await gm.run(CREDENTIALS))["token"]
    readable = [json.dumps(table.server.world.data), *table.server.received[alice.user_id]]
    readable.append(await alice.stored())
    assert not [text for text in readable if token in text]

    await gm.run(
        "game.settings.set('companion', 'service', "
        "{...game.settings.get('companion', 'service'), address: 'http://127.0.0.1:1'})"
    )
    await gm.reload()
    await gm.connected()


async def test_a_name_stays_text(open_table, service):
    name = "<img src=x onerror=alert(1)> [[1d20]] @UUID[Actor.x]{Odo}"
    table = await open_table()
    odo = await table.add_actor("cook", owner="alice", name=name, token=False)
    gm, alice = await table.gather(service, "alice")

    await alice.run("uuid => fromUuidSync(uuid).shortRest().then(() => null)", odo)
    await expect(gm.page.locator("#companion-window")).to_contain_text(name)
    await expect(alice.page.locator("#notifications")).to_contain_text(name)
    async with await script_for(gm, service) as script:
        await ready_for_hit_dice(script, odo)
    await expect(alice.chat).to_have_count(1)
    await expect(await open_tracker(alice)).to_contain_text(name)

    assert name in (await alice.chat.first.inner_text()).replace("\N{WORD JOINER}", "")
    for seat in gm, alice:
        await expect(seat.page.locator("[onerror], .inline-roll, .content-link")).to_have_count(0)


async def test_a_gm_who_has_not_paired_works_through_one_who_has(open_table, service):
    table = await open_table()
    brenna = await table.add_actor("fighter-wizard", owner="alice")
    gm, alice = await table.gather(service, "alice")
    guest = await table.join("gm2")
    async with await script_for(gm, service) as script:
        await script.call("rest.start", characters=[brenna], kind="long", site="sea")
        await script.call("skill.award", character=brenna, skill="athletics", xp=30)

    # Expertise at level 10 is 8, beside 3 for Strength.
    await guest.until("game.actors.getName('Brenna').system.skills.ath.passive === 10 + 3 + 8")
    assert await native_roll(guest, "Brenna", "rollSkill({skill: 'ath'})", 10) == 10 + 3 + 8 - 4
    await guest.run("Combat.create({}).then(combat => combat.startCombat()).then(() => {})")
    await expect(alice.page.get_by_role("button", name="Rest on")).to_be_visible()
    await indicator(guest).click()
    await expect(guest.page.locator("#companion-connection [name=code]")).to_be_visible()
    await guest.screenshot("unpaired-gm")

    await gm.page.close()
    await expect(indicator(guest)).to_have_attribute("title", re.compile("no paired GM"))
