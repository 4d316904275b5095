"""The `companion` command."""

from companion.cli.app import main

__all__ = ["main"]
