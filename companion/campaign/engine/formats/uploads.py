"""Reading a file that a GM has chosen in their browser."""


def decoded(file: bytes) -> str | None:
    """Its text, or None if it is not UTF-8. A guess at another encoding would garble names."""
    try:
        return file.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None
