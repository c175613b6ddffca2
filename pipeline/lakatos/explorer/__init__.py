"""The knowledge graph for people: all that is known of one claim, and the web pages that show it."""
