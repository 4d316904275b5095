"""The game clock, and the world's time in Foundry."""
