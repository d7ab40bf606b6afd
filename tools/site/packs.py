"""Many files in one, and names that change whenever the content does."""

import gzip
import hashlib
import json
from collections.abc import Mapping

Files = Mapping[str, bytes]


def pack(files: Files) -> bytes:
    """The index's length, the index, and the files' bytes. `static/pack.js` reads it."""
    index, at = {}, 0
    for name in sorted(files):
        index[name] = at, (at := at + len(files[name]))
    head = json.dumps(index, separators=(",", ":")).encode()
    return b"".join((len(head).to_bytes(4, "little"), head, *(files[name] for name in index)))


def zipped(data: bytes) -> bytes:
    """The page unzips it itself, since a plain file server compresses nothing."""
    return gzip.compress(data, 7, mtime=0)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
