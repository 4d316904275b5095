"""Driving vehicles on a map that a GM's Foundry supplies."""
