"""The catalogue on the web page, and a vehicle on a player's phone."""

import csv

from playwright.async_api import expect

from tests.browser.party import Party
from tests.browser.vehicles import button, group
from tests.browser.web import DESK, looks_right, visit, visit_as_alice
from tests.campaign.vehicles.garage import CAR

BOOK = "Civilian Water Vehicles\nName;Size;AC;HP;Speed;Crew\nPéniche;Huge;13;{hp};30 ft.;2\n"


async def open_vehicles(watch, service, party):
    code = (await party.call("access.pairing_code"))["code"]
    gm = await visit(watch, f"{service.url}/#code={code}", DESK)
    await button(gm, "Vehicles").click()
    return gm


async def test_a_gm_imports_a_table_and_a_player_boards_what_is_built(watch, service):
    party = await Party.gather(service)
    gm = await open_vehicles(watch, service, party)
    await gm.get_by_text("Import a table from your own book").click()
    await gm.get_by_label("Or cells pasted").fill(BOOK.format(hp="lots"))
    await expect(gm.locator("main")).to_contain_text("Line 3 (Péniche): “lots” is not a number")
    await expect(button(gm, "Import")).to_be_disabled()

    saved = BOOK.format(hp="1,200").encode("utf-8-sig")
    await gm.get_by_label("A CSV file").set_input_files(
        {"name": "boats.csv", "mimeType": "text/csv", "buffer": saved}
    )
    await expect(gm.locator("main")).to_contain_text("AC 13 · 1,200 HP · 30 ft. · crew 2")
    await looks_right(gm, "catalogue")
    await button(gm, "Import").click()
    log = gm.get_by_role("region", name="What happened")
    await expect(log).to_contain_text("Rows imported into the catalogue: 1")
    await expect(gm.get_by_label("Or cells pasted")).to_have_value(BOOK.format(hp="lots"))
    async with gm.expect_download() as download:
        await button(gm, "Export vehicles").click()
    exported = (await (await download.value).path()).read_text(encoding="utf-8-sig")
    *_, row = csv.DictReader(exported.splitlines())
    figures = [row[column] for column in ("Vehicle", "Size", "Terrain", "AC", "HP", "Speed")]
    assert figures == ["Péniche", "huge", "water", "13", "1200", "30"]

    await button(gm, "New vehicle").click()
    await gm.get_by_label("From the catalogue").select_option("Péniche")
    await gm.get_by_label("Weapon to add").select_option("Ballista")
    await button(gm, "Add weapon").click()
    await expect(gm.locator(".cp-stats")).to_contain_text("Pounds4,000")
    await looks_right(gm, "vehicle-form")
    await button(gm, "Create").click()

    alice = await visit_as_alice(watch, party)
    await button(alice, "Vehicles").click()
    await button(alice, "Open: Péniche").click()
    await group(alice, "Crew").get_by_role("button").click()
    raft = {"name": "Raft", "size": "large", "terrain": "water", "ac": 10, "hp": 200, "speed": 10}
    await party.call("vehicle.create", vehicle="raft", crew=1, **raft)
    await alice.get_by_label("Target", exact=True).select_option("Raft")
    await button(group(alice, "Ballista"), "Fire").click()
    await expect(group(gm, "Ballista")).to_contain_text("0 of 1 loaded, 20 spare")
    await looks_right(alice, "vehicle-phone")

    await button(gm, "Change its figures").click()
    await group(gm, "Ballista").get_by_label("Damage", exact=True).fill("4d10")
    await group(gm, "Ballista").get_by_label("Name").fill("Old Meg")
    # Meanwhile another GM changes the same weapon's range.
    [created] = (await party.call("history.list", words="new vehicle péniche"))["outcomes"]
    barge = created["reports"][0]["vehicle"]
    [weapon] = (await party.call("vehicle.get", vehicle=barge))["design"]["weapons"]
    await party.call("vehicle.refit", vehicle=barge, weapons=[weapon | {"range": 77}])
    await expect(group(gm, "Old Meg").get_by_label("Range (ft.)", exact=True)).to_have_value("77")
    await expect(button(gm, "Remove weapon")).to_have_count(1)
    # Then they change it again, and mount another before it.
    weapons = [weapon | {"name": "Harpoon", "damage": "1d4", "range": 20}, weapon | {"range": 78}]
    await party.call("vehicle.refit", vehicle=barge, weapons=weapons)
    await expect(group(gm, "Old Meg").get_by_label("Range (ft.)", exact=True)).to_have_value("78")
    await expect(button(gm, "Remove weapon")).to_have_count(2)
    await gm.keyboard.press("Enter")
    await expect(group(alice, "Old Meg")).to_contain_text("0 of 1 loaded, 20 spare")


async def test_drivers_ticked_before_the_service_answers_are_all_kept(watch, service):
    party = await Party.gather(service)
    await party.call("vehicle.create", vehicle="car", **CAR)
    await party.call("vehicle.lock", vehicle="car", drivers=["ashore"])
    gm = await open_vehicles(watch, service, party)
    await button(gm, "Open: Car").click()
    await gm.get_by_text("Crew, lock and stores").click()
    boxes = group(gm, "Who may drive without hotwiring").get_by_role("checkbox")
    everyone = await boxes.count()
    assert everyone > 1

    async def drivers():
        return (await party.call("vehicle.get", vehicle="car"))["lock"]["drivers"]

    await boxes.evaluate_all("boxes => boxes.forEach((box) => box.click())")
    await expect(boxes.and_(gm.locator(":checked"))).to_have_count(everyone)
    await expect(button(gm, "Hotwire (DC 12)")).to_have_count(0)
    assert len(await drivers()) == everyone + 1

    await boxes.evaluate_all("boxes => boxes.forEach((box) => box.click())")
    await expect(gm.get_by_text("May drive it: ")).to_have_count(0)
    assert await drivers() == ["ashore"]


async def test_an_import_that_is_undone_or_forgotten_is_no_longer_claimed(watch, service):
    party = await Party.gather(service)
    gm = await open_vehicles(watch, service, party)
    await gm.get_by_text("Import a table from your own book").click()
    claim = gm.locator("details").get_by_role("status").filter(has_text="Rows imported")
    for take_back in (
        gm.get_by_role("button", name="Undo: Rows imported").click,
        lambda: party.call("catalogue.reset"),
    ):
        await gm.get_by_label("Or cells pasted").fill(BOOK.format(hp=50))
        await button(gm, "Import").click()
        await expect(claim).to_have_count(1)
        await take_back()
        await expect(claim).to_have_count(0, timeout=5_000)
