"""What each entry of a campaign's views was built from, and so which a commit has outdated."""

from companion.campaign.engine.entities.state import Changes, State
from companion.campaign.engine.viewing.dependencies import (
    Dependencies,
    Question,
    Steady,
    TrackedState,
)
from companion.campaign.engine.viewing.sections import Section, sections_of

Slot = tuple[Section, str]
"""The place of one entry in a view."""


class Readings:
    def __init__(self, state: State) -> None:
        self._state = state
        self._whole: Dependencies[Slot] = Dependencies()
        self._steady: Dependencies[Slot] = Dependencies()
        self._for_answers: Dependencies[Slot] = Dependencies()
        self._answers: dict[Slot, dict[Question, object]] = {}

    def track(self, slot: Slot, deadline: float) -> TrackedState:
        """The state as an entry's builder is shown it."""
        return TrackedState(Steady(self._state) if slot[0].steady else self._state, deadline)

    def replace(self, slot: Slot, read: TrackedState) -> None:
        self._direct(slot).file(slot, read.reads)
        if read.answers or slot in self._answers:
            self._replace_answers(slot, read)

    def add(self, slot: Slot, read: TrackedState) -> None:
        """What was read for other users still counts."""
        self._direct(slot).add(slot, read.reads)
        if read.answers:
            self._for_answers.add(slot, read.read_for_answers)
            self._answers[slot] = read.answers | self._answers.get(slot, {})

    def outdated_by(self, previous: Changes, deadline: float) -> set[Slot]:
        """It may be asked again about the same commit."""
        steady = Steady(self._state)
        deeply = {key for key, was in previous.items() if (was and was.steady) != steady.get(*key)}
        outdated = self._whole.readers_of(previous) | self._steady.readers_of(deeply)
        for kind, key in previous:
            for part in sections_of(kind):
                if not part.steady or (kind, key) in deeply:
                    outdated.add((part, key))
        doubtful = self._for_answers.readers_of(previous) - outdated
        return outdated | {slot for slot in doubtful if not self._still_true(slot, deadline)}

    def _still_true(self, slot: Slot, deadline: float) -> bool:
        """Whether its derived answers are the same. They may now rest on other entities."""
        read = self.track(slot, deadline)
        if any(read.ask(question) != was for question, was in self._answers[slot].items()):
            return False
        self._replace_answers(slot, read)
        return True

    def _replace_answers(self, slot: Slot, read: TrackedState) -> None:
        self._for_answers.file(slot, read.read_for_answers)
        if read.answers:
            self._answers[slot] = read.answers
        else:
            del self._answers[slot]

    def _direct(self, slot: Slot) -> Dependencies[Slot]:
        return self._steady if slot[0].steady else self._whole
