"""What the host decides for every campaign that it runs."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from companion.campaign.engine.pipeline.randomness import SystemDice
from companion.rules.dice import Dice
from companion.rules.fields import Limits
from companion.store.backup_schedule import BackupSchedule


@dataclass(frozen=True)
class Options:
    limits: Limits = field(default_factory=Limits)
    lease_seconds: float = 15
    dice: Dice = field(default_factory=SystemDice)
    stopwatch: Callable[[], float] = time.monotonic
    """Real seconds, for the lease alone. Rules see only game time."""
    backups: BackupSchedule | None = None
