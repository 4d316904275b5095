"""Taking hit points from a creature on the map."""

from companion.campaign.checks.rolling import confide
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character
from companion.rules.driving import wounds
from companion.rules.driving.scene import Token
from companion.rules.driving.wounds import Wound
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


def wound(tx: Transaction, creature: Token, damage: int, *, unseen: bool) -> None:
    """The damage has been through its defenses already.

    If what dealt it is kept from the table, as `unseen`, a player still hears of their own wound.
    """
    if character := tx.get(Character, creature.actor):
        hp, temp_hp = wounds.losses(damage, character.sheet.hp.temp)
        hp = min(hp, character.sheet.hp.value)
        outbox.emit(tx, SheetChange(character=character.id, hp=-hp, temp_hp=-temp_hp, damage=True))
        if unseen and character.sheet.owners:
            said = text("gun.wounded", other=character.name, amount=damage)
            confide(tx, character, said, notify="all")
    else:
        hp, temp_hp = wounds.losses(damage, creature.temp_hp)
        outbox.emit(tx, Wound(creature=creature.actor, hp=-hp, temp_hp=-temp_hp))
