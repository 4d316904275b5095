"""A language stays the same one when it is added to the rules, renamed or taken out of them.

The rules know a language by its key, and a sheet by the name that it had when it was written there.
"""

from collections.abc import Iterable

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import committing
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.languages.linguist import Learning, Linguist
from companion.rules.languages.ranks import height
from companion.rules.languages.settings import is_key
from companion.rules.names import same_name
from companion.rules.record import Singleton


class FormerNames(Singleton):
    """An undo may rename or remove a language too, so it leaves these alone."""

    stored_as = "former_language_names"
    undoable = False

    names: dict[str, tuple[str, ...]] = {}
    """By key, with the latest last."""
    spellings: tuple[str, ...] = ()
    """Of languages that the rules lack, as a sheet first had them, where no key could."""


@committing.connect
def _note_names(tx: Transaction, outcome: Outcome) -> None:
    if tx.rules is not tx.committed.rules:
        former, now = tx.one(FormerNames).names, tx.rules.languages
        lost = {
            key: (*(name for name in former.get(key, ()) if name != was.name), was.name)
            for key, was in tx.committed.rules.languages.known.items()
            if now.name(key) != was.name
        }
        if lost:
            tx.put(tx.one(FormerNames).but(names=former | lost))


def note_spellings(tx: Transaction, listed: Iterable[str]) -> None:
    """Have one language go by one name, whichever way other sheets or older snapshots spell it."""
    for name in listed:
        former = tx.one(FormerNames)
        if not is_key(name) and name not in former.spellings and key_now(tx, name) == name:
            tx.put(former.but(spellings=(*former.spellings, name)))


def key_now(state: State, key: str) -> str:
    """One that has left the rules goes by its last name, as if only a sheet had ever named it."""
    rules = state.rules.languages
    if (found := rules.key_of(key)) in rules.known:
        return found
    for former, names in state.one(FormerNames).names.items():
        if key == former or any(same_name(key, name) for name in names):
            is_named = former in rules.known or rules.name(former) == names[-1]
            return former if is_named else rules.key_of(names[-1])
    return next((each for each in state.one(FormerNames).spellings if same_name(each, key)), found)


def with_keys_now(state: State, linguist: Linguist) -> Linguist:
    """Where two turn out to be one language, the higher rank counts."""
    held = [*linguist.languages, *(aid.language for aid in linguist.aids if aid.language)]
    known = state.rules.languages.known
    moved = {key: now for key in held if key not in known and (now := key_now(state, key)) != key}
    if not moved:
        return linguist
    by_rank = sorted(linguist.languages.items(), key=lambda each: height(each[1].rank))
    return linguist.but(
        languages={moved.get(key, key): learning for key, learning in by_rank},
        aids=tuple(a.but(language=moved.get(a.language or "", a.language)) for a in linguist.aids),
    )


def stored_keys(state: State, character: str, language: str) -> list[str]:
    """Each key that a character's language is stored under, or will be when it next changes."""
    stored = state.get(Linguist, character)
    former = (stored.languages.keys() if stored else set()) - state.rules.languages.known.keys()
    return sorted({language, *(key for key in former if key_now(state, key) == language)})


def with_keys_stored(state: State, linguist: Linguist) -> Linguist:
    """What is unchanged stays under its old key, or undo would take the move for a change to it."""
    stored = state.get(Linguist, linguist.id)
    if stored is None or (before := with_keys_now(state, stored)) is stored:
        return linguist
    languages: dict[str, Learning] = {}
    for language, learning in linguist.languages.items():
        if learning == before.languages.get(language):
            keys = stored_keys(state, linguist.id, language)
            languages |= {key: each for key, each in stored.languages.items() if key in keys}
        else:
            languages[language] = learning
    aids = tuple(
        stored.aids[before.aids.index(a)] if a in before.aids else a for a in linguist.aids
    )
    return linguist.but(languages=languages, aids=aids)
