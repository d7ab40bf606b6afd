"""`sudo python3 install.py` runs `beanboard install` from a clone, with nothing installed yet."""

import sys
from pathlib import Path

CLONE = Path(__file__).resolve().parent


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
        if error.name != "charset_normalizer":
            raise
        return (
            "beanboard.toml, or a file that it names, is not in UTF-8. Save it as UTF-8, "
            "or run `sudo apt install python3-charset-normalizer`. Then run this again."
        )


if __name__ == "__main__":
    sys.exit(main())
