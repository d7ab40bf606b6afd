"""`sudo python3 install.py` runs `beanboard install` from a clone, with nothing installed yet."""

import sys
from pathlib import Path

CLONE = Path(__file__).resolve().parent

_WHAT_TO_DO = {
    "charset_normalizer": "beanboard.toml, or a file that it names, is not in UTF-8. "
    "Save it as UTF-8, and run this again.",
    "cattrs": "Your own board file can be read only once Beanboard is installed. Put # before "
    "the `board` line in beanboard.toml, and run this again. Then take the # out, and run "
    "`sudo beanboard install`.",
}


def main() -> int | str:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what an older Python meets first)
        return "Beanboard needs Python 3.11 or later: use Raspberry Pi OS Bookworm or Trixie."
    sys.dont_write_bytecode = True  # or root would leave files in the maker's clone
    sys.path[:0] = [str(CLONE / "rules"), str(CLONE / "firmware")]
    import beanboard.cli

    beanboard.__path__.append(str(CLONE))  # where `beanboard.systemd` is, until it is packaged
    try:
        return beanboard.cli.main(["install", *sys.argv[1:]])
    except ModuleNotFoundError as error:  # the settings are read before any library is installed
        if error.name not in _WHAT_TO_DO:
            raise
        return f"Nothing has changed. {_WHAT_TO_DO[error.name]}"


if __name__ == "__main__":
    sys.exit(main())
