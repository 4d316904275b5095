"""Making port, with or without a voyage."""
