"""Packs the running copy of Beanboard as a wheel. That needs no clone, build tool or network."""

import base64
import hashlib
import io
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from beanboard.errors import BeanboardError

_PACKAGES = ("beanboard", "beanboard.systemd", "beanrules")
_WHEEL = "Wheel-Version: 1.0\nGenerator: beanboard\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> tuple[str, bytes]:
    """The wheel's name and bytes. The same files always give the same bytes."""
    try:
        about = metadata.distribution("beanboard")
    except metadata.PackageNotFoundError:
        raise BeanboardError("Install this clone first: `pip install --editable .`") from None
    info = f"beanboard-{about.version}.dist-info"
    texts = {
        "METADATA": about.read_text("METADATA") or about.read_text("PKG-INFO"),
        "entry_points.txt": about.read_text("entry_points.txt"),
        "licenses/LICENSE": about.read_text("licenses/LICENSE"),
        "WHEEL": _WHEEL,
    }
    files = {name: path.read_bytes() for name, path in sorted(_package_files())}
    files |= {f"{info}/{name}": text.encode() for name, text in texts.items() if text}
    rows = [f'"{name}",sha256={_hash(data)},{len(data)}\n' for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:  # not compressed, since nearly all of it is MP3
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return f"beanboard-{about.version}-py3-none-any.whl", packed.getvalue()


def _package_files() -> Iterator[tuple[str, Path]]:
    for package in _PACKAGES:
        folder = Path(import_module(package).__path__[0])
        for path in filter(Path.is_file, folder.rglob("*")):
            parts = path.relative_to(folder).parts
            if not any(part.startswith(".") or part == "__pycache__" for part in parts):
                yield "/".join([*package.split("."), *parts]), path


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
