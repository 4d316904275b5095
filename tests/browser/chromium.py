"""Starting the browser."""

import shutil

from tests.browser.watch import LAN_HOST

PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
"""The first has no windows or profiles to set up, and takes a fifth less processor time."""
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
    chromium = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if chromium is None:
        raise RuntimeError(f"This needs Chromium on the PATH: apt-get install {PROGRAMS[0]}")
    return await playwright.chromium.launch(
        executable_path=chromium,
        args=[
            "--no-proxy-server",
            f"--disable-features={','.join(UNWANTED_FEATURES)}",
            f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
        ],
    )
