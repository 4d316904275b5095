"""JSON, English and uploaded text."""
