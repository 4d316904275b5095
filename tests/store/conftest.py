import pytest

from companion.store.database import open_database


@pytest.fixture
def engine(tmp_path, database_url):
    with open_database(tmp_path, database_url) as engine:
        yield engine
