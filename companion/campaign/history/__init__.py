"""The log of outcomes: searching it, exporting it, and undoing what is in it."""
