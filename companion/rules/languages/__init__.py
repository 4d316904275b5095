"""Languages: ranks, learning, checks and speech."""
