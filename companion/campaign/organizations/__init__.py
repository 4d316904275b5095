"""The commands and views of organizations."""
