"""Ability checks, which every subject rolls in the same way."""
