"""Reading a file that a GM has chosen in their browser."""


def decoded(file: bytes) -> str | None:
    """Its text, however Windows saved it, or None if it is not text."""
    from charset_normalizer import from_bytes  # slow to load, and rarely needed

    found = from_bytes(file, threshold=1, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return None if found is None or "\0" in str(found) else str(found)
