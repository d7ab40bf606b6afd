"""The makers' guide as web pages, with every page and file that it leads to."""

import re
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

from tools.site.packs import Files
from tools.site.templating import filled

FIRST_PAGE = "hardware/README.html"

_CLONE = Path(__file__).parents[2]
_LINK = re.compile(r'(href|src)="([^"#:]+)(#[^"]*)?"')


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
    return filled("guide.html", title=text.partition("\n")[0].lstrip("# "), body=body)


def _as_served(name: str) -> str:
    return re.sub(r"\.md$", ".html", name)
