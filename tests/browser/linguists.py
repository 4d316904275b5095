"""Creatures with languages, and what is clicked on the Languages tab."""

import sys

from playwright.async_api import expect

from tests.browser.resting import button
from tests.browser.table import fixture_actor
from tests.process import ServiceProcess

WITH_LOADED_DICE = """
from companion.campaign.engine.pipeline.randomness import SystemDice
from companion.cli import main
results = {results}
SystemDice.roll = lambda self, faces: results.pop(0)
main()
"""


def service_rolling(folder, *results):
    """The real service, except that its dice show these results."""
    program = (sys.executable, "-c", WITH_LOADED_DICE.format(results=list(results)))
    return ServiceProcess(folder / "data", program)


def creature(system, name, *languages, kind="character", **scores):
    """Proficient in Survival at +2, with nothing else added to checks."""
    record = fixture_actor(system, "cook") | {"name": name, "type": kind}
    data = record["system"]
    del data["bonuses"]
    data["abilities"] |= {ability: {"value": score} for ability, score in scores.items()}
    if system == "dnd5e":
        data["traits"]["languages"]["value"] = languages
    else:
        data["proficiencies"]["languages"] = languages
    return record


async def until_listed(seat, name, *languages):
    """Waits for the game system's own list, which is what other modules read."""
    script = """([name, expected]) => {
        const { system } = game.actors.getName(name)._source;
        const { value, custom } = game.system.id === "dnd5e"
            ? system.traits.languages : { value: system.proficiencies.languages };
        return [...value, ...(custom ? [custom] : [])].sort().join() === expected.join();
    }"""
    await seat.until(script, [name, sorted(languages)])


async def open_languages(seat, name):
    await seat.token(name).dblclick()
    sheet = seat.page.locator(".application.sheet")
    await sheet.get_by_label("Languages", exact=True).click()
    return sheet.locator(".cp-panel:visible")


async def close_windows(seat):
    await seat.run("""async () => {
        for (const app of foundry.applications.instances.values()) {
            if (app.options.window.frame) await app.close();
        }
    }""")


async def unfold(place, title):
    fold = place.locator(f"details:has(> summary > b:text-is('{title}'))")
    if await fold.get_attribute("open") is None:
        await fold.locator("> summary").click()
    return fold


def row(place, language):
    return place.locator(f"[data-language={language}]")


async def open_row(place, language):
    if not await row(place, language).is_visible():
        await unfold(place, "Other languages")
    await row(place, language).locator(".cp-language-row[aria-expanded=false]").click()
    await expect(row(place, language)).to_contain_text("You count as")
    return row(place, language)


async def invest(place, language, points):
    await button(await open_row(place, language), f"Invest {points}").click()


async def say(seat, line):
    await seat.page.locator("#chat-message .ProseMirror").fill(line)
    await seat.page.locator("#chat-message .ProseMirror").press("Enter")
