"""Sheets, Foundry's outbox, the clock, the history, house rules and access, at their limits."""

from benchmarks.limits.sizes import FIRST, NAME, fullest_sheet, heroes, party, prose
from benchmarks.script import Script, gm, hero, module, player
from companion.rules.fields import DAY, YEAR


def sheets(size: int) -> Script:
    yield from party(size)
    yield module("character.sync", **FIRST, sheet=fullest_sheet(size))
    yield gm("character.get", **FIRST)
    for name in ("check.preview", "check.roll"):
        yield player(name, hero(0), skill="stealth", dc=200, justification=prose(size))
    yield gm("clock.advance", seconds=100 * YEAR)
    months = [{"name": NAME, "days": 30}] * 4 * size
    yield module("effects.resume", world={"id": "world", "time": 0}, discard=True)
    yield module("clock.observe", time=99 * YEAR, calendar={"years": {"months": months}})
    yield gm("clock.settle_jump", elapse=True)
    yield gm("character.remove", **FIRST)


def foundry(size: int) -> Script:
    """A long absence leaves ten effects waiting for each character."""
    yield from party(size, abilities={"hon": 10})
    tab, world = {"holder": "tab"}, {"id": "world", "time": 0}
    yield module("effects.resume", world=world, discard=True)
    for step in range(10):
        deeds = [{"character": c, "change": (-1) ** step, "reason": "A deed"} for c in heroes(size)]
        yield gm("honor.end_adventure", adventure=f"Voyage {step}", changes=deeds)
    work = yield module("lease.acquire", **tab, world=world)
    first, second, *others = [each["id"] for each in work["effects"]]
    failed = [{"id": each, "reason": prose(size)} for each in (first, second)]
    applied = [{"id": each} for each in others]
    yield module("effects.acknowledge", **tab, applied=applied, failed=failed)
    yield gm("effects.retry", effect=first)
    yield gm("effects.discard", effect=second)
    yield module("effects.resume", world=world, discard=True)
    yield module("lease.release", **tab)


def history(size: int) -> Script:
    """The longest lines of speech, and then enough commands to fill a block of the index."""
    yield from party(5)
    for _ in range(size * 3 // 2):
        yield player("language.speak", hero(0), language="elvish", text=prose(100))
    for _ in range(size):
        yield player("language.speak", hero(0), language="elvish", text=prose(3))
    yield gm("clock.advance", seconds=1)
    [oldest] = (yield gm("history.list", limit=1))["outcomes"]
    for _ in range(size * 9):
        yield gm("clock.advance", seconds=1)
    yield gm("history.list", limit=200, subject="languages")
    yield gm("history.list", words="unspoken")
    yield gm("history.get", seqs=list(range(1, 2 * size + 1)))
    for form in ("csv", "markdown"):
        yield gm("history.export", format=form, subject="languages")
    yield gm("history.undo", seq=oldest["seq"], with_later=True)


def house_rules(size: int) -> Script:
    yield from party(size)
    tongues = [f"tongue{number}" for number in range(2 * size)]
    edits = [{"path": ["training", "dc"], "value": 11}] * (48 * size)
    edits += [{"path": ["languages", "known", key], "value": {"name": key}} for key in tongues]
    unknown = "".join(f"key{number} = 1\n" for number in range(500 * size))
    for name in ("rules.preview_change", "rules.change"):
        yield gm(name, edits=edits)
    yield gm("rules.get")
    yield gm("rules.export")
    dialects = {f"dialect{number}": {"name": f"Dialect {number}"} for number in range(size // 2)}
    yield gm("language.define_family", family="avian", name=NAME)
    yield gm("language.define", language="drow", name="Drow", dialects=dialects)
    options = ("dialects", "low_complexity", "distant_relatives", "granularity")
    yield gm("language.set_options", **dict.fromkeys(options, True))
    yield gm("language.remove", language="drow")
    yield gm("language.remove_family", family="avian")
    for name in ("rules.preview_load", "rules.load"):
        yield gm(name, toml=unknown)
        yield gm(name, toml="# A note.\n" * 690 * size + "rests.penalty = -2")
    yield gm("clock.advance", seconds=DAY)


def access(size: int) -> Script:
    for number in range(size):
        yield gm("user.invite", user=f"guest{number}")
    yield gm("access.script_token", name="bot")
    yield gm("access.pairing_code")
    listed = yield gm("access.list")
    yield gm("access.revoke", id=listed["tokens"][-1]["id"])
    yield gm("backups.status")
