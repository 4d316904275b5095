"""A place is saved on the web page, and then used by a ship, a region and the rest dialog."""

import pytest
from playwright.async_api import expect

from tests.browser import resting
from tests.browser.party import Party
from tests.browser.script import gm_script
from tests.browser.test_ships import GIVE, GOODS, HAS_RATIONS
from tests.browser.test_vehicles import HURT
from tests.browser.vehicles import button, create_vehicle
from tests.browser.web import DESK, open_tab, suits_everyone, visit
from tests.campaign.voyages.ship import SHIP
from tests.table import DAY


async def save_a_shipyard(watch, service):
    page = await visit(watch, f"{service.url}/#code={service.pairing_code()}", DESK)
    await open_tab(page, "Places")
    await button(page, "Add the sample inns").click()
    await button(page, "New place").click()
    await page.get_by_label("Name").fill("Wrackhaven")
    await page.get_by_label("Temporary HP").fill("4")
    await page.get_by_label("Gold a night").fill("1.5")
    await page.get_by_label("Shipyard").check()
    await suits_everyone(page, "place-form")
    await button(page, "Save the place").click()
    await expect(page.get_by_role("region", name="Wrackhaven")).to_contain_text("1.5 gp a night")
    await suits_everyone(page, "places")


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_a_ship_is_repaired_at_a_saved_place_where_the_party_rests(
    open_table, watch, service, system
):
    table = await open_table(system)
    odo = await table.add_actor("cook", owner="alice")
    region = await table.add_region("Quay", resting.REST_SITE, {})
    [gm] = await table.gather(service)
    await resting.edit(gm, "Odo", {"system.currency.gp": 500})
    rations = GOODS[system][0]
    if system == "a5e":
        await resting.edit(gm, "Odo", {"system.supply": 0})
        rations = rations | {"system": rations["system"] | {"equippedState": 1}}
    await gm.run(GIVE, [odo, rations])
    ship = await create_vehicle(gm, "Sailing ship")
    async with gm_script(service) as script:
        if system == "dnd5e":
            await save_a_shipyard(watch, service)
        else:
            inn = {"site": "inn", "benefit": {"temp_hp": 4}, "night_gold": 1.5}
            await script.call("place.save", name="Wrackhaven", shipyard=True, **inn)
        await script.call("vehicle.damage", vehicle=ship, amount=20, damage_type="fire")

    await gm.until("uuid => fromUuidSync(uuid).sheet.render({force: true}) && true", ship)
    sheet = gm.page.locator(".application.actor.companion-window")
    await button(sheet, "Make port").click()
    await sheet.get_by_label("Supply to buy").fill("-")
    await expect(sheet).to_contain_text("Correct this first")
    await sheet.get_by_label("Place").select_option("Wrackhaven")
    await expect(sheet.get_by_label("Place")).to_have_value("Wrackhaven")
    await sheet.get_by_label("Supply to buy").fill("30")
    await sheet.get_by_label("Repair it").check()
    await expect(sheet).to_contain_text("Repairs of 20 HP, in 10 days")
    await expect(button(sheet, "Pay and make port")).to_be_disabled()
    await sheet.get_by_label("Who pays").select_option(label="Odo")
    await expect(button(sheet, "Pay and make port")).to_be_enabled()
    await gm.screenshot(f"{system}-making-port")
    await button(sheet, "Pay and make port").click()
    await expect(resting.card(gm, "makes port at Wrackhaven")).to_contain_text("Odo pays 215 gp")
    await gm.run("async seconds => void await game.time.advance(seconds)", 3 * DAY)
    await expect(sheet).to_contain_text("restored so far: 6 of 20")
    await gm.until("uuid => fromUuidSync(uuid).system.attributes.hp.value === 286", ship)
    await gm.screenshot(f"{system}-under-repair")
    await gm.run(HURT, [ship, 300])
    await expect(sheet).to_contain_text("The repairs stop when time next passes")
    await resting.close(sheet)

    await gm.until("uuid => fromUuidSync(uuid).sheet.render({force: true}) && true", region)
    await gm.window("Rest Site").get_by_label("Place").select_option(label="Wrackhaven")
    await button(gm.window("Rest Site"), "Update Behavior").click()
    await expect(gm.window("Rest Site")).to_have_count(0)
    await resting.open_dialog(gm, "Odo")
    dialog = resting.dialog(gm)
    await dialog.get_by_label("Extra hit dice").fill("1")
    for place, temp_hp in ((None, "4"), ("", ""), ("Wrackhaven", "4")):
        if place is not None:
            await dialog.get_by_label("Place", exact=True).select_option(place)
        await expect(dialog.get_by_label("Temporary HP")).to_have_value(temp_hp)
    await expect(dialog.get_by_label("Extra hit dice")).to_have_value("1")
    await dialog.get_by_label("Count food").check()
    await gm.screenshot(f"{system}-rest-at-a-place")
    await resting.confirm(gm)
    await expect(resting.tracker(gm)).to_contain_text("Wrackhaven (Inn)")
    await resting.advance(gm)
    await resting.expect_sheet(gm, "Odo", temp=4)
    await gm.until(HAS_RATIONS, [odo, 29])


async def test_a_place_that_is_removed_under_its_form_can_be_saved_again(watch, service):
    party = Party(service)
    saved = await party.call("place.save", name="Wrackhaven", site="inn", night_gold=2)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "Places")
    await button(page, "Edit").click()
    await page.get_by_label("Gold for one Supply").fill("3")

    await party.call("place.remove", **saved)

    await expect(page.get_by_role("main")).to_contain_text("has been removed")
    await expect(page.get_by_label("Name")).to_have_value("Wrackhaven")
    await button(page, "Save the place").click()
    row = page.get_by_role("region", name="Wrackhaven")
    await expect(row).to_contain_text("2 gp a night · 3 gp for one Supply")


async def test_a_bill_keeps_its_port_and_says_what_another_gm_has_done(watch, service):
    party = Party(service)
    saved = await party.call("place.save", name="Wrackhaven", site="inn", night_gold=2)
    await party.call("vehicle.create", vehicle="gull", **SHIP | {"name": "Gull"})
    await party.call("vehicle.arrange", vehicle="gull", hands=1)
    voyage = await party.call("voyage.start", vehicle="gull", destination="Wrackhaven", miles=1)
    await party.call("voyage.sail", **voyage, weather="fair")
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "Voyages")
    await button(page, "Make port").click()
    form = page.get_by_role("form", name="Gull makes port")
    await form.get_by_label("Nights of lodging").fill("1")

    await party.call("port.make", vehicle="gull")
    await expect(form).to_contain_text("has made port or ended its voyage since")
    await expect(form.get_by_label("Place")).to_have_value("Wrackhaven")
    await expect(form.get_by_label("Nights of lodging")).to_have_value("1")

    await expect(form).not_to_contain_text("not a saved place")
    await party.call("place.save", **saved, name="Saltgate")
    await expect(form).to_contain_text("Wrackhaven is not a saved place")

    await party.call("vehicle.remove", vehicle="gull")
    await expect(form).to_contain_text("no longer in the campaign")


async def test_a_bill_with_no_arrival_also_says_that_another_gm_has_made_port(watch, service):
    party = Party(service)
    for name in ("Gull", "Tern"):
        await party.call("vehicle.create", vehicle=name, **SHIP | {"name": name})
    await party.call("vehicle.arrange", vehicle="Gull", hands=1)
    await party.call("port.make", vehicle="Gull")
    voyage = await party.call("voyage.start", vehicle="Gull", destination="Far", miles=480)
    await party.call("voyage.pause", **voyage)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "Voyages")
    await button(page, "Make port").click()
    form = page.get_by_role("form", name="Gull makes port")
    warning = "has made port or ended its voyage since"

    await party.call("port.make", vehicle="Tern")
    await party.call("vehicle.load", vehicle="Gull", supply=1)
    await expect(form).to_contain_text("room for 79")
    await expect(form).not_to_contain_text(warning)

    await party.call("port.make", vehicle="Gull")
    await expect(form).to_contain_text(warning)

    [made] = (await party.call("history.list", limit=1))["outcomes"]
    await party.call("history.undo", seq=made["seq"])
    await expect(form).not_to_contain_text(warning)
