"""Going back on a choice, pressing Enter again, and another GM getting there first."""

from playwright.async_api import expect

from tests.browser.linguists import creature, unfold
from tests.browser.paired import indicator
from tests.browser.party import SHEETS, Party
from tests.browser.skilled import choose
from tests.browser.web import DESK, button, open_tab, visit, visit_as_alice
from tests.campaign.vehicles.garage import CAR
from tests.campaign.voyages.ship import SHIP


async def at_the_desk(watch, service, tab):
    party = await Party.gather(service)
    gm = await visit(watch, party.link(party.token), DESK)
    await open_tab(gm, tab)
    return party, gm


async def test_enter_after_paying_part_of_a_debt_does_not_pay_the_rest(watch, service):
    party = await Party.gather(service)
    await party.call("character.sync", character="zanna", sheet=SHEETS["zanna"] | {"gold": 100})
    guild = await party.call(
        "organization.create", charter={"name": "Guild", "dues": {"percent": 50}}
    )
    await party.call("organization.reveal", **guild)
    await party.call("organization.haul", **guild, characters=["zanna"], gold=100)
    alice = await visit_as_alice(watch, party)
    await open_tab(alice, "Organizations")

    await alice.get_by_label("Amount").fill("5")
    await button(alice, "Pay from the purse").click()
    await expect(alice.get_by_label("Amount")).to_have_value("")
    await alice.keyboard.press("Enter")
    await alice.get_by_label("Amount").fill("1")
    await alice.keyboard.press("Enter")

    await expect(alice.get_by_text("Owes 44 gp", exact=True)).to_be_visible()


async def test_a_gm_is_shown_the_words_that_saving_would_replace(watch, service):
    party, gm = await at_the_desk(watch, service, "Organizations")
    guild = await party.call("organization.create", charter={"name": "Guild"})
    await gm.get_by_role("button", name="Edit").click()
    await gm.get_by_label("Goals").fill("Gold")

    await party.call("organization.edit", **guild, charter={"goals": "Glory"})
    await gm.get_by_label("Goals").press_sequentially(" and more")

    await expect(gm.get_by_text("this became “Glory”. Saving replaces that.")).to_be_visible()


async def test_a_trainer_s_new_name_outlives_a_change_of_who_is_ticked(watch, service):
    party, gm = await at_the_desk(watch, service, "Skills")
    hale = {"name": "Hale", "skill": "athletics", "level": 4}
    await party.call("training.provide", characters=["zanna"], tutor=hale)
    await button(gm, "Training conditions").click()
    await gm.get_by_role("checkbox", name="Brom").uncheck()
    await gm.get_by_label("Trainer’s name").fill("Hale the Elder")

    await gm.get_by_role("checkbox", name="Brom").check()
    await gm.get_by_label("Trainer’s name").press("Enter")
    await expect(gm.get_by_role("alert")).to_contain_text("have different trainers")
    await choose(gm, "An NPC teaches", "Athletics")
    await button(gm, "Set the conditions").click()

    await expect(gm.get_by_text("Hale the Elder teaches Athletics", exact=True)).to_have_count(2)


async def test_another_site_and_back_again_keeps_a_rest_s_place(watch, service):
    party, gm = await at_the_desk(watch, service, "Rests")
    await party.call("place.save", name="The Anchor", site="inn")
    await party.call(
        "rest.start", characters=["zanna"], kind="long", site="inn", place="The Anchor"
    )
    await button(gm, "Change site").click()

    await gm.locator(".cp-tile", has_text="At sea").click()
    await expect(gm.get_by_label("Place", exact=True)).to_have_value("")
    await gm.locator(".cp-tile", has_text="Inn").click()

    await expect(gm.get_by_label("Place", exact=True)).to_have_value("The Anchor")


async def test_a_mistyped_maximum_asks_before_it_forgets_a_vehicle_s_damage(watch, service):
    party, gm = await at_the_desk(watch, service, "Vehicles")
    await party.call("vehicle.create", vehicle="car", **CAR | {"hp": 100, "hp_now": 60})
    await gm.get_by_role("button", name="Car").first.click()
    await button(gm, "Change its figures").click()

    await gm.get_by_label("HP", exact=True).fill("12")
    await gm.get_by_label("HP", exact=True).press("Enter")

    await expect(gm.get_by_role("alert")).to_contain_text("It has 60 HP left")


async def test_a_name_typed_for_a_language_outlives_its_removal(watch, service):
    party, gm = await at_the_desk(watch, service, "Languages")
    await party.call("language.define", language="tidal", name="Tidal")
    editor = await unfold(gm, "Edit the setting’s languages")
    await choose(editor, "Language", "Tidal")
    await editor.get_by_label("Name", exact=True).first.fill("Old Tidal")

    await party.call("language.remove", language="tidal")
    await expect(editor).to_contain_text("has been removed since you opened it")
    await button(editor, "Save the language").click()

    await expect(editor.get_by_role("option", name="Old Tidal")).to_have_count(1)


async def test_a_speaker_keeps_their_token_and_a_line_its_language(open_table, service):
    table = await open_table()
    await table.add_actor(creature("dnd5e", "Odo", "common"), owner="alice")
    vex = creature("dnd5e", "Lord Vex", "common", "draconic", kind="npc")
    await table.add_token(await table.add_actor(vex), name="Masked Man", linked=False)
    await table.add_actor(creature("dnd5e", "Wyrm", "draconic", kind="npc"))
    gm, alice = await table.gather(service, "alice")
    picker = gm.page.locator("#companion-speak")
    await gm.select("Masked Man")
    await gm.page.locator(".companion-chat-speak").click()
    await picker.get_by_label("Words").fill("Who goes there")

    await gm.token("Wyrm").dispatch_event("click")
    await button(picker, "Say it").click()
    await expect(alice.chat.last).to_contain_text("Masked Man says")

    await gm.page.locator(".companion-chat-speak").dispatch_event("click")
    await expect(picker.get_by_label("Language", exact=True)).to_have_value("draconic")
    await picker.get_by_label("Words").fill("We eat them tonight")
    await choose(picker, "Speaker", "Lord Vex")
    await expect(picker.get_by_label("Language", exact=True)).to_have_value("draconic")

    await picker.get_by_label("Words").fill("")
    await picker.get_by_role("combobox").last.select_option("chosen")
    await gm.page.locator(".companion-chat-speak").dispatch_event("click")
    await picker.get_by_role("checkbox", name="Odo").check()


async def test_another_campaign_s_code_asks_before_it_moves_the_world(open_table, service, watch):
    watch.allow("409")
    table = await open_table()
    [gm] = await table.gather(service)
    second = await table.join("gm2")
    code = (await Party(service).call("access.pairing_code"))["code"]
    await indicator(second).click()
    window = second.page.locator("#companion-connection")

    await window.locator("[name=code]").fill(code)
    await second.page.keyboard.press("Enter")
    await button(second.page.locator(".application", has_text="“The Sunless Coast”"), "No").click()

    await expect(window).to_contain_text("not the campaign that this world is paired with")
    await gm.connected()

    await button(window, "Connect").click()
    await button(second.page, "Yes").click()
    await expect(window.get_by_role("heading", name="The Sunless Coast")).to_be_visible()


async def test_a_bard_s_song_does_not_fold_the_end_of_a_rest_away(watch, service):
    party, gm = await at_the_desk(watch, service, "Rests")
    song = {"classes": {"bard": 2}, "features": [{"key": "song_of_rest", "edition": "2014"}]}
    bard = SHEETS["brom"] | song | {"name": "Lyre"}
    await party.call("character.sync", character="lyre", sheet=bard)
    rest = await party.call("rest.start", characters=[*SHEETS, "lyre"], kind="short", site="inn")
    await party.call("rest.advance", rest=rest["rest"], until="end")

    await button(gm, "Finish for everyone").click()

    for name in ("Zanna", "Brom", "Lyre"):
        await expect(gm.get_by_text(f"{name} finishes a short rest")).to_be_visible()


LISTS = [
    # As it was, one GM's edit, what the other saved, and the two together.
    ("aab", "aabc", "aabd", "aabdc"),
    ("abc", "xabcy", "aZc", "xaZcy"),
    ("abc", "bac", "abZ", "baZ"),
    ("abc", "Xbc", "Ybc", "Xbc"),
    ("abc", "ac", "bcd", "cd"),
    ("ab", "abc", "abcd", "abcd"),
    ("ab", "b", "xb", "bx"),
]


async def test_two_gms_edits_of_one_list_keep_its_repeats_and_its_order(open_table):
    gm = await (await open_table()).join("gm")
    merge = """async lists => {
      const { merged } = await import("/sources/foundry-module/scripts/ui/pieces/edits.mjs");
      return lists.map(each => merged(...each.map(list => [...list])).join(""));
    }"""
    assert await gm.run(merge, [each[:3] for each in LISTS]) == [each[3] for each in LISTS]


async def test_a_voyage_stays_on_show_when_another_sets_out(watch, service):
    party, gm = await at_the_desk(watch, service, "Voyages")
    await expect(button(gm, "New voyage")).to_be_visible()
    for name in ("Gull", "Tern"):
        await party.call("vehicle.create", vehicle=name, **SHIP | {"name": name})
        await party.call("vehicle.arrange", vehicle=name, hands=1)
        await party.call("clock.advance", seconds=60)
        await party.call("voyage.start", vehicle=name, destination="Port", miles=480)

    await expect(gm.get_by_role("option", name="Tern to Port")).to_be_attached()
    await expect(gm.get_by_role("heading", name="Gull to Port")).to_be_visible()


async def test_two_gms_who_edit_weapons_of_one_name_each_keep_their_own(watch, service):
    party, gm = await at_the_desk(watch, service, "Vehicles")
    gun = {"name": "Cannon", "damage": "2d6", "damage_type": "bludgeoning", "range": 100}
    await party.call("vehicle.create", vehicle="car", **CAR | {"weapons": [gun] * 2})
    await gm.get_by_role("button", name="Car").first.click()
    await button(gm, "Change its figures").click()
    await gm.get_by_label("Damage", exact=True).last.fill("9d6")

    await party.call("vehicle.refit", vehicle="car", weapons=[gun], formerly=[1])

    await expect(gm.get_by_label("Damage", exact=True)).to_have_count(1)
    await expect(gm.get_by_label("Damage", exact=True)).to_have_value("9d6")


SEND_AND_TYPE_ON = """(box) => {
    box.form.querySelector("[type=submit]").click();
    box.value += "2";
    box.dispatchEvent(new Event("input"));
}"""


async def test_a_box_that_empties_keeps_only_what_was_typed_after_sending(watch, service):
    party = await Party.gather(service)
    await party.call("character.sync", character="zanna", sheet=SHEETS["zanna"] | {"gold": 100})
    charter = {"name": "Guild", "dues": {"percent": 50}}
    guild = await party.call("organization.create", charter=charter)
    await party.call("organization.reveal", **guild)
    await party.call("organization.haul", **guild, characters=["zanna"], gold=100)
    alice = await visit_as_alice(watch, party)
    await open_tab(alice, "Organizations")
    await alice.get_by_label("Amount").fill("1")

    await alice.get_by_label("Amount").evaluate(SEND_AND_TYPE_ON)

    await expect(alice.get_by_text("Owes 49 gp", exact=True)).to_be_visible()
    await expect(alice.get_by_label("Amount")).to_have_value("2")


async def test_an_edited_weapon_goes_with_its_model(watch, service):
    _, gm = await at_the_desk(watch, service, "Vehicles")
    await button(gm, "New vehicle").click()
    await gm.get_by_label("Name", exact=True).fill("Betty")
    await gm.get_by_label("From the catalogue").select_option("Tank")
    await gm.get_by_label("Spare shots").first.fill("7")

    await gm.get_by_label("From the catalogue").select_option("Wagon")

    await expect(gm.get_by_label("Spare shots")).to_have_count(0)
    await expect(gm.get_by_label("Name", exact=True)).to_have_value("Betty")
    await expect(gm.get_by_text("While you were editing")).to_have_count(0)


THERE_AND_BACK = """async () => {
    const world = await import("/sources/foundry-module/scripts/foundry/progress.mjs");
    const moveTo = (campaign) => game.settings.set("companion", "service", { campaign });
    await moveTo("coast");
    await world.recordProgress("first", 5);
    await moveTo("dunes");
    await world.recordProgress("second", 3);
    await moveTo("coast");
    return world.progress();
}"""


async def test_a_world_that_moves_back_knows_how_far_it_had_come(open_table):
    gm = await (await open_table()).join("gm")
    assert await gm.run(THERE_AND_BACK) == {"epoch": "first", "applied": 5}


async def test_going_back_to_a_rest_s_site_touches_nothing_else(watch, service):
    party, gm = await at_the_desk(watch, service, "Rests")
    terms = {"characters": ["zanna"], "kind": "long", "site": "inn", "benefit": {"temp_hp": 3}}
    rest = (await party.call("rest.start", **terms))["rest"]
    await button(gm, "Change site").click()
    await gm.get_by_label("Extra hit dice").fill("1d4")

    for site in ("At sea", "Inn"):
        await gm.locator(".cp-tile", has_text=site).click()
    await party.call("rest.move", rest=rest, benefit={"temp_hp": 8})

    await expect(gm.get_by_label("Temporary HP")).to_have_value("8")
    await expect(gm.get_by_label("Extra hit dice")).to_have_value("1d4")


async def test_one_place_s_benefit_is_not_carried_into_another(watch, service):
    party, gm = await at_the_desk(watch, service, "Rests")
    await party.call("place.save", name="Anchor", site="inn", benefit={"temp_hp": 5})
    await party.call("place.save", name="Bell", site="inn", benefit={"hit_dice": 2})
    await party.call("rest.start", characters=["zanna"], kind="long", site="inn")
    await button(gm, "Change site").click()

    await gm.get_by_label("Place").select_option("Anchor")
    await expect(gm.get_by_label("Temporary HP")).to_have_value("5")
    await gm.locator(".cp-tile", has_text="At sea").click()
    await gm.get_by_label("Place").select_option("Bell")

    await expect(gm.get_by_label("Extra hit dice")).to_have_value("2")
    await expect(gm.get_by_label("Temporary HP")).to_have_value("")
