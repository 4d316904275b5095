"""How subjects hear of each other and of the clock, without importing each other."""
