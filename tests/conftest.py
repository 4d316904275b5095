import shutil

import pytest
from hypothesis import HealthCheck, settings

from companion.server.running import tune_interpreter
from companion.store.database import open_database
from tests import bundle
from tests.postgres import Cluster
from tests.process import ServiceProcess
from tests.table import Table

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Once for each run, before any worker of pytest-xdist starts."""
    if not hasattr(config, "workerinput"):
        bundle.build()


def pytest_collection_finish():
    tune_interpreter()


@pytest.fixture
def service(tmp_path):
    """The real service, running on a fresh data folder."""
    process = ServiceProcess(tmp_path / "data")
    process.start()
    yield process
    process.stop()


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """A data folder with no campaign. Migrating would be a third of the cost of each `table`."""
    with open_database(folder := tmp_path_factory.mktemp("migrated")):
        return folder


@pytest.fixture
def table(tmp_path, migrated):
    """A campaign with a GM. Whatever a test does, the pushed views must end up true."""
    shutil.copytree(migrated, tmp_path, dirs_exist_ok=True)
    with Table(tmp_path) as table:
        yield table
        table.check_views()


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """An empty database of each kind. None stands for the data folder's own."""
    if request.param == "postgresql":
        return request.getfixturevalue("cluster").new_database()
    return None
