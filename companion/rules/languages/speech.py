"""A line of speech, as someone of a given rank understands it.

Whether a word is known depends on the word, the language and a campaign's secret, and not on the
line or the listener. So neither repeating a line nor comparing notes reveals any more of it.
Gibberish is drawn by position, and carries nothing of the word in its place, not even its length.
"""

import hmac
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from companion.rules.languages.ranks import Rank
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.words import Piece, pieces, plain

OPEN, CLOSE = "«", "»"

_ONSETS = ("b", "dh", "g", "gr", "k", "kh", "l", "m", "n", "q", "r", "sh", "th", "v", "x", "z")
_VOWELS = ("a", "aa", "ae", "e", "i", "ia", "o", "u", "uu", "y")


@dataclass(frozen=True)
class Line:
    words: str
    speaker: str
    language: str
    secret: bytes
    rules: LanguageRules

    def heard_at(self, rank: Rank) -> str:
        """Each stretch of gibberish is set in angle quotes."""
        share = 0 if rank == "non_proficient" else self.rules.ranks[rank].share
        if share == 1:
            return self.words
        hidden = [piece.kind != "gap" and not self._known(piece, share) for piece in self._pieces]
        for index in range(1, len(hidden) - 1):
            if self._pieces[index].kind == "gap" and hidden[index - 1] and hidden[index + 1]:
                hidden[index] = True
        heard = []
        for is_hidden, run in groupby(range(len(hidden)), key=hidden.__getitem__):
            if is_hidden:
                heard += [OPEN, *map(self._gibberish, run), CLOSE]
            else:
                heard += [self._pieces[index].text for index in run]
        return "".join(heard)

    def _known(self, piece: Piece, share: float) -> bool:
        word = plain(piece.text)
        luck = int.from_bytes(self._draw("word", word)[:4], "big") / 2**32
        return bool(luck < share ** (self._difficulty(word) if piece.kind == "word" else 1))

    def _difficulty(self, word: str) -> float:
        speech = self.rules.speech
        if word in speech.common or (word.isalpha() and len(word) <= speech.common_letters):
            return speech.common_difficulty
        return max(
            (each.power for each in speech.difficulty if len(word) >= each.letters), default=1
        )

    def _gibberish(self, index: int) -> str:
        piece = self._pieces[index]
        if piece.kind == "gap":
            return piece.text
        onsets, vowels = self._sounds
        drawn = hmac.digest(self._seed, str(index).encode(), "sha256")
        syllables = 1 if piece.kind == "sign" else 1 + (drawn[0] % 5 + 1) // 2
        return "".join(
            onsets[drawn[2 * each + 1] % len(onsets)] + vowels[drawn[2 * each + 2] % len(vowels)]
            for each in range(syllables)
        )

    @cached_property
    def _pieces(self) -> list[Piece]:
        return list(pieces(self.words))

    @cached_property
    def _seed(self) -> bytes:
        # With the speaker in it, nobody can test a guess by saying the line themselves.
        return self._draw("line", self.speaker, self.words)

    @cached_property
    def _sounds(self) -> tuple[list[str], list[str]]:
        """Each language favours a few sounds, and so has a ring of its own."""
        drawn = self._draw("sounds")
        onsets = [_ONSETS[each % len(_ONSETS)] for each in drawn[:8]]
        return onsets, [_VOWELS[each % len(_VOWELS)] for each in drawn[8:13]]

    def _draw(self, *about: str) -> bytes:
        return hmac.digest(self.secret, "\0".join((self.language, *about)).encode(), "sha256")
