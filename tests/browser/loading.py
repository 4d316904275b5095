"""What a page takes from the network, as Chromium's own developer tools report it."""

import gzip
from typing import NamedTuple

from companion.server.module import module_files
from tests.browser.web import PHONE

MOBILE_DATA = {
    "offline": False,
    "latency": 100,
    "downloadThroughput": 9_000_000 / 8,
    "uploadThroughput": 9_000_000 / 8,
}
NOTE_WHEN_PAINTED = """
  window.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("h1")?.textContent.includes("The Sunless Coast")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true, characterData: true });
  });
"""


class Load(NamedTuple):
    sizes: list[int]
    """The bytes received for each request, the socket included, that no cache answered."""
    milliseconds: float


class Phone:
    """A browser with an empty cache, which opens the page of a `Party`."""

    def __init__(self, page):
        self.page = page
        self._received = {}

    @classmethod
    async def switch_on(cls, watch, network=None):
        context = await watch.context("phone", **PHONE)
        phone = cls(page := await context.new_page())
        await page.add_init_script(NOTE_WHEN_PAINTED)
        tools = await context.new_cdp_session(page)
        tools.on("Network.loadingFinished", lambda e: phone._count(e, e["encodedDataLength"]))
        tools.on(
            "Network.webSocketFrameReceived",
            lambda e: phone._count(e, len(e["response"]["payloadData"].encode())),
        )
        await tools.send("Network.enable")
        if network:
            await tools.send("Network.emulateNetworkConditions", network)
        return phone

    async def load(self, url):
        """Until the campaign has arrived over the socket and is painted."""
        await self.page.goto("about:blank")
        self._received.clear()
        await self.page.goto(url)
        milliseconds = await self.page.evaluate("painted")
        return Load([size for size in self._received.values() if size], milliseconds)

    def _count(self, event, size):
        self._received[event["requestId"]] = self._received.get(event["requestId"], 0) + size


async def module_requests(seat):
    """The paths of the files that this seat has fetched from the module."""
    urls = await seat.run("performance.getEntriesByType('resource').map(each => each.name)")
    return {url.partition("/modules/companion/")[2] for url in urls} - {""}


def gzipped_sizes(paths):
    """Foundry serves the module, so its files are gzipped here."""
    return [len(gzip.compress(module_files()[path].read_bytes())) for path in paths]
