"""Rests: starting them, playing them out, and ending them."""
