"""Voyages: the weather, the way that a day makes, and the odds of arriving fed."""
