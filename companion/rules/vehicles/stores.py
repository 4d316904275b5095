"""The items and coins of a vehicle's actor, which stay Foundry's."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field

from companion.rules.change import Change
from companion.rules.fields import Amount, Count, Id, Key, Money, Name
from companion.rules.record import Record
from companion.rules.sheet import COPPER_IN_GOLD
from companion.rules.vehicles.settings import Hold


class CargoItem(Record):
    id: Id
    name: Name
    quantity: Count = 1
    pounds: Annotated[float, Field(ge=0, le=1e12)] = 0
    """Of them all together."""
    rations: bool = False
    """Whether each is one Supply. Those count against the hold for Supply, and not by weight."""
    bulky: bool = False
    """Whether each takes a place among the bulky items, as well as its weight."""


class StoresChange(Change):
    """Amounts to add, so that one applied late loses nothing."""

    kind: Literal["stores"] = "stores"
    vehicle: Id
    rations: dict[Id, Amount] = {}
    """By item."""
    copper: Money = 0
    """Money, in whatever coins make it up."""
    coins: dict[Key, Money] = {}
    """The coins that did make it up. Only Foundry reports any, and an undo hands them back."""

    @property
    def target(self) -> str:
        return self.vehicle

    @property
    def empty(self) -> bool:
        return not (self.copper or any(self.rations.values()))

    def inverse(self) -> Self:
        rations = {key: -amount for key, amount in self.rations.items()}
        coins = {key: -amount for key, amount in self.coins.items()}
        return self.but(rations=rations, copper=-self.copper, coins=coins)

    def then(self, later: Self) -> Self:
        rations, coins = Counter(self.rations), Counter(self.coins)
        rations.update(later.rations)
        coins.update(later.coins)
        return self.but(rations=dict(rations), copper=self.copper + later.copper, coins=dict(coins))


class Stores(Record):
    items: Annotated[tuple[CargoItem, ...], Field(max_length=2_000)] = ()
    gold: Annotated[float, Field(ge=0, le=1e12)] = 0
    """Its purse."""

    @property
    def copper(self) -> int:
        return round(self.gold * COPPER_IN_GOLD)

    @property
    def supply(self) -> int:
        return sum(item.quantity for item in self.items if item.rations)

    @property
    def pounds(self) -> int:
        return round(sum(item.pounds for item in self.items if not item.rations))

    @property
    def cargo(self) -> dict[Hold, int]:
        """What they take of each hold."""
        bulky = sum(item.quantity for item in self.items if item.bulky and not item.rations)
        return {"supply": self.supply, "bulky": bulky, "pounds": self.pounds}

    def rations_for(self, supply: int) -> dict[str, int]:
        """The change to each item that takes this much Supply."""
        taken = {}
        for item in self.items:
            if item.rations and (amount := min(supply, item.quantity)):
                taken[item.id] = -amount
                supply -= amount
        return taken

    def changed(self, change: StoresChange) -> Self:
        items = tuple(
            item.but(quantity=max(0, item.quantity + change.rations.get(item.id, 0)))
            for item in self.items
        )
        return self.but(items=items, gold=max(0, self.copper + change.copper) / COPPER_IN_GOLD)
