"""The claim language: terms, their reading, their values and their spellings."""
