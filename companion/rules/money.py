"""Money, which is counted in copper pieces."""

from companion.rules.text import Text, text


def price(copper: int) -> Text:
    """An amount of money in gold, silver and copper pieces."""
    coins = {"gp": copper // 100, "sp": copper % 100 // 10, "cp": copper % 10}
    parts = [text(f"coin.{coin}", count=count) for coin, count in coins.items() if count]
    return text("coin.sum", coins=parts) if parts else text("coin.none")
