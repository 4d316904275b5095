"""Money, which is counted in copper pieces."""

from typing import Annotated

from pydantic import AfterValidator, Field

from companion.rules.sheet import COPPER_IN_GOLD
from companion.rules.text import Text, text


def _payable(gold: float) -> float:
    if round(gold * COPPER_IN_GOLD) / COPPER_IN_GOLD != gold:
        raise ValueError("the smallest coin is a copper piece, which is 0.01 gp")
    return gold


GoldPrice = Annotated[float, Field(ge=0, le=1e6), AfterValidator(_payable)]
"""In gold pieces, and a whole number of copper pieces, so that it is billed as it is listed."""


def price(copper: int) -> Text:
    """An amount of money in gold, silver and copper pieces."""
    coins = {"gp": copper // 100, "sp": copper % 100 // 10, "cp": copper % 10}
    parts = [text(f"coin.{coin}", count=count) for coin, count in coins.items() if count]
    return text("coin.sum", coins=parts) if parts else text("coin.none")
