"""The workspace as web pages, which are served or written as files."""
