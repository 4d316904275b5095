"""Speech keeps its secrets, through the GM's Foundry and straight from the service."""

import asyncio
import json

from playwright.async_api import expect

from tests.browser.linguists import close_windows, creature, say, unfold
from tests.browser.paired import CREDENTIALS, script_for
from tests.browser.resting import button
from tests.browser.seat import STORED
from tests.browser.skilled import choose
from tests.browser.watch import screenshot

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
LOG_LENGTH = 40
BY_NPC = "Zephyrine entombed umpteen sapphires 宝藏埋在灯塔"
BY_PLAYER = "Quillon betrays Marrowgate overmorrow"
REFUSED = "Thornquist envenomed Velloran"
HIDDEN = f"{BY_NPC} {BY_PLAYER} {REFUSED}".split() + list("宝藏埋灯塔")
MARKUP = "<b>hail</b> [[1d20]] @UUID[Actor.x] {name}"


class Wiretap:
    """Every byte that a page receives, over sockets and over HTTP."""

    def __init__(self, page):
        self._page = page
        self._received = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._received.append))

    async def visit(self, url):
        await self._page.route("**/*", self._relay)
        await self._page.goto(url)

    def caught(self, words):
        return any(words in each for each in self._received)

    async def found(self, words):
        kept = await self._page.evaluate(STORED)
        everything = "\n".join([*self._received, kept, await self._page.content()]).lower()
        await self._page.unroute_all(behavior="wait")
        spellings = {word: (word.lower(), json.dumps(word)[1:-1].lower()) for word in words}
        return [word for word in words if any(each in everything for each in spellings[word])]

    async def _relay(self, route):
        response = await route.fetch(max_redirects=0)
        self._received.append((await response.body()).decode(errors="replace"))
        if route.request.is_navigation_request():
            await route.continue_()  # Chromium lets only a page that it loaded itself open sockets
        else:
            await route.fulfill(response=response)


async def personal_link(service, gm, player):
    async with await script_for(gm, service) as script:
        invitation = await script.call("user.invite", user=player.user_id)
    campaign = (await gm.run(CREDENTIALS))["campaign"]
    return f"{service.url}/#campaign={campaign}&token={invitation['token']}"


async def fill_the_log(service, gm, character):
    """Pushes what was said out of a player's recent outcomes, so that it has to be fetched."""
    async with await script_for(gm, service) as script:
        for _ in range(LOG_LENGTH):
            await script.call("language.award", character=character, points=1)


async def test_hidden_words_reach_no_player_who_does_not_understand(open_table, service, watch):
    table = await open_table("dnd5e")
    rogue = creature("dnd5e", "Varia", "draconic", "common", "cant")
    varia = await table.add_actor(rogue, owner="alice")
    await table.add_actor(creature("dnd5e", "Odo", "common"), owner="bob")
    await table.add_actor(creature("dnd5e", "Kesh", "common"), owner="alice", token=False)
    dragon = await table.add_actor(creature("dnd5e", "Wyrm", "draconic", kind="npc"), token=False)
    await table.add_token(dragon, name="Stranger", linked=False)
    gm, alice, bob = await table.gather(service, "alice", "bob")
    phone = await (await watch.context("phone", **PHONE)).new_page()
    taps = {"bob": Wiretap(bob.page), "phone": Wiretap(phone)}
    link = await personal_link(service, gm, bob)
    await asyncio.gather(taps["bob"].visit(bob.page.url), taps["phone"].visit(link))
    await bob.connected()
    await button(phone, "Languages").click()

    await say(gm, f"/speak Common {REFUSED}")  # with no token selected
    returned = gm.page.locator("#companion-speak")
    await expect(button(returned, "Say it")).to_have_attribute("title", "Choose the speaker first.")
    await choose(returned, "Speaker", "Odo")
    await expect(returned.get_by_label("Language", exact=True)).to_have_value("common")
    await button(returned, "Close Window").click()
    await button(gm.page.get_by_role("dialog"), "Yes").click()

    await gm.select("Stranger")
    await say(gm, f"/speak Draconic {BY_NPC}")
    await expect(alice.chat.last).to_contain_text(f"Stranger says in Draconic: “{BY_NPC}”")
    await expect(bob.chat.last).to_contain_text(
        "Stranger says something that you do not understand: “«"
    )

    await gm.page.locator("[data-tool=companionRest]").click()
    resters = gm.page.locator("#companion-rest-dialog .cp-roster b")
    await expect(resters).to_have_text(["Kesh", "Odo", "Varia"])  # the Wyrm only spoke
    await close_windows(gm)

    await alice.select("Varia")
    await say(alice, f"/speak elvish {REFUSED}")
    picker = alice.page.locator("#companion-speak")
    await expect(picker.get_by_label("Words")).to_have_value(REFUSED)
    assert "takes a beginner" in (await alice.notifications())[-1]["text"]
    await choose(picker, "Language", "Draconic (Fluent)")
    await picker.get_by_label("Words").fill(BY_PLAYER)
    await alice.screenshot("speech-picker")
    await say(alice, "/speak elvish And this")
    await button(alice.page.get_by_role("dialog"), "No").click()
    await picker.get_by_label("Words").press("Enter")
    await expect(gm.chat.last).to_contain_text(BY_PLAYER)
    await expect(bob.chat.last).to_contain_text("Varia says something")
    await expect(picker.get_by_label("Words")).to_have_value("")
    await button(picker, "Close Window").click()
    await expect(picker.get_by_label("Words")).to_have_value("And this")
    await button(picker, "Close Window").click()  # a line that came back is not dropped unasked
    await button(alice.page.get_by_role("dialog"), "No").click()

    await choose(picker, "Language", "Draconic (Fluent)")
    await choose(picker, "Heard by", "Chosen characters")
    await picker.get_by_label("Kesh").check()
    await picker.get_by_label("Words").fill(BY_PLAYER)
    await button(picker, "Say it").click()
    await expect(bob.chat).to_have_count(3)
    await expect(bob.chat.last).to_be_hidden()

    speak = await unfold(phone, "Speak a language")
    await speak.get_by_label("Words").fill(MARKUP)
    await button(speak, "Say it").click()
    await expect(alice.chat.last).to_contain_text("Odo says in Common: “<b>hail</b>")
    await expect(alice.chat.last.locator("b, a")).to_have_count(0)
    await expect(phone.locator("#page").get_by_role("log")).to_contain_text("Varia says something")
    assert await phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await screenshot(phone.locator("main"), "speech-phone")

    await say(alice, "/speak thieves' cant Midnight")  # with a keyboard's apostrophe
    await expect(gm.chat.last).to_contain_text("Cant: “Midnight”")

    await fill_the_log(service, gm, varia)
    await asyncio.gather(alice.reload(), bob.reload(), phone.reload())
    await expect(alice.chat.first).to_contain_text(BY_NPC)
    await expect(bob.chat.first).to_contain_text("“«")
    await expect(bob.chat.nth(2)).to_be_hidden()
    await expect(button(phone, "Languages")).to_be_visible()
    await screenshot(bob.page, "speech-not-understood")
    await screenshot(gm.page, "speech-gm")

    assert await taps["bob"].found(HIDDEN) == await taps["phone"].found(HIDDEN) == []
    # The taps do work: both caught the line that Odo was meant to understand.
    assert all(tap.caught("<b>hail</b>") for tap in taps.values())


async def test_a_line_for_a_map_never_goes_to_another_one(open_table, service):
    table = await open_table()
    await table.add_actor(creature("dnd5e", "Odo", "common"), owner="bob")
    varia = await table.add_actor(creature("dnd5e", "Varia", "common", "sign"), owner="alice")
    cell = table.server.create("Scene", {"name": "Cell"})
    token = {"name": "Prisoner", "actorId": varia.split(".")[1], "actorLink": True, "x": 100}
    prisoner = table.server.create("Token", token, cell)
    gm, alice, bob = await table.gather(service, "alice", "bob")
    picker = gm.page.locator("#companion-speak")
    view = "async name => void (await game.scenes.getName(name).view())"
    await gm.run(view, "Cell")
    await gm.select("Prisoner")
    await gm.page.locator(".companion-chat-speak").click()
    await choose(picker, "Language", "Common (Fluent)")
    await picker.get_by_label("Words").fill("Betray Odo")

    await gm.run(view, "The Coast")
    await gm.token("Varia").dispatch_event("click")
    await button(picker, "Say it").click()
    await expect(alice.chat.last).to_contain_text("Betray Odo")
    await expect(picker.get_by_label("Words")).to_have_value("")
    await gm.run(view, "Cell")
    await gm.token("Prisoner").dispatch_event("click")
    await picker.get_by_label("Words").fill("Betray him now")
    await gm.run("async uuid => void (await fromUuidSync(uuid).delete())", prisoner)
    await button(picker, "Say it").click()
    await expect(picker).to_contain_text("has no token on a map")
    await say(alice, "/speak Common Sign Language Betray nobody")

    await expect(bob.chat.last).to_contain_text("Varia")
    assert "Betray" not in "".join(await bob.chat.all_inner_texts())
