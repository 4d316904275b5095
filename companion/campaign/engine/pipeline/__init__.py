"""The path of one command: its arguments, its transaction, its commit and the push."""
