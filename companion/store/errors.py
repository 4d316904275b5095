"""The ways that storage can fail."""


class StoreError(Exception):
    """The database cannot be used. The message says why, and what to do about it."""


class Repeated(Exception):
    """The command's id has been committed before. Nothing was written."""


class NotCommitted(Exception):
    """The commit failed. Nothing was written."""


class FateUnknown(Exception):
    """What is in memory may no longer match the database, so the campaign must be reloaded."""


class OwnedElsewhere(Exception):
    """Another process has the campaign, and has not let go of it."""
