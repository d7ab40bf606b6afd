"""Every file of the site, by its path."""

import json
import re
from itertools import product
from pathlib import Path

from beanboard.board import load_board
from beanboard.games import installed_games, sheets_of
from beanboard.languages import Words, built_in_languages
from beanboard.languages.tables import HOME
from beanboard.platforms.page import FILES
from beanboard.platforms.page.description import describe
from beanboard.platforms.page.words import page_words
from beanboard.printing import PAPERS, file_name, render
from tools.site.guide import FIRST_PAGE, guide_files
from tools.site.icons import BACKGROUND, icon
from tools.site.packs import Files, digest, pack
from tools.site.python import python_files
from tools.site.sounds import sound_packs

_HERE = Path(__file__).parent
_NOT_IN_THE_APP = ("index.html", "main.js", "link.js", "drawer.js", "service-worker.js")
_ICON_SIZES = (192, 512)
# Styles may be inline because the report's are, and its tab inherits this.
_POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self' blob:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def site_files() -> Files:
    python, sounds = _hashed("python", python_files()), _hashed("sounds", sound_packs())
    sheets = {language: _sheets(language) for language in built_in_languages()}
    listed = {
        "python": [_entry(*it) for it in python.values()],
        "sounds": {name: _entry(*it) for name, it in sounds.items()},
        "sheets": {language: list(files) for language, files in sheets.items()},
        "languages": {Words(HOME, it).code: it for it in built_in_languages()},
        "guide": f"guide/{FIRST_PAGE}",
    }
    shell = _shell() | {"files.json": _json(listed)}
    app = shell | {name: pdf for files in sheets.values() for name, pdf in files.items()}
    version = f"app-{digest(pack(app | {'index.html': _first_page('')}))}"
    offline = {
        "version": version,
        "always": [
            *(f"{version}/{name}" for name in shell),
            *(path for path, _ in (*python.values(), sounds["effects"])),
        ],
        "ifInUse": {
            name: [path, *(f"{version}/{sheet}" for sheet in sheets.get(name, ()))]
            for name, (path, _) in sounds.items()
        },
    }
    worker = (_HERE / "workers/service-worker.js").read_bytes()
    return {
        **dict((*python.values(), *sounds.values())),
        **{f"{version}/{name}": content for name, content in app.items()},
        **{f"guide/{name}": content for name, content in guide_files().items()},
        "manifest.webmanifest": _manifest(version),
        "index.html": _first_page(version),
        "service-worker.js": worker.replace(b'JSON.parse("WRITTEN BY THE BUILD")', _json(offline)),
    }


def _hashed(folder: str, files: Files) -> dict[str, tuple[str, bytes]]:
    return {name: (f"{folder}/{name}-{digest(it)}.bin", it) for name, it in files.items()}


def _entry(path: str, content: bytes) -> dict[str, object]:
    return {"path": path, "size": len(content)}


def _sheets(language: str) -> Files:
    return {
        f"sheets/{language}/{file_name(sheet, paper)}": render(sheet, paper, language)
        for sheet, paper in product(sheets_of(installed_games()), PAPERS)
    }


def _shell() -> dict[str, bytes]:
    sources = sorted((*FILES.iterdir(), *_HERE.glob("*/*.js")))
    sheets = sheets_of(installed_games())
    return {
        **{it.name: it.read_bytes() for it in sources if it.name not in _NOT_IN_THE_APP},
        **{f"words/{it}.json": _json(page_words(it, sheets)) for it in built_in_languages()},
        **{f"icon-{size}.png": icon(size) for size in _ICON_SIZES},
        "board.json": _json(describe(load_board())),
    }


def _first_page(version: str) -> bytes:
    page = (FILES / "index.html").read_text("utf-8").replace("main.js", "site.js")
    page = re.sub(r'(href|src)="([\w-]+\.(css|js|svg))"', rf'\1="{version}/\2"', page)
    head = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
  <link rel="manifest" href="manifest.webmanifest">
  <link rel="apple-touch-icon" href="{version}/icon-{_ICON_SIZES[0]}.png">
  <title>"""
    return page.replace("<title>", head).replace('data-host="twin"', 'data-host="site"').encode()


def _manifest(version: str) -> bytes:
    icons = [
        {"src": f"{version}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size, purpose in product(_ICON_SIZES, ("any", "maskable"))
    ]
    colours = dict.fromkeys(("background_color", "theme_color"), BACKGROUND)
    app = {"name": "Beanboard", "start_url": "./", "scope": "./", "display": "standalone"}
    return _json(app | colours | {"icons": icons})


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
