"""One user's Foundry tab."""

from tests.browser.watch import screenshot

STORED = 'dispatchEvent(new Event("pagehide")), JSON.stringify([localStorage, sessionStorage])'


class Seat:
    def __init__(self, page, user_id):
        self.page = page
        self.user_id = user_id

    async def run(self, script, argument=None):
        return await self.page.evaluate(script, argument)

    async def stored(self):
        """All that this browser would keep if the page were closed now."""
        return await self.run(STORED)

    async def until(self, predicate, argument=None):
        await self.page.wait_for_function(predicate, arg=argument, polling=20)

    async def enter(self, url):
        await self.page.goto(url)
        await self.until("globalThis.game?.ready")

    async def reload(self):
        await self.enter(self.page.url)

    async def pair(self, address, code):
        await self.page.locator(".companion-indicator").click()
        form = self.page.locator("#companion-connection")
        await form.locator("[name=address]").fill(address)
        await form.locator("[name=code]").fill(code)
        await form.locator("[type=submit]").click()
        await self.connected()
        for window in ("companion-connection", "companion-arrival"):
            await self.run("id => foundry.applications.instances.get(id)?.close() && null", window)

    async def connected(self):
        await self.page.wait_for_selector(".companion-indicator[data-state=connected]")

    def token(self, name):
        return self.page.locator("#board").get_by_text(name, exact=True).first

    async def select(self, first, *others):
        await self.token(first).click()
        for name in others:
            await self.token(name).click(modifiers=["Shift"])

    def window(self, title):
        titled = self.page.locator(".window-title", has_text=title)
        return self.page.locator(".application", has=titled)

    @property
    def chat(self):
        return self.page.locator("#chat .chat-message")

    async def notifications(self):
        """Every notification since the page loaded, as {"type", "text"}."""
        return await self.run(
            "import('/standin/interface/notifications.mjs').then(m => m.notified)"
        )

    async def fix_dice(self, *results):
        """Fixes the next dice that Foundry rolls in this tab. The service's dice stay random."""
        script = "async dice => (await import('/standin/dice/terms.mjs')).fixedDice.push(...dice)"
        await self.run(script, list(results))

    async def use_theme(self, theme):
        await self.page.emulate_media(color_scheme=theme)
        await self.page.wait_for_selector(f"body.theme-{theme}", state="attached")

    async def screenshot(self, name):
        await screenshot(self.page, name)
