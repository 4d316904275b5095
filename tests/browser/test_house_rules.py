"""The GM's form of house rules, and organizations, on the service's own page."""

import tomllib

from playwright.async_api import expect

from tests.browser.party import SHEETS, Party
from tests.browser.web import DESK, button, open_tab, suits_everyone, visit, visit_as_alice


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


async def unfold(scope, *names):
    for name in names:
        scope = group(scope, name).first
        await scope.locator("summary").first.click()
    return scope


async def import_file(page, file):
    async with page.expect_file_chooser() as chooser:
        await button(page, "Import a file").click()
    await (await chooser.value).set_files(file)


# What a GM might type, and a rule that it must bring into sight.
PHRASES = {
    "rest length": "Long rest, in hours",
    "How long does a short rest take?": "Short rest, in hours",
    "tavern rest duration": "Long rest, in hours",
    "resting penalty": "Penalty while resting",
    "how many hit dice do I get back": "Share of hit dice regained",
    "exhaustion": "Levels of exhaustion removed",
    "rations": "Supply eaten a day",
    "camping difficulty": "DC",
    "manual rolls": "Players may enter physical dice",
    "max honour": "Highest Honor",
    "training experience": "XP for a success",
    "rolling stats": "Dice for each score",
    "language teacher price": "Tutor’s fee a day, in copper",
    "ship repair cost": "Gold for each hit point",
    "crash damage": "Collision damage",
    "turn off vehicles": "Vehicles",
    "disable languages": "Languages",
    "guild discount": "Members’ discount for each grade",
    "sunrise": "Hour of dawn",
}


async def test_rules_are_found_by_a_gms_words(watch, service):
    party = Party(service)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "House rules")
    search, shown = page.get_by_label("Search"), page.locator(".rule-words > b")

    missed = {}
    for phrase, rule in PHRASES.items():
        await search.fill(phrase)
        found = await shown.all_inner_texts()
        if rule not in found or len(found) > 25:
            missed[phrase] = found
    assert not missed, str(missed)

    await search.fill("rest length")
    await expect(group(page, "List of languages")).to_have_count(0)
    await suits_everyone(page, "house-rules-search")
    await search.fill("rest marmalade")
    await expect(page.get_by_text("No rule matches")).to_be_visible()

    # What was found stays in sight while it is typed over.
    await search.fill("grip")
    name = group(page, "Grip").get_by_role("textbox", name="Name").first
    await name.select_text()
    await page.keyboard.type("Wrestling")
    await expect(page.get_by_role("region", name="Preview")).to_contain_text("Grip to Wrestling")


async def test_the_rows_after_one_that_is_removed_keep_their_own_defaults(watch, service):
    party = Party(service)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "House rules")
    levels = await unfold(page, "Mastery", "Levels")
    await button(await unfold(levels, "General Mastery"), "Remove General Mastery").click()
    changes = page.locator("[data-list=changes] li")
    await expect(changes).to_have_text(["Mastery → Levels → General Mastery: removed"])

    skilled = group(levels, "Skilled Mastery")
    await skilled.get_by_role("textbox", name="XP needed").fill("140")
    await expect(skilled.get_by_text("Default:")).to_have_text(["Default: 150"])
    await skilled.get_by_role("textbox", name="Name").fill("Adept")
    await button(levels, "Reset Adept").click()

    await expect(skilled.get_by_role("textbox", name="XP needed")).to_have_value("150")
    await expect(levels.locator("[role=group]").get_by_text("Changed", exact=True)).to_have_count(0)


async def test_edits_outlive_another_gms_removing_an_entry(watch, service):
    party = Party(service)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "House rules")
    for name in ("Grip", "Stealth"):
        await page.get_by_label("Search").fill(f"list of skills {name}")
        await group(page, name).get_by_role("textbox", name="Name").fill(f"Sure {name}")
    changes = page.locator("[data-list=changes] li")
    await expect(changes).to_have_count(2)

    await party.call("rules.change", edits=[{"path": ["skills", "grip"], "value": None}])

    await expect(changes.filter(has_text="Grip")).to_have_text("List of skills → Sure Grip: added")
    await button(page, "Save changes").click()
    await expect(changes).to_have_count(0)
    assert tomllib.loads((await party.call("rules.export"))["toml"]) == {
        "skills": {"grip": {"name": "Sure Grip"}, "stealth": {"name": "Sure Stealth"}}
    }


async def test_a_gm_writes_their_own_rules(watch, service):
    party = await Party.gather(service)
    await party.call("skill.award", character="zanna", skill="grip", xp=30)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "House rules")
    preview, search = page.get_by_role("region", name="Preview"), page.get_by_label("Search")
    await expect(group(page, "Subjects in play")).to_be_visible()
    await suits_everyone(page, "house-rules")

    await search.fill("sorcerous editions")
    await expect(group(page, "Sorcerous Restoration (2014)")).to_be_visible()

    await search.fill("sea long hours")
    await page.get_by_role("textbox", name="Long rest, in hours").fill("0")
    await expect(preview).to_contain_text("At sea → Long rest, in hours must be more than 0")
    await expect(button(page, "Save changes")).to_be_disabled()
    await suits_everyone(page, "house-rules-mistake")
    await page.get_by_role("textbox", name="Long rest, in hours").fill("72")
    await search.fill("")

    sites = await unfold(page, "Rests", "Kinds of rest site")
    await sites.get_by_role("textbox", name="Site to add").fill("Wizard’s tower")
    await page.keyboard.press("Enter")
    tower = group(sites, "Wizard’s tower")
    await tower.get_by_role("textbox", name="Long rest, in hours").fill("4")
    await button(await unfold(page, "List of skills", "Grip"), "Remove Grip").click()
    await (await unfold(page, "Subjects in play")).get_by_label("Vehicles").uncheck()
    await page.get_by_label("Only what differs").check()
    await expect(preview).to_contain_text("Zanna: Grip goes out of play")
    await expect(group(page, "Training")).to_be_hidden()
    await suits_everyone(page, "house-rules-preview")
    await party.call("rules.change", edits=[{"path": ["training", "dc"], "value": 12}])
    await button(page, "Save changes").click()
    await expect(button(page.get_by_role("navigation"), "Vehicles")).to_be_hidden()

    async with page.expect_download() as download:
        await button(page, "Export").click()
    exported = await (await download.value).path()
    rules = tomllib.loads(exported.read_text(encoding="utf-8"))
    assert rules.pop("rests")["sites"].keys() == {"sea", "wizards_tower"}
    assert rules == {
        "subjects": {"vehicles": False},
        "skills": {"grip": False},
        "training": {"dc": 12},
    }

    for site, hours in {"At sea": "72", "Wizard’s tower": "4"}.items():
        await search.fill(f"{site} long hours")
        for action in ("Remove", "Restore"):
            await button(page, f"{action} {site}").click()
        await expect(page.get_by_role("textbox", name="Long rest, in hours")).to_have_value(hours)
        await expect(preview).to_have_count(0)

    await button(page, "Reset all").click()
    await button(page, "Save changes").click()
    await expect(button(page.get_by_role("navigation"), "Vehicles")).to_be_visible()
    wrong = {"name": "ours.toml", "mimeType": "text/plain", "buffer": b"rests.penalti = -2"}
    await import_file(page, wrong)
    await expect(preview).to_contain_text("rests.penalti is not a rule; did you mean penalty?")
    await import_file(page, exported)
    await expect(preview).to_contain_text("Long rest, in hours: from 168 to 72")
    await button(page, "Replace house rules").click()
    await open_tab(page, "Rests")
    await button(page, "Start a rest").click()
    await expect(page.get_by_role("radio", name="Wizard’s tower")).to_be_visible()

    off = "subjects = {honor = false, languages = false}"
    await party.call("rules.load", toml=off)
    await open_tab(page, "Skills")
    await expect(page.get_by_role("checkbox", name="Zanna")).to_be_visible()
    await expect(page.get_by_role("form")).not_to_contain_text("Language")
    alice = await visit_as_alice(watch, party)
    await open_tab(alice, "Skills")
    await expect(alice.get_by_role("button", name="Roll Stealth")).to_be_visible()
    await expect(alice.locator("main")).not_to_contain_text("Honor")


async def test_entries_are_added_and_named_in_a_gms_words(watch, service):
    party = Party(service)
    page = await visit(watch, party.link(party.token), DESK)
    await open_tab(page, "House rules")
    preview = page.get_by_role("region", name="Preview")

    async def add(what, name):
        await page.get_by_role("textbox", name=f"{what} to add").fill(name)
        await page.keyboard.press("Enter")

    await unfold(page, "Food", "Hunger")
    await add("Track", "Голод")
    await expect(page.locator(".cp-refusal")).to_contain_text("English name")
    await add("Track", "Strife")
    await expect(preview).to_contain_text("Hunger → strife: added")

    name = (await unfold(page, "List of skills", "Grip")).get_by_role("textbox", name="Name")
    await name.select_text()
    await page.keyboard.type("Wrestling")
    for taken in ("Grip", "wrestling"):
        await add("Skill", taken)
        await expect(page.locator(".cp-refusal")).to_have_text(
            "That is already listed, as Wrestling."
        )

    await page.get_by_label("Search").fill("navigator skill")
    await page.get_by_role("combobox", name="Skill").select_option(label="Street Smarts")
    await page.get_by_label("Search").fill("hotwiring tool")
    await expect(page.get_by_role("textbox", name="Tool 3").first).to_have_value("thieves’ tools")
    await page.get_by_role("textbox", name="Tool 1").first.fill("Отмычки")
    await expect(preview).to_contain_text("Tool 1 must be in English")
    await button(page, "Sign out").click()
    await expect(page.get_by_role("alert")).to_contain_text("unsaved changes would be lost")
    await button(page, "No").click()
    await page.get_by_role("textbox", name="Tool 1").first.fill("Smith’s Tools")
    await expect(preview).to_contain_text("smith’s tools")
    tools = ["hacking_tools", "crowbar"]
    path = ["vehicles", "hotwiring", "tools"]
    await party.call("rules.change", edits=[{"path": path, "value": tools}])
    await expect(preview).to_contain_text("to smith’s tools and crowbar")
    await expect(page.locator("main")).not_to_contain_text("_")
    await button(page, "Save changes").click()
    await expect(preview).to_have_count(0)
    rules = tomllib.loads((await party.call("rules.export"))["toml"])
    assert rules["vehicles"]["hotwiring"]["tools"] == ["smiths_tools", "crowbar"]
    assert rules["food"]["hunger"].keys() == {"strife"}
    await expect(page.get_by_text("You can undo this")).to_be_visible()
    await party.call("history.undo", seq=(await party.call("history.list"))["outcomes"][0]["seq"])
    await expect(page.get_by_text("You can undo this")).to_have_count(0)

    benefit = {"skill": "grip", "skill_bonus": 2}
    await party.call("place.save", name="Quay", site="inn", benefit=benefit)
    await party.call("rules.change", edits=[{"path": ["skills", "grip"], "value": None}])
    await open_tab(page, "Places")
    await button(page, "Edit").click()
    bonus = page.get_by_role("combobox", name="Bonus to a skill")
    await expect(bonus.locator("option:checked")).to_have_text("(no longer listed)")

    await open_tab(page, "Access")
    await expect(page.get_by_text("GM, on this web page")).to_be_visible()
    await party.call("access.script_token", name="Herald")
    await expect(page.get_by_text("Script: Herald")).to_be_visible()


async def test_a_guild_is_written_revealed_and_paid(watch, service):
    party = await Party.gather(service)
    await party.call("character.sync", character="zanna", sheet=SHEETS["zanna"] | {"gold": 30})
    page = await visit(watch, party.link(party.token), DESK)
    alice = await visit_as_alice(watch, party)
    for each in (page, alice):
        await open_tab(each, "Organizations")

    await button(page, "Add an organization").click()
    record = {
        "Name": "The <b>Lamplighters</b>",
        "Leader": "Old Ember",
        "Kind of base": "Guildhouse",
        "Grade": "3",
        "Dues, as a percentage": "10",
        "Age below which nobody pays": "12",
        "GM only": "They set the great fire",
    }
    for label, value in record.items():
        await page.get_by_label(label, exact=True).fill(value)
    await suits_everyone(page, "organization-record")
    await button(page, "Save").click()

    zanna = page.get_by_role("region", name="Zanna")
    await zanna.locator("summary").click()
    await button(zanna, "Make a member").click()
    await zanna.get_by_role("combobox").select_option("2")
    await zanna.get_by_label("Reason").fill("Relit the harbor")
    await button(zanna, "Set standing").click()
    await page.get_by_text("Record a haul").click()
    await page.get_by_label("Worth, in gold").fill("250")
    for name in ("Zanna", "Brom"):
        await group(page, "Split evenly between").get_by_label(name).check()
    await button(page, "Charge dues").click()
    await page.get_by_text("Add an event").click()
    await page.get_by_label("What happens").fill("Night of Lamps")
    await page.get_by_label("Every year").check()
    await button(page, "Put it on the calendar").click()
    await expect(page.get_by_role("list", name="Events")).to_contain_text("1 January, year 1")
    await expect(alice.get_by_text("No organizations")).to_be_visible()

    for fact in ("Name", "Standing", "Base", "Night of Lamps"):
        await button(page, f"Hidden: {fact}").click()
    await expect(alice.get_by_text("Night of Lamps")).to_be_visible()
    await expect(alice.get_by_role("heading", name=record["Name"])).to_be_visible()
    await expect(alice.get_by_role("region", name="Zanna")).to_contain_text("Owes 12 gp and 5 sp")
    await expect(alice.get_by_text("15% off")).to_be_visible()
    await expect(alice.locator("main")).not_to_contain_text("Ember")
    await suits_everyone(page, "organization")
    await suits_everyone(alice, "organization-phone")

    await button(alice, "Pay from the purse").click()
    await expect(zanna).to_contain_text("12 gp and 5 sp paid")
    assert (await party.sheet("zanna"))["gold"] == 17.5
