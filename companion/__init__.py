"""Companion: a self-hosted rules and sync service for Foundry VTT."""

__version__ = "0.2.0"
