"""What the Languages tab shows: the setting's languages, and where each character differs."""

from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry, section, shared
from companion.campaign.languages.aids import aid_name
from companion.campaign.languages.entries import (
    ActiveAid,
    CharacterLanguages,
    LanguageCatalogue,
    LanguageRow,
    LanguageSummary,
    StudyTerms,
)
from companion.campaign.languages.linguists import find_linguist, find_speaker
from companion.campaign.languages.sheets import questions
from companion.campaign.languages.studying import as_shown, require_able
from companion.campaign.party.roster import Character, knows_of, last_name
from companion.rules.languages.linguist import Aid, Linguist
from companion.rules.languages.ranks import shifted
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.speaker import Speaker
from companion.rules.languages.standing import cost_of, languages_for, restriction, standing
from companion.rules.languages.study import Study, days_for_a_point
from companion.rules.money import price
from companion.rules.refusal import why_not


def summary(state: State, character: str) -> LanguageSummary:
    """A character's points, and each language in which they have points or a rank."""
    linguist, rules = find_linguist(state, character), state.rules.languages
    standings = {key: standing(linguist, key, rules) for key in languages_for(linguist, rules)}
    return {
        "language_points": linguist.points,
        "languages": {
            key: {"rank": s.rank, "class": s.language_class, "points": s.points, "bonus": s.bonus}
            for key, s in standings.items()
            if s.points or s.rank != "non_proficient"
        },
    }


@campaign_entry("languages")
def catalogue(state: State, user: User, key: str) -> LanguageCatalogue:
    """Everyone sees it."""
    rules, defaults = state.rules.languages, default_ruleset().languages
    stranger = Speaker(linguist=Linguist(id=""), pushes={}, rules=rules)
    return {
        "options": rules.options,
        "families": {
            key: {"name": name, "added": key not in defaults.families}
            for key, name in rules.families.items()
        },
        "known": {
            key: {"terms": terms, "added": key not in defaults.known, "row": _row(stranger, key)}
            for key, terms in rules.known.items()
        },
        "trade": {"points": rules.trade_points, "dice": rules.trade_dice},
        "without": {"convey": rules.convey_with, "gist": rules.gist_with},
    }


@section("languages", of=Linguist, steady=True)
def view(state: State, user: User, key: str) -> CharacterLanguages | None:
    """The character's owners and GMs see it."""
    character = state.get(Character, key)
    if character is None or not character.answers_to(user):
        return None
    entry = _languages(state, character)
    begun = entry["study"]["begun"]
    if begun and begun["ally"] and not knows_of(state, user, begun["ally"].character):
        return entry | {"study": entry["study"] | {"begun": begun | {"ally": None}}}
    return entry


@shared
def _languages(state: State, character: Character) -> CharacterLanguages:
    key = character.id
    speaker, rules = find_speaker(state, key), state.rules.languages
    linguist = speaker.linguist
    return {
        "character": key,
        "name": character.name,
        "npc": not character.sheet.owners,
        "points": linguist.points,
        "choices": linguist.choices,
        "rows": {language: _row(speaker, language) for language in _touched(speaker)},
        "aids": [_aid(aid, rules) for aid in linguist.aids],
        "study": _study(state, character),
        "questions": [
            {"language": language, "name": rules.name(language), "kind": kind}
            for language, kind in questions(state, key).items()
        ],
    }


def _touched(speaker: Speaker) -> list[str]:
    """The languages whose rows can differ from a stranger's, which the catalogue holds."""
    linguist, rules = speaker.linguist, speaker.rules
    every = languages_for(linguist, rules)
    if any(aid.kind == "bestowed_understanding" for aid in linguist.aids):
        return every
    touched = {relative for key in linguist.languages for relative in rules.relatives(key)}
    touched.update(speaker.pushes, (aid.language or "" for aid in linguist.aids))
    return [key for key in every if key in touched]


def _row(speaker: Speaker, language: str) -> LanguageRow:
    linguist, rules = speaker.linguist, speaker.rules
    now, learning = standing(linguist, language, rules), linguist.learning(language)
    higher = None if now.rank == rules.ceiling(language) else shifted(now.rank, 1)
    return {
        "name": rules.name(language),
        "rank": now.rank,
        "class": now.language_class,
        "points": now.points,
        "bonus": now.bonus,
        "next": {"rank": higher, "points": cost_of(higher, now, rules)} if higher else None,
        "acts_as": speaker.rank(language),
        "pushed": language in speaker.pushes,
        "only": restriction(linguist, language, rules),
        "origin": learning.origin,
        "set_class": learning.set_class,
        "leave": learning.leave,
    }


def _aid(aid: Aid, rules: LanguageRules) -> ActiveAid:
    return {
        "kind": aid.kind,
        "language": aid.language,
        "bonus": aid.bonus,
        "until": aid.until,
        "name": aid_name(aid, rules),
    }


def _study(state: State, character: Character) -> StudyTerms:
    rules, study = state.rules.languages.study, state.get(Study, character.id)
    study = study and as_shown(state, study)
    ally = last_name(state, study.ally.character) if study and study.ally else None
    days, fee = days_for_a_point(character.sheet, rules), study.fee if study else rules.fee
    return {
        "days": days,
        "fee": price(fee),
        "hired_fee": price(rules.fee),
        "cost": price(days * fee),
        "purse": price(character.sheet.copper),
        "blocked": why_not(require_able, state, study or Study(id=character.id, points=1, fee=fee)),
        "begun": None
        if study is None
        else {
            "points": study.points,
            "days": study.days,
            "days_needed": study.days_needed(days),
            "stopped": study.stopped,
            "ends_at": study.ends_at(days, state.one(WorldTime).calendar.day_seconds),
            "tutor": ally or study.tutor,
            "ally": study.ally,
        },
    }
