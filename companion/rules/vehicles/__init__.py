"""Vehicles: what they are, what they carry, and what befalls them."""
