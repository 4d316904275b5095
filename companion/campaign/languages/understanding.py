"""The GM's questions: who understands this, and do these two share a language?"""

from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import find_linguist, find_speaker
from companion.campaign.languages.speaking import Listeners, listening
from companion.campaign.party.roster import Character
from companion.rules.fields import Id, Key
from companion.rules.languages.linguist import Medium
from companion.rules.languages.ranks import Rank, height, rank_name
from companion.rules.languages.speaker import shared_language
from companion.rules.names import in_order
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text


class WhoUnderstands(Record):
    language: Id
    dialect: Key | None = None
    medium: Medium = "spoken"
    audience: Listeners | None = None


class ListenerRank(TypedDict):
    character: str
    name: str
    rank: Rank
    share: float
    """From 0 to 1, of the words that they understand."""


class Understanding(TypedDict):
    listeners: list[ListenerRank]


@query("language.who_understands", allow=gm_only)
def who_understands(tx: Transaction, args: WhoUnderstands) -> Understanding:
    """Read each listener's rank just now, best first, and the share of words that they get."""
    rules = tx.rules.languages
    on_sheets = (args.language in find_linguist(tx, key).languages for key in tx.all(Character))
    if args.language not in rules.known and not any(on_sheets):
        raise Refusal("language.unknown", key=args.language, known=list(rules.known))
    heard = listening(tx, args.audience, args.language, args.dialect, args.medium)
    return {
        "listeners": [
            {
                "character": character.id,
                "name": character.name,
                "rank": rank,
                "share": 0 if rank == "non_proficient" else rules.ranks[rank].share,
            }
            for character, rank in sorted(
                heard, key=lambda each: (-height(each[1]), in_order(each[0].name))
            )
        ]
    }


class Pair(Record):
    first: Id
    second: Id
    medium: Medium = "spoken"


class SharedLanguageVerdict(TypedDict):
    works: bool
    advantage: bool
    """Whether the target has advantage on its saving throw."""
    language: str | None
    """The best that they share, if it works."""
    text: Text


@query("language.shared", allow=gm_only)
def shared(tx: Transaction, args: Pair) -> SharedLanguageVerdict:
    """Read whether an effect that needs a shared language works between two creatures."""
    best = shared_language(find_speaker(tx, args.first), find_speaker(tx, args.second), args.medium)
    if best is None:
        verdict = text("language.shared.fails")
        return {"works": False, "advantage": False, "language": None, "text": verdict}
    key = "language.shared.advantage" if best.save_has_advantage else "language.shared.works"
    verdict = text(key, language=tx.rules.languages.name(best.language), rank=rank_name(best.rank))
    return {
        "works": True,
        "advantage": best.save_has_advantage,
        "language": best.language,
        "text": verdict,
    }
