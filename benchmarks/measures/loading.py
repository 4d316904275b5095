"""What is fetched before anyone can play, in Chromium, on a slow connection."""

import gzip
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from playwright.async_api import async_playwright

from benchmarks.plan import Plan
from benchmarks.stage import data_folder
from benchmarks.timing import judge, row
from companion.server.module import module_files
from tests.browser.chromium import launch
from tests.browser.loading import MOBILE_DATA, Load, Phone, module_requests
from tests.browser.party import Party
from tests.browser.table import Table
from tests.browser.watch import Watch
from tests.process import ServiceProcess

VISITS = 5


async def loading(plan: Plan) -> None:
    """the requests, bytes and time of the phone page and the module, at 100 ms and 9 Mbit/s"""
    async with AsyncExitStack() as exits:
        data = Path(exits.enter_context(data_folder()), "data")
        service = exits.enter_context(ServiceProcess(data))
        browser = await launch(await exits.enter_async_context(async_playwright()))
        exits.push_async_callback(browser.close)
        watch = Watch(browser)
        first, again = await _phone(watch, await Party.gather(service))
        module = await _module(watch)
        if watch.errors:
            raise RuntimeError("\n".join(watch.errors))
    row("", ("requests", "kB", "ms"))
    for name, load in {
        "The phone page": first,
        "Opened again": again,
        "The module": module,
    }.items():
        row(name, (str(len(load.sizes)), sum(load.sizes) / 1_000, load.milliseconds))
    judge("requests, the phone page", len(first.sizes), "at most", 8)
    judge("kB, the phone page", sum(first.sizes) / 1_000, "at most", 150)
    judge("ms, the phone page", first.milliseconds, "at most", 800)
    judge("requests, the module", len(module.sizes), "at most", 5)
    judge("kB gzipped, the module", sum(module.sizes) / 1_000, "at most", 100)


async def _phone(watch: Watch, party: Party) -> tuple[Load, Load]:
    await party.rest("long")
    link = party.link((await party.call("user.invite", user="alice"))["token"])
    first, again = [], []
    for _ in range(VISITS):
        phone = await Phone.switch_on(watch, MOBILE_DATA)
        first.append(await phone.load(link))
        again.append(await phone.load(link))
        await phone.page.close()
    return _typical(first), _typical(again)


def _typical(loads: list[Load]) -> Load:
    return Load(loads[0].sizes, median(load.milliseconds for load in loads))


async def _module(watch: Watch) -> Load:
    """Foundry serves the module, so its files are gzipped here and fetched without its own."""
    table = Table(watch, "dnd5e")
    await table.open()
    try:
        seat = await table.join("alice")
        paths = sorted(await module_requests(seat))
        tools = await seat.page.context.new_cdp_session(seat.page)
        await tools.send("Network.enable")
        await tools.send("Network.emulateNetworkConditions", MOBILE_DATA)
        milliseconds = median([await seat.run(_FETCH_ALL, paths) for _ in range(VISITS)])
        await seat.page.close()
    finally:
        await table.server.close()
    files = module_files()
    return Load([len(gzip.compress(files[path].read_bytes())) for path in paths], milliseconds)


_FETCH_ALL = """async paths => {
    const began = performance.now();
    const get = (path) => fetch(`/modules/companion/${path}`, { cache: "no-store" });
    await Promise.all(paths.map(async (path) => (await get(path)).blob()));
    return performance.now() - began;
}"""
