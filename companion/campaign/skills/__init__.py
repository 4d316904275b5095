"""Honor, creation, mastery and training."""
