"""One message of a Fluent table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Message(NamedTuple):
    """What can be known of a message without filling it in."""

    text: str  # empty unless it is plain text
    blanks: Sequence[str]  # its variables, without the $
    attributes: Mapping[str, str]  # each as `text`
