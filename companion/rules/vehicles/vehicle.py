"""A vehicle in play."""

from typing import Literal, Self

from companion.rules.disguise import Disguised
from companion.rules.fields import Seconds
from companion.rules.record import Entity, Record
from companion.rules.vehicles.design import Design, Weapon
from companion.rules.vehicles.settings import HOLDS, DamageType, Hold, Malfunction, VehicleRules

Station = Literal["driver", "crew", "passenger"]


class Occupant(Record):
    """Anyone aboard, a character or not. The name outlives an actor that is deleted.

    Tell it only through `occupant_name`, since their token may be hidden.
    """

    id: str
    name: str
    station: Station


class Magazine(Record):
    loaded: int
    spare: int
    serial: int | None = None
    """Tells its weapon from the others through any refit. Null while that is its place."""

    @classmethod
    def full(cls, weapon: Weapon) -> Self:
        return cls(loaded=weapon.shots, spare=weapon.ammunition)


class Hack(Record):
    """One hacker's hold on a vehicle. With no dice left they are locked out."""

    dice: int
    next_roll_at: Seconds


class Vehicle(Entity):
    stored_as = "vehicle"

    design: Design
    hp: int
    magazines: tuple[Magazine, ...]
    """One for each of the design's weapons."""
    malfunctions: tuple[str, ...] = ()
    momentum: bool = False
    occupants: tuple[Occupant, ...] = ()
    hands: int = 0
    """Crew who have no name. They fill the places that nobody else has, the driver's too."""
    starved_hands: int = 0
    """Those of them who have gone too long without food to work."""
    crew_bonus: int | None = None
    """What they add to a d20. None for the ruleset's figure."""
    cargo: dict[Hold, int] = dict.fromkeys(HOLDS, 0)
    locked_to: tuple[str, ...] | None = None
    """Who may drive it without hotwiring. None while it is unlocked."""
    hacks: dict[str, Hack] = {}
    mechanic: str | None = None
    """Who will repair it in their rest."""
    patched_at: Seconds | None = None
    toolkit_aboard: bool = False
    materials: bool = False
    """Whether those aboard have what they need to train."""
    hidden: bool = False
    """Whether only the GM and those aboard know of it."""
    token_name: str | None = None
    """What the players call it, if that is not its name."""
    has_actor: bool = False
    """Whether its id names an actor in Foundry, whose hit points follow its own."""
    resistant_to: tuple[DamageType, ...] = ()
    vulnerable_to: tuple[DamageType, ...] = ()
    also_immune_to: tuple[DamageType, ...] = ()
    """All three are as its actor last had them. The last leaves out its design's immunities."""
    deposits: int = 0
    """How often its purse has been paid into. Undoing that must first undo what was spent since."""

    @classmethod
    def new(cls, key: str, design: Design) -> Self:
        magazines = tuple(map(Magazine.full, design.weapons))
        return cls(id=key, design=design, hp=design.hp, magazines=magazines)

    def twin(self, key: str) -> Self:
        """Another just like it, but with nobody in it who has a name."""
        return self.but(id=key, occupants=(), hacks={}, mechanic=None, momentum=False)

    @property
    def name(self) -> str:
        """Whoever knows of it may be told this. `name_for` gives a GM the real one."""
        return Disguised(self.design.name, self.token_name) if self.token_name else self.design.name

    @property
    def destroyed(self) -> bool:
        return self.hp == 0

    @property
    def driver(self) -> Occupant | None:
        return next(iter(self.at("driver")), None)

    @property
    def working_hands(self) -> int:
        return max(0, self.hands - self.starved_hands)

    @property
    def all_hands(self) -> Occupant:
        """The hands act as one, under the vehicle's id, so its turn in combat is theirs."""
        return Occupant(id=self.id, name=self.name, station="crew")

    def at(self, station: Station) -> list[Occupant]:
        return [each for each in self.occupants if each.station == station]

    def occupant(self, key: str) -> Occupant | None:
        for each in self.occupants:
            if each.id == key:
                return each
        return None

    def faults(self, rules: VehicleRules) -> dict[str, Malfunction]:
        """Its malfunctions, less any that the house rules no longer have."""
        table = rules.malfunctions
        return {key: table[key] for key in self.malfunctions if key in table}
