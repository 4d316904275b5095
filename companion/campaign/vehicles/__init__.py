"""Vehicles: building, crewing, damaging and mending them."""
