"""Places that the GM saves once, for regions, rests and voyages to name."""
