"""The forms in which a view holds languages."""

from typing import Literal

from typing_extensions import TypedDict

from companion.campaign.languages.sheets import Question
from companion.rules.fields import Seconds
from companion.rules.languages.linguist import AidKind, Medium, Origin
from companion.rules.languages.ranks import LanguageClass, Rank
from companion.rules.languages.settings import Language, LanguageOptions
from companion.rules.languages.study import Ally
from companion.rules.text import Text

LanguageStanding = TypedDict(
    "LanguageStanding", {"rank": Rank, "class": LanguageClass, "points": int, "bonus": int}
)


class LanguageSummary(TypedDict):
    language_points: int
    """Held, and not yet invested."""
    languages: dict[str, LanguageStanding]
    """Each in which the character has points or a rank."""


class NextRank(TypedDict):
    rank: Rank
    points: int
    """The points still needed."""


class LanguageRow(LanguageStanding):
    """How one character stands in one language."""

    name: str
    next: NextRank | None
    """Null at the language's highest rank."""
    acts_as: Rank
    """The rank with aids and this scene's check."""
    pushed: bool
    """Whether a language check was made in this scene."""
    only: Medium | None
    """The medium that it is restricted to."""
    origin: Origin | None
    """Where a fluency that cost no points came from."""
    set_class: LanguageClass | None
    """The class that the GM has set in place of the usual one."""
    leave: bool
    """Whether the GM has given leave to learn it."""


class FamilyListing(TypedDict):
    name: str
    added: bool
    """Whether the GM added it."""


class LanguageListing(TypedDict):
    terms: Language
    added: bool
    """Whether the GM added it."""
    row: LanguageRow
    """How a character stands in it if their own `rows` leave it out."""


class LanguageTradeTerms(TypedDict):
    """A granted language is traded for these points, or for a roll of these dice."""

    points: int
    dice: str


class WordlessSkills(TypedDict):
    """The skills that convey a meaning, and get the gist of one, with no shared language."""

    convey: str
    gist: str


class LanguageCatalogue(TypedDict):
    """The setting's languages. Everyone sees them."""

    options: LanguageOptions
    families: dict[str, FamilyListing]
    known: dict[str, LanguageListing]
    trade: LanguageTradeTerms
    without: WordlessSkills


class ActiveAid(TypedDict):
    """A feature, spell or item that helps with languages."""

    kind: AidKind
    language: str | None
    """Null if it serves for all."""
    bonus: int
    until: Seconds | None
    name: Text


class StudyProgress(TypedDict):
    points: int
    """How many are still wanted."""
    days: int
    """Days finished toward the next point."""
    days_needed: int
    """The day at whose end that point is earned."""
    stopped: Literal["paused", "no_money"] | None
    ends_at: int | None
    """When the last point will be earned, unless it has stopped."""
    tutor: str | None
    """A fluent ally's name."""
    ally: Ally | None


class StudyTerms(TypedDict):
    days: int
    """The days that each point takes."""
    fee: Text
    """For a day."""
    hired_fee: Text
    """For a day with a hired tutor, whoever teaches now."""
    cost: Text
    """For a point."""
    purse: Text
    blocked: Text | None
    begun: StudyProgress | None


class LanguageQuestion(TypedDict):
    """For the GM to answer: a language added to the sheet or removed, or a request to trade."""

    language: str
    name: str
    kind: Question


class CharacterLanguages(TypedDict):
    """One character's languages. Its owners and the GM see them."""

    character: str
    name: str
    npc: bool
    """Whether no player owns the character."""
    points: int
    """Held, and not yet invested."""
    choices: int
    """Granted languages of the player's choice, still to be taken or traded."""
    rows: dict[str, LanguageRow]
    """A language that is missing here stands as its `row` in `campaign.languages` has it."""
    aids: list[ActiveAid]
    study: StudyTerms
    questions: list[LanguageQuestion]
