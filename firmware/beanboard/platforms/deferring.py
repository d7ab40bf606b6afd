"""Puts off the imports that libraries make and a start never uses, until they are used.

`importlib.util.LazyLoader` cannot do this, since an `import` statement alone makes it load.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from threading import Lock

UNUSED = (
    "tokenize",  # by way of dataclasses and logging
    *("bz2", "lzma"),  # by way of argparse
    *("csv", "zipfile", "tempfile", "importlib.metadata._adapters"),  # the last brings email
    "gpiozero",  # its front page loads every kind of device; the parts for pins load as usual
)

_swapping = Lock()


def defer_what_is_unused() -> None:
    # Python lists a zip of its library that is seldom there, and a search for games would open it.
    sys.path[:] = [it for it in sys.path if not it.endswith(".zip") or Path(it).exists()]
    for name in UNUSED:
        defer(name)


def defer(name: str) -> None:
    """Has `import name` give an empty module, which imports the real one when it is first read."""
    if name in sys.modules or (spec := _find(name)) is None:
        return
    empty = module_from_spec(spec)

    def read(attribute: str) -> object:
        with _swapping:
            if sys.modules.get(name) is empty:
                del sys.modules[name]
        real = import_module(name)
        for part in vars(empty).keys() - vars(real).keys() - {"__getattr__"}:
            setattr(real, part, vars(empty)[part])  # the submodules that were loaded meanwhile
        return getattr(real, attribute)

    vars(empty)["__getattr__"] = read
    sys.modules[name] = empty


def _find(name: str) -> ModuleSpec | None:
    """A module's spec, found without importing its package."""
    if not (package := name.rpartition(".")[0]):
        return PathFinder.find_spec(name)
    parent = _find(package)
    return parent and PathFinder.find_spec(name, parent.submodule_search_locations)
