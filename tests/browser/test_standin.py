"""The stand-in keeps the promises of Foundry that the module's tests lean on."""

import asyncio

import pytest
from playwright.async_api import Error, expect

NO_SYSTEM = {"id": "plain", "url": ""}
PROBE = {"id": "probe", "url": "", "socket": True, "documentTypes": {"RegionBehavior": {"bog": {}}}}
BOAT = {
    "name": "Boat",
    "system": {"hp": 10},
    "items": [{"_id": "oar0000000000000", "name": "Oar", "system": {"uses": 2}}],
}


@pytest.fixture
def open_plain(open_table):
    return lambda **options: open_table(NO_SYSTEM, module=False, other_modules=[PROBE], **options)


async def test_writes_are_asynchronous_shared_permitted_and_atomic(open_plain):
    table = await open_plain()
    mine = await table.add_actor(BOAT, owner="alice")
    theirs = await table.add_actor(BOAT, owner="bob")
    gm, alice = await asyncio.gather(table.join("gm"), table.join("alice"))
    await gm.run(
        "Hooks.on('updateActor', (_a, changed, _o, by) => window.seen = [changed.system, by])"
    )

    write = """async uuid => {
        const actor = fromUuidSync(uuid);
        const written = actor.update({"system.hp": 7, name: "Boat"});
        const before = actor.system.hp;
        await written;
        return [before, actor.system.hp];
    }"""
    assert await alice.run(write, mine) == [10, 7]
    await gm.until("window.seen")
    assert await gm.run("seen") == [{"hp": 7}, alice.user_id]

    batch = """uuids => foundry.documents.modifyBatch(uuids.map(uuid => ({
        action: "update", documentName: "Actor",
        updates: [{_id: fromUuidSync(uuid).id, "system.hp": 1}],
    })))"""
    with pytest.raises(Error, match="lacks permission to update Actor"):
        await alice.run(batch, [mine, theirs])
    with pytest.raises(Error, match="lacks permission to create Setting"):
        await alice.run("game.time.advance(60)")
    await gm.run("game.time.advance({hour: 25})")
    await alice.reload()
    assert await alice.run("game.actors.map(actor => actor.system.hp)") == [7, 10]
    assert await alice.run("game.time.calendar.format()") == "0000-01-02 01:00:00"


async def test_an_unlinked_token_has_an_actor_of_its_own(open_plain):
    table = await open_plain()
    boat = await table.add_actor(BOAT, token=False)
    first = await table.add_token(boat, name="First", linked=False)
    await table.add_token(boat, name="Second", linked=False)
    gm = await table.join("gm")

    await gm.select("First")
    await gm.run("""async () => {
        const {actor} = canvas.tokens.controlled[0];
        await actor.update({"system.hp": 4});
        await actor.items.getName("Oar").update({"system.uses": 0});
    }""")

    assert await gm.run("canvas.tokens.controlled[0].actor.uuid") == f"{first}.{boat}"
    values = """[...canvas.scene.tokens.map(token => token.actor), ...game.actors]
        .map(actor => [actor.system.hp, actor.items.getName("Oar").system.uses])"""
    assert await gm.run(values) == [[4, 0], [10, 2], [10, 2]]


async def test_the_socket_names_the_sender_and_reaches_only_recipients(open_plain):
    table = await open_plain()
    gm, alice, bob = await asyncio.gather(*map(table.join, ["gm", "alice", "bob"]))
    second_tab = await table.join("gm")
    for seat in (gm, second_tab, alice, bob):
        await seat.run("heard = []; game.socket.on('module.probe', (...args) => heard.push(args))")

    await alice.run(
        "game.socket.emit('module.probe', 'psst', {recipients: [game.users.activeGM.id]})"
    )
    await alice.run("game.socket.emit('module.probe', 'all')")
    await bob.until("heard.length")
    await bob.run("game.socket.emit('module.probe', 'end')")

    private, public, end = ["psst", alice.user_id], ["all", alice.user_id], ["end", bob.user_id]
    for seat, heard in [
        (gm, [private, public, end]),
        (second_tab, [private, public, end]),
        (alice, [end]),
    ]:
        await seat.until("heard.at(-1)?.[0] === 'end'")
        assert await seat.run("heard") == heard
    assert await bob.run("heard") == [public]


async def test_chat_keeps_ids_shows_rolls_and_enriches_text(open_plain):
    gm = await (await open_plain()).join("gm")
    await gm.fix_dice(4, 17)
    await gm.run("new Roll('2d20kh + @bonus', {bonus: -4}).toMessage().then(() => {})")
    post = """ChatMessage.create(
        {_id: "card000000000000", content: "<p>&#91;[1d4]]</p>"}, {keepId: true},
    ).then(message => message.id)"""

    assert await gm.run(post) == "card000000000000"
    with pytest.raises(Error, match="already exists"):
        await gm.run(post)
    await expect(gm.chat.locator(".dice-total")).to_have_text("13")
    await expect(gm.chat.locator(".inline-roll")).to_have_count(1)


async def test_a_region_behaviour_is_edited_in_a_form_built_from_its_schema(open_plain):
    table = await open_plain()
    await table.add_actor(BOAT)
    gm = await table.join("gm")
    await gm.run("""() => {
        const {StringField} = foundry.data.fields;
        CONFIG.RegionBehavior.dataModels["probe.bog"] =
            class extends foundry.data.regionBehaviors.RegionBehaviorType {
                static defineSchema = () => ({
                    depth: new StringField({label: "Depth", choices: ["ankle", "neck"]}),
                });
            };
    }""")
    bog = await table.add_region("Bog", "probe.bog", {})
    await gm.until("uuid => fromUuidSync(uuid)?.sheet.render({force: true}) && true", bog)

    await gm.page.get_by_label("Depth").select_option("neck")
    await gm.page.get_by_role("button", name="Update Behavior").click()

    await gm.until("uuid => fromUuidSync(uuid).system.depth === 'neck'", bog)
    assert await gm.run("[...canvas.scene.tokens.contents[0].regions][0].name") == "Bog"
    with pytest.raises(Error, match="waist is not a valid choice"):
        await gm.run("uuid => fromUuidSync(uuid).update({'system.depth': 'waist'})", bog)


async def test_what_is_not_modelled_is_reported_even_when_caught(open_plain, watch):
    gm = await (await open_plain(secure=False)).join("gm")
    assert await gm.run("[isSecureContext, 'randomUUID' in crypto]") == [False, False]

    await gm.run("try { game.user.viewedScene } catch {}")

    [error] = watch.errors
    assert "The stand-in does not model User.viewedScene" in error
    watch.allow("viewedScene")
