"""The campaign's characters and their sheets."""
