"""Provers and conjecturers from outside: language models and plugins. They see text, and give untrusted text."""
