"""Checks the card's files, and runs the installer that is among them.

A copy of this runs on the Pi before anything is installed, so it needs only the standard library.
What it prints goes into the text file on the boot drive.
"""

import hashlib
import json
import platform
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

WAITING = "to-install.json"  # `places.CARD_WAITING`, which cannot be imported yet

_AGAIN = "Run `beanboard card` again, and eject the card before you pull it out."


def checksum(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def what_is_wrong(folder: Path, system: str) -> str | None:
    try:
        listing = json.loads((folder / WAITING).read_bytes())
        made_for, files = listing["system"], dict(listing["files"])
    except (OSError, ValueError, LookupError, TypeError):
        return f"{folder.name}/{WAITING} is damaged. {_AGAIN}"
    if made_for != system:
        return (
            f"The card's files are for {made_for}, and this system has {system}. "
            "Flash Raspberry Pi OS Lite (64-bit, Trixie), or use install.py with a network."
        )
    damaged = [name for name, right in files.items() if checksum(folder / name) != right]
    return f"Missing or damaged: {', '.join(damaged)}. {_AGAIN}" if damaged else None


def main(folder: Path) -> int:
    print("Installing Beanboard. If the power fails, it goes on at the next start.\n", flush=True)
    python = "{}.{}".format(*sys.version_info)
    reason = what_is_wrong(folder, f"Python {python} on {platform.machine()}") or _install(folder)
    if reason:
        print(f"\nFAILED: {reason}\nThe Pi tries again at each start.")
    return 1 if reason else 0


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """Lets Python import Beanboard, and its libraries, from the card's wheels."""
    (wheel,) = folder.glob("beanboard-*.whl")
    listed = json.loads((folder / WAITING).read_bytes())["files"]
    with TemporaryDirectory() as scratch, ZipFile(wheel) as archive:
        archive.extractall(scratch, [it for it in archive.namelist() if it[-4:] != ".mp3"])
        sys.path[:0] = [scratch, *(str(folder / it) for it in listed if it.endswith(".whl"))]
        yield


def _install(folder: Path) -> str | None:
    try:
        with importing_from(folder):
            from beanboard.maker.card.on_the_pi import install_from

            return install_from(folder)
    except Exception as error:
        traceback.print_exc(file=sys.stdout)
        return repr(error)


if __name__ == "__main__":
    sys.exit(main(Path(__file__).resolve().parent))
