"""What draws on every subject at once."""
