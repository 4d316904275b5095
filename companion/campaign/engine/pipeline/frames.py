"""The frames that a campaign sends to its listeners."""

from typing import Literal

from typing_extensions import TypedDict

from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.viewing.views import View
from companion.store.credentials import Role


class NamedCampaign(TypedDict):
    id: str
    name: str


class SignedInUser(TypedDict):
    id: str
    role: Role


class WelcomeFrame(TypedDict):
    type: Literal["welcome"]
    seq: int
    epoch: str
    version: str
    campaign: NamedCampaign
    user: SignedInUser
    state: View
    """The user's whole view, by section and then by key."""


class UpdateFrame(TypedDict):
    """A change of the view, with nothing to tell."""

    type: Literal["update"]
    seq: int
    changes: View
    """Each entry replaces the one held, and null removes it."""


class OutcomeFrame(Outcome):
    """An outcome, with what it changed in the user's view."""

    type: Literal["outcome"]
    changes: View


class StaleFrame(TypedDict):
    type: Literal["stale"]
    ids: list[str]
    """The watched queries whose answers may have changed."""
