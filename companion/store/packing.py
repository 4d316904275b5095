"""A database file in gzip's format, with a list of the campaigns in it as the header's comment.

The list can be read without unpacking anything, and every gzip program passes over it. The file's
own length follows it, so that a copy which was cut short is not taken for a backup.
"""

import gzip
import os
import struct
import zlib
from collections.abc import Iterator
from functools import partial
from io import BufferedIOBase
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from companion.store.positions import Positions
from companion.store.rows import Progress

_HEADER = b"\x1f\x8b\x08\x10\0\0\0\0\0\xff"
"""RFC 1952: deflated, with a comment that follows and ends in a zero byte."""

_CHUNK = 1024 * 1024
_CONTENTS = TypeAdapter(Positions)


def pack(plain: Path, packed: Path, contents: Positions, progress: Progress) -> None:
    """The standard library's gzip writes no comment."""
    deflater, checksum = zlib.compressobj(level=3, wbits=-zlib.MAX_WBITS), 0
    size = plain.stat().st_size
    packed.touch(mode=0o600)
    with plain.open("rb") as source, packed.open("wb") as target:
        listing = target.write(_HEADER + _CONTENTS.dump_json(contents) + b"\n")
        target.write(_length_line(0) + b"\0")
        for chunk in _chunks(source):
            checksum = zlib.crc32(chunk, checksum)
            target.write(deflater.compress(chunk))
            progress("Compressing", source.tell(), size)
        target.write(deflater.flush() + struct.pack("<II", checksum, size % 2**32))
        length = target.tell()
        target.seek(listing)
        target.write(_length_line(length))
        target.flush()
        os.fsync(target.fileno())


def unpack(packed: Path, plain: Path, progress: Progress) -> None:
    with packed.open("rb") as source, gzip.open(source) as zipped, plain.open("wb") as target:
        for chunk in _chunks(zipped):
            target.write(chunk)
            progress("Unpacking", source.tell(), packed.stat().st_size)


def contents_of(packed: Path) -> Positions:
    """Empty if the file does not say, as one from release 0.1.0 does not."""
    try:
        with packed.open("rb") as source:
            return _CONTENTS.validate_json(source.readline().removeprefix(_HEADER))
    except (OSError, ValidationError):
        return {}


def is_whole(packed: Path) -> bool:
    """Whether the file is as long as it says."""
    try:
        with packed.open("rb") as source:
            source.readline()
            return source.readline() == _length_line(packed.stat().st_size)
    except OSError:
        return False


def _length_line(length: int) -> bytes:
    """Always as long, since it is written over once the length is known."""
    return b"%20d\n" % length


def _chunks(stream: BufferedIOBase) -> Iterator[bytes]:
    return iter(partial(stream.read, _CHUNK), b"")
