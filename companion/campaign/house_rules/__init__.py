"""A table’s own rules: reading, previewing, changing and exchanging them."""
