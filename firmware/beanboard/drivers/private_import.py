"""Loads a library with an `import` of its own, so that no other module's imports are touched."""

import builtins
from collections.abc import Callable
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any


def private_copy(name: str, own_import: Callable[..., Any]) -> ModuleType:
    spec = find_spec(name)
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError(f"{name} is not installed", name=name)
    module = module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": own_import}
    spec.loader.exec_module(module)
    return module
