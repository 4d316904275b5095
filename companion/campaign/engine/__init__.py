"""The path of one command, and the seams that subjects plug into. It knows no subject."""
