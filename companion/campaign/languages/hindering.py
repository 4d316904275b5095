"""What a language that is only partly known takes from a check made in it."""

from collections.abc import Sequence

from companion.campaign.checks.rolling import language_hindrance
from companion.campaign.engine.entities.state import State
from companion.campaign.languages.linguists import find_speaker
from companion.campaign.languages.renaming import key_now
from companion.rules.checks import Hindrance
from companion.rules.languages.dialects import spoken_name
from companion.rules.languages.ranks import height, rank_name
from companion.rules.languages.standing import require_language
from companion.rules.refusal import Refusal
from companion.rules.text import text


@language_hindrance.register
def hindrance_of(
    state: State, character: str, used_in: str | Sequence[str], dialect: str | None
) -> Hindrance:
    """The lowest rank among the languages decides. A dialect is the first language's."""
    speaker, rules = find_speaker(state, character), state.rules.languages
    languages = [key_now(state, k) for k in ([used_in] if isinstance(used_in, str) else used_in)]
    if not languages:
        raise Refusal("language.dialect_needs_language")
    for language in languages:
        require_language(speaker.linguist, language, rules)
    used = [(languages[0], dialect), *((language, None) for language in languages[1:])]
    language, dialect = min(used, key=lambda each: height(speaker.rank(*each)))
    rank, name = speaker.rank(language, dialect), spoken_name(language, dialect, rules)
    if rank == "non_proficient":
        refusal = Refusal("language.cannot_attempt", language=name)
        raise speaker.blaming_a_check(refusal, language, name)
    key = "phrasebook" if speaker.needs_phrasebook(language) else "rank"
    allowed = rules.ranks[rank]
    return Hindrance(
        cause=text(f"language.cause.{key}", language=name, rank=rank_name(rank)),
        proficiency=not allowed.proficiency,
        ability_bonus=not allowed.ability,
        expertise_dice=not allowed.expertise,
    )
