"""A panel as a tab of each system's character sheet."""

import pytest
from playwright.async_api import expect

ONE_TAB = """
import { html } from "/sources/node_modules/lit-html/lit-html.js";
import { addSheetTab } from "/sources/foundry-module/scripts/foundry/sheet-tab.mjs";
import { Client } from "/sources/foundry-module/scripts/foundry/client.mjs";
import { adapterFor } from "/sources/foundry-module/scripts/systems/supported.mjs";

Hooks.once("init", () => addSheetTab(new Client(adapterFor(game.system.id)), {
    id: "companionNotes",
    subject: "vehicles",
    label: "Ship’s log",
    icon: "fa-solid fa-book",
    panel: (_panels, character) => () => html`
        <p style="height: 2000px">${character}</p><form><input aria-label="Entry"></form>`,
}));
"""
ONLY_MOUNT = 'export { mount } from "../ui/mount.mjs";'
WOUND_AND_REDRAW = """async uuid => {
    const actor = fromUuidSync(uuid);
    await actor.update({ "system.attributes.hp.value": 1 });
    await actor.sheet.render();
}"""


@pytest.mark.parametrize(("system", "native_tab"), [("dnd5e", "Inventory"), ("a5e", "Skills")])
async def test_a_tab_keeps_what_is_being_typed(open_table, system, native_tab):
    table = await open_table(system)
    odo = await table.add_actor("cook", owner="alice")
    alice = await table.join("alice")
    await alice.page.route(
        "**/dist/companion.mjs",
        lambda route: route.fulfill(body=ONE_TAB, content_type="text/javascript; charset=utf-8"),
    )
    await alice.page.route(
        "**/panels.mjs",
        lambda route: route.fulfill(body=ONLY_MOUNT, content_type="text/javascript"),
    )
    await alice.reload()
    await alice.token("Odo").dblclick()
    sheet = alice.page.locator(".application.sheet")
    entry = sheet.get_by_label("Entry")

    await sheet.get_by_label("Ship’s log").click()
    await alice.run("id => void fromUuidSync(id).sheet.setPosition({ top: 0, height: 500 })", odo)
    await entry.press_sequentially("Fair winds")
    await alice.run(WOUND_AND_REDRAW, odo)
    await alice.page.keyboard.type(" all day")
    await expect(entry).to_have_value("Fair winds all day")
    await entry.blur()
    await expect(entry).to_be_in_viewport()
    await alice.run(WOUND_AND_REDRAW, odo)
    await expect(entry).to_be_in_viewport()
    await alice.screenshot(f"foundry-tab-{system}")

    await sheet.locator(f"[data-tooltip={native_tab}], [aria-label={native_tab}]").click()
    await expect(entry).to_be_hidden()
    assert len(table.server.writes) == 1

    await sheet.get_by_role("button", name="Toggle Controls").click()
    await sheet.get_by_text("Ship’s log").click()
    await expect(alice.window("Ship’s log")).to_contain_text(odo)
