"""Every form opens as things stand, sends only what changed, and says what is wrong beside it."""

import re
from functools import partial
from itertools import accumulate

import pytest
from playwright.async_api import expect

from tests.browser.party import SHEETS, Party
from tests.browser.resting import close, dialog, open_dialog
from tests.browser.script import gm_script
from tests.browser.skilled import open_row, open_skills
from tests.browser.vehicles import create_vehicle
from tests.browser.web import DESK, button, looks_right, open_tab, visit
from tests.browser.window import open_window
from tests.campaign.organizations.guild import CHARTER
from tests.standin.page import CHECKOUT

WAGON = {"name": "Wagon", "size": "large", "terrain": "land", "ac": 12, "hp": 40, "speed": 30}
BALLISTA = {"name": "Ballista", "damage": "3d10", "damage_type": "piercing", "range": 120}
PROGRAMMERS_TEXT = r"\b[a-z]+[._][a-z]{3,}\b|Actor\.|\b1 (?:day|point)s|\{\w+\|"
UNFOLD = "() => { for (const fold of document.querySelectorAll('details')) fold.open = true }"
RAFT = "Name,Size,Terrain,AC,HP,Speed,Crew\nRaft,Large,water,10,20,10,1"
PANEL = "main, #companion-window"
SAVES = re.compile(r"^(Save|Set|Correct|Change|Move)\b(?! (its|site))")
DESTROYS = re.compile(
    r'(?<!t\()"(\w+\.(?:remove|delete|discard|reset|revoke|cancel|forget)\w*)", \{'
)
OPENS = re.compile(r"^(New |Add an org|Edit\b|Start a rest|Make port|Change (its|site))")
FIELDS = "form input[type=text][spellcheck=true]:visible"
# A new house rule is sent only with the whole edit.
WORDS = (
    "form :is(input[type=text][spellcheck=true]:not([inputmode]), textarea)"
    ":not(.rule-new *):visible"
)
ASKS_BEFORE_LEAVING = "() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))"
HALF_TYPE = f"""async (fields) => {{
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const type = (field, value) => {{
    field.value = value;
    field.dispatchEvent(new Event("input", {{ bubbles: true }}));
    return drawn();
  }};
  const found = [];
  for (const field of fields) {{
    const {{ value, inputMode, labels, form }} = field;
    const choices = () => String([...form.elements].map((each) => each.checked ?? each.value));
    // Spaces alone are no edit, and a choice that the panel did not take does not stay in sight.
    const chosen = choices();
    for (const box of form.querySelectorAll("[type=checkbox]")) box.checked = !box.checked;
    for (const list of form.querySelectorAll("select")) list.selectedIndex = list.length - 1;
    await type(field, `${{value}} `);
    const isUnmoved = choices() === chosen && !({ASKS_BEFORE_LEAVING})();
    await type(field, "1-");
    // As Enter does.
    if (inputMode) [...form.elements].find((each) => each.type === "submit")?.click();
    await drawn();
    const isSafe = inputMode
      ? Boolean(field.ariaDescription?.endsWith("must be a number")) &&
        !/The [a-z ]+ must be a number/.test(form.innerText)
      : ({ASKS_BEFORE_LEAVING})();
    found.push([labels[0].textContent.trim(), isSafe && isUnmoved]);
    await type(field, value);
  }}
  return found;
}}"""
OVERFILL = """async (fields) => {
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const type = (field, value) => {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return drawn();
  };
  const found = [];
  for (const field of fields) {
    const { form, labels } = field;
    const boxes = [...form.elements]
      .filter((each) => /^text/.test(each.type))
      .map((each) => [each, each.value]);
    for (const [box, value] of boxes) await type(box, value || "1");
    await type(field, "x".repeat(10_001));
    const send = [...form.elements].findLast((each) =>
      each.matches("[type=submit], [data-look=primary]"));
    // Some forms wait for somebody to be ticked.
    const tick = send.ariaDisabled === "true" && form.querySelector("fieldset [type=checkbox]");
    if (tick) tick.click();
    await drawn();
    send.click();
    do await drawn();
    while (send.ariaBusy === "true");
    const blamed = [...form.elements].filter((each) => each.ariaInvalid === "true");
    const label = labels[0].textContent.trim();
    const isExplained =
      blamed.length === 1 && field.ariaDescription?.startsWith(`${label} may have at most`);
    const isSent = send.ariaDisabled !== "true";
    if (isSent && !isExplained) found.push([label, form.querySelector("[role=alert]")?.innerText]);
    if (tick) tick.click();
    for (const [box, value] of boxes) await type(box, value);
  }
  return found;
}"""
CANCEL = (
    "[...document.querySelectorAll('button')].find(b => b.innerText.trim() === 'Cancel')?.click()"
)

OWN_NUMBERS = {
    "pieces/form.mjs",
    "pieces/fields.mjs",
    "physical-dice.mjs",
    "vehicles/design-fields.mjs",
    "house-rules/controls.mjs",
}


def panels():
    """The source of every panel, with its name."""
    for folder in (CHECKOUT / "foundry-module/scripts/ui", CHECKOUT / "companion/web"):
        yield from ((file.relative_to(folder).as_posix(), file) for file in folder.rglob("*.mjs"))


async def test_every_number_field_comes_from_a_draft():
    """So a new form has all that is tested below, or is listed here with a check of its own."""
    making = {
        name
        for name, file in panels()
        if re.search(r'\bnumeric\b|inputmode|type="number"', file.read_text(encoding="utf-8"))
    }
    assert making == OWN_NUMBERS


def enclosing_button(source, at):
    """The whole of the call that makes the button whose work is written at `at`."""
    start = [*re.finditer(r"[bB]utton\(", source[:at])][-1].end()
    depths = accumulate({"(": 1, ")": -1}.get(sign, 0) for sign in source[start:])
    return source[start : start + next(n for n, depth in enumerate(depths) if depth < 0)]


async def test_every_button_that_destroys_something_asks_first():
    sent = [
        (found[1], "warning" in enclosing_button(source, found.start()))
        for source in (file.read_text(encoding="utf-8") for _, file in panels())
        for found in DESTROYS.finditer(source)
    ]
    assert {"voyage.remove", "catalogue.reset", "effects.discard"} <= dict(sent).keys()
    assert [command for command, asks in sent if not asks] == []


async def open_campaign(watch, service):
    party = await Party.gather(service)
    await party.call("vehicle.create", vehicle="wagon", crew=2, **WAGON)
    guild = await party.call("organization.create", charter=CHARTER)
    await party.call("organization.haul", **guild, gold=80, characters=["zanna"])
    return party, await visit(watch, party.link(party.token), DESK)


async def try_every_form(page, history):
    """Half a number is not sent, typed words are guarded, and saving no change changes nothing.

    Words past their limit are explained beside their own field, and no other is blamed.
    Returns the labels of the fields that it found.
    """
    before = await history()
    await page.locator(PANEL).evaluate(UNFOLD)
    found = await page.locator(FIELDS).evaluate_all(HALF_TYPE)
    assert [label for label, is_safe in found if not is_safe] == []
    assert await page.locator(WORDS).evaluate_all(OVERFILL) == []
    assert not await page.evaluate(ASKS_BEFORE_LEAVING)
    assert re.findall(PROGRAMMERS_TEXT, await page.inner_text(PANEL)) == []
    for save in await page.locator("form").get_by_role("button", name=SAVES).all():
        await save.click(force=True)
    assert await history() == before
    return {label for label, _ in found}


async def try_every_page(page, history):
    """The forms in sight, and those behind each button that opens one."""
    found = await try_every_form(page, history)
    for opener in await page.get_by_role("button", name=OPENS).all():
        await opener.click()
        await expect(page.locator("form:has(.cp-footer) input").first).to_be_attached()
        found |= await try_every_form(page, history)
        await page.evaluate(CANCEL)  # unless saving has closed it
        await expect(button(page, "Cancel")).to_have_count(0)
    return found


async def test_no_form_takes_what_was_not_typed_in_full(watch, service):
    watch.allow(r"status of 400.*/setup/another")
    party, page = await open_campaign(watch, service)
    await party.call("place.save", name="Quay", site="inn", benefit={"temp_hp": 2}, night_gold=1)
    await party.call("language.set", character="brom", language="elvish", rank="fluent")
    found = set()
    await expect(button(page, "Backups")).to_be_visible()
    for tab in await page.get_by_role("navigation").first.get_by_role("button").all():
        await tab.click()
        await expect(page.get_by_text("Loading…")).to_have_count(0)
        found |= await try_every_page(page, party.commands)
    for tab, opener in (("Skills", ".cp-standing"), ("Languages", ".cp-language-row")):
        await open_tab(page, tab)
        await page.get_by_role("combobox").first.select_option("zanna")
        await page.evaluate(UNFOLD)
        await page.locator(f"{opener}:visible").first.click()
        assert await try_every_form(page, party.commands)
    await open_tab(page, "Vehicles")
    await button(page, "Open: Wagon").click()
    found |= await try_every_page(page, party.commands)
    assert {"Days", "Destination", "Supply to buy", "Leader", "Temporary HP", "AC"} <= found

    await open_tab(page, "Skills")
    await page.get_by_role("combobox").first.select_option(index=0)
    await button(page, "End an adventure").click()
    await try_every_form(page, party.commands)

    await open_tab(page, "Party")
    await page.get_by_label("Days", exact=True).fill("2")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Days", exact=True)).to_have_value("")
    await page.keyboard.press("Enter")
    assert (await party.commands()).count("clock.advance") == 1

    await open_tab(page, "History")
    await page.get_by_role("search").locator("[name=companion-day]").fill("0")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("search")).to_contain_text("must be 1 or more")
    await expect(page.locator("main")).not_to_contain_text("The day must")

    await open_tab(page, "Rests")
    await button(page, "Start a rest").click()
    await page.get_by_role("radio", name=re.compile("inn", re.IGNORECASE)).check(force=True)
    await page.get_by_label("Temporary HP").fill("-3")
    await button(page, "Start the rest").click()
    beside = page.locator(".cp-field", has=page.get_by_label("Temporary HP"))
    await expect(beside).to_contain_text("Temporary HP must be 0 or more")
    await looks_right(page, "mistake")
    await page.get_by_label("Temporary HP").fill("3")
    await expect(page.locator(".cp-refusal")).to_have_count(0)


async def test_an_open_form_keeps_what_it_was_not_asked_to_change(watch, service):
    party, page = await open_campaign(watch, service)
    await open_tab(page, "Vehicles")
    await button(page, "Open: Wagon").click()
    await button(page, "Change its figures").click()
    await page.get_by_label("AC", exact=True).fill("15")
    await page.get_by_role("combobox", name="Weapon to add").select_option("Cannon")
    await button(page, "Add weapon").click()
    await party.call("vehicle.refit", vehicle="wagon", weapons=[BALLISTA])
    await expect(page.get_by_role("group", name="Ballista")).to_be_visible()
    await expect(button(page, "All vehicles")).to_have_count(0)
    await button(page, "Cancel").click()
    await expect(page.get_by_role("alert")).to_contain_text("unsaved changes would be lost")
    await looks_right(page, "unsaved")
    await button(page, "No").click()
    await page.get_by_label("AC", exact=True).press("Enter")
    await expect(button(page, "Change its figures")).to_be_visible()
    await expect(page.locator("main")).to_contain_text(
        re.compile("AC\\s*15.*Ballista.*Cannon", re.DOTALL)
    )

    tutor = {"name": "Old Wen", "skill": "arcana", "level": 4}
    await party.call("training.provide", characters=["zanna"], materials=True, tutor=tutor)
    await open_tab(page, "Skills")
    await page.get_by_role("navigation").last.get_by_role("button").last.click()
    await page.get_by_label("Downtime on land").check()
    await page.locator("form").get_by_role("button").last.click()
    provided = page.locator(".cp-chosen")
    await expect(provided.get_by_text("Downtime on land")).to_have_count(len(SHEETS))
    await expect(provided).to_contain_text("Old Wen")
    await expect(provided.get_by_text("materials")).to_have_count(1)
    await looks_right(page, "provisions")

    await party.call("language.set", character="brom", language="elvish", rank="fluent")
    ally = {"character": "brom", "language": "elvish", "fee": 0}
    await party.call("language.study", character="zanna", points=2, ally=ally)
    await open_tab(page, "Languages")
    await page.get_by_role("combobox").first.select_option("zanna")
    study = page.get_by_role("form", name=re.compile("Study"))
    await expect(study.get_by_role("combobox").first).to_have_value("brom")
    await study.get_by_role("textbox").first.fill("3")
    await page.keyboard.press("Enter")
    await expect(page.locator("main")).to_contain_text("with Brom. Points to go: 3")

    await open_tab(page, "Organizations")
    await page.get_by_role("button", name="Edit").click()
    await page.get_by_label("Leader").fill("Marl")
    async with page.expect_event("dialog") as asked:
        await page.close(run_before_unload=True)
    assert (await asked.value).type == "beforeunload"


async def test_enter_sends_what_was_typed_while_an_answer_was_on_its_way(watch, service):
    _, page = await open_campaign(watch, service)
    await open_tab(page, "Vehicles")
    await button(page, "Open: Wagon").click()
    supply, pounds = (page.get_by_role("group", name=hold) for hold in ("Supply", "Pounds"))
    await supply.get_by_label("Amount").fill("3")
    await button(supply, "Load").evaluate(
        """(load, next) => {
          load.click();
          next.focus();
          document.execCommand("insertText", false, "7");
        }""",
        await pounds.get_by_label("Amount").element_handle(),
    )
    await expect(supply.get_by_label("Amount")).to_have_value("")
    await page.keyboard.press("Enter")
    await expect(pounds).to_contain_text("7 of")


@pytest.mark.parametrize(("entered", "pasted_over"), [("35", False), ("35", True), ("3", True)])
async def test_the_next_amount_is_kept_while_an_answer_is_on_its_way(
    watch, service, entered, pasted_over
):
    _, page = await open_campaign(watch, service)
    await open_tab(page, "Vehicles")
    await button(page, "Open: Wagon").click()
    pounds = page.get_by_role("group", name="Pounds")
    amount = pounds.get_by_label("Amount")
    await amount.fill("3")

    await amount.evaluate(
        """(box, [next, over]) => {
          box.form.querySelector("[type=submit]").click();
          if (over) box.select();
          document.execCommand("insertText", false, next);
        }""",
        [entered, pasted_over],
    )

    await expect(pounds).to_contain_text("3 of")
    await expect(button(pounds, "Load")).to_have_attribute("aria-busy", "false")
    await expect(amount).to_have_value(entered)


@pytest.mark.parametrize("second", ["Load", "Unload"])
async def test_an_amount_is_not_sent_joined_to_the_one_on_its_way(watch, service, second):
    party, page = await open_campaign(watch, service)
    await party.call("vehicle.load", vehicle="wagon", pounds=100)
    await open_tab(page, "Vehicles")
    await button(page, "Open: Wagon").click()
    pounds = page.get_by_role("group", name="Pounds")
    await pounds.get_by_label("Amount").fill("3")

    await pounds.get_by_label("Amount").evaluate(
        """async (box, second) => {
          const press = (name) => [...box.form.elements].find((b) => b.innerText === name).click();
          press("Load");
          document.execCommand("insertText", false, "1");
          await Promise.resolve();
          press(second);
        }""",
        second,
    )

    await expect(pounds.get_by_label("Amount")).to_have_value("1")
    await expect(pounds).to_contain_text("still on its way")
    await expect(pounds).to_contain_text("103 of")
    await looks_right(page, "still-sending")


async def test_hiding_and_showing_a_vehicle_keeps_its_ownership(open_table, service):
    owner, nobody = 3, 0
    has_default = "([uuid, level]) => fromUuidSync(uuid).ownership.default === level"
    [gm] = await (await open_table("dnd5e")).gather(service)
    car = await create_vehicle(gm, "Car")
    await gm.run("uuid => fromUuidSync(uuid).update({'ownership.default': 3}) && null", car)
    await gm.until(has_default, [car, owner])

    async with gm_script(service) as script:
        for hidden, level in ((True, nobody), (False, owner)):
            await script.call("vehicle.arrange", vehicle=car, hidden=hidden)
            await gm.until(has_default, [car, level])


async def test_forms_in_foundry_lose_nothing_either(open_table, service):
    table = await open_table("dnd5e")
    await table.add_actor("cook", owner="alice")
    [gm] = await table.gather(service)
    await create_vehicle(gm, "Wagon")
    async with gm_script(service) as script:
        for tab in ("Party", "Skills", "Vehicles"):
            panel = await open_window(gm, tab)
            if tab == "Vehicles":
                await button(panel, "Open: Wagon").click()
            assert await try_every_form(gm.page, partial(script.call, "history.list"))
    await button(panel, "All vehicles").click()

    fleet, question = await open_window(gm, "Vehicles"), gm.page.get_by_role("dialog")
    await button(fleet, "New vehicle").click()
    await fleet.get_by_label("Name", exact=True).fill("The Ambush")
    await fleet.get_by_label("Hidden from players").check()
    await fleet.get_by_label("From the catalogue").select_option("Car")
    await expect(fleet.get_by_label("AC", exact=True)).not_to_have_value("")

    await fleet.locator("[data-action=close]").click()
    await expect(question).to_contain_text("unsaved changes would be lost")
    await gm.screenshot("forms-closing")
    await button(question, "No").click()
    await expect(fleet.get_by_label("Name", exact=True)).to_have_value("The Ambush")
    await expect(fleet.get_by_label("Hidden from players")).to_be_checked()
    await fleet.locator("[data-action=close]").click()
    await button(question, "Yes").click()
    await expect(fleet).to_have_count(0)

    sheet = await open_skills(gm, "Odo")
    approach = (await open_row(sheet, "Cooking")).get_by_label("How you go about it")
    await approach.fill("By the book")
    await close(sheet)
    await open_skills(gm, "Odo")
    await expect(approach).to_have_value("By the book")
    await close(sheet)

    await open_dialog(gm, "Odo")
    await dialog(gm).get_by_role("radio", name="Inn").check(force=True)
    await dialog(gm).get_by_label("Description").fill("A hot bath")
    await gm.page.locator("[data-tool=companionRest]").click()
    await button(question, "No").click()
    await dialog(gm).get_by_label("Bonus to a skill").select_option("arcana")
    await button(dialog(gm), "Start the rest").click()
    await expect(dialog(gm)).to_contain_text("Size of the bonus must be a number")
    await expect(dialog(gm).get_by_label("Description")).to_have_value("A hot bath")


async def test_training_reopens_as_planned_and_names_nobody_by_an_id(watch, service):
    party, page = await open_campaign(watch, service)
    await party.call("skill.grant", character="brom", skill="arcana", multiplier=1)
    await party.call("skill.award", character="brom", skill="arcana", xp=100_000)
    benefit = {"skill": "arcana", "skill_bonus": 1}
    rest = await party.call(
        "rest.start", characters=["zanna"], kind="long", site="inn", benefit=benefit
    )
    await party.call("rest.advance", rest=rest["rest"], until="end")
    course = {"character": "zanna", "skill": "arcana", "helper": "brom", "trainer": "brom"}
    await party.call("training.plan", **course)
    await open_tab(page, "Skills")
    await page.get_by_role("combobox").first.select_option("zanna")
    await page.evaluate(UNFOLD)
    await page.locator(".cp-standing:visible", has_text="Arcana").click()
    await expect(page.locator("main")).to_contain_text("The inn’s benefit")
    training = page.get_by_role("form", name="Training")
    for role in ("Helper", "Trainer"):
        await expect(training.get_by_label(role, exact=True)).to_have_value("brom")

    await page.get_by_label("XP", exact=True).fill("")
    await button(page, "Award").click(force=True)
    await expect(page.locator("main")).to_contain_text("XP must be")
    assert (await party.commands()).count("skill.award") == 1

    helper = page.get_by_role("form", name="Check").first.get_by_label("Helper", exact=True)
    await helper.select_option("brom")
    await party.call("character.remove", character="brom")
    await expect(helper.locator(":checked")).to_have_text("(no longer listed)")
    await helper.select_option(label="Nobody")
    await expect(training).not_to_contain_text(re.compile("brom", re.IGNORECASE))
    await looks_right(page, "training-reopened")


async def test_what_would_drop_edits_or_imports_asks_first(watch, service):
    party, page = await open_campaign(watch, service)
    await party.call("catalogue.import", text=RAFT)
    before = await party.commands()
    await open_tab(page, "Vehicles")
    await button(page, "Forget the imports (1)").click()
    await button(page, "No").click()

    await open_tab(page, "House rules")
    await page.get_by_role("textbox").first.fill("Starting Honor")
    await page.get_by_label("Starting Honor", exact=True).fill("12")
    for action, warning in (("Import a file", "would be lost"), ("Export", "not saved yet")):
        await button(page, action).click()
        await expect(page.locator(".cp-offer").get_by_role("alert")).to_contain_text(warning)
    await looks_right(page, "asking-first")
    await button(page, "No").click()
    await expect(page.get_by_label("Starting Honor", exact=True)).to_have_value("12")
    assert await party.commands() == before
