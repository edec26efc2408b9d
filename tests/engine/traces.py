"""Searching files for a name, as somebody with the memory card could."""

import gzip
import re
import zlib
from contextlib import suppress


def files_that_say(folder, name):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [path.name for path in files if says(path.read_bytes(), name)]


def says(data, name):
    """In the bytes themselves, or in anything among them that zlib or gzip has packed."""
    data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    texts = [data]
    for found in re.finditer(b"\x78\x9c", data):
        with suppress(zlib.error):
            texts.append(zlib.decompressobj().decompress(data[found.start() :]))
    return any(name.lower().encode() in text.lower() for text in texts)
