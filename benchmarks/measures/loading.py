"""What is fetched before anyone can play, in Chromium, on a slow connection."""

from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from playwright.async_api import async_playwright

from benchmarks.plan import Plan
from benchmarks.stage import data_folder
from benchmarks.timing import judge, row
from tests.browser.chromium import launch
from tests.browser.loading import MOBILE_DATA, Load, Phone, gzipped_sizes, module_requests
from tests.browser.party import Party
from tests.browser.seat import Seat
from tests.browser.skilled import open_skills
from tests.browser.table import Table
from tests.browser.watch import Watch
from tests.process import ServiceProcess, Tenancy

VISITS = 5
PLAYER_AT_START = "The module, as a player starts"
GM_AT_START = "The module, as a GM starts"
IN_ALL = "The module, in all"


async def loading(plan: Plan) -> None:
    """the requests, bytes and time of the phone page and the module, at 100 ms and 9 Mbit/s"""
    async with AsyncExitStack() as exits:
        data = Path(exits.enter_context(data_folder()), "data")
        service = exits.enter_context(ServiceProcess(data))
        browser = await launch(await exits.enter_async_context(async_playwright()))
        exits.push_async_callback(browser.close)
        watch = Watch(browser)
        first, again = await _phone(watch, await Party.gather(service))
        module = await _module(watch, Tenancy(service))
        if watch.errors:
            raise RuntimeError("\n".join(watch.errors))
    row("", ("requests", "kB", "ms"))
    for name, load in {"The phone page": first, "Opened again": again, **module}.items():
        row(name, (str(len(load.sizes)), sum(load.sizes) / 1_000, load.milliseconds))
    judge("requests, the phone page", len(first.sizes), "at most", 8)
    judge("kB, the phone page", sum(first.sizes) / 1_000, "at most", 150)
    judge("ms, the phone page", first.milliseconds, "at most", 800)
    judge("requests, the module in all", len(module[IN_ALL].sizes), "at most", 5)
    for name in (PLAYER_AT_START, GM_AT_START, IN_ALL):
        judge(f"{name}, in gzipped kB", sum(module[name].sizes) / 1_000, "at most", 100)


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


async def _module(watch: Watch, service: Tenancy) -> dict[str, Load]:
    table = Table(watch, "dnd5e")
    await table.open()
    try:
        await table.add_actor("cook", owner="alice")
        gm, player = await table.gather(service, "alice")
        await gm.reload()
        await gm.connected()
        at_start = await module_requests(player)
        await open_skills(player, "Odo")
        in_all = await module_requests(player)
        stages = {
            PLAYER_AT_START: at_start,
            GM_AT_START: await module_requests(gm),
            "The first panel, on a sheet": in_all - at_start,
            IN_ALL: in_all,
        }
        tools = await player.page.context.new_cdp_session(player.page)
        await tools.send("Network.enable")
        await tools.send("Network.emulateNetworkConditions", MOBILE_DATA)
        return {name: await _fetch(player, sorted(paths)) for name, paths in stages.items()}
    finally:
        await watch.close()
        await table.server.close()


async def _fetch(seat: Seat, paths: list[str]) -> Load:
    milliseconds = median([await seat.run(_FETCH_ALL, paths) for _ in range(VISITS)])
    return Load(gzipped_sizes(paths), milliseconds)


_FETCH_ALL = """async paths => {
    const began = performance.now();
    const get = (path) => fetch(`/modules/companion/${path}`, { cache: "no-store" });
    await Promise.all(paths.map(async (path) => (await get(path)).blob()));
    return performance.now() - began;
}"""
