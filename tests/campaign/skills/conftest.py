import pytest


@pytest.fixture(params=["example", "literal"])
def counting(request, table):
    """Plays a test under both ways of counting mastery."""
    table.gm("rules.load", toml=f'mastery.counting = "{request.param}"')
    return request.param
