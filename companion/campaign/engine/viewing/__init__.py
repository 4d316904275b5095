"""What each user may see, and keeping that up to date."""
