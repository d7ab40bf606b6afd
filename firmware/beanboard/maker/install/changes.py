"""Makes each change to a machine, after saying what it is. A dry run only says."""

import shlex
import shutil
from collections.abc import Callable
from pathlib import Path

from beanboard.errors import BeanboardError
from beanboard.files.wholefile import make_folder, replace_whole
from beanboard.platforms.pi.machine import Machine


class Changes:
    """Makes an installation's changes to the Pi, or in a dry run only tells of them."""

    def __init__(self, machine: Machine, *, dry_run: bool) -> None:
        self.machine = machine
        self.dry_run = dry_run

    def run(self, *command: str | Path) -> None:
        shown = shlex.join(map(str, command))
        if self.machine.is_live:
            self.make(f"run {shown}", lambda: self.machine.run(*command))
        else:
            print(f"Not run, because of --root: {shown}")

    def write(self, name: str, data: bytes) -> bool:
        """Writes a file unless it holds this already, and says whether it did."""
        path = self.machine.path(name)
        if path.is_file() and path.read_bytes() == data:
            return False

        def write() -> None:
            make_folder(path.parent)
            replace_whole(path, data)

        self.make(f"write {path}", write)
        return True

    def link(self, name: str, target: str) -> None:
        path = self.machine.path(name)

        def link() -> None:
            make_folder(path.parent)
            path.unlink(missing_ok=True)
            path.symlink_to(target)

        if not (path.is_symlink() and path.readlink() == Path(target)):
            self.make(f"link {path} to {target}", link)

    def remove(self, name: str) -> None:
        path = self.machine.path(name)
        if path.is_symlink() or path.is_file():
            self.make(f"remove {path}", path.unlink)
        elif path.is_dir():
            self.make(f"remove {path}", lambda: shutil.rmtree(path))

    def make(self, what: str, change: Callable[[], object]) -> None:
        print(f"Would {what}" if self.dry_run else f"* {what}", flush=True)
        try:
            if not self.dry_run:
                change()
        except OSError as error:
            raise BeanboardError(f"Cannot {what}: {error.strerror or error}.") from error
