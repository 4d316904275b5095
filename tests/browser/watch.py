"""Browser windows whose errors fail the test."""

import re

from tests.standin.page import CHECKOUT

TIMEOUT_MS = 40_000
LAN_HOST = "foundry.test"
"""Resolves to this computer, but browsers do not count it as a secure context."""


class Watch:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._errors = []
        self._expected = []

    @property
    def errors(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]

    def allow(self, pattern):
        """Lets through the errors that a test causes on purpose."""
        self._expected.append(pattern)

    async def context(self, name, **options):
        """A browser profile of its own: nothing stored in it is shared with another."""
        defaults = {"viewport": {"width": 1440, "height": 900}, "color_scheme": "dark"}
        context = await self._browser.new_context(**{**defaults, **options})
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda e: self._errors.append(f"{name}: {e.error.stack or e.error}"))
        context.on("console", lambda message: self._logged(name, message))
        self._contexts.append(context)
        return context

    def _logged(self, name, message):
        if message.type == "error":
            self._errors.append(f"{name}: {message.text} ({message.location['url']})")

    async def close(self):
        while self._contexts:
            await self._contexts.pop().close()


async def screenshot(target, name):
    """Saves a page or a locator under screenshots/, for a person to look at."""
    await target.screenshot(path=CHECKOUT / "screenshots" / f"{name}.png")
