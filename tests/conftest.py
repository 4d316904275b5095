import pytest
from hypothesis import HealthCheck, settings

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
