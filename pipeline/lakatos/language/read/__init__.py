"""From text to written terms. Its guesses are not trusted: the printer in `kernel` says what was read."""
