"""Organizations: what they are, and where each character stands with them."""
