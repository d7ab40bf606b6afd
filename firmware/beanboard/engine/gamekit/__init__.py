"""What a game is made of: its class, its declaration, its options and its tools."""
