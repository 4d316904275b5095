"""A character's standing, membership and dues."""

from typing import Literal, Self

from companion.rules.fields import Seconds
from companion.rules.money import price
from companion.rules.organizations.organization import Charter
from companion.rules.organizations.settings import OrganizationRules
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal


class StandingChange(Record):
    at: Seconds
    standing: int
    reason: str | None
    """None for a first impression."""


class LedgerLine(Record):
    id: str | None = None
    """Version 0.1.0 gave none, and undoes its lines only together with all later ones."""
    at: Seconds
    kind: Literal["owed", "paid", "waived"]
    copper: int
    note: str = ""


class Tie(Entity):
    """What binds one character to one organization."""

    stored_as = "organization_tie"

    character: str
    organization: str
    member: bool = False
    history: tuple[StandingChange, ...] = ()
    ledger: tuple[LedgerLine, ...] = ()

    @property
    def owed(self) -> int:
        return sum(line.copper if line.kind == "owed" else -line.copper for line in self.ledger)

    def standing(self, rules: OrganizationRules) -> int:
        """A scale that house rules have shortened hides the rest of a standing, but keeps it."""
        return rules.held_in_range(self.history[-1].standing) if self.history else 0

    def met(self, charter: Charter, honor: int, now: Seconds, rules: OrganizationRules) -> Self:
        """A first impression, which `honor`, the modifier, shifts if they value it."""
        if self.history:
            raise Refusal("organization.already_met", organization=charter.name)
        standing = rules.held_in_range(honor if charter.values_honor else 0)
        return self.but(history=(StandingChange(at=now, standing=standing, reason=None),))

    def moved(self, standing: int, reason: str, now: Seconds, rules: OrganizationRules) -> Self:
        if rules.held_in_range(standing) != standing:
            raise Refusal("organization.out_of_range", worst=-rules.best, best=rules.best)
        if not reason.strip():
            raise Refusal("organization.needs_reason")
        change = StandingChange(at=now, standing=standing, reason=reason)
        return self.but(history=(*self.history, change))

    def entering(self, line: LedgerLine) -> Self:
        if line.kind != "owed" and not 0 < line.copper <= self.owed:
            code = "organization.not_what_is_owed" if self.owed else "organization.nothing_owed"
            raise Refusal(code, owed=price(self.owed))
        return self.but(ledger=(*self.ledger, line))
