"""Disk images to plug into the guest. They are made and read as plain files, never mounted."""

import os
from pathlib import Path
from subprocess import check_call, check_output
from tempfile import TemporaryDirectory

MEBIBYTE = 1 << 20


class Stick:
    def __init__(self, image, *, is_partitioned=False, label="STICK"):
        self.image, start = _blank(image), MEBIBYTE * is_partitioned
        self._mtools = ("-i", f"{image}@@{start}")
        if is_partitioned:
            check_output(["sfdisk", "--quiet", image], input=b"start=2048, type=e")
        check_output(["mkfs.vfat", "-n", label, f"--offset={start // 512}", image])

    def put(self, files):
        with TemporaryDirectory() as folder:
            for name, data in files.items():
                Path(folder, name).parent.mkdir(exist_ok=True)
                Path(folder, name).write_bytes(data)
            self._copy(*Path(folder).iterdir(), "::")

    def fill(self, *, but):
        listing = check_output(["mdir", *self._mtools], text=True)
        free = int(listing.split("bytes free")[0].splitlines()[-1].replace(" ", ""))
        self.put({"film.mp4": bytes(free - but)})

    def files(self):
        with TemporaryDirectory() as folder:
            self._copy("::*", folder)
            found = filter(Path.is_file, Path(folder).rglob("*"))
            return {str(path.relative_to(folder)): path.read_bytes() for path in found}

    def read(self, name):
        """One file, for a stick on which a half-written draft cannot be read."""
        with TemporaryDirectory() as folder:
            self._copy(f"::{name}", f"{folder}/copy")
            return Path(folder, "copy").read_bytes()

    def _copy(self, *names):
        check_call(["mcopy", "-s", *self._mtools, *names], env=os.environ | {"LC_ALL": "C.UTF-8"})


def exfat_image(image):
    check_output(["mkfs.exfat", _blank(image)])
    return image


def _blank(image):
    image.write_bytes(b"")
    os.truncate(image, 16 * MEBIBYTE)
    return image
