"""Small wheels, made on the spot."""

import io
from base64 import urlsafe_b64encode
from hashlib import sha256
from zipfile import ZipFile, ZipInfo


def wheel(project, version, files):
    """Its name and its bytes."""
    stem, packed = f"{project.replace('-', '_')}-{version}", io.BytesIO()
    files = files | {"INFO/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n"}
    files = {name.replace("INFO/", f"{stem}.dist-info/"): text for name, text in files.items()}
    rows = [f"{name},sha256={_hash(it)},{len(it)}\n" for name, it in files.items()]
    with ZipFile(packed, "w") as archive:
        for name, text in (files | {f"{stem}.dist-info/RECORD": "".join(rows)}).items():
            archive.writestr(ZipInfo(name), text)
    return f"{stem}-py3-none-any.whl", packed.getvalue()


def _hash(text):
    return urlsafe_b64encode(sha256(text.encode()).digest()).decode().rstrip("=")
