"""What the GM keeps from the table stays off a player's screen, and out of their browser."""

import re

from playwright.async_api import expect

from tests.browser.linguists import close_windows, creature, say
from tests.browser.paired import script_for
from tests.browser.party import Party
from tests.browser.resting import advance, button, card, open_tracker, start_rest, tracker
from tests.browser.skilled import choose
from tests.browser.undoable import EDIT
from tests.browser.vehicles import create_vehicle, drop, group, open_fleet, open_sheet
from tests.browser.web import DESK, looks_right, open_tab, visit, visit_as_alice

KNOWS_VEHICLES = "n => Object.keys(game.modules.get('companion').api.view.vehicles).length === n"
IS_IN_THE_SIDEBAR = """([token, wanted]) =>
    fromUuidSync(token).actor.testUserPermission(game.user, "LIMITED") === wanted"""
HIDE = "async uuid => { await fromUuidSync(uuid).update({hidden: true}) }"
SHOW = "async uuid => { await fromUuidSync(uuid).update({hidden: false}) }"
DELETE = "async uuid => { await fromUuidSync(uuid).delete() }"
CHAT_DOCUMENTS = "JSON.stringify(game.messages.map(message => message.toObject()))"
REST_AGAIN = """id => game.modules.get("companion").api
    .send("rest.start", {characters: [id], kind: "short", site: "inn"})"""
LAY_OUT = """async names => {
    const scene = await Scene.create({name: "Elsewhere"});
    await scene.createEmbeddedDocuments("Token", Object.entries(names).map(
        ([uuid, name]) => ({name, actorId: fromUuidSync(uuid).id, actorLink: true})));
    return scene.uuid;
}"""
ACTIVATE = """async uuid => {
    const before = game.scenes.active;
    await fromUuidSync(uuid).update({active: true});
    await before.update({active: false}); // Foundry's server does this by itself.
}"""
PASSENGERS = """([id, count]) => game.modules.get("companion").api
    .view.vehicles[id]?.stations.passenger.occupants.length === count"""
AFTER_A_REST = {"type": "longRest"}
RECHARGE = {"period": "lr", "type": "formula", "formula": "2 * 1d4"}  # Foundry has to roll this
DAGGER = {
    "_id": "dagger".ljust(16, "0"),
    "name": "Secret dagger",
    "type": "feat",
    "system": {
        "uses": {"max": "9", "spent": 9, "recovery": [RECHARGE]},
        "activities": {"whet": {"_id": "whet", "type": "utility", "activation": AFTER_A_REST}},
    },
}


async def test_the_gms_creatures_go_by_their_tokens(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor(creature("dnd5e", "Odo", "common"), owner="alice")
    record = creature("dnd5e", "Secret Traitor", "common")
    traitor = await table.add_actor(record, token=False, items=[DAGGER])
    stranger = await table.add_token(traitor, name="Stranger")
    imp = await table.add_actor(creature("dnd5e", "Imp", kind="npc"), token=False)
    lurker = await table.add_token(imp, name="Lurker", linked=False, hidden=True)
    gm, alice = await table.gather(service, "alice")

    await start_rest(gm, ["Odo", "Stranger"], "Long rest", "Inn")
    await expect(tracker(gm)).to_contain_text("Secret Traitor")
    await expect(await open_tracker(alice)).to_contain_text("Stranger")
    await expect(alice.chat.last).to_contain_text("Stranger")
    await alice.screenshot("secrets-tracker")
    await advance(gm)
    await expect(gm.page.get_by_text("Secret Traitor can use Secret dagger")).to_be_visible()
    await expect(alice.chat.last).to_contain_text("Odo finishes a long rest")
    assert not await alice.run("game.messages.some(({type}) => type === 'rest')")
    held = await alice.page.content() + await alice.stored() + await alice.run(CHAT_DOCUMENTS)
    assert "Secret" not in held
    await expect(gm.page.get_by_text("to recharge Secret dagger")).to_be_visible()
    await close_windows(gm)
    await close_windows(alice)
    await gm.run(DELETE, stranger)
    await gm.run(REST_AGAIN, traitor)
    await expect(alice.chat.last).to_contain_text("A short rest begins for Stranger")
    await close_windows(gm)

    car = await table.add_token(await create_vehicle(gm, "Car"), name="Car")
    await gm.until("uuid => Boolean(fromUuidSync(uuid))", car)
    await gm.run(HIDE, car)
    await alice.until(KNOWS_VEHICLES, 0)
    await gm.run(SHOW, car)
    await alice.until(KNOWS_VEHICLES, 1)
    gms, alices = await open_sheet(gm, "Car"), await open_sheet(alice, "Car")
    await gm.run("uuid => fromUuidSync(uuid).object.control() && null", lurker)
    await gms.get_by_label("Who").first.select_option("selected tokens")
    await group(gms, "Passengers").get_by_role("button").click()
    await expect(group(gms, "Passengers")).to_contain_text("Lurker GM only")
    await button(group(alices, "Driver"), "Seat Odo").click()
    await expect(group(gms, "Driver")).to_contain_text("Odo")
    await gm.screenshot("secrets-seats")
    assert "Lurker" not in await alices.inner_text() + await alice.stored()
    await expect(card(alice, "Lurker")).to_have_count(0)

    await gm.run(SHOW, lurker)
    await expect(group(alices, "Passengers")).to_contain_text("Lurker")
    await gm.run(EDIT, [lurker, {"name": "Sailor"}])
    await expect(group(alices, "Passengers")).to_contain_text("Sailor")

    await gm.run(DELETE, lurker)
    await expect(group(alices, "Passengers")).to_contain_text("0 of 3")
    await drop(gm, group(gms, "Passengers"), imp)
    await expect(group(alices, "Passengers")).to_contain_text("Sailor")

    await gm.run(EDIT, [car, {"name": "Hay cart"}])
    await expect(gms).to_contain_text("Players call it Hay cart")
    await expect(alices.get_by_role("heading", name="Hay cart", level=2)).to_be_visible()
    await alice.until(IS_IN_THE_SIDEBAR, [car, False])
    await button(alices, "Leave: Odo").click()
    await gm.run(HIDE, car)
    await expect(alices.locator(".window-title")).to_have_text("Someone")
    await alice.screenshot("secrets-hidden-while-open")
    await gm.run(SHOW, car)
    await expect(alices.locator(".window-title")).to_have_text("Hay cart")
    await gm.run(EDIT, [car, {"name": "Car"}])
    await alice.until(IS_IN_THE_SIDEBAR, [car, True])


async def test_a_disguise_outlasts_a_token_that_the_service_never_heard_of(open_table, service):
    table = await open_table("dnd5e")
    spy, mole, fox = [
        await table.add_actor(creature("dnd5e", name, "common"), token=False)
        for name in ("Secret Spy", "Secret Mole", "Secret Fox")
    ]
    raider = await table.add_actor({"name": "Secret Raider", "type": "vehicle"}, token=False)
    stranger = await table.add_token(spy, name="Stranger")
    gm, alice = await table.join("gm"), await table.join("alice")
    await gm.run(LAY_OUT, {spy: "Secret Spy", fox: "Secret Fox"})
    await gm.run(DELETE, stranger)
    await gm.pair(service.url, service.pairing_code())
    await alice.connected()
    for names in ({fox: "Pedlar"}, {}):
        await gm.run(ACTIVATE, await gm.run(LAY_OUT, names))
    await gm.run(DELETE, await gm.run(LAY_OUT, {mole: "Digger", raider: "Hay cart"}))

    fleet = await open_fleet(gm)
    await button(fleet, "Adopt Secret Raider").click()
    await fleet.get_by_label("HP", exact=True).fill("30")
    await fleet.get_by_label("Speed (ft.)", exact=True).fill("30")
    await button(fleet, "Adopt").click()
    await fleet.get_by_role("button", name="Undo: ").first.wait_for()
    await close_windows(gm)
    await gm.run("uuid => void fromUuidSync(uuid).sheet.render({force: true})", raider)
    sheet = gm.page
    for actor, count in ((spy, "1 of"), (mole, "2 of"), (fox, "3 of")):
        await drop(gm, group(sheet, "Passengers"), actor)
        await expect(group(sheet, "Passengers")).to_contain_text(count)
    await alice.until(PASSENGERS, [raider, 3])
    known = await alice.run("JSON.stringify(game.modules.get('companion').api.view)")
    assert re.findall(r"Secret \w+", known) == []
    assert all(name in known for name in ("Stranger", "Digger", "Pedlar", "Hay cart"))


async def test_a_line_goes_only_where_it_was_meant_to_and_can_be_taken_back(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor(creature("dnd5e", "Odo", "common"), owner="alice")
    ogre = await table.add_actor(creature("dnd5e", "Ogre", "common", kind="npc"), token=False)
    token = await table.add_token(ogre, name="Innkeeper")
    gm, alice = await table.gather(service, "alice")

    await gm.select("Innkeeper")
    await say(gm, "/speak elvish we eat them tonight")
    picker = gm.page.locator("#companion-speak")
    await expect(picker.get_by_label("Words")).to_have_value("we eat them tonight")
    await expect(picker.get_by_label("Language", exact=True)).to_have_value("")
    await picker.get_by_label("Words").press("Enter")
    await gm.screenshot("secrets-no-language")

    await choose(picker, "Language", "Common (Fluent)")
    await choose(picker, "Heard by", "Chosen characters")
    await button(picker, "Say it").click()
    await expect(picker).to_contain_text("Choose who hears it")
    await gm.run(DELETE, token)
    await choose(picker, "Heard by", "Their map")
    await button(picker, "Say it").click()
    await expect(picker).to_contain_text("has no token on a map")
    await expect(alice.chat).to_have_count(0)

    await choose(picker, "Heard by", "Everyone")
    await button(picker, "Say it").click()
    await expect(alice.chat.first).to_contain_text("we eat them tonight")
    async with await script_for(gm, service) as script:
        [line] = (await script.call("history.list", subject="languages", limit=1))["outcomes"]
        await script.call("history.undo", seq=line["seq"])
    await expect(alice.chat.first).to_be_hidden()
    await expect(card(alice, "Undone")).to_have_count(0)
    assert "we eat" not in await alice.page.content() + await alice.stored()

    await table.add_token(ogre, name="Mayor")
    shadow = await table.add_token(ogre, name="Shadow", hidden=True)
    await gm.until("uuid => fromUuidSync(uuid)?.object?.control()", shadow)
    await say(gm, "/speak common boo")
    await expect(alice.chat.last).to_contain_text("Someone says")


async def test_the_gm_is_shown_what_a_player_is_not(watch, service):
    party = await Party.gather(service)
    await party.call("organization.create", charter={"name": "The Choir", "leader": "Old Ember"})
    asked = await party.call("check.request", characters=["brom", "zanna"], skill="history", dc=17)
    await party.call("check.answer", **asked, character="brom")
    gm, alice = (
        await visit(watch, party.link(party.token), DESK),
        await visit_as_alice(watch, party),
    )

    await open_tab(gm, "Organizations")
    await button(gm, "Show all but GM notes").click()
    await button(gm, "Edit the record").click()
    await gm.get_by_label("Goals").fill("Drown the town")
    await button(gm, "Save").click()
    await expect(gm.locator("[data-fact=goals]")).to_contain_text("Hidden")
    await open_tab(alice, "Organizations")
    await expect(alice.locator("main")).to_contain_text("Old Ember")
    await expect(alice.locator("main")).not_to_contain_text("Drown")

    for page in (gm, alice):
        await open_tab(page, "History")
    lines = gm.locator(".cp-report")
    await expect(lines.filter(has_text="DC 17")).to_contain_text("GM only")
    await expect(lines.filter(has_text="Brom rolls")).not_to_contain_text("GM only")
    await expect(alice.locator("main")).to_contain_text("Brom rolls")
    await expect(alice.locator("main")).not_to_contain_text("DC 17")
    await looks_right(gm, "secrets-history")


async def test_a_player_whose_character_has_gone_is_sent_nothing_of_it(watch, service):
    party = await Party.gather(service)
    alice = await visit_as_alice(watch, party)
    await expect(alice.get_by_text("Signed in as the player of Zanna")).to_be_visible()
    await party.call("character.remove", character="zanna")
    await expect(alice.get_by_text("Signed in as a player with no character")).to_be_visible()
    await expect(alice.locator("main")).not_to_contain_text("Zanna")

    gm = await visit(watch, party.link(party.token), DESK)
    await open_tab(gm, "Access")
    await looks_right(gm, "secrets-access")
    await gm.get_by_role("button", name="Revoke: A player with no character").click()
    await button(gm, "Yes, do it").click()
    await expect(alice.get_by_role("alert")).to_contain_text("has been signed out")
