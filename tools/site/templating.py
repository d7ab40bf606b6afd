"""The build's Jinja templates. Those whose names end in .html escape what they are given."""

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=select_autoescape(), undefined=StrictUndefined
)


def filled(template: str, **values: object) -> bytes:
    return _TEMPLATES.get_template(template).render(values).encode()
