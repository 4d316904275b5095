"""A whole voyage in Foundry. The GM's script enters the dice of the days that need certain ones."""

import pytest
from playwright.async_api import expect

from tests.browser.party import Party
from tests.browser.script import gm_script
from tests.browser.table import fixture_actor
from tests.browser.vehicles import button, create_vehicle
from tests.browser.web import DESK, open_tab, visit
from tests.browser.window import open_window
from tests.campaign.voyages.ship import EVENT, FAIR, HEAVY, ON_COURSE, PLAIN_DAY, QUIET, SHIP

WHALE = """<p>A @UUID[Actor.whale00000000000]{whale} and</p><p>[[/r 1d4]] calves</p>\
<section class="secret">It is a druid</section>"""
EVENTS = {"name": "Perils", "results": [{"range": [1, 1], "name": "", "description": WHALE}]}
CHART = {"type": 1, "size": 100, "distance": 24, "units": "mi", "diagonals": 0}
USE_THE_RULER = """async path => {
    canvas.controls.ruler.path = path.map(([x, y]) => ({ x, y, elevation: 0 }));
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    canvas.controls.ruler.reset();
}"""
SHIP_IS_AT = "([x, y]) => canvas.scene.tokens.some((token) => token.x === x && token.y === y)"


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_a_party_sails_to_port(open_table, service, system):
    table = await open_table(system)
    table.server.create("RollTable", EVENTS)
    record = fixture_actor(system, "fighter-wizard")
    # Her wand's recharge at dawn would take one of the entered dice.
    record["items"] = [item for item in record["items"] if item["name"] != "Wand of Sparks"]
    brenna = await table.add_actor(record, owner="alice", token=False)
    gm, alice = await table.gather(service, "alice")
    ship = await create_vehicle(gm, "Sailing ship")
    await table.add_token(ship, name="Ship", x=100, y=700)
    await gm.run("grid => canvas.scene.update({ grid }, { diff: false }).then(() => null)", CHART)
    await gm.until(SHIP_IS_AT, [100, 700])
    center = await gm.run("canvas.scene.tokens.getName('Ship').getCenterPoint()")
    x, y = center["x"], center["y"]

    async with gm_script(service) as script:
        await script.call("vehicle.arrange", vehicle=ship, hands=20)
        await script.call("vehicle.load", vehicle=ship, supply=200)
        await script.call("vehicle.board", vehicle=ship, character=brenna, station="passenger")
        helm = await open_window(gm, "Voyages")
        await button(helm, "New voyage").click()
        await helm.get_by_label("Destination").fill("Salt")
        await button(helm, "Set out").click()
        await expect(helm).to_contain_text("Type the miles")
        await helm.get_by_label("Destination").fill("")
        await expect(helm).not_to_contain_text("Type the miles")
        await button(helm, "Measure on the map").click()
        await button(helm, "Cancel").click()
        await button(helm, "New voyage").click()
        await gm.run(USE_THE_RULER, [[x, y], [x + 100, y]])  # For something else.
        await button(helm, "Cancel").click()  # The new form has nothing to ask about.
        await button(helm, "New voyage").click()

        await helm.get_by_label("Destination").fill("Salt")
        await button(helm, "Measure on the map").click()
        await helm.locator("[data-action=close]").click()
        await button(gm.page.locator(".application", has_text="would be lost"), "No").click()
        await helm.get_by_label("Destination").fill("")
        await gm.run(USE_THE_RULER, [[x, y], [x + 300, y], [x + 300, y - 200]])
        await expect(helm).to_contain_text("The route measures 120 miles.")
        await button(helm, "Cancel").click()
        await button(helm, "No").click()  # The route alone is worth asking about.
        await helm.get_by_label("Destination").fill("Saltmarket")
        await helm.get_by_label("Roll table for events").select_option("Perils")
        await expect(helm).to_contain_text("There is food for 9 days.")
        await gm.screenshot(f"voyage-setting-out-{system}")
        await button(helm, "Set out").click()

        deck = await open_window(alice, "Voyages")
        await button(deck.locator(".cp-sailor"), "Navigator").click()
        await expect(helm.locator(".cp-odds")).to_contain_text("Navigator: Brenna")
        await script.call("rest.start", characters=[brenna], kind="long", site="sea")
        await expect(deck).to_contain_text("Resting, −4")
        [voyage] = script.state["voyages"]

        lost, storm = [*FAIR, 2, QUIET], [*HEAVY, 1, *[3] * 12, ON_COURSE, EVENT]
        await script.call("voyage.sail", voyage=voyage, dice=[*lost, *storm])
        await expect(deck).to_contain_text("Day 1: Fair, 24 miles and lost its way")
        await expect(deck).to_contain_text("Day 2: Heavy, 24 miles and 36 damage")
        await expect(deck.locator(".cp-wake li")).to_have_text(["Fair Lost", "Heavy −36 HP"])
        await expect(deck).not_to_contain_text("event")
        await gm.until(SHIP_IS_AT, [300, 700])
        await helm.get_by_label("What it is").fill("At dusk:")
        for _ in range(2):
            await button(helm, "Draw from the table").click()
            words = "At dusk: A whale and 1d4 calves"
            await expect(helm.get_by_label("What it is")).to_have_value(words)
        await gm.run("game.tables.getName('Perils').update({results: []}).then(() => null)")
        await button(helm, "Draw from the table").click()
        await expect(helm).to_contain_text("The table gave nothing to add.")
        await gm.screenshot(f"voyage-event-{system}")
        await button(helm, "Reveal").click()
        await expect(alice.chat.last).to_contain_text("A whale")
        await alice.screenshot(f"voyage-player-{system}")

        no_events = {"path": ["voyages", "event_from"], "value": 21}
        await script.call("rules.change", edits=[no_events])
        await gm.run("canvas.scene.tokens.getName('Ship').delete().then(() => null)")
        await script.call("voyage.sail", voyage=voyage, days=1, dice=PLAIN_DAY)
        await expect(gm.page.locator("#notifications")).to_contain_text("has no token on The Coast")
        await table.add_token(ship, name="Ship", x=900, y=100)
        await gm.until(SHIP_IS_AT, [900, 100])
        await helm.get_by_label("Weather").select_option("Fair")
        await button(helm, "Sail").click()
        await expect(helm).to_contain_text("Arrived on day")
        await gm.until(SHIP_IS_AT, [400, 500])
        await expect(alice.chat.last).to_contain_text("and arrives at Saltmarket")

        await script.call("place.save", name="Saltmarket", site="inn", night_gold=2, shipyard=True)
        await script.call("vehicle.change_purse", vehicle=ship, gold=400)
        await button(helm, "Make port").click()
        await expect(helm.get_by_label("Place").get_by_role("option")).to_have_text(["Saltmarket"])
        await helm.get_by_label("Nights of lodging").fill("18")
        await helm.get_by_label("Supply to buy").fill("9")
        await helm.get_by_label("Repair it").check()
        await expect(helm).to_contain_text("400 gp and 5 sp")
        await expect(button(helm, "Pay and make port")).to_be_disabled()
        await gm.screenshot(f"voyage-port-{system}")
        await helm.get_by_label("Supply to buy").fill("8")
        await expect(button(helm, "Pay and make port")).to_be_enabled()
        await button(helm, "Pay and make port").click()
        await expect(alice.chat.filter(has_text="makes port")).to_contain_text("pays 400 gp")
        await expect(alice.chat.last).to_contain_text("Brenna finishes")
        await expect(deck).to_contain_text("restored so far: 0 of 36")
        await gm.run("game.time.advance(18 * 86_400).then(() => null)")
        await gm.until("uuid => fromUuidSync(uuid).system.attributes.hp.value === 300", ship)


async def test_two_voyages_are_kept_apart(watch, service):
    party = Party(service)
    for name in ("Gull", "Tern"):
        await party.call("vehicle.create", vehicle=name, **SHIP | {"name": name})
        await party.call("vehicle.arrange", vehicle=name, hands=1)
        await party.call("voyage.start", vehicle=name, destination="Port", miles=480)
        await party.call("clock.advance", seconds=60)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "Voyages")

    await button(page, "End voyage").click()
    await page.get_by_label("Voyages", exact=True).select_option(label="Gull to Port")
    await expect(button(page, "Yes, do it")).to_have_count(0)
    for label in ("Pause", "Make port", "Cancel"):
        await button(page, label).click()
    await expect(page.get_by_role("heading", name="Gull to Port")).to_be_visible()


async def test_a_duty_is_not_called_taken_once_its_holder_has_stood_down(open_table, service):
    table = await open_table("dnd5e")
    odo = await table.add_actor("cook", owner="alice")
    brenna = await table.add_actor("fighter-wizard", owner="bob")
    gm, alice = await table.gather(service, "alice")
    ship = await create_vehicle(gm, "Sailing ship")
    async with gm_script(service) as script:
        for character in (odo, brenna):
            await script.call(
                "vehicle.board", vehicle=ship, character=character, station="passenger"
            )
        voyage = await script.call(
            "voyage.start", vehicle=ship, destination="Port", miles=480, duties={"fisher": brenna}
        )
        deck = await open_window(alice, "Voyages")
        await button(deck, "Fisher").click()
        await expect(deck).to_contain_text("Brenna already has the duty of Fisher")

        await script.call("voyage.assign", **voyage, character=brenna, duty=None)

        await expect(deck).to_contain_text("Brenna stands down")
        await expect(deck).not_to_contain_text("already has the duty")
        await button(deck, "Fisher").press("Enter")
        await expect(deck).to_contain_text("Fisher: Odo")
        await expect(button(deck, "Fisher")).to_be_focused()


async def test_weather_that_is_chosen_during_a_day_waits_for_the_next(watch, service):
    party = Party(service)
    await party.call("rules.change", edits=[{"path": ["voyages", "event_from"], "value": 21}])
    await party.call("place.save", name="Wrackhaven", site="inn")
    await party.call("vehicle.create", vehicle="gull", **SHIP)
    await party.call("vehicle.arrange", vehicle="gull", hands=1)
    await party.call("vehicle.load", vehicle="gull", supply=40)
    gm = await visit(watch, party.link(party.token), DESK)
    await open_tab(gm, "Voyages")
    await button(gm, "New voyage").click()
    await gm.get_by_label("Destination").fill("wrackhaven")
    await expect(gm.get_by_label("Place")).to_have_value("Wrackhaven")
    await gm.get_by_label("Miles").fill("480")
    await button(gm, "Set out").click()
    await expect(button(gm, "One day")).to_be_visible()
    await party.call("clock.advance", seconds=7_200, dice=PLAIN_DAY)
    await expect(gm.get_by_text("Today’s weather is Fair")).to_be_visible()

    await gm.get_by_label("Weather").select_option("Calm")
    await button(gm, "One day").click()
    await expect(gm.get_by_text("Day 1: Fair")).to_be_visible()
    await button(gm, "One day").click()

    await expect(gm.get_by_text("Day 2: Calm")).to_be_visible()
    await expect(gm.get_by_label("Weather")).to_have_value("")
