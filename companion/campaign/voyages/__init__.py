"""Voyages: setting out, duties, the days at sea and the ship’s log."""
