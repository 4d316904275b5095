"""What a player waits for on screen, in Chromium, on the tests' stand-in for Foundry."""

import asyncio
import os
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from playwright.async_api import Locator, async_playwright

from benchmarks.load import PATIENCE_SECONDS
from benchmarks.party import PARTY, TEN_PARTIES
from benchmarks.plan import Plan
from benchmarks.servers import SERVICE, without_settings
from benchmarks.slow_link import slow_link
from benchmarks.stage import data_folder
from benchmarks.timing import judge, percentile, row
from tests.browser.chromium import launch
from tests.browser.resting import close, start_rest, tracker
from tests.browser.skilled import open_skills
from tests.browser.table import Table
from tests.browser.watch import Watch
from tests.browser.window import tab
from tests.process import ServiceProcess

CLICKS_A_SECOND = 15
OPENINGS = 5
LINK_MS = 50
"""The round trip of each slow link."""
LEAST_TRIPS = 3
"""To the GM through Foundry, to the service and back, and the card through Foundry again."""
PAUSE_SECONDS = 0.1
"""Between clicks, so that each is timed from rest."""
OPENING = "The window"
TABS = ("Party", "Skills", "Languages", "Organizations", "Vehicles", "Rests")
SHEET = "A sheet, with both tabs"

_UNTIL_PAINTED = """async (control, [result, gesture]) => {
    const before = new Set(document.querySelectorAll(result));
    const shown = () => [...document.querySelectorAll(result)].some((each) => !before.has(each));
    const drawn = Promise.withResolvers();
    const observer = new MutationObserver(() => shown() && drawn.resolve());
    observer.observe(document.body, { childList: true, subtree: true });
    const began = performance.now();
    control.dispatchEvent(new MouseEvent(gesture, { bubbles: true }));
    await drawn.promise;
    observer.disconnect();
    // A task queued from an animation frame runs once that frame has been painted.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - began;
}"""


async def click(plan: Plan) -> None:
    """a player's roll to its painted chat card, through the GM, and opening each panel"""
    clicks = round(CLICKS_A_SECOND * plan.seconds)
    small, large = [await _session(size, clicks) for size in (len(PARTY), TEN_PARTIES)]
    row("ms", ("small p50", "small p95", "large p50", "large p95"))
    for name in small:
        row(name, [percentile(size[name], each) for size in (small, large) for each in (50, 95)])
    judge("p95 ms, a roll", percentile(small["A roll"], 95), "at most", 50)

    slow = (await _session(len(PARTY), clicks, LINK_MS))["A roll"]
    row(f"A roll, {LINK_MS} ms on every link", [percentile(slow, each) for each in (50, 95)])
    trips = (percentile(slow, 50) - percentile(small["A roll"], 50)) / LINK_MS
    judge("round trips, to the nearest", round(trips), "at most", LEAST_TRIPS)


async def _session(characters: int, clicks: int, link_ms: float = 0) -> dict[str, list[float]]:
    async with AsyncExitStack() as exits:
        data = Path(exits.enter_context(data_folder()), "data")
        cleared = dict.fromkeys(os.environ.keys() - without_settings().keys())
        service = exits.enter_context(ServiceProcess(data, **{**cleared, **SERVICE.environment}))
        browser = await launch(await exits.enter_async_context(async_playwright()))
        table = Table(watch := Watch(browser), "dnd5e")
        await table.open()
        exits.push_async_callback(table.server.close)
        if link_ms:
            table.port = await exits.enter_async_context(slow_link(table.port, link_ms))
            port = await exits.enter_async_context(slow_link(service.port, link_ms))
            service.url = f"http://127.0.0.1:{port}"
        exits.push_async_callback(browser.close)
        names = [f"Hero {number:02}" for number in range(characters)]
        for name in names:
            owner = "alice" if name == names[0] else "bob"
            await table.add_actor("cook", owner=owner, name=name, token=name in names[: len(PARTY)])
        gm, alice = await table.gather(service, "alice")
        times = await _rolls(alice, names[0], clicks)
        if link_ms:
            return times
        await start_rest(gm, names[: len(PARTY)], "Long", "At sea")
        await close(tracker(gm))
        times |= await _panels(gm, names[0])
        if watch.errors:
            raise RuntimeError("\n".join(watch.errors))
        return times


async def _rolls(seat: Any, name: str, clicks: int) -> dict[str, list[float]]:
    sheet = await open_skills(seat, name)
    roll = sheet.get_by_role("button", name="Roll Grip")
    times = [await _timed(roll, "#chat .cp-card") for _ in range(clicks)]
    await close(sheet)
    return {"A roll": times}


async def _panels(seat: Any, name: str) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {panel: [] for panel in (OPENING, *TABS, SHEET)}
    window = seat.page.locator(".application:has(.cp-panel)")
    for _ in range(OPENINGS):
        times[OPENING].append(await _timed(seat.page.locator("[data-tool=companion]"), ".cp-panel"))
        for panel in TABS:
            times[panel].append(await _timed(tab(seat, panel), ".cp-tab > *"))
        await close(window)
        times[SHEET].append(await _timed(seat.token(name), ".cp-skill", "dblclick"))
        await close(window)
    return times


async def _timed(control: Locator, result: str, gesture: str = "click") -> float:
    await asyncio.sleep(PAUSE_SECONDS)
    await control.click(trial=True)
    async with asyncio.timeout(PATIENCE_SECONDS):
        return float(await control.evaluate(_UNTIL_PAINTED, [result, gesture]))
