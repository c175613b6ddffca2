"""The board, the roles that work on it, and their supervision."""
