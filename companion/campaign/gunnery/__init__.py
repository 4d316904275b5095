"""A vehicle's weapons: whom they aim at, who serves them, and what they hit."""
