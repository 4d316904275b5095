"""Languages: the commands, and what each user is shown."""
