"""Durable storage. It keeps text and knows no rules."""
