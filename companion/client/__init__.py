"""An async Python client, for scripts and bots."""

from companion.client.connection import Client, Refused, connect

__all__ = ["Client", "Refused", "connect"]
