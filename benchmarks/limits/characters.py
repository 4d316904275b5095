"""Skills, languages, rests and organizations, with as large a party as there may be."""

from typing import Any

from benchmarks.limits.sizes import FIRST, NAME, heroes, party, prose
from benchmarks.party import GUILD, sheet_of
from benchmarks.script import Script, gm, hero, module, player
from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.rules.fields import DAY, HOUR, YEAR


def skills(size: int) -> Script:
    yield from party(size)
    everyone, cooking = heroes(size), {**FIRST, "skill": "cooking"}
    asked = yield gm("check.request", characters=everyone, skill="insight", dc=13)
    yield gm("check.answer", **FIRST, **asked, justification=prose(size))
    yield gm("check.dismiss", **asked)
    yield gm("honor.adjust", **FIRST, change=1, reason=prose(2), adventure=NAME)
    yield gm("honor.set", **FIRST, score=12, reason=prose(2))
    new = {"character": "newcomer"}
    for honor in (9, 18):
        sheet = {"name": "New", "abilities": {"hon": honor}, "skills": {"arcana": 1}}
        yield module("character.sync", **new, sheet=sheet)
    yield gm("honor.restore_sheet", **new)
    rolled = yield gm("creation.roll", **new)
    abilities = ("str", "dex", "con", "int", "wis", "cha", "hon")
    yield gm("creation.assign", **new, scores=dict(zip(abilities, rolled["totals"], strict=True)))
    yield gm(
        "creation.choose_skills", **new, swaps={"arcana": "grip"}, extra=["cooking", "driving"]
    )
    yield gm("skill.award", **FIRST, skill="history", xp=1_000_000)
    yield gm("skill.grant", **FIRST, skill="grip", multiplier=2)
    yield gm("training.provide", characters=everyone, downtime=True, materials=True)
    yield gm("skill.outlook", **FIRST)
    yield gm("skill.preview", **cooking)
    yield gm("skill.train", **cooking)
    for character in everyone:
        yield player("training.plan", character, skill="cooking", keep_on=True)
    yield gm("training.drop_plan", **FIRST)
    yield gm("clock.advance", seconds=100 * YEAR)


def languages(size: int) -> Script:
    yield from party(size)
    options = ("dialects", "low_complexity", "distant_relatives", "granularity")
    yield gm("language.set_options", **dict.fromkeys(options, True))
    known = list(default_ruleset().languages.known)[:size]
    wishes = [{"language": language, "rank": "intermediate"} for language in known]
    yield gm("language.award", **FIRST, points=10_000)
    yield gm("language.plan", **FIRST, wishes=wishes)
    yield gm("language.discover", **FIRST)
    yield gm("language.grant_choice", **FIRST)
    yield gm("language.choose", **FIRST, language="giant")
    yield gm("language.invest", **FIRST, language="goblin", points=2)
    yield gm("language.set", **FIRST, language="dwarvish", rank="fluent", only="written")
    yield gm("language.lift", **FIRST, language="dwarvish")
    yield gm("language.set", **FIRST, language="celestial", rank="fluent", origin="feature")
    yield gm("language.ask_to_trade", **FIRST, language="celestial")
    yield gm("language.trade", character=hero(1), language="common", take="points")
    yield module("character.sync", **FIRST, sheet=sheet_of(0) | {"languages": ["common", "yeti"]})
    yield gm("language.answer", **FIRST, language="yeti", accept=True)
    yield gm("language.give_aid", **FIRST, kind="philologist")
    yield gm("language.end_aid", **FIRST, kind="philologist")
    yield gm("language.preview", **FIRST, language="gnoll")
    yield gm("language.shared", first=hero(0), second=hero(1))
    for character in heroes(size):
        yield gm("language.check", character=character, language="elvish")
    speech = {"language": "elvish", "audience": heroes(size)}
    yield gm("language.who_understands", **speech)
    yield gm("language.speak", **FIRST, **speech, text=prose(100))
    yield gm("scene.end")
    yield gm("language.follow_plan", **FIRST, wishes=wishes[:5])


def studying(size: int) -> Script:
    """Half of the party studies for years. No two of their days end together."""
    yield from party(size // 2, gold=100_000)
    for character in heroes(size // 2):
        yield player("language.study", character, points=25)
        yield gm("clock.advance", seconds=60)
    yield gm("language.pause_study", **FIRST)
    yield gm("language.resume_study", **FIRST)
    yield gm("clock.advance", seconds=10 * YEAR)
    passed = yield gm("history.list", limit=1)
    yield gm("history.undo", seq=passed["outcomes"][0]["seq"])


def rests(size: int) -> Script:
    spent = [pool | {"value": 0} for pool in sheet_of(0)["pools"]]
    wizard = {"classes": {"wizard": 7}, "features": [{"key": "arcane_recovery"}]}
    yield from party(size, hp={"value": 1, "max": 52}, pools=spent, **wizard)
    *most, last = everyone = heroes(size)
    yield gm("rest.request", **FIRST, kind="short")
    yield gm("rest.withdraw_request", **FIRST)
    rest = {"rest": (yield gm("rest.start", characters=everyone, kind="short", site="inn"))["rest"]}
    yield gm("rest.advance", **rest, until="end")
    yield gm("rest.spend_hit_die", **rest, **FIRST, faces=8)
    yield gm("rest.use_feature", **rest, **FIRST, feature="arcane_recovery", recover={"slot1": 1})
    yield gm("rest.finish", **rest, **FIRST)
    yield gm("rest.finish_for", **rest)

    yield gm("rest.preview", characters=everyone, kind="long", site="sea")
    rest = {"rest": (yield gm("rest.start", characters=most, kind="long", site="sea"))["rest"]}
    yield gm("rest.join", **rest, characters=[last])
    yield gm("rest.odds")
    yield gm("rest.task", **rest, **FIRST, task="cooking")
    for character in everyone[1:6]:
        yield player("rest.plan", character, **rest, task="medicine", patient=hero(0))
    yield gm("rest.advance", **rest, until="day")
    yield gm("rest.disturb")
    yield gm("rest.carry_on", **rest, **FIRST)
    yield gm("rest.combat_over")
    yield gm("rest.advance", **rest, until="end")
    yield gm("history.undo", group=rest["rest"], with_later=True)

    rest = {"rest": (yield gm("rest.start", characters=everyone, kind="long", site="sea"))["rest"]}
    camp: dict[str, Any] = {"site": "camp", "weather": "heavy", "players_roll": True}
    yield gm("rest.preview_move", **rest, **camp)
    yield gm("rest.move", **rest, **camp)
    yield gm("rest.camp_check", **rest)
    yield gm("clock.advance", seconds=HOUR)
    yield gm("rest.interrupt", **rest)
    yield gm("clock.advance", seconds=DAY)


def organizations(size: int) -> Script:
    yield from party(size)
    yield gm("organization.load_sample", sample="shalehold")
    told = dict.fromkeys(("structure", "beliefs", "goals", "notes", "gm_notes"), prose(size))
    for number in range(size - 2):
        guild = yield gm("organization.create", charter=GUILD | told | {"name": f"Guild {number}"})
        yield gm("organization.reveal", **guild)
        for month in (1, 2):
            date = {"month": month, "day": 2, "yearly": True, "revealed": True}
            event = yield gm("organization.schedule", **guild, **date, title=NAME)
    yield gm("organization.edit", **guild, charter=GUILD | told)
    yield gm("organization.meet", **guild, **FIRST)
    yield gm("organization.set_standing", **guild, **FIRST, standing=2, reason=prose(2))
    deed = {"move": "by", "amount": 1, "reason": prose(2)}
    yield gm("organization.move_party", **guild, **deed, characters=heroes(size))
    yield gm("organization.set_member", **guild, character=hero(1), member=True)
    yield gm("organization.haul", **guild, characters=heroes(size), gold=100 * size, note=prose(2))
    yield gm("organization.pay", **guild, **FIRST)
    yield gm("organization.waive", **guild, character=hero(2))
    yield gm("clock.advance", seconds=100 * YEAR)
    yield gm("organization.reveal_event", **event, revealed=False)
    yield gm("organization.cancel_event", **event)
    yield gm("organization.remove", **guild)
