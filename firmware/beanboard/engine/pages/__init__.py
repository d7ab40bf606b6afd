"""The board's pages: the menu, a game with its seats, and the grown-up's page."""
