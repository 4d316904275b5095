"""A campaign's entities: in memory, and as they are stored."""
