"""What a GM and the players click to rest, and what they then find on their sheets."""

import contextlib
import re

from playwright.async_api import TimeoutError as NeverHappened
from playwright.async_api import expect

from tests.browser.window import open_window

HOUR = 3600
DAY = 24 * HOUR
REST_SITE = "companion.restSite"

# Reads the system's own data, so that a mistake in the module's adapter cannot cancel itself out.
HOLDINGS = """name => {
    const actor = game.actors.getName(name);
    const { attributes, spells, spellResources, resources } = actor.system;
    const held = { hp: attributes.hp.value, temp: attributes.hp.temp ?? 0, slots: [] };
    for (const item of actor.items) {
        const { uses, activities = [], actions = {} } = item.system;
        for (const each of [{ name: item.name, uses }, ...activities, ...Object.values(actions)]) {
            if (each.uses?.max) held[each.name] = each.uses.value;
        }
    }
    if (game.system.id === "dnd5e") {
        for (const { system: { hd } } of actor.itemTypes.class) held[hd.denomination] = hd.value;
        for (const [key, { max, value }] of Object.entries(spells)) {
            if (max) key === "pact" ? (held.pact = value) : held.slots.push(value);
        }
    } else {
        for (const [die, { current }] of Object.entries(attributes.hitDice)) held[die] = current;
        held.slots = Object.values(spellResources.slots).flatMap(s => (s.max ? [s.current] : []));
        held.points = spellResources.points.current;
        held["Sorcery Points"] = resources["sorcery-points"]?.value;
    }
    return held;
}"""

HOLDS = f"""([name, expected]) => {{
    const held = ({HOLDINGS})(name);
    return Object.entries(expected).every(([key, value]) => foundry.utils.equals(held[key], value));
}}"""


async def expect_sheet(seat, name, pools=None, **values):
    """Waits for the character to hold these values, and names the difference if they never do."""
    expected = values | (pools or {})
    with contextlib.suppress(NeverHappened):
        await seat.until(HOLDS, [name, expected])
    held = await seat.run(HOLDINGS, name)
    found = {key: held.get(key) for key in expected}
    assert found == expected, f"{name} holds {found}, not {expected}"


async def expect_time(seat, seconds):
    await seat.until("seconds => game.time.worldTime >= seconds", seconds)
    assert await seat.run("game.time.worldTime") == seconds


async def edit(seat, name, changes):
    await seat.run("async ([n, c]) => { await game.actors.getName(n).update(c) }", [name, changes])


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def card(seat, text):
    return seat.chat.filter(has_text=text)


def dialog(gm):
    return gm.page.locator("#companion-rest-dialog")


def tracker(seat):
    return seat.page.locator("#companion-window")


async def close(window):
    await button(window, "Close Window").click()
    await expect(window).to_have_count(0)


async def open_tracker(seat):
    return await open_window(seat, "Rests")


async def open_dialog(gm, *names):
    if await tracker(gm).count():
        await close(tracker(gm))  # It covers the map.
    await gm.select(*names)
    await gm.page.locator("[data-tool=companionRest]").click()
    ticked = dialog(gm).get_by_role("group", name="Who").get_by_role("checkbox", checked=True)
    await expect(ticked).to_have_count(len(set(names)))


async def choose(gm, *options):
    for option in options:
        await dialog(gm).locator(".cp-tile", has_text=option).click()


async def confirm(gm):
    await button(dialog(gm), "Start the rest").click()
    await expect(dialog(gm)).to_have_count(0)
    await expect(tracker(gm)).to_be_visible()


async def start_rest(gm, names, *options):
    await open_dialog(gm, *names)
    await choose(gm, *options)
    await confirm(gm)


async def advance(gm):
    await button(tracker(gm), "Advance to the end").click()


async def plan(seat, task, roller):
    """Has a character try a task, such as "Medicine: Brenna", each day."""
    row = tracker(seat).get_by_role("group", name=task, exact=True)
    option = row.locator("option", has_text=roller)
    await expect(button(row, "Each day")).to_be_visible()
    if await option.count():
        await row.get_by_label("Who rolls").select_option(await option.get_attribute("value"))
    await button(row, "Each day").click()
    await expect(row).to_contain_text(f"{roller} tries each day")


def prompt(seat, name):
    return seat.page.get_by_role("region", name=f"{name} finishes resting")


async def spend_first_hit_die(seat, name, faces):
    """Returns what the die showed."""
    await button(prompt(seat, name), f"Spend a d{faces}").dblclick()
    return int(await prompt(seat, name).locator(".cp-spent .cp-total").inner_text())


async def finish(seat, name, *picks):
    """Takes back the suggested picks, makes these instead, and finishes the rest."""
    panel = prompt(seat, name)
    await expect(panel).to_be_visible()
    suggested = panel.get_by_role("button", name=re.compile("^One fewer"), disabled=False)
    while await suggested.count():
        await suggested.first.click()
    for pool in picks:
        await button(panel, f"One more: {pool}").click()
    await button(panel, "Finish the rest").click()
    await expect(panel).to_have_count(0)


async def native_athletics(seat, name):
    """The total of an Athletics check from the system's own sheet, when the d20 shows 10."""
    rolled = seat.chat.locator(".dice-total")
    before = await rolled.count()
    await seat.token(name).dblclick()
    sheet = seat.page.locator(".application.sheet")
    if await seat.run("game.system.id") == "a5e":
        await sheet.locator("[data-tooltip=Skills]").click()
    await seat.fix_dice(10)
    await sheet.locator(".rollable, .skill__name", has_text="Athletics").click()
    total = int(await rolled.nth(before).inner_text())
    await close(sheet)
    return total
