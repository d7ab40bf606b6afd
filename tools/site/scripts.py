"""The site's scripts, each bundled by esbuild with the libraries that it imports."""

import json
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from beanboard.platforms.page.files import WEB

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
ESBUILD = NODE_MODULES / ".bin/esbuild"


class Script(NamedTuple):
    code: bytes
    libraries: set[str]  # the npm packages in it


def bundled(name: str, *options: str) -> Script:
    """`name` is the script's path in `web/`."""
    with TemporaryDirectory() as scratch:
        code, facts = Path(scratch, "bundle.js"), Path(scratch, "facts.json")
        usual = ("--bundle", "--minify", "--target=es2022", "--log-level=warning")
        outputs = (f"--outfile={code}", f"--metafile={facts}")
        subprocess.run([ESBUILD, WEB / name, *usual, *outputs, *options], check=True)
        inputs = "\n".join(json.loads(facts.read_bytes())["inputs"])
        libraries = re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)/", inputs)
        return Script(code.read_bytes(), set(libraries))
