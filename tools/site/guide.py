"""The makers' guide as web pages, with every page and file that it leads to."""

import re
from html import escape
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

from tools.site.packs import Files

FIRST_PAGE = "hardware/README.html"

_CLONE = Path(__file__).parents[2]
_LINK = re.compile(r'(href|src)="([^"#:]+)(#[^"]*)?"')
_PAGE = """<!doctype html><html lang="en-GB"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>{title}</title>
<style>
body {{ max-width: 52rem; margin: auto; padding: 1rem; color: #251b55; font: 1rem/1.5 system-ui }}
img {{ max-width: 100% }} table, pre {{ display: block; overflow: auto; border-collapse: collapse }}
td, th {{ padding: 0.3rem 0.6rem; border: 1px solid #d3b083; text-align: left }}
</style><main>{body}</main></html>"""


def guide_files() -> Files:
    files: dict[str, bytes] = {}
    waiting = [(_CLONE / FIRST_PAGE).with_suffix(".md")]
    while waiting:
        path = waiting.pop()
        if (name := _as_served(path.relative_to(_CLONE).as_posix())) not in files:
            files[name] = _page(path, waiting) if path.suffix == ".md" else path.read_bytes()
    return files


def _page(path: Path, linked: list[Path]) -> bytes:
    def followed(link: re.Match[str]) -> str:
        target = (path.parent / unquote(link[2])).resolve()
        if not target.is_file():  # a file server may list no folder
            return ""
        linked.append(target)
        return f'{link[1]}="{_as_served(link[2])}{link[3] or ""}"'

    def anchored(heading: re.Match[str]) -> str:
        words = re.sub(r"<.*?>|&.*?;|[^\w -]", "", heading[2].lower())
        return f'<{heading[1]} id="{words.replace(" ", "-")}">{heading[2]}'

    text = path.read_text("utf-8")
    body = _LINK.sub(followed, MarkdownIt().enable("table").render(text))
    body = re.sub(r"<(h\d)>(.*)", anchored, body)
    return _PAGE.format(title=escape(text.partition("\n")[0].lstrip("# ")), body=body).encode()


def _as_served(name: str) -> str:
    return re.sub(r"\.md$", ".html", name)
