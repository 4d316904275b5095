"""Who has training materials to hand. Other subjects, such as a ship, can supply them."""

from collections.abc import Callable

from companion.campaign.engine.state import State

Supplier = Callable[[State, str], bool]

_SUPPLIERS: list[Supplier] = []


def supplies_materials(supplier: Supplier) -> Supplier:
    """Register `supplier(state, character)`, which says whether they have materials just now."""
    _SUPPLIERS.append(supplier)
    return supplier


def has_materials(state: State, character: str) -> bool:
    return any(supplier(state, character) for supplier in _SUPPLIERS)
