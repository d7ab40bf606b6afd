"""What the board keeps on its card: settings and saves."""
