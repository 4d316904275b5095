"""The log of outcomes: reading it, indexing it and undoing what is in it."""
