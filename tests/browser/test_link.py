"""The link in Chromium against the real service, with a channel in place of Foundry's."""

import json

import pytest_asyncio

from companion.campaign.engine.formats.english import strings
from companion.rules.years import LeapYears, Month, Years
from tests.browser.party import Party
from tests.bundle import source

# One page holds every user's tab. Like Foundry's socket, the channel copies each message, delivers
# it later, and names its sender.
TABS = """async credentials => {
  for (const name of ["address", "direct", "link", "relay", "relayed"]) {
    Object.assign(window, await import(`/sources/foundry-module/scripts/link/${name}.mjs`));
  }
  const tabs = new Set();
  const changed = () => tabs.forEach(tab => tab.watcher?.());
  window.openTab = user => {
    const tab = { user, received: [], link: new Link({ storage: localStorage, key: user }) };
    tab.leave = () => { tabs.delete(tab); changed(); };
    tab.channel = {
      send(message, recipients) {
        const json = JSON.stringify(message);
        for (const other of tabs) {
          if (other === tab || !recipients.includes(other.user) || !tabs.has(tab)) continue;
          other.received.push(JSON.parse(json));
          queueMicrotask(() => other.listener?.(JSON.parse(json), user));
        }
      },
      listen: listener => { tab.listener = listener; return () => { tab.listener = null; }; },
      watch: watcher => { tab.watcher = watcher; return () => { tab.watcher = null; }; },
      users: () => [...tabs].map(({ user }) => ({
        id: user,
        isGm: user.startsWith("gm") || user === window.assistant,
      })),
    };
    tabs.add(tab);
    changed();
    if (user.startsWith("gm")) {
      const direct = new DirectTransport(credentials);
      tab.relay = new Relay(direct, tab.channel);
      tab.link.use(direct);
    } else {
      tab.link.use(new RelayedTransport(tab.channel));
    }
    return tab;
  };
  window.until = ({ link }, state) => new Promise(resolve => {
    const check = () => link.status.state === state && resolve(link.status.reason?.key);
    link.subscribe(check);
    check();
  });
  window.roll = ({ link }, character, options) =>
    link.send("check.roll", { character, ability: "wis" }, options).then(() => "ok", e => e.code);
}"""


@pytest_asyncio.fixture(loop_scope="session")
async def party(service):
    return await Party.gather(service)


@pytest_asyncio.fixture(loop_scope="session")
async def page(watch):
    page = await (await watch.context("link")).new_page()
    await page.clock.install()
    await page.route("**/sources/**", send_source)
    return page


async def send_source(route):
    script = source(route.request.url.partition("/sources/")[2])
    await route.fulfill(body=script, content_type="text/javascript")


async def load(page, party, token=None):
    await page.goto(party.service.url)
    credentials = {"address": party.service.url, "campaign": party.campaign}
    await page.evaluate(TABS, credentials | {"token": token or party.token})


class Connection:
    """Stands between the page and the service, and can lose what the service sends."""

    def __init__(self):
        self.sent = []
        self.losing = False

    def __call__(self, socket):
        self.losing = False
        service = socket.connect_to_server()
        socket.on_message(lambda frame: (self.sent.append(json.loads(frame)), service.send(frame)))
        service.on_message(lambda frame: self.losing or socket.send(frame))

    def count(self, **fields):
        return sum(fields.items() <= frame.items() for frame in self.sent)


async def test_a_silent_socket_is_replaced_and_a_command_happens_once(page, party):
    await page.route_web_socket("**/ws/*", wire := Connection())
    await load(page, party)
    await page.evaluate("gm = openTab('gm'), until(gm, 'online').then(() => roll(gm, 'brom'))")

    wire.losing = True
    await page.evaluate(
        "void (answers = Promise.all([roll(gm, 'zanna'), roll(gm, 'brom', {resend: false})]))"
    )
    await page.clock.fast_forward(10_000)
    assert await page.evaluate("answers") == ["ok", "link.lost"]
    assert wire.count(name="check.roll") == 4
    assert await party.commands() == ["check.roll"] * 3
    await page.wait_for_function("() => gm.link.log.length === 3")

    # Nobody is sending anything, so only the link's own question can find this one.
    wire.losing = True
    await page.evaluate("void (dropped = until(gm, 'offline'))")
    await page.clock.fast_forward(15_000)
    await page.clock.fast_forward(10_000)
    assert await page.evaluate("dropped") == "link.unreachable"
    await page.evaluate("until(gm, 'online')")

    too_large = "gm.link.send('check.roll', {character: 'x'.repeat(2 ** 21)}).catch(e => e.code)"
    assert await page.evaluate(too_large) == "link.lost"
    assert await page.evaluate("until(gm, 'online').then(() => roll(gm, 'brom'))") == "ok"

    await load(page, party, token="wrong")
    assert await page.evaluate("until(gm = openTab('gm'), 'refused')") == "refusal.auth.bad_token"
    await page.clock.run_for(60_000)
    assert await page.evaluate("[gm.link.status.state, gm.link.view.characters]") == ["refused", {}]
    assert wire.count(token="wrong") == 1


async def test_a_player_uses_one_gm_at_a_time_and_keeps_the_last_view(page, party):
    await page.route_web_socket("**/ws/*", wire := Connection())
    await load(page, party)
    assert await page.evaluate("until(alice = openTab('alice'), 'offline')") == "link.no_gm"
    assert await page.evaluate("roll(alice, 'zanna')") == "link.offline"
    await page.evaluate("""async () => {
      for (const user of ["gm", "gm", "gm2"]) {
        (window.gms ??= []).push(openTab(user));
        await until(gms.at(-1), "online");
      }
      await until(alice, "online");
    }""")
    assert await page.evaluate("roll(alice, 'zanna')") == "ok"
    assert (wire.count(type="attach"), wire.count(name="check.roll")) == (1, 1)

    # The first tab dies without a word while its GM stays online in the second.
    await page.evaluate("gms[0].leave(), void (answer = roll(alice, 'zanna'))")
    await page.clock.fast_forward(10_000)
    assert await page.evaluate("answer") == "ok"
    await page.evaluate("gms[1].leave(), until(alice, 'online')")
    assert await page.evaluate("roll(alice, 'zanna')") == "ok"
    assert await party.commands() == ["check.roll"] * 3

    assert await page.evaluate("gms[2].relay.close(), until(alice, 'offline')") == (
        "link.gm_not_connected"
    )
    await load(page, party)
    assert await page.evaluate("until(alice = openTab('alice'), 'offline')") == "link.no_gm"
    assert await page.evaluate("alice.link.view.characters.zanna.hp.value") == 9
    assert await page.evaluate("alice.link.log.length") == 3


async def test_a_relayed_player_has_only_their_own_rights_and_view(page, party):
    await page.route_web_socket("**/ws/*", wire := Connection())
    await load(page, party)
    await page.evaluate("""async () => {
      [gm, alice, bob] = ["gm", "alice", "bob"].map(openTab);
      await Promise.all([alice, bob].map(tab => until(tab, "online")));
      window.relay = bob.received.find(message => message.kind === "offer").relay;
    }""")
    refusals = await page.evaluate("""async () => {
      const check = { name: "check.roll", args: { character: "zanna", ability: "wis" } };
      const nested = JSON.parse("[".repeat(100) + "]".repeat(100));
      const commands = {
        as_alice: { ...check, as: "alice" },
        as_gm: { name: "user.invite", args: { user: "bob" }, as: null },
        attach: { type: "attach", user: "alice" },
        huge: { ...check, args: { character: "x".repeat(2 ** 21) } },
        deep: { ...check, args: { nested } },
        half_emoji: { ...check, args: { character: "\\ud83d", ability: "wis" } },
        no_args: { ...check, args: 7 },
      };
      for (const [id, command] of Object.entries(commands)) {
        bob.channel.send({ kind: "command", relay, command: { id, ...command } }, ["gm"]);
      }
      for (const junk of [null, 7, {}, { kind: "command", relay }]) bob.channel.send(junk, ["gm"]);
      const frame = { type: "update", changes: { characters: { zanna: null } } };
      bob.channel.send({ kind: "frame", relay, frame }, ["alice"]);
      await roll(bob, "brom");
      const refused = bob.received.filter(({ frame }) => frame?.type === "refusal");
      return Object.fromEntries(refused.map(({ frame }) => [frame.id, frame.code]));
    }""")
    assert refusals == {
        "as_alice": "auth.not_your_character",
        "as_gm": "auth.gm_only",
        "attach": "link.not_relayed",
        "huge": "link.not_relayed",
        "deep": "link.not_relayed",
        "half_emoji": "character.unknown",
        "no_args": "frame.malformed",
    }
    assert (wire.count(type="hello"), wire.count(type="attach")) == (1, 2)
    assert await page.evaluate("alice.link.view.characters.zanna.mine") is True
    assert "hp" not in await page.evaluate("bob.link.view.characters.zanna")
    assert await page.evaluate("gm.link.user.role") == "gm"

    await page.evaluate("bob.leave(), roll(gm, 'brom')")
    assert wire.count(type="detach", user="bob") == 1

    await page.evaluate("assistant = 'cy', until(cy = openTab('cy'), 'online')")
    assert await page.evaluate("cy.link.user.role") == "gm"
    await page.evaluate("""async () => {
      assistant = null;
      await gm.link.send("check.roll", { character: "brom", ability: "wis", visibility: "blind" });
      await until(cy, "online");
    }""")
    assert await page.evaluate("cy.link.user.role") == "player"
    assert "outcome" not in await page.evaluate("cy.received.map(({ frame }) => frame?.type)")


async def test_addresses_and_words(page, service):
    await page.goto(service.url)
    lan, hosted = "http://192.168.1.5:30000/game", "https://table.example/game"
    addresses = {
        (" http://192.168.1.5:30100/ ", lan): "http://192.168.1.5:30100",
        ("192.168.1.5", lan): "http://192.168.1.5:30100",
        ("attic:8080", lan): "http://attic:8080",
        ("ws://rules.example:81", lan): "http://rules.example:81",
        ("http://attic", lan): "http://attic",
        ("localhost:30100/module.json", hosted): "http://localhost:30100",
        ("rules.example/companion/", hosted): "https://rules.example/companion",
        ("WSS://rules.example:8443/companion", hosted): "https://rules.example:8443/companion",
        ("ws://rules.example:30100", hosted): "link.insecure_address",
        ("192.168.1.5", hosted): "link.insecure_address",
        ("ftp://attic", lan): "link.bad_address",
        ("", lan): "link.bad_address",
        ("my pc", lan): "link.bad_address",
        ("192.168.1.5", lan, "30200"): "http://192.168.1.5:30200",
    }
    normalise = """async cases => {
      const { normaliseAddress } = await import("/sources/foundry-module/scripts/link/address.mjs");
      return cases.map(each => {
        try { return normaliseAddress(...each); } catch (refusal) { return refusal.code; }
      });
    }"""
    assert await page.evaluate(normalise, [list(each) for each in addresses]) == [
        *addresses.values()
    ]

    public = "http://table.example:30000/game"
    blocked = {
        ("http://localhost:30100", lan): True,
        ("http://192.168.1.9:30100", lan): False,
        ("http://192.168.1.9:30100", public): True,
        ("http://table.example:30100", public): False,
        ("http://localhost:30100", hosted): False,
        ("http://localhost:30100", "http://127.0.0.1:30000/game"): False,
    }
    judge = """async cases => {
      const { mayBeBlocked } = await import("/sources/foundry-module/scripts/link/address.mjs");
      return cases.map(each => mayBeBlocked(...each));
    }"""
    assert await page.evaluate(judge, [list(each) for each in blocked]) == [*blocked.values()]

    months = ({"name": "A", "days": 3}, {"name": "B", "days": 0, "leap_days": 2})
    years = Years(months=tuple(Month(**m) for m in months), leap=LeapYears(first=-6, every=4))
    days = [*range(-40, 40), 10**7]
    dates = """async ([years, days]) => {
      const { dateOf } = await import("/sources/foundry-module/scripts/ui/dates.mjs");
      const view = { campaign: { years, clock: { midnight: 0, day_seconds: 1 } } };
      return days.map(each => dateOf(view, each)).map(({ year, month, day }) => [year, month, day]);
    }"""
    named = await page.evaluate(dates, [years.model_dump(mode="json"), days])
    assert named == [list(years.date_of(day)) for day in days]

    name = "<img src=x> [[/r 1d20]] @UUID[Actor.a] &Reference[prone] {end} <!-- -->"
    values = {"site": name, "length": {"seconds": 93_660}, "end": {"moment": -60}}
    said = {"key": "rest.terms", "values": values}
    card = """async ([said, strings]) => {
      const { createWording } = await import("/sources/foundry-module/scripts/ui/wording.mjs");
      const { cardMarkup } = await import("/sources/foundry-module/scripts/ui/card.mjs");
      const text = createWording({ lookup: key => strings[key], locale: "en", clock() {} });
      const markup = cardMarkup({ reports: [{ text: said, details: [], rolls: [] }] }, text);
      return new DOMParser().parseFromString(markup, "text/html").body.textContent.trim();
    }"""
    shown = await page.evaluate(card, [said, strings()])
    assert shown.replace("\u2060", "") == f"{name}: 1 day 2 hours 1 minute, until Day 0, 23:59"
    assert not any(enriched in shown for enriched in ("[[", "@UUID", "&Reference"))
