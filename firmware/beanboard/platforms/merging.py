"""`beanboard merge`: asks what only a person can know, and says what each source added."""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from beanboard.engine.children import animal
from beanboard.errors import BadFileError, BeanboardError, BusyError
from beanboard.files.lock import holding
from beanboard.platforms.pi.places import SAVES
from beanboard.platforms.process import own_state_dir
from beanboard.storage.record.forgetting import sweep, unswept
from beanboard.storage.record.transfer import MOST_BYTES, Added, RefusedError, UndecidedError, merge
from beanboard.storage.record.upkeep import change

_CAUSES = {
    "unknown": "is not a saves' folder, a record or an export of Beanboard's",
    "damaged": "is damaged",
    "later": "is from a later Beanboard, so upgrade this one first",
    "large": f"holds more than the limit of {MOST_BYTES // 10**6} MB",
    "foreign": "is the record of another class or year",
}
_OURS = ("record", "save", "before-import")
_DOUBT = (
    "Child {0}, the {1}, was forgotten, and a device that had not heard so has other answers "
    "under that number."
)


def merge_into(
    state_dir: Path | None, sources: Sequence[Path], same_child: Mapping[int, bool]
) -> None:
    installed = Path(SAVES)
    folder = state_dir or (installed if installed.exists() else own_state_dir(mock=False))
    try:
        _merge_and_tell(folder, sources, same_child)
        _sweep_unless_a_board_will(folder)
    finally:
        _hand_back(folder)


def _merge_and_tell(folder: Path, sources: Sequence[Path], same_child: Mapping[int, bool]) -> None:
    try:
        try:
            added = merge(sources, folder, same_child)
        except UndecidedError as error:
            added = merge(sources, folder, {**same_child, **_ask_about(error.children)})
    except RefusedError as error:
        culprit = f"the record in {folder}" if error.source is None else sources[error.source]
        raise BadFileError(f"{culprit} {_CAUSES[error.cause]}. Nothing was merged.") from error
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else f"{folder}: {error}"
        raise BeanboardError(f"{cause}. Nothing was merged.") from error
    for source, each in zip(sources, added, strict=True):
        print(f"{source}: {_in_words(each)}")


def _hand_back(folder: Path) -> None:
    """Gives the files that `sudo` made to the folder's owner, so that the service can read them."""
    if sys.platform != "win32" and os.geteuid() == 0 and folder.is_dir():
        owner = folder.stat()
        for path in folder.iterdir():
            with suppress(OSError):  # a running board's drafts come and go
                if path.name.startswith(_OURS) and path.lstat().st_uid != owner.st_uid:
                    os.lchown(path, owner.st_uid, owner.st_gid)


def _ask_about(children: Sequence[int]) -> dict[int, bool]:
    if not sys.stdin or not sys.stdin.isatty():
        doubts = (
            f"{_DOUBT.format(it, animal(it))} If they are the forgotten child's, add "
            f"`--forgotten {it}`. If they are a new child's, add `--new-child {it}`."
            for it in children
        )
        raise BeanboardError("\n".join([*doubts, "Nothing was merged."]))
    return {child: _ask(child) for child in children}


def _ask(child: int) -> bool:
    print(_DOUBT.format(child, animal(child)))
    reply = ""
    while reply not in ("erase", "keep"):
        try:
            reply = input("Type `erase` if they are hers, or `keep` if they are a new child's: ")
        except EOFError:
            raise BeanboardError("Nothing was merged.") from None
        reply = reply.strip(" `").lower()
    return reply == "erase"


def _in_words(added: Added) -> str:
    words = f"added {added.answers} answer{'s' * (added.answers != 1)}"
    if added.children:
        words += f", from {_named(added.children)}"
    return f"{words}, and forgot {_named(added.forgotten)}" if added.forgotten else words


def _named(children: Sequence[int]) -> str:
    return f"{'child' if len(children) == 1 else 'children'} {', '.join(map(str, children))}"


def _sweep_unless_a_board_will(folder: Path) -> None:
    try:
        if children := change(folder, unswept):
            with suppress(BusyError), holding(folder, "the saves"):
                sweep(folder, children)
    except OSError as error:
        raise BeanboardError(
            f"{folder}: a forgotten child may still be in other files there: {error}. "
            "The board erases her at its next start."
        ) from error
