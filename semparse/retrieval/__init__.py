"""Finds the sentence that answers a question, among indexed documents."""

STAGES = ("proximity", "relevance", "local-context")  # those that are off unless asked for
