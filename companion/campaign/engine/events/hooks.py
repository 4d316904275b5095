"""How a subject adds to what a lower layer works out, without being imported by it."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.subjects import subject_of

P = ParamSpec("P")
T = TypeVar("T")


class Hook(Generic[P, T]):
    """A question about the state. Each subject that is switched on may answer it."""

    def __init__(self) -> None:
        self._providers: list[Callable[Concatenate[State, P], T | None]] = []

    def register(
        self, provider: Callable[Concatenate[State, P], T | None]
    ) -> Callable[Concatenate[State, P], T | None]:
        self._providers.append(provider)
        return provider

    def answers(self, state: State, /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """Every answer but None."""
        return [
            answer
            for provider in self._providers
            if state.rules.subjects.has(subject_of(provider))
            and (answer := provider(state, *args, **kwargs)) is not None
        ]
