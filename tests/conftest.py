import pytest
from hypothesis import HealthCheck, settings

from companion.server.running import tune_interpreter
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


@pytest.fixture
def table(tmp_path):
    """A campaign with a GM. Whatever a test does, the pushed views must end up true."""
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
