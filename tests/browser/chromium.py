"""Starting the browser."""

import shutil

from tests.browser.watch import LAN_HOST

UNWANTED_FEATURES = [
    # Each window would start a renderer for an address bar: a third of the cost of a seat.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, so it repeats what matters there.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
]


async def launch(playwright):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        raise RuntimeError("This needs Chromium on the PATH: apt-get install chromium")
    return await playwright.chromium.launch(
        executable_path=chromium,
        args=[
            "--no-proxy-server",
            f"--disable-features={','.join(UNWANTED_FEATURES)}",
            f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
        ],
    )
