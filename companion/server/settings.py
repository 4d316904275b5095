"""The service's settings. Each is also the variable `COMPANION_<NAME>`."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, PositiveFloat, PositiveInt
from pydantic_settings import BaseSettings, SettingsConfigDict

from companion.rules.fields import Limits
from companion.store.backups import FOLDER_NAME

MIB = 1024 * 1024


class Settings(Limits, BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="COMPANION_", env_ignore_empty=True, strict=False, extra="ignore"
    )

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65_535)] = 30_100
    data: Path = Field(default_factory=lambda: user_data_path("companion", appauthor=False))
    """The default is looked up only if needed: a container's user may have no home."""
    database_url: str | None = None
    public_url: HttpUrl | None = None
    """Where Foundry reaches the service, if a proxy or Docker makes that differ."""
    compose_service: str | None = None
    """Its name in Docker Compose, for the commands that it prints."""
    log_level: Literal["info", "warning", "error"] = "info"

    backup_folder: Path | None = None
    backup_hours: Annotated[float, Field(ge=0)] = 6
    """The longest that play goes on without an automatic backup; 0 for none at all."""
    backups_kept: PositiveInt = 20
    start_afresh: bool = False
    """Whether to accept an empty database although there are backups of it."""

    frame_bytes: PositiveInt = MIB
    frame_depth: PositiveInt = 32
    list_entries: PositiveInt = 20_000
    """The module sends up to 5,000 walls in one list, as four numbers each."""
    object_fields: PositiveInt = 1_000
    rate_limit: Annotated[float, Field(ge=0)] = 50
    """Commands a second for each user; 0 for no limit."""
    rate_burst: PositiveInt = 1_000
    failed_sign_ins: PositiveInt = 10
    """How many a minute one address may make, and as many failed pairings."""
    hello_seconds: PositiveFloat = 10
    backlog_bytes: PositiveInt = 8 * MIB
    """How far the readers on one token may fall behind, in all, before the last is dropped."""
    token_sockets: PositiveInt = 16
    relayed_players: PositiveInt = 100
    """For each socket of a GM."""
    lease_seconds: PositiveFloat = 15

    @property
    def backups(self) -> Path:
        return self.backup_folder or self.data / FOLDER_NAME

    @property
    def local_address(self) -> str:
        host = "127.0.0.1" if self.host in ("0.0.0.0", "::") else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def public_address(self) -> str | None:
        return str(self.public_url).rstrip("/") if self.public_url else None
