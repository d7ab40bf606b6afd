"""Where a press comes in: contacts, then scan, debounce and deliberate presses."""
