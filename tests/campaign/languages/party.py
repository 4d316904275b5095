"""Setting up and reading characters' languages."""

from companion.campaign.engine.formats.english import in_english
from companion.rules.text import Text

OPTIONS = ("dialects", "low_complexity", "distant_relatives", "granularity")
RANKS = ("non_proficient", "beginner", "intermediate", "advanced", "fluent")


def add(table, character, *languages, points=0, **sheet):
    """Sync a character and return a way to send their player's commands."""
    table.add(character, languages=list(languages), **sheet)
    if points:
        table.gm("language.award", character=character, points=points)
    player = table.player(sheet.get("owner") or f"{character}_player")
    return lambda name, **args: player(name, character=character, **args)


def turn_on(table, *options):
    table.gm("language.set_options", **{option: option in options for option in OPTIONS})


def standing(table, character, language):
    """(rank, class, points, bonus), or None with neither points nor a rank."""
    found = table.get(character)["languages"].get(language)
    return found and (found["rank"], found["class"], found["points"], found["bonus"])


def held(table, character):
    return table.get(character)["language_points"]


def words_of(value):
    if isinstance(value, dict) and value.keys() == {"key", "values"}:
        return in_english(Text(key=value["key"], values=_texts(value["values"])))
    return [words_of(each) for each in value]


def _texts(value):
    if isinstance(value, list):
        return [_texts(each) for each in value]
    if not isinstance(value, dict):
        return value
    inner = {key: _texts(each) for key, each in value.items()}
    return Text(**inner) if inner.keys() == {"key", "values"} else inner
