"""Resting at sea, in camp and at an inn."""
