"""Finds the sentence that answers a question, among indexed documents."""
