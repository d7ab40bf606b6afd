"""Which language the board is in, for a program that runs beside it."""

from pathlib import Path

from beanboard.engine.settings import Settings
from beanboard.storage.saves.files import SaveFiles


def language_in_force(settings: Settings, state_dir: Path | None) -> str:
    """The language chosen on the grown-up's page, or else the one in the settings."""
    memory = SaveFiles(state_dir).peek() if state_dir else None
    chosen = memory.under(settings).adjusted.get("language") if memory else None
    return str(chosen[0]) if chosen else settings.language
