"""What the board shows outside a game: the menu, signing in, and the grown-up's page."""
