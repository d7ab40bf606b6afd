"""The save: the game in progress and the menu's choices. See docs/saves.md."""
